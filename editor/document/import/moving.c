/* Hands the chosen entries over, with every reference in them made right. */
#include "document/import/import.h"

typedef struct mover {
    import *im;
    bool keeps_memory; /* the other's, since decoded data is taken; otherwise only text is needed */
    GHashTable *loose; /* from a URI to its resource_entry in the other document */
} mover;

static int new_id(const mover *m, table_id table, int id) {
    const fate *chosen = fate_of(m->im, table, id);
    return chosen ? chosen->id : DOCUMENT_NONE;
}

/* The entry that stands for one of the other's; NULL if there is none. */
static void *counterpart(const mover *m, table_id table, int id) {
    const fate *chosen = fate_of(m->im, table, id);
    return chosen->is_shared  ? model_at(m->im->doc, table, chosen->id)
           : chosen->is_taken ? model_at(m->im->other, table, id)
                              : NULL;
}

static bool renumber(void *user, reference *found) {
    const mover *m = user;
    if (found->row->kind == ROW_NAME) {
        found->name = ((const named_entry *)counterpart(m, found->table, found->id))->name;
    }
    found->id = new_id(m, found->table, found->id);
    return found->id != DOCUMENT_NONE;
}

/* The URI is absolute until the document is saved. */
static char *adopt_loose_file(void *user, const schema_row *row G_GNUC_UNUSED, const char *uri) {
    const mover *m = user;
    const resource_entry *theirs = g_hash_table_lookup(m->loose, uri);
    if (!theirs) {
        return NULL;
    }
    arena *memory = history_memory(m->im->doc);
    char *absolute = uri_of_file(theirs->data.path, NULL);
    resource_entry *ours = model_add(m->im->doc, TABLE_LOOSE_FILES, (json_span){0});
    ours->base.is_foreign = true;
    ours->data.uri = arena_copy_text(memory, absolute);
    ours->data.path = arena_copy_text(memory, theirs->data.path);
    return absolute;
}

/* Returns whether that changed it. */
static bool rewrite(mover *m, table_id table, json *value) {
    walker visitor = {&m->im->scratch, m,    renumber, drop_unknown_indices, adopt_loose_file,
                      m->im->other,    false};
    walk_entry(&visitor, table, value);
    return visitor.changed;
}

static json_span rewritten(mover *m, table_id table, json *value) {
    rewrite(m, table, value);
    return value ? json_freeze(history_memory(m->im->doc), value) : (json_span){0};
}

static void rewrite_source(mover *m, entry *item, json_span root_credit) {
    arena *scratch = &m->im->scratch;
    const arena empty = *scratch;
    json *value = json_open(scratch, item->source);
    bool changed = rewrite(m, item->table, value);
    if (table_is(item->table, UNIQUE_NAMES) && json_is(value, JSON_OBJECT)) {
        json_update_string(scratch, value, "name", ((const named_entry *)item)->name);
        changed = true;
    } else if (item->table == TABLE_NODES && root_credit.text &&
               fate_of(m->im, TABLE_NODES, item->id)->is_in_scene) {
        write_credit(scratch, value, root_credit);
        changed = true;
    }
    if (changed || !m->keeps_memory) {
        item->source = json_freeze(history_memory(m->im->doc), value);
    }
    arena_rewind(scratch, &empty);
}

/* Names are how nodes refer to these entries. */
static void make_name_unique(const mover *m, named_entry *item) {
    const table_id table = item->base.table;
    g_autofree char *name = g_strdup(item->name);
    for (int number = 1;
         model_find_named(m->im->doc, table, name) != DOCUMENT_NONE ||
         (number > 1 && model_find_named(m->im->other, table, name) != DOCUMENT_NONE);
         number++) {
        g_free(name);
        name = g_strdup_printf("%s_%d", item->name, number + 1);
    }
    item->name = arena_copy_text(history_memory(m->im->doc), name);
}

static void relink_node(const mover *m, node_entry *node) {
    document_node *state = &node->state;
    state->name = arena_copy_text(history_memory(m->im->doc), state->name);
    state->parent = new_id(m, TABLE_NODES, state->parent);
    state->light = new_id(m, TABLE_LIGHTS, state->light);
    state->camera = new_id(m, TABLE_CAMERAS, state->camera);
    state->skin = new_id(m, TABLE_SKINS, state->skin);
    node->skin = new_id(m, TABLE_SKINS, node->skin);
    node->credit = node->credit.text ? node->base.source : node->credit;
    node->channels = NULL;
    const built_mesh *built = (const built_mesh *)state->mesh;
    if (built && built->entry != DOCUMENT_NONE) {
        state->mesh =
            &((const mesh_entry *)counterpart(m, TABLE_MESHES, built->entry))->built->mesh;
    }
    for (int i = 0; i < ids_of(node->base.list).count; i++) {
        int *child = &g_array_index(node->base.list, int, i);
        *child = new_id(m, TABLE_NODES, *child);
    }
}

