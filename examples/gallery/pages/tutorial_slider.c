#include "page.h"

static double height = 1;

static void frame(helve_context *ctx) {
    const helve_vec3 ground = {0, 0, 0};
    const helve_vec3 up = {0, 1, 0};
    const helve_limits limits = {.distance = helve_between(0.25, 2)};
    const helve_handle_options options = {.limits = &limits};
    helve_distance_slider(ctx, helve_id_of("height"), ground, up, &height, &options);

    gallery_place_box(helve_v3(0, height / 2, 0), helve_v3(0.5, height / 2, 0.5));
}

const gallery_page tutorial_slider_page = {
    .title = "1. A slider",
    .caption =
        "One call edits the box's height. Ctrl snaps, Shift slows, and a number can be typed.",
    .section = GALLERY_TUTORIAL,
    .order = 1,
    .camera = {.target = {0, 0.7, 0}},
    .picture = {{.action = GALLERY_HOVER, .control = "height"}},
    .frame = frame,
};
