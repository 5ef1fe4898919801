/* The marquee as a control: follows the pointer, draws the box or lasso, and leaves a region. */
#include "core/gesture.h"
#include "core/options.h"
#include "core/pick_region.h"
#include "core/services.h"

#include <helve/draw.h>

/* A lasso keeps a point for each move of this length. */
#define LASSO_STEP_PX 2

#define DASH_PX 4
#define FILL_OPACITY 0.12F

/* The plus or minus beside the pointer. */
#define SIGN_OFFSET_PX 16
#define SIGN_ARM_PX 4
#define SIGN_DISC_PX 15

/* In the screen layer, over a host's own panels at zero. */
#define OUTLINE_Z (-10)

static helve_select_mode mode_of(uint32_t modifiers) {
    return !(modifiers & HELVE_MODIFIER_EXTEND) ? HELVE_SELECT_REPLACE
           : modifiers & HELVE_MODIFIER_SNAP    ? HELVE_SELECT_SUBTRACT
                                                : HELVE_SELECT_ADD;
}

/* The trail's last point is always the pointer. */
static void extend_trail(helve_context *ctx, hv_array *trail, helve_vec2 to_px, bool lasso) {
    const helve_vec2 *points = trail->items;
    const bool keeps_last =
        trail->count < 2 ||
        (lasso && helve_vec2_length(helve_vec2_sub(points[trail->count - 1],
                                                   points[trail->count - 2])) >= LASSO_STEP_PX);
    trail->count = keeps_last ? trail->count : lasso ? trail->count - 1 : 1;
    helve_vec2 *added = hv_add(ctx, trail, 1, sizeof *added);
    if (added) {
        *added = to_px;
    } else {
        helve_cancel_gesture(ctx);
    }
}

static void follow(helve_context *ctx, hv_array *trail, bool lasso) {
    if (helve_get_status(ctx) & HELVE_BEGAN) {
        trail->count = 0;
        helve_set_focus(ctx, 0, 0, 0);
        extend_trail(ctx, trail, hv_first_step(ctx)->pointer.position_px, lasso);
    }
    for (const hv_step *step; (step = hv_next_step(ctx));) {
        if (step->type == HV_STEP_MOVE) {
            extend_trail(ctx, trail, step->pointer.position_px, lasso);
        }
    }
}

static helve_vec3 on_screen(const helve_context *ctx, helve_vec2 at_px, double z) {
    const helve_rect viewport = ctx->view->given.viewport_px;
    return helve_v3(at_px.x - viewport.x, at_px.y - viewport.y, z);
}

static void draw_outline(helve_context *ctx, const helve_vec3 *corners, size_t count) {
    helve_push(ctx);
    helve_set_edged(ctx, true);
    helve_set_dash(ctx, hv_sized(ctx, DASH_PX));
    helve_set_color(ctx, ctx->style.neutral_color);
    helve_draw_polyline(ctx, corners, count, true);
    helve_pop(ctx);
}

static void draw_box(helve_context *ctx, helve_vec3 from, helve_vec3 to) {
    const helve_vec3 corners[4] = {from, {to.x, from.y, to.z}, to, {from.x, to.y, to.z}};
    helve_color fill = ctx->style.focus_color;
    fill.a *= FILL_OPACITY;
    helve_set_color(ctx, fill);
    helve_draw_polygon(ctx, corners, 4, HELVE_SOLID);
    draw_outline(ctx, corners, 4);
}

static void draw_lasso(helve_context *ctx, const hv_array *trail) {
    hv_array *drawn = &ctx->view->region.drawn;
    drawn->count = 0;
    helve_vec3 *corners = hv_add(ctx, drawn, trail->count, sizeof *corners);
    for (uint32_t i = 0; corners && i < trail->count; i++) {
        corners[i] = on_screen(ctx, ((const helve_vec2 *)trail->items)[i], OUTLINE_Z);
    }
    draw_outline(ctx, corners, drawn->count);
}

