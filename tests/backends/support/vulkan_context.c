#include "vulkan_context.h"

#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define assert_success(result) assert_int_equal(result, VK_SUCCESS)

vulkan_context vulkan;

static VKAPI_ATTR VkBool32 VKAPI_CALL complain(VkDebugUtilsMessageSeverityFlagBitsEXT severity,
                                               VkDebugUtilsMessageTypeFlagsEXT type,
                                               const VkDebugUtilsMessengerCallbackDataEXT *data,
                                               void *user) {
    (void)severity, (void)type, (void)user;
    fprintf(stderr, "%s\n", data->pMessage);
    vulkan.complaints++;
    return VK_FALSE;
}

static bool open_instance(void) {
    const char *layer = "VK_LAYER_KHRONOS_validation";
    const char *extensions[] = {VK_EXT_DEBUG_UTILS_EXTENSION_NAME,
                                VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME};
    const VkValidationFeatureEnableEXT checks =
        VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
    const VkValidationFeaturesEXT features = {.sType = VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT,
                                              .enabledValidationFeatureCount = 1,
                                              .pEnabledValidationFeatures = &checks};
    const VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                           .apiVersion = VK_API_VERSION_1_3};
    const VkInstanceCreateInfo info = {VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                       &features,
                                       0,
                                       &application,
                                       1,
                                       &layer,
                                       2,
                                       extensions};
    if (vkCreateInstance(&info, NULL, &vulkan.instance) != VK_SUCCESS) {
        return false;
    }
    const VkDebugUtilsMessengerCreateInfoEXT messenger = {
        .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
        .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
                           VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
        .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
        .pfnUserCallback = complain};
    const PFN_vkCreateDebugUtilsMessengerEXT create =
        (PFN_vkCreateDebugUtilsMessengerEXT)vkGetInstanceProcAddr(vulkan.instance,
                                                                  "vkCreateDebugUtilsMessengerEXT");
    return create(vulkan.instance, &messenger, NULL, &vulkan.messenger) == VK_SUCCESS;
}

/* The software device, whose one queue family draws and whose one memory type suits everything. */
static bool open_device(void) {
    VkPhysicalDevice devices[16];
    uint32_t count = 16;
    const bool has_devices = vkEnumeratePhysicalDevices(vulkan.instance, &count, devices) >= 0;
    for (uint32_t i = 0; has_devices && i < count; i++) {
        VkPhysicalDeviceProperties properties;
        vkGetPhysicalDeviceProperties(devices[i], &properties);
        if (properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU &&
            properties.apiVersion >= VK_API_VERSION_1_3) {
            vulkan.physical_device = devices[i];
        }
    }
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                           .queueCount = 1,
                                           .pQueuePriorities = &priority};
    VkPhysicalDeviceMultiviewFeatures multiview = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MULTIVIEW_FEATURES, .multiview = VK_TRUE};
    const VkPhysicalDeviceVulkan13Features features = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
        .pNext = &multiview,
        .dynamicRendering = VK_TRUE};
    const VkDeviceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                     .pNext = &features,
                                     .queueCreateInfoCount = 1,
                                     .pQueueCreateInfos = &queue};
    return vulkan.physical_device &&
           vkCreateDevice(vulkan.physical_device, &info, NULL, &vulkan.device) == VK_SUCCESS;
}

bool vulkan_open(void) {
    if (!open_instance() || !open_device()) {
        fprintf(stderr, "SKIPPED: there is no lavapipe with the validation layers\n");
        return false;
    }
    vkGetDeviceQueue(vulkan.device, 0, 0, &vulkan.queue);
    const VkCommandPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO};
    assert_success(vkCreateCommandPool(vulkan.device, &pool, NULL, &vulkan.pool));
    const VkSamplerCreateInfo sampler = {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO};
    assert_success(vkCreateSampler(vulkan.device, &sampler, NULL, &vulkan.nearest_sampler));
    return true;
}

/* The instance stays. Destroying it unloads the driver, and LeakSanitizer then takes what the
 * driver's globals held for leaks. */
void vulkan_close(void) {
    vkDestroySampler(vulkan.device, vulkan.nearest_sampler, NULL);
    vkDestroyCommandPool(vulkan.device, vulkan.pool, NULL);
    vkDestroyDevice(vulkan.device, NULL);
    if (vulkan.complaints > 0) {
        exit(EXIT_FAILURE);
    }
}

helve_vulkan_options vulkan_options(void) {
    return (helve_vulkan_options){.get_instance_proc_addr = vkGetInstanceProcAddr,
                                  .instance = vulkan.instance,
                                  .physical_device = vulkan.physical_device,
                                  .device = vulkan.device,
                                  .texture_sampler = vulkan.nearest_sampler};
}

VkCommandBuffer vulkan_begin(void) {
    const VkCommandBufferAllocateInfo info = {.sType =
                                                  VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                              .commandPool = vulkan.pool,
                                              .commandBufferCount = 1};
    VkCommandBuffer commands = VK_NULL_HANDLE;
    assert_success(vkAllocateCommandBuffers(vulkan.device, &info, &commands));
    const VkCommandBufferBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    assert_success(vkBeginCommandBuffer(commands, &begin));
    return commands;
}

