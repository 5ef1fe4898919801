/* Measures between two points of the scene. It is no edit, and is not saved. */
#include "workspace/picker.h"
#include "workspace/printing.h"
#include "workspace/tool.h"

#include <helve/ruler.h>

typedef struct ruler {
    bool is_shown;
    helve_ruler_value ends;
} ruler;

static char *name_end(uint32_t part) {
    return g_strdup(part == 0 ? "ruler.from" : "ruler.to");
}

static helve_id ruler_id(workspace *ws) {
    static const control_tag tag = {.name_part = name_end, .measures = true};
    return workspace_tag(ws, helve_id_of("ruler"), &tag);
}

static void take_end(workspace *ws G_GNUC_UNUSED, void *state, helve_vec3 position_world) {
    ruler *own = state;
    own->ends.to = position_world;
    own->is_shown = true;
}

static void preview_end(workspace *ws, void *state, helve_vec3 position_world) {
    helve_ruler_value ends = {((const ruler *)state)->ends.from, position_world};
    helve_set_usage(ws->helve, HELVE_DRAW_ONLY);
    helve_ruler(ws->helve, ruler_id(ws), &ends, NULL);
}

static const point_request END = {.hint = "Click where to measure to  ·  Esc cancels",
                                  .offer = offer_scene,
                                  .take = take_end,
                                  .preview = preview_end};

static void take_start(workspace *ws, void *state, helve_vec3 position_world) {
    ((ruler *)state)->ends.from = position_world;
    picker_ask(ws, &END, state);
}

static const point_request START = {.hint = "Click where to measure from  ·  Esc cancels",
                                    .offer = offer_scene,
                                    .take = take_start};

static bool is_ruler_on(const command_call *call) {
    const point_request *request = call->ws->point_request;
    return ((const ruler *)call->state)->is_shown || request == &START || request == &END;
}

static bool run_ruler(const command_call *call) {
    workspace *ws = call->ws;
    ruler *own = call->state;
    bool is_on = is_ruler_on(call);
    double numbers[6];
    if (call->count > 1 && call->count != 6) {
        return editor_fail(call->error, "a ruler has two ends, of three numbers each");
    }
    if (call->count == 6 ? !parse_numbers(call->words, 6, numbers, call->error)
                         : !call_switch(call, &is_on)) {
        return false;
    }
    workspace_cancel_gesture(ws);
    own->is_shown = call->count == 6;
    if (call->count == 6) {
        own->ends = (helve_ruler_value){{numbers[0], numbers[1], numbers[2]},
                                        {numbers[3], numbers[4], numbers[5]}};
    } else if (is_on) {
        picker_ask(ws, &START, own);
    }
    return true;
}

static void take_document(workspace *ws G_GNUC_UNUSED, void *state) {
    ((ruler *)state)->is_shown = false;
}

static void run(workspace *ws, void *state) {
    ruler *own = state;
    if (own->is_shown) {
        helve_set_muted(ws->helve, true);
        helve_ruler(ws->helve, ruler_id(ws), &own->ends, NULL);
    }
}

static void print_ruler(workspace *ws G_GNUC_UNUSED, const void *state, int node G_GNUC_UNUSED,
                        GString *json) {
    const ruler *own = state;
    if (!own->is_shown) {
        put_string(json, NULL);
        return;
    }
    const double length = helve_length(helve_sub(own->ends.to, own->ends.from));
    g_string_append_c(json, '{');
    put_vector(json, "from", own->ends.from);
    put_vector(json, "to", own->ends.to);
    put_numbers(json, "length", &length, 1);
    g_string_append_c(json, '}');
}

/* clang-format off */
static const command COMMANDS[] = {
    {"ruler", "[on|off|X] [Y Z X Y Z]", run_ruler, SWITCH(is_ruler_on, 0),
     MENU("Transform", "Ruler", "m")},
    {0}};
/* clang-format on */

static const topic TOPICS[] = {{"ruler", print_ruler, false}, {0}};

const tool ruler_tool = {.state_size = sizeof(ruler),
                         .take_document = take_document,
                         .run = run,
                         .commands = COMMANDS,
                         .topics = TOPICS};
