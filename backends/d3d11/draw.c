/* Runs a plan. All that can fail comes before the first write to the host's target. */
#include "overlay.h"

enum {
    PIXEL_SLOTS = 3 /* two images and the geometry */
};

static ID3D11ShaderResourceView *texture_of(const helve_plan_draw *draw) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the host made the number from this pointer */
    return (ID3D11ShaderResourceView *)(uintptr_t)draw->texture;
}

static helve_result prepare_draw(helve_d3d11 *overlay, d3d_target *target,
                                 const helve_plan_draw *draw) {
    const helve_pipeline *pipeline = helve_pipeline_get(draw->pipeline);
    if (pipeline->samples_texture) {
        D3D11_SHADER_RESOURCE_VIEW_DESC view;
        ID3D11ShaderResourceView_GetDesc(texture_of(draw), &view);
        if (view.ViewDimension != D3D11_SRV_DIMENSION_TEXTURE2D) {
            return hv_host_fail(&overlay->host, HELVE_ERROR_INVALID_ARGUMENT,
                                "A shape's texture must be a view of a plain Texture2D.");
        }
    }
    const bool reads_depth =
        pipeline->image_count > 0 && draw->images[0] == HELVE_IMAGE_SCENE_DEPTH;
    const helve_result result =
        reads_depth && !target->depth_reader ? hv_d3d_read_depth(overlay, target) : HELVE_OK;
    return result ? result : hv_d3d_need_pipeline(overlay, draw->pipeline);
}

static helve_result prepare(helve_d3d11 *overlay, d3d_target *target) {
    const helve_plan *plan = overlay->plan;
    const DXGI_FORMAT canvas = DXGI_FORMAT_R16G16B16A16_FLOAT;
    const d3d_image_kind kinds[HELVE_OWN_IMAGE_COUNT] = {
        [HELVE_IMAGE_CANVAS] = {canvas, canvas, D3D11_BIND_RENDER_TARGET},
        [HELVE_IMAGE_CANVAS_DEPTH] = {DXGI_FORMAT_D32_FLOAT, DXGI_FORMAT_UNKNOWN,
                                      D3D11_BIND_DEPTH_STENCIL},
        /* The view's format, since the texture's may be typeless. A copy may go between the two. */
        [HELVE_IMAGE_COPY] = {target->color.format, target->color.format, 0},
        [HELVE_IMAGE_BLANK] = {canvas, canvas, 0}};
    helve_result result = hv_d3d_need_buffer(overlay, HELVE_BUFFER_FRAME);
    result = result ? result : hv_d3d_need_buffer(overlay, HELVE_BUFFER_LASTING);
    for (int i = 0; result == HELVE_OK && i < HELVE_OWN_IMAGE_COUNT; i++) {
        result = hv_d3d_need_image(overlay, &overlay->images[i], kinds[i], plan->images[i]);
    }
    for (uint32_t i = 0; result == HELVE_OK && i < plan->draw_count; i++) {
        result = prepare_draw(overlay, target, &plan->draws[i]);
    }
    return result;
}

static void upload(const helve_d3d11 *overlay, helve_plan_buffer_name name) {
    const helve_plan_buffer *buffer = &overlay->plan->buffers[name];
    for (uint32_t i = 0; i < buffer->upload_count; i++) {
        const helve_plan_upload *part = &buffer->uploads[i];
        const D3D11_BOX box = {part->offset, 0, 0, part->offset + part->size, 1, 1};
        ID3D11DeviceContext1_UpdateSubresource(overlay->context,
                                               (ID3D11Resource *)overlay->buffers[name].buffer, 0,
                                               &box, part->bytes, 0, 0);
    }
}

static UINT at_most(UINT value, UINT limit) {
    return value < limit ? value : limit;
}

/* The host's viewport or settings may reach past the target, and Direct3D would then copy nothing.
 */
