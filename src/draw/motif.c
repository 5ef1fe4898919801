#include "draw/motif.h"

#include "core/meshes.h"
#include "core/scope.h"
#include "draw/records.h"
#include "draw/stock.h"

/* It leaves room for a motif's own. */
#define MOST_PRIORITY (INT32_MAX + INT16_MIN)

static void set_lanes(float lanes[4], double value) {
    hv_wide_store(lanes, 0, hv_wide_all((float)value));
}

static bool find_meshes(helve_context *ctx, hv_motif *motif, const hv_motif_options *options) {
    motif->mesh_radius = 1;
    if (options->form == HELVE_FORM_MESH) {
        const uint32_t slot = motif->meshes[0] = hv_require_mesh(ctx, options->mesh);
        for (int i = 0; i < 3 && slot != 0; i++) {
            motif->mesh_radius =
                (float)hv_max(motif->mesh_radius, hv_mesh_slot_at(ctx, slot)->reach[i]);
        }
        return slot != 0;
    }
    const bool is_round = options->form >= HELVE_FORM_CIRCLE && options->form <= HELVE_FORM_DOME;
    const int level =
        is_round ? hv_level_for(options->radius * options->zoom, 1, HV_DETAIL_LEVELS - 1) : 0;
    motif->meshes[0] = hv_stock_mesh(ctx, options->form, options->fill != HELVE_WIRE, level);
    if (options->fill == HELVE_OUTLINED) {
        motif->meshes[1] = hv_stock_mesh(ctx, options->form, false, level);
    }
    return motif->meshes[0] && (options->fill != HELVE_OUTLINED || motif->meshes[1]);
}

bool hv_lay_out_motif(helve_context *ctx, hv_motif *motif, const hv_motif_options *options) {
    const helve_vec3 at = options->origin;
    if (!(fabs(at.x) + fabs(at.y) + fabs(at.z) + fabs(options->radius) + fabs(options->length) +
              fabs(options->shaft_from) + fabs(options->shaft_to) + fabs(options->width) +
              fabs(options->shaft_width) + fabsf(options->pick_px) <
          HV_MAX_COORDINATE)) {
        return hv_reject_shape(ctx);
    }
    if (options->width < 0 || options->shaft_width < 0) {
        return hv_reject_size(ctx, -1);
    }
    const bool is_arc =
        options->form == HELVE_FORM_CIRCLE || options->form == HELVE_FORM_HALF_CIRCLE;
    set_lanes(motif->origin[0], at.x);
    set_lanes(motif->origin[1], at.y);
    set_lanes(motif->origin[2], at.z);
    set_lanes(motif->size[0], options->radius);
    set_lanes(motif->size[1], is_arc ? 0 : options->length);
    set_lanes(motif->shaft[0], options->shaft_from);
    set_lanes(motif->shaft[1], options->shaft_to);
    hv_wide_store(motif->share, 0,
                  is_arc ? hv_share_axis(options->form == HELVE_FORM_CIRCLE ? 1 : 0.5)
                         : hv_wide_all(0));
    motif->part = options->part;
    motif->extra_priority = options->extra_priority;
    motif->pick_share = options->pick_share;
    motif->pick_px = options->pick_px;
    motif->instance_count = options->fill == HELVE_OUTLINED ? 2 : 1;
    motif->has_shaft = options->shaft_to > options->shaft_from;
    motif->is_upright = options->form == HELVE_FORM_MESH;
    motif->is_wire = options->fill == HELVE_WIRE;
    motif->is_lit = options->lit;
    motif->width_px = (float)options->width;
    motif->shaft_width_px = (float)options->shaft_width;
    motif->widest_px = (float)hv_max(options->width, options->shaft_width);
    motif->fill_opacity =
        options->fill == HELVE_OUTLINED ? (float)hv_min(hv_max(ctx->style.fill_opacity, 0), 1) : 1;
    return find_meshes(ctx, motif, options);
}

/* Gives the open view a motif's paints, for which there is room. Returns false if it refuses them.
 */
static bool add_paints(helve_context *ctx, hv_motif *motif) {
    if (!hv_check_extent(ctx, hv_wide_abs(hv_wide_load(&motif->color))) ||
        (motif->color.a < 0 && !hv_reject_size(ctx, -1))) {
        return false;
    }
    hv_view *view = ctx->view;
    helve_paint *paints = view->paints.items;
    uint32_t next = view->paints.count;
    const uint32_t lit = motif->is_lit ? HELVE_PAINT_LIT : 0;
    const uint32_t edged = motif->is_edged ? HELVE_PAINT_EDGED : 0;
    motif->paints[0] = next++;
    paints[motif->paints[0]] =
        (helve_paint){motif->color, motif->width_px, .flags = motif->is_wire ? edged : lit};
    paints[motif->paints[0]].color.a = motif->color.a * motif->fill_opacity;
    if (motif->instance_count > 1) {
        motif->paints[1] = next++;
        paints[motif->paints[1]] = (helve_paint){motif->color, motif->width_px, .flags = edged};
    }
    if (motif->has_shaft) {
        motif->paints[2] = next++;
        paints[motif->paints[2]] =
            (helve_paint){motif->color, motif->shaft_width_px, .flags = edged};
    }
    view->paints.count = next;
    view->widest_px = motif->widest_px > view->widest_px ? motif->widest_px : view->widest_px;
    return true;
}

