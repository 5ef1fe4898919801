#include "d3d11_context.h"

#include <stdio.h>

static const DXGI_FORMAT FORMATS[] = {[FORMAT_RGBA8] = DXGI_FORMAT_R8G8B8A8_UNORM,
                                      [FORMAT_SRGB8] = DXGI_FORMAT_R8G8B8A8_UNORM_SRGB,
                                      [FORMAT_RGB10] = DXGI_FORMAT_R10G10B10A2_UNORM,
                                      [FORMAT_RGBA16F] = DXGI_FORMAT_R16G16B16A16_FLOAT};

static ID3D11SamplerState *nearest;
static ID3D11ShaderResourceView *textures[8];
static size_t texture_count;

static bool open_d3d(void) {
    d3d.device = d3d_make_device(D3D_FEATURE_LEVEL_11_0, 0);
    if (!d3d.device) {
        puts("SKIPPED: there is no device with Direct3D 11.0");
        return false;
    }
    ID3D11Device_GetImmediateContext(d3d.device, &d3d.context);
    const D3D11_SAMPLER_DESC sampler = {D3D11_FILTER_MIN_MAG_MIP_POINT, D3D11_TEXTURE_ADDRESS_CLAMP,
                                        D3D11_TEXTURE_ADDRESS_CLAMP, D3D11_TEXTURE_ADDRESS_CLAMP,
                                        .ComparisonFunc = D3D11_COMPARISON_NEVER};
    assert_succeeds(ID3D11Device_CreateSamplerState(d3d.device, &sampler, &nearest));
    return true;
}

/* Every object holds the device, so its count shows any that has leaked. */
static void close_d3d(void) {
    helve_d3d11_destroy(d3d.overlay);
    for (size_t i = 0; i < texture_count; i++) {
        RELEASE(textures[i]);
    }
    RELEASE(nearest);
    ID3D11DeviceContext_ClearState(d3d.context);
    RELEASE(d3d.context);
    assert_int_equal(ID3D11Device_Release(d3d.device), 0);
}

static bool recreate(helve_allocator allocator, helve_error_fn *on_error) {
    helve_d3d11_destroy(d3d.overlay);
    const helve_d3d11_options options = {sizeof options, allocator, on_error, NULL};
    d3d.overlay = helve_d3d11_create(d3d.device, &options);
    return d3d.overlay != NULL;
}

static ID3D11Resource *upload(const picture *p, DXGI_FORMAT format, UINT bind, const void *pixels,
                              size_t pixel_size) {
    ID3D11Resource *texture = d3d_make_texture((D3D11_TEXTURE2D_DESC){
        (UINT)p->width, (UINT)p->height, 1, (UINT)p->layer_count, format, .BindFlags = bind});
    const size_t row_size = (size_t)p->width * pixel_size;
    for (UINT layer = 0; layer < (UINT)p->layer_count; layer++) {
        ID3D11DeviceContext_UpdateSubresource(
            d3d.context, texture, layer, NULL,
            (const char *)pixels + layer * row_size * (size_t)p->height, (UINT)row_size, 0);
    }
    return texture;
}

static void read_back(const picture *p, ID3D11Resource *texture, void *pixels, size_t pixel_size) {
    for (UINT layer = 0; layer < (UINT)p->layer_count; layer++) {
        d3d_read(texture, layer, pixel_size,
                 (char *)pixels + layer * pixel_size * (size_t)(p->width * p->height));
    }
    RELEASE(texture);
}

/* Nothing can be uploaded to it, so it starts black. */
static ID3D11Resource *make_multisampled(const picture *p) {
    assert_near(picture_red_sum(p), 0, 0);
    return d3d_make_texture(
        (D3D11_TEXTURE2D_DESC){(UINT)p->width, (UINT)p->height, .Format = FORMATS[p->format],
                               .SampleDesc = {4, 0}, .BindFlags = D3D11_BIND_RENDER_TARGET});
}

/* A depth cannot be uploaded either, but it can be copied into. */
static ID3D11Resource *make_depth(const picture *p) {
    ID3D11Resource *plain = upload(p, DXGI_FORMAT_R32_TYPELESS, 0, p->depths, sizeof(float));
    ID3D11Resource *depth = d3d_make_texture((D3D11_TEXTURE2D_DESC){
        (UINT)p->width, (UINT)p->height, 1, (UINT)p->layer_count, DXGI_FORMAT_R32_TYPELESS,
        .BindFlags = D3D11_BIND_DEPTH_STENCIL | D3D11_BIND_SHADER_RESOURCE});
    ID3D11DeviceContext_CopyResource(d3d.context, depth, plain);
    RELEASE(plain);
    return depth;
}

static draw_report draw_d3d(picture *p, const helve_draw_data *data, const helve_output *output) {
    const bool is_flipped = data && data->flip_y;
    picture_flip_if(p, is_flipped);
    const DXGI_FORMAT format = FORMATS[p->format];
    ID3D11Resource *color = p->cannot_be_copied ? make_multisampled(p)
                                                : upload(p, format, D3D11_BIND_RENDER_TARGET,
                                                         p->pixels, picture_pixel_size(p));
    ID3D11Resource *depth = p->has_depth ? make_depth(p) : NULL;
    ID3D11RenderTargetView *target = d3d_color_view(color, format, 0, (UINT)p->layer);
    if (p->cannot_be_copied) {
        ID3D11DeviceContext_ClearRenderTargetView(d3d.context, target, ((const float[4]){0}));
    }
    const helve_d3d11_draw_options options = {
        .depth = depth ? d3d_depth_view(depth, DXGI_FORMAT_D32_FLOAT, 0, (UINT)p->layer) : NULL,
        .output = output,
        .sampler = nearest};
    const helve_rect v = p->viewport;
    const D3D11_VIEWPORT viewport = {(float)v.x,
                                     (float)(is_flipped ? p->height - v.y - v.height : v.y),
                                     (float)v.width,
                                     (float)v.height,
                                     0,
                                     1};
    ID3D11DeviceContext_RSSetViewports(d3d.context, v.height > 0, &viewport);
    ID3D11DeviceContext_OMSetRenderTargets(d3d.context, 1, &target, options.depth);
    const helve_result result = helve_d3d11_draw(d3d.overlay, data, &options);
    ID3D11DeviceContext_ClearState(d3d.context);
    RELEASE(target);
    RELEASE(options.depth);
    if (depth) {
        read_back(p, depth, p->depths, sizeof(float));
    }
    read_back(p, color, p->pixels, picture_pixel_size(p));
    picture_flip_if(p, is_flipped);
    d3d_assert_no_messages();
    return (draw_report){result, *helve_d3d11_get_stats(d3d.overlay)};
}

static helve_texture make_texture(const uint8_t rgba[16]) {
    assert_true(texture_count < sizeof textures / sizeof(void *));
    ID3D11Resource *texture = upload(&(picture){2, 2, .layer_count = 1}, FORMATS[FORMAT_SRGB8],
                                     D3D11_BIND_SHADER_RESOURCE, rgba, 4);
    ID3D11ShaderResourceView **view = &textures[texture_count++];
    assert_succeeds(ID3D11Device_CreateShaderResourceView(d3d.device, texture, NULL, view));
    RELEASE(texture);
    return (uintptr_t)*view;
}

const test_device D3D11_DEVICE = {open_d3d,
                                  close_d3d,
                                  recreate,
                                  draw_d3d,
                                  make_texture,
                                  .sees_target = true,
                                  .is_bottom_row_first[1] = true};
