/* Usage: bench-calls
 * Times each call at a count and at ten times that. docs/performance.md gives the method. */
#include "calls.h"

#include <stdio.h>

#define GROWTH 10
#define RUNS 5

static const struct {
    const char *name;
    size_t count;
    call_fn *time;
} calls[] = {
    {"`helve_list_parts`, by the points of a spline", 1000, time_list_parts},
    {"A frame of a drag that duplicates them all", 2000, time_duplicating_frame},
    {"Insert, with all its segments selected", 2000, time_insert},
    {"Extending a selection of half its points by a box", 2000, time_extend_selection},
    {"Select all, by items with two proxy types", 2000, time_select_all},
    {"That many calls of `helve_add_mesh`", 2000, time_add_meshes},
    {"That many steps into a history whose budget holds as many", 2000, time_full_history},
    {"Starting a drag of targets that form one chain of parents", 1000, time_deep_parents},
    {"A pointer move and a frame of each view, all in one place", 200, time_views},
};

helve_view calls_view(void) {
    return (helve_view){.viewport_px = {0, 0, BENCH_SIZE_PX.y, BENCH_SIZE_PX.y},
                        .view = helve_look_at(helve_v3(0, 0, 1), helve_v3(0, 0, 0), helve_axis(1)),
                        .projection = helve_perspective(helve_radians(90), 1, 0.1, 10)};
}

static double least_ms(call_fn *time, size_t count) {
    double least = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        helve_context *ctx =
            bench_must(helve_create(&(helve_context_options){.on_error = bench_stop_on_error}));
        least = fmin(least, time(ctx, count) / 1e6);
        helve_destroy(ctx);
    }
    return least;
}

int main(void) {
    puts("| Call | Count | ms | At ten times the count | Ratio |\n|---|--:|--:|--:|--:|");
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        const double small = least_ms(calls[i].time, calls[i].count);
        const double large = least_ms(calls[i].time, calls[i].count * GROWTH);
        printf("| %s | %zu | %.2f | %.2f | %.1f |\n", calls[i].name, calls[i].count, small, large,
               large / small);
        fflush(stdout);
    }
    return 0;
}