static void draw_sign(helve_context *ctx, helve_vec2 pointer_px, helve_select_mode mode) {
    const double offset = hv_sized(ctx, SIGN_OFFSET_PX);
    const double arm = hv_sized(ctx, SIGN_ARM_PX);
    helve_vec3 at =
        on_screen(ctx, helve_vec2_add(pointer_px, helve_v2(offset, -offset)), OUTLINE_Z);
    helve_set_color(ctx, ctx->style.cap_edge_color);
    helve_draw_point(ctx, at, hv_sized(ctx, SIGN_DISC_PX));
    at.z -= 2;
    helve_set_color(ctx, ctx->style.neutral_color);
    for (int axis = 0; axis < (mode == HELVE_SELECT_ADD ? 2 : 1); axis++) {
        helve_draw_line(ctx, helve_add_scaled(at, helve_axis(axis), -arm),
                        helve_add_scaled(at, helve_axis(axis), arm));
    }
}

static void draw_trail(helve_context *ctx, const hv_array *trail, bool lasso,
                       helve_select_mode mode) {
    const helve_vec2 *points = trail->items;
    helve_set_usage(ctx, HELVE_DRAW_ONLY);
    helve_set_lit(ctx, false);
    helve_set_edged(ctx, false);
    helve_set_dash(ctx, 0);
    helve_set_line_width(ctx, ctx->style.guide_width_px);
    if (lasso) {
        draw_lasso(ctx, trail);
    } else {
        draw_box(ctx, on_screen(ctx, points[0], OUTLINE_Z),
                 on_screen(ctx, points[trail->count - 1], OUTLINE_Z));
    }
    if (mode != HELVE_SELECT_REPLACE) {
        draw_sign(ctx, points[trail->count - 1], mode);
    }
}

static void cover_view(helve_context *ctx) {
    const helve_rect viewport = ctx->view->given.viewport_px;
    const helve_vec3 half = {viewport.width / 2, viewport.height / 2, 0};
    helve_set_matrix(ctx, NULL);
    helve_set_layer(ctx, HELVE_LAYER_SCREEN);
    helve_set_usage(ctx, HELVE_PICK_ONLY);
    helve_set_priority(ctx, INT32_MIN);
    helve_draw_rectangle(ctx, half, helve_v3(half.x, 0, 0), helve_v3(0, half.y, 0), HELVE_SOLID);
}

static void sweep(helve_context *ctx, const helve_marquee_options *options) {
    hv_region *region = &ctx->view->region;
    follow(ctx, &region->trail, options->lasso);
    const helve_status status = helve_get_status(ctx);
    const helve_select_mode mode = mode_of(helve_get_press(ctx)->modifiers);
    const helve_vec2 *points = region->trail.items;
    const uint32_t count = region->trail.count;
    if (status & HELVE_COMMITTED) {
        const helve_vec2 box[2] = {points[0], points[count - 1]};
        const bool is_box = !options->lasso && count >= 2;
        region->was_swept = hv_set_region(ctx, ctx->view, is_box ? box : points, is_box ? 2 : count,
                                          options->through) != NULL;
        region->given.mode = mode;
    } else if (!(status & HELVE_CANCELLED) && count >= 2) {
        draw_trail(ctx, &region->trail, options->lasso, mode);
    }
}

helve_status helve_marquee(helve_context *ctx, helve_id id, const helve_marquee_options *options) {
    if (!hv_require_view(ctx)) {
        return HELVE_DISABLED;
    }
    options = HV_OPTIONS(ctx, helve_marquee_options, options);
    hv_region *region = &ctx->view->region;
    helve_push(ctx);
    helve_set_muted(ctx, true);
    const helve_status begun =
        helve_begin_control(ctx, id, &(helve_control_options){.no_focus = true, .no_drag = true});
    if (ctx->view->usable && !(begun & HELVE_DISABLED)) {
        region->marquee = helve_get_control(ctx);
        cover_view(ctx);
    }
    if (ctx->view->usable && begun & HELVE_HOT) {
        sweep(ctx, options);
    }
    const helve_status status = helve_end_control(ctx);
    helve_pop(ctx);
    return region->trail.count > 1 ? status & ~(helve_status)HELVE_CLICKED : status;
}
