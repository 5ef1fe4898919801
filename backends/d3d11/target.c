/* Learns from the host's views what the planner needs, and refuses those that cannot be used. */
#include "overlay.h"

/* IID_IDXGIResource, for which a host would have to link dxguid. */
static const IID RESOURCE_ID = {
    0x035F3AB4, 0x482E, 0x4E50, {0xB4, 0x1F, 0x8A, 0x7F, 0x8B, 0xD8, 0x96, 0x0B}};

static const char NOT_2D[] = "The target and the depth must be views of 2D textures.";

static helve_result refuse(const helve_d3d11 *overlay, const char *message) {
    return hv_host_fail(&overlay->host, HELVE_ERROR_INVALID_ARGUMENT, message);
}

/* It compares with what an object of ours says, since a tool may have wrapped the device. */
static bool is_on_device(const helve_d3d11 *overlay, ID3D11Resource *resource) {
    ID3D11Device *ours = NULL;
    ID3D11Device *theirs = NULL;
    ID3D11Buffer_GetDevice(overlay->constants, &ours);
    ID3D11Resource_GetDevice(resource, &theirs);
    const bool is_same = ours == theirs;
    RELEASE(ours);
    RELEASE(theirs);
    return is_same;
}

/* `part` has the view's level and layers, whichever its dimension is. */
static helve_result inspect_surface(const helve_d3d11 *overlay, ID3D11View *view,
                                    DXGI_FORMAT format, D3D11_TEX2D_ARRAY_RTV part,
                                    d3d_surface *surface) {
    ID3D11View_GetResource(view, &surface->texture);
    if (!is_on_device(overlay, surface->texture)) {
        return refuse(overlay, "The target and the depth must be of the overlay's device.");
    }
    ID3D11Texture2D_GetDesc((ID3D11Texture2D *)surface->texture, &surface->whole);
    const UINT width = surface->whole.Width >> part.MipSlice;
    const UINT height = surface->whole.Height >> part.MipSlice;
    surface->format = format;
    surface->size = (helve_plan_size){width ? width : 1, height ? height : 1};
    surface->level = part.MipSlice;
    surface->layer_count = part.ArraySize;
    surface->subresource = part.MipSlice + part.FirstArraySlice * surface->whole.MipLevels;
    return HELVE_OK;
}

static helve_result inspect_color(const helve_d3d11 *overlay, d3d_target *target) {
    D3D11_RENDER_TARGET_VIEW_DESC view;
    ID3D11RenderTargetView_GetDesc(target->color_view, &view);
    D3D11_TEX2D_ARRAY_RTV part = {.ArraySize = 1};
    if (view.ViewDimension == D3D11_RTV_DIMENSION_TEXTURE2D) {
        part.MipSlice = view.Texture2D.MipSlice;
    } else if (view.ViewDimension == D3D11_RTV_DIMENSION_TEXTURE2DARRAY) {
        part = view.Texture2DArray;
    } else if (view.ViewDimension == D3D11_RTV_DIMENSION_TEXTURE2DMSARRAY) {
        part.FirstArraySlice = view.Texture2DMSArray.FirstArraySlice;
        part.ArraySize = view.Texture2DMSArray.ArraySize;
    } else if (view.ViewDimension != D3D11_RTV_DIMENSION_TEXTURE2DMS) {
        return refuse(overlay, NOT_2D);
    }
    return inspect_surface(overlay, (ID3D11View *)target->color_view, view.Format, part,
                           &target->color);
}

static helve_result inspect_depth(const helve_d3d11 *overlay, d3d_target *target) {
    D3D11_DEPTH_STENCIL_VIEW_DESC view;
    ID3D11DepthStencilView_GetDesc(target->depth_view, &view);
    D3D11_TEX2D_ARRAY_RTV part = {.ArraySize = 1};
    if (view.ViewDimension == D3D11_DSV_DIMENSION_TEXTURE2D) {
        part.MipSlice = view.Texture2D.MipSlice;
    } else if (view.ViewDimension == D3D11_DSV_DIMENSION_TEXTURE2DARRAY) {
        part.MipSlice = view.Texture2DArray.MipSlice;
        part.FirstArraySlice = view.Texture2DArray.FirstArraySlice;
        part.ArraySize = view.Texture2DArray.ArraySize;
    } else if (view.ViewDimension == D3D11_DSV_DIMENSION_TEXTURE2DMSARRAY) {
        part.FirstArraySlice = view.Texture2DMSArray.FirstArraySlice;
        part.ArraySize = view.Texture2DMSArray.ArraySize;
    } else if (view.ViewDimension != D3D11_DSV_DIMENSION_TEXTURE2DMS) {
        return refuse(overlay, NOT_2D);
    }
    return inspect_surface(overlay, (ID3D11View *)target->depth_view, view.Format, part,
                           &target->depth);
}

