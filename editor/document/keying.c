/* Makes paths key by key, and the rotation keys that go with them. */
#include "document/structure/hierarchy.h"

#include <string.h>

#define OWN_ANIMATION "Paths"

/* What rounding to floats may leave between two numbers that were one, as a part of their size. */
#define ROUNDING 1e-6

/* A node faces along a straight segment but for this part at either end, in which it turns. */
#define TURNING_SHARE 0.1

/* Between so many keys of a curved segment, a turn at even speed is as good as the curve's. */
#define KEYS_PER_CURVE 8

/* Two rotations are the same if the cosine of half the angle between them is this near to 1. */
#define SAME_TURN 1e-5

/* A key of any channel. */
typedef struct wide_key {
    float time_s;
    float in[4], value[4], out[4];
} wide_key;

static wide_key *key_at(const GArray *keys, guint index) {
    return &g_array_index(keys, wide_key, index);
}

static GArray *unpack(const track *from) {
    GArray *keys =
        g_array_set_size(g_array_new(false, true, sizeof(wide_key)), (guint)from->key_count);
    const int per_key = track_values_per_key(from);
    const float *values = from->values;
    for (guint i = 0; i < keys->len; i++) {
        wide_key *key = key_at(keys, i);
        float *const parts[] = {per_key == 1 ? key->value : key->in, key->value, key->out};
        key->time_s = from->times_s[i];
        for (int part = 0; part < per_key; part++, values += from->width) {
            memcpy(parts[part], values, (size_t)from->width * sizeof(float));
        }
    }
    return keys;
}

static void store(document *doc, channel_entry *channel, document_interpolation interpolation,
                  const GArray *keys) {
    const track form = {interpolation, (int)keys->len, channel->state.width, NULL, NULL};
    const int per_key = track_values_per_key(&form);
    g_autoptr(GArray) floats = g_array_new(false, false, sizeof(float));
    for (guint i = 0; i < keys->len; i++) {
        g_array_append_val(floats, key_at(keys, i)->time_s);
    }
    for (guint i = 0; i < keys->len; i++) {
        const wide_key *key = key_at(keys, i);
        const float *const parts[] = {per_key == 1 ? key->value : key->in, key->value, key->out};
        for (int part = 0; part < per_key; part++) {
            g_array_append_vals(floats, parts[part], (guint)form.width);
        }
    }
    store_keys(doc, channel, form, floats);
}

static wide_key key_of(double time_s, const helve_trs *trs, channel_target target) {
    const helve_quat q = helve_quat_normalize(trs->rotation);
    const helve_vec3 v = target == CHANNEL_ROTATION ? helve_v3(q.x, q.y, q.z)
                         : target == CHANNEL_SCALE  ? trs->scale
                                                    : trs->translation;
    return (wide_key){(float)time_s, .value = {(float)v.x, (float)v.y, (float)v.z,
                                               target == CHANNEL_ROTATION ? (float)q.w : 0}};
}

static double dot4(const float *a, const float *b) {
    double sum = 0;
    for (int i = 0; i < 4; i++) {
        sum += (double)a[i] * b[i];
    }
    return sum;
}

/* A quaternion and its negative are one rotation, but not every player takes the shorter way. */
static void turn_toward(wide_key *key, const wide_key *neighbour) {
    const bool is_opposite = dot4(key->value, neighbour->value) < 0;
    for (int i = 0; is_opposite && i < 4; i++) {
        key->value[i] = -key->value[i];
    }
}

static helve_vec3 position_at(const track *path, double time_s) {
    double v[4];
    sample_track(path, time_s, v);
    return helve_v3(v[0], v[1], v[2]);
}

static helve_vec3 position_of(const track *path, int key) {
    const int per_key = track_values_per_key(path);
    return helve_vec3_from_floats(path->values + 3 * ((ptrdiff_t)key * per_key + per_key / 2));
}

bool track_is_closed(const track *path) {
    if (path->key_count < 3) {
        return false;
    }
    const helve_vec3 start = position_of(path, 0);
    double reach = 0;
    for (int i = 1; i < path->key_count; i++) {
        reach = fmax(reach, helve_length(helve_sub(position_of(path, i), start)));
    }
    return helve_length(helve_sub(position_of(path, path->key_count - 1), start)) <
           ROUNDING * reach;
}

/* New channels */

static json_span own_text(document *doc, const char *text) {
    return (json_span){arena_copy_text(history_memory(doc), text), (int)strlen(text)};
}

