/* helve_draw_shapes: shapes with their own looks and parts, as one group for picking.
 * Room is made once for each run of shapes with one usage, and the run is then written straight. */
#include "core/meshes.h"
#include "core/scope.h"
#include "draw/records.h"
#include "draw/stock.h"

#include <helve/batch.h>

/* What the group has reached so far. */
typedef struct extent {
    hv_wide min, max;
    float radius_px;
    float line_px;
} extent;

/* Where a run's records go. Its shapes are given in the world's axes, from the scope's origin. */
typedef struct run {
    helve_context *ctx;
    const helve_camera *camera;
    helve_line_record *lines;
    helve_instance_record *instances;
    uint32_t line_count;
    uint32_t instance_count;
    extent extent;
} run;

static void include(run *r, hv_wide low, hv_wide high) {
    r->extent.min = hv_wide_min(r->extent.min, low);
    r->extent.max = hv_wide_max(r->extent.max, high);
}

static void add_line(run *r, const helve_shape *shape, uint32_t paint) {
    const hv_wide from = hv_wide_sum(&shape->origin, &r->ctx->space.shift);
    const hv_wide to = hv_wide_add(from, hv_wide_from(&shape->axes[2]));
    if (hv_check_extent(r->ctx, hv_store_line(&r->lines[r->line_count], from, to, paint))) {
        r->line_count++;
        include(r, hv_wide_min(from, to), hv_wide_max(from, to));
    }
}

static inline void add_instance(run *r, const hv_placement *placed, uint32_t slot, uint32_t paint) {
    if (slot != 0 && paint != HV_NO_PAINT) {
        hv_write_instance(&r->instances[r->instance_count++], placed, slot, paint);
    }
}

static int level_of(const run *r, const helve_shape *shape) {
    if (shape->form < HELVE_FORM_CIRCLE || shape->form > HELVE_FORM_DOME) {
        return 0;
    }
    const helve_vec3 *axes = shape->axes;
    if (shape->form <= HELVE_FORM_HALF_CIRCLE) {
        const int level = hv_arc_level(r->camera, helve_add(shape->origin, r->ctx->space.shift),
                                       axes[0], axes[1]);
        return level < HV_DETAIL_LEVELS ? level : HV_DETAIL_LEVELS - 1;
    }
    return hv_detail_level_at(
        r->camera, helve_add(shape->origin, r->ctx->space.shift),
        sqrt(hv_max(helve_dot(axes[0], axes[0]), helve_dot(axes[1], axes[1]))));
}

static void add_solid(run *r, const helve_shape *shape, uint32_t paint) {
    helve_context *ctx = r->ctx;
    hv_placement placed = {{hv_wide_from(&shape->axes[0]), hv_wide_from(&shape->axes[1]),
                            hv_wide_from(&shape->axes[2])},
                           hv_wide_sum(&shape->origin, &r->ctx->space.shift)};
    const bool is_arc = shape->form == HELVE_FORM_CIRCLE || shape->form == HELVE_FORM_HALF_CIRCLE;
    placed.axes[2] = is_arc ? hv_wide_all(0) : placed.axes[2];
    hv_wide reach = hv_reach_of(&placed);
    if (is_arc) {
        placed.axes[2] = hv_share_axis(shape->form == HELVE_FORM_CIRCLE ? 1 : 0.5);
    }
    if (!hv_check_placement(ctx, &placed)) {
        return;
    }
    if (shape->form == HELVE_FORM_MESH) {
        const uint32_t slot = hv_require_mesh(ctx, shape->mesh);
        add_instance(r, &placed, slot, paint);
        reach = slot ? hv_reach_of_mesh(placed.axes, hv_mesh_slot_at(ctx, slot)) : reach;
    } else {
        const int level = level_of(r, shape);
        if (shape->fill == HELVE_OUTLINED) {
            add_instance(r, &placed, hv_stock_mesh(ctx, shape->form, true, level),
                         hv_add_fill(ctx, &shape->paint, HELVE_OUTLINED));
        }
        add_instance(r, &placed, hv_stock_mesh(ctx, shape->form, shape->fill == HELVE_SOLID, level),
                     paint);
    }
    include(r, hv_wide_sub(placed.origin, reach), hv_wide_add(placed.origin, reach));
}

static const helve_shape *turn(const helve_mat4 *matrix, const helve_shape *shape,
                               helve_shape *turned) {
    *turned = *shape;
    turned->origin = helve_transform_vector(matrix, shape->origin);
    for (int i = 0; i < 3; i++) {
        turned->axes[i] = helve_transform_vector(matrix, shape->axes[i]);
    }
    return turned;
}

static void add_shape(run *r, const helve_shape *shape) {
    helve_shape turned;
    if (r->ctx->space.transformed) {
        shape = turn(&r->ctx->scope.matrix, shape, &turned);
    }
    if ((unsigned)shape->form > HELVE_FORM_MESH || (unsigned)shape->fill > HELVE_OUTLINED) {
        helve_report(r->ctx, HELVE_ERROR_INVALID_ARGUMENT, "A shape has an unknown form or fill.");
        return;
    }
    const uint32_t paint = hv_add_paint(r->ctx, &shape->paint);
    if (paint == HV_NO_PAINT) {
        return;
    }
    r->extent.line_px =
        shape->paint.size_px > r->extent.line_px ? shape->paint.size_px : r->extent.line_px;
    if (shape->form == HELVE_FORM_LINE) {
        add_line(r, shape, paint);
    } else {
        add_solid(r, shape, paint);
    }
}

