/* The cone is a sector of the sphere whose radius is its range. */
#include "handles/call.h"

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

static void edit_angle(hv_call *call, const beam *b, helve_cone_part part, helve_cone_value *cone) {
    const bool inner = part == HELVE_CONE_INNER;
    double *angle_deg = inner ? &cone->inner_deg : &cone->outer_deg;
    helve_vec3 out = helve_mul(b->side, inner ? -1 : 1);
    if (hv_is_dragged(call, part)) {
        const bool has_inner = !hv_is_hidden(call, HELVE_CONE_INNER);
        const double low = inner || !has_inner ? 0 : fmin(cone->inner_deg, WIDEST_DEG);
        const double high = inner ? fmin(cone->outer_deg, WIDEST_DEG) : WIDEST_DEG;
        out = hv_held_direction(call, b->apex, b->axis, out);
        hv_drag_angle(call, b->apex, helve_cross(b->axis, out),
                      to_rim(b, out, *angle_deg, cone->range), angle_deg,
                      hv_limit(call, (int)part, low, high));
        /* An inner angle that cannot be grabbed gives way. */
        if (!has_inner && cone->outer_deg < call->press->start[HELVE_CONE_OUTER]) {
            cone->inner_deg = fmin(cone->inner_deg, cone->outer_deg);
        }
    }
    hv_cap_along(call, part, hv_small(call, helve_dot_cap),
                 helve_add(b->apex, to_rim(b, out, *angle_deg, cone->range)),
                 to_rim(b, out, *angle_deg + 90, 1));
}

static void draw_wall(const hv_call *call, const beam *b, helve_cone_part part, double angle_deg,
                      double range) {
    helve_context *ctx = call->ctx;
    const double angle_rad = helve_radians(angle_deg);
    const bool inner = part == HELVE_CONE_INNER;
    hv_push_outline(call, part, 1);
    if (inner) {
        helve_set_dash(ctx, call->style->dash_px);
    }
    helve_draw_circle(ctx, helve_add_scaled(b->apex, b->axis, range * cos(angle_rad)), b->axis,
                      range * fabs(sin(angle_rad)), HELVE_WIRE);
    helve_pop(ctx);
    hv_push_outline(call, HELVE_NO_PART, inner ? call->style->back_opacity : 1);
    const helve_vec3 sides[3] = {helve_add(b->apex, to_rim(b, b->side, angle_deg, range)), b->apex,
                                 helve_add(b->apex, to_rim(b, b->side, -angle_deg, range))};
    helve_draw_polyline(ctx, sides, 3, false);
    helve_pop(ctx);
}

static void draw_cone(const hv_call *call, const beam *b, const helve_cone_value *cone) {
    helve_context *ctx = call->ctx;
    draw_wall(call, b, HELVE_CONE_OUTER, cone->outer_deg, cone->range);
    if (!hv_is_hidden(call, HELVE_CONE_INNER)) {
        draw_wall(call, b, HELVE_CONE_INNER, cone->inner_deg, cone->range);
    }
    hv_push_outline(call, HELVE_NO_PART, call->style->back_opacity);
    helve_draw_arc(ctx, b->apex, helve_cross(b->axis, b->side),
                   to_rim(b, b->side, -cone->outer_deg, cone->range),
                   2 * helve_radians(cone->outer_deg), HELVE_WIRE);
    helve_draw_dotted_line(ctx, b->apex, helve_add_scaled(b->apex, b->axis, cone->range), 0);
    helve_pop(ctx);
}

helve_status helve_cone(helve_context *ctx, helve_id id, helve_vec3 apex, helve_vec3 direction,
                        helve_cone_value *cone, const helve_handle_options *options) {
    hv_call call = hv_open_call(ctx, id, (hv_variable){cone, sizeof *cone, 7}, options);
    hv_need_point(&call, apex);
    beam b = {.apex = apex, .axis = hv_need_direction(&call, direction)};
    if (!call.usable) {
        return hv_close_call(&call);
    }
    b.side = hv_sideways(&call, apex, b.axis);
    if (hv_is_dragged(&call, HELVE_CONE_RANGE)) {
        hv_drag_distance(&call, apex, b.axis, &cone->range, hv_limit(&call, 2, 0, INFINITY));
    }
    /* Where both angles are zero the first cap wins, and only the outer one can open. */
    edit_angle(&call, &b, HELVE_CONE_OUTER, cone);
    edit_angle(&call, &b, HELVE_CONE_INNER, cone);
    const hv_look look = hv_large(&call, helve_cone_cap);
    const helve_vec3 tip = helve_add_scaled(apex, b.axis, cone->range);
    hv_cap_along(&call, HELVE_CONE_RANGE, look,
                 helve_add_scaled(tip, b.axis, RANGE_CAP_OFFSET * hv_cap_size(&call, look, tip)),
                 b.axis);
    draw_cone(&call, &b, cone);
    return hv_close_call(&call);
}
