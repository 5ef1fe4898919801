#ifndef HELVE_SRC_CORE_SORT_H
#define HELVE_SRC_CORE_SORT_H

#include <helve/base.h>

typedef bool hv_before_fn(const void *a, const void *b);

/* Unlike qsort, it keeps equal items in their order, takes n log n at worst, uses the host's
 * allocator, and is safe with an order that is not quite consistent. Returns false if memory ran
 * out, which is reported. */
bool hv_sort(helve_context *ctx, void *items, size_t count, size_t size, hv_before_fn *before);

#endif
