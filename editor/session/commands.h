/* Finds the tools' commands, and runs them. */
#ifndef EDITOR_SESSION_COMMANDS_H
#define EDITOR_SESSION_COMMANDS_H

#include "session/editor.h"

const command *command_named(const char *name);
const command *command_for_chord(const key_chord *chord);

bool command_starts_drag(const command *which);

/* A sentence if the command cannot be chosen now, and otherwise NULL. */
const char *command_obstacle(const editor *ed, const command *which);

/* Of a switch or a choice. */
bool command_is_on(const editor *ed, const command *which);

/* For editor_feed: runs a command given as words, or as its shortcut does. */
bool command_run_words(editor *ed, const char *const *words, GError **error);
bool command_choose(editor *ed, const command *which, GError **error);

/* Runs one as a part of another. */
bool command_run_within(editor *ed, const char *const *words, GError **error);

/* Fails with the usage unless `count` words fit `arguments`, which is as in a command's row. */
bool check_usage(const char *name, const char *arguments, int count, GError **error);

#endif
