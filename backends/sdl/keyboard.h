/* Keys, and the characters that they type while the host has text input off. */
#ifndef HELVE_BACKENDS_SDL_KEYBOARD_H
#define HELVE_BACKENDS_SDL_KEYBOARD_H

#include "sdl/versions.h"

#include <helve/context.h>

typedef struct sdl_keyboard {
    helve_context *ctx;
    SDL_Window *window;
    bool started_text; /* SDL_StartTextInput is to be undone */
    Uint32 start_ms;
} sdl_keyboard;

/* Takes a key's press or release, and returns whether helve used it. */
bool hv_sdl_feed_key(const sdl_keyboard *keyboard, const SDL_Event *event);

/* Makes sure that characters arrive, or leaves text input as the host had it. */
void hv_sdl_want_text(sdl_keyboard *keyboard, bool is_wanted);

#endif
