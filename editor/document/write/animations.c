/* Edited keys always go to new accessors over new data, since anything might share the old ones. */
#include "document/write/draft.h"

#include <string.h>

static json *add_accessor(draft *d, const float *floats, int count, int width, int *id) {
    const size_t total = (size_t)count * (size_t)width;
    uint32_t *words = arena_alloc(&d->memory, total, sizeof(uint32_t));
    memcpy(words, floats, total * sizeof(float));
    for (size_t i = 0; i < total; i++) {
        words[i] = GUINT32_TO_LE(words[i]);
    }
    json *accessor = draft_add(d, TABLE_ACCESSORS, true, id);
    draft_set(
        d, accessor, "bufferView",
        draft_add_view(d, (byte_span){(const uint8_t *)words, total * sizeof(uint32_t)}, true));
    draft_set(d, accessor, "componentType", COMPONENT_FLOAT);
    draft_set(d, accessor, "count", count);
    json_update_string(&d->memory, accessor, "type",
                       width == 1   ? "SCALAR"
                       : width == 3 ? "VEC3"
                                    : "VEC4");
    return accessor;
}

static void write_keys(draft *d, const channel_entry *channel, json *sampler) {
    const track *keys = &channel->state;
    int id = 0;
    if (!same_times(keys, &channel->loaded)) {
        json *times = add_accessor(d, keys->times_s, keys->key_count, 1, &id);
        const double first = keys->times_s[0];
        const double last = keys->times_s[keys->key_count - 1];
        json_update_numbers(&d->memory, times, "min", &first, (const double[]){NAN}, 1);
        json_update_numbers(&d->memory, times, "max", &last, (const double[]){NAN}, 1);
        draft_set(d, sampler, "input", id);
    }
    add_accessor(d, keys->values, keys->key_count * track_values_per_key(keys), keys->width, &id);
    draft_set(d, sampler, "output", id);
    if (keys->interpolation != channel->loaded.interpolation) {
        json_update_string(&d->memory, sampler, "interpolation",
                           interpolation_names[keys->interpolation]);
    }
}

static void write_target(draft *d, const channel_entry *channel, json *value) {
    json *pointer = json_find(value, "target/" TARGET_POINTER);
    if (channel->by_pointer) {
        g_autofree char *old = json_string(pointer);
        table_id table = 0;
        int index = 0;
        const char *rest = parse_pointer(old, &table, &index);
        g_autofree char *moved =
            g_strdup_printf("/%s/%d%s", table_path(table), channel->target_id, rest);
        if (index != channel->target_id) {
            json_assign(pointer, json_new_string(&d->memory, moved));
        }
    } else if (channel->node != DOCUMENT_NONE) {
        draft_set(d, json_get(value, "target"), "node", channel->node);
    }
}

/* `users` counts the channels that still use each of the original samplers. */
static void write_channel(draft *d, const channel_entry *channel, json *value, json *samplers,
                          int *users) {
    write_target(d, channel, value);
    if (same_track(&channel->state, &channel->loaded)) {
        return;
    }
    json *sampler = json_at(samplers, channel->sampler);
    if (!sampler || users[channel->sampler] > 1) {
        if (sampler) {
            users[channel->sampler]--;
        }
        sampler = sampler ? json_copy(&d->memory, sampler) : json_new(&d->memory, JSON_OBJECT);
        draft_set(d, value, "sampler", json_count(samplers));
        json_append(&d->memory, samplers, sampler);
    }
    write_keys(d, channel, sampler);
}

static bool was_imported_for_nothing(const document *doc, int channel) {
    const int animation =
        ((const channel_entry *)model_at(doc, TABLE_CHANNELS, channel))->animation;
    for (int id = 0; id < model_count(doc, TABLE_IMPORTS); id++) {
        const import_entry *import = model_at(doc, TABLE_IMPORTS, id);
        if (animation >= import->first[TABLE_ANIMATIONS] &&
            animation < import->end[TABLE_ANIMATIONS]) {
            return !import_is_in_use(doc, import);
        }
    }
    return false;
}

/* Whether a pointer has lost its way, since a part of an extension on it was cut. */
static bool has_lost_its_way(draft *d, const channel_entry *channel, const json *value) {
    g_autofree char *pointer = json_string(json_find(value, "target/" TARGET_POINTER));
    table_id table = 0;
    int index = 0;
    const char *rest = channel->by_pointer ? parse_pointer(pointer, &table, &index) : pointer;
    const json *now = channel->by_pointer ? draft_value(d, table, channel->target_id) : d->root;
    if (!rest || !now || now->is_folded || pointer_has_a_way(now, rest)) {
        return false;
    }
    const entry *target = model_at(d->doc, table, channel->target_id);
    const json_span before = channel->by_pointer ? target->source : d->doc->text.root;
    return channel->base.is_foreign || pointer_has_a_way(json_open(&d->memory, before), rest);
}

