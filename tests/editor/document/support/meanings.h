/* every_row.json is a scene in which each reference says what it means. An entry has a "tag", or is
 * a string that starts with #; "@" and a tag stands for that entry's index; $ is the letter of the
 * file. Nothing here knows the editor's table of extensions. */
#ifndef TESTS_EDITOR_DOCUMENT_MEANINGS_H
#define TESTS_EDITOR_DOCUMENT_MEANINGS_H

#include "document/document.h"

#define MEANINGS_MAX_NODES 32

typedef struct meanings meanings;

/* Writes a/scene.gltf and b/scene.gltf, with their side files. */
meanings *meanings_new(void);
void meanings_free(meanings *known);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(meanings, meanings_free)

/* How many references, by index or pointer, each of those has. */
int meanings_count(const meanings *known);

/* For a node, by each node's place in every_row.json: the id of the one that it would mean. */
typedef struct family {
    int ids[MEANINGS_MAX_NODES];
} family;

/* Fails unless each reference in the document's file leads to the tag that it had, and from a node
 * to the node that `families`, by id, says. Returns how many were followed. */
int meanings_check(const meanings *known, const document *doc, const GArray *families);

#endif
