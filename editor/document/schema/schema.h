/* Where glTF and each known extension hold indices, JSON pointers and URIs, and what they promise.
 * rows.c says it, and every structural edit and every save works from that. */
#ifndef DOCUMENT_SCHEMA_SCHEMA_H
#define DOCUMENT_SCHEMA_SCHEMA_H

#include "document/json/json.h"

#define LIGHTS_EXTENSION "KHR_lights_punctual"

/* A table is a list whose elements are known by their index. Those that the code names are here;
 * the other lists of extensions follow them, up to table_count(). */
typedef enum table_id {
    TABLE_CHANNELS,    /* of all animations */
    TABLE_IMPORTS,     /* one for each imported file; in a row it stands for a file's root */
    TABLE_LOOSE_FILES, /* side files that cannot be embedded */
    FIRST_FILE_TABLE,
    TABLE_BUFFERS = FIRST_FILE_TABLE,
    TABLE_BUFFER_VIEWS,
    TABLE_ACCESSORS,
    TABLE_IMAGES,
    TABLE_SAMPLERS,
    TABLE_TEXTURES,
    TABLE_MATERIALS,
    TABLE_MESHES,
    TABLE_CAMERAS,
    TABLE_LIGHTS,
    TABLE_SKINS,
    TABLE_NODES,
    TABLE_SCENES,
    TABLE_ANIMATIONS,
    TABLE_USED, /* these two hold the names of extensions */
    TABLE_REQUIRED,
    FIRST_OTHER_TABLE,
    MAX_TABLES = 80,
} table_id;

typedef enum row_kind {
    ROW_EXTENSION, /* the rows that follow are about it */
    ROW_LIST,
    ROW_INDEX,
    ROW_POINTER,
    ROW_NAME, /* names an entry by its "name" */
    ROW_URI,
    ROW_PARALLEL, /* an array with one element for each entry of a table */
    ROW_OPAQUE,   /* a member whose indices are out of our reach */
    ROW_PLAIN,    /* a further place for the extension, where it holds none of these */
} row_kind;

enum {
    /* Of an extension */
    NOT_SHOWN = 1 << 0,         /* it changes how the scene looks, but not here */
    ONE_PER_FILE = 1 << 1,      /* its root object is about one thing, though it has lists */
    GATHERS = 1 << 2,           /* two of its objects on a scene can be joined */
    METADATA = 1 << 3,          /* it describes its holder */
    PROMISES_ONE_ROOT = 1 << 4, /* the one scene has node 0, untransformed, as its only root */
    PROMISES_GEOMETRY = 1 << 5, /* it states a scene's bounds and counts */

    /* Of a list */
    PRIVATE = 1 << 6,       /* an import never shares an equal entry */
    FOLLOWS_NODES = 1 << 7, /* an entry is about the nodes that it names, and comes and goes with
                               them */
    WITH_IMPORT = 1 << 8,   /* an entry is imported even if nothing refers to it */
    NEVER_PURGED = 1 << 9,  /* it has an effect even then */
    UNIQUE_NAMES = 1 << 10,
    MERGED_BY_NAME = 1 << 11,

    /* Of an index or a pointer */
    OWNS = 1 << 12,   /* a copy of the holder gets a copy of the target */
    ASIDE = 1 << 13,  /* the target is a node that need not be in a scene */
    BELOW = 1 << 14,  /* the target is a descendant of the holder */
    DRIVES = 1 << 15, /* the target changes at run time, so equal entries are not the same */

    /* Of a URI */
    EMBEDS = 1 << 16, /* "bufferView" and "mimeType" can stand in for it */
    STAYS = 1 << 17,  /* the file names further files, so it is not copied */
};

typedef struct schema_row {
    row_kind kind;
    unsigned flags;
    /* The table in whose entries the extension occurs, at any depth. For a list of the extension's
     * own, `path` starts at the entry, and otherwise at the extension's object. */
    const char *holder;
    /* An extension's name, or keys with slashes between them. A star is every element or member.
     * A key that ends in ! is required: when it goes, so does its container. */
    const char *path;
    const char *target; /* a table; for a URI, the usual media type */
    /* A path and a string. An index counts only in entries whose string there starts so. A parallel
     * array gets this member for an entry that has no element. */
    const char *member[2];
} schema_row;

