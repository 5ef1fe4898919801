/* Copies of components, and how they differ. */
#include "core/ids.h"
#include "core/services.h"
#include "visualizers/state.h"

#include <string.h>

helve_result hv_read_component(helve_visualizers *vis, hv_subject subject, hv_snapshot *snapshot) {
    helve_component_data data = {.world = helve_mat4_identity()};
    if (!vis->host.read(vis->host.user, subject.component, &data)) {
        return HELVE_ERROR_REFUSED;
    }
    const helve_visualizer *def = &subject.visualizer->def;
    const size_t count = def->item_size > 0 ? data.item_count : 0;
    if (data.value_size < def->value_size || (data.value_size > 0 && !data.value) ||
        (count > 0 && !data.items)) {
        return helve_report(vis->ctx, HELVE_ERROR_INVALID_ARGUMENT,
                            "A component's value is smaller than its visualizer needs, or its "
                            "value or items are missing.");
    }
    if (data.value_size > HV_MAX_ITEMS || (count > 0 && count > HV_MAX_ITEMS / def->item_size)) {
        return helve_report(vis->ctx, HELVE_ERROR_LIMIT,
                            "A component's value or items take more than 1 GiB.");
    }
    if (!helve_mat4_is_finite(&data.world)) {
        return helve_report(vis->ctx, HELVE_ERROR_NOT_FINITE,
                            "A component's transform holds a number that is not finite.");
    }
    if (!hv_assign(vis, &snapshot->value, data.value, data.value_size, 1) ||
        !hv_assign(vis, &snapshot->items, data.items, count * def->item_size, 1)) {
        return HELVE_ERROR_OUT_OF_MEMORY;
    }
    snapshot->item_count = count;
    snapshot->world = data.world;
    return HELVE_OK;
}

static bool copy_items(helve_visualizers *vis, hv_snapshot *to, const hv_snapshot *from) {
    if (!hv_assign(vis, &to->items, from->items.items, from->items.count, 1)) {
        return false;
    }
    to->item_count = from->item_count;
    return true;
}

bool hv_copy_snapshot(helve_visualizers *vis, hv_snapshot *to, const hv_snapshot *from) {
    to->world = from->world;
    return hv_assign(vis, &to->value, from->value.items, from->value.count, 1) &&
           copy_items(vis, to, from);
}

bool hv_copy_properties(helve_visualizers *vis, const helve_visualizer *def, hv_snapshot *to,
                        const hv_snapshot *from) {
    for (size_t i = 0; i < def->property_count; i++) {
        const helve_property *property = &def->properties[i];
        memcpy((char *)to->value.items + property->offset,
               (const char *)from->value.items + property->offset, property->size);
    }
    return (def->property_count > 0 ||
            hv_assign(vis, &to->value, from->value.items, from->value.count, 1)) &&
           copy_items(vis, to, from);
}

void hv_free_snapshot(helve_visualizers *vis, hv_snapshot *snapshot) {
    hv_free_array(&vis->allocator, &snapshot->value);
    hv_free_array(&vis->allocator, &snapshot->items);
}

helve_component_data hv_snapshot_data(const hv_snapshot *snapshot) {
    /* Never NULL, so that a host can pass empty items to memcpy. */
    static const _Alignas(HV_ALIGNMENT) char nothing = 0;
    return (helve_component_data){snapshot->value.items ? snapshot->value.items : &nothing,
                                  snapshot->value.count,
                                  snapshot->items.items ? snapshot->items.items : &nothing,
                                  snapshot->item_count, snapshot->world};
}

static bool bytes_differ(const hv_array *a, const hv_array *b, size_t offset, size_t size) {
    return a->count != b->count || (size > 0 && memcmp((const char *)a->items + offset,
                                                       (const char *)b->items + offset, size) != 0);
}

uint64_t hv_differences(const helve_visualizer *def, const hv_snapshot *a, const hv_snapshot *b) {
    uint64_t bits = (uint64_t)bytes_differ(&a->items, &b->items, 0, a->items.count)
                    << HELVE_MAX_PROPERTIES;
    if (def->property_count == 0) {
        return bits | bytes_differ(&a->value, &b->value, 0, a->value.count);
    }
    for (size_t i = 0; i < def->property_count; i++) {
        const helve_property *property = &def->properties[i];
        bits |= (uint64_t)bytes_differ(&a->value, &b->value, property->offset, property->size) << i;
    }
    return bits;
}

/* A host that rounds or clamps an item makes a new one of it. One that sorts them leaves an item
 * that was written to one place in another. */
bool hv_were_reordered(helve_visualizers *vis, size_t item_size, const hv_snapshot *written,
                       const hv_snapshot *read) {
    if (written->item_count != read->item_count) {
        return true;
    }
    const char *const items[2] = {written->items.items, read->items.items};
    hv_map *displaced = hv_borrow_map(vis->ctx);
    for (int pass = 0; pass < 2; pass++) {
        for (size_t at = 0; at < written->items.count; at += item_size) {
            if (memcmp(items[0] + at, items[1] + at, item_size) == 0) {
                continue;
            }
            const uint64_t hash = hv_hash_bytes(HV_EMPTY_HASH, items[pass] + at, item_size);
            if (pass == 0 ? !hv_enter_key(vis, displaced, hash, 0)
                          : hv_map_find(displaced, hash) != NULL) {
                return true;
            }
        }
    }
    return false;
}

const char *hv_property_name(const helve_visualizer *def, unsigned bit) {
    if (bit == HELVE_MAX_PROPERTIES) {
        return def->items_name ? def->items_name : "items";
    }
    return def->property_count > 0 ? def->properties[bit].name : "value";
}
