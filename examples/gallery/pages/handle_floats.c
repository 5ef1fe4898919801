#include "page.h"

static struct {
    float position[3];
    float range;
} light = {{0, 1.2F, 0}, 1.1F};

static void frame(helve_context *ctx) {
    helve_set_color(ctx, helve_color_from_srgb(0xFF9F45));
    helve_free_move(ctx, helve_id_of("position"), helve_wrap_vec3(ctx, light.position), NULL);
    helve_radius(ctx, helve_id_of("range"), helve_vec3_from_floats(light.position),
                 helve_wrap_float(ctx, &light.range), NULL);
}

const gallery_page handle_floats_page = {
    .title = "Floats",
    .caption = "Any handle edits variables of floats through a wrapper. The ring marks the "
               "keyboard focus.",
    .section = GALLERY_HANDLES,
    .order = 12,
    .camera = {.target = {0, 1.2, 0}},
    .picture = {{.action = GALLERY_CLICK, .control = "range"}},
    .frame = frame,
};
