/* The items of a component's arrays: their ids, their order, and inserting and removing them. */
#include "core/ids.h"
#include "visualizers/state.h"

#include <string.h>

/* In place of the index of an id that two items have. */
#define AMBIGUOUS UINT32_MAX

static char *item_at(const hv_visualizer *visualizer, const hv_snapshot *snapshot, uint32_t array,
                     size_t index) {
    return (char *)snapshot->items[array].items + index * visualizer->arrays[array].item_size;
}

uint64_t hv_item_id(const hv_visualizer *visualizer, const hv_snapshot *snapshot, uint32_t array,
                    size_t index) {
    if (array == HELVE_NO_ARRAY || visualizer->arrays[array].id_size == 0 ||
        index >= snapshot->counts[array]) {
        return 0;
    }
    const helve_array_type *type = &visualizer->arrays[array];
    uint32_t narrow = 0;
    uint64_t wide = 0;
    memcpy(type->id_size == sizeof narrow ? (void *)&narrow : (void *)&wide,
           item_at(visualizer, snapshot, array, index) + type->id_offset, type->id_size);
    return narrow | wide;
}

/* Fills vis->places. As far as memory allows: the others then count as gone. */
static void index_ids(helve_visualizers *vis, const hv_visualizer *visualizer,
                      const hv_snapshot *snapshot, uint32_t array) {
    hv_map_clear(&vis->places);
    bool has_twins = false;
    for (uint32_t i = 0; i < snapshot->counts[array]; i++) {
        const uint64_t id = hv_item_id(visualizer, snapshot, array, i);
        uint32_t *place = id ? hv_enter_key(vis, &vis->places, id, i) : NULL;
        if (id && !place) {
            return;
        }
        if (place && *place != i) {
            *place = AMBIGUOUS;
            has_twins = true;
        }
    }
    if (has_twins) {
        helve_report(vis->ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "Two items of a component's array have the same id.");
    }
}

static uint32_t find_id(const helve_visualizers *vis, uint64_t id) {
    const uint32_t *place = hv_map_find(&vis->places, id);
    return place ? *place : AMBIGUOUS;
}

static bool follow_in_array(helve_visualizers *vis, uint32_t array, helve_proxy *proxies,
                            uint32_t *count) {
    const hv_visualizer *visualizer = vis->subject.visualizer;
    bool moved = false;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < *count; i++) {
        helve_proxy *proxy = &proxies[i];
        const uint64_t id = hv_item_id(visualizer, &vis->draft, array, proxy->index);
        if (proxy->type->array == array && proxy->item_id == 0) {
            proxy->item_id = id; /* the host may have given it one by now */
        } else if (proxy->type->array == array && proxy->item_id != id) {
            if (!moved) {
                index_ids(vis, visualizer, &vis->draft, array);
            }
            moved = true;
            proxy->index = find_id(vis, proxy->item_id);
        }
        if (proxy->index != AMBIGUOUS) {
            proxies[kept++] = *proxy;
        }
    }
    *count = kept;
    return moved;
}

bool hv_follow_ids(helve_visualizers *vis, helve_proxy *proxies, uint32_t *count) {
    const hv_visualizer *visualizer = vis->subject.visualizer;
    bool moved = false;
    for (uint32_t a = 0; a < visualizer->array_count; a++) {
        moved |= visualizer->arrays[a].id_size > 0 && follow_in_array(vis, a, proxies, count);
    }
    return moved;
}

static bool have_ids_moved(const hv_visualizer *visualizer, uint32_t array,
                           const hv_snapshot *written, const hv_snapshot *read) {
    for (uint32_t i = 0; i < written->counts[array]; i++) {
        const uint64_t id = hv_item_id(visualizer, written, array, i);
        if (id != 0 && id != hv_item_id(visualizer, read, array, i)) {
            return true;
        }
    }
    return false;
}

/* A host that rounds or clamps an item makes a new one of it. One that sorts them leaves an item
 * that was written to one place in another. */
static bool have_bytes_moved(helve_visualizers *vis, size_t item_size, const hv_array *written,
                             const hv_array *read) {
    const char *const items[2] = {written->items, read->items};
    hv_map_clear(&vis->places);
    for (int pass = 0; pass < 2; pass++) {
        for (size_t at = 0; at < written->count; at += item_size) {
            if (memcmp(items[0] + at, items[1] + at, item_size) == 0) {
                continue;
            }
            const uint64_t hash = hv_hash_bytes(HV_EMPTY_HASH, items[pass] + at, item_size);
            if (pass == 0 ? !hv_enter_key(vis, &vis->places, hash, 0)
                          : hv_map_find(&vis->places, hash) != NULL) {
                return true;
            }
        }
    }
    return false;
}

uint32_t hv_find_reordered(helve_visualizers *vis, const hv_visualizer *visualizer,
                           const hv_snapshot *written, const hv_snapshot *read) {
    uint32_t arrays = 0;
    for (uint32_t a = 0; a < visualizer->array_count; a++) {
        const helve_array_type *type = &visualizer->arrays[a];
        const bool moved =
            written->counts[a] != read->counts[a] ||
            (type->id_size > 0
                 ? have_ids_moved(visualizer, a, written, read)
                 : have_bytes_moved(vis, type->item_size, &written->items[a], &read->items[a]));
        arrays |= (uint32_t)moved << a;
    }
    return arrays;
}

