#include "tools/frame.h"

#include "tools/orientation.h"
#include "tools/snapping.h"

static const editor_tool TOOLS[] = {
    {timeline_run, NULL, NULL},
    {snapping_run, NULL, NULL},
    {picker_run, NULL, picker_name_handle},
    {ruler_run, NULL, ruler_name_handle},
    {transform_run, transform_handle_event, transform_name_handle},
    {components_run, NULL, components_name_handle},
    {viewfinder_run, NULL, NULL},
    {graph_run, graph_handle_event, graph_name_handle},
    {orientation_run, NULL, orientation_name_handle},
    {pointer_draw_box, pointer_handle_event, NULL},
};

/* One input needs a handful of frames. This stops a tool that asks for another in every frame. */
static const int MAX_FRAMES_PER_INPUT = 64;

char *editor_name_handle(const editor *ed, const helve_hit *hit) {
    for (size_t i = 0; i < G_N_ELEMENTS(TOOLS); i++) {
        char *name = TOOLS[i].name_handle ? TOOLS[i].name_handle(ed, hit) : NULL;
        if (name) {
            return name;
        }
    }
    return g_strdup("unnamed");
}

static void handle_event(editor *ed, const helve_event *event) {
    if (event->type == HELVE_EVENT_STARTED && !document_in_transaction(ed->doc)) {
        document_begin(ed->doc, event->name);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(TOOLS); i++) {
        if (TOOLS[i].handle_event) {
            TOOLS[i].handle_event(ed, event);
        }
    }
    if (event->type == HELVE_EVENT_FINISHED && event->last) {
        if (event->cancelled) {
            remarks_note_cancel(ed);
            document_rollback(ed->doc);
        } else {
            document_commit(ed->doc);
        }
    }
}

static void run_frame(editor *ed) {
    const document_revisions revisions = document_get_revisions(ed->doc);
    if (revisions.structure != ed->seen.structure) {
        editor_forget_gone_nodes(ed);
    }
    ed->seen = revisions;
    ed->frame_wanted = false;
    ed->frames++;
    g_free(ed->problem);
    ed->problem = NULL;

    viewfinder_follow(ed);
    helve_view view = {.struct_size = sizeof view,
                       .viewport_px = {0, 0, ed->size_px.x, ed->size_px.y},
                       .display_scale = ed->display_scale};
    helve_orbit_apply(&ed->camera, &view);
    if (helve_begin(ed->helve, &view) == HELVE_OK) {
        ed->seen_camera = *helve_get_camera(ed->helve);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(TOOLS); i++) {
        helve_push(ed->helve);
        TOOLS[i].run(ed);
        helve_pop(ed->helve);
    }
    helve_end(ed->helve);
    for (const helve_event *event = helve_next_event(ed->helve); event;
         event = helve_next_event(ed->helve)) {
        handle_event(ed, event);
    }
}

static bool is_pending(editor *ed) {
    return ed->frame_wanted || helve_needs_redraw(ed->helve) ||
           document_get_revisions(ed->doc).any != ed->seen.any;
}

void editor_settle(editor *ed) {
    for (int i = 0; i < MAX_FRAMES_PER_INPUT && is_pending(ed); i++) {
        run_frame(ed);
    }
}
