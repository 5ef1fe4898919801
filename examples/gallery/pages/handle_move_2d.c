#include "page.h"

static helve_vec2 point = {0.7, 0.6};

static void frame(helve_context *ctx) {
    const helve_vec3 corner = {-1.5, 0, 0.5};
    const helve_vec3 width = {3, 0, 0};
    const helve_vec3 height = {0, 1.6, -1};
    const helve_limits limits = {.position = {.x = helve_between(0, 1), .y = helve_between(0, 1)}};
    const helve_handle_options within = {.limits = &limits};
    helve_move_2d(ctx, helve_id_of("point"), corner, width, height, &point, &within);

    helve_set_color(ctx, (helve_color){0.1F, 0.45F, 1, 0.4F});
    helve_draw_grid(ctx, helve_add_scaled(corner, helve_add(width, height), 0.5),
                    helve_mul(width, 0.25), helve_mul(height, 0.25), 2);
}

const gallery_page handle_move_2d_page = {
    .title = "2D move",
    .caption = "A 2D point on any plane. It waits while the pointer's ray misses the plane.",
    .section = GALLERY_HANDLES,
    .order = 5,
    .camera = {.target = {0, 0.8, 0}},
    .picture = {{.action = GALLERY_HOVER, .control = "point"}},
    .frame = frame,
};
