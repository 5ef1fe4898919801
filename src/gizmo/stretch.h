/* Stretches a session's box, and its members with it. */
#ifndef HELVE_SRC_GIZMO_STRETCH_H
#define HELVE_SRC_GIZMO_STRETCH_H

#include "gizmo/session.h"

typedef struct hv_stretch {
    double factors[3]; /* along the box's axes */
    double anchors[3]; /* what stays: 0 is the low side, and 1 the high one */
} hv_stretch;

/* The factors along an axis that the limits on size and scale, and the minimum scale, allow. */
helve_range hv_factor_range(const hv_session *s, const helve_limits *limits, double min_scale,
                            int axis);

/* Takes a stretch back until every member's position is within its limits: along each axis that
 * needs it, or `as_one`. */
void hv_limit_stretch(const hv_session *s, const helve_limits *limits, bool as_one,
                      hv_stretch *stretch);

/* As hv_write_session. */
bool hv_write_stretch(helve_context *ctx, hv_session *s, const helve_gizmo_pose *pose,
                      const hv_stretch *stretch);

#endif
