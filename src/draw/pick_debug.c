/* The debug view: tints the pick shapes, tags their parts and explains the winner. */
#include "core/explain.h"
#include "core/meshes.h"
#include "core/pick.h"
#include "core/scope.h"
#include "draw/records.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define RANKED_PARTS 32 /* these get tags that avoid each other; the rest get theirs in place */
#define TABLE_ROWS 6
#define MARGIN_PX 12
#define TEXT_PX 11
#define ROW_PX 19
#define TAG_WIDTH_PX 116
#define TAG_GAP_PX 20
#define CLEARING_PX                                                                                \
    115            /* to either side of the pointer, where tags would hide what is debugged        \
                    */
#define FAR_PX 1e6 /* off any screen, yet small enough for a row's height to count */
#define TINT_OPACITY 0.16F

typedef struct ranking {
    const helve_pointer *pointer; /* NULL if it is not in this view */
    helve_candidate parts[RANKED_PARTS];
    size_t count;
} ranking;

static size_t rank_of(const ranking *r, const helve_hit *hit) {
    size_t rank = 0;
    while (rank < r->count && !hv_same_part(&r->parts[rank].hit, hit)) {
        rank++;
    }
    return rank;
}

/* Green wins, orange loses within reach, and violet is out of the running. */
static helve_color color_of(const ranking *r, size_t rank) {
    const helve_verdict verdict =
        rank < r->count ? r->parts[rank].verdict : HELVE_VERDICT_OUT_OF_REACH;
    return helve_color_from_srgb(verdict == HELVE_VERDICT_WINS    ? 0x7DFF8A
                                 : verdict < HELVE_VERDICT_HIDDEN ? 0xFFB04D
                                                                  : 0xB9B0FF);
}

/* Drawing may move the array that a record is in, so each is copied out of it first. */
static void copy_record(void *record, const hv_array *shelf, uint32_t index, size_t size) {
    memcpy(record, (const char *)shelf->items + index * size, size);
}

static helve_vec3 in_world(const helve_context *ctx, const float position[3]) {
    return helve_sub(hv_widen(position), ctx->space.shift);
}

static float size_of_paint(const helve_context *ctx, uint32_t paint) {
    return ((const helve_paint *)ctx->view->paints.items)[paint & HELVE_LINE_PAINT_MASK].size_px;
}

/* Points and lines are drawn as wide as they reach. */
static void tint_point(helve_context *ctx, const hv_array *shelf, uint32_t index, float radius_px) {
    helve_point_record point;
    copy_record(&point, shelf, index, sizeof point);
    helve_draw_point(ctx, in_world(ctx, point.position),
                     size_of_paint(ctx, point.paint) + 2 * radius_px);
}

static void tint_line(helve_context *ctx, const hv_array *shelf, uint32_t index, float radius_px) {
    helve_line_record line;
    copy_record(&line, shelf, index, sizeof line);
    helve_set_line_width(ctx, fmaxf(size_of_paint(ctx, line.paint), 2 * radius_px));
    const uint32_t paint = hv_scope_paint(ctx);
    helve_line_record *copy = hv_draft(ctx, HV_LINES, 1, sizeof *copy, paint);
    if (copy) {
        *copy = line;
        copy->paint = paint | (line.paint & ~HELVE_LINE_PAINT_MASK);
        hv_keep(ctx, HV_LINES, 1);
    }
}

static void tint_triangle(helve_context *ctx, const hv_array *shelf, uint32_t index) {
    helve_vec3 corners[3];
    for (uint32_t k = 0; k < 3; k++) {
        corners[k] = in_world(ctx, ((const helve_vertex_record *)shelf->items)[index + k].position);
    }
    helve_draw_polygon(ctx, corners, 3, HELVE_SOLID);
}

/* A mesh is drawn again, or as the box by which it is picked. */
static void tint_instance(helve_context *ctx, const helve_instance_record *instance) {
    helve_mat4 matrix = hv_instance_matrix(instance);
    const helve_vec3 axes[3] = {helve_mat4_column(&matrix, 0), helve_mat4_column(&matrix, 1),
                                helve_mat4_column(&matrix, 2)};
    const helve_vec3 origin = in_world(ctx, instance->origin);
    if (hv_mesh_slot_at(ctx, instance->mesh)->pick_exactly) {
        hv_add_instance(ctx, instance->mesh, axes, origin, hv_scope_paint(ctx));
        return;
    }
    const helve_vec3 min = hv_widen(hv_mesh_at(ctx, instance->mesh)->min);
    const helve_vec3 half =
        helve_mul(helve_sub(hv_widen(hv_mesh_at(ctx, instance->mesh)->max), min), 0.5);
    matrix = helve_mat4_from_columns(axes[0], axes[1], axes[2], origin);
    helve_set_matrix(ctx, &matrix);
    helve_draw_box(ctx, helve_add(min, half), helve_quat_identity(), half, HELVE_SOLID);
    helve_set_matrix(ctx, NULL);
}

