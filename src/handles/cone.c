/* The cone is a sector of the sphere whose radius is its range. */
#include "handles/parts.h"

#define WIDEST_DEG 90

/* In sizes of its cap: the range's stands clear of the tip, where an angle of zero has its own. */
#define RANGE_CAP_OFFSET 1.4

typedef struct beam {
    helve_vec3 apex, axis;
    helve_vec3 side; /* across the axis and the line of sight, where angles are easiest to drag */
} beam;

/* From the apex to the point of a rim that lies toward `out`. */
static helve_vec3 to_rim(const beam *b, helve_vec3 out, double angle_deg, double range) {
    const double angle_rad = helve_radians(angle_deg);
    return helve_add_scaled(helve_mul(b->axis, range * cos(angle_rad)), out,
                            range * sin(angle_rad));
}

static void edit_angle(helve_handle *handle, const beam *b, helve_cone_part part,
                       helve_cone_value *cone) {
    const bool inner = part == HELVE_CONE_INNER;
    double *angle_deg = inner ? &cone->inner_deg : &cone->outer_deg;
    helve_vec3 out = helve_mul(b->side, inner ? -1 : 1);
    if (helve_handle_is_dragged(handle, part)) {
        const bool has_inner = !hv_is_hidden(handle, HELVE_CONE_INNER);
        const double low = inner || !has_inner ? 0 : fmin(cone->inner_deg, WIDEST_DEG);
        const double high = inner ? fmin(cone->outer_deg, WIDEST_DEG) : WIDEST_DEG;
        out = helve_handle_get_held_direction(handle, b->apex, b->axis, out);
        const helve_drag_options drag = {.origin = b->apex,
                                         .axes = {helve_cross(b->axis, out), b->axis},
                                         .spoke = to_rim(b, out, *angle_deg, cone->range),
                                         .radial = true};
        handle->label = inner ? "Inner angle" : has_inner ? "Outer angle" : "Angle";
        hv_drag_angle(handle, drag, angle_deg, 1,
                      helve_handle_get_range(handle, inner ? HELVE_LIMIT_INNER : HELVE_LIMIT_OUTER,
                                             low, high));
        /* An inner angle that cannot be grabbed gives way. */
        if (!has_inner && cone->outer_deg < handle->start[HELVE_CONE_OUTER]) {
            cone->inner_deg = fmin(cone->inner_deg, cone->outer_deg);
        }
    }
    hv_cap_along(handle, part, hv_small(handle, helve_dot_cap),
                 helve_add(b->apex, to_rim(b, out, *angle_deg, cone->range)),
                 to_rim(b, out, *angle_deg + 90, 1));
}

static void draw_wall(const helve_handle *handle, const beam *b, helve_cone_part part,
                      double angle_deg, double range) {
    helve_context *ctx = handle->ctx;
    const double angle_rad = helve_radians(angle_deg);
    const bool inner = part == HELVE_CONE_INNER;
    helve_handle_push_outline(handle, part, 1);
    if (inner) {
        helve_set_dash(ctx, handle->style->dash_px);
    }
    helve_set_edged(ctx, true);
    helve_draw_circle(ctx, helve_add_scaled(b->apex, b->axis, range * cos(angle_rad)), b->axis,
                      range * fabs(sin(angle_rad)), HELVE_WIRE);
    helve_pop(ctx);
    helve_handle_push_outline(handle, HELVE_NO_PART, inner ? handle->style->back_opacity : 1);
    const helve_vec3 sides[3] = {helve_add(b->apex, to_rim(b, b->side, angle_deg, range)), b->apex,
                                 helve_add(b->apex, to_rim(b, b->side, -angle_deg, range))};
    helve_set_edged(ctx, true);
    helve_draw_polyline(ctx, sides, 3, false);
    helve_pop(ctx);
}

static void draw_cone(const helve_handle *handle, const beam *b, const helve_cone_value *cone) {
    helve_context *ctx = handle->ctx;
    draw_wall(handle, b, HELVE_CONE_OUTER, cone->outer_deg, cone->range);
    if (!hv_is_hidden(handle, HELVE_CONE_INNER)) {
        draw_wall(handle, b, HELVE_CONE_INNER, cone->inner_deg, cone->range);
    }
    helve_handle_push_outline(handle, HELVE_NO_PART, handle->style->back_opacity);
    helve_set_edged(ctx, true);
    helve_draw_arc(ctx, b->apex, helve_cross(b->axis, b->side),
                   to_rim(b, b->side, -cone->outer_deg, cone->range),
                   2 * helve_radians(cone->outer_deg), HELVE_WIRE);
    helve_draw_dotted_line(ctx, b->apex, helve_add_scaled(b->apex, b->axis, cone->range), 0);
    helve_pop(ctx);
}

helve_status helve_cone(helve_context *ctx, helve_id id, helve_vec3 apex, helve_vec3 direction,
                        helve_cone_value *cone, const helve_handle_options *options) {
    const helve_handle_setup setup = {
        .value = cone,
        .value_size = sizeof *cone,
        .sizes = 7,
        .type = HELVE_VALUE_CONE,
        .name = "Edit Cone",
        .takes = HELVE_TAKES_STEP | HELVE_TAKES_STEP_DEG | HELVE_TAKES_SYMMETRIC,
        .limits = HV_LIMIT(INNER) | HV_LIMIT(OUTER) | HV_LIMIT(RANGE)};
    helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);
    helve_handle_check_point(handle, apex);
    beam b = {.apex = apex, .axis = helve_handle_check_direction(handle, direction)};
    if (!handle->usable) {
        return helve_end_handle(handle);
    }
    b.side = hv_sideways(handle, apex, b.axis);
    if (helve_handle_is_dragged(handle, HELVE_CONE_RANGE)) {
        handle->label = "Range";
        helve_handle_drag_radius(handle, apex, helve_v3(0, 0, 0), b.axis, &cone->range,
                                 helve_handle_get_range(handle, HELVE_LIMIT_RANGE, 0, INFINITY));
    }
    /* Where both angles are zero the first cap wins, and only the outer one can open. */
    edit_angle(handle, &b, HELVE_CONE_OUTER, cone);
    edit_angle(handle, &b, HELVE_CONE_INNER, cone);
    const hv_look look = hv_large(handle, helve_cone_cap);
    const helve_vec3 tip = helve_add_scaled(apex, b.axis, cone->range);
    hv_cap_along(handle, HELVE_CONE_RANGE, look,
                 helve_add_scaled(tip, b.axis, RANGE_CAP_OFFSET * hv_cap_size(handle, look, tip)),
                 b.axis);
    draw_cone(handle, &b, cone);
    return helve_end_handle(handle);
}
