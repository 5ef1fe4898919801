/* Which visualizer a component type has. */
#include "core/options.h"
#include "visualizers/state.h"

static hv_visualizer *registered_at(const helve_visualizers *vis, size_t index) {
    return ((hv_visualizer **)vis->registry.items)[index];
}

static hv_visualizer *own_visualizer(const helve_visualizers *vis, helve_id type) {
    for (size_t i = 0; i < vis->registry.count; i++) {
        if (registered_at(vis, i)->type == type && !registered_at(vis, i)->removed) {
            return registered_at(vis, i);
        }
    }
    return NULL;
}

static hv_type_link *find_link(const helve_visualizers *vis, helve_id type) {
    hv_type_link *links = vis->links.items;
    for (size_t i = 0; i < vis->links.count; i++) {
        if (links[i].type == type) {
            return &links[i];
        }
    }
    return NULL;
}

static helve_id parent_of(const helve_visualizers *vis, helve_id type) {
    const hv_type_link *link = find_link(vis, type);
    return link ? link->parent : 0;
}

hv_visualizer *hv_find_visualizer(const helve_visualizers *vis, helve_id type) {
    for (; type != 0; type = parent_of(vis, type)) {
        hv_visualizer *found = own_visualizer(vis, type);
        if (found) {
            return found;
        }
    }
    return NULL;
}

static void bury(helve_visualizers *vis, hv_visualizer *visualizer) {
    if (vis->transaction.subject.visualizer == visualizer) {
        hv_cancel_transaction(vis);
    }
    for (size_t i = 0; i < vis->roster.members.count; i++) {
        if (hv_member_at(vis, i)->subject.visualizer == visualizer) {
            hv_end_editing(vis, hv_member_at(vis, i));
        }
    }
    if (vis->menu_subject.visualizer == visualizer) {
        vis->menu_subject = (hv_subject){0};
    }
    if (vis->pressed.visualizer == visualizer) {
        vis->pressed = (hv_drawn_proxy){0};
    }
    hv_forget_proxies(vis, visualizer);
    vis->allocator.reallocate(vis->allocator.user, visualizer, 0);
}

void hv_bury_removed(helve_visualizers *vis) {
    vis->has_removed = false;
    vis->subject = (hv_subject){0};
    for (size_t i = vis->registry.count; i-- > 0;) {
        hv_visualizer *visualizer = registered_at(vis, i);
        if (visualizer->removed) {
            hv_remove(&vis->registry, i, 1, sizeof(hv_visualizer *));
            bury(vis, visualizer);
        }
    }
}

static void retire(helve_visualizers *vis, hv_visualizer *visualizer) {
    helve_request_redraw(vis->ctx);
    if (visualizer) {
        visualizer->removed = vis->has_removed = true;
    }
    if (!vis->busy && hv_enter(vis)) {
        hv_leave(vis);
    }
}

static bool has_sound_properties(const helve_visualizer *def) {
    bool sound = def->property_count == 0 || def->properties;
    for (size_t i = 0; sound && i < def->property_count; i++) {
        const helve_property *property = &def->properties[i];
        sound = property->name && property->size > 0 && property->size <= def->value_size &&
                property->offset <= def->value_size - property->size;
    }
    return sound;
}

static bool has_sound_arrays(const helve_visualizer *def) {
    bool sound = def->array_count == 0 || (def->arrays && def->item_size == 0);
    for (size_t i = 0; sound && i < def->array_count; i++) {
        const helve_array_type *array = &def->arrays[i];
        const size_t id_size = array->id_size;
        sound = array->name && array->item_size > 0 && array->item_size <= HV_MAX_ITEMS &&
                (id_size == 0 || id_size == sizeof(uint32_t) || id_size == sizeof(uint64_t)) &&
                id_size <= array->item_size && array->id_offset <= array->item_size - id_size;
    }
    return sound;
}

