/* Plays a script: each line becomes the input that the window would have made. */
#ifndef EDITOR_SCRIPT_PLAYER_H
#define EDITOR_SCRIPT_PLAYER_H

#include "tools/editor.h"

#include <stdio.h>

typedef struct script_player {
    editor *ed;
    FILE *output; /* of "print" */
    bool (*screenshot)(void *user, const char *path, GError **error);
    void *user;
    uint32_t buttons; /* those that the script holds down */
} script_player;

/* `line` need not end in a zero byte. */
bool script_play_line(script_player *player, const char *line, size_t length, GError **error);

#endif
