/* A label of five letters is five quads. */
#include <helve/font.h>
#include <helve/helve.h>

int main(void) {
    helve_view view = {.struct_size = sizeof view, .viewport_px = {0, 0, 500, 500}};
    view.view = helve_look_at(helve_v3(0, 0, 10), helve_v3(0, 0, 0), helve_v3(0, 1, 0));
    view.projection = helve_perspective(helve_radians(90), 1, 0.1, 100);
    helve_context *ctx = helve_create(NULL);
    helve_begin(ctx, &view);
    helve_draw_label(ctx, helve_v3(0, 0, 0), "helve", NULL);
    helve_end(ctx);

    helve_fonts *fonts = helve_fonts_create(NULL);
    const helve_text_data *text = helve_fonts_layout_text(fonts, helve_get_draw_data(ctx, view.id));
    uint32_t quads = 0;
    for (int layer = 0; text && layer < HELVE_LAYER_COUNT; layer++) {
        quads += text->quad_count[layer];
    }
    helve_fonts_destroy(fonts);
    helve_destroy(ctx);
    return quads != 5;
}
