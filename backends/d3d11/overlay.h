/* What the files of the Direct3D 11 backend share. */
#ifndef HELVE_BACKENDS_D3D11_OVERLAY_H
#define HELVE_BACKENDS_D3D11_OVERLAY_H

#include "shared/host.h"

#include <helve/d3d11.h>
#include <helve/shaders.h>

#define COBJMACROS
#include <d3d11_1.h>
#include <d3dcompiler.h>

/* Of any interface, or NULL. */
#define RELEASE(object) ((object) ? (void)(object)->lpVtbl->Release(object) : (void)0)

typedef struct d3d_image_kind {
    DXGI_FORMAT format;
    DXGI_FORMAT read_as; /* unknown if no shader reads it */
    UINT attachment;     /* a bind flag, or zero */
} d3d_image_kind;

typedef struct d3d_image {
    ID3D11Texture2D *texture;
    ID3D11ShaderResourceView *reader;
    ID3D11RenderTargetView *color;
    ID3D11DepthStencilView *depth;
    DXGI_FORMAT format;
    helve_plan_size size;
} d3d_image;

typedef struct d3d_buffer {
    ID3D11Buffer *buffer;
    ID3D11ShaderResourceView *reader;
    uint32_t size;
} d3d_buffer;

struct helve_d3d11 {
    backend_host host;
    helve_planner *planner;
    const helve_plan *plan;
    HMODULE compiler;
    pD3DCompile compile;
    ID3D11Device1 *device;
    ID3D11DeviceContext1 *context;
    ID3DDeviceContextState *state; /* stands in for the host's during a draw */
    ID3D11RasterizerState *rasterizer;
    ID3D11SamplerState *sampler;
    ID3D11Buffer *constants;
    ID3D11VertexShader *vertex_shaders[HELVE_SHADER_COUNT];
    ID3D11PixelShader *pixel_shaders[HELVE_SHADER_COUNT];
    ID3D11BlendState *blend_states[HELVE_PIPELINE_COUNT];
    ID3D11DepthStencilState *depth_states[HELVE_PIPELINE_COUNT];
    d3d_buffer buffers[HELVE_BUFFER_COUNT];
    d3d_image images[HELVE_OWN_IMAGE_COUNT];
    d3d_image depth_copy;
};

/* The part of a texture that one of the host's views shows. */
typedef struct d3d_surface {
    ID3D11Resource *texture;
    D3D11_TEXTURE2D_DESC whole;
    DXGI_FORMAT format; /* the view's */
    helve_plan_size size;
    UINT level, layer_count, subresource;
} d3d_surface;

/* What one draw has of the host's. It holds a reference to each object. */
typedef struct d3d_target {
    ID3D11RenderTargetView *color_view;
    ID3D11DepthStencilView *depth_view;
    ID3D11ShaderResourceView *depth_reader;
    d3d_surface color, depth;
    helve_plan_target facts;
} d3d_target;

/* overlay.c. Each of these tells the host of a failure. */

/* `what` ends the sentence "Direct3D could not make". */
helve_result hv_d3d_check(const helve_d3d11 *overlay, HRESULT status, const char *what);
helve_result hv_d3d_need_pipeline(helve_d3d11 *overlay, uint32_t index);

/* resources.c */

helve_result hv_d3d_need_buffer(helve_d3d11 *overlay, helve_plan_buffer_name name);
helve_result hv_d3d_need_image(helve_d3d11 *overlay, d3d_image *image, d3d_image_kind kind,
                               helve_plan_size size);
void hv_d3d_release_resources(helve_d3d11 *overlay);

/* target.c */

/* Call it while the host's state is in force, and release the target even if it fails. */
helve_result hv_d3d_inspect_target(const helve_d3d11 *overlay,
                                   const helve_d3d11_draw_options *options, d3d_target *target);
/* Makes `depth_reader`, of a copy if need be. */
helve_result hv_d3d_read_depth(helve_d3d11 *overlay, d3d_target *target);
void hv_d3d_release_target(const d3d_target *target);

#endif
