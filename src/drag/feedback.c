/* What a drag shows of itself: guides, the start, the swept angle and snap ticks. */
#include "drag/feedback.h"

#include "core/scope.h"
#include "core/services.h"
#include "drag/solver.h"
#include "draw/edged.h"
#include "draw/records.h"
#include "math/camera.h"
#include "math/ratio.h"

#include <helve/draw.h>

/* Half the length of a guide: past the edge of any screen, and nearly to its vanishing point. */
#define GUIDE_PX 30000

/* Ticks nearer together than this are thinned out; ticks are drawn this many steps each way. */
#define MIN_TICK_SPACING_PX 7
#define LEAST_STEP_PX 1e-12
#define LINE_TICKS 12
#define PLANE_TICKS 3

/* The start is a broken ring, which no cap, point or snap mark looks like. */
#define START_RADIUS_PX 7
#define START_DASHES 6
#define START_DASH_PX 2.6

/* A tick that misses a limit by this part of a step lies on it, but for rounding. */
#define ON_LIMIT 1e-6

#define STOP_TICKS 2 /* the length of the mark of a limit */
#define GRID_DOT_PX 3
#define TRAIL_DASH_PX 4
#define GUIDE_OPACITY 0.7
#define TRACK_OPACITY 0.4

/* The part of its length that a shaft keeps while it shrinks. */
#define SHORTEST_SHAFT 0.2

/* A uniform scale shows as a circle that starts at this part of the drag's radius. */
#define UNIT_CIRCLE 0.5

/* Everything is drawn in the world, so that it needs nothing of the scope but its colour. */
typedef struct scene {
    helve_context *ctx;
    const hv_solver *solver;
    const helve_camera *camera;
    helve_color color;
    helve_vec3 start, now;
    helve_vec3 sight; /* these two are at `now` */
    double pixel;
} scene;

static helve_color faint(helve_color color, double opacity) {
    color.a *= (float)opacity;
    return color;
}

static uint32_t paint_in(const scene *s, const helve_color *color, double opacity) {
    return hv_append_tint(s->ctx, &s->ctx->scope.paint, color, (float)opacity);
}

static uint32_t mark_paint(const scene *s, double opacity) {
    return paint_in(s, &s->ctx->style.neutral_color, opacity);
}

static inline void draw_line(const scene *s, helve_vec3 from, helve_vec3 to, uint32_t paint) {
    hv_add_line(s->ctx, &from, &to, paint);
}

static void mark_point(const scene *s, helve_vec3 at, double size_px, double opacity) {
    helve_set_color(s->ctx, faint(s->ctx->style.neutral_color, opacity));
    helve_draw_point(s->ctx, at, size_px);
}

static void mark_trail(const scene *s, helve_vec3 from, helve_vec3 to) {
    helve_set_dash(s->ctx, hv_sized(s->ctx, TRAIL_DASH_PX));
    draw_line(s, from, to, mark_paint(s, 1));
    helve_set_dash(s->ctx, 0);
}

static void mark_start(const scene *s, helve_vec3 at) {
    const double pixel = hv_sized(s->ctx, hv_pixel_size(s->camera, at));
    const uint32_t paint = mark_paint(s, 1);
    const helve_vec2 step = {0.5, sqrt(3) / 2}; /* a sixth of a turn */
    helve_vec2 turn = {step.y, step.x};
    for (int i = 0; i < START_DASHES && pixel > 0; i++) {
        const helve_vec3 out =
            helve_add_scaled(helve_mul(s->camera->right, turn.x), s->camera->up, turn.y);
        const helve_vec3 middle = helve_add_scaled(at, out, START_RADIUS_PX * pixel);
        const helve_vec3 half =
            helve_mul(helve_cross(s->camera->forward, out), START_DASH_PX / 2 * pixel);
        draw_line(s, helve_sub(middle, half), helve_add(middle, half), paint);
        turn = helve_v2(turn.x * step.x - turn.y * step.y, turn.x * step.y + turn.y * step.x);
    }
}

static helve_vec3 axis_of(const scene *s, int index) {
    return helve_mat4_column(&s->solver->constraint.to_world, index);
}

static bool is_locked(const scene *s, int index) {
    return s->solver->shown.locked_axes >> (unsigned)index & 1U;
}

/* Whether a tick's amount lies within the drag's limits. */
static bool is_allowed(const scene *s, int index, double amount, double step) {
    return amount >= helve_component(s->solver->least, index) - ON_LIMIT * step &&
           amount <= helve_component(s->solver->most, index) + ON_LIMIT * step;
}

