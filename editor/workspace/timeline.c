#include "workspace/timeline.h"

#include "workspace/components.h"

#include <helve/spline.h>

void timeline_show(workspace *ws) {
    const timeline_state *timeline = &ws->timeline;
    const bool had_poses = document_has_poses(ws->doc);
    document_preview(ws->doc, timeline->previewing ? timeline->animation : DOCUMENT_NONE,
                     timeline->time_s);
    if (had_poses && !document_has_poses(ws->doc)) {
        workspace_remark(ws, "What was moved in the preview had no keyframe, and has gone back.");
    }
}

int timeline_path_of(const workspace *ws, int node) {
    return document_find_path(ws->doc, node, ws->timeline.animation);
}

bool path_is_shown(const workspace *ws, int node) {
    return timeline_path_of(ws, node) != DOCUMENT_NONE && !workspace_is_locked(ws, node) &&
           viewport_scene_is_visible(ws->scene, node);
}

int path_active_channel(const workspace *ws) {
    const int node = selection_active(&ws->selection);
    return path_is_shown(ws, node) ? timeline_path_of(ws, node) : DOCUMENT_NONE;
}

const char *needs_path(const workspace *ws) {
    return path_active_channel(ws) != DOCUMENT_NONE
               ? NULL
               : "the active node has no motion path that can be edited";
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

void path_select_keys(workspace *ws, document_ids keys, bool extend) {
    helve_visualizers_visit(ws->visualizers,
                            components_id(ws, PATH_COMPONENT, selection_active(&ws->selection)),
                            select_chosen, &(key_choice){keys, extend});
}

GArray *path_selected_keys(const workspace *ws, int *node) {
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(int));
    const helve_proxy_type *point = helve_spline_proxy_type(HELVE_SPLINE_POINT);
    const helve_proxy *newest = helve_visualizers_get_active(ws->visualizers);
    const int active = newest && newest->type == point ? (int)newest->index : DOCUMENT_NONE;
    size_t count = 0;
    const helve_proxy *selected = helve_visualizers_get_selection(ws->visualizers, &count);
    for (size_t i = 0; i < count; i++) {
        const int key = (int)selected[i].index;
        *node = components_node(selected[i].component);
        if (selected[i].type == point && key != active) {
            g_array_append_val(keys, key);
        }
    }
    return active == DOCUMENT_NONE ? keys : g_array_append_val(keys, active);
}

GArray *path_copy_keys(const document_path *path) {
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(document_key)), path->keys,
                               (guint)path->key_count);
}

bool path_store_keys(workspace *ws, int channel, document_interpolation interpolation,
                     const GArray *keys, GError **error) {
    const document_path path = {interpolation, (int)keys->len, (const void *)keys->data};
    return document_set_path(ws->doc, channel, &path, error);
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
