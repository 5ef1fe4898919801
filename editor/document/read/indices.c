/* Strips, fans and loops, unrolled into plain lists of indices. */
#include "document/read/reader.h"

primitive_mode read_mode(reader *r, const json *primitive) {
    const size_t stated = read_size(r, primitive, "mode", MODE_TRIANGLES);
    if (stated > MODE_TRIANGLE_FAN) {
        reader_fail(r, json_get(primitive, "mode"), "is not a primitive mode of glTF");
        return MODE_TRIANGLES;
    }
    return (primitive_mode)stated;
}

static bool is_plain(primitive_mode mode) {
    return mode == MODE_POINTS || mode == MODE_LINES || mode == MODE_TRIANGLES;
}

static size_t unrolled_count(primitive_mode mode, size_t count) {
    switch (mode) {
    case MODE_POINTS:
        return count;
    case MODE_LINES:
        return count / 2 * 2;
    case MODE_LINE_LOOP:
        return count < 2 ? 0 : count * 2;
    case MODE_LINE_STRIP:
        return count < 2 ? 0 : (count - 1) * 2;
    case MODE_TRIANGLES:
        return count / 3 * 3;
    default:
        return count < 3 ? 0 : (count - 2) * 3;
    }
}

/* Which of the file's `count` indices stands at `slot` of the plain list. The orders are those of
 * section 3.7.2.1 of the glTF 2.0 specification. */
static size_t unrolled_source(primitive_mode mode, size_t slot, size_t count) {
    const size_t triangle = slot / 3;
    const size_t corner = slot % 3;
    switch (mode) {
    case MODE_LINE_LOOP:
    case MODE_LINE_STRIP:
        return (slot / 2 + slot % 2) % count;
    case MODE_TRIANGLE_STRIP:
        return triangle + (triangle % 2 == 1 && corner > 0 ? 3 - corner : corner);
    case MODE_TRIANGLE_FAN:
        return corner == 2 ? 0 : triangle + corner + 1;
    default:
        return slot;
    }
}

size_t made_index_count(primitive_mode mode, size_t count, bool are_listed) {
    return are_listed && is_plain(mode) ? 0 : unrolled_count(mode, count);
}

/* The index that ends one strip and starts the next, or one that no file has. */
static uint64_t restart_index(const reader *r, primitive_mode mode, const accessor *listed) {
    if (!listed || is_plain(mode) || !r->allows_restart) {
        return UINT64_MAX;
    }
    return listed->component_type == COMPONENT_UNSIGNED_BYTE    ? UINT8_MAX
           : listed->component_type == COMPONENT_UNSIGNED_SHORT ? UINT16_MAX
                                                                : UINT32_MAX;
}

/* Unrolls the file's indices from `first` up to `end`. Returns how many that gave. */
static size_t unroll_run(primitive_mode mode, const accessor *listed, size_t first, size_t end,
                         uint32_t *out) {
    const size_t slots = unrolled_count(mode, end - first);
    for (size_t slot = 0; slot < slots; slot++) {
        const size_t from = first + unrolled_source(mode, slot, end - first);
        out[slot] = listed ? listed->indices[from] : (uint32_t)from;
    }
    return slots;
}

void unroll_indices(reader *r, const json *source, primitive_mode mode, const accessor *listed,
                    document_primitive *primitive) {
    const uint64_t restart = restart_index(r, mode, listed);
    const size_t count = listed ? listed->count : primitive->vertex_count;
    const bool restarts = listed && listed->highest_index == restart;
    uint32_t highest = listed && !restarts ? listed->highest_index : 0;
    for (size_t i = 0; restarts && i < count; i++) {
        highest = listed->indices[i] == restart ? highest : MAX(highest, listed->indices[i]);
    }
    if (listed && highest >= primitive->vertex_count) {
        reader_fail(r, source, "has the index %u, but only %u vertices", highest,
                    primitive->vertex_count);
    }
    primitive->topology = mode == MODE_POINTS     ? DOCUMENT_POINTS
                          : mode < MODE_TRIANGLES ? DOCUMENT_LINES
                                                  : DOCUMENT_TRIANGLES;
    if (listed && is_plain(mode)) {
        primitive->indices = listed->indices;
        primitive->index_count = (uint32_t)unrolled_count(mode, count);
        return;
    }
    uint32_t *indices = reader_alloc(r, source, unrolled_count(mode, count), sizeof(uint32_t));
    size_t made = 0;
    for (size_t first = 0, end = 0; indices && first < count; first = end + 1) {
        for (end = restarts ? first : count; end < count && listed->indices[end] != restart;) {
            end++;
        }
        made += unroll_run(mode, listed, first, end, indices + made);
    }
    primitive->indices = indices;
    primitive->index_count = (uint32_t)made;
}
