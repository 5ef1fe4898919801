/* Which entries and extensions of the other document are imported. */
#include "document/import/import.h"

typedef struct choice {
    import *im;
    GPtrArray *pending; /* entries that are taken, and have not been walked */
    /* An animation or a setting speaks of nodes, but does not bring them along. */
    bool is_about_nodes;
} choice;

static void take(choice *c, table_id table, int id) {
    fate *chosen = fate_of(c->im, table, id);
    if (chosen && !chosen->is_shared && !chosen->is_taken) {
        chosen->is_taken = true;
        g_ptr_array_add(c->pending, model_at(c->im->other, table, id));
    }
}

static bool take_target(void *user, reference *found) {
    choice *c = user;
    const bool is_node = found->table == TABLE_NODES;
    if (!fate_of(c->im, found->table, found->id) || found->row->kind == ROW_POINTER ||
        (c->is_about_nodes && (is_node || table_is(found->table, FOLLOWS_NODES)))) {
        return true;
    }
    if (is_node && (found->is_in_extension || !g_str_has_prefix(found->row->path, "children"))) {
        const int root = root_above(c->im->other, found->id);
        fate_of(c->im, TABLE_NODES, root)->is_in_scene |= !(found->row->flags & ASIDE);
        take(c, TABLE_NODES, root);
    }
    take(c, found->table, found->id);
    return true;
}

static walker taker(choice *c) {
    return (walker){&c->im->scratch, c,    take_target, drop_unknown_indices, NULL,
                    c->im->other,    false};
}

static void take_what_is_needed(choice *c) {
    walker visitor = taker(c);
    while (c->pending->len > 0) {
        const entry *item = g_ptr_array_steal_index_fast(c->pending, c->pending->len - 1);
        c->is_about_nodes = item->table == TABLE_ANIMATIONS || table_is(item->table, FOLLOWS_NODES);
        walk_source(&visitor, item->table, item->source);
    }
}

static bool is_here(void *user, reference *found) {
    const fate *chosen = fate_of(user, found->table, found->id);
    return chosen && (chosen->is_taken || chosen->is_shared);
}

static bool note_reference(void *user, reference *found G_GNUC_UNUSED) {
    *(bool *)user = true;
    return true;
}

static bool says_the_same(import *im, table_id table, const char *name, const json *here,
                          const json *there) {
    g_autoptr(GString) one = g_string_new(NULL);
    g_autoptr(GString) two = g_string_new(NULL);
    json_write_tight(here, one);
    json_write_tight(there, two);
    bool has_references = false;
    walker visitor = {.memory = &im->scratch, .user = &has_references, .reference = note_reference};
    json *alone = json_new(&im->scratch, JSON_OBJECT);
    json_set(&im->scratch, json_ensure(&im->scratch, alone, "extensions", JSON_OBJECT), name,
             json_copy(&im->scratch, there));
    walk_entry(&visitor, table, alone);
    return !has_references && g_string_equal(one, two);
}

/* A new object with those of the other's extensions on `there` that can be added to `here`. With no
 * `here` none can. */
static json *settings_for(import *im, table_id table, const json *here, json *there) {
    arena *memory = &im->scratch;
    walker dropper = {.memory = memory, .extension = drop_unknown_indices};
    walk_entry(&dropper, table, there);
    json *settings = json_new(memory, JSON_OBJECT);
    const json *extensions = json_get(there, "extensions");
    for (int i = 0; json_is(extensions, JSON_OBJECT) && i < json_size(extensions); i++) {
        const json *brought = json_item(extensions, i);
        g_autofree char *name = json_key(brought);
        const json *present = json_get(json_get(here, "extensions"), name);
        const bool is_lists = table == TABLE_IMPORTS && extension_is_only_lists(name);
        if (!is_lists && (im->is_paste ||
                          extension_is(name, METADATA | PROMISES_ONE_ROOT | PROMISES_GEOMETRY))) {
            continue;
        }
        if (here && (!present || is_lists || extension_is(name, GATHERS) ||
                     says_the_same(im, table, name, present, brought))) {
            json_set(memory, json_ensure(memory, settings, "extensions", JSON_OBJECT), name,
                     json_copy(memory, brought));
        } else {
            g_string_append_printf(im->clashes, "%s%.100s", im->clashes->len ? ", " : "", name);
        }
    }
    return settings;
}

static json *open_shown_scene(arena *memory, const document *doc) {
    return json_open(memory,
                     ((const entry *)model_at(doc, TABLE_SCENES, doc->shown_scene))->source);
}

static json *open_without_tables(arena *memory, const document *doc) {
    json *root = json_open(memory, doc->text.root);
    json_remove(root, "asset");
    for (table_id table = FIRST_FILE_TABLE; table < table_count(); table++) {
        json_prune(root, table_path(table));
    }
    return root;
}

