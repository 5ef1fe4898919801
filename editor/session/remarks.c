#include "session/remarks.h"

#include <string.h>

void remarks_note_cancel(editor *ed) {
    input_outcome *state = &ed->outcome;
    if (document_refusal(ed->ws->doc) && !state->cancels) {
        g_free(state->dropped);
        state->dropped = g_strdup(document_refusal(ed->ws->doc));
    } else if (state->confirms_typing) {
        workspace_remark(ed->ws, "What was typed is not a value, so nothing was changed.");
    }
}

static bool is_key(const editor_input *input, const char *name) {
    return input->type == INPUT_KEY && strcmp(input->chord.name, name) == 0;
}

/* The window sends these by itself, while it plays, is resized, flies or the pointer rests. */
static bool is_routine(const editor_input *input) {
    return input->type == INPUT_COMMAND
               ? g_strv_contains((const char *const[]){"time", "viewport", "rest", "fly", NULL},
                                 input->words[0])
               : input->type != INPUT_PRESS && input->type != INPUT_KEY;
}

void remarks_begin_input(editor *ed, const editor_input *input) {
    if (!is_routine(input)) {
        workspace_show_remark(ed->ws, NULL);
    }
    const bool is_primary = input->button == HELVE_BUTTON_PRIMARY;
    ed->outcome.cancels = is_key(input, "escape") || input->type == INPUT_BLUR ||
                          (input->type == INPUT_PRESS && !is_primary);
    ed->outcome.confirms_typing = helve_get_gesture(ed->ws->helve).phase == HELVE_PHASE_TYPING &&
                                  (is_key(input, "enter") || is_primary);
}

bool remarks_end_input(editor *ed, GError *failure, GError **error) {
    g_autofree char *refusal = document_take_refusal(ed->ws->doc);
    g_autofree char *dropped = g_steal_pointer(&ed->outcome.dropped);
    const char *cause = refusal ? refusal : dropped;
    if (cause) {
        g_clear_error(&failure);
        editor_fail(&failure, "%s", cause);
    }
    if (!failure) {
        return true;
    }
    if (!g_error_matches(failure, DOCUMENT_ERROR, DOCUMENT_ERROR_NEEDS_CONSENT)) {
        workspace_show_remark(ed->ws, g_strdup(failure->message));
    }
    g_propagate_error(error, failure);
    return false;
}
