#include "component.h"

static void open_page(helve_context *ctx) {
    const helve_light_value light = {.color = {1, 0.45F, 0.15F, 1}, .direction = {1.2, -1.1, -0.6}};
    component_show(ctx, helve_directional_light_visualizer(), &light, sizeof light,
                   helve_v3(-0.4, 1.1, 0.2), helve_v3(0.8, 0, -0.4));
}

const gallery_page visualizer_directional_light_page = {
    .title = "Directional light",
    .caption = "The dot aims its rays, and its icon has the light's hue.",
    .order = 4,
    COMPONENT_PAGE,
};
