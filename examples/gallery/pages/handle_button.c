#include "page.h"

static bool tall;

static void frame(helve_context *ctx) {
    const double height = tall ? 1.6 : 0.8;
    if (helve_button(ctx, helve_id_of("grow"), helve_v3(0, height + 0.4, 0), NULL) &
        HELVE_CLICKED) {
        tall = !tall;
    }
    gallery_place_box(helve_v3(0, height / 2, 0), helve_v3(0.4, height / 2, 0.4));
}

const gallery_page handle_button_page = {
    .title = "Button",
    .caption = "A cap to click.",
    .section = GALLERY_HANDLES,
    .order = 0,
    .camera = {.target = {0, 0.8, 0}},
    .picture = {{.action = GALLERY_HOVER, .control = "grow"}},
    .frame = frame,
};
