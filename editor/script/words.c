#include "script/words.h"

#include "workspace/workspace.h"

#include <string.h>

static const char *const BUTTON_NAMES[] = {"left", "right", "middle"};

static const char NEEDS_QUOTES[] = " \t\n\v\f\r\"#";

/* Reads what follows an opening quote, and returns the place after the closing one, or NULL.
 * A backslash before anything else is itself, so that most names need no thought. */
static const char *read_quoted(const char *at, const char *end, GString *word) {
    for (; at < end; at++) {
        if (*at == '"') {
            return at + 1;
        }
        if (*at == '\\' && at + 1 < end && strchr("\"\\n", at[1])) {
            at++;
            g_string_append_c(word, *at == 'n' ? '\n' : *at);
        } else {
            g_string_append_c(word, *at);
        }
    }
    return NULL;
}

/* Returns the place after the word, or NULL if a quote is not closed. */
static const char *read_word(const char *at, const char *end, GString *word) {
    g_string_truncate(word, 0);
    while (at && at < end && *at != '#' && !g_ascii_isspace(*at)) {
        if (*at == '"') {
            at = read_quoted(at + 1, end, word);
        } else {
            g_string_append_c(word, *at++);
        }
    }
    return at;
}

/* With such line ends, a whole script would pass for its first line and a long comment. */
static bool has_bare_return(const char *at, const char *end) {
    for (; at + 1 < end; at++) {
        if (*at == '\r' && !g_ascii_isspace(at[1])) {
            return true;
        }
    }
    return false;
}

char **script_split(const char *line, size_t length, GError **error) {
    if (memchr(line, '\0', length)) {
        editor_fail(error, "the line holds a zero byte, so this is not a text file");
        return NULL;
    }
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_autoptr(GString) word = g_string_new(NULL);
    const char *const end = line + length;
    const char *at = line;
    while (at < end && *at != '#') {
        if (*at == '\r' && has_bare_return(at, end)) {
            break;
        }
        if (g_ascii_isspace(*at)) {
            at++;
            continue;
        }
        at = read_word(at, end, word);
        if (!at) {
            editor_fail(error, "a double quote is not closed");
            return NULL;
        }
        g_strv_builder_add(words, word->str);
    }
    if (has_bare_return(at, end)) {
        editor_fail(error,
                    "a line ends in a carriage return alone; save the script with LF or CRLF");
        return NULL;
    }
    return g_strv_builder_end(words);
}

char *script_json_after(const char *line, size_t length, int skipped) {
    g_autoptr(GString) word = g_string_new(NULL);
    const char *const end = line + length;
    const char *first = line;
    const char *last = line;
    int count = 0;
    for (const char *at = line; at < end && *at != '#';) {
        if (g_ascii_isspace(*at)) {
            at++;
        } else {
            first = count++ == skipped ? at : first;
            const char *after = read_word(at, end, word);
            last = at = after ? after : end;
        }
    }
    const bool is_quoted = count == skipped + 1 && *first == '"' &&
                           strpbrk(word->str, NEEDS_QUOTES) && document_is_json(word->str);
    return is_quoted ? g_strdup(word->str) : g_strndup(first, (size_t)(last - first));
}

void script_append_word(GString *line, const char *word) {
    if (line->len > 0) {
        g_string_append_c(line, ' ');
    }
    if (*word && !strpbrk(word, NEEDS_QUOTES)) {
        g_string_append(line, word);
        return;
    }
    g_string_append_c(line, '"');
    for (const char *at = word; *at; at++) {
        if (strchr("\"\\\n", *at)) {
            g_string_append_c(line, '\\');
        }
        g_string_append_c(line, *at == '\n' ? 'n' : *at);
    }
    g_string_append_c(line, '"');
}

const char *script_button_name(uint32_t button) {
    return BUTTON_NAMES[g_bit_nth_lsf(button, -1)];
}

uint32_t script_button_named(const char *name) {
    for (unsigned i = 0; i < G_N_ELEMENTS(BUTTON_NAMES); i++) {
        if (strcmp(name, BUTTON_NAMES[i]) == 0) {
            return 1U << i;
        }
    }
    return 0;
}
