#include <helve/sdl.h>

#include "sdl/keyboard.h"
#include "shared/adapter.h"

struct helve_sdl {
    helve_context *ctx;
    SDL_Window *window;
    SDL_Cursor *cursors[HV_CURSOR_COUNT]; /* made when first shown; the default one is the host's */
    helve_cursor cursor;
    sdl_keyboard keyboard;
    bool holds_mouse; /* SDL_CaptureMouse is to be undone */
    bool pen_answer;  /* helve's, to the pen's last event */
};

helve_sdl *helve_sdl_create(helve_context *ctx, SDL_Window *window) {
    if (!window) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT, "helve_sdl_create was given no window.");
        return NULL;
    }
    helve_sdl *sdl = hv_reallocate(ctx, NULL, sizeof *sdl);
    if (sdl) {
        *sdl =
            (helve_sdl){.ctx = ctx, .window = window, .keyboard = {.ctx = ctx, .window = window}};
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

/* SDL captures the mouse by itself while a button is down, but a host can turn that off, and a drag
 * by command has no button. */
static void follow_capture(helve_sdl *sdl, bool has_capture) {
    if (has_capture != sdl->holds_mouse) {
        SDL_CaptureMouse(has_capture);
        sdl->holds_mouse = has_capture;
    }
    hv_sdl_want_text(&sdl->keyboard, has_capture);
}

void helve_sdl_destroy(helve_sdl *sdl) {
    if (!sdl) {
        return;
    }
    follow_capture(sdl, false);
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
    follow_capture(sdl, helve_has_capture(sdl->ctx));
    show_cursor(sdl, hv_wanted_cursor(sdl->ctx));
    int width = 0;
    int height = 0;
    SDL_GetWindowSizeInPixels(sdl->window, &width, &height);
    const bool has_area = hv_fit_view(view, width, height, display_scale(sdl->window));
    const SDL_Point logical = hv_sdl_size_of_events(SDL_GetRenderer(sdl->window));
    if (logical.x > 0 && has_area) {
        float scale = 1;
        SDL_GetRenderScale(SDL_GetRenderer(sdl->window), NULL, &scale);
        view->viewport_px = (helve_rect){0, 0, logical.x, logical.y};
        view->display_scale = scale;
    }
    return has_area;
}

/* SDL copies a finger's events as the mouse's, and the mouse's as a finger's. helve takes the
 * original, which comes later, so this foretells its answer. */
static bool answer_copy(const helve_sdl *sdl, helve_input_type type, helve_pointer original) {
    helve_context *ctx = sdl->ctx;
    if (helve_has_capture(ctx)) {
        const helve_pointer *holder = helve_get_pointer(ctx);
        return type == HELVE_INPUT_PRESS || !holder || holder->kind == original.kind;
    }
    if (type == HELVE_INPUT_PRESS) {
        hv_feed_pointer(ctx, HELVE_INPUT_MOVE, original, 0, 0);
    }
    return type == HELVE_INPUT_PRESS && helve_get_hovered(ctx);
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
    sdl->pen_answer = pointer.kind == HELVE_POINTER_PEN ? used : sdl->pen_answer;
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
    SDL_Point size = hv_sdl_size_of_events(SDL_GetRenderer(sdl->window));
    if (size.x == 0) {
        SDL_GetWindowSize(sdl->window, &size.x, &size.y);
    }
    helve_pointer pointer = {.position_px = to_logical_px(sdl, (double)event->tfinger.x * size.x,
                                                          (double)event->tfinger.y * size.y)};
    if (HV_SDL_TOUCH_ID(event) == SDL_MOUSE_TOUCHID) {
        return answer_copy(sdl, type, pointer);
    }
#if HELVE_SDL_VERSION == 3
    if (HV_SDL_TOUCH_ID(event) == SDL_PEN_TOUCHID) {
        return sdl->pen_answer; /* this copy follows the pen's event as a mouse's */
    }
#endif
    pointer.kind = HELVE_POINTER_TOUCH;
    pointer.id = (uint32_t)HV_SDL_FINGER_ID(event);
    return hv_feed_pointer(sdl->ctx, type, pointer, HELVE_BUTTON_PRIMARY, 1);
}

static void feed_window(const helve_sdl *sdl, const SDL_Event *event) {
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
    }
}

static bool feed_event(helve_sdl *sdl, const SDL_Event *event) {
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
        return hv_sdl_feed_key(&sdl->keyboard, event);
    case SDL_EVENT_TEXT_INPUT:
        return helve_feed_text(sdl->ctx, event->text.text);
    default:
        feed_window(sdl, event);
        return false;
    }
}

bool helve_sdl_feed(helve_sdl *sdl, const SDL_Event *event) {
    /* Not the event's own time: after a hitch, old events come at once. */
    helve_feed_time(sdl->ctx,
                    (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency());
    const bool used = feed_event(sdl, event);
    follow_capture(sdl, helve_has_capture(sdl->ctx));
    return used;
}
