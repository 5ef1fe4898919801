/* Runs a plan. Everything is made and checked before anything is recorded. */
#include "overlay.h"

typedef struct bound_draw {
    WGPURenderPipeline pipeline;
    WGPUBindGroup group;
} bound_draw;

/* One call of helve_webgpu_draw. */
typedef struct job {
    helve_webgpu *overlay;
    const helve_plan *plan;
    const helve_webgpu_draw_options *options;
    bool is_direct;
    WGPUTextureFormat format;
    WGPUBuffer constants;
    WGPUTextureView views[HELVE_IMAGE_TEXTURE];
} job;

static bool is_depth_format(WGPUTextureFormat format) {
    return format == WGPUTextureFormat_Depth16Unorm || format == WGPUTextureFormat_Depth24Plus ||
           format == WGPUTextureFormat_Depth24PlusStencil8 ||
           format == WGPUTextureFormat_Depth32Float ||
           format == WGPUTextureFormat_Depth32FloatStencil8;
}

static bool has_layer(WGPUTexture texture, uint32_t layer) {
    return wgpuTextureGetDimension(texture) == WGPUTextureDimension_2D &&
           layer < wgpuTextureGetDepthOrArrayLayers(texture);
}

/* Says what is wrong with the host's textures, or returns NULL. */
static const char *find_mistake(const job *j) {
    WGPUTexture color = j->options->texture;
    WGPUTexture depth = j->options->depth_texture;
    if (!has_layer(color, j->options->layer) || (depth && !has_layer(depth, j->options->layer))) {
        return "The target and its depth must be 2D, and have helve_webgpu_draw_options.layer.";
    }
    if (!(wgpuTextureGetUsage(color) & WGPUTextureUsage_RenderAttachment)) {
        return "The target needs the usage RenderAttachment.";
    }
    if (!depth) {
        return NULL;
    }
    if (!is_depth_format(wgpuTextureGetFormat(depth))) {
        return "The depth texture must have a depth format.";
    }
    if (wgpuTextureGetWidth(depth) != wgpuTextureGetWidth(color) ||
        wgpuTextureGetHeight(depth) != wgpuTextureGetHeight(color)) {
        return "The depth texture must have the target's size. Remake it when the target is "
               "resized.";
    }
    const WGPUTextureUsage usage = wgpuTextureGetUsage(depth);
    const uint32_t samples = wgpuTextureGetSampleCount(depth);
    if (j->is_direct) {
        return usage & WGPUTextureUsage_RenderAttachment &&
                       samples == wgpuTextureGetSampleCount(color)
                   ? NULL
                   : "In the direct mode, the depth texture needs the usage RenderAttachment and "
                     "as many samples as the target.";
    }
    if (samples > 1) {
        return "A multisampled depth texture cannot be read. Draw into the multisampled target "
               "with helve_output.direct, or give a depth with one sample.";
    }
    return usage & WGPUTextureUsage_TextureBinding
               ? NULL
               : "The depth texture needs the usage TextureBinding.";
}

static helve_result make_plan(const job *j, const helve_draw_data *data) {
    const backend_host *host = &j->overlay->host;
    WGPUTexture texture = j->options->texture;
    const WGPUTextureFormat f = j->format;
    const bool blends_32_bits =
        f == WGPUTextureFormat_RGBA32Float &&
        wgpuDeviceHasFeature(j->overlay->device, WGPUFeatureName_Float32Blendable);
    const helve_plan_target target = {
        .width = wgpuTextureGetWidth(texture),
        .height = wgpuTextureGetHeight(texture),
        .is_srgb = f == WGPUTextureFormat_RGBA8UnormSrgb || f == WGPUTextureFormat_BGRA8UnormSrgb,
        .is_float = f == WGPUTextureFormat_RGBA16Float || f == WGPUTextureFormat_RG11B10Ufloat ||
                    blends_32_bits,
        .no_copy = !(wgpuTextureGetUsage(texture) & WGPUTextureUsage_CopySrc) ||
                   wgpuTextureGetSampleCount(texture) > 1,
        .has_depth = j->options->depth_texture != NULL,
        .bottom_row_first = data->flip_y};
    if (!target.is_srgb && !target.is_float && f != WGPUTextureFormat_RGBA8Unorm &&
        f != WGPUTextureFormat_BGRA8Unorm && f != WGPUTextureFormat_RGB10A2Unorm) {
        return hv_host_fail(host, HELVE_ERROR_UNSUPPORTED,
                            "The target's format is not an RGB one that this device blends.");
    }
    const char *mistake = find_mistake(j);
    if (mistake) {
        return hv_host_fail(host, HELVE_ERROR_INVALID_ARGUMENT, mistake);
    }
    return helve_planner_make(j->overlay->planner, data, j->options->output, &target);
}

