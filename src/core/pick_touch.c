/* Which shapes a region touches. */
#include "core/pick_figures.h"
#include "core/pick_region.h"
#include "core/views.h"
#include "math/ratio.h"

/* Whether a figure shows is asked at places this far apart, and at most so many each way. */
#define LEAST_SAMPLE_GAP_PX 3
#define MAX_SAMPLES 16

/* A hidden edge or face meets the outline of what hides it. So each place is moved toward the
 * figure's middle: by some pixels, and by at least a part of the way. */
#define INSET_PX 3
#define LEAST_INSET 0.05

/* Records of floats hold nothing farther, and products of more could overflow. */
#define MAX_COORDINATE 1e30

typedef struct trial {
    hv_region *region;
    hv_view *view;
    helve_layer layer;
    helve_id control;
    double slack_px;
} trial;

static helve_vec3 middle_of(const hv_figure *figure) {
    helve_vec3 sum = {0, 0, 0};
    for (int i = 0; i < figure->count; i++) {
        sum = helve_add(sum, figure->corners[i]);
    }
    return helve_mul(sum, hv_ratio(1, figure->count, 0));
}

static bool shows(const trial *t, helve_vec3 place) {
    helve_context *ctx = t->region->ctx;
    if (hv_is_covered(ctx, t->view, t->layer, place, t->slack_px)) {
        return false;
    }
    if (t->layer != HELVE_LAYER_WORLD || !ctx->settings.is_hidden) {
        return true;
    }
    const helve_camera *camera = &t->view->camera;
    const helve_ray ray = helve_camera_ray(camera, helve_v2(place.x, place.y));
    const double depth = camera->orthographic ? place.z : hv_ratio(-1, place.z, 0);
    const helve_hidden_query query = {
        t->view->given.id, t->control, camera,
        helve_add_scaled(ray.origin, ray.direction,
                         hv_ratio(depth, helve_dot(ray.direction, camera->forward), 0))};
    return !ctx->settings.is_hidden(ctx->settings.hidden_user, &query);
}

/* `piece` is what a run holds of a figure whose middle is given. */
static bool piece_shows(const trial *t, const hv_figure *piece, helve_vec3 middle) {
    const helve_bounds box = hv_figure_box(piece);
    const double width = box.max.x - box.min.x;
    const int samples = (int)helve_clamp(width / LEAST_SAMPLE_GAP_PX, 1, MAX_SAMPLES);
    for (int i = 0; i < samples; i++) {
        hv_figure cell = *piece;
        if (samples > 1) {
            hv_cut_figure(piece, 0, box.min.x + width * i / samples,
                          box.min.x + width * (i + 1) / samples, &cell);
        }
        const helve_vec3 place = middle_of(&cell);
        const double inset = hv_ratio(INSET_PX, hypot(middle.x - place.x, middle.y - place.y), 1);
        if (cell.count > 0 &&
            shows(t, helve_lerp(place, middle, helve_clamp(inset, LEAST_INSET, 1)))) {
            return true;
        }
    }
    return false;
}

/* The first crossing of a row whose run does not end to the left of `x_px`. */
static uint32_t first_run(const hv_region *region, uint32_t row, double x_px) {
    const uint32_t *starts = region->row_starts.items;
    const hv_crossing *crossings = region->crossings.items;
    uint32_t low = starts[row];
    for (uint32_t high = starts[row + 1]; low + 1 < high;) {
        const uint32_t middle = low + (high - low) / 2;
        *(crossings[middle].x_px < x_px ? &low : &high) = middle;
    }
    return low;
}

/* Returns whether a place that shows was found. `met` is set if any was touched. */
static bool try_row(const trial *t, const hv_figure *figure, uint32_t row, helve_vec3 middle,
                    bool *met) {
    const hv_region *region = t->region;
    const helve_rect bounds = region->given.bounds_px;
    const double half_px = figure->half_width_px;
    const double top = bounds.y + row * region->row_px;
    hv_figure band;
    hv_cut_figure(figure, 1, top - half_px,
                  hv_min(top + region->row_px, bounds.y + bounds.height) + half_px, &band);
    const helve_bounds box = hv_figure_box(&band);
    const hv_crossing *crossings = region->crossings.items;
    const uint32_t end = ((const uint32_t *)region->row_starts.items)[row + 1];
    for (uint32_t i = first_run(region, row, box.min.x - half_px);
         i + 1 < end && crossings[i].x_px <= box.max.x + half_px; i++) {
        const double left = hv_max(crossings[i].x_px, bounds.x);
        const double right = hv_min(crossings[i + 1].x_px, bounds.x + bounds.width);
        hv_figure piece;
        hv_cut_figure(&band, 0, left - half_px, right + half_px, &piece);
        if (crossings[i].winding != 0 && left <= right && piece.count > 0) {
            *met = true;
            if (region->given.through || piece_shows(t, &piece, middle)) {
                return true;
            }
        }
    }
    return false;
}

