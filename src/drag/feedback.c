/* What a drag shows of itself: guides, the start, the swept angle, snap ticks and the readout. */
#include "drag/feedback.h"

#include "core/scope.h"
#include "core/services.h"
#include "drag/solver.h"
#include "math/camera.h"

#include <helve/draw.h>

/* Half the length of a guide: past the edge of any screen, and nearly to its vanishing point. */
#define GUIDE_PX 30000

/* Ticks nearer together than this are thinned out; ticks are drawn this many steps each way. */
#define MIN_TICK_SPACING_PX 7
#define LEAST_STEP_PX 1e-12
#define LINE_TICKS 12
#define PLANE_TICKS 3

#define START_MARK_PX 7
#define GRID_DOT_PX 3
#define TRAIL_DASH_PX 4
#define GUIDE_OPACITY 0.6
#define EDGE_OPACITY 0.8
#define EDGE_DEPTH_PX 2 /* how far a mark's edge lies behind it */

/* The part of its length that a shaft keeps while it shrinks. */
#define SHORTEST_SHAFT 0.2

/* A uniform scale shows as a circle that starts at this part of the drag's radius. */
#define UNIT_CIRCLE 0.5

/* The readout keeps this far from the pointer, and changes sides this near to the view's edge. */
#define READOUT_GAP_PX 18
#define READOUT_ROOM_X_PX 190
#define READOUT_ROOM_Y_PX 50

/* Everything is drawn in the world, so that it needs nothing of the scope but its colour. */
typedef struct scene {
    helve_context *ctx;
    const hv_solver *solver;
    const helve_camera *camera;
    helve_color color;
    helve_vec3 start, now;
    double pixel; /* at `now` */
} scene;

static void set_opacity(const scene *s, helve_color color, double opacity) {
    color.a *= (float)opacity;
    helve_set_color(s->ctx, color);
}

static helve_vec3 behind(const scene *s, helve_vec3 at) {
    return helve_add_scaled(at, helve_camera_sight(s->camera, at),
                            EDGE_DEPTH_PX * helve_camera_pixel_size(s->camera, at));
}

/* Marks are pale, with a dark edge for light backgrounds. */
static void mark_point(const scene *s, helve_vec3 at, double size_px, double opacity) {
    const helve_style *style = &s->ctx->style;
    if (style->cap_edge_px > 0) {
        set_opacity(s, style->cap_edge_color, EDGE_OPACITY * opacity);
        helve_draw_point(s->ctx, behind(s, at), size_px + 2 * style->cap_edge_px);
    }
    set_opacity(s, style->neutral_color, opacity);
    helve_draw_point(s->ctx, at, size_px);
}

static void mark_line(const scene *s, helve_vec3 from, helve_vec3 to, double opacity) {
    const helve_style *style = &s->ctx->style;
    if (style->cap_edge_px > 0) {
        set_opacity(s, style->cap_edge_color, EDGE_OPACITY * opacity);
        helve_set_line_width(s->ctx, style->guide_width_px + 2 * style->cap_edge_px);
        helve_draw_line(s->ctx, behind(s, from), behind(s, to));
        helve_set_line_width(s->ctx, style->guide_width_px);
    }
    set_opacity(s, style->neutral_color, opacity);
    helve_draw_line(s->ctx, from, to);
}

static void mark_trail(const scene *s, helve_vec3 from, helve_vec3 to) {
    helve_set_dash(s->ctx, hv_sized(s->ctx, TRAIL_DASH_PX));
    mark_line(s, from, to, 1);
    helve_set_dash(s->ctx, 0);
}

static helve_vec3 axis_of(const scene *s, int index) {
    return helve_mat4_column(&s->solver->constraint.to_world, index);
}

/* A line that runs through the eye has no direction on the screen, and is left out. */
static void draw_guide(const scene *s, helve_vec3 through, helve_vec3 direction) {
    const helve_vec3 unit = helve_normalize(direction);
    const helve_vec3 half = helve_mul(unit, GUIDE_PX * s->pixel);
    set_opacity(s, s->color, GUIDE_OPACITY);
    if (helve_length(helve_cross(unit, helve_camera_sight(s->camera, through))) >=
        s->ctx->settings.end_on_ratio) {
        helve_draw_line(s->ctx, through, helve_add(through, half));
        helve_draw_line(s->ctx, through, helve_sub(through, half));
    }
}

