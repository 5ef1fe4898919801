/* What can be learnt of the host's target. Vulkan tells no image's size, only that of its memory.
 */
#include "overlay.h"

static const target_format FORMATS[TARGET_FORMAT_COUNT] = {
    {VK_FORMAT_R8G8B8A8_UNORM, 4, false, false},
    {VK_FORMAT_B8G8R8A8_UNORM, 4, false, false},
    {VK_FORMAT_A8B8G8R8_UNORM_PACK32, 4, false, false},
    {VK_FORMAT_R8G8B8A8_SRGB, 4, true, false},
    {VK_FORMAT_B8G8R8A8_SRGB, 4, true, false},
    {VK_FORMAT_A8B8G8R8_SRGB_PACK32, 4, true, false},
    {VK_FORMAT_A2B10G10R10_UNORM_PACK32, 4, false, false},
    {VK_FORMAT_A2R10G10B10_UNORM_PACK32, 4, false, false},
    {VK_FORMAT_R16G16B16A16_UNORM, 8, false, false},
    {VK_FORMAT_B10G11R11_UFLOAT_PACK32, 4, false, true},
    {VK_FORMAT_R16G16B16A16_SFLOAT, 8, false, true},
    {VK_FORMAT_R32G32B32A32_SFLOAT, 16, false, true}};

/* Images of one size differ by less than this factor in memory, whatever their usage. */
static const double MOST_OVERHEAD = 1.125;

typedef struct vulkan_target {
    const helve_vulkan *overlay;
    const helve_vulkan_draw_options *options;
} vulkan_target;

size_t hv_vulkan_find_format(VkFormat format, target_format *found) {
    size_t i = 0;
    while (i < TARGET_FORMAT_COUNT && FORMATS[i].format != format) {
        i++;
    }
    *found = i < TARGET_FORMAT_COUNT ? FORMATS[i] : (target_format){0};
    return i;
}

static double bytes_of(const helve_vulkan *overlay, VkImage image) {
    VkMemoryRequirements needs = {0};
    overlay->vk.GetImageMemoryRequirements(overlay->options.device, image, &needs);
    return (double)needs.size;
}

/* What a target of that size would take on this device, or zero if there can be none. */
static double bytes_for(const vulkan_target *target, helve_vec2 size) {
    const helve_vulkan *overlay = target->overlay;
    if (!(fmin(size.x, size.y) >= 1 && fmax(size.x, size.y) <= overlay->largest_side)) {
        return 0;
    }
    const VkImageCreateInfo info = {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                    .imageType = VK_IMAGE_TYPE_2D,
                                    .format = target->options->format,
                                    .extent = {(uint32_t)size.x, (uint32_t)size.y, 1},
                                    .mipLevels = 1,
                                    .arrayLayers = 1,
                                    .samples = VK_SAMPLE_COUNT_1_BIT,
                                    .usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT |
                                             VK_IMAGE_USAGE_SAMPLED_BIT};
    VkImage image = VK_NULL_HANDLE;
    if (overlay->vk.CreateImage(overlay->options.device, &info, NULL, &image) != VK_SUCCESS) {
        return 0;
    }
    const double bytes = bytes_of(overlay, image);
    overlay->vk.DestroyImage(overlay->options.device, image, NULL);
    return bytes;
}

/* Whether the image takes the memory of a window that ends where the view does, and more than a
 * panel that holds the view alone. */
static bool weighs_as_window(const vulkan_target *target, helve_rect view) {
    target_format format;
    if (!target->options->image ||
        hv_vulkan_find_format(target->options->format, &format) == TARGET_FORMAT_COUNT) {
        return false;
    }
    const helve_vec2 corner = hv_far_corner(view);
    const double bytes = bytes_of(target->overlay, target->options->image);
    const bool is_presented = target->options->layout == VK_IMAGE_LAYOUT_PRESENT_SRC_KHR;
    if (bytes < corner.x * corner.y * format.pixel_bytes) {
        return false;
    }
    return is_presented ||
           (bytes <= MOST_OVERHEAD * bytes_for(target, corner) &&
            bytes > bytes_for(target, helve_v2(ceil(view.width) + 1, ceil(view.height) + 1)));
}

/* A view at the pointer's origin starts at the first pixel of a window and of a panel alike. */
static helve_vec2 measure(void *user, helve_rect view) {
    const bool is_known = (view.x == 0 && view.y == 0) || weighs_as_window(user, view);
    return is_known ? hv_far_corner(view) : helve_v2(0, 0);
}

helve_result hv_vulkan_measure(helve_vulkan *overlay, const helve_vulkan_draw_options *options) {
    vulkan_target target = {overlay, options};
    const target_clues clues = {.top_row_first = true, .measure = measure, .user = &target};
    return hv_plan_measure(&overlay->plan, &clues);
}
