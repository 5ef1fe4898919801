#include <helve/flatten.h>
#include <helve/sdl.h>

#include "sdl/target.h"
#include "shared/adapter.h"

struct helve_sdl_renderer {
    helve_context *ctx;
    SDL_Renderer *renderer;
    helve_flattener *flattener;
    SDL_Vertex *vertices;
    size_t vertex_capacity;
    SDL_Texture *atlas;
    uint64_t atlas_key;
};

helve_sdl_renderer *helve_sdl_renderer_create(helve_context *ctx, SDL_Renderer *renderer) {
    if (!renderer) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "helve_sdl_renderer_create was given no renderer.");
        return NULL;
    }
    helve_sdl_renderer *overlay = hv_reallocate(ctx, NULL, sizeof *overlay);
    if (!overlay) {
        return NULL;
    }
    const helve_allocator allocator = helve_get_allocator(ctx);
    *overlay = (helve_sdl_renderer){
        .ctx = ctx, .renderer = renderer, .flattener = helve_flattener_create(&allocator)};
    if (!overlay->flattener) {
        hv_report_no_memory(ctx);
        helve_sdl_renderer_destroy(overlay);
        return NULL;
    }
    return overlay;
}

static void drop_atlas(helve_sdl_renderer *overlay) {
    if (overlay->atlas) {
        SDL_DestroyTexture(overlay->atlas);
        overlay->atlas = NULL;
    }
}

void helve_sdl_renderer_destroy(helve_sdl_renderer *overlay) {
    if (overlay) {
        drop_atlas(overlay);
        helve_flattener_destroy(overlay->flattener);
        hv_reallocate(overlay->ctx, overlay->vertices, 0);
        hv_reallocate(overlay->ctx, overlay, 0);
    }
}

static helve_result report_sdl_error(const helve_sdl_renderer *overlay) {
    return helve_report(overlay->ctx, HELVE_ERROR_DEVICE, SDL_GetError());
}

static helve_result upload_atlas(helve_sdl_renderer *overlay, const helve_text_data *text) {
    if (overlay->atlas && overlay->atlas_key == text->atlas_key) {
        return HELVE_OK;
    }
    drop_atlas(overlay);
    overlay->atlas =
        SDL_CreateTexture(overlay->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING,
                          (int)text->atlas_width, (int)text->atlas_height);
    void *texels = NULL;
    int pitch = 0;
    if (!overlay->atlas || !HV_SDL_OK(SDL_LockTexture(overlay->atlas, NULL, &texels, &pitch))) {
        const helve_result result = report_sdl_error(overlay);
        drop_atlas(overlay);
        return result;
    }
    for (size_t y = 0; y < text->atlas_height; y++) {
        uint32_t *row = (uint32_t *)texels + y * (size_t)pitch / sizeof *row;
        for (size_t x = 0; x < text->atlas_width; x++) {
            row[x] = (uint32_t)text->atlas[y * text->atlas_width + x] << 24U | 0xFFFFFFU;
        }
    }
    SDL_UnlockTexture(overlay->atlas);
    SDL_SetTextureBlendMode(overlay->atlas, SDL_BLENDMODE_BLEND);
    overlay->atlas_key = text->atlas_key;
    return HELVE_OK;
}

static bool is_textured(const helve_flat_batch *batch) {
    return batch->texture || batch->is_text;
}

