/* Draws the readout beside the pointer: in the view, and clear of what the drag edits. */
#include "core/scope.h"
#include "core/services.h"
#include "drag/feedback.h"
#include "drag/solver.h"
#include "drag/text.h"
#include "draw/records.h"
#include "math/ratio.h"
#include "math/wide.h"

#include <helve/draw.h>

/* The core has no font. These are generous for usual ones, in font sizes and with the padding. */
#define CHARACTER_WIDTH 0.62
#define PADDING_WIDTH 1.0
#define BOX_HEIGHT 1.7

#define NEAREST_GAP_PX 18 /* from the pointer, whose cursor needs this room */
#define GAP_STEP_PX 32
#define GAPS 5
#define NEAR_GAPS 3
#define CLEARANCE_PX 10 /* from a line, which has ticks and caps on it */

#define LINE_REACH_PX 10000 /* past the edge of any view */
#define MAX_DISC_PX 130     /* a ring up to this radius is avoided whole, with what it turns */
#define RING_CORNERS 12
#define MAX_SEGMENTS (2 * RING_CORNERS + 2)

/* The word of a feature stands about here, from the pointer. */
#define SNAP_WORD_ABOVE_PX 25
#define SNAP_WORD_LEFT_PX 110

/* In the order of preference. A place is one of these at one of the gaps. */
static const helve_vec2 sides[] = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1},
                                   {1, 0}, {-1, 0}, {0, -1}, {0, 1}};

#define SIDES ((int)(sizeof sides / sizeof *sides))

/* In the window's pixels. */
typedef struct layout {
    const helve_camera *camera;
    double scale;
    helve_vec2 anchor, half_size;
    helve_vec2 segments[MAX_SEGMENTS][2]; /* to keep clear of */
    int count;
    helve_vec2 disc_centre; /* and of this disc, if it has a radius */
    double disc_radius;
} layout;

static void avoid(layout *l, helve_vec2 from, helve_vec2 to) {
    l->segments[l->count][0] = from;
    l->segments[l->count++][1] = to;
}

static void avoid_line(layout *l, helve_vec3 through, helve_vec2 through_px, helve_vec3 direction) {
    const helve_vec2 along = helve_camera_project_direction(l->camera, through, direction);
    const helve_vec2 half =
        helve_vec2_mul(along, hv_ratio(LINE_REACH_PX, helve_vec2_length(along), 0));
    avoid(l, helve_vec2_sub(through_px, half), helve_vec2_add(through_px, half));
}

/* As a wheel with spokes, and one more that leads to the pointer. */
static void avoid_ring(layout *l, const hv_solver *solver, helve_vec3 centre,
                       helve_vec2 centre_px) {
    const helve_vec3 u = solver->shown.spokes[0];
    const helve_vec3 v = solver->shown.spokes[1];
    const double radius =
        hv_ratio(solver->constraint.radius_px * helve_camera_pixel_size(l->camera, centre),
                 sqrt(helve_length(u) * helve_length(v)), 0);
    const helve_vec2 step = {sqrt(3) / 2, 0.5}; /* a twelfth of a turn */
    helve_vec2 out = {radius, 0};
    helve_vec2 last_px = centre_px;
    for (int i = 0; i <= RING_CORNERS; i++) {
        helve_vec2 px = centre_px;
        helve_camera_project(l->camera,
                             helve_add_scaled(helve_add_scaled(centre, u, out.x), v, out.y), &px);
        if (i > 0) {
            avoid(l, last_px, px);
            avoid(l, centre_px, px);
        }
        last_px = px;
        out = helve_v2(out.x * step.x - out.y * step.y, out.x * step.y + out.y * step.x);
    }
    avoid(l, centre_px, l->anchor);
}

