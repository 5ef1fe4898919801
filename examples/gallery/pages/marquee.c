#include "page.h"

#define COUNT 12

static bool selected[COUNT];
static helve_marquee_options options;

/* The host's own objects are tiles that stand in rows. */
static void get_corners(int tile, helve_vec3 corners[4]) {
    const int row = tile / 4;
    const double x = tile % 4 - 1.85;
    const double z = row - 1;
    corners[0] = helve_v3(x, 0, z);
    corners[1] = helve_v3(x + 0.7, 0, z);
    corners[2] = helve_v3(x + 0.7, 0.5, z);
    corners[3] = helve_v3(x, 0.5, z);
}

static void frame(helve_context *ctx) {
    options.lasso ^= gallery_button(ctx, "Lasso", options.lasso);
    helve_marquee(ctx, helve_id_of("marquee"), &options);
    helve_set_layer(ctx, HELVE_LAYER_WORLD);
    for (int i = 0; i < COUNT; i++) {
        helve_vec3 corners[4];
        get_corners(i, corners);
        helve_set_color(ctx, selected[i] ? helve_get_style(ctx)->selected_color
                                         : helve_color_from_srgb(0x7C8798));
        helve_draw_polygon(ctx, corners, 4, selected[i] ? HELVE_SOLID : HELVE_OUTLINED);
    }
}

static void after_frame(helve_context *ctx) {
    helve_region *region = helve_get_swept_region(ctx, 0);
    for (int i = 0; region && i < COUNT; i++) {
        helve_vec3 corners[4];
        get_corners(i, corners);
        if (helve_region_touches(region, corners, 4)) {
            selected[i] = region->mode != HELVE_SELECT_SUBTRACT;
        } else if (region->mode == HELVE_SELECT_REPLACE) {
            selected[i] = false;
        }
    }
}

const gallery_page marquee_page = {
    .title = "Marquee",
    .caption = "A box or lasso selects the host's own objects. Shift adds, and Ctrl subtracts.",
    .section = GALLERY_TOOLS,
    .picture = {{.action = GALLERY_DRAG, .at_world = {-2.2, 0.8, 1}, .drag_px = {90, 70}},
                {.action = GALLERY_DRAG,
                 .at_world = {0.5, 0.9, -1},
                 .drag_px = {100, 90},
                 .modifiers = HELVE_MODIFIER_EXTEND}},
    .frame = frame,
    .after_frame = after_frame,
};
