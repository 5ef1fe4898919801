#include "editor/document/support/edits.h"

#include <string.h>

typedef struct editor {
    document *doc;
    random_source *source;
    int node;
} editor;

/* DOCUMENT_NONE if the one that chance picks does not exist. */
static int pick_node(const document *doc, random_source *source) {
    const int node = random_below(source, document_node_count(doc) + 1);
    return document_get_node(doc, node) ? node : DOCUMENT_NONE;
}

static void transform(const editor *e) {
    helve_trs trs = document_get_node(e->doc, e->node)->local.trs;
    trs.translation = helve_add(trs.translation, random_point(e->source, 2));
    if (random_chance(e->source, 0.5)) {
        trs.rotation = random_rotation(e->source);
    }
    if (random_chance(e->source, 0.5)) {
        const helve_vec3 factors = helve_add(helve_v3(1, 1, random_chance(e->source, 0.2) ? -1 : 1),
                                             random_point(e->source, 0.5));
        trs.scale =
            helve_v3(trs.scale.x * factors.x, trs.scale.y * factors.y, trs.scale.z * factors.z);
    }
    document_set_paths_follow(e->doc, random_chance(e->source, 0.5));
    document_set_trs(e->doc, e->node, &trs);
}

static void rename_node(const editor *e) {
    static const char *const names[] = {"", "w\xc3\xbcrfel", "\"a\\b\"\n", "<b>&"};
    document_rename(e->doc, e->node, names[random_below(e->source, G_N_ELEMENTS(names))]);
}

static void reparent(const editor *e) {
    document_reparent(e->doc, e->node, pick_node(e->doc, e->source), NULL);
}

static void duplicate(const editor *e) {
    document_duplicate(e->doc, e->node, NULL);
}

static void delete_node(const editor *e) {
    document_delete(e->doc, (document_ids){&e->node, 1}, NULL);
}

/* Keeps the value, or gives one that is often out of range. */
static double vary(const editor *e, double value) {
    return random_chance(e->source, 0.5) ? value : random_between(e->source, -1, 4);
}

static void edit_lights(const editor *e) {
    for (int id = 0; document_get_light(e->doc, id); id++) {
        document_light light = *document_get_light(e->doc, id);
        light.type = (document_light_type)random_below(e->source, 3);
        light.color.y = vary(e, light.color.y);
        light.intensity = vary(e, light.intensity);
        light.range = vary(e, light.range);
        light.inner_cone_rad = vary(e, light.inner_cone_rad);
        light.outer_cone_rad = vary(e, light.outer_cone_rad);
        document_set_light(e->doc, id, &light);
    }
}

static void edit_cameras(const editor *e) {
    for (int id = 0; document_get_camera(e->doc, id); id++) {
        document_camera camera = *document_get_camera(e->doc, id);
        camera.orthographic = random_chance(e->source, 0.5);
        camera.yfov_rad = vary(e, camera.yfov_rad);
        camera.xmag = vary(e, camera.xmag);
        camera.znear = vary(e, camera.znear);
        camera.zfar = vary(e, camera.zfar);
        document_set_camera(e->doc, id, &camera);
    }
}

static void edit_path(const editor *e) {
    int channel = DOCUMENT_NONE;
    for (int i = 0; i < document_node_count(e->doc) && channel == DOCUMENT_NONE; i++) {
        channel = document_find_path(e->doc, (e->node + i) % document_node_count(e->doc),
                                     DOCUMENT_EVERY_ANIMATION);
    }
    document_path path = document_get_path(e->doc, channel);
    if (path.key_count == 0) {
        return;
    }
    document_key *keys = g_new(document_key, (size_t)path.key_count + 1);
    memcpy(keys, path.keys, (size_t)path.key_count * sizeof(document_key));
    keys[path.key_count] = keys[path.key_count - 1];
    keys[path.key_count].time_s += 0.1;
    keys[0].value = random_point(e->source, 3);
    path.keys = keys;
    path.key_count += random_below(e->source, 3) - 1;
    path.interpolation = (document_interpolation)random_below(e->source, 3);
    document_set_path(e->doc, channel, &path, NULL);
    g_free(keys);
}

static void purge(const editor *e) {
    document_purge(e->doc);
}

static void undo_twice_and_redo(const editor *e) {
    document_undo(e->doc);
    document_undo(e->doc);
    document_redo(e->doc);
}

void edit_at_random(document *doc, random_source *source, int count, const char *import_path) {
    static void (*const edits[])(const editor *) = {
        transform,   transform,   rename_node,  reparent,  reparent, duplicate,
        delete_node, edit_lights, edit_cameras, edit_path, purge,    undo_twice_and_redo};
    for (int i = 0; i < count; i++) {
        const editor e = {doc, source, pick_node(doc, source)};
        if (import_path && random_chance(source, 0.05)) {
            document_import(doc, document_open(import_path, NULL, NULL), e.node, NULL);
        } else if (e.node == DOCUMENT_NONE) {
            const int kind = random_below(source, DOCUMENT_ORTHOGRAPHIC_CAMERA + 1);
            document_add(doc, (document_node_kind)kind, pick_node(doc, source), NULL);
        } else {
            edits[random_below(source, G_N_ELEMENTS(edits))](&e);
        }
    }
}

static void add_scenes(const char *path, GPtrArray *paths) {
    if (g_str_has_suffix(path, ".gltf") || g_str_has_suffix(path, ".glb")) {
        g_ptr_array_add(paths, g_strdup(path));
    }
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        char *below = g_build_filename(path, name, NULL);
        add_scenes(below, paths);
        g_free(below);
    }
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *find_scenes(const char *path) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    add_scenes(path, paths);
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}
