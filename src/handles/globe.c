/* A sphere's silhouette, and the circles by which a handle shows it. */
#include "draw/edged.h"
#include "handles/parts.h"
#include "math/ratio.h"
#include "math/wide.h"

#include <helve/view.h>

/* A circle that faces the eye but for a squared sine this small has no near side. */
#define FACE_ON 1e-15

hv_globe hv_see_globe(const helve_handle *handle, helve_vec3 centre, double radius) {
    const helve_camera *camera = helve_get_camera(handle->ctx);
    const helve_mat4 *from_world = &handle->from_world;
    helve_vec3 to_eye = helve_sub(helve_transform_point(from_world, camera->eye), centre);
    const double distance = helve_length(to_eye);
    hv_globe globe = {centre, radius, .rim = !camera->orthographic};
    if (!camera->orthographic && hv_can_divide(1, distance)) {
        globe.to_eye = helve_mul(to_eye, 1 / distance);
        globe.rim = hv_min(radius, distance) / distance;
    } else {
        to_eye = helve_mul(helve_transform_vector(from_world, camera->forward), -1);
        globe.to_eye = helve_normalize(to_eye);
    }
    const helve_vec3 up = helve_cross(to_eye, helve_transform_vector(from_world, camera->right));
    globe.right = helve_normalize(helve_cross(up, to_eye));
    return globe;
}

static hv_circle silhouette_of(const hv_globe *g) {
    return (hv_circle){helve_add_scaled(g->centre, g->to_eye, g->rim * g->radius), g->to_eye,
                       sqrt(1 - g->rim * g->rim) * g->radius};
}

hv_circle hv_silhouette(const helve_handle *handle, helve_vec3 centre, double radius) {
    const hv_globe globe = hv_see_globe(handle, centre, radius);
    return silhouette_of(&globe);
}

helve_vec3 hv_globe_side(const helve_handle *handle, const hv_globe *globe) {
    return globe->rim < 1 && !helve_is_zero(globe->right)
               ? helve_add_scaled(helve_mul(globe->to_eye, globe->rim), globe->right,
                                  sqrt(1 - globe->rim * globe->rim))
               : hv_screen_right(handle);
}

static inline helve_vec3 about_axis(int axis, double u, double v) {
    return axis == 0 ? helve_v3(0, u, v) : axis == 1 ? helve_v3(v, 0, u) : helve_v3(u, v, 0);
}

/* Of the circle about an axis: what lies more than `rim` radii toward the eye. `to_eye` is in the
 * other two axes. */
static inline hv_arc near_arc(const hv_globe *g, int axis, helve_vec2 to_eye) {
    const double squared = helve_vec2_dot(to_eye, to_eye);
    helve_vec2 end = {g->radius, 0};
    double sweep_rad = 0;
    if (squared > g->rim * g->rim + FACE_ON) {
        const double across = sqrt(squared - g->rim * g->rim);
        end = helve_vec2_mul(
            helve_v2(to_eye.x * g->rim - to_eye.y * across, to_eye.y * g->rim + to_eye.x * across),
            g->radius / squared);
        sweep_rad = 2 * acos(g->rim / sqrt(squared));
    }
    return (hv_arc){g->centre, about_axis(axis, end.x, end.y), about_axis(axis, end.y, -end.x),
                    sweep_rad};
}

void hv_draw_globe(const helve_handle *handle, uint32_t part, const hv_globe *globe) {
    helve_context *ctx = handle->ctx;
    const helve_vec3 eye = globe->to_eye;
    const hv_circle rim = silhouette_of(globe);
    helve_handle_push_outline(handle, part, 1);
    if (rim.radius > 0) {
        const helve_vec3 right = helve_mul(
            helve_is_zero(globe->right) ? helve_perpendicular(eye) : globe->right, rim.radius);
        const hv_arc arcs[HV_MAX_SPLIT_ARCS] = {
            {rim.centre, right, helve_cross(eye, right), 2 * HELVE_PI},
            near_arc(globe, 0, helve_v2(eye.y, eye.z)),
            near_arc(globe, 1, helve_v2(eye.z, eye.x)),
            near_arc(globe, 2, helve_v2(eye.x, eye.y))};
        helve_color dimmed = helve_get_scope(ctx)->paint.color;
        dimmed.a *= (float)handle->style->back_opacity;
        hv_draw_split_arcs(ctx, arcs, HV_MAX_SPLIT_ARCS, dimmed);
    } else { /* from inside there is no silhouette and no far side */
        helve_set_edged(ctx, true);
        helve_draw_sphere(ctx, globe->centre, globe->radius, HELVE_WIRE);
    }
    helve_pop(ctx);
}