typedef struct box {
    hv_wide min, max;
} box;

/* Writes one instance or two, and returns the box that holds them. */
static inline box write_body(helve_instance_record *instance, const hv_motif *motif,
                             const hv_placement *frame) {
    const hv_wide radius = hv_wide_load(motif->size[0]);
    const hv_wide x = hv_wide_mul(frame->axes[0], hv_wide_load(motif->size[1]));
    const hv_wide y = hv_wide_mul(frame->axes[1], radius);
    const hv_wide z = hv_wide_mul(frame->axes[2], radius);
    const hv_wide origin = hv_wide_add(
        frame->origin, hv_wide_mix(frame->axes, hv_wide_load(motif->origin[0]),
                                   hv_wide_load(motif->origin[1]), hv_wide_load(motif->origin[2])));
    hv_wide reach = hv_wide_add(hv_wide_add(hv_wide_abs(x), hv_wide_abs(y)), hv_wide_abs(z));
    hv_placement body = {{y, z, hv_wide_add(x, hv_wide_load(motif->share))}, origin};
    if (motif->is_upright) {
        body = (hv_placement){{x, y, z}, origin};
        reach = hv_wide_mul(reach, hv_wide_all(motif->mesh_radius));
    }
    hv_write_instance(instance, &body, motif->meshes[0], motif->paints[0]);
    if (motif->instance_count > 1) {
        hv_write_instance(instance + 1, &body, motif->meshes[1], motif->paints[1]);
    }
    return (box){hv_wide_sub(origin, reach), hv_wide_add(origin, reach)};
}

/* It ends at the body, so only its start widens the box. */
static inline box write_shaft(helve_line_record *line, const hv_motif *motif,
                              const hv_placement *frame, box held) {
    const hv_wide from =
        hv_wide_add(frame->origin, hv_wide_mul(frame->axes[0], hv_wide_load(motif->shaft[0])));
    const hv_wide to =
        hv_wide_add(frame->origin, hv_wide_mul(frame->axes[0], hv_wide_load(motif->shaft[1])));
    hv_store_line(line, from, to, motif->paints[2]);
    return (box){hv_wide_min(from, held.min), hv_wide_max(from, held.max)};
}

/* The records count only if they are sound. Each stamp's box goes to `boxes`, and `all` holds them.
 */
static bool add_records(helve_context *ctx, const hv_stamp *stamps, size_t count, box *boxes,
                        box *all) {
    hv_array *lines = &ctx->target.list->records[HV_LINES];
    hv_array *instances = &ctx->target.list->records[HV_INSTANCES];
    helve_line_record *line = (helve_line_record *)lines->items + lines->count;
    helve_instance_record *instance = (helve_instance_record *)instances->items + instances->count;
    box sum = {hv_wide_all(INFINITY), hv_wide_all(-INFINITY)};
    hv_wide extent = hv_wide_all(0); /* unlike that, it keeps a NaN */
    for (size_t i = 0; i < count; i++) {
        const hv_motif *motif = stamps[i].motif;
        box held = write_body(instance, motif, stamps[i].placement);
        instance += motif->instance_count;
        if (motif->has_shaft) {
            held = write_shaft(line++, motif, stamps[i].placement, held);
        }
        boxes[i] = held;
        sum = (box){hv_wide_min(sum.min, held.min), hv_wide_max(sum.max, held.max)};
        extent = hv_wide_add(extent, hv_wide_sub(held.max, held.min));
    }
    if (!hv_check_extent(ctx, hv_wide_add(extent, hv_wide_abs(sum.min)))) {
        return false;
    }
    lines->count = (uint32_t)(line - (helve_line_record *)lines->items);
    instances->count = (uint32_t)(instance - (helve_instance_record *)instances->items);
    *all = sum;
    return true;
}

static inline void write_span(hv_span *span, const hv_span *model, const hv_motif *motif,
                              float radius_px, uint32_t first, uint32_t count) {
    *span = *model;
    span->part = motif->part;
    span->first = first;
    span->end = first + count;
    span->priority = model->priority + motif->extra_priority;
    span->radius_px = radius_px;
}

