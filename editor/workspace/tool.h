/* A tool is one file in tools/, which defines one of these, and one row in session/tools.c. It
 * keeps its own state, sees the workspace, and includes no other tool. */
#ifndef EDITOR_WORKSPACE_TOOL_H
#define EDITOR_WORKSPACE_TOOL_H

#include "workspace/command.h"
#include "workspace/properties.h"

/* Something that a script can print. */
typedef struct topic {
    const char *name;
    void (*print)(workspace *ws, const void *state, int node, GString *json);
    bool takes_node;
} topic;

/* Every member may be zero. A drag's transaction is opened before its first event is handled, and
 * is committed or rolled back after its last, so a tool only writes to the document. */
typedef struct tool {
    size_t state_size; /* the state starts as zeros */
    void (*init)(workspace *ws, void *state);
    void (*release)(void *state);
    void (*take_document)(workspace *ws, void *state); /* after one has been opened */

    void (*before_frame)(workspace *ws, void *state); /* it may still move the camera */
    void (*run)(workspace *ws, void *state); /* inside the view: draws, and calls handles */
    /* After the view, for every event, whichever tool's it is. */
    void (*handle_event)(workspace *ws, void *state, const helve_event *event);
    void (*after_frame)(workspace *ws, void *state);

    /* After any tool's command has made an edit. `words` has its name and its arguments. */
    void (*after_edit)(workspace *ws, void *state, const command *which, const char *const *words);

    /* Each list ends in a row that has no name. */
    const command *commands;
    const property *properties;
    const topic *topics;
} tool;

#endif
