/* Lets the next click pick a point of the scene, for whichever tool asked. */
#ifndef EDITOR_TOOLS_PICKER_H
#define EDITOR_TOOLS_PICKER_H

#include "tools/input.h"

#include <helve/snap.h>

typedef struct point_request {
    const char *hint; /* for the status line */
    helve_features_fn *offer;
    void (*take)(editor *ed, helve_vec3 position_world);
    void (*preview)(editor *ed, helve_vec3 position_world); /* draws; may be NULL */
    bool may_take_vertices;
} point_request;

typedef struct point_picker {
    const point_request *request; /* NULL while no point is being picked */
    bool takes_vertices;          /* a vertex or else a surface, in place of a feature */
} point_picker;

/* The request must outlast the picking. NULL cancels it. */
void picker_ask(editor *ed, const point_request *request);

/* As an editor_tool. */
void picker_run(editor *ed);
char *picker_name_handle(const editor *ed, const helve_hit *hit);

#endif
