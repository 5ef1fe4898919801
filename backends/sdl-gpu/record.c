/* The plan's copies, passes and draws. Nothing here can fail. */
#include "overlay.h"

static void copy_from_host(const hv_sdl_gpu_view *view) {
    const helve_sdl_gpu_draw_options *target = view->target;
    const bool copies_color = view->plan->images[HELVE_IMAGE_COPY].width > 0;
    if (!copies_color && !view->copies_depth) {
        return;
    }
    SDL_GPUCopyPass *pass = SDL_BeginGPUCopyPass(view->commands);
    if (copies_color) {
        const helve_plan_rect area = view->plan->area;
        const SDL_GPUTextureLocation from = {
            .texture = target->texture, .layer = target->layer, .x = area.x, .y = area.y};
        const SDL_GPUTextureLocation to = {.texture =
                                               view->overlay->images[HELVE_IMAGE_COPY].texture};
        SDL_CopyGPUTextureToTexture(pass, &from, &to, area.width, area.height, 1, false);
    }
    /* All of it, since Direct3D copies no part of a depth. */
    if (view->copies_depth) {
        const SDL_GPUTextureLocation from = {.texture = target->depth_texture,
                                             .layer = target->depth_layer};
        const SDL_GPUTextureLocation to = {.texture = view->overlay->depth_copy.texture};
        SDL_CopyGPUTextureToTexture(pass, &from, &to, target->width, target->height, 1, false);
    }
    SDL_EndGPUCopyPass(pass);
}

static SDL_GPURenderPass *begin_pass(const hv_sdl_gpu_view *view, const helve_plan_pass *pass) {
    const hv_sdl_gpu_image *images = view->overlay->images;
    const bool is_canvas = pass->color == HELVE_IMAGE_CANVAS;
    const SDL_GPUColorTargetInfo color = {
        .texture = is_canvas ? images[HELVE_IMAGE_CANVAS].texture : view->target->texture,
        .layer_or_depth_plane = is_canvas ? 0 : view->target->layer,
        .load_op =
            pass->color_load == HELVE_LOAD_CLEAR ? SDL_GPU_LOADOP_CLEAR : SDL_GPU_LOADOP_LOAD,
        .store_op = SDL_GPU_STOREOP_STORE};
    const SDL_GPUDepthStencilTargetInfo depth = {.texture =
                                                     images[HELVE_IMAGE_CANVAS_DEPTH].texture,
                                                 .clear_depth = 1,
                                                 .load_op = SDL_GPU_LOADOP_CLEAR,
                                                 .store_op = SDL_GPU_STOREOP_DONT_CARE,
                                                 .stencil_load_op = SDL_GPU_LOADOP_DONT_CARE,
                                                 .stencil_store_op = SDL_GPU_STOREOP_DONT_CARE};
    return SDL_BeginGPURenderPass(view->commands, &color, 1, is_canvas ? &depth : NULL);
}

static void set_viewport(SDL_GPURenderPass *pass, helve_plan_rect r) {
    SDL_SetGPUViewport(
        pass, &(SDL_GPUViewport){(float)r.x, (float)r.y, (float)r.width, (float)r.height, 0, 1});
    SDL_SetGPUScissor(pass, &(SDL_Rect){(int)r.x, (int)r.y, (int)r.width, (int)r.height});
}

static SDL_GPUTextureSamplerBinding bind_image(const hv_sdl_gpu_view *view,
                                               const helve_plan_draw *draw, uint32_t slot) {
    const helve_sdl_gpu *overlay = view->overlay;
    switch (draw->images[slot]) {
    case HELVE_IMAGE_TEXTURE:
        return (SDL_GPUTextureSamplerBinding){
            (SDL_GPUTexture *)(uintptr_t)draw->texture, /* NOLINT(performance-no-int-to-ptr) */
            overlay->options.texture_sampler ? overlay->options.texture_sampler : overlay->linear};
    case HELVE_IMAGE_SCENE_DEPTH:
        return (SDL_GPUTextureSamplerBinding){view->copies_depth ? overlay->depth_copy.texture
                                                                 : view->target->depth_texture,
                                              overlay->nearest};
    default:
        return (SDL_GPUTextureSamplerBinding){overlay->images[draw->images[slot]].texture,
                                              overlay->nearest};
    }
}

static void record_draw(const hv_sdl_gpu_view *view, SDL_GPURenderPass *pass, uint32_t index) {
    const helve_sdl_gpu *overlay = view->overlay;
    const helve_plan_draw *draw = &view->plan->draws[index];
    const helve_pipeline *pipeline = helve_pipeline_get(draw->pipeline);
    const hv_sdl_gpu_pipelines *kind =
        pipeline->is_for_canvas ? &overlay->canvas_pipelines : view->target_pipelines;
    SDL_BindGPUGraphicsPipeline(pass, kind->made[draw->pipeline]);

    SDL_GPUBuffer *const buffers[2] = {overlay->buffers[HELVE_BUFFER_FRAME].storage,
                                       overlay->buffers[draw->geometry].storage};
    SDL_BindGPUVertexStorageBuffers(pass, 0, buffers, 2);
    SDL_BindGPUFragmentStorageBuffers(pass, 0, &buffers[1], 1);
    for (uint32_t slot = 0; slot < pipeline->image_count; slot++) {
        const SDL_GPUTextureSamplerBinding image = bind_image(view, draw, slot);
        SDL_BindGPUFragmentSamplers(pass, slot, &image, 1);
    }
    const helve_plan_constants *constants = &view->plan->constants[index];
    SDL_PushGPUVertexUniformData(view->commands, 0, constants, sizeof *constants);
    SDL_PushGPUFragmentUniformData(view->commands, 0, constants, sizeof *constants);
    SDL_DrawGPUPrimitives(pass, draw->vertex_count, draw->instance_count, 0, 0);
}

void hv_sdl_gpu_record(const hv_sdl_gpu_view *view) {
    const helve_sdl_gpu_draw_options *target = view->target;
    copy_from_host(view);
    for (uint32_t i = 0; i < view->plan->pass_count; i++) {
        const helve_plan_pass *planned = &view->plan->passes[i];
        SDL_GPURenderPass *pass =
            target->render_pass ? target->render_pass : begin_pass(view, planned);
        set_viewport(pass, planned->viewport);
        for (uint32_t k = 0; k < planned->draw_count; k++) {
            record_draw(view, pass, planned->first_draw + k);
        }
        if (target->render_pass) {
            set_viewport(pass, (helve_plan_rect){0, 0, target->width, target->height});
        } else {
            SDL_EndGPURenderPass(pass);
        }
    }
}
