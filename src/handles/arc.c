#include "handles/parts.h"

/* Of the style's fill opacity: a sector can be large, and must not veil the scene. */
#define FILL_SHARE 0.5

typedef struct sector {
    helve_vec3 centre, normal, from;
} sector;

/* The radius cap sits halfway along the arc, or opposite one too short to hold both caps. */
static helve_vec3 radius_direction(const helve_handle *handle, const sector *s,
                                   helve_arc_value arc) {
    const double shown_deg = helve_clamp(arc.angle_deg, -360, 360);
    const double room = 2 * hv_cap_size(handle, hv_large(handle, NULL), s->centre);
    const bool crowded = fabs(helve_radians(shown_deg)) * arc.radius < room && arc.radius > room;
    return hv_turned(s->from, s->normal,
                     crowded ? -copysign(helve_degrees(room / 2 / arc.radius), shown_deg)
                             : shown_deg / 2);
}

static void draw_sector(const helve_handle *handle, const sector *s, helve_arc_value arc) {
    helve_context *ctx = handle->ctx;
    const helve_vec3 start = helve_mul(s->from, arc.radius);
    const helve_vec3 end = hv_turned(start, s->normal, arc.angle_deg);
    const double fill_opacity = FILL_SHARE * handle->style->fill_opacity;
    hv_outline_arc(handle, HELVE_ARC_RADIUS, 1, s->centre, s->normal, start,
                   helve_radians(arc.angle_deg));
    hv_outline_line(handle, HELVE_ARC_ANGLE, 1, s->centre, helve_add(s->centre, end));
    hv_outline_line(handle, HELVE_ARC_MIRROR, 1, s->centre, helve_add(s->centre, start));
    helve_handle_push_outline(handle, HELVE_NO_PART, fill_opacity);
    if (fabs(arc.angle_deg) >= 360) {
        helve_draw_circle(ctx, s->centre, s->normal, arc.radius, HELVE_SOLID);
    }
    helve_draw_arc(ctx, s->centre, s->normal, start, helve_radians(fmod(arc.angle_deg, 360)),
                   HELVE_SOLID);
    helve_pop(ctx);
}

/* A symmetric arc's edge turns by half of what its angle grows, and stops at the other edge. */
static void drag_edge(helve_handle *handle, const sector *s, helve_vec3 normal,
                      helve_arc_value *arc) {
    const bool symmetric = handle->options->symmetric;
    const double gain = symmetric ? 2 : 1;
    const helve_drag_options drag = {
        .origin = s->centre,
        .axes = {normal},
        .spoke = helve_mul(hv_turned(s->from, normal, arc->angle_deg / gain), arc->radius)};
    hv_drag_angle(handle, drag, &arc->angle_deg, gain,
                  helve_handle_get_range(handle, HELVE_LIMIT_ANGLE, symmetric ? 0 : -INFINITY,
                                         symmetric ? 360 : INFINITY));
}

helve_status helve_arc(helve_context *ctx, helve_id id, helve_vec3 centre, helve_vec3 normal,
                       helve_vec3 from, helve_arc_value *arc, const helve_handle_options *options) {
    const helve_handle_setup setup = {.value = arc,
                                      .value_size = sizeof *arc,
                                      .sizes = 2,
                                      .type = HELVE_VALUE_ARC,
                                      .name = "Edit Arc",
                                      .takes = HELVE_TAKES_STEP | HELVE_TAKES_STEP_DEG |
                                               HELVE_TAKES_SYMMETRIC,
                                      .limits = HV_LIMIT(ANGLE) | HV_LIMIT(RADIUS)};
    helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);
    helve_handle_check_point(handle, centre);
    sector s = {.centre = centre, .normal = helve_handle_check_direction(handle, normal)};
    s.from = helve_handle_check_direction(
        handle, hv_across(helve_handle_check_direction(handle, from), s.normal));
    if (!handle->usable) {
        return helve_end_handle(handle);
    }
    if (!handle->options->symmetric || hv_is_hidden(handle, HELVE_ARC_ANGLE)) {
        handle->options->hidden_parts |= 1U << HELVE_ARC_MIRROR;
    }
    if (helve_handle_is_dragged(handle, HELVE_ARC_ANGLE)) {
        drag_edge(handle, &s, s.normal, arc);
    } else if (helve_handle_is_dragged(handle, HELVE_ARC_MIRROR)) {
        drag_edge(handle, &s, helve_mul(s.normal, -1), arc);
    }
    if (handle->options->symmetric) {
        s.from = hv_turned(s.from, s.normal, -arc->angle_deg / 2);
    }
    helve_vec3 out = radius_direction(handle, &s, *arc);
    if (helve_handle_is_dragged(handle, HELVE_ARC_RADIUS)) {
        out = helve_handle_get_held_direction(handle, centre, s.normal, out);
        helve_handle_drag_radius(handle, centre, s.normal, out, &arc->radius,
                                 helve_handle_get_range(handle, HELVE_LIMIT_RADIUS, 0, INFINITY));
    }
    /* At radius zero the caps coincide. The first wins, and it is the way out. */
    hv_cap_along(handle, HELVE_ARC_RADIUS, hv_small(handle, helve_square_cap),
                 helve_add_scaled(centre, out, arc->radius), out);
    const helve_vec3 end = hv_turned(s.from, s.normal, arc->angle_deg);
    hv_cap_along(handle, HELVE_ARC_ANGLE, hv_small(handle, helve_dot_cap),
                 helve_add_scaled(centre, end, arc->radius), helve_cross(s.normal, end));
    hv_cap_along(handle, HELVE_ARC_MIRROR, hv_small(handle, helve_dot_cap),
                 helve_add_scaled(centre, s.from, arc->radius), helve_cross(s.from, s.normal));
    draw_sector(handle, &s, *arc);
    return helve_end_handle(handle);
}
