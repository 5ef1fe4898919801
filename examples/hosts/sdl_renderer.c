/* A host with SDL's own 2D renderer and no graphics API. It builds with SDL 2 and with SDL 3. */
#include "scene.h"

#include <helve/font.h>
#include <helve/sdl.h>

#ifdef USE_SDL3
#include <SDL3/SDL.h>
#define HIGH_DENSITY SDL_WINDOW_HIGH_PIXEL_DENSITY
#else
#include <SDL.h>
#define HIGH_DENSITY SDL_WINDOW_ALLOW_HIGHDPI
#define SDL_EVENT_QUIT SDL_QUIT
#define SDL_CreateWindowAndRenderer(title, ...) SDL_CreateWindowAndRenderer(__VA_ARGS__)
#endif

static void run(helve_context *ctx, helve_sdl *input, SDL_Renderer *renderer,
                helve_sdl_renderer *overlay, helve_fonts *fonts) {
    for (bool quit = false; !quit;) {
        helve_view view = {.struct_size = sizeof view};
        const bool visible = helve_sdl_new_frame(input, &view);
        if (visible) {
            const helve_draw_data *data = scene_frame(ctx, &view);
            SDL_SetRenderDrawColor(renderer, 36, 39, 46, 255);
            SDL_RenderClear(renderer); /* your scene goes here */
            helve_sdl_renderer_draw(overlay, data, helve_fonts_layout_text(fonts, data));
            SDL_RenderPresent(renderer);
        }
        if (!visible || !helve_needs_redraw(ctx)) {
            SDL_WaitEvent(NULL);
        }
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (!helve_sdl_feed(input, &event)) {
                quit |= event.type == SDL_EVENT_QUIT; /* your own input goes here */
            }
        }
    }
}

int main(void) {
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    SDL_Init(SDL_INIT_VIDEO);
    SDL_CreateWindowAndRenderer("helve", 800, 600, SDL_WINDOW_RESIZABLE | HIGH_DENSITY, &window,
                                &renderer);
    if (!renderer) {
        SDL_Log("There is no window: %s", SDL_GetError());
        return 1;
    }
    SDL_SetWindowTitle(window, "helve");
    helve_context *ctx = helve_create(&(helve_context_options){.on_error = scene_print_error});
    helve_sdl *input = ctx ? helve_sdl_create(ctx, window) : NULL;
    helve_sdl_renderer *overlay = ctx ? helve_sdl_renderer_create(ctx, renderer) : NULL;
    helve_fonts *fonts = helve_fonts_create(NULL);
    const bool ready = input && overlay && fonts;
    if (ready) {
        run(ctx, input, renderer, overlay, fonts);
    }

    helve_fonts_destroy(fonts);
    helve_sdl_renderer_destroy(overlay);
    helve_sdl_destroy(input);
    helve_destroy(ctx);
    SDL_DestroyRenderer(renderer);
    SDL_Quit();
    return ready ? 0 : 1;
}
