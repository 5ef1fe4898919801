/* What the library's benchmarks share. */
#ifndef BENCH_H
#define BENCH_H

#include <helve/flatten.h>
#include <helve/helve.h>

#ifdef __cplusplus
extern "C" {
#endif

static const helve_vec2 BENCH_SIZE_PX = {1920, 1080};

typedef struct bench {
    const struct workload *workload;
    helve_allocator allocator; /* it counts into the next two */
    long allocations;
    size_t memory;
    helve_context *ctx;
    helve_view view;
    size_t count;
    helve_vec3 *points; /* 2 * count of them, seeded and uniform in a cube of side 6 */
    void *state;        /* the workload's own, freed with free() */
    helve_vec2 pointer_px;
    unsigned frame;
    helve_flattener *flattener; /* only where the workload flattens */
    helve_flat_data flat;
} bench;

typedef struct workload {
    const char *name;
    const char *description; /* of a frame */
    size_t count;
    double goal_units;
    /* Called once, after a first frame; may be NULL. It returns false if it cannot do its job. */
    bool (*prepare)(bench *b);
    void (*submit)(bench *b);
    /* After the view has ended; may be NULL. */
    void (*finish)(bench *b);
    void (*release)(bench *b);
    size_t state_size; /* per item */
    /* These two are zero where there is no such goal. */
    uint32_t goal_vertices;
    uint32_t goal_bytes_per_item; /* of the library's memory */
} workload;

/* Ended by one with no name. */
extern const workload workloads[];

/* NULL if there is none of that name. */
const workload *bench_find(const char *name);

/* Sets up a workload at `scale` times its size, and runs it until its frames are steady. */
bench *bench_open(const workload *w, size_t scale, helve_vec2 size_px);
void bench_close(bench *b);

/* Input, submission, picking, events and draw data, with the pointer in a new place. */
void bench_frame(void *opened);

/* Processor time of the whole process, so that a driver's threads count. */
double bench_now_ns(void);

/* The least processor time of one call, over all threads. */
double bench_least_ns(void (*work)(void *), void *user);

/* The bytes of the latest frame's draw data, with any flattened triangles. */
size_t bench_frame_size(const bench *b);

/* The least processor time to copy that many bytes. */
double bench_copy_ns(size_t size);

/* Measures the calibration unit. */
double bench_unit_ns(void);

/* These end the program with a message; bench_must only if `block` is NULL. */
__attribute__((noreturn)) void bench_fail(const char *what, const char *why);
void bench_stop_on_error(void *user, helve_result code, const char *message);
void *bench_must(void *block);

/* Multiplies `count` points by a matrix and divides by w, without vector instructions. */
void calibration_loop(const float matrix[16], const float *points, float *out, size_t count);

#ifdef __cplusplus
}
#endif

#endif
