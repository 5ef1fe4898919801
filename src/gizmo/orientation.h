/* What the two looks of the orientation widget share. */
#ifndef HELVE_SRC_GIZMO_ORIENTATION_H
#define HELVE_SRC_GIZMO_ORIENTATION_H

#include <helve/camera.h>
#include <helve/orientation.h>

#define HV_SIDE_COUNT 26
#define HV_ORBIT_PART HV_SIDE_COUNT

/* The cosine of a third of a degree: the view already looks from a side that is this well in line.
 */
#define HV_ALIGNED_COSINE 0.99998

typedef struct hv_compass {
    helve_camera camera;
    helve_vec3 centre;
    double radius_px;
    bool orbits;
} hv_compass;

typedef void hv_compass_fn(helve_context *ctx, const hv_compass *compass);

/* Runs the control, and has it drawn in the screen layer. */
helve_status hv_run_compass(helve_context *ctx, helve_id id, helve_vec3 *side,
                            const helve_orientation_options *options, hv_compass_fn *draw);

/* A part's direction in the world, with -1, 0 or 1 along each axis. */
helve_vec3 hv_side_of(uint32_t part);

/* A direction of the world in the screen layer's axes. */
static inline helve_vec3 hv_as_seen(const hv_compass *compass, helve_vec3 v) {
    const helve_camera *camera = &compass->camera;
    return helve_v3(helve_dot(v, camera->right), -helve_dot(v, camera->up),
                    helve_dot(v, camera->forward));
}

static inline helve_color hv_shade(helve_color color, double brightness) {
    const float factor = (float)brightness;
    return (helve_color){color.r * factor, color.g * factor, color.b * factor, color.a};
}

/* An axis's letter, which reaches about `right` and `down` from its middle. */
void hv_draw_letter(helve_context *ctx, uint32_t axis, helve_vec3 at, helve_vec3 right,
                    helve_vec3 down);

#endif
