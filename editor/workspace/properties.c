#include "workspace/properties.h"

#include "workspace/timeline.h"

#include <string.h>

GArray *property_subjects(workspace *ws, const property *which) {
    int owner = DOCUMENT_NONE;
    GArray *subjects = path_selected_keys(ws, &owner);
    if (which->set_keys) {
        return subjects;
    }
    const document_ids nodes = selection_nodes(&ws->selection);
    g_array_set_size(subjects, 0);
    for (int i = 0; i < nodes.count; i++) {
        property_value value;
        if (which->get(ws, which, nodes.ids[i], &value)) {
            g_array_append_vals(subjects, &nodes.ids[i], 1);
        }
    }
    return subjects;
}

property_value property_read(const property *which, const void *holder) {
    property_value value = {0};
    memcpy(value.numbers, (const char *)holder + which->offset,
           (size_t)which->count * sizeof(double));
    if (which->quantity == HELVE_QUANTITY_ANGLE) {
        value.numbers[0] = helve_degrees(value.numbers[0]);
    }
    return value;
}

void property_write(const property *which, void *holder, property_value value) {
    if (which->quantity == HELVE_QUANTITY_ANGLE) {
        value.numbers[0] = helve_radians(value.numbers[0]);
    }
    memcpy((char *)holder + which->offset, value.numbers, (size_t)which->count * sizeof(double));
}
