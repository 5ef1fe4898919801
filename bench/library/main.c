/* Usage: helve-bench [--json | --growth | --frames N] [--scale N] [WORKLOAD...]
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
    size_t bytes;
    size_t memory;
    size_t vertices;
    long allocations;
} result;

static result measure(const workload *w, size_t scale) {
    bench *b = bench_open(w, scale, BENCH_SIZE_PX);
    const long warm = b->allocations;
    result measured = {.ns = bench_least_ns(bench_frame, b)};
    measured.allocations = b->allocations - warm;
    measured.memory = b->memory;
    measured.vertices = b->flat.vertex_count;
    measured.bytes = bench_frame_size(b);
    bench_close(b);
    return measured;
}

static void print_head(report kind, double unit_ns) {
    if (kind == REPORT_JSON) {
        printf("{\"calibration_ns\": %.4f, \"workloads\": {", unit_ns);
    } else if (kind == REPORT_GROWTH) {
        puts("| Workload | Time | Memory | Allocations |\n|---|--:|--:|--:|");
    } else {
        printf("One unit is %.3f ns.\n\n| Workload | A frame holds | Microseconds | Units | Goal | "
               "Memory, kB | Also |\n|---|---|--:|--:|--:|--:|---|\n",
               unit_ns);
    }
}

static void print_other_goals(const workload *w, size_t scale, const result *r) {
    if (r->allocations > 0) {
        printf(" %ld allocations (goal 0)", r->allocations);
    }
    if (w->goal_vertices) {
        printf(" %zu vertices (goal %zu)", r->vertices, w->goal_vertices * scale);
    } else if (w->goal_bytes_per_item) {
        printf(" %zu bytes a target (goal %zu)", r->memory / (w->count * scale),
               (size_t)w->goal_bytes_per_item);
    }
}

static void print_row(const workload *w, size_t scale, report kind, double unit_ns, bool first) {
    const result r = measure(w, scale);
    if (kind == REPORT_JSON) {
        printf("%s\n  \"%s\": {\"ns\": %.1f, \"bytes\": %zu, \"allocations\": %ld, \"memory\": "
               "%zu, \"vertices\": %zu}",
               first ? "" : ",", w->name, r.ns, r.bytes, r.allocations, r.memory, r.vertices);
    } else if (kind == REPORT_GROWTH) {
        const result large = measure(w, scale * GROWTH);
        printf("| `%s` | %.1f | %.1f | %ld |\n", w->name, large.ns / r.ns,
               (double)large.memory / (double)r.memory, large.allocations);
    } else {
        printf("| `%s` | %s | %.2f | %.0f | %.0f | %.0f |", w->name, w->description, r.ns / 1e3,
               r.ns / unit_ns, w->goal_units * (double)scale, (double)r.memory / 1e3);
        print_other_goals(w, scale, &r);
        puts(" |");
    }
    fflush(stdout);
}

static bool is_among(const workload *w, uint64_t chosen) {
    return chosen >> (unsigned)(w - workloads) & 1U;
}

static void print_report(uint64_t chosen, size_t scale, report kind) {
    const double unit_ns = bench_unit_ns();
    print_head(kind, unit_ns);
    bool first = true;
    for (const workload *w = workloads; w->name; w++) {
        if (is_among(w, chosen)) {
            print_row(w, scale, kind, unit_ns, first);
            first = false;
        }
    }
    printf("%s", kind == REPORT_JSON ? "\n}}\n" : "");
}

/* For a profiler: nothing is timed. */
static void run_frames(const workload *w, size_t scale, long count) {
    bench *b = bench_open(w, scale, BENCH_SIZE_PX);
    for (long i = 0; i < count; i++) {
        bench_frame(b);
    }
    bench_close(b);
}

int main(int argc, char **argv) {
    report kind = REPORT_TABLE;
    size_t scale = 1;
    long frames = 0;
    uint64_t chosen = 0;
    for (int i = 1; i < argc; i++) {
        const workload *named = bench_find(argv[i]);
        if (named) {
            chosen |= (uint64_t)1 << (unsigned)(named - workloads);
        } else if (strcmp(argv[i], "--json") == 0) {
            kind = REPORT_JSON;
        } else if (strcmp(argv[i], "--growth") == 0) {
            kind = REPORT_GROWTH;
        } else if (strcmp(argv[i], "--frames") == 0 && i + 1 < argc) {
            frames = strtol(argv[++i], NULL, 10);
        } else if (strcmp(argv[i], "--scale") == 0 && i + 1 < argc) {
            scale = (size_t)helve_clamp((double)strtol(argv[++i], NULL, 10), 1, 100);
        } else {
            fprintf(stderr,
                    "helve-bench: there is no workload or option %s\nUsage: helve-bench [--json | "
                    "--growth | --frames N] [--scale N] [WORKLOAD...]\n",
                    argv[i]);
            return 2;
        }
    }
    chosen = chosen ? chosen : UINT64_MAX;
    if (frames > 0) {
        for (const workload *w = workloads; w->name; w++) {
            if (is_among(w, chosen)) {
                run_frames(w, scale, frames);
            }
        }
    } else {
        print_report(chosen, scale, kind);
    }
    return 0;
}
