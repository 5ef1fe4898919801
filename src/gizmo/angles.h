/* A target's Euler angles: its own, or those of its rotation in its order. */
#ifndef HELVE_SRC_GIZMO_ANGLES_H
#define HELVE_SRC_GIZMO_ANGLES_H

#include "gizmo/target.h"

/* The axes, within its parent, about which each angle turns. */
void hv_find_gimbal(const hv_transform *transform, helve_vec3 axes[3]);

/* For a target that stores angles. Each sets them and the rotation, from those that `local` has. */

void hv_add_to_angle(uint32_t form, int axis, double turn_deg, hv_local *local);

/* By any angle about a unit axis of the parent. In gimbal lock two angles turn about one axis; the
 * last turn's then takes it, or with `is_own` the first's. */
void hv_turn_angles(uint32_t form, helve_vec3 axis, double turn_deg, bool is_own, hv_local *local);

/* Along the shortest way. */
void hv_turn_angles_to(uint32_t form, helve_quat rotation, hv_local *local);

#endif