static void find_obstacles(layout *l, const hv_solver *solver, helve_vec3 now,
                           helve_vec2 press_px) {
    const helve_constraint kind = solver->constraint.kind;
    const helve_mat4 *to_world = &solver->constraint.to_world;
    helve_vec2 now_px;
    if (!helve_camera_project(l->camera, now, &now_px)) {
        return;
    }
    if (solver->motion.snapped_to != HELVE_SNAP_NONE) {
        const double y = l->anchor.y - l->scale * SNAP_WORD_ABOVE_PX;
        avoid(l, helve_v2(l->anchor.x - l->scale * SNAP_WORD_LEFT_PX, y), helve_v2(l->anchor.x, y));
    }
    const bool turns = kind == HELVE_CONSTRAINT_RING || kind == HELVE_CONSTRAINT_TRACKBALL;
    if (turns && solver->constraint.radius_px <= l->scale * MAX_DISC_PX) {
        l->disc_centre = now_px;
        l->disc_radius = solver->constraint.radius_px;
        return;
    }
    if (kind == HELVE_CONSTRAINT_RING) {
        avoid_ring(l, solver, now, now_px);
        return;
    }
    helve_vec2 start_px = now_px;
    helve_camera_project(l->camera, helve_mat4_column(to_world, 3), &start_px);
    avoid(l, start_px, now_px);
    /* The handle reaches at least to where it was pressed. */
    avoid(l, now_px, helve_vec2_add(now_px, helve_vec2_sub(press_px, start_px)));
    if (kind == HELVE_CONSTRAINT_LINE || kind == HELVE_CONSTRAINT_SCALE) {
        avoid_line(l, now, now_px, helve_mat4_column(to_world, 0));
    } else if (kind == HELVE_CONSTRAINT_SCREEN) { /* the reading may span more, as a ruler's does */
        const helve_vec3 zero = helve_sub(solver->motion.amount, solver->motion.reading);
        helve_camera_project(l->camera, helve_transform_point(to_world, zero), &start_px);
        avoid(l, start_px, now_px);
    } else if (kind == HELVE_CONSTRAINT_UNIFORM_SCALE) {
        avoid_line(l, now, now_px, helve_add(l->camera->right, l->camera->up));
    }
}

/* How far a box must move along an axis to lie in the view. If it is too large, its start does. */
static double shift_into(double middle, double half, double start, double length) {
    return hv_max(hv_min(middle, start + length - half), start + half) - middle;
}

/* The box at a place, moved into the view. */
typedef struct spot {
    int place;
    helve_vec2 middle;
    helve_vec2 offset; /* from the anchor to the point of it by which it is aligned */
} spot;

static inline spot spot_at(const layout *l, int gap, int side_index) {
    const helve_rect view = l->camera->viewport_px;
    const helve_vec2 side = sides[side_index];
    const helve_vec2 offset = helve_vec2_mul(side, l->scale * (NEAREST_GAP_PX + gap * GAP_STEP_PX));
    const helve_vec2 middle =
        helve_vec2_add(helve_vec2_add(l->anchor, offset),
                       helve_v2(side.x * l->half_size.x, side.y * l->half_size.y));
    const helve_vec2 shift = {shift_into(middle.x, l->half_size.x, view.x, view.width),
                              shift_into(middle.y, l->half_size.y, view.y, view.height)};
    return (spot){gap * SIDES + side_index, helve_vec2_add(middle, shift),
                  helve_vec2_add(offset, shift)};
}

/* By separating axes: those of the box, and the segment's normal. */
static bool touches(helve_vec2 middle, helve_vec2 half, const helve_vec2 ends[2]) {
    const helve_vec2 along = helve_vec2_mul(helve_vec2_sub(ends[1], ends[0]), 0.5);
    const helve_vec2 apart = helve_vec2_sub(helve_vec2_add(ends[0], along), middle);
    return fabs(apart.x) <= half.x + fabs(along.x) && fabs(apart.y) <= half.y + fabs(along.y) &&
           fabs(helve_vec2_cross(along, apart)) <= half.x * fabs(along.y) + half.y * fabs(along.x);
}

static inline bool is_clear(const layout *l, helve_vec2 middle) {
    const double clearance = l->scale * CLEARANCE_PX;
    const helve_vec2 half = helve_vec2_add(l->half_size, helve_v2(clearance, clearance));
    const helve_vec2 to_disc = {hv_max(fabs(l->disc_centre.x - middle.x) - half.x, 0),
                                hv_max(fabs(l->disc_centre.y - middle.y) - half.y, 0)};
    bool is_hit =
        helve_vec2_dot(to_disc, to_disc) < l->disc_radius * l->disc_radius ||
        (fabs(l->anchor.x - middle.x) <= half.x && fabs(l->anchor.y - middle.y) <= half.y);
    for (int i = 0; i < l->count && !is_hit; i++) {
        is_hit = touches(middle, half, l->segments[i]);
    }
    return !is_hit;
}

