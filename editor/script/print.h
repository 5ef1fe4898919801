/* The script command "print". */
#ifndef EDITOR_SCRIPT_PRINT_H
#define EDITOR_SCRIPT_PRINT_H

#include "session/editor.h"

/* Appends the JSON value that the command's arguments ask for. */
bool script_print(editor *ed, const char *const *words, int count, GString *json, GError **error);

#endif
