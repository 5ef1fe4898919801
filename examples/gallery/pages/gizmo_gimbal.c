#include "page.h"

#include <stdio.h>

static helve_vec3 position = {0, 0.7, 0};
static helve_vec3 angles_deg = {20, 25, -25};
static helve_space space = HELVE_SPACE_GIMBAL;

static void frame(helve_context *ctx) {
    const helve_target target = {
        .translation = &position, .euler = &angles_deg, .euler_order = HELVE_EULER_ZXY};
    const helve_gizmo_options options = {.modes = HELVE_MODE_ROTATE, .space = space};
    helve_gizmo(ctx, helve_id_of("plank"), &target, 1, &options);

    const helve_euler_trs parts = {position, angles_deg, {0.9, 0.2, 0.5}};
    const helve_mat4 matrix = helve_mat4_from_euler(&parts, HELVE_EULER_ZXY);
    gallery_place_cube_matrix(&matrix);
    char text[96];
    snprintf(text, sizeof text, "X %.0f°   Y %.0f°   Z %.0f°", angles_deg.x, angles_deg.y,
             angles_deg.z);
    const helve_label_options label = {.offset_px = {0, -108}, .alignment = {0.5, 1}};
    helve_draw_label(ctx, position, text, &label);
    space = gallery_button(ctx, "Gimbal", space == HELVE_SPACE_GIMBAL) ? HELVE_SPACE_GIMBAL : space;
    space = gallery_button(ctx, "Local", space == HELVE_SPACE_LOCAL) ? HELVE_SPACE_LOCAL : space;
    space = gallery_button(ctx, "World", space == HELVE_SPACE_WORLD) ? HELVE_SPACE_WORLD : space;
}

const gallery_page gizmo_gimbal_page = {
    .title = "Euler angles",
    .caption =
        "The angles never flip, and whole turns add up. In gimbal space a ring edits just one.",
    .section = GALLERY_GIZMO,
    .order = 6,
    .camera = {.target = {0, 0.5, 0}},
    .frame = frame,
};
