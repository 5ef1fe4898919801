/* Finds where a view lies in a target.
 *
 * A view's viewport is in the pointer's coordinates. A "window" is a target that shares them. A
 * "panel" is one that the host shows somewhere else, and that the view fills, or fills a part of.
 * Lengths here are physical pixels, and a target's rows are counted from its first. */
#include "math/options.h"
#include "plan/planner.h"

/* The widest splitter between two views of a split screen, in logical pixels. */
#define WIDEST_SPLITTER_PX 16

typedef struct search {
    const helve_draw_data *data;
    const helve_plan_target *target;
    helve_rect view;
    helve_rect viewport;
    helve_vec2 size;
    bool is_size_given;
} search;

helve_rect hv_physical_viewport(const helve_draw_data *data) {
    const helve_rect r = data->viewport_px;
    const double scale = data->display_scale;
    return (helve_rect){r.x * scale, r.y * scale, r.width * scale, r.height * scale};
}

helve_vec2 hv_far_corner(helve_rect rect) {
    return helve_v2(round(rect.x + rect.width), round(rect.y + rect.height));
}

/* Hosts round a panel's size in every way, and some take a border off it. */
static double slack_of(const helve_draw_data *data) {
    return data->display_scale + 1;
}

/* Whether two rectangles have one size, but for rounding and a logical pixel. */
static bool same_size(const helve_draw_data *data, helve_rect a, helve_rect b) {
    return fabs(a.width - b.width) < slack_of(data) && fabs(a.height - b.height) < slack_of(data);
}