/* A line through the handle, from one multiple of `direction` to another, with a gap for the cap
 * that is held. One that runs through the eye has no direction on the screen, and is left out. */
static void draw_guide_between(const scene *s, helve_vec3 direction, double low, double high) {
    const double per_length = hv_ratio(1, helve_length(direction), 0);
    const double sine = helve_length(helve_cross(direction, s->sight)) * per_length;
    if (sine < s->ctx->settings.end_on_ratio) {
        return;
    }
    const double pixel = s->pixel * per_length;
    const double gap = hv_ratio(s->ctx->style.dot_size_px / 2 * pixel, sine, 0);
    const uint32_t paint = paint_in(s, &s->color, GUIDE_OPACITY);
    for (int side = -1; side <= 1; side += 2) {
        const double length = hv_min(side > 0 ? high : -low, GUIDE_PX * pixel);
        if (length > gap) {
            draw_line(s, helve_add_scaled(s->now, direction, side * gap),
                      helve_add_scaled(s->now, direction, side * length), paint);
        }
    }
}

static void draw_guide(const scene *s, helve_vec3 direction) {
    draw_guide_between(s, direction, -INFINITY, INFINITY);
}

/* A short line across a guide, so many ticks long. */
static void draw_bar(const scene *s, helve_vec3 at, helve_vec3 direction, double ticks,
                     double opacity) {
    const helve_vec3 across =
        helve_normalize(helve_cross(direction, helve_camera_sight(s->camera, at)));
    const helve_vec3 half = helve_mul(across, ticks * s->ctx->style.tick_length_px / 2 *
                                                  helve_camera_pixel_size(s->camera, at));
    draw_line(s, helve_sub(at, half), helve_add(at, half), mark_paint(s, opacity));
}

/* Ticks fade with their number, which counts from the handle. */
static void draw_tick(const scene *s, helve_vec3 at, helve_vec3 direction, int number) {
    draw_bar(s, at, direction, 1, 1 - fabs((double)number) / (LINE_TICKS + 1));
}

/* It ends at the limits, and on a line a bar marks them. */
static void draw_axis_guide(const scene *s, int index) {
    const double amount = helve_component(s->solver->motion.amount, index);
    const double ends[2] = {fmin(helve_component(s->solver->least, index) - amount, 0),
                            fmax(helve_component(s->solver->most, index) - amount, 0)};
    const helve_vec3 axis = axis_of(s, index);
    const double reach = hv_ratio(GUIDE_PX * s->pixel, helve_length(axis), 0);
    draw_guide_between(s, axis, ends[0], ends[1]);
    for (int i = 0; i < 2 && s->solver->constraint.kind == HELVE_CONSTRAINT_LINE; i++) {
        if (fabs(ends[i]) < reach) {
            draw_bar(s, helve_add_scaled(s->now, axis, ends[i]), axis, STOP_TICKS, 1);
        }
    }
}

/* The step, or as many of it as keep ticks apart; zero if nothing does. */
static double tick_step(double step, double px_per_unit) {
    const double step_px = step * px_per_unit;
    return step_px > LEAST_STEP_PX ? step * ceil(MIN_TICK_SPACING_PX / step_px) : 0;
}

/* The tick that is nearest to the present amount along an axis. */
static double nearest_tick(const scene *s, int index, double step) {
    const double zero = helve_component(s->solver->lattice.zero, index);
    return zero + helve_snap_value(helve_component(s->solver->motion.amount, index) - zero, step);
}

/* The ticks along an axis that lie within its limits, numbered from the nearest. */
typedef struct tick_row {
    helve_vec3 to_nearest, stride; /* in the world */
    int first, last;
} tick_row;

static tick_row find_ticks(const scene *s, int index, int each_way) {
    const helve_vec3 axis = axis_of(s, index);
    const double px_per_unit =
        helve_vec2_length(helve_camera_project_direction(s->camera, s->now, axis));
    const double step =
        is_locked(s, index)
            ? 0
            : tick_step(helve_component(s->solver->lattice.steps, index), px_per_unit);
    if (step == 0) {
        return (tick_row){.first = 0};
    }
    const double nearest = nearest_tick(s, index, step);
    tick_row row = {helve_mul(axis, nearest - helve_component(s->solver->motion.amount, index)),
                    helve_mul(axis, step), -each_way, each_way};
    while (row.first <= row.last && !is_allowed(s, index, nearest + row.first * step, step)) {
        row.first++;
    }
    while (row.first <= row.last && !is_allowed(s, index, nearest + row.last * step, step)) {
        row.last--;
    }
    return row;
}

