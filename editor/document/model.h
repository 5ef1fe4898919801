/* What a document is made of. Private to this folder.
 *
 * The file that was opened never changes in memory. Each element of its tables has an entry, which
 * points at its text and holds what can be edited. An entry's position is its id, and references in
 * its text are ids. Edits append entries, and deleting marks one as not alive. Saving updates the
 * values that differ, leaves out what the editor added and nothing uses, and only then turns ids
 * into indices. */
#ifndef DOCUMENT_MODEL_H
#define DOCUMENT_MODEL_H

#include "document/disk.h"
#include "document/document.h"
#include "document/resource.h"
#include "document/schema/schema.h"

enum {
    COMPONENT_BYTE = 5120,
    COMPONENT_UNSIGNED_BYTE = 5121,
    COMPONENT_SHORT = 5122,
    COMPONENT_UNSIGNED_SHORT = 5123,
    COMPONENT_UNSIGNED_INT = 5125,
    COMPONENT_FLOAT = 5126,
};

/* The start of every entry. The history keeps `source`, `alive`, `is_added`, `list`, and the
 * `state` that follows this in nodes, lights, cameras and channels; the rest is fixed, or a cache.
 */
typedef struct entry {
    json_span source; /* none if the editor made it from nothing; copies may share one */
    GArray *list;     /* a node's children, a scene's roots, or edited keys; may be NULL */
    int64_t decoded_bytes;
    int value_count; /* in its JSON */
    table_id table;
    int id;
    int change; /* its place in the open transaction, or DOCUMENT_NONE */
    bool alive;
    /* By the editor, or purged; it is saved only while something uses it. Of nodes, only those that
     * serve another from outside every scene. */
    bool is_added;
    bool was_added; /* by the file's own account */
    bool ever_touched;
    bool is_foreign;     /* its text is from another file */
    bool may_name_nodes; /* in an extension */
} entry;

typedef struct node_entry {
    entry base;
    document_node state;
    json_span credit; /* the history keeps it with `state`; see credit.c */
    int skin;         /* the file's, which `state` lacks if it cannot be shown */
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

/* In a channel's "target". */
#define TARGET_POINTER "extensions/KHR_animation_pointer/pointer"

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
    int width; /* of a value: 4 for a rotation, and otherwise 3 */
    const float *times_s, *values;
} track;

typedef struct channel_entry {
    entry base;
    track state; /* once edited, it points into `base.list`: the times, then the values */
    track loaded;
    int animation;
    int sampler; /* DOCUMENT_NONE if the editor made the channel */
    table_id target_table;
    int target_id; /* DOCUMENT_NONE if it drives no entry */
    int node;      /* the same, if that is a node */
    channel_target target;
    bool by_pointer; /* KHR_animation_pointer names its target in a string; it is not played */
    struct channel_entry *next_of_node;
    GArray *keys; /* `state` as document_key, as of the revision `keys_at` */
    uint64_t keys_at;
} channel_entry;

/* Scenes, animations, and the entries of tables that go by names. An animation's `list` holds the
 * ids of its channels, the file's own first. */
typedef struct named_entry {
    entry base;
    const char *name;
    GArray *loaded_roots;
    bool is_bare; /* an extension that is declared, and has no object anywhere */
} named_entry;

typedef struct view_entry {
    entry base;
    byte_span bytes; /* `data` is NULL if it is compressed in a way that cannot be read */
    size_t stride;
} view_entry;

typedef struct built_mesh {
    document_mesh mesh;
    document_primitive *primitives;
    int joints_needed;
    int entry; /* the mesh's id, or DOCUMENT_NONE if it has one node's own weights */
} built_mesh;

typedef struct mesh_entry {
    entry base;
    built_mesh *built;
} mesh_entry;

/* The source is a root with only the imported file's "extensions", less their lists. The `list` has
 * a table and an id for each WITH_IMPORT entry that it brought or shares. */
