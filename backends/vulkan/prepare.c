/* All of a draw that can fail. It records nothing. */
#include "overlay.h"

#include <string.h>

/* The largest alignment that Vulkan lets a device ask of a buffer's offset. */
static const size_t CONSTANTS_STRIDE = 256;

static bool has_features(const helve_vulkan *overlay, VkFormat format,
                         VkFormatFeatureFlags wanted) {
    VkFormatProperties properties;
    overlay->vk.GetPhysicalDeviceFormatProperties(overlay->options.physical_device, format,
                                                  &properties);
    return (properties.optimalTilingFeatures & wanted) == wanted;
}

static helve_result build_plan(helve_vulkan *overlay, const helve_vulkan_draw_options *options,
                               size_t *format_index) {
    frame_plan *plan = &overlay->plan;
    const bool direct = plan->output.direct;
    target_format format;
    const size_t i = hv_vulkan_find_format(options->format, &format);
    if (i == TARGET_FORMAT_COUNT || !has_features(overlay, options->format,
                                                  VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT |
                                                      VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT)) {
        return hv_host_fail(
            &plan->host, HELVE_ERROR_UNSUPPORTED,
            "The target's format is not an RGB one that helve and the device blend.");
    }
    if (!direct && (options->samples > VK_SAMPLE_COUNT_1_BIT ||
                    !has_features(overlay, CANVAS_DEPTH_FORMAT,
                                  VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT))) {
        return hv_host_fail(
            &plan->host, HELVE_ERROR_UNSUPPORTED,
            "A multisampled target, or a device without float depth, needs the direct mode.");
    }
    if (!direct && (!options->image || !options->view)) {
        return hv_host_fail(&plan->host, HELVE_ERROR_INVALID_ARGUMENT,
                            "Outside the direct mode, the target needs an image and a view.");
    }
    *format_index = i;
    const plan_target target = {.has_depth = direct ? options->depth_format != VK_FORMAT_UNDEFINED
                                                    : options->depth_view != VK_NULL_HANDLE,
                                .is_srgb = format.is_srgb,
                                .is_float = format.is_float,
                                .largest_side = overlay->largest_side};
    return hv_plan_build(plan, &target);
}

static helve_result take_draw(helve_vulkan *overlay, vulkan_draw **draw) {
    vulkan_frame *frame = current_frame(overlay);
    if (frame->used_draws == MOST_DRAWS) {
        return hv_host_fail(
            &overlay->plan.host, HELVE_ERROR_LIMIT,
            "A frame has 256 draws at most; call helve_vulkan_begin_frame in each.");
    }
    if (frame->used_draws == frame->draws.count) {
        vulkan_draw *added = hv_host_append(&overlay->plan.host, &frame->draws, sizeof *added, 1);
        if (!added) {
            return HELVE_ERROR_OUT_OF_MEMORY;
        }
        *added = (vulkan_draw){0};
    }
    *draw = (vulkan_draw *)frame->draws.items + frame->used_draws++;
    return HELVE_OK;
}

static helve_result upload_frame(helve_vulkan *overlay, vulkan_draw *draw) {
    frame_plan *plan = &overlay->plan;
    const size_t texel_offset = plan->commands.count * CONSTANTS_STRIDE;
    const size_t texel_size = plan->texels.count * sizeof(texel);
    const helve_result result =
        hv_vulkan_need_buffer(overlay, &draw->buffer, texel_offset + texel_size);
    if (result == HELVE_OK) {
        char *mapped = draw->buffer->mapped;
        const draw_command *commands = plan->commands.items;
        for (size_t i = 0; i < plan->commands.count; i++) {
            memcpy(mapped + i * CONSTANTS_STRIDE, &commands[i].constants, sizeof(shader_constants));
        }
        memcpy(mapped + texel_offset, plan->texels.items, texel_size);
        plan->stats.uploaded_bytes += texel_offset + texel_size;
    }
    return result;
}

