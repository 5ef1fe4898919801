#include "drag/limits.h"

#include "math/options.h"

#include <helve/context.h>

#include <stdio.h>
#include <string.h>

#define FIELD(name)                                                                                \
    { #name, offsetof(helve_limits, name) }

/* In the order of their numbers. The names are held in place, so that the table is constant data.
 */
static const struct {
    char name[12];
    uint16_t offset;
} fields[HELVE_LIMIT_COUNT] = {
    FIELD(position.x), FIELD(position.y), FIELD(position.z), FIELD(size.x),    FIELD(size.y),
    FIELD(size.z),     FIELD(scale.x),    FIELD(scale.y),    FIELD(scale.z),   FIELD(turn_deg.x),
    FIELD(turn_deg.y), FIELD(turn_deg.z), FIELD(distance),   FIELD(radius),    FIELD(height),
    FIELD(range),      FIELD(angle_deg),  FIELD(inner_deg),  FIELD(outer_deg), FIELD(magnitude),
    FIELD(time),       FIELD(value)};

#define NEVER_NEGATIVE                                                                             \
    (7U << HELVE_LIMIT_SIZE | 7U << HELVE_LIMIT_SCALE | 1U << HELVE_LIMIT_RADIUS |                 \
     1U << HELVE_LIMIT_HEIGHT | 1U << HELVE_LIMIT_RANGE | 1U << HELVE_LIMIT_INNER |                \
     1U << HELVE_LIMIT_OUTER | 1U << HELVE_LIMIT_MAGNITUDE)

helve_limit helve_between(double low, double high) {
    return (helve_limit){HELVE_END_BOTH, low, high};
}

helve_limit helve_at_least(double low) {
    return (helve_limit){HELVE_END_LOW, low, 0};
}

helve_limit helve_at_most(double high) {
    return (helve_limit){HELVE_END_HIGH, 0, high};
}

static const helve_limit *limit_at(const helve_limits *limits, int index) {
    return (const void *)((const char *)limits + fields[index].offset);
}

helve_range helve_limits_get_range(const helve_limits *limits, int limit) {
    const helve_limit given = limits && limit >= 0 && limit < HELVE_LIMIT_COUNT
                                  ? *limit_at(limits, limit)
                                  : (helve_limit){0};
    return (helve_range){given.ends & HELVE_END_LOW ? given.low : -INFINITY,
                         given.ends & HELVE_END_HIGH ? given.high : INFINITY};
}

static const char *fault_of(const helve_limits *limits, int index) {
    const helve_limit *limit = limit_at(limits, index);
    const helve_range range = helve_limits_get_range(limits, index);
    if (limit->ends > HELVE_END_BOTH || (!(limit->ends & HELVE_END_LOW) && limit->low != 0) ||
        (!(limit->ends & HELVE_END_HIGH) && limit->high != 0)) {
        return "was not made by helve_between, helve_at_least or helve_at_most";
    }
    if (isnan(range.low) || isnan(range.high)) {
        return "is not a number";
    }
    if (range.low > range.high || range.low == INFINITY || range.high == -INFINITY) {
        return "allows no value: its low end is above its high one";
    }
    if (range.high < 0 && NEVER_NEGATIVE >> (unsigned)index & 1U) {
        return "allows no value: it limits a size, which is never negative";
    }
    if (index == HELVE_LIMIT_INNER &&
        range.low > helve_limits_get_range(limits, HELVE_LIMIT_OUTER).high) {
        return "allows no angle within `outer_deg`";
    }
    if (index == HELVE_LIMIT_RADIUS &&
        range.low > helve_limits_get_range(limits, HELVE_LIMIT_HEIGHT).high / 2) {
        return "allows no capsule within `height`";
    }
    return NULL;
}

/* By its bits, which is quick, for nearly all are. A zero's sign does not count. */
static bool is_unset(const helve_limit *limit) {
    uint64_t low;
    uint64_t high;
    memcpy(&low, &limit->low, sizeof low);
    memcpy(&high, &limit->high, sizeof high);
    return ((low | high) << 1U | limit->ends) == 0;
}

helve_result hv_check_limits(helve_context *ctx, const helve_limits *limits, uint32_t taken,
                             char sentence[HV_SENTENCE_SIZE]) {
    if (!HV_AGREES(limits)) {
        snprintf(sentence, HV_SENTENCE_SIZE, "%s", HV_WRONG_SIZE(helve_limits));
        return HELVE_ERROR_INVALID_ARGUMENT;
    }
    for (int i = 0; limits && i < HELVE_LIMIT_COUNT; i++) {
        const helve_limit *limit = limit_at(limits, i);
        if (is_unset(limit)) {
            continue;
        }
        const char *fault = fault_of(limits, i);
        if (fault) {
            snprintf(sentence, HV_SENTENCE_SIZE, "The limit `%.12s` %s.", fields[i].name, fault);
            return HELVE_ERROR_INVALID_ARGUMENT;
        }
        if (!(taken >> (unsigned)i & 1U)) {
            snprintf(sentence, HV_SENTENCE_SIZE,
                     "This handle has nothing that `%.12s` limits; its comment names its limits.",
                     fields[i].name);
            helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT, sentence);
        }
    }
    return HELVE_OK;
}
