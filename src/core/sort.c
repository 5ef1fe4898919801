/* A bottom-up merge sort. */
#include "core/sort.h"

#include "core/state.h"

#include <string.h>

static void merge(char *to, const char *from, const char *middle, const char *end, size_t size,
                  hv_before_fn *before) {
    for (const char *second = middle; from < middle || second < end; to += size) {
        const char **next =
            from == middle || (second < end && before(second, from)) ? &second : &from;
        memcpy(to, *next, size);
        *next += size;
    }
}

bool hv_sort(helve_context *ctx, void *items, size_t count, size_t size, hv_before_fn *before) {
    if (count < 2) {
        return true;
    }
    hv_array spare = {0};
    char *from = items;
    char *to = hv_add(ctx, &spare, count, size);
    if (!to) {
        return false;
    }
    for (size_t run = 1; run < count; run *= 2) {
        for (size_t first = 0; first < count; first += 2 * run) {
            const size_t middle = run < count - first ? first + run : count;
            const size_t end = run < count - middle ? middle + run : count;
            merge(to + first * size, from + first * size, from + middle * size, from + end * size,
                  size, before);
        }
        char *sorted = to;
        to = from;
        from = sorted;
    }
    memmove(items, from, count * size);
    hv_free_array(&ctx->allocator, &spare);
    return true;
}