static int own_animation(document *doc) {
    const int found = model_find_named(doc, TABLE_ANIMATIONS, OWN_ANIMATION);
    if (found != DOCUMENT_NONE) {
        return found;
    }
    named_entry *added = model_add(
        doc, TABLE_ANIMATIONS,
        own_text(doc, "{\"name\":\"" OWN_ANIMATION "\",\"channels\":[],\"samplers\":[]}"));
    added->name = OWN_ANIMATION;
    added->base.is_foreign = true;
    return added->base.id;
}

static channel_entry *add_channel(document *doc, node_entry *node, int animation,
                                  channel_target target) {
    static const char *const paths[] = {"translation", "rotation", "scale"};
    g_autofree char *text =
        g_strdup_printf("{\"sampler\":0,\"target\":{\"node\":0,\"path\":\"%s\"}}", paths[target]);
    channel_entry *channel = model_add(doc, TABLE_CHANNELS, own_text(doc, text));
    channel->base.is_foreign = true;
    channel->base.value_count = json_measure(channel->base.source).values;
    channel->state.width = target == CHANNEL_ROTATION ? 4 : 3;
    channel->animation = animation;
    channel->sampler = DOCUMENT_NONE;
    channel->target_table = TABLE_NODES;
    channel->target_id = channel->node = node->base.id;
    channel->target = target;
    model_link_channel(doc, channel);
    g_array_append_val(history_edit_ids(doc, model_at(doc, TABLE_ANIMATIONS, animation)),
                       channel->base.id);
    if (node->state.local.is_matrix) {
        history_touch(doc, &node->base);
        node->state.local = transform_from_trs(&node->state.local.trs);
    }
    return channel;
}

static void remove_channel(document *doc, channel_entry *channel) {
    if (channel) {
        history_set_alive(doc, &channel->base, false);
        scene_note_moved(doc, model_at(doc, TABLE_NODES, channel->node));
    }
}

/* Facing along a path */

/* Of a segment, at a part of its time. */
static helve_vec3 heading_in(const track *path, int segment, double part) {
    static const double step = 1e-3;
    if (path->interpolation != DOCUMENT_CUBIC_SPLINE) {
        return helve_normalize(
            helve_sub(position_of(path, segment + 1), position_of(path, segment)));
    }
    const double start_s = path->times_s[segment];
    const double span_s = path->times_s[segment + 1] - start_s;
    return helve_normalize(helve_sub(position_at(path, start_s + span_s * fmin(part + step, 1)),
                                     position_at(path, start_s + span_s * fmax(part - step, 0))));
}

typedef struct facing {
    GArray *keys;
    helve_vec3 up, side; /* the last side serves where the path runs straight up */
    double front;        /* 1 or -1, along Z */
} facing;

static void face(facing *f, double time_s, helve_vec3 heading) {
    const wide_key *last = f->keys->len > 0 ? key_at(f->keys, f->keys->len - 1) : NULL;
    if (helve_is_zero(heading) || (last && (float)time_s <= last->time_s)) {
        return;
    }
    const helve_vec3 z = helve_mul(heading, f->front);
    const helve_vec3 level = helve_cross(f->up, z);
    f->side = helve_length(level) > ROUNDING ? helve_normalize(level) : f->side;
    const helve_mat4 axes =
        helve_mat4_from_columns(f->side, helve_cross(z, f->side), z, helve_v3(0, 0, 0));
    wide_key key = key_of(time_s, &(helve_trs){.rotation = helve_mat4_nearest_rotation(&axes)},
                          CHANNEL_ROTATION);
    if (last) {
        turn_toward(&key, last);
    }
    g_array_append_val(f->keys, key);
}

