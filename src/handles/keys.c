#include "handles/keys.h"

#include <string.h>

/* Slopes that differ by less than this part of their size differ only by rounding. */
#define SAME_SLOPE 1e-12

size_t hv_keys_until(const helve_key *keys, size_t count, double time) {
    size_t low = 0;
    while (low < count) {
        const size_t middle = low + (count - low) / 2;
        if (keys[middle].time <= time) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return low;
}

static double chord(const helve_key *from, const helve_key *to) {
    return to->time > from->time ? (to->value - from->value) / (to->time - from->time) : 0;
}

/* A key with no neighbour on a side stands in for that neighbour itself. */
static double slope_of(const helve_key *previous, const helve_key *key, const helve_key *next,
                       bool out) {
    const double before = chord(previous, key);
    const double after = chord(key, next);
    const double across = chord(previous, next);
    switch (out ? key->out_mode : key->in_mode) {
    case HELVE_TANGENT_AUTO:
        return across;
    case HELVE_TANGENT_CLAMPED:
        /* Fritsch and Carlson, 1980: up to three times its chord, a segment stays monotone. */
        return before * after > 0
                   ? copysign(fmin(fabs(across), 3 * fmin(fabs(before), fabs(after))), across)
                   : 0;
    case HELVE_TANGENT_LINEAR:
        return out ? after : before;
    case HELVE_TANGENT_CONSTANT:
        return 0;
    default:
        return out ? key->out_slope : key->in_slope;
    }
}

helve_key hv_resolve_key(const helve_key *keys, size_t count, size_t index) {
    const helve_key *previous = &keys[index - (index > 0)];
    const helve_key *next = &keys[index + (index + 1 < count)];
    helve_key key = keys[index];
    key.in_slope = slope_of(previous, &keys[index], next, false);
    key.out_slope = slope_of(previous, &keys[index], next, true);
    return key;
}

void helve_update_slopes(helve_key *keys, size_t count) {
    for (size_t i = 0; keys && i < count; i++) {
        keys[i] = hv_resolve_key(keys, count, i);
    }
}

hv_segment hv_segment_before(const helve_key *keys, size_t count, size_t next) {
    if (next == 0 || next == count || hv_holds(&keys[next - 1], &keys[next])) {
        const double value = count > 0 ? keys[next - (next > 0)].value : 0;
        return (hv_segment){{0, value}, {0, value}, 0, 0};
    }
    const helve_key from = hv_resolve_key(keys, count, next - 1);
    const helve_key to = hv_resolve_key(keys, count, next);
    return (hv_segment){{from.time, from.value}, {to.time, to.value}, from.out_slope, to.in_slope};
}

/* Both are the Hermite cubic as the chord plus what the slopes add to it. */
double hv_segment_value(const hv_segment *s, double time) {
    const helve_vec2 span = helve_vec2_sub(s->to, s->from);
    const double t = span.x > 0 ? (time - s->from.x) / span.x : 0;
    const double a = s->from_slope * span.x - span.y;
    const double b = span.y - s->to_slope * span.x;
    return s->from.y + t * (span.y + (1 - t) * (a * (1 - t) + b * t));
}

double hv_segment_slope(const hv_segment *s, double time) {
    const helve_vec2 span = helve_vec2_sub(s->to, s->from);
    if (!(span.x > 0)) {
        return 0;
    }
    const double t = (time - s->from.x) / span.x;
    const double mean = span.y / span.x;
    return mean + (s->from_slope - mean) * (1 - t) * (1 - 3 * t) +
           (s->to_slope - mean) * t * (3 * t - 2);
}

double helve_evaluate_keys(const helve_key *keys, size_t count, double time) {
    if (!keys) {
        return 0;
    }
    const hv_segment segment = hv_segment_before(keys, count, hv_keys_until(keys, count, time));
    return hv_segment_value(&segment, time);
}

/* The mode in which a key that is inserted before `next` keeps the shape, or else any allowed one.
 */
static uint32_t mode_of_insertion(const helve_key *keys, size_t count, size_t next,
                                  uint32_t excluded) {
    uint32_t mode = HELVE_TANGENT_FREE;
    if (count > 0) {
        const uint32_t left = next > 0 ? keys[next - 1].out_mode : keys[0].in_mode;
        const uint32_t right = next < count ? keys[next].in_mode : left;
        if (left == HELVE_TANGENT_CONSTANT || right == HELVE_TANGENT_CONSTANT) {
            mode = HELVE_TANGENT_CONSTANT;
        } else if (left == HELVE_TANGENT_LINEAR && right == HELVE_TANGENT_LINEAR) {
            mode = HELVE_TANGENT_LINEAR;
        }
        if (excluded >> mode & 1U && !(excluded >> HELVE_TANGENT_FREE & 1U)) {
            return HELVE_TANGENT_FREE;
        }
        mode = excluded >> mode & 1U ? left : mode;
    }
    for (int tried = 0; tried < HELVE_TANGENT_MODE_COUNT && excluded >> mode & 1U; tried++) {
        mode = (mode + 1) % HELVE_TANGENT_MODE_COUNT;
    }
    return mode;
}

static bool same_slope(double a, double b) {
    return fabs(a - b) <= SAME_SLOPE * (fabs(a) + fabs(b));
}

/* Frees each side of a key whose mode no longer gives the slope that it had. */
static void keep_slopes(helve_key *keys, size_t count, size_t index, const helve_key *was) {
    const helve_key now = hv_resolve_key(keys, count, index);
    if (!same_slope(now.in_slope, was->in_slope)) {
        keys[index].in_mode = HELVE_TANGENT_FREE;
        keys[index].in_slope = was->in_slope;
    }
    if (!same_slope(now.out_slope, was->out_slope)) {
        keys[index].out_mode = HELVE_TANGENT_FREE;
        keys[index].out_slope = was->out_slope;
    }
}

size_t hv_insert_key(helve_key *keys, size_t count, double time, uint32_t excluded_modes) {
    const size_t index = hv_keys_until(keys, count, time);
    const hv_segment segment = hv_segment_before(keys, count, index);
    const double slope = hv_segment_slope(&segment, time);
    const uint32_t mode = mode_of_insertion(keys, count, index, excluded_modes);
    helve_key left = index > 0 ? hv_resolve_key(keys, count, index - 1) : (helve_key){0};
    helve_key right = index < count ? hv_resolve_key(keys, count, index) : (helve_key){0};
    if (!(segment.to.x > segment.from.x) && mode != HELVE_TANGENT_CONSTANT) {
        left.out_slope = right.in_slope = 0; /* they had no effect on what is flat, and now do */
    }
    memmove(keys + index + 1, keys + index, (count - index) * sizeof *keys);
    keys[index] = (helve_key){time, hv_segment_value(&segment, time), slope, slope, mode, mode};
    const bool may_free = !(excluded_modes >> HELVE_TANGENT_FREE & 1U);
    if (may_free && index > 0) {
        keep_slopes(keys, count + 1, index - 1, &left);
    }
    if (may_free && index < count) {
        keep_slopes(keys, count + 1, index + 1, &right);
    }
    return index;
}

/* Never `time` itself, however small the offset. */
static double beside(double time, double offset) {
    return time + offset != time ? time + offset : nextafter(time, copysign(INFINITY, offset));
}

size_t hv_retime_key(helve_key *keys, size_t count, size_t index, double time, double spacing,
                     helve_vec2 limits) {
    helve_key moved = keys[index];
    if (time == moved.time) {
        return index;
    }
    /* It passes a key only by going beyond it. */
    for (; index > 0 && keys[index - 1].time > time; index--) {
        keys[index] = keys[index - 1];
    }
    for (; index + 1 < count && keys[index + 1].time < time; index++) {
        keys[index] = keys[index + 1];
    }
    const double earliest = index > 0 ? beside(keys[index - 1].time, spacing) : -INFINITY;
    const double latest = index + 1 < count ? beside(keys[index + 1].time, -spacing) : INFINITY;
    moved.time = helve_clamp(earliest <= latest ? helve_clamp(time, earliest, latest)
                                                : (earliest + latest) / 2,
                             limits.x, limits.y);
    keys[index] = moved;
    return index;
}