static bool shares_span(const helve_shape *a, const helve_shape *b) {
    return a->part == b->part && a->extra_priority == b->extra_priority &&
           a->extra_pick_radius_px == b->extra_pick_radius_px;
}

static bool widen_span(run *r, hv_span *span, float extra_px) {
    const float radius_px = span->radius_px + extra_px;
    if (!(radius_px < HV_MAX_COORDINATE)) {
        hv_reject_shape(r->ctx);
        return false;
    }
    span->radius_px = radius_px > 0 ? radius_px : 0;
    r->extent.radius_px = radius_px > r->extent.radius_px ? radius_px : r->extent.radius_px;
    return true;
}

/* Adds the spans of a part's shapes, whose records begin at these. */
static hv_span *add_spans(run *r, hv_span *span, const helve_shape *shape, uint32_t first_line,
                          uint32_t first_instance) {
    hv_span own = hv_make_span(r->ctx, HV_LINES, first_line, r->line_count);
    const int64_t priority = (int64_t)own.priority + shape->extra_priority;
    if (shape->extra_pick_radius_px != 0 && !widen_span(r, &own, shape->extra_pick_radius_px)) {
        return span;
    }
    own.part = shape->part;
    own.priority = priority == (int32_t)priority ? (int32_t)priority
                   : priority < 0                ? INT32_MIN
                                                 : INT32_MAX;
    if (r->line_count > first_line) {
        *span++ = own;
    }
    if (r->instance_count > first_instance) {
        own.shelf += HV_INSTANCES - HV_LINES;
        own.first = first_instance;
        own.end = r->instance_count;
        *span++ = own;
    }
    return span;
}

static bool make_room(helve_context *ctx, size_t count) {
    hv_array *records = ctx->target.list->records;
    if (count < HV_MAX_ITEMS &&
        hv_reserve(&ctx->allocator, &records[HV_LINES], count, sizeof(helve_line_record)) &&
        hv_reserve(&ctx->allocator, &records[HV_INSTANCES], 2 * count,
                   sizeof(helve_instance_record)) &&
        hv_reserve(&ctx->allocator, &ctx->view->spans, count, sizeof(hv_span))) {
        return true;
    }
    hv_out_of_memory(ctx);
    return false;
}

/* Shapes that go to the scope's list, and are pickable if the scope is. */
static extent add_run(helve_context *ctx, const helve_shape *shape, const helve_shape *end,
                      extent so_far) {
    const bool pickable = hv_is_pickable(ctx);
    if (!ctx->target.list || !make_room(ctx, (size_t)(end - shape))) {
        return so_far;
    }
    hv_array *records = ctx->target.list->records;
    run r = {ctx,
             hv_layer_camera(ctx->view, ctx->scope.layer),
             records[HV_LINES].items,
             records[HV_INSTANCES].items,
             records[HV_LINES].count,
             records[HV_INSTANCES].count,
             so_far};
    hv_span *const first = (hv_span *)ctx->view->spans.items + ctx->view->spans.count;
    hv_span *span = first;
    while (shape < end) {
        const helve_shape *leader = shape;
        const uint32_t first_line = r.line_count;
        const uint32_t first_instance = r.instance_count;
        do {
            add_shape(&r, shape++);
        } while (shape < end && shares_span(shape, leader));
        if (pickable && leader->part != HELVE_NO_PART) {
            span = add_spans(&r, span, leader, first_line, first_instance);
        }
    }
    records[HV_LINES].count = r.line_count;
    records[HV_INSTANCES].count = r.instance_count;
    ctx->view->spans.count += (uint32_t)(span - first);
    return r.extent;
}

static void add_group(helve_context *ctx, uint32_t first_span, const extent *reached) {
    hv_view *view = ctx->view;
    hv_group *group =
        view->spans.count > first_span + 1 ? hv_add(ctx, &view->groups, 1, sizeof *group) : NULL;
    if (group) {
        const hv_wide half = hv_wide_all(0.5F);
        hv_wide_store(group->centre, 0, hv_wide_mul(hv_wide_add(reached->max, reached->min), half));
        hv_wide_store(group->half_size, 0,
                      hv_wide_mul(hv_wide_sub(reached->max, reached->min), half));
        group->reach_px = reached->radius_px + reached->line_px;
        group->first_span = first_span;
        group->end_span = view->spans.count;
        group->inner_count = 0;
    }
}

void helve_draw_shapes(helve_context *ctx, const helve_shape *shapes, size_t count) {
    if (!hv_require_view(ctx) || !hv_check_array(ctx, shapes, count)) {
        return;
    }
    hv_frame *frame = ctx->frame;
    const uint32_t part = frame->part;
    const helve_usage usage = ctx->scope.usage;
    extent reached = {hv_wide_all(INFINITY), hv_wide_all(-INFINITY), ctx->scope.pick_radius_px, 0};
    const uint32_t first_span = ctx->view->spans.count;
    frame->part = frame->owner->control ? 0 : HELVE_NO_PART;
    for (const helve_shape *first = shapes, *end = shapes; end < shapes + count; first = end) {
        while (end < shapes + count && end->usage == first->usage) {
            end++;
        }
        /* Either usage narrows the other; drawing only and picking only leave nothing. */
        ctx->scope.usage = first->usage | usage;
        if ((unsigned)first->usage > HELVE_PICK_ONLY) {
            helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT, "A shape has an unknown usage.");
        } else if (ctx->scope.usage <= HELVE_PICK_ONLY) {
            hv_update_target(ctx);
            reached = add_run(ctx, first, end, reached);
        }
    }
    frame->part = part;
    ctx->scope.usage = usage;
    hv_update_target(ctx);
    add_group(ctx, first_span, &reached);
}
