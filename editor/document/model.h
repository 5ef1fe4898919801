/* What a document is made of. Private to this folder.
 *
 * The file that was opened never changes in memory. Each element of its top-level arrays has an
 * entry, which points at its JSON and holds what can be edited. Entries are only ever appended, so
 * an entry's position is its id; deleting or undoing marks it as not alive. Saving copies the JSON,
 * updates the values that differ, and only then turns ids into indices. */
#ifndef DOCUMENT_MODEL_H
#define DOCUMENT_MODEL_H

#include "document/disk.h"
#include "document/document.h"
#include "document/json/json.h"
#include "document/resource.h"

enum {
    COMPONENT_BYTE = 5120,
    COMPONENT_UNSIGNED_BYTE = 5121,
    COMPONENT_SHORT = 5122,
    COMPONENT_UNSIGNED_SHORT = 5123,
    COMPONENT_UNSIGNED_INT = 5125,
    COMPONENT_FLOAT = 5126,
};

#define LIGHTS_EXTENSION "KHR_lights_punctual"

typedef enum table_id {
    TABLE_BUFFERS,
    TABLE_BUFFER_VIEWS,
    TABLE_ACCESSORS,
    TABLE_IMAGES,
    TABLE_SAMPLERS,
    TABLE_TEXTURES,
    TABLE_MATERIALS,
    TABLE_VARIANTS,
    TABLE_MESHES,
    TABLE_CAMERAS,
    TABLE_LIGHTS,
    TABLE_SKINS,
    TABLE_NODES,
    TABLE_SCENES,
    TABLE_ANIMATIONS,
    FILE_TABLE_COUNT,
    TABLE_CHANNELS = FILE_TABLE_COUNT, /* of all animations */
    TABLE_IMPORTS,                     /* the source of each is the root of an imported file */
    TABLE_COUNT,
} table_id;

/* Where the table is in a file, for json_find. */
const char *table_path(table_id table);

/* The start of every entry. The history keeps `alive`, `list`, and the `state` that follows this
 * in nodes, lights, cameras and channels; the rest is fixed, or a cache. */
typedef struct entry {
    json *source; /* NULL if the editor made it from nothing; a copy shares its original's */
    table_id table;
    int id;
    bool alive;
    bool ever_touched;
    bool made_for_one_node; /* a light or camera that is to be deleted with its node */
    int change;             /* its place in the open transaction, or DOCUMENT_NONE */
    GArray *list;           /* a node's children, a scene's roots, or edited keys; may be NULL */
} entry;

typedef struct node_entry {
    entry base;
    document_node state;
    int skin; /* the file's, which `state` lacks if it cannot be shown */
    struct channel_entry *channels;
    helve_mat4 world;
    uint64_t moved_at, world_at, checked_at; /* transform revisions */
    uint64_t shown_at;                       /* a structure revision */
} node_entry;

typedef struct light_entry {
    entry base;
    document_light state;
} light_entry;

typedef struct camera_entry {
    entry base;
    document_camera state;
} camera_entry;

typedef enum channel_target {
    CHANNEL_TRANSLATION,
    CHANNEL_ROTATION,
    CHANNEL_SCALE,
    CHANNEL_OTHER, /* kept, but not played */
} channel_target;

/* For a cubic spline, each key has three values: in tangent, value, out tangent. */
typedef struct track {
    document_interpolation interpolation;
    int key_count;
    const float *times_s, *values;
} track;

typedef struct channel_entry {
    entry base;
    track state; /* once edited, it points into `base.list`: the times, then the values */
    track loaded;
    int animation, node;
    channel_target target;
    bool by_pointer; /* KHR_animation_pointer names its node in a string; it is not played */
    struct channel_entry *next_of_node;
    GArray *keys; /* `state` as document_key, as of the revision `keys_at` */
    uint64_t keys_at;
} channel_entry;