static void tint_span(helve_context *ctx, const hv_span *span, helve_color color) {
    const hv_array *shelf = hv_shelf_of(ctx->view, span);
    const hv_kind kind = hv_kind_of(span);
    color.a = TINT_OPACITY;
    helve_set_color(ctx, color);
    helve_set_layer(ctx, span->layer == HELVE_LAYER_SCREEN ? HELVE_LAYER_SCREEN
                                                           : HELVE_LAYER_FOREGROUND);
    helve_set_line_width(ctx, 2 * span->radius_px);
    for (uint32_t i = span->first; i < span->end; i += hv_stride_of(kind)) {
        if (kind == HV_POINTS) {
            tint_point(ctx, shelf, i, span->radius_px);
        } else if (kind == HV_LINES) {
            tint_line(ctx, shelf, i, span->radius_px);
        } else if (kind == HV_INSTANCES) {
            helve_instance_record instance;
            copy_record(&instance, shelf, i, sizeof instance);
            tint_instance(ctx, &instance);
        } else {
            tint_triangle(ctx, shelf, i);
        }
    }
}

static void draw_text(helve_context *ctx, helve_vec2 at, double alignment, const char *text) {
    const helve_label_options options = {.struct_size = sizeof options,
                                         .size_px = TEXT_PX,
                                         .alignment = {alignment, 0.5},
                                         .background = ctx->style.label_background};
    helve_draw_label(ctx, helve_v3(at.x, at.y, 0), text, &options);
}

/* Where a hit's point appears, from the viewport's corner. */
static helve_vec2 spot_of(const helve_context *ctx, const helve_hit *hit) {
    const helve_rect viewport = ctx->view->given.viewport_px;
    helve_vec2 spot = hit->pointer_px;
    helve_camera_project(hv_layer_camera(ctx->view, hit->layer), hit->position_world, &spot);
    return helve_v2(helve_clamp(spot.x - viewport.x, -FAR_PX, FAR_PX),
                    helve_clamp(spot.y - viewport.y, -FAR_PX, FAR_PX));
}

/* The low digits of the id are enough to find the part in the table. */
static void draw_tag(helve_context *ctx, const helve_hit *hit, helve_vec2 at, double alignment) {
    char text[64];
    snprintf(text, sizeof text, "%04" PRIx64 ":%" PRIu32 "  %.1f px", hit->control & 0xFFFFU,
             hit->part, hit->distance_px);
    const helve_vec2 spot = spot_of(ctx, hit);
    helve_draw_point(ctx, helve_v3(spot.x, spot.y, 0), 4);
    helve_draw_line(ctx, helve_v3(spot.x, spot.y, 0), helve_v3(at.x, at.y, 0));
    draw_text(ctx, at, alignment, text);
}

/* Tags lie on the far side of their parts from the pointer, and step outward until they are clear.
 */
static void draw_ranked_tags(helve_context *ctx, const ranking *r) {
    const helve_rect viewport = ctx->view->given.viewport_px;
    helve_vec2 centres[RANKED_PARTS];
    for (size_t i = 0; i < r->count; i++) {
        const helve_hit *hit = &r->parts[i].hit;
        const helve_vec2 spot = spot_of(ctx, hit);
        const double side = spot.x + viewport.x < hit->pointer_px.x ? -1 : 1;
        const double down = spot.y + viewport.y < hit->pointer_px.y ? -1 : 1;
        helve_vec2 at = helve_vec2_add(spot, helve_v2(side * TAG_GAP_PX, down * TAG_GAP_PX));
        const double clear_x = hit->pointer_px.x - viewport.x + side * CLEARING_PX;
        at.x = side < 0 ? fmax(fmin(at.x, clear_x), TAG_WIDTH_PX)
                        : fmin(fmax(at.x, clear_x), viewport.width - TAG_WIDTH_PX);
        centres[i] = helve_v2(at.x + side * TAG_WIDTH_PX / 2, at.y);
        for (size_t k = 0; k < i;) {
            const bool overlaps = fabs(centres[k].x - centres[i].x) < TAG_WIDTH_PX &&
                                  fabs(centres[k].y - at.y) < ROW_PX - 1;
            at.y = overlaps ? centres[k].y + down * ROW_PX : at.y;
            k = overlaps ? 0 : k + 1;
        }
        centres[i].y = at.y;
        helve_set_color(ctx, color_of(r, i));
        draw_tag(ctx, hit, at, side < 0);
    }
}

