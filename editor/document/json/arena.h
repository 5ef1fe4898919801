/* Memory that is freed all at once. A zeroed struct is an empty arena. */
#ifndef DOCUMENT_JSON_ARENA_H
#define DOCUMENT_JSON_ARENA_H

#include <glib.h>

typedef struct arena {
    GSList *blocks;
    char *next;
    size_t left;
} arena;

/* Zeroed, and aligned for a double or a pointer. */
void *arena_alloc(arena *memory, size_t count, size_t size);

/* The same for a size that a file asked for: NULL if there is not that much memory. */
void *arena_try_alloc(arena *memory, size_t count, size_t size);

char *arena_copy_text(arena *memory, const char *text);

/* Takes over a block from g_malloc, or NULL, and returns it. */
void *arena_adopt(arena *memory, void *block);

void arena_clear(arena *memory);

#endif
