/* No translation takes every double to every other, so a point that snaps would miss by a rounding
 * error. A visualizer applies the translation as usual, and its result is then put right. */
#include "visualizers/state.h"

#include <string.h>

static void land_in(hv_array *bytes, const hv_array *before, helve_vec3 reached,
                    helve_vec3 wanted) {
    for (size_t at = 0; at + sizeof reached <= bytes->count; at += sizeof(uint32_t)) {
        char *point = (char *)bytes->items + at;
        if (memcmp(point, &reached, sizeof reached) == 0 &&
            (at + sizeof reached > before->count ||
             memcmp(point, (const char *)before->items + at, sizeof reached) != 0)) {
            memcpy(point, &wanted, sizeof wanted);
        }
    }
}

void hv_land_exactly(hv_snapshot *draft, const hv_snapshot *before, helve_vec3 reached,
                     helve_vec3 wanted) {
    /* Three zeros could be anything. */
    if (helve_is_zero(helve_sub(reached, wanted)) || helve_is_zero(reached)) {
        return;
    }
    land_in(&draft->value, &before->value, reached, wanted);
    for (uint32_t a = 0; a < draft->array_count; a++) {
        land_in(&draft->items[a], &before->items[a], reached, wanted);
    }
}
