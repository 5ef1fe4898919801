/* A spline's geometry, and the edits of it. */
#include "visualizers/stock/spline.h"

#include "visualizers/state.h"

#include <helve/input.h>
#include <helve/visualizer_host.h>

#include <string.h>

static size_t previous(const helve_visit *visit, size_t index) {
    return (index > 0 ? index : visit->item_count) - 1;
}

bool hv_has_side(const helve_visit *visit, size_t index, helve_spline_part side) {
    return (side == HELVE_SPLINE_IN ? previous(visit, index) : index) < hv_segment_count(visit);
}

helve_vec3 hv_linear_tangent(const helve_visit *visit, size_t index, helve_spline_part side) {
    const size_t neighbour = side == HELVE_SPLINE_IN ? previous(visit, index) : index + 1;
    const helve_vec3 chord = helve_sub(hv_spline_point(visit, neighbour)->position,
                                       hv_spline_point(visit, index)->position);
    return hv_has_side(visit, index, side) ? helve_mul(chord, 1.0 / 3) : helve_v3(0, 0, 0);
}

helve_vec3 hv_tangent(const helve_visit *visit, size_t index, helve_spline_part side) {
    const helve_spline_point *point = hv_spline_point(visit, index);
    return hv_is_linear(visit, index) ? hv_linear_tangent(visit, index, side)
           : side == HELVE_SPLINE_IN  ? point->in
                                      : point->out;
}

void hv_segment_points(const helve_visit *visit, size_t segment, helve_vec3 points[4]) {
    const size_t next = segment + 1 < visit->item_count ? segment + 1 : 0;
    points[0] = hv_spline_point(visit, segment)->position;
    points[3] = hv_spline_point(visit, next)->position;
    points[1] = helve_add(points[0], hv_tangent(visit, segment, HELVE_SPLINE_OUT));
    points[2] = helve_add(points[3], hv_tangent(visit, next, HELVE_SPLINE_IN));
}

/* De Casteljau's construction: the point at `t`, with the tangents that it has as a joint. */
static helve_spline_point subdivide(const helve_visit *visit, size_t segment, double t) {
    helve_vec3 p[4];
    hv_segment_points(visit, segment, p);
    const helve_vec3 middle = helve_lerp(p[1], p[2], t);
    const helve_vec3 before = helve_lerp(helve_lerp(p[0], p[1], t), middle, t);
    const helve_vec3 after = helve_lerp(middle, helve_lerp(p[2], p[3], t), t);
    const helve_vec3 position = helve_lerp(before, after, t);
    return (helve_spline_point){.position = position,
                                .in = helve_sub(before, position),
                                .out = helve_sub(after, position),
                                .mode = HELVE_SPLINE_SMOOTH};
}

helve_vec3 hv_segment_at(const helve_visit *visit, size_t segment, double t) {
    return subdivide(visit, segment, t).position;
}

bool hv_is_point_moved(const helve_visit *visit, size_t index) {
    return hv_is_part_selected(visit, HELVE_SPLINE_POINT, index) ||
           hv_is_part_selected(visit, HELVE_SPLINE_SEGMENT, index) ||
           hv_is_part_selected(visit, HELVE_SPLINE_SEGMENT, previous(visit, index));
}

bool hv_is_point_active(const helve_visit *visit, size_t index) {
    return hv_is_point_moved(visit, index) || hv_is_part_selected(visit, HELVE_SPLINE_IN, index) ||
           hv_is_part_selected(visit, HELVE_SPLINE_OUT, index);
}

static bool is_of_part(const helve_proxy *proxy, helve_spline_part part) {
    return proxy->type == helve_spline_proxy_type(part);
}

static size_t count_selected(const helve_visit *visit, helve_spline_part part) {
    size_t count = 0;
    for (size_t i = 0; i < visit->selection_count; i++) {
        count += is_of_part(&visit->selection[i], part);
    }
    return count;
}

/* Adds room at the end, for an edit that moves each point once. `before` receives a visit that has
 * only the points that there were. */
static bool make_room(helve_visit *visit, size_t count, helve_visit *before) {
    const size_t old_count = visit->item_count;
    if (!helve_visit_insert_items(visit, old_count, count)) {
        return false;
    }
    *before = *visit;
    before->item_count = old_count;
    return true;
}

