/* Shows the translation channels of the selection as splines, and edits them. */
#include "workspace/components.h"
#include "workspace/timeline.h"
#include "workspace/tool.h"

#include <helve/spline.h>

/* Of a larger selection only the active node shows its path: the rest would be a tangle. */
static const int MAX_PATHS_SHOWN = 16;

/* Tangents that were equal or in line still are, within this part, after rounding to floats. */
static const double ROUNDING = 1e-4;

typedef struct paths {
    /* What helve is reading */
    helve_spline spline;
    GArray *points;

    GArray *start; /* the points as they were when the open edit began */

    /* glTF has no tangent modes. These are the ones last written, and count while they still fit
     * the channel's keys; otherwise a mode is told from the tangents. */
    int moded_channel;
    uint64_t moded_document;
    GArray *modes;
} paths;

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

static void read_tangents(const workspace *ws, const paths *own, int channel,
                          const document_path *path) {
    helve_spline_point *points = &g_array_index(own->points, helve_spline_point, 0);
    const int count = path->key_count;
    const bool has_modes = own->moded_document == ws->documents_opened &&
                           own->moded_channel == channel && (int)own->modes->len == count;
    for (int i = 0; i < count; i++) {
        points[i].in = helve_mul(path->keys[i].in_tangent, reach_s(points, count, i, i - 1));
        points[i].out = helve_mul(path->keys[i].out_tangent, reach_s(points, count, i, i + 1));
        points[i].mode =
            mode_of(&points[i], i == 0, i == count - 1,
                    has_modes ? g_array_index(own->modes, uint32_t, i) : HELVE_SPLINE_SMOOTH);
    }
}

static bool read_path(workspace *ws, void *state, int node, helve_component_data *data) {
    paths *own = state;
    const int channel = timeline_path_of(ws, node);
    const document_path path = document_get_path(ws->doc, channel);
    const bool cubic = path.interpolation == DOCUMENT_CUBIC_SPLINE;
    own->spline = (helve_spline){.fixed_closure = true,
                                 .straight = !cubic,
                                 .dashed = path.interpolation == DOCUMENT_STEP,
                                 .min_points = cubic ? 2 : 1};
    g_array_set_size(own->points, (guint)path.key_count);
    for (int i = 0; i < path.key_count; i++) {
        g_array_index(own->points, helve_spline_point, i) =
            (helve_spline_point){.position = path.keys[i].value, .time = path.keys[i].time_s};
    }
    if (cubic) {
        read_tangents(ws, own, channel, &path);
    }
    data->world = document_world(ws->doc, document_get_node(ws->doc, node)->parent);
    data->value = &own->spline;
    data->value_size = sizeof own->spline;
    data->items = own->points->data;
    data->item_count = own->points->len;
    return path.key_count > 0;
}

static void begin_edit(workspace *ws, void *state, int node) {
    paths *own = state;
    helve_component_data before = {0};
    read_path(ws, state, node, &before);
    g_array_append_vals(g_array_set_size(own->start, 0), before.items, (guint)before.item_count);
}

static helve_vec3 offset_toward(const helve_spline_point *point, int side) {
    return side < 0 ? point->in : point->out;
}

/* The velocity on the side -1 or 1 of a point. `old` is the first point of the edit's start that is
 * not earlier. A tangent that the edit left alone keeps its velocity, however long its segment now
 * lasts: so deleting a key that was just inserted gives the same motion back. */
static helve_vec3 velocity_of(const paths *own, const helve_component_data *data, int index,
                              int old, int side) {
    const helve_spline_point *points = data->items;
    const helve_spline_point *start = (const void *)own->start->data;
    const int start_count = (int)own->start->len;
    const helve_vec3 offset = offset_toward(&points[index], side);
    const bool untouched = old < start_count && start[old].time == points[index].time &&
                           points[index].mode != HELVE_SPLINE_LINEAR &&
                           helve_is_zero(helve_sub(offset, offset_toward(&start[old], side)));
    return helve_mul(offset,
                     1 / (untouched ? reach_s(start, start_count, old, old + side)
                                    : reach_s(points, (int)data->item_count, index, index + side)));
}

static bool write_path(workspace *ws, void *state, int node, const helve_component_data *data) {
    paths *own = state;
    const int channel = timeline_path_of(ws, node);
    const helve_spline_point *points = data->items;
    const int count = (int)data->item_count;
    g_autoptr(GArray) keys = g_array_sized_new(FALSE, FALSE, sizeof(document_key), (guint)count);
    g_array_set_size(own->modes, 0);
    own->moded_channel = channel;
    own->moded_document = ws->documents_opened;
    for (int i = 0, old = 0; i < count; i++) {
        while (old < (int)own->start->len &&
               g_array_index(own->start, helve_spline_point, old).time < points[i].time) {
            old++;
        }
        const document_key key = {points[i].time, points[i].position,
                                  velocity_of(own, data, i, old, -1),
                                  velocity_of(own, data, i, old, 1)};
        g_array_append_val(keys, key);
        g_array_append_vals(own->modes, &points[i].mode, 1);
    }
    return path_store_keys(ws, channel, document_get_path(ws->doc, channel).interpolation, keys,
                           NULL);
}

static char *name_proxy(const helve_proxy *proxy) {
    const bool is_key = proxy->type == helve_spline_proxy_type(HELVE_SPLINE_POINT);
    return g_strdup_printf("path.%s.%u", is_key ? "key" : proxy->type->name, proxy->index);
}

static const component_type TYPES[] = {{"path", helve_spline_visualizer}, {0}};
static const component_kind KIND = {PATH_COMPONENT,
                                    "Edit Path",
                                    TYPES,
                                    .read = read_path,
                                    .begin_edit = begin_edit,
                                    .write = write_path,
                                    .name_proxy = name_proxy};

static void init(workspace *ws, void *state) {
    *(paths *)state = (paths){.points = g_array_new(FALSE, FALSE, sizeof(helve_spline_point)),
                              .start = g_array_new(FALSE, FALSE, sizeof(helve_spline_point)),
                              .modes = g_array_new(FALSE, FALSE, sizeof(uint32_t))};
    components_register(ws, &KIND, state);
}

static void release(void *state) {
    paths *own = state;
    g_array_unref(own->points);
    g_array_unref(own->start);
    g_array_unref(own->modes);
}

/* From the camera that flies along it, a path would only be in the way. */
static void run(workspace *ws, void *state G_GNUC_UNUSED) {
    const document_ids selected = selection_nodes(&ws->selection);
    for (int i = selected.count > MAX_PATHS_SHOWN ? selected.count - 1 : 0; i < selected.count;
         i++) {
        const int node = selected.ids[i];
        if (path_is_shown(ws, node) && (node != ws->view.through || ws->first_rules)) {
            components_show(ws, &KIND, TYPES[0].name, node, true);
        }
    }
}

const tool paths_tool = {.state_size = sizeof(paths), .init = init, .release = release, .run = run};
