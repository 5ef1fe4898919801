#include "session/input.h"

#include "session/commands.h"
#include "session/pointer.h"
#include "session/remarks.h"
#include "workspace/level.h"
#include "workspace/picker.h"
#include "workspace/view.h"

#include <string.h>

/* A window flies for as long as a key is held. A script's key flies for this long. */
static const double KEY_FLIGHT_S = 0.1;

static const struct {
    const char *key;
    helve_command plain, shifted;
} HANDLE_KEYS[] = {
    {"escape", HELVE_COMMAND_CANCEL, HELVE_COMMAND_CANCEL},
    {"enter", HELVE_COMMAND_CONFIRM, HELVE_COMMAND_CONFIRM},
    {"backspace", HELVE_COMMAND_ERASE, HELVE_COMMAND_ERASE},
    {"tab", HELVE_COMMAND_NEXT, HELVE_COMMAND_PREVIOUS},
    {"left", HELVE_COMMAND_LEFT, HELVE_COMMAND_LEFT},
    {"right", HELVE_COMMAND_RIGHT, HELVE_COMMAND_RIGHT},
    {"up", HELVE_COMMAND_UP, HELVE_COMMAND_UP},
    {"down", HELVE_COMMAND_DOWN, HELVE_COMMAND_DOWN},
};

/* What a key does: at most one of these. */
typedef struct key_meaning {
    helve_vec3 flight;
    const helve_command *for_handles;
    bool is_text;
    const command *shortcut;
} key_meaning;

static bool is_typing(const editor *ed) {
    return helve_get_gesture(ed->ws->helve).phase == HELVE_PHASE_TYPING;
}

static bool is_space(const key_chord *chord) {
    return strcmp(chord->name, "space") == 0;
}

static bool starts_number(const key_chord *chord) {
    return chord->name[1] == '\0' && strchr("0123456789+-.,(", chord->name[0]) != NULL;
}

/* During a drag a character is text. But until something is typed, the axis keys choose another
 * axis, and in a drag by pointer, which seldom takes a value, all letters stay shortcuts. */
static bool is_text(const editor *ed, const key_chord *chord, const command *shortcut) {
    if (is_space(chord)) {
        return is_typing(ed);
    }
    if (!workspace_is_dragging(ed->ws) || g_utf8_strlen(chord->name, -1) != 1) {
        return false;
    }
    if (starts_number(chord)) {
        return true;
    }
    if (chord->modifiers & (KEY_CTRL | KEY_ALT)) {
        return false;
    }
    const bool is_axis_key = shortcut && command_starts_drag(shortcut);
    return is_typing(ed) || (helve_get_gesture(ed->ws->helve).by_command && !is_axis_key);
}

helve_vec3 editor_flight_of_key(const editor *ed, const key_chord *chord) {
    static const char keys[] = "adqesw"; /* back and forth along each axis */
    const pointer_state *pointer = &ed->ws->pointer;
    const char *found = chord->name[1] == '\0' ? strchr(keys, chord->name[0]) : NULL;
    if (!found || ed->ws->first_rules || pointer->steering.button != HELVE_BUTTON_SECONDARY ||
        (chord->modifiers | pointer->modifiers) & (KEY_CTRL | KEY_ALT)) {
        return helve_v3(0, 0, 0);
    }
    return helve_mul(helve_axis((int)(found - keys) / 2), (found - keys) % 2 ? 1 : -1);
}

static key_meaning interpret(const editor *ed, key_chord chord) {
    static const helve_command erase = HELVE_COMMAND_ERASE;
    const helve_vec3 flight = editor_flight_of_key(ed, &chord);
    if (!helve_is_zero(flight)) {
        return (key_meaning){.flight = flight};
    }
    if (is_typing(ed) && strcmp(chord.name, "delete") == 0) {
        return (key_meaning){.for_handles = &erase};
    }
    chord.modifiers |= ed->ws->pointer.modifiers;
    for (size_t i = 0; i < G_N_ELEMENTS(HANDLE_KEYS); i++) {
        if (strcmp(chord.name, HANDLE_KEYS[i].key) == 0) {
            return (key_meaning){.for_handles = chord.modifiers & KEY_SHIFT
                                                    ? &HANDLE_KEYS[i].shifted
                                                    : &HANDLE_KEYS[i].plain};
        }
    }
    const command *shortcut = command_for_chord(&chord);
    if (is_text(ed, &chord, shortcut)) {
        return (key_meaning){.is_text = true};
    }
    return (key_meaning){.shortcut = shortcut};
}

bool editor_wants_key(const editor *ed, const key_chord *chord) {
    const key_meaning meaning = interpret(ed, *chord);
    if (meaning.for_handles && *meaning.for_handles <= HELVE_COMMAND_PREVIOUS) {
        return helve_is_dragging(ed->ws->helve) || ed->ws->point_request ||
               (*meaning.for_handles == HELVE_COMMAND_CANCEL &&
                (workspace_has_sub_objects(ed->ws) || ed->ws->level.entered != DOCUMENT_NONE));
    }
    return meaning.for_handles || meaning.is_text || meaning.shortcut ||
           !helve_is_zero(meaning.flight);
}

