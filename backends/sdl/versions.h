/* Lets one source serve SDL 2 and SDL 3: it is written with SDL 3's names. */
#ifndef HELVE_BACKENDS_SDL_VERSIONS_H
#define HELVE_BACKENDS_SDL_VERSIONS_H

#include <stdbool.h>

#if HELVE_SDL_VERSION == 3

#include <SDL3/SDL.h>

#define HV_SDL_OK(call) (call)
#define HV_SDL_KEY(event) ((event)->key)
#define HV_SDL_KEYCODE(event) ((event)->key.key)
#define HV_SDL_TOUCH_ID(event) ((event)->tfinger.touchID)
#define HV_SDL_FINGER_ID(event) ((event)->tfinger.fingerID)

#else

#include <SDL.h>

#define HV_SDL_OK(call) ((call) == 0)
#define HV_SDL_KEY(event) ((event)->key.keysym)
#define HV_SDL_KEYCODE(event) ((event)->key.keysym.sym)
#define HV_SDL_TOUCH_ID(event) ((event)->tfinger.touchId)
#define HV_SDL_FINGER_ID(event) ((event)->tfinger.fingerId)

#define SDL_EVENT_FINGER_DOWN SDL_FINGERDOWN
#define SDL_EVENT_FINGER_MOTION SDL_FINGERMOTION
#define SDL_EVENT_FINGER_UP SDL_FINGERUP
#define SDL_EVENT_KEY_DOWN SDL_KEYDOWN
#define SDL_EVENT_KEY_UP SDL_KEYUP
#define SDL_EVENT_MOUSE_BUTTON_DOWN SDL_MOUSEBUTTONDOWN
#define SDL_EVENT_MOUSE_BUTTON_UP SDL_MOUSEBUTTONUP
#define SDL_EVENT_MOUSE_MOTION SDL_MOUSEMOTION
#define SDL_EVENT_TEXT_INPUT SDL_TEXTINPUT
#define SDL_KMOD_ALT KMOD_ALT
#define SDL_KMOD_CTRL KMOD_CTRL
#define SDL_KMOD_GUI KMOD_GUI
#define SDL_KMOD_SHIFT KMOD_SHIFT
#define SDL_SYSTEM_CURSOR_DEFAULT SDL_SYSTEM_CURSOR_ARROW
#define SDL_SYSTEM_CURSOR_MOVE SDL_SYSTEM_CURSOR_SIZEALL
#define SDL_SYSTEM_CURSOR_POINTER SDL_SYSTEM_CURSOR_HAND

#define SDL_DestroyCursor SDL_FreeCursor
#define SDL_GetCurrentRenderOutputSize SDL_GetRendererOutputSize
#define SDL_GetRenderClipRect SDL_RenderGetClipRect
#define SDL_GetRenderScale SDL_RenderGetScale
#define SDL_GetRenderViewport SDL_RenderGetViewport
#define SDL_RenderClipEnabled SDL_RenderIsClipEnabled
#define SDL_SetRenderClipRect SDL_RenderSetClipRect
#define SDL_SetRenderScale SDL_RenderSetScale
#define SDL_SetRenderViewport SDL_RenderSetViewport
#define SDL_TextInputActive(window) SDL_IsTextInputActive()

#endif

/* With a logical size, an SDL 2 renderer rewrites its window's events into its own coordinates.
 * Returns that size, or zeros. `renderer` may be NULL. */
static inline SDL_Point hv_sdl_size_of_events(SDL_Renderer *renderer) {
    SDL_Point size = {0, 0};
#if HELVE_SDL_VERSION == 2
    if (renderer && !SDL_GetRenderTarget(renderer)) {
        SDL_RenderGetLogicalSize(renderer, &size.x, &size.y);
    }
#else
    (void)renderer;
#endif
    return size;
}

#endif
