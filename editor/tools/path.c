#include "tools/path.h"

#include "tools/editor.h"

/* Tangents that were equal or in line still are, within this part, after rounding to floats. */
static const double ROUNDING = 1e-4;

void path_init(path_tool *tool) {
    *tool = (path_tool){.points = g_array_new(FALSE, FALSE, sizeof(helve_spline_point)),
                        .start = g_array_new(FALSE, FALSE, sizeof(helve_spline_point)),
                        .modes = g_array_new(FALSE, FALSE, sizeof(uint32_t))};
}

void path_release(path_tool *tool) {
    g_array_unref(tool->points);
    g_array_unref(tool->start);
    g_array_unref(tool->modes);
}

bool path_is_shown(const editor *ed, int node) {
    return timeline_path_of(ed, node) != DOCUMENT_NONE && !editor_is_locked(ed, node) &&
           viewport_scene_is_visible(ed->scene, node);
}

int path_active_channel(const editor *ed) {
    const int node = selection_active(&ed->selection);
    return path_is_shown(ed, node) ? timeline_path_of(ed, node) : DOCUMENT_NONE;
}

/* What turns a velocity into the offset of a Bézier control point, toward the point `other`. Where
 * the path ends there is no segment, and any duration will do. */
static double reach_s(const helve_spline_point *points, int count, int index, int other) {
    const bool exists = other >= 0 && other < count;
    return (exists ? points[other].time - points[index].time : other - index) / 3.0;
}

static bool aims_at(helve_vec3 tangent, const helve_spline_point *from,
                    const helve_spline_point *to) {
    const helve_vec3 wanted = helve_mul(helve_sub(to->position, from->position), 1.0 / 3);
    return helve_length(helve_sub(tangent, wanted)) <= ROUNDING * helve_length(wanted);
}

static uint32_t mode_of(const helve_spline_point *point, bool first, bool last, uint32_t chosen) {
    if (chosen == HELVE_SPLINE_LINEAR && (first || aims_at(point->in, point, point - 1)) &&
        (last || aims_at(point->out, point, point + 1))) {
        return HELVE_SPLINE_LINEAR;
    }
    const helve_vec3 kink = helve_add(helve_normalize(point->in), helve_normalize(point->out));
    return chosen != HELVE_SPLINE_BROKEN && (first || last || helve_length(kink) < ROUNDING)
               ? HELVE_SPLINE_SMOOTH
               : HELVE_SPLINE_BROKEN;
}

static void read_tangents(editor *ed, int channel, const document_path *path) {
    const path_tool *tool = &ed->path;
    helve_spline_point *points = &g_array_index(tool->points, helve_spline_point, 0);
    const int count = path->key_count;
    const bool has_modes = tool->moded_document == ed->documents_opened &&
                           tool->moded_channel == channel && (int)tool->modes->len == count;
    for (int i = 0; i < count; i++) {
        points[i].in = helve_mul(path->keys[i].in_tangent, reach_s(points, count, i, i - 1));
        points[i].out = helve_mul(path->keys[i].out_tangent, reach_s(points, count, i, i + 1));
        points[i].mode =
            mode_of(&points[i], i == 0, i == count - 1,
                    has_modes ? g_array_index(tool->modes, uint32_t, i) : HELVE_SPLINE_SMOOTH);
    }
}

bool path_read(editor *ed, int channel, helve_component_data *data) {
    path_tool *tool = &ed->path;
    const document_path path = document_get_path(ed->doc, channel);
    const bool cubic = path.interpolation == DOCUMENT_CUBIC_SPLINE;
    tool->spline = (helve_spline){.fixed_closure = true,
                                  .straight = !cubic,
                                  .dashed = path.interpolation == DOCUMENT_STEP,
                                  .min_points = cubic ? 2 : 1};
    g_array_set_size(tool->points, (guint)path.key_count);
    for (int i = 0; i < path.key_count; i++) {
        g_array_index(tool->points, helve_spline_point, i) =
            (helve_spline_point){.position = path.keys[i].value, .time = path.keys[i].time_s};
    }
    if (cubic) {
        read_tangents(ed, channel, &path);
    }
    data->value = &tool->spline;
    data->value_size = sizeof tool->spline;
    data->items = tool->points->data;
    data->item_count = tool->points->len;
    return path.key_count > 0;
}

void path_begin_edit(path_tool *tool, const helve_component_data *before) {
    g_array_append_vals(g_array_set_size(tool->start, 0), before->items, (guint)before->item_count);
}

static helve_vec3 offset_toward(const helve_spline_point *point, int side) {
    return side < 0 ? point->in : point->out;
}

/* The velocity on the side -1 or 1 of a point. `old` is the first point of the edit's start that is
 * not earlier. A tangent that the edit left alone keeps its velocity, however long its segment now
 * lasts: so deleting a key that was just inserted gives the same motion back. */
