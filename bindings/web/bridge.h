/* The two halves of the web adapter. */
#ifndef HELVE_BINDINGS_WEB_BRIDGE_H
#define HELVE_BINDINGS_WEB_BRIDGE_H

#include <helve/web.h>

#include "shared/adapter.h"

#define HV_ATLAS_WIDTH 2048
#define HV_ATLAS_HEIGHT 1024

struct helve_web {
    helve_context *ctx;
    helve_cursor cursor;
    uint8_t *atlas; /* made for the first label */
    helve_text_quad *quads;
    size_t quad_capacity;
    helve_text_data text;
};

/* In library.js */

bool hv_js_attach(helve_web *web, const char *selector);
void hv_js_detach(helve_web *web);
void hv_js_set_cursor(helve_web *web, const char *css_name);

/* The drawing buffer's width and height, and the canvas's width in CSS pixels. */
void hv_js_measure(helve_web *web, double sizes[3]);

typedef enum hv_placing {
    HV_ATLAS_IS_FULL = 0,
    HV_WAS_IN_ATLAS = 1,
    HV_ADDED_TO_ATLAS = 2
} hv_placing;

/* Finds or draws a text in the atlas, below its first row. `box` gets x, y, width and height. */
hv_placing hv_js_place_text(helve_web *web, const char *utf8, double size, double alignment,
                            uint8_t *atlas, int atlas_width, int atlas_height, int32_t box[4]);
void hv_js_forget_texts(helve_web *web);

/* For library.js. Those that take an event return whether helve used the event. */

bool hv_web_pointer(helve_web *web, helve_input_type type, helve_pointer_kind kind, uint32_t id,
                    double x_px, double y_px, uint32_t button, uint32_t click_count);
void hv_web_modifiers(helve_web *web, bool action, bool shift, bool alt);
/* `command` is a helve_command, or -1 for a key that types `character`, which may be zero. */
bool hv_web_key(helve_web *web, int command, uint32_t character);

bool hv_web_has_capture(helve_web *web);
bool hv_web_hovers(helve_web *web);

#endif
