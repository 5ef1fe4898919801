/* Strokes are cut along their middle, so they keep their width up to where they are hidden. */
#include "flatten_cut.h"

/* What is shorter is dropped. */
static const double SHORTEST_RUN_PX = 0.05;

static uint32_t section_of(const flat_strip *strip, uint32_t i) {
    return i < strip->segment_count ? strip->first + i * strip->lanes : strip->last;
}

static flat_spot middle_of_section(const helve_flattener *flattener, const flat_strip *strip,
                                   uint32_t i) {
    const flat_spot left = flat_spot_at(flattener, section_of(strip, i));
    const flat_spot right = flat_spot_at(flattener, section_of(strip, i) + strip->lanes - 1);
    return (flat_spot){(left.x + right.x) / 2, (left.y + right.y) / 2, left.z, left.z};
}

helve_vec3 hv_flat_line_of(const helve_flattener *flattener, const flat_strip *strip) {
    const helve_vec3 line =
        side_through(middle_of_section(flattener, strip, 0),
                     middle_of_section(flattener, strip, strip->segment_count), 1);
    for (uint32_t i = 1; i < strip->segment_count; i++) {
        const flat_spot at = middle_of_section(flattener, strip, i);
        if (fabs(value_at(line, at.x, at.y)) >
            (fabs(line.x) + fabs(line.y)) * flattener->fringe_px / 2) {
            return helve_v3(0, 0, 0);
        }
    }
    return line;
}

/* Narrows the span to where a function with those values at its ends is not negative. */
static inline bool keep_positive(double at_start, double at_end, double span[2]) {
    if (at_start < 0) {
        span[0] = at_end < 0 ? 1 : hv_max(span[0], at_start / (at_start - at_end));
    } else if (at_end < 0) {
        span[1] = hv_min(span[1], at_start / (at_start - at_end));
    }
    return span[0] < span[1];
}

/* Spans are kept as two fixed-point shares, the start in the upper half. */
static const double WHOLE_SPAN = 0x40000000;

static void find_hidden_spans(helve_flattener *flattener, const flat_spot ends[2], cover_bias bias,
                              flat_occluder *const *occluders, uint32_t count) {
    const flat_spot a = ends[0];
    const flat_spot b = ends[1];
    flat_box box = {a, a};
    flat_include(&box, &b);
    hv_array *spans = &flattener->arrays.scratch;
    spans->count = 0;
    for (uint32_t i = 0; i < count && flattener->steps_left-- > 0; i++) {
        if (!may_hide(occluders[i], &box) ||
            !line_meets_box(side_through(a, b, 1), &occluders[i]->piece->box, 0)) {
            continue;
        }
        const flat_cover *covers = hv_flat_covers_of(flattener, occluders[i]);
        for (uint32_t j = 0; covers && j < occluders[i]->cover_count; j++) {
            const helve_vec3 plane = hiding_plane(&covers[j], bias);
            double span[2] = {0, 1};
            bool hides = keep_positive(a.z - value_at(plane, a.x, a.y),
                                       b.z - value_at(plane, b.x, b.y), span);
            for (const helve_vec3 *side = covers[j].sides; hides && side < covers[j].sides + 3;
                 side++) {
                hides = keep_positive(value_at(*side, a.x, a.y), value_at(*side, b.x, b.y), span);
            }
            uint64_t *added = hides ? flat_append(flattener, spans, 1, sizeof *added) : NULL;
            if (added) {
                *added = (uint64_t)(span[0] * WHOLE_SPAN) << 32U | (uint64_t)(span[1] * WHOLE_SPAN);
            }
        }
    }
    hv_flat_sort(flattener, spans);
}

/* The section at a share of segment `i`, for which there must be room. */
static uint32_t section_at(helve_flattener *flattener, const flat_strip *strip, uint32_t i,
                           double share) {
    if (share == 0 || share == 1) {
        return section_of(strip, i + (share == 1));
    }
    const uint32_t first = flattener->arrays.vertices.count;
    for (uint32_t lane = 0; lane < strip->lanes; lane++) {
        const uint32_t from = section_of(strip, i) + lane;
        const uint32_t ends[3] = {from, section_of(strip, i + 1) + lane, from};
        hv_flat_mix_vertices(flattener, ends, (float)share, 0);
    }
    return first;
}

