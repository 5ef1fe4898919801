#include "workspace/components.h"

#include "workspace/level.h"
#include "workspace/picking.h"

#include <string.h>

#define MAX_KINDS 16

struct components {
    const component_kind *kinds[MAX_KINDS];
    void *states[MAX_KINDS];
    int kind_count;
    GArray *carriers;
    GArray *marked, *marking; /* in the latest frame, and in this one */
    uint64_t selection_revision;
};

static helve_id id_of(int kind, int node) {
    return (helve_id)node * MAX_KINDS + (helve_id)kind + 1;
}

int components_node(helve_id component) {
    return (int)((component - 1) / MAX_KINDS);
}

static int kind_number(helve_id component) {
    return (int)((component - 1) % MAX_KINDS);
}

static const component_kind *kind_of(const workspace *ws, helve_id component) {
    return ws->components->kinds[kind_number(component)];
}

helve_id components_id(const workspace *ws, const char *kind_name, int node) {
    int kind = 0;
    while (ws->components->kinds[kind]->name != kind_name &&
           strcmp(ws->components->kinds[kind]->name, kind_name) != 0) {
        kind++;
    }
    return id_of(kind, node);
}

static bool read_component(void *user, helve_id component, helve_component_data *data) {
    workspace *ws = user;
    const int node = components_node(component);
    if (!document_get_node(ws->doc, node)) {
        return false;
    }
    data->world = document_world(ws->doc, node);
    return kind_of(ws, component)
        ->read(ws, ws->components->states[kind_number(component)], node, data);
}

/* An edit's first write comes before its started event is read. Its finished event ends it. */
static bool write_component(void *user, helve_id component, const helve_component_data *data) {
    workspace *ws = user;
    const component_kind *kind = kind_of(ws, component);
    void *state = ws->components->states[kind_number(component)];
    if (!document_in_transaction(ws->doc)) {
        document_begin(ws->doc, kind->edit_name);
        if (kind->begin_edit) {
            kind->begin_edit(ws, state, components_node(component));
        }
    }
    return kind->write(ws, state, components_node(component), data);
}

static void select_owner(workspace *ws, helve_id component, bool extends) {
    const int node = components_node(component);
    if (kind_of(ws, component)->is_part_of_prop) {
        level_click(ws, node, extends, ws->pointer.is_double);
    } else {
        (extends ? selection_toggle : selection_replace_with)(&ws->selection, node);
    }
    ws->frame_wanted = true;
}

static void take_click(void *user, const helve_click *click) {
    workspace *ws = user;
    const bool is_primary = click->button == HELVE_BUTTON_PRIMARY;
    if (is_primary || !selection_has(&ws->selection, components_node(click->proxy.component))) {
        select_owner(ws, click->proxy.component,
                     is_primary && click->modifiers & HELVE_MODIFIER_EXTEND);
    }
}

static GArray *new_nodes(void) {
    return g_array_new(FALSE, FALSE, sizeof(int));
}

void components_init(workspace *ws) {
    const helve_visualizer_host host = {.user = ws,
                                        .read = read_component,
                                        .write = write_component,
                                        .on_click = take_click,
                                        .make_events = true};
    ws->visualizers = helve_visualizers_create(ws->helve, &host);
    if (!ws->visualizers) {
        g_error("out of memory");
    }
    ws->components = g_new(struct components, 1);
    *ws->components =
        (struct components){.carriers = new_nodes(), .marked = new_nodes(), .marking = new_nodes()};
}

void components_release(workspace *ws) {
    helve_visualizers_destroy(ws->visualizers);
    g_array_unref(ws->components->carriers);
    g_array_unref(ws->components->marked);
    g_array_unref(ws->components->marking);
    g_free(ws->components);
}

void components_register(workspace *ws, const component_kind *kind, void *state) {
    struct components *all = ws->components;
    g_assert(all->kind_count < MAX_KINDS);
    all->kinds[all->kind_count] = kind;
    all->states[all->kind_count++] = state;
    for (const component_type *type = kind->types; type->name; type++) {
        if (helve_visualizers_add(ws->visualizers, type->name, type->visualizer()) != HELVE_OK) {
            g_error("out of memory");
        }
    }
}

static const char *icon_type(const workspace *ws, int kind, int node) {
    const component_kind *which = ws->components->kinds[kind];
    return which->icon_type ? which->icon_type(ws, node) : NULL;
}

