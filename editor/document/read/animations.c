#include "document/read/reader.h"

static track read_track(reader *r, const json *sampler, int width) {
    track keys = {.interpolation = (document_interpolation)read_choice(r, sampler, "interpolation",
                                                                       interpolation_names),
                  .width = width};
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

/* Pointers can drive values of any shape, so a sampler that does not fit is no fault here. */
static bool drives_a_vector(const reader *r, const json *sampler) {
    const int input = json_index(json_get(sampler, "input"));
    const int output = json_index(json_get(sampler, "output"));
    if (MIN(input, output) < 0 || MAX(input, output) >= r->counts[TABLE_ACCESSORS]) {
        return false;
    }
    const bool cubic = json_is_text(json_get(sampler, "interpolation"), "CUBICSPLINE");
    return r->accessors[input].width == 1 && r->accessors[output].width == 3 &&
           r->accessors[output].count == r->accessors[input].count * (cubic ? 3 : 1);
}

static void read_target(reader *r, channel_entry *channel, const json *target) {
    static const char *const paths[] = {"translation", "rotation", "scale"};
    channel->target_table = TABLE_NODES;
    channel->target_id = read_reference(r, target, "node", TABLE_NODES);
    channel->target = CHANNEL_OTHER;
    g_autofree char *pointer = json_string(json_find(target, TARGET_POINTER));
    table_id table = 0;
    int index = 0;
    const char *rest = parse_pointer(pointer, &table, &index);
    channel->by_pointer =
        channel->target_id == DOCUMENT_NONE && rest && *rest == '/' && index < r->counts[table];
    if (channel->by_pointer) {
        channel->target_table = table;
        channel->target_id = index;
    }
    channel->node = channel->target_table == TABLE_NODES ? channel->target_id : DOCUMENT_NONE;
    for (channel_target i = CHANNEL_TRANSLATION; i <= CHANNEL_SCALE; i++) {
        if (channel->node != DOCUMENT_NONE &&
            (channel->by_pointer ? g_strcmp0(rest + 1, paths[i]) == 0
                                 : json_is_text(json_get(target, "path"), paths[i]))) {
            channel->target = i;
        }
    }
}

static void read_channel(reader *r, entry *animation, const json *samplers, const json *source) {
    const json_span text = json_span_of(source);
    if (!check_kind(r, source, JSON_OBJECT) || !require(r, source, "sampler") ||
        !require(r, source, "target")) {
        return;
    }
    const int index = json_index(json_get(source, "sampler"));
    const json *sampler = json_at(samplers, index);
    if (!json_is(sampler, JSON_OBJECT)) {
        reader_fail(r, json_get(source, "sampler"), "is not a sampler of this animation");
        return;
    }
    channel_entry *channel = model_add(r->doc, TABLE_CHANNELS, text);
    channel->animation = animation->id;
    channel->sampler = index;
    read_target(r, channel, read_member(r, source, "target", JSON_OBJECT));
    if (channel->by_pointer ? channel->target == CHANNEL_TRANSLATION && drives_a_vector(r, sampler)
                            : channel->target <= CHANNEL_SCALE) {
        channel->loaded = read_track(r, sampler, channel->target == CHANNEL_ROTATION ? 4 : 3);
        channel->state = channel->loaded;
    }
    append_id(&animation->list, channel->base.id);
    model_link_channel(r->doc, channel);
}

void read_animation(reader *r, entry *item, json *source) {
    ((named_entry *)item)->name = read_name(r, source);
    const json *channels = read_member(r, source, "channels", JSON_ARRAY);
    const json *samplers = json_get(source, "samplers");
    reader_has_memory(r, (double)json_count(channels) * 2 * sizeof(channel_entry));
    for (int i = 0; i < json_count(channels) && !r->error; i++) {
        read_channel(r, item, samplers, json_at(channels, i));
    }
    /* Those that are not played too: an import would cut one out, and so shift those after it. */
    for (int i = 0; i < json_count(samplers) && !r->error; i++) {
        read_reference(r, json_at(samplers, i), "input", TABLE_ACCESSORS);
        read_reference(r, json_at(samplers, i), "output", TABLE_ACCESSORS);
    }
}
