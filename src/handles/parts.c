/* Caps and outlines that several stock handles have. */
#include "handles/parts.h"
#include "handles/orient.h"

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

void hv_cap_along(const helve_handle *handle, uint32_t part, hv_look look, helve_vec3 position,
                  helve_vec3 direction) {
    const bool turns = handle->options->cap.draw || !hv_faces_camera(look.cap);
    hv_cap(handle, part, look, position,
           turns ? helve_quat_between(helve_axis(0), direction) : (helve_quat){0, 0, 0, 0});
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

helve_vec3 hv_sight_of(const helve_handle *handle, helve_vec3 point) {
    const helve_vec3 world = helve_transform_point(&helve_get_scope(handle->ctx)->matrix, point);
    return helve_normalize(helve_transform_vector(
        &handle->from_world, helve_camera_sight(helve_get_camera(handle->ctx), world)));
}

helve_vec3 hv_screen_right(const helve_handle *handle) {
    return helve_normalize(
        helve_transform_vector(&handle->from_world, helve_get_camera(handle->ctx)->right));
}

helve_vec3 hv_sideways(const helve_handle *handle, helve_vec3 point, helve_vec3 axis) {
    const helve_vec3 toward = hv_across(hv_sight_of(handle, point), axis);
    const helve_vec3 side = helve_is_zero(toward) ? hv_across(hv_screen_right(handle), axis)
                                                  : helve_cross(toward, axis);
    return helve_is_zero(side) ? helve_perpendicular(axis) : side;
}
