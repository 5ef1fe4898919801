#include <helve/sdl.h>

#include "sdl/versions.h"
#include "shared/adapter.h"

struct helve_sdl {
    helve_context *ctx;
    SDL_Window *window;
    SDL_Cursor *cursors[HV_CURSOR_COUNT]; /* made when first shown; the default one is the host's */
    helve_cursor cursor;
    bool captured;
    bool took_copy; /* the press that is down, of the events that answer_copy gets */
};

static const hv_key_binding bindings[] = {
    {SDLK_ESCAPE, HELVE_COMMAND_CANCEL},    {SDLK_RETURN, HELVE_COMMAND_CONFIRM},
    {SDLK_KP_ENTER, HELVE_COMMAND_CONFIRM}, {SDLK_BACKSPACE, HELVE_COMMAND_ERASE},
    {SDLK_TAB, HELVE_COMMAND_NEXT},         {SDLK_LEFT, HELVE_COMMAND_LEFT},
    {SDLK_RIGHT, HELVE_COMMAND_RIGHT},      {SDLK_UP, HELVE_COMMAND_UP},
    {SDLK_DOWN, HELVE_COMMAND_DOWN},
};

helve_sdl *helve_sdl_create(helve_context *ctx, SDL_Window *window) {
    if (!window) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT, "helve_sdl_create was given no window.");
        return NULL;
    }
    helve_sdl *sdl = hv_reallocate(ctx, NULL, sizeof *sdl);
    if (sdl) {
        *sdl = (helve_sdl){.ctx = ctx, .window = window};
    }
    return sdl;
}

static void show_cursor(helve_sdl *sdl, helve_cursor cursor) {
    static const SDL_SystemCursor shapes[HV_CURSOR_COUNT] = {
        SDL_SYSTEM_CURSOR_DEFAULT, SDL_SYSTEM_CURSOR_POINTER, SDL_SYSTEM_CURSOR_MOVE,
        SDL_SYSTEM_CURSOR_CROSSHAIR, SDL_SYSTEM_CURSOR_CROSSHAIR};
    if (cursor == sdl->cursor) {
        return;
    }
    if (sdl->cursor == HELVE_CURSOR_DEFAULT) {
        sdl->cursors[HELVE_CURSOR_DEFAULT] = SDL_GetCursor();
    }
    if (cursor != HELVE_CURSOR_DEFAULT && !sdl->cursors[cursor]) {
        sdl->cursors[cursor] = SDL_CreateSystemCursor(shapes[cursor]);
    }
    SDL_SetCursor(sdl->cursors[cursor]);
    sdl->cursor = cursor;
}

/* SDL captures the mouse by itself while a button is down, unless the host has turned that off. */
static void capture_mouse(helve_sdl *sdl, bool captured) {
    if (captured != sdl->captured) {
        SDL_CaptureMouse(captured);
        sdl->captured = captured;
    }
}

void helve_sdl_destroy(helve_sdl *sdl) {
    if (!sdl) {
        return;
    }
    capture_mouse(sdl, false);
    show_cursor(sdl, HELVE_CURSOR_DEFAULT);
    for (int i = HELVE_CURSOR_DEFAULT + 1; i < HV_CURSOR_COUNT; i++) {
        SDL_DestroyCursor(sdl->cursors[i]);
    }
    hv_reallocate(sdl->ctx, sdl, 0);
}

/* Physical pixels for each of the window's units. */
static double pixel_density(SDL_Window *window) {
    int units = 0;
    int pixels = 0;
    SDL_GetWindowSize(window, &units, NULL);
    SDL_GetWindowSizeInPixels(window, &pixels, NULL);
    return units > 0 && pixels > 0 ? (double)pixels / units : 1;
}

static double display_scale(SDL_Window *window) {
#if HELVE_SDL_VERSION == 3
    const double scale = SDL_GetWindowDisplayScale(window);
    return scale > 0 ? scale : 1;
#else
    return pixel_density(window);
#endif
}

/* On X11 and Windows, SDL 3's units are physical pixels; elsewhere they are logical ones. */
static helve_vec2 to_logical_px(const helve_sdl *sdl, double x, double y) {
    return helve_vec2_mul(helve_v2(x, y), pixel_density(sdl->window) / display_scale(sdl->window));
}

