/* Records helve's shapes with WebGPU's C API, as wgpu-native 27 has it. Link helve::webgpu. In a
 * browser, use `helve/webgpu` of the npm package.
 *
 * One thread uses an overlay at a time. Its draws go to the device's queue, in the order in which
 * they were recorded. After a lost device, destroy the overlay and make another. Until then a draw
 * fails or does nothing, so learn of the loss from your own callback. */
#ifndef HELVE_WEBGPU_H
#define HELVE_WEBGPU_H

#include "output.h"

#if defined(__has_include)
#if __has_include(<webgpu.h>)
#include <webgpu.h>
#endif
#endif
#ifndef WEBGPU_H_
#include <webgpu/webgpu.h>
#endif

typedef struct helve_webgpu helve_webgpu;

typedef struct helve_webgpu_options {
    uint32_t struct_size;
    WGPUSampler texture_sampler; /* for the textures of shapes; default linear and clamped */
    helve_allocator allocator;
    helve_error_fn *on_error;
    void *error_user;
} helve_webgpu_options;

typedef struct helve_webgpu_draw_options {
    uint32_t struct_size;
    uint32_t layer; /* of both textures, if they are arrays */
    /* The target, whose first level is drawn into. If it is multisampled or lacks the usage
     * CopySrc, edges blend in its own encoding and not in linear light. */
    WGPUTexture texture;
    WGPUTextureFormat view_format; /* one of its `viewFormats` to draw it as; default its format */
    /* The scene's depth, of the target's size. It hides world shapes, and is never written. It has
     * one sample and the usage TextureBinding; in the direct mode it is an attachment instead. */
    WGPUTexture depth_texture;
    const helve_output *output; /* NULL: sRGB */
    /* With helve_output.direct, your open pass into just those textures. Afterwards, set your own
     * pipeline, bind group 0, viewport and scissor again. NULL: helve opens a pass. */
    WGPURenderPassEncoder pass;
} helve_webgpu_draw_options;

/* Returns NULL on failure, which goes to `on_error`. One overlay serves any number of views. It
 * holds a reference to the device. */
HELVE_API helve_webgpu *helve_webgpu_create(WGPUDevice device, const helve_webgpu_options *options);

/* Accepts NULL. Draws that are already recorded may still be submitted. */
HELVE_API void helve_webgpu_destroy(helve_webgpu *overlay);

/* Records one view into `commands`, which has no pass open; or into the options' `pass`, and then
 * `commands` may be NULL. NULL `data` draws nothing. A failure records nothing.
 *
 * A helve_texture is a 2D WGPUTextureView that can be filtered, and gives linear colours with
 * straight alpha, as RGBA8UnormSrgb does. */
HELVE_API helve_result helve_webgpu_draw(helve_webgpu *overlay, WGPUCommandEncoder commands,
                                         const helve_draw_data *data HELVE_OPTIONAL,
                                         const helve_webgpu_draw_options *options);

/* The overlay owns them, and each draw rewrites them. NULL if `overlay` is. */
HELVE_API const helve_draw_stats *helve_webgpu_get_stats(const helve_webgpu *overlay HELVE_OPTIONAL)
    HELVE_OPTIONAL HELVE_OWNED_BY(overlay);

#endif
