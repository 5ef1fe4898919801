/* The public calls, and the checks of what the host gives them. */
#include "overlay.h"

#include <stdlib.h>

helve_result hv_sdl_gpu_fail(const helve_sdl_gpu_options *options, helve_result code,
                             const char *message) {
    if (options->on_error) {
        options->on_error(options->error_user, code, message);
    }
    return code;
}

helve_result hv_sdl_gpu_fail_to(const helve_sdl_gpu *overlay, const char *action) {
    char message[512];
    SDL_snprintf(message, sizeof message, "SDL could not %s: %s", action, SDL_GetError());
    return hv_sdl_gpu_fail(&overlay->options, HELVE_ERROR_DEVICE, message);
}

static void *reallocate(void *user, void *block, size_t size) {
    (void)user;
    if (size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, size);
}

static SDL_GPUSampler *make_sampler(SDL_GPUDevice *device, SDL_GPUFilter filter,
                                    SDL_GPUSamplerMipmapMode mipmap_mode) {
    const SDL_GPUSamplerCreateInfo info = {
        .min_filter = filter,
        .mag_filter = filter,
        .mipmap_mode = mipmap_mode,
        .address_mode_u = SDL_GPU_SAMPLERADDRESSMODE_CLAMP_TO_EDGE,
        .address_mode_v = SDL_GPU_SAMPLERADDRESSMODE_CLAMP_TO_EDGE,
        .address_mode_w = SDL_GPU_SAMPLERADDRESSMODE_CLAMP_TO_EDGE,
        .max_lod = 1000 /* every level */};
    return SDL_CreateGPUSampler(device, &info);
}

static bool supports(const helve_sdl_gpu *overlay, uint32_t format,
                     SDL_GPUTextureUsageFlags usage) {
    return SDL_GPUTextureSupportsFormat(overlay->device, (SDL_GPUTextureFormat)format,
                                        SDL_GPU_TEXTURETYPE_2D, usage);
}

static helve_result start(helve_sdl_gpu *overlay) {
    const helve_sdl_gpu_options *options = &overlay->options;
    /* Each of SDL's drivers takes one of these. */
    overlay->shader_format =
        SDL_GetGPUShaderFormats(overlay->device) &
        (SDL_GPU_SHADERFORMAT_SPIRV | SDL_GPU_SHADERFORMAT_MSL | SDL_GPU_SHADERFORMAT_DXBC);
    if (!overlay->shader_format || !supports(overlay, HV_SDL_GPU_CANVAS_DEPTH_FORMAT,
                                             SDL_GPU_TEXTUREUSAGE_DEPTH_STENCIL_TARGET)) {
        return hv_sdl_gpu_fail(options, HELVE_ERROR_UNSUPPORTED,
                               "The device needs D32_FLOAT, and SPIR-V, MSL or DXBC shaders.");
    }
    overlay->nearest =
        make_sampler(overlay->device, SDL_GPU_FILTER_NEAREST, SDL_GPU_SAMPLERMIPMAPMODE_NEAREST);
    overlay->linear =
        make_sampler(overlay->device, SDL_GPU_FILTER_LINEAR, SDL_GPU_SAMPLERMIPMAPMODE_LINEAR);
    if (!overlay->nearest || !overlay->linear) {
        return hv_sdl_gpu_fail_to(overlay, "make a sampler");
    }
    /* SDL tells no limits, so the planner keeps to its defaults. */
    overlay->planner =
        helve_planner_create(&(helve_planner_options){.allocator = options->allocator,
                                                      .on_error = options->on_error,
                                                      .error_user = options->error_user});
    return overlay->planner ? HELVE_OK : HELVE_ERROR_OUT_OF_MEMORY;
}

