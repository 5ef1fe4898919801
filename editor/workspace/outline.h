/* The hierarchy as a list of rows: the expanded part of the tree, or the matches of a search. */
#ifndef EDITOR_WORKSPACE_OUTLINE_H
#define EDITOR_WORKSPACE_OUTLINE_H

#include "workspace/selection.h"

typedef struct outline_row {
    int node;
    int depth;
} outline_row;

/* A new array of outline_row. It costs as much as the rows that it holds, not as the scene.
 * `expanded` is a set of nodes. */
GArray *outline_tree(const document *doc, GHashTable *expanded);

/* Likewise, for the shown nodes whose name holds `text`, whatever its case. */
GArray *outline_search(const document *doc, const char *text);

/* Expands a node's ancestors, and says whether that changed anything. */
bool outline_reveal(const document *doc, GHashTable *expanded, int node);

#endif
