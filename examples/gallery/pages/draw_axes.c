#include "page.h"

static void frame(helve_context *ctx) {
    const helve_quat tilt = helve_quat_from_axis_angle(helve_v3(0, 1, 1), 0.6);
    helve_draw_axes(ctx, helve_v3(-1.3, 0.3, 0), helve_quat_identity(), 1.3);
    helve_draw_axes(ctx, helve_v3(0.9, 0.5, 0), tilt, 1);
}

const gallery_page draw_axes_page = {
    .title = "Axes",
    .caption = "Three arrows in the style's axis colours show a position and a rotation.",
    .section = GALLERY_DRAWING,
    .order = 5,
    .camera = {.target = {0, 0.8, 0}},
    .frame = frame,
};
