/* Calls of the core: meshes, the history, the gizmo's targets, and views. */
#include "calls.h"

#include <stdlib.h>

double time_add_meshes(helve_context *ctx, size_t count) {
    static const float corners[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    const double start = bench_now_ns();
    for (size_t i = 0; i < count; i++) {
        helve_add_mesh(ctx, &(helve_mesh_options){.positions = corners, .vertex_count = 3});
    }
    return bench_now_ns() - start;
}

static void restore_nothing(void *user, helve_id target, const void *state, size_t size) {
    (void)user, (void)target, (void)state, (void)size;
}

static void add_steps(helve_history *history, size_t count) {
    for (size_t i = 0; i < count; i++) {
        helve_history_begin(history, "Count");
        helve_history_record_change(history, 1, &i, sizeof i, &count, sizeof count);
        helve_history_commit(history);
    }
}

double time_full_history(helve_context *ctx, size_t count) {
    helve_history_options options = {.restore = restore_nothing};
    helve_history *history = bench_must(helve_history_create(ctx, &options));
    add_steps(history, count);
    options.memory_budget = helve_history_get_size(history);
    helve_history_destroy(history);

    history = bench_must(helve_history_create(ctx, &options));
    add_steps(history, count);
    const double start = bench_now_ns();
    add_steps(history, count);
    const double ns = bench_now_ns() - start;
    helve_history_destroy(history);
    return ns;
}

/* The targets are leaves with odd ids, one under each link of a chain of even ids. */
static helve_id parent_in_chain(void *user, helve_id object) {
    (void)user;
    return object - 2 + object % 2;
}

double time_deep_parents(helve_context *ctx, size_t count) {
    helve_vec3 *positions = bench_must(calloc(count, sizeof *positions));
    helve_target *targets = bench_must(calloc(count, sizeof *targets));
    for (size_t i = 0; i < count; i++) {
        targets[i] = (helve_target){.id = 2 * i + 3, .translation = &positions[i]};
    }
    const helve_view view = calls_view();
    double start = 0;
    for (int frame = 0; frame < 4; frame++) {
        if (frame == 1) {
            start = bench_now_ns();
            helve_start_gizmo_drag(ctx, 0, 1, HELVE_TRANSLATE_X, helve_v2(0, 0));
            helve_feed_move(ctx, 50, 0);
        }
        helve_begin(ctx, &view);
        helve_gizmo(ctx, 1, targets, count, &(helve_gizmo_options){.parent_of = parent_in_chain});
        helve_end(ctx);
    }
    const double ns = bench_now_ns() - start;
    if (positions[count - 1].x == 0) {
        bench_fail("parents", "the drag moved nothing");
    }
    free(positions);
    free(targets);
    return ns;
}

double time_views(helve_context *ctx, size_t count) {
    helve_view view = calls_view();
    helve_vec3 position = {0, 0, 0};
    double start = 0;
    for (int round = 0; round < 3; round++) {
        start = bench_now_ns();
        helve_feed_move(ctx, round, 0);
        for (size_t i = 0; i < count; i++) {
            view.id = i;
            view.see_through = i > 0;
            helve_begin(ctx, &view);
            helve_free_move(ctx, 1, &position, NULL);
            helve_end(ctx);
            if (!helve_get_draw_data(ctx, view.id)) {
                bench_fail("views", "there is no draw data");
            }
        }
    }
    return bench_now_ns() - start;
}