static GArray *keys_facing(const document *doc, const node_entry *node, const track *path) {
    const helve_mat4 parent = document_rest_world(doc, node->state.parent);
    helve_mat4 to_parent = helve_mat4_identity();
    helve_mat4_invert(&parent, &to_parent);
    const bool looks = node->state.camera != DOCUMENT_NONE || node->state.light != DOCUMENT_NONE;
    facing f = {g_array_new(false, false, sizeof(wide_key)),
                helve_normalize(helve_mat4_column(&to_parent, 1)), .front = looks ? -1 : 1};
    f.side = helve_normalize(helve_mat4_column(&to_parent, 0));
    const int segments = path->key_count - 1;
    if (segments < 1) {
        return f.keys;
    }
    const helve_vec3 first = heading_in(path, 0, 0);
    const helve_vec3 last = heading_in(path, segments - 1, 1);
    const helve_vec3 seam = helve_normalize(helve_add(first, last));
    const bool has_seam = track_is_closed(path) && !helve_is_zero(seam);
    const bool cubic = path->interpolation == DOCUMENT_CUBIC_SPLINE;
    face(&f, path->times_s[0], has_seam ? seam : first);
    for (int i = 0; i < segments; i++) {
        const double span_s = (double)path->times_s[i + 1] - path->times_s[i];
        for (int k = 0; k < (cubic ? KEYS_PER_CURVE : 2); k++) {
            const double part = cubic    ? (double)k / KEYS_PER_CURVE
                                : k == 0 ? TURNING_SHARE
                                         : 1 - TURNING_SHARE;
            face(&f, path->times_s[i] + span_s * part, heading_in(path, i, part));
        }
    }
    face(&f, path->times_s[segments], has_seam ? seam : last);
    return f.keys;
}

/* A file cannot say that a node faces along its path, so the keys themselves tell. */
static bool faces(const document *doc, const node_entry *node, const track *path,
                  const track *turns) {
    if (turns->interpolation != DOCUMENT_LINEAR || turns->key_count < 2 ||
        same_times(path, turns)) {
        return false;
    }
    g_autoptr(GArray) wanted = keys_facing(doc, node, path);
    bool same = (int)wanted->len == turns->key_count;
    for (guint i = 0; same && i < wanted->len; i++) {
        same = key_at(wanted, i)->time_s == turns->times_s[i] &&
               fabs(dot4(key_at(wanted, i)->value, turns->values + 4 * (size_t)i)) > 1 - SAME_TURN;
    }
    return same;
}

static node_entry *node_of(const document *doc, const channel_entry *channel) {
    return model_at(doc, TABLE_NODES, channel->node);
}

static channel_entry *beside(const document *doc, const channel_entry *path,
                             channel_target target) {
    return find_channel(node_of(doc, path), path->animation, target);
}

bool document_faces_along_path(const document *doc, int channel) {
    const channel_entry *path = model_get(doc, TABLE_CHANNELS, channel);
    const channel_entry *turns = path ? beside(doc, path, CHANNEL_ROTATION) : NULL;
    return turns && faces(doc, node_of(doc, path), &path->state, &turns->state);
}

static bool store_facing(document *doc, const channel_entry *path) {
    g_autoptr(GArray) keys = keys_facing(doc, node_of(doc, path), &path->state);
    channel_entry *turns = beside(doc, path, CHANNEL_ROTATION);
    if (keys->len > 0) {
        store(doc,
              turns ? turns
                    : add_channel(doc, node_of(doc, path), path->animation, CHANNEL_ROTATION),
              DOCUMENT_LINEAR, keys);
    }
    return keys->len > 0;
}

bool document_face_along_path(document *doc, int channel, bool faces_along, GError **error) {
    const channel_entry *path = model_at(doc, TABLE_CHANNELS, channel);
    if (faces_along == document_faces_along_path(doc, channel)) {
        return true;
    }
    document_begin(doc, "Face Along the Path");
    if (!faces_along) {
        remove_channel(doc, beside(doc, path, CHANNEL_ROTATION));
    } else if (!store_facing(doc, path)) {
        document_commit(doc);
        return refuse(error, "The path goes nowhere yet, so there is nothing to face along.");
    }
    return history_commit_growth(doc, error);
}

/* Keys that were made together with the path's are retimed and deleted with them. */
static void follow_times(document *doc, channel_entry *channel, const track *was, const track *is) {
    const track *start = history_start_track(doc, channel);
    g_autoptr(GArray) keys = unpack(start);
    guint kept = 0;
    for (int i = 0, old = 0, now = 0; i < start->key_count; i++) {
        wide_key key = *key_at(keys, (guint)i);
        while (old + 1 < was->key_count && was->times_s[old] < key.time_s) {
            old++;
        }
        while (now + 1 < is->key_count && is->times_s[now] < key.time_s) {
            now++;
        }
        const bool was_keyed = was->times_s[old] == key.time_s;
        if (was_keyed && was->key_count == is->key_count) {
            key.time_s = is->times_s[old];
        } else if (was_keyed && is->times_s[now] != key.time_s) {
            continue;
        }
        if (kept == 0 || key.time_s > key_at(keys, kept - 1)->time_s) {
            *key_at(keys, kept++) = key;
        }
    }
    if (kept >= (start->interpolation == DOCUMENT_CUBIC_SPLINE ? 2 : 1)) {
        store(doc, channel, start->interpolation, g_array_set_size(keys, kept));
    }
}

