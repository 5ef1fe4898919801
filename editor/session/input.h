/* Everything that a user does, as data. The window and the script player both make these and pass
 * them to editor_feed, and the recorder writes them down. */
#ifndef EDITOR_SESSION_INPUT_H
#define EDITOR_SESSION_INPUT_H

#include "workspace/workspace.h"

typedef struct editor editor;

#define KEY_MODIFIER_COUNT 3

/* "ctrl", "shift" and "alt", in the order of their bits. */
extern const char *const key_modifier_names[KEY_MODIFIER_COUNT];

typedef struct key_chord {
    unsigned modifiers;
    char name[16]; /* one character in lower case, or a word such as "escape" or "f2" */
} key_chord;

/* Reads "ctrl+shift+z" and the like. Returns false if it names no key. */
bool key_chord_parse(const char *text, key_chord *chord);

/* The reverse. Free it with g_free. */
char *key_chord_to_text(const key_chord *chord);

/* The chord that types a character. */
key_chord key_chord_of_character(gunichar character);

typedef enum editor_input_type {
    INPUT_PRESS,   /* position_px, button, is_double */
    INPUT_MOVE,    /* position_px */
    INPUT_RELEASE, /* button */
    INPUT_LEAVE,   /* the pointer left the viewport */
    INPUT_HOLD,    /* modifiers */
    INPUT_KEY,     /* chord, which is added to the modifiers held */
    INPUT_BLUR,    /* the window lost the focus */
    INPUT_COMMAND  /* words */
} editor_input_type;

typedef struct editor_input {
    editor_input_type type;
    helve_vec2 position_px;
    uint32_t button; /* one of HELVE_BUTTON_* */
    bool is_double;  /* the second press of a double click */
    unsigned modifiers;
    key_chord chord;
    const char *const *words; /* a command's name and arguments, ending in NULL */
} editor_input;

/* Handles one input, and then runs frames until nothing is pending. Only commands, given by name or
 * by their shortcut, can fail. */
bool editor_feed(editor *ed, const editor_input *input, GError **error);

/* Feeds a command. */
bool editor_run(editor *ed, const char *const *words, GError **error);

/* Whether a key would do anything now, so that a window can leave the others to its toolkit. */
bool editor_wants_key(const editor *ed, const key_chord *chord);

/* Where a key flies the view now, as seconds to the right, up and forward; zero if it does not. */
helve_vec3 editor_flight_of_key(const editor *ed, const key_chord *chord);

#endif
