#include "swapchain.h"

#include <stdio.h>
#include <stdlib.h>

#define MAX_CHOICES 16

static const VkImageSubresourceRange whole_image = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};
static const VkSemaphoreCreateInfo semaphore_info = {.sType =
                                                         VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO};

static void check(VkResult result) {
    if (result < 0) {
        fprintf(stderr, "Vulkan failed with the result %d.\n", (int)result);
        exit(EXIT_FAILURE);
    }
}

/* Picks the first device that can draw and present, and returns that queue family. */
static uint32_t pick_device(swapchain *chain) {
    VkPhysicalDevice devices[MAX_CHOICES];
    uint32_t device_count = MAX_CHOICES;
    check(vkEnumeratePhysicalDevices(chain->instance, &device_count, devices));
    for (uint32_t i = 0; i < device_count; i++) {
        VkQueueFamilyProperties families[MAX_CHOICES];
        uint32_t family_count = MAX_CHOICES;
        vkGetPhysicalDeviceQueueFamilyProperties(devices[i], &family_count, families);
        for (uint32_t family = 0; family < family_count; family++) {
            VkBool32 presents = VK_FALSE;
            vkGetPhysicalDeviceSurfaceSupportKHR(devices[i], family, chain->surface, &presents);
            if (presents && families[family].queueFlags & VK_QUEUE_GRAPHICS_BIT) {
                chain->physical_device = devices[i];
                return family;
            }
        }
    }
    fputs("No Vulkan device can draw to the window.\n", stderr);
    exit(EXIT_FAILURE);
}

void swapchain_open(swapchain *chain, GLFWwindow *window) {
    *chain = (swapchain){.window = window, .format = VK_FORMAT_B8G8R8A8_SRGB};
    VkInstanceCreateInfo instance = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO};
    instance.ppEnabledExtensionNames =
        glfwGetRequiredInstanceExtensions(&instance.enabledExtensionCount);
    check(vkCreateInstance(&instance, NULL, &chain->instance));
    check(glfwCreateWindowSurface(chain->instance, window, NULL, &chain->surface));

    const uint32_t family = pick_device(chain);
    const VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                           .queueFamilyIndex = family,
                                           .queueCount = 1,
                                           .pQueuePriorities = &(float){1}};
    const VkDeviceCreateInfo device = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                       .queueCreateInfoCount = 1,
                                       .pQueueCreateInfos = &queue,
                                       .enabledExtensionCount = 1,
                                       .ppEnabledExtensionNames =
                                           &(const char *){VK_KHR_SWAPCHAIN_EXTENSION_NAME}};
    check(vkCreateDevice(chain->physical_device, &device, NULL, &chain->device));
    vkGetDeviceQueue(chain->device, family, 0, &chain->queue);

    const VkCommandPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                          .queueFamilyIndex = family};
    check(vkCreateCommandPool(chain->device, &pool, NULL, &chain->pool));
    const VkCommandBufferAllocateInfo commands = {
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
        .commandPool = chain->pool,
        .commandBufferCount = 1};
    check(vkAllocateCommandBuffers(chain->device, &commands, &chain->commands));
    check(vkCreateSemaphore(chain->device, &semaphore_info, NULL, &chain->acquired));
}

static void destroy_images(swapchain *chain) {
    for (uint32_t i = 0; i < chain->frame_count; i++) {
        vkDestroyImageView(chain->device, chain->frames[i].view, NULL);
        vkDestroySemaphore(chain->device, chain->frames[i].rendered, NULL);
    }
    vkDestroySwapchainKHR(chain->device, chain->handle, NULL);
}

