/* Paths as strips: a solid core, and a fringe that fades over one physical pixel. */
#include "flatten.h"

#include "core/inlining.h"

/* A piece ends before it spans more depth than this, so that a curve is sorted in parts. */
static const float PIECE_DEPTH_PX = 64;

enum {
    PIECE_SEGMENTS = 24
};

/* How a run of nodes ends. */
enum {
    CAPPED_START = 1,
    CAPPED_END = 2,
    LOOPED = 4
};

static inline uint32_t lanes_of(const flat_pen *pen) {
    return pen->core_px > 0 ? 4 : 3;
}

/* The solid part lies about one place and the fringe about another, which differ only at an end. */
static HV_OFTEN void put_section(flat_cursor *cursor, const flat_pen *pen, hv_wide core_at,
                                 hv_wide rim_at, hv_wide across, float z) {
    const hv_wide core = hv_wide_mul(across, hv_wide_all(pen->core_px));
    const hv_wide rim = hv_wide_mul(across, hv_wide_all(pen->rim_px));
    const hv_wide depth = flat_depth_of(cursor, z);
    hv_wide_store(cursor->depth, 0, hv_wide_all(z));
    cursor->depth += lanes_of(pen);
    flat_write(cursor->vertex++, hv_wide_add(rim_at, rim), depth, &pen->clear);
    if (lanes_of(pen) == 4) {
        flat_write(cursor->vertex++, hv_wide_add(core_at, core), depth, &pen->ink);
    }
    flat_write(cursor->vertex++, hv_wide_sub(core_at, core), depth, &pen->ink);
    flat_write(cursor->vertex++, hv_wide_sub(rim_at, rim), depth, &pen->clear);
}

/* A section of that share of the width, whose solid part and fringe lie so far past the node. */
static HV_OFTEN void put_section_past(flat_cursor *cursor, const flat_pen *pen,
                                      const flat_node *node, float share, float core_px,
                                      float rim_px) {
    const hv_wide at = flat_place_of(&node->at);
    const hv_wide along = hv_wide_of(node->across[1], -node->across[0], 0, 0);
    put_section(cursor, pen, hv_wide_add(at, hv_wide_mul(along, hv_wide_all(core_px))),
                hv_wide_add(at, hv_wide_mul(along, hv_wide_all(rim_px))),
                hv_wide_mul(hv_wide_load(node->across), hv_wide_all(share)), node->at.z);
}

/* A round end is sections that narrow around half a circle. `side` is -1 at the start and 1 at the
 * end. */
static void put_round_end(helve_flattener *flattener, const flat_pen *pen, const flat_node *node,
                          float side) {
    const double step = HELVE_PI / (2 * pen->cap_sections + 1);
    const helve_vec2 turn = flat_step_of(side * step);
    helve_vec2 spoke = helve_vec2_mul(side > 0 ? turn : flat_step_of(step * pen->cap_sections),
                                      flat_straddle(step));
    flat_cursor cursor = flat_open_cursor(flattener);
    for (uint32_t i = 0; i < pen->cap_sections; i++, spoke = flat_turn(spoke, turn)) {
        const float along = side * (float)spoke.y;
        put_section_past(&cursor, pen, node, (float)spoke.x, along * pen->core_px,
                         along * pen->rim_px);
    }
    flat_close_cursor(flattener, &cursor);
}

/* A section for each node. Those of the capped ends move out to make them square. */
static void put_sections(helve_flattener *flattener, const flat_pen *given, const flat_node *nodes,
                         uint32_t count, unsigned square_ends) {
    const flat_pen pen = *given;
    const float core_px = pen.square_end_px;
    const float rim_px = core_px + flattener->fringe_px;
    const flat_node *node = nodes;
    const flat_node *end = nodes + count - (square_ends & CAPPED_END ? 1 : 0);
    flat_cursor cursor = flat_open_cursor(flattener);
    if (square_ends & CAPPED_START) {
        put_section_past(&cursor, &pen, node++, 1, -core_px, -rim_px);
    }
    for (; node < end; node++) {
        const hv_wide at = flat_place_of(&node->at);
        put_section(&cursor, &pen, at, at, hv_wide_load(node->across), node->at.z);
    }
    if (square_ends & CAPPED_END) {
        put_section_past(&cursor, &pen, node, 1, core_px, rim_px);
    }
    flat_close_cursor(flattener, &cursor);
}

