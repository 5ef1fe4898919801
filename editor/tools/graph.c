/* One coordinate of the active node's path against time, as a curve in a corner of the viewport. */
#include "workspace/components.h"
#include "workspace/timeline.h"
#include "workspace/tool.h"

#include <helve/curve.h>
#include <helve/spline.h>

/* The curve's rectangle, the room around it for labels, and the panel's gap from the corner. */
static const helve_vec2 SIZE_PX = {300, 120};
static const double LEFT_PX = 52;
static const double RIGHT_PX = 20;
static const double TOP_PX = 34;
static const double BOTTOM_PX = 30;
static const double GAP_PX = 12;

/* In a smaller viewport the panel would cover the work. */
static const helve_vec2 MIN_VIEWPORT_PX = {640, 440};

/* The room, as parts of what the keys span, into which they can be dragged. */
static const double TIME_ROOM = 0.1;
static const double VALUE_ROOM = 0.3;

/* Keys that crowd, as a baked animation's do, shrink to this part of their mean gap. */
static const double CROWDED_SHARE = 0.6;
static const double LEAST_KEY_PX = 3;
static const double SELECTED_KEY_PX = 10;

static const helve_color PANEL_COLOR = {0.012F, 0.013F, 0.016F, 1};
static const helve_color PLAYHEAD_COLOR = {1, 1, 1, 0.6F};

/* In the screen layer, larger is farther. */
static const double PANEL_DEPTH = 20;

/* The panel wins over the handles that it covers, and the curve over the panel. */
static const int32_t CURVE_PRIORITY = HELVE_PRIORITY_UI + 10;

typedef struct graph_state {
    bool hidden;
    int chosen_axis; /* negative: whichever a path moves along most when it is first shown */
    int axis;
    int channel;

    /* These stay as they are during a gesture. */
    document_interpolation interpolation;
    GArray *start; /* document_key */
    GArray *keys;  /* helve_key, with room for one more than `count` */
    size_t count;
    helve_vec2 min, max;
} graph_state;

static void init(workspace *ws G_GNUC_UNUSED, void *state) {
    *(graph_state *)state = (graph_state){.chosen_axis = -1,
                                          .channel = DOCUMENT_NONE,
                                          .start = g_array_new(FALSE, FALSE, sizeof(document_key)),
                                          .keys = g_array_new(FALSE, TRUE, sizeof(helve_key))};
}

static void release(void *state) {
    graph_state *graph = state;
    g_array_unref(graph->start);
    g_array_unref(graph->keys);
}

static helve_id curve_id(const graph_state *graph) {
    return helve_id_child(helve_id_of("graph"), (uint64_t)graph->channel);
}

static char *name_part(uint32_t part) {
    static const char *const parts[HELVE_PARTS_PER_KEY] = {"key", "in", "out"};
    return part == HELVE_CURVE_EDGE
               ? g_strdup("curve.line")
               : g_strdup_printf("curve.%s.%u", parts[part % HELVE_PARTS_PER_KEY],
                                 part / HELVE_PARTS_PER_KEY);
}

static const control_tag CURVE = {.name_part = name_part};
static const control_tag PANEL = {.name = "curve.panel"};

/* Showing */

/* Of the keys, and of the middles of the segments, where a cubic path may overshoot them. */
static helve_bounds measure(const document_path *path) {
    helve_bounds bounds = helve_bounds_empty();
    for (int i = 0; i < path->key_count; i++) {
        const document_path segment = {path->interpolation, MIN(2, path->key_count - i),
                                       &path->keys[i]};
        const double middle_s =
            (segment.keys[0].time_s + segment.keys[segment.key_count - 1].time_s) / 2;
        bounds = helve_bounds_add_point(bounds, path->keys[i].value);
        bounds = helve_bounds_add_point(bounds, path_key_at(&segment, middle_s).value);
    }
    return bounds;
}

