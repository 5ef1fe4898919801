/* Single calls and edits whose cost depends on a count, for bench-calls. */
#ifndef BENCH_CALLS_H
#define BENCH_CALLS_H

#include "bench.h"

/* Each sets its work up in a fresh context, does it once, and returns the nanoseconds it took. */
typedef double call_fn(helve_context *ctx, size_t count);

call_fn time_list_parts, time_duplicating_frame, time_insert, time_extend_selection,
    time_select_all;
call_fn time_add_meshes, time_full_history, time_deep_parents, time_views;

/* Sees the square from -1 to 1 of the XY plane. */
helve_view calls_view(void);

#endif