static helve_vec3 velocity_of(const path_tool *tool, const helve_component_data *data, int index,
                              int old, int side) {
    const helve_spline_point *points = data->items;
    const helve_spline_point *start = (const void *)tool->start->data;
    const int start_count = (int)tool->start->len;
    const helve_vec3 offset = offset_toward(&points[index], side);
    const bool untouched = old < start_count && start[old].time == points[index].time &&
                           points[index].mode != HELVE_SPLINE_LINEAR &&
                           helve_is_zero(helve_sub(offset, offset_toward(&start[old], side)));
    return helve_mul(offset,
                     1 / (untouched ? reach_s(start, start_count, old, old + side)
                                    : reach_s(points, (int)data->item_count, index, index + side)));
}

bool path_write(editor *ed, int channel, const helve_component_data *data) {
    path_tool *tool = &ed->path;
    const helve_spline_point *points = data->items;
    const int count = (int)data->item_count;
    g_autoptr(GArray) keys = g_array_sized_new(FALSE, FALSE, sizeof(document_key), (guint)count);
    g_array_set_size(tool->modes, 0);
    tool->moded_channel = channel;
    tool->moded_document = ed->documents_opened;
    for (int i = 0, old = 0; i < count; i++) {
        while (old < (int)tool->start->len &&
               g_array_index(tool->start, helve_spline_point, old).time < points[i].time) {
            old++;
        }
        const document_key key = {points[i].time, points[i].position,
                                  velocity_of(tool, data, i, old, -1),
                                  velocity_of(tool, data, i, old, 1)};
        g_array_append_val(keys, key);
        g_array_append_vals(tool->modes, &points[i].mode, 1);
    }
    return path_store_keys(ed, channel, document_get_path(ed->doc, channel).interpolation, keys,
                           NULL);
}

typedef struct key_choice {
    document_ids keys;
    bool extend;
} key_choice;

static void select_chosen(helve_visit *visit, void *user) {
    const key_choice *choice = user;
    if (!choice->extend) {
        helve_visualizers_deselect(visit->visualizers);
    }
    for (int i = 0; i < choice->keys.count; i++) {
        helve_visit_set_selected(visit, helve_spline_proxy_type(HELVE_SPLINE_POINT),
                                 (uint32_t)choice->keys.ids[i], true);
    }
}

void path_select_keys(editor *ed, document_ids keys, bool extend) {
    helve_visualizers_visit(ed->components.visualizers,
                            component_id(selection_active(&ed->selection), COMPONENT_PATH),
                            select_chosen, &(key_choice){keys, extend});
}

GArray *path_copy_keys(const document_path *path) {
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(document_key)), path->keys,
                               (guint)path->key_count);
}

bool path_store_keys(editor *ed, int channel, document_interpolation interpolation,
                     const GArray *keys, GError **error) {
    const document_path path = {interpolation, (int)keys->len, (const void *)keys->data};
    return document_set_path(ed->doc, channel, &path, error);
}

/* The cubic Hermite spline of the glTF specification, appendix C, and its derivative. */
static document_key cubic_key(const document_key *a, const document_key *b, double time_s) {
    const double span_s = b->time_s - a->time_s;
    const double t = (time_s - a->time_s) / span_s;
    const helve_vec3 chord = helve_sub(b->value, a->value);
    helve_vec3 value = helve_add_scaled(a->value, chord, t * t * (3 - 2 * t));
    value = helve_add_scaled(value, a->out_tangent, span_s * t * (1 - t) * (1 - t));
    value = helve_add_scaled(value, b->in_tangent, span_s * t * t * (t - 1));
    helve_vec3 velocity = helve_mul(chord, 6 * t * (1 - t) / span_s);
    velocity = helve_add_scaled(velocity, a->out_tangent, (1 - t) * (1 - 3 * t));
    velocity = helve_add_scaled(velocity, b->in_tangent, t * (3 * t - 2));
    return (document_key){time_s, value, velocity, velocity};
}

document_key path_key_at(const document_path *path, double time_s) {
    const document_key *last = &path->keys[path->key_count - 1];
    const document_key *key = path->keys;
    while (key < last && key[1].time_s <= time_s) {
        key++;
    }
    if (key == last || time_s < key->time_s || path->interpolation == DOCUMENT_STEP) {
        return (document_key){.time_s = time_s, .value = key->value};
    }
    if (path->interpolation == DOCUMENT_CUBIC_SPLINE) {
        return cubic_key(key, key + 1, time_s);
    }
    const double t = (time_s - key->time_s) / (key[1].time_s - key->time_s);
    return (document_key){.time_s = time_s, .value = helve_lerp(key->value, key[1].value, t)};
}