static void relink_skin(const mover *m, skin_entry *skin) {
    const int count = skin->skin.joint_count;
    int *joints = arena_alloc(history_memory(m->im->doc), (size_t)count, sizeof(int));
    for (int i = 0; i < count; i++) {
        joints[i] = new_id(m, TABLE_NODES, skin->skin.joints[i]);
    }
    skin->skin.joints = joints;
    skin->skeleton = new_id(m, TABLE_NODES, skin->skeleton);
}

static void relink_animation(const mover *m, entry *animation) {
    const json *channels = json_get(json_open(&m->im->scratch, animation->source), "channels");
    g_autoptr(GArray) theirs = g_steal_pointer(&animation->list);
    for (int i = 0; i < ids_of(theirs).count; i++) {
        channel_entry *channel = counterpart(m, TABLE_CHANNELS, ids_of(theirs).ids[i]);
        if (channel) {
            channel->base.source = json_span_of(json_at(channels, i));
            channel->animation = new_id(m, TABLE_ANIMATIONS, channel->animation);
            channel->target_id = new_id(m, channel->target_table, channel->target_id);
            channel->node = new_id(m, TABLE_NODES, channel->node);
            channel->keys_at = 0;
            append_id(&animation->list, new_id(m, TABLE_CHANNELS, channel->base.id));
        }
    }
}

static void relink_material(const mover *m, document_material *material) {
    document_texture *const textures[] = {
        &material->base_color_texture, &material->metallic_roughness_texture,
        &material->normal_texture,     &material->occlusion_texture,
        &material->emissive_texture,   &material->sheen_color_texture,
        &material->clearcoat_texture};
    for (size_t i = 0; i < G_N_ELEMENTS(textures); i++) {
        const resource_entry *image =
            textures[i]->image ? counterpart(m, TABLE_IMAGES, textures[i]->image->id) : NULL;
        textures[i]->image = image ? &image->image : NULL;
    }
}

static void relink_state(const mover *m, entry *item) {
    if (item->table == TABLE_NODES) {
        relink_node(m, (node_entry *)item);
    } else if (item->table == TABLE_SKINS) {
        relink_skin(m, (skin_entry *)item);
    } else if (item->table == TABLE_ANIMATIONS) {
        relink_animation(m, item);
    } else if (item->table == TABLE_MATERIALS) {
        relink_material(m, &((material_entry *)item)->material);
    } else if (table_holds_data(item->table) && item->table != TABLE_BUFFERS &&
               ((resource_entry *)item)->data.name_in_folder) {
        keep_bytes((resource_entry *)item);
    }
}

/* Those that no node shows are never drawn, and may be left without their materials. */
static void move_meshes(const mover *m) {
    const GPtrArray *meshes = m->im->other->meshes;
    for (guint i = 0; i < meshes->len; i++) {
        built_mesh *built = meshes->pdata[i];
        for (int k = 0; k < built->mesh.primitive_count; k++) {
            const document_material **material = &built->primitives[k].material;
            const material_entry *ours =
                (*material)->id > 0 ? counterpart(m, TABLE_MATERIALS, (*material)->id - 1) : NULL;
            *material = ours ? &ours->material : *material;
        }
        built->mesh.id = document_mesh_count(m->im->doc);
        g_ptr_array_add(m->im->doc->meshes, built);
    }
}

static void hand_over(const mover *m, entry *item) {
    document *doc = m->im->doc;
    const bool is_in_scene =
        item->table == TABLE_NODES && (((node_entry *)item)->state.parent != DOCUMENT_NONE ||
                                       fate_of(m->im, TABLE_NODES, item->id)->is_in_scene);
    m->im->other->tables[item->table]->pdata[item->id] = m->im->other->vacant[item->table];
    model_append(doc, item);
    item->is_added = !is_in_scene;
    item->is_foreign = true;
    if (item->table == TABLE_IMAGES) {
        ((resource_entry *)item)->image.id = document_image_count(doc);
        g_ptr_array_add(doc->images, item);
    } else if (item->table == TABLE_MATERIALS) {
        ((material_entry *)item)->material.id = doc->material_count++;
    } else if (item->table == TABLE_CHANNELS) {
        model_link_channel(doc, (channel_entry *)item);
    }
}