#define SCHEMA_ROOT "root"
#define SCHEMA_ANYWHERE "anywhere"

/* rows.c */
extern const schema_row schema_rows[];
extern const size_t schema_row_count;

/* schema.c */

typedef struct schema_leaf {
    const schema_row *row;
    table_id target;
    struct schema_leaf *next;
} schema_leaf;

/* The paths of rows as a tree. */
typedef struct schema_step {
    const char *key;
    bool is_required, is_table;
    struct schema_step *children, *next;
    schema_leaf *leaves;
} schema_step;

typedef struct schema_extension {
    const char *name; /* NULL for glTF itself */
    unsigned flags;
    bool has_lists, has_references;
    const schema_row *opaque, *parallel;
    table_id parallel_table;
    schema_step *within[MAX_TABLES], *anywhere; /* NULL where it is not expected */
} schema_extension;

typedef struct schema_table {
    const char *path; /* from the root of a file; NULL before FIRST_FILE_TABLE */
    unsigned flags;
    const schema_extension *extension; /* whose list it is, or NULL */
    const schema_row *data;            /* the URI that EMBEDS, or NULL */
    schema_step *steps;
} schema_table;

table_id table_count(void);
const schema_table *table_schema(table_id table);
const char *table_path(table_id table);
bool table_is(table_id table, unsigned flags);

/* NULL if it is unknown. */
const schema_extension *extension_named(const char *name);
bool extension_is(const char *name, unsigned flags);

/* Whether the extension's object at a file's root is no more than the home of its lists. */
bool extension_is_only_lists(const char *name);

/* The table and index that a JSON pointer starts with. Returns the rest of it, or NULL. */
const char *parse_pointer(const char *pointer, table_id *table, int *index);

/* The meshopt extension of a buffer or a view, under either of its names, or NULL. */
json *meshopt_of(const json *object);

/* walk.c */

typedef struct reference {
    const schema_row *row;
    table_id table;
    int id;           /* may be out of range */
    const char *name; /* for a ROW_NAME */
    bool is_in_extension;
} reference;

typedef struct extension_use {
    const char *name;
    const schema_extension *known; /* or NULL */
    bool is_understood;            /* the rows say where its indices are */
    bool is_opaque;                /* it may name any entry of any table */
    const json *value;
} extension_use;

/* Any of the functions may be NULL. One that returns false has what it was given removed. A
 * reference's `id` or `name` may be changed. */
typedef struct walker {
    arena *memory;
    void *user;
    bool (*reference)(void *user, reference *found);
    bool (*extension)(void *user, const extension_use *use);
    /* For URIs that cannot be embedded, `row` being NULL in an unknown extension. Returns a new URI
     * for the walker to free, or NULL. */
    char *(*uri)(void *user, const schema_row *row, const char *uri);
    const document *doc; /* in which names are looked up; without it they are passed over */
    bool changed;        /* set by a walk that changed something */
} walker;

/* Visits what `value`, an entry of `table`, holds. Returns false if something that the entry
 * requires was removed. A walk of a root passes over the tables. */
bool walk_entry(walker *visitor, table_id table, json *value);

/* The same for text, in memory that is given back afterwards. */
bool walk_source(walker *visitor, table_id table, json_span source);

/* Calls `visit` with each number in an extension that is not understood which might be an index:
 * whole numbers, and those in JSON pointers. Stops and returns true once `visit` does. */
bool find_possible_index(const json *value, bool (*visit)(void *user, int index), void *user);
bool might_hold_index(const extension_use *use);

/* Whether the parts of extensions that a pointer leads through exist. `rest` starts at `holder`. */
bool pointer_has_a_way(const json *holder, const char *rest);

#endif
