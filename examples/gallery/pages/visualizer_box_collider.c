#include "component.h"

static void open_page(helve_context *ctx) {
    const helve_box_value box = {.centre = {0, 0.5, 0}, .size = {2, 1, 1.2}};
    component_show(ctx, helve_box_collider_visualizer(), &box, sizeof box, helve_v3(0, 0, 0),
                   helve_v3(0, 0, -1));
}

const gallery_page visualizer_box_collider_page = {
    .title = "Box collider",
    .caption = "Drag a face. Alt moves its opposite too, and Shift keeps the proportions.",
    .order = 7,
    COMPONENT_PAGE,
};
