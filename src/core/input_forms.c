/* The short forms of helve_feed. */
#include <helve/input.h>

static bool feed(helve_context *ctx, helve_input input) {
    input.struct_size = sizeof input;
    return helve_feed(ctx, &input);
}

static bool feed_mouse(helve_context *ctx, helve_input_type type, double x_px, double y_px,
                       uint32_t buttons) {
    return feed(
        ctx, (helve_input){.type = type, .pointer.position_px = {x_px, y_px}, .buttons = buttons});
}

bool helve_feed_move(helve_context *ctx, double x_px, double y_px) {
    return feed_mouse(ctx, HELVE_INPUT_MOVE, x_px, y_px, 0);
}

bool helve_feed_press(helve_context *ctx, double x_px, double y_px, uint32_t button) {
    return feed_mouse(ctx, HELVE_INPUT_PRESS, x_px, y_px, button);
}

bool helve_feed_release(helve_context *ctx, double x_px, double y_px, uint32_t button) {
    return feed_mouse(ctx, HELVE_INPUT_RELEASE, x_px, y_px, button);
}

bool helve_feed_poll(helve_context *ctx, double x_px, double y_px, uint32_t buttons) {
    return feed_mouse(ctx, HELVE_INPUT_POLL, x_px, y_px, buttons);
}

void helve_feed_leave(helve_context *ctx) {
    feed(ctx, (helve_input){.type = HELVE_INPUT_LEAVE});
}

void helve_feed_focus_lost(helve_context *ctx) {
    feed(ctx, (helve_input){.type = HELVE_INPUT_FOCUS_LOST});
}

void helve_feed_modifiers(helve_context *ctx, uint32_t modifiers) {
    feed(ctx, (helve_input){.type = HELVE_INPUT_MODIFIERS, .modifiers = modifiers});
}

bool helve_feed_command(helve_context *ctx, helve_command command) {
    return feed(ctx, (helve_input){.type = HELVE_INPUT_COMMAND, .command = command});
}

void helve_feed_ui(helve_context *ctx, bool ui_has_pointer) {
    feed(ctx, (helve_input){.type = HELVE_INPUT_UI, .ui_has_pointer = ui_has_pointer});
}

/* Reads one code point and moves past it. Malformed text gives code points that mean nothing to a
 * drag; it never reads past the closing zero. */
static uint32_t next_code_point(const unsigned char **text) {
    const uint32_t lead = *(*text)++;
    if (lead < 0x80) {
        return lead;
    }
    uint32_t code = lead & (lead >= 0xF0 ? 0x07U : lead >= 0xE0 ? 0x0FU : 0x1FU);
    while ((**text & 0xC0U) == 0x80) {
        code = code << 6U | (*(*text)++ & 0x3FU);
    }
    return code < 0x80 ? 0xFFFD : code;
}

bool helve_feed_text(helve_context *ctx, const char *utf8) {
    bool used = false;
    for (const unsigned char *text = (const unsigned char *)utf8; text && *text;) {
        used |= feed(
            ctx, (helve_input){.type = HELVE_INPUT_CHARACTER, .character = next_code_point(&text)});
    }
    return used;
}
