/* Shaders and pipelines, from the plan's table. */
#include "overlay.h"

static SDL_GPUShader *get_shader(helve_sdl_gpu *overlay, const helve_pipeline *pipeline,
                                 helve_shader_stage stage) {
    SDL_GPUShader **shader = &overlay->shaders[pipeline->shader][stage];
    if (*shader) {
        return *shader;
    }
    const bool is_vertex = stage == HELVE_STAGE_VERTEX;
    const bool is_msl = overlay->shader_format == SDL_GPU_SHADERFORMAT_MSL;
    const bool is_hlsl = overlay->shader_format == SDL_GPU_SHADERFORMAT_DXBC;
    const helve_shader_code code = is_msl    ? helve_shader_get_msl(pipeline->shader, stage)
                                   : is_hlsl ? helve_shader_get_hlsl(pipeline->shader, stage)
                                             : helve_shader_get_spirv(pipeline->shader, stage);
    const SDL_GPUShaderCreateInfo info = {.code_size = code.size,
                                          .code = code.bytes,
                                          .entrypoint = is_msl ? "main0" : "main",
                                          .format = overlay->shader_format,
                                          .stage = is_vertex ? SDL_GPU_SHADERSTAGE_VERTEX
                                                             : SDL_GPU_SHADERSTAGE_FRAGMENT,
                                          .num_samplers = is_vertex ? 0 : pipeline->image_count,
                                          .num_storage_buffers = is_vertex ? 2 : 1,
                                          .num_uniform_buffers = 1};
    *shader = is_hlsl ? hv_sdl_gpu_compile_hlsl(overlay->device, info)
                      : SDL_CreateGPUShader(overlay->device, &info);
    return *shader;
}

static SDL_GPUGraphicsPipeline *make_pipeline(helve_sdl_gpu *overlay,
                                              const hv_sdl_gpu_pipelines *kind,
                                              const helve_pipeline *pipeline) {
    static const SDL_GPUCompareOp TESTS[] = {
        [HELVE_DEPTH_LESS] = SDL_GPU_COMPAREOP_LESS,
        [HELVE_DEPTH_LESS_OR_EQUAL] = SDL_GPU_COMPAREOP_LESS_OR_EQUAL,
        [HELVE_DEPTH_GREATER] = SDL_GPU_COMPAREOP_GREATER,
        [HELVE_DEPTH_GREATER_OR_EQUAL] = SDL_GPU_COMPAREOP_GREATER_OR_EQUAL,
        [HELVE_DEPTH_ALWAYS] = SDL_GPU_COMPAREOP_ALWAYS};
    SDL_GPUShader *vertex = get_shader(overlay, pipeline, HELVE_STAGE_VERTEX);
    SDL_GPUShader *fragment = vertex ? get_shader(overlay, pipeline, HELVE_STAGE_FRAGMENT) : NULL;
    if (!fragment) {
        return NULL;
    }
    const SDL_GPUColorTargetDescription color = {
        .format = kind->format,
        .blend_state = {.src_color_blendfactor = SDL_GPU_BLENDFACTOR_ONE,
                        .dst_color_blendfactor = SDL_GPU_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                        .color_blend_op = SDL_GPU_BLENDOP_ADD,
                        .src_alpha_blendfactor = SDL_GPU_BLENDFACTOR_ONE,
                        .dst_alpha_blendfactor = SDL_GPU_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                        .alpha_blend_op = SDL_GPU_BLENDOP_ADD,
                        .enable_blend = pipeline->color == HELVE_COLOR_BLEND,
                        .enable_color_write_mask = pipeline->color == HELVE_COLOR_KEEP}};
    const bool has_depth = kind->depth_format != SDL_GPU_TEXTUREFORMAT_INVALID;
    const SDL_GPUGraphicsPipelineCreateInfo info = {
        .vertex_shader = vertex,
        .fragment_shader = fragment,
        .primitive_type = SDL_GPU_PRIMITIVETYPE_TRIANGLELIST,
        .rasterizer_state.enable_depth_clip = true,
        .multisample_state.sample_count = kind->sample_count,
        .depth_stencil_state = {.compare_op = TESTS[pipeline->depth_test],
                                .enable_depth_test = has_depth,
                                .enable_depth_write = pipeline->writes_depth},
        .target_info = {.color_target_descriptions = &color,
                        .num_color_targets = 1,
                        .depth_stencil_format = kind->depth_format,
                        .has_depth_stencil_target = has_depth}};
    return SDL_CreateGPUGraphicsPipeline(overlay->device, &info);
}

