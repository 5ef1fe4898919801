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
    /* For the clipboard: it is purged, opens at the scene that is shown, and embeds every side file
     * from within its scene's folder. */
    bool stands_alone;
    GPtrArray *notes; /* gets a sentence for each thing that the user should know; may be NULL */
} destination;

typedef struct draft {
    const document *doc;
    destination to;
    bool purges; /* leaves out all that is unused, wherever it came from */

    arena memory;
    json *root;
    GPtrArray *values[MAX_TABLES];    /* by id; NULL where the file has no place for it */
    GByteArray *is_added[MAX_TABLES]; /* by id */
    GByteArray *is_used[MAX_TABLES];  /* by id, as far as the sweep has come */
    bool is_restructured;             /* more has changed than values */
    GArray *reshaped_nodes;           /* whose transform or children are not the file's */

    GString *added;         /* the data of a new, last buffer */
    byte_span *trimmed;     /* by buffer: what is left of it; no `data` if that is all */
    byte_span old_chunk;    /* what is left of the binary chunk */
    GString *binary;        /* the new binary chunk, or NULL if it is the old one */
    GArray *merged_buffers; /* the ids of those that became part of buffer 0 */
} draft;

/* contents.c */

/* Fills a zeroed draft, whose first three members are set, with what the file is to hold. */
void draft_contents(draft *d);
void draft_clear(draft *d);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(draft, draft_clear)

json *draft_value(const draft *d, table_id table, int id);
int draft_count(const draft *d, table_id table);
void draft_drop(draft *d, table_id table, int id);

/* Appends an empty object to a table; `id` may be NULL. */
json *draft_add(draft *d, table_id table, bool is_added, int *id);

void draft_note(const draft *d, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Sets a member that has no default. */
void draft_set(draft *d, json *object, const char *key, double number);

/* Walks an entry, which stays folded unless it changes. Returns what walk_entry does. */
bool draft_walk(draft *d, walker *visitor, table_id table, int id);

/* sweep.c */

/* Cuts references to what was deleted, writes the animations, and drops what was added and is not
 * used. */
void sweep(draft *d);

bool is_used(const draft *d, table_id table, int id);

/* Whether the entry is dropped if nothing uses it. */
bool is_collectable(const draft *d, table_id table, int id);

/* promises.c */
void withdraw_broken_promises(draft *d);

/* compose.c */

/* The file as a list of GBytes, which outlive the document. Copies side files if the destination
 * says so. A message gives the cause alone. */
GPtrArray *compose_file(const document *doc, const destination *to, GError **error);

/* values.c: each updates the JSON of one entry. */
void write_node(draft *d, const entry *item, json *value);
void write_scene(draft *d, const entry *item, json *value);
void write_skin(draft *d, const entry *item, json *value);
void write_light(draft *d, const entry *item, json *value);
void write_camera(draft *d, const entry *item, json *value);

/* animations.c. A channel whose target is not used is left out. */
void write_animations(draft *d);

/* trim.c */

/* Cuts the data of dropped views out of a buffer, if it can be embedded. */
void trim_buffers(draft *d);
bool has_bytes_to_cut(const draft *d);

/* binary.c */

/* Adds a view of new data, and returns its id. */
int draft_add_view(draft *d, byte_span data, bool is_added);

/* Decides where the data of each buffer, image and the like goes. */
bool place_resources(draft *d, GError **error);

/* Whether a side file would be embedded, were it allowed. */
bool wants_embedding(const document *doc, const resource_entry *item, const destination *to);

/* Whether embedding it at this destination is a question for the user. */
bool needs_asking(const resource_entry *item, const destination *to);

bool is_embedded(const draft *d, const resource_entry *item);

/* side_files.c */

/* Sets `uri` to a new one that finds the data from the destination, or to NULL if the old one does.
 * The caller frees it. */
bool refer_to_side_file(draft *d, resource_entry *item, bool may_copy, char **uri, GError **error);

bool place_loose_files(draft *d, GError **error);

/* Notes which side files have moved to the destination, and which no longer fit the scene. */
void check_side_files(document *doc, const destination *to);

/* save.c */

/* A write of the document to `path` with `mode`, which failed already if it has no `pieces`. */
struct document_write {
    char *path;
    int mode;
    GPtrArray *pieces;
    GError *cause;

    /* Of a save alone. */
    bool is_save, as_glb, embeds_outside_files;
    disk_guard guard;
    fingerprint written;
    GHashTable *asked_about; /* the paths of outside files */
    GPtrArray *notes;
};

document_write *write_new(const document *doc, const destination *to, const char *path, int mode);

#endif