/* Adds the vertices of a run of at least two nodes. Returns false if memory ran out. */
static inline bool put_strip(helve_flattener *flattener, const flat_pen *pen,
                             const flat_node *nodes, uint32_t count, unsigned ends,
                             flat_strip *strip) {
    if (!flat_reserve_vertices(flattener, 4 * ((size_t)count + 2 * (size_t)pen->cap_sections))) {
        return false;
    }
    const uint32_t lanes = lanes_of(pen);
    const uint32_t first = flattener->arrays.vertices.count;
    const bool is_round = pen->cap_sections > 0;
    if (is_round && (ends & CAPPED_START)) {
        put_round_end(flattener, pen, nodes, -1);
    }
    put_sections(flattener, pen, nodes, ends & LOOPED ? count - 1 : count, is_round ? 0 : ends);
    if (is_round && (ends & CAPPED_END)) {
        put_round_end(flattener, pen, &nodes[count - 1], 1);
    }
    const uint32_t caps = (ends & CAPPED_START ? 1U : 0U) + (ends & CAPPED_END ? 1U : 0U);
    *strip = (flat_strip){first,
                          ends & LOOPED ? first : flattener->arrays.vertices.count - lanes,
                          count - 1 + caps * pen->cap_sections,
                          (uint8_t)lanes,
                          {ends & CAPPED_START, ends & CAPPED_END}};
    return true;
}

static inline uint32_t *put_band(uint32_t *out, uint32_t from, uint32_t to, uint32_t lanes) {
    for (uint32_t i = 0; i + 1 < lanes; i++) {
        out = flat_quad(out, from + i, from + i + 1, to + i + 1, to + i);
    }
    return out;
}

/* Each band's indices are the first one's and a constant, which compilers add in vectors. */
static inline uint32_t *put_bands(uint32_t *out, const flat_strip *strip, uint32_t lanes) {
    uint32_t pattern[18];
    const uint32_t size = (uint32_t)(put_band(pattern, 0, lanes, lanes) - pattern);
    const uint32_t last = strip->last;
    const uint32_t end = strip->first + (strip->segment_count - 1) * lanes;
    for (uint32_t section = strip->first; section != end; section += lanes, out += size) {
        for (uint32_t i = 0; i < size; i++) {
            out[i] = section + pattern[i];
        }
    }
    return put_band(out, end, last, lanes);
}

static uint32_t *put_cap(uint32_t *out, uint32_t section, uint32_t lanes) {
    return lanes == 4 ? flat_quad(out, section, section + 1, section + 2, section + 3)
                      : flat_triangle(out, section, section + 1, section + 2);
}

void hv_flat_output_strip(helve_flattener *flattener, const flat_strip *strip) {
    const size_t lanes = strip->lanes;
    const size_t caps = (size_t)strip->caps[0] + strip->caps[1];
    uint32_t *out =
        flat_output(flattener, 0, 6 * (lanes - 1) * strip->segment_count + 3 * (lanes - 2) * caps);
    if (!out) {
        return;
    }
    out = lanes == 4 ? put_bands(out, strip, 4) : put_bands(out, strip, 3);
    if (strip->caps[0]) {
        out = put_cap(out, strip->first, strip->lanes);
    }
    if (strip->caps[1]) {
        put_cap(out, strip->last, strip->lanes);
    }
}

/* Puts the node's section at a right angle to the segment that starts at `from`. */
static void square_to(flat_node *node, const flat_node *from) {
    float direction[2];
    flat_direction(&from->at, &from[1].at, direction);
    hv_wide_store(node->across, 0, hv_wide_of(-direction[1], direction[0], 0, 0));
}

