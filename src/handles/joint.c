/* A joint's angular limits: a sector about each axis. */
#include "handles/call.h"

#define HALF_TURN_DEG 180

/* In sizes of a cap. Each stands beside its edge, so that two at one angle can both be grabbed. */
#define CAP_OFFSET 0.7

typedef struct hinge {
    int index;
    helve_vec3 centre, normal;
    helve_vec3 zero; /* the spoke at angle zero */
    double *min_deg, *max_deg;
} hinge;

static double *component(helve_vec3 *v, int index) {
    return index == 0 ? &v->x : index == 1 ? &v->y : &v->z;
}

static void edit_end(hv_call *call, const hinge *h, bool is_min) {
    const uint32_t part = 2 * (uint32_t)h->index + is_min;
    double *angle_deg = is_min ? h->min_deg : h->max_deg;
    if (hv_is_dragged(call, part)) {
        const double other_deg =
            helve_clamp(is_min ? *h->max_deg : *h->min_deg, -HALF_TURN_DEG, HALF_TURN_DEG);
        hv_drag_angle(call, h->centre, h->normal, hv_turned(h->zero, h->normal, *angle_deg),
                      angle_deg,
                      hv_limit(call, h->index, is_min ? -HALF_TURN_DEG : other_deg,
                               is_min ? other_deg : HALF_TURN_DEG));
    }
    const hv_look look = hv_large(call, helve_cone_cap);
    const helve_vec3 spoke = hv_turned(h->zero, h->normal, *angle_deg);
    const helve_vec3 outward =
        helve_mul(helve_normalize(helve_cross(h->normal, spoke)), is_min ? -1 : 1);
    const helve_vec3 end = helve_add(h->centre, spoke);
    hv_cap_along(call, part, look,
                 helve_add_scaled(end, outward, CAP_OFFSET * hv_cap_size(call, look, end)),
                 outward);
}

static void draw_hinge(const hv_call *call, const hinge *h, helve_joint_motion motion) {
    helve_context *ctx = call->ctx;
    const helve_vec3 start = hv_turned(h->zero, h->normal, *h->min_deg);
    hv_push_outline(call, HELVE_NO_PART, 1);
    if (motion == HELVE_JOINT_LOCKED) {
        helve_set_line_width(ctx, call->style->axis_width_px);
        helve_draw_line(ctx, h->centre, helve_add(h->centre, h->zero));
    } else if (motion == HELVE_JOINT_FREE) {
        helve_draw_circle(ctx, h->centre, h->normal, helve_length(h->zero), HELVE_WIRE);
    } else if (*h->max_deg == *h->min_deg) {
        helve_draw_line(ctx, h->centre, helve_add(h->centre, start));
    } else {
        helve_draw_arc(ctx, h->centre, h->normal, start, helve_radians(*h->max_deg - *h->min_deg),
                       HELVE_OUTLINED);
    }
    helve_pop(ctx);
}

static void check_joint(hv_call *call, const helve_joint_motion motions[3],
                        const helve_joint_value *joint) {
    for (int i = 0; call->usable && i < 3; i++) {
        const helve_joint_motion motion = motions ? motions[i] : HELVE_JOINT_LIMITED;
        if ((unsigned)motion > HELVE_JOINT_LOCKED) {
            hv_refuse_call(call, HELVE_ERROR_INVALID_ARGUMENT,
                           "A joint's motion is neither limited, free nor locked.");
        } else if (motion == HELVE_JOINT_LIMITED &&
                   helve_component(joint->min_deg, i) > helve_component(joint->max_deg, i)) {
            hv_refuse_call(call, HELVE_ERROR_INVALID_ARGUMENT,
                           "A joint's least angle is above its greatest.");
        }
    }
}

helve_status helve_joint_limits(helve_context *ctx, helve_id id, helve_vec3 centre,
                                const helve_joint_motion motions[3], helve_joint_value *joint,
                                const helve_handle_options *options) {
    hv_call call = hv_open_call(ctx, id, (hv_variable){joint, sizeof *joint, 0}, options);
    hv_need_point(&call, centre);
    check_joint(&call, motions, joint);
    const double radius =
        hv_length_px(&call, call.style->axis_length_px) * helve_pixel_size(ctx, centre);
    const float opacity = call.color.a;
    for (int i = 0; call.usable && i < 3; i++) {
        const hinge h = {i,
                         centre,
                         helve_axis(i),
                         helve_mul(helve_axis((i + 1) % 3), radius),
                         component(&joint->min_deg, i),
                         component(&joint->max_deg, i)};
        const helve_joint_motion motion = motions ? motions[i] : HELVE_JOINT_LIMITED;
        call.color = call.style->axis_colors[i];
        call.color.a *= opacity;
        helve_set_color(ctx, call.color);
        if (motion == HELVE_JOINT_LIMITED && !hv_is_locked(&call, i)) {
            edit_end(&call, &h, false);
            edit_end(&call, &h, true);
        }
        draw_hinge(&call, &h, motion);
    }
    return hv_close_call(&call);
}
