/* Usage: helve-bench [--json] [--scale N] [WORKLOAD...]
 * Measures the least CPU time of a frame. docs/performance.md gives the method. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define CALIBRATION_POINTS 1000000

/* Reading the clock takes longer than a small frame, so frames are timed in runs this long. */
#define RUN_NS 1e5
#define SAMPLING_NS 4e8
#define WARM_UP_FRAMES 20

/* The pointer goes round a small square, so that it moves in every frame and stays on its handle.
 */
#define POINTER_STOPS 16

typedef struct result {
    double ns;
    double copy_ns; /* of copying that many bytes */
    size_t bytes;
    size_t memory;
    long allocations;
} result;

typedef struct ledger {
    long allocations;
    size_t bytes;
} ledger;

static double now_ns(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static void fail(const char *what, const char *why) {
    fprintf(stderr, "helve-bench: %s: %s\n", what, why);
    exit(1);
}

static void *must(void *block) {
    if (!block) {
        fail("memory", "there is not enough");
    }
    return block;
}

/* Each block starts with its size, so that the context's memory can be counted. */
static void *count_allocation(void *user, void *block, size_t size) {
    ledger *counts = user;
    max_align_t *start = block ? (max_align_t *)block - 1 : NULL;
    size_t old_size = 0;
    if (start) {
        memcpy(&old_size, start, sizeof old_size);
    }
    counts->bytes += size - old_size;
    if (size == 0) {
        free(start);
        return NULL;
    }
    counts->allocations++;
    start = must(realloc(start, sizeof *start + size));
    memcpy(start, &size, sizeof size);
    return start + 1;
}

static void stop_on_error(void *user, helve_result code, const char *message) {
    (void)user, (void)code;
    fail("the library reported", message);
}

static double least_ns(void (*work)(void *), void *user) {
    double start = now_ns();
    work(user);
    const int repeats = (int)helve_clamp(RUN_NS / (now_ns() - start), 1, 1000);
    double least = INFINITY;
    for (const double end = now_ns() + SAMPLING_NS; (start = now_ns()) < end;) {
        for (int i = 0; i < repeats; i++) {
            work(user);
        }
        least = fmin(least, (now_ns() - start) / repeats);
    }
    return least;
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

static double calibrate(void) {
    float *floats = must(calloc((size_t)6 * CALIBRATION_POINTS, sizeof *floats));
    uint64_t state = 1;
    for (size_t i = 0; i < (size_t)3 * CALIBRATION_POINTS; i++) {
        floats[i] = (float)next_coordinate(&state);
    }
    const double ns = least_ns(run_calibration, floats) / CALIBRATION_POINTS;
    free(floats);
    return ns;
}

void bench_frame(bench *b, const workload *w) {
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
        fail(w->name, "there is no draw data");
    }
    if (w->finish) {
        w->finish(b);
    }
    b->frame++;
}

typedef struct running {
    bench bench;
    const workload *workload;
} running;

static void run_frame(void *user) {
    running *r = user;
    bench_frame(&r->bench, r->workload);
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

static double measure_copy(size_t size) {
    copying c = {memset(must(malloc(size + 1)), 1, size), must(malloc(size + 1)), size};
    const double ns = least_ns(run_copy, &c);
    free(c.from);
    free(c.to);
    return ns;
}

/* What changes from frame to frame; meshes are uploaded once. */
static size_t draw_data_size(const helve_draw_data *data) {
    size_t size = data->paint_count * sizeof *data->paints + data->text_size;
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

static result measure(const workload *w, size_t scale) {
    ledger counts = {0, 0};
    running r = {{.count = w->count * scale, .pointer_px = {960, 540}}, w};
    bench *b = &r.bench;
    b->ctx = must(helve_create(&(helve_context_options){.allocator = {count_allocation, &counts},
                                                        .on_error = stop_on_error}));
    b->view =
        (helve_view){.struct_size = sizeof b->view,
                     .viewport_px = {0, 0, 1920, 1080},
                     .view = helve_look_at(helve_v3(5, 4, 8), helve_v3(0, 0, 0), helve_axis(1)),
                     .projection = helve_perspective(helve_radians(60), 1920.0 / 1080, 0.1, 1000)};
    b->points = must(calloc(2 * b->count, sizeof *b->points));
    b->state = must(calloc(b->count, w->state_size + 1));
    uint64_t state = 2;
    for (size_t i = 0; i < 2 * b->count; i++) {
        b->points[i].x = next_coordinate(&state);
        b->points[i].y = next_coordinate(&state);
        b->points[i].z = next_coordinate(&state);
    }
    run_frame(&r);
    if (w->prepare && !w->prepare(b)) {
        fail(w->name, "it could not be set up");
    }
    for (int i = 0; i < WARM_UP_FRAMES; i++) {
        run_frame(&r);
    }
    const long warm = counts.allocations;
    result measured = {.ns = least_ns(run_frame, &r)};
    measured.allocations = counts.allocations - warm;
    measured.memory = counts.bytes;
    measured.bytes = draw_data_size(helve_get_draw_data(b->ctx, 0));
    measured.copy_ns = measure_copy(measured.bytes);
    if (w->release) {
        w->release(b);
    }
    helve_destroy(b->ctx);
    free(b->points);
    free(b->state);
    return measured;
}

static void print_result(const workload *w, const result *r, double unit_ns, bool json,
                         bool first) {
    if (json) {
        printf("%s\n  \"%s\": {\"ns\": %.1f, \"bytes\": %zu, \"allocations\": %ld, \"copy_ns\": "
               "%.1f, \"memory\": %zu}",
               first ? "" : ",", w->name, r->ns, r->bytes, r->allocations, r->copy_ns, r->memory);
    } else {
        printf("%-12s %12.0f %11.0f %9.0f %11zu %11.0f %11zu %7ld\n", w->name, r->ns,
               r->ns / unit_ns, w->goal_units, r->bytes, r->copy_ns / unit_ns, r->memory,
               r->allocations);
    }
    fflush(stdout);
}

static const workload *find_workload(const char *name) {
    const workload *w = workloads;
    while (w->name && strcmp(w->name, name) != 0) {
        w++;
    }
    if (!w->name) {
        fprintf(stderr,
                "helve-bench: there is no workload or option %s\nUsage: helve-bench [--json] "
                "[--scale N] [WORKLOAD...]\n",
                name);
        exit(2);
    }
    return w;
}

int main(int argc, char **argv) {
    bool json = false;
    size_t scale = 1;
    uint64_t chosen = 0;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--json") == 0) {
            json = true;
        } else if (strcmp(argv[i], "--scale") == 0 && i + 1 < argc) {
            scale = (size_t)helve_clamp((double)strtol(argv[++i], NULL, 10), 1, 100);
        } else {
            chosen |= (uint64_t)1 << (unsigned)(find_workload(argv[i]) - workloads);
        }
    }
    const double unit_ns = calibrate();
    if (json) {
        printf("{\"calibration_ns\": %.4f, \"workloads\": {", unit_ns);
    } else {
        printf("One unit is %.3f ns.\n%-12s %12s %11s %9s %11s %11s %11s %7s\n", unit_ns,
               "workload", "ns", "units", "goal", "bytes", "copy units", "memory", "allocs");
    }
    bool first = true;
    for (const workload *w = workloads; w->name; w++) {
        if (chosen == 0 || chosen >> (unsigned)(w - workloads) & 1U) {
            const result r = measure(w, scale);
            print_result(w, &r, unit_ns, json, first);
            first = false;
        }
    }
    printf("%s", json ? "\n}}\n" : "");
    return 0;
}
