#include "component.h"

static void open_page(helve_context *ctx) {
    const helve_capsule_value capsule = {.centre = {0, 0.85, 0}, .radius = 0.45, .height = 1.7};
    component_show(ctx, helve_capsule_collider_visualizer(), &capsule, sizeof capsule,
                   helve_v3(0, 0, 0), helve_v3(0, 0, -1));
}

const gallery_page visualizer_capsule_collider_page = {
    .title = "Capsule collider",
    .caption = "The ends set the height, and the sides set the radius.",
    .order = 9,
    COMPONENT_PAGE,
};
