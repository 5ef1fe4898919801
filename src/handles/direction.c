/* The tip is dragged parallel to the screen, in a space where the ball has a radius of 1. The
 * direction leads to where the ball appears under that point. */
#include "drag/feedback.h"
#include "handles/parts.h"

#include <helve/input.h>

/* Angles snap here, so the solver's step is too fine to see. With none it would skip features. */
#define FINE_STEP 1e-9

/* What is left of a coordinate on an axis, by the rounding of a sine. */
#define NOISE 1e-15

#define BALL_OPACITY 0.6

typedef struct ball {
    helve_vec3 centre;
    double radius;
} ball;

static double step_deg_of(const helve_handle *handle) {
    const helve_settings *settings = helve_get_settings(handle->ctx);
    const bool snaps = settings->snapping || helve_get_modifiers(handle->ctx) & HELVE_MODIFIER_SNAP;
    const double step_deg = handle->options->no_snap        ? 0
                            : handle->options->step_deg > 0 ? handle->options->step_deg
                            : snaps                         ? settings->snap_deg
                                                            : 0;
    return step_deg > 0 && isfinite(step_deg) ? step_deg : 0;
}

static double without_noise(double coordinate) {
    return fabs(coordinate) < NOISE ? 0 : coordinate;
}

static helve_vec3 snap_angles(helve_vec3 unit, double step_deg) {
    const double latitude_deg = helve_degrees(atan2(unit.y, hypot(unit.x, unit.z)));
    const double longitude_deg = helve_degrees(atan2(unit.x, unit.z));
    const double up_rad = helve_radians(helve_snap_value(latitude_deg, step_deg));
    const double round_rad = helve_radians(helve_snap_value(longitude_deg, step_deg));
    return helve_v3(without_noise(cos(up_rad) * sin(round_rad)), without_noise(sin(up_rad)),
                    without_noise(cos(up_rad) * cos(round_rad)));
}

/* On the half where it started; beside the ball, on its silhouette. */
static helve_vec3 aim_through(const helve_handle *handle, helve_vec3 sight, helve_vec3 tip,
                              bool is_far) {
    const bool flips = helve_get_modifiers(handle->ctx) & HELVE_MODIFIER_SYMMETRIC;
    const helve_vec3 across = helve_add_scaled(tip, sight, -helve_dot(tip, sight));
    const double off = fmin(helve_length(across), 1);
    const double depth = sqrt(1 - off * off);
    return helve_normalize(helve_add_scaled(across, sight, is_far != flips ? depth : -depth));
}

static helve_vec3 sight_at(const helve_handle *handle, const ball *b, helve_vec3 tip) {
    return hv_sight_of(handle, helve_add_scaled(b->centre, tip, b->radius));
}

static void drag_tip(helve_handle *handle, const ball *b, helve_vec3 *direction) {
    helve_context *ctx = handle->ctx;
    const helve_vec3 given = hv_start_point(handle, 0);
    const helve_vec3 start = helve_normalize(given);
    const double step_deg = step_deg_of(handle);
    const bool is_nudged = helve_get_press(ctx)->click_count == 0;
    const helve_drag_options drag = {.constraint = HELVE_CONSTRAINT_SCREEN,
                                     .origin = start,
                                     .axes = {helve_axis(0), helve_axis(1), helve_axis(2)},
                                     .has_step = is_nudged && step_deg > 0,
                                     .step = helve_radians(step_deg),
                                     .steps = {FINE_STEP, FINE_STEP, FINE_STEP},
                                     .label = "Direction"};
    const helve_mat4 space = helve_mat4_from_columns(
        helve_v3(b->radius, 0, 0), helve_v3(0, b->radius, 0), helve_v3(0, 0, b->radius), b->centre);
    helve_push(ctx);
    helve_apply_matrix(ctx, &space);
    const helve_motion *motion = helve_handle_drag(handle, &drag);
    helve_pop(ctx);
    hv_drop_unit(ctx);
    if (motion) {
        helve_vec3 unit = helve_normalize(motion->typed ? motion->amount : motion->position);
        if (!motion->typed && !motion->on_scene) {
            unit = aim_through(handle, sight_at(handle, b, motion->position), motion->position,
                               helve_dot(start, sight_at(handle, b, start)) > 0);
            unit = step_deg > 0 ? snap_angles(unit, step_deg) : unit;
        }
        *direction = helve_is_zero(unit) ? given : helve_mul(unit, helve_dot(given, start));
    }
    const helve_motion *shown = helve_get_motion(ctx);
    if (shown) {
        helve_set_reading(ctx, shown->typed ? shown->amount : helve_normalize(*direction));
    }
}

static void draw_arrow(const helve_handle *handle, const ball *b, helve_vec3 unit) {
    const helve_vec3 tip = helve_add_scaled(b->centre, unit, b->radius);
    if (hv_shows_feedback(handle)) {
        const hv_circle rim = hv_silhouette(handle, b->centre, b->radius);
        hv_outline_circle(handle, HELVE_NO_PART, BALL_OPACITY, rim.centre, rim.normal, rim.radius);
        hv_outline_circle(handle, HELVE_NO_PART, handle->style->back_opacity, b->centre,
                          helve_axis(1), b->radius);
    }
    hv_cap_along(handle, 0, hv_large(handle, helve_cone_cap), tip, unit);
    helve_set_line_width(handle->ctx, handle->style->axis_width_px);
    hv_outline_line(handle, 0, 1, b->centre, tip);
}

helve_status helve_direction(helve_context *ctx, helve_id id, helve_vec3 origin,
                             helve_vec3 *direction, const helve_handle_options *options) {
    const helve_handle_setup setup = {.value = direction,
                                      .value_size = sizeof *direction,
                                      .type = HELVE_VALUE_VEC3,
                                      .name = "Aim",
                                      .takes = HELVE_TAKES_STEP_DEG | HELVE_TAKES_LENGTH};
    helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);
    helve_handle_check_point(handle, origin);
    if (handle->usable) {
        helve_handle_check_direction(handle, *direction);
    }
    if (!handle->usable) {
        return helve_end_handle(handle);
    }
    const ball b = {origin, hv_length_px(handle, handle->style->axis_length_px) *
                                helve_get_pixel_size(ctx, origin)};
    if (b.radius > 0 && helve_handle_is_dragged(handle, 0)) {
        drag_tip(handle, &b, direction);
    }
    if (b.radius > 0) {
        draw_arrow(handle, &b, helve_normalize(*direction));
    }
    return helve_end_handle(handle);
}
