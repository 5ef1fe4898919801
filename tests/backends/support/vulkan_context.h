/* A Vulkan 1.3 device under the validation layers, with synchronisation checks. */
#ifndef TESTS_BACKENDS_SUPPORT_VULKAN_CONTEXT_H
#define TESTS_BACKENDS_SUPPORT_VULKAN_CONTEXT_H

#include "picture.h"

#include <helve/vulkan.h>

typedef struct vulkan_context {
    VkInstance instance;
    VkDebugUtilsMessengerEXT messenger;
    VkPhysicalDevice physical_device;
    VkDevice device;
    VkQueue queue;
    VkCommandPool pool;
    VkSampler nearest_sampler;
    int complaints; /* of the validation layers */
} vulkan_context;

extern vulkan_context vulkan;

/* An image and a buffer that mirrors it. Between the calls below it is in VK_IMAGE_LAYOUT_GENERAL.
 */
typedef struct test_image {
    VkFormat format;
    VkImage image;
    VkImageView view; /* of the picture's chosen layer */
    VkBuffer buffer;
    VkDeviceMemory memories[2];
    void *mapped;
    VkBufferImageCopy region;
} test_image;

/* Returns false, and says why, if there is no such device. */
bool vulkan_open(void);
/* Ends the program with a failure if the layers complain, as they do of leaked objects. */
void vulkan_close(void);

/* With the context's handles filled in. */
helve_vulkan_options vulkan_options(void);

VkCommandBuffer vulkan_begin(void);
/* Submits, waits, and fails the test if the layers have complained. */
void vulkan_finish(VkCommandBuffer commands);

/* Records the upload of `pixels` into an image with the picture's size and layers. */
test_image vulkan_upload(VkCommandBuffer commands, const picture *p, VkFormat format,
                         const void *pixels, size_t size);
void vulkan_move(VkCommandBuffer commands, const test_image *image, VkImageLayout from,
                 VkImageLayout to);
void vulkan_download(VkCommandBuffer commands, const test_image *image);
void vulkan_free(test_image *image);

#endif
