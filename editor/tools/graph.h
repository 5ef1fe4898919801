/* One coordinate of the active node's path against time, as a curve in a corner of the viewport. */
#ifndef EDITOR_TOOLS_GRAPH_H
#define EDITOR_TOOLS_GRAPH_H

#include "document/document.h"
#include "tools/input.h"

#include <helve/curve.h>
#include <helve/events.h>

typedef struct graph_tool {
    bool hidden;
    int chosen_axis; /* negative: whichever a path moves along most when it is first shown */
    int axis;
    int channel;

    /* These stay as they are during a gesture. */
    document_interpolation interpolation;
    GArray *start; /* document_key */
    GArray *keys;  /* helve_key, with room for one more than `count` */
    size_t count;
    helve_vec2 min, max;
} graph_tool;

void graph_init(graph_tool *graph);
void graph_release(graph_tool *graph);

/* As an editor_tool. */
void graph_run(editor *ed);
void graph_handle_event(editor *ed, const helve_event *event);
char *graph_name_handle(const editor *ed, const helve_hit *hit);

#endif
