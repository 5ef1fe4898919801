#include "overlay.h"

#include <stdio.h>

helve_result hv_vulkan_check(const helve_vulkan *overlay, VkResult result, const char *what) {
    if (result == VK_SUCCESS) {
        return HELVE_OK;
    }
    const bool lacks_memory =
        result == VK_ERROR_OUT_OF_HOST_MEMORY || result == VK_ERROR_OUT_OF_DEVICE_MEMORY;
    char message[128];
    snprintf(message, sizeof message, "Vulkan could not make %s: %s (VkResult %d).", what,
             lacks_memory                     ? "out of memory"
             : result == VK_ERROR_DEVICE_LOST ? "the device is lost"
                                              : "it failed",
             (int)result);
    return hv_host_fail(&overlay->host,
                        lacks_memory ? HELVE_ERROR_OUT_OF_MEMORY : HELVE_ERROR_DEVICE, message);
}

/* Of two types, Vulkan lists the one with fewer properties first, not the faster. */
static VkResult allocate(helve_vulkan *overlay, VkMemoryRequirements needs,
                         VkMemoryPropertyFlags properties, vulkan_resource *resource) {
    for (uint32_t type = 0; type < overlay->memory.memoryTypeCount; type++) {
        if ((needs.memoryTypeBits >> type & 1U) &&
            (overlay->memory.memoryTypes[type].propertyFlags & properties) == properties) {
            const VkMemoryAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                               .allocationSize = needs.size,
                                               .memoryTypeIndex = type};
            VkDeviceMemory memory = VK_NULL_HANDLE;
            const VkResult result =
                overlay->vk.AllocateMemory(overlay->options.device, &info, NULL, &memory);
            resource->memory = result == VK_SUCCESS ? memory : VK_NULL_HANDLE;
            return result;
        }
    }
    return VK_ERROR_OUT_OF_DEVICE_MEMORY;
}

/* There is always a coherent type for buffers. One that is on the device too may be absent or full.
 */
static VkResult make_buffer(helve_vulkan *overlay, vulkan_resource *made, bool prefers_device) {
    const vulkan_api *vk = &overlay->vk;
    VkDevice device = overlay->options.device;
    const VkBufferCreateInfo info = {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                                     .size = made->size,
                                     .usage = VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
                                              VK_BUFFER_USAGE_STORAGE_BUFFER_BIT};
    VkResult result = vk->CreateBuffer(device, &info, NULL, &made->buffer);
    if (result != VK_SUCCESS) {
        made->buffer = VK_NULL_HANDLE;
        return result;
    }
    VkMemoryRequirements needs;
    vk->GetBufferMemoryRequirements(device, made->buffer, &needs);
    const VkMemoryPropertyFlags mappable =
        VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
    result = prefers_device
                 ? allocate(overlay, needs, mappable | VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT, made)
                 : VK_ERROR_OUT_OF_DEVICE_MEMORY;
    if (result == VK_ERROR_OUT_OF_DEVICE_MEMORY) {
        result = allocate(overlay, needs, mappable, made);
    }
    result = result ? result : vk->BindBufferMemory(device, made->buffer, made->memory, 0);
    return result ? result
                  : vk->MapMemory(device, made->memory, 0, VK_WHOLE_SIZE, 0, &made->mapped);
}

static VkResult make_image(helve_vulkan *overlay, vulkan_resource *made, VkImageUsageFlags usage) {
    const vulkan_api *vk = &overlay->vk;
    VkDevice device = overlay->options.device;
    const VkImageCreateInfo info = {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                    .imageType = VK_IMAGE_TYPE_2D,
                                    .format = made->format,
                                    .extent = {made->extent.width, made->extent.height, 1},
                                    .mipLevels = 1,
                                    .arrayLayers = 1,
                                    .samples = VK_SAMPLE_COUNT_1_BIT,
                                    .usage = usage};
    VkResult result = vk->CreateImage(device, &info, NULL, &made->image);
    if (result != VK_SUCCESS) {
        made->image = VK_NULL_HANDLE;
        return result;
    }
    VkMemoryRequirements needs;
    vk->GetImageMemoryRequirements(device, made->image, &needs);
    result = allocate(overlay, needs, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT, made);
    result = result ? result : vk->BindImageMemory(device, made->image, made->memory, 0);
    const VkImageAspectFlags aspect =
        made->format == CANVAS_DEPTH_FORMAT ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
    const VkImageViewCreateInfo view = {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                        .image = made->image,
                                        .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                        .format = made->format,
                                        .subresourceRange = {aspect, 0, 1, 0, 1}};
    result = result ? result : vk->CreateImageView(device, &view, NULL, &made->view);
    made->view = result == VK_SUCCESS ? made->view : VK_NULL_HANDLE;
    return result;
}

/* `usage` is zero for a buffer. */
static helve_result replace(helve_vulkan *overlay, vulkan_resource **resource,
                            vulkan_resource wanted, VkImageUsageFlags usage, bool prefers_device) {
    vulkan_resource *made = hv_host_allocate(&overlay->host, sizeof *made);
    if (!made) {
        return HELVE_ERROR_OUT_OF_MEMORY;
    }
    *made = wanted;
    const VkResult result =
        usage ? make_image(overlay, made, usage) : make_buffer(overlay, made, prefers_device);
    if (result != VK_SUCCESS) {
        hv_vulkan_free_list(overlay, made);
        return hv_vulkan_check(overlay, result, usage ? "an image" : "a buffer");
    }
    hv_vulkan_retire(overlay, *resource);
    *resource = made;
    return HELVE_OK;
}

helve_result hv_vulkan_renew_buffer(helve_vulkan *overlay, vulkan_resource **resource,
                                    VkDeviceSize size, bool prefers_device) {
    return replace(overlay, resource, (vulkan_resource){.size = size}, 0, prefers_device);
}

helve_result hv_vulkan_need_image(helve_vulkan *overlay, vulkan_resource **resource,
                                  VkFormat format, helve_plan_size size, VkImageUsageFlags usage) {
    const vulkan_resource *old = *resource;
    if (old && old->format == format && old->extent.width == size.width &&
        old->extent.height == size.height) {
        return HELVE_OK;
    }
    return replace(overlay, resource,
                   (vulkan_resource){.format = format, .extent = {size.width, size.height}}, usage,
                   true);
}

void hv_vulkan_retire(helve_vulkan *overlay, vulkan_resource *resource) {
    if (resource) {
        resource->next = current_frame(overlay)->retired;
        current_frame(overlay)->retired = resource;
    }
}

void hv_vulkan_free_list(helve_vulkan *overlay, vulkan_resource *first) {
    const vulkan_api *vk = &overlay->vk;
    VkDevice device = overlay->options.device;
    while (first) {
        vulkan_resource *next = first->next;
        vk->DestroyImageView(device, first->view, NULL);
        vk->DestroyImage(device, first->image, NULL);
        vk->DestroyBuffer(device, first->buffer, NULL);
        vk->FreeMemory(device, first->memory, NULL);
        hv_host_free(&overlay->host, first);
        first = next;
    }
}