/* Leaves room after the vertices for the corners of any batch with a texture. */
static helve_result convert_vertices(helve_sdl_renderer *overlay, const helve_flat_data *flat,
                                     const helve_draw_data *data, helve_rect place) {
    size_t needed = flat->vertex_count;
    for (uint32_t i = 0; i < flat->batch_count; i++) {
        const size_t end = (size_t)flat->vertex_count + flat->batches[i].index_count;
        needed = is_textured(&flat->batches[i]) && end > needed ? end : needed;
    }
    if (needed > overlay->vertex_capacity) {
        const size_t capacity = needed + needed / 2;
        SDL_Vertex *grown =
            hv_reallocate(overlay->ctx, overlay->vertices, capacity * sizeof *grown);
        if (!grown) {
            return HELVE_ERROR_OUT_OF_MEMORY;
        }
        overlay->vertices = grown;
        overlay->vertex_capacity = capacity;
    }
    /* Labels lie on whole pixels, and stay there. */
    const helve_rect view = hv_sdl_physical_viewport(data);
    const helve_vec2 stretch = {place.width / view.width, place.height / view.height};
    const helve_vec2 scale = helve_vec2_mul(stretch, data->display_scale);
    const helve_vec2 offset = {round(place.x) - round(view.x) * stretch.x,
                               round(place.y) - round(view.y) * stretch.y};
    for (uint32_t i = 0; i < flat->vertex_count; i++) {
        const helve_flat_vertex *from = &flat->vertices[i];
        const uint8_t *srgb = from->srgb;
#if HELVE_SDL_VERSION == 3
        const SDL_FColor color = {(float)srgb[0] / 255, (float)srgb[1] / 255, (float)srgb[2] / 255,
                                  (float)srgb[3] / 255};
#else
        const SDL_Color color = {srgb[0], srgb[1], srgb[2], srgb[3]};
#endif
        overlay->vertices[i] =
            (SDL_Vertex){.position = {(float)(from->position_px[0] * scale.x + offset.x),
                                      (float)(from->position_px[1] * scale.y + offset.y)},
                         .color = color,
                         .tex_coord = {from->uv[0], from->uv[1]}};
    }
    return HELVE_OK;
}

/* With a texture, SDL checks all the vertices that a call is given, so that gets only its own. */
static bool draw_batch(const helve_sdl_renderer *overlay, const helve_flat_data *flat,
                       const helve_flat_batch *batch) {
    const uint32_t *indices = flat->indices + batch->first_index;
    const int count = (int)batch->index_count;
    if (!is_textured(batch)) {
        return HV_SDL_OK(SDL_RenderGeometry(overlay->renderer, NULL, overlay->vertices,
                                            (int)flat->vertex_count, (const int *)indices, count));
    }
    SDL_Vertex *corners = overlay->vertices + flat->vertex_count;
    for (int i = 0; i < count; i++) {
        corners[i] = overlay->vertices[indices[i]];
    }
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the host made this number from a pointer. */
    SDL_Texture *texture = batch->is_text ? overlay->atlas : (void *)(uintptr_t)batch->texture;
    return HV_SDL_OK(SDL_RenderGeometry(overlay->renderer, texture, corners, count, NULL, 0));
}

static helve_result draw_batches(const helve_sdl_renderer *overlay, const helve_flat_data *flat) {
    for (uint32_t i = 0; i < flat->batch_count; i++) {
        if (!draw_batch(overlay, flat, &flat->batches[i])) {
            return report_sdl_error(overlay);
        }
    }
    return HELVE_OK;
}

static bool has_text(const helve_flat_data *flat) {
    bool found = false;
    for (uint32_t i = 0; i < flat->batch_count; i++) {
        found = found || flat->batches[i].is_text;
    }
    return found;
}

helve_result helve_sdl_renderer_draw(helve_sdl_renderer *overlay, const helve_draw_data *data,
                                     const helve_text_data *text) {
    helve_flat_data flat;
    helve_result result = hv_flatten_or_report(overlay->ctx, overlay->flattener, data, text, &flat);
    result = has_text(&flat) ? upload_atlas(overlay, text) : result;
    if (flat.batch_count == 0 || result != HELVE_OK) {
        return result;
    }
    sdl_state saved;
    hv_sdl_take_state(overlay->renderer, &saved);
    helve_rect place;
    result = hv_sdl_clip_to_view(overlay->renderer, &saved, data, &place)
                 ? convert_vertices(overlay, &flat, data, place)
                 : helve_report(overlay->ctx, HELVE_ERROR_INVALID_ARGUMENT,
                                "helve cannot tell where the view lies in the renderer's target. "
                                "Give that rectangle to SDL_SetRenderViewport, or to "
                                "SDL_RenderSetViewport in SDL 2.");
    result = result == HELVE_OK ? draw_batches(overlay, &flat) : result;
    hv_sdl_restore_state(overlay->renderer, &saved);
    return result;
}