static void load(graph_state *graph, const document *doc, int channel) {
    static const uint32_t modes[] = {[DOCUMENT_LINEAR] = HELVE_TANGENT_LINEAR,
                                     [DOCUMENT_STEP] = HELVE_TANGENT_CONSTANT,
                                     [DOCUMENT_CUBIC_SPLINE] = HELVE_TANGENT_FREE};
    const document_path path = document_get_path(doc, channel);
    const helve_bounds bounds = measure(&path);
    const helve_vec3 travel = helve_sub(bounds.max, bounds.min);
    if (graph->chosen_axis >= 0) {
        graph->axis = graph->chosen_axis;
    } else if (channel != graph->channel) {
        graph->axis = travel.x >= fmax(travel.y, travel.z) ? 0 : travel.y >= travel.z ? 1 : 2;
    }
    const int axis = graph->axis;
    graph->channel = channel;
    graph->interpolation = path.interpolation;
    graph->count = (size_t)path.key_count;
    g_array_append_vals(g_array_set_size(graph->start, 0), path.keys, (guint)path.key_count);
    g_array_set_size(graph->keys, (guint)path.key_count + 1);
    for (int i = 0; i < path.key_count; i++) {
        const document_key *key = &path.keys[i];
        g_array_index(graph->keys, helve_key, i) =
            (helve_key){key->time_s,
                        helve_component(key->value, axis),
                        helve_component(key->in_tangent, axis),
                        helve_component(key->out_tangent, axis),
                        modes[path.interpolation],
                        modes[path.interpolation]};
    }
    const double span = helve_component(travel, axis);
    const double low = helve_component(bounds.min, axis);
    const double room = span > 0 ? span * VALUE_ROOM : fmax(1, fabs(low) * VALUE_ROOM);
    const double end_s = path.keys[path.key_count - 1].time_s;
    /* Time is shown from zero, unless that would leave most of the curve empty. */
    const double first_s = path.keys[0].time_s;
    const double lasts_s = end_s - first_s;
    const bool is_late = lasts_s > 0 && first_s > lasts_s;
    const double room_s = TIME_ROOM * (is_late ? lasts_s : end_s);
    graph->min = helve_v2(is_late ? first_s - room_s : 0, low - room);
    graph->max = helve_v2(end_s > 0 ? end_s + room_s : 1, low + span + room);
}

static helve_vec3 plot(const graph_state *graph, double time_s, double value, double depth) {
    return helve_v3(SIZE_PX.x * (time_s - graph->min.x) / (graph->max.x - graph->min.x),
                    SIZE_PX.y * (value - graph->min.y) / (graph->max.y - graph->min.y), depth);
}

static void mark_selected_keys(const workspace *ws, const graph_state *graph) {
    const helve_id component = components_id(ws, PATH_COMPONENT, selection_active(&ws->selection));
    size_t count = 0;
    const helve_proxy *selected = helve_visualizers_get_selection(ws->visualizers, &count);
    helve_set_color(ws->helve, helve_get_state_color(ws->helve, HELVE_SELECTED, PLAYHEAD_COLOR));
    for (size_t i = 0; i < count; i++) {
        if (selected[i].component == component && selected[i].index < graph->count &&
            selected[i].type == helve_spline_proxy_type(HELVE_SPLINE_POINT)) {
            const helve_key *key = &g_array_index(graph->keys, helve_key, selected[i].index);
            helve_draw_square_point(ws->helve, plot(graph, key->time, key->value, -PANEL_DEPTH),
                                    SELECTED_KEY_PX);
        }
    }
}

