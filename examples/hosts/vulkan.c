/* A host with GLFW and Vulkan. What concerns helve is here; the rest is in swapchain.c. */
#include "scene.h"
#include "swapchain.h"

#include <helve/font.h>
#include <helve/glfw.h>
#include <helve/vulkan.h>

#include <stdio.h>

static void draw(swapchain *chain, helve_vulkan *overlay, const helve_draw_data *data,
                 helve_fonts *fonts) {
    /* The frame has been cleared; your scene would be recorded here. */
    const swapchain_frame *frame = swapchain_begin_frame(chain);
    if (!frame) {
        glfwPostEmptyEvent();
        return;
    }
    const helve_output output = {.text = helve_fonts_layout_text(fonts, data),
                                 .target_width = chain->extent.width,
                                 .target_height = chain->extent.height};
    const helve_vulkan_draw_options target = {
        .format = chain->format, .output = &output, .image = frame->image, .view = frame->view};
    helve_vulkan_begin_frame(overlay);
    helve_vulkan_draw(overlay, chain->commands, data, &target);
    swapchain_end_frame(chain, frame);
}

static bool run(GLFWwindow *window, swapchain *chain, helve_context *ctx, helve_glfw *input) {
    const helve_vulkan_options options = {.frames_in_flight = 1,
                                          .get_instance_proc_addr = vkGetInstanceProcAddr,
                                          .instance = chain->instance,
                                          .physical_device = chain->physical_device,
                                          .device = chain->device,
                                          .on_error = scene_print_error};
    helve_vulkan *overlay = helve_vulkan_create(&options);
    helve_fonts *fonts = helve_fonts_create(NULL);
    const bool ready = overlay && fonts;
    while (ready && !glfwWindowShouldClose(window)) {
        helve_view view = {.struct_size = sizeof view};
        const bool visible = helve_glfw_new_frame(input, &view);
        if (visible) {
            draw(chain, overlay, scene_frame(ctx, &view), fonts);
        }
        if (visible && helve_needs_redraw(ctx)) {
            glfwPollEvents();
        } else {
            /* On X11, a Vulkan driver can take the event that would end an endless wait. */
            glfwWaitEventsTimeout(0.1);
        }
    }
    vkDeviceWaitIdle(chain->device);
    helve_fonts_destroy(fonts);
    helve_vulkan_destroy(overlay);
    return ready;
}

int main(void) {
    glfwInit();
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    GLFWwindow *window = glfwCreateWindow(800, 600, "helve", NULL, NULL);
    if (!window || !glfwVulkanSupported()) {
        fputs("There is no window with Vulkan.\n", stderr);
        return 1;
    }
    swapchain chain;
    swapchain_open(&chain, window);
    helve_context *ctx = helve_create(&(helve_context_options){.on_error = scene_print_error});
    helve_glfw *input = ctx ? helve_glfw_create(ctx, window) : NULL;
    const bool ran = input && run(window, &chain, ctx, input);

    helve_glfw_destroy(input);
    helve_destroy(ctx);
    swapchain_close(&chain);
    glfwTerminate();
    return ran ? 0 : 1;
}
