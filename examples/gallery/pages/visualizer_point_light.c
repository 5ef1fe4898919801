#include "component.h"

static void open_page(helve_context *ctx) {
    const helve_light_value light = {.range = 1.2};
    component_show(ctx, helve_point_light_visualizer(), &light, sizeof light, helve_v3(0, 0.6, 0),
                   helve_v3(0, 0.6, -1));
}

const gallery_page visualizer_point_light_page = {
    .title = "Point light",
    .caption =
        "Drag the sphere to set the range. A click on the icon deselects the light, or selects it.",
    .order = 2,
    COMPONENT_PAGE,
};
