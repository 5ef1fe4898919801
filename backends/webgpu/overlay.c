/* Making and freeing the overlay, and catching WebGPU's errors. */
#include "overlay.h"

#include <stdio.h>

/* What the error scopes have said. Native implementations answer at once; an answer that comes
 * later counts for the next draw, and may outlive the overlay. */
typedef struct verdict {
    backend_host host;
    int holders;
    helve_result result;
    char message[400];
} verdict;

static void let_go(verdict *v) {
    if (v && --v->holders == 0) {
        const backend_host host = v->host;
        hv_host_free(&host, v);
    }
}

static void take_answer(WGPUPopErrorScopeStatus status, WGPUErrorType type, WGPUStringView message,
                        void *user, void *unused) {
    (void)unused;
    verdict *v = user;
    if (status == WGPUPopErrorScopeStatus_Success && type != WGPUErrorType_NoError) {
        const size_t length =
            message.length < sizeof v->message ? message.length : sizeof v->message;
        v->result =
            type == WGPUErrorType_OutOfMemory ? HELVE_ERROR_OUT_OF_MEMORY : HELVE_ERROR_DEVICE;
        snprintf(v->message, sizeof v->message, "WebGPU refused what the overlay needs: %.*s",
                 (int)length, message.data ? message.data : "");
    }
    let_go(v);
}

static void drop_objects(helve_webgpu *overlay) {
    webgpu_pipeline *pipelines = overlay->pipelines.items;
    for (size_t i = 0; i < overlay->pipelines.count; i++) {
        RELEASE(RenderPipeline, pipelines[i].pipeline);
        RELEASE(BindGroupLayout, pipelines[i].layout);
    }
    overlay->pipelines.count = 0;
    for (int i = 0; i < HELVE_BUFFER_COUNT; i++) {
        RELEASE(Buffer, overlay->buffers[i]);
    }
    for (int i = 0; i < HELVE_OWN_IMAGE_COUNT; i++) {
        RELEASE(Texture, overlay->images[i]);
    }
}

void hv_webgpu_watch(helve_webgpu *overlay) {
    wgpuDevicePushErrorScope(overlay->device, WGPUErrorFilter_OutOfMemory);
    wgpuDevicePushErrorScope(overlay->device, WGPUErrorFilter_Validation);
}

helve_result hv_webgpu_check(helve_webgpu *overlay) {
    verdict *v = overlay->verdict;
    for (int scope = 0; scope < 2; scope++) {
        v->holders++;
        wgpuDevicePopErrorScope(overlay->device, (WGPUPopErrorScopeCallbackInfo){
                                                     .mode = WGPUCallbackMode_AllowSpontaneous,
                                                     .callback = take_answer,
                                                     .userdata1 = v});
    }
    const helve_result result = v->result;
    v->result = HELVE_OK;
    if (result == HELVE_OK) {
        return result;
    }
    drop_objects(overlay);
    return hv_host_fail(&overlay->host, result, v->message);
}

static WGPUSampler take_sampler(WGPUDevice device, WGPUSampler given) {
    if (given) {
        wgpuSamplerAddRef(given);
        return given;
    }
    const WGPUSamplerDescriptor linear = {.addressModeU = WGPUAddressMode_ClampToEdge,
                                          .addressModeV = WGPUAddressMode_ClampToEdge,
                                          .addressModeW = WGPUAddressMode_ClampToEdge,
                                          .magFilter = WGPUFilterMode_Linear,
                                          .minFilter = WGPUFilterMode_Linear,
                                          .mipmapFilter = WGPUMipmapFilterMode_Linear,
                                          .lodMaxClamp = 32,
                                          .maxAnisotropy = 1};
    return wgpuDeviceCreateSampler(device, &linear);
}

helve_webgpu *helve_webgpu_create(WGPUDevice device, const helve_webgpu_options *options) {
    if (!HV_AGREES(options)) {
        return NULL;
    }
    const helve_webgpu_options settings = *HV_OR_DEFAULTS(helve_webgpu_options, options);
    const backend_host host = {settings.allocator, settings.on_error, settings.error_user};
    WGPULimits limits = {0};
    if (!device || wgpuDeviceGetLimits(device, &limits) != WGPUStatus_Success) {
        hv_host_fail(&host, HELVE_ERROR_INVALID_ARGUMENT, "helve_webgpu_create needs a device.");
        return NULL;
    }
    helve_webgpu *made = hv_host_allocate(&host, sizeof *made);
    if (!made) {
        return NULL;
    }
    wgpuDeviceAddRef(device);
    *made = (helve_webgpu){host, device, .queue = wgpuDeviceGetQueue(device)};
    made->planner = helve_planner_create(&(helve_planner_options){
        .largest_image_px = limits.maxTextureDimension2D,
        .largest_buffer_bytes = limits.maxStorageBufferBindingSize < limits.maxBufferSize
                                    ? limits.maxStorageBufferBindingSize
                                    : limits.maxBufferSize,
        .allocator = host.allocator,
        .on_error = host.on_error,
        .error_user = host.error_user});
    made->plan = helve_planner_get_plan(made->planner);
    made->verdict = made->planner ? hv_host_allocate(&host, sizeof *made->verdict) : NULL;
    if (!made->verdict) {
        helve_webgpu_destroy(made);
        return NULL;
    }
    *made->verdict = (verdict){host, .holders = 1};
    hv_webgpu_watch(made);
    made->sampler = take_sampler(device, settings.texture_sampler);
    if (hv_webgpu_check(made) != HELVE_OK) {
        helve_webgpu_destroy(made);
        return NULL;
    }
    return made;
}

void helve_webgpu_destroy(helve_webgpu *overlay) {
    if (!overlay) {
        return;
    }
    const backend_host host = overlay->host;
    drop_objects(overlay);
    RELEASE(Sampler, overlay->sampler);
    RELEASE(Queue, overlay->queue);
    RELEASE(Device, overlay->device);
    let_go(overlay->verdict);
    helve_planner_destroy(overlay->planner);
    hv_host_free(&host, overlay->pipelines.items);
    hv_host_free(&host, overlay->bound.items);
    hv_host_free(&host, overlay);
}

const helve_draw_stats *helve_webgpu_get_stats(const helve_webgpu *overlay) {
    return overlay ? &overlay->plan->stats : NULL;
}
