/* Keys and their names. */
#include "session/input.h"

#include <string.h>

const char *const key_modifier_names[KEY_MODIFIER_COUNT] = {"ctrl", "shift", "alt"};

static const char *const KEY_NAMES[] = {
    "escape", "enter", "backspace", "tab", "delete", "insert", "space", "left", "right",
    "up",     "down",  "home",      "end", "f1",     "f2",     "f3",    "f4",   "f5",
    "f6",     "f7",    "f8",        "f9",  "f10",    "f11",    "f12",   NULL};

static bool take_modifier(const char **text, unsigned *modifiers) {
    for (unsigned i = 0; i < KEY_MODIFIER_COUNT; i++) {
        const size_t length = strlen(key_modifier_names[i]);
        if (g_ascii_strncasecmp(*text, key_modifier_names[i], length) == 0 &&
            (*text)[length] == '+') {
            *text += length + 1;
            *modifiers |= 1U << i;
            return true;
        }
    }
    return false;
}

bool key_chord_parse(const char *text, key_chord *chord) {
    unsigned modifiers = 0;
    while (take_modifier(&text, &modifiers)) {
    }
    if (!g_utf8_validate(text, -1, NULL)) {
        return false;
    }
    if (g_utf8_strlen(text, -1) == 1) {
        *chord = key_chord_of_character(g_utf8_get_char(text));
    } else {
        g_autofree char *name = g_ascii_strdown(text, -1);
        if (!g_strv_contains(KEY_NAMES, name)) {
            return false;
        }
        g_strlcpy(chord->name, name, sizeof chord->name);
    }
    chord->modifiers = modifiers;
    return true;
}

char *key_chord_to_text(const key_chord *chord) {
    GString *text = g_string_new(NULL);
    for (unsigned i = 0; i < KEY_MODIFIER_COUNT; i++) {
        if (chord->modifiers & (1U << i)) {
            g_string_append_printf(text, "%s+", key_modifier_names[i]);
        }
    }
    return g_string_free(g_string_append(text, chord->name), FALSE);
}

key_chord key_chord_of_character(gunichar character) {
    if (character == ' ') {
        return (key_chord){.name = "space"};
    }
    key_chord chord = {.modifiers = g_unichar_isupper(character) ? KEY_SHIFT : 0};
    g_unichar_to_utf8(g_unichar_tolower(character), chord.name);
    return chord;
}