static WGPUBuffer make_buffer(const helve_webgpu *overlay, WGPUBufferUsage usage, uint64_t size) {
    return wgpuDeviceCreateBuffer(
        overlay->device,
        &(WGPUBufferDescriptor){.usage = usage | WGPUBufferUsage_CopyDst, .size = size});
}

/* The queue writes before the host's commands run, so each view has buffers of its own. */
static void fill_buffers(job *j) {
    helve_webgpu *overlay = j->overlay;
    const size_t size = j->plan->draw_count * sizeof *j->plan->constants;
    j->constants = make_buffer(overlay, WGPUBufferUsage_Uniform, size);
    wgpuQueueWriteBuffer(overlay->queue, j->constants, 0, j->plan->constants, size);
    for (int i = 0; i < HELVE_BUFFER_COUNT; i++) {
        const helve_plan_buffer *buffer = &j->plan->buffers[i];
        if (buffer->is_new) {
            RELEASE(Buffer, overlay->buffers[i]);
            overlay->buffers[i] = make_buffer(overlay, WGPUBufferUsage_Storage, buffer->size);
        }
        for (const helve_plan_upload *u = buffer->uploads;
             u != buffer->uploads + buffer->upload_count; u++) {
            wgpuQueueWriteBuffer(overlay->queue, overlay->buffers[i], u->offset, u->bytes, u->size);
        }
    }
}

static WGPUTextureView view_of(WGPUTexture texture, WGPUTextureFormat format, uint32_t layer,
                               WGPUTextureAspect aspect) {
    return wgpuTextureCreateView(
        texture, &(WGPUTextureViewDescriptor){.format = format,
                                              .dimension = WGPUTextureViewDimension_2D,
                                              .mipLevelCount = 1,
                                              .baseArrayLayer = layer,
                                              .arrayLayerCount = 1,
                                              .aspect = aspect});
}

static void make_views(job *j) {
    const WGPUTextureUsage read = WGPUTextureUsage_TextureBinding;
    const WGPUTextureUsage drawn = WGPUTextureUsage_RenderAttachment;
    const WGPUTextureUsage usages[] = {read | drawn, drawn, read | WGPUTextureUsage_CopyDst, read};
    const WGPUTextureFormat formats[] = {CANVAS_FORMAT, CANVAS_DEPTH_FORMAT, j->format,
                                         CANVAS_FORMAT};
    for (int i = 0; i < HELVE_OWN_IMAGE_COUNT; i++) {
        const helve_plan_size size = j->plan->images[i];
        WGPUTexture *image = &j->overlay->images[i];
        if (size.width == 0) {
            continue;
        }
        if (!*image || wgpuTextureGetWidth(*image) != size.width ||
            wgpuTextureGetHeight(*image) != size.height ||
            wgpuTextureGetFormat(*image) != formats[i]) {
            RELEASE(Texture, *image);
            *image = wgpuDeviceCreateTexture(
                j->overlay->device, &(WGPUTextureDescriptor){.usage = usages[i],
                                                             .dimension = WGPUTextureDimension_2D,
                                                             .size = {size.width, size.height, 1},
                                                             .format = formats[i],
                                                             .mipLevelCount = 1,
                                                             .sampleCount = 1});
        }
        j->views[i] = view_of(*image, formats[i], 0, WGPUTextureAspect_All);
    }
    const helve_webgpu_draw_options *o = j->options;
    j->views[HELVE_IMAGE_TARGET] = view_of(o->texture, j->format, o->layer, WGPUTextureAspect_All);
    if (o->depth_texture) {
        j->views[HELVE_IMAGE_SCENE_DEPTH] =
            view_of(o->depth_texture, WGPUTextureFormat_Undefined, o->layer,
                    j->is_direct ? WGPUTextureAspect_All : WGPUTextureAspect_DepthOnly);
    }
}

