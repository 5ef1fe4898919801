#include "draw/motif.h"

#include "core/meshes.h"
#include "core/scope.h"
#include "draw/records.h"
#include "draw/stock.h"

/* It leaves room for a motif's own. */
#define MOST_PRIORITY (INT32_MAX + INT16_MIN)

static hv_wide in_all_lanes(double value) {
    return hv_wide_all((float)value);
}

static bool find_meshes(helve_context *ctx, hv_motif *motif, const hv_motif_options *options) {
    motif->mesh_radius = hv_wide_all(1);
    if (options->form == HELVE_FORM_MESH) {
        const uint32_t slot = motif->meshes[0] = hv_require_mesh(ctx, options->mesh);
        for (int i = 0; i < 3 && slot != 0; i++) {
            motif->mesh_radius =
                hv_wide_max(motif->mesh_radius, hv_wide_all(hv_mesh_slot_at(ctx, slot)->reach[i]));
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
    motif->origin[0] = in_all_lanes(at.x);
    motif->origin[1] = in_all_lanes(at.y);
    motif->origin[2] = in_all_lanes(at.z);
    motif->radius = in_all_lanes(options->radius);
    motif->length = in_all_lanes(is_arc ? 0 : options->length);
    motif->shaft[0] = in_all_lanes(options->shaft_from);
    motif->shaft[1] = in_all_lanes(options->shaft_to);
    motif->share =
        is_arc ? hv_share_axis(options->form == HELVE_FORM_CIRCLE ? 1 : 0.5) : hv_wide_all(0);
    motif->part = options->part;
    motif->extra_priority = options->extra_priority;
    motif->pick_share = options->pick_share;
    motif->pick_px = options->pick_px;
    motif->number = options->number;
    motif->is_behind = options->is_behind;
    motif->is_outlined = options->fill == HELVE_OUTLINED;
    motif->has_shaft = options->shaft_to > options->shaft_from;
    motif->is_upright = options->form == HELVE_FORM_MESH;
    motif->is_wire = options->fill == HELVE_WIRE;
    motif->is_lit = options->lit;
    for (uint32_t i = 0; i < 3; i++) {
        motif->paints[i] = (helve_paint){
            .size_px = (float)(i <= motif->is_outlined ? options->width : options->shaft_width)};
    }
    motif->widest_px = (float)hv_max(options->width, options->shaft_width);
    motif->fill_opacity =
        options->fill == HELVE_OUTLINED ? (float)hv_min(hv_max(ctx->style.fill_opacity, 0), 1) : 1;
    return find_meshes(ctx, motif, options);
}

void hv_paint_motif(hv_motif *motif, helve_color color, bool edged) {
    for (int i = 0; i < 3; i++) {
        motif->paints[i].color = color;
        motif->paints[i].flags = edged ? HELVE_PAINT_EDGED : 0;
    }
    motif->paints[0].color.a = color.a * motif->fill_opacity;
    if (!motif->is_wire) {
        motif->paints[0].flags = motif->is_lit ? HELVE_PAINT_LIT : 0;
    }
    motif->painted_in = 0;
}

void hv_add_to_sheet(hv_sheet *sheet, hv_motif *motif, const hv_placement *frame) {
    sheet->motifs[sheet->count++] = motif;
    const hv_wide x = hv_wide_mul(frame->axes[0], motif->length);
    const hv_wide y = hv_wide_mul(frame->axes[1], motif->radius);
    const hv_wide z = hv_wide_mul(frame->axes[2], motif->radius);
    const hv_wide origin =
        hv_wide_add(frame->origin,
                    hv_wide_mix(frame->axes, motif->origin[0], motif->origin[1], motif->origin[2]));
    const hv_placement body =
        motif->is_upright ? (hv_placement){{x, y, z}, origin} : (hv_placement){{y, z, x}, origin};
    const hv_wide reach = hv_wide_mul(hv_reach_of(&body), motif->mesh_radius);
    motif->body = body;
    motif->low = hv_wide_sub(origin, reach);
    motif->high = hv_wide_add(origin, reach);
    if (motif->has_shaft) {
        for (int i = 0; i < 2; i++) {
            motif->shaft_ends[i] =
                hv_wide_add(frame->origin, hv_wide_mul(frame->axes[0], motif->shaft[i]));
        }
        /* It ends at the body, so only its start widens the box. */
        motif->low = hv_wide_min(motif->shaft_ends[0], motif->low);
        motif->high = hv_wide_max(motif->shaft_ends[0], motif->high);
    }
}

/* Works out what all stamps of a sheet in one scope have in common. Returns false if it is refused.
 */
static bool admit(helve_context *ctx, hv_sheet *sheet) {
    const bool is_pickable = hv_is_pickable(ctx);
    const int32_t priority = ctx->scope.priority;
    const float radius_px = ctx->scope.pick_radius_px;
    if (sheet->is_admitted && sheet->is_pickable == is_pickable && sheet->priority == priority &&
        sheet->radius_px == radius_px) {
        return true;
    }
    const int32_t base = priority > MOST_PRIORITY    ? MOST_PRIORITY
                         : priority < -MOST_PRIORITY ? -MOST_PRIORITY
                                                     : priority;
    hv_wide low = hv_wide_all(0);
    hv_wide high = low;
    hv_wide total = low; /* unlike those two, it keeps a NaN */
    hv_wide colors = low;
    float widest_radius_px = 0;
    float widest_px = 0;
    bool is_negative = false;
    for (hv_motif **next = sheet->motifs, **end = next + sheet->count; next < end; next++) {
        hv_motif *motif = *next;
        const float wanted_px = radius_px * motif->pick_share + motif->pick_px;
        motif->is_picked = is_pickable && motif->part != HELVE_NO_PART;
        motif->priority = base + motif->extra_priority;
        motif->radius_px = wanted_px > 0 ? wanted_px : 0;
        widest_radius_px = widest_radius_px > wanted_px ? widest_radius_px : wanted_px;
        widest_px = widest_px > motif->widest_px ? widest_px : motif->widest_px;
        low = hv_wide_min(low, motif->low);
        high = hv_wide_max(high, motif->high);
        total = hv_wide_add(total, motif->high);
        colors = hv_wide_add(colors, hv_wide_abs(hv_wide_load(&motif->paints[2].color)));
        is_negative |= motif->paints[2].color.a < 0;
    }
    sheet->is_admitted = hv_check_extent(ctx, colors) && (!is_negative || hv_reject_size(ctx, -1));
    sheet->is_pickable = is_pickable;
    sheet->priority = priority;
    sheet->radius_px = radius_px;
    sheet->widest_radius_px = widest_radius_px;
    sheet->widest_px = widest_px;
    sheet->low = low;
    sheet->high = high;
    sheet->extent_px = hv_wide_add(hv_wide_sub(high, low), hv_wide_abs(total));
    return sheet->is_admitted;
}

/* There is room for them. Returns the index of the first. */
static inline uint32_t add_paints(hv_view *view, const hv_motif *motif) {
    const uint32_t first = view->paints.count;
    memcpy((helve_paint *)view->paints.items + first, motif->paints, sizeof motif->paints);
    view->paints.count = first + 1 + motif->is_outlined + motif->has_shaft;
    return first;
}

static uint32_t add_faded_paints(hv_view *view, const hv_motif *motif, float opacity) {
    const uint32_t first = add_paints(view, motif);
    for (uint32_t i = 0; i < 3; i++) {
        ((helve_paint *)view->paints.items)[first + i].color.a = motif->paints[i].color.a * opacity;
    }
    return first;
}

/* Gives the open view the paints that it lacks. */
static void paint_sheet(helve_context *ctx, hv_sheet *sheet) {
    const uint64_t frame = ctx->views.ended + 1;
    if (sheet->painted_in == frame) {
        return;
    }
    hv_view *view = ctx->view;
    for (hv_motif **next = sheet->motifs, **end = next + sheet->count; next < end; next++) {
        hv_motif *motif = *next;
        if (motif->painted_in != frame) {
            motif->first_paint = add_paints(view, motif);
            motif->painted_in = frame;
        }
    }
    view->widest_px = sheet->widest_px > view->widest_px ? sheet->widest_px : view->widest_px;
    sheet->painted_in = frame;
}

static inline hv_wide placed_at(const hv_site *site, hv_wide point_px) {
    return hv_wide_add(hv_wide_mul(point_px, site->pixel), site->centre);
}

static inline hv_wide extent_at(const hv_site *site, const hv_sheet *sheet) {
    return hv_wide_add(hv_wide_mul(sheet->extent_px, hv_wide_abs(site->pixel)),
                       hv_wide_abs(site->centre));
}

static inline bool is_faded(const hv_stamp *stamp, const hv_motif *motif) {
    return stamp->faded >> motif->number & 1U;
}

static inline bool is_left_out(const hv_stamp *stamp, const hv_motif *motif) {
    return is_faded(stamp, motif) && !(stamp->opacities[motif->number] > 0);
}

static inline void write_span(hv_span *span, const hv_span *model, const hv_motif *motif,
                              uint32_t first, uint32_t end) {
    *span = *model;
    span->part = motif->part;
    span->priority = motif->priority;
    span->radius_px = motif->radius_px;
    span->first = first;
    span->end = end;
}

static void add_records(helve_context *ctx, const hv_sheet *sheet, const hv_stamp *stamp) {
    hv_view *view = ctx->view;
    hv_array *records = ctx->target.list->records;
    helve_line_record *lines = records[HV_LINES].items;
    uint32_t line = records[HV_LINES].count;
    uint32_t index = records[HV_INSTANCES].count;
    helve_instance_record *instance = (helve_instance_record *)records[HV_INSTANCES].items + index;
    hv_span *span = (hv_span *)view->spans.items + view->spans.count;
    const hv_span of_lines = hv_make_span(ctx, HV_LINES, 0, 0);
    const hv_span of_instances = hv_make_span(ctx, HV_INSTANCES, 0, 0);
    for (hv_motif *const *next = sheet->motifs, *const *end = next + sheet->count; next < end;
         next++) {
        const hv_motif *motif = *next;
        if (is_left_out(stamp, motif)) {
            continue;
        }
        uint32_t paint = is_faded(stamp, motif)
                             ? add_faded_paints(view, motif, stamp->opacities[motif->number])
                             : motif->first_paint;
        const hv_site *site = &stamp->sites[motif->is_behind];
        const hv_wide *axes = motif->body.axes;
        const hv_placement body = {{hv_wide_mul(axes[0], site->pixel),
                                    hv_wide_mul(axes[1], site->pixel),
                                    hv_wide_add(hv_wide_mul(axes[2], site->pixel), motif->share)},
                                   placed_at(site, motif->body.origin)};
        const uint32_t first = index++;
        hv_write_instance(instance++, &body, motif->meshes[0], paint++);
        if (motif->is_outlined) {
            hv_write_instance(instance++, &body, motif->meshes[1], paint++);
            index++;
        }
        if (motif->has_shaft) {
            hv_store_line(&lines[line++], placed_at(site, motif->shaft_ends[0]),
                          placed_at(site, motif->shaft_ends[1]), paint);
            if (motif->is_picked) {
                write_span(span++, &of_lines, motif, line - 1, line);
            }
        }
        if (motif->is_picked) {
            write_span(span++, &of_instances, motif, first, index);
        }
    }
    records[HV_LINES].count = line;
    records[HV_INSTANCES].count = index;
    view->spans.count = (uint32_t)(span - (hv_span *)view->spans.items);
}

static inline void write_group(hv_group *group, const hv_site *site, hv_wide low, hv_wide high,
                               float reach_px, uint32_t first_span, uint32_t end_span) {
    const hv_wide half = hv_wide_mul(hv_wide_sub(high, low), hv_wide_all(0.5F));
    hv_wide_store(group->centre, 0, placed_at(site, hv_wide_add(low, half)));
    hv_wide_store(group->half_size, 0, hv_wide_mul(half, site->pixel));
    group->reach_px = reach_px;
    group->first_span = first_span;
    group->end_span = end_span;
    group->inner_count = 0;
}

static void add_inner_groups(hv_group *outer, const hv_sheet *sheet, const hv_stamp *stamp) {
    hv_group *inner = outer;
    uint32_t first = outer->first_span;
    for (hv_motif *const *next = sheet->motifs, *const *end = next + sheet->count; next < end;
         next++) {
        const hv_motif *motif = *next;
        if (motif->is_picked && !is_left_out(stamp, motif)) {
            const uint32_t after = first + 1 + motif->has_shaft;
            write_group(++inner, stamp->sites, motif->low, motif->high, outer->reach_px, first,
                        after);
            first = after;
        }
    }
    outer->inner_count = (uint32_t)(inner - outer);
}

static void add_groups(helve_context *ctx, const hv_sheet *sheet, const hv_stamp *stamp,
                       uint32_t first_span) {
    hv_view *view = ctx->view;
    hv_group *group = (hv_group *)view->groups.items + view->groups.count;
    write_group(group, stamp->sites, sheet->low, sheet->high,
                sheet->widest_radius_px + sheet->widest_px / 2, first_span, view->spans.count);
    /* The pointer is in the group, and will most likely stay there. */
    if (ctx->frame->owner->status & HELVE_HOVERED && sheet->count > 1) {
        add_inner_groups(group, sheet, stamp);
    }
    view->groups.count += 1 + group->inner_count;
}

/* For a full sheet, with paints for each motif as it is and as it fades. */
static bool make_room(helve_context *ctx) {
    const helve_allocator *allocator = &ctx->allocator;
    const size_t count = HV_SHEET_CAPACITY;
    hv_array *records = ctx->target.list->records;
    hv_view *view = ctx->view;
    if (hv_reserve(allocator, &records[HV_LINES], count, sizeof(helve_line_record)) &&
        hv_reserve(allocator, &records[HV_INSTANCES], 2 * count, sizeof(helve_instance_record)) &&
        hv_reserve(allocator, &view->paints, 6 * count, sizeof(helve_paint)) &&
        hv_reserve(allocator, &view->spans, 2 * count, sizeof(hv_span)) &&
        hv_reserve(allocator, &view->groups, count + 1, sizeof(hv_group))) {
        return true;
    }
    hv_out_of_memory(ctx);
    return false;
}

void hv_stamp_sheet(helve_context *ctx, hv_sheet *sheet, const hv_stamp *stamp) {
    if (sheet->count == 0 || !ctx->target.list || !make_room(ctx) || !admit(ctx, sheet) ||
        !hv_check_extent(ctx, hv_wide_add(extent_at(&stamp->sites[0], sheet),
                                          extent_at(&stamp->sites[1], sheet)))) {
        return;
    }
    const uint32_t first_span = ctx->view->spans.count;
    paint_sheet(ctx, sheet);
    add_records(ctx, sheet, stamp);
    hv_end_span(ctx);
    if (ctx->view->spans.count > first_span) {
        add_groups(ctx, sheet, stamp, first_span);
    }
}