static bool touches(void *user, const hv_figure *figure) {
    const trial *t = user;
    const hv_region *region = t->region;
    if (figure->count == 0 || region->row_count == 0) {
        return false;
    }
    const helve_bounds box = hv_figure_box(figure);
    const double top = region->given.bounds_px.y;
    const double first = hv_ratio(box.min.y - figure->half_width_px - top, region->row_px, 0);
    const double last = hv_ratio(box.max.y + figure->half_width_px - top, region->row_px, 0);
    const uint32_t end = (uint32_t)helve_clamp(last + 1, 0, region->row_count);
    uint32_t row = (uint32_t)helve_clamp(first, 0, region->row_count - 1);
    const uint32_t spread = end > row ? (end - row) / MAX_SAMPLES : 0;
    const uint32_t gap = spread > LEAST_SAMPLE_GAP_PX ? spread : LEAST_SAMPLE_GAP_PX;
    const helve_vec3 middle = middle_of(figure);
    while (row < end) {
        bool met = false;
        if (try_row(t, figure, row, middle, &met)) {
            return true;
        }
        row = !met ? row + 1 : figure->count == 1 ? end : row + gap;
    }
    return false;
}

static hv_view *view_of(helve_region *region) {
    return (hv_view *)(void *)((char *)region - offsetof(hv_view, region.given));
}

bool helve_region_touches(helve_region *region, const helve_vec3 *corners_world, size_t count) {
    if (!region) {
        return false;
    }
    hv_view *view = view_of(region);
    bool sound = corners_world || count == 0;
    for (size_t i = 0; sound && i < count; i++) {
        const helve_vec3 corner = helve_sub(corners_world[i], view->camera.eye);
        sound = isless(fabs(corner.x) + fabs(corner.y) + fabs(corner.z), MAX_COORDINATE);
    }
    if (!sound) {
        helve_report(view->region.ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "A shape's corners are missing, not finite, or over 1e30 from the camera.");
        return false;
    }
    trial t = {&view->region, view, HELVE_LAYER_WORLD, 0, HV_COVER_SLACK_PX};
    const size_t used = count < 3 ? count : 3;
    for (size_t first = 0; count > 0 && view->usable && first + used <= count; first++) {
        helve_vec3 corners[3];
        for (size_t i = 0; i < used; i++) {
            corners[i] = helve_sub(corners_world[i > 0 ? first + i : 0], view->camera.eye);
        }
        hv_figure figure;
        hv_project_figure(&view->camera, corners, (int)used, &figure);
        if (touches(&t, &figure)) {
            return true;
        }
    }
    return false;
}

static void add_part(hv_region *region, const hv_span *span, uint32_t offset) {
    if (!hv_map_add(&region->ctx->allocator, &region->parts,
                    helve_id_child(span->control, span->part + offset), 0)) {
        hv_out_of_memory(region->ctx);
    }
}

static void try_span(hv_view *view, hv_walk *walk, const hv_span *span) {
    trial t = {&view->region, view, span->layer, span->control, hv_cover_slack_px(span)};
    hv_walk_in(walk, span->layer);
    walk->user = &t;
    const void *records = hv_shelf_of(view, span)->items;
    const uint32_t each = span->flags & HV_SPAN_PART_PER_POINT ? 1 : span->end - span->first;
    for (uint32_t first = span->first; first < span->end; first += each) {
        if (hv_walk_records(walk, records, hv_kind_of(span), first, first + each)) {
            add_part(&view->region, span, first - span->first);
        }
    }
    walk->user = NULL;
}

/* A part that measures its own distance has no shape but the position that it gave. */
static void try_measured(hv_view *view, const hv_measured *measured) {
    const hv_span *span = &measured->span;
    const helve_camera *camera = hv_layer_camera(view, span->layer);
    const helve_vec3 position = helve_sub(measured->position_world, camera->eye);
    trial t = {&view->region, view, span->layer, span->control, hv_cover_slack_px(span)};
    hv_figure point;
    hv_project_figure(camera, &position, 1, &point);
    if (touches(&t, &point)) {
        add_part(&view->region, span, 0);
    }
}

bool helve_region_touches_part(helve_region *region, helve_id control, uint32_t part) {
    hv_view *view = region ? view_of(region) : NULL;
    if (!view || view->region.row_count == 0) {
        return false;
    }
    if (!view->region.has_parts) {
        view->region.has_parts = true;
        hv_map_clear(&view->region.parts);
        hv_walk walk = {view->region.ctx, view, region->bounds_px, .visit = touches};
        for (uint32_t i = 0; i < view->spans.count; i++) {
            try_span(view, &walk, (const hv_span *)view->spans.items + i);
        }
        for (uint32_t i = 0; i < view->measured.count; i++) {
            try_measured(view, (const hv_measured *)view->measured.items + i);
        }
    }
    return hv_map_find(&view->region.parts, helve_id_child(control, part)) != NULL;
}
