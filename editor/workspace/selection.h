/* An ordered set of nodes, of which the last is the active one. */
#ifndef EDITOR_WORKSPACE_SELECTION_H
#define EDITOR_WORKSPACE_SELECTION_H

#include "document/document.h"

typedef struct selection {
    GArray *nodes; /* a change makes a new array, so a reference to this one is a snapshot */
    GHashTable *members;
    uint64_t revision; /* grows with every change */
} selection;

void selection_init(selection *set);
void selection_release(selection *set);

/* Valid until the next change. */
document_ids selection_nodes(const selection *set);
bool selection_has(const selection *set, int node);

/* The active node, or DOCUMENT_NONE. */
int selection_active(const selection *set);

/* Of a node that is listed twice, the later place counts. `nodes` may be the selection's own. */
void selection_replace(selection *set, document_ids nodes);

/* Selects one node, or for DOCUMENT_NONE nothing. */
void selection_replace_with(selection *set, int node);

/* Adds nodes; the last of them becomes the active one. */
void selection_extend(selection *set, document_ids nodes);

/* Makes a node the active one, or deselects it if it already is. */
void selection_toggle(selection *set, int node);

/* Drops the nodes that no longer exist. */
void selection_prune(selection *set, const document *doc);

/* Whether a node is selected, or is below one that is. */
bool selection_covers(const selection *set, const document *doc, int node);

/* A new array of the selected nodes that have no selected ancestor. */
GArray *selection_tops(const selection *set, const document *doc);

/* The same for all but one node, which neither is listed nor stands for its descendants. */
GArray *selection_tops_without(const selection *set, const document *doc, int node);

/* An array of ints, as the document takes it. */
static inline document_ids ids_of(const GArray *nodes) {
    return (document_ids){(const int *)(const void *)nodes->data, (int)nodes->len};
}

/* Sets of nodes in no order. Free them with g_hash_table_unref. */
GHashTable *node_set_new(void);
void node_set_put(GHashTable *set, int node, bool member);
bool node_set_has(GHashTable *set, int node);

/* The nearest of `node` and its ancestors that is in the set, or DOCUMENT_NONE. */
int node_set_find_above(GHashTable *set, const document *doc, int node);

#endif
