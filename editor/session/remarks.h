/* Tells why an input's edit came to nothing. */
#ifndef EDITOR_SESSION_REMARKS_H
#define EDITOR_SESSION_REMARKS_H

#include "session/editor.h"

/* Before a cancelled gesture is rolled back. */
void remarks_note_cancel(editor *ed);

/* For editor_feed. The second takes over `failure`, which may be NULL, and also fails if an edit
 * that the input made or ended was refused. */
void remarks_begin_input(editor *ed, const editor_input *input);
bool remarks_end_input(editor *ed, GError *failure, GError **error);

#endif
