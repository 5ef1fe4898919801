#include "workspace/properties.h"

#include "document/markup.h"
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

typedef struct extra {
    char *name, *value; /* as the first node that has it gave them */
    int agreeing;       /* how many nodes have that value */
} extra;

char **property_extras(const workspace *ws) {
    const document_ids nodes = selection_nodes(&ws->selection);
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    const int last = nodes.count > PROPERTY_MAX_COMPARED ? nodes.count - 1 : 0;
    for (int i = nodes.count - 1; i >= last; i--) {
        g_auto(GStrv) own = document_extras(ws->doc, nodes.ids[i]);
        for (char **each = own; *each; each += 2) {
            extra *known = g_hash_table_lookup(by_name, each[0]);
            if (!known) {
                known = g_new(extra, 1);
                *known = (extra){g_strdup(each[0]), g_strdup(each[1]), 0};
                g_ptr_array_add(found, known);
                g_hash_table_insert(by_name, known->name, known);
            }
            known->agreeing += strcmp(known->value, each[1]) == 0;
        }
    }
    char **list = g_new0(char *, 2 * (size_t)found->len + 1);
    for (size_t i = 0; i < found->len; i++) {
        const extra *known = found->pdata[i];
        if (known->agreeing < nodes.count) {
            known->value[0] = '\0';
        }
        list[2 * i] = known->name;
        list[2 * i + 1] = known->value;
    }
    return list;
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