void components_catch_up(workspace *ws, bool is_restructured) {
    struct components *all = ws->components;
    if (all->selection_revision != ws->selection.revision) {
        all->selection_revision = ws->selection.revision;
        helve_visualizers_deselect(ws->visualizers);
    }
    GArray *spare = all->marked;
    all->marked = all->marking;
    all->marking = g_array_set_size(spare, 0);
    if (!is_restructured) {
        return;
    }
    g_array_set_size(all->carriers, 0);
    const document_ids shown = document_shown_nodes(ws->doc);
    for (int i = 0; i < shown.count; i++) {
        int kind = 0;
        while (kind < all->kind_count && !icon_type(ws, kind, shown.ids[i])) {
            kind++;
        }
        g_array_append_vals(all->carriers, &shown.ids[i], kind < all->kind_count);
    }
}

void components_show(workspace *ws, const component_kind *kind, const char *type, int node,
                     bool editable) {
    const helve_id component = components_id(ws, kind->name, node);
    for (const component_handle *handle = kind->handles; editable && handle && handle->control;
         handle++) {
        workspace_tag(ws,
                      helve_id_child(helve_id_child(0, component), helve_id_of(handle->control)),
                      &handle->tag);
    }
    if (kind->icon_type || kind->is_part_of_prop) {
        g_array_append_val(ws->components->marking, node);
    }
    if (ws->point_request) {
        helve_set_disabled(ws->helve, true);
    }
    helve_visualizers_submit(ws->visualizers, component, type, editable);
}

void components_show_icons(workspace *ws, bool selection_only) {
    const document_ids carriers = components_carriers(ws);
    for (int i = 0; i < carriers.count; i++) {
        const int node = carriers.ids[i];
        const bool editable = selection_has(&ws->selection, node) && !workspace_is_locked(ws, node);
        if ((selection_only && !editable) || !viewport_scene_is_visible(ws->scene, node) ||
            node == ws->view.through) {
            continue;
        }
        for (int kind = 0; kind < ws->components->kind_count; kind++) {
            const char *type = icon_type(ws, kind, node);
            if (type) {
                components_show(ws, ws->components->kinds[kind], type, node, editable);
            }
        }
    }
}

document_ids components_carriers(const workspace *ws) {
    return ids_of(ws->components->carriers);
}

document_ids components_marked(const workspace *ws) {
    return ids_of(ws->components->marked);
}

int components_count_users(const workspace *ws, int node, bool of_light) {
    const document_node *own = document_get_node(ws->doc, node);
    const int id = of_light ? own->light : own->camera;
    const document_ids carriers = components_carriers(ws);
    int count = 0;
    for (int i = 0; id != DOCUMENT_NONE && i < carriers.count; i++) {
        const document_node *other = document_get_node(ws->doc, carriers.ids[i]);
        count += other && (of_light ? other->light : other->camera) == id;
    }
    return count;
}

bool components_has_handle(const workspace *ws, const control_tag *tag) {
    for (int kind = 0; kind < ws->components->kind_count; kind++) {
        const component_handle *handle = ws->components->kinds[kind]->handles;
        for (; handle && handle->control; handle++) {
            if (&handle->tag == tag) {
                return true;
            }
        }
    }
    return false;
}

void components_click_behind(workspace *ws, const helve_press *press) {
    const bool extends = (press->modifiers & HELVE_MODIFIER_EXTEND) != 0;
    helve_hit behind;
    const helve_proxy *proxy = helve_pick_behind(ws->helve, &press->hit, &behind)
                                   ? helve_visualizers_get_proxy(ws->visualizers, &behind)
                                   : NULL;
    if (proxy && !proxy->type->selectable) {
        select_owner(ws, proxy->component, extends);
        return;
    }
    const int node = picking_node(ws, press->hit.pointer_px);
    if (node != DOCUMENT_NONE) {
        level_click(ws, node, extends, press->click_count > 1);
    }
}

char *components_name_proxy(const workspace *ws, const helve_proxy *proxy) {
    const component_kind *kind = kind_of(ws, proxy->component);
    return kind->name_proxy
               ? kind->name_proxy(proxy)
               : g_strdup_printf("%s.%d", proxy->type->name,
                                 document_node_index(ws->doc, components_node(proxy->component)));
}

char *components_name_hit(const workspace *ws, const helve_hit *hit) {
    const helve_proxy *proxy = helve_visualizers_get_proxy(ws->visualizers, hit);
    const control_tag *tag = workspace_tag_of(ws, hit->control);
    return proxy            ? components_name_proxy(ws, proxy)
           : tag->name_part ? tag->name_part(hit->part)
                            : g_strdup(tag->name);
}