static void output_span(helve_flattener *flattener, const flat_strip *strip, uint32_t i,
                        double start, double end) {
    if (flat_reserve_vertices(flattener, 8)) {
        flat_strip part = {.segment_count = 1,
                           .lanes = strip->lanes,
                           .caps = {strip->caps[0] && i == 0 && start == 0,
                                    strip->caps[1] && i + 1 == strip->segment_count && end == 1}};
        part.first = section_at(flattener, strip, i, start);
        part.last = section_at(flattener, strip, i, end);
        hv_flat_output_strip(flattener, &part);
    }
}

void hv_flat_output_cut_stroke(helve_flattener *flattener, const flat_piece *piece,
                               flat_occluder *const *occluders, uint32_t count) {
    const flat_strip *strip = &piece->strip;
    const hv_array *spans = &flattener->arrays.scratch;
    flat_spot ends[2] = {{0}, middle_of_section(flattener, strip, 0)};
    for (uint32_t i = 0; i < strip->segment_count; i++) {
        ends[0] = ends[1];
        ends[1] = middle_of_section(flattener, strip, i + 1);
        find_hidden_spans(flattener, ends, stroke_bias(piece), occluders, count);
        const double length_px =
            helve_vec2_length(helve_v2(ends[1].x - ends[0].x, ends[1].y - ends[0].y));
        double shown = 0;
        for (uint32_t j = 0; j < spans->count; j++) {
            const uint64_t span = ((const uint64_t *)spans->items)[j];
            const double start = (uint32_t)(span >> 32U) / WHOLE_SPAN;
            if ((start - shown) * length_px > SHORTEST_RUN_PX) {
                output_span(flattener, strip, i, shown, start);
            }
            shown = hv_max(shown, (uint32_t)span / WHOLE_SPAN);
        }
        if (shown == 0 || (1 - shown) * length_px > SHORTEST_RUN_PX) {
            output_span(flattener, strip, i, shown, 1);
        }
    }
}

bool hv_flat_stroke_is_nearer(helve_flattener *flattener, const flat_piece *piece,
                              const flat_box *box, double z) {
    flattener->steps_left -= piece->strip.segment_count;
    for (uint32_t i = 0; i < piece->strip.segment_count; i++) {
        const flat_spot a = middle_of_section(flattener, &piece->strip, i);
        const flat_spot b = middle_of_section(flattener, &piece->strip, i + 1);
        const double x = b.x - a.x;
        const double y = b.y - a.y;
        const double rate = ((double)b.z - a.z) / (x * x + y * y + SLIVER_AREA);
        const helve_vec3 along = helve_v3(x * rate, y * rate, a.z - (a.x * x + a.y * y) * rate);
        if (hv_min(a.z, b.z) < z && least_in_box(along, box) < z &&
            line_meets_box(side_through(a, b, 1), box, piece->radius_px)) {
            return true;
        }
    }
    return false;
}

bool hv_flat_is_beyond_base(const helve_flattener *flattener, const flat_piece *piece,
                            const flat_piece *cone, float side) {
    if (piece->kind != FLAT_STROKE || cone->base_side != side) {
        return false;
    }
    const helve_vec3 plane = vec3_of_floats(cone->base);
    const cover_bias bias = stroke_bias(piece);
    const double slack = bias.pull_px * flat_pixel_z(flattener, cone->box.max.sort_z) +
                         bias.slope_px * helve_vec2_length(helve_v2(plane.x, plane.y));
    bool is_beyond = true;
    for (uint32_t i = 0; is_beyond && i <= piece->strip.segment_count; i++) {
        const flat_spot at = middle_of_section(flattener, &piece->strip, i);
        is_beyond = side * (at.z - value_at(plane, at.x, at.y)) < slack;
    }
    return is_beyond;
}
