/* A script's lines as they arrive from a file or a pipe. Reading and playing are separate steps, so
 * that a window need never wait. */
#ifndef EDITOR_SCRIPT_SOURCE_H
#define EDITOR_SCRIPT_SOURCE_H

#include "script/player.h"

/* Enough to select by index every node of the largest document. */
#define SCRIPT_MAX_LINE_BYTES 32000000

typedef struct script_source script_source;

/* "-" is standard input. Returns NULL on failure. */
script_source *script_source_open(const char *path, GError **error);
void script_source_free(script_source *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(script_source, script_source_free)

/* The file descriptor to wait on. */
int script_source_descriptor(const script_source *source);

typedef enum script_step {
    SCRIPT_PLAYED,  /* one line */
    SCRIPT_STARVED, /* call script_source_read */
    SCRIPT_ENDED,
    SCRIPT_FAILED /* the message starts with the script's name and the line's number */
} script_step;

script_step script_source_step(script_source *source, script_player *player, GError **error);

/* Waits for more text. A failure is reported by the next step. */
void script_source_read(script_source *source);

/* Plays to the end, or to "quit". */
bool script_source_play(script_source *source, script_player *player, GError **error);

#endif
