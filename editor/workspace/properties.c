#include "workspace/properties.h"

#include "workspace/timeline.h"

#include <string.h>

/* What a rotation that was stored in floats is off by. */
static const double FLOAT_NOISE_DEG = 2e-5;

/* Likewise a coordinate, as a part of the largest beside it. It is never more than a micrometre. */
static const double FLOAT_NOISE = 1e-6;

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

property_value property_without_noise(const property *which, property_value value) {
    double largest = 0;
    for (int i = 0; i < which->count; i++) {
        largest = fmax(largest, fabs(value.numbers[i]));
    }
    const double noise = which->quantity == HELVE_QUANTITY_ANGLE    ? FLOAT_NOISE_DEG
                         : which->quantity == HELVE_QUANTITY_LENGTH ? FLOAT_NOISE * fmin(largest, 1)
                                                                    : 0;
    for (int i = 0; i < which->count; i++) {
        value.numbers[i] = fabs(value.numbers[i]) < noise ? 0 : value.numbers[i];
    }
    return value;
}