static helve_result empty_pool(helve_vulkan *overlay, vulkan_draw *draw) {
    const vulkan_api *vk = &overlay->vk;
    VkDevice device = overlay->options.device;
    if (draw->pool_sets >= overlay->plan.commands.count) {
        return hv_vulkan_check(overlay, vk->ResetDescriptorPool(device, draw->pool, 0),
                               "descriptors");
    }
    vk->DestroyDescriptorPool(device, draw->pool, NULL);
    const uint32_t sets = 2 * (uint32_t)overlay->plan.commands.count;
    const VkDescriptorPoolSize sizes[] = {{descriptor_type(BINDING_CONSTANTS), sets},
                                          {descriptor_type(BINDING_FRAME), 2 * sets},
                                          {descriptor_type(BINDING_SCENE), 2 * sets}};
    const VkDescriptorPoolCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                             .maxSets = sets,
                                             .poolSizeCount = 3,
                                             .pPoolSizes = sizes};
    const VkResult result = vk->CreateDescriptorPool(device, &info, NULL, &draw->pool);
    draw->pool = result == VK_SUCCESS ? draw->pool : VK_NULL_HANDLE;
    draw->pool_sets = result == VK_SUCCESS ? sets : 0;
    return hv_vulkan_check(overlay, result, "a descriptor pool");
}

static helve_result make_framebuffer(helve_vulkan *overlay, VkRenderPass pass,
                                     const VkImageView *views, VkExtent2D extent,
                                     VkFramebuffer *framebuffer) {
    const VkFramebufferCreateInfo info = {.sType = VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
                                          .renderPass = pass,
                                          .attachmentCount = pass == overlay->canvas_pass ? 2 : 1,
                                          .pAttachments = views,
                                          .width = extent.width,
                                          .height = extent.height,
                                          .layers = 1};
    const VkResult result =
        overlay->vk.CreateFramebuffer(overlay->options.device, &info, NULL, framebuffer);
    *framebuffer = result == VK_SUCCESS ? *framebuffer : VK_NULL_HANDLE;
    return hv_vulkan_check(overlay, result, "a framebuffer");
}

/* Framebuffers are made for each draw, since the host's view may be gone by the next. */
static helve_result prepare_images(helve_vulkan *overlay, const helve_vulkan_draw_options *options,
                                   vulkan_draw *draw, VkRenderPass *target_pass) {
    const frame_plan *plan = &overlay->plan;
    const VkExtent2D extent = {plan->canvas.width, plan->canvas.height};
    const VkImageUsageFlags sampled = VK_IMAGE_USAGE_SAMPLED_BIT;
    helve_result r = hv_vulkan_need_pass(overlay, CANVAS_FORMAT, true, &overlay->canvas_pass);
    r = r ? r : hv_vulkan_need_pass(overlay, options->format, false, target_pass);
    r = r ? r
          : hv_vulkan_need_image(overlay, &overlay->blank, CANVAS_FORMAT, (VkExtent2D){1, 1},
                                 sampled);
    r = r ? r
          : hv_vulkan_need_image(overlay, &overlay->canvas, CANVAS_FORMAT, extent,
                                 sampled | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT);
    r = r ? r
          : hv_vulkan_need_image(overlay, &overlay->canvas_depth, CANVAS_DEPTH_FORMAT, extent,
                                 VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT);
    if (r == HELVE_OK && plan->curve != CURVE_LINEAR) {
        const VkExtent2D copied = {extent.width / plan->supersampling,
                                   extent.height / plan->supersampling};
        r = hv_vulkan_need_image(overlay, &overlay->copy, options->format, copied,
                                 sampled | VK_IMAGE_USAGE_TRANSFER_DST_BIT);
    }
    if (r != HELVE_OK) {
        return r;
    }
    const VkImageView views[2] = {overlay->canvas->view, overlay->canvas_depth->view};
    const VkExtent2D reach = {(uint32_t)(plan->rect.x + plan->rect.width),
                              (uint32_t)(plan->rect.y + plan->rect.height)};
    r = make_framebuffer(overlay, overlay->canvas_pass, views, extent, &draw->canvas_framebuffer);
    return r ? r
             : make_framebuffer(overlay, *target_pass, &options->view, reach,
                                &draw->target_framebuffer);
}