static void list_arrays(hv_visualizer *visualizer) {
    const helve_visualizer *def = &visualizer->def;
    if (def->item_size > 0) {
        visualizer->arrays[visualizer->array_count++] = (helve_array_type){
            .name = def->items_name ? def->items_name : "items", .item_size = def->item_size};
    }
    for (size_t i = 0; i < def->array_count; i++) {
        visualizer->arrays[visualizer->array_count++] = def->arrays[i];
        visualizer->has_ids |= def->arrays[i].id_size > 0;
    }
}

helve_result helve_visualizers_add(helve_visualizers *visualizers, const char *type,
                                   const helve_visualizer *visualizer) {
    helve_visualizers *vis = visualizers;
    if (!type || !visualizer) {
        return helve_report(vis->ctx, HELVE_ERROR_INVALID_ARGUMENT,
                            "helve_visualizers_add needs a type's name and a visualizer.");
    }
    const helve_visualizer *def = visualizer;
    if (!HV_CHECK_SIZE(vis->ctx, helve_visualizer, def)) {
        return HELVE_ERROR_INVALID_ARGUMENT;
    }
    if (def->property_count > HELVE_MAX_PROPERTIES) {
        return helve_report(vis->ctx, HELVE_ERROR_LIMIT,
                            "A visualizer has more than 63 properties.");
    }
    if (def->array_count > HELVE_MAX_ARRAYS ||
        def->property_count + def->array_count > HELVE_MAX_PROPERTIES + 1) {
        return helve_report(vis->ctx, HELVE_ERROR_LIMIT,
                            "A visualizer has more than 8 arrays, or more than 64 arrays and "
                            "properties.");
    }
    if (!has_sound_arrays(def)) {
        return helve_report(vis->ctx, HELVE_ERROR_INVALID_ARGUMENT,
                            "An array needs a name, an item size, and no id or one of 4 or 8 bytes "
                            "inside the item. With arrays, leave the visualizer's item_size zero.");
    }
    if (!has_sound_properties(def)) {
        return helve_report(vis->ctx, HELVE_ERROR_INVALID_ARGUMENT,
                            "A property has no name or size, or lies outside the value.");
    }
    hv_visualizer *replaced = own_visualizer(vis, helve_id_of(type));
    hv_visualizer **slot = hv_extend(vis, &vis->registry, 1, sizeof(hv_visualizer *));
    if (!slot) {
        return HELVE_ERROR_OUT_OF_MEMORY;
    }
    *slot = vis->allocator.reallocate(vis->allocator.user, NULL, sizeof **slot);
    if (!*slot) {
        vis->registry.count--;
        return helve_report(vis->ctx, HELVE_ERROR_OUT_OF_MEMORY,
                            "There is no memory for a visualizer.");
    }
    **slot = (hv_visualizer){.def = *def, .type = helve_id_of(type)};
    list_arrays(*slot);
    retire(vis, replaced);
    return HELVE_OK;
}

void helve_visualizers_remove(helve_visualizers *visualizers, const char *type) {
    retire(visualizers, own_visualizer(visualizers, helve_id_of(type)));
}

helve_result helve_visualizers_set_parent_type(helve_visualizers *visualizers, const char *type,
                                               const char *parent) {
    helve_visualizers *vis = visualizers;
    const hv_type_link wanted = {helve_id_of(type), parent ? helve_id_of(parent) : 0};
    helve_id ancestor = wanted.parent;
    while (ancestor != 0 && ancestor != wanted.type) {
        ancestor = parent_of(vis, ancestor);
    }
    if (!type || ancestor != 0) {
        return helve_report(vis->ctx, HELVE_ERROR_INVALID_ARGUMENT,
                            "A component type has no name, or would be its own ancestor.");
    }
    hv_type_link *link = find_link(vis, wanted.type);
    if (!link && !(link = hv_extend(vis, &vis->links, 1, sizeof *link))) {
        return HELVE_ERROR_OUT_OF_MEMORY;
    }
    *link = wanted;
    helve_request_redraw(vis->ctx);
    return HELVE_OK;
}
