/* Caps and outlines that several stock handles have. */
#include "handles/parts.h"
#include "handles/orient.h"
#include "math/ratio.h"

#include <helve/view.h>

void hv_outline_line(const helve_handle *handle, uint32_t part, double opacity, helve_vec3 from,
                     helve_vec3 to) {
    helve_handle_push_outline(handle, part, opacity);
    helve_set_edged(handle->ctx, true);
    helve_draw_line(handle->ctx, from, to);
    helve_pop(handle->ctx);
}

void hv_outline_arc(const helve_handle *handle, uint32_t part, double opacity, helve_vec3 centre,
                    helve_vec3 normal, helve_vec3 spoke, double angle_rad) {
    helve_handle_push_outline(handle, part, opacity);
    helve_set_edged(handle->ctx, true);
    helve_draw_arc(handle->ctx, centre, normal, spoke, angle_rad, HELVE_WIRE);
    helve_pop(handle->ctx);
}

void hv_outline_circle(const helve_handle *handle, uint32_t part, double opacity, helve_vec3 centre,
                       helve_vec3 normal, double radius) {
    helve_handle_push_outline(handle, part, opacity);
    helve_set_edged(handle->ctx, true);
    helve_draw_circle(handle->ctx, centre, normal, radius, HELVE_WIRE);
    helve_pop(handle->ctx);
}

bool hv_shows_feedback(const helve_handle *handle) {
    const helve_status status = helve_get_status(handle->ctx);
    return (status & (HELVE_HOT | HELVE_COMMITTED | HELVE_CANCELLED)) == HELVE_HOT &&
           !handle->options->no_feedback;
}

hv_look hv_large(const helve_handle *handle, helve_cap_fn *cap) {
    return (hv_look){cap, handle->style->cap_size_px};
}

hv_look hv_small(const helve_handle *handle, helve_cap_fn *cap) {
    /* A cap of the host's is seldom a plain dot, and needs the room. */
    return (hv_look){cap, handle->options->cap.draw ? handle->style->cap_size_px
                                                    : handle->style->dot_size_px};
}

double hv_cap_size(const helve_handle *handle, hv_look look, helve_vec3 position) {
    return hv_cap_px(handle, position, look.size_px) * helve_get_pixel_size(handle->ctx, position);
}

double hv_length_px(const helve_handle *handle, double usual_px) {
    return handle->options->length_px > 0 ? handle->options->length_px : usual_px;
}

void hv_cap(const helve_handle *handle, uint32_t part, hv_look look, helve_vec3 position,
            helve_quat rotation) {
    helve_handle_draw_cap(handle, part, (helve_cap){look.cap, NULL}, position, rotation,
                          look.size_px);
}

void hv_cap_along(const helve_handle *handle, uint32_t part, hv_look look, helve_vec3 position,
                  helve_vec3 direction) {
    hv_cap(handle, part, look, position, helve_quat_between(helve_axis(0), direction));
}

/* In the world, because a scope that stretches does not keep a plane's normal normal to it. */
void hv_cap_in_plane(const helve_handle *handle, uint32_t part, hv_look look, helve_vec3 position,
                     helve_vec3 right, helve_vec3 up) {
    const helve_mat4 scope = helve_get_scope(handle->ctx)->matrix;
    helve_push(handle->ctx);
    helve_set_matrix(handle->ctx, NULL);
    hv_cap(handle, part, look, helve_transform_point(&scope, position),
           hv_turn_to_plane(helve_transform_vector(&scope, right),
                            helve_transform_vector(&scope, up)));
    helve_pop(handle->ctx);
}

helve_vec3 hv_sight(const helve_handle *handle, helve_vec3 point) {
    const helve_vec3 world = helve_transform_point(&helve_get_scope(handle->ctx)->matrix, point);
    return helve_normalize(helve_transform_vector(
        &handle->from_world, helve_camera_sight(helve_get_camera(handle->ctx), world)));
}

static helve_vec3 screen_right(const helve_handle *handle) {
    return helve_normalize(
        helve_transform_vector(&handle->from_world, helve_get_camera(handle->ctx)->right));
}

