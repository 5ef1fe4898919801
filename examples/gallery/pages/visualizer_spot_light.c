#include "component.h"

static void open_page(helve_context *ctx) {
    const helve_light_value light = {.range = 2.4, .inner_deg = 14, .outer_deg = 26};
    component_show(ctx, helve_spot_light_visualizer(), &light, sizeof light, helve_v3(-1, 1.4, 0.4),
                   helve_v3(0.8, 0.2, -0.4));
}

const gallery_page visualizer_spot_light_page = {
    .title = "Spot light",
    .caption = "Drag a rim to set its angle, or the dot on the axis to set the range.",
    .order = 3,
    COMPONENT_PAGE,
};
