/* Why an input did not do what it seemed to ask for. The status line shows it, and a script is
 * told.
 */
#ifndef EDITOR_TOOLS_REMARKS_H
#define EDITOR_TOOLS_REMARKS_H

#include "tools/input.h"

typedef struct remark_state {
    char *text;     /* stays until the next press, key or command; or NULL */
    uint64_t count; /* of the remarks that were no failure */
    char *dropped;  /* why the document refused an edit that helve has then given up */
    bool input_cancels, input_confirms_typing;
} remark_state;

void remarks_release(remark_state *state);

/* For an input that does nothing, or less than it says, and yet has not failed. */
void editor_remark(editor *ed, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* For what helve reports. */
void remarks_note_problem(editor *ed, const char *message);

/* Before a cancelled gesture is rolled back. */
void remarks_note_cancel(editor *ed);

/* For editor_feed. The second takes over `failure`, which may be NULL, and also fails if an edit
 * that the input made or ended was refused. */
void remarks_begin_input(editor *ed, const editor_input *input);
bool remarks_end_input(editor *ed, GError *failure, GError **error);

#endif
