/* Records helve's shapes into the host's command buffer, with the GPU API of SDL 3.2 or later.
 * Link helve::sdl-gpu. It is tested with SDL's Vulkan driver. The Metal and Direct3D 12 drivers are
 * supported but untried; for the second, helve compiles its shaders with d3dcompiler_47.dll.
 *
 * One thread uses an overlay at a time. After a lost device, destroy it and make another. */
#ifndef HELVE_SDL_GPU_H
#define HELVE_SDL_GPU_H

#include "output.h"

struct SDL_GPUCommandBuffer;
struct SDL_GPUDevice;
struct SDL_GPURenderPass;
struct SDL_GPUSampler;
struct SDL_GPUTexture;

typedef struct helve_sdl_gpu helve_sdl_gpu;

typedef struct helve_sdl_gpu_options {
    uint32_t struct_size;
    /* For the textures of shapes; default linear and clamped. It must outlive the overlay. */
    struct SDL_GPUSampler *texture_sampler HELVE_KEPT;
    helve_allocator allocator;
    helve_error_fn *on_error;
    void *error_user;
} helve_sdl_gpu_options;

/* SDL tells nothing about a texture, so these do. The first four are all that a window needs. */
typedef struct helve_sdl_gpu_draw_options {
    uint32_t struct_size;
    struct SDL_GPUTexture *texture; /* helve draws into its first mip level */
    uint32_t format;                /* its SDL_GPUTextureFormat */
    uint32_t width, height;         /* its whole size, in physical pixels */
    uint32_t layer;
    uint32_t sample_count; /* its SDL_GPUSampleCount. Resolve it after helve has drawn. */
    /* Set it for a texture that you made, and never for the swapchain's. Without it, and in a
     * multisampled texture, edges blend in the target's encoding and not in linear light. */
    bool can_copy;
    const helve_output *output; /* NULL: sRGB */

    /* The scene's depth, which your pass must have stored. It has the target's size and one sample
     * a pixel, hides world shapes, and is never written. Optional. */
    struct SDL_GPUTexture *depth_texture;
    uint32_t depth_format; /* its SDL_GPUTextureFormat */
    uint32_t depth_layer;
    /* It is an SDL_GPU_TEXTURETYPE_2D with SDL_GPU_TEXTUREUSAGE_SAMPLER, so helve need not copy it.
     * Beside a multisampled target, only such a depth is accepted. */
    bool can_sample_depth;

    /* The open pass, with helve_output.direct and only then. It has one colour target, which
     * `format`, the size and `sample_count` describe, and `depth_format` is zero if it has no depth
     * target. Afterwards its viewport and scissor are the whole target, and you bind your pipeline,
     * samplers and storage buffers again. */
    struct SDL_GPURenderPass *render_pass;
} helve_sdl_gpu_draw_options;

/* Returns NULL on failure, which goes to `on_error`. One overlay serves any number of views. */
HELVE_API helve_sdl_gpu *helve_sdl_gpu_create(struct SDL_GPUDevice *device HELVE_KEPT,
                                              const helve_sdl_gpu_options *options);

/* Accepts NULL. Call it before the device is destroyed; there is no need to wait for the device. */
HELVE_API void helve_sdl_gpu_destroy(helve_sdl_gpu *overlay);

/* Records one view. No pass may be open but `render_pass`. NULL `data` draws nothing, and a failure
 * records nothing. You may still cancel the command buffer. The draw replaces the data that you
 * pushed to uniform slot 0 of the vertex and fragment stages.
 *
 * A view that fits the target is drawn at its `viewport_px`. One that does not, and has the
 * target's shape, fills it. For any other place, set helve_output.target_viewport.
 *
 * A helve_texture is an SDL_GPUTexture pointer, cast through uintptr_t. It is 2D, can be sampled,
 * and gives linear colours with straight alpha, as R8G8B8A8_UNORM_SRGB does. */
HELVE_API helve_result helve_sdl_gpu_draw(helve_sdl_gpu *overlay,
                                          struct SDL_GPUCommandBuffer *commands,
                                          const helve_draw_data *data HELVE_OPTIONAL,
                                          const helve_sdl_gpu_draw_options *options);

/* The overlay owns them, and each draw rewrites them. NULL if `overlay` is. */
HELVE_API const helve_draw_stats *
helve_sdl_gpu_get_stats(const helve_sdl_gpu *overlay HELVE_OPTIONAL)
    HELVE_OPTIONAL HELVE_OWNED_BY(overlay);

#endif
