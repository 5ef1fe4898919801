/* The one place that runs a frame of helve: it calls the tools, turns their events into undo steps,
 * and names their handles. To add a tool, list it in frame.c. */
#ifndef EDITOR_TOOLS_FRAME_H
#define EDITOR_TOOLS_FRAME_H

#include "tools/editor.h"

/* Only `run` is required. A drag's transaction is opened before its first event is handled, and is
 * committed or rolled back after its last, so a tool only writes to the document. */
typedef struct editor_tool {
    /* Inside the view: draws, and calls handles. */
    void (*run)(editor *ed);
    /* After the view, for every event, whichever tool's it is. */
    void (*handle_event)(editor *ed, const helve_event *event);
    /* A new string with the script's name for a handle, or NULL if it is another tool's. */
    char *(*name_handle)(const editor *ed, const helve_hit *hit);
} editor_tool;

/* Runs frames until no input is pending and the picture shows the document as it is. */
void editor_settle(editor *ed);

/* The script's name for a handle. Free it with g_free. */
char *editor_name_handle(const editor *ed, const helve_hit *hit);

#endif