void hv_flat_output_line(helve_flattener *flattener, const flat_pen *pen, flat_spot from,
                         flat_spot to) {
    flat_node nodes[2] = {{from, {0, 1}}, {to, {0, 1}}};
    if (from.x != to.x || from.y != to.y) {
        square_to(&nodes[0], nodes);
        square_to(&nodes[1], nodes);
    }
    flat_strip strip;
    if (put_strip(flattener, pen, nodes, 2, CAPPED_START | CAPPED_END, &strip)) {
        hv_flat_output_strip(flattener, &strip);
    }
}

/* Finds the box of a piece that starts at `first` and ends by `most`. Returns its segments. */
static inline uint32_t bound_piece(const helve_flattener *flattener, const flat_node *first,
                                   const flat_node *most, flat_box *box) {
    const float z = first->at.z;
    const float depth = PIECE_DEPTH_PX * flat_pixel_z(flattener, z);
    hv_wide min = hv_wide_load(&first->at);
    hv_wide max = min;
    const flat_node *node = first;
    do {
        node++;
        min = hv_wide_min(min, hv_wide_load(&node->at));
        max = hv_wide_max(max, hv_wide_load(&node->at));
    } while (node < most && fabsf(node[1].at.z - z) < depth);
    hv_wide_store(&box->min, 0, min);
    hv_wide_store(&box->max, 0, max);
    return (uint32_t)(node - first);
}

/* Edges go straight to the result, so they lie beneath all the layer's pieces. */
static void add_run(helve_flattener *flattener, const flat_node *nodes, uint32_t count,
                    unsigned ends) {
    const flat_brush *brush = flattener->brush;
    flat_strip strip;
    if (brush->has_edge && put_strip(flattener, &brush->edge, nodes, count, ends, &strip)) {
        hv_flat_output_strip(flattener, &strip);
    }
    if (!put_strip(flattener, &brush->pen, nodes, count, ends, &strip)) {
        return;
    }
    const float radius_px = (brush->pen.core_px + brush->pen.rim_px) / 2;
    uint32_t done = 0;
    for (uint32_t i = 0; i + 1 < count;) {
        const uint32_t most = i + PIECE_SEGMENTS < count - 1 ? i + PIECE_SEGMENTS : count - 1;
        flat_box box;
        i += bound_piece(flattener, nodes + i, nodes + most, &box);
        const bool is_last = i + 1 == count;
        const uint32_t end =
            is_last ? strip.segment_count : i + (strip.caps[0] ? brush->pen.cap_sections : 0);
        flat_piece *piece = flat_add_piece(flattener, FLAT_STROKE, &box, radius_px);
        if (piece) {
            piece->strip = (flat_strip){strip.first + done * strip.lanes,
                                        is_last ? strip.last : strip.first + end * strip.lanes,
                                        end - done,
                                        strip.lanes,
                                        {done == 0 && strip.caps[0], is_last && strip.caps[1]}};
        }
        done = end;
    }
}

static float length_after(const flat_node *node) {
    float direction[2];
    return flat_direction(&node->at, &node[1].at, direction);
}

/* The node that lies `along_px` past `node`. */
static flat_node node_after(const flat_node *node, double along_px) {
    const hv_wide from = hv_wide_load(&node->at);
    const hv_wide span = hv_wide_sub(hv_wide_load(&node[1].at), from);
    const hv_wide share = hv_wide_all((float)(along_px / length_after(node)));
    flat_node between = *node;
    hv_wide_store(&between.at, 0, hv_wide_add(from, hv_wide_mul(span, share)));
    between.at.sort_z = between.at.z;
    square_to(&between, node);
    return between;
}

/* Each dash is a run with blunt ends, whose outer nodes are moved for the moment. `start_px` is
 * where the next dash starts, from the first node; the result is that from the last. */
