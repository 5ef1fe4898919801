/* The editor's window. */
#ifndef EDITOR_WINDOW_WINDOW_H
#define EDITOR_WINDOW_WINDOW_H

#include "script/source.h"

/* Connects to the display. Returns false if there is none. */
bool window_connect(void);

/* Shows the window, opens `path` and then plays `script`; either may be NULL. Returns the
 * program's exit status when the window is closed. */
int window_run(editor *ed, const char *path, script_source *script);

#endif
