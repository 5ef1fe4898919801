/* An undo step. It holds the other version of each entry that it changed: undo and redo both swap
 * them. Undo also takes the entries that the step added off the ends of their tables. */
#ifndef DOCUMENT_STEP_H
#define DOCUMENT_STEP_H

#include "document/model.h"

typedef struct node_state {
    document_node node;
    json_span credit;
} node_state;

typedef union entry_state {
    node_state node;
    document_light light;
    document_camera camera;
    track keys;
} entry_state;

typedef struct change {
    entry *item;
    GArray *list;
    json_span source;
    union {
        entry_state *start; /* while the step is open; NULL if the state is untouched */
        uint64_t words;     /* afterwards: a bit for each eight bytes of the state that differ */
    };
    bool alive, is_added;
    bool is_deleted; /* by this step */
} change;

typedef struct step {
    char *name;
    uint64_t serial;
    GArray *selected_before, *selected_after; /* or NULL */
    GArray *changes;
    arena starts;
    GArray *words; /* those that the changes list, as uint64_t */
    GHashTable *declined;

    int counts[MAX_TABLES], end_counts[MAX_TABLES]; /* before and after it */
    int first_mesh, end_mesh;
    GArray *added; /* while it is undone: its entries, table by table */
    arena memory;
    size_t bytes;
} step;

step *step_new(const document *doc, const char *name);

/* Remembers an entry as it is, unless the step has done so or added it. */
void step_touch(step *edit, entry *item, bool with_state);

/* NULL unless the open step has remembered the entry's state. */
const entry_state *step_start_of(const step *edit, const entry *item);

bool step_changes_anything(const document *doc, const step *edit);
bool step_changes_keys(const step *edit);

/* Ends an open step, and measures it. */
void step_close(const document *doc, step *edit);

void step_undo(document *doc, step *edit);
void step_redo(document *doc, step *edit);

/* Frees a step that will never be swapped again, and what only it could have brought back. */
void step_free(document *doc, step *edit);

#endif
