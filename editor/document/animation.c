/* Sampling follows appendix C of the glTF 2.0 specification. */
#include "document/model.h"

/* Between rotations closer than this sine, a straight line is as good as an arc. */
#define MIN_ARC_SINE 1e-6

const char *const interpolation_names[] = {"LINEAR", "STEP", "CUBICSPLINE", NULL};

static bool same_floats(const float *a, const float *b, size_t count) {
    for (size_t i = 0; i < count && a != b; i++) {
        if (a[i] != b[i]) {
            return false;
        }
    }
    return true;
}

bool same_times(const track *a, const track *b) {
    return a->key_count == b->key_count &&
           same_floats(a->times_s, b->times_s, (size_t)a->key_count);
}

bool same_track(const track *a, const track *b) {
    return a->interpolation == b->interpolation && same_times(a, b) &&
           same_floats(a->values, b->values,
                       (size_t)a->key_count * (size_t)(track_values_per_key(a) * a->width));
}

static bool is_played(const channel_entry *channel) {
    return channel->base.alive && channel->target <= CHANNEL_SCALE && !channel->by_pointer &&
           channel->state.key_count > 0;
}

bool node_is_animated(const node_entry *node) {
    const channel_entry *channel = node->channels;
    while (channel && !(channel->base.alive && channel->target <= CHANNEL_SCALE)) {
        channel = channel->next_of_node;
    }
    return channel != NULL;
}

static bool belongs_to(const channel_entry *channel, int animation) {
    return is_played(channel) &&
           (animation == DOCUMENT_EVERY_ANIMATION || channel->animation == animation);
}

channel_entry *find_channel(const node_entry *node, int animation, channel_target target) {
    channel_entry *first = NULL;
    for (channel_entry *channel = node->channels; channel; channel = channel->next_of_node) {
        if (channel->target == target && belongs_to(channel, animation) &&
            (!first || channel->animation <= first->animation)) {
            first = channel;
        }
    }
    return first;
}

/* The last key at or before the time, or the first. */
static int key_before(const track *keys, double time_s) {
    int low = 0;
    for (int high = keys->key_count; high - low > 1;) {
        const int middle = low + (high - low) / 2;
        *(keys->times_s[middle] <= time_s ? &low : &high) = middle;
    }
    return low;
}

/* The weights of two unit quaternions at `t` along the shorter arc between them. */
static helve_vec2 arc_weights(const float *from, const float *to, double t) {
    double cosine = 0;
    for (int i = 0; i < 4; i++) {
        cosine += (double)from[i] * to[i];
    }
    const double angle = acos(fmin(fabs(cosine), 1));
    const helve_vec2 weights =
        sin(angle) < MIN_ARC_SINE
            ? helve_v2(1 - t, t)
            : helve_vec2_mul(helve_v2(sin(angle * (1 - t)), sin(angle * t)), 1 / sin(angle));
    return helve_v2(weights.x, cosine < 0 ? -weights.y : weights.y);
}

void sample_track(const track *keys, double time_s, double out[4]) {
    const int width = keys->width;
    const bool cubic = keys->interpolation == DOCUMENT_CUBIC_SPLINE;
    const ptrdiff_t stride = (ptrdiff_t)width * track_values_per_key(keys);
    const int key = key_before(keys, time_s);
    const float *from = keys->values + key * stride + (cubic ? width : 0);
    const double span_s =
        key + 1 < keys->key_count ? (double)keys->times_s[key + 1] - keys->times_s[key] : 0;
    if (span_s <= 0 || time_s <= keys->times_s[key] || keys->interpolation == DOCUMENT_STEP) {
        for (int i = 0; i < width; i++) {
            out[i] = from[i];
        }
        return;
    }
    const float *to = from + stride;
    const double t = fmin((time_s - keys->times_s[key]) / span_s, 1);
    const double eased = t * t * (3 - 2 * t);
    const helve_vec2 weights = cubic        ? helve_v2(1 - eased, eased)
                               : width == 4 ? arc_weights(from, to, t)
                                            : helve_v2(1 - t, t);
    for (int i = 0; i < width; i++) {
        out[i] = weights.x * from[i] + weights.y * to[i];
        if (cubic) {
            out[i] += span_s * t * (1 - t) * ((1 - t) * from[width + i] - t * to[i - width]);
        }
    }
}