static void store_linear_tangents(const helve_visit *visit) {
    for (size_t i = 0; i < visit->item_count; i++) {
        helve_spline_point *point = hv_spline_point(visit, i);
        point->in = hv_tangent(visit, i, HELVE_SPLINE_IN);
        point->out = hv_tangent(visit, i, HELVE_SPLINE_OUT);
    }
}

/* The time a part `t` of the way to the next point. Past the last, the pace goes on for `steps`. */
static double time_after(const helve_visit *visit, size_t index, double t, double steps) {
    const helve_spline_point *point = hv_spline_point(visit, index);
    if (index + 1 < visit->item_count) {
        return point->time + (point[1].time - point->time) * t;
    }
    return point->time + (index > 0 ? point->time - point[-1].time : 1) * steps;
}

/* Inserting */

static void shorten(helve_spline_point *point, helve_vec3 *tangent, double factor) {
    *tangent = helve_mul(*tangent, factor);
    /* A linear tangent would swing round to the new neighbour. */
    point->mode = point->mode == HELVE_SPLINE_LINEAR ? HELVE_SPLINE_BROKEN : point->mode;
}

/* The point that splits a segment. The segment's own tangents are fitted to it. */
static helve_spline_point make_joint(const helve_visit *visit, size_t segment, double t) {
    helve_spline_point joint = subdivide(visit, segment, t);
    joint.time = time_after(visit, segment, t, t);
    if (hv_is_linear(visit, segment) && hv_is_linear(visit, segment + 1)) {
        joint.mode = HELVE_SPLINE_LINEAR;
    } else {
        helve_spline_point *from = hv_spline_point(visit, segment);
        helve_spline_point *to = hv_spline_point(visit, segment + 1);
        shorten(from, &from->out, t);
        shorten(to, &to->in, 1 - t);
    }
    return joint;
}

bool helve_spline_split(helve_visit *visit, size_t segment, double t) {
    if (segment >= hv_segment_count(visit) || !(t > 0 && t < 1)) {
        return false;
    }
    helve_visualizers_deselect(visit->visualizers);
    helve_visit before;
    if (!make_room(visit, 1, &before)) {
        return false;
    }
    store_linear_tangents(&before);
    const helve_spline_point joint = make_joint(&before, segment, t);
    helve_spline_point *added = (helve_spline_point *)visit->items + segment + 1;
    memmove(added + 1, added, (before.item_count - segment - 1) * sizeof *added);
    *added = joint;
    helve_visit_set_selected(visit, helve_spline_proxy_type(HELVE_SPLINE_POINT),
                             (uint32_t)segment + 1, true);
    store_linear_tangents(visit);
    return true;
}

/* Each selected segment gives way to its new point. */
static void select_joints(helve_visit *visit) {
    size_t count;
    helve_proxy *proxies = hv_take_selection(visit->visualizers, &count);
    uint32_t added = 0;
    for (size_t first = 0, end = 0; first < count; first = end) {
        const uint32_t index = proxies[first].index;
        bool is_split = false;
        for (; end < count && proxies[end].index == index; end++) {
            const bool is_segment = is_of_part(&proxies[end], HELVE_SPLINE_SEGMENT);
            proxies[end].index += added + is_segment;
            proxies[end].type =
                is_segment ? helve_spline_proxy_type(HELVE_SPLINE_POINT) : proxies[end].type;
            is_split |= is_segment;
        }
        added += is_split;
    }
    hv_select_found(visit->visualizers);
}

static bool split_selected(helve_visit *visit) {
    const size_t count = count_selected(visit, HELVE_SPLINE_SEGMENT);
    helve_visit before;
    if (count == 0 || !make_room(visit, 2 * count, &before)) {
        return false;
    }
    store_linear_tangents(&before);
    /* The joints wait behind the room that they will take. */
    helve_spline_point *points = visit->items;
    helve_spline_point *joints = points + before.item_count + count;
    for (size_t i = before.item_count, left = count; i-- > 0;) {
        if (hv_is_part_selected(visit, HELVE_SPLINE_SEGMENT, i)) {
            joints[--left] = make_joint(&before, i, 0.5);
        }
    }
    for (size_t i = before.item_count, left = count; i-- > 0;) {
        if (hv_is_part_selected(visit, HELVE_SPLINE_SEGMENT, i)) {
            points[i + left] = joints[left - 1];
            left--;
        }
        points[i + left] = points[i];
    }
    helve_visit_remove_items(visit, before.item_count + count, count);
    select_joints(visit);
    return true;
}