static bool holds_decoded_data(const entry *item) {
    return item->decoded_bytes > 0 || table_holds_data(item->table) ||
           (item->table <= TABLE_MESHES && item->table != TABLE_SAMPLERS) ||
           item->table == TABLE_SKINS;
}

/* Gives each entry that is taken its id. Channels come last in the list, after their nodes. */
static GPtrArray *list_taken(mover *m) {
    GPtrArray *taken = g_ptr_array_new();
    for (table_id next = 1; next <= table_count(); next++) {
        const table_id table = next % table_count();
        int count = model_count(m->im->doc, table);
        for (int id = 0; id < model_count(m->im->other, table); id++) {
            entry *item = model_at(m->im->other, table, id);
            if (m->im->fates[table][id].is_taken) {
                m->im->fates[table][id].id = count++;
                m->keeps_memory |= holds_decoded_data(item);
                g_ptr_array_add(taken, item);
            } else if (table == TABLE_LOOSE_FILES) {
                g_hash_table_insert(m->loose, without_const(((resource_entry *)item)->data.uri),
                                    item);
            }
        }
    }
    return taken;
}

static void keep_settings(mover *m, import_entry *record) {
    import *im = m->im;
    GArray *places[MAX_TABLES] = {0};
    for (table_id table = FIRST_FILE_TABLE; table < table_count(); table++) {
        places[table] = g_array_new(false, false, sizeof(int));
        record->first[table] = record->end[table] = model_count(im->doc, table);
        for (int id = 0; id < model_count(im->other, table); id++) {
            append_id(&places[table], im->fates[table][id].id);
            if (table_is(table, WITH_IMPORT) && im->fates[table][id].id != DOCUMENT_NONE) {
                append_id(&record->base.list, (int)table);
                append_id(&record->base.list, im->fates[table][id].id);
            }
            record->end[table] += im->fates[table][id].is_taken;
        }
    }
    rearrange_parallels(&im->scratch, im->root, places, record->end);
    for (table_id table = FIRST_FILE_TABLE; table < table_count(); table++) {
        g_array_unref(places[table]);
    }
    record->base.source = rewritten(m, TABLE_IMPORTS, im->root);
    record->base.may_name_nodes = im->other->root_may_name_nodes;
    record->scene = im->doc->shown_scene;
    record->scene_source = rewritten(m, TABLE_SCENES, im->scene);
    record->credit = rewritten(m, TABLE_NODES, im->credit);
    record->base.value_count = json_measure(record->base.source).values +
                               json_measure(record->scene_source).values +
                               (im->credit ? json_measure(record->credit).values : 0);
}

import_entry *move_entries(import *im) {
    mover m = {.im = im, .loose = g_hash_table_new(g_str_hash, g_str_equal)};
    g_autoptr(GPtrArray) taken = list_taken(&m);
    for (guint i = 0; i < taken->len; i++) {
        named_entry *item = taken->pdata[i];
        if (table_is(item->base.table, UNIQUE_NAMES)) {
            model_find_named(im->other, item->base.table, ""); /* lists the names as they were */
            make_name_unique(&m, item);
        } else if (table_has_names(item->base.table)) {
            item->name = arena_copy_text(history_memory(im->doc), item->name);
        }
    }
    import_entry *record = model_add(im->doc, TABLE_IMPORTS, (json_span){0});
    keep_settings(&m, record);
    const json_span root_credit = rewritten(&m, TABLE_NODES, im->root_credit);
    for (guint i = 0; i < taken->len; i++) {
        if (((entry *)taken->pdata[i])->table != TABLE_CHANNELS) {
            rewrite_source(&m, taken->pdata[i], root_credit);
            relink_state(&m, taken->pdata[i]);
        }
    }
    if (m.keeps_memory) {
        move_meshes(&m);
        arena_absorb(history_memory(im->doc), &im->other->memory);
    }
    for (guint i = 0; i < taken->len; i++) {
        hand_over(&m, taken->pdata[i]);
    }
    g_hash_table_unref(m.loose);
    return record;
}