/* Returns whether anything is animated. */
static bool sample_node(const node_entry *node, int animation, double time_s, helve_trs *trs) {
    bool animated = false;
    *trs = node->state.local.trs;
    for (channel_target target = CHANNEL_TRANSLATION; target <= CHANNEL_SCALE; target++) {
        const channel_entry *channel = find_channel(node, animation, target);
        if (!channel) {
            continue;
        }
        double v[4] = {0};
        sample_track(&channel->state, time_s, v);
        if (target == CHANNEL_ROTATION) {
            trs->rotation = helve_quat_normalize((helve_quat){v[0], v[1], v[2], v[3]});
        } else {
            *(target == CHANNEL_SCALE ? &trs->scale : &trs->translation) =
                helve_v3(v[0], v[1], v[2]);
        }
        animated = true;
    }
    return animated;
}

helve_trs document_sample(const document *doc, int node, int animation, double time_s) {
    helve_trs trs;
    sample_node(model_at(doc, TABLE_NODES, node), animation, time_s, &trs);
    return trs;
}

/* Returns whether the preview has a say in it. */
static bool show_node(const document *doc, const node_entry *node, helve_trs *trs) {
    const helve_trs *pose = node->channels ? g_hash_table_lookup(doc->poses, node) : NULL;
    if (pose) {
        *trs = *pose;
    }
    return pose || (node->channels &&
                    sample_node(node, doc->previewed_animation, doc->preview_time_s, trs));
}

helve_mat4 previewed_local(const document *doc, const node_entry *node) {
    helve_trs trs;
    return show_node(doc, node, &trs) ? helve_mat4_from_trs(&trs) : node->state.local.matrix;
}

bool document_previews(const document *doc, int node, helve_trs *shown) {
    helve_trs trs;
    return show_node(doc, model_at(doc, TABLE_NODES, node), shown ? shown : &trs);
}

void forget_pose(document *doc, node_entry *node) {
    if (g_hash_table_remove(doc->poses, node)) {
        scene_note_moved(doc, node);
    }
}

bool document_pose(document *doc, int node, const helve_trs *trs) {
    node_entry *found = model_at(doc, TABLE_NODES, node);
    const helve_mat4 matrix = helve_mat4_from_trs(trs);
    if (!matrix_fits_floats(&matrix)) {
        return history_decline(doc, &found->base,
                               "%.100s would get a number that is too large for a file.",
                               node_label(found));
    }
    const document_transform wanted = transform_from_trs(trs);
    const helve_trs sample =
        document_sample(doc, node, doc->previewed_animation, doc->preview_time_s);
    const document_transform keyed = transform_from_trs(&sample);
    if (same_transform(&wanted, &keyed)) {
        forget_pose(doc, found);
    } else {
        g_hash_table_insert(doc->poses, found, g_memdup2(trs, sizeof *trs));
        scene_note_moved(doc, found);
    }
    return true;
}

bool document_has_poses(const document *doc) {
    return g_hash_table_size(doc->poses) > 0;
}

static gboolean note_unposed(void *node, void *pose G_GNUC_UNUSED, void *doc) {
    scene_note_moved(doc, node);
    return TRUE;
}

void document_drop_poses(document *doc) {
    g_hash_table_foreach_remove(doc->poses, note_unposed, doc);
}

void document_preview(document *doc, int animation, double time_s) {
    const int before = doc->previewed_animation;
    if (!isfinite(time_s) || (animation == before && time_s == doc->preview_time_s)) {
        return;
    }
    document_drop_poses(doc);
    doc->previewed_animation = animation;
    doc->preview_time_s = time_s;
    const uint64_t start = doc->revisions.transform;
    for (int id = 0; id < model_count(doc, TABLE_CHANNELS); id++) {
        const channel_entry *channel = model_at(doc, TABLE_CHANNELS, id);
        if (belongs_to(channel, before) || belongs_to(channel, animation)) {
            node_entry *node = model_at(doc, TABLE_NODES, channel->node);
            if (node->moved_at <= start) {
                scene_note_moved(doc, node);
            }
        }
    }
}

int document_animation_count(const document *doc) {
    return model_count(doc, TABLE_ANIMATIONS);
}

const char *document_animation_name(const document *doc, int animation) {
    const named_entry *found = model_get(doc, TABLE_ANIMATIONS, animation);
    const document_ids channels = ids_of(found ? found->base.list : NULL);
    for (int i = 0; found && i < channels.count; i++) {
        if (model_get(doc, TABLE_CHANNELS, channels.ids[i])) {
            return found->name;
        }
    }
    return NULL;
}

double document_animation_duration_s(const document *doc, int animation) {
    double duration_s = 0;
    for (int id = 0; id < model_count(doc, TABLE_CHANNELS); id++) {
        const channel_entry *channel = model_at(doc, TABLE_CHANNELS, id);
        if (belongs_to(channel, animation)) {
            duration_s = fmax(duration_s, channel->state.times_s[channel->state.key_count - 1]);
        }
    }
    return duration_s;
}

