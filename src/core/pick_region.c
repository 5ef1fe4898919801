#include "core/pick_region.h"

#include "core/services.h"
#include "core/views.h"
#include "math/ratio.h"
#include "math/wide.h"

#include <string.h>

/* Rows are a pixel high, unless there would be more than this. */
#define MAX_ROWS 8192

/* As for the pointer. */
#define MAX_POSITION_PX 1e12

static helve_rect bounds_of(const helve_vec2 *outline_px, size_t count, helve_rect viewport) {
    helve_vec2 low = outline_px[0];
    helve_vec2 high = low;
    for (const helve_vec2 *at = outline_px; at < outline_px + count; at++) {
        low = helve_v2(hv_min(low.x, at->x), hv_min(low.y, at->y));
        high = helve_v2(hv_max(high.x, at->x), hv_max(high.y, at->y));
    }
    low = helve_v2(hv_max(low.x, viewport.x), hv_max(low.y, viewport.y));
    return (helve_rect){low.x, low.y, hv_min(high.x, viewport.x + viewport.width) - low.x,
                        hv_min(high.y, viewport.y + viewport.height) - low.y};
}

/* The first row whose middle is not above `y_px`. */
static uint32_t row_from(const hv_region *region, double y_px) {
    const double rows = hv_ratio(y_px - region->given.bounds_px.y, region->row_px, 0);
    return (uint32_t)helve_clamp(ceil(rows - 0.5), 0, region->row_count);
}

/* With no `crossings`, it counts each row's. Otherwise `ends` has where each row's next one goes.
 */
static void cross_rows(const hv_region *region, const helve_vec2 *outline_px, size_t count,
                       uint32_t *ends, hv_crossing *crossings) {
    for (size_t i = 0; i < count; i++) {
        const helve_vec2 from = outline_px[i];
        const helve_vec2 to = outline_px[(i + 1) % count];
        const uint32_t end = row_from(region, hv_max(from.y, to.y));
        for (uint32_t row = row_from(region, hv_min(from.y, to.y)); row < end; row++) {
            const double y_px = region->given.bounds_px.y + (row + 0.5) * region->row_px;
            const double t = hv_ratio(y_px - from.y, to.y - from.y, 0);
            if (crossings) {
                crossings[ends[row]] =
                    (hv_crossing){from.x + (to.x - from.x) * t, to.y > from.y ? 1 : -1};
            }
            ends[row]++;
        }
    }
}

/* Shell's sort, with Knuth's gaps; then the windings are summed, so that a loop which the hand goes
 * round twice is still inside. */
static void order_row(hv_crossing *row, uint32_t count) {
    uint32_t gap = 1;
    while (gap < count / 3) {
        gap = 3 * gap + 1;
    }
    for (; gap > 0; gap /= 3) {
        for (uint32_t i = gap; i < count; i++) {
            const hv_crossing moved = row[i];
            uint32_t place = i;
            for (; place >= gap && row[place - gap].x_px > moved.x_px; place -= gap) {
                row[place] = row[place - gap];
            }
            row[place] = moved;
        }
    }
    for (uint32_t i = 1; i < count; i++) {
        row[i].winding += row[i - 1].winding;
    }
}

static bool fill_rows(helve_context *ctx, hv_region *region, const helve_vec2 *outline_px,
                      size_t count) {
    const uint32_t rows = region->row_count;
    uint32_t *starts = hv_add(ctx, &region->row_starts, rows + 1, sizeof *starts);
    if (!starts) {
        return false;
    }
    memset(starts, 0, (rows + 1) * sizeof *starts);
    cross_rows(region, outline_px, count, starts + 1, NULL);
    uint64_t total = 0;
    for (uint32_t row = 0; row < rows; row++) {
        const uint32_t own = starts[row + 1];
        starts[row + 1] = (uint32_t)total;
        total += own;
    }
    hv_crossing *crossings =
        hv_add(ctx, &region->crossings, total > HV_MAX_ITEMS ? SIZE_MAX : (size_t)total,
               sizeof *crossings);
    if (!crossings) {
        return false;
    }
    cross_rows(region, outline_px, count, starts + 1, crossings);
    for (uint32_t row = 0; row < rows; row++) {
        order_row(crossings + starts[row], starts[row + 1] - starts[row]);
    }
    return true;
}

helve_region *hv_set_region(helve_context *ctx, hv_view *view, const helve_vec2 *outline_px,
                            size_t count, bool through) {
    hv_region *region = &view->region;
    const helve_rect box = bounds_of(outline_px, count, view->given.viewport_px);
    region->given =
        (helve_region){.view = view->given.id,
                       .through = through,
                       .clicked = count < 2,
                       .bounds_px = {box.x, box.y, hv_max(box.width, 0), hv_max(box.height, 0)}};
    region->ctx = ctx;
    region->was_swept = region->has_parts = false;
    region->row_starts.count = region->crossings.count = region->row_count = 0;
    if (count < 2 || !view->usable || box.width < 0 || box.height < 0) {
        return &region->given;
    }
    region->row_count = (uint32_t)helve_clamp(ceil(box.height), 1, MAX_ROWS);
    region->row_px = box.height > 0 ? box.height / region->row_count : 1;
    const double below = box.y + box.height + 1;
    const helve_vec2 corners[4] = {
        {box.x, box.y}, {box.x + box.width, box.y}, {box.x + box.width, below}, {box.x, below}};
    if (!fill_rows(ctx, region, count == 2 ? corners : outline_px, count == 2 ? 4 : count)) {
        region->row_count = 0;
        return NULL;
    }
    return &region->given;
}

helve_region *helve_make_region(helve_context *ctx, helve_id view, const helve_vec2 *outline_px,
                                size_t count, bool through) {
    hv_view *found = hv_find_view(ctx, view);
    if (!found || !outline_px || count < 2) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "A region needs at least two points, and a view that has begun before.");
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        if (!isless(fabs(outline_px[i].x) + fabs(outline_px[i].y), MAX_POSITION_PX)) {
            helve_report(ctx, HELVE_ERROR_NOT_FINITE,
                         "A point of a region's outline is huge or not finite.");
            return NULL;
        }
    }
    return hv_set_region(ctx, found, outline_px, count, through);
}

helve_id hv_find_marquee(const helve_context *ctx) {
    const hv_region *region = &ctx->view->region;
    return region->marquee ? region->marquee : region->last_marquee;
}

helve_region *helve_get_swept_region(helve_context *ctx, helve_id view) {
    hv_view *found = hv_find_view(ctx, view);
    return found && found != ctx->view && found->region.was_swept ? &found->region.given : NULL;
}
