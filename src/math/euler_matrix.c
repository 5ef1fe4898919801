/* Matrices to and from translation, Euler angles and scale. */
#include <helve/euler.h>

helve_mat4 helve_mat4_from_euler(const helve_euler_trs *parts, helve_euler_order order) {
    return helve_mat4_from_trs(&(helve_trs){
        parts->translation, helve_quat_from_euler(parts->angles, order), parts->scale});
}

helve_euler_trs helve_mat4_to_euler(const helve_mat4 *matrix, helve_euler_order order,
                                    const helve_vec3 *near_deg) {
    const helve_trs trs = helve_mat4_to_trs(matrix);
    return (helve_euler_trs){trs.translation, helve_quat_to_euler(trs.rotation, order, near_deg),
                             trs.scale};
}

void helve_euler_compose_f(const float *translation, const float *angles_deg, const float *scale,
                           helve_euler_order order, float *matrix) {
    const helve_euler_trs parts = {helve_vec3_from_floats(translation),
                                   helve_vec3_from_floats(angles_deg),
                                   helve_vec3_from_floats(scale)};
    const helve_mat4 composed = helve_mat4_from_euler(&parts, order);
    helve_mat4_to_floats(&composed, matrix);
}

static void write_floats(helve_vec3 v, float xyz[3]) {
    for (int i = 0; i < 3; i++) {
        xyz[i] = (float)helve_clamp(helve_component(v, i), -FLT_MAX, FLT_MAX);
    }
}

void helve_euler_decompose_f(const float *matrix, helve_euler_order order, const float *near_deg,
                             float *translation, float *angles_deg, float *scale) {
    const helve_mat4 whole = helve_mat4_from_floats(matrix);
    const helve_vec3 hint = near_deg ? helve_vec3_from_floats(near_deg) : helve_v3(0, 0, 0);
    const helve_euler_trs parts = helve_mat4_to_euler(&whole, order, near_deg ? &hint : NULL);
    write_floats(parts.translation, translation);
    write_floats(parts.angles, angles_deg);
    write_floats(parts.scale, scale);
}