int document_find_path(const document *doc, int node, int animation) {
    const node_entry *found = model_get(doc, TABLE_NODES, node);
    const channel_entry *channel =
        found ? find_channel(found, animation, CHANNEL_TRANSLATION) : NULL;
    return channel ? channel->base.id : DOCUMENT_NONE;
}

static channel_entry *get_path_channel(const document *doc, int id) {
    channel_entry *channel = model_get(doc, TABLE_CHANNELS, id);
    return channel && is_played(channel) && channel->target == CHANNEL_TRANSLATION ? channel : NULL;
}

static helve_vec3 take_vector(const float **values) {
    const float *v = *values;
    *values += 3;
    return helve_v3(v[0], v[1], v[2]);
}

document_path document_get_path(const document *doc, int channel) {
    channel_entry *found = get_path_channel(doc, channel);
    if (!found) {
        return (document_path){0};
    }
    const track *keys = &found->state;
    if (found->keys_at != doc->revisions.any) {
        found->keys_at = doc->revisions.any;
        found->keys = found->keys ? found->keys : g_array_new(false, false, sizeof(document_key));
        g_array_set_size(found->keys, (guint)keys->key_count);
        const bool cubic = keys->interpolation == DOCUMENT_CUBIC_SPLINE;
        const float *values = keys->values;
        for (int i = 0; i < keys->key_count; i++) {
            document_key *key = &g_array_index(found->keys, document_key, i);
            key->time_s = keys->times_s[i];
            key->in_tangent = cubic ? take_vector(&values) : helve_v3(0, 0, 0);
            key->value = take_vector(&values);
            key->out_tangent = cubic ? take_vector(&values) : helve_v3(0, 0, 0);
        }
    }
    return (document_path){keys->interpolation, keys->key_count,
                           &g_array_index(found->keys, document_key, 0)};
}

static bool append_float(GArray *floats, double value) {
    const float rounded = fits_float(value) ? (float)value : 0;
    g_array_append_val(floats, rounded);
    return fits_float(value);
}

static bool append_vector(GArray *floats, helve_vec3 v) {
    return append_float(floats, v.x) && append_float(floats, v.y) && append_float(floats, v.z);
}

/* Appends the times, then the values. */
static bool pack_keys(const document_path *path, GArray *floats, GError **error) {
    const bool cubic = path->interpolation == DOCUMENT_CUBIC_SPLINE;
    if (path->key_count < (cubic ? 2 : 1)) {
        return refuse(error, cubic ? "A cubic spline needs at least two keys."
                                   : "A path needs at least one key.");
    }
    for (int i = 0; i < path->key_count; i++) {
        const double time_s = path->keys[i].time_s;
        if (!append_float(floats, time_s) || time_s < 0 ||
            (i > 0 && time_s <= path->keys[i - 1].time_s)) {
            return refuse(error, "The time of key %d is negative, or not after the one before.", i);
        }
        if (i > 0 && g_array_index(floats, float, i) <= g_array_index(floats, float, i - 1)) {
            return refuse(error,
                          "Keys %d and %d would be closer in time than a file can tell apart.",
                          i - 1, i);
        }
    }
    for (int i = 0; i < path->key_count; i++) {
        const document_key *key = &path->keys[i];
        if ((cubic && !append_vector(floats, key->in_tangent)) ||
            !append_vector(floats, key->value) ||
            (cubic && !append_vector(floats, key->out_tangent))) {
            return refuse(error, "Key %d has a number that a file cannot hold.", i);
        }
    }
    return true;
}

void store_keys(document *doc, channel_entry *channel, track keys, GArray *floats) {
    document_begin(doc, "Edit Path");
    history_touch(doc, &channel->base);
    unref_list(channel->base.list);
    channel->base.list = g_array_ref(floats);
    keys.times_s = &g_array_index(floats, float, 0);
    keys.values = keys.times_s + keys.key_count;
    channel->state = keys;
    if (belongs_to(channel, doc->previewed_animation)) {
        scene_note_moved(doc, model_at(doc, TABLE_NODES, channel->node));
    }
    document_commit(doc);
}

static helve_vec3 value_at(const track *keys, int key, int part) {
    const float *values = keys->values + 3 * ((ptrdiff_t)key * track_values_per_key(keys) + part);
    return take_vector(&values);
}

static bool same_floats_of(helve_vec3 a, helve_vec3 b) {
    return (float)a.x == (float)b.x && (float)a.y == (float)b.y && (float)a.z == (float)b.z;
}

/* Of two values that were one, the one that was edited wins. */
static void rejoin(helve_vec3 *first, helve_vec3 *last, helve_vec3 first_was, helve_vec3 last_was) {
    if (!same_floats_of(*first, first_was)) {
        *last = *first;
    } else if (!same_floats_of(*last, last_was)) {
        *first = *last;
    }
}

