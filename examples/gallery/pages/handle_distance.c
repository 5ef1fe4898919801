#include "page.h"

static double height = 1;

static void frame(helve_context *ctx) {
    const helve_limits limits = {.distance = helve_between(0.25, 2)};
    const helve_handle_options options = {.limits = &limits, .step = 0.25};
    helve_distance_slider(ctx, helve_id_of("height"), helve_v3(0, 0, 0), helve_axis(1), &height,
                          &options);
    gallery_place_box(helve_v3(0, height / 2, 0), helve_v3(0.4, height / 2, 0.4));
}

const gallery_page handle_distance_page = {
    .title = "Distance slider",
    .caption = "Edits a number as a distance, here within limits and by steps.",
    .section = GALLERY_HANDLES,
    .order = 2,
    .camera = {.target = {0, 0.8, 0}},
    .picture = {{.action = GALLERY_DRAG, .control = "height", .drag_px = {0, -35}}},
    .frame = frame,
};
