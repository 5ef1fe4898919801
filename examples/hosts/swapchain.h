/* The least Vulkan that clears and shows a window, one frame at a time. It exits on any failure. */
#ifndef EXAMPLES_HOSTS_SWAPCHAIN_H
#define EXAMPLES_HOSTS_SWAPCHAIN_H

#define GLFW_INCLUDE_NONE
#define GLFW_INCLUDE_VULKAN
#include <GLFW/glfw3.h>

#define SWAPCHAIN_MAX_IMAGES 16

typedef struct swapchain_frame {
    VkImage image;
    VkImageView view;
    VkSemaphore rendered;
} swapchain_frame;

typedef struct swapchain {
    GLFWwindow *window;
    VkInstance instance;
    VkSurfaceKHR surface;
    VkPhysicalDevice physical_device;
    VkDevice device;
    VkQueue queue;
    VkCommandPool pool;
    VkCommandBuffer commands;
    VkSemaphore acquired;
    VkSwapchainKHR handle;
    VkFormat format;
    VkExtent2D extent;
    swapchain_frame frames[SWAPCHAIN_MAX_IMAGES];
    uint32_t frame_count;
} swapchain;

void swapchain_open(swapchain *chain, GLFWwindow *window);
void swapchain_close(swapchain *chain);

/* Waits for the last frame, begins `commands`, and clears an image, which it leaves as a colour
 * attachment. Returns NULL if the window has just changed; try again. */
const swapchain_frame *swapchain_begin_frame(swapchain *chain);

void swapchain_end_frame(swapchain *chain, const swapchain_frame *frame);

#endif