bool helve_sdl_new_frame(helve_sdl *sdl, helve_view *view) {
    show_cursor(sdl, hv_wanted_cursor(sdl->ctx));
    int width = 0;
    int height = 0;
    SDL_GetWindowSizeInPixels(sdl->window, &width, &height);
    return hv_fit_view(view, width, height, display_scale(sdl->window));
}

/* SDL copies a finger's events as the mouse's, and those of a mouse or a pen as a finger's. helve
 * takes the original, which may come later, and the copy must get the same answer. */
static bool answer_copy(helve_sdl *sdl, helve_input_type type, helve_pointer original) {
    helve_context *ctx = sdl->ctx;
    if (type == HELVE_INPUT_PRESS) {
        if (!helve_has_capture(ctx)) {
            hv_feed_pointer(ctx, HELVE_INPUT_MOVE, original, 0, 0);
        }
        sdl->took_copy = helve_has_capture(ctx) || helve_get_hovered(ctx);
    }
    const bool used = sdl->took_copy;
    sdl->took_copy &= type == HELVE_INPUT_PRESS || type == HELVE_INPUT_MOVE;
    return used;
}

static bool feed_mouse(helve_sdl *sdl, helve_input_type type, Uint32 device, helve_vec2 position_px,
                       uint32_t button, uint32_t click_count) {
    helve_context *ctx = sdl->ctx;
    helve_pointer pointer = {.position_px = position_px};
    if (device == SDL_TOUCH_MOUSEID) {
        pointer.kind = HELVE_POINTER_TOUCH;
        return answer_copy(sdl, type, pointer);
    }
#if HELVE_SDL_VERSION == 3
    pointer.kind = device == SDL_PEN_MOUSEID ? HELVE_POINTER_PEN : HELVE_POINTER_MOUSE;
#endif
    const bool used = hv_feed_pointer(ctx, type, pointer, button, click_count);
    if (button == HELVE_BUTTON_PRIMARY) {
        capture_mouse(sdl, used && type == HELVE_INPUT_PRESS);
    }
    return used;
}

static bool feed_button(helve_sdl *sdl, const SDL_MouseButtonEvent *event, helve_input_type type) {
    const uint32_t button = event->button == SDL_BUTTON_LEFT     ? HELVE_BUTTON_PRIMARY
                            : event->button == SDL_BUTTON_RIGHT  ? HELVE_BUTTON_SECONDARY
                            : event->button == SDL_BUTTON_MIDDLE ? HELVE_BUTTON_MIDDLE
                                                                 : 0;
    return button && feed_mouse(sdl, type, event->which, to_logical_px(sdl, event->x, event->y),
                                button, event->clicks);
}

static bool feed_finger(helve_sdl *sdl, const SDL_Event *event, helve_input_type type) {
    if (event->tfinger.windowID != SDL_GetWindowID(sdl->window)) {
        return false;
    }
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(sdl->window, &width, &height);
    helve_pointer pointer = {.position_px = to_logical_px(sdl, (double)event->tfinger.x * width,
                                                          (double)event->tfinger.y * height)};
    if (HV_SDL_TOUCH_ID(event) == SDL_MOUSE_TOUCHID) {
        return answer_copy(sdl, type, pointer);
    }
#if HELVE_SDL_VERSION == 3
    if (HV_SDL_TOUCH_ID(event) == SDL_PEN_TOUCHID) {
        pointer.kind = HELVE_POINTER_PEN;
        return answer_copy(sdl, type, pointer);
    }
#endif
    pointer.kind = HELVE_POINTER_TOUCH;
    pointer.id = (uint32_t)HV_SDL_FINGER_ID(event);
    return hv_feed_pointer(sdl->ctx, type, pointer, HELVE_BUTTON_PRIMARY, 1);
}

/* What a key would type, or zero. It serves while text input is off, since turning that on can
 * bring up a keyboard on the screen. */
