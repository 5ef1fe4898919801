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
    json *accessor = draft_add(d, TABLE_ACCESSORS, id);
    draft_set(d, accessor, "bufferView",
              draft_add_view(d, (byte_span){(const uint8_t *)words, total * sizeof(uint32_t)}));
    draft_set(d, accessor, "componentType", COMPONENT_FLOAT);
    draft_set(d, accessor, "count", count);
    json_update_string(&d->memory, accessor, "type", width == 1 ? "SCALAR" : "VEC3");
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
    add_accessor(d, keys->values, keys->key_count * track_values_per_key(keys), 3, &id);
    draft_set(d, sampler, "output", id);
    if (keys->interpolation != channel->loaded.interpolation) {
        json_update_string(&d->memory, sampler, "interpolation",
                           interpolation_names[keys->interpolation]);
    }
}

static int sampler_of(const channel_entry *channel) {
    return json_index(json_get(channel->base.source, "sampler"));
}

/* `users` counts the channels that still use each of the original samplers. */
static void write_channel(draft *d, const channel_entry *channel, json *value, json *samplers,
                          int *users) {
    if (channel->by_pointer) {
        set_animation_pointer(&d->memory, value, channel->node);
    } else if (channel->node != DOCUMENT_NONE) {
        draft_set(d, json_get(value, "target"), "node", channel->node);
    }
    if (same_track(&channel->state, &channel->loaded)) {
        return;
    }
    json *sampler = json_at(samplers, sampler_of(channel));
    if (--users[sampler_of(channel)] > 0) {
        sampler = json_copy(&d->memory, sampler);
        draft_set(d, value, "sampler", samplers->count);
        json_append(&d->memory, samplers, sampler);
    }
    write_keys(d, channel, sampler);
}

/* An animation needs a channel, so one that must keep its index keeps one that drives nothing. */
static void write_emptied(draft *d, const entry *item, json *channels) {
    if (!d->doc->keeps_indices || item->id >= d->doc->loaded_count[TABLE_ANIMATIONS]) {
        g_ptr_array_index(d->values[TABLE_ANIMATIONS], item->id) = NULL;
        return;
    }
    json *target = json_get(json_at(channels, 0), "target");
    json_remove(target, "node");
    json_remove(target, "extensions");
    json_replace_items(&d->memory, channels, channels->items, 1);
}

void write_animation(draft *d, const entry *item, json *value) {
    const document_ids ids = ids_of(item->list);
    json *channels = json_get(value, "channels");
    json *samplers = json_get(value, "samplers");
    int *users = arena_alloc(&d->memory, (size_t)json_count(samplers), sizeof(int));
    for (int i = 0; i < ids.count; i++) {
        const channel_entry *channel = model_get(d->doc, TABLE_CHANNELS, ids.ids[i]);
        if (channel) {
            users[sampler_of(channel)]++;
        }
    }
    json **kept = arena_alloc(&d->memory, (size_t)ids.count, sizeof(json *));
    int count = 0;
    for (int i = 0; i < ids.count; i++) {
        const channel_entry *channel = model_get(d->doc, TABLE_CHANNELS, ids.ids[i]);
        if (!channel) {
            continue;
        }
        /* The file's own channels come first in the list. */
        kept[count] = json_at(channels, i);
        if (!kept[count]) {
            kept[count] = json_copy(&d->memory, channel->base.source);
            kept[count]->lead = kept[count]->trail = NULL;
        }
        write_channel(d, channel, kept[count++], samplers, users);
    }
    if (count > 0) {
        json_replace_items(&d->memory, channels, kept, count);
    } else if (ids.count > 0) {
        write_emptied(d, item, channels);
    }
}
