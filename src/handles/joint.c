/* A joint's angular limits: a sector about each axis. */
#include "handles/parts.h"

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

static void edit_end(helve_handle *handle, const hinge *h, bool is_min) {
    const uint32_t part = 2 * (uint32_t)h->index + is_min;
    double *angle_deg = is_min ? h->min_deg : h->max_deg;
    if (helve_handle_is_dragged(handle, part)) {
        static const char labels[][6] = {"Max X", "Min X", "Max Y", "Min Y", "Max Z", "Min Z"};
        handle->label = labels[part];
        const double other_deg =
            helve_clamp(is_min ? *h->max_deg : *h->min_deg, -HALF_TURN_DEG, HALF_TURN_DEG);
        helve_handle_drag_angle(handle, h->centre, h->normal,
                                hv_turned(h->zero, h->normal, *angle_deg), angle_deg,
                                helve_handle_get_range(handle, HELVE_LIMIT_TURN + h->index,
                                                       is_min ? -HALF_TURN_DEG : other_deg,
                                                       is_min ? other_deg : HALF_TURN_DEG));
    }
    const hv_look look = hv_large(handle, helve_cone_cap);
    const helve_vec3 spoke = hv_turned(h->zero, h->normal, *angle_deg);
    const helve_vec3 outward =
        helve_mul(helve_normalize(helve_cross(h->normal, spoke)), is_min ? -1 : 1);
    const helve_vec3 end = helve_add(h->centre, spoke);
    hv_cap_along(handle, part, look,
                 helve_add_scaled(end, outward, CAP_OFFSET * hv_cap_size(handle, look, end)),
                 outward);
}

static void draw_hinge(const helve_handle *handle, const hinge *h, helve_joint_motion motion) {
    helve_context *ctx = handle->ctx;
    const helve_vec3 start = hv_turned(h->zero, h->normal, *h->min_deg);
    const double sweep_rad = helve_radians(*h->max_deg - *h->min_deg);
    if (motion == HELVE_JOINT_LOCKED) {
        helve_push(ctx);
        helve_set_line_width(ctx, handle->style->axis_width_px);
        hv_outline_line(handle, HELVE_NO_PART, 1, h->centre, helve_add(h->centre, h->zero));
        helve_pop(ctx);
    } else if (motion == HELVE_JOINT_FREE) {
        hv_outline_circle(handle, HELVE_NO_PART, 1, h->centre, h->normal, helve_length(h->zero));
    } else if (sweep_rad == 0) {
        hv_outline_line(handle, HELVE_NO_PART, 1, h->centre, helve_add(h->centre, start));
    } else {
        const helve_vec3 sides[3] = {
            helve_add(h->centre, start), h->centre,
            helve_add(h->centre, hv_turned(h->zero, h->normal, *h->max_deg))};
        helve_handle_push_outline(handle, HELVE_NO_PART, handle->style->fill_opacity);
        helve_draw_arc(ctx, h->centre, h->normal, start, sweep_rad, HELVE_SOLID);
        helve_pop(ctx);
        helve_handle_push_outline(handle, HELVE_NO_PART, 1);
        helve_set_edged(ctx, true);
        helve_draw_arc(ctx, h->centre, h->normal, start, sweep_rad, HELVE_WIRE);
        helve_draw_polyline(ctx, sides, 3, false);
        helve_pop(ctx);
    }
}

static void check_joint(helve_handle *handle, const helve_joint_motion motions[3],
                        const helve_joint_value *joint) {
    for (int i = 0; handle->usable && i < 3; i++) {
        const helve_joint_motion motion = motions ? motions[i] : HELVE_JOINT_LIMITED;
        if ((unsigned)motion > HELVE_JOINT_LOCKED) {
            helve_handle_refuse(handle, HELVE_ERROR_INVALID_ARGUMENT,
                                "A joint's motion is neither limited, free nor locked.");
        } else if (motion == HELVE_JOINT_LIMITED &&
                   helve_component(joint->min_deg, i) > helve_component(joint->max_deg, i)) {
            helve_handle_refuse(handle, HELVE_ERROR_INVALID_ARGUMENT,
                                "A joint's least angle is above its greatest.");
        }
    }
}

helve_status helve_joint_limits(helve_context *ctx, helve_id id, helve_vec3 centre,
                                const helve_joint_motion *motions, helve_joint_value *joint,
                                const helve_handle_options *options) {
    const helve_handle_setup setup = {.value = joint,
                                      .value_size = sizeof *joint,
                                      .type = HELVE_VALUE_JOINT,
                                      .name = "Edit Joint",
                                      .takes = HELVE_TAKES_STEP_DEG | HELVE_TAKES_LENGTH |
                                               HELVE_TAKES_LOCKS,
                                      .limits = HV_LIMIT_XYZ(TURN)};
    helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);
    helve_handle_check_point(handle, centre);
    check_joint(handle, motions, joint);
    const double radius =
        hv_length_px(handle, handle->style->axis_length_px) * helve_get_pixel_size(ctx, centre);
    const float opacity = helve_get_scope(ctx)->paint.color.a;
    for (int i = 0; handle->usable && i < 3; i++) {
        const hinge h = {i,
                         centre,
                         helve_axis(i),
                         helve_mul(helve_axis((i + 1) % 3), radius),
                         component(&joint->min_deg, i),
                         component(&joint->max_deg, i)};
        const helve_joint_motion motion = motions ? motions[i] : HELVE_JOINT_LIMITED;
        helve_color color = handle->style->axis_colors[i];
        color.a *= opacity;
        helve_set_color(ctx, color);
        if (motion == HELVE_JOINT_LIMITED && !hv_is_locked(handle, i)) {
            edit_end(handle, &h, false);
            edit_end(handle, &h, true);
        }
        draw_hinge(handle, &h, motion);
    }
    return helve_end_handle(handle);
}