/* Scenes and animations. An animation's `list` holds the id of every channel that it ever had. */
typedef struct named_entry {
    entry base;
    const char *name;
    GArray *loaded_roots;
} named_entry;

typedef struct skin_entry {
    entry base;
    document_skin skin;
    int skeleton;
} skin_entry;

/* What the last save did with a side file from outside its scene's folder. */
typedef enum outside_answer {
    OUTSIDE_UNASKED,
    OUTSIDE_LEFT,
    OUTSIDE_EMBEDDED,
} outside_answer;

/* Buffers and images. */
typedef struct resource_entry {
    entry base;
    resource data;
    document_image image;
    const char *label; /* names an image in a message */
    outside_answer answer;
    bool can_be_shown;
    bool is_drawn;                     /* a material shows it */
    _Atomic(document_pixels *) *ahead; /* an image's slot for pixels that were decoded ahead */
    bool is_core_source;               /* a texture names it outside any extension */
    bool is_orphan; /* a buffer whose side file no longer fits the scene, so only memory has its
                       data */
    /* Once saved elsewhere, a scene must not depend on its first folder, which may be deleted. */
    GBytes *embedded; /* an image's side file, as it was first embedded */
    char *copy_path;  /* the real path of the latest copy of a side file */
} resource_entry;

typedef struct material_entry {
    entry base;
    document_material material;
} material_entry;

typedef struct history {
    GPtrArray *steps;
    int done;      /* how many steps are in effect */
    int saved_at;  /* `done` when the file was saved, or DOCUMENT_NONE if out of reach */
    int saving_at; /* likewise when the latest save began */
    struct step *open;
    int depth;
} history;

/* Derived from the hierarchy on demand. */
typedef struct node_order {
    uint64_t shown_at, indexed_at; /* structure revisions */
    GArray *shown, *index_of_id, *id_of_index;
} node_order;

struct document {
    arena memory;
    GPtrArray *held_bytes, *imported; /* what the entries point into */
    glb_parts parts;
    GBytes *original;
    json_text text;
    json *root;
    bool keeps_indices; /* an unknown extension might hold some */

    char *path, *name;
    bool saves_as_glb;
    fingerprint on_disk;
    GPtrArray *warnings;

    GPtrArray *tables[TABLE_COUNT];
    int loaded_count[TABLE_COUNT];
    GPtrArray *meshes; /* of document_mesh */

    history history;
    document_revisions revisions;
    GArray *moved; /* one node id for each of the latest transform revisions */
    node_order *order;
    /* For naming nodes within the open transaction, or NULL: the set of the names in use, and the
     * last number (int) that was tried after each stem. */
    GHashTable *names, *name_numbers;
    int shown_scene;
    int previewed_animation;
    double preview_time_s;
};

/* model.c */

document *model_new(const char *name);
void model_set_path(document *doc, const char *path);
int model_count(const document *doc, table_id table);

/* The entry with this id, alive or not, of the table's own type. */
void *model_at(const document *doc, table_id table, int id);

/* The same, or NULL if there is none alive. */
void *model_get(const document *doc, table_id table, int id);

/* Appends an entry that is not alive yet. */
void *model_add(document *doc, table_id table, json *source);
node_entry *model_add_node(document *doc, json *source);
void model_forget_names(document *doc);

/* Lists a new channel with its animation and its node. */
void model_link_channel(document *doc, channel_entry *channel);

/* Whether the entry has a place in the saved file, if only to keep the indices of others. */
bool model_keeps_place(const document *doc, const entry *item);

/* One line of valid UTF-8, whatever text of a file it quotes. The caller frees it. */
char *format_message(const char *format, va_list arguments) G_GNUC_PRINTF(1, 0);

