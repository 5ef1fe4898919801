#include "component.h"

static void open_page(helve_context *ctx) {
    const helve_sphere_value sphere = {.centre = {0, 0.8, 0}, .radius = 0.8};
    component_show(ctx, helve_sphere_collider_visualizer(), &sphere, sizeof sphere,
                   helve_v3(0, 0, 0), helve_v3(0, 0, -1));
}

const gallery_page visualizer_sphere_collider_page = {
    .title = "Sphere collider",
    .caption = "Drag a dot. Alt keeps the centre where it is.",
    .order = 8,
    COMPONENT_PAGE,
};
