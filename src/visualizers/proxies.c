/* Hit proxies. Each is a part of its component's control, so it is picked as every handle is. */
#include "core/gesture.h"
#include "math/options.h"
#include "visualizers/state.h"

#include <helve/view.h>

#include <string.h>

/* A chain of parent types longer than this is taken to be a loop. */
#define MAX_ANCESTORS 64

#define QUESTIONS_WITHOUT_INDEX 16

const void *helve_proxy_cast(const helve_proxy *proxy, const helve_proxy_type *type) {
    const helve_proxy_type *ancestor = proxy ? proxy->type : NULL;
    for (int i = 0; ancestor && i < MAX_ANCESTORS; i++) {
        if (ancestor == type) {
            return proxy->payload.bytes;
        }
        ancestor = ancestor->parent;
    }
    return NULL;
}

static hv_proxy_table *table_at(const helve_visualizers *vis, size_t index) {
    return (hv_proxy_table *)vis->tables.items + index;
}

hv_proxy_table *hv_find_table(const helve_visualizers *vis, helve_id view) {
    if (vis->tables.count > 0 && table_at(vis, 0)->view == view) {
        return table_at(vis, 0); /* most hosts have no other */
    }
    const uint32_t *place = hv_map_find(&vis->table_places, view);
    return place ? table_at(vis, *place) : NULL;
}

static void keep_proxies(hv_proxy_table *table, uint32_t count) {
    table->proxies.count = count;
    table->indexed = table->questions = 0;
    hv_map_clear(&table->places);
}

static hv_proxy_table *add_table(helve_visualizers *vis, helve_id view) {
    hv_proxy_table *table = hv_extend(vis, &vis->tables, 1, sizeof *table);
    if (table && !hv_enter_key(vis, &vis->table_places, view, vis->tables.count - 1)) {
        vis->tables.count--;
        return NULL;
    }
    if (table) {
        *table = (hv_proxy_table){.view = view, .ended = true};
    }
    return table;
}

/* Before a view forgets its last frame: an index that was pressed may be another item's by the time
 * that the click is complete. */
static void note_press(helve_visualizers *vis, const hv_proxy_table *table) {
    const helve_hit *held = hv_gesture_number(vis->ctx) == 0 ? hv_held_part(vis->ctx) : NULL;
    if (held && held->view == table->view) {
        const helve_proxy *proxy = helve_visualizers_get_proxy(vis, held);
        vis->pressed = proxy ? *(const hv_drawn_proxy *)proxy : (hv_drawn_proxy){0};
    }
}

hv_proxy_table *hv_open_table(helve_visualizers *vis) {
    const helve_camera *camera = helve_get_camera(vis->ctx);
    if (!camera) {
        return vis->table = NULL;
    }
    const helve_id view = helve_get_view(vis->ctx)->id;
    hv_proxy_table *table = hv_find_table(vis, view);
    table = table ? table : add_table(vis, view);
    if (table && table->ended) {
        note_press(vis, table);
        table->ended = false;
        table->camera = *camera;
        keep_proxies(table, 0);
    }
    return vis->table = table;
}

void hv_free_table(helve_visualizers *vis, hv_proxy_table *table) {
    hv_free_array(&vis->allocator, &table->proxies);
    hv_map_free(&vis->allocator, &table->places);
}

void hv_close_table(helve_visualizers *vis, helve_id view) {
    hv_proxy_table *table = hv_find_table(vis, view);
    vis->table = NULL;
    if (table && table->ended) {
        keep_proxies(table, 0);
    }
    if (table) {
        table->ended = true;
        table->gizmo = table->has_seen_gizmo ? table->gizmo : 0;
        table->shown_gizmo = table->has_seen_gizmo ? table->shown_gizmo : 0;
        table->has_seen_gizmo = false;
    }
    while (vis->tables.count > 0) {
        vis->checked_table = (vis->checked_table + 1) % vis->tables.count;
        table = table_at(vis, vis->checked_table);
        if (hv_view_exists(vis, table->view)) {
            return;
        }
        const hv_proxy_table *last = table_at(vis, --vis->tables.count);
        *hv_map_find(&vis->table_places, last->view) = vis->checked_table;
        hv_map_remove(&vis->table_places, table->view);
        hv_free_table(vis, table);
        *table = *last;
    }
}

