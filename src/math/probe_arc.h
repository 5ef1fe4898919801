/* Pixel distances from a pointer to an arc of the unit circle about Z, which reaches from +X toward
 * +Y over a share of a turn. On the screen it is part of an ellipse or, where the circle crosses
 * the camera's plane, of a hyperbola. */
#ifndef HELVE_SRC_MATH_PROBE_ARC_H
#define HELVE_SRC_MATH_PROBE_ARC_H

#include "math/probe.h"

/* Two along the curve, its ends, and two where it is clipped; and room for rounding. */
#define HV_MAX_ARC_PLACES 8

/* Finds the places that are nearer to the pointer than those beside them, and returns how many.
 * Some that lie beyond `reach_px` may be left out. */
int hv_nearest_on_arc(const hv_probe *probe, double share, double reach_px,
                      hv_nearest found[HV_MAX_ARC_PLACES]);

/* Where the pointer's ray goes through the arc's sector; infinitely far if it does not. */
hv_nearest hv_through_sector(const hv_probe *probe, double share);

#endif
