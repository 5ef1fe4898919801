/* What a saved file holds, before it is decided where the data goes. */
#include "document/write/draft.h"

static void (*const writers[MAX_TABLES])(draft *d, const entry *item, json *value) = {
    [TABLE_CAMERAS] = write_camera, [TABLE_LIGHTS] = write_light, [TABLE_SKINS] = write_skin,
    [TABLE_NODES] = write_node,     [TABLE_SCENES] = write_scene,
};

int draft_count(const draft *d, table_id table) {
    return (int)d->values[table]->len;
}

json *draft_value(const draft *d, table_id table, int id) {
    return id >= 0 && id < draft_count(d, table) ? d->values[table]->pdata[id] : NULL;
}

void draft_drop(draft *d, table_id table, int id) {
    d->values[table]->pdata[id] = NULL;
}

static void append_value(draft *d, table_id table, json *value, bool is_added) {
    g_ptr_array_add(d->values[table], value);
    g_byte_array_append(d->is_added[table], &(guint8){is_added}, 1);
}

json *draft_add(draft *d, table_id table, bool is_added, int *id) {
    json *value = json_new(&d->memory, JSON_OBJECT);
    if (id) {
        *id = draft_count(d, table);
    }
    append_value(d, table, value, is_added);
    return value;
}

void draft_note(const draft *d, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (d->to.notes) {
        g_ptr_array_add(d->to.notes, format_message(format, arguments));
    }
    va_end(arguments);
}

void draft_set(draft *d, json *object, const char *key, double number) {
    json_update_number(&d->memory, object, key, number, NAN);
}

bool draft_walk(draft *d, walker *visitor, table_id table, int id) {
    json *value = draft_value(d, table, id);
    if (!value) {
        return true;
    }
    const json before = *value;
    const arena memory = d->memory;
    visitor->changed = false;
    const bool stays = walk_entry(visitor, table, value);
    if (before.is_folded && !visitor->changed) {
        *value = before;
        arena_rewind(&d->memory, &memory);
    }
    return stays;
}

static char *extensions_text(draft *d, json_span source) {
    const json *extensions = json_get(json_open(&d->memory, source), "extensions");
    const json_span text = extensions ? json_span_of(extensions) : (json_span){"", 0};
    return g_strndup(text.text, (size_t)text.length);
}

/* Only an edit of its extensions can change what an entry refers to. */
static json *with_edited_source(draft *d, const entry *item, json *original) {
    if (item->ever_touched && item->source.text != json_span_of(original).text) {
        g_autofree char *before = extensions_text(d, json_span_of(original));
        g_autofree char *now = extensions_text(d, item->source);
        d->is_restructured |= !g_str_equal(before, now);
        json_assign(original, json_open(&d->memory, item->source));
    }
    return original;
}

/* `originals` is the table's array in the draft. */
static json *starting_value(draft *d, table_id table, int id, const json *originals) {
    const entry *item = model_at(d->doc, table, id);
    /* The scene that stands in for none is never written. */
    if (!model_keeps_place(d->doc, table, id) || (table == TABLE_SCENES && !item->source.text)) {
        return NULL;
    }
    if (id < d->doc->loaded_count[table]) {
        return with_edited_source(d, item, json_at(originals, id));
    }
    return !item->source.text ? json_new(&d->memory, JSON_OBJECT)
           : item->is_foreign ? json_open_foreign(&d->memory, item->source)
                              : json_open(&d->memory, item->source);
}

static void write_table(draft *d, table_id table) {
    const json *originals = json_find(d->root, table_path(table));
    for (int id = 0; id < model_count(d->doc, table); id++) {
        const entry *item = model_at(d->doc, table, id);
        json *value = starting_value(d, table, id, originals);
        const bool can_be_unused =
            table != TABLE_SCENES && table != TABLE_ANIMATIONS && !table_is(table, FOLLOWS_NODES);
        append_value(d, table, value, item->is_added && item->alive && can_be_unused);
        d->is_restructured |= id < d->doc->loaded_count[table]
                                  ? !item->alive || item->is_added != item->was_added
                                  : value != NULL;
        if (value && item->ever_touched && writers[table]) {
            writers[table](d, item, value);
        }
    }
}

static bool has_other_channels(const document *doc) {
    for (int id = 0; id < model_count(doc, TABLE_CHANNELS); id++) {
        const channel_entry *channel = model_at(doc, TABLE_CHANNELS, id);
        if (channel->base.alive != (id < doc->loaded_count[TABLE_CHANNELS]) ||
            !same_track(&channel->state, &channel->loaded)) {
            return true;
        }
    }
    return false;
}

void draft_contents(draft *d) {
    d->root = json_open(&d->memory, d->doc->text.root);
    d->added = g_string_new(NULL);
    d->is_restructured = d->purges || has_other_channels(d->doc);
    for (table_id table = 0; table < table_count(); table++) {
        d->values[table] = g_ptr_array_new();
        d->is_added[table] = g_byte_array_new();
        d->is_used[table] = g_byte_array_new();
        if (table >= FIRST_FILE_TABLE) {
            write_table(d, table);
        }
    }
    withdraw_broken_promises(d);
    if (d->is_restructured && !d->memory.exhausted) {
        sweep(d);
    }
}

void draft_clear(draft *d) {
    for (table_id table = 0; table < table_count(); table++) {
        g_ptr_array_unref(d->values[table]);
        g_byte_array_unref(d->is_added[table]);
        g_byte_array_unref(d->is_used[table]);
    }
    g_string_free(d->added, true);
    if (d->binary) {
        g_string_free(d->binary, true);
    }
    unref_list(d->merged_buffers);
    unref_list(d->reshaped_nodes);
    arena_clear(&d->memory);
}
