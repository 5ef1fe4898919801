/* Takes a renderer over from the host in physical pixels, and finds a view's place in its target.
 */
#ifndef HELVE_BACKENDS_SDL_TARGET_H
#define HELVE_BACKENDS_SDL_TARGET_H

#include "sdl/versions.h"

#include <helve/plan.h>

typedef struct sdl_state {
    SDL_BlendMode blending;
    SDL_FPoint scale;
    SDL_Rect viewport, clip; /* in the host's units */
    bool has_viewport, has_clip;
    SDL_Point logical_size; /* zeros if there is none */
    helve_rect viewport_px; /* this and the rest are in physical pixels */
#if HELVE_SDL_VERSION == 3
    SDL_RendererLogicalPresentation presentation;
    SDL_FRect presented_px;
#else
    SDL_Rect clip_px;
#endif
} sdl_state;

static inline helve_rect hv_sdl_physical_viewport(const helve_draw_data *data) {
    const helve_rect r = data->viewport_px;
    const double scale = data->display_scale;
    return (helve_rect){r.x * scale, r.y * scale, r.width * scale, r.height * scale};
}

void hv_sdl_take_state(SDL_Renderer *renderer, sdl_state *saved);
void hv_sdl_restore_state(SDL_Renderer *renderer, const sdl_state *saved);

/* Stores the view's place and clips to it, or returns false if that cannot be told. */
bool hv_sdl_clip_to_view(SDL_Renderer *renderer, const sdl_state *saved,
                         const helve_draw_data *data, helve_rect *place);

#endif