/* Nodes that are pasted where they came from need no credit. */
static json *credit_for_pasting(import *im) {
    json *theirs = credit_of_file(im->other, false, &im->scratch);
    json *ours = credit_of_file(im->doc, false, &im->scratch);
    if (!theirs || !ours) {
        return theirs;
    }
    json_assign(json_find(ours, "extras/imported/from"), json_find(theirs, "extras/imported/from"));
    g_autoptr(GString) one = g_string_new(NULL);
    g_autoptr(GString) two = g_string_new(NULL);
    json_write_tight(ours, one);
    json_write_tight(theirs, two);
    return g_string_equal(one, two) ? NULL : theirs;
}

static void choose_settings(import *im) {
    arena *memory = &im->scratch;
    json *root = open_without_tables(memory, im->doc);
    json *scene = open_shown_scene(memory, im->doc);
    settle_extensions(im->doc, memory, root, DOCUMENT_NONE);
    if (scene) {
        settle_extensions(im->doc, memory, scene, im->doc->shown_scene);
    }
    json *their_scene = open_shown_scene(memory, im->other);
    json_remove(their_scene, "nodes");
    im->root = settings_for(im, TABLE_IMPORTS, root, open_without_tables(memory, im->other));
    im->scene = settings_for(im, TABLE_SCENES, scene, their_scene);
    im->credit = im->is_paste ? NULL : credit_of_file(im->other, true, memory);
    im->root_credit = im->is_paste ? credit_for_pasting(im) : credit_of_scene(im->other, memory);
}

/* Whether the way of a pointer does not lead through an extension that is left out. */
static bool pointer_survives(import *im, const channel_entry *channel) {
    arena *memory = &im->scratch;
    g_autofree char *pointer =
        json_string(json_find(json_open(memory, channel->base.source), "target/" TARGET_POINTER));
    table_id table = 0;
    int index = 0;
    const char *rest = parse_pointer(pointer, &table, &index);
    if (!pointer || !channel->by_pointer) {
        return !pointer || channel->node != DOCUMENT_NONE ||
               (!rest && pointer_has_a_way(im->root, pointer));
    }
    json *holder = json_open(memory, ((const entry *)model_at(im->other, table, index))->source);
    const bool had_a_way = pointer_has_a_way(holder, rest);
    walker dropper = {.memory = memory, .extension = drop_unknown_indices};
    walk_entry(&dropper, table, holder);
    return !had_a_way || pointer_has_a_way(table == TABLE_SCENES ? im->scene : holder, rest);
}

static void choose_channels(choice *c) {
    import *im = c->im;
    for (int id = 0; id < model_count(im->other, TABLE_CHANNELS); id++) {
        const channel_entry *channel = model_at(im->other, TABLE_CHANNELS, id);
        reference target = {.table = channel->target_table, .id = channel->target_id};
        const bool is_about_file = target.id == DOCUMENT_NONE || target.table == TABLE_SCENES;
        if (!(is_about_file && im->is_paste) &&
            (target.id == DOCUMENT_NONE || is_here(im, &target)) && pointer_survives(im, channel)) {
            im->fates[TABLE_CHANNELS][id].is_taken = true;
            take(c, TABLE_ANIMATIONS, channel->animation);
        }
    }
}

static bool comes_unasked(import *im, const entry *item) {
    if (item->table == TABLE_USED || item->table == TABLE_REQUIRED) {
        return !extension_is(((const named_entry *)item)->name,
                             PROMISES_ONE_ROOT | PROMISES_GEOMETRY);
    }
    return table_is(item->table, FOLLOWS_NODES)
               ? follows(item, &im->scratch, is_here, im)
               : table_is(item->table, WITH_IMPORT) && !im->is_paste;
}

void choose_entries(import *im) {
    const document *other = im->other;
    choice c = {im, g_ptr_array_new(), false};
    choose_settings(im);
    im->fates[TABLE_SCENES][other->shown_scene] =
        (fate){.id = im->doc->shown_scene, .is_shared = true};
    const document_ids roots = document_children(other, DOCUMENT_NONE);
    for (int i = 0; i < roots.count; i++) {
        im->fates[TABLE_NODES][roots.ids[i]].is_in_scene = true;
        take(&c, TABLE_NODES, roots.ids[i]);
    }
    walker visitor = taker(&c);
    c.is_about_nodes = true;
    walk_entry(&visitor, TABLE_IMPORTS, im->root);
    walk_entry(&visitor, TABLE_SCENES, im->scene);
    walk_entry(&visitor, TABLE_NODES, im->credit);
    walk_entry(&visitor, TABLE_NODES, im->root_credit);
    for (table_id table = TABLE_USED; table < table_count(); table++) {
        take_what_is_needed(&c);
        for (int id = 0; id < model_count(other, table); id++) {
            if (comes_unasked(im, model_at(other, table, id))) {
                take(&c, table, id);
            }
        }
    }
    take_what_is_needed(&c);
    choose_channels(&c);
    take_what_is_needed(&c);
    g_ptr_array_unref(c.pending);
}
