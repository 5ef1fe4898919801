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

bool check_depth(const document *doc, int parent, int levels, GError **error) {
    if (parent != DOCUMENT_NONE && !find_existing(doc, parent, error)) {
        return false;
    }
    for (int above = parent; above != DOCUMENT_NONE; levels++) {
        above = document_get_node(doc, above)->parent;
    }
    return levels <= DOCUMENT_MAX_HIERARCHY_DEPTH ||
           refuse(error, "The hierarchy would be deeper than the limit of %d levels.",
                  DOCUMENT_MAX_HIERARCHY_DEPTH);
}

int root_above(const document *doc, int node) {
    for (int above = node; above != DOCUMENT_NONE; above = document_get_node(doc, node)->parent) {
        node = above;
    }
    return node;
}

static document_ids roots_of(const document *doc, int scene) {
    return ids_of(((const entry *)model_at(doc, TABLE_SCENES, scene))->list);
}

scene_index index_scenes(const document *doc) {
    const int count = document_node_count(doc);
    scene_index index = {g_new0(int, (size_t)count + 1), NULL};
    for (int scene = 0; scene < document_scene_count(doc); scene++) {
        for (int i = 0; i < roots_of(doc, scene).count; i++) {
            index.starts[roots_of(doc, scene).ids[i]]++;
        }
    }
    for (int node = 1; node <= count; node++) {
        index.starts[node] += index.starts[node - 1];
    }
    index.scenes = g_new(int, (size_t)index.starts[count] + 1);
    for (int scene = document_scene_count(doc); scene-- > 0;) {
        for (int i = 0; i < roots_of(doc, scene).count; i++) {
            index.scenes[--index.starts[roots_of(doc, scene).ids[i]]] = scene;
        }
    }
    return index;
}

void clear_scene_index(scene_index *index) {
    g_free(index->starts);
    g_free(index->scenes);
}

document_ids scenes_of_root(const scene_index *index, int node) {
    return (document_ids){index->scenes + index->starts[node],
                          index->starts[node + 1] - index->starts[node]};
}

/* The length of a name without a suffix such as ".001". */
static size_t stem_length(const char *name) {
    const char *dot = strrchr(name, '.');
    const size_t digits = dot ? strspn(dot + 1, "0123456789") : 0;
    return digits >= SUFFIX_DIGITS && !dot[1 + digits] ? (size_t)(dot - name) : strlen(name);
}

/* One edit may name a great many nodes, so the names are gathered once for a transaction. */
static void gather_names(document *doc) {
    doc->names = g_hash_table_new(g_str_hash, g_str_equal);
    doc->name_numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (int id = 0; id < document_node_count(doc); id++) {
        const document_node *node = document_get_node(doc, id);
        if (node && *node->name) {
            g_hash_table_add(doc->names, without_const(node->name));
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
    char *kept = arena_copy_text(history_memory(doc), name);
    g_free(name);
    g_hash_table_add(doc->names, kept);
    return kept;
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

static void unlist_from(document *doc, entry *holder, const bool *chosen) {
    const document_ids listed = ids_of(holder->list);
    int kept = 0;
    while (kept < listed.count && !chosen[listed.ids[kept]]) {
        kept++;
    }
    if (kept == listed.count) {
        return;
    }
    GArray *list = history_edit_ids(doc, holder);
    for (int i = kept; i < listed.count; i++) {
        const int id = g_array_index(list, int, i);
        if (!chosen[id]) {
            g_array_index(list, int, kept++) = id;
        }
    }
    g_array_set_size(list, (guint)kept);
}

void unlist_nodes(document *doc, const bool *chosen) {
    static const table_id holders[] = {TABLE_NODES, TABLE_SCENES};
    for (size_t i = 0; i < G_N_ELEMENTS(holders); i++) {
        for (int id = 0; id < model_count(doc, holders[i]); id++) {
            entry *holder = model_get(doc, holders[i], id);
            if (holder) {
                unlist_from(doc, holder, chosen);
            }
        }
    }
}

node_entry *add_empty(document *doc, const char *name, int parent) {
    node_entry *node = model_add_node(doc, (json_span){0});
    node->state.name = unused_name(doc, name);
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
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    found->state.name = arena_copy_text(history_memory(doc), valid);
    model_forget_names(doc);
    scene_note_structure(doc);
    document_commit(doc);
    return true;
}

void declare_extension(document *doc, const char *name) {
    if (model_find_named(doc, TABLE_USED, name) == DOCUMENT_NONE) {
        arena *memory = history_memory(doc);
        named_entry *declared =
            model_add(doc, TABLE_USED, json_span_of(json_new_string(memory, name)));
        declared->name = arena_copy_text(memory, name);
    }
}

void *add_copy(document *doc, const entry *from) {
    entry *copy = model_add(doc, from->table, from->source);
    copy->decoded_bytes = from->decoded_bytes;
    copy->value_count = from->value_count;
    copy->is_foreign = from->is_foreign;
    copy->may_name_nodes = from->may_name_nodes;
    return copy;
}

typedef struct following {
    bool (*is_among)(void *user, reference *found);
    void *user;
    bool names_one;
} following;

static bool keep_if_among(void *user, reference *found) {
    following *f = user;
    const bool is_among = f->is_among(f->user, found);
    f->names_one |= is_among;
    return is_among;
}

bool follows(const entry *follower, arena *scratch, bool (*is_among)(void *user, reference *found),
             void *user) {
    following f = {is_among, user, false};
    walker visitor = {.memory = scratch, .user = &f, .reference = keep_if_among};
    return walk_source(&visitor, follower->table, follower->source) && f.names_one;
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
    if (!check_depth(doc, parent, 1, error)) {
        return DOCUMENT_NONE;
    }
    document_begin(doc, "Add");
    node_entry *node = add_empty(doc, names[kind], parent);
    if (kind >= DOCUMENT_PERSPECTIVE_CAMERA) {
        camera_entry *camera = model_add(doc, TABLE_CAMERAS, (json_span){0});
        camera->state = default_camera(kind == DOCUMENT_ORTHOGRAPHIC_CAMERA);
        node->state.camera = camera->base.id;
    } else if (kind != DOCUMENT_EMPTY) {
        light_entry *light = model_add(doc, TABLE_LIGHTS, (json_span){0});
        light->state = new_light(kind);
        node->state.light = light->base.id;
        declare_extension(doc, LIGHTS_EXTENSION);
    }
    const int id = node->base.id;
    return history_commit_growth(doc, error) ? id : DOCUMENT_NONE;
}
