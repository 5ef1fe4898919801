#include "tutorial_handle.h"

#include "page.h"

helve_status hinge_handle(helve_context *ctx, helve_id id, double width, double *angle_deg) {
    const helve_vec3 hinge = {0, 0, 0};
    const helve_vec3 axis = {0, 1, 0};
    const helve_vec3 shut = {width, 0, 0};
    helve_begin_control(ctx, id, NULL);

    const helve_drag_options drag = {.constraint = HELVE_CONSTRAINT_RING,
                                     .origin = hinge,
                                     .axes = {axis},
                                     .value = angle_deg,
                                     .value_size = sizeof *angle_deg};
    const helve_motion *motion = helve_drag(ctx, &drag);
    if (motion) {
        *angle_deg = helve_clamp(*angle_deg + motion->angle_deg, 0, 135);
    }

    const helve_quat turn = helve_quat_from_axis_angle(axis, helve_radians(*angle_deg));
    const helve_cap knob = {helve_sphere_cap, NULL};
    helve_draw_cap(ctx, knob, 0, helve_rotate(turn, shut), turn, 16);

    helve_set_usage(ctx, HELVE_DRAW_ONLY);
    helve_draw_arc(ctx, hinge, axis, shut, helve_radians(*angle_deg), HELVE_OUTLINED);
    return helve_end_control(ctx);
}

void enter_door(helve_context *ctx, helve_vec3 hinge, double angle_deg) {
    const helve_quat turn = helve_quat_from_axis_angle(helve_axis(1), helve_radians(angle_deg));
    const helve_vec3 centre = helve_add(hinge, helve_rotate(turn, helve_v3(0.5, 0, 0)));
    gallery_place_cube(&(helve_trs){centre, turn, {1, 2 * hinge.y, 0.06}});
    const helve_mat4 space = helve_mat4_from_trs(&(helve_trs){hinge, {0, 0, 0, 1}, {1, 1, 1}});
    helve_set_matrix(ctx, &space);
}

static double door_deg = 70;

static void frame(helve_context *ctx) {
    enter_door(ctx, helve_v3(0, 0.9, 0), door_deg);
    helve_set_color(ctx, helve_color_from_srgb(0x54A0F0));
    hinge_handle(ctx, helve_id_of("door"), 1, &door_deg);
}

const gallery_page tutorial_handle_page = {
    .title = "3. A custom handle",
    .caption =
        "A hinge, from a control, a drag and two shapes. It snaps and cancels like any other.",
    .section = GALLERY_TUTORIAL,
    .order = 3,
    .camera = {.eye = {4, 4.6, 0.6}, .target = {0.3, 0.9, -0.2}},
    .picture = {{.action = GALLERY_HOVER, .control = "door"}},
    .frame = frame,
};
