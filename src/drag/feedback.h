/* What a drag shows and says of itself, for the layers that are built on it. */
#ifndef HELVE_SRC_DRAG_FEEDBACK_H
#define HELVE_SRC_DRAG_FEEDBACK_H

#include <helve/camera.h>
#include <helve/drag.h>

static inline const char *hv_name_of_constraint(helve_constraint kind) {
    return kind <= HELVE_CONSTRAINT_SCREEN ? "Move"
           : kind < HELVE_CONSTRAINT_SCALE ? "Rotate"
                                           : "Scale";
}

/* The point that appears in the same place, some pixels deeper. */
static inline helve_vec3 hv_deeper(const helve_camera *camera, helve_vec3 at, double depth_px) {
    return helve_add_scaled(at, helve_camera_sight(camera, at),
                            depth_px * helve_camera_pixel_size(camera, at));
}

/* How far the tip of a shaft has come with the pointer that scales by it. */
double hv_scale_travel_px(helve_context *ctx, const helve_motion *motion, double length_px);

/* The two halves of helve_draw_drag_feedback, for a control that learns its reading only after it
 * has applied the motion. */
void hv_draw_guides(helve_context *ctx);
void hv_draw_readout(helve_context *ctx);

/* After helve_drag: its readings are no lengths, although it may snap to the scene. */
void hv_drop_unit(helve_context *ctx);

/* As helve_format_length, for a finite angle. */
size_t hv_format_angle(double angle_deg, char *text, size_t capacity);

#endif
