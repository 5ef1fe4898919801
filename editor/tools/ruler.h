/* Measures between two points of the scene. It is no edit, and is not saved. */
#ifndef EDITOR_TOOLS_RULER_H
#define EDITOR_TOOLS_RULER_H

#include "tools/input.h"

#include <helve/ruler.h>

typedef struct ruler_tool {
    bool is_shown;
    helve_ruler_value ends;
} ruler_tool;

bool ruler_owns(helve_id control);

/* As an editor_tool. */
void ruler_run(editor *ed);
char *ruler_name_handle(const editor *ed, const helve_hit *hit);

#endif
