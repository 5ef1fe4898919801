/* Renaming and adding, and the steps that the other edits are made of. */
#include "document/structure/hierarchy.h"

#include <string.h>

/* A new point or spot light is about as bright, a few metres away, as a new sun. */
#define NEW_LAMP_CANDELA 50.0
#define NEW_LAMP_RANGE 10.0
#define NEW_SUN_LUX 3.0
#define NEW_INNER_CONE_RAD (HELVE_PI / 9)
#define NEW_OUTER_CONE_RAD (HELVE_PI / 6)

#define SUFFIX_DIGITS 3

const char *node_label(const node_entry *node) {
    return *node->state.name ? node->state.name : "An unnamed node";
}

node_entry *find_existing(const document *doc, int node, GError **error) {
    node_entry *found = model_get(doc, TABLE_NODES, node);
    if (!found) {
        refuse(error, "There is no such node.");
    }
    return found;
}

int list_subtree(const document *doc, int node, GArray **ids) {
    append_id(ids, node);
    const document_ids children = document_children(doc, node);
    int below = 0;
    for (int i = 0; i < children.count; i++) {
        const int levels = list_subtree(doc, children.ids[i], ids);
        below = MAX(below, levels);
    }
    return below + 1;
}

bool check_room(const document *doc, int parent, int levels, int nodes, GError **error) {
    if (parent != DOCUMENT_NONE && !find_existing(doc, parent, error)) {
        return false;
    }
    for (int above = parent; above != DOCUMENT_NONE; levels++) {
        above = document_get_node(doc, above)->parent;
    }
    if (levels > DOCUMENT_MAX_HIERARCHY_DEPTH) {
        return refuse(error, "The hierarchy would be deeper than the limit of %d levels.",
                      DOCUMENT_MAX_HIERARCHY_DEPTH);
    }
    return document_node_count(doc) + nodes <= DOCUMENT_MAX_NODES ||
           refuse(error, "There would be more than the limit of %d nodes.", DOCUMENT_MAX_NODES);
}

/* The length of a name without a suffix such as ".001". */
static size_t stem_length(const char *name) {
    const char *dot = strrchr(name, '.');
    const size_t digits = dot ? strspn(dot + 1, "0123456789") : 0;
    return digits >= SUFFIX_DIGITS && !dot[1 + digits] ? (size_t)(dot - name) : strlen(name);
}

/* One edit may name a great many nodes, so the names are gathered once for a transaction. */
static void gather_names(document *doc) {
    doc->names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    doc->name_numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (int id = 0; id < document_node_count(doc); id++) {
        const document_node *node = document_get_node(doc, id);
        if (node && *node->name) {
            g_hash_table_add(doc->names, g_strdup(node->name));
        }
    }
}

const char *unused_name(document *doc, const char *wanted) {
    if (!*wanted) {
        return "";
    }
    if (!doc->names) {
        gather_names(doc);
    }
    g_autofree char *stem = g_strndup(wanted, stem_length(wanted));
    int *number = g_hash_table_lookup(doc->name_numbers, stem);
    if (!number) {
        number = g_new0(int, 1);
        g_hash_table_insert(doc->name_numbers, g_strdup(stem), number);
    }
    char *name = g_strdup(wanted);
    while (g_hash_table_contains(doc->names, name)) {
        g_free(name);
        name = g_strdup_printf("%s.%0*d", stem, SUFFIX_DIGITS, ++*number);
    }
    g_hash_table_add(doc->names, name);
    return arena_copy_text(&doc->memory, name);
}

static void set_parent(document *doc, node_entry *node, int parent) {
    history_touch(doc, &node->base);
    node->state.parent = parent;
    scene_note_moved(doc, node);
}

void attach(document *doc, node_entry *node, int parent) {
    entry *holder = parent == DOCUMENT_NONE ? model_at(doc, TABLE_SCENES, doc->shown_scene)
                                            : model_at(doc, TABLE_NODES, parent);
    g_array_append_val(history_edit_ids(doc, holder), node->base.id);
    set_parent(doc, node, parent);
}

