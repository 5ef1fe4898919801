#include "page.h"

static double radius = 1.2;

static void frame(helve_context *ctx) {
    helve_radius(ctx, helve_id_of("range"), helve_v3(0, 1.2, 0), &radius, NULL);
}

const gallery_page handle_radius_page = {
    .title = "Radius",
    .caption = "A sphere is grabbed anywhere on its circles or its silhouette.",
    .section = GALLERY_HANDLES,
    .order = 10,
    .camera = {.target = {0, 1.2, 0}},
    .frame = frame,
};
