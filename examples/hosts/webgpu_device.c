#include "webgpu_device.h"

static void take_adapter(WGPURequestAdapterStatus status, WGPUAdapter adapter, WGPUStringView why,
                         void *result, void *unused) {
    (void)status, (void)why, (void)unused;
    *(WGPUAdapter *)result = adapter;
}

static void take_device(WGPURequestDeviceStatus status, WGPUDevice device, WGPUStringView why,
                        void *result, void *unused) {
    (void)status, (void)why, (void)unused;
    *(WGPUDevice *)result = device;
}

WGPUDevice webgpu_open_device(WGPUInstance instance, WGPUSurface surface,
                              WGPUUncapturedErrorCallback on_error) {
    const WGPUCallbackMode mode = WGPUCallbackMode_AllowSpontaneous;
    const WGPURequestAdapterOptions wanted = {.backendType = WGPUBackendType_Vulkan,
                                              .compatibleSurface = surface};
    WGPUAdapter adapter = NULL;
    wgpuInstanceRequestAdapter(
        instance, &wanted,
        (WGPURequestAdapterCallbackInfo){NULL, mode, take_adapter, &adapter, NULL});
    WGPUDevice device = NULL;
    if (adapter) {
        const WGPUDeviceDescriptor description = {.uncapturedErrorCallbackInfo.callback = on_error};
        wgpuAdapterRequestDevice(
            adapter, &description,
            (WGPURequestDeviceCallbackInfo){NULL, mode, take_device, &device, NULL});
        wgpuAdapterRelease(adapter);
    }
    return device;
}
