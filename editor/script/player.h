/* Plays a script: each line becomes the input that the window would have made. */
#ifndef EDITOR_SCRIPT_PLAYER_H
#define EDITOR_SCRIPT_PLAYER_H

#include "session/editor.h"

#include <stdio.h>

typedef struct script_player {
    editor *ed;
    FILE *output;   /* of "print" */
    FILE *warnings; /* or NULL */
    bool (*screenshot)(void *user, const char *path, GError **error);
    void (*before_line)(void *user); /* and before the end; or NULL */
    void *user;
    bool guards_edits; /* they are not the script's own, so it may not drop them */
    int version;       /* zero until the first command */
    uint32_t buttons;  /* those that the script holds down */
} script_player;

/* `line` need not end in a zero byte. */
bool script_play_line(script_player *player, const char *line, size_t length, GError **error);

/* Gives an editor that stays open the defaults back that the script's version had changed. */
void script_player_finish(script_player *player);

#endif
