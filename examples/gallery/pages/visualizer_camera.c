#include "component.h"

static void open_page(helve_context *ctx) {
    const helve_camera_value lens = {
        .fov_deg = 32, .aspect = 1.5, .near_depth = 0.5, .far_depth = 3};
    component_show(ctx, helve_camera_visualizer(), &lens, sizeof lens, helve_v3(-1.2, 0.8, 1),
                   helve_v3(1, 0.8, -0.6));
}

const gallery_page visualizer_camera_page = {
    .title = "Camera",
    .caption = "The dot sets the field of view, and the squares set the clip planes.",
    .order = 5,
    COMPONENT_PAGE,
};