helve_vec3 hv_sideways(const helve_handle *handle, helve_vec3 point, helve_vec3 axis) {
    const helve_vec3 toward = hv_across(hv_sight(handle, point), axis);
    const helve_vec3 side =
        helve_is_zero(toward) ? hv_across(screen_right(handle), axis) : helve_cross(toward, axis);
    return helve_is_zero(side) ? helve_perpendicular(axis) : side;
}

/* What is seen of a circle of a sphere. It starts at `spoke` and turns backward. */
typedef struct near_arc {
    helve_vec3 spoke;
    double angle_rad;
} near_arc;

/* The points of the sphere that are seen lie more than `rim` radii toward the eye. */
static near_arc find_near_arc(double radius, helve_vec3 normal, helve_vec3 to_eye, double rim) {
    const helve_vec3 front = hv_across(to_eye, normal);
    const double reach = helve_dot(front, to_eye);
    const double half_rad = reach > rim ? acos(rim / reach) : 0;
    const helve_vec3 edge = half_rad > 0 ? hv_turned(front, normal, helve_degrees(half_rad))
                                         : helve_perpendicular(normal);
    return (near_arc){helve_mul(edge, radius), 2 * half_rad};
}

/* How many radii from its centre toward the eye a sphere's silhouette lies. It is taken in the
 * scope's space, where the sphere is one whatever the matrix makes of it. */
static double rim_of(const helve_handle *handle, helve_vec3 centre, double radius) {
    const helve_camera *camera = helve_get_camera(handle->ctx);
    const helve_vec3 eye = helve_transform_point(&handle->from_world, camera->eye);
    return camera->orthographic ? 0 : hv_ratio(radius, helve_length(helve_sub(eye, centre)), 1);
}

hv_circle hv_silhouette(const helve_handle *handle, helve_vec3 centre, double radius) {
    const helve_vec3 to_eye = helve_mul(hv_sight(handle, centre), -1);
    const double rim = fmin(rim_of(handle, centre, radius), 1);
    return (hv_circle){helve_add_scaled(centre, to_eye, rim * radius), to_eye,
                       sqrt(1 - rim * rim) * radius};
}

helve_vec3 hv_globe_side(const helve_handle *handle, helve_vec3 centre, double radius) {
    const helve_vec3 to_eye = helve_mul(hv_sight(handle, centre), -1);
    const helve_vec3 right = hv_across(screen_right(handle), to_eye);
    const double rim = rim_of(handle, centre, radius);
    return rim < 1 && !helve_is_zero(right)
               ? helve_add_scaled(helve_mul(to_eye, rim), right, sqrt(1 - rim * rim))
               : screen_right(handle);
}

void hv_draw_globe(const helve_handle *handle, uint32_t part, helve_vec3 centre, double radius) {
    helve_context *ctx = handle->ctx;
    const hv_circle rim = hv_silhouette(handle, centre, radius);
    if (!(rim.radius > 0)) { /* from inside there is no silhouette and no far side */
        helve_handle_push_outline(handle, part, 1);
        helve_set_edged(ctx, true);
        helve_draw_sphere(ctx, centre, radius, HELVE_WIRE);
        helve_pop(ctx);
        return;
    }
    const double rim_radii = rim_of(handle, centre, radius);
    near_arc arcs[3];
    for (int i = 0; i < 3; i++) {
        arcs[i] = find_near_arc(radius, helve_axis(i), rim.normal, rim_radii);
    }
    for (int side = 0; side < 2; side++) {
        const bool is_far = side == 1;
        helve_handle_push_outline(handle, part, is_far ? handle->style->back_opacity : 1);
        helve_set_edged(ctx, true);
        if (!is_far) {
            helve_draw_circle(ctx, rim.centre, rim.normal, rim.radius, HELVE_WIRE);
        }
        for (int i = 0; i < 3; i++) {
            helve_draw_arc(ctx, centre, helve_axis(i), arcs[i].spoke,
                           (is_far ? 2 * HELVE_PI : 0) - arcs[i].angle_rad, HELVE_WIRE);
        }
        helve_pop(ctx);
    }
}
