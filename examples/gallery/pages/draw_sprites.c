#include "page.h"

static void frame(helve_context *ctx) {
    helve_draw_sprite(ctx, helve_v3(-1, 0.8, 0), helve_v2(64, 64), gallery_texture(), NULL);
    helve_draw_flat_sprite(ctx, helve_v3(0.8, 0, 0), helve_v3(0.9, 0, 0), helve_v3(0, 0, -0.9),
                           gallery_texture(), NULL);
}

const gallery_page draw_sprites_page = {
    .title = "Sprites",
    .caption = "One sprite faces the camera at a size in pixels; the other lies in a plane.",
    .section = GALLERY_DRAWING,
    .order = 18,
    .camera = {.target = {0, 0.4, 0}},
    .frame = frame,
};