typedef struct import_entry {
    entry base;
    int scene;
    json_span scene_source; /* likewise of its scene, for `scene` here */
    json_span credit;
    int first[MAX_TABLES], end[MAX_TABLES]; /* the ids that it brought */
} import_entry;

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

/* Buffers, images, the other tables that hold data, and loose files. */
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
    GBytes *embedded; /* a side file, as it was first embedded */
    char *copy_path;  /* the real path of the latest copy of a side file */
} resource_entry;

typedef struct material_entry {
    entry base;
    document_material material;
} material_entry;

typedef struct history {
    GQueue done, undone; /* steps, the nearest at the tail */
    size_t bytes, budget_bytes;
    /* States are counted from the file as opened, with the steps that were forgotten. */
    int64_t forgotten;
    int64_t saved_at;  /* the state that was saved, or DOCUMENT_NONE if out of reach */
    int64_t saving_at; /* likewise when the latest save began */
    uint64_t steps_made;
    struct step *open;
    int depth;
} history;

/* Derived from the hierarchy on demand. */
typedef struct node_order {
    uint64_t shown_at, indexed_at, named_at[MAX_TABLES],
        placed_at[MAX_TABLES];   /* structure revisions */
    int place_count[MAX_TABLES]; /* the file's entries up to the last that must keep its index */
    GArray *shown, *index_of_id, *id_of_index;
    GHashTable *named[MAX_TABLES]; /* the entry that has each name */
} node_order;

struct document {
    arena memory;
    glb_parts parts;
    GBytes *original;
    json_text text;
    /* An extension that is not understood might name any of so many entries at a table's start. */
    int pinned_count[MAX_TABLES];
    GPtrArray *pinning_extensions; /* their names */
    bool root_may_name_nodes;
    bool has_ledger;   /* see ledger.c */
    bool had_one_root; /* as PROMISES_ONE_ROOT says */

    char *path, *name;
    int folder; /* see disk_hold_folder */
    bool saves_as_glb;
    fingerprint on_disk;
    GHashTable *seen; /* by disk_place_of: the fingerprint of each file that was opened or saved */
    GPtrArray *warnings;
    char *refusal;
    bool asks_first, paths_follow, has_first_rules;

    GPtrArray *tables[MAX_TABLES];
    int loaded_count[MAX_TABLES];
    entry *vacant[MAX_TABLES]; /* stands in for each entry that is gone for good */
    int node_id_count;
    /* By the ids of assets.h; NULL for one that has been freed. */
    GPtrArray *meshes, *images; /* built_mesh, resource_entry */
    int material_count;

    history history;
    document_revisions revisions;
    GArray *moved; /* one node id for each of the latest transform revisions */
    node_order *order;
    /* For naming nodes within the open transaction, or NULL: the set of the names in use, and the
     * last number (int) that was tried after each stem. */
    GHashTable *names, *name_numbers;
    GHashTable *shape_users; /* likewise: how many nodes have each collider's shape */
    int shown_scene;
    int previewed_animation;
    double preview_time_s;
    GHashTable *poses; /* from a node's entry to the helve_trs that the preview shows for it */
};

/* model.c */

document *model_new(const char *name);
void model_set_path(document *doc, const char *path);

/* Notes what the document's own file holds. */
void model_set_on_disk(document *doc, fingerprint content);

/* Where the document's file is now, if its folder has been moved. The caller frees it. */
char *model_present_path(const document *doc);

int model_count(const document *doc, table_id table);

/* The entry with this id, alive or not, of the table's own type. */
void *model_at(const document *doc, table_id table, int id);

/* The same, or NULL if there is none alive. */
void *model_get(const document *doc, table_id table, int id);

size_t model_entry_size(table_id table);
bool table_holds_data(table_id table);
bool table_has_names(table_id table);

