/* Writes an editor's input as a script that repeats it. */
#ifndef EDITOR_SCRIPT_RECORDER_H
#define EDITOR_SCRIPT_RECORDER_H

#include "session/editor.h"

typedef struct script_recorder script_recorder;

/* Records from now on. Each line is written at once, so a crash loses none. Returns NULL on
 * failure. */
script_recorder *script_recorder_start(editor *ed, const char *path, GError **error);

/* Frees the recorder. Returns false if any line could not be written. */
bool script_recorder_finish(script_recorder *recorder, GError **error);

#endif
