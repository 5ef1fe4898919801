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

static void *take_from_block(arena *memory, size_t bytes) {
    if (bytes > memory->left) {
        /* Most arenas are an undo step's, which holds little. */
        const size_t block_bytes = CLAMP(memory->size, MAX_SHARED_BYTES, BLOCK_BYTES);
        memory->next = arena_adopt(memory, g_try_malloc(block_bytes));
        memory->left = memory->next ? block_bytes : 0;
    }
    if (!memory->next) {
        return NULL;
    }
    void *start = memset(memory->next, 0, bytes);
    memory->next += bytes;
    memory->left -= bytes;
    return start;
}

void arena_hold(arena *memory, GBytes *bytes) {
    memory->held = g_slist_prepend(memory->held, bytes);
    memory->size += g_bytes_get_size(bytes);
}

void *arena_try_alloc(arena *memory, size_t count, size_t size) {
    size_t bytes = 0;
    void *start = NULL;
    if (!g_size_checked_mul(&bytes, count, size)) {
        memory->exhausted = true;
        return NULL;
    }
    if (bytes > MAX_SHARED_BYTES) {
        start = arena_adopt(memory, g_try_malloc0(bytes));
    } else {
        bytes = (MAX(bytes, 1) + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
        start = take_from_block(memory, bytes);
    }
    memory->size += start ? bytes : 0;
    memory->exhausted |= !start;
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

void arena_absorb(arena *memory, arena *other) {
    memory->blocks = g_slist_concat(other->blocks, memory->blocks);
    memory->held = g_slist_concat(other->held, memory->held);
    memory->size += other->size;
    *other = (arena){0};
}

void arena_rewind(arena *memory, const arena *before) {
    while (memory->blocks != before->blocks) {
        g_free(memory->blocks->data);
        memory->blocks = g_slist_delete_link(memory->blocks, memory->blocks);
    }
    memory->next = before->next;
    memory->left = before->left;
    memory->size = before->size;
}

void arena_clear(arena *memory) {
    g_slist_free_full(memory->blocks, g_free);
    g_slist_free_full(memory->held, (GDestroyNotify)g_bytes_unref);
    *memory = (arena){0};
}

bool memory_is_available(double bytes) {
    /* The pages are never touched, so this costs no more than the asking. */
    void *volatile trial = bytes < (double)G_MAXSSIZE ? g_try_malloc((size_t)bytes + 1) : NULL;
    const bool available = trial != NULL;
    g_free(trial);
    return available;
}