static bool bind_draw(const job *j, uint32_t index, bound_draw *bound) {
    helve_webgpu *overlay = j->overlay;
    const helve_plan_draw *draw = &j->plan->draws[index];
    const helve_pipeline *state = helve_pipeline_get(draw->pipeline);
    pipeline_key key = {draw->pipeline, CANVAS_FORMAT, CANVAS_DEPTH_FORMAT, 1};
    if (!state->is_for_canvas) {
        WGPUTexture depth = j->is_direct ? j->options->depth_texture : NULL;
        key = (pipeline_key){draw->pipeline, j->format,
                             depth ? wgpuTextureGetFormat(depth) : WGPUTextureFormat_Undefined,
                             wgpuTextureGetSampleCount(j->options->texture)};
    }
    const webgpu_pipeline *pipeline = hv_webgpu_need_pipeline(overlay, key);
    if (!pipeline) {
        return false;
    }
    const uint64_t size = sizeof(helve_plan_constants);
    WGPUBindGroupEntry entries[BINDING_COUNT] = {{.binding = BINDING_CONSTANTS,
                                                  .buffer = j->constants,
                                                  .offset = index * size,
                                                  .size = size},
                                                 {.binding = BINDING_FRAME,
                                                  .buffer = overlay->buffers[HELVE_BUFFER_FRAME],
                                                  .size = WGPU_WHOLE_SIZE},
                                                 {.binding = BINDING_GEOMETRY,
                                                  .buffer = overlay->buffers[draw->geometry],
                                                  .size = WGPU_WHOLE_SIZE}};
    uint32_t count = BINDING_IMAGE;
    for (uint32_t i = 0; i < state->image_count; i++) {
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): the host made this number from a pointer. */
        WGPUTextureView texture = (WGPUTextureView)(uintptr_t)draw->texture;
        entries[count++] = (WGPUBindGroupEntry){
            .binding = BINDING_IMAGE + i,
            .textureView =
                draw->images[i] == HELVE_IMAGE_TEXTURE ? texture : j->views[draw->images[i]]};
    }
    if (state->samples_texture) {
        entries[count++] =
            (WGPUBindGroupEntry){.binding = BINDING_SAMPLER, .sampler = overlay->sampler};
    }
    const WGPUBindGroupDescriptor group = {
        .layout = pipeline->layout, .entryCount = count, .entries = entries};
    *bound = (bound_draw){pipeline->pipeline, wgpuDeviceCreateBindGroup(overlay->device, &group)};
    return true;
}

static helve_result prepare(job *j) {
    helve_webgpu *overlay = j->overlay;
    bound_draw *bound =
        hv_host_append(&overlay->host, &overlay->bound, sizeof *bound, j->plan->draw_count);
    if (!bound) {
        return HELVE_ERROR_OUT_OF_MEMORY;
    }
    memset(bound, 0, j->plan->draw_count * sizeof *bound);
    hv_webgpu_watch(overlay);
    fill_buffers(j);
    make_views(j);
    bool is_bound = true;
    for (uint32_t i = 0; is_bound && i < j->plan->draw_count; i++) {
        is_bound = bind_draw(j, i, &bound[i]);
    }
    const helve_result result = hv_webgpu_check(overlay);
    return is_bound ? result : HELVE_ERROR_OUT_OF_MEMORY;
}

static WGPURenderPassEncoder begin_pass(const job *j, WGPUCommandEncoder commands,
                                        const helve_plan_pass *pass) {
    const WGPURenderPassColorAttachment color = {
        .view = j->views[pass->color],
        .depthSlice = WGPU_DEPTH_SLICE_UNDEFINED,
        .loadOp = pass->color_load == HELVE_LOAD_CLEAR ? WGPULoadOp_Clear : WGPULoadOp_Load,
        .storeOp = WGPUStoreOp_Store};
    const WGPURenderPassDepthStencilAttachment own = {.view = j->views[HELVE_IMAGE_CANVAS_DEPTH],
                                                      .depthLoadOp = WGPULoadOp_Clear,
                                                      .depthStoreOp = WGPUStoreOp_Discard,
                                                      .depthClearValue = 1};
    const WGPURenderPassDepthStencilAttachment hosts = {
        .view = j->views[HELVE_IMAGE_SCENE_DEPTH], .depthReadOnly = true, .stencilReadOnly = true};
    const WGPURenderPassDescriptor description = {.colorAttachmentCount = 1,
                                                  .colorAttachments = &color,
                                                  .depthStencilAttachment =
                                                      pass->depth_load == HELVE_LOAD_CLEAR  ? &own
                                                      : pass->depth_load == HELVE_LOAD_KEEP ? &hosts
                                                                                            : NULL};
    return wgpuCommandEncoderBeginRenderPass(commands, &description);
}

