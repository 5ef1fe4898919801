/* Which animation is shown, and the preview of it. None of this is an edit. */
#ifndef EDITOR_TOOLS_TIMELINE_H
#define EDITOR_TOOLS_TIMELINE_H

#include "document/document.h"
#include "tools/input.h"

typedef struct timeline_state {
    int animation;   /* or DOCUMENT_EVERY_ANIMATION */
    bool previewing; /* otherwise the rest pose shows */
    bool playing;    /* the window then advances the time */
    double time_s;
} timeline_state;

void timeline_forget_document(editor *ed);

/* The channel that moves a node in the chosen animation, or DOCUMENT_NONE. */
int timeline_path_of(const editor *ed, int node);

/* Whether the preview shows a node away from the rest pose, which is what the gizmo edits. */
bool timeline_displaces(const editor *ed, int node);
bool timeline_displaces_selection(const editor *ed);

/* A time that is not negative, and that a file can hold. */
bool parse_time(const char *word, double *time_s, GError **error);

/* As an editor_tool. */
void timeline_run(editor *ed);

#endif