static hv_sdl_gpu_pipelines *get_target_pipelines(helve_sdl_gpu *overlay,
                                                  const helve_sdl_gpu_draw_options *target) {
    const hv_sdl_gpu_pipelines wanted = {
        .next = overlay->target_pipelines,
        .format = (SDL_GPUTextureFormat)target->format,
        .depth_format = target->render_pass ? (SDL_GPUTextureFormat)target->depth_format
                                            : SDL_GPU_TEXTUREFORMAT_INVALID,
        .sample_count = (SDL_GPUSampleCount)target->sample_count};
    for (hv_sdl_gpu_pipelines *kind = wanted.next; kind; kind = kind->next) {
        if (kind->format == wanted.format && kind->depth_format == wanted.depth_format &&
            kind->sample_count == wanted.sample_count) {
            return kind;
        }
    }
    const helve_allocator *allocator = &overlay->options.allocator;
    hv_sdl_gpu_pipelines *added = allocator->reallocate(allocator->user, NULL, sizeof *added);
    if (added) {
        *added = wanted;
        overlay->target_pipelines = added;
    }
    return added;
}

helve_result hv_sdl_gpu_make_pipelines(hv_sdl_gpu_view *view) {
    helve_sdl_gpu *overlay = view->overlay;
    view->target_pipelines = get_target_pipelines(overlay, view->target);
    if (!view->target_pipelines) {
        return hv_sdl_gpu_fail(&overlay->options, HELVE_ERROR_OUT_OF_MEMORY,
                               "There is no memory for the target's pipelines.");
    }
    for (uint32_t i = 0; i < view->plan->draw_count; i++) {
        const uint32_t index = view->plan->draws[i].pipeline;
        const helve_pipeline *pipeline = helve_pipeline_get(index);
        hv_sdl_gpu_pipelines *kind =
            pipeline->is_for_canvas ? &overlay->canvas_pipelines : view->target_pipelines;
        if (!kind->made[index]) {
            kind->made[index] = make_pipeline(overlay, kind, pipeline);
        }
        if (!kind->made[index]) {
            return hv_sdl_gpu_fail_to(overlay, "make a shader or a pipeline");
        }
    }
    return HELVE_OK;
}

static void release_kind(SDL_GPUDevice *device, const hv_sdl_gpu_pipelines *kind) {
    for (int i = 0; i < HELVE_PIPELINE_COUNT; i++) {
        SDL_ReleaseGPUGraphicsPipeline(device, kind->made[i]);
    }
}

void hv_sdl_gpu_release_pipelines(helve_sdl_gpu *overlay) {
    release_kind(overlay->device, &overlay->canvas_pipelines);
    for (hv_sdl_gpu_pipelines *kind = overlay->target_pipelines, *next; kind; kind = next) {
        next = kind->next;
        release_kind(overlay->device, kind);
        overlay->options.allocator.reallocate(overlay->options.allocator.user, kind, 0);
    }
    for (int i = 0; i < HELVE_SHADER_COUNT; i++) {
        SDL_ReleaseGPUShader(overlay->device, overlay->shaders[i][HELVE_STAGE_VERTEX]);
        SDL_ReleaseGPUShader(overlay->device, overlay->shaders[i][HELVE_STAGE_FRAGMENT]);
    }
}
