/* The SDL_GPU backend. It uses only helve's public headers, so it is also a model for a host's own.
 *
 * SDL keeps whatever is released until the device has finished with it, and puts barriers between
 * passes. So nothing here waits or counts frames. */
#ifndef HELVE_BACKENDS_SDL_GPU_OVERLAY_H
#define HELVE_BACKENDS_SDL_GPU_OVERLAY_H

#include <helve/sdl_gpu.h>
#include <helve/shaders.h>

#include <SDL3/SDL.h>

#define HV_SDL_GPU_CANVAS_FORMAT SDL_GPU_TEXTUREFORMAT_R16G16B16A16_FLOAT
#define HV_SDL_GPU_CANVAS_DEPTH_FORMAT SDL_GPU_TEXTUREFORMAT_D32_FLOAT

/* The pipelines for one kind of pass. Each is made when a draw first names it. */
typedef struct hv_sdl_gpu_pipelines {
    struct hv_sdl_gpu_pipelines *next;
    SDL_GPUTextureFormat format, depth_format;
    SDL_GPUSampleCount sample_count;
    SDL_GPUGraphicsPipeline *made[HELVE_PIPELINE_COUNT];
} hv_sdl_gpu_pipelines;

typedef struct hv_sdl_gpu_image {
    SDL_GPUTexture *texture;
    SDL_GPUTextureFormat format;
    helve_plan_size size;
} hv_sdl_gpu_image;

typedef struct hv_sdl_gpu_buffer {
    SDL_GPUBuffer *storage;
    SDL_GPUTransferBuffer *transfer;
    uint32_t storage_size, transfer_size;
} hv_sdl_gpu_buffer;

struct helve_sdl_gpu {
    SDL_GPUDevice *device;
    helve_sdl_gpu_options options;
    helve_planner *planner;
    helve_draw_stats stats;
    SDL_GPUShaderFormat shader_format;
    SDL_GPUShader *shaders[HELVE_SHADER_COUNT][2];
    SDL_GPUSampler *nearest, *linear;
    hv_sdl_gpu_pipelines canvas_pipelines;
    hv_sdl_gpu_pipelines *target_pipelines; /* a list */
    hv_sdl_gpu_image images[HELVE_OWN_IMAGE_COUNT];
    hv_sdl_gpu_image depth_copy;
    hv_sdl_gpu_buffer buffers[HELVE_BUFFER_COUNT];
};

/* One call of helve_sdl_gpu_draw. */
typedef struct hv_sdl_gpu_view {
    helve_sdl_gpu *overlay;
    SDL_GPUCommandBuffer *commands;
    const helve_sdl_gpu_draw_options *target;
    const helve_plan *plan;
    hv_sdl_gpu_pipelines *target_pipelines;
    bool copies_depth;
} hv_sdl_gpu_view;

/* Each reports a failure and returns its code. The second adds SDL's own message. */
helve_result hv_sdl_gpu_fail(const helve_sdl_gpu_options *options, helve_result code,
                             const char *message);
helve_result hv_sdl_gpu_fail_to(const helve_sdl_gpu *overlay, const char *action);

/* Returns NULL on failure, with SDL's error set. */
SDL_GPUShader *hv_sdl_gpu_compile_hlsl(SDL_GPUDevice *device, SDL_GPUShaderCreateInfo info);

/* The steps of a draw, in order. None that fails has recorded anything for the host. */
helve_result hv_sdl_gpu_make_pipelines(hv_sdl_gpu_view *view);
helve_result hv_sdl_gpu_make_images(hv_sdl_gpu_view *view);
helve_result hv_sdl_gpu_upload(const hv_sdl_gpu_view *view);
void hv_sdl_gpu_record(const hv_sdl_gpu_view *view);

void hv_sdl_gpu_release_pipelines(helve_sdl_gpu *overlay);
void hv_sdl_gpu_release_resources(helve_sdl_gpu *overlay);

#endif
