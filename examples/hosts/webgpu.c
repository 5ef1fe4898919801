/* A host with GLFW and WebGPU. Only the making of its surface is particular to X11. */
#include "scene.h"
#include "webgpu_device.h"

#include <helve/glfw.h>
#include <helve/webgpu.h>

#define GLFW_EXPOSE_NATIVE_X11
#include <GLFW/glfw3.h>
#include <GLFW/glfw3native.h>

#include <stdio.h>

static void print_webgpu_error(const WGPUDevice *device, WGPUErrorType type, WGPUStringView message,
                               void *user, void *unused) {
    (void)device, (void)type, (void)user, (void)unused;
    printf("WebGPU: %.*s\n", (int)message.length, message.data);
}

/* Your scene would be recorded here. */
static void clear(WGPUCommandEncoder commands, WGPUTexture texture) {
    const WGPURenderPassColorAttachment color = {.view = wgpuTextureCreateView(texture, NULL),
                                                 .depthSlice = WGPU_DEPTH_SLICE_UNDEFINED,
                                                 .loadOp = WGPULoadOp_Clear,
                                                 .storeOp = WGPUStoreOp_Store,
                                                 .clearValue = {0.017, 0.02, 0.027, 1}};
    WGPURenderPassEncoder pass = wgpuCommandEncoderBeginRenderPass(
        commands,
        &(WGPURenderPassDescriptor){.colorAttachmentCount = 1, .colorAttachments = &color});
    wgpuRenderPassEncoderEnd(pass);
    wgpuRenderPassEncoderRelease(pass);
    wgpuTextureViewRelease(color.view);
}

static void draw(WGPUDevice device, WGPUTexture texture, helve_webgpu *overlay,
                 const helve_draw_data *data) {
    WGPUCommandEncoder commands = wgpuDeviceCreateCommandEncoder(device, NULL);
    clear(commands, texture);
    helve_webgpu_draw(overlay, commands, data, &(helve_webgpu_draw_options){.texture = texture});

    WGPUCommandBuffer recorded = wgpuCommandEncoderFinish(commands, NULL);
    WGPUQueue queue = wgpuDeviceGetQueue(device);
    wgpuQueueSubmit(queue, 1, &recorded);
    wgpuQueueRelease(queue);
    wgpuCommandBufferRelease(recorded);
    wgpuCommandEncoderRelease(commands);
}

/* Returns false if the surface had no texture to give. */
static bool present(GLFWwindow *window, WGPUSurface surface, WGPUSurfaceConfiguration *shape,
                    helve_webgpu *overlay, const helve_draw_data *data) {
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(window, &width, &height);
    if (shape->width != (uint32_t)width || shape->height != (uint32_t)height) {
        shape->width = (uint32_t)width;
        shape->height = (uint32_t)height;
        wgpuSurfaceConfigure(surface, shape);
    }
    WGPUSurfaceTexture frame = {0};
    wgpuSurfaceGetCurrentTexture(surface, &frame);
    if (!frame.texture) {
        shape->width = 0;
        return false;
    }
    draw(shape->device, frame.texture, overlay, data);
    wgpuSurfacePresent(surface);
    wgpuTextureRelease(frame.texture);
    return true;
}

static bool run(GLFWwindow *window, WGPUSurface surface, WGPUDevice device) {
    helve_context *ctx = helve_create(&(helve_context_options){.on_error = scene_print_error});
    helve_glfw *input = ctx ? helve_glfw_create(ctx, window) : NULL;
    const helve_webgpu_options options = {.on_error = scene_print_error};
    helve_webgpu *overlay = helve_webgpu_create(device, &options);
    WGPUSurfaceConfiguration shape = {.device = device,
                                      .format = WGPUTextureFormat_BGRA8UnormSrgb,
                                      .usage = WGPUTextureUsage_RenderAttachment,
                                      .presentMode = WGPUPresentMode_Fifo};
    const bool ready = input && overlay;
    while (ready && !glfwWindowShouldClose(window)) {
        helve_view view = {.struct_size = sizeof view};
        const bool visible = helve_glfw_new_frame(input, &view);
        const bool failed =
            visible && !present(window, surface, &shape, overlay, scene_frame(ctx, &view));
        if (failed || (visible && helve_needs_redraw(ctx))) {
            glfwPollEvents();
        } else {
            /* On X11, a Vulkan driver can take the event that would end an endless wait. */
            glfwWaitEventsTimeout(0.1);
        }
    }
    helve_webgpu_destroy(overlay);
    helve_glfw_destroy(input);
    helve_destroy(ctx);
    return ready;
}

int main(void) {
    glfwInit();
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    GLFWwindow *window = glfwCreateWindow(800, 600, "helve", NULL, NULL);
    if (!window || !glfwGetX11Display()) {
        fputs("There is no X11 window.\n", stderr);
        return 1;
    }
    WGPUInstance instance = wgpuCreateInstance(NULL);
    WGPUSurfaceSourceXlibWindow source = {{.sType = WGPUSType_SurfaceSourceXlibWindow},
                                          glfwGetX11Display(),
                                          glfwGetX11Window(window)};
    WGPUSurface surface =
        wgpuInstanceCreateSurface(instance, &(WGPUSurfaceDescriptor){.nextInChain = &source.chain});
    WGPUDevice device = webgpu_open_device(instance, surface, print_webgpu_error);
    if (!device) {
        fputs("There is no WebGPU device for the window.\n", stderr);
        return 1;
    }
    const bool ran = run(window, surface, device);
    wgpuSurfaceRelease(surface);
    wgpuDeviceRelease(device);
    wgpuInstanceRelease(instance);
    glfwTerminate();
    return ran ? 0 : 1;
}
