/* What the edits of the hierarchy share. Those that change something need an open transaction. */
#ifndef DOCUMENT_STRUCTURE_HIERARCHY_H
#define DOCUMENT_STRUCTURE_HIERARCHY_H

#include "document/model.h"

/* The node's name, or words that stand for one, for a message. */
const char *node_label(const node_entry *node);

/* NULL, with an error, if there is no such node. */
node_entry *find_existing(const document *doc, int node, GError **error);

/* Appends the node and its descendants, parents first. Returns how many levels they span. */
int list_subtree(const document *doc, int node, GArray **ids);

/* Checks that `parent` exists or is DOCUMENT_NONE, and that the limits allow so many more levels
 * below it and so many more nodes. */
bool check_room(const document *doc, int parent, int levels, int nodes, GError **error);

bool is_root_of(const document *doc, int scene, int node);

/* `wanted`, or the first of "wanted.001" and onward that no node has. */
const char *unused_name(document *doc, const char *wanted);

/* Makes a node that has no place the last child of `parent`, or a root of the shown scene. */
void attach(document *doc, node_entry *node, int parent);

/* Takes a node from its parent, or from every scene. */
void detach(document *doc, node_entry *node);

node_entry *add_empty(document *doc, const char *name, int parent);

/* Each is for one node alone. `source` may be NULL. They return the new id. */
int add_light(document *doc, json *source, const document_light *values);
int add_camera(document *doc, json *source, const document_camera *values);

#endif
