/* View and projection matrices for hosts that have none of their own. */
#include <helve/math.h>

helve_mat4 helve_look_at(helve_vec3 eye, helve_vec3 target, helve_vec3 up) {
    const helve_vec3 back = helve_normalize(helve_sub(eye, target));
    helve_vec3 right = helve_normalize(helve_cross(up, back));
    if (helve_is_zero(right)) {
        right = helve_perpendicular(back);
    }
    const helve_vec3 top = helve_cross(back, right);
    return helve_mat4_from_columns(
        helve_v3(right.x, top.x, back.x), helve_v3(right.y, top.y, back.y),
        helve_v3(right.z, top.z, back.z),
        helve_v3(-helve_dot(right, eye), -helve_dot(top, eye), -helve_dot(back, eye)));
}

helve_mat4 helve_perspective(double fov_rad, double aspect, double near_depth, double far_depth) {
    const double focal = 1 / tan(fov_rad / 2);
    const double ratio = near_depth / far_depth;
    helve_mat4 projection = {{0}};
    projection.m[0] = focal / aspect;
    projection.m[5] = focal;
    projection.m[10] = (ratio + 1) / (ratio - 1);
    projection.m[11] = -1;
    projection.m[14] = 2 * near_depth / (ratio - 1);
    return projection;
}

helve_mat4 helve_orthographic(double height, double aspect, double near_depth, double far_depth) {
    helve_mat4 projection = helve_mat4_identity();
    projection.m[0] = 2 / (height * aspect);
    projection.m[5] = 2 / height;
    projection.m[10] = 2 / (near_depth - far_depth);
    projection.m[14] = (near_depth + far_depth) / (near_depth - far_depth);
    return projection;
}
