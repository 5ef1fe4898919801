#ifndef TESTS_EDITOR_DOCUMENT_EDITS_H
#define TESTS_EDITOR_DOCUMENT_EDITS_H

#include "document/document.h"
#include "support/random.h"

/* Tries `count` edits of every kind, with undo and redo among them. With no `import_path`, none is
 * an import. */
void edit_at_random(document *doc, random_source *source, int count, const char *import_path);

/* Every .gltf and .glb file at or below `path`, sorted. */
GPtrArray *find_scenes(const char *path);

#endif
