#include <helve/math.h>

helve_bounds helve_bounds_empty(void) {
    return (helve_bounds){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
}

bool helve_bounds_is_empty(helve_bounds bounds) {
    return !(bounds.min.x <= bounds.max.x && bounds.min.y <= bounds.max.y &&
             bounds.min.z <= bounds.max.z);
}

helve_bounds helve_bounds_add_point(helve_bounds bounds, helve_vec3 point) {
    if (helve_bounds_is_empty(bounds)) {
        return (helve_bounds){point, point};
    }
    return (helve_bounds){
        {fmin(bounds.min.x, point.x), fmin(bounds.min.y, point.y), fmin(bounds.min.z, point.z)},
        {fmax(bounds.max.x, point.x), fmax(bounds.max.y, point.y), fmax(bounds.max.z, point.z)}};
}

helve_bounds helve_bounds_add_box(helve_bounds bounds, helve_bounds added,
                                  const helve_mat4 *matrix) {
    if (helve_bounds_is_empty(added)) {
        return bounds;
    }
    const helve_vec3 half = helve_mul(helve_sub(added.max, added.min), 0.5);
    const helve_vec3 centre = helve_transform_point(matrix, helve_add(added.min, half));
    helve_vec3 reach = {0, 0, 0};
    for (int i = 0; i < 3; i++) {
        const helve_vec3 edge = helve_mul(helve_mat4_column(matrix, i), helve_component(half, i));
        reach = helve_add(reach, helve_v3(fabs(edge.x), fabs(edge.y), fabs(edge.z)));
    }
    bounds = helve_bounds_add_point(bounds, helve_sub(centre, reach));
    return helve_bounds_add_point(bounds, helve_add(centre, reach));
}
