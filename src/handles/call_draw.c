/* Draws the parts of a handle. */
#include "handles/call.h"
#include "handles/orient.h"

#include <helve/view.h>

hv_look hv_large(const hv_call *call, helve_cap_fn *cap) {
    return (hv_look){cap, call->style->cap_size_px};
}

hv_look hv_small(const hv_call *call, helve_cap_fn *cap) {
    /* A cap of the host's is seldom a plain dot, and needs the room. */
    return (hv_look){cap,
                     call->options.cap.draw ? call->style->cap_size_px : call->style->dot_size_px};
}

static double size_px(const hv_call *call, hv_look look) {
    return call->options.size_px > 0 ? call->options.size_px : look.size_px;
}

double hv_cap_size(const hv_call *call, hv_look look, helve_vec3 position) {
    return size_px(call, look) * helve_pixel_size(call->ctx, position);
}

double hv_length_px(const hv_call *call, double usual_px) {
    return call->options.length_px > 0 ? call->options.length_px : usual_px;
}

void hv_cap(const hv_call *call, uint32_t part, hv_look look, helve_vec3 position,
            helve_quat rotation) {
    if (!hv_is_hidden(call, part)) {
        helve_push(call->ctx);
        helve_set_priority(call->ctx, call->priority + 1);
        helve_draw_cap(call->ctx,
                       call->options.cap.draw ? call->options.cap : (helve_cap){look.cap, NULL},
                       part, position, rotation, size_px(call, look));
        helve_pop(call->ctx);
    }
}

void hv_cap_along(const hv_call *call, uint32_t part, hv_look look, helve_vec3 position,
                  helve_vec3 direction) {
    hv_cap(call, part, look, position, helve_quat_between(helve_axis(0), direction));
}

/* In the world, because a scope that stretches does not keep a plane's normal normal to it. */
void hv_cap_in_plane(const hv_call *call, uint32_t part, hv_look look, helve_vec3 position,
                     helve_vec3 right, helve_vec3 up) {
    const helve_mat4 scope = helve_get_scope(call->ctx)->matrix;
    helve_push(call->ctx);
    helve_set_matrix(call->ctx, NULL);
    hv_cap(call, part, look, helve_transform_point(&scope, position),
           hv_turn_to_plane(helve_transform_vector(&scope, right),
                            helve_transform_vector(&scope, up)));
    helve_pop(call->ctx);
}

void hv_push_outline(const hv_call *call, uint32_t part, double opacity) {
    helve_context *ctx = call->ctx;
    helve_status status = helve_get_status(ctx) & HELVE_DISABLED;
    helve_push(ctx);
    helve_set_lit(ctx, false);
    if (part != HELVE_NO_PART && !hv_is_hidden(call, part)) {
        status = helve_set_part(ctx, part);
        helve_set_priority(ctx, call->priority);
    } else if (helve_get_scope(ctx)->usage == HELVE_PICK_ONLY) {
        helve_set_disabled(ctx, true); /* neither shown nor picked */
    } else {
        helve_set_usage(ctx, HELVE_DRAW_ONLY);
    }
    helve_color color = helve_state_color(ctx, status, call->color);
    color.a *= (float)opacity;
    helve_set_color(ctx, color);
}

void hv_push_area(const hv_call *call, uint32_t part, double opacity) {
    hv_push_outline(call, part, opacity);
    helve_set_priority(call->ctx, call->priority - 1);
    helve_set_pick_radius(call->ctx, 0);
}

helve_vec3 hv_sight(const hv_call *call, helve_vec3 point) {
    const helve_vec3 world = helve_transform_point(&helve_get_scope(call->ctx)->matrix, point);
    return helve_normalize(helve_transform_vector(
        &call->from_world, helve_camera_sight(helve_get_camera(call->ctx), world)));
}

static helve_vec3 screen_right(const hv_call *call) {
    return helve_normalize(
        helve_transform_vector(&call->from_world, helve_get_camera(call->ctx)->right));
}

helve_vec3 hv_sideways(const hv_call *call, helve_vec3 point, helve_vec3 axis) {
    const helve_vec3 toward = hv_across(hv_sight(call, point), axis);
    const helve_vec3 side =
        helve_is_zero(toward) ? hv_across(screen_right(call), axis) : helve_cross(toward, axis);
    return helve_is_zero(side) ? helve_perpendicular(axis) : side;
}

/* The points of the sphere that are seen lie more than `rim` radii toward the eye. */
static void draw_great_circle(const hv_call *call, uint32_t part, helve_vec3 centre, double radius,
                              helve_vec3 normal, helve_vec3 to_eye, double rim) {
    const helve_vec3 front = hv_across(to_eye, normal);
    const double reach = helve_dot(front, to_eye);
    const double half_rad = reach > rim ? acos(rim / reach) : 0;
    const helve_vec3 edge =
        helve_mul(half_rad > 0 ? hv_turned(front, normal, helve_degrees(half_rad))
                               : helve_perpendicular(normal),
                  radius);
    hv_push_outline(call, part, 1);
    helve_draw_arc(call->ctx, centre, normal, edge, -2 * half_rad, HELVE_WIRE);
    helve_pop(call->ctx);
    hv_push_outline(call, part, call->style->back_opacity);
    helve_draw_arc(call->ctx, centre, normal, edge, 2 * (HELVE_PI - half_rad), HELVE_WIRE);
    helve_pop(call->ctx);
}

/* How many radii from its centre toward the eye a sphere's silhouette lies. It is taken in the
 * scope's space, where the sphere is one whatever the matrix makes of it. */
static double rim_of(const hv_call *call, helve_vec3 centre, double radius) {
    const helve_camera *camera = helve_get_camera(call->ctx);
    const helve_vec3 eye = helve_transform_point(&call->from_world, camera->eye);
    return camera->orthographic ? 0 : radius / helve_length(helve_sub(eye, centre));
}

hv_circle hv_silhouette(const hv_call *call, helve_vec3 centre, double radius) {
    const helve_vec3 to_eye = helve_mul(hv_sight(call, centre), -1);
    const double rim = fmin(rim_of(call, centre, radius), 1);
    return (hv_circle){helve_add_scaled(centre, to_eye, rim * radius), to_eye,
                       sqrt(1 - rim * rim) * radius};
}

helve_vec3 hv_globe_side(const hv_call *call, helve_vec3 centre, double radius) {
    const hv_circle rim = hv_silhouette(call, centre, radius);
    const helve_vec3 right = hv_across(screen_right(call), rim.normal);
    return rim.radius > 0 && !helve_is_zero(right)
               ? helve_normalize(helve_add_scaled(helve_sub(rim.centre, centre), right, rim.radius))
               : screen_right(call);
}

void hv_draw_globe(const hv_call *call, uint32_t part, helve_vec3 centre, double radius) {
    const hv_circle rim = hv_silhouette(call, centre, radius);
    hv_push_outline(call, part, 1);
    if (rim.radius > 0) {
        helve_draw_circle(call->ctx, rim.centre, rim.normal, rim.radius, HELVE_WIRE);
    } else { /* from inside there is no silhouette and no far side */
        helve_draw_sphere(call->ctx, centre, radius, HELVE_WIRE);
    }
    helve_pop(call->ctx);
    for (int axis = 0; axis < 3 && rim.radius > 0; axis++) {
        draw_great_circle(call, part, centre, radius, helve_axis(axis), rim.normal,
                          rim_of(call, centre, radius));
    }
}
