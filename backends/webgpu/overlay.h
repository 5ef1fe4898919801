/* The WebGPU backend's own objects. WebGPU keeps whatever recorded commands use, so each is simply
 * released when the overlay has no more use for it. */
#ifndef HELVE_BACKENDS_WEBGPU_OVERLAY_H
#define HELVE_BACKENDS_WEBGPU_OVERLAY_H

#include "shared/host.h"

#include <helve/shaders.h>
#include <helve/webgpu.h>

#define CANVAS_FORMAT WGPUTextureFormat_RGBA16Float
#define CANVAS_DEPTH_FORMAT WGPUTextureFormat_Depth32Float

#define RELEASE(type, object)                                                                      \
    do {                                                                                           \
        if (object) {                                                                              \
            wgpu##type##Release(object);                                                           \
        }                                                                                          \
        (object) = NULL;                                                                           \
    } while (0)

/* The bindings of shaders.h. */
enum {
    BINDING_CONSTANTS,
    BINDING_FRAME,
    BINDING_GEOMETRY,
    BINDING_IMAGE,
    BINDING_SAMPLER = BINDING_IMAGE + 2,
    BINDING_COUNT
};

/* It has no padding, so it compares as bytes. */
typedef struct pipeline_key {
    uint32_t index; /* for helve_pipeline_get */
    WGPUTextureFormat color_format, depth_format;
    uint32_t samples;
} pipeline_key;

typedef struct webgpu_pipeline {
    pipeline_key key;
    WGPUBindGroupLayout layout;
    WGPURenderPipeline pipeline;
} webgpu_pipeline;

struct helve_webgpu {
    backend_host host;
    WGPUDevice device;
    WGPUQueue queue;
    WGPUSampler sampler;
    helve_planner *planner;
    const helve_plan *plan;
    struct verdict *verdict;
    backend_array pipelines; /* webgpu_pipeline */
    backend_array bound;     /* for the draws of one plan; see draw.c */
    WGPUBuffer buffers[HELVE_BUFFER_COUNT];
    WGPUTexture images[HELVE_OWN_IMAGE_COUNT];
};

/* Errors from here on are the overlay's, and do not reach the host's callback. */
void hv_webgpu_watch(helve_webgpu *overlay);

/* Ends that. After an error, which it reports, the overlay keeps no object that may be invalid. */
helve_result hv_webgpu_check(helve_webgpu *overlay);

/* Returns NULL once it has told the host that memory ran out. It lasts until the next call. */
const webgpu_pipeline *hv_webgpu_need_pipeline(helve_webgpu *overlay, pipeline_key key);

#endif