static void draw_line_ticks(const scene *s) {
    const tick_row row = find_ticks(s, 0, LINE_TICKS);
    const helve_vec3 middle = helve_add(s->now, row.to_nearest);
    for (int i = row.first; i <= row.last && !helve_is_zero(row.stride); i++) {
        draw_tick(s, helve_add_scaled(middle, row.stride, i), row.stride, i);
    }
}

static void draw_plane_ticks(const scene *s) {
    const tick_row u = find_ticks(s, 0, PLANE_TICKS);
    const tick_row v = find_ticks(s, 1, PLANE_TICKS);
    const helve_vec3 middle = helve_add(s->now, helve_add(u.to_nearest, v.to_nearest));
    for (int i = u.first; i <= u.last; i++) {
        for (int j = v.first; j <= v.last; j++) {
            mark_point(s, helve_add_scaled(helve_add_scaled(middle, u.stride, i), v.stride, j),
                       hv_sized(s->ctx, GRID_DOT_PX), 1 - hypot(i, j) / (1.5 * PLANE_TICKS));
        }
    }
}

static void draw_translation(const scene *s) {
    const helve_motion *motion = &s->solver->motion;
    const bool on_axes = motion->constraint != HELVE_CONSTRAINT_SCREEN;
    for (int i = 0; on_axes && i < hv_freedom(motion->constraint); i++) {
        if (!is_locked(s, i)) {
            draw_axis_guide(s, i);
        }
    }
    if (on_axes && motion->step > 0 && !motion->typed && !motion->on_scene) {
        (motion->constraint == HELVE_CONSTRAINT_LINE ? draw_line_ticks : draw_plane_ticks)(s);
    }
    if (motion->constraint != HELVE_CONSTRAINT_LINE) {
        mark_trail(s, s->start, s->now);
    }
    mark_start(s, s->start);
}

/* A ring in the world, which follows a scope that is stretched or mirrored. It starts at its spoke.
 */
typedef struct ring {
    helve_vec3 x, y;
    double pixel; /* in lengths of those */
} ring;

/* From the centre, at the angle that has this cosine and sine. */
static inline helve_vec3 spoke_of(const ring *r, helve_vec2 turn, double length_px) {
    return helve_mul(helve_add_scaled(helve_mul(r->x, turn.x), r->y, turn.y), length_px * r->pixel);
}

static helve_vec2 turn_of(double angle_deg) {
    const double angle_rad = helve_radians(remainder(angle_deg, 360));
    return helve_v2(cos(angle_rad), sin(angle_rad));
}

/* The same for the motion's own angle, by its rotation, which has those of half that angle. */
static helve_vec2 present_turn(const helve_motion *motion) {
    const helve_quat q = motion->rotation;
    const double sine = helve_dot(helve_v3(q.x, q.y, q.z), motion->axes[0]);
    return helve_v2(q.w * q.w - sine * sine, 2 * sine * q.w);
}

static inline void draw_arc(const scene *s, const ring *r, helve_vec2 from, double sweep_deg,
                            helve_fill fill, uint32_t paint) {
    const double radius_px = s->solver->constraint.radius_px;
    const hv_arc arc = {s->now, spoke_of(r, from, radius_px),
                        spoke_of(r, helve_v2(-from.y, from.x), copysign(radius_px, sweep_deg)),
                        hv_min(helve_radians(fabs(sweep_deg)), 2 * HELVE_PI)};
    hv_add_arc(s->ctx, &arc, fill, paint);
}

/* The way that a cap can go round. */
static void draw_track(const scene *s, const ring *r) {
    const double angle_deg = s->solver->motion.angle_deg;
    const double from_deg = helve_clamp(s->solver->least.x, angle_deg - 180, angle_deg);
    const double to_deg = helve_clamp(s->solver->most.x, angle_deg, angle_deg + 180);
    draw_arc(s, r, turn_of(from_deg), to_deg - from_deg, HELVE_WIRE, mark_paint(s, TRACK_OPACITY));
}

/* Half a turn each way from the present angle, for a step need not divide a turn. */
static void draw_ring_ticks(const scene *s, const ring *r, uint32_t paint) {
    const helve_style *style = &s->ctx->style;
    const double radius_px = s->solver->constraint.radius_px;
    const double inner_px = radius_px + style->ring_width_px;
    const double step = tick_step(s->solver->lattice.steps.x, helve_radians(radius_px));
    const int count = step > 0 ? (int)fmin(180 / step, 180) : -1;
    for (int i = -count; i <= count; i++) {
        const double angle_deg = nearest_tick(s, 0, step) + i * step;
        if (is_allowed(s, 0, angle_deg, step)) {
            const helve_vec2 turn = turn_of(angle_deg);
            draw_line(s, helve_add(s->now, spoke_of(r, turn, inner_px)),
                      helve_add(s->now, spoke_of(r, turn, inner_px + style->tick_length_px)),
                      paint);
        }
    }
}