static helve_result check_depth(const helve_d3d11 *overlay, const d3d_target *target,
                                bool is_direct) {
    const d3d_surface *color = &target->color;
    const d3d_surface *depth = &target->depth;
    const DXGI_SAMPLE_DESC samples = depth->whole.SampleDesc;
    if (depth->size.width != color->size.width || depth->size.height != color->size.height) {
        return refuse(overlay, "The depth must have the target's size.");
    }
    if (!is_direct && samples.Count > 1) {
        return hv_host_fail(
            &overlay->host, HELVE_ERROR_UNSUPPORTED,
            "A multisampled depth cannot be read. Resolve it to one sample a pixel, "
            "or use the direct mode.");
    }
    if (is_direct && (samples.Count != color->whole.SampleDesc.Count ||
                      samples.Quality != color->whole.SampleDesc.Quality ||
                      depth->layer_count != color->layer_count)) {
        return refuse(overlay, "In the direct mode, the depth must have the target's samples and "
                               "number of layers.");
    }
    return HELVE_OK;
}

/* Returns false for a format that cannot hold a picture in colour. */
static bool describe_format(DXGI_FORMAT format, helve_plan_target *facts) {
    switch (format) {
    case DXGI_FORMAT_R8G8B8A8_UNORM_SRGB:
    case DXGI_FORMAT_B8G8R8A8_UNORM_SRGB:
    case DXGI_FORMAT_B8G8R8X8_UNORM_SRGB:
        facts->is_srgb = true;
        return true;
    case DXGI_FORMAT_R11G11B10_FLOAT:
    case DXGI_FORMAT_R16G16B16A16_FLOAT:
    case DXGI_FORMAT_R32G32B32_FLOAT:
    case DXGI_FORMAT_R32G32B32A32_FLOAT:
        facts->is_float = true;
        return true;
    case DXGI_FORMAT_R8G8B8A8_UNORM:
    case DXGI_FORMAT_B8G8R8A8_UNORM:
    case DXGI_FORMAT_B8G8R8X8_UNORM:
    case DXGI_FORMAT_R10G10B10A2_UNORM:
    case DXGI_FORMAT_R16G16B16A16_UNORM:
    case DXGI_FORMAT_B5G6R5_UNORM:
    case DXGI_FORMAT_B5G5R5A1_UNORM:
    case DXGI_FORMAT_B4G4R4A4_UNORM:
        return true;
    default:
        return false;
    }
}

static bool is_back_buffer(ID3D11Resource *texture) {
    IDXGIResource *resource = NULL;
    DXGI_USAGE usage = 0;
    if (SUCCEEDED(ID3D11Resource_QueryInterface(texture, &RESOURCE_ID, (void **)&resource))) {
        IDXGIResource_GetUsage(resource, &usage);
        RELEASE(resource);
    }
    return (usage & DXGI_USAGE_BACK_BUFFER) != 0;
}

static void take_views(const helve_d3d11 *overlay, const helve_d3d11_draw_options *options,
                       bool is_direct, d3d_target *target) {
    target->color_view = options->target;
    target->depth_view = options->depth;
    if (options->depth) {
        ID3D11DepthStencilView_AddRef(options->depth);
    }
    if (options->target) {
        ID3D11RenderTargetView_AddRef(options->target);
    } else {
        ID3D11DeviceContext1_OMGetRenderTargets(overlay->context, 1, &target->color_view,
                                                is_direct && !options->depth ? &target->depth_view
                                                                             : NULL);
    }
}

