#include "webgpu_device.h"

#include "../../../examples/hosts/webgpu_device.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wgpu.h>

static const WGPUTextureFormat FORMATS[] = {[FORMAT_RGBA8] = WGPUTextureFormat_RGBA8Unorm,
                                            [FORMAT_SRGB8] = WGPUTextureFormat_RGBA8UnormSrgb,
                                            [FORMAT_RGB10] = WGPUTextureFormat_RGB10A2Unorm,
                                            [FORMAT_RGBA16F] = WGPUTextureFormat_RGBA16Float};

/* WebGPU copies nothing into a float depth, so it is drawn. */
static const char DEPTH_PAINTER[] =
    "@group(0) @binding(0) var depths: texture_2d<f32>;"
    "@vertex fn vertex(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {"
    " return vec4f(vec2f(f32(i & 1), f32(i >> 1)) * 4 - 1, 0, 1); }"
    "@fragment fn fragment(@builtin(position) p: vec4f) -> @builtin(frag_depth) f32 {"
    " return textureLoad(depths, vec2i(p.xy), 0).r; }";

WGPUDevice webgpu_device;
static WGPUInstance instance; /* it stays, as the Vulkan tests' does */
static WGPUQueue queue;
static WGPUSampler nearest;
static WGPURenderPipeline painter;
static WGPUBindGroupLayout painter_layout;
static WGPUTextureView shapes_texture;
static helve_webgpu *overlay;
static int complaints;

static void complain(const WGPUDevice *of, WGPUErrorType type, WGPUStringView message, void *user,
                     void *unused) {
    (void)of, (void)type, (void)user, (void)unused;
    fprintf(stderr, "WebGPU: %.*s\n", (int)message.length, message.data);
    complaints++;
}

static void make_painter(void) {
    WGPUShaderSourceWGSL source = {{.sType = WGPUSType_ShaderSourceWGSL},
                                   {DEPTH_PAINTER, WGPU_STRLEN}};
    WGPUShaderModule module = wgpuDeviceCreateShaderModule(
        webgpu_device, &(WGPUShaderModuleDescriptor){.nextInChain = &source.chain});
    const WGPUBindGroupLayoutEntry entry = {
        .visibility = WGPUShaderStage_Fragment,
        .texture = {.sampleType = WGPUTextureSampleType_UnfilterableFloat,
                    .viewDimension = WGPUTextureViewDimension_2D}};
    painter_layout = wgpuDeviceCreateBindGroupLayout(
        webgpu_device, &(WGPUBindGroupLayoutDescriptor){.entryCount = 1, .entries = &entry});
    const WGPURenderPipelineDescriptor description = {
        .layout = wgpuDeviceCreatePipelineLayout(
            webgpu_device, &(WGPUPipelineLayoutDescriptor){.bindGroupLayoutCount = 1,
                                                           .bindGroupLayouts = &painter_layout}),
        .vertex = {.module = module, .entryPoint = {"vertex", WGPU_STRLEN}},
        .primitive.topology = WGPUPrimitiveTopology_TriangleList,
        .depthStencil = &(WGPUDepthStencilState){.format = WGPUTextureFormat_Depth32Float,
                                                 .depthWriteEnabled = WGPUOptionalBool_True,
                                                 .depthCompare = WGPUCompareFunction_Always},
        .multisample = {.count = 1, .mask = UINT32_MAX},
        .fragment =
            &(WGPUFragmentState){.module = module, .entryPoint = {"fragment", WGPU_STRLEN}}};
    painter = wgpuDeviceCreateRenderPipeline(webgpu_device, &description);
    wgpuPipelineLayoutRelease(description.layout);
    wgpuShaderModuleRelease(module);
}

WGPUDevice webgpu_open_another_device(void) {
    return webgpu_open_device(instance, NULL, complain);
}

static bool open_webgpu(void) {
    WGPUInstanceExtras extras = {{.sType = (WGPUSType)WGPUSType_InstanceExtras},
                                 .backends = WGPUInstanceBackend_Vulkan};
    instance = wgpuCreateInstance(&(WGPUInstanceDescriptor){.nextInChain = &extras.chain});
    webgpu_device = webgpu_open_another_device();
    if (!webgpu_device) {
        fprintf(stderr, "SKIPPED: there is no WebGPU device on Vulkan\n");
        return false;
    }
    queue = wgpuDeviceGetQueue(webgpu_device);
    nearest = wgpuDeviceCreateSampler(webgpu_device, NULL);
    make_painter();
    return true;
}

static void close_webgpu(void) {
    helve_webgpu_destroy(overlay);
    overlay = NULL; /* or LeakSanitizer takes what it leaked for still in use */
}

static bool recreate(helve_allocator allocator, helve_error_fn *on_error) {
    helve_webgpu_destroy(overlay);
    overlay = helve_webgpu_create(webgpu_device,
                                  &(helve_webgpu_options){0, nearest, allocator, on_error, NULL});
    return overlay != NULL;
}