static bool has_same_items(helve_visualizers *vis, const hv_visualizer *visualizer, uint32_t array,
                           const hv_snapshot *a, const hv_snapshot *b) {
    bool same = visualizer->arrays[array].id_size > 0 && a->counts[array] == b->counts[array];
    if (same) {
        index_ids(vis, visualizer, b, array);
    }
    for (uint32_t i = 0; same && i < a->counts[array]; i++) {
        const uint32_t place = find_id(vis, hv_item_id(visualizer, a, array, i));
        same = place != AMBIGUOUS &&
               memcmp(item_at(visualizer, a, array, i), item_at(visualizer, b, array, place),
                      visualizer->arrays[array].item_size) == 0;
    }
    return same;
}

bool hv_is_only_sorted(helve_visualizers *vis, const hv_visualizer *visualizer,
                       const hv_snapshot *a, const hv_snapshot *b) {
    const unsigned first = hv_first_array_bit(&visualizer->def);
    uint64_t differences = hv_differences(&visualizer->def, a, b);
    for (uint32_t array = 0; array < visualizer->array_count; array++) {
        const uint64_t bit = (uint64_t)1 << (first + array);
        differences ^= differences & bit && has_same_items(vis, visualizer, array, a, b) ? bit : 0;
    }
    return differences == 0;
}

/* The size of an array's items, if it has `count` of them from `index` on; otherwise zero. */
static size_t check_range(const helve_visualizers *vis, uint32_t array, size_t index,
                          size_t count) {
    const hv_visualizer *visualizer = vis->subject.visualizer;
    if (!visualizer || array >= visualizer->array_count || index > vis->draft.counts[array] ||
        count > vis->draft.counts[array] - index) {
        helve_report(vis->ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "The component has no such array, or no items at that index.");
        return 0;
    }
    return visualizer->arrays[array].item_size;
}

/* Above those that the host has too, so that a new item is not taken for one that was removed. */
static uint64_t find_last_id(const helve_visualizers *vis, uint32_t array) {
    const hv_snapshot *const states[2] = {&vis->draft, hv_state_before_edit(vis)};
    uint64_t last = 0;
    for (int s = 0; s < 2; s++) {
        for (uint32_t i = 0; i < states[s]->counts[array]; i++) {
            const uint64_t id = hv_item_id(vis->subject.visualizer, states[s], array, i);
            last = id > last ? id : last;
        }
    }
    return last;
}

/* Past the highest that fits, they stay zero. */
static void give_ids(helve_visualizers *vis, uint32_t array, char *items, size_t count) {
    const helve_array_type *type = &vis->subject.visualizer->arrays[array];
    const bool is_narrow = type->id_size == sizeof(uint32_t);
    uint64_t *last = &vis->last_ids[array];
    *last = *last ? *last : find_last_id(vis, array);
    for (size_t i = 0; i < count && *last < (is_narrow ? UINT32_MAX : UINT64_MAX); i++) {
        const uint32_t narrow = (uint32_t)++ * last;
        memcpy(items + i * type->item_size + type->id_offset,
               is_narrow ? (const void *)&narrow : (const void *)last, type->id_size);
    }
}

void *helve_visit_insert(helve_visit *visit, uint32_t array, size_t index, size_t count) {
    helve_visualizers *vis = visit->visualizers;
    hv_snapshot *draft = &vis->draft;
    const size_t size = check_range(vis, array, index, 0);
    if (size == 0 || !hv_extend(vis, &draft->items[array],
                                count > HV_MAX_ITEMS / size ? SIZE_MAX : count * size, 1)) {
        return NULL;
    }
    char *gap = (char *)draft->items[array].items + index * size;
    memmove(gap + count * size, gap, (draft->counts[array] - index) * size);
    memset(gap, 0, count * size);
    draft->counts[array] += (uint32_t)count;
    if (vis->subject.visualizer->arrays[array].id_size > 0) {
        give_ids(vis, array, gap, count);
    }
    hv_shift_selection(vis, array, index, 0, count);
    return gap;
}

void helve_visit_remove(helve_visit *visit, uint32_t array, size_t index, size_t count) {
    helve_visualizers *vis = visit->visualizers;
    const size_t size = check_range(vis, array, index, count);
    if (size > 0) {
        hv_remove(&vis->draft.items[array], index * size, count * size, 1);
        vis->draft.counts[array] -= (uint32_t)count;
        hv_shift_selection(vis, array, index, count, 0);
    }
}

void *helve_visit_insert_items(helve_visit *visit, size_t index, size_t count) {
    return helve_visit_insert(visit, 0, index, count);
}

void helve_visit_remove_items(helve_visit *visit, size_t index, size_t count) {
    helve_visit_remove(visit, 0, index, count);
}
