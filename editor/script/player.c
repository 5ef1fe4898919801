#include "script/player.h"

#include "script/print.h"
#include "script/words.h"
#include "session/commands.h"

#include <errno.h>
#include <string.h>

/* A line that is not one of the editor's named commands. */
typedef struct statement {
    script_player *player;
    const char *const *words; /* after the first */
    int count;
    GError **error;
} statement;

static bool feed(const statement *line, editor_input input) {
    return editor_feed(line->player->ed, &input, line->error);
}

static bool parse_position(const statement *line, helve_vec2 *position_px) {
    double numbers[2] = {0};
    const bool parsed = parse_numbers(line->words, 2, numbers, line->error);
    *position_px = helve_v2(numbers[0], numbers[1]);
    return parsed;
}

/* Leaves `button` alone if the line has no word at `index`. */
static bool parse_button(const statement *line, int index, uint32_t *button) {
    if (index < line->count) {
        *button = script_button_named(line->words[index]);
    }
    return *button != 0 ||
           editor_fail(line->error, "\"%s\" is not left, middle or right", line->words[index]);
}

static bool play_down(const statement *line) {
    editor_input input = {.type = INPUT_PRESS, .button = HELVE_BUTTON_PRIMARY};
    if (!parse_position(line, &input.position_px) || !parse_button(line, 2, &input.button)) {
        return false;
    }
    input.is_double = line->count > 3;
    if (input.is_double && strcmp(line->words[3], "double") != 0) {
        return editor_fail(line->error, "expected \"double\", not \"%s\"", line->words[3]);
    }
    line->player->buttons |= input.button;
    return feed(line, input);
}

static bool play_move(const statement *line) {
    editor_input input = {.type = INPUT_MOVE};
    return parse_position(line, &input.position_px) && feed(line, input);
}

/* With no name it is the left button, unless only another is down. */
static bool play_up(const statement *line) {
    const uint32_t held = line->player->buttons;
    editor_input input = {.type = INPUT_RELEASE,
                          .button = held ? 1U << g_bit_nth_lsf(held, -1) : HELVE_BUTTON_PRIMARY};
    if (!parse_button(line, 0, &input.button)) {
        return false;
    }
    line->player->buttons &= ~input.button;
    return feed(line, input);
}

static bool play_hold(const statement *line) {
    editor_input input = {.type = INPUT_HOLD};
    for (int i = 0; i < line->count; i++) {
        unsigned bit = 0;
        while (bit < KEY_MODIFIER_COUNT && strcmp(line->words[i], key_modifier_names[bit]) != 0) {
            bit++;
        }
        if (bit == KEY_MODIFIER_COUNT) {
            return editor_fail(line->error, "\"%s\" is not ctrl, shift or alt", line->words[i]);
        }
        input.modifiers |= 1U << bit;
    }
    return feed(line, input);
}

static bool play_key(const statement *line) {
    editor_input input = {.type = INPUT_KEY};
    return key_chord_parse(line->words[0], &input.chord)
               ? feed(line, input)
               : editor_fail(line->error, "there is no key \"%s\"", line->words[0]);
}

static bool play_type(const statement *line) {
    for (int i = 0; i < line->count; i++) {
        if (!g_utf8_validate(line->words[i], -1, NULL)) {
            return editor_fail(line->error, "the text is not valid UTF-8");
        }
        /* In a value, the space between words counts: 1 2 is not 12. */
        const bool is_in_value =
            i > 0 && helve_get_gesture(line->player->ed->ws->helve).phase == HELVE_PHASE_TYPING;
        g_autofree char *text = g_strconcat(is_in_value ? " " : "", line->words[i], NULL);
        for (const char *at = text; *at; at = g_utf8_find_next_char(at, NULL)) {
            const key_chord chord = key_chord_of_character(g_utf8_get_char(at));
            if (!feed(line, (editor_input){.type = INPUT_KEY, .chord = chord})) {
                return false;
            }
        }
    }
    return true;
}

static bool play_blur(const statement *line) {
    return feed(line, (editor_input){.type = INPUT_BLUR});
}

static bool play_leave(const statement *line) {
    return feed(line, (editor_input){.type = INPUT_LEAVE});
}

/* Each value is flushed, so that a program can hold a conversation through pipes. */
static bool play_print(const statement *line) {
    FILE *output = line->player->output;
    g_autoptr(GString) json = g_string_new(NULL);
    if (!script_print(line->player->ed, line->words, line->count, json, line->error)) {
        return false;
    }
    return (fprintf(output, "%s\n", json->str) >= 0 && fflush(output) == 0) ||
           editor_fail(line->error, "cannot print: %s", g_strerror(errno));
}

static bool play_screenshot(const statement *line) {
    return line->player->screenshot(line->player->user, line->words[0], line->error);
}

/* An earlier version starts with the settings under which it keeps its results. */
static void start(script_player *player, int version) {
    if (player->version == 0 && version < 2) {
        editor_run(player->ed, (const char *const[]){"rules", "1", NULL}, NULL);
    }
    player->version = player->version == 0 ? version : player->version;
}

void script_player_finish(script_player *player) {
    if (player->version == 1) {
        editor_run(player->ed, (const char *const[]){"rules", "2", NULL}, NULL);
    }
}

static bool play_version(const statement *line) {
    guint64 version = 0;
    if (!g_ascii_string_to_unsigned(line->words[0], 10, 1, G_MAXUINT64, &version, NULL)) {
        return editor_fail(line->error, "\"%s\" is not a version", line->words[0]);
    }
    if (version > SCRIPT_VERSION) {
        return editor_fail(line->error,
                           "the script is of version %s, and this release plays up to %d",
                           line->words[0], SCRIPT_VERSION);
    }
    start(line->player, (int)version);
    return true;
}

static const struct {
    const char *name;
    const char *arguments;
    bool (*play)(const statement *line);
} STATEMENTS[] = {
    {"version", "NUMBER", play_version},
    {"down", "X Y [left|middle|right] [double]", play_down},
    {"move", "X Y", play_move},
    {"up", "[left|middle|right]", play_up},
    {"leave", NULL, play_leave},
    {"hold", "[ctrl] [shift] [alt]", play_hold},
    {"key", "CHORD", play_key},
    {"type", "TEXT...", play_type},
    {"blur", NULL, play_blur},
    {"print", "[WHAT...]", play_print},
    {"screenshot", "FILE.png", play_screenshot},
};

bool script_play_line(script_player *player, const char *line, size_t length, GError **error) {
    g_auto(GStrv) split = script_split(line, length, error);
    if (!split || !split[0]) {
        return split != NULL;
    }
    const char *const *words = (const char *const *)split;
    const statement parsed = {player, words + 1, (int)g_strv_length(split) - 1, error};
    if (strcmp(words[0], "version") != 0) {
        start(player, 1);
    }
    if (player->guards_edits &&
        g_strv_contains((const char *const[]){"new", "open", "quit", NULL}, words[0])) {
        return editor_fail(error, "the window has unsaved edits that this script did not make");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(STATEMENTS); i++) {
        if (strcmp(words[0], STATEMENTS[i].name) == 0) {
            return check_usage(words[0], STATEMENTS[i].arguments, parsed.count, error) &&
                   STATEMENTS[i].play(&parsed);
        }
    }
    if (strcmp(words[0], "extra") == 0 && parsed.count >= 2) {
        g_autofree char *json = script_json_after(line, length, 2);
        return editor_run(player->ed, (const char *const[]){words[0], words[1], json, NULL}, error);
    }
    return editor_run(player->ed, words, error);
}