static WGPUExtent3D extent_of(const picture *p) {
    return (WGPUExtent3D){(uint32_t)p->width, (uint32_t)p->height, (uint32_t)p->layer_count};
}

WGPUTexture webgpu_make_texture(const picture *p, WGPUTextureFormat format, WGPUTextureUsage usage,
                                uint32_t samples) {
    return wgpuDeviceCreateTexture(webgpu_device,
                                   &(WGPUTextureDescriptor){.usage = usage,
                                                            .dimension = WGPUTextureDimension_2D,
                                                            .size = extent_of(p),
                                                            .format = format,
                                                            .mipLevelCount = 1,
                                                            .sampleCount = samples});
}

static WGPUTexture upload(const picture *p, WGPUTextureFormat format, WGPUTextureUsage usage,
                          const void *pixels, size_t pixel_size) {
    const WGPUExtent3D extent = extent_of(p);
    const WGPUTexelCopyTextureInfo to = {
        webgpu_make_texture(p, format,
                            usage | WGPUTextureUsage_CopyDst | WGPUTextureUsage_TextureBinding, 1),
        .aspect = WGPUTextureAspect_All};
    const WGPUTexelCopyBufferLayout rows = {0, extent.width * (uint32_t)pixel_size, extent.height};
    wgpuQueueWriteTexture(queue, &to, pixels,
                          (size_t)rows.bytesPerRow * extent.height * extent.depthOrArrayLayers,
                          &rows, &extent);
    return to.texture;
}

static WGPUTextureView layer_of(WGPUTexture texture, int layer) {
    return wgpuTextureCreateView(
        texture, &(WGPUTextureViewDescriptor){.dimension = WGPUTextureViewDimension_2D,
                                              .mipLevelCount = 1,
                                              .baseArrayLayer = (uint32_t)layer,
                                              .arrayLayerCount = 1,
                                              .aspect = WGPUTextureAspect_All});
}

static WGPUTexture paint_depth(WGPUCommandEncoder commands, const picture *p) {
    WGPUTexture source = upload(p, WGPUTextureFormat_R32Float, 0, p->depths, sizeof(float));
    WGPUTexture depth =
        webgpu_make_texture(p, WGPUTextureFormat_Depth32Float,
                            WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_TextureBinding |
                                WGPUTextureUsage_CopySrc,
                            1);
    for (int layer = 0; layer < p->layer_count; layer++) {
        const WGPUBindGroupEntry entry = {.textureView = layer_of(source, layer)};
        WGPUBindGroup group = wgpuDeviceCreateBindGroup(
            webgpu_device, &(WGPUBindGroupDescriptor){
                               .layout = painter_layout, .entryCount = 1, .entries = &entry});
        const WGPURenderPassDepthStencilAttachment attachment = {
            layer_of(depth, layer), WGPULoadOp_Clear, .depthStoreOp = WGPUStoreOp_Store};
        WGPURenderPassEncoder pass = wgpuCommandEncoderBeginRenderPass(
            commands, &(WGPURenderPassDescriptor){.depthStencilAttachment = &attachment});
        wgpuRenderPassEncoderSetPipeline(pass, painter);
        wgpuRenderPassEncoderSetBindGroup(pass, 0, group, 0, NULL);
        wgpuRenderPassEncoderDraw(pass, 3, 1, 0, 0);
        wgpuRenderPassEncoderEnd(pass);
        wgpuRenderPassEncoderRelease(pass);
        wgpuTextureViewRelease(attachment.view);
        wgpuTextureViewRelease(entry.textureView);
        wgpuBindGroupRelease(group);
    }
    wgpuTextureRelease(source);
    return depth;
}

void webgpu_finish(WGPUCommandEncoder commands) {
    WGPUCommandBuffer recorded = wgpuCommandEncoderFinish(commands, NULL);
    const int count = complaints;
    complaints = 0;
    assert_int_equal(count, 0);
    wgpuQueueSubmit(queue, 1, &recorded);
    wgpuCommandBufferRelease(recorded);
    wgpuCommandEncoderRelease(commands);
    wgpuDevicePoll(webgpu_device, true, NULL);
}

static void note_mapped(WGPUMapAsyncStatus status, WGPUStringView why, void *result, void *unused) {
    (void)why, (void)unused;
    *(WGPUMapAsyncStatus *)result = status;
}

