#include "tutorial_handle.h"

#include "page.h"

helve_status hinge_handle(helve_context *ctx, helve_id id, double width, double *angle_deg,
                          const helve_handle_options *options) {
    const helve_vec3 hinge = {0, 0, 0};
    const helve_vec3 axis = {0, 1, 0};
    const helve_vec3 shut = {width, 0, 0};
    const helve_handle_setup setup = {.value = angle_deg,
                                      .value_size = sizeof *angle_deg,
                                      .name = "Swing",
                                      .takes = HELVE_TAKES_STEP_DEG,
                                      .limits = 1U << HELVE_LIMIT_ANGLE};
    helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);

    if (helve_handle_is_dragged(handle, 0)) {
        const helve_quat turn = helve_quat_from_axis_angle(axis, helve_radians(*angle_deg));
        helve_handle_drag_angle(handle, hinge, axis, helve_rotate(turn, shut), angle_deg,
                                helve_handle_get_range(handle, HELVE_LIMIT_ANGLE, 0, 135));
    }

    if (handle->usable) {
        const helve_quat turn = helve_quat_from_axis_angle(axis, helve_radians(*angle_deg));
        const helve_cap knob = {helve_sphere_cap, NULL};
        helve_handle_draw_cap(handle, 0, knob, helve_rotate(turn, shut), turn, 16);
        helve_handle_push_outline(handle, HELVE_NO_PART, 1);
        helve_draw_arc(ctx, hinge, axis, shut, helve_radians(*angle_deg), HELVE_OUTLINED);
        helve_pop(ctx);
    }
    return helve_end_handle(handle);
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
    hinge_handle(ctx, helve_id_of("door"), 1, &door_deg, NULL);
}

const gallery_page tutorial_handle_page = {
    .title = "3. A custom handle",
    .caption = "A hinge, from a drag and two shapes. It snaps and cancels like any other handle.",
    .section = GALLERY_TUTORIAL,
    .order = 3,
    .camera = {.eye = {4, 4.6, 0.6}, .target = {0.3, 0.9, -0.2}},
    .picture = {{.action = GALLERY_HOVER, .control = "door"}},
    .frame = frame,
};