/* Appends an entry, which is alive. After opening, this needs an open transaction. */
void *model_add(document *doc, table_id table, json_span source);
node_entry *model_add_node(document *doc, json_span source);
void model_append(document *doc, entry *item);
void model_free_entry(document *doc, entry *item);

/* Replaces an entry that can never be alive again by the table's vacant one. */
void model_vacate(document *doc, entry *item);

void model_forget_names(document *doc);

/* The table of a list of an extension's, such as "KHR_implicit_shapes" and "shapes". */
table_id table_of_extension(const char *extension, const char *list);

/* The first entry with this name, those of the shown scene before other nodes, or DOCUMENT_NONE. */
int model_find_named(const document *doc, table_id table, const char *name);

/* Lists a channel with its node, or takes the node's latest off that list. */
void model_link_channel(document *doc, channel_entry *channel);
void model_unlink_channel(document *doc, const channel_entry *channel);

/* Whether an extension that is not understood might hold an index, so that no entry's may change.
 */
bool model_keeps_indices(const document *doc);

/* Whether the entry has a place in the saved file, if only to keep the indices of others. */
bool model_keeps_place(const document *doc, table_id table, int id);

/* One line of valid UTF-8, whatever text of a file it quotes. The caller frees it. */
char *format_message(const char *format, va_list arguments) G_GNUC_PRINTF(1, 0);