/* Stores the picture and the scene of a command. */
static void choose_images(const helve_vulkan *overlay, const helve_vulkan_draw_options *options,
                          const draw_command *command, VkDescriptorImageInfo images[2]) {
    VkImageView blank = overlay->plan.output.direct ? VK_NULL_HANDLE : overlay->blank->view;
    images[0] = images[1] = (VkDescriptorImageInfo){overlay->nearest_sampler, blank,
                                                    VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
    if (command->state.shader == SHADER_COMPOSITE) {
        images[1].imageView = overlay->plan.curve == CURVE_LINEAR ? blank : overlay->copy->view;
        images[0].imageView = overlay->canvas->view;
    }
    if (command->constants.buffer_sign != 0) {
        images[1].imageView = options->depth_view;
        images[1].imageLayout = options->depth_layout;
    }
    if (command->texture) {
        /* Such handles have 64 bits on every platform, as pointers or as integers. */
        memcpy(&images[0].imageView, &command->texture, sizeof command->texture);
        images[0].sampler = overlay->options.texture_sampler ? overlay->options.texture_sampler
                                                             : overlay->linear_sampler;
    }
}

static helve_result make_set(helve_vulkan *overlay, const helve_vulkan_draw_options *options,
                             const vulkan_draw *draw, size_t index, VkDescriptorSet *set) {
    const frame_plan *plan = &overlay->plan;
    const draw_command *command = (const draw_command *)plan->commands.items + index;
    const VkDescriptorSetAllocateInfo info = {
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
        .descriptorPool = draw->pool,
        .descriptorSetCount = 1,
        .pSetLayouts = &overlay->set_layouts[image_count(command->state.shader)]};
    const VkResult result = overlay->vk.AllocateDescriptorSets(overlay->options.device, &info, set);
    if (result != VK_SUCCESS) {
        return hv_vulkan_check(overlay, result, "descriptors");
    }
    const VkDescriptorBufferInfo frame = {draw->buffer->buffer,
                                          plan->commands.count * CONSTANTS_STRIDE,
                                          plan->texels.count * sizeof(texel)};
    VkDescriptorBufferInfo buffers[BINDING_PICTURE] = {
        {frame.buffer, index * CONSTANTS_STRIDE, sizeof(shader_constants)}, frame, frame};
    if (command->has_geometry) {
        const vulkan_resource *geometry = command->geometry.pointer;
        buffers[BINDING_GEOMETRY] = (VkDescriptorBufferInfo){geometry->buffer, 0, VK_WHOLE_SIZE};
    }
    VkDescriptorImageInfo images[2];
    choose_images(overlay, options, command, images);
    VkWriteDescriptorSet writes[BINDING_COUNT];
    const uint32_t count = BINDING_PICTURE + image_count(command->state.shader);
    for (uint32_t i = 0; i < count; i++) {
        const bool is_image = i >= BINDING_PICTURE;
        writes[i] =
            (VkWriteDescriptorSet){.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                   .dstSet = *set,
                                   .dstBinding = i,
                                   .descriptorCount = 1,
                                   .descriptorType = descriptor_type(i),
                                   .pImageInfo = is_image ? &images[i - BINDING_PICTURE] : NULL,
                                   .pBufferInfo = is_image ? NULL : &buffers[i]};
    }
    overlay->vk.UpdateDescriptorSets(overlay->options.device, count, writes, 0, NULL);
    return HELVE_OK;
}

static pass_key pass_of(const helve_vulkan *overlay, const helve_vulkan_draw_options *options,
                        const draw_command *command, VkRenderPass target_pass) {
    if (overlay->plan.output.direct) {
        return (pass_key){options->render_pass,
                          options->subpass,
                          options->samples,
                          options->format,
                          options->depth_format,
                          options->stencil_format,
                          true};
    }
    const bool is_composite = command->state.shader == SHADER_COMPOSITE;
    return (pass_key){.render_pass = is_composite ? target_pass : overlay->canvas_pass,
                      .samples = VK_SAMPLE_COUNT_1_BIT};
}

helve_result hv_vulkan_prepare(helve_vulkan *overlay, const helve_vulkan_draw_options *options,
                               vulkan_draw **draw, VkRenderPass *target_pass) {
    const frame_plan *plan = &overlay->plan;
    size_t format = 0;
    helve_result r = build_plan(overlay, options, &format);
    if (r != HELVE_OK || plan->commands.count == 0) {
        return r;
    }
    overlay->bound.count = 0;
    bound_command *bound =
        hv_host_append(&plan->host, &overlay->bound, sizeof *bound, plan->commands.count);
    r = bound ? take_draw(overlay, draw) : HELVE_ERROR_OUT_OF_MEMORY;
    r = r ? r : upload_frame(overlay, *draw);
    r = r ? r : empty_pool(overlay, *draw);
    if (r == HELVE_OK && !plan->output.direct) {
        r = prepare_images(overlay, options, *draw, &overlay->target_passes[format]);
    }
    *target_pass = overlay->target_passes[format];
    const draw_command *commands = plan->commands.items;
    for (size_t i = 0; r == HELVE_OK && i < plan->commands.count; i++) {
        const pass_key pass = pass_of(overlay, options, &commands[i], *target_pass);
        r = hv_vulkan_need_pipeline(overlay, &pass, &commands[i].state, &bound[i].pipeline);
        r = r ? r : make_set(overlay, options, *draw, i, &bound[i].set);
    }
    return r;
}
