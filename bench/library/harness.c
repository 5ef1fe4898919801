/* The clock, the calibration, and a workload's context and frame. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define CALIBRATION_POINTS 1000000

/* Reading the clock takes longer than a small frame, so frames are timed in runs this long. */
#define RUN_NS 1e5
#define SAMPLING_NS 4e8
/* Slow frames get this many runs all the same, unless they have taken PATIENCE_NS. */
#define FEWEST_RUNS 3
#define PATIENCE_NS 2e9
#define WARM_UP_FRAMES 4

/* The pointer goes round a small square, so that it moves in every frame and stays on its handle.
 */
#define POINTER_STOPS 16

static double read_clock_ns(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

double bench_now_ns(void) {
    return read_clock_ns(CLOCK_PROCESS_CPUTIME_ID);
}

static double wall_ns(void) {
    return read_clock_ns(CLOCK_MONOTONIC);
}

void bench_fail(const char *what, const char *why) {
    fprintf(stderr, "helve-bench: %s: %s\n", what, why);
    exit(1);
}

void *bench_must(void *block) {
    if (!block) {
        bench_fail("memory", "there is not enough");
    }
    return block;
}

/* Each block starts with its size, so that the context's memory can be counted. */
static void *count_allocation(void *user, void *block, size_t size) {
    bench *b = user;
    max_align_t *start = block ? (max_align_t *)block - 1 : NULL;
    size_t old_size = 0;
    if (start) {
        memcpy(&old_size, start, sizeof old_size);
    }
    b->memory += size - old_size;
    if (size == 0) {
        free(start);
        return NULL;
    }
    b->allocations++;
    start = bench_must(realloc(start, sizeof *start + size));
    memcpy(start, &size, sizeof size);
    return start + 1;
}

void bench_stop_on_error(void *user, helve_result code, const char *message) {
    (void)user, (void)code;
    bench_fail("the library reported", message);
}

double bench_least_ns(void (*work)(void *), void *user) {
    const double first = bench_now_ns();
    work(user);
    const int repeats = (int)helve_clamp(RUN_NS / fmax(bench_now_ns() - first, 1e3), 1, 1000);
    double least = INFINITY;
    for (int runs = 0;; runs++) {
        const double start = bench_now_ns();
        if (runs > 0 && start - first >= (runs < FEWEST_RUNS ? PATIENCE_NS : SAMPLING_NS)) {
            return least;
        }
        const double wall_start = wall_ns();
        for (int i = 0; i < repeats; i++) {
            work(user);
        }
        const double wall = wall_ns() - wall_start;
        /* In a virtual machine the processor's clock can stand still for a whole run. The wall
         * clock does not, and in a run that nothing interrupts the two agree. */
        least = fmin(least, fmax(bench_now_ns() - start, wall) / repeats);
    }
}

/* Knuth's linear congruential generator for MMIX; from -3 to 3. */
static double next_coordinate(uint64_t *state) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (double)(*state >> 11U) * 0x1p-53 * 6 - 3;
}

static void run_calibration(void *floats) {
    static const float matrix[16] = {1, 0, 0,  0.1F, 0,    1.7F, 0, 0.2F,
                                     0, 0, -1, -1,   0.5F, 0.5F, 2, 10};
    calibration_loop(matrix, floats, (float *)floats + (size_t)3 * CALIBRATION_POINTS,
                     CALIBRATION_POINTS);
}

double bench_unit_ns(void) {
    float *floats = bench_must(calloc((size_t)6 * CALIBRATION_POINTS, sizeof *floats));
    uint64_t state = 1;
    for (size_t i = 0; i < (size_t)3 * CALIBRATION_POINTS; i++) {
        floats[i] = (float)next_coordinate(&state);
    }
    const double ns = bench_least_ns(run_calibration, floats) / CALIBRATION_POINTS;
    free(floats);
    return ns;
}

typedef struct copying {
    char *from, *to;
    size_t size;
} copying;

