#include "gizmo/angles.h"

#include "math/euler.h"
#include "math/straighten.h"

void hv_find_gimbal(const hv_transform *transform, helve_vec3 axes[3]) {
    const helve_euler_order order = hv_order_of(transform->form);
    const helve_vec3 angles_deg =
        transform->form & HV_EULER ? hv_angles_deg(transform->form, &transform->local)
                                   : helve_quat_to_euler(hv_local_rotation(transform), order, NULL);
    for (int i = 0; i < 3; i++) {
        axes[i] = hv_gimbal_axis(angles_deg, order, i);
    }
}

static void add_to_angles(uint32_t form, helve_vec3 gains_deg, hv_local *local) {
    for (int i = 0; i < 3; i++) {
        const double gain_deg = helve_component(gains_deg, i);
        if (gain_deg != 0) {
            const double angle = helve_component(local->euler.angles, i) +
                                 (form & HV_RADIANS ? helve_radians(gain_deg) : gain_deg);
            local->euler.angles = helve_with_component(local->euler.angles, i, angle);
        }
    }
    local->trs.rotation = helve_quat_from_euler(hv_angles_deg(form, local), hv_order_of(form));
}

void hv_add_to_angle(uint32_t form, int axis, double turn_deg, hv_local *local) {
    add_to_angles(form, helve_mul(helve_axis(axis), turn_deg), local);
}

void hv_turn_angles(uint32_t form, helve_vec3 axis, double turn_deg, bool is_own, hv_local *local) {
    const helve_euler_order order = hv_order_of(form);
    const helve_vec3 angles_deg = hv_angles_deg(form, local);
    for (int turn = 0; turn < 3; turn++) {
        const int index = hv_euler_axis(order, is_own ? turn : 2 - turn);
        const helve_vec3 gimbal = hv_gimbal_axis(angles_deg, order, index);
        if (helve_length(helve_cross(gimbal, axis)) < HV_FLOAT_NOISE) {
            hv_add_to_angle(form, index, helve_dot(gimbal, axis) < 0 ? -turn_deg : turn_deg, local);
            return;
        }
    }
    add_to_angles(form, hv_follow_turn(angles_deg, order, axis, turn_deg), local);
}

void hv_turn_angles_to(uint32_t form, helve_quat rotation, hv_local *local) {
    const helve_quat turn = helve_quat_multiply(rotation, helve_quat_inverse(local->trs.rotation));
    const helve_vec3 part = helve_mul(helve_v3(turn.x, turn.y, turn.z), copysign(1, turn.w));
    if (helve_length(part) > HV_DOUBLE_NOISE) {
        hv_turn_angles(form, helve_normalize(part),
                       2 * helve_degrees(atan2(helve_length(part), fabs(turn.w))), false, local);
    }
}