void follow_path(document *doc, const channel_entry *path) {
    const track *was = history_start_track(doc, path);
    const named_entry *animation = model_at(doc, TABLE_ANIMATIONS, path->animation);
    for (channel_target target = CHANNEL_ROTATION; target <= CHANNEL_SCALE; target++) {
        channel_entry *channel = beside(doc, path, target);
        if (channel && target == CHANNEL_ROTATION &&
            faces(doc, node_of(doc, path), was, history_start_track(doc, channel))) {
            store_facing(doc, path);
        } else if (channel && g_str_equal(animation->name, OWN_ANIMATION)) {
            follow_times(doc, channel, was, &path->state);
        }
    }
}

/* Keying */

/* The mean velocity between a key's neighbours, as a Catmull-Rom spline has. */
static void round_off(GArray *keys, guint index) {
    wide_key *key = key_at(keys, index);
    const wide_key *before = index > 0 ? key - 1 : key;
    const wide_key *after = index + 1 < keys->len ? key + 1 : key;
    for (int i = 0; i < 4; i++) {
        const double slope =
            ((double)after->value[i] - before->value[i]) / ((double)after->time_s - before->time_s);
        key->in[i] = key->out[i] = fits_float(slope) ? (float)slope : 0;
    }
}

static void put_key(document *doc, channel_entry *channel, wide_key key) {
    g_autoptr(GArray) keys = unpack(&channel->state);
    guint index = 0;
    while (index < keys->len && key_at(keys, index)->time_s < key.time_s) {
        index++;
    }
    if (channel->target == CHANNEL_ROTATION && keys->len > 0) {
        turn_toward(&key, key_at(keys, index > 0 ? index - 1 : 0));
    }
    if (index < keys->len && key_at(keys, index)->time_s == key.time_s) {
        memcpy(key_at(keys, index)->value, key.value, sizeof key.value);
    } else {
        g_array_insert_val(keys, index, key);
        if (channel->state.interpolation == DOCUMENT_CUBIC_SPLINE) {
            round_off(keys, index);
            if (index == 0 || index + 1 == keys->len) { /* the old end is now passed through */
                round_off(keys, index == 0 ? 1 : index - 1);
            }
        }
    }
    store(doc, channel, channel->state.interpolation, keys);
}

/* The keys that a path has already were made while the node was turned and scaled as it rests. */
static channel_entry *start_channel(document *doc, const channel_entry *path,
                                    channel_target target) {
    node_entry *node = node_of(doc, path);
    channel_entry *channel = add_channel(doc, node, path->animation, target);
    g_autoptr(GArray) keys = g_array_new(false, false, sizeof(wide_key));
    for (int i = 0; i < path->state.key_count; i++) {
        const wide_key key = key_of(path->state.times_s[i], &node->state.local.trs, target);
        g_array_append_val(keys, key);
    }
    store(doc, channel, DOCUMENT_LINEAR, keys);
    return channel;
}

static bool differs_from_rest(const node_entry *node, const helve_trs *shown,
                              channel_target target) {
    const wide_key a = key_of(0, shown, target);
    const wide_key b = key_of(0, &node->state.local.trs, target);
    bool differs = false;
    for (int i = 0; i < 4; i++) {
        differs |= fabsf(a.value[i] - b.value[i]) > ROUNDING * fmaxf(fabsf(b.value[i]), 1);
    }
    return differs;
}

/* A new path plays together with the keys that its node has. */
static channel_entry *find_or_add_path(document *doc, node_entry *node, int animation) {
    for (channel_target target = CHANNEL_TRANSLATION; target <= CHANNEL_SCALE; target++) {
        channel_entry *channel = find_channel(node, animation, target);
        if (channel) {
            return target == CHANNEL_TRANSLATION
                       ? channel
                       : add_channel(doc, node, channel->animation, CHANNEL_TRANSLATION);
        }
    }
    return add_channel(doc, node,
                       animation == DOCUMENT_EVERY_ANIMATION ? own_animation(doc) : animation,
                       CHANNEL_TRANSLATION);
}

