/* Calls on one component with many items, which lie on a spiral that fills the view. */
#include "calls.h"

#include <stdlib.h>
#include <string.h>

#define PATH 1
#define GIZMO 2

typedef struct path {
    helve_context *ctx;
    helve_visualizers *visualizers;
    helve_spline spline;
    helve_spline_point *points;
    size_t count;
} path;

static bool read_path(void *user, helve_id component, helve_component_data *data) {
    const path *p = user;
    data->value = &p->spline;
    data->value_size = sizeof p->spline;
    data->items = p->points;
    data->item_count = p->count;
    return component == PATH;
}

static bool write_path(void *user, helve_id component, const helve_component_data *data) {
    path *p = user;
    p->count = data->item_count;
    p->points = bench_must(realloc(p->points, p->count * sizeof *p->points));
    memcpy(p->points, data->items, p->count * sizeof *p->points);
    return component == PATH;
}

static void run_frames(const path *p) {
    const helve_view view = calls_view();
    do {
        helve_begin(p->ctx, &view);
        helve_visualizers_gizmo(p->visualizers, GIZMO, NULL, 0, NULL);
        helve_visualizers_submit(p->visualizers, PATH, "path", true);
        helve_end(p->ctx);
    } while (helve_needs_redraw(p->ctx));
}

static void open_path(path *p, helve_context *ctx, size_t count, const helve_visualizer *look) {
    *p = (path){.ctx = ctx, .points = bench_must(calloc(count, sizeof *p->points)), .count = count};
    for (size_t i = 0; i < count; i++) {
        const double turn = sqrt((double)i * 10);
        p->points[i].position =
            helve_mul(helve_v3(cos(turn), sin(turn), 0), 0.9 * sqrt((double)i / (double)count));
        p->points[i].time = (double)i;
    }
    p->visualizers = bench_must(helve_visualizers_create(
        ctx, &(helve_visualizer_host){.user = p, .read = read_path, .write = write_path}));
    helve_visualizers_add(p->visualizers, "path", look);
    run_frames(p);
}

/* Returns the time since `start_ns`. */
static double close_path(path *p, double start_ns, bool worked) {
    const double ns = bench_now_ns() - start_ns;
    if (!worked) {
        bench_fail("path", "the call did not do its work");
    }
    helve_visualizers_destroy(p->visualizers);
    free(p->points);
    return ns;
}

double time_list_parts(helve_context *ctx, size_t count) {
    path p;
    open_path(&p, ctx, count, helve_spline_visualizer());
    const double start = bench_now_ns();
    return close_path(&p, start, helve_list_parts(ctx, 0, NULL, 0) >= count / 2);
}

double time_duplicating_frame(helve_context *ctx, size_t count) {
    path p;
    open_path(&p, ctx, count, helve_spline_visualizer());
    helve_visualizers_select(p.visualizers, 0, NULL, false);
    helve_feed_modifiers(ctx, HELVE_MODIFIER_DUPLICATE);
    run_frames(&p);
    helve_start_gizmo_drag(ctx, 0, GIZMO, HELVE_TRANSLATE_X, helve_v2(0, 0));
    helve_feed_move(ctx, 20, 0);
    run_frames(&p);
    const double start = bench_now_ns();
    helve_feed_move(ctx, 30, 0);
    run_frames(&p);
    return close_path(&p, start, p.count == 2 * count);
}

static void select_segments(helve_visit *visit, void *user) {
    (void)user;
    for (uint32_t i = 0; i + 1 < visit->item_count; i++) {
        helve_visit_set_selected(visit, helve_spline_proxy_type(HELVE_SPLINE_SEGMENT), i, true);
    }
}

double time_insert(helve_context *ctx, size_t count) {
    path p;
    open_path(&p, ctx, count, helve_spline_visualizer());
    helve_visualizers_visit(p.visualizers, PATH, select_segments, NULL);
    const double start = bench_now_ns();
    helve_visualizers_feed_key(p.visualizers, HELVE_KEYCODE_INSERT, 0);
    return close_path(&p, start, p.count == 2 * count - 1);
}

double time_extend_selection(helve_context *ctx, size_t count) {
    path p;
    open_path(&p, ctx, count, helve_spline_visualizer());
    helve_rect half = {0, 0, BENCH_SIZE_PX.y / 2, BENCH_SIZE_PX.y};
    helve_visualizers_select(p.visualizers, 0, &half, false);
    half.x = half.width;
    const double start = bench_now_ns();
    return close_path(&p, start, helve_visualizers_select(p.visualizers, 0, &half, true) > 0);
}

static void draw_two_types(helve_visit *visit) {
    static const helve_proxy_type types[] = {{.selectable = true}, {.selectable = true}};
    const helve_spline_point *points = visit->items;
    for (size_t type = 0; type < 2; type++) {
        for (uint32_t i = 0; i < visit->item_count; i++) {
            helve_visit_set_proxy(visit, &types[type], i, NULL);
            helve_draw_point(visit->ctx, points[i].position, 8);
        }
    }
}

double time_select_all(helve_context *ctx, size_t count) {
    path p;
    open_path(&p, ctx, count,
              &(helve_visualizer){.value_size = sizeof p.spline,
                                  .item_size = sizeof *p.points,
                                  .draw = draw_two_types});
    const double start = bench_now_ns();
    return close_path(&p, start,
                      helve_visualizers_select(p.visualizers, 0, NULL, false) == 2 * count);
}