void webgpu_read_back(const picture *p, WGPUTexture texture, void *pixels, size_t pixel_size) {
    const WGPUExtent3D extent = extent_of(p);
    const size_t row_size = extent.width * pixel_size;
    const size_t pitch = (row_size + 255) / 256 * 256;
    const size_t rows = (size_t)extent.height * extent.depthOrArrayLayers;
    const WGPUTexelCopyBufferInfo to = {
        {0, (uint32_t)pitch, extent.height},
        wgpuDeviceCreateBuffer(
            webgpu_device,
            &(WGPUBufferDescriptor){.usage = WGPUBufferUsage_CopyDst | WGPUBufferUsage_MapRead,
                                    .size = pitch * rows})};
    WGPUCommandEncoder commands = wgpuDeviceCreateCommandEncoder(webgpu_device, NULL);
    wgpuCommandEncoderCopyTextureToBuffer(
        commands, &(WGPUTexelCopyTextureInfo){texture, .aspect = WGPUTextureAspect_All}, &to,
        &extent);
    webgpu_finish(commands);
    WGPUMapAsyncStatus status = WGPUMapAsyncStatus_Unknown;
    wgpuBufferMapAsync(to.buffer, WGPUMapMode_Read, 0, pitch * rows,
                       (WGPUBufferMapCallbackInfo){NULL, WGPUCallbackMode_AllowSpontaneous,
                                                   note_mapped, &status, NULL});
    wgpuDevicePoll(webgpu_device, true, NULL);
    assert_int_equal(status, WGPUMapAsyncStatus_Success);
    const char *mapped = wgpuBufferGetConstMappedRange(to.buffer, 0, pitch * rows);
    for (size_t row = 0; row < rows; row++) {
        memcpy((char *)pixels + row * row_size, mapped + row * pitch, row_size);
    }
    wgpuBufferRelease(to.buffer);
    wgpuTextureRelease(texture);
}

/* A target that cannot be copied is read through a second texture, which is drawn from it. */
static WGPUTexture resolve(WGPUCommandEncoder commands, const picture *p, WGPUTexture texture) {
    WGPUTexture plain = webgpu_make_texture(
        p, FORMATS[p->format], WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_CopySrc, 1);
    const WGPURenderPassColorAttachment color = {.view = layer_of(texture, 0),
                                                 .depthSlice = WGPU_DEPTH_SLICE_UNDEFINED,
                                                 .resolveTarget = layer_of(plain, 0),
                                                 .loadOp = WGPULoadOp_Load,
                                                 .storeOp = WGPUStoreOp_Store};
    WGPURenderPassEncoder pass = wgpuCommandEncoderBeginRenderPass(
        commands,
        &(WGPURenderPassDescriptor){.colorAttachmentCount = 1, .colorAttachments = &color});
    wgpuRenderPassEncoderEnd(pass);
    wgpuRenderPassEncoderRelease(pass);
    wgpuTextureViewRelease(color.view);
    wgpuTextureViewRelease(color.resolveTarget);
    wgpuTextureRelease(texture);
    return plain;
}

/* One that cannot be copied is multisampled, and starts as black. */
static draw_report draw_webgpu(picture *target, const helve_draw_data *data,
                               const helve_output *output) {
    picture_flip_if(target, data && data->flip_y);
    const WGPUTextureFormat format = FORMATS[target->format];
    const WGPUTextureUsage drawn = WGPUTextureUsage_RenderAttachment;
    WGPUCommandEncoder commands = wgpuDeviceCreateCommandEncoder(webgpu_device, NULL);
    const helve_webgpu_draw_options options = {
        .layer = (uint32_t)target->layer,
        .texture = target->cannot_be_copied
                       ? webgpu_make_texture(target, format, drawn, 4)
                       : upload(target, format, drawn | WGPUTextureUsage_CopySrc, target->pixels,
                                picture_pixel_size(target)),
        .depth_texture = target->has_depth ? paint_depth(commands, target) : NULL,
        .output = output};
    const helve_result result = helve_webgpu_draw(overlay, commands, data, &options);
    WGPUTexture color =
        target->cannot_be_copied ? resolve(commands, target, options.texture) : options.texture;
    webgpu_finish(commands);
    webgpu_read_back(target, color, target->pixels, picture_pixel_size(target));
    if (options.depth_texture) {
        webgpu_read_back(target, options.depth_texture, target->depths, sizeof(float));
    }
    picture_flip_if(target, data && data->flip_y);
    return (draw_report){result, *helve_webgpu_get_stats(overlay)};
}

static helve_texture make_texture(const uint8_t rgba[16]) {
    if (shapes_texture) {
        wgpuTextureViewRelease(shapes_texture);
    }
    const picture size = {.width = 2, .height = 2, .layer_count = 1};
    WGPUTexture texture = upload(&size, WGPUTextureFormat_RGBA8UnormSrgb, 0, rgba, 4);
    shapes_texture = layer_of(texture, 0);
    wgpuTextureRelease(texture);
    return (helve_texture)(uintptr_t)shapes_texture;
}

const test_device WEBGPU_DEVICE = {open_webgpu,
                                   close_webgpu,
                                   recreate,
                                   draw_webgpu,
                                   make_texture,
                                   .knows_only_size = true,
                                   .is_bottom_row_first[1] = true};