static void draw_swept_angle(const scene *s) {
    const hv_solver *solver = s->solver;
    const helve_motion *motion = &solver->motion;
    if (!solver->spoke_given) { /* on a shape, the guide could be taken for the shape's own axis */
        draw_guide(s, axis_of(s, 0));
    }
    const hv_display *shown = &solver->shown;
    const ring r = {shown->spokes[0], shown->spokes[1], hv_ratio(s->pixel, shown->unit, 0)};
    const double radius_px = solver->constraint.radius_px;
    const helve_vec2 start = {1, 0};
    const double layer_opacity = helve_clamp(s->ctx->style.fill_opacity, 0, 1);
    double swept_deg = motion->angle_deg;
    if (fabs(swept_deg) >= 360) {
        const double turns = floor(fabs(swept_deg) / 360);
        draw_arc(s, &(ring){axis_of(s, 1), axis_of(s, 2), r.pixel}, start, 360, HELVE_SOLID,
                 paint_in(s, &s->color, 1 - pow(1 - layer_opacity / 2, turns)));
        swept_deg = fmod(swept_deg, 360);
    }
    draw_arc(s, &r, start, swept_deg, HELVE_SOLID, paint_in(s, &s->color, layer_opacity));
    const helve_vec3 rim = helve_add_scaled(s->now, r.x, radius_px * r.pixel);
    draw_line(s, s->now, rim, paint_in(s, &s->color, 1));
    if (solver->spoke_given) {
        draw_track(s, &r);
        mark_start(s, rim);
    }
    const uint32_t paint = mark_paint(s, 1);
    draw_line(s, s->now, helve_add(s->now, spoke_of(&r, present_turn(motion), radius_px)), paint);
    if (solver->lattice.steps.x > 0 && !motion->typed && !motion->on_scene) {
        draw_ring_ticks(s, &r, paint);
    }
}

/* The axis of the turn, and the way that the ball's nearest point has rolled. */
static void draw_roll(const scene *s) {
    const hv_solver *solver = s->solver;
    const helve_quat turn = solver->motion.rotation;
    const helve_mat4 to_world =
        helve_mat4_multiply(&solver->constraint.to_world, &solver->axes_from_scope);
    const helve_vec3 nearest = helve_mul(s->sight, -solver->constraint.radius_px * s->pixel);
    const helve_vec3 rolled = helve_transform_vector(
        &to_world, helve_rotate(turn, helve_transform_vector(&solver->scope_from_world, nearest)));
    mark_start(s, s->now);
    if (!solver->motion.at_start) {
        draw_guide(s, helve_transform_vector(&to_world, helve_v3(turn.x, turn.y, turn.z)));
        mark_trail(s, s->now, helve_add(s->now, rolled));
    }
}

/* A circle that grows with the factor, from a mark on the diagonal along which the pointer acts. */
static void draw_uniform_scale(const scene *s) {
    const helve_motion *motion = &s->solver->motion;
    const double unit_px = UNIT_CIRCLE * s->solver->constraint.radius_px;
    const helve_vec3 diagonal = helve_normalize(helve_add(s->camera->right, s->camera->up));
    const helve_vec3 unit = helve_mul(diagonal, unit_px * s->pixel);
    draw_guide(s, diagonal);
    helve_set_color(s->ctx, faint(s->color, GUIDE_OPACITY));
    helve_draw_circle(s->ctx, s->now, s->camera->forward,
                      fmin(unit_px * fabs(motion->reading.x), GUIDE_PX) * s->pixel, HELVE_WIRE);
    mark_start(s, helve_add(s->now, unit));
    const double step =
        motion->typed || unit_px * motion->factor > GUIDE_PX ? 0 : tick_step(motion->step, unit_px);
    for (int i = -LINE_TICKS; i <= LINE_TICKS && step > 0; i++) {
        const double factor = motion->factor + i * step;
        if (factor > 0 && is_allowed(s, 0, factor, step)) {
            draw_tick(s, helve_add_scaled(s->now, unit, factor), diagonal, i);
        }
    }
}

double hv_scale_travel_px(helve_context *ctx, const helve_motion *motion, double length_px) {
    const double factor = fabs(motion->reading.x);
    return fmax(factor > 0 ? ctx->settings.doubling_px * log2(factor) : -INFINITY,
                (SHORTEST_SHAFT - 1) * length_px);
}