static double add_dashes(helve_flattener *flattener, flat_node *nodes, uint32_t count,
                         double start_px) {
    const double dash_px = hv_max(flattener->brush->paint.dash_px, flattener->fringe_px / 2);
    for (uint32_t i = 0; i + 1 < count && !flattener->result;) {
        if (start_px >= length_after(&nodes[i])) {
            start_px -= length_after(&nodes[i++]);
            continue;
        }
        const flat_node from = start_px > 0 ? node_after(&nodes[i], start_px) : nodes[i];
        uint32_t last = i;
        double end_px = start_px + dash_px;
        while (last + 1 < count && end_px > length_after(&nodes[last])) {
            end_px -= length_after(&nodes[last++]);
        }
        const bool is_unfinished = last + 1 == count;
        const uint32_t end = is_unfinished ? last : last + 1;
        const flat_node kept[2] = {nodes[i], nodes[end]};
        nodes[end] = is_unfinished ? nodes[end] : node_after(&nodes[last], end_px);
        nodes[i] = from;
        add_run(flattener, nodes + i, end + 1 - i, 0);
        nodes[i] = kept[0];
        nodes[end] = kept[1];
        i = last;
        start_px = is_unfinished ? end_px - dash_px : end_px + dash_px;
    }
    return start_px;
}

/* Drops the segments that have no direction to join by, and returns how many nodes are left. */
static uint32_t drop_repeats(flat_node *nodes, uint32_t count) {
    uint32_t kept = 1;
    for (uint32_t i = 1; i < count; i++) {
        nodes[kept].at = nodes[i].at;
        kept += length_after(&nodes[kept - 1]) >= FLAT_JOINT_GAP_PX;
    }
    return kept;
}

/* Whether the turn from the segment before the node to the one after it is too sharp to join. */
static bool is_sharp_turn(const flat_node *node, float sharpest) {
    float before[2];
    float after[2];
    flat_direction(&node[-1].at, &node->at, before);
    flat_direction(&node->at, &node[1].at, after);
    return before[0] * after[0] + before[1] * after[1] <= sharpest;
}

/* Gives the joints their mitres. A path that ends where it starts gets its second node again after
 * its last. Returns false as hv_flat_join does. */
static bool join_path(flat_node *nodes, uint32_t count, float sharpest, bool *is_closed) {
    flat_node *last = &nodes[count - 1];
    *is_closed = count > 3 && fabsf(last->at.x - nodes->at.x) + fabsf(last->at.y - nodes->at.y) <
                                  FLAT_JOINT_GAP_PX;
    if (!*is_closed) {
        return hv_flat_join(nodes, count - 2, sharpest, 1);
    }
    last[1].at = nodes[1].at;
    const bool is_smooth = hv_flat_join(nodes, count - 1, sharpest, 1);
    memcpy(nodes->across, last->across, sizeof last->across);
    return is_smooth;
}

void hv_flatten_path(helve_flattener *flattener, flat_node *nodes, uint32_t count) {
    const float sharpest = flattener->brush->sharpest_mitre;
    bool is_closed = false;
    const bool is_smooth = join_path(nodes, count, sharpest, &is_closed);
    if (!is_smooth) {
        count = drop_repeats(nodes, count);
        if (count == 1) {
            hv_flatten_dot(flattener, nodes->at, false);
            return;
        }
        join_path(nodes, count, sharpest, &is_closed);
        is_closed = is_closed && !is_sharp_turn(&nodes[count - 1], sharpest);
    }
    flat_node *last = &nodes[count - 1];
    const bool is_dashed = flattener->brush->paint.dash_px > 0;
    double dash_start_px = 0;
    for (flat_node *from = nodes, *to = nodes; from < last; from = to) {
        to = is_smooth ? last : from + 1;
        while (to < last && !is_sharp_turn(to, sharpest)) {
            to++;
        }
        unsigned ends = 0;
        if (from > nodes || !is_closed) {
            ends |= CAPPED_START;
            square_to(from, from);
        }
        if (to < last || !is_closed) {
            ends |= CAPPED_END;
            square_to(to, to - 1);
        }
        const uint32_t run = (uint32_t)(to - from) + 1;
        if (is_dashed) {
            dash_start_px = add_dashes(flattener, from, run, dash_start_px);
        } else {
            /* A path can seem closed and still end at another depth. */
            const bool loops = ends == 0 && fabsf(last->at.z - nodes->at.z) <=
                                                flat_pixel_z(flattener, nodes->at.z);
            add_run(flattener, from, run, loops ? LOOPED : ends);
        }
    }
}
