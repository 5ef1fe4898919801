/* The overlay's own buffers and images. */
#include "overlay.h"

static void release_buffer(d3d_buffer *buffer) {
    RELEASE(buffer->reader);
    RELEASE(buffer->buffer);
    *buffer = (d3d_buffer){0};
}

static void release_image(d3d_image *image) {
    RELEASE(image->reader);
    RELEASE(image->color);
    RELEASE(image->depth);
    RELEASE(image->texture);
    *image = (d3d_image){0};
}

/* Direct3D keeps uploads in order with draws, so a buffer that is large enough serves as a new one.
 */
helve_result hv_d3d_need_buffer(helve_d3d11 *overlay, helve_plan_buffer_name name) {
    const helve_plan_buffer *wanted = &overlay->plan->buffers[name];
    d3d_buffer *own = &overlay->buffers[name];
    const bool is_frame = name == HELVE_BUFFER_FRAME;
    if (!wanted->is_new || wanted->size == 0 ||
        (is_frame ? wanted->size <= own->size : wanted->size == own->size)) {
        return HELVE_OK;
    }
    release_buffer(own);
    /* A frame's records grow little by little. A power of two stays within the device's limit. */
    uint32_t size = is_frame ? 4096 : wanted->size;
    while (size < wanted->size) {
        size *= 2;
    }
    const D3D11_BUFFER_DESC buffer = {.ByteWidth = size,
                                      .BindFlags = D3D11_BIND_SHADER_RESOURCE,
                                      .MiscFlags = D3D11_RESOURCE_MISC_BUFFER_ALLOW_RAW_VIEWS};
    const D3D11_SHADER_RESOURCE_VIEW_DESC words = {
        .Format = DXGI_FORMAT_R32_TYPELESS,
        .ViewDimension = D3D11_SRV_DIMENSION_BUFFEREX,
        .BufferEx = {.NumElements = size / 4, .Flags = D3D11_BUFFEREX_SRV_FLAG_RAW}};
    HRESULT status = ID3D11Device1_CreateBuffer(overlay->device, &buffer, NULL, &own->buffer);
    if (SUCCEEDED(status)) {
        status = ID3D11Device1_CreateShaderResourceView(
            overlay->device, (ID3D11Resource *)own->buffer, &words, &own->reader);
    }
    own->size = SUCCEEDED(status) ? size : 0;
    return hv_d3d_check(overlay, status, "a buffer");
}

helve_result hv_d3d_need_image(helve_d3d11 *overlay, d3d_image *image, d3d_image_kind kind,
                               helve_plan_size size) {
    if (size.width == 0 || (image->format == kind.format && image->size.width == size.width &&
                            image->size.height == size.height)) {
        return HELVE_OK;
    }
    release_image(image);
    ID3D11Device1 *device = overlay->device;
    const bool is_read = kind.read_as != DXGI_FORMAT_UNKNOWN;
    const D3D11_TEXTURE2D_DESC texture = {
        .Width = size.width,
        .Height = size.height,
        .MipLevels = 1,
        .ArraySize = 1,
        .Format = kind.format,
        .SampleDesc.Count = 1,
        .BindFlags = kind.attachment | (is_read ? (UINT)D3D11_BIND_SHADER_RESOURCE : 0)};
    const D3D11_SHADER_RESOURCE_VIEW_DESC reader = {.Format = kind.read_as,
                                                    .ViewDimension = D3D11_SRV_DIMENSION_TEXTURE2D,
                                                    .Texture2D.MipLevels = 1};
    HRESULT status = ID3D11Device1_CreateTexture2D(device, &texture, NULL, &image->texture);
    ID3D11Resource *made = (ID3D11Resource *)image->texture;
    if (SUCCEEDED(status)) {
        status = is_read
                     ? ID3D11Device1_CreateShaderResourceView(device, made, &reader, &image->reader)
                     : ID3D11Device1_CreateDepthStencilView(device, made, NULL, &image->depth);
    }
    if (SUCCEEDED(status) && kind.attachment == D3D11_BIND_RENDER_TARGET) {
        status = ID3D11Device1_CreateRenderTargetView(device, made, NULL, &image->color);
    }
    if (SUCCEEDED(status)) {
        image->format = kind.format;
        image->size = size;
    }
    return hv_d3d_check(overlay, status, "a texture");
}

void hv_d3d_release_resources(helve_d3d11 *overlay) {
    for (int i = 0; i < HELVE_BUFFER_COUNT; i++) {
        release_buffer(&overlay->buffers[i]);
    }
    for (int i = 0; i < HELVE_OWN_IMAGE_COUNT; i++) {
        release_image(&overlay->images[i]);
    }
    release_image(&overlay->depth_copy);
}
