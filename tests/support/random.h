/* Seeded random numbers that are the same on every platform. */
#ifndef TESTS_SUPPORT_RANDOM_H
#define TESTS_SUPPORT_RANDOM_H

#include <helve/math.h>

typedef struct random_source {
    uint64_t state;
} random_source;

/* How many of `count` cases a long test runs: all, or one in HELVE_TEST_THINNING if the environment
 * sets that, as it does under emulation. */
uint64_t random_cases(uint64_t count);

uint64_t random_bits(random_source *source);
double random_between(random_source *source, double low, double high);
/* From 0 to `count` - 1. */
int random_below(random_source *source, int count);
bool random_chance(random_source *source, double probability);
/* A point in the cube from -`reach` to `reach`. */
helve_vec3 random_point(random_source *source, double reach);
helve_vec3 random_direction(random_source *source);
helve_quat random_rotation(random_source *source);

#endif
