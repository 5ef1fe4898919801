/* Reading a file's JSON into a document. The first fault is kept, and after it every function gives
 * a harmless default, so callers check for failure only before they rely on a value. */
#ifndef DOCUMENT_READ_READER_H
#define DOCUMENT_READ_READER_H

#include "document/model.h"

typedef struct accessor {
    json source; /* not to be looked into: what it unfolded in is gone */
    int component_type, width;
    size_t count;
    bool normalized;
    bool unreadable;
    const uint8_t *data; /* NULL: zeros */
    size_t stride;
    size_t sparse_count, sparse_index_size;
    const uint8_t *sparse_indices, *sparse_values;

    bool floats_measured, indices_measured;

    /* Each is made when first needed. */
    const float *floats;
    const uint32_t *indices;
    uint32_t highest_index;
    bool has_bounds;
    helve_bounds bounds;
} accessor;

typedef struct reader {
    document *doc;
    GError *error;
    const document_progress *progress;
    double fraction_done;
    int64_t bytes_left; /* of the limit on decoded data */
    int64_t instance_count;
    int counts[MAX_TABLES];
    bool allows_restart; /* of strips, by the highest index */
    json *root;
    entry *current;
    arena scratch;    /* until the file is read */
    arena unfolded;   /* until the current entry is */
    int *parents;     /* by node */
    GArray *children; /* of all nodes, in the file's order */
    accessor *accessors;
    document_texture *textures;
    json **meshes; /* each is opened when a node first needs it */

    /* See survey.c. */
    GHashTable *extensions_seen;
    uint8_t *is_named; /* for each index below the largest count */
    int named_count;
    bool names_anything;
} reader;

/* open.c. `path` may be NULL. */
document *open_content(GBytes *content, const char *name, const char *path,
                       const document_progress *progress, int64_t max_decoded_bytes,
                       GError **error);

/* reader.c */

/* The message goes on from the value's place, such as "nodes[3].mesh". Both return false. */
bool reader_fail(reader *r, const json *at, const char *format, ...) G_GNUC_PRINTF(3, 4);
bool reader_exceed(reader *r, const json *at, const char *what, int64_t limit);

/* Fails unless there is so much memory. */
bool reader_has_memory(reader *r, double bytes);

/* An entry's JSON, for as long as `memory` lasts. */
json *open_entry(arena *memory, const entry *item);

/* Reports progress; false once reading has failed or been cancelled. */
bool reader_proceed(reader *r);

/* Fails unless so much more would be within the limit on decoded data. */
bool reader_has_room(reader *r, const json *at, size_t count, size_t size);

/* Counts against the limit on decoded data, as part of the current entry. */
bool reader_charge(reader *r, const json *at, size_t count, size_t size);

/* Zeroed memory that has been charged for, and lasts as long as the document; NULL on failure. */
void *reader_alloc(reader *r, const json *at, size_t count, size_t size);

/* Fails if the member is absent. */
bool require(reader *r, const json *object, const char *key);

/* These take an absent member as the default, and fail on one of the wrong kind. */
json *read_member(reader *r, const json *object, const char *path, json_kind kind);
double read_number(reader *r, const json *object, const char *key, double fallback);
size_t read_size(reader *r, const json *object, const char *key, size_t fallback);
int read_reference(reader *r, const json *object, const char *key, table_id table);
const char *read_name(reader *r, const json *object);

/* Leaves `numbers` alone, and returns false, if the member is absent. */
bool read_numbers(reader *r, const json *object, const char *key, double *numbers, int count);

/* The position of the member's text in a list that ends with NULL; 0 if it is absent. */
int read_choice(reader *r, const json *object, const char *key, const char *const *choices);

/* The same checks for a value in hand. */
bool check_kind(reader *r, const json *value, json_kind kind);
int check_reference(reader *r, const json *value, table_id table);

/* accessors.c */

/* The accessor that the member names, or NULL. Its width must be from `narrowest` to `widest`. */
accessor *read_accessor_reference(reader *r, const json *object, const char *key, int narrowest,
                                  int widest);

/* NULL for no accessor, or on failure. Numbers that are not finite become 0. */
const float *accessor_floats(reader *r, accessor *from);
const uint32_t *accessor_indices(reader *r, accessor *from);

/* materials.c */
extern const document_material default_material;

/* measure.c. Each charges for what reading an entry of its table will decode, before any is. */
void measure_buffer(reader *r, json *source);
void measure_buffer_view(reader *r, json *source);
void measure_mesh(reader *r, json *source);
void measure_skin(reader *r, json *source);
void measure_node(reader *r, json *source);
void measure_animation(reader *r, json *source);

/* meshes.c */

/* `weights` is the array of morph weights, or NULL. */
built_mesh *build_mesh(reader *r, const json *mesh, const json *weights);

/* The JSON of a node's mesh if the node has other weights than that, or else NULL. */
const json *mesh_with_other_weights(reader *r, const json *node);

/* Whether a primitive is compressed in a way that cannot be read. */
bool primitive_is_unreadable(reader *r, const json *primitive, const accessor *positions);

/* indices.c */

typedef enum primitive_mode {
    MODE_POINTS,
    MODE_LINES,
    MODE_LINE_LOOP,
    MODE_LINE_STRIP,
    MODE_TRIANGLES,
    MODE_TRIANGLE_STRIP,
    MODE_TRIANGLE_FAN,
} primitive_mode;

primitive_mode read_mode(reader *r, const json *primitive);

/* At most how many indices are made for so many of the file's, or vertices if none is listed. */
size_t made_index_count(primitive_mode mode, size_t count, bool are_listed);

/* Gives a primitive that has its vertices a topology and plain indices. `listed` may be NULL. */
void unroll_indices(reader *r, const json *source, primitive_mode mode, const accessor *listed,
                    document_primitive *primitive);

/* hierarchy.c */

/* From the text of the list, before any entry is made: that is slow for millions of nodes. */
void check_hierarchy(reader *r, const json *nodes);

/* Gives the entries their parents and children. */
void link_nodes(const reader *r);
void choose_scene(reader *r);

/* survey.c */

/* Notes the extensions and loose files of an entry; survey_begin does so for the root. */
void survey_entry(reader *r, entry *item);
void survey_begin(reader *r);
void survey_end(reader *r);

/* Each reads one element of its table, whose entry has been made. */
typedef void entry_reader(reader *r, entry *item, json *source);
entry_reader read_buffer, read_buffer_view, read_accessor, read_image, read_texture, read_material,
    read_mesh, read_camera, read_light, read_skin, read_node, read_scene, read_animation;

/* Finds the data of an entry that holds it as an image does. The cause of a failure may be set. */
void read_data(reader *r, resource_entry *item, const json *source, GError **cause);

void warn_unless_shown(document *doc, const char *extension);

#endif
