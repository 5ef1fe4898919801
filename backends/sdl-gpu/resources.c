/* The plan's images and buffers, and its uploads. */
#include "overlay.h"

#include <string.h>

static bool need_image(SDL_GPUDevice *device, hv_sdl_gpu_image *image, helve_plan_size size,
                       uint32_t format, SDL_GPUTextureUsageFlags usage) {
    if (image->texture && image->format == (SDL_GPUTextureFormat)format &&
        image->size.width == size.width && image->size.height == size.height) {
        return true;
    }
    const SDL_GPUTextureCreateInfo info = {.format = (SDL_GPUTextureFormat)format,
                                           .usage = usage,
                                           .width = size.width,
                                           .height = size.height,
                                           .layer_count_or_depth = 1,
                                           .num_levels = 1};
    SDL_ReleaseGPUTexture(device, image->texture);
    *image = (hv_sdl_gpu_image){SDL_CreateGPUTexture(device, &info), info.format, size};
    return image->texture != NULL;
}

static bool reads_scene_depth(const helve_plan *plan) {
    for (uint32_t i = 0; i < plan->draw_count; i++) {
        const helve_plan_draw *draw = &plan->draws[i];
        for (uint32_t k = 0; k < helve_pipeline_get(draw->pipeline)->image_count; k++) {
            if (draw->images[k] == HELVE_IMAGE_SCENE_DEPTH) {
                return true;
            }
        }
    }
    return false;
}

helve_result hv_sdl_gpu_make_images(hv_sdl_gpu_view *view) {
    helve_sdl_gpu *overlay = view->overlay;
    const helve_sdl_gpu_draw_options *target = view->target;
    const struct {
        uint32_t format;
        SDL_GPUTextureUsageFlags usage;
    } kinds[HELVE_OWN_IMAGE_COUNT] = {
        [HELVE_IMAGE_CANVAS] = {HV_SDL_GPU_CANVAS_FORMAT,
                                SDL_GPU_TEXTUREUSAGE_COLOR_TARGET | SDL_GPU_TEXTUREUSAGE_SAMPLER},
        [HELVE_IMAGE_CANVAS_DEPTH] = {HV_SDL_GPU_CANVAS_DEPTH_FORMAT,
                                      SDL_GPU_TEXTUREUSAGE_DEPTH_STENCIL_TARGET},
        [HELVE_IMAGE_COPY] = {target->format, SDL_GPU_TEXTUREUSAGE_SAMPLER},
        [HELVE_IMAGE_BLANK] = {HV_SDL_GPU_CANVAS_FORMAT, SDL_GPU_TEXTUREUSAGE_SAMPLER}};
    for (int i = 0; i < HELVE_OWN_IMAGE_COUNT; i++) {
        const helve_plan_size size = view->plan->images[i];
        if (size.width > 0 && !need_image(overlay->device, &overlay->images[i], size,
                                          kinds[i].format, kinds[i].usage)) {
            return hv_sdl_gpu_fail_to(overlay, "make a texture");
        }
    }
    view->copies_depth = !target->can_sample_depth && reads_scene_depth(view->plan);
    if (view->copies_depth &&
        !need_image(overlay->device, &overlay->depth_copy,
                    (helve_plan_size){target->width, target->height}, target->depth_format,
                    SDL_GPU_TEXTUREUSAGE_DEPTH_STENCIL_TARGET | SDL_GPU_TEXTUREUSAGE_SAMPLER)) {
        return hv_sdl_gpu_fail_to(overlay, "make a texture for the scene's depth");
    }
    return HELVE_OK;
}

/* A power of two, so that a growing frame seldom needs another buffer. */
static uint32_t roomy(uint32_t size) {
    uint32_t room = 4096;
    while (room < size) {
        room *= 2;
    }
    return room;
}

/* The frame's buffer is kept while it is large enough, since SDL cycles it. */
static bool need_storage(SDL_GPUDevice *device, hv_sdl_gpu_buffer *buffer,
                         const helve_plan_buffer *planned, bool is_cycled) {
    if (!planned->is_new ||
        (is_cycled && buffer->storage && buffer->storage_size >= planned->size)) {
        return true;
    }
    const SDL_GPUBufferCreateInfo info = {.usage = SDL_GPU_BUFFERUSAGE_GRAPHICS_STORAGE_READ,
                                          .size = roomy(planned->size)};
    SDL_ReleaseGPUBuffer(device, buffer->storage);
    buffer->storage = SDL_CreateGPUBuffer(device, &info);
    buffer->storage_size = info.size;
    return buffer->storage != NULL;
}

