/* Making and freeing the overlay and its pipelines. */
#include "overlay.h"

#include <stdio.h>

/* IID_ID3D11Device1, for which a host would have to link dxguid. */
static const IID DEVICE1_ID = {
    0xA04BFB29, 0x08EF, 0x43D6, {0xA4, 0x9C, 0xA9, 0xBD, 0xBD, 0xCB, 0xE6, 0x86}};

helve_result hv_d3d_check(const helve_d3d11 *overlay, HRESULT status, const char *what) {
    if (SUCCEEDED(status)) {
        return HELVE_OK;
    }
    char message[512];
    snprintf(message, sizeof message, "Direct3D could not make %.400s (error 0x%08lX).", what,
             (unsigned long)status);
    return hv_host_fail(&overlay->host,
                        status == E_OUTOFMEMORY ? HELVE_ERROR_OUT_OF_MEMORY : HELVE_ERROR_DEVICE,
                        message);
}

static helve_result make_shader(helve_d3d11 *overlay, helve_shader shader,
                                helve_shader_stage stage) {
    const bool is_vertex = stage == HELVE_STAGE_VERTEX;
    const helve_shader_code source = helve_shader_get_hlsl(shader, stage);
    ID3DBlob *code = NULL;
    ID3DBlob *log = NULL;
    HRESULT status = overlay->compile(source.bytes, source.size, "helve", NULL, NULL, "main",
                                      is_vertex ? "vs_5_0" : "ps_5_0", 0, 0, &code, &log);
    char what[400] = "a shader";
    if (SUCCEEDED(status)) {
        const void *bytes = ID3D10Blob_GetBufferPointer(code);
        const SIZE_T size = ID3D10Blob_GetBufferSize(code);
        status = is_vertex ? ID3D11Device1_CreateVertexShader(overlay->device, bytes, size, NULL,
                                                              &overlay->vertex_shaders[shader])
                           : ID3D11Device1_CreatePixelShader(overlay->device, bytes, size, NULL,
                                                             &overlay->pixel_shaders[shader]);
    } else if (log) {
        snprintf(what, sizeof what, "a shader: %.*s", (int)ID3D10Blob_GetBufferSize(log),
                 (const char *)ID3D10Blob_GetBufferPointer(log));
    }
    RELEASE(code);
    RELEASE(log);
    return hv_d3d_check(overlay, status, what);
}

static HRESULT make_blend_state(helve_d3d11 *overlay, uint32_t index) {
    const helve_color_write color = helve_pipeline_get(index)->color;
    const D3D11_BLEND_DESC blend = {
        .RenderTarget[0] = {.BlendEnable = color == HELVE_COLOR_BLEND,
                            .SrcBlend = D3D11_BLEND_ONE,
                            .DestBlend = D3D11_BLEND_INV_SRC_ALPHA,
                            .BlendOp = D3D11_BLEND_OP_ADD,
                            .SrcBlendAlpha = D3D11_BLEND_ONE,
                            .DestBlendAlpha = D3D11_BLEND_INV_SRC_ALPHA,
                            .BlendOpAlpha = D3D11_BLEND_OP_ADD,
                            .RenderTargetWriteMask =
                                color == HELVE_COLOR_KEEP ? 0 : D3D11_COLOR_WRITE_ENABLE_ALL}};
    return ID3D11Device1_CreateBlendState(overlay->device, &blend, &overlay->blend_states[index]);
}

static HRESULT make_depth_state(helve_d3d11 *overlay, uint32_t index) {
    const helve_pipeline *pipeline = helve_pipeline_get(index);
    const D3D11_DEPTH_STENCILOP_DESC keep = {D3D11_STENCIL_OP_KEEP, D3D11_STENCIL_OP_KEEP,
                                             D3D11_STENCIL_OP_KEEP, D3D11_COMPARISON_ALWAYS};
    const D3D11_DEPTH_STENCIL_DESC depth = {
        .DepthEnable = pipeline->depth_test != HELVE_DEPTH_ALWAYS || pipeline->writes_depth,
        .DepthWriteMask =
            pipeline->writes_depth ? D3D11_DEPTH_WRITE_MASK_ALL : D3D11_DEPTH_WRITE_MASK_ZERO,
        .DepthFunc = (D3D11_COMPARISON_FUNC)(D3D11_COMPARISON_NEVER + (int)pipeline->depth_test),
        .FrontFace = keep,
        .BackFace = keep};
    return ID3D11Device1_CreateDepthStencilState(overlay->device, &depth,
                                                 &overlay->depth_states[index]);
}

helve_result hv_d3d_need_pipeline(helve_d3d11 *overlay, uint32_t index) {
    const helve_shader shader = helve_pipeline_get(index)->shader;
    helve_result result = HELVE_OK;
    if (!overlay->vertex_shaders[shader]) {
        result = make_shader(overlay, shader, HELVE_STAGE_VERTEX);
    }
    if (result == HELVE_OK && !overlay->pixel_shaders[shader]) {
        result = make_shader(overlay, shader, HELVE_STAGE_FRAGMENT);
    }
    if (result == HELVE_OK && !overlay->blend_states[index]) {
        result = hv_d3d_check(overlay, make_blend_state(overlay, index), "a blend state");
    }
    if (result == HELVE_OK && !overlay->depth_states[index]) {
        result = hv_d3d_check(overlay, make_depth_state(overlay, index), "a depth state");
    }
    return result;
}

