/* Hit proxies. Each is a part of its component's control, so it is picked as every handle is. */
#include "math/options.h"
#include "visualizers/state.h"

#include <helve/view.h>

#include <string.h>

/* A chain of parent types longer than this is taken to be a loop. */
#define MAX_ANCESTORS 64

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
    for (size_t i = 0; i < vis->tables.count; i++) {
        if (table_at(vis, i)->view == view) {
            return table_at(vis, i);
        }
    }
    return NULL;
}

hv_proxy_table *hv_open_table(helve_visualizers *vis) {
    const helve_camera *camera = helve_get_camera(vis->ctx);
    if (!camera) {
        return NULL;
    }
    const helve_id view = helve_get_view(vis->ctx)->id;
    hv_proxy_table *table = hv_find_table(vis, view);
    if (!table && (table = hv_extend(vis, &vis->tables, 1, sizeof *table))) {
        *table = (hv_proxy_table){.view = view, .ended = true};
    }
    if (table && table->ended) {
        table->ended = false;
        table->camera = *camera;
        table->proxies.count = 0;
    }
    return table;
}

void hv_close_table(helve_visualizers *vis, helve_id view) {
    for (size_t i = vis->tables.count; i-- > 0;) {
        hv_proxy_table *table = table_at(vis, i);
        if (table->view == view) {
            table->proxies.count = table->ended ? 0 : table->proxies.count;
            table->ended = true;
        } else if (!hv_view_exists(vis, table->view)) {
            hv_free_array(&vis->allocator, &table->proxies);
            hv_remove(&vis->tables, i, 1, sizeof *table);
        }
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
        proxies->count = kept;
    }
}

const helve_proxy *helve_visualizers_get_proxy(const helve_visualizers *visualizers,
                                               const helve_hit *hit) {
    const hv_proxy_table *table = hit ? hv_find_table(visualizers, hit->view) : NULL;
    for (size_t i = table ? table->proxies.count : 0; i-- > 0;) {
        const hv_drawn_proxy *drawn = (const hv_drawn_proxy *)table->proxies.items + i;
        if (drawn->control == hit->control && drawn->part == hit->part) {
            return &drawn->proxy;
        }
    }
    return NULL;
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

static helve_status refuse(helve_visit *visit, helve_result code, const char *message) {
    helve_report(visit->ctx, code, message);
    helve_visit_clear_proxy(visit);
    return HELVE_DISABLED;
}

helve_status helve_visit_set_proxy(helve_visit *visit, const helve_proxy_type *type, uint32_t index,
                                   const void *payload) {
    helve_visualizers *vis = visit->visualizers;
    if (!vis->drawing || !type) {
        return refuse(visit, type ? HELVE_ERROR_OUT_OF_ORDER : HELVE_ERROR_INVALID_ARGUMENT,
                      "helve_visit_set_proxy needs a type, and belongs in a visualizer's drawing.");
    }
    if (!HV_AGREES(type)) {
        return refuse(visit, HELVE_ERROR_INVALID_ARGUMENT, HV_WRONG_SIZE(helve_proxy_type));
    }
    const uint32_t part = part_of(vis->subject.visualizer, type, index);
    if (part == HELVE_NO_PART || type->payload_size > HELVE_MAX_PAYLOAD_SIZE) {
        return refuse(visit, HELVE_ERROR_LIMIT,
                      "A proxy's index or payload is too large, or its visualizer has more than "
                      "64 types of proxy.");
    }
    hv_drawn_proxy *drawn =
        vis->table ? hv_extend(vis, &vis->table->proxies, 1, sizeof *drawn) : NULL;
    if (drawn) {
        *drawn = (hv_drawn_proxy){{.type = type, .component = visit->component, .index = index},
                                  vis->control,
                                  vis->subject.visualizer,
                                  part};
    }
    if (drawn && payload) {
        memcpy(drawn->proxy.payload.bytes, payload, type->payload_size);
    }
    helve_set_priority(vis->ctx, type->priority);
    if (helve_get_scope(vis->ctx)->cursor != type->cursor) {
        helve_set_cursor(vis->ctx, type->cursor);
    }
    return helve_set_part(vis->ctx, drawn ? part : HELVE_NO_PART) |
           (helve_visit_is_selected(visit, type, index) ? HELVE_SELECTED : 0);
}

void helve_visit_clear_proxy(helve_visit *visit) {
    if (visit->visualizers->drawing) {
        helve_set_part(visit->ctx, HELVE_NO_PART);
        helve_set_priority(visit->ctx, HELVE_PRIORITY_FOREGROUND);
        helve_set_cursor(visit->ctx, HELVE_CURSOR_DEFAULT);
    }
}