static uint32_t key_character(const SDL_Event *event) {
    const SDL_Scancode scancode = HV_SDL_KEY(event).scancode;
    if (scancode >= SDL_SCANCODE_KP_MINUS && scancode <= SDL_SCANCODE_KP_PERIOD) {
        static const uint8_t keypad[] = {'-', '+', 0,   '1', '2', '3', '4',
                                         '5', '6', '7', '8', '9', '0', '.'};
        return keypad[scancode - SDL_SCANCODE_KP_MINUS];
    }
#if HELVE_SDL_VERSION == 3
    const uint32_t code = SDL_GetKeyFromScancode(scancode, event->key.mod, false);
#else
    const uint32_t code = (uint32_t)HV_SDL_KEYCODE(event);
#endif
    return code >= ' ' && code <= '~' ? code : 0;
}

static bool feed_key(helve_sdl *sdl, const SDL_Event *event) {
    const unsigned mod = HV_SDL_KEY(event).mod;
    const SDL_Scancode scancode = HV_SDL_KEY(event).scancode;
    helve_feed_modifiers(sdl->ctx, helve_modifiers_from_keys(mod & SDL_KMOD_SHIFT,
                                                             mod & (SDL_KMOD_CTRL | SDL_KMOD_GUI),
                                                             mod & SDL_KMOD_ALT));
    const bool is_modifier = scancode >= SDL_SCANCODE_LCTRL && scancode <= SDL_SCANCODE_RGUI;
    if (event->type == SDL_EVENT_KEY_UP || is_modifier) {
        return false;
    }
    const uint32_t character = key_character(event);
    if (character && !SDL_TextInputActive(sdl->window)) {
        return hv_feed_character(sdl->ctx, character);
    }
    return hv_feed_key(sdl->ctx, bindings, SDL_arraysize(bindings), (int)HV_SDL_KEYCODE(event),
                       mod & SDL_KMOD_SHIFT);
}

static void feed_window(helve_sdl *sdl, const SDL_Event *event) {
#if HELVE_SDL_VERSION == 3
    const bool left = event->type == SDL_EVENT_WINDOW_MOUSE_LEAVE;
    const bool lost_focus = event->type == SDL_EVENT_WINDOW_FOCUS_LOST;
#else
    const int change = event->type == SDL_WINDOWEVENT ? event->window.event : SDL_WINDOWEVENT_NONE;
    const bool left = change == SDL_WINDOWEVENT_LEAVE;
    const bool lost_focus = change == SDL_WINDOWEVENT_FOCUS_LOST;
#endif
    if (left) {
        helve_feed_leave(sdl->ctx);
    } else if (lost_focus) {
        helve_feed_focus_lost(sdl->ctx);
        capture_mouse(sdl, false);
    }
}

bool helve_sdl_feed(helve_sdl *sdl, const SDL_Event *event) {
    switch (event->type) {
    case SDL_EVENT_FINGER_DOWN:
        return feed_finger(sdl, event, HELVE_INPUT_PRESS);
    case SDL_EVENT_FINGER_MOTION:
        return feed_finger(sdl, event, HELVE_INPUT_MOVE);
    case SDL_EVENT_FINGER_UP:
        return feed_finger(sdl, event, HELVE_INPUT_RELEASE);
#if HELVE_SDL_VERSION == 3
    case SDL_EVENT_FINGER_CANCELED:
        return feed_finger(sdl, event, HELVE_INPUT_POINTER_LOST);
#endif
    default:
        break;
    }
    /* Every event that is used below has its window in the same place. */
    if (event->window.windowID != SDL_GetWindowID(sdl->window)) {
        return false;
    }
    switch (event->type) {
    case SDL_EVENT_MOUSE_MOTION:
        return feed_mouse(sdl, HELVE_INPUT_MOVE, event->motion.which,
                          to_logical_px(sdl, event->motion.x, event->motion.y), 0, 0);
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
        return feed_button(sdl, &event->button, HELVE_INPUT_PRESS);
    case SDL_EVENT_MOUSE_BUTTON_UP:
        return feed_button(sdl, &event->button, HELVE_INPUT_RELEASE);
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP:
        return feed_key(sdl, event);
    case SDL_EVENT_TEXT_INPUT:
        return helve_feed_text(sdl->ctx, event->text.text);
    default:
        feed_window(sdl, event);
        return false;
    }
}
