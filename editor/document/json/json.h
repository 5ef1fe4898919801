/* A JSON tree that points into its source text, so that writing it gives back every byte of what
 * was not changed. The text must outlive the tree.
 *
 * Functions that read take NULL, or a value of the wrong kind, as an absent value. */
#ifndef DOCUMENT_JSON_JSON_H
#define DOCUMENT_JSON_JSON_H

#include "document/base.h"
#include "document/json/arena.h"

typedef enum json_kind {
    JSON_NULL,
    JSON_BOOLEAN,
    JSON_NUMBER,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT,
} json_kind;

/* `lead`, `trail` and `closing` each point at a run of white space in the source. Where `lead` or
 * `closing` is NULL the value is new, and is laid out like its surroundings. */
typedef struct json {
    const char *lead;  /* before the key, or before the value if it has none */
    const char *key;   /* as spelled, with its quotes; in the source, the colon follows it */
    const char *trail; /* before the comma, or NULL */
    union {
        const char *text;    /* a scalar as spelled, a string with its quotes */
        const char *closing; /* before an array's or object's closing bracket */
    };
    struct json **items;
    int key_length;
    int length; /* of `text` */
    int count;  /* of `items` */
    json_kind kind;
} json;

typedef struct json_text {
    const char *start;
    size_t length;
    size_t root_start, root_end; /* set by json_parse; around the root is what writing omits */
} json_text;

/* Parses an object. A byte-order mark before it and NUL padding after it are allowed. The message
 * of an error gives the line, the column and the cause. */
json *json_parse(arena *memory, json_text *text, GError **error);

void json_write(const json *root, GString *out);

bool json_is(const json *value, json_kind kind);
bool json_is_container(const json *value);
bool json_has_key(const json *member, const char *key);

/* Of equal keys the last counts. A null counts as absent. */
json *json_get(const json *object, const char *key);

/* Follows keys that are separated by slashes. */
json *json_find(const json *object, const char *path);

/* The length of an array, and its elements. */
int json_count(const json *array);
json *json_at(const json *array, int index);

double json_number(const json *value, double fallback);
bool json_is_true(const json *value);

/* A whole number from 0 up that fits an int, however spelled; otherwise DOCUMENT_NONE. */
int json_index(const json *value);

/* These unescape, and mend invalid UTF-8. The caller frees the result. */
char *json_string(const json *value);
char *json_key(const json *member);

bool json_is_text(const json *value, const char *text);

/* Where `value` is in the tree, such as "nodes[3].children"; NULL if nowhere. The caller frees it.
 */
char *json_path_of(const json *root, const json *value);

json *json_new(arena *memory, json_kind container_kind);
json *json_new_number(arena *memory, double number);
json *json_new_string(arena *memory, const char *text);
json *json_copy(arena *memory, const json *value);

/* Gives a value copies of its items, and so on for so many levels; below that, the copies share
 * their items with the originals. */
void json_unshare(arena *memory, json *value, int levels);

/* Makes the value and all within it count as new. */
void json_forget_layout(json *value);

void json_append(arena *memory, json *container, json *value);
void json_remove_at(json *container, int index);
void json_remove(json *object, const char *key);

/* `items` may hold old and new elements. */
void json_replace_items(arena *memory, json *array, json *const *items, int count);

/* Gives `target` the content of `value`; its key and the space around it stay. */
void json_assign(json *target, const json *value);

/* Replaces or appends a member, and returns it. `key` needs no escaping. */
json *json_set(arena *memory, json *object, const char *key, json *value);

/* The container at `path`, made with the objects on the way to it if need be. */
json *json_ensure(arena *memory, json *object, const char *path, json_kind container_kind);

/* The json_update functions leave whatever already reads as wanted spelled as it is. An absent
 * member reads as `fallback`; pass NAN for one that has no default. */
void json_update(arena *memory, json *value, double number);
void json_update_number(arena *memory, json *object, const char *key, double number,
                        double fallback);
void json_update_numbers(arena *memory, json *object, const char *key, const double *numbers,
                         const double *fallback, int count);

/* These remove the member for an empty value. */
void json_update_string(arena *memory, json *object, const char *key, const char *text);
void json_update_indices(arena *memory, json *object, const char *key, document_ids indices);

#endif
