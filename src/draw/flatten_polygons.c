/* Polygons of one colour, and points. An outline moves in by half a physical pixel, and gets a
 * fringe that ends half a pixel outside. */
#include "flatten.h"

enum {
    MOST_DOT_CORNERS = 96
};

/* The corners are `stride` vertices apart. */
static uint32_t *put_fan(uint32_t *out, uint32_t first, uint32_t count, uint32_t stride) {
    for (uint32_t i = 2; i < count; i++) {
        out = flat_triangle(out, first, first + (i - 1) * stride, first + i * stride);
    }
    return out;
}

/* Each corner is followed by its transparent twin. */
static uint32_t *put_fringe(uint32_t *out, uint32_t first, uint32_t count) {
    uint32_t before = first + 2 * (count - 1);
    for (uint32_t i = first; i < first + 2 * count; before = i, i += 2) {
        out = flat_quad(out, before, i, i + 1, before + 1);
    }
    return out;
}

static uint32_t put_twins(helve_flattener *flattener, const flat_node *outline, uint32_t count,
                          flat_ink ink, flat_ink clear) {
    flat_cursor cursor = flat_open_cursor(flattener);
    const helve_vec2 gradient =
        flat_gradient(flattener, outline->at, outline[count / 3].at, outline[2 * count / 3].at);
    for (const flat_node *node = outline; node < outline + count; node++) {
        flat_put_twins(&cursor, node, gradient, &ink, &clear);
    }
    return flat_close_cursor(flattener, &cursor);
}

static uint32_t put_corners(helve_flattener *flattener, const flat_node *outline, uint32_t count,
                            flat_ink ink) {
    flat_cursor cursor = flat_open_cursor(flattener);
    for (const flat_node *node = outline; node < outline + count; node++) {
        flat_put(&cursor, flat_place_of(&node->at), node->at.z, &ink);
    }
    return flat_close_cursor(flattener, &cursor);
}

void hv_flatten_polygon(helve_flattener *flattener, flat_node *outline, uint32_t count,
                        uint32_t paint, bool has_fringe) {
    uint32_t *out = flat_begin_patch(flattener, 9 * (size_t)count);
    if (!out || !flat_reserve_vertices(flattener, 2 * (size_t)count) || count < 3 ||
        (has_fringe && !hv_flat_find_mitres(flattener, outline, count))) {
        return;
    }
    const flat_box box = flat_box_of(outline, count);
    const flat_brush *brush = hv_flat_fill_brush(flattener, paint);
    const uint32_t first = has_fringe
                               ? put_twins(flattener, outline, count, brush->fill, brush->clear)
                               : put_corners(flattener, outline, count, brush->fill);
    uint32_t *fringe = put_fan(out, first, count, has_fringe ? 2 : 1);
    const flat_kind kind = flat_is_opaque(brush->paint.color.a) ? FLAT_OPAQUE : FLAT_TRANSLUCENT;
    flat_end_patch(flattener, flat_add_piece(flattener, kind, &box, 0), fringe,
                   has_fringe ? put_fringe(fringe, first, count) : fringe);
}

void hv_flat_output_polygon(helve_flattener *flattener, flat_node *outline, uint32_t count,
                            const helve_color *color, float hidden_opacity) {
    uint32_t *out = hv_flat_find_mitres(flattener, outline, count) &&
                            flat_reserve_vertices(flattener, 2 * (size_t)count)
                        ? flat_output(flattener, 0, 9 * (size_t)count - 6)
                        : NULL;
    if (out) {
        flat_ink ink;
        flat_ink clear;
        flat_mix_ink(hv_wide_load(color), hidden_opacity, &ink, &clear);
        const uint32_t first = put_twins(flattener, outline, count, ink, clear);
        put_fringe(put_fan(out, first, count, 2), first, count);
    }
}

/* A disc has the area of its circle, and more corners than a curve of its size, which hide that
 * they are corners. */
static uint32_t *put_dot(helve_flattener *flattener, uint32_t *out, const flat_pen *pen,
                         flat_spot at, bool is_square) {
    const float radius = (pen->core_px + pen->rim_px) / 2;
    const uint32_t wanted = is_square ? 4 : flat_chords(flattener, radius, 2 * HELVE_PI) + 3;
    const uint32_t count = wanted < MOST_DOT_CORNERS ? wanted : MOST_DOT_CORNERS;
    const double step = 2 * HELVE_PI / count;
    const helve_vec2 turn = is_square ? helve_v2(0, 1) : flat_step_of(step);
    helve_vec2 spoke = is_square ? helve_v2(1, 1) : helve_v2(sqrt(step / turn.y), 0);
    const float core = radius - flattener->fringe_px / 2;
    const float rim = radius + flattener->fringe_px / 2;
    flat_cursor cursor = flat_open_cursor(flattener);
    for (uint32_t i = 0; i < count; i++, spoke = flat_turn(spoke, turn)) {
        const float x = (float)spoke.x;
        const float y = (float)spoke.y;
        flat_put(&cursor, hv_wide_of(at.x + x * core, at.y + y * core, 0, 0), at.z, &pen->ink);
        flat_put(&cursor, hv_wide_of(at.x + x * rim, at.y + y * rim, 0, 0), at.z, &pen->clear);
    }
    const uint32_t first = flat_close_cursor(flattener, &cursor);
    return put_fringe(put_fan(out, first, count, 2), first, count);
}

void hv_flatten_dot(helve_flattener *flattener, flat_spot at, bool is_square) {
    const flat_brush *brush = flattener->brush;
    uint32_t *out = flat_begin_patch(flattener, (size_t)2 * 9 * MOST_DOT_CORNERS);
    if (!out || !flat_reserve_vertices(flattener, (size_t)2 * 2 * MOST_DOT_CORNERS)) {
        return;
    }
    if (brush->has_edge) {
        out = put_dot(flattener, out, &brush->edge, at, is_square);
    }
    out = put_dot(flattener, out, &brush->pen, at, is_square);
    const flat_pen *widest = brush->has_edge ? &brush->edge : &brush->pen;
    const flat_box box = {at, at};
    const float radius_px = (widest->core_px + widest->rim_px) / 2;
    flat_end_patch(flattener, flat_add_piece(flattener, FLAT_POINT, &box, radius_px), out, out);
}
