/* Opens a WebGPU device, with an implementation that answers requests at once. */
#ifndef EXAMPLES_WEBGPU_DEVICE_H
#define EXAMPLES_WEBGPU_DEVICE_H

#include <helve/webgpu.h>

/* `surface` may be NULL. Returns NULL if there is no such device. */
WGPUDevice webgpu_open_device(WGPUInstance instance, WGPUSurface surface,
                              WGPUUncapturedErrorCallback on_error);

#endif
