#include "document/read/reader.h"

static track read_track(reader *r, const json *sampler, int width) {
    track keys = {.interpolation = (document_interpolation)read_choice(r, sampler, "interpolation",
                                                                       interpolation_names)};
    accessor *times = read_accessor_reference(r, sampler, "input", 1, 1);
    accessor *values = read_accessor_reference(r, sampler, "output", width, width);
    if (!require(r, sampler, "input") || !require(r, sampler, "output") || !times || !values ||
        times->unreadable || values->unreadable) {
        return keys;
    }
    if (values->count != times->count * (size_t)track_values_per_key(&keys)) {
        reader_fail(r, sampler, "has %zu values for %zu times", values->count, times->count);
        return keys;
    }
    keys.times_s = accessor_floats(r, times);
    keys.values = accessor_floats(r, values);
    keys.key_count = r->error ? 0 : (int)times->count;
    return keys;
}

static void read_target(reader *r, channel_entry *channel, const json *target) {
    static const char *const paths[] = {"translation", "rotation", "scale"};
    channel->node = read_reference(r, target, "node", TABLE_NODES);
    channel->target = CHANNEL_OTHER;
    char *pointer = json_string(json_find(target, "extensions/KHR_animation_pointer/pointer"));
    table_id table = 0;
    int index = 0;
    const char *rest = parse_animation_pointer(pointer, &table, &index);
    channel->by_pointer = channel->node == DOCUMENT_NONE && rest && *rest == '/' &&
                          table == TABLE_NODES && index < r->counts[TABLE_NODES];
    if (channel->by_pointer) {
        channel->node = index;
    }
    for (channel_target i = CHANNEL_TRANSLATION; i <= CHANNEL_SCALE; i++) {
        if (channel->by_pointer ? g_strcmp0(rest + 1, paths[i]) == 0
                                : json_is_text(json_get(target, "path"), paths[i])) {
            channel->target = i;
        }
    }
    g_free(pointer);
}

static void read_channel(reader *r, const entry *animation, json *source) {
    if (!check_kind(r, source, JSON_OBJECT) || !require(r, source, "sampler") ||
        !require(r, source, "target")) {
        return;
    }
    const json *sampler =
        json_at(json_get(animation->source, "samplers"), json_index(json_get(source, "sampler")));
    if (!json_is(sampler, JSON_OBJECT)) {
        reader_fail(r, json_get(source, "sampler"), "is not a sampler of this animation");
        return;
    }
    channel_entry *channel = model_add(r->doc, TABLE_CHANNELS, source);
    channel->base.alive = true;
    channel->animation = animation->id;
    read_target(r, channel, read_member(r, source, "target", JSON_OBJECT));
    if (channel->target <= CHANNEL_SCALE && channel->node != DOCUMENT_NONE &&
        !channel->by_pointer) {
        channel->loaded = read_track(r, sampler, channel->target == CHANNEL_ROTATION ? 4 : 3);
        channel->state = channel->loaded;
    }
    model_link_channel(r->doc, channel);
}

void read_animation(reader *r, entry *item) {
    ((named_entry *)item)->name = read_name(r, item->source);
    const json *channels = read_member(r, item->source, "channels", JSON_ARRAY);
    for (int i = 0; i < json_count(channels) && !r->error; i++) {
        read_channel(r, item, json_at(channels, i));
    }
}
