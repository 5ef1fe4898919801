/* Measuring: a ruler and a protractor, which are handles as in handles.h, and a dimension line.
 * Lengths and angles are those of the scope's space, and lengths are in the host's unit.
 *
 * Their points move parallel to the screen, and land exactly on a feature that they snap to; see
 * snap.h. Limits: `position`, on each point. */
#ifndef HELVE_RULER_H
#define HELVE_RULER_H

#include "handles.h"

typedef struct helve_ruler_value {
    helve_vec3 from, to;
} helve_ruler_value;

typedef enum helve_ruler_part {
    HELVE_RULER_FROM = 0,
    HELVE_RULER_TO = 1
} helve_ruler_part;

/* Shows the distance between two points. The user reads, types and snaps where the dragged end lies
 * from the other one. */
HELVE_API helve_status helve_ruler(helve_context *ctx, helve_id id, helve_ruler_value *ruler,
                                   const helve_handle_options *options);

typedef struct helve_protractor_value {
    helve_vec3 from, corner, to;
} helve_protractor_value;

typedef enum helve_protractor_part {
    HELVE_PROTRACTOR_FROM = 0,
    HELVE_PROTRACTOR_CORNER = 1,
    HELVE_PROTRACTOR_TO = 2
} helve_protractor_part;

/* Shows the angle at a corner. An arm's end is read, typed and snapped from the corner. `length_px`
 * is the radius of the arc. */
HELVE_API helve_status helve_protractor(helve_context *ctx, helve_id id,
                                        helve_protractor_value *protractor,
                                        const helve_handle_options *options);

/* The angle that it shows, from 0 to 180; zero if an arm has no length. */
HELVE_API double helve_protractor_angle_deg(helve_protractor_value protractor);

/* A dimension line with arrowheads and its text, in the scope's colour. It stands `offset` away
 * from the two points, less any part along them, and extension lines lead to it. With a `text` of
 * NULL it shows the length. A number that is not finite is reported, and nothing is drawn. */
HELVE_API void helve_draw_dimension(helve_context *ctx, helve_vec3 from, helve_vec3 to,
                                    helve_vec3 offset, const char *text HELVE_OPTIONAL);

#endif
