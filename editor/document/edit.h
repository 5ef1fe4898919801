/* Edits and their history. Each edit takes effect at once. Outside a transaction it is an undo step
 * of its own. An edit that is refused changes nothing, and returns false or DOCUMENT_NONE. One that
 * would take the document beyond a limit is refused, and rolls back any open transaction. */
#ifndef DOCUMENT_EDIT_H
#define DOCUMENT_EDIT_H

#include "document/scene.h"

/* Opens a transaction, in which values may be set any number of times. `name` ("Move") is copied.
 * Transactions nest: the outermost one gives the name and makes the step. */
void document_begin(document *doc, const char *name);

/* Makes one undo step of the transaction. If everything is as it was, there is no step, the redo
 * steps stay, and the result is false. Does nothing if no transaction is open. */
bool document_commit(document *doc);

/* Why the latest value that was set has been refused, or NULL. If that is still so when the
 * transaction ends, all of it is rolled back, and the sentence stays until it is taken. */
const char *document_refusal(const document *doc);

/* NULL while a transaction is open. The caller frees it. */
char *document_take_refusal(document *doc);

/* Whether an edit that would drop an extension, or leave it pointing wrongly, fails with
 * DOCUMENT_ERROR_NEEDS_CONSENT. By default it is made, with a warning. */
void document_ask_first(document *doc, bool asks);

/* Whether a change of a node's translation moves the keys of its paths as far. Off by default. */
void document_set_paths_follow(document *doc, bool follow);

/* The rules of scripts of version 1: a closed path may open, and an import's empty gives way to the
 * names inside it. */
void document_use_first_rules(document *doc, bool uses);

/* Restores everything bit for bit, and closes all open transactions, if any. */
void document_rollback(document *doc);

bool document_in_transaction(const document *doc);

/* False if there is no such step, or a transaction is open. */
bool document_undo(document *doc);
bool document_redo(document *doc);

/* Undoes the latest step for good, so that another can take its place. Not after an undo. */
void document_retract(document *doc);

/* Tells the step that would be undone from every other; zero if there is none. */
uint64_t document_undo_serial(const document *doc);

/* Keeps, with the latest step if it has none yet, the nodes (int) that were selected before and
 * after it. The arrays must not change any more. */
void document_note_selection(document *doc, GArray *before, GArray *after);

/* What to select after an undo or a redo, or NULL. Valid until the next edit. */
const GArray *document_selection_to_undo(const document *doc);
const GArray *document_selection_to_redo(const document *doc);

int document_undo_steps(const document *doc);
int document_redo_steps(const document *doc);

/* The name of the step that would be undone or redone, or NULL. */
const char *document_undo_name(const document *doc);
const char *document_redo_name(const document *doc);

/* Whether there are unsaved edits, an open transaction's included. */
bool document_is_modified(const document *doc);

/* Set a node's local transform. Either works on any node, which keeps its form; the one
 * that matches the form keeps the numbers exactly. glTF allows no shear, so that is dropped, and
 * no collapsed matrix, so such an axis keeps a tiny length. */
bool document_set_trs(document *doc, int node, const helve_trs *trs);
bool document_set_matrix(document *doc, int node, const helve_mat4 *matrix);

/* Values that changed are clamped to what glTF allows; read them back to see the result. Of a pair
 * (cone angles, clip planes), the one that changed stops at the other. */
bool document_set_light(document *doc, int light, const document_light *values);
bool document_set_camera(document *doc, int camera, const document_camera *values);

/* "" removes the name. */
bool document_rename(document *doc, int node, const char *name);

/* Below, a `parent` of DOCUMENT_NONE is the top of the shown scene. New nodes come last among their
 * siblings. */

/* Keeps the world transform. Where the node cannot express it (that would take shear, or the node
 * is animated), one or two empties are put between it and `parent`. Refused for a cycle, a parent
 * with a scale of zero, or a move that tears a skeleton apart or from its mesh's scene. */
bool document_reparent(document *doc, int node, int parent, GError **error);

/* The same for several nodes, none of which is below another. */
bool document_reparent_all(document *doc, document_ids nodes, int parent, GError **error);

/* Copies the node and its descendants, under the same parent, and returns the copy, which gets a
 * new name. Meshes are shared; lights, cameras, animation channels and whole skeletons are not.
 * What the nodes say of each other, the copies say of each other. */
int document_duplicate(document *doc, int node, GError **error);

/* The same for several nodes, none of which is below another; each is replaced by its copy. A mesh
 * that is copied together with its skeleton follows the new one. */
bool document_duplicate_all(document *doc, int *nodes, int count, GError **error);

/* The same, so many times over. The copies of each round go under that one of `parents`, with their
 * local transforms, or for NULL beside the originals. Returns a new array of the copies (int),
 * round by round; NULL on failure. */
GArray *document_duplicate_times(document *doc, document_ids nodes, int times, const int *parents,
                                 GError **error);

/* Deletes the nodes, their descendants and the channels that animate them. Refused if a mesh that
 * stays needs one as a joint. A part of an extension that needs one goes too, with a warning. */
bool document_delete(document *doc, document_ids nodes, GError **error);

/* Removes what nothing uses, wherever it came from. Returns how many entries that is. */
int document_purge(document *doc);

typedef enum document_node_kind {
    DOCUMENT_EMPTY,
    DOCUMENT_POINT_LIGHT,
    DOCUMENT_SPOT_LIGHT,
    DOCUMENT_DIRECTIONAL_LIGHT,
    DOCUMENT_PERSPECTIVE_CAMERA,
    DOCUMENT_ORTHOGRAPHIC_CAMERA,
} document_node_kind;

/* Adds a node at its parent's origin, with useful values and an unused name, and returns it. */
int document_add(document *doc, document_node_kind kind, int parent, GError **error);

/* Adds the shown scene of `other` under a new empty named after its file, and returns that empty.
 * `other` comes straight from document_open, and is consumed even on failure. Its warnings are
 * appended to the document's. */
int document_import(document *doc, document *other, int parent, GError **error);

/* A .glb file of the nodes, none of which is below another, where they stand in the world and with
 * all that they need. The document stays as it is. Not inside a transaction. NULL on failure. */
GBytes *document_copy(document *doc, document_ids nodes, GError **error);

/* As document_import, but the roots become roots here, and the settings of `other` stay behind.
 * Returns a new array of them (int); NULL on failure. */
GArray *document_paste(document *doc, document *other, GError **error);

#endif
