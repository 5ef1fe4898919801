/* Makes the last edit again, on the present selection. A duplicate and the edit right after it
 * count as one, so that repeating lays out a row or a ring. */
#include "workspace/pose.h"
#include "workspace/tool.h"

#include <string.h>

typedef struct repeat_state {
    bool duplicates;
    char **words; /* of a command, or NULL */

    bool has_motion;
    helve_vec3 offset; /* of the pivot */
    bool stretches;
    helve_mat4 stretch;

    helve_vec3 pivot_at_press;
    uint64_t selection_revision; /* after the duplicate */
} repeat_state;

static void forget(void *state) {
    repeat_state *last = state;
    g_strfreev(last->words);
    *last = (repeat_state){.pivot_at_press = last->pivot_at_press};
}

static void take_document(workspace *ws G_GNUC_UNUSED, void *state) {
    forget(state);
}

static void start_anew(const workspace *ws, repeat_state *last) {
    const bool follows_duplicate = last->duplicates && !last->words && !last->has_motion &&
                                   last->selection_revision == ws->selection.revision;
    forget(last);
    last->duplicates = follows_duplicate;
}

static void after_edit(workspace *ws, void *state, const command *which, const char *const *words) {
    repeat_state *last = state;
    if (strcmp(which->name, "duplicate") == 0) {
        forget(last);
        last->duplicates = true;
        last->selection_revision = ws->selection.revision;
    } else if (which->repeats) {
        start_anew(ws, last);
        last->words = g_strdupv(without_const(words));
    }
}

static helve_vec3 origin_of(const workspace *ws, int node) {
    const helve_mat4 world = document_world(ws->doc, node);
    return helve_mat4_column(&world, 3);
}

static helve_vec3 pivot_of(workspace *ws) {
    const document_ids nodes = selection_nodes(&ws->selection);
    if (ws->transform.pivot == HELVE_PIVOT_CUSTOM) {
        return ws->transform.placed.world;
    }
    if (ws->transform.pivot == HELVE_PIVOT_BOUNDS) {
        const helve_bounds box = viewport_scene_node_bounds(ws->scene, nodes);
        return helve_lerp(box.min, box.max, 0.5);
    }
    if (ws->transform.pivot != HELVE_PIVOT_MEDIAN) {
        return origin_of(ws, selection_active(&ws->selection));
    }
    g_autoptr(GArray) tops = selection_tops(&ws->selection, ws->doc);
    helve_vec3 sum = {0, 0, 0};
    for (guint i = 0; i < tops->len; i++) {
        sum = helve_add(sum, origin_of(ws, g_array_index(tops, int, i)));
    }
    return helve_mul(sum, 1.0 / tops->len);
}

static void remember_drag(workspace *ws, repeat_state *last, const helve_event *event) {
    helve_mat4 back;
    if (!helve_mat4_invert(&event->initial_world, &back)) {
        return;
    }
    start_anew(ws, last);
    last->has_motion = true;
    last->stretch = helve_mat4_multiply(&event->world, &back);
    for (int i = 0; i < 3; i++) {
        last->stretches |= !helve_is_zero(helve_sub(helve_mat4_column(&event->world, i),
                                                    helve_mat4_column(&event->initial_world, i)));
    }
    last->offset = last->stretches
                       ? helve_sub(helve_transform_point(&last->stretch, last->pivot_at_press),
                                   last->pivot_at_press)
                       : helve_sub(helve_mat4_column(&event->world, 3),
                                   helve_mat4_column(&event->initial_world, 3));
}

/* The last of a drag's targets stands for all. */
static void handle_event(workspace *ws, void *state, const helve_event *event) {
    repeat_state *last = state;
    const bool is_transform = event->value_type == HELVE_VALUE_TRS ||
                              event->value_type == HELVE_VALUE_MAT4 ||
                              event->value_type == HELVE_VALUE_EULER_TRS;
    if (!is_transform || !event->last || needs_selection(ws)) {
        return;
    }
    if (event->type == HELVE_EVENT_STARTED) {
        last->pivot_at_press = ws->transform.pivot == HELVE_PIVOT_INDIVIDUAL
                                   ? helve_mat4_column(&event->initial_world, 3)
                                   : pivot_of(ws);
    } else if (event->type == HELVE_EVENT_FINISHED && event->changed && !event->cancelled) {
        remember_drag(ws, last, event);
    }
}

static bool move_again(workspace *ws, const repeat_state *last, GError **error) {
    if (needs_movable_nodes(ws)) {
        return editor_fail(error, "%s", needs_movable_nodes(ws));
    }
    const helve_vec3 pivot = pivot_of(ws);
    g_autoptr(GArray) nodes = selection_tops(&ws->selection, ws->doc);
    bool done = true;
    for (guint i = 0; done && i < nodes->len; i++) {
        const int node = g_array_index(nodes, int, i);
        const helve_vec3 from =
            ws->transform.pivot == HELVE_PIVOT_INDIVIDUAL ? origin_of(ws, node) : pivot;
        const motion by = {from, helve_add(from, last->offset), .stretch = &last->stretch};
        done = last->stretches ? pose_apply(ws, node, &by, error)
                               : pose_move(ws, node, last->offset, error);
    }
    return done;
}

static bool run_repeat(const command_call *call) {
    workspace *ws = call->ws;
    const repeat_state *last = call->state;
    if (!last->duplicates && !last->words && !last->has_motion) {
        return editor_fail(call->error, "there is no edit to repeat");
    }
    document_begin(ws->doc, "Repeat");
    return workspace_conclude(
        ws, (!last->duplicates ||
             ws->host.run(ws->host.user, (const char *const[]){"duplicate", NULL}, call->error)) &&
                (!last->words ||
                 ws->host.run(ws->host.user, (const char *const *)last->words, call->error)) &&
                (!last->has_motion || move_again(ws, last, call->error)));
}

/* clang-format off */
static const command COMMANDS[] = {
    {"repeat", NULL, run_repeat, MENU("Edit", "Repeat the Last Edit", "shift+r")},
    {0}};
/* clang-format on */

const tool repeat_tool = {.state_size = sizeof(repeat_state),
                          .release = forget,
                          .take_document = take_document,
                          .handle_event = handle_event,
                          .after_edit = after_edit,
                          .commands = COMMANDS};