static void draw_other_tags(helve_context *ctx, const ranking *r) {
    helve_set_color(ctx, color_of(r, r->count));
    helve_hit last = {0};
    for (size_t i = 0; r->count == RANKED_PARTS && i < hv_span_count(ctx->view); i++) {
        helve_candidate other;
        if (hv_measure_span(ctx, ctx->view, r->pointer, i, &other) &&
            rank_of(r, &other.hit) == r->count && !hv_same_part(&other.hit, &last)) {
            draw_tag(ctx, &other.hit, spot_of(ctx, &other.hit), 0);
            last = other.hit;
        }
    }
}

static const char *reason_of(const ranking *r) {
    if (r->count == 0 || r->parts[0].verdict != HELVE_VERDICT_WINS) {
        return "Nothing is within reach";
    }
    switch (r->count > 1 ? r->parts[1].verdict : HELVE_VERDICT_OUT_OF_REACH) {
    case HELVE_VERDICT_LOWER_PRIORITY:
        return "The winner has the highest priority";
    case HELVE_VERDICT_FARTHER:
        return "The winner is nearest to the pointer";
    case HELVE_VERDICT_LOWER_LAYER:
        return "The winner is as near, and in a higher layer";
    case HELVE_VERDICT_DEEPER:
        return "The winner is as near, and in front";
    case HELVE_VERDICT_DRAWN_LATER:
        return "The winner is equal in all else, and was drawn first";
    default:
        return "The winner is alone within reach";
    }
}

static void draw_table(helve_context *ctx, const ranking *r) {
    size_t rows = 0;
    while (rows < r->count && rows < TABLE_ROWS &&
           r->parts[rows].verdict != HELVE_VERDICT_OUT_OF_REACH) {
        rows++;
    }
    helve_vec2 at = {MARGIN_PX, ctx->view->given.viewport_px.height - MARGIN_PX -
                                    ROW_PX * ((double)rows + 0.5)};
    helve_set_color(ctx, ctx->style.label_color);
    draw_text(ctx, at, 0, reason_of(r));
    for (size_t i = 0; i < rows; i++) {
        const helve_hit *hit = &r->parts[i].hit;
        char text[160];
        snprintf(text, sizeof text,
                 "%016" PRIx64 ":%" PRIu32 "  priority %" PRId32 ", %.1f px, depth %.3g: %s",
                 hit->control, hit->part, hit->priority, hit->distance_px, hit->depth,
                 helve_verdict_name(r->parts[i].verdict));
        at.y += ROW_PX;
        helve_set_color(ctx, color_of(r, i));
        draw_text(ctx, at, 0, text);
    }
}

static void draw_debug_view(helve_context *ctx) {
    const hv_view *view = ctx->view;
    const helve_pointer *pointer = helve_get_pointer(ctx);
    ranking r = {.pointer = pointer && hv_view_under(ctx, pointer) == view ? pointer : NULL};
    hv_reset_scopes(ctx);
    if (r.pointer) {
        r.count = hv_explain_pick(ctx, view, r.pointer, r.parts, RANKED_PARTS);
    }
    for (size_t i = 0; i < view->spans.count; i++) {
        const hv_span *span = (const hv_span *)view->spans.items + i;
        const helve_hit hit = hv_hit_of_span(view, span);
        tint_span(ctx, span, color_of(&r, rank_of(&r, &hit)));
    }
    if (r.pointer) {
        helve_set_layer(ctx, HELVE_LAYER_SCREEN);
        helve_set_line_width(ctx, 1);
        draw_other_tags(ctx, &r);
        draw_ranked_tags(ctx, &r);
        draw_table(ctx, &r);
    }
}

void helve_show_pick_debug(helve_context *ctx, bool show) {
    if (show != (ctx->draw_debug_view != NULL)) {
        ctx->draw_debug_view = show ? draw_debug_view : NULL;
        ctx->hover.stale = true;
        helve_request_redraw(ctx);
    }
}