/* Puts the uploads end to end in the transfer buffer. */
static bool stage(SDL_GPUDevice *device, hv_sdl_gpu_buffer *buffer,
                  const helve_plan_buffer *planned) {
    uint32_t size = 0;
    for (uint32_t i = 0; i < planned->upload_count; i++) {
        size += planned->uploads[i].size;
    }
    if (!buffer->transfer || buffer->transfer_size < size) {
        const SDL_GPUTransferBufferCreateInfo info = {.usage = SDL_GPU_TRANSFERBUFFERUSAGE_UPLOAD,
                                                      .size = roomy(size)};
        SDL_ReleaseGPUTransferBuffer(device, buffer->transfer);
        buffer->transfer = SDL_CreateGPUTransferBuffer(device, &info);
        buffer->transfer_size = info.size;
    }
    uint8_t *next =
        buffer->transfer ? SDL_MapGPUTransferBuffer(device, buffer->transfer, true) : NULL;
    if (!next) {
        return false;
    }
    for (uint32_t i = 0; i < planned->upload_count; i++) {
        memcpy(next, planned->uploads[i].bytes, planned->uploads[i].size);
        next += planned->uploads[i].size;
    }
    SDL_UnmapGPUTransferBuffer(device, buffer->transfer);
    return true;
}

/* What lasts goes in a command buffer of its own, since the host may cancel or delay its one. So
 * does everything while the host has a pass open. Submitted now, it runs before the host's. */
static bool upload(const hv_sdl_gpu_view *view, helve_plan_buffer_name name) {
    SDL_GPUDevice *device = view->overlay->device;
    hv_sdl_gpu_buffer *buffer = &view->overlay->buffers[name];
    const helve_plan_buffer *planned = &view->plan->buffers[name];
    const bool is_frame = name == HELVE_BUFFER_FRAME;
    if (!need_storage(device, buffer, planned, is_frame)) {
        return false;
    }
    if (planned->upload_count == 0) {
        return true;
    }
    if (!stage(device, buffer, planned)) {
        return false;
    }
    const bool is_apart = !is_frame || view->target->render_pass;
    SDL_GPUCommandBuffer *commands =
        is_apart ? SDL_AcquireGPUCommandBuffer(device) : view->commands;
    if (!commands) {
        return false;
    }
    SDL_GPUCopyPass *pass = SDL_BeginGPUCopyPass(commands);
    SDL_GPUTransferBufferLocation from = {buffer->transfer, 0};
    for (uint32_t i = 0; i < planned->upload_count; i++) {
        const SDL_GPUBufferRegion to = {buffer->storage, planned->uploads[i].offset,
                                        planned->uploads[i].size};
        SDL_UploadToGPUBuffer(pass, &from, &to, is_frame && i == 0);
        from.offset += to.size;
    }
    SDL_EndGPUCopyPass(pass);
    return !is_apart || SDL_SubmitGPUCommandBuffer(commands);
}

helve_result hv_sdl_gpu_upload(const hv_sdl_gpu_view *view) {
    return upload(view, HELVE_BUFFER_LASTING) && upload(view, HELVE_BUFFER_FRAME)
               ? HELVE_OK
               : hv_sdl_gpu_fail_to(view->overlay, "upload the shapes");
}

void hv_sdl_gpu_release_resources(helve_sdl_gpu *overlay) {
    for (int i = 0; i < HELVE_OWN_IMAGE_COUNT; i++) {
        SDL_ReleaseGPUTexture(overlay->device, overlay->images[i].texture);
    }
    SDL_ReleaseGPUTexture(overlay->device, overlay->depth_copy.texture);
    for (int i = 0; i < HELVE_BUFFER_COUNT; i++) {
        SDL_ReleaseGPUBuffer(overlay->device, overlay->buffers[i].storage);
        SDL_ReleaseGPUTransferBuffer(overlay->device, overlay->buffers[i].transfer);
    }
}