/* A short line across a guide. */
static void draw_tick(const scene *s, helve_vec3 at, helve_vec3 direction, double opacity) {
    const helve_vec3 across =
        helve_normalize(helve_cross(direction, helve_camera_sight(s->camera, at)));
    const helve_vec3 half = helve_mul(across, s->ctx->style.tick_length_px / 2 *
                                                  helve_camera_pixel_size(s->camera, at));
    mark_line(s, helve_sub(at, half), helve_add(at, half), opacity);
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

/* The world vector from one tick to the next along an axis, or zero. Moves `middle` to a tick. */
static helve_vec3 tick_stride(const scene *s, int index, helve_vec3 *middle) {
    const double px_per_unit =
        helve_vec2_length(helve_camera_project_direction(s->camera, s->now, axis_of(s, index)));
    const double step = tick_step(helve_component(s->solver->lattice.steps, index), px_per_unit);
    *middle = helve_add_scaled(*middle, axis_of(s, index),
                               nearest_tick(s, index, step) -
                                   helve_component(s->solver->motion.amount, index));
    return helve_mul(axis_of(s, index), step);
}

static void draw_translation_ticks(const scene *s) {
    helve_vec3 middle = s->now;
    const helve_vec3 first = tick_stride(s, 0, &middle);
    if (s->solver->constraint.kind == HELVE_CONSTRAINT_LINE) {
        for (int i = -LINE_TICKS; i <= LINE_TICKS && !helve_is_zero(first); i++) {
            draw_tick(s, helve_add_scaled(middle, first, i), first,
                      1 - fabs((double)i) / (LINE_TICKS + 1));
        }
        return;
    }
    const helve_vec3 second = tick_stride(s, 1, &middle);
    for (int i = -PLANE_TICKS; i <= PLANE_TICKS; i++) {
        for (int j = -PLANE_TICKS; j <= PLANE_TICKS; j++) {
            mark_point(s, helve_add_scaled(helve_add_scaled(middle, first, i), second, j),
                       hv_sized(s->ctx, GRID_DOT_PX), 1 - hypot(i, j) / (1.5 * PLANE_TICKS));
        }
    }
}

static void draw_translation(const scene *s) {
    const helve_motion *motion = &s->solver->motion;
    const bool on_axes = motion->constraint != HELVE_CONSTRAINT_SCREEN;
    for (int i = 0; on_axes && i < hv_freedom(motion->constraint); i++) {
        draw_guide(s, s->now, axis_of(s, i));
    }
    if (on_axes && motion->step > 0 && !motion->typed && !motion->on_scene) {
        draw_translation_ticks(s);
    }
    mark_point(s, s->start, hv_sized(s->ctx, START_MARK_PX), 1);
    if (motion->constraint != HELVE_CONSTRAINT_LINE) {
        mark_trail(s, s->start, s->now);
    }
}

/* The point of the world that lies along a ring's spoke after a turn. */
static helve_vec3 on_spoke(const scene *s, helve_vec3 spoke, double angle_deg, double distance) {
    return helve_transform_point(
        &s->solver->constraint.to_world,
        helve_mul(helve_rotate(hv_turn_by_degrees(helve_axis(0), angle_deg), spoke), distance));
}

/* In the constraint's own axes, so that the ring follows a scope that is stretched or mirrored. */
static void draw_swept_angle(const scene *s) {
    helve_context *ctx = s->ctx;
    const hv_solver *solver = s->solver;
    const helve_motion *motion = &solver->motion;
    const helve_vec3 centre = {0, 0, 0};
    const helve_vec3 normal = helve_axis(0);
    if (!solver->spoke_given) { /* on a shape, the guide could be taken for the shape's own axis */
        draw_guide(s, s->now, axis_of(s, 0));
    }
    helve_set_matrix(ctx, &solver->constraint.to_world);
    const double pixel = helve_get_pixel_size(ctx, centre);
    const double radius_px = solver->constraint.radius_px;
    const helve_vec3 spoke = helve_is_zero(solver->spoke)
                                 ? helve_axis(1)
                                 : helve_transform_vector(&solver->axes_from_scope, solver->spoke);
    const helve_vec3 rim = helve_mul(spoke, radius_px * pixel);

    const double layer_opacity = helve_clamp(ctx->style.fill_opacity, 0, 1);
    const double turns = floor(fabs(motion->angle_deg) / 360);
    if (turns > 0) {
        set_opacity(s, s->color, 1 - pow(1 - layer_opacity / 2, turns));
        helve_draw_circle(ctx, centre, normal, radius_px * pixel, HELVE_SOLID);
    }
    set_opacity(s, s->color, layer_opacity);
    helve_draw_arc(ctx, centre, normal, rim, helve_radians(fmod(motion->angle_deg, 360)),
                   HELVE_SOLID);
    helve_set_color(ctx, s->color);
    helve_draw_line(ctx, centre, rim);
    helve_set_matrix(ctx, NULL);
    mark_line(s, s->now, on_spoke(s, spoke, motion->angle_deg, radius_px * pixel), 1);

    /* Half a turn each way from the present angle, for a step need not divide a turn. */
    const double step =
        motion->typed ? 0 : tick_step(solver->lattice.steps.x, helve_radians(radius_px));
    const int count = step > 0 ? (int)fmin(180 / step, 180) : -1;
    for (int i = -count; i <= count; i++) {
        const double angle_deg = nearest_tick(s, 0, step) + i * step;
        const double inner_px = radius_px + ctx->style.ring_width_px;
        mark_line(s, on_spoke(s, spoke, angle_deg, inner_px * pixel),
                  on_spoke(s, spoke, angle_deg, (inner_px + ctx->style.tick_length_px) * pixel), 1);
    }
}

/* The axis of the turn, and the way that the ball's nearest point has rolled. */
static void draw_roll(const scene *s) {
    const hv_solver *solver = s->solver;
    const helve_quat turn = solver->motion.rotation;
    const helve_mat4 to_world =
        helve_mat4_multiply(&solver->constraint.to_world, &solver->axes_from_scope);
    const helve_vec3 nearest =
        helve_mul(helve_camera_sight(s->camera, s->now), -solver->constraint.radius_px * s->pixel);
    const helve_vec3 rolled = helve_transform_vector(
        &to_world, helve_rotate(turn, helve_transform_vector(&solver->scope_from_world, nearest)));
    mark_point(s, s->now, hv_sized(s->ctx, START_MARK_PX), 1);
    if (!solver->motion.at_start) {
        draw_guide(s, s->now, helve_transform_vector(&to_world, helve_v3(turn.x, turn.y, turn.z)));
        mark_trail(s, s->now, helve_add(s->now, rolled));
    }
}

/* A circle that grows with the factor, from a mark on the diagonal along which the pointer acts. */
static void draw_uniform_scale(const scene *s) {
    const helve_motion *motion = &s->solver->motion;
    const double unit_px = UNIT_CIRCLE * s->solver->constraint.radius_px;
    const helve_vec3 diagonal = helve_normalize(helve_add(s->camera->right, s->camera->up));
    const helve_vec3 unit = helve_mul(diagonal, unit_px * s->pixel);
    draw_guide(s, s->now, diagonal);
    helve_draw_circle(s->ctx, s->now, s->camera->forward,
                      fmin(unit_px * fabs(motion->reading.x), GUIDE_PX) * s->pixel, HELVE_WIRE);
    mark_point(s, helve_add(s->now, unit), hv_sized(s->ctx, START_MARK_PX), 1);
    const double step =
        motion->typed || unit_px * motion->factor > GUIDE_PX ? 0 : tick_step(motion->step, unit_px);
    for (int i = -LINE_TICKS; i <= LINE_TICKS && step > 0; i++) {
        if (motion->factor + i * step > 0) {
            draw_tick(s, helve_add_scaled(s->now, unit, motion->factor + i * step), diagonal,
                      1 - fabs((double)i) / (LINE_TICKS + 1));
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
    draw_guide(s, s->now, axis);
    mark_point(s, unit_mark, hv_sized(s->ctx, START_MARK_PX), 1);
    const double step =
        motion->typed ? 0
                      : tick_step(motion->step, doubling_px / (log(2) * fmax(motion->factor, 1)));
    for (int i = -LINE_TICKS; i <= LINE_TICKS && step > 0; i++) {
        const double factor = motion->factor + i * step;
        const double beyond_px = factor > 0 ? doubling_px * log2(factor) : -INFINITY;
        if (beyond_px > -s->solver->constraint.radius_px) {
            draw_tick(s, helve_add_scaled(unit_mark, axis, beyond_px * s->pixel), axis,
                      1 - fabs((double)i) / (LINE_TICKS + 1));
        }
    }
}

static bool has_nonsense(const hv_solver *solver) {
    for (const hv_typed *typed = solver->typed; typed < solver->typed + 3; typed++) {
        if (typed->state == HELVE_EXPRESSION_INVALID) {
            return true;
        }
    }
    return false;
}

static void draw_readout(const scene *s) {
    helve_context *ctx = s->ctx;
    char text[HV_READOUT_SIZE];
    helve_format_motion(ctx, text, sizeof text);
    helve_label_options options = {.offset_px = {READOUT_GAP_PX, READOUT_GAP_PX},
                                   .background = has_nonsense(s->solver)
                                                     ? ctx->style.error_color
                                                     : ctx->style.label_background};
    helve_vec3 position = s->now;
    helve_set_color(ctx, ctx->style.label_color);
    if (s->solver->pointer.kind != HELVE_POINTER_RAY) {
        const helve_rect box = s->camera->viewport_px;
        const helve_vec2 pointer = s->solver->pointer.position_px;
        position = helve_v3(helve_clamp(pointer.x - box.x, 0, box.width),
                            helve_clamp(pointer.y - box.y, 0, box.height), 0);
        const double scale = hv_style_scale(&ctx->view->given);
        options.alignment.x =
            position.x > fmax(box.width - scale * READOUT_ROOM_X_PX, box.width / 2);
        options.alignment.y =
            position.y > fmax(box.height - scale * READOUT_ROOM_Y_PX, box.height / 2);
        options.offset_px = helve_v2(scale * READOUT_GAP_PX * (1 - 2 * options.alignment.x),
                                     scale * READOUT_GAP_PX * (1 - 2 * options.alignment.y));
        helve_set_layer(ctx, HELVE_LAYER_SCREEN);
    }
    helve_draw_label(ctx, position, text, &options);
}

static void draw_guides(const scene *s) {
    const helve_constraint kind = s->solver->constraint.kind;
    if (s->pixel <= 0) {
        return;
    }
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

static void draw_in_scene(helve_context *ctx, void (*draw)(const scene *s)) {
    const hv_frame *control = hv_hot_frame(ctx);
    const hv_solver *solver = hv_get_solver(ctx);
    if (!control || !solver || control->status & (HELVE_COMMITTED | HELVE_CANCELLED)) {
        return;
    }
    const helve_constraint kind = solver->constraint.kind;
    scene s = {ctx, solver, hv_layer_camera(ctx->view, solver->layer),
               ctx->frame->scope.paint.color,
               .start = helve_mat4_column(&solver->constraint.to_world, 3)};
    s.now = hv_translates(kind)
                ? helve_transform_point(&solver->constraint.to_world, solver->motion.amount)
                : s.start;
    s.pixel = helve_camera_pixel_size(s.camera, s.now);
    helve_push(ctx);
    helve_set_matrix(ctx, NULL);
    helve_set_layer(ctx, solver->layer == HELVE_LAYER_SCREEN ? HELVE_LAYER_SCREEN
                                                             : HELVE_LAYER_FOREGROUND);
    helve_set_usage(ctx, HELVE_DRAW_ONLY);
    helve_set_lit(ctx, false);
    helve_set_dash(ctx, 0);
    helve_set_line_width(ctx, ctx->style.guide_width_px);
    draw(&s);
    helve_pop(ctx);
}

void hv_draw_guides(helve_context *ctx) {
    draw_in_scene(ctx, draw_guides);
}

void hv_draw_readout(helve_context *ctx) {
    draw_in_scene(ctx, draw_readout);
}

void helve_draw_drag_feedback(helve_context *ctx) {
    hv_draw_guides(ctx);
    hv_draw_readout(ctx);
}