/* For records that begin at these. Returns how far from any of them it is picked. */
static float add_spans(helve_context *ctx, const hv_stamp *stamps, size_t count, uint32_t line,
                       uint32_t instance) {
    hv_array *spans = &ctx->view->spans;
    hv_span *span = (hv_span *)spans->items + spans->count;
    hv_span of_lines = hv_make_span(ctx, HV_LINES, 0, 0);
    of_lines.priority = of_lines.priority > MOST_PRIORITY    ? MOST_PRIORITY
                        : of_lines.priority < -MOST_PRIORITY ? -MOST_PRIORITY
                                                             : of_lines.priority;
    hv_span of_instances = of_lines;
    of_instances.shelf += HV_INSTANCES - HV_LINES;
    float widest_px = 0;
    for (const hv_stamp *stamp = stamps; stamp < stamps + count; stamp++) {
        const hv_motif *motif = stamp->motif;
        if (motif->part != HELVE_NO_PART) {
            const float wanted_px = of_lines.radius_px * motif->pick_share + motif->pick_px;
            const float radius_px = wanted_px > 0 ? wanted_px : 0;
            widest_px = widest_px > radius_px ? widest_px : radius_px;
            if (motif->has_shaft) {
                write_span(span++, &of_lines, motif, radius_px, line, 1);
            }
            write_span(span++, &of_instances, motif, radius_px, instance, motif->instance_count);
        }
        line += motif->has_shaft;
        instance += motif->instance_count;
    }
    spans->count = (uint32_t)(span - (hv_span *)spans->items);
    hv_end_span(ctx);
    return widest_px + ctx->view->widest_px / 2;
}

static inline hv_group *add_group(hv_view *view, box held, float reach_px, uint32_t first_span,
                                  uint32_t end_span) {
    hv_group *group = (hv_group *)view->groups.items + view->groups.count++;
    const hv_wide half = hv_wide_all(0.5F);
    hv_wide_store(group->centre, 0, hv_wide_mul(hv_wide_add(held.max, held.min), half));
    hv_wide_store(group->half_size, 0, hv_wide_mul(hv_wide_sub(held.max, held.min), half));
    group->reach_px = reach_px;
    group->first_span = first_span;
    group->end_span = end_span;
    group->inner_count = 0;
    return group;
}

static void add_inner_groups(hv_view *view, hv_group *outer, const hv_stamp *stamps, size_t count,
                             const box *boxes) {
    uint32_t first = outer->first_span;
    for (size_t i = 0; i < count; i++) {
        if (stamps[i].motif->part != HELVE_NO_PART) {
            first = add_group(view, boxes[i], outer->reach_px, first,
                              first + 1 + stamps[i].motif->has_shaft)
                        ->end_span;
            outer->inner_count++;
        }
    }
}

static bool make_room(helve_context *ctx, size_t count) {
    const helve_allocator *allocator = &ctx->allocator;
    hv_array *records = ctx->target.list->records;
    hv_view *view = ctx->view;
    if (hv_reserve(allocator, &records[HV_LINES], count, sizeof(helve_line_record)) &&
        hv_reserve(allocator, &records[HV_INSTANCES], 2 * count, sizeof(helve_instance_record)) &&
        hv_reserve(allocator, &view->paints, 3 * count, sizeof(helve_paint)) &&
        hv_reserve(allocator, &view->spans, 2 * count, sizeof(hv_span)) &&
        hv_reserve(allocator, &view->groups, count + 1, sizeof(hv_group))) {
        return true;
    }
    hv_out_of_memory(ctx);
    return false;
}

static bool paint_all(helve_context *ctx, const hv_stamp *stamps, size_t count) {
    const uint64_t frame = ctx->views.ended + 1;
    for (const hv_stamp *stamp = stamps; stamp < stamps + count; stamp++) {
        if (stamp->motif->painted_in != frame) {
            if (!add_paints(ctx, stamp->motif)) {
                return false;
            }
            stamp->motif->painted_in = frame;
        }
    }
    return true;
}

void hv_draw_stamps(helve_context *ctx, const hv_stamp *stamps, size_t count) {
    if (count == 0 || !ctx->target.list || !make_room(ctx, count) ||
        !paint_all(ctx, stamps, count)) {
        return;
    }
    hv_view *view = ctx->view;
    const uint32_t first_line = ctx->target.list->records[HV_LINES].count;
    const uint32_t first_instance = ctx->target.list->records[HV_INSTANCES].count;
    const uint32_t first_span = view->spans.count;
    box boxes[HV_MAX_STAMPS];
    box all;
    if (!add_records(ctx, stamps, count, boxes, &all) || !hv_is_pickable(ctx)) {
        return;
    }
    const float reach_px = add_spans(ctx, stamps, count, first_line, first_instance);
    if (view->spans.count > first_span) {
        hv_group *group = add_group(view, all, reach_px, first_span, view->spans.count);
        /* The pointer is in the group, and will most likely stay there. */
        if (ctx->frame->owner->status & HELVE_HOVERED) {
            add_inner_groups(view, group, stamps, count, boxes);
        }
    }
}
