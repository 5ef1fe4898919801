#include "bridge.h"

/* In milliseconds. It is declared here so that linters can read this file without Emscripten. */
double emscripten_get_now(void);

helve_web *helve_web_create(helve_context *ctx, const char *canvas_selector) {
    helve_web *web = hv_reallocate(ctx, NULL, sizeof *web);
    if (!web) {
        return NULL;
    }
    *web = (helve_web){.ctx = ctx};
    if (!canvas_selector || !hv_js_attach(web, canvas_selector)) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT, "The selector names no canvas.");
        hv_reallocate(ctx, web, 0);
        return NULL;
    }
    return web;
}

static void show_cursor(helve_web *web, helve_cursor cursor) {
    static const char *const names[HV_CURSOR_COUNT] = {"", "pointer", "move", "crosshair", "copy"};
    if (cursor != web->cursor) {
        hv_js_set_cursor(web, names[cursor]);
        web->cursor = cursor;
    }
}

void helve_web_destroy(helve_web *web) {
    if (web) {
        show_cursor(web, HELVE_CURSOR_DEFAULT);
        hv_js_detach(web);
        hv_reallocate(web->ctx, web->atlas, 0);
        hv_reallocate(web->ctx, web->quads, 0);
        hv_reallocate(web->ctx, web, 0);
    }
}

bool helve_web_new_frame(helve_web *web, helve_view *view) {
    show_cursor(web, hv_wanted_cursor(web->ctx));
    double sizes[3];
    hv_js_measure(web, sizes);
    return sizes[0] > 0 && sizes[2] > 0 &&
           hv_fit_view(view, (int)sizes[0], (int)sizes[1], sizes[0] / sizes[2]);
}

bool hv_web_pointer(helve_web *web, helve_input_type type, helve_pointer_kind kind, uint32_t id,
                    double x_px, double y_px, uint32_t button, uint32_t click_count) {
    helve_feed_time(web->ctx, emscripten_get_now() / 1000);
    const helve_pointer pointer = {.kind = kind, .id = id, .position_px = {x_px, y_px}};
    return hv_feed_pointer(web->ctx, type, pointer, button, click_count);
}

void hv_web_modifiers(helve_web *web, bool action, bool shift, bool alt) {
    helve_feed_modifiers(web->ctx, helve_modifiers_from_keys(shift, action, alt));
}

bool hv_web_key(helve_web *web, int command, uint32_t character) {
    if (command >= 0) {
        return helve_feed_command(web->ctx, (helve_command)command);
    }
    return character ? hv_feed_character(web->ctx, character) : helve_has_capture(web->ctx);
}

bool hv_web_has_capture(helve_web *web) {
    return helve_has_capture(web->ctx);
}

bool hv_web_hovers(helve_web *web) {
    return helve_get_hovered(web->ctx) != NULL;
}