static void run_copy(void *user) {
    const copying *c = user;
    void *(*volatile copy)(void *, const void *, size_t) = memcpy; /* or it is optimised away */
    copy(c->to, c->from, c->size);
}

double bench_copy_ns(size_t size) {
    copying c = {memset(bench_must(malloc(size + 1)), 1, size), bench_must(malloc(size + 1)), size};
    const double ns = bench_least_ns(run_copy, &c);
    free(c.from);
    free(c.to);
    return ns;
}

/* Meshes are left out, since they are uploaded once. */
size_t bench_frame_size(const bench *b) {
    const helve_draw_data *data = helve_get_draw_data(b->ctx, 0);
    size_t size = data->paint_count * sizeof *data->paints + data->text_size +
                  b->flat.vertex_count * sizeof *b->flat.vertices +
                  b->flat.index_count * sizeof *b->flat.indices;
    for (const helve_draw_list *list = data->layers; list < data->layers + HELVE_LAYER_COUNT;
         list++) {
        size += list->point_count * sizeof *list->points + list->line_count * sizeof *list->lines +
                list->instance_count * sizeof *list->instances +
                list->vertex_count * sizeof *list->vertices +
                list->batch_count * sizeof *list->batches +
                list->label_count * sizeof *list->labels;
    }
    return size;
}

const workload *bench_find(const char *name) {
    const workload *w = workloads;
    while (w->name && strcmp(w->name, name) != 0) {
        w++;
    }
    return w->name ? w : NULL;
}

void bench_frame(void *opened) {
    bench *b = opened;
    const workload *w = b->workload;
    const unsigned stop = b->frame % POINTER_STOPS;
    helve_feed_move(b->ctx, b->pointer_px.x + (stop & 3U) * 0.75,
                    b->pointer_px.y + (stop >> 2U) * 0.75);
    helve_begin(b->ctx, &b->view);
    w->submit(b);
    helve_end(b->ctx);
    while (helve_next_event(b->ctx)) {
        /* A host reads them all. */
    }
    if (!helve_get_draw_data(b->ctx, 0)) {
        bench_fail(w->name, "there is no draw data");
    }
    if (w->finish) {
        w->finish(b);
    }
    b->frame++;
}

bench *bench_open(const workload *w, size_t scale, helve_vec2 size_px) {
    bench *b = bench_must(malloc(sizeof *b));
    *b = (bench){.workload = w,
                 .allocator = {count_allocation, b},
                 .count = w->count * scale,
                 .pointer_px = helve_vec2_mul(size_px, 0.5)};
    b->ctx = bench_must(helve_create(
        &(helve_context_options){.allocator = b->allocator, .on_error = bench_stop_on_error}));
    b->view = (helve_view){
        .struct_size = sizeof b->view,
        .viewport_px = {0, 0, size_px.x, size_px.y},
        .view = helve_look_at(helve_v3(5, 4, 8), helve_v3(0, 0, 0), helve_axis(1)),
        .projection = helve_perspective(helve_radians(60), size_px.x / size_px.y, 0.1, 1000)};
    b->points = bench_must(calloc(2 * b->count, sizeof *b->points));
    b->state = bench_must(calloc(b->count, w->state_size + 1));
    uint64_t state = 2;
    for (size_t i = 0; i < 2 * b->count; i++) {
        b->points[i].x = next_coordinate(&state);
        b->points[i].y = next_coordinate(&state);
        b->points[i].z = next_coordinate(&state);
    }
    bench_frame(b);
    if (w->prepare && !w->prepare(b)) {
        bench_fail(w->name, "it could not be set up");
    }
    for (int i = 0; i < WARM_UP_FRAMES; i++) {
        bench_frame(b);
    }
    return b;
}

void bench_close(bench *b) {
    if (b->workload->release) {
        b->workload->release(b);
    }
    helve_flattener_destroy(b->flattener);
    helve_destroy(b->ctx);
    free(b->points);
    free(b->state);
    free(b);
}
