#include "document/json/arena.h"

#include <string.h>

#define BLOCK_BYTES ((size_t)64 * 1024)
/* Anything larger gets a block of its own, so that little of a shared block is wasted. */
#define MAX_SHARED_BYTES (BLOCK_BYTES / 16)
#define ALIGNMENT ((size_t)8)

void *arena_adopt(arena *memory, void *block) {
    if (block) {
        memory->blocks = g_slist_prepend(memory->blocks, block);
    }
    return block;
}

void *arena_try_alloc(arena *memory, size_t count, size_t size) {
    size_t bytes = 0;
    if (!g_size_checked_mul(&bytes, count, size)) {
        return NULL;
    }
    if (bytes > MAX_SHARED_BYTES) {
        return arena_adopt(memory, g_try_malloc0(bytes));
    }
    bytes = (MAX(bytes, 1) + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (bytes > memory->left) {
        memory->next = arena_adopt(memory, g_malloc0(BLOCK_BYTES));
        memory->left = BLOCK_BYTES;
    }
    void *start = memory->next;
    memory->next += bytes;
    memory->left -= bytes;
    return start;
}

void *arena_alloc(arena *memory, size_t count, size_t size) {
    void *start = arena_try_alloc(memory, count, size);
    if (!start) {
        g_error("out of memory");
    }
    return start;
}

char *arena_copy_text(arena *memory, const char *text) {
    const size_t size = strlen(text) + 1;
    return memcpy(arena_alloc(memory, size, 1), text, size);
}

void arena_clear(arena *memory) {
    g_slist_free_full(memory->blocks, g_free);
    *memory = (arena){0};
}