helve_result hv_d3d_inspect_target(const helve_d3d11 *overlay,
                                   const helve_d3d11_draw_options *options, d3d_target *target) {
    const bool is_direct = options->output && options->output->direct;
    take_views(overlay, options, is_direct, target);
    if (!target->color_view) {
        return refuse(overlay, "No render target is bound, and the draw options name none.");
    }
    helve_result result = inspect_color(overlay, target);
    if (target->depth_view) {
        result = result ? result : inspect_depth(overlay, target);
        result = result ? result : check_depth(overlay, target, is_direct);
    }
    if (result != HELVE_OK) {
        return result;
    }
    UINT count = 1;
    D3D11_VIEWPORT viewport = {0};
    ID3D11DeviceContext1_RSGetViewports(overlay->context, &count, &viewport);
    target->facts = (helve_plan_target){
        .width = target->color.size.width,
        .height = target->color.size.height,
        .no_copy = target->color.whole.SampleDesc.Count > 1,
        .has_depth = target->depth_view != NULL,
        .is_window = is_back_buffer(target->color.texture),
        .viewport = {viewport.TopLeftX, viewport.TopLeftY, viewport.Width, viewport.Height}};
    UINT support = 0;
    if (!describe_format(target->color.format, &target->facts) ||
        FAILED(ID3D11Device1_CheckFormatSupport(overlay->device, target->color.format, &support)) ||
        !(support & D3D11_FORMAT_SUPPORT_BLENDABLE)) {
        return hv_host_fail(&overlay->host, HELVE_ERROR_UNSUPPORTED,
                            "The target's format must be a UNORM or FLOAT one with red, green and "
                            "blue, which the device can blend.");
    }
    return HELVE_OK;
}

/* A depth-stencil view has one of four formats. */
static d3d_image_kind readable_depth(DXGI_FORMAT format) {
    const UINT bind = D3D11_BIND_DEPTH_STENCIL;
    switch (format) {
    case DXGI_FORMAT_D16_UNORM:
        return (d3d_image_kind){DXGI_FORMAT_R16_TYPELESS, DXGI_FORMAT_R16_UNORM, bind};
    case DXGI_FORMAT_D24_UNORM_S8_UINT:
        return (d3d_image_kind){DXGI_FORMAT_R24G8_TYPELESS, DXGI_FORMAT_R24_UNORM_X8_TYPELESS,
                                bind};
    case DXGI_FORMAT_D32_FLOAT_S8X24_UINT:
        return (d3d_image_kind){DXGI_FORMAT_R32G8X24_TYPELESS, DXGI_FORMAT_R32_FLOAT_X8X24_TYPELESS,
                                bind};
    default:
        return (d3d_image_kind){DXGI_FORMAT_R32_TYPELESS, DXGI_FORMAT_R32_FLOAT, bind};
    }
}

helve_result hv_d3d_read_depth(helve_d3d11 *overlay, d3d_target *target) {
    const d3d_surface *depth = &target->depth;
    const d3d_image_kind kind = readable_depth(depth->format);
    if (depth->whole.BindFlags & D3D11_BIND_SHADER_RESOURCE && depth->whole.ArraySize == 1) {
        const D3D11_SHADER_RESOURCE_VIEW_DESC view = {
            .Format = kind.read_as,
            .ViewDimension = D3D11_SRV_DIMENSION_TEXTURE2D,
            .Texture2D = {.MostDetailedMip = depth->level, .MipLevels = 1}};
        const HRESULT status = ID3D11Device1_CreateShaderResourceView(
            overlay->device, depth->texture, &view, &target->depth_reader);
        return hv_d3d_check(overlay, status, "a view of the depth");
    }
    d3d_image *copy = &overlay->depth_copy;
    const helve_result result = hv_d3d_need_image(overlay, copy, kind, depth->size);
    if (result == HELVE_OK) {
        /* Direct3D copies a depth only whole. */
        ID3D11DeviceContext1_CopySubresourceRegion(overlay->context,
                                                   (ID3D11Resource *)copy->texture, 0, 0, 0, 0,
                                                   depth->texture, depth->subresource, NULL);
        target->depth_reader = copy->reader;
        ID3D11ShaderResourceView_AddRef(copy->reader);
    }
    return result;
}

void hv_d3d_release_target(const d3d_target *target) {
    RELEASE(target->depth_reader);
    RELEASE(target->color.texture);
    RELEASE(target->depth.texture);
    RELEASE(target->color_view);
    RELEASE(target->depth_view);
}
