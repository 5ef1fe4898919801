/* Line art on a dark disc, both facing the camera and of one size on the screen. */
#ifndef HELVE_SRC_DRAW_BADGE_H
#define HELVE_SRC_DRAW_BADGE_H

#include <helve/camera.h>
#include <helve/draw.h>

typedef struct hv_badge {
    helve_vec3 position_world; /* whatever the scope's matrix */
    double behind_px;          /* it lies this much deeper */
    helve_mesh art;            /* its unit is a pixel; zero for none */
    helve_color color;         /* of the art */
    /* Its disc is this part, unless that is HELVE_NO_PART, of a control that need not be open. It
     * is only clicked, and not from beside it, nor through an opaque surface. */
    helve_id control;
    uint32_t part;
    helve_priority priority;
    helve_cursor cursor;
} hv_badge;

/* These two are for a usable view. All sizes follow its style_scale. */

/* Whether a badge there is in front of the camera, and on the screen or near it. */
bool hv_sees_badge(const helve_camera *camera, const helve_vec3 *position_world);

/* For one that is seen. */
void hv_draw_badge(helve_context *ctx, const hv_badge *badge);

#endif
