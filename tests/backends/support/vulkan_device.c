#include "device.h"
#include "vulkan_context.h"

#include <string.h>

static const VkFormat FORMATS[] = {[FORMAT_RGBA8] = VK_FORMAT_R8G8B8A8_UNORM,
                                   [FORMAT_SRGB8] = VK_FORMAT_R8G8B8A8_SRGB,
                                   [FORMAT_RGB10] = VK_FORMAT_A2B10G10R10_UNORM_PACK32,
                                   [FORMAT_RGBA16F] = VK_FORMAT_R16G16B16A16_SFLOAT};
static const VkImageLayout GENERAL = VK_IMAGE_LAYOUT_GENERAL;

static helve_vulkan *overlay;
static test_image texture;

static void close_vulkan(void) {
    helve_vulkan_destroy(overlay);
    overlay = NULL; /* or LeakSanitizer takes what it leaked for still in use */
    vulkan_free(&texture);
    vulkan_close();
}

static bool recreate(helve_allocator allocator, helve_error_fn *on_error) {
    helve_vulkan_destroy(overlay);
    helve_vulkan_options options = vulkan_options();
    options.allocator = allocator;
    options.on_error = on_error;
    overlay = helve_vulkan_create(&options);
    return overlay != NULL;
}

static helve_result draw_inside_pass(VkCommandBuffer commands, const helve_draw_data *data,
                                     const helve_vulkan_draw_options *options,
                                     const test_image *color, const test_image *depth) {
    vulkan_move(commands, color, GENERAL, GENERAL);
    if (depth->image) {
        vulkan_move(commands, depth, GENERAL, GENERAL);
    }
    const VkStructureType type = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO;
    const VkRenderingAttachmentInfo attachments[2] = {
        {.sType = type, .imageView = color->view, .imageLayout = GENERAL},
        {.sType = type, .imageView = depth->view, .imageLayout = GENERAL}};
    const VkExtent3D extent = color->region.imageExtent;
    const VkRenderingInfo info = {.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                                  .renderArea = {.extent = {extent.width, extent.height}},
                                  .layerCount = 1,
                                  .colorAttachmentCount = 1,
                                  .pColorAttachments = &attachments[0],
                                  .pDepthAttachment = depth->image ? &attachments[1] : NULL};
    vkCmdBeginRendering(commands, &info);
    const helve_result result = helve_vulkan_draw(overlay, commands, data, options);
    vkCmdEndRendering(commands);
    return result;
}

/* Outside a pass there is no barrier between the upload and the draw: helve brings its own. */
static draw_report draw_vulkan(picture *target, const helve_draw_data *data,
                               const helve_output *output) {
    const size_t count =
        (size_t)target->width * (size_t)target->height * (size_t)target->layer_count;
    const size_t sizes[2] = {count * picture_pixel_size(target), count * sizeof(float)};
    void *const pixels[2] = {target->pixels, target->depths};
    const VkFormat formats[2] = {FORMATS[target->format], VK_FORMAT_D32_SFLOAT};
    const int image_count = target->has_depth ? 2 : 1;
    VkCommandBuffer commands = vulkan_begin();
    test_image images[2] = {0};
    for (int i = 0; i < image_count; i++) {
        images[i] = vulkan_upload(commands, target, formats[i], pixels[i], sizes[i]);
    }
    const helve_vulkan_draw_options options = {.format = formats[0],
                                               .output = output,
                                               .image = images[0].image,
                                               .view = images[0].view,
                                               .layer = (uint32_t)target->layer,
                                               .layout = GENERAL,
                                               .depth_view = images[1].view,
                                               .depth_layout = GENERAL,
                                               .depth_format = images[1].format,
                                               .no_copy = target->cannot_be_copied};
    helve_vulkan_begin_frame(overlay);
    const helve_result result =
        output && output->direct
            ? draw_inside_pass(commands, data, &options, &images[0], &images[1])
            : helve_vulkan_draw(overlay, commands, data, &options);
    for (int i = 0; i < image_count; i++) {
        vulkan_move(commands, &images[i], GENERAL, GENERAL);
        vulkan_download(commands, &images[i]);
    }
    vulkan_finish(commands);
    for (int i = 0; i < image_count; i++) {
        memcpy(pixels[i], images[i].mapped, sizes[i]);
        vulkan_free(&images[i]);
    }
    return (draw_report){result, *helve_vulkan_get_stats(overlay)};
}

static helve_texture make_texture(const uint8_t rgba[16]) {
    vulkan_free(&texture);
    VkCommandBuffer commands = vulkan_begin();
    const picture size = {.width = 2, .height = 2, .layer_count = 1};
    texture = vulkan_upload(commands, &size, VK_FORMAT_R8G8B8A8_SRGB, rgba, 16);
    vulkan_move(commands, &texture, GENERAL, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
    vulkan_finish(commands);
    return (helve_texture)texture.view;
}

const test_device VULKAN_DEVICE = {vulkan_open, close_vulkan, recreate, draw_vulkan,
                                   .make_texture = make_texture};
