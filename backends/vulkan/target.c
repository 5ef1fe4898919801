/* What can be learnt of the host's target. Vulkan tells no image's size, only that of its memory.
 */
#include "overlay.h"

typedef struct target_format {
    VkFormat format;
    uint32_t pixel_bytes;
    bool is_srgb;
    bool is_float;
} target_format;

static const target_format FORMATS[] = {{VK_FORMAT_R8G8B8A8_UNORM, 4, false, false},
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
    const target_format *format;
} vulkan_target;

static const target_format *find_format(VkFormat format) {
    for (size_t i = 0; i < sizeof FORMATS / sizeof *FORMATS; i++) {
        if (FORMATS[i].format == format) {
            return &FORMATS[i];
        }
    }
    return NULL;
}

static helve_vec2 far_corner(helve_rect r) {
    return helve_v2(round(r.x + r.width), round(r.y + r.height));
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
    if (!target->options->image) {
        return false;
    }
    const helve_vec2 corner = far_corner(view);
    const double bytes = bytes_of(target->overlay, target->options->image);
    const bool is_presented = target->options->layout == VK_IMAGE_LAYOUT_PRESENT_SRC_KHR;
    if (bytes < corner.x * corner.y * target->format->pixel_bytes) {
        return false;
    }
    return is_presented ||
           (bytes <= MOST_OVERHEAD * bytes_for(target, corner) &&
            bytes > bytes_for(target, helve_v2(ceil(view.width) + 1, ceil(view.height) + 1)));
}

/* A view at the pointer's origin starts at the first pixel of a window and of a panel alike. */
static helve_vec2 measure(void *user, helve_rect view) {
    const bool is_known = (view.x == 0 && view.y == 0) || weighs_as_window(user, view);
    return is_known ? far_corner(view) : helve_v2(0, 0);
}

static bool has_features(const helve_vulkan *overlay, VkFormat format,
                         VkFormatFeatureFlags wanted) {
    VkFormatProperties properties;
    overlay->vk.GetPhysicalDeviceFormatProperties(overlay->options.physical_device, format,
                                                  &properties);
    return (properties.optimalTilingFeatures & wanted) == wanted;
}

static helve_result check_target(const vulkan_target *target) {
    const helve_vulkan *overlay = target->overlay;
    const helve_vulkan_draw_options *options = target->options;
    if (!target->format ||
        !has_features(overlay, options->format, VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT)) {
        return hv_host_fail(
            &overlay->host, HELVE_ERROR_UNSUPPORTED,
            "The target's format is not an RGB one that helve and the device blend.");
    }
    if (is_direct(options)) {
        const bool has_view = options->layer < 32 && options->view_mask >> options->layer & 1U;
        return options->view_mask == 0 || has_view
                   ? HELVE_OK
                   : hv_host_fail(&overlay->host, HELVE_ERROR_INVALID_ARGUMENT,
                                  "In a multiview pass, `layer` must be a view of `view_mask`.");
    }
    if (!has_features(overlay, CANVAS_DEPTH_FORMAT,
                      VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT)) {
        return hv_host_fail(&overlay->host, HELVE_ERROR_UNSUPPORTED,
                            "A device without float depth needs the direct mode.");
    }
    return options->image && options->view
               ? HELVE_OK
               : hv_host_fail(&overlay->host, HELVE_ERROR_INVALID_ARGUMENT,
                              "Outside the direct mode, the target needs an image and a view.");
}

helve_result hv_vulkan_plan(helve_vulkan *overlay, const helve_draw_data *data,
                            const helve_vulkan_draw_options *options) {
    vulkan_target target = {overlay, options, find_format(options->format)};
    const helve_result result = check_target(&target);
    if (result != HELVE_OK || !target.format) {
        return result;
    }
    const helve_plan_target facts = {
        .layer = options->layer,
        .is_srgb = target.format->is_srgb,
        .is_float = target.format->is_float,
        .no_copy = options->no_copy || options->samples > VK_SAMPLE_COUNT_1_BIT ||
                   !has_features(overlay, options->format, VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT),
        .has_depth = is_direct(options) ? options->depth_format != VK_FORMAT_UNDEFINED
                                        : options->depth_view != VK_NULL_HANDLE,
        .measure = measure,
        .measure_user = &target};
    return helve_planner_make(overlay->planner, data, options->output, &facts);
}