/* Deleting */

bool hv_can_delete_points(const helve_visit *visit) {
    const size_t doomed = count_selected(visit, HELVE_SPLINE_POINT);
    const uint32_t least = hv_spline(visit)->min_points;
    return doomed > 0 && visit->item_count - doomed >= (least ? least : 2);
}

static bool delete_selected(helve_visit *visit) {
    if (!hv_can_delete_points(visit)) {
        return false;
    }
    helve_spline_point *points = visit->items;
    size_t kept = 0;
    for (size_t i = 0; i < visit->item_count; i++) {
        if (!hv_is_part_selected(visit, HELVE_SPLINE_POINT, i)) {
            points[kept++] = points[i];
        }
    }
    helve_visualizers_deselect(visit->visualizers);
    helve_visit_remove_items(visit, kept, visit->item_count - kept);
    return true;
}

/* Tangent modes */

/* Lines a point's tangents up. Each keeps its length, if it has one. */
static void smooth(const helve_visit *visit, size_t index) {
    helve_spline_point *point = hv_spline_point(visit, index);
    const helve_vec3 in =
        helve_is_zero(point->in) ? hv_linear_tangent(visit, index, HELVE_SPLINE_IN) : point->in;
    const helve_vec3 out =
        helve_is_zero(point->out) ? hv_linear_tangent(visit, index, HELVE_SPLINE_OUT) : point->out;
    const helve_vec3 along = helve_sub(helve_normalize(out), helve_normalize(in));
    const helve_vec3 direction =
        helve_is_zero(along) ? helve_perpendicular(out) : helve_normalize(along);
    point->in = helve_mul(direction, -helve_length(helve_is_zero(in) ? out : in));
    point->out = helve_mul(direction, helve_length(helve_is_zero(out) ? in : out));
}

static bool set_mode(helve_visit *visit, helve_spline_mode mode) {
    if (hv_spline(visit)->straight || visit->selection_count == 0) {
        return false;
    }
    helve_visit_name_edit(visit, "Change Tangents");
    store_linear_tangents(visit);
    for (size_t i = 0; i < visit->item_count; i++) {
        helve_spline_point *point = hv_spline_point(visit, i);
        if (!hv_is_point_active(visit, i) || point->mode == mode) {
            continue;
        }
        point->mode = mode;
        if (mode == HELVE_SPLINE_SMOOTH) {
            smooth(visit, i);
        }
    }
    return true;
}

static bool toggle_closed(helve_visit *visit) {
    helve_spline *spline = visit->value;
    if (!spline->fixed_closure) {
        helve_visit_name_edit(visit, spline->closed ? "Open Loop" : "Close Loop");
    }
    spline->closed ^= !spline->fixed_closure;
    return !spline->fixed_closure;
}

static bool run_action(helve_visit *visit, helve_spline_action action) {
    switch (action) {
    case HELVE_SPLINE_INSERT:
        return split_selected(visit);
    case HELVE_SPLINE_DELETE:
        return delete_selected(visit);
    case HELVE_SPLINE_MAKE_LINEAR:
        return set_mode(visit, HELVE_SPLINE_LINEAR);
    case HELVE_SPLINE_MAKE_SMOOTH:
        return set_mode(visit, HELVE_SPLINE_SMOOTH);
    case HELVE_SPLINE_MAKE_BROKEN:
        return set_mode(visit, HELVE_SPLINE_BROKEN);
    case HELVE_SPLINE_TOGGLE_CLOSED:
        return toggle_closed(visit);
    }
    return false;
}

bool helve_spline_edit(helve_visit *visit, helve_spline_action action) {
    const bool done = run_action(visit, action);
    if (done) {
        store_linear_tangents(visit);
    }
    return done;
}

/* Dragging */

/* The number of selected points in a row, from one on. */
static size_t run_from(const helve_visit *visit, size_t first) {
    size_t end = first;
    while (hv_is_part_selected(visit, HELVE_SPLINE_POINT, end)) {
        end++;
    }
    return end - first;
}