helve_sdl_gpu *helve_sdl_gpu_create(SDL_GPUDevice *device, const helve_sdl_gpu_options *options) {
    if (options && options->struct_size != 0 && options->struct_size != sizeof *options) {
        return NULL; /* with another layout, `on_error` cannot be found */
    }
    helve_sdl_gpu_options own = options ? *options : (helve_sdl_gpu_options){0};
    if (!device) {
        hv_sdl_gpu_fail(&own, HELVE_ERROR_INVALID_ARGUMENT, "The SDL_GPUDevice is NULL.");
        return NULL;
    }
    if (!own.allocator.reallocate) {
        own.allocator.reallocate = reallocate;
    }
    helve_sdl_gpu *overlay = own.allocator.reallocate(own.allocator.user, NULL, sizeof *overlay);
    if (!overlay) {
        hv_sdl_gpu_fail(&own, HELVE_ERROR_OUT_OF_MEMORY, "There is no memory for the overlay.");
        return NULL;
    }
    *overlay = (helve_sdl_gpu){.device = device,
                               .options = own,
                               .canvas_pipelines.format = HV_SDL_GPU_CANVAS_FORMAT,
                               .canvas_pipelines.depth_format = HV_SDL_GPU_CANVAS_DEPTH_FORMAT};
    if (start(overlay) != HELVE_OK) {
        helve_sdl_gpu_destroy(overlay);
        return NULL;
    }
    return overlay;
}

void helve_sdl_gpu_destroy(helve_sdl_gpu *overlay) {
    if (!overlay) {
        return;
    }
    hv_sdl_gpu_release_pipelines(overlay);
    hv_sdl_gpu_release_resources(overlay);
    SDL_ReleaseGPUSampler(overlay->device, overlay->nearest);
    SDL_ReleaseGPUSampler(overlay->device, overlay->linear);
    helve_planner_destroy(overlay->planner);
    overlay->options.allocator.reallocate(overlay->options.allocator.user, overlay, 0);
}

static bool is_srgb(uint32_t format) {
    return format == SDL_GPU_TEXTUREFORMAT_R8G8B8A8_UNORM_SRGB ||
           format == SDL_GPU_TEXTUREFORMAT_B8G8R8A8_UNORM_SRGB;
}

static bool is_float(uint32_t format) {
    return format >= SDL_GPU_TEXTUREFORMAT_R16_FLOAT &&
           format <= SDL_GPU_TEXTUREFORMAT_R11G11B10_UFLOAT;
}

static bool is_normalized(uint32_t format) {
    return format >= SDL_GPU_TEXTUREFORMAT_R8_UNORM &&
           format <= SDL_GPU_TEXTUREFORMAT_B8G8R8A8_UNORM;
}

static bool is_depth(uint32_t format) {
    return format >= SDL_GPU_TEXTUREFORMAT_D16_UNORM &&
           format <= SDL_GPU_TEXTUREFORMAT_D32_FLOAT_S8_UINT;
}

/* Each of these two returns a sentence, or NULL if all is well. */
static const char *find_mistake(const helve_sdl_gpu_draw_options *o) {
    if (!o || (o->struct_size != 0 && o->struct_size != sizeof *o)) {
        return "The draw options are NULL, or their struct_size is not that of this library.";
    }
    if ((o->output && o->output->direct) != (o->render_pass != NULL)) {
        return "Set both helve_output.direct and the options' render_pass, or neither.";
    }
    if (!o->render_pass && !o->texture) {
        return "The target's texture is NULL, as a swapchain's is while its window is hidden.";
    }
    if (o->format == SDL_GPU_TEXTUREFORMAT_INVALID || o->width == 0 || o->height == 0) {
        return "SDL tells nothing about a texture, so set the options' format, width and height.";
    }
    if (o->sample_count > SDL_GPU_SAMPLECOUNT_8) {
        return "sample_count must be an SDL_GPUSampleCount, such as SDL_GPU_SAMPLECOUNT_4.";
    }
    if ((o->depth_texture || o->depth_format) && !is_depth(o->depth_format)) {
        return "depth_format must be the format of the scene's depth.";
    }
    if (o->can_sample_depth && o->depth_layer > 0) {
        return "can_sample_depth is for a 2D texture, which has no depth_layer but 0.";
    }
    return NULL;
}

