#include "page.h"

static double posts = 3;

static void frame(helve_context *ctx) {
    const helve_vec3 origin = {-2, 0, 0.4};
    const helve_vec3 stride = {0.45, 0, 0};
    const helve_limits limits = {.value = helve_between(1, 8)};
    const helve_handle_options options = {.label = "Posts", .limits = &limits};
    helve_count_slider(ctx, helve_id_of("posts"), origin, stride, &posts, &options);
    for (int i = 1; i <= (int)posts; i++) {
        gallery_place_box(helve_v3(origin.x + i * stride.x, 0.4, 0), helve_v3(0.06, 0.4, 0.06));
    }
}

const gallery_page handle_count_page = {
    .title = "Count slider",
    .caption = "A whole number along a line. It stays whole when it is typed or nudged.",
    .section = GALLERY_HANDLES,
    .order = 2,
    .camera = {.eye = {1.5, 2.5, 5}, .target = {0, 0.3, 0}},
    .picture = {{.action = GALLERY_DRAG, .control = "posts", .drag_px = {110, 10}}},
    .frame = frame,
};