void hv_forget_proxies(helve_visualizers *vis, const hv_visualizer *visualizer) {
    for (size_t t = 0; t < vis->tables.count; t++) {
        hv_array *proxies = &table_at(vis, t)->proxies;
        hv_drawn_proxy *drawn = proxies->items;
        uint32_t kept = 0;
        for (size_t i = 0; i < proxies->count; i++) {
            if (drawn[i].visualizer != visualizer) {
                drawn[kept++] = drawn[i];
            }
        }
        keep_proxies(table_at(vis, t), kept);
    }
}

/* As far as memory allows. Of two with one part, the later counts. */
static void index_table(const helve_visualizers *vis, hv_proxy_table *table) {
    for (; table->indexed < table->proxies.count; table->indexed++) {
        const hv_drawn_proxy *drawn = (const hv_drawn_proxy *)table->proxies.items + table->indexed;
        uint32_t *place = hv_map_add(&vis->allocator, &table->places,
                                     helve_id_child(drawn->control, drawn->part), 0);
        if (!place) {
            return;
        }
        *place = table->indexed;
    }
}

const helve_proxy *helve_visualizers_get_proxy(const helve_visualizers *visualizers,
                                               const helve_hit *hit) {
    hv_proxy_table *table = hit ? hv_find_table(visualizers, hit->view) : NULL;
    if (!table) {
        return NULL;
    }
    const hv_drawn_proxy *drawn = table->proxies.items;
    const helve_id key = helve_id_child(hit->control, hit->part);
    /* A host that asks about the hovered part in each frame should not pay for an index. */
    if (table->questions++ >= QUESTIONS_WITHOUT_INDEX) {
        index_table(visualizers, table);
    }
    for (size_t i = table->proxies.count; i-- > table->indexed;) {
        if (drawn[i].control == hit->control && drawn[i].part == hit->part) {
            return &drawn[i].proxy;
        }
    }
    const uint32_t *place = hv_map_find(&table->places, key);
    return place ? &drawn[*place].proxy : NULL;
}

/* The part depends on the type and index alone, so it names the same proxy in every frame, whatever
 * else appears or vanishes. Returns HELVE_NO_PART past a limit. */
static uint32_t part_of(hv_visualizer *visualizer, const helve_proxy_type *type, uint32_t index) {
    uint32_t slot = 0;
    while (slot < visualizer->proxy_type_count && visualizer->proxy_types[slot] != type) {
        slot++;
    }
    if (slot == HELVE_MAX_PROXY_TYPES || index > HELVE_MAX_PROXY_INDEX) {
        return HELVE_NO_PART;
    }
    if (slot == visualizer->proxy_type_count) {
        visualizer->proxy_types[visualizer->proxy_type_count++] = type;
    }
    return index * HELVE_MAX_PROXY_TYPES + slot;
}

static uint32_t refuse(const helve_visualizers *vis, helve_result code, const char *message) {
    helve_report(vis->ctx, code, message);
    return HELVE_NO_PART;
}

/* As part_of, and reports a proxy that cannot be. */
static inline uint32_t check_proxy(const helve_visualizers *vis, const helve_proxy_type *type,
                                   uint32_t index) {
    if (!vis->drawing || !type) {
        return refuse(vis, type ? HELVE_ERROR_OUT_OF_ORDER : HELVE_ERROR_INVALID_ARGUMENT,
                      "helve_visit_set_proxy needs a type, and belongs in a visualizer's drawing.");
    }
    if (!HV_AGREES(type)) {
        return refuse(vis, HELVE_ERROR_INVALID_ARGUMENT, HV_WRONG_SIZE(helve_proxy_type));
    }
    const uint32_t part = part_of(vis->subject.visualizer, type, index);
    if (part == HELVE_NO_PART || type->payload_size > HELVE_MAX_PAYLOAD_SIZE) {
        return refuse(vis, HELVE_ERROR_LIMIT,
                      "A proxy's index or payload is too large, or its visualizer has more than "
                      "64 types of proxy.");
    }
    return part;
}

