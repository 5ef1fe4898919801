/* Line art on a disc, both facing the camera and of one size on the screen. */
#ifndef HELVE_SRC_DRAW_BADGE_H
#define HELVE_SRC_DRAW_BADGE_H

#include <helve/draw.h>

typedef struct hv_badge {
    helve_color disc_color;
    float disc_px;
    float stroke_px;
    double lift_px; /* of the art, which keeps it clear of the disc in the depth test */
} hv_badge;

/* For a usable view. `offset` leads from the eye to a point in front of it, whatever the scope's
 * matrix. The badge lies `behind_px` deeper, and only its disc can be picked. The unit of the art
 * is a pixel, and all sizes follow the view's style_scale. */
void hv_draw_badge(helve_context *ctx, const hv_badge *badge, helve_vec3 offset, double behind_px,
                   helve_mesh art, const helve_color *color);

#endif