void vulkan_finish(VkCommandBuffer commands) {
    const VkMemoryBarrier to_host = {VK_STRUCTURE_TYPE_MEMORY_BARRIER, NULL,
                                     VK_ACCESS_TRANSFER_WRITE_BIT, VK_ACCESS_HOST_READ_BIT};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1,
                         &to_host, 0, NULL, 0, NULL);
    assert_success(vkEndCommandBuffer(commands));
    const VkSubmitInfo submit = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                                 .commandBufferCount = 1,
                                 .pCommandBuffers = &commands};
    assert_success(vkQueueSubmit(vulkan.queue, 1, &submit, VK_NULL_HANDLE));
    assert_success(vkQueueWaitIdle(vulkan.queue));
    vkFreeCommandBuffers(vulkan.device, vulkan.pool, 1, &commands);
    assert_int_equal(vulkan.complaints, 0);
}

static VkDeviceMemory allocate(VkMemoryRequirements needs) {
    const VkMemoryAllocateInfo info = {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, NULL, needs.size, 0};
    VkDeviceMemory memory = VK_NULL_HANDLE;
    assert_success(vkAllocateMemory(vulkan.device, &info, NULL, &memory));
    return memory;
}

static void make_mirror(test_image *made, const void *pixels, size_t size) {
    const VkBufferCreateInfo info = {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                                     .size = size,
                                     .usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT |
                                              VK_BUFFER_USAGE_TRANSFER_DST_BIT};
    assert_success(vkCreateBuffer(vulkan.device, &info, NULL, &made->buffer));
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(vulkan.device, made->buffer, &needs);
    made->memories[1] = allocate(needs);
    assert_success(vkBindBufferMemory(vulkan.device, made->buffer, made->memories[1], 0));
    assert_success(vkMapMemory(vulkan.device, made->memories[1], 0, size, 0, &made->mapped));
    memcpy(made->mapped, pixels, size);
}

test_image vulkan_upload(VkCommandBuffer commands, const picture *p, VkFormat format,
                         const void *pixels, size_t size) {
    const bool is_depth = format == VK_FORMAT_D32_SFLOAT;
    const VkImageAspectFlags aspect =
        is_depth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
    test_image made = {.format = format,
                       .region = {.imageSubresource = {aspect, 0, 0, (uint32_t)p->layer_count},
                                  .imageExtent = {(uint32_t)p->width, (uint32_t)p->height, 1}}};
    const VkImageCreateInfo info = {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                    .imageType = VK_IMAGE_TYPE_2D,
                                    .format = format,
                                    .extent = made.region.imageExtent,
                                    .mipLevels = 1,
                                    .arrayLayers = (uint32_t)p->layer_count,
                                    .samples = VK_SAMPLE_COUNT_1_BIT,
                                    .usage = VK_IMAGE_USAGE_TRANSFER_SRC_BIT |
                                             VK_IMAGE_USAGE_TRANSFER_DST_BIT |
                                             VK_IMAGE_USAGE_SAMPLED_BIT |
                                             (is_depth ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                                                       : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT)};
    assert_success(vkCreateImage(vulkan.device, &info, NULL, &made.image));
    VkMemoryRequirements needs;
    vkGetImageMemoryRequirements(vulkan.device, made.image, &needs);
    made.memories[0] = allocate(needs);
    assert_success(vkBindImageMemory(vulkan.device, made.image, made.memories[0], 0));
    const VkImageViewCreateInfo view = {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                        .image = made.image,
                                        .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                        .format = format,
                                        .subresourceRange = {aspect, 0, 1, (uint32_t)p->layer, 1}};
    assert_success(vkCreateImageView(vulkan.device, &view, NULL, &made.view));
    make_mirror(&made, pixels, size);
    vulkan_move(commands, &made, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_GENERAL);
    vkCmdCopyBufferToImage(commands, made.buffer, made.image, VK_IMAGE_LAYOUT_GENERAL, 1,
                           &made.region);
    return made;
}

void vulkan_move(VkCommandBuffer commands, const test_image *image, VkImageLayout from,
                 VkImageLayout to) {
    const VkImageSubresourceLayers *all = &image->region.imageSubresource;
    const VkImageMemoryBarrier barrier = {
        .sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
        .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
        .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
        .oldLayout = from,
        .newLayout = to,
        .image = image->image,
        .subresourceRange = {all->aspectMask, 0, 1, 0, all->layerCount}};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                         VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0, NULL, 0, NULL, 1, &barrier);
}

void vulkan_download(VkCommandBuffer commands, const test_image *image) {
    vkCmdCopyImageToBuffer(commands, image->image, VK_IMAGE_LAYOUT_GENERAL, image->buffer, 1,
                           &image->region);
}

void vulkan_free(test_image *image) {
    vkDestroyImageView(vulkan.device, image->view, NULL);
    vkDestroyImage(vulkan.device, image->image, NULL);
    vkDestroyBuffer(vulkan.device, image->buffer, NULL);
    vkFreeMemory(vulkan.device, image->memories[0], NULL);
    vkFreeMemory(vulkan.device, image->memories[1], NULL);
    *image = (test_image){0};
}
