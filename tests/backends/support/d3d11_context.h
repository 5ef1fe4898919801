/* A Direct3D 11 device for the tests, with the debug layer where Windows has it. */
#ifndef TESTS_BACKENDS_SUPPORT_D3D11_CONTEXT_H
#define TESTS_BACKENDS_SUPPORT_D3D11_CONTEXT_H

#include "device.h"

#include <helve/d3d11.h>

#define COBJMACROS
#include <d3d11_1.h>

#define RELEASE(object) ((object) ? (void)(object)->lpVtbl->Release(object) : (void)0)
#define assert_succeeds(status) assert_int_equal(status, S_OK)

typedef struct d3d_context {
    ID3D11Device *device;
    ID3D11DeviceContext *context;
    helve_d3d11 *overlay;
} d3d_context;

/* D3D11_DEVICE opens it. */
extern d3d_context d3d;

/* A device of the hardware, or else of Windows's software renderer; NULL if there is neither. */
ID3D11Device *d3d_make_device(D3D_FEATURE_LEVEL level, UINT flags);

/* Zeros in `desc` stand for one level, one layer and one sample. */
ID3D11Resource *d3d_make_texture(D3D11_TEXTURE2D_DESC desc);

/* These views show one layer. */
ID3D11RenderTargetView *d3d_color_view(ID3D11Resource *texture, DXGI_FORMAT format, UINT level,
                                       UINT layer);
ID3D11DepthStencilView *d3d_depth_view(ID3D11Resource *texture, DXGI_FORMAT format, UINT level,
                                       UINT layer);

/* Reads a subresource into rows with no padding. A multisampled one is resolved first. */
void d3d_read(ID3D11Resource *texture, UINT subresource, size_t pixel_size, void *pixels);

/* Fails the test if the debug layer has warned since the last call. */
void d3d_assert_no_messages(void);

#endif
