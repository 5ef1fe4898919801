#include "page.h"

static helve_protractor_value slope = {
    .from = {1.2, 0, 0}, .corner = {-1.2, 0, 0}, .to = {0.8, 1.5, 0}};

static void frame(helve_context *ctx) {
    helve_protractor(ctx, helve_id_of("slope"), &slope, NULL);
}

const gallery_page handle_protractor_page = {
    .title = "Protractor",
    .caption = "Shows the angle between two arms. Drag their ends or the corner.",
    .section = GALLERY_SHAPE_HANDLES,
    .order = 11,
    .camera = {.eye = {1, 1.8, 5}, .target = {0, 0.6, 0}},
    .frame = frame,
};