/* It takes the presses that miss the curve, which would otherwise select what it covers. */
static void draw_panel(workspace *ws, const graph_state *graph) {
    static const char *const titles[] = {"X over time", "Y over time", "Z over time"};
    helve_context *ctx = ws->helve;
    const helve_vec3 half = {(LEFT_PX + SIZE_PX.x + RIGHT_PX) / 2,
                             (BOTTOM_PX + SIZE_PX.y + TOP_PX) / 2, 0};
    helve_begin_control(ctx, workspace_tag(ws, helve_id_of("graph panel"), &PANEL),
                        &(helve_control_options){.no_focus = true});
    helve_set_priority(ctx, HELVE_PRIORITY_UI);
    helve_set_pick_radius(ctx, 0);
    helve_set_color(ctx, PANEL_COLOR);
    helve_draw_rectangle(ctx, helve_v3(half.x - LEFT_PX, half.y - BOTTOM_PX, PANEL_DEPTH),
                         helve_v3(half.x, 0, 0), helve_v3(0, half.y, 0), HELVE_SOLID);
    helve_set_color(ctx, helve_get_style(ctx)->label_color);
    helve_draw_label(ctx, helve_v3(0, SIZE_PX.y + TOP_PX / 2, 0), titles[graph->axis],
                     &(helve_label_options){.alignment = {0, 0.5}});
    helve_end_control(ctx);

    const double x_px = plot(graph, ws->timeline.time_s, 0, 0).x;
    if (ws->timeline.previewing && x_px >= 0 && x_px <= SIZE_PX.x) {
        helve_push(ctx);
        helve_set_color(ctx, PLAYHEAD_COLOR);
        helve_set_line_width(ctx, 1);
        helve_draw_line(ctx, helve_v3(x_px, 0, PANEL_DEPTH / 2),
                        helve_v3(x_px, SIZE_PX.y, PANEL_DEPTH / 2));
        helve_pop(ctx);
    }
}

static void run(workspace *ws, void *state) {
    graph_state *graph = state;
    const int channel = path_active_channel(ws);
    if (channel == DOCUMENT_NONE || graph->hidden ||
        (ws->view.through != DOCUMENT_NONE && !ws->first_rules) ||
        ws->size_px.x < MIN_VIEWPORT_PX.x || ws->size_px.y < MIN_VIEWPORT_PX.y) {
        return;
    }
    const helve_hit *held = helve_is_dragging(ws->helve) ? helve_get_hovered(ws->helve) : NULL;
    const bool is_held = held && held->control == curve_id(graph) && channel == graph->channel;
    if (!is_held) {
        load(graph, ws->doc, channel);
    }
    const helve_mat4 upright =
        helve_mat4_from_columns(helve_axis(0), helve_v3(0, -1, 0), helve_axis(2),
                                helve_v3(GAP_PX + LEFT_PX, ws->size_px.y - GAP_PX - BOTTOM_PX, 0));
    helve_set_layer(ws->helve, HELVE_LAYER_SCREEN);
    helve_set_matrix(ws->helve, &upright);
    helve_set_priority(ws->helve, CURVE_PRIORITY);
    draw_panel(ws, graph);

    const bool cubic = graph->interpolation == DOCUMENT_CUBIC_SPLINE;
    const double key_px = fmax(CROWDED_SHARE * SIZE_PX.x / (double)graph->count, LEAST_KEY_PX);
    const helve_handle_options look = {
        .struct_size = sizeof look,
        .size_px = key_px < helve_get_style(ws->helve)->dot_size_px ? key_px : 0};
    const helve_keyframe_options keys = {.struct_size = sizeof keys,
                                         .handle = &look,
                                         .excluded_modes =
                                             cubic ? 1U << HELVE_TANGENT_CONSTANT
                                                   : (1U << HELVE_TANGENT_MODE_COUNT) - 1};
    const helve_curve_options options = {.struct_size = sizeof options,
                                         .keys = &keys,
                                         .min = graph->min,
                                         .max = graph->max,
                                         .min_count = cubic ? 2 : 1};
    helve_set_color(ws->helve, helve_get_style(ws->helve)->axis_colors[graph->axis]);
    const helve_status status =
        helve_curve(ws->helve, workspace_tag(ws, curve_id(graph), &CURVE), helve_v3(0, 0, 0),
                    SIZE_PX, (void *)graph->keys->data, &graph->count, graph->keys->len, &options);
    mark_selected_keys(ws, graph);
    ws->frame_wanted |= (status & (HELVE_COMMITTED | HELVE_CANCELLED)) != 0;
}

/* Editing */

/* The first key of the gesture's start whose time the curve has no more: one that was moved. */
static const document_key *find_moved(const document_path *start, const helve_key *keys,
                                      size_t count) {
    size_t next = 0;
    for (int i = 0; i < start->key_count; i++) {
        while (next < count && keys[next].time < start->keys[i].time_s) {
            next++;
        }
        if (next == count || keys[next].time != start->keys[i].time_s) {
            return &start->keys[i];
        }
    }
    return NULL;
}

