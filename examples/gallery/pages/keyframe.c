#include "page.h"

static helve_key key = {.time = -1, .value = 1, .in_slope = -0.2, .out_slope = 0.9};
static bool deleted;

static void frame(helve_context *ctx) {
    helve_set_color(ctx, helve_color_from_srgb(0x4DA3FF));
    helve_keyframe(ctx, helve_id_of("key"), &key, &deleted, NULL);
    if (deleted && gallery_button(ctx, "Bring it back", false)) {
        deleted = false;
    }
    helve_draw_menu(ctx);
}

const gallery_page keyframe_page = {
    .title = "Keyframe",
    .caption = "A point with two tangents. Right-click it to delete it or to set their modes.",
    .section = GALLERY_SHAPE_HANDLES,
    .order = 20,
    .camera = {.eye = {0, 0.5, 5}, .target = {0, 0.5, 0}},
    .no_ground = true,
    .picture = {{.action = GALLERY_CONTEXT_CLICK, .at_world = {-1, 1, 0}, .offset_px = {0, 8}},
                {.action = GALLERY_HOVER, .at_world = {-1, 1, 0}, .offset_px = {60, 58}}},
    .frame = frame,
};
