#include "device.h"
#include "sdl_gpu_context.h"

static const SDL_GPUTextureFormat FORMATS[] = {
    [FORMAT_RGBA8] = SDL_GPU_TEXTUREFORMAT_R8G8B8A8_UNORM,
    [FORMAT_SRGB8] = SDL_GPU_TEXTUREFORMAT_R8G8B8A8_UNORM_SRGB,
    [FORMAT_RGB10] = SDL_GPU_TEXTUREFORMAT_R10G10B10A2_UNORM,
    [FORMAT_RGBA16F] = SDL_GPU_TEXTUREFORMAT_R16G16B16A16_FLOAT};

static helve_sdl_gpu *overlay;
static SDL_GPUSampler *nearest;
static SDL_GPUTexture *texture;

static void close_sdl_gpu(void) {
    helve_sdl_gpu_destroy(overlay);
    overlay = NULL; /* or LeakSanitizer takes what it leaked for still in use */
    SDL_ReleaseGPUSampler(gpu, nearest);
    SDL_ReleaseGPUTexture(gpu, texture);
    sdl_gpu_close();
}

static bool recreate(helve_allocator allocator, helve_error_fn *on_error) {
    helve_sdl_gpu_destroy(overlay);
    if (!nearest) {
        nearest = SDL_CreateGPUSampler(gpu, &(SDL_GPUSamplerCreateInfo){0});
    }
    const helve_sdl_gpu_options options = {
        .texture_sampler = nearest, .allocator = allocator, .on_error = on_error};
    overlay = helve_sdl_gpu_create(gpu, &options);
    return overlay != NULL;
}

static SDL_GPURenderPass *begin_pass(SDL_GPUCommandBuffer *commands,
                                     const helve_sdl_gpu_draw_options *options) {
    const SDL_GPUColorTargetInfo color = {.texture = options->texture,
                                          .layer_or_depth_plane = options->layer};
    const SDL_GPUDepthStencilTargetInfo depth = {.texture = options->depth_texture};
    return SDL_BeginGPURenderPass(commands, &color, 1, depth.texture ? &depth : NULL);
}

/* The textures have the least usage that SDL allows. Before 3.4, an array is no depth target. */
static draw_report draw_sdl_gpu(picture *p, const helve_draw_data *data,
                                const helve_output *output) {
    picture_flip_if(p, data && data->flip_y);
    helve_sdl_gpu_draw_options options = {
        .texture = sdl_gpu_make_texture(p, FORMATS[p->format], SDL_GPU_TEXTUREUSAGE_COLOR_TARGET,
                                        SDL_GPU_SAMPLECOUNT_1),
        .format = FORMATS[p->format],
        .width = (uint32_t)p->width,
        .height = (uint32_t)p->height,
        .layer = (uint32_t)p->layer,
        .can_copy = !p->cannot_be_copied,
        .output = output,
        .depth_layer = (uint32_t)p->layer};
    SDL_GPUCommandBuffer *commands = SDL_AcquireGPUCommandBuffer(gpu);
    if (p->has_depth) {
        options.depth_format = SDL_GPU_TEXTUREFORMAT_D32_FLOAT;
        options.depth_texture =
            sdl_gpu_make_texture(p, SDL_GPU_TEXTUREFORMAT_D32_FLOAT,
                                 p->layer_count > 1 ? SDL_GPU_TEXTUREUSAGE_SAMPLER
                                                    : SDL_GPU_TEXTUREUSAGE_DEPTH_STENCIL_TARGET,
                                 SDL_GPU_SAMPLECOUNT_1);
        sdl_gpu_upload(commands, options.depth_texture, p, p->depths, sizeof(float));
    }
    sdl_gpu_upload(commands, options.texture, p, p->pixels, picture_pixel_size(p));
    options.render_pass = output && output->direct ? begin_pass(commands, &options) : NULL;
    const helve_result result = helve_sdl_gpu_draw(overlay, commands, data, &options);
    if (options.render_pass) {
        SDL_EndGPURenderPass(options.render_pass);
    }
    assert_true(SDL_SubmitGPUCommandBuffer(commands));
    sdl_gpu_download(options.texture, p, p->pixels, picture_pixel_size(p));
    if (p->has_depth) {
        sdl_gpu_download(options.depth_texture, p, p->depths, sizeof(float));
    }
    SDL_ReleaseGPUTexture(gpu, options.texture);
    SDL_ReleaseGPUTexture(gpu, options.depth_texture);
    picture_flip_if(p, data && data->flip_y);
    return (draw_report){result, *helve_sdl_gpu_get_stats(overlay)};
}

static helve_texture make_texture(const uint8_t rgba[16]) {
    const picture size = {.width = 2, .height = 2, .layer_count = 1};
    SDL_ReleaseGPUTexture(gpu, texture);
    texture = sdl_gpu_make_texture(&size, FORMATS[FORMAT_SRGB8], SDL_GPU_TEXTUREUSAGE_SAMPLER,
                                   SDL_GPU_SAMPLECOUNT_1);
    SDL_GPUCommandBuffer *commands = SDL_AcquireGPUCommandBuffer(gpu);
    sdl_gpu_upload(commands, texture, &size, rgba, 4);
    assert_true(SDL_SubmitGPUCommandBuffer(commands));
    return (uintptr_t)texture;
}

const test_device SDL_GPU_DEVICE = {.open = sdl_gpu_open,
                                    .close = close_sdl_gpu,
                                    .recreate = recreate,
                                    .draw = draw_sdl_gpu,
                                    .make_texture = make_texture,
                                    .knows_only_size = true,
                                    .is_bottom_row_first[1] = true};
