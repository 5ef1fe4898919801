/* A file while it is being made: a copy of the original JSON that is brought up to date. Until the
 * last step, references in it are ids. */
#ifndef DOCUMENT_WRITE_DRAFT_H
#define DOCUMENT_WRITE_DRAFT_H

#include "document/model.h"

typedef struct destination {
    const char *path; /* NULL: nowhere yet, so side files are named by absolute paths */
    bool as_glb;
    bool embeds_outside_files;
    bool is_own_file; /* so earlier answers about outside files stand */
    bool copies_side_files;
} destination;

typedef struct draft {
    const document *doc;
    destination to;
    arena memory;
    json *root;
    GPtrArray *values[FILE_TABLE_COUNT]; /* by id; NULL where the file has no place for it */
    GString *added;                      /* the data of a new, last buffer */
    GString *binary;                     /* the new binary chunk, or NULL if it is the old one */
    GArray *merged_buffers;              /* the ids of those that became part of buffer 0 */
} draft;

/* The file as a list of GBytes, which outlive the document. Copies side files if the destination
 * says so. A message gives the cause alone. */
GPtrArray *compose_file(const document *doc, const destination *to, GError **error);
GBytes *join_pieces(const GPtrArray *pieces);

json *draft_value(const draft *d, table_id table, int id);

/* Appends an empty object to a table; `id` may be NULL. */
json *draft_add(draft *d, table_id table, int *id);

/* Sets a member that has no default. */
void draft_set(draft *d, json *object, const char *key, double number);

/* values.c: each updates the JSON of one entry. */
void write_node(draft *d, const entry *item, json *value);
void write_scene(draft *d, const entry *item, json *value);
void write_skin(draft *d, const entry *item, json *value);
void write_light(draft *d, const entry *item, json *value);
void write_camera(draft *d, const entry *item, json *value);

/* animations.c */
void write_animation(draft *d, const entry *item, json *value);

/* binary.c */

/* Adds a view of new data, and returns its id. */
int draft_add_view(draft *d, byte_span data);

/* Decides where the data of each buffer and image goes. */
bool place_resources(draft *d, GError **error);

/* The latest copy of a side file, or else the one that was read. */
const char *side_file_path(const resource_entry *item);

/* Whether a side file would be embedded, were it allowed. */
bool wants_embedding(const document *doc, const resource_entry *item, bool as_glb);

/* Whether embedding it at this destination is a question for the user. */
bool needs_asking(const resource_entry *item, const destination *to);

/* save.c */

/* A write of the document to `path` with `mode`, which failed already if it has no `pieces`. */
struct document_write {
    char *path;
    int mode;
    GPtrArray *pieces;
    GError *cause;

    /* Of a save alone. */
    bool is_save, as_glb, embeds_outside_files;
    char *guarded_path; /* must still hold `expected`, if it exists; or NULL */
    fingerprint expected, written;
    GPtrArray *asked_about; /* resource_entry */
};

document_write *write_new(const document *doc, const destination *to, const char *path, int mode);

#endif