static void copy_target(const helve_d3d11 *overlay, const d3d_surface *color) {
    const helve_plan_rect area = overlay->plan->area;
    const D3D11_BOX box = {.left = area.x,
                           .top = area.y,
                           .right = at_most(area.x + area.width, color->size.width),
                           .bottom = at_most(area.y + area.height, color->size.height),
                           .back = 1};
    if (box.left < box.right && box.top < box.bottom) {
        ID3D11DeviceContext1_CopySubresourceRegion(
            overlay->context, (ID3D11Resource *)overlay->images[HELVE_IMAGE_COPY].texture, 0, 0, 0,
            0, color->texture, color->subresource, &box);
    }
}

static void run_draw(const helve_d3d11 *overlay, const d3d_target *target, uint32_t index) {
    ID3D11DeviceContext1 *context = overlay->context;
    const helve_plan_draw *draw = &overlay->plan->draws[index];
    const helve_pipeline *pipeline = helve_pipeline_get(draw->pipeline);
    ID3D11ShaderResourceView *const buffers[] = {overlay->buffers[HELVE_BUFFER_FRAME].reader,
                                                 overlay->buffers[draw->geometry].reader};
    ID3D11ShaderResourceView *readers[PIXEL_SLOTS] = {0};
    for (uint32_t slot = 0; slot < pipeline->image_count; slot++) {
        const helve_plan_image image = draw->images[slot];
        readers[slot] = image == HELVE_IMAGE_SCENE_DEPTH ? target->depth_reader
                        : image == HELVE_IMAGE_TEXTURE   ? texture_of(draw)
                                                         : overlay->images[image].reader;
    }
    readers[pipeline->image_count] = buffers[1];
    ID3D11DeviceContext1_VSSetShader(context, overlay->vertex_shaders[pipeline->shader], NULL, 0);
    ID3D11DeviceContext1_PSSetShader(context, overlay->pixel_shaders[pipeline->shader], NULL, 0);
    ID3D11DeviceContext1_VSSetShaderResources(context, 0, 2, buffers);
    ID3D11DeviceContext1_PSSetShaderResources(context, 0, PIXEL_SLOTS, readers);
    ID3D11DeviceContext1_OMSetBlendState(context, overlay->blend_states[draw->pipeline], NULL,
                                         D3D11_DEFAULT_SAMPLE_MASK);
    ID3D11DeviceContext1_OMSetDepthStencilState(context, overlay->depth_states[draw->pipeline], 0);
    ID3D11DeviceContext1_UpdateSubresource(context, (ID3D11Resource *)overlay->constants, 0, NULL,
                                           &overlay->plan->constants[index], 0, 0);
    ID3D11DeviceContext1_DrawInstanced(context, draw->vertex_count, draw->instance_count, 0, 0);
}

static void run_pass(const helve_d3d11 *overlay, const d3d_target *target,
                     const helve_plan_pass *pass) {
    ID3D11DeviceContext1 *context = overlay->context;
    const bool is_target = pass->color == HELVE_IMAGE_TARGET;
    ID3D11RenderTargetView *color =
        is_target ? target->color_view : overlay->images[HELVE_IMAGE_CANVAS].color;
    ID3D11DepthStencilView *depth =
        is_target ? target->depth_view : overlay->images[HELVE_IMAGE_CANVAS_DEPTH].depth;
    /* Nothing may be bound for reading and for writing at once. */
    ID3D11ShaderResourceView *const none[PIXEL_SLOTS] = {0};
    ID3D11DeviceContext1_PSSetShaderResources(context, 0, PIXEL_SLOTS, none);
    ID3D11DeviceContext1_OMSetRenderTargets(context, 1, &color,
                                            pass->depth_load == HELVE_LOAD_NONE ? NULL : depth);
    if (pass->color_load == HELVE_LOAD_CLEAR) {
        const float zeros[4] = {0};
        ID3D11DeviceContext1_ClearRenderTargetView(context, color, zeros);
    }
    if (pass->depth_load == HELVE_LOAD_CLEAR) {
        ID3D11DeviceContext1_ClearDepthStencilView(context, depth, D3D11_CLEAR_DEPTH, 1, 0);
    }
    const helve_plan_rect r = pass->viewport;
    const D3D11_VIEWPORT viewport = {(float)r.x, (float)r.y, (float)r.width, (float)r.height, 0, 1};
    const D3D11_RECT scissor = {(LONG)r.x, (LONG)r.y, (LONG)(r.x + r.width),
                                (LONG)(r.y + r.height)};
    ID3D11DeviceContext1_RSSetViewports(context, 1, &viewport);
    ID3D11DeviceContext1_RSSetScissorRects(context, 1, &scissor);
    for (uint32_t i = 0; i < pass->draw_count; i++) {
        run_draw(overlay, target, pass->first_draw + i);
    }
}

