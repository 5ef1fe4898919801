/* A boss's attack: volleys of bullets, each a fan that is fired at its time. */
#ifndef GALLERY_ATTACK_PATTERN_H
#define GALLERY_ATTACK_PATTERN_H

#include <helve/helve.h>

#define ATTACK_VOLLEYS 3
#define ATTACK_MAX_KEYS 12

typedef struct attack_volley {
    double time_s;
    double bullets; /* a whole number */
    helve_arc_value fan;
} attack_volley;

typedef struct attack_pattern {
    attack_volley volleys[ATTACK_VOLLEYS];
    helve_key speed[ATTACK_MAX_KEYS]; /* of the bullets, by the time at which they are fired */
    size_t speed_count;
} attack_pattern;

/* Edits it in the XY plane. Time runs along X, a unit to a second, from 0 to 6. */
helve_status edit_attack(helve_context *ctx, attack_pattern *pattern);

#endif
