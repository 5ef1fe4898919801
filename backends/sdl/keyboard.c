/* Turning text input on can bring up a keyboard on the screen, or an input method that keeps Enter
 * and Escape for itself. SDL 3 tells what a key types without it. SDL 2 does not, for a key with
 * Shift, so there it is on for as long as helve has the keys. */
#include "sdl/keyboard.h"

#include "shared/adapter.h"

enum {
    DELETE_CHARACTER = 0x7F,
    REPLACEMENT_CHARACTER = 0xFFFD,
    LAST_CHARACTER = 0x10FFFF
};

static const hv_key_binding bindings[] = {
    {SDLK_ESCAPE, HELVE_COMMAND_CANCEL},    {SDLK_RETURN, HELVE_COMMAND_CONFIRM},
    {SDLK_KP_ENTER, HELVE_COMMAND_CONFIRM}, {SDLK_BACKSPACE, HELVE_COMMAND_ERASE},
    {SDLK_TAB, HELVE_COMMAND_NEXT},         {SDLK_LEFT, HELVE_COMMAND_LEFT},
    {SDLK_RIGHT, HELVE_COMMAND_RIGHT},      {SDLK_UP, HELVE_COMMAND_UP},
    {SDLK_DOWN, HELVE_COMMAND_DOWN},
};

static const uint8_t KEYPAD[] = {
    [SDL_SCANCODE_KP_DIVIDE] = '/',     [SDL_SCANCODE_KP_MULTIPLY] = '*',
    [SDL_SCANCODE_KP_MINUS] = '-',      [SDL_SCANCODE_KP_PLUS] = '+',
    [SDL_SCANCODE_KP_1] = '1',          [SDL_SCANCODE_KP_2] = '2',
    [SDL_SCANCODE_KP_3] = '3',          [SDL_SCANCODE_KP_4] = '4',
    [SDL_SCANCODE_KP_5] = '5',          [SDL_SCANCODE_KP_6] = '6',
    [SDL_SCANCODE_KP_7] = '7',          [SDL_SCANCODE_KP_8] = '8',
    [SDL_SCANCODE_KP_9] = '9',          [SDL_SCANCODE_KP_0] = '0',
    [SDL_SCANCODE_KP_PERIOD] = '.',     [SDL_SCANCODE_KP_EQUALS] = '=',
    [SDL_SCANCODE_KP_COMMA] = ',',      [SDL_SCANCODE_KP_LEFTPAREN] = '(',
    [SDL_SCANCODE_KP_RIGHTPAREN] = ')', [SDL_SCANCODE_KP_PERCENT] = '%'};

/* What a key would type, or zero. Where that cannot be told, the value must show as mistyped. */
static uint32_t key_character(const SDL_Event *event) {
    const SDL_Scancode scancode = HV_SDL_KEY(event).scancode;
    if ((size_t)scancode < sizeof KEYPAD && KEYPAD[scancode]) {
        return KEYPAD[scancode];
    }
#if HELVE_SDL_VERSION == 3
    const uint32_t code = SDL_GetKeyFromScancode(scancode, event->key.mod, false);
    const bool is_known = true;
#else
    const uint32_t code = (uint32_t)HV_SDL_KEYCODE(event);
    const bool is_known = !(HV_SDL_KEY(event).mod & (KMOD_SHIFT | KMOD_MODE));
#endif
    const bool is_printable = code >= ' ' && code != DELETE_CHARACTER && code <= LAST_CHARACTER;
    return !is_printable ? 0 : is_known ? code : REPLACEMENT_CHARACTER;
}

/* A key that was already queued when text input started has none. */
static bool text_follows(const sdl_keyboard *keyboard, const SDL_Event *event) {
    const bool was_queued = keyboard->started_text && event->key.timestamp <= keyboard->start_ms &&
                            !SDL_HasEvent(SDL_EVENT_TEXT_INPUT);
    return SDL_TextInputActive(keyboard->window) && !was_queued;
}

bool hv_sdl_feed_key(const sdl_keyboard *keyboard, const SDL_Event *event) {
    helve_context *ctx = keyboard->ctx;
    const unsigned mod = HV_SDL_KEY(event).mod;
    const SDL_Scancode scancode = HV_SDL_KEY(event).scancode;
    helve_feed_modifiers(ctx, helve_modifiers_from_keys(mod & SDL_KMOD_SHIFT,
                                                        mod & (SDL_KMOD_CTRL | SDL_KMOD_GUI),
                                                        mod & SDL_KMOD_ALT));
    const bool is_modifier = scancode >= SDL_SCANCODE_LCTRL && scancode <= SDL_SCANCODE_RGUI;
    if (event->type == SDL_EVENT_KEY_UP || is_modifier) {
        return false;
    }
    const uint32_t character = key_character(event);
    if (character && !text_follows(keyboard, event)) {
        return hv_feed_character(ctx, character);
    }
    return hv_feed_key(ctx, bindings, SDL_arraysize(bindings), (int)HV_SDL_KEYCODE(event),
                       mod & SDL_KMOD_SHIFT);
}

void hv_sdl_want_text(sdl_keyboard *keyboard, bool is_wanted) {
#if HELVE_SDL_VERSION == 2
    if (is_wanted && !SDL_IsTextInputActive() && !SDL_HasScreenKeyboardSupport()) {
        keyboard->started_text = true;
        keyboard->start_ms = SDL_GetTicks();
        SDL_StartTextInput();
    } else if (!is_wanted && keyboard->started_text) {
        keyboard->started_text = false;
        SDL_StopTextInput();
    }
#else
    (void)keyboard, (void)is_wanted;
#endif
}
