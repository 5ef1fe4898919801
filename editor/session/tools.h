/* Every tool, and the lists that are gathered from them. */
#ifndef EDITOR_SESSION_TOOLS_H
#define EDITOR_SESSION_TOOLS_H

#include "workspace/tool.h"

extern const tool *const tools[];
extern const int tool_count;

/* In the order of the menus, ending in a row that has no name. */
const command *all_commands(void);

/* Ending in NULL. */
const property *const *all_properties(void);

#endif
