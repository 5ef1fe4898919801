#include <helve/math.h>

/* Below this, 1 + cos(angle) is rounding noise and two directions count as opposite. */
#define OPPOSITE 1e-15

helve_vec3 helve_perpendicular(helve_vec3 v) {
    const helve_vec3 unit = helve_normalize(v);
    const helve_vec3 other = helve_axis(fabs(unit.x) < 0.7 ? 0 : 1);
    return helve_normalize(helve_add_scaled(other, unit, -helve_dot(other, unit)));
}

helve_quat helve_quat_from_axis_angle(helve_vec3 axis, double angle_rad) {
    const helve_vec3 unit = helve_normalize(axis);
    if (helve_is_zero(unit)) {
        return helve_quat_identity();
    }
    const helve_vec3 part = helve_mul(unit, sin(angle_rad / 2));
    return (helve_quat){part.x, part.y, part.z, cos(angle_rad / 2)};
}

helve_quat helve_quat_between(helve_vec3 from, helve_vec3 to) {
    const helve_vec3 a = helve_normalize(from);
    const helve_vec3 b = helve_normalize(to);
    const double w = 1 + helve_dot(a, b);
    if (w < OPPOSITE) {
        const helve_vec3 axis = helve_perpendicular(a);
        return (helve_quat){axis.x, axis.y, axis.z, 0};
    }
    const helve_vec3 axis = helve_cross(a, b);
    return helve_quat_normalize((helve_quat){axis.x, axis.y, axis.z, w});
}

helve_quat helve_quat_multiply(helve_quat second, helve_quat first) {
    const helve_quat a = second;
    const helve_quat b = first;
    return (helve_quat){a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
                        a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                        a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
                        a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

helve_quat helve_quat_inverse(helve_quat q) {
    return (helve_quat){-q.x, -q.y, -q.z, q.w};
}

helve_quat helve_quat_normalize(helve_quat q) {
    const double length = sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    if (!(length > 0) || !isfinite(length)) {
        return helve_quat_identity();
    }
    return (helve_quat){q.x / length, q.y / length, q.z / length, q.w / length};
}
