/* The orientation widget in the viewport's corner, as a tool; see frame.h. */
#ifndef EDITOR_TOOLS_ORIENTATION_H
#define EDITOR_TOOLS_ORIENTATION_H

#include "tools/editor.h"

void orientation_run(editor *ed);
char *orientation_name_handle(const editor *ed, const helve_hit *hit);

#endif