/* Where the node is among a parent's children or a scene's roots, or DOCUMENT_NONE. */
static int position_in(const entry *holder, int node) {
    const document_ids listed = ids_of(holder->list);
    for (int i = 0; i < listed.count; i++) {
        if (listed.ids[i] == node) {
            return i;
        }
    }
    return DOCUMENT_NONE;
}

bool is_root_of(const document *doc, int scene, int node) {
    return position_in(model_at(doc, TABLE_SCENES, scene), node) != DOCUMENT_NONE;
}

static void remove_from(document *doc, entry *holder, int node) {
    const int position = position_in(holder, node);
    if (position != DOCUMENT_NONE) {
        g_array_remove_index(history_edit_ids(doc, holder), (guint)position);
    }
}

void detach(document *doc, node_entry *node) {
    if (node->state.parent != DOCUMENT_NONE) {
        remove_from(doc, model_at(doc, TABLE_NODES, node->state.parent), node->base.id);
        set_parent(doc, node, DOCUMENT_NONE);
        return;
    }
    for (int scene = 0; scene < document_scene_count(doc); scene++) {
        remove_from(doc, model_at(doc, TABLE_SCENES, scene), node->base.id);
    }
}

node_entry *add_empty(document *doc, const char *name, int parent) {
    node_entry *node = model_add_node(doc, NULL);
    node->state.name = unused_name(doc, name);
    history_set_alive(doc, &node->base, true);
    attach(doc, node, parent);
    return node;
}

bool document_rename(document *doc, int node, const char *name) {
    node_entry *found = model_get(doc, TABLE_NODES, node);
    if (!found) {
        return false;
    }
    document_begin(doc, "Rename");
    history_touch(doc, &found->base);
    found->state.name = arena_adopt(&doc->memory, g_utf8_make_valid(name, -1));
    model_forget_names(doc);
    scene_note_structure(doc);
    document_commit(doc);
    return true;
}

int add_light(document *doc, json *source, const document_light *values) {
    light_entry *light = model_add(doc, TABLE_LIGHTS, source);
    light->base.made_for_one_node = true;
    light->state = *values;
    history_set_alive(doc, &light->base, true);
    return light->base.id;
}

int add_camera(document *doc, json *source, const document_camera *values) {
    camera_entry *camera = model_add(doc, TABLE_CAMERAS, source);
    camera->base.made_for_one_node = true;
    camera->state = *values;
    history_set_alive(doc, &camera->base, true);
    return camera->base.id;
}

static document_light new_light(document_node_kind kind) {
    document_light light = default_light;
    if (kind == DOCUMENT_DIRECTIONAL_LIGHT) {
        light.type = DOCUMENT_LIGHT_DIRECTIONAL;
        light.intensity = NEW_SUN_LUX;
        return light;
    }
    light.intensity = NEW_LAMP_CANDELA;
    light.range = NEW_LAMP_RANGE;
    if (kind == DOCUMENT_SPOT_LIGHT) {
        light.type = DOCUMENT_LIGHT_SPOT;
        light.inner_cone_rad = NEW_INNER_CONE_RAD;
        light.outer_cone_rad = NEW_OUTER_CONE_RAD;
    }
    return light;
}

int document_add(document *doc, document_node_kind kind, int parent, GError **error) {
    static const char *const names[] = {"Empty",  "Point Light", "Spot Light", "Directional Light",
                                        "Camera", "Camera"};
    if ((size_t)kind >= G_N_ELEMENTS(names)) {
        refuse(error, "There is no such kind of node.");
        return DOCUMENT_NONE;
    }
    if (!check_room(doc, parent, 1, 1, error)) {
        return DOCUMENT_NONE;
    }
    document_begin(doc, "Add");
    node_entry *node = add_empty(doc, names[kind], parent);
    if (kind >= DOCUMENT_PERSPECTIVE_CAMERA) {
        const document_camera camera = default_camera(kind == DOCUMENT_ORTHOGRAPHIC_CAMERA);
        node->state.camera = add_camera(doc, NULL, &camera);
    } else if (kind != DOCUMENT_EMPTY) {
        const document_light light = new_light(kind);
        node->state.light = add_light(doc, NULL, &light);
    }
    document_commit(doc);
    return node->base.id;
}
