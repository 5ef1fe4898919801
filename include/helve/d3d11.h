/* Draws helve's shapes with Direct3D 11. Link helve::d3d11, which is built on Windows only.
 *
 * It needs feature level 11.0, and the Direct3D 11.1 runtime and d3dcompiler_47.dll that
 * Windows 8.1 and later have. It works on the device's immediate context, so call it on the thread
 * that uses that, after you have executed your command lists. All of the context's state is left as
 * it was. After a removed device, destroy the overlay and make another. */
#ifndef HELVE_D3D11_H
#define HELVE_D3D11_H

#include "output.h"

struct ID3D11Device;
struct ID3D11RenderTargetView;
struct ID3D11DepthStencilView;
struct ID3D11SamplerState;

typedef struct helve_d3d11 helve_d3d11;

typedef struct helve_d3d11_options {
    uint32_t struct_size;
    helve_allocator allocator;
    helve_error_fn *on_error;
    void *error_user;
} helve_d3d11_options;

/* No reference to any of these outlasts the call, so you can resize a swap chain at any time. */
typedef struct helve_d3d11_draw_options {
    uint32_t struct_size;
    /* A view of a 2D texture, or of a layer of an array, in a UNORM or FLOAT format with red, green
     * and blue. It may be multisampled. NULL: the first render target that is bound. */
    struct ID3D11RenderTargetView *target;
    /* The scene's depth, of the target's size and with one sample a pixel. It hides world shapes,
     * is never written, and may stay bound. It is copied first unless it has
     * D3D11_BIND_SHADER_RESOURCE and is no array. NULL: the scene hides nothing.
     * In the direct mode it has the target's samples, and is the bound one if both views are NULL.
     */
    struct ID3D11DepthStencilView *depth;
    const helve_output *output;         /* NULL: sRGB values, in a plain or an sRGB format */
    struct ID3D11SamplerState *sampler; /* for shapes' textures; NULL: linear, and clamped */
} helve_d3d11_draw_options;

/* Returns NULL on failure, which goes to `on_error`. The overlay holds a reference to the device,
 * and serves any number of views. */
HELVE_API helve_d3d11 *helve_d3d11_create(struct ID3D11Device *device,
                                          const helve_d3d11_options *options);

/* Accepts NULL. */
HELVE_API void helve_d3d11_destroy(helve_d3d11 *overlay);

/* Draws one view: at its `viewport_px` in a window, and over the scene in a texture for a panel.
 * The target and the context's first viewport tell which; if they do not, the call fails and asks
 * for helve_output.target_viewport. If the view has `flip_y`, the target's first row is its bottom.
 * NULL `data` draws nothing. On failure the target is unchanged.
 *
 * A helve_texture is a pointer to an ID3D11ShaderResourceView of a Texture2D, cast through
 * uintptr_t. It gives linear colours with straight alpha, as DXGI_FORMAT_R8G8B8A8_UNORM_SRGB does.
 */
HELVE_API helve_result helve_d3d11_draw(helve_d3d11 *overlay,
                                        const helve_draw_data *data HELVE_OPTIONAL,
                                        const helve_d3d11_draw_options *options);

/* The overlay owns them, and each draw rewrites them. NULL if `overlay` is. */
HELVE_API const helve_draw_stats *helve_d3d11_get_stats(const helve_d3d11 *overlay HELVE_OPTIONAL)
    HELVE_OPTIONAL HELVE_OWNED_BY(overlay);

#endif
