/* The mathematics of a curve's keys. Nothing here knows of a context. */
#ifndef HELVE_SRC_HANDLES_KEYS_H
#define HELVE_SRC_HANDLES_KEYS_H

#include <helve/curve.h>

/* The curve between two times, as a cubic Hermite segment. */
typedef struct hv_segment {
    helve_vec2 from, to;
    double from_slope, to_slope;
} hv_segment;

/* The number of keys at or before a time. */
size_t hv_keys_until(const helve_key *keys, size_t count, double time);

/* A key with the slopes that its modes give. */
helve_key hv_resolve_key(const helve_key *keys, size_t count, size_t index);

/* Whether the curve holds a value from one key to the next. */
static inline bool hv_holds(const helve_key *key, const helve_key *next) {
    return key->out_mode == HELVE_TANGENT_CONSTANT || next->in_mode == HELVE_TANGENT_CONSTANT;
}

/* The segment that ends at the key `next`, which may also be 0 or `count` for the flat ends. */
hv_segment hv_segment_before(const helve_key *keys, size_t count, size_t next);
double hv_segment_value(const hv_segment *segment, double time);
double hv_segment_slope(const hv_segment *segment, double time);

/* Inserts a key on the curve, at a time that no key has, and returns its index. */
size_t hv_insert_key(helve_key *keys, size_t count, double time, uint32_t excluded_modes);

/* Moves a key to a time, or to the nearest that is `spacing` from the others, within `limits` (x
 * the earliest, y the latest). The keys stay sorted. Returns its new index. */
size_t hv_retime_key(helve_key *keys, size_t count, size_t index, double time, double spacing,
                     helve_vec2 limits);

#endif
