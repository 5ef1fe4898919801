#include "page.h"

static void frame(helve_context *ctx) {
    const helve_vec3 eye = {-1.8, 1, 0};
    const helve_quat along_x = helve_quat_from_axis_angle(helve_axis(1), -HELVE_PI / 2);
    helve_draw_point(ctx, eye, 7);
    helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
    helve_draw_frustum(ctx, eye, along_x, helve_radians(32), 1.5, 0.8, 3, HELVE_OUTLINED);
}

const gallery_page draw_frustum_page = {
    .title = "Frustum",
    .caption = "What a perspective camera sees, from its near plane to its far one.",
    .section = GALLERY_DRAWING,
    .order = 16,
    .camera = {.eye = {-1.5, 3, 6}, .target = {0, 0.8, 0}},
    .frame = frame,
};
