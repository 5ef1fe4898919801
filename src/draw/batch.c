/* helve_draw_shapes: shapes with their own looks and parts, as one group for picking. */
#include "core/meshes.h"
#include "core/scope.h"
#include "draw/records.h"
#include "draw/stock.h"

#include <helve/batch.h>

typedef struct batch {
    helve_context *ctx;
    helve_usage usage; /* these three are the scope's own */
    int32_t priority;
    float radius_px;
    hv_wide min, max;
    float widest_radius_px;
    float widest_line_px;
} batch;

static bool shares_span(const helve_shape *a, const helve_shape *b) {
    return a->part == b->part && a->usage == b->usage && a->extra_priority == b->extra_priority &&
           a->extra_pick_radius_px == b->extra_pick_radius_px;
}

static void start_span(batch *b, const helve_shape *shape) {
    hv_frame *frame = b->ctx->frame;
    const int64_t priority = (int64_t)b->priority + shape->extra_priority;
    const float radius_px = b->radius_px + shape->extra_pick_radius_px;
    const helve_usage usage = shape->usage != HELVE_DRAW_AND_PICK ? shape->usage : b->usage;
    const bool forks = b->ctx->span && usage == frame->scope.usage && shape->part != HELVE_NO_PART;
    frame->part = shape->part;
    frame->scope.usage = usage;
    frame->scope.priority = priority > INT32_MAX   ? INT32_MAX
                            : priority < INT32_MIN ? INT32_MIN
                                                   : (int32_t)priority;
    frame->scope.pick_radius_px = radius_px > 0 ? radius_px : 0;
    b->widest_radius_px = radius_px > b->widest_radius_px ? radius_px : b->widest_radius_px;
    if (forks) {
        hv_fork_span(b->ctx);
    } else {
        hv_restart_span(b->ctx);
    }
}

static void include(batch *b, hv_wide low, hv_wide high, const helve_shape *shape) {

    b->min = hv_wide_min(b->min, low);
    b->max = hv_wide_max(b->max, high);
    b->widest_line_px =
        shape->paint.size_px > b->widest_line_px ? shape->paint.size_px : b->widest_line_px;
}

static void add_line(batch *b, const helve_shape *shape) {
    helve_context *ctx = b->ctx;
    const uint32_t paint = hv_add_paint(ctx, &shape->paint);
    helve_line_record *line = hv_draft(ctx, HV_LINES, 1, sizeof *line, paint);
    const hv_wide from = hv_place_wide(ctx->frame, &shape->origin);
    const hv_wide to = hv_wide_add(from, hv_turn_wide(ctx->frame, &shape->axes[2]));
    if (line && hv_check_extent(ctx, hv_store_line(line, from, to, paint))) {
        hv_keep(ctx, HV_LINES, 1);
        include(b, hv_wide_min(from, to), hv_wide_max(from, to), shape);
    }
}

static int level_of(const helve_context *ctx, const helve_shape *shape) {
    if (shape->form < HELVE_FORM_CIRCLE || shape->form > HELVE_FORM_DOME) {
        return 0;
    }
    const helve_vec3 *axes = shape->axes;
    return hv_detail_level(ctx, shape->origin,
                           sqrt(hv_max(helve_dot(axes[0], axes[0]), helve_dot(axes[1], axes[1]))));
}

static void add_solid(batch *b, const helve_shape *shape) {
    helve_context *ctx = b->ctx;
    const hv_placement placed = hv_place_instance(ctx->frame, shape->axes, &shape->origin);
    hv_wide reach = hv_reach_of(&placed);
    if (!hv_check_placement(ctx, &placed)) {
        return;
    }
    if (shape->form == HELVE_FORM_MESH) {
        const uint32_t slot = hv_require_mesh(ctx, shape->mesh);
        hv_store_instance(ctx, &placed, slot, hv_add_paint(ctx, &shape->paint));
        reach = hv_wide_mul(reach, hv_wide_all(slot ? hv_mesh_slot_at(ctx, slot)->radius : 0));
    } else {
        const int level = level_of(ctx, shape);
        if (shape->fill != HELVE_WIRE) {
            hv_store_instance(ctx, &placed, hv_stock_mesh(ctx, shape->form, true, level),
                              hv_add_fill(ctx, &shape->paint, shape->fill));
        }
        if (shape->fill != HELVE_SOLID) {
            hv_store_instance(ctx, &placed, hv_stock_mesh(ctx, shape->form, false, level),
                              hv_add_paint(ctx, &shape->paint));
        }
    }
    include(b, hv_wide_sub(placed.origin, reach), hv_wide_add(placed.origin, reach), shape);
}

static bool is_valid(helve_context *ctx, const helve_shape *shape) {
    if ((unsigned)shape->form > HELVE_FORM_MESH || (unsigned)shape->fill > HELVE_OUTLINED ||
        (unsigned)shape->usage > HELVE_PICK_ONLY) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "A shape has an unknown form, fill or usage.");
        return false;
    }
    return fabsf(shape->extra_pick_radius_px) < HV_MAX_COORDINATE || hv_reject_shape(ctx);
}

static void end_group(const batch *b, uint32_t first_span) {
    hv_view *view = b->ctx->view;
    hv_group *group =
        view->spans.count > first_span + 1 ? hv_add(b->ctx, &view->groups, 1, sizeof *group) : NULL;
    if (group) {
        const hv_wide half = hv_wide_all(0.5F);
        hv_wide_store(group->centre, 0, hv_wide_mul(hv_wide_add(b->max, b->min), half));
        hv_wide_store(group->half_size, 0, hv_wide_mul(hv_wide_sub(b->max, b->min), half));
        group->reach_px = b->widest_radius_px + b->widest_line_px;
        group->first_span = first_span;
        group->end_span = view->spans.count;
    }
}

void helve_draw_shapes(helve_context *ctx, const helve_shape *shapes, size_t count) {
    if (!hv_require_view(ctx) || !hv_check_array(ctx, shapes, count)) {
        return;
    }
    hv_frame *frame = ctx->frame;
    const uint32_t part = frame->part;
    batch b = {ctx,
               frame->scope.usage,
               frame->scope.priority,
               frame->scope.pick_radius_px,
               hv_wide_all(INFINITY),
               hv_wide_all(-INFINITY),
               0,
               0};
    hv_end_span(ctx);
    const uint32_t first_span = ctx->view->spans.count;
    const helve_shape *previous = NULL;
    for (const helve_shape *shape = shapes; shape < shapes + count; shape++) {
        if (!is_valid(ctx, shape) ||
            (shape->usage | b.usage) == (HELVE_DRAW_ONLY | HELVE_PICK_ONLY)) {
            continue;
        }
        if (!previous || !shares_span(shape, previous)) {
            start_span(&b, shape);
        }
        previous = shape;
        if (ctx->list && shape->form == HELVE_FORM_LINE) {
            add_line(&b, shape);
        } else if (ctx->list) {
            add_solid(&b, shape);
        }
    }
    frame->part = part;
    frame->scope.usage = b.usage;
    frame->scope.priority = b.priority;
    frame->scope.pick_radius_px = b.radius_px;
    hv_restart_span(ctx);
    end_group(&b, first_span);
}
