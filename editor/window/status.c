/* The status line: what can be done next, and what is selected. */
#include "window/shell.h"
#include "window/widgets.h"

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
    if (ed->picker.request) {
        return ed->picker.request->hint;
    }
    if (components_is_aiming(ed)) {
        return "Shift slows  ·  Type a value  ·  Esc cancels";
    }
    if (helve_is_dragging(ed->helve)) {
        return helve_get_gesture(ed->helve).by_command
                   ? "Move the pointer or type a value  ·  Enter or a click confirms  ·  Esc "
                     "cancels"
                   : "Ctrl snaps  ·  Shift slows  ·  Type a value  ·  Esc cancels";
    }
    if (editor_has_sub_objects(ed)) {
        return "Drag the gizmo, with Alt to duplicate  ·  Right-click for more  ·  Esc deselects";
    }
    if (timeline_displaces_selection(ed)) {
        return "Click a key to edit the path  ·  Shift+Space goes back to the rest pose";
    }
    if (path_active_channel(ed) != DOCUMENT_NONE) {
        return "Click a key to edit the path  ·  Right-click the path to add one  ·  Space plays";
    }
    if (selection_nodes(&ed->selection).count > 0) {
        return "Drag a handle, or press X, Y or Z  ·  W moves, E rotates, R scales  ·  Q places at "
               "the pointer  ·  F frames";
    }
    return "Click or drag to select  ·  Right-drag orbits, with Shift pans  ·  Scroll zooms";
}

void status_refresh(shell *sh) {
    const editor *ed = sh->ed;
    const char *refusal = document_refusal(ed->doc) ? document_refusal(ed->doc)
                          : ed->remarks.text        ? ed->remarks.text
                                                    : ed->problem;
    g_autofree char *hint = as_sentence(sh, refusal      ? refusal
                                            : sh->saving ? "Saving…"
                                                         : hint_for(ed));
    label_show(sh->hint, hint);
    set_css_class(sh->hint, "refused", refusal != NULL);
    set_css_class(sh->hint, "dim-label", refusal == NULL);

    const int selected = selection_nodes(&ed->selection).count;
    const int total = document_shown_nodes(ed->doc).count;
    g_autofree char *summary = selected > 0
                                   ? g_strdup_printf("%d of %d selected", selected, total)
                                   : g_strdup_printf("%d node%s", total, total == 1 ? "" : "s");
    label_show(sh->summary, summary);
}
