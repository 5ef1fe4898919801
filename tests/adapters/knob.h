/* A scene for the adapters' tests: one knob at the origin, which slides along X and asks for the
 * hand cursor. In eye_flat it is at (400, 300), and a pixel is 0.01 units. */
#ifndef TESTS_ADAPTERS_KNOB_H
#define TESTS_ADAPTERS_KNOB_H

#include "support/host.h"

typedef struct knob {
    double x;
    helve_press press; /* the latest */
} knob;

/* A host_scene_fn whose user is a knob. */
helve_status knob_show(host *h, void *user);

#endif