/* At the start of an open spline the originals stay selected, so that a drag extends either end. */
static void select_copies(helve_visit *visit, size_t old_count) {
    size_t count;
    helve_proxy *proxies = hv_take_selection(visit->visualizers, &count);
    size_t added = 0;
    for (size_t first = 0, end = 0; first < count; first = end) {
        /* The proxies from `first` to `end` have the indices of one run of points, or one index. */
        const size_t start = proxies[first].index;
        size_t run = 0;
        for (end = first; end < count && proxies[end].index <= start + run; end++) {
            run +=
                is_of_part(&proxies[end], HELVE_SPLINE_POINT) && proxies[end].index == start + run;
        }
        const bool leads = start == 0 && !hv_spline(visit)->closed && run < old_count;
        for (size_t i = first; i < end; i++) {
            const bool is_past = run > 0 && proxies[i].index == start + run;
            const bool is_copied = is_of_part(&proxies[i], HELVE_SPLINE_POINT) && !leads;
            proxies[i].index += (uint32_t)(added + (is_past || is_copied ? run : 0));
        }
        added += run;
    }
    hv_select_found(visit->visualizers);
}

/* Copies each run of selected points to just after it, and selects the copies. */
static void duplicate_selected(helve_visit *visit) {
    size_t shift = count_selected(visit, HELVE_SPLINE_POINT);
    helve_visit before;
    if (shift == 0 || !make_room(visit, shift, &before)) {
        return;
    }
    helve_visit_name_edit(visit, "Duplicate");
    /* A point that has moved on stays readable where it was, until a run before it is copied. */
    helve_spline_point *points = visit->items;
    for (size_t first = before.item_count; first-- > 0;) {
        const bool is_selected = hv_is_part_selected(visit, HELVE_SPLINE_POINT, first);
        if (!is_selected) {
            points[first + shift] = points[first];
        } else if (first == 0 || !hv_is_part_selected(visit, HELVE_SPLINE_POINT, first - 1)) {
            const size_t count = run_from(visit, first);
            const double from = points[first + count - 1].time;
            const double pace =
                time_after(&before, first + count - 1, 1 / (double)(count + 1), 1) - from;
            for (size_t i = 0; i < count; i++) {
                helve_spline_point *copy = &points[first + shift + i];
                *copy = points[first + i];
                copy->time = from + pace * (double)(i + 1);
                copy->tag = 0;
            }
            shift -= count;
            memmove(points + first + shift, points + first, count * sizeof *points);
        }
    }
    select_copies(visit, before.item_count);
}

static void move_tangent(const helve_spline_point *point, helve_vec3 *tangent, helve_vec3 *opposite,
                         const helve_mat4 *matrix) {
    const double length = helve_length(*tangent);
    const double ratio = length > 0 ? helve_length(*opposite) / length : 1;
    *tangent = helve_sub(helve_transform_point(matrix, helve_add(point->position, *tangent)),
                         point->position);
    if (point->mode == HELVE_SPLINE_SMOOTH) {
        *opposite = helve_mul(*tangent, -ratio);
    }
}

void hv_transform_spline(helve_visit *visit, const helve_gizmo_drag *drag) {
    const helve_mat4 *matrix = &drag->total.matrix;
    if (drag->modifiers & HELVE_MODIFIER_DUPLICATE) {
        duplicate_selected(visit);
    }
    for (size_t i = 0; i < visit->item_count; i++) {
        helve_spline_point *point = hv_spline_point(visit, i);
        if (hv_is_point_moved(visit, i)) {
            point->position = helve_transform_point(matrix, point->position);
            point->in = helve_transform_vector(matrix, point->in);
            point->out = helve_transform_vector(matrix, point->out);
            continue;
        }
        const bool out = hv_is_part_selected(visit, HELVE_SPLINE_OUT, i);
        if (out) {
            move_tangent(point, &point->out, &point->in, matrix);
        }
        /* Of a smooth pair only one can lead. */
        if (hv_is_part_selected(visit, HELVE_SPLINE_IN, i) &&
            !(out && point->mode == HELVE_SPLINE_SMOOTH)) {
            move_tangent(point, &point->in, &point->out, matrix);
        }
    }
    store_linear_tangents(visit);
}