static const char *find_unsupported(const helve_sdl_gpu *overlay,
                                    const helve_sdl_gpu_draw_options *o) {
    if (!(is_normalized(o->format) || is_srgb(o->format) || is_float(o->format)) ||
        !supports(overlay, o->format, SDL_GPU_TEXTUREUSAGE_COLOR_TARGET)) {
        return "The target needs a UNORM, sRGB or float format that the device can draw into.";
    }
    if (!SDL_GPUTextureSupportsSampleCount(overlay->device, (SDL_GPUTextureFormat)o->format,
                                           (SDL_GPUSampleCount)o->sample_count)) {
        return "The device lacks that sample_count in the target's format.";
    }
    const bool reads_depth = o->depth_texture && !o->render_pass;
    if (reads_depth && o->sample_count != SDL_GPU_SAMPLECOUNT_1 && !o->can_sample_depth) {
        return "SDL cannot read a multisampled depth. Use the direct mode, or give a depth with "
               "one sample a pixel and set can_sample_depth.";
    }
    if (o->depth_format && !supports(overlay, o->depth_format,
                                     SDL_GPU_TEXTUREUSAGE_DEPTH_STENCIL_TARGET |
                                         (reads_depth ? SDL_GPU_TEXTUREUSAGE_SAMPLER : 0))) {
        return "The device lacks that depth_format, or cannot sample it.";
    }
    return NULL;
}

static helve_result run(hv_sdl_gpu_view *view) {
    helve_result result = hv_sdl_gpu_make_pipelines(view);
    if (result == HELVE_OK) {
        result = hv_sdl_gpu_make_images(view);
    }
    if (result == HELVE_OK) {
        result = hv_sdl_gpu_upload(view);
    }
    if (result == HELVE_OK) {
        hv_sdl_gpu_record(view);
    } else {
        helve_planner_reset(view->overlay->planner);
    }
    return result;
}

helve_result helve_sdl_gpu_draw(helve_sdl_gpu *overlay, SDL_GPUCommandBuffer *commands,
                                const helve_draw_data *data,
                                const helve_sdl_gpu_draw_options *options) {
    if (!overlay) {
        return HELVE_ERROR_INVALID_ARGUMENT;
    }
    overlay->stats = (helve_draw_stats){.cached_meshes = overlay->stats.cached_meshes};
    if (!data) {
        return HELVE_OK;
    }
    const char *fault = commands ? find_mistake(options) : "The command buffer is NULL.";
    if (fault) {
        return hv_sdl_gpu_fail(&overlay->options, HELVE_ERROR_INVALID_ARGUMENT, fault);
    }
    fault = find_unsupported(overlay, options);
    if (fault) {
        return hv_sdl_gpu_fail(&overlay->options, HELVE_ERROR_UNSUPPORTED, fault);
    }
    const helve_plan_target target = {
        .width = options->width,
        .height = options->height,
        .is_srgb = is_srgb(options->format),
        .is_float = is_float(options->format),
        .no_copy = !options->can_copy || options->sample_count != SDL_GPU_SAMPLECOUNT_1 ||
                   !supports(overlay, options->format, SDL_GPU_TEXTUREUSAGE_SAMPLER),
        .has_depth = options->render_pass ? options->depth_format != SDL_GPU_TEXTUREFORMAT_INVALID
                                          : options->depth_texture != NULL,
        .bottom_row_first = data->flip_y};
    helve_result result = helve_planner_make(overlay->planner, data, options->output, &target);
    const helve_plan *plan = helve_planner_get_plan(overlay->planner);
    if (plan->pass_count > 0) {
        result = run(&(hv_sdl_gpu_view){
            .overlay = overlay, .commands = commands, .target = options, .plan = plan});
    }
    overlay->stats = helve_planner_get_plan(overlay->planner)->stats;
    return result;
}

const helve_draw_stats *helve_sdl_gpu_get_stats(const helve_sdl_gpu *overlay) {
    return overlay ? &overlay->stats : NULL;
}
