#include "tools/remarks.h"

#include "tools/editor.h"

#include <string.h>

void remarks_release(remark_state *state) {
    g_free(state->text);
    g_free(state->dropped);
}

/* Takes over `text`. */
static void show(editor *ed, char *text) {
    ed->frame_wanted |= g_strcmp0(text, ed->remarks.text) != 0;
    g_free(ed->remarks.text);
    ed->remarks.text = text;
}

void editor_remark(editor *ed, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    show(ed, g_strdup_vprintf(format, arguments));
    va_end(arguments);
    ed->remarks.count++;
}

void remarks_note_problem(editor *ed, const char *message) {
    if (ed->doc && document_in_transaction(ed->doc) && g_strcmp0(message, ed->remarks.text) != 0) {
        editor_remark(ed, "%s", message);
    }
}

void remarks_note_cancel(editor *ed) {
    remark_state *state = &ed->remarks;
    if (document_refusal(ed->doc) && !state->input_cancels) {
        g_free(state->dropped);
        state->dropped = g_strdup(document_refusal(ed->doc));
    } else if (state->input_confirms_typing) {
        editor_remark(ed, "What was typed is not a value, so nothing was changed.");
    }
}

static bool is_key(const editor_input *input, const char *name) {
    return input->type == INPUT_KEY && strcmp(input->chord.name, name) == 0;
}

/* The window sends these by itself, while it plays, is resized or the pointer rests. */
static bool is_routine(const editor_input *input) {
    return input->type == INPUT_COMMAND
               ? g_strv_contains((const char *const[]){"time", "viewport", "rest", NULL},
                                 input->words[0])
               : input->type != INPUT_PRESS && input->type != INPUT_KEY;
}

void remarks_begin_input(editor *ed, const editor_input *input) {
    if (!is_routine(input)) {
        show(ed, NULL);
    }
    const bool is_primary = input->button == HELVE_BUTTON_PRIMARY;
    ed->remarks.input_cancels = is_key(input, "escape") || input->type == INPUT_BLUR ||
                                (input->type == INPUT_PRESS && !is_primary);
    ed->remarks.input_confirms_typing = helve_get_gesture(ed->helve).phase == HELVE_PHASE_TYPING &&
                                        (is_key(input, "enter") || is_primary);
}

bool remarks_end_input(editor *ed, GError *failure, GError **error) {
    g_autofree char *refusal = document_take_refusal(ed->doc);
    g_autofree char *dropped = g_steal_pointer(&ed->remarks.dropped);
    const char *cause = refusal ? refusal : dropped;
    if (cause) {
        g_clear_error(&failure);
        editor_fail(&failure, "%s", cause);
    }
    if (!failure) {
        return true;
    }
    if (!g_error_matches(failure, DOCUMENT_ERROR, DOCUMENT_ERROR_NEEDS_CONSENT)) {
        show(ed, g_strdup(failure->message));
    }
    g_propagate_error(error, failure);
    return false;
}
