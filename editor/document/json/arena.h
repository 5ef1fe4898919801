/* Memory that is freed all at once. A zeroed struct is an empty arena. */
#ifndef DOCUMENT_JSON_ARENA_H
#define DOCUMENT_JSON_ARENA_H

#include "document/base.h"

typedef struct arena {
    GSList *blocks, *held;
    char *next;
    size_t left;
    size_t size;    /* in bytes, of what it allocated and holds */
    bool exhausted; /* arena_try_alloc has failed */
} arena;

/* Zeroed, and aligned for a double or a pointer. */
void *arena_alloc(arena *memory, size_t count, size_t size);

/* The same for a size that a file asked for: NULL if there is not that much memory. */
void *arena_try_alloc(arena *memory, size_t count, size_t size);

char *arena_copy_text(arena *memory, const char *text);

/* Takes over a block from g_malloc, or NULL, and returns it. */
void *arena_adopt(arena *memory, void *block);

/* Takes over a reference. */
void arena_hold(arena *memory, GBytes *bytes);

/* Takes over all of `other`, which is left empty. */
void arena_absorb(arena *memory, arena *other);

/* Frees what was allocated since `before` was copied from the arena. */
void arena_rewind(arena *memory, const arena *before);

void arena_clear(arena *memory);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(arena, arena_clear)

#endif
