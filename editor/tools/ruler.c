#include "tools/ruler.h"

#include "tools/handlers.h"
#include "tools/snapping.h"

static helve_id ruler_id(void) {
    return helve_id_of("ruler");
}

bool ruler_owns(helve_id control) {
    return control == ruler_id();
}

static void take_end(editor *ed, helve_vec3 position_world) {
    ed->ruler.ends.to = position_world;
    ed->ruler.is_shown = true;
}

static void preview_end(editor *ed, helve_vec3 position_world) {
    helve_ruler_value ends = {ed->ruler.ends.from, position_world};
    helve_set_usage(ed->helve, HELVE_DRAW_ONLY);
    helve_ruler(ed->helve, ruler_id(), &ends, NULL);
}

static const point_request END = {.hint = "Click where to measure to  ·  Esc cancels",
                                  .offer = snapping_offer_scene,
                                  .take = take_end,
                                  .preview = preview_end};

static void take_start(editor *ed, helve_vec3 position_world) {
    ed->ruler.ends.from = position_world;
    picker_ask(ed, &END);
}

static const point_request START = {.hint = "Click where to measure from  ·  Esc cancels",
                                    .offer = snapping_offer_scene,
                                    .take = take_start};

bool is_ruler_on(const editor *ed, int value G_GNUC_UNUSED) {
    return ed->ruler.is_shown || ed->picker.request == &START || ed->picker.request == &END;
}

bool run_ruler(const command_call *call) {
    editor *ed = call->ed;
    bool is_on = is_ruler_on(ed, 0);
    double numbers[6];
    if (call->count > 1 && call->count != 6) {
        return editor_fail(call->error, "a ruler has two ends, of three numbers each");
    }
    if (call->count == 6 ? !parse_numbers(call->words, 6, numbers, call->error)
                         : !call_switch(call, &is_on)) {
        return false;
    }
    editor_cancel_gesture(ed);
    ed->ruler.is_shown = call->count == 6;
    if (call->count == 6) {
        ed->ruler.ends = (helve_ruler_value){{numbers[0], numbers[1], numbers[2]},
                                             {numbers[3], numbers[4], numbers[5]}};
    } else if (is_on) {
        picker_ask(ed, &START);
    }
    return true;
}

void ruler_run(editor *ed) {
    if (ed->ruler.is_shown) {
        helve_set_muted(ed->helve, true);
        helve_ruler(ed->helve, ruler_id(), &ed->ruler.ends, NULL);
    }
}

char *ruler_name_handle(const editor *ed G_GNUC_UNUSED, const helve_hit *hit) {
    return ruler_owns(hit->control) ? g_strdup(hit->part == 0 ? "ruler.from" : "ruler.to") : NULL;
}
