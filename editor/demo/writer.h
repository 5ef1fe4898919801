/* Collects the parts of a small glTF file, and packs them as a .glb. */
#ifndef EDITOR_DEMO_WRITER_H
#define EDITOR_DEMO_WRITER_H

#include <helve/math.h>

#include <glib.h>

typedef struct glb_writer glb_writer;

glb_writer *writer_new(void);

/* Frees the writer. Node 0 is the scene's root. `members` is JSON for the top-level object. */
GBytes *writer_finish(glb_writer *writer, const char *members);

/* These add to an array of the file, and return the new entry's index. */
int writer_add_bytes(glb_writer *writer, const void *bytes, size_t size, bool are_vertices);
int writer_add_floats(glb_writer *writer, const float *values, size_t count, int components,
                      bool are_vertices);
int writer_add_material(glb_writer *writer, const char *json);
int writer_add_mesh(glb_writer *writer, const char *json);

/* `parent` is -1 for the root. `members` is more JSON for the node, or NULL. */
int writer_add_node(glb_writer *writer, int parent, const char *name, helve_trs place,
                    const char *members);

/* Appends `,"name":[...]`. */
void json_append_numbers(GString *json, const char *name, const double *values, int count);

#endif