/* The channel's JSON, or NULL if it has nothing left to drive. `own` is its place in the file. */
static json *channel_value(draft *d, int id, json *own) {
    const channel_entry *channel = model_get(d->doc, TABLE_CHANNELS, id);
    if (!channel) {
        return NULL;
    }
    const table_id table = channel->target_table;
    const bool has_target = channel->target_id != DOCUMENT_NONE;
    const bool is_about_file = !has_target || table == TABLE_SCENES;
    if ((has_target && table != TABLE_ANIMATIONS &&
         !(model_get(d->doc, table, channel->target_id) &&
           is_used(d, table, channel->target_id))) ||
        (is_about_file && was_imported_for_nothing(d->doc, id))) {
        return NULL;
    }
    json *value = id < d->doc->loaded_count[TABLE_CHANNELS] ? own
                  : channel->base.is_foreign ? json_open_foreign(&d->memory, channel->base.source)
                                             : json_open(&d->memory, channel->base.source);
    return has_lost_its_way(d, channel, value) ? NULL : value;
}

/* An animation needs a channel, so one that must keep its index keeps one that drives nothing. */
static void write_emptied(draft *d, const entry *item, json *channels, bool is_followed) {
    if (item->id >= d->doc->pinned_count[TABLE_ANIMATIONS] &&
        !(is_followed && model_keeps_indices(d->doc))) {
        draft_drop(d, TABLE_ANIMATIONS, item->id);
        return;
    }
    json *target = json_get(json_at(channels, 0), "target");
    json_remove(target, "node");
    json_remove(target, "extensions");
    json_replace_items(channels, channels->items, 1);
}

static bool holds_on_to_added_keys(const draft *d, const json *sampler) {
    return is_collectable(d, TABLE_ACCESSORS, json_index(json_get(sampler, "input"))) ||
           is_collectable(d, TABLE_ACCESSORS, json_index(json_get(sampler, "output")));
}

/* `users` has the first `count` samplers; those that follow are new, and used. */
static void drop_idle_samplers(draft *d, const json *channels, json *samplers, const int *users,
                               int count) {
    int *places = arena_alloc(&d->memory, (size_t)json_count(samplers), sizeof(int));
    const char *first_lead = json_at(samplers, 0)->lead;
    for (int i = 0, kept = 0; i < json_count(samplers); i++) {
        const bool goes =
            i < count && users[i] == 0 && holds_on_to_added_keys(d, samplers->items[i]);
        samplers->items[i] = goes ? NULL : samplers->items[i];
        places[i] = kept;
        kept += !goes;
    }
    json_close_gaps(samplers, first_lead);
    for (int i = 0; i < json_count(channels); i++) {
        json *sampler = json_get(json_at(channels, i), "sampler");
        json_update(&d->memory, sampler, places[json_index(sampler)]);
    }
}

/* `is_followed`: a later one of the file's own stays. */
static void write_animation(draft *d, const entry *item, json *value, bool is_followed) {
    const document_ids ids = ids_of(item->list);
    json *channels = json_get(value, "channels");
    json *samplers = json_get(value, "samplers");
    const int sampler_count = json_count(samplers);
    int *users = arena_alloc(&d->memory, (size_t)sampler_count, sizeof(int));
    json **kept = arena_alloc(&d->memory, (size_t)ids.count, sizeof(json *));
    for (int i = 0; i < ids.count; i++) {
        kept[i] = channel_value(d, ids.ids[i], json_at(channels, i));
        const channel_entry *channel = model_at(d->doc, TABLE_CHANNELS, ids.ids[i]);
        if (kept[i] && channel->sampler != DOCUMENT_NONE) {
            users[channel->sampler]++;
        }
    }
    int count = 0;
    for (int i = 0; i < ids.count; i++) {
        if (kept[i]) {
            channels = json_ensure(&d->memory, value, "channels", JSON_ARRAY);
            samplers = json_ensure(&d->memory, value, "samplers", JSON_ARRAY);
            write_channel(d, model_at(d->doc, TABLE_CHANNELS, ids.ids[i]), kept[i], samplers,
                          users);
            kept[count++] = kept[i];
        }
    }
    if (count > 0) {
        json_replace_items(channels, kept, count);
        drop_idle_samplers(d, channels, samplers, users, sampler_count);
    } else if (ids.count > 0) {
        write_emptied(d, item, channels, is_followed);
    }
}

void write_animations(draft *d) {
    bool is_followed = false;
    for (int id = model_count(d->doc, TABLE_ANIMATIONS); id-- > 0 && !d->memory.exhausted;) {
        write_animation(d, model_at(d->doc, TABLE_ANIMATIONS, id),
                        draft_value(d, TABLE_ANIMATIONS, id), is_followed);
        is_followed |= id < d->doc->loaded_count[TABLE_ANIMATIONS] &&
                       draft_value(d, TABLE_ANIMATIONS, id) != NULL;
    }
}