static void run_plan(const helve_d3d11 *overlay, const d3d_target *target,
                     ID3D11SamplerState *sampler) {
    ID3D11DeviceContext1 *context = overlay->context;
    upload(overlay, HELVE_BUFFER_FRAME);
    upload(overlay, HELVE_BUFFER_LASTING);
    if (overlay->plan->images[HELVE_IMAGE_COPY].width > 0) {
        copy_target(overlay, &target->color);
    }
    ID3D11SamplerState *const samplers[] = {sampler, sampler};
    ID3D11DeviceContext1_IASetPrimitiveTopology(context, D3D11_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
    ID3D11DeviceContext1_RSSetState(context, overlay->rasterizer);
    ID3D11DeviceContext1_VSSetConstantBuffers(context, 0, 1, &overlay->constants);
    ID3D11DeviceContext1_PSSetConstantBuffers(context, 0, 1, &overlay->constants);
    ID3D11DeviceContext1_PSSetSamplers(context, 0, 2, samplers);
    for (uint32_t i = 0; i < overlay->plan->pass_count; i++) {
        run_pass(overlay, target, &overlay->plan->passes[i]);
    }
}

static helve_result draw_view(helve_d3d11 *overlay, const helve_draw_data *data,
                              const helve_d3d11_draw_options *options, d3d_target *target) {
    if (FAILED(ID3D11Device1_GetDeviceRemovedReason(overlay->device))) {
        return hv_host_fail(&overlay->host, HELVE_ERROR_DEVICE,
                            "The device was removed. Destroy the overlay, and make another.");
    }
    helve_result result = hv_d3d_inspect_target(overlay, options, target);
    /* No viewport can turn a picture over, so a projection that flips it leaves it flipped. */
    target->facts.bottom_row_first = data->flip_y;
    result = result ? result
                    : helve_planner_make(overlay->planner, data, options->output, &target->facts);
    if (result != HELVE_OK || overlay->plan->pass_count == 0) {
        return result;
    }
    ID3DDeviceContextState *hosts = NULL;
    ID3D11DeviceContext1_SwapDeviceContextState(overlay->context, overlay->state, &hosts);
    result = prepare(overlay, target);
    if (result == HELVE_OK) {
        run_plan(overlay, target, options->sampler ? options->sampler : overlay->sampler);
    }
    /* Or our state would hold on to the host's views, and its swap chain could not be resized. */
    ID3D11DeviceContext1_ClearState(overlay->context);
    ID3D11DeviceContext1_SwapDeviceContextState(overlay->context, hosts, NULL);
    RELEASE(hosts);
    return result;
}

helve_result helve_d3d11_draw(helve_d3d11 *overlay, const helve_draw_data *data,
                              const helve_d3d11_draw_options *options) {
    if (!overlay) {
        return HELVE_ERROR_INVALID_ARGUMENT;
    }
    if (!HV_AGREES(options)) {
        return hv_host_fail(&overlay->host, HELVE_ERROR_INVALID_ARGUMENT,
                            HV_WRONG_SIZE(helve_d3d11_draw_options));
    }
    const helve_d3d11_draw_options settings = *HV_OR_DEFAULTS(helve_d3d11_draw_options, options);
    const helve_output *output = settings.output;
    if (!HV_AGREES(output) || !helve_draw_data_has_shapes(data, output ? output->text : NULL)) {
        return helve_planner_make(overlay->planner, data, output, NULL);
    }
    d3d_target target = {0};
    const helve_result result = draw_view(overlay, data, &settings, &target);
    hv_d3d_release_target(&target);
    if (result != HELVE_OK) {
        helve_planner_reset(overlay->planner);
    }
    return result;
}