/* Adds a warning, unless it is there already. */
void model_warn(document *doc, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Sets DOCUMENT_ERROR_REFUSED and returns false. */
bool refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* An empty list may be NULL. */
void unref_list(GArray *list);
document_ids ids_of(const GArray *list);
void append_id(GArray **list, int id);
bool same_ids(const GArray *list, const GArray *other);

/* history.c */

void history_clear(history *past);
void history_mark_saving(history *past);

/* Call this before changing an entry. It and the next two need an open transaction. */
void history_touch(document *doc, entry *item);
void history_set_alive(document *doc, entry *item, bool alive);

/* Touches the entry and returns its list of ids, which may then be changed in place. */
GArray *history_edit_ids(document *doc, entry *item);

/* The local transform that the node had when the open transaction began. Edits compare with this,
 * so a drag that comes back to its start leaves no rounding behind. */
const document_transform *history_start_local(const document *doc, const node_entry *node);

/* scene.c */

void scene_note_moved(document *doc, node_entry *node);
void scene_note_structure(document *doc);

/* transform.c */

document_transform transform_from_trs(const helve_trs *trs);
document_transform transform_from_matrix(const helve_mat4 *matrix);
bool transform_has_shear(const helve_mat4 *matrix);
bool same_transform(const document_transform *a, const document_transform *b);

/* glTF's readers hold numbers as floats. */
bool fits_float(double value);
bool matrix_fits_floats(const helve_mat4 *matrix);

/* decomposable.c */

/* Whether the Khronos validator takes an affine matrix as decomposable. */
bool validator_accepts(const helve_mat4 *matrix);

/* The matrix itself if so. Otherwise one that it does take, whose axes differ by at most two float
 * roundings; a matrix with shear has none, and stays as it is. */
helve_mat4 nudged_for_validator(const helve_mat4 *matrix);

/* components.c */

/* As files spell them, ending with NULL. */
extern const char *const light_type_names[];
extern const document_light default_light;
document_camera default_camera(bool orthographic);
bool same_light(const document_light *a, const document_light *b);
bool same_camera(const document_camera *a, const document_camera *b);

/* animation.c */

/* As files spell them, ending with NULL. */
extern const char *const interpolation_names[];

int track_values_per_key(const track *keys);
bool same_times(const track *a, const track *b);
bool same_track(const track *a, const track *b);

/* Whether some channel drives its transform, played here or not. */
bool node_is_animated(const node_entry *node);

/* The local matrix under the preview. */
helve_mat4 previewed_local(const document *doc, const node_entry *node);

/* image.c */

bool image_can_be_decoded(byte_span signature);

/* The image's bytes, kept from now on; NULL if they cannot be read. */
GBytes *image_keep_bytes(resource_entry *image);

/* Frees what was decoded ahead and never asked for. */
void image_drop_pixels(resource_entry *image);

/* references.c */

/* Rewrites every index in `value`, an element of `table`. `maps[t]` gives the new index for each
 * old one of table t, as ints, or is NULL if none moves. A reference to DOCUMENT_NONE is removed.
 */
void remap_references(arena *memory, json *value, table_id table,
                      GArray *const maps[FILE_TABLE_COUNT]);

/* False only if remap_references would leave a node as it is. */
bool has_references_to_remap(const json *value, table_id table,
                             GArray *const maps[FILE_TABLE_COUNT]);

/* The table and index that a KHR_animation_pointer string starts with. Returns the rest of the
 * string, or NULL. */
const char *parse_animation_pointer(const char *pointer, table_id *table, int *index);

/* Makes a channel's pointer start with another index of the same table. */
void set_animation_pointer(arena *memory, json *channel, int index);

/* extensions.c */

bool extension_is_known(const char *name);
void warn_unless_shown(document *doc, const char *name);

/* The meshopt extension of a buffer or a view, under either of its names, or NULL. */
json *meshopt_of(const json *object);

/* Warns of the extensions that are not shown, and sets `keeps_indices`. */
void survey_extensions(document *doc);

/* Removes the unknown extensions within `value` that might hold an index, with a warning. */
void drop_unknown_indices(document *doc, json *value);

#endif
