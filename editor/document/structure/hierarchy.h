/* What the edits of the hierarchy share. Those that change something need an open transaction. */
#ifndef DOCUMENT_STRUCTURE_HIERARCHY_H
#define DOCUMENT_STRUCTURE_HIERARCHY_H

#include "document/model.h"

/* NULL, with an error, if there is no such node. */
node_entry *find_existing(const document *doc, int node, GError **error);

/* Appends the node and its descendants, parents first. Returns how many levels they span. */
int list_subtree(const document *doc, int node, GArray **ids);

/* Checks that `parent` exists or is DOCUMENT_NONE, and may have so many more levels below it. */
bool check_depth(const document *doc, int parent, int levels, GError **error);

int root_above(const document *doc, int node);

/* Which scenes have each node as a root. */
typedef struct scene_index {
    int *starts; /* by node, in `scenes` */
    int *scenes;
} scene_index;
scene_index index_scenes(const document *doc);
void clear_scene_index(scene_index *index);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(scene_index, clear_scene_index)

/* In rising order. */
document_ids scenes_of_root(const scene_index *index, int node);

/* `wanted`, or the first of "wanted.001" and onward that no node has. */
const char *unused_name(document *doc, const char *wanted);

/* Makes a node that has no place the last child of `parent`, or a root of the shown scene. */
void attach(document *doc, node_entry *node, int parent);

/* Takes the nodes that are true in `chosen` out of every list of children or roots, but for those
 * of nodes that are no longer alive. */
void unlist_nodes(document *doc, const bool *chosen);

node_entry *add_empty(document *doc, const char *name, int parent);

/* Has the file's "extensionsUsed" list an extension while something uses it. */
void declare_extension(document *doc, const char *name);

/* Appends an entry with the source and measures of `from`, but not its state. */
void *add_copy(document *doc, const entry *from);

/* Whether an entry of a FOLLOWS_NODES table goes along with the entries that `is_among` accepts: it
 * names one of them, and requires no other. */
bool follows(const entry *follower, arena *scratch, bool (*is_among)(void *user, reference *found),
             void *user);

/* delete.c and purge.c. `doomed` has a flag for each node. */

void doom_subtree(const document *doc, int node, bool *doomed);

/* Adds to `doomed` the trees that are in no scene and that nothing else names: those that the
 * editor added, or with `whoever_added` all. */
void doom_unused_nodes(const document *doc, bool *doomed, bool whoever_added);

void delete_doomed(document *doc, const bool *doomed);

#endif