/* A key beyond either end makes a longer path, whose end is another place. */
static void keep_closed(const track *start, document_interpolation interpolation, GArray *keys) {
    const int end = start->key_count - 1;
    const int middle = track_values_per_key(start) / 2;
    document_key *first = &g_array_index(keys, document_key, 0);
    document_key *last = first + keys->len - 1;
    if ((int)keys->len > start->key_count &&
        (first->time_s < start->times_s[0] || last->time_s > start->times_s[end])) {
        return;
    }
    if ((int)keys->len < start->key_count && first->time_s > start->times_s[0] &&
        last->time_s < start->times_s[end]) { /* both ends were deleted */
        document_key again = *first;
        again.time_s = start->times_s[end];
        g_array_append_val(keys, again);
        return;
    }
    rejoin(&first->value, &last->value, value_at(start, 0, middle), value_at(start, end, middle));
    if (interpolation != DOCUMENT_CUBIC_SPLINE) {
        return;
    }
    if (start->interpolation != DOCUMENT_CUBIC_SPLINE) {
        first->in_tangent = first->out_tangent = last->in_tangent = last->out_tangent =
            helve_lerp(first->out_tangent, last->in_tangent, 0.5);
    } else if (same_floats_of(value_at(start, 0, 2), value_at(start, end, 0))) {
        rejoin(&first->out_tangent, &last->in_tangent, value_at(start, 0, 2),
               value_at(start, end, 0));
    }
}

bool document_set_path(document *doc, int channel, const document_path *path, GError **error) {
    channel_entry *found = get_path_channel(doc, channel);
    if (!found || (unsigned)path->interpolation > DOCUMENT_CUBIC_SPLINE) {
        return refuse(error, "There is no such motion path.");
    }
    g_autoptr(GArray) keys = g_array_new(false, false, sizeof(document_key));
    g_array_append_vals(keys, path->keys, (guint)MAX(path->key_count, 0));
    const track *start = history_start_track(doc, found);
    if (!doc->has_first_rules && keys->len > 2 && track_is_closed(start)) {
        keep_closed(start, path->interpolation, keys);
    }
    const document_path kept = {path->interpolation, (int)keys->len, (const void *)keys->data};
    g_autoptr(GArray) floats = g_array_new(false, false, sizeof(float));
    g_autoptr(GError) cause = NULL;
    if (pack_keys(&kept, floats, &cause)) {
        document_begin(doc, "Edit Path");
        store_keys(doc, found, (track){kept.interpolation, kept.key_count, 3, NULL, NULL}, floats);
        follow_path(doc, found);
        document_commit(doc);
    } else {
        history_decline(doc, &found->base, "%s", cause->message);
    }
    const bool is_refused = cause || (doc->refusal && !document_in_transaction(doc));
    return !is_refused || refuse(error, "%s", doc->refusal);
}

void document_set_paths_follow(document *doc, bool follow) {
    doc->paths_follow = follow;
}

/* NULL if a key would be beyond what a float holds. */
static GArray *shifted_keys(const track *keys, helve_vec3 offset) {
    const int per_key = track_values_per_key(keys);
    const float *values = keys->values;
    g_autoptr(GArray) floats = g_array_new(false, false, sizeof(float));
    g_array_append_vals(floats, keys->times_s, (guint)keys->key_count);
    for (int i = 0; i < keys->key_count * per_key; i++) {
        const helve_vec3 value = take_vector(&values);
        const bool is_tangent = i % per_key != per_key / 2;
        if (!append_vector(floats, is_tangent ? value : helve_add(value, offset))) {
            return NULL;
        }
    }
    return g_steal_pointer(&floats);
}

bool shift_paths(document *doc, const node_entry *node, helve_vec3 offset) {
    g_autoptr(GPtrArray) channels = g_ptr_array_new();
    g_autoptr(GPtrArray) shifted = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (channel_entry *channel = node->channels; channel; channel = channel->next_of_node) {
        const bool is_as_it_was = helve_is_zero(offset) && channel->base.change == DOCUMENT_NONE;
        if (!channel->base.alive || channel->target != CHANNEL_TRANSLATION || is_as_it_was) {
            continue;
        }
        const track *start = history_start_track(doc, channel);
        GArray *floats = start->key_count > 0 ? shifted_keys(start, offset) : NULL;
        if (!floats) {
            return false;
        }
        g_ptr_array_add(channels, channel);
        g_ptr_array_add(shifted, floats);
    }
    for (guint i = 0; i < channels->len; i++) {
        store_keys(doc, channels->pdata[i], *history_start_track(doc, channels->pdata[i]),
                   shifted->pdata[i]);
    }
    return true;
}
