/* The status line: what can be done next, and what is selected. */
#include "window/shell.h"
#include "window/widgets.h"
#include "workspace/picker.h"
#include "workspace/pose.h"
#include "workspace/timeline.h"

GtkWidget *status_create(shell *sh) {
    GtkWidget *line = box_new(GTK_ORIENTATION_HORIZONTAL, 24, "status");
    sh->hint = text_label_new("", NULL);
    sh->summary = text_label_new("", "dim-label");
    gtk_widget_set_hexpand(sh->hint, TRUE);
    gtk_box_append(GTK_BOX(line), sh->hint);
    gtk_box_append(GTK_BOX(line), sh->summary);
    return line;
}

static const char *hint_for(const editor *ed) {
    if (ed->ws->point_request) {
        return ed->ws->point_request->hint;
    }
    if (ed->ws->pointer.steering.button == HELVE_BUTTON_SECONDARY) {
        return "W, A, S and D fly  ·  Q and E go down and up  ·  Shift is faster";
    }
    if (workspace_is_dragging(ed->ws)) {
        if (workspace_tag_of(ed->ws, helve_get_gesture(ed->ws->helve).grab.control)->is_stepless) {
            return "Shift slows  ·  Type a value  ·  Esc cancels";
        }
        return helve_get_gesture(ed->ws->helve).by_command
                   ? "Move the pointer or type a value  ·  Enter or a click confirms  ·  Esc "
                     "cancels"
                   : "Ctrl snaps  ·  Shift slows  ·  Type a value  ·  Esc cancels";
    }
    if (helve_is_dragging(ed->ws->helve)) {
        return "Shift or Ctrl adds to the selection, and both take away  ·  Esc cancels";
    }
    if (ed->ws->view.pilots) {
        return "Moving the view moves the camera  ·  K keys it  ·  9 lets it go";
    }
    if (workspace_has_sub_objects(ed->ws)) {
        return "Drag the gizmo, with Alt to duplicate  ·  Right-click for more  ·  Esc deselects";
    }
    if (pose_displaces_selection(ed->ws)) {
        return "Click a key to edit the path  ·  Shift+Space goes back to the rest pose";
    }
    const int active = selection_active(&ed->ws->selection);
    if (active != DOCUMENT_NONE && pose_is_previewed(ed->ws, active)) {
        return "Move it, and K keys it at this time  ·  Shift+K keys it a second later  ·  Click a "
               "key to edit the path";
    }
    if (ed->ws->level.entered != DOCUMENT_NONE) {
        return "Inside a prop: a click selects its parts  ·  Esc or a click outside leaves it";
    }
    if (path_active_channel(ed->ws) != DOCUMENT_NONE) {
        return "Click a key to edit the path  ·  Right-click the path to add one  ·  Space plays";
    }
    if (selection_nodes(&ed->ws->selection).count > 0) {
        return "Drag a handle, or press X, Y or Z  ·  W moves, E rotates, R scales  ·  Q places at "
               "the pointer  ·  F frames";
    }
    return "Click or drag to select  ·  Right-drag orbits, with Shift pans  ·  Scroll zooms";
}

void status_refresh(shell *sh) {
    const editor *ed = sh->ed;
    const char *refusal = document_refusal(ed->ws->doc) ? document_refusal(ed->ws->doc)
                          : ed->ws->remarks.text        ? ed->ws->remarks.text
                                                        : ed->ws->problem;
    g_autofree char *hint = as_sentence(sh, refusal      ? refusal
                                            : sh->saving ? "Saving…"
                                                         : hint_for(ed));
    label_show(sh->hint, hint);
    set_css_class(sh->hint, "refused", refusal != NULL);
    set_css_class(sh->hint, "dim-label", refusal == NULL);

    const int selected = selection_nodes(&ed->ws->selection).count;
    const int total = document_shown_nodes(ed->ws->doc).count;
    g_autofree char *summary = selected > 0
                                   ? g_strdup_printf("%d of %d selected", selected, total)
                                   : g_strdup_printf("%d node%s", total, total == 1 ? "" : "s");
    label_show(sh->summary, summary);
}
