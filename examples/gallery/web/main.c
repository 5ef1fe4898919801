/* The gallery in a browser, on WebGL 2. page.js calls these. */
#include "list.h"
#include "render.h"

#include <helve/web.h>

#include <emscripten/html5.h>

#define CANVAS "#gallery"

bool web_start(const char *page_name);
const char *web_frame(bool forced);
void web_orbit(double x_px, double y_px);
void web_turn_page(int steps);

static helve_context *list;
static helve_web *list_input;
static helve_web *page_input;

static void open_page(int index) {
    helve_web_destroy(page_input);
    gallery_open(index);
    page_input = helve_web_create(gallery_context(), CANVAS);
    helve_request_redraw(list);
}

bool web_start(const char *page_name) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.antialias = false;
    emscripten_webgl_make_context_current(emscripten_webgl_create_context(CANVAS, &attributes));
    list = helve_create(NULL);
    list_input = list ? helve_web_create(list, CANVAS) : NULL;
    if (!list_input || !emscripten_webgl_get_current_context() ||
        !render_start((helve_gl_load_fn *)emscripten_webgl_get_proc_address)) {
        return false;
    }
    gallery_start(render_sample_texture());
    const int index = gallery_find(page_name);
    open_page(index < 0 ? 0 : index);
    return true;
}

static void draw_context(helve_web *web, const helve_context *ctx) {
    const helve_draw_data *data = helve_get_draw_data(ctx, 0);
    render_overlay(data, helve_web_layout_text(web, data));
}

/* Draws, if anything has changed. Returns the name of the open page. */
const char *web_frame(bool forced) {
    helve_view whole = {0};
    if ((forced || gallery_needs_frame() || helve_needs_redraw(list)) && page_input &&
        helve_web_new_frame(list_input, &whole) && helve_web_new_frame(page_input, &whole) &&
        whole.viewport_px.width > LIST_WIDTH_PX) {
        list_show_with_page(list, &whole, open_page);
        draw_context(page_input, gallery_context());
        draw_context(list_input, list);
        render_present();
    }
    return gallery_entries[gallery_open_index()].name;
}

void web_orbit(double x_px, double y_px) {
    gallery_orbit(helve_v2(x_px, y_px));
}

void web_turn_page(int steps) {
    open_page(list_neighbour(steps));
}
