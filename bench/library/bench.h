/* What helve-bench's workloads share. */
#ifndef BENCH_H
#define BENCH_H

#include <helve/helve.h>

typedef struct bench {
    helve_context *ctx;
    helve_view view;
    size_t count;
    helve_vec3 *points; /* 2 * count of them, seeded and uniform in a cube of side 6 */
    void *state;        /* the workload's own, freed with free() */
    helve_vec2 pointer_px;
    unsigned frame;
} bench;

typedef struct workload {
    const char *name;
    size_t count;
    double goal_units; /* zero if it has none */
    /* Called once, after a first frame; may be NULL. It returns false if it cannot do its job. */
    bool (*prepare)(bench *b);
    void (*submit)(bench *b);
    /* After the view has ended; may be NULL. */
    void (*finish)(bench *b);
    void (*release)(bench *b);
    size_t state_size; /* per item */
} workload;

/* Ended by one with no name. */
extern const workload workloads[];

/* Input, submission, picking, events and draw data, with the pointer in a new place. */
void bench_frame(bench *b, const workload *w);

/* Multiplies `count` points by a matrix and divides by w, without vector instructions. */
void calibration_loop(const float matrix[16], const float *points, float *out, size_t count);

#endif
