/* Records helve's shapes into the host's command buffer, with Vulkan 1.0 or later and no feature
 * or extension. Link helve::vulkan.
 *
 * One thread uses an overlay at a time. Its draws go to one graphics queue, in the order in which
 * they were recorded. After a lost device, destroy the overlay and make another. */
#ifndef HELVE_VULKAN_H
#define HELVE_VULKAN_H

#include "output.h"

#include <vulkan/vulkan_core.h>

typedef struct helve_vulkan helve_vulkan;

typedef struct helve_vulkan_options {
    uint32_t struct_size;
    uint32_t frames_in_flight; /* from 1 to 8; 0: 2 */
    PFN_vkGetInstanceProcAddr get_instance_proc_addr;
    VkInstance instance;
    VkPhysicalDevice physical_device;
    VkDevice device;
    VkPipelineCache pipeline_cache; /* optional, like all that follows */
    VkSampler texture_sampler;      /* for the textures of shapes; default linear and clamped */
    helve_allocator allocator;
    helve_error_fn *on_error;
    void *error_user;
} helve_vulkan_options;

/* The target, whose first row is the top one. */
typedef struct helve_vulkan_draw_options {
    uint32_t struct_size;
    VkFormat format;            /* of the view */
    const helve_output *output; /* NULL: sRGB */

    /* Without helve_output.direct, no render pass may be open. The image is a colour attachment;
     * unless its format is an sRGB one, the encoding is scRGB or you set `no_copy`, it is a
     * transfer source too. helve waits for earlier writes to it and to the depth. */
    VkImage image;
    VkImageView view;     /* of its first mip level and of `layer` alone */
    uint32_t layer;       /* in a multiview pass, the index of the one view to draw in */
    VkImageLayout layout; /* before and after; 0: VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL */
    /* A 2D view of the scene's depth, with one sample a pixel, that can be sampled. It hides world
     * shapes. Optional. */
    VkImageView depth_view;
    VkImageLayout depth_layout; /* 0: VK_IMAGE_LAYOUT_DEPTH_STENCIL_READ_ONLY_OPTIMAL */

    /* With helve_output.direct, these describe the open pass, which has one colour attachment.
     * Afterwards the host binds its own pipeline, descriptor sets, viewport and scissor again. */
    VkRenderPass render_pass; /* VK_NULL_HANDLE: dynamic rendering */
    uint32_t subpass;
    VkSampleCountFlagBits samples; /* 0: 1. It counts outside the direct mode too. */
    VkFormat depth_format;         /* VK_FORMAT_UNDEFINED: it has no such attachment */
    VkFormat stencil_format;
    uint32_t view_mask; /* of a multiview pass, with a render pass or without; otherwise 0 */

    /* The image is no transfer source, so edges blend in its encoding, as with multisampling. */
    bool no_copy;
} helve_vulkan_draw_options;

/* Returns NULL on failure, which goes to `on_error`. One overlay serves any number of views. */
HELVE_API helve_vulkan *helve_vulkan_create(const helve_vulkan_options *options);

/* The device must have finished all of the overlay's draws. Accepts NULL. */
HELVE_API void helve_vulkan_destroy(helve_vulkan *overlay);

/* Call it once a frame before drawing, when the device has finished the frame that began
 * `frames_in_flight` calls ago. That frame's memory is then used again. */
HELVE_API void helve_vulkan_begin_frame(helve_vulkan *overlay);

/* Records one view; a frame can have 256. NULL `data` draws nothing. A failure records nothing.
 *
 * Vulkan tells no image's size. Unless the view fills the window, set helve_output.target_viewport,
 * or `target_width` and `target_height`. A call that needs them fails and says so.
 *
 * A helve_texture is a VkImageView in VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL that gives linear
 * colours with straight alpha, as VK_FORMAT_R8G8B8A8_SRGB does. */
HELVE_API helve_result helve_vulkan_draw(helve_vulkan *overlay, VkCommandBuffer commands,
                                         const helve_draw_data *data HELVE_OPTIONAL,
                                         const helve_vulkan_draw_options *options);

/* The overlay owns them, and each draw rewrites them. NULL if `overlay` is. */
HELVE_API const helve_draw_stats *helve_vulkan_get_stats(const helve_vulkan *overlay HELVE_OPTIONAL)
    HELVE_OPTIONAL HELVE_OWNED_BY(overlay);

#endif