/* The keys beside those that fly are easily hit, and must do no harm. The first rules hold back
 * only the one edit among the keys that a user would try to fly with. */
static bool is_held_back(const editor *ed, const key_meaning *meaning) {
    if (!ed->ws->pointer.steering.button) {
        return false;
    }
    if (ed->ws->first_rules) {
        return meaning->shortcut && strcmp(meaning->shortcut->name, "place") == 0;
    }
    return meaning->shortcut      ? g_strcmp0(meaning->shortcut->menu, "View") != 0
           : meaning->for_handles ? *meaning->for_handles != HELVE_COMMAND_CANCEL
                                  : meaning->is_text;
}

/* Each press undoes one thing, the most recent first. */
static void escape(workspace *ws) {
    if (!helve_is_dragging(ws->helve) && !ws->point_request) {
        if (workspace_has_sub_objects(ws)) {
            helve_visualizers_feed_key(ws->visualizers, HELVE_KEYCODE_ESCAPE, 0);
        } else {
            level_leave(ws);
        }
    }
    picker_ask(ws, NULL, NULL);
}

static bool press_key(editor *ed, const key_meaning *meaning, const key_chord *chord,
                      GError **error) {
    if (!helve_is_zero(meaning->flight)) {
        view_fly(ed->ws, helve_mul(meaning->flight, KEY_FLIGHT_S));
    } else if (is_held_back(ed, meaning)) {
        workspace_remark(ed->ws, "Keys do not edit while the view is being steered.");
    } else if (meaning->for_handles) {
        if (*meaning->for_handles == HELVE_COMMAND_CANCEL) {
            escape(ed->ws);
        }
        helve_feed_command(ed->ws->helve, *meaning->for_handles);
    } else if (meaning->is_text) {
        helve_feed_text(ed->ws->helve, is_space(chord) ? " " : chord->name);
    } else if (meaning->shortcut) {
        return command_choose(ed, meaning->shortcut, error);
    }
    return true;
}

/* A new step is told what was selected before and after it, for undo and redo to bring back. */
static void note_selection(editor *ed) {
    const workspace *ws = ed->ws;
    if (document_in_transaction(ws->doc)) {
        return;
    }
    if (document_undo_serial(ws->doc) > ed->noted_step) {
        ed->noted_step = document_undo_serial(ws->doc);
        document_note_selection(ws->doc, ed->selected_before, ws->selection.nodes);
    }
    g_array_unref(ed->selected_before);
    ed->selected_before = g_array_ref(ws->selection.nodes);
}

static void finish_input(editor *ed, const editor_input *to_record) {
    editor_settle(ed);
    note_selection(ed);
    if (to_record && ed->journal.write) {
        ed->journal.write(ed->journal.user, to_record);
    }
    if (ed->shell.changed) {
        ed->shell.changed(ed->shell.user);
    }
}

bool editor_feed(editor *ed, const editor_input *input, GError **error) {
    GError *failure = NULL;
    bool asked = false; /* then the command that the answer leads to is recorded */
    const bool was_editing = document_in_transaction(ed->ws->doc);
    remarks_begin_input(ed, input);
    switch (input->type) {
    case INPUT_PRESS:
        pointer_press(ed->ws, input->position_px, input->button, input->is_double);
        break;
    case INPUT_MOVE:
        pointer_move(ed->ws, input->position_px);
        break;
    case INPUT_RELEASE:
        pointer_release(ed, input->button);
        break;
    case INPUT_LEAVE:
        pointer_leave(ed->ws);
        break;
    case INPUT_HOLD:
        pointer_hold(ed->ws, input->modifiers);
        break;
    case INPUT_BLUR:
        pointer_blur(ed->ws);
        break;
    case INPUT_KEY: {
        const key_meaning meaning = interpret(ed, input->chord);
        asked = meaning.shortcut && meaning.shortcut->asks && ed->shell.ask;
        press_key(ed, &meaning, &input->chord, &failure);
        break;
    }
    case INPUT_COMMAND:
        command_run_words(ed, input->words, &failure);
        break;
    }
    editor_settle(ed);
    const bool succeeded = remarks_end_input(ed, failure, error);
    if (!succeeded && was_editing && !document_in_transaction(ed->ws->doc) && ed->journal.write) {
        /* A replay must go on from here, so for it the drag is cancelled. */
        ed->journal.write(ed->journal.user, &(editor_input){INPUT_KEY, .chord.name = "escape"});
    }
    const bool is_recorded = succeeded ? !asked : input->type == INPUT_RELEASE;
    finish_input(ed, is_recorded ? input : NULL);
    return succeeded;
}

bool editor_run(editor *ed, const char *const *words, GError **error) {
    return editor_feed(ed, &(editor_input){.type = INPUT_COMMAND, .words = words}, error);
}

void editor_note_command(editor *ed, const char *const *words) {
    ed->ws->frame_wanted = true;
    finish_input(ed, &(editor_input){.type = INPUT_COMMAND, .words = words});
}