/* Along the axis, factors lie as the pointer meets them: 1 at the handle, and a doubling apart. */
static void draw_scale(const scene *s) {
    const helve_motion *motion = &s->solver->motion;
    const helve_vec3 axis = helve_normalize(axis_of(s, 0));
    const double doubling_px = s->ctx->settings.doubling_px;
    const helve_vec3 unit_mark =
        helve_add_scaled(s->now, axis, s->solver->constraint.radius_px * s->pixel);
    draw_guide(s, axis);
    mark_start(s, unit_mark);
    const double step =
        motion->typed ? 0
                      : tick_step(motion->step, doubling_px / (log(2) * fmax(motion->factor, 1)));
    for (int i = -LINE_TICKS; i <= LINE_TICKS && step > 0; i++) {
        const double factor = motion->factor + i * step;
        const double beyond_px = factor > 0 ? doubling_px * log2(factor) : -INFINITY;
        if (beyond_px > -s->solver->constraint.radius_px && is_allowed(s, 0, factor, step)) {
            draw_tick(s, helve_add_scaled(unit_mark, axis, beyond_px * s->pixel), axis, i);
        }
    }
}

static void draw_guides(const scene *s) {
    const helve_constraint kind = s->solver->constraint.kind;
    if (hv_translates(kind)) {
        draw_translation(s);
    } else if (kind == HELVE_CONSTRAINT_RING) {
        draw_swept_angle(s);
    } else if (kind == HELVE_CONSTRAINT_SCALE) {
        draw_scale(s);
    } else if (kind == HELVE_CONSTRAINT_TRACKBALL) {
        draw_roll(s);
    } else {
        draw_uniform_scale(s);
    }
    for (int i = 0; i < HV_SNAPPER_KINDS; i++) {
        if (s->ctx->snappers[i]) {
            s->ctx->snappers[i]->draw(s->ctx, s->solver);
        }
    }
}

void hv_set_up_feedback(hv_solver *solver, const helve_drag_options *options) {
    hv_display *shown = &solver->shown;
    hv_copy_text(options->label ? options->label : "", shown->label, sizeof shown->label);
    shown->unitless = options->unitless;
    shown->locked_axes = options->locked_axes;
    solver->least = options->limited ? options->min : helve_v3(-INFINITY, -INFINITY, -INFINITY);
    solver->most = options->limited ? options->max : helve_v3(INFINITY, INFINITY, INFINITY);
}

void hv_set_up_ring(hv_solver *solver) {
    const helve_mat4 *to_world = &solver->constraint.to_world;
    const helve_vec3 spoke = helve_is_zero(solver->spoke)
                                 ? helve_axis(1)
                                 : helve_transform_vector(&solver->axes_from_scope, solver->spoke);
    solver->shown.spokes[0] = helve_transform_vector(to_world, spoke);
    solver->shown.spokes[1] = helve_transform_vector(to_world, helve_cross(helve_axis(0), spoke));
    solver->shown.unit = cbrt(fabs(helve_mat4_determinant(to_world)));
}

hv_solver *hv_shown_solver(helve_context *ctx) {
    const hv_frame *control = hv_hot_frame(ctx);
    return control && !(control->status & (HELVE_COMMITTED | HELVE_CANCELLED)) ? hv_get_solver(ctx)
                                                                               : NULL;
}

void hv_draw_guides(helve_context *ctx) {
    const hv_solver *solver = hv_shown_solver(ctx);
    if (!solver) {
        return;
    }
    const helve_camera *camera = hv_layer_camera(ctx->view, solver->layer);
    const helve_vec3 now = hv_shown_position(solver);
    const scene s = {ctx,
                     solver,
                     camera,
                     ctx->scope.paint.color,
                     helve_mat4_column(&solver->constraint.to_world, 3),
                     now,
                     hv_sight(camera, now),
                     hv_pixel_size(camera, now)};
    if (s.pixel <= 0) {
        return;
    }
    helve_push(ctx);
    helve_set_matrix(ctx, NULL);
    helve_set_layer(ctx, solver->layer == HELVE_LAYER_SCREEN ? HELVE_LAYER_SCREEN
                                                             : HELVE_LAYER_FOREGROUND);
    helve_set_usage(ctx, HELVE_DRAW_ONLY);
    helve_set_lit(ctx, false);
    helve_set_edged(ctx, true);
    helve_set_dash(ctx, 0);
    helve_set_line_width(ctx, ctx->style.guide_width_px);
    if (ctx->target.list) {
        draw_guides(&s);
    }
    helve_pop(ctx);
}

void helve_draw_drag_feedback(helve_context *ctx) {
    hv_draw_guides(ctx);
    hv_draw_readout(ctx);
}
