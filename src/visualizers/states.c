/* A component's state as the value of an event: what an edit changed, and nothing else of it. */
#include "core/events.h"
#include "core/gesture.h"
#include "visualizers/state.h"

#include <string.h>

/* Followed by each changed array, and then by each range with its bytes. */
typedef struct header {
    uint64_t value_size;
    uint32_t range_count;
    uint32_t changed_arrays;               /* as bits */
    uint32_t item_sizes[HELVE_MAX_ARRAYS]; /* zero past the last */
    uint32_t counts[HELVE_MAX_ARRAYS];
} header;

typedef struct range {
    uint64_t offset, size;
} range;

/* With no `bytes`, it only counts. */
typedef struct writer {
    char *bytes;
    size_t size;
} writer;

static void put(writer *w, const void *bytes, size_t size) {
    if (w->bytes && size > 0) {
        memcpy(w->bytes + w->size, bytes, size);
    }
    w->size += size;
}

static size_t encode(const hv_visualizer *visualizer, const hv_snapshot *snapshot,
                     uint64_t properties, char *bytes) {
    const helve_visualizer *def = &visualizer->def;
    writer w = {.size = sizeof(header)};
    w.bytes = bytes;
    header head = {.value_size = snapshot->value.count,
                   .changed_arrays = (uint32_t)(properties >> hv_first_array_bit(def))};
    for (uint32_t a = 0; a < visualizer->array_count; a++) {
        head.item_sizes[a] = (uint32_t)visualizer->arrays[a].item_size;
        head.counts[a] = snapshot->counts[a];
        put(&w, snapshot->items[a].items,
            head.changed_arrays >> a & 1U ? snapshot->items[a].count : 0);
    }
    for (size_t i = 0; i < def->property_count || i == 0; i++) {
        const range part = def->property_count > 0
                               ? (range){def->properties[i].offset, def->properties[i].size}
                               : (range){0, snapshot->value.count};
        if (properties >> i & 1U && part.size > 0) {
            put(&w, &part, sizeof part);
            put(&w, (const char *)snapshot->value.items + part.offset, (size_t)part.size);
            head.range_count++;
        }
    }
    if (bytes) {
        memcpy(bytes, &head, sizeof head);
    }
    return w.size;
}

void hv_emit_edit(helve_visualizers *vis, hv_subject subject, helve_event_type type,
                  bool cancelled) {
    const hv_transaction *t = &vis->transaction;
    const helve_visualizer *def = &subject.visualizer->def;
    const hv_snapshot *after = cancelled ? &t->start : &t->seen;
    const uint64_t properties = hv_differences(def, &t->start, after);
    const size_t before_size = encode(subject.visualizer, &t->start, properties, NULL);
    const size_t after_size = encode(subject.visualizer, after, properties, NULL);
    const size_t size = before_size > after_size ? before_size : after_size;
    vis->states.count = 0;
    char *bytes = hv_extend(vis, &vis->states, 2 * size, 1);
    if (!bytes) {
        return;
    }
    memset(bytes, 0, 2 * size);
    encode(subject.visualizer, &t->start, properties, bytes);
    encode(subject.visualizer, after, properties, bytes + size);
    hv_emit(vis->ctx, &(helve_event){.type = type,
                                     .cancelled = cancelled,
                                     .grab = t->cause.press.hit,
                                     .modifiers = t->cause.press.modifiers,
                                     .click_count = t->cause.press.click_count,
                                     .target = subject.component,
                                     .before = bytes,
                                     .after = bytes + size,
                                     .size = size,
                                     .initial_world = t->start.world,
                                     .world = after->world,
                                     .action = t->cause.action,
                                     .name = t->name,
                                     .value_type = HELVE_VALUE_COMPONENT});
}

/* Copies the state's ranges over the draft's value. Returns false if they do not fit it. */
static bool apply_ranges(hv_array *value, const header *head, const char *at, const char *end) {
    for (uint32_t i = 0; i < head->range_count; i++) {
        range part;
        if ((size_t)(end - at) < sizeof part) {
            return false;
        }
        memcpy(&part, at, sizeof part);
        at += sizeof part;
        if (part.size > (size_t)(end - at) || part.size > value->count ||
            part.offset > value->count - part.size) {
            return false;
        }
        memcpy((char *)value->items + part.offset, at, (size_t)part.size);
        at += part.size;
    }
    return true;
}

/* Puts the state's arrays in place of the draft's, and moves `at` past them. */
static helve_result apply_arrays(helve_visualizers *vis, const header *head, const char **at,
                                 const char *end) {
    for (uint32_t a = 0; a < vis->draft.array_count; a++) {
        const uint64_t size = (uint64_t)head->counts[a] * head->item_sizes[a];
        if (!(head->changed_arrays >> a & 1U)) {
            continue;
        }
        if (size > (uint64_t)(end - *at)) {
            return HELVE_ERROR_INVALID_ARGUMENT;
        }
        if (!hv_assign(vis, &vis->draft.items[a], *at, (size_t)size, 1)) {
            return HELVE_ERROR_OUT_OF_MEMORY;
        }
        vis->draft.counts[a] = head->counts[a];
        *at += size;
    }
    return HELVE_OK;
}

static helve_result store(helve_visualizers *vis, const helve_value *value) {
    header head;
    memcpy(&head, value->bytes, sizeof head);
    const char *at = (const char *)value->bytes + sizeof head;
    const char *end = (const char *)value->bytes + value->size;
    hv_visualizer reader = {0};
    for (uint32_t a = 0; a < HELVE_MAX_ARRAYS && head.item_sizes[a] > 0; a++) {
        reader.arrays[reader.array_count++].item_size = head.item_sizes[a];
    }
    hv_snapshot *draft = &vis->draft;
    const helve_result read = hv_read_component(vis, (hv_subject){value->target, &reader}, draft);
    if (read != HELVE_OK) {
        return read != HELVE_ERROR_REFUSED
                   ? read
                   : helve_report(vis->ctx, read, "The component to store a value into is gone.");
    }
    const helve_result applied = apply_arrays(vis, &head, &at, end);
    if (applied == HELVE_ERROR_OUT_OF_MEMORY) {
        return applied;
    }
    if (applied != HELVE_OK || head.value_size != draft->value.count ||
        !apply_ranges(&draft->value, &head, at, end)) {
        return helve_report(vis->ctx, HELVE_ERROR_INVALID_ARGUMENT,
                            "The component has not the size that it had when it was edited.");
    }
    const helve_component_data data = hv_snapshot_data(draft);
    helve_request_redraw(vis->ctx);
    return vis->host.write && vis->host.write(vis->host.user, value->target, &data)
               ? HELVE_OK
               : helve_report(vis->ctx, HELVE_ERROR_REFUSED,
                              "The host refused a component's value.");
}

helve_result helve_visualizers_store(helve_visualizers *visualizers, const helve_value *value) {
    helve_visualizers *vis = visualizers;
    if (!value || value->type != HELVE_VALUE_COMPONENT || !value->bytes ||
        value->size < sizeof(header)) {
        return helve_report(vis->ctx, HELVE_ERROR_INVALID_ARGUMENT,
                            "helve_visualizers_store needs the value of a visualizer's event.");
    }
    if (!hv_enter(vis)) {
        return HELVE_ERROR_OUT_OF_ORDER;
    }
    const helve_result result = store(vis, value);
    hv_leave(vis);
    return result;
}