static void make_images(swapchain *chain, VkExtent2D wanted) {
    destroy_images(chain);
    VkSurfaceCapabilitiesKHR can;
    check(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(chain->physical_device, chain->surface, &can));
    chain->extent = can.currentExtent.width == UINT32_MAX ? wanted : can.currentExtent;
    const VkSwapchainCreateInfoKHR info = {.sType = VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
                                           .surface = chain->surface,
                                           .minImageCount = can.minImageCount,
                                           .imageFormat = chain->format,
                                           .imageExtent = chain->extent,
                                           .imageArrayLayers = 1,
                                           .imageUsage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT |
                                                         VK_IMAGE_USAGE_TRANSFER_DST_BIT,
                                           .preTransform = can.currentTransform,
                                           .compositeAlpha = VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR,
                                           .presentMode = VK_PRESENT_MODE_FIFO_KHR};
    check(vkCreateSwapchainKHR(chain->device, &info, NULL, &chain->handle));

    VkImage images[SWAPCHAIN_MAX_IMAGES];
    chain->frame_count = SWAPCHAIN_MAX_IMAGES;
    check(vkGetSwapchainImagesKHR(chain->device, chain->handle, &chain->frame_count, images));
    for (uint32_t i = 0; i < chain->frame_count; i++) {
        swapchain_frame *frame = &chain->frames[i];
        const VkImageViewCreateInfo view = {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                            .image = images[i],
                                            .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                            .format = chain->format,
                                            .subresourceRange = whole_image};
        frame->image = images[i];
        check(vkCreateImageView(chain->device, &view, NULL, &frame->view));
        check(vkCreateSemaphore(chain->device, &semaphore_info, NULL, &frame->rendered));
    }
}

static void change_layout(const swapchain *chain, VkImage image, VkImageLayout from,
                          VkImageLayout to) {
    const VkImageMemoryBarrier barrier = {.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                          .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                          .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT |
                                                           VK_ACCESS_MEMORY_WRITE_BIT,
                                          .oldLayout = from,
                                          .newLayout = to,
                                          .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                          .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                          .image = image,
                                          .subresourceRange = whole_image};
    vkCmdPipelineBarrier(chain->commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                         VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0, NULL, 0, NULL, 1, &barrier);
}

const swapchain_frame *swapchain_begin_frame(swapchain *chain) {
    check(vkDeviceWaitIdle(chain->device));
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(chain->window, &width, &height);
    const VkExtent2D size = {(uint32_t)width, (uint32_t)height};
    if (size.width != chain->extent.width || size.height != chain->extent.height) {
        make_images(chain, size);
    }
    uint32_t index = 0;
    const VkResult result = vkAcquireNextImageKHR(chain->device, chain->handle, UINT64_MAX,
                                                  chain->acquired, VK_NULL_HANDLE, &index);
    if (result == VK_ERROR_OUT_OF_DATE_KHR) {
        make_images(chain, size);
        return NULL;
    }
    check(result);
    check(vkResetCommandPool(chain->device, chain->pool, 0));
    const VkCommandBufferBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    check(vkBeginCommandBuffer(chain->commands, &begin));

    VkImage image = chain->frames[index].image;
    const VkClearColorValue background = {.float32 = {0.018F, 0.020F, 0.027F, 1}};
    change_layout(chain, image, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
    vkCmdClearColorImage(chain->commands, image, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, &background,
                         1, &whole_image);
    change_layout(chain, image, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
                  VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
    return &chain->frames[index];
}

void swapchain_end_frame(swapchain *chain, const swapchain_frame *frame) {
    change_layout(chain, frame->image, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL,
                  VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
    check(vkEndCommandBuffer(chain->commands));
    const VkSubmitInfo submit = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                                 .waitSemaphoreCount = 1,
                                 .pWaitSemaphores = &chain->acquired,
                                 .pWaitDstStageMask =
                                     &(VkPipelineStageFlags){VK_PIPELINE_STAGE_ALL_COMMANDS_BIT},
                                 .commandBufferCount = 1,
                                 .pCommandBuffers = &chain->commands,
                                 .signalSemaphoreCount = 1,
                                 .pSignalSemaphores = &frame->rendered};
    check(vkQueueSubmit(chain->queue, 1, &submit, VK_NULL_HANDLE));
    const uint32_t index = (uint32_t)(frame - chain->frames);
    const VkPresentInfoKHR present = {.sType = VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
                                      .waitSemaphoreCount = 1,
                                      .pWaitSemaphores = &frame->rendered,
                                      .swapchainCount = 1,
                                      .pSwapchains = &chain->handle,
                                      .pImageIndices = &index};
    const VkResult result = vkQueuePresentKHR(chain->queue, &present);
    check(result == VK_ERROR_OUT_OF_DATE_KHR ? VK_SUCCESS : result);
}

void swapchain_close(swapchain *chain) {
    vkDeviceWaitIdle(chain->device);
    destroy_images(chain);
    vkDestroySemaphore(chain->device, chain->acquired, NULL);
    vkDestroyCommandPool(chain->device, chain->pool, NULL);
    vkDestroyDevice(chain->device, NULL);
    vkDestroySurfaceKHR(chain->instance, chain->surface, NULL);
    vkDestroyInstance(chain->instance, NULL);
}
