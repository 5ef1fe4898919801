#include "random.h"

#include <stdlib.h>

uint64_t random_cases(uint64_t count) {
    const char *text = getenv("HELVE_TEST_THINNING");
    const uint64_t thinning = text ? strtoull(text, NULL, 10) : 1;
    return thinning > 1 ? 1 + (count - 1) / thinning : count;
}

/* Steele, Lea and Flood, "Fast splittable pseudorandom number generators", 2014. */
uint64_t random_bits(random_source *source) {
    source->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = source->state;
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31U;
}

double random_between(random_source *source, double low, double high) {
    return low + (high - low) * ((double)(random_bits(source) >> 11U) * 0x1p-53);
}

int random_below(random_source *source, int count) {
    return (int)(random_bits(source) % (uint64_t)count);
}

bool random_chance(random_source *source, double probability) {
    return random_between(source, 0, 1) < probability;
}

helve_vec3 random_point(random_source *source, double reach) {
    const double x = random_between(source, -reach, reach);
    const double y = random_between(source, -reach, reach);
    return helve_v3(x, y, random_between(source, -reach, reach));
}

helve_vec3 random_direction(random_source *source) {
    const double z = random_between(source, -1, 1);
    const double angle = random_between(source, 0, 2 * HELVE_PI);
    return helve_v3(sqrt(1 - z * z) * cos(angle), sqrt(1 - z * z) * sin(angle), z);
}

helve_quat random_rotation(random_source *source) {
    const helve_vec3 axis = random_direction(source);
    return helve_quat_from_axis_angle(axis, random_between(source, -HELVE_PI, HELVE_PI));
}
