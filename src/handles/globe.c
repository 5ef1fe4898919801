/* A sphere's silhouette, and the circles by which a handle shows it. */
#include "draw/ellipse.h"
#include "handles/parts.h"
#include "math/ratio.h"

#include <helve/view.h>

/* A circle that faces the eye but for a squared sine this small has no near side. */
#define FACE_ON 1e-15

hv_globe hv_see_globe(const helve_handle *handle, helve_vec3 centre, double radius) {
    const helve_camera *camera = helve_get_camera(handle->ctx);
    const helve_vec3 to_eye =
        helve_sub(helve_transform_point(&handle->from_world, camera->eye), centre);
    const double distance = helve_length(to_eye);
    if (!camera->orthographic && hv_can_divide(1, distance)) {
        return (hv_globe){centre, radius, helve_mul(to_eye, 1 / distance),
                          radius < distance ? radius / distance : 1};
    }
    const helve_vec3 sight = helve_transform_vector(&handle->from_world, camera->forward);
    return (hv_globe){centre, radius, helve_mul(helve_normalize(sight), -1), !camera->orthographic};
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
    const helve_vec3 right =
        hv_across(helve_transform_vector(&handle->from_world, helve_get_camera(handle->ctx)->right),
                  globe->to_eye);
    return globe->rim < 1 && !helve_is_zero(right)
               ? helve_add_scaled(helve_mul(globe->to_eye, globe->rim), right,
                                  sqrt(1 - globe->rim * globe->rim))
               : hv_screen_right(handle);
}

/* What is seen of the circle about an axis: that which lies more than `rim` radii toward the eye.
 */
static inline hv_ellipse find_near_arc(const hv_globe *g, helve_vec3 u, helve_vec3 v,
                                       helve_vec2 to_eye) {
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
    return (hv_ellipse){g->centre, helve_add_scaled(helve_mul(u, end.x), v, end.y),
                        helve_add_scaled(helve_mul(u, end.y), v, -end.x), sweep_rad};
}

void hv_draw_globe(const helve_handle *handle, uint32_t part, const hv_globe *globe) {
    helve_context *ctx = handle->ctx;
    const hv_circle rim = silhouette_of(globe);
    helve_handle_push_outline(handle, part, 1);
    helve_set_edged(ctx, true);
    if (!(rim.radius > 0)) { /* from inside there is no silhouette and no far side */
        helve_draw_sphere(ctx, globe->centre, globe->radius, HELVE_WIRE);
        helve_pop(ctx);
        return;
    }
    helve_draw_circle(ctx, rim.centre, rim.normal, rim.radius, HELVE_WIRE);
    const helve_vec3 eye = globe->to_eye;
    hv_ellipse arcs[3] = {
        find_near_arc(globe, helve_axis(1), helve_axis(2), helve_v2(eye.y, eye.z)),
        find_near_arc(globe, helve_axis(2), helve_axis(0), helve_v2(eye.z, eye.x)),
        find_near_arc(globe, helve_axis(0), helve_axis(1), helve_v2(eye.x, eye.y))};
    for (hv_ellipse *arc = arcs; arc < arcs + 3; arc++) {
        hv_draw_ellipse(ctx, arc, HELVE_WIRE);
        arc->y = helve_mul(arc->y, -1);
        arc->sweep_rad = 2 * HELVE_PI - arc->sweep_rad;
    }
    helve_color dimmed = helve_get_scope(ctx)->paint.color;
    dimmed.a *= (float)handle->style->back_opacity;
    helve_set_color(ctx, dimmed);
    for (const hv_ellipse *arc = arcs; arc < arcs + 3; arc++) {
        hv_draw_ellipse(ctx, arc, HELVE_WIRE);
    }
    helve_pop(ctx);
}
