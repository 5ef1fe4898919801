#include "sdl/target.h"

/* No target is this large, and it fits an int. */
static const double FARTHEST = 1 << 24;

static int to_pixel(double value) {
    return (int)round(helve_clamp(value, -FARTHEST, FARTHEST));
}

static SDL_Rect to_pixels(helve_rect r) {
    const SDL_Point first = {to_pixel(r.x), to_pixel(r.y)};
    return (SDL_Rect){first.x, first.y, to_pixel(r.x + r.width) - first.x,
                      to_pixel(r.y + r.height) - first.y};
}

#if HELVE_SDL_VERSION == 3
static void take_coordinates(SDL_Renderer *renderer, sdl_state *s) {
    s->has_viewport = SDL_RenderViewportSet(renderer);
    SDL_GetRenderLogicalPresentation(renderer, &s->logical_size.x, &s->logical_size.y,
                                     &s->presentation);
    SDL_GetRenderLogicalPresentationRect(renderer, &s->presented_px);
    const SDL_FRect all = s->presented_px;
    s->viewport_px = (helve_rect){all.x, all.y, all.w, all.h};
    const bool is_logical = s->presentation != SDL_LOGICAL_PRESENTATION_DISABLED &&
                            s->logical_size.x > 0 && s->logical_size.y > 0;
    if (s->has_viewport) {
        const double x = s->scale.x * (is_logical ? (double)all.w / s->logical_size.x : 1);
        const double y = s->scale.y * (is_logical ? (double)all.h / s->logical_size.y : 1);
        const SDL_Rect r = s->viewport;
        s->viewport_px = (helve_rect){all.x + r.x * x, all.y + r.y * y, r.w * x, r.h * y};
    }
    SDL_SetRenderLogicalPresentation(renderer, 0, 0, SDL_LOGICAL_PRESENTATION_DISABLED);
    SDL_SetRenderScale(renderer, 1, 1);
}

static void restore_coordinates(SDL_Renderer *renderer, const sdl_state *s) {
    SDL_SetRenderLogicalPresentation(renderer, s->logical_size.x, s->logical_size.y,
                                     s->presentation);
    SDL_SetRenderScale(renderer, s->scale.x, s->scale.y);
    SDL_SetRenderViewport(renderer, s->has_viewport ? &s->viewport : NULL);
    SDL_SetRenderClipRect(renderer, s->has_clip ? &s->clip : NULL);
}

/* A view of the logical size is from a host that converts its events to the renderer's units. */
static bool place_in_logical_units(const sdl_state *s, const helve_draw_data *data,
                                   helve_rect *place) {
    const helve_rect view = data->viewport_px;
    const SDL_FRect all = s->presented_px;
    *place = (helve_rect){all.x, all.y, all.w, all.h};
    return s->presentation != SDL_LOGICAL_PRESENTATION_DISABLED && view.x == 0 && view.y == 0 &&
           view.width == s->logical_size.x && view.height == s->logical_size.y;
}

#else
/* SDL 2 keeps both rectangles in pixels, and a logical size is only a scale and a viewport. */
static void take_coordinates(SDL_Renderer *renderer, sdl_state *s) {
    s->logical_size = hv_sdl_size_of_events(renderer);
    SDL_SetRenderScale(renderer, 1, 1);
    SDL_Rect r;
    SDL_GetRenderViewport(renderer, &r);
    SDL_GetRenderClipRect(renderer, &s->clip_px);
    s->viewport_px = (helve_rect){r.x, r.y, r.w, r.h};
    SDL_Point size = {0, 0};
    SDL_GetCurrentRenderOutputSize(renderer, &size.x, &size.y);
    s->has_viewport = !SDL_RectEquals(&r, &(SDL_Rect){0, 0, size.x, size.y});
}

/* A rectangle is whole in pixels if SDL made it, and in the host's units if the host did. */
static void restore_coordinates(SDL_Renderer *renderer, const sdl_state *s) {
    const SDL_Rect viewport_px = to_pixels(s->viewport_px);
    SDL_SetRenderViewport(renderer, &viewport_px);
    SDL_SetRenderClipRect(renderer, s->has_clip ? &s->clip_px : NULL);
    SDL_SetRenderScale(renderer, s->scale.x, s->scale.y);
    SDL_Rect got;
    SDL_GetRenderViewport(renderer, &got);
    if (!SDL_RectEquals(&got, &s->viewport)) {
        SDL_SetRenderViewport(renderer, &s->viewport);
    }
    SDL_GetRenderClipRect(renderer, &got);
    if (s->has_clip && !SDL_RectEquals(&got, &s->clip)) {
        SDL_SetRenderClipRect(renderer, &s->clip);
    }
}

static bool place_in_logical_units(const sdl_state *s, const helve_draw_data *data,
                                   helve_rect *place) {
    const helve_rect view = data->viewport_px;
    *place =
        (helve_rect){s->viewport_px.x + view.x * s->scale.x, s->viewport_px.y + view.y * s->scale.y,
                     view.width * s->scale.x, view.height * s->scale.y};
    return s->logical_size.x > 0;
}
#endif

void hv_sdl_take_state(SDL_Renderer *renderer, sdl_state *saved) {
    *saved = (sdl_state){.has_clip = SDL_RenderClipEnabled(renderer)};
    SDL_GetRenderDrawBlendMode(renderer, &saved->blending);
    SDL_GetRenderScale(renderer, &saved->scale.x, &saved->scale.y);
    SDL_GetRenderViewport(renderer, &saved->viewport);
    SDL_GetRenderClipRect(renderer, &saved->clip);
    take_coordinates(renderer, saved);
    SDL_SetRenderViewport(renderer, NULL);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
}

void hv_sdl_restore_state(SDL_Renderer *renderer, const sdl_state *saved) {
    SDL_SetRenderDrawBlendMode(renderer, saved->blending);
    restore_coordinates(renderer, saved);
}

static bool find_place(SDL_Renderer *renderer, const sdl_state *s, const helve_draw_data *data,
                       helve_rect *place) {
    if (place_in_logical_units(s, data, place)) {
        return true;
    }
    SDL_Point size = {0, 0};
    SDL_GetCurrentRenderOutputSize(renderer, &size.x, &size.y);
    const helve_plan_target target = {.width = (uint32_t)size.x,
                                      .height = (uint32_t)size.y,
                                      .is_window = SDL_GetRenderTarget(renderer) == NULL,
                                      .viewport = s->viewport_px};
    /* A host may count the pointer from the corner of its viewport, as SDL counts what it draws. */
    const helve_rect view = hv_sdl_physical_viewport(data);
    const double misfit =
        fmax(fabs(view.width - s->viewport_px.width), fabs(view.height - s->viewport_px.height));
    const bool is_local =
        s->has_viewport && view.x == 0 && view.y == 0 && misfit < data->display_scale + 1;
    *place = s->viewport_px;
    const bool is_found = !is_local && helve_plan_target_place_view(&target, data, place);
    return is_found || s->has_viewport;
}

bool hv_sdl_clip_to_view(SDL_Renderer *renderer, const sdl_state *saved,
                         const helve_draw_data *data, helve_rect *place) {
    if (!find_place(renderer, saved, data, place)) {
        return false;
    }
    const SDL_Rect clip = to_pixels(*place);
    SDL_SetRenderClipRect(renderer, &clip);
    return true;
}
