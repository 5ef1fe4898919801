#include "handles/call.h"

/* Of the style's fill opacity: a sector can be large, and must not veil the scene. */
#define FILL_SHARE 0.5

typedef struct sector {
    helve_vec3 centre, normal, from;
} sector;

/* The radius cap sits halfway along the arc, or opposite one too short to hold both caps. */
static helve_vec3 radius_direction(const hv_call *call, const sector *s, helve_arc_value arc) {
    const double shown_deg = helve_clamp(arc.angle_deg, -360, 360);
    const double room = 2 * hv_cap_size(call, hv_large(call, NULL), s->centre);
    const bool crowded = fabs(helve_radians(shown_deg)) * arc.radius < room && arc.radius > room;
    return hv_turned(s->from, s->normal,
                     crowded ? -copysign(helve_degrees(room / 2 / arc.radius), shown_deg)
                             : shown_deg / 2);
}

static void draw_sector(const hv_call *call, const sector *s, helve_arc_value arc) {
    helve_context *ctx = call->ctx;
    const helve_vec3 start = helve_mul(s->from, arc.radius);
    const helve_vec3 end = hv_turned(start, s->normal, arc.angle_deg);
    const double fill_opacity = FILL_SHARE * call->style->fill_opacity;
    hv_push_outline(call, HELVE_ARC_RADIUS, 1);
    helve_draw_arc(ctx, s->centre, s->normal, start, helve_radians(arc.angle_deg), HELVE_WIRE);
    helve_pop(ctx);
    hv_push_outline(call, HELVE_ARC_ANGLE, 1);
    helve_draw_line(ctx, s->centre, helve_add(s->centre, end));
    helve_pop(ctx);
    hv_push_outline(call, HELVE_NO_PART, 1);
    helve_draw_line(ctx, s->centre, helve_add(s->centre, start));
    helve_pop(ctx);
    hv_push_outline(call, HELVE_NO_PART, fill_opacity);
    if (fabs(arc.angle_deg) >= 360) {
        helve_draw_circle(ctx, s->centre, s->normal, arc.radius, HELVE_SOLID);
    }
    helve_draw_arc(ctx, s->centre, s->normal, start, helve_radians(fmod(arc.angle_deg, 360)),
                   HELVE_SOLID);
    helve_pop(ctx);
}

helve_status helve_arc(helve_context *ctx, helve_id id, helve_vec3 centre, helve_vec3 normal,
                       helve_vec3 from, helve_arc_value *arc, const helve_handle_options *options) {
    hv_call call = hv_open_call(ctx, id, (hv_variable){arc, sizeof *arc, 2}, options);
    hv_need_point(&call, centre);
    sector s = {.centre = centre, .normal = hv_need_direction(&call, normal)};
    s.from = hv_need_direction(&call, hv_across(hv_need_direction(&call, from), s.normal));
    if (!call.usable) {
        return hv_close_call(&call);
    }
    if (hv_is_dragged(&call, HELVE_ARC_ANGLE)) {
        hv_drag_angle(&call, centre, s.normal,
                      helve_mul(hv_turned(s.from, s.normal, arc->angle_deg), arc->radius),
                      &arc->angle_deg, hv_limit(&call, 0, -INFINITY, INFINITY));
    }
    helve_vec3 out = radius_direction(&call, &s, *arc);
    if (hv_is_dragged(&call, HELVE_ARC_RADIUS)) {
        out = hv_held_direction(&call, centre, s.normal, out);
        hv_drag_distance(&call, centre, out, &arc->radius, hv_limit(&call, 1, 0, INFINITY));
    }
    /* At radius zero the caps coincide. The first wins, and it is the way out. */
    hv_cap_along(&call, HELVE_ARC_RADIUS, hv_small(&call, helve_square_cap),
                 helve_add_scaled(centre, out, arc->radius), out);
    const helve_vec3 end = hv_turned(s.from, s.normal, arc->angle_deg);
    hv_cap_along(&call, HELVE_ARC_ANGLE, hv_small(&call, helve_dot_cap),
                 helve_add_scaled(centre, end, arc->radius), helve_cross(s.normal, end));
    draw_sector(&call, &s, *arc);
    return hv_close_call(&call);
}