/* Enters it in the open table. Returns NULL if it cannot. */
static inline helve_proxy *add_proxy(helve_visualizers *vis, const helve_proxy_type *type,
                                     uint32_t index, uint64_t item_id, uint32_t part) {
    hv_drawn_proxy *drawn =
        vis->table ? hv_extend(vis, &vis->table->proxies, 1, sizeof *drawn) : NULL;
    if (!drawn) {
        return NULL;
    }
    /* Field by field, for compilers clear so large a struct by a slow instruction. */
    memset(&drawn->proxy.payload, 0, sizeof drawn->proxy.payload);
    drawn->proxy.type = type;
    drawn->proxy.component = vis->subject.component;
    drawn->proxy.index = index;
    drawn->proxy.item_id = item_id;
    drawn->control = vis->control;
    drawn->visualizer = vis->subject.visualizer;
    drawn->part = part;
    return &drawn->proxy;
}

uint32_t hv_add_lone_proxy(helve_visualizers *vis, const helve_proxy_type *type) {
    const uint32_t part = check_proxy(vis, type, 0);
    return part != HELVE_NO_PART && add_proxy(vis, type, 0, 0, part) ? part : HELVE_NO_PART;
}

/* A sub-object that could never be selected is reported. It can still be clicked. */
static uint64_t check_item(const helve_visualizers *vis, const helve_proxy_type *type,
                           uint32_t index) {
    const hv_visualizer *visualizer = vis->subject.visualizer;
    const uint32_t array = hv_array_of(visualizer, type);
    if (array == HELVE_NO_ARRAY ? type->array != 0 && type->array != HELVE_NO_ARRAY
                                : index >= vis->draft.counts[array]) {
        helve_report(vis->ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "A sub-object's index names no item. Set its proxy type's `array` to the one "
                     "that it indexes, or to HELVE_NO_ARRAY.");
    }
    return visualizer->has_ids ? hv_item_id(visualizer, &vis->draft, array, index) : 0;
}

static helve_status selection_status(const helve_visit *visit, const helve_proxy_type *type,
                                     uint32_t index) {
    if (!visit->active || !helve_visit_is_selected(visit, type, index)) {
        return 0;
    }
    return HELVE_SELECTED |
           (visit->active->type == type && visit->active->index == index ? HELVE_ACTIVE : 0);
}

helve_status helve_visit_set_proxy(helve_visit *visit, const helve_proxy_type *type, uint32_t index,
                                   const void *payload) {
    helve_visualizers *vis = visit->visualizers;
    const uint32_t part = check_proxy(vis, type, index);
    if (part == HELVE_NO_PART) {
        helve_visit_clear_proxy(visit);
        return HELVE_DISABLED;
    }
    const uint64_t id = type->selectable ? check_item(vis, type, index) : 0;
    helve_proxy *drawn = add_proxy(vis, type, index, id, part);
    if (drawn && payload) {
        memcpy(drawn->payload.bytes, payload, type->payload_size);
    }
    helve_set_priority(vis->ctx, type->priority);
    if (helve_get_scope(vis->ctx)->cursor != type->cursor) {
        helve_set_cursor(vis->ctx, type->cursor);
    }
    vis->proxy_status = helve_set_part(vis->ctx, drawn ? part : HELVE_NO_PART) |
                        selection_status(visit, type, index);
    return vis->proxy_status;
}

void helve_visit_clear_proxy(helve_visit *visit) {
    if (visit->visualizers->drawing) {
        visit->visualizers->proxy_status = 0;
        helve_set_part(visit->ctx, HELVE_NO_PART);
        helve_set_priority(visit->ctx, HELVE_PRIORITY_FOREGROUND);
        helve_set_cursor(visit->ctx, HELVE_CURSOR_DEFAULT);
    }
}
