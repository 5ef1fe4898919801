/* The one place that runs a frame of helve: it calls the tools, and turns their events into undo
 * steps. */
#include "session/remarks.h"
#include "session/tools.h"

/* One input needs a handful of frames. This stops a tool that asks for another in every frame. */
static const int MAX_FRAMES_PER_INPUT = 64;

static void handle_event(editor *ed, const helve_event *event) {
    document *doc = ed->ws->doc;
    if (event->type == HELVE_EVENT_STARTED && !document_in_transaction(doc)) {
        document_begin(doc, event->name);
    }
    for (int i = 0; i < tool_count; i++) {
        if (tools[i]->handle_event) {
            tools[i]->handle_event(ed->ws, ed->states[i], event);
        }
    }
    if (event->type == HELVE_EVENT_FINISHED && event->last) {
        if (event->cancelled) {
            remarks_note_cancel(ed);
        }
        workspace_conclude(ed->ws, !event->cancelled);
    }
}

static void run_view(editor *ed) {
    workspace *ws = ed->ws;
    helve_view view = {.struct_size = sizeof view,
                       .viewport_px = {0, 0, ws->size_px.x, ws->size_px.y},
                       .display_scale = ed->display_scale};
    helve_orbit_apply(&ws->camera, &view);
    if (helve_begin(ws->helve, &view) == HELVE_OK) {
        ws->seen_camera = *helve_get_camera(ws->helve);
    }
    ws->was_clicked = false;
    for (int i = 0; i < tool_count; i++) {
        if (tools[i]->run) {
            helve_push(ws->helve);
            tools[i]->run(ws, ed->states[i]);
            ws->was_clicked |= (helve_pop(ws->helve) & HELVE_CLICKED) != 0;
        }
    }
    helve_end(ws->helve);
}

static void run_frame(editor *ed) {
    workspace *ws = ed->ws;
    workspace_catch_up(ws);
    ws->frame_wanted = false;
    ed->frames++;
    g_clear_pointer(&ws->problem, g_free);
    for (int i = 0; i < tool_count; i++) {
        if (tools[i]->before_frame) {
            tools[i]->before_frame(ws, ed->states[i]);
        }
    }
    run_view(ed);
    for (const helve_event *event = helve_next_event(ws->helve); event;
         event = helve_next_event(ws->helve)) {
        handle_event(ed, event);
    }
    for (int i = 0; i < tool_count; i++) {
        if (tools[i]->after_frame) {
            tools[i]->after_frame(ws, ed->states[i]);
        }
    }
}

static bool is_pending(workspace *ws) {
    return ws->frame_wanted || helve_needs_redraw(ws->helve) ||
           document_get_revisions(ws->doc).any != ws->seen.any;
}

void editor_settle(editor *ed) {
    for (int i = 0; i < MAX_FRAMES_PER_INPUT && is_pending(ed->ws); i++) {
        run_frame(ed);
    }
}
