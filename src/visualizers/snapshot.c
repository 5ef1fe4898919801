/* Copies of components, and how they differ. */
#include "visualizers/state.h"

#include <string.h>

bool hv_assign(helve_visualizers *vis, hv_array *array, const void *items, size_t count,
               size_t item_size) {
    if (count > array->count && !hv_extend(vis, array, count - array->count, item_size)) {
        return false;
    }
    array->count = (uint32_t)count;
    if (count > 0) {
        memcpy(array->items, items, count * item_size);
    }
    return true;
}

static helve_result check_data(const helve_visualizers *vis, const hv_visualizer *visualizer,
                               const helve_component_data *data) {
    bool is_missing =
        data->value_size < visualizer->def.value_size || (data->value_size > 0 && !data->value);
    bool is_huge = data->value_size > HV_MAX_ITEMS;
    for (uint32_t a = 0; a < visualizer->array_count; a++) {
        const size_t count = data->arrays[a].count;
        is_missing |= count > 0 && !data->arrays[a].items;
        is_huge |= count > HV_MAX_ITEMS / visualizer->arrays[a].item_size;
    }
    if (is_missing) {
        return helve_report(vis->ctx, HELVE_ERROR_INVALID_ARGUMENT,
                            "A component's value is smaller than its visualizer needs, or its "
                            "value or items are missing.");
    }
    if (is_huge) {
        return helve_report(vis->ctx, HELVE_ERROR_LIMIT,
                            "A component's value or items take more than 1 GiB.");
    }
    return helve_mat4_is_finite(&data->world)
               ? HELVE_OK
               : helve_report(vis->ctx, HELVE_ERROR_NOT_FINITE,
                              "A component's transform holds a number that is not finite.");
}

helve_result hv_look_at_component(helve_visualizers *vis, hv_subject subject) {
    const hv_visualizer *visualizer = subject.visualizer;
    helve_component_data *data = &vis->read;
    data->value = data->items = NULL;
    data->value_size = data->item_count = 0;
    data->world = helve_mat4_identity();
    memset(data->item_sizes, 0, sizeof data->item_sizes);
    for (uint32_t a = 0; a < visualizer->array_count; a++) {
        data->arrays[a] = (helve_const_items){0};
        data->item_sizes[a] = visualizer->arrays[a].item_size;
    }
    if (!vis->host.read(vis->host.user, subject.component, data)) {
        return HELVE_ERROR_REFUSED;
    }
    if (data->items || data->item_count > 0) {
        data->arrays[0] = (helve_const_items){data->items, data->item_count};
    }
    return check_data(vis, visualizer, data);
}

helve_result hv_read_component(helve_visualizers *vis, hv_subject subject, hv_snapshot *snapshot) {
    const hv_visualizer *visualizer = subject.visualizer;
    const helve_component_data *data = &vis->read;
    const helve_result checked = hv_look_at_component(vis, subject);
    if (checked != HELVE_OK) {
        return checked;
    }
    if (!hv_assign(vis, &snapshot->value, data->value, data->value_size, 1)) {
        return HELVE_ERROR_OUT_OF_MEMORY;
    }
    memset(snapshot->counts, 0, sizeof snapshot->counts);
    snapshot->array_count = visualizer->array_count;
    for (uint32_t a = 0; a < visualizer->array_count; a++) {
        const helve_const_items *array = &data->arrays[a];
        if (!hv_assign(vis, &snapshot->items[a], array->items,
                       array->count * visualizer->arrays[a].item_size, 1)) {
            return HELVE_ERROR_OUT_OF_MEMORY;
        }
        snapshot->counts[a] = (uint32_t)array->count;
        snapshot->item_sizes[a] = (uint32_t)visualizer->arrays[a].item_size;
    }
    snapshot->world = data->world;
    return HELVE_OK;
}

static bool copy_items(helve_visualizers *vis, hv_snapshot *to, const hv_snapshot *from) {
    memset(to->counts, 0, sizeof to->counts);
    to->array_count = from->array_count;
    for (uint32_t a = 0; a < from->array_count; a++) {
        if (!hv_assign(vis, &to->items[a], from->items[a].items, from->items[a].count, 1)) {
            return false;
        }
        to->counts[a] = from->counts[a];
        to->item_sizes[a] = from->item_sizes[a];
    }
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
    for (int a = 0; a < HELVE_MAX_ARRAYS; a++) {
        hv_free_array(&vis->allocator, &snapshot->items[a]);
    }
}

helve_component_data hv_snapshot_data(const hv_snapshot *snapshot) {
    /* Never NULL, so that a host can pass empty items to memcpy. */
    static const _Alignas(HV_ALIGNMENT) char nothing = 0;
    helve_component_data data = {.value = snapshot->value.items ? snapshot->value.items : &nothing,
                                 .value_size = snapshot->value.count,
                                 .world = snapshot->world};
    for (int a = 0; a < HELVE_MAX_ARRAYS; a++) {
        const uint32_t count = snapshot->counts[a];
        data.arrays[a] =
            (helve_const_items){count > 0 ? snapshot->items[a].items : &nothing, count};
        data.item_sizes[a] = (uint32_t)a < snapshot->array_count ? snapshot->item_sizes[a] : 0;
    }
    data.items = data.arrays[0].items;
    data.item_count = data.arrays[0].count;
    return data;
}

static bool bytes_differ(const hv_array *a, const hv_array *b, size_t offset, size_t size) {
    return a->count != b->count || (size > 0 && memcmp((const char *)a->items + offset,
                                                       (const char *)b->items + offset, size) != 0);
}

uint64_t hv_differences(const helve_visualizer *def, const hv_snapshot *a, const hv_snapshot *b) {
    uint64_t bits = 0;
    for (uint32_t i = 0; i < a->array_count; i++) {
        bits |= (uint64_t)bytes_differ(&a->items[i], &b->items[i], 0, a->items[i].count)
                << (hv_first_array_bit(def) + i);
    }
    if (!bytes_differ(&a->value, &b->value, 0, a->value.count)) {
        return bits;
    }
    bits |= def->property_count == 0;
    for (size_t i = 0; i < def->property_count; i++) {
        const helve_property *property = &def->properties[i];
        bits |= (uint64_t)bytes_differ(&a->value, &b->value, property->offset, property->size) << i;
    }
    return bits;
}

const char *hv_property_name(const hv_visualizer *visualizer, unsigned bit) {
    const helve_visualizer *def = &visualizer->def;
    if (bit >= hv_first_array_bit(def)) {
        return visualizer->arrays[bit - hv_first_array_bit(def)].name;
    }
    return def->property_count > 0 ? def->properties[bit].name : "value";
}
