#include "overlay.h"

static const WGPUStringView ENTRY_POINT = {"main", 4};

static WGPUShaderModule make_module(WGPUDevice device, helve_shader shader,
                                    helve_shader_stage stage) {
    const helve_shader_code code = helve_shader_get_wgsl(shader, stage);
    WGPUShaderSourceWGSL source = {{.sType = WGPUSType_ShaderSourceWGSL}, {code.bytes, code.size}};
    return wgpuDeviceCreateShaderModule(
        device, &(WGPUShaderModuleDescriptor){.nextInChain = &source.chain});
}

static WGPUBindGroupLayout make_layout(WGPUDevice device, const helve_pipeline *state) {
    const WGPUShaderStage both = WGPUShaderStage_Vertex | WGPUShaderStage_Fragment;
    const WGPUBufferBindingType storage = WGPUBufferBindingType_ReadOnlyStorage;
    WGPUBindGroupLayoutEntry entries[BINDING_COUNT] = {
        {.binding = BINDING_CONSTANTS,
         .visibility = both,
         .buffer.type = WGPUBufferBindingType_Uniform},
        {.binding = BINDING_FRAME, .visibility = WGPUShaderStage_Vertex, .buffer.type = storage},
        {.binding = BINDING_GEOMETRY, .visibility = both, .buffer.type = storage}};
    uint32_t count = BINDING_IMAGE;
    for (uint32_t i = 0; i < state->image_count; i++) {
        const bool is_filtered = state->samples_texture && i + 1 == state->image_count;
        entries[count++] = (WGPUBindGroupLayoutEntry){
            .binding = BINDING_IMAGE + i,
            .visibility = WGPUShaderStage_Fragment,
            .texture = {.sampleType = is_filtered ? WGPUTextureSampleType_Float
                                                  : WGPUTextureSampleType_UnfilterableFloat,
                        .viewDimension = WGPUTextureViewDimension_2D}};
    }
    if (state->samples_texture) {
        entries[count++] =
            (WGPUBindGroupLayoutEntry){.binding = BINDING_SAMPLER,
                                       .visibility = WGPUShaderStage_Fragment,
                                       .sampler.type = WGPUSamplerBindingType_Filtering};
    }
    return wgpuDeviceCreateBindGroupLayout(
        device, &(WGPUBindGroupLayoutDescriptor){.entryCount = count, .entries = entries});
}

static WGPUDepthStencilState depth_of(const helve_pipeline *state, WGPUTextureFormat format) {
    static const WGPUCompareFunction TESTS[] = {
        [HELVE_DEPTH_LESS] = WGPUCompareFunction_Less,
        [HELVE_DEPTH_LESS_OR_EQUAL] = WGPUCompareFunction_LessEqual,
        [HELVE_DEPTH_GREATER] = WGPUCompareFunction_Greater,
        [HELVE_DEPTH_GREATER_OR_EQUAL] = WGPUCompareFunction_GreaterEqual,
        [HELVE_DEPTH_ALWAYS] = WGPUCompareFunction_Always};
    const WGPUStencilOperation keep = WGPUStencilOperation_Keep;
    const WGPUStencilFaceState unused = {WGPUCompareFunction_Always, keep, keep, keep};
    return (WGPUDepthStencilState){
        .format = format,
        .depthWriteEnabled = state->writes_depth ? WGPUOptionalBool_True : WGPUOptionalBool_False,
        .depthCompare = TESTS[state->depth_test],
        .stencilFront = unused,
        .stencilBack = unused};
}

static void make_pipeline(WGPUDevice device, webgpu_pipeline *made) {
    const pipeline_key key = made->key;
    const helve_pipeline *state = helve_pipeline_get(key.index);
    made->layout = make_layout(device, state);
    WGPUPipelineLayout layout = wgpuDeviceCreatePipelineLayout(
        device, &(WGPUPipelineLayoutDescriptor){.bindGroupLayoutCount = 1,
                                                .bindGroupLayouts = &made->layout});
    WGPUShaderModule vertex = make_module(device, state->shader, HELVE_STAGE_VERTEX);
    WGPUShaderModule fragment = make_module(device, state->shader, HELVE_STAGE_FRAGMENT);
    const WGPUBlendComponent over = {WGPUBlendOperation_Add, WGPUBlendFactor_One,
                                     WGPUBlendFactor_OneMinusSrcAlpha};
    const WGPUBlendState blend = {over, over};
    const WGPUColorTargetState color = {.format = key.color_format,
                                        .blend = state->color == HELVE_COLOR_BLEND ? &blend : NULL,
                                        .writeMask = state->color == HELVE_COLOR_KEEP
                                                         ? WGPUColorWriteMask_None
                                                         : WGPUColorWriteMask_All};
    const WGPUDepthStencilState depth = depth_of(state, key.depth_format);
    const WGPURenderPipelineDescriptor description = {
        .layout = layout,
        .vertex = {.module = vertex, .entryPoint = ENTRY_POINT},
        .primitive = {.topology = WGPUPrimitiveTopology_TriangleList,
                      .frontFace = WGPUFrontFace_CCW,
                      .cullMode = WGPUCullMode_None},
        .depthStencil = key.depth_format ? &depth : NULL,
        .multisample = {.count = key.samples, .mask = UINT32_MAX},
        .fragment = &(WGPUFragmentState){
            .module = fragment, .entryPoint = ENTRY_POINT, .targetCount = 1, .targets = &color}};
    made->pipeline = wgpuDeviceCreateRenderPipeline(device, &description);
    RELEASE(ShaderModule, vertex);
    RELEASE(ShaderModule, fragment);
    RELEASE(PipelineLayout, layout);
}

const webgpu_pipeline *hv_webgpu_need_pipeline(helve_webgpu *overlay, pipeline_key key) {
    const webgpu_pipeline *known = overlay->pipelines.items;
    for (size_t i = 0; i < overlay->pipelines.count; i++) {
        if (memcmp(&known[i].key, &key, sizeof key) == 0) {
            return &known[i];
        }
    }
    webgpu_pipeline *made = hv_host_append(&overlay->host, &overlay->pipelines, sizeof *made, 1);
    if (made) {
        made->key = key;
        make_pipeline(overlay->device, made);
    }
    return made;
}
