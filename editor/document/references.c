/* Every place where glTF, or an extension that we know, holds an index. */
#include "document/model.h"

#include <string.h>

/* In a path, a star stands for every element or member. */
static const struct {
    table_id holder, target;
    const char *path;
} references[] = {
    {TABLE_BUFFER_VIEWS, TABLE_BUFFERS, "buffer"},
    {TABLE_BUFFER_VIEWS, TABLE_BUFFERS, "extensions/EXT_meshopt_compression/buffer"},
    {TABLE_BUFFER_VIEWS, TABLE_BUFFERS, "extensions/KHR_meshopt_compression/buffer"},
    {TABLE_ACCESSORS, TABLE_BUFFER_VIEWS, "bufferView"},
    {TABLE_ACCESSORS, TABLE_BUFFER_VIEWS, "sparse/*/bufferView"},
    {TABLE_IMAGES, TABLE_BUFFER_VIEWS, "bufferView"},
    {TABLE_TEXTURES, TABLE_SAMPLERS, "sampler"},
    {TABLE_TEXTURES, TABLE_IMAGES, "source"},
    {TABLE_TEXTURES, TABLE_IMAGES, "extensions/*/source"},
    {TABLE_MATERIALS, TABLE_TEXTURES, "*/index"},
    {TABLE_MATERIALS, TABLE_TEXTURES, "pbrMetallicRoughness/*/index"},
    {TABLE_MATERIALS, TABLE_TEXTURES, "extensions/*/*/index"},
    {TABLE_MESHES, TABLE_ACCESSORS, "primitives/*/attributes/*"},
    {TABLE_MESHES, TABLE_ACCESSORS, "primitives/*/indices"},
    {TABLE_MESHES, TABLE_ACCESSORS, "primitives/*/targets/*/*"},
    {TABLE_MESHES, TABLE_MATERIALS, "primitives/*/material"},
    {TABLE_MESHES, TABLE_BUFFER_VIEWS,
     "primitives/*/extensions/KHR_draco_mesh_compression/bufferView"},
    {TABLE_MESHES, TABLE_MATERIALS,
     "primitives/*/extensions/KHR_materials_variants/mappings/*/material"},
    {TABLE_MESHES, TABLE_VARIANTS,
     "primitives/*/extensions/KHR_materials_variants/mappings/*/variants/*"},
    {TABLE_SKINS, TABLE_ACCESSORS, "inverseBindMatrices"},
    {TABLE_SKINS, TABLE_NODES, "joints/*"},
    {TABLE_SKINS, TABLE_NODES, "skeleton"},
    {TABLE_NODES, TABLE_NODES, "children/*"},
    {TABLE_NODES, TABLE_MESHES, "mesh"},
    {TABLE_NODES, TABLE_SKINS, "skin"},
    {TABLE_NODES, TABLE_CAMERAS, "camera"},
    {TABLE_NODES, TABLE_LIGHTS, "extensions/" LIGHTS_EXTENSION "/light"},
    {TABLE_NODES, TABLE_ACCESSORS, "extensions/EXT_mesh_gpu_instancing/attributes/*"},
    {TABLE_SCENES, TABLE_NODES, "nodes/*"},
    {TABLE_ANIMATIONS, TABLE_NODES, "channels/*/target/node"},
    {TABLE_ANIMATIONS, TABLE_ACCESSORS, "samplers/*/input"},
    {TABLE_ANIMATIONS, TABLE_ACCESSORS, "samplers/*/output"},
};

/* Returns false if the reference has to go. */
static bool remap_index(arena *memory, json *value, document_ids map) {
    const int index = json_index(value);
    if (index == DOCUMENT_NONE || index >= map.count) {
        return true;
    }
    json_update(memory, value, map.ids[index]);
    return map.ids[index] != DOCUMENT_NONE;
}

typedef struct path_step {
    char key[64];
    const char *rest; /* NULL after the last */
} path_step;

static path_step first_step(const char *path) {
    const size_t length = strcspn(path, "/");
    path_step step = {.rest = path[length] ? path + length + 1 : NULL};
    memcpy(step.key, path, MIN(length, sizeof step.key - 1));
    return step;
}

static bool step_matches(const path_step *step, const json *item) {
    return step->key[0] == '*' ? !json_has_key(item, "extras") : json_has_key(item, step->key);
}

static void remap_path(arena *memory, json *container, const char *path, document_ids map) {
    const path_step step = first_step(path);
    for (int i = container->count; i-- > 0;) {
        json *item = container->items[i];
        if (!step_matches(&step, item)) {
            continue;
        }
        if (step.rest) {
            remap_path(memory, item, step.rest, map);
        } else if (!remap_index(memory, item, map)) {
            json_remove_at(container, i);
        }
    }
}

const char *parse_animation_pointer(const char *pointer, table_id *table, int *index) {
    for (*table = 0; *table < FILE_TABLE_COUNT && pointer && *pointer == '/'; ++*table) {
        const char *path = table_path(*table);
        const size_t length = strlen(path);
        if (g_str_has_prefix(pointer + 1, path) && pointer[length + 1] == '/' &&
            g_ascii_isdigit(pointer[length + 2])) {
            char *rest = NULL;
            const uint64_t number = g_ascii_strtoull(pointer + length + 2, &rest, 10);
            *index = (int)MIN(number, G_MAXINT);
            return rest;
        }
    }
    return NULL;
}

#define POINTER_HOLDER "target/extensions/KHR_animation_pointer"

void set_animation_pointer(arena *memory, json *channel, int index) {
    json *holder = json_find(channel, POINTER_HOLDER);
    g_autofree char *pointer = json_string(json_get(holder, "pointer"));
    table_id table = 0;
    int old = 0;
    const char *rest = parse_animation_pointer(pointer, &table, &old);
    if (rest && index != old) {
        g_autofree char *moved = g_strdup_printf("/%s/%d%s", table_path(table), index, rest);
        json_update_string(memory, holder, "pointer", moved);
    }
}

static void remap_pointer(arena *memory, json *channel, GArray *const maps[FILE_TABLE_COUNT]) {
    g_autofree char *pointer = json_string(json_find(channel, POINTER_HOLDER "/pointer"));
    table_id table = 0;
    int index = 0;
    if (parse_animation_pointer(pointer, &table, &index) && index < ids_of(maps[table]).count) {
        set_animation_pointer(memory, channel, ids_of(maps[table]).ids[index]);
    }
}

bool has_references_to_remap(const json *value, table_id table,
                             GArray *const maps[FILE_TABLE_COUNT]) {
    for (size_t i = 0; i < G_N_ELEMENTS(references); i++) {
        if (references[i].holder != table || !maps[references[i].target]) {
            continue;
        }
        const path_step first = first_step(references[i].path);
        for (int k = 0; k < value->count; k++) {
            if (step_matches(&first, value->items[k])) {
                return true;
            }
        }
    }
    return false;
}

void remap_references(arena *memory, json *value, table_id table,
                      GArray *const maps[FILE_TABLE_COUNT]) {
    for (size_t i = 0; i < G_N_ELEMENTS(references); i++) {
        if (references[i].holder == table && maps[references[i].target]) {
            remap_path(memory, value, references[i].path, ids_of(maps[references[i].target]));
        }
    }
    const json *channels = table == TABLE_ANIMATIONS ? json_get(value, "channels") : NULL;
    for (int i = 0; i < json_count(channels); i++) {
        remap_pointer(memory, json_at(channels, i), maps);
    }
}