/* So as not to flicker, it keeps to its side while that has room near the pointer. */
static spot choose_spot(const layout *l, int last) {
    const int side = last % SIDES;
    for (int gap = 0; gap <= last / SIDES && gap < NEAR_GAPS; gap++) {
        const spot kept = spot_at(l, gap, side);
        if (is_clear(l, kept.middle)) {
            return kept;
        }
    }
    for (int gap = 0; gap < GAPS; gap++) {
        for (int i = 0; i < SIDES; i++) {
            const spot other = spot_at(l, gap, i == 0 ? side : i - (i <= side));
            if (is_clear(l, other.middle)) {
                return other;
            }
        }
    }
    return spot_at(l, 0, side);
}

static helve_vec2 guess_half_size(const char *text, double size_px) {
    int characters = 0;
    for (; *text; text++) {
        /* Those of three bytes or more are mostly twice as wide. */
        const unsigned char byte = (unsigned char)*text;
        characters += byte >= 0xE0 ? 2 : (byte & 0xC0U) != 0x80;
    }
    return helve_vec2_mul(helve_v2(characters * CHARACTER_WIDTH + PADDING_WIDTH, BOX_HEIGHT),
                          size_px / 2);
}

static bool has_nonsense(const hv_solver *solver) {
    for (const hv_typed *typed = solver->typed; typed < solver->typed + 3; typed++) {
        if (typed->state == HELVE_EXPRESSION_INVALID) {
            return true;
        }
    }
    return false;
}

/* It goes straight to its layer: nothing of the scope applies to it. */
static void add_label(helve_context *ctx, helve_layer layer, helve_vec3 position,
                      const hv_text *text, const helve_label_options *options) {
    const helve_paint paint = {.size_px = (float)ctx->style.label_size_px};
    const helve_vec3 placed = helve_sub(position, hv_layer_camera(ctx->view, layer)->eye);
    hv_add_label(ctx, &ctx->view->visible[layer], &placed, text->bytes, text->length, options,
                 hv_append_tint(ctx, &paint, &ctx->style.label_color, 1));
}

void hv_draw_readout(helve_context *ctx) {
    hv_solver *solver = hv_shown_solver(ctx);
    if (!solver || !ctx->target.list) {
        return;
    }
    hv_text text;
    hv_word_readout(ctx, solver, &text);
    if (text.length == 0) {
        return;
    }
    const helve_vec3 now = hv_shown_position(solver);
    layout l; /* the segments are many, and are set as they are counted */
    l.camera = hv_layer_camera(ctx->view, solver->layer);
    l.scale = hv_sized(ctx, 1);
    l.half_size = guess_half_size(text.bytes, ctx->style.label_size_px);
    l.anchor = solver->pointer.position_px;
    l.count = 0;
    l.disc_centre = l.anchor;
    l.disc_radius = 0;

    /* A ray has no pixel, so its readout stands at the handle, at the same depth for both eyes. */
    const bool is_ray = solver->pointer.kind == HELVE_POINTER_RAY;
    if (is_ray && !helve_camera_project(l.camera, now, &l.anchor)) {
        return;
    }
    const helve_rect view = l.camera->viewport_px;
    const helve_vec2 wanted = l.anchor;
    l.anchor = helve_v2(helve_clamp(wanted.x, view.x, view.x + view.width),
                        helve_clamp(wanted.y, view.y, view.y + view.height));
    find_obstacles(&l, solver, now, is_ray ? l.anchor : hv_first_step(ctx)->pointer.position_px);
    const spot chosen = choose_spot(&l, solver->shown.place);
    solver->shown.place = chosen.place;

    const helve_vec2 side = sides[chosen.place % SIDES];
    const bool at_handle = is_ray && wanted.x == l.anchor.x && wanted.y == l.anchor.y &&
                           solver->layer != HELVE_LAYER_SCREEN;
    const helve_label_options options = {
        .offset_px = chosen.offset,
        .alignment = {(1 - side.x) / 2, (1 - side.y) / 2},
        .background = has_nonsense(solver) ? ctx->style.error_color : ctx->style.label_background};
    add_label(ctx, at_handle ? HELVE_LAYER_FOREGROUND : HELVE_LAYER_SCREEN,
              at_handle ? now : helve_v3(l.anchor.x - view.x, l.anchor.y - view.y, 0), &text,
              &options);
}
