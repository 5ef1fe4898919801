/* Reading a file's JSON into a document. The first fault is kept, and after it every function gives
 * a harmless default, so callers check for failure only before they rely on a value. */
#ifndef DOCUMENT_READ_READER_H
#define DOCUMENT_READ_READER_H

#include "document/model.h"

typedef struct buffer_view {
    byte_span bytes; /* `data` is NULL if it is compressed in a way that cannot be read */
    size_t stride;
} buffer_view;

typedef struct accessor {
    const json *source;
    int component_type, width;
    size_t count;
    bool normalized;
    bool unreadable;
    const uint8_t *data; /* NULL: zeros */
    size_t stride;
    size_t sparse_count, sparse_index_size;
    const uint8_t *sparse_indices, *sparse_values;

    /* Each is made when first needed. */
    const float *floats;
    const uint32_t *indices;
    uint32_t highest_index;
    bool has_bounds;
    helve_bounds bounds;
} accessor;

/* A mesh, and how many joints a skin must have for it. */
typedef struct loaded_mesh {
    const document_mesh *mesh;
    int joints_needed;
} loaded_mesh;

typedef struct reader {
    document *doc;
    GError *error;
    const document_progress *progress;
    double fraction_done;
    int64_t bytes_left; /* of the limit on decoded data */
    size_t instance_count;
    int counts[FILE_TABLE_COUNT];
    arena scratch;
    buffer_view *views;
    accessor *accessors;
    document_texture *textures;
    loaded_mesh *meshes;
} reader;

/* open.c. `path` may be NULL. */
document *open_content(GBytes *content, const char *name, const char *path,
                       const document_progress *progress, int64_t max_decoded_bytes,
                       GError **error);

/* reader.c */

/* The message goes on from the value's place, such as "nodes[3].mesh". Both return false. */
bool reader_fail(reader *r, const json *at, const char *format, ...) G_GNUC_PRINTF(3, 4);
bool reader_exceed(reader *r, const json *at, const char *what, int64_t limit);

/* Reports progress; false once reading has failed or been cancelled. */
bool reader_proceed(reader *r);

/* Fails unless so much more would be within the limit on decoded data. */
bool reader_has_room(reader *r, const json *at, size_t count, size_t size);

/* Counts against the limit on decoded data, before the work is done. */
bool reader_charge(reader *r, const json *at, size_t count, size_t size);

/* Charges for zeroed memory that lasts as long as the document; NULL on failure. */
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

/* meshes.c. `weights` is the array of morph weights, or NULL. */
loaded_mesh build_mesh(reader *r, const json *mesh, const json *weights);

/* hierarchy.c. After the nodes are read, this gives each its parent. */
void link_nodes(reader *r);
void choose_scene(reader *r);

/* Each reads one element of its table, whose entry has been made. */
void read_buffer(reader *r, entry *item);
void read_buffer_view(reader *r, entry *item);
void read_accessor(reader *r, entry *item);
void read_image(reader *r, entry *item);
void read_texture(reader *r, entry *item);
void read_material(reader *r, entry *item);
void read_mesh(reader *r, entry *item);
void read_camera(reader *r, entry *item);
void read_light(reader *r, entry *item);
void read_skin(reader *r, entry *item);
void read_node(reader *r, entry *item);
void read_scene(reader *r, entry *item);
void read_animation(reader *r, entry *item);

#endif