static void record(const job *j, WGPUCommandEncoder commands) {
    const helve_plan *plan = j->plan;
    if (plan->images[HELVE_IMAGE_COPY].width > 0) {
        const WGPUTexelCopyTextureInfo from = {j->options->texture,
                                               0,
                                               {plan->area.x, plan->area.y, j->options->layer},
                                               WGPUTextureAspect_All};
        const WGPUTexelCopyTextureInfo to = {j->overlay->images[HELVE_IMAGE_COPY],
                                             .aspect = from.aspect};
        wgpuCommandEncoderCopyTextureToTexture(
            commands, &from, &to, &(WGPUExtent3D){plan->area.width, plan->area.height, 1});
    }
    const bound_draw *bound = j->overlay->bound.items;
    for (const helve_plan_pass *pass = plan->passes; pass < plan->passes + plan->pass_count;
         pass++) {
        WGPURenderPassEncoder open =
            j->options->pass ? j->options->pass : begin_pass(j, commands, pass);
        const helve_plan_rect v = pass->viewport;
        wgpuRenderPassEncoderSetViewport(open, (float)v.x, (float)v.y, (float)v.width,
                                         (float)v.height, 0, 1);
        wgpuRenderPassEncoderSetScissorRect(open, v.x, v.y, v.width, v.height);
        for (uint32_t i = pass->first_draw; i < pass->first_draw + pass->draw_count; i++) {
            wgpuRenderPassEncoderSetPipeline(open, bound[i].pipeline);
            wgpuRenderPassEncoderSetBindGroup(open, 0, bound[i].group, 0, NULL);
            wgpuRenderPassEncoderDraw(open, plan->draws[i].vertex_count,
                                      plan->draws[i].instance_count, 0, 0);
        }
        if (!j->options->pass) {
            wgpuRenderPassEncoderEnd(open);
            wgpuRenderPassEncoderRelease(open);
        }
    }
}

static void finish(job *j) {
    bound_draw *bound = j->overlay->bound.items;
    for (size_t i = 0; i < j->overlay->bound.count; i++) {
        RELEASE(BindGroup, bound[i].group);
    }
    j->overlay->bound.count = 0;
    for (int i = 0; i < HELVE_IMAGE_TEXTURE; i++) {
        RELEASE(TextureView, j->views[i]);
    }
    RELEASE(Buffer, j->constants);
}

helve_result helve_webgpu_draw(helve_webgpu *overlay, WGPUCommandEncoder commands,
                               const helve_draw_data *data,
                               const helve_webgpu_draw_options *options) {
    if (!overlay) {
        return HELVE_ERROR_INVALID_ARGUMENT;
    }
    if (!HV_AGREES(options)) {
        return hv_host_fail(&overlay->host, HELVE_ERROR_INVALID_ARGUMENT,
                            HV_WRONG_SIZE(helve_webgpu_draw_options));
    }
    const helve_output *output = options ? options->output : NULL;
    if (!HV_AGREES(output) || !helve_draw_data_has_shapes(data, output ? output->text : NULL)) {
        return helve_planner_make(overlay->planner, data, output, NULL);
    }
    const bool is_direct = output && output->direct;
    if (!options || !options->texture || (options->pass ? !is_direct : !commands)) {
        return hv_host_fail(
            &overlay->host, HELVE_ERROR_INVALID_ARGUMENT,
            "helve_webgpu_draw needs a texture, and either a command encoder or, with "
            "helve_output.direct, a pass.");
    }
    job j = {overlay, overlay->plan, options, is_direct,
             .format = options->view_format ? options->view_format
                                            : wgpuTextureGetFormat(options->texture)};
    helve_result result = make_plan(&j, data);
    if (result == HELVE_OK && j.plan->pass_count > 0) {
        result = prepare(&j);
    }
    if (result == HELVE_OK) {
        record(&j, commands);
    } else {
        helve_planner_reset(overlay->planner);
    }
    finish(&j);
    return result;
}
