#include "d3d11_context.h"

#include <d3d11sdklayers.h>

#include <stdlib.h>
#include <string.h>

d3d_context d3d;

ID3D11Device *d3d_make_device(D3D_FEATURE_LEVEL level, UINT flags) {
    ID3D11Device *made = NULL;
    for (unsigned i = 0; !made && i < 4; i++) {
        D3D11CreateDevice(NULL, i & 2U ? D3D_DRIVER_TYPE_WARP : D3D_DRIVER_TYPE_HARDWARE, NULL,
                          flags | (i & 1U ? 0 : (UINT)D3D11_CREATE_DEVICE_DEBUG), &level, 1,
                          D3D11_SDK_VERSION, &made, NULL, NULL);
    }
    return made;
}

ID3D11Resource *d3d_make_texture(D3D11_TEXTURE2D_DESC desc) {
    desc.MipLevels += desc.MipLevels == 0;
    desc.ArraySize += desc.ArraySize == 0;
    desc.SampleDesc.Count += desc.SampleDesc.Count == 0;
    ID3D11Texture2D *texture = NULL;
    assert_succeeds(ID3D11Device_CreateTexture2D(d3d.device, &desc, NULL, &texture));
    return (ID3D11Resource *)texture;
}

static D3D11_TEXTURE2D_DESC describe(ID3D11Resource *texture) {
    D3D11_TEXTURE2D_DESC desc;
    ID3D11Texture2D_GetDesc((ID3D11Texture2D *)texture, &desc);
    return desc;
}

ID3D11RenderTargetView *d3d_color_view(ID3D11Resource *texture, DXGI_FORMAT format, UINT level,
                                       UINT layer) {
    const D3D11_TEXTURE2D_DESC whole = describe(texture);
    const bool is_array = whole.ArraySize > 1;
    D3D11_RENDER_TARGET_VIEW_DESC desc = {
        format, is_array ? D3D11_RTV_DIMENSION_TEXTURE2DARRAY : D3D11_RTV_DIMENSION_TEXTURE2D,
        .Texture2DArray = {level, layer, 1}};
    if (whole.SampleDesc.Count > 1) {
        desc.ViewDimension =
            is_array ? D3D11_RTV_DIMENSION_TEXTURE2DMSARRAY : D3D11_RTV_DIMENSION_TEXTURE2DMS;
        desc.Texture2DMSArray = (D3D11_TEX2DMS_ARRAY_RTV){layer, 1};
    }
    ID3D11RenderTargetView *view = NULL;
    assert_succeeds(ID3D11Device_CreateRenderTargetView(d3d.device, texture, &desc, &view));
    return view;
}

ID3D11DepthStencilView *d3d_depth_view(ID3D11Resource *texture, DXGI_FORMAT format, UINT level,
                                       UINT layer) {
    const D3D11_TEXTURE2D_DESC whole = describe(texture);
    const bool is_array = whole.ArraySize > 1;
    D3D11_DEPTH_STENCIL_VIEW_DESC desc = {
        format, is_array ? D3D11_DSV_DIMENSION_TEXTURE2DARRAY : D3D11_DSV_DIMENSION_TEXTURE2D,
        .Texture2DArray = {level, layer, 1}};
    if (whole.SampleDesc.Count > 1) {
        desc.ViewDimension =
            is_array ? D3D11_DSV_DIMENSION_TEXTURE2DMSARRAY : D3D11_DSV_DIMENSION_TEXTURE2DMS;
        desc.Texture2DMSArray = (D3D11_TEX2DMS_ARRAY_DSV){layer, 1};
    }
    ID3D11DepthStencilView *view = NULL;
    assert_succeeds(ID3D11Device_CreateDepthStencilView(d3d.device, texture, &desc, &view));
    return view;
}

void d3d_read(ID3D11Resource *texture, UINT subresource, size_t pixel_size, void *pixels) {
    const D3D11_TEXTURE2D_DESC whole = describe(texture);
    const UINT level = subresource % whole.MipLevels;
    D3D11_TEXTURE2D_DESC desc = {whole.Width >> level, whole.Height >> level,
                                 .Format = whole.Format};
    ID3D11Resource *resolved = NULL;
    if (whole.SampleDesc.Count > 1) {
        resolved = d3d_make_texture(desc);
        ID3D11DeviceContext_ResolveSubresource(d3d.context, resolved, 0, texture, subresource,
                                               whole.Format);
    }
    desc.Usage = D3D11_USAGE_STAGING;
    desc.CPUAccessFlags = D3D11_CPU_ACCESS_READ;
    ID3D11Resource *staging = d3d_make_texture(desc);
    ID3D11DeviceContext_CopySubresourceRegion(d3d.context, staging, 0, 0, 0, 0,
                                              resolved ? resolved : texture,
                                              resolved ? 0 : subresource, NULL);
    D3D11_MAPPED_SUBRESOURCE mapped;
    assert_succeeds(ID3D11DeviceContext_Map(d3d.context, staging, 0, D3D11_MAP_READ, 0, &mapped));
    const size_t row_size = desc.Width * pixel_size;
    for (size_t y = 0; y < desc.Height; y++) {
        memcpy((char *)pixels + y * row_size, (char *)mapped.pData + y * mapped.RowPitch, row_size);
    }
    ID3D11DeviceContext_Unmap(d3d.context, staging, 0);
    RELEASE(staging);
    RELEASE(resolved);
}

void d3d_assert_no_messages(void) {
    ID3D11InfoQueue *queue = NULL;
    if (!(ID3D11Device_GetCreationFlags(d3d.device) & D3D11_CREATE_DEVICE_DEBUG) ||
        FAILED(ID3D11Device_QueryInterface(d3d.device, &IID_ID3D11InfoQueue, (void **)&queue))) {
        return;
    }
    int faults = 0;
    for (UINT64 i = 0; i < ID3D11InfoQueue_GetNumStoredMessages(queue); i++) {
        SIZE_T size = 0;
        ID3D11InfoQueue_GetMessage(queue, i, NULL, &size);
        D3D11_MESSAGE *message = malloc(size);
        if (message && SUCCEEDED(ID3D11InfoQueue_GetMessage(queue, i, message, &size)) &&
            message->Severity <= D3D11_MESSAGE_SEVERITY_WARNING) {
            print_error("%s\n", message->pDescription);
            faults++;
        }
        free(message);
    }
    ID3D11InfoQueue_ClearStoredMessages(queue);
    RELEASE(queue);
    assert_int_equal(faults, 0);
}