/* The curve has one coordinate. A key gets the others from the key that it was, or if it is new
 * from the path at its time. */
static void store(workspace *ws, const graph_state *graph, const helve_key *keys, size_t count) {
    const document_path start = {graph->interpolation, (int)graph->start->len,
                                 (const void *)graph->start->data};
    const document_key *moved = find_moved(&start, keys, count);
    g_autoptr(GArray) edited = g_array_sized_new(FALSE, FALSE, sizeof(document_key), (guint)count);
    int next = 0;
    for (const helve_key *key = keys; key < keys + count; key++) {
        while (next < start.key_count && start.keys[next].time_s < key->time) {
            next++;
        }
        const bool stayed = next < start.key_count && start.keys[next].time_s == key->time;
        document_key whole = stayed  ? start.keys[next]
                             : moved ? *moved
                                     : path_key_at(&start, key->time);
        whole.time_s = key->time;
        whole.value = helve_with_component(whole.value, graph->axis, key->value);
        whole.in_tangent = helve_with_component(whole.in_tangent, graph->axis, key->in_slope);
        whole.out_tangent = helve_with_component(whole.out_tangent, graph->axis, key->out_slope);
        g_array_append_val(edited, whole);
    }
    path_store_keys(ws, graph->channel, graph->interpolation, edited, NULL);
}

/* Where the key of a finished gesture now is: at a time that is new, or else where it was. */
static int find_held(const helve_event *event) {
    size_t old_count = 0;
    size_t count = 0;
    const helve_key *old = helve_keys_of_state(event->before, &old_count);
    const helve_key *keys = helve_keys_of_state(event->after, &count);
    for (size_t i = 0, next = 0; i < count; i++) {
        while (next < old_count && old[next].time < keys[i].time) {
            next++;
        }
        if (next == old_count || old[next].time != keys[i].time) {
            return (int)i;
        }
    }
    return count < old_count || event->grab.part == HELVE_CURVE_EDGE
               ? DOCUMENT_NONE
               : (int)(event->grab.part / HELVE_PARTS_PER_KEY);
}

/* A key that was clicked or dragged becomes the path's selected one, so that Delete takes it and
 * not the node. This also reaches each of several keys that the path has in one place. */
static void handle_event(workspace *ws, void *state, const helve_event *event) {
    if (event->grab.control != curve_id(state)) {
        return;
    }
    if (event->type == HELVE_EVENT_CHANGED) {
        size_t count = 0;
        const helve_key *keys = helve_keys_of_state(event->after, &count);
        store(ws, state, keys, count);
        /* The keys may have changed places. */
        helve_visualizers_deselect(ws->visualizers);
    } else if (event->type == HELVE_EVENT_FINISHED && !event->cancelled) {
        const int held = find_held(event);
        if (held != DOCUMENT_NONE) {
            path_select_keys(ws, (document_ids){.ids = &held, .count = 1},
                             (event->modifiers & HELVE_MODIFIER_EXTEND) != 0);
        }
    }
}

static bool run_curve(const command_call *call) {
    graph_state *graph = call->state;
    graph->hidden = call->value < 0;
    if (call->value >= 0) {
        graph->axis = graph->chosen_axis = call->value;
    }
    return true;
}

static bool is_curve(const command_call *call) {
    const graph_state *graph = call->state;
    return call->value == (graph->hidden ? -1 : graph->axis);
}

/* clang-format off */
static const command COMMANDS[] = {
    {"curve x", NULL, run_curve, CHOICE(is_curve, 0), MENU("Animation/Curve", "X over Time", NULL)},
    {"curve y", NULL, run_curve, CHOICE(is_curve, 1), MENU("Animation/Curve", "Y over Time", NULL)},
    {"curve z", NULL, run_curve, CHOICE(is_curve, 2), MENU("Animation/Curve", "Z over Time", NULL)},
    {"curve off", NULL, run_curve, CHOICE(is_curve, -1), MENU("Animation/Curve", "No Curve", NULL)},
    {0}};
/* clang-format on */

const tool graph_tool = {.state_size = sizeof(graph_state),
                         .init = init,
                         .release = release,
                         .run = run,
                         .handle_event = handle_event,
                         .commands = COMMANDS};
