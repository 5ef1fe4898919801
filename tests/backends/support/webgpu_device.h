/* What the tests of WebGPU alone need of its test device. */
#ifndef TESTS_BACKENDS_SUPPORT_WEBGPU_DEVICE_H
#define TESTS_BACKENDS_SUPPORT_WEBGPU_DEVICE_H

#include "device.h"

#include <helve/webgpu.h>

extern WGPUDevice webgpu_device;

/* For a test that destroys its device. Its errors count as complaints too. */
WGPUDevice webgpu_open_another_device(void);

/* It has the picture's size and layers. */
WGPUTexture webgpu_make_texture(const picture *p, WGPUTextureFormat format, WGPUTextureUsage usage,
                                uint32_t samples);

/* Submits, waits, and fails the test if WebGPU has complained. */
void webgpu_finish(WGPUCommandEncoder commands);

/* Copies the texture into `pixels`, and releases it. */
void webgpu_read_back(const picture *p, WGPUTexture texture, void *pixels, size_t pixel_size);

#endif
