/* JSON that points into its source text, so that writing it gives back every byte of what was not
 * changed. The text must outlive the values.
 *
 * An array or object is folded at first: it is only a span of checked text. It unfolds by one level
 * when it is looked into, so what nobody asks about costs no memory. If memory runs out it reads as
 * empty, and its arena says `exhausted`.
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

/* The text of one value that is known to be valid; `text` is NULL for none. */
typedef struct json_span {
    const char *text;
    int length;
} json_span;

/* `lead`, `trail` and `closing` each point at a run of white space in the source. Where `lead` or
 * `closing` is NULL the value is new, and is laid out like its surroundings. */
typedef struct json {
    const char *lead;  /* before the key, or before the value if it has none */
    const char *key;   /* as spelled, with its quotes; in the source, the colon follows it */
    const char *trail; /* before the comma, or NULL */
    union {
        const char *text;    /* of a scalar or a folded value, as spelled */
        const char *closing; /* before an unfolded value's closing bracket */
    };
    union {
        struct json **items;
        arena *home; /* where a folded value unfolds */
    };
    int key_length;
    union {
        int length;   /* of `text` */
        int capacity; /* of `items` */
    };
    int count;    /* of `items`; an array within another value has it while still folded */
    uint8_t kind; /* a json_kind */
    bool is_folded;
    bool is_foreign; /* from another file, so all within it counts as new */
} json;

/* parse.c */

typedef struct json_text {
    const char *start;
    size_t length;
    json_span root; /* set by json_check; around it is what writing omits */
    int value_count;
    size_t longest_string;
} json_text;

/* Checks that the text is an object, within the limits. A byte-order mark before it and NUL padding
 * after it are allowed. The message of an error gives the line, the column and the cause. */
bool json_check(json_text *text, GError **error);

/* NULL for no span. */
json *json_open(arena *memory, json_span span);

/* How many keys and values the span has, and how deeply they are nested. */
typedef struct json_extent {
    int values, depth;
} json_extent;
json_extent json_measure(json_span span);

/* Goes through the items of a folded value without unfolding it. Those that it gives are folded
 * too, and unfold where their container would. */
typedef struct json_cursor {
    const char *at, *end;
    arena *home;
    char bracket; /* the closing one; zero at the end */
    bool is_first;
    int value_count; /* the keys and values in the latest item */
} json_cursor;
json_cursor json_begin(const json *folded);
bool json_next(json_cursor *cursor, json *item);

/* Takes the next key or scalar, at any depth, from the front of `rest`. */
bool json_next_scalar(json_span *rest, json *scalar);

/* The length of an array within another value, which stays folded if it is. */
int json_count_quietly(const json *array);

/* How many members or elements a container has, and each of them. */
int json_size(const json *container);
json *json_item(const json *container, int index);

/* query.c */

bool json_is(const json *value, json_kind kind);
bool json_is_container(const json *value);
bool json_has_key(const json *member, const char *key);

/* Of a scalar or a folded value. */
json_span json_span_of(const json *value);

/* False only if no key or string in the span contains `word`. */
bool json_may_mention(json_span span, const char *word);

/* Of equal keys the last counts. A null counts as absent. */
json *json_get(const json *object, const char *key);

/* Follows keys and indices that are separated by slashes. */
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

/* The path of the item whose key or value starts at `position`, such as "nodes[3].children"; NULL
 * if there is none. The caller frees it. */
char *json_path_at(json_span root, const char *position);

/* change.c */

json *json_new(arena *memory, json_kind container_kind);
json *json_new_number(arena *memory, double number);
json *json_new_string(arena *memory, const char *text);

/* As json_open, for text that is to be laid out like the file that it goes into. */
json *json_open_foreign(arena *memory, json_span span);

json *json_copy(arena *memory, const json *value);

/* A member keeps the key that it has. */
void json_append(arena *memory, json *container, json *value);

/* Removes the items of an unfolded container that have been set to NULL. `first_lead` is what the
 * first item had as its `lead`. */
void json_close_gaps(json *container, const char *first_lead);

void json_remove(json *object, const char *key);

/* Removes what is at `path`, and the objects on the way that this leaves empty. */
void json_prune(json *object, const char *path);

/* Takes over `items`, which may hold old and new elements. */
void json_replace_items(json *array, json **items, int count);

/* Gives `target` the content of `value`; its key and the space around it stay. */
void json_assign(json *target, const json *value);

/* Replaces or appends a member, and returns it. */
json *json_set(arena *memory, json *object, const char *key, json *value);

/* The container at `path`, made with the objects on the way to it if need be. */
json *json_ensure(arena *memory, json *object, const char *path, json_kind container_kind);

/* The json_update functions leave whatever already reads as wanted spelled as it is. An absent
 * member reads as `fallback`; pass NAN for one that has no default. Those with a result say whether
 * they changed anything. */
void json_update(arena *memory, json *value, double number);
void json_update_number(arena *memory, json *object, const char *key, double number,
                        double fallback);
bool json_update_numbers(arena *memory, json *object, const char *key, const double *numbers,
                         const double *fallback, int count);

/* These remove the member for an empty value. */
void json_update_string(arena *memory, json *object, const char *key, const char *text);
bool json_update_indices(arena *memory, json *object, const char *key, document_ids indices);

/* write.c */

/* New values are laid out like their surroundings, and arrays of numbers like those of `model`. */
void json_write(const json *value, json_span model, GString *out);

/* With no white space, so that equal values give equal text. */
void json_write_tight(const json *value, GString *out);

/* The value's text, kept in `memory`. */
json_span json_freeze(arena *memory, const json *value);

#endif