static HRESULT make_objects(helve_d3d11 *overlay) {
    ID3D11Device1 *device = overlay->device;
    const D3D_FEATURE_LEVEL level = ID3D11Device1_GetFeatureLevel(device);
    const UINT flags = ID3D11Device1_GetCreationFlags(device) & D3D11_CREATE_DEVICE_SINGLETHREADED
                           ? D3D11_1_CREATE_DEVICE_CONTEXT_STATE_SINGLETHREADED
                           : 0;
    /* CreateDeviceContextState lists no level above 11.1. */
    const D3D_FEATURE_LEVEL levels[] = {level > D3D_FEATURE_LEVEL_11_1 ? D3D_FEATURE_LEVEL_11_1
                                                                       : level};
    const D3D11_RASTERIZER_DESC rasterizer = {.FillMode = D3D11_FILL_SOLID,
                                              .CullMode = D3D11_CULL_NONE,
                                              .DepthClipEnable = TRUE,
                                              .ScissorEnable = TRUE};
    const D3D11_SAMPLER_DESC sampler = {.Filter = D3D11_FILTER_MIN_MAG_MIP_LINEAR,
                                        .AddressU = D3D11_TEXTURE_ADDRESS_CLAMP,
                                        .AddressV = D3D11_TEXTURE_ADDRESS_CLAMP,
                                        .AddressW = D3D11_TEXTURE_ADDRESS_CLAMP,
                                        .MaxAnisotropy = 1,
                                        .ComparisonFunc = D3D11_COMPARISON_NEVER,
                                        .MaxLOD = D3D11_FLOAT32_MAX};
    const D3D11_BUFFER_DESC constants = {.ByteWidth = sizeof(helve_plan_constants),
                                         .BindFlags = D3D11_BIND_CONSTANT_BUFFER};
    ID3D11Device1_GetImmediateContext1(device, &overlay->context);
    HRESULT status = ID3D11Device1_CreateDeviceContextState(
        device, flags, levels, 1, D3D11_SDK_VERSION, &DEVICE1_ID, NULL, &overlay->state);
    if (SUCCEEDED(status)) {
        status = ID3D11Device1_CreateRasterizerState(device, &rasterizer, &overlay->rasterizer);
    }
    if (SUCCEEDED(status)) {
        status = ID3D11Device1_CreateSamplerState(device, &sampler, &overlay->sampler);
    }
    return FAILED(status)
               ? status
               : ID3D11Device1_CreateBuffer(device, &constants, NULL, &overlay->constants);
}

static helve_result start(helve_d3d11 *overlay, ID3D11Device *device) {
    const backend_host *host = &overlay->host;
    if (ID3D11Device_GetFeatureLevel(device) < D3D_FEATURE_LEVEL_11_0 ||
        FAILED(ID3D11Device_QueryInterface(device, &DEVICE1_ID, (void **)&overlay->device))) {
        return hv_host_fail(host, HELVE_ERROR_UNSUPPORTED,
                            "The device needs feature level 11.0 and the Direct3D 11.1 runtime.");
    }
    /* From beside the program or from the system, and never from the current folder. */
    overlay->compiler =
        LoadLibraryExW(L"d3dcompiler_47.dll", NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (overlay->compiler) {
        overlay->compile =
            (pD3DCompile)(void (*)(void))GetProcAddress(overlay->compiler, "D3DCompile");
    }
    if (!overlay->compile) {
        return hv_host_fail(host, HELVE_ERROR_UNSUPPORTED,
                            "d3dcompiler_47.dll is neither in Windows nor beside the program.");
    }
    return hv_d3d_check(overlay, make_objects(overlay), "the overlay's state");
}

helve_d3d11 *helve_d3d11_create(ID3D11Device *device, const helve_d3d11_options *options) {
    if (!HV_AGREES(options)) {
        return NULL;
    }
    const helve_d3d11_options settings = *HV_OR_DEFAULTS(helve_d3d11_options, options);
    const backend_host host = {settings.allocator, settings.on_error, settings.error_user};
    if (!device) {
        hv_host_fail(&host, HELVE_ERROR_INVALID_ARGUMENT, "helve_d3d11_create needs a device.");
        return NULL;
    }
    helve_d3d11 *made = hv_host_allocate(&host, sizeof *made);
    if (!made) {
        return NULL;
    }
    made->host = host;
    made->planner = helve_planner_create(&(helve_planner_options){
        .largest_image_px = D3D11_REQ_TEXTURE2D_U_OR_V_DIMENSION,
        .largest_buffer_bytes = (uint64_t)4 << D3D11_REQ_BUFFER_RESOURCE_TEXEL_COUNT_2_TO_EXP,
        .allocator = host.allocator,
        .on_error = host.on_error,
        .error_user = host.error_user});
    made->plan = helve_planner_get_plan(made->planner);
    if (!made->planner || start(made, device) != HELVE_OK) {
        helve_d3d11_destroy(made);
        return NULL;
    }
    return made;
}

void helve_d3d11_destroy(helve_d3d11 *overlay) {
    if (!overlay) {
        return;
    }
    helve_planner_destroy(overlay->planner);
    hv_d3d_release_resources(overlay);
    for (int i = 0; i < HELVE_SHADER_COUNT; i++) {
        RELEASE(overlay->vertex_shaders[i]);
        RELEASE(overlay->pixel_shaders[i]);
    }
    for (int i = 0; i < HELVE_PIPELINE_COUNT; i++) {
        RELEASE(overlay->blend_states[i]);
        RELEASE(overlay->depth_states[i]);
    }
    RELEASE(overlay->constants);
    RELEASE(overlay->sampler);
    RELEASE(overlay->rasterizer);
    RELEASE(overlay->state);
    RELEASE(overlay->context);
    RELEASE(overlay->device);
    if (overlay->compiler) {
        FreeLibrary(overlay->compiler);
    }
    const backend_host host = overlay->host;
    hv_host_free(&host, overlay);
}

const helve_draw_stats *helve_d3d11_get_stats(const helve_d3d11 *overlay) {
    return overlay ? &overlay->plan->stats : NULL;
}