static void key_node(document *doc, node_entry *node, int animation, float time_s) {
    helve_trs shown = node->state.local.trs;
    document_previews(doc, node->base.id, &shown);
    channel_entry *path = find_or_add_path(doc, node, animation);
    const bool is_facing = document_faces_along_path(doc, path->base.id);
    float times_s[2] = {time_s, time_s};
    if (track_is_closed(&path->state)) { /* then a key at one end is one at the other too */
        const float ends_s[] = {path->state.times_s[0],
                                path->state.times_s[path->state.key_count - 1]};
        times_s[1] = time_s == ends_s[0] ? ends_s[1] : time_s == ends_s[1] ? ends_s[0] : time_s;
    }
    for (channel_target target = CHANNEL_TRANSLATION; target <= CHANNEL_SCALE; target++) {
        channel_entry *channel = target == CHANNEL_TRANSLATION ? path : beside(doc, path, target);
        if (target == CHANNEL_ROTATION && is_facing) {
            store_facing(doc, path);
            continue;
        }
        if (!channel && differs_from_rest(node, &shown, target)) {
            channel = start_channel(doc, path, target);
        }
        for (int i = 0; channel && i < (times_s[1] == time_s ? 1 : 2); i++) {
            put_key(doc, channel, key_of(times_s[i], &shown, target));
        }
    }
}

bool document_key_nodes(document *doc, document_ids nodes, int animation, double time_s,
                        GError **error) {
    if (!(time_s >= 0 && fits_float(time_s))) {
        return refuse(error, "A key's time is not negative, and fits a float.");
    }
    document_begin(doc, "Keyframe");
    for (int i = 0; i < nodes.count; i++) {
        key_node(doc, model_at(doc, TABLE_NODES, nodes.ids[i]), animation, (float)time_s);
    }
    if (!history_commit_growth(doc, error)) {
        return false;
    }
    for (int i = 0; i < nodes.count; i++) {
        forget_pose(doc, model_at(doc, TABLE_NODES, nodes.ids[i]));
    }
    return true;
}

/* Whole paths */

bool document_path_is_closed(const document *doc, int channel) {
    const channel_entry *path = model_get(doc, TABLE_CHANNELS, channel);
    return path && track_is_closed(&path->state);
}

/* The way back takes as long as a segment does on average. */
static bool append_start(document *doc, channel_entry *path) {
    const track was = path->state;
    const double end_s = was.times_s[was.key_count - 1];
    const double again_s = end_s + (end_s - was.times_s[0]) / (was.key_count - 1);
    if (!fits_float(again_s) || (float)again_s <= (float)end_s) {
        return false;
    }
    const bool is_facing = document_faces_along_path(doc, path->base.id);
    const helve_trs start = document_sample(doc, path->node, path->animation, was.times_s[0]);
    for (channel_target target = CHANNEL_TRANSLATION; target <= CHANNEL_SCALE; target++) {
        channel_entry *channel = beside(doc, path, target);
        if (channel && !(target == CHANNEL_ROTATION && is_facing)) {
            put_key(doc, channel, key_of(again_s, &start, target));
        }
    }
    g_autoptr(GArray) keys = unpack(&path->state);
    wide_key *first = key_at(keys, 0);
    wide_key *last = key_at(keys, keys->len - 1);
    for (int i = 0; i < 3; i++) { /* a curve goes smoothly through the seam */
        first->in[i] = first->out[i] = last->in[i] = last->out[i] =
            first->out[i] / 2 + last->in[i] / 2;
    }
    store(doc, path, was.interpolation, keys);
    if (is_facing) {
        store_facing(doc, path);
    }
    return true;
}

bool document_close_path(document *doc, int channel, bool closed, GError **error) {
    channel_entry *path = model_at(doc, TABLE_CHANNELS, channel);
    if (closed == track_is_closed(&path->state)) {
        return true;
    }
    document_begin(doc, closed ? "Close the Path" : "Open the Path");
    if (!closed) {
        g_autoptr(GArray) keys = unpack(&path->state);
        store(doc, path, path->state.interpolation, g_array_set_size(keys, keys->len - 1));
        follow_path(doc, path);
    } else if (path->state.key_count < 2 || !append_start(doc, path) ||
               !track_is_closed(&path->state)) {
        document_rollback(doc);
        return refuse(error, "The path goes nowhere yet, so it cannot be closed.");
    }
    return history_commit_growth(doc, error);
}

void document_remove_path(document *doc, int channel) {
    const channel_entry *path = model_at(doc, TABLE_CHANNELS, channel);
    document_begin(doc, "Remove the Path");
    forget_pose(doc, node_of(doc, path));
    for (channel_target target = CHANNEL_TRANSLATION; target <= CHANNEL_SCALE; target++) {
        remove_channel(doc, beside(doc, path, target));
    }
    document_commit(doc);
}