/* Adds a warning about the file, unless it is there already. */
void model_warn(document *doc, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Adds one about what an edit or a save has just done. */
void model_tell(document *doc, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Before an edit that loses something: tells of it, or fails with DOCUMENT_ERROR_NEEDS_CONSENT. */
bool may_lose(document *doc, GError **error, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Sets DOCUMENT_ERROR_REFUSED and returns false. */
bool refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* One for each node, all false. Free them with g_free. */
bool *new_node_flags(const document *doc);

/* An empty list may be NULL. */
void unref_list(GArray *list);
document_ids ids_of(const GArray *list);
void append_id(GArray **list, int id);
bool same_ids(const GArray *list, const GArray *other);

/* history.c */

void history_clear(document *doc);
void history_mark_saving(document *doc);

/* These need an open transaction. Call the first before changing an entry. */
void history_touch(document *doc, entry *item);
void history_set_alive(document *doc, entry *item, bool alive);

/* Gives an entry other JSON. A node's transform, name and children are still those of its state. */
void history_set_source(document *doc, entry *item, const json *value);

/* Touches the entry and returns its list of ids, which may then be changed in place. */
GArray *history_edit_ids(document *doc, entry *item);

/* Memory for what the transaction adds. It is freed once that can no longer be redone. */
arena *history_memory(document *doc);

/* Ends a transaction in which entries were added. If the document is now beyond a limit, this rolls
 * back every open one and fails. */
bool history_commit_growth(document *doc, GError **error);

/* For a value that an entry cannot be given. Unless another is set before the transaction ends,
 * that is rolled back. Returns false. */
bool history_decline(document *doc, entry *item, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* What the entry had when the open transaction began. Edits compare with this, so a drag that comes
 * back to its start leaves no rounding behind. */
const document_transform *history_start_local(const document *doc, const node_entry *node);
const track *history_start_track(const document *doc, const channel_entry *channel);

/* limits.c */

/* Refuses if the file, saved now, would be beyond a limit. */
bool check_limits(const document *doc, GError **error);

/* Refuses if so many more nodes and instances would be, or there is no memory for them. */
bool check_room_for(const document *doc, int64_t nodes, int64_t instances, GError **error);

/* About what it takes to hold and show so many. */
double bytes_to_show(int64_t nodes, int64_t instances);

/* scene.c */

/* The node's name, or words that stand for one, for a message. */
const char *node_label(const node_entry *node);

void scene_note_moved(document *doc, node_entry *node);

/* For a node that comes or goes as it is. */
void scene_list_as_moved(document *doc, int node);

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

static inline int track_values_per_key(const track *keys) {
    return keys->interpolation == DOCUMENT_CUBIC_SPLINE ? 3 : 1;
}

bool same_times(const track *a, const track *b);
bool same_track(const track *a, const track *b);

/* Whether some channel drives its transform, played here or not. */
bool node_is_animated(const node_entry *node);

/* The channel that plays in an animation, which may be DOCUMENT_EVERY_ANIMATION; or NULL. */
channel_entry *find_channel(const node_entry *node, int animation, channel_target target);

/* Writes `width` numbers. */
void sample_track(const track *keys, double time_s, double out[4]);

/* Gives a channel other keys. `floats` holds the times and then the values. */
void store_keys(document *doc, channel_entry *channel, track keys, GArray *floats);

/* Shows a node as its keys do again. */
void forget_pose(document *doc, node_entry *node);

/* Moves each path of a node by `offset` from where it was when the transaction began. False, with
 * nothing changed, if one cannot be. */
bool shift_paths(document *doc, const node_entry *node, helve_vec3 offset);

/* The local matrix under the preview. */
helve_mat4 previewed_local(const document *doc, const node_entry *node);

/* keying.c */

/* Whether a path's ends are in one place, which it leaves in between. */
bool track_is_closed(const track *path);

/* After an edit of a path: the rotation that faces along it, or was keyed with it, follows. */
void follow_path(document *doc, const channel_entry *path);

/* image.c */

bool image_can_be_decoded(byte_span signature);

/* Frees what was decoded ahead and never asked for. */
void image_drop_pixels(resource_entry *image);

/* data.c */

/* The latest copy of a side file, or else the one that was read. */
const char *side_file_path(const resource_entry *item);

/* At most the first `wanted` bytes of an entry's data; NULL on failure. */
GBytes *read_entry_data(const resource_entry *item, size_t wanted, GError **error);

/* All of it, kept from now on; NULL if it cannot be read. */
GBytes *keep_bytes(resource_entry *item);

/* The next entry after `item`, or for NULL the first, that holds data; NULL at the end. */
resource_entry *next_resource(const document *doc, const resource_entry *item);

/* ledger.c */

#define LEDGER_KEY "helve-edit"

/* Marks the entries that the file says were added by the editor. */
void ledger_read(document *doc, const json *root);

/* Makes the root list the entries that are true in `added`, a GByteArray by index for each table.
 */
void ledger_write(arena *memory, json *root, GByteArray *const added[MAX_TABLES]);

/* settings.c */

bool import_is_in_use(const document *doc, const import_entry *import);

/* Brings the extensions of a file's root, or with an id of a scene, up to date: what needs deleted
 * nodes goes, and what imports brought is added where there is none. */
void settle_extensions(const document *doc, arena *memory, json *holder, int scene);

/* Gives each extension that has lists the other members that imports brought, such as a version. */
void complete_lists(const document *doc, arena *memory, json *root);

/* Makes the parallel arrays in a root follow their tables. `places[t]` has the new position of each
 * old one, or is NULL if none changes, and then there are `counts[t]`. New elements are null. */
void rearrange_parallels(arena *memory, json *root, GArray *const places[MAX_TABLES],
                         const int counts[MAX_TABLES]);

/* Replaces those nulls, once the root has its tables. */
void fill_parallels(arena *memory, json *root);

/* credit.c */

/* For the node that stands for an imported file, and for the roots of its scene; NULL for none. */
json *credit_of_file(const document *other, bool with_extras, arena *memory);
json *credit_of_scene(const document *other, arena *memory);

/* For a node's JSON that has not been looked into. */
bool holds_credit(const json *node);

/* Gives a node's JSON what it lacks of a credit. */
void write_credit(arena *memory, json *node, json_span credit);

/* write/promises.c */

/* Whether the document is as PROMISES_ONE_ROOT says. */
bool has_one_plain_root(const document *doc);

#endif
