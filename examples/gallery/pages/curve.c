#include "page.h"

#define CAPACITY 32

static helve_key keys[CAPACITY] = {
    {0, 1, 0, 0, HELVE_TANGENT_CLAMPED, HELVE_TANGENT_CLAMPED},
    {1, 8, 0, 0, HELVE_TANGENT_CLAMPED, HELVE_TANGENT_CLAMPED},
    {2.2, 3.5, -3, -3, HELVE_TANGENT_FREE, HELVE_TANGENT_FREE},
    {3.3, 4, 0, 0, HELVE_TANGENT_AUTO, HELVE_TANGENT_CONSTANT},
    {4, 7, 0, 0, HELVE_TANGENT_LINEAR, HELVE_TANGENT_LINEAR},
    {5, 2, 0, 0, HELVE_TANGENT_LINEAR, HELVE_TANGENT_LINEAR},
};
static size_t count = 6;

static void frame(helve_context *ctx) {
    const helve_curve_options options = {
        .struct_size = sizeof options,
        .max = {5, 10},
        .time_label = "Time (s)",
        .value_label = "Height (m)",
    };
    helve_set_color(ctx, helve_color_from_srgb(0x4DA3FF));
    helve_curve(ctx, helve_id_of("height"), helve_v3(-2.5, 0, 0), helve_v2(5, 2.4), keys, &count,
                CAPACITY, &options);
    helve_draw_menu(ctx);
}

const gallery_page curve_page = {
    .title = "Curve",
    .caption =
        "Drag keys and tangents. Click the line to add a key; right-click a key for its menu.",
    .section = GALLERY_SHAPE_HANDLES,
    .order = 21,
    .camera = {.eye = {0.7, 1.5, 5.6}, .target = {0.05, 1.1, 0}},
    .no_ground = true,
    .picture = {{.action = GALLERY_HOVER, .at_world = {2, 1.08, 0}}},
    .frame = frame,
};
