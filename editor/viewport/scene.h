/* The shown scene of a document, arranged in space for picking and drawing. No graphics.
 * It follows the document's edits by itself, at the next query, and costs nothing before the
 * first. A list of nodes always stands for those nodes and their descendants. */
#ifndef EDITOR_VIEWPORT_SCENE_H
#define EDITOR_VIEWPORT_SCENE_H

#include "document/file.h"
#include "document/scene.h"

typedef struct viewport_scene viewport_scene;

/* The document must outlive the scene. Make a new scene for each document. */
viewport_scene *viewport_scene_new(const document *doc);
void viewport_scene_free(viewport_scene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(viewport_scene, viewport_scene_free)

/* Does now what the first picks would otherwise wait for. It can run on the thread that opened the
 * document. `progress` may be NULL; if it cancels, the rest is left for later. */
void viewport_scene_prepare(viewport_scene *scene, const document_progress *progress);

/* Hidden nodes and their descendants are not drawn or picked, have no bounds and shed no light.
 * A node starts out hidden if its file says that it is invisible. */
void viewport_scene_set_hidden(viewport_scene *scene, int node, bool hidden);

/* The node's own flag. */
bool viewport_scene_is_hidden(const viewport_scene *scene, int node);

/* Whether the node is in the shown scene, with neither itself nor an ancestor hidden. */
bool viewport_scene_is_visible(viewport_scene *scene, int node);

/* The world bounds of the visible meshes; empty if there are none. */
helve_bounds viewport_scene_bounds(viewport_scene *scene);

/* The world bounds of the visible meshes of these nodes. A listed node with no such mesh at or
 * below it counts as its origin. */
helve_bounds viewport_scene_node_bounds(viewport_scene *scene, document_ids nodes);

#endif
