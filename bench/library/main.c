/* Usage: helve-bench [--json | --growth] [--scale N] [WORKLOAD...]
 * Measures the least CPU time of a frame. docs/performance.md gives the method. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define GROWTH 10

typedef enum report {
    REPORT_TABLE,
    REPORT_JSON,
    REPORT_GROWTH
} report;

typedef struct result {
    double ns;
    double copy_ns; /* of copying that many bytes */
    size_t bytes;
    size_t memory;
    long allocations;
} result;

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
    copying c = {memset(bench_must(malloc(size + 1)), 1, size), bench_must(malloc(size + 1)), size};
    const double ns = bench_least_ns(run_copy, &c);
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

static result measure(const workload *w, size_t scale, bool with_copy) {
    bench *b = bench_open(w, scale, BENCH_SIZE_PX);
    const long warm = b->allocations;
    result measured = {.ns = bench_least_ns(bench_frame, b)};
    measured.allocations = b->allocations - warm;
    measured.memory = b->memory;
    measured.bytes = draw_data_size(helve_get_draw_data(b->ctx, 0)) +
                     b->flat.vertex_count * sizeof *b->flat.vertices +
                     b->flat.index_count * sizeof *b->flat.indices;
    bench_close(b);
    measured.copy_ns = with_copy ? measure_copy(measured.bytes) : 0;
    return measured;
}

static void print_head(report kind, double unit_ns) {
    if (kind == REPORT_JSON) {
        printf("{\"calibration_ns\": %.4f, \"workloads\": {", unit_ns);
    } else if (kind == REPORT_GROWTH) {
        puts("| Workload | Time | Memory | Draw data | Allocations |\n|---|--:|--:|--:|--:|");
    } else {
        printf("One unit is %.3f ns.\n\n| Workload | Microseconds | Units | Goal | Draw data, kB | "
               "Units to copy it | Memory, kB | Allocations |\n|---|--:|--:|--:|--:|--:|--:|--:|\n",
               unit_ns);
    }
}

static void print_row(const workload *w, size_t scale, report kind, double unit_ns, bool first) {
    const result r = measure(w, scale, kind != REPORT_GROWTH);
    if (kind == REPORT_JSON) {
        printf("%s\n  \"%s\": {\"ns\": %.1f, \"bytes\": %zu, \"allocations\": %ld, \"copy_ns\": "
               "%.1f, \"memory\": %zu}",
               first ? "" : ",", w->name, r.ns, r.bytes, r.allocations, r.copy_ns, r.memory);
    } else if (kind == REPORT_GROWTH) {
        const result large = measure(w, scale * GROWTH, false);
        printf("| `%s` | %.1f | %.1f | %.1f | %ld |\n", w->name, large.ns / r.ns,
               (double)large.memory / (double)r.memory,
               (double)large.bytes / fmax((double)r.bytes, 1), large.allocations);
    } else {
        char goal[32] = "";
        if (w->goal_units > 0) {
            snprintf(goal, sizeof goal, "%.0f", w->goal_units * (double)scale);
        }
        printf("| `%s` | %.2f | %.0f | %s | %.1f | %.0f | %.0f | %ld |\n", w->name, r.ns / 1e3,
               r.ns / unit_ns, goal, (double)r.bytes / 1e3, r.copy_ns / unit_ns,
               (double)r.memory / 1e3, r.allocations);
    }
    fflush(stdout);
}

int main(int argc, char **argv) {
    report kind = REPORT_TABLE;
    size_t scale = 1;
    uint64_t chosen = 0;
    for (int i = 1; i < argc; i++) {
        const workload *named = bench_find(argv[i]);
        if (named) {
            chosen |= (uint64_t)1 << (unsigned)(named - workloads);
        } else if (strcmp(argv[i], "--json") == 0) {
            kind = REPORT_JSON;
        } else if (strcmp(argv[i], "--growth") == 0) {
            kind = REPORT_GROWTH;
        } else if (strcmp(argv[i], "--scale") == 0 && i + 1 < argc) {
            scale = (size_t)helve_clamp((double)strtol(argv[++i], NULL, 10), 1, 100);
        } else {
            fprintf(stderr,
                    "helve-bench: there is no workload or option %s\nUsage: helve-bench [--json | "
                    "--growth] [--scale N] [WORKLOAD...]\n",
                    argv[i]);
            return 2;
        }
    }
    const double unit_ns = bench_unit_ns();
    print_head(kind, unit_ns);
    bool first = true;
    for (const workload *w = workloads; w->name; w++) {
        if (chosen == 0 || chosen >> (unsigned)(w - workloads) & 1U) {
            print_row(w, scale, kind, unit_ns, first);
            first = false;
        }
    }
    printf("%s", kind == REPORT_JSON ? "\n}}\n" : "");
    return 0;
}
