/* Input from SDL, and drawing with an SDL_Renderer. Link helve::sdl2 or helve::sdl3.
 *
 * Call these on SDL's main thread. Failures are reported through the context, which must outlive
 * the adapters. */
#ifndef HELVE_SDL_H
#define HELVE_SDL_H

#include "camera.h"
#include "output.h"

union SDL_Event;
struct SDL_Renderer;
struct SDL_Window;

/* Input */

typedef struct helve_sdl helve_sdl;

/* Takes the events of one window. Returns NULL on failure. */
HELVE_API helve_sdl *helve_sdl_create(helve_context *ctx, struct SDL_Window *window);

/* Accepts NULL. */
HELVE_API void helve_sdl_destroy(helve_sdl *sdl);

/* Passes on mouse, touch, pen, keys with the usual bindings, text and the loss of focus. Returns
 * true if helve used the event, so that the host should not.
 *
 * Give it every event. If the host has a UI, call helve_feed_ui first, and leave out the key
 * presses and text that the UI takes. Values can be typed whether or not text input is on, and
 * outside a drag it is as the host set it. */
HELVE_API bool helve_sdl_feed(helve_sdl *sdl, const union SDL_Event *event);

/* Call before each frame. Shows the cursor that the hovered control asks for, and sets the view's
 * `viewport_px` to the whole window and its `display_scale`. With an SDL 2 renderer that has a
 * logical size they are that size and its scale, since the events are. Returns false if there is no
 * area. */
HELVE_API bool helve_sdl_new_frame(helve_sdl *sdl, helve_view *view);

/* Drawing. It flattens the shapes as flatten.h describes, so the scene hides none of them. */

typedef struct helve_sdl_renderer helve_sdl_renderer;

/* Returns NULL on failure. After SDL resets the render device, destroy it and make another. */
HELVE_API helve_sdl_renderer *helve_sdl_renderer_create(helve_context *ctx,
                                                        struct SDL_Renderer *renderer);

/* Accepts NULL. Call it before the SDL_Renderer is destroyed. */
HELVE_API void helve_sdl_renderer_destroy(helve_sdl_renderer *overlay);

/* Draws one view where it is picked, whatever the renderer's scale and logical size, and leaves its
 * state as it was. In a texture for a panel, the view fills the texture, or the renderer's viewport
 * if only that is used. `data` may be NULL. With NULL `text`, labels are in the built-in font.
 * A helve_texture is an SDL_Texture pointer, cast through uintptr_t. */
HELVE_API helve_result helve_sdl_renderer_draw(helve_sdl_renderer *overlay,
                                               const helve_draw_data *data HELVE_OPTIONAL,
                                               const helve_text_data *text HELVE_OPTIONAL);

#endif
