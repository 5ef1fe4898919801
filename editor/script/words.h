/* The syntax of a script's line. */
#ifndef EDITOR_SCRIPT_WORDS_H
#define EDITOR_SCRIPT_WORDS_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Of the language that is recorded. A script that states none is of version 1. */
#define SCRIPT_VERSION 2

/* Splits a line into words, of which there may be none. Free the list with g_strfreev.
 * Returns NULL on failure. */
char **script_split(const char *line, size_t length, GError **error);

/* The rest of a line that has split, from the word after the first `skipped`, as JSON. It may stand
 * as it is, or as one word in the quotes that a script would need for it. The caller frees it. */
char *script_json_after(const char *line, size_t length, int skipped);

/* Appends a word so that script_split reads it back, after a space unless it is the first. */
void script_append_word(GString *line, const char *word);

/* "left", "right" or "middle" for one of HELVE_BUTTON_*, and the reverse, which may give zero. */
const char *script_button_name(uint32_t button);
uint32_t script_button_named(const char *name);

#endif
