#ifndef HELVE_SRC_MATH_AXES_H
#define HELVE_SRC_MATH_AXES_H

#include <helve/math.h>

/* The rotation that takes X, Y and Z to right-handed unit axes at right angles. */
helve_quat hv_quat_from_axes(const helve_vec3 axes[3]);

#endif