static bool same_point(helve_vec2 a, helve_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static bool is_at_origin(helve_rect r) {
    return r.x == 0 && r.y == 0;
}

/* Whether `r` could be the view at another resolution. */
static bool has_views_shape(const search *s, helve_rect r) {
    return r.width > 0 && r.height > 0 &&
           fabs(r.width * s->view.height - r.height * s->view.width) <
               slack_of(s->data) * fmax(s->view.width, s->view.height);
}

static bool overlap(const search *s, helve_rect a, helve_rect b) {
    return fmin(a.x + a.width, b.x + b.width) - fmax(a.x, b.x) >= slack_of(s->data) &&
           fmin(a.y + a.height, b.y + b.height) - fmax(a.y, b.y) >= slack_of(s->data);
}

/* The view's place in a window of that height. */
static helve_rect in_window(const search *s, double height) {
    helve_rect r = s->view;
    r.y = s->target->bottom_row_first ? height - r.y - r.height : r.y;
    return r;
}

/* Whether `distance` is a whole number of cells, each with a splitter at most. */
static bool is_whole_cells(const search *s, double distance, double cell) {
    const double cells = round(fabs(distance) / fmax(cell, 1));
    const double rest = fabs(distance) - cells * cell;
    return rest > -slack_of(s->data) &&
           rest < slack_of(s->data) + fmin(cells, 2) * WIDEST_SPLITTER_PX * s->data->display_scale;
}

/* The cases in which the API's viewport is enough. */
static bool place_by_viewport(const search *s, helve_rect *rect) {
    const helve_vec2 corner = hv_far_corner(s->view);
    const helve_rect viewport = s->viewport;
    const helve_rect lowest = in_window(s, corner.y);
    if (!same_size(s->data, viewport, s->view)) {
        *rect = lowest;
        return is_at_origin(viewport) && same_point(hv_far_corner(viewport), corner);
    }
    *rect = viewport;
    if (fabs(viewport.x - lowest.x) >= slack_of(s->data)) {
        return !s->target->is_window && overlap(s, viewport, lowest);
    }
    return overlap(s, viewport, lowest) ||
           (s->target->bottom_row_first && hv_far_corner(viewport).y > corner.y);
}

static bool fits(const search *s) {
    const double slack = slack_of(s->data);
    const helve_vec2 corner = hv_far_corner(s->view);
    return fmin(s->view.x, s->view.y) > -slack && corner.x < s->size.x + slack &&
           corner.y < s->size.y + slack;
}

/* Whether the host has said, or the sizes suggest, that the target is a window. */
static bool looks_like_window(const search *s) {
    return s->is_size_given || s->target->is_window || hv_far_corner(s->view).y == s->size.y;
}

/* The API's viewport has the view's size. It is the used part of a panel, or else it is left from
 * another view of a split screen. */
static bool choose_between_viewport_and_window(const search *s, helve_rect *rect) {
    const helve_rect window = in_window(s, s->size.y);
    const helve_rect viewport = s->viewport;
    const bool is_apart = !overlap(s, viewport, window) &&
                          overlap(s, window, (helve_rect){0, 0, s->size.x, s->size.y});
    if (is_apart && is_whole_cells(s, window.x - viewport.x, window.width) &&
        is_whole_cells(s, window.y - viewport.y, window.height)) {
        *rect = window;
        return true;
    }
    if (!is_apart || !fits(s)) {
        *rect = viewport;
        return true;
    }
    *rect = looks_like_window(s) ? window : viewport;
    return looks_like_window(s) != is_at_origin(viewport);
}

/* The view reaches out of the target. That is a panel at another resolution, or else a window that
 * the view has partly left. */
static bool place_overhanging(const search *s, helve_rect whole, helve_rect *rect) {
    if (!looks_like_window(s) && has_views_shape(s, s->viewport) &&
        s->viewport.width <= whole.width && s->viewport.height <= whole.height) {
        *rect = s->viewport;
        return true;
    }
    if (has_views_shape(s, whole) && (!looks_like_window(s) || whole.width < s->view.width)) {
        *rect = whole;
        return true;
    }
    *rect = in_window(s, s->size.y);
    return overlap(s, *rect, whole) && (looks_like_window(s) || is_at_origin(s->view));
}

static bool place_by_size(const search *s, helve_rect *rect) {
    const helve_rect whole = {0, 0, s->size.x, s->size.y};
    const bool is_window = fits(s) && (s->is_size_given || s->target->is_window);
    if (!is_window && same_size(s->data, s->viewport, s->view)) {
        return choose_between_viewport_and_window(s, rect);
    }
    if (same_size(s->data, whole, s->view) && !same_point(hv_far_corner(s->view), s->size)) {
        *rect = whole;
        return true;
    }
    if (!fits(s)) {
        return place_overhanging(s, whole, rect);
    }
    *rect = in_window(s, s->size.y);
    const bool may_be_scaled_panel = is_at_origin(s->viewport) && has_views_shape(s, s->viewport) &&
                                     !same_size(s->data, s->viewport, whole);
    return looks_like_window(s) || !may_be_scaled_panel;
}

static helve_vec2 measure_target(const helve_plan_target *target, helve_rect view) {
    return target->measure ? target->measure(target->measure_user, view)
                           : helve_v2(target->width, target->height);
}

bool hv_place_view(const helve_draw_data *data, const helve_plan_target *target, helve_vec2 window,
                   hv_view_place *place) {
    search s = {data,
                target,
                hv_physical_viewport(data),
                target->viewport,
                window,
                window.x > 0 || window.y > 0};
    if (!s.is_size_given && place_by_viewport(&s, &place->rect)) {
        place->size = hv_far_corner(place->rect);
        return true;
    }
    if (window.x == 0 || window.y == 0) {
        helve_vec2 found = measure_target(target, s.view);
        found = found.y == 0 && s.is_size_given ? hv_far_corner(s.view) : found;
        s.size = helve_v2(window.x > 0 ? window.x : found.x, window.y > 0 ? window.y : found.y);
    }
    place->size = s.size;
    return s.size.x > 0 && s.size.y > 0 && place_by_size(&s, &place->rect);
}

bool helve_plan_target_place_view(const helve_plan_target *target, const helve_draw_data *data,
                                  helve_rect *place) {
    hv_view_place found;
    const bool is_found = target && data && place && HV_AGREES(target) &&
                          hv_place_view(data, target, helve_v2(0, 0), &found);
    if (is_found) {
        *place = found.rect;
    }
    return is_found;
}
