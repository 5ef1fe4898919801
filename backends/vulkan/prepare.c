/* All of a draw that can fail, once it is planned. It records nothing. */
#include "overlay.h"

#include <string.h>

static const VkDeviceSize LEAST_FRAME_BYTES = 1U << 16U;

/* One call's part of the frame's buffer, and what it has made so far. */
typedef struct preparation {
    helve_vulkan *overlay;
    const helve_vulkan_draw_options *options;
    vulkan_draw *draw;
    VkDescriptorBufferInfo constants;
    VkDescriptorBufferInfo buffers[HELVE_BUFFER_COUNT];
    VkDescriptorSet constants_set;
    VkDescriptorSet vertex_sets[HELVE_BUFFER_COUNT];
} preparation;

static helve_result take_draw(helve_vulkan *overlay, vulkan_draw **draw) {
    vulkan_frame *frame = current_frame(overlay);
    if (frame->used_draws == MOST_DRAWS) {
        return hv_host_fail(
            &overlay->host, HELVE_ERROR_LIMIT,
            "A frame has 256 draws at most; call helve_vulkan_begin_frame in each.");
    }
    if (frame->used_draws == frame->draws.count) {
        vulkan_draw *added = hv_host_append(&overlay->host, &frame->draws, sizeof *added, 1);
        if (!added) {
            return HELVE_ERROR_OUT_OF_MEMORY;
        }
        *added = (vulkan_draw){0};
    }
    *draw = (vulkan_draw *)frame->draws.items + frame->used_draws++;
    return HELVE_OK;
}

static void run_uploads(const helve_plan_buffer *buffer, char *mapped) {
    for (uint32_t i = 0; i < buffer->upload_count; i++) {
        memcpy(mapped + buffer->uploads[i].offset, buffer->uploads[i].bytes,
               buffer->uploads[i].size);
    }
}

/* Meshes are read in every frame, so they belong on the device. A frame's records are read once. */
static helve_result fill_buffers(preparation *p) {
    helve_vulkan *overlay = p->overlay;
    const helve_plan *plan = overlay->plan;
    const helve_plan_buffer *records = &plan->buffers[HELVE_BUFFER_FRAME];
    const helve_plan_buffer *lasting = &plan->buffers[HELVE_BUFFER_LASTING];
    vulkan_frame *frame = current_frame(overlay);
    const VkDeviceSize head = plan->draw_count * sizeof *plan->constants;
    const VkDeviceSize size =
        head + ((VkDeviceSize)records->size + OFFSET_STEP - 1) / OFFSET_STEP * OFFSET_STEP;
    helve_result result = HELVE_OK;
    if (!frame->buffer || frame->used_bytes + size > frame->buffer->size) {
        const VkDeviceSize needed = frame->used_bytes + size;
        result = hv_vulkan_renew_buffer(overlay, &frame->buffer,
                                        needed + needed / 2 + LEAST_FRAME_BYTES, false);
        frame->used_bytes = result == HELVE_OK ? 0 : frame->used_bytes;
    }
    if (result == HELVE_OK && lasting->is_new) {
        result = hv_vulkan_renew_buffer(overlay, &overlay->lasting, lasting->size, true);
    }
    if (result != HELVE_OK || !frame->buffer) {
        return result;
    }
    char *mapped = (char *)frame->buffer->mapped + frame->used_bytes;
    memcpy(mapped, plan->constants, (size_t)head);
    run_uploads(records, mapped + head);
    VkBuffer buffer = frame->buffer->buffer;
    p->constants = (VkDescriptorBufferInfo){buffer, frame->used_bytes, sizeof *plan->constants};
    p->buffers[HELVE_BUFFER_FRAME] = p->buffers[HELVE_BUFFER_LASTING] =
        (VkDescriptorBufferInfo){buffer, frame->used_bytes + head, records->size};
    frame->used_bytes += size;
    if (lasting->size > 0) {
        run_uploads(lasting, overlay->lasting->mapped);
        p->buffers[HELVE_BUFFER_LASTING] =
            (VkDescriptorBufferInfo){overlay->lasting->buffer, 0, lasting->size};
    }
    return HELVE_OK;
}

static helve_result empty_pool(const helve_vulkan *overlay, vulkan_draw *draw) {
    const vulkan_api *vk = &overlay->vk;
    VkDevice device = overlay->options.device;
    if (draw->pool_draws >= overlay->plan->draw_count) {
        return hv_vulkan_check(overlay, vk->ResetDescriptorPool(device, draw->pool, 0),
                               "descriptors");
    }
    vk->DestroyDescriptorPool(device, draw->pool, NULL);
    const uint32_t draws = 2 * overlay->plan->draw_count;
    const VkDescriptorPoolSize sizes[] = {
        {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC, 1},
        {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, draws + 2 * HELVE_BUFFER_COUNT},
        {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, 2 * draws}};
    const VkDescriptorPoolCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                             .maxSets = draws + 1 + HELVE_BUFFER_COUNT,
                                             .poolSizeCount = 3,
                                             .pPoolSizes = sizes};
    const VkResult result = vk->CreateDescriptorPool(device, &info, NULL, &draw->pool);
    draw->pool = result == VK_SUCCESS ? draw->pool : VK_NULL_HANDLE;
    draw->pool_draws = result == VK_SUCCESS ? draws : 0;
    return hv_vulkan_check(overlay, result, "a descriptor pool");
}

/* Images, and then buffers, as the layout has them. */
static helve_result make_set(const preparation *p, VkDescriptorSetLayout layout,
                             const VkDescriptorImageInfo *images, uint32_t image_count,
                             const VkDescriptorBufferInfo *buffers, uint32_t buffer_count,
                             VkDescriptorSet *set) {
    const helve_vulkan *overlay = p->overlay;
    const VkDescriptorSetAllocateInfo info = {.sType =
                                                  VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                              .descriptorPool = p->draw->pool,
                                              .descriptorSetCount = 1,
                                              .pSetLayouts = &layout};
    const VkResult result = overlay->vk.AllocateDescriptorSets(overlay->options.device, &info, set);
    if (result != VK_SUCCESS) {
        return hv_vulkan_check(overlay, result, "descriptors");
    }
    const VkDescriptorType buffer_type = layout == overlay->constants_layout
                                             ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC
                                             : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
    VkWriteDescriptorSet writes[3];
    for (uint32_t i = 0; i < image_count + buffer_count; i++) {
        const bool is_image = i < image_count;
        writes[i] = (VkWriteDescriptorSet){
            .sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
            .dstSet = *set,
            .dstBinding = i,
            .descriptorCount = 1,
            .descriptorType = is_image ? VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER : buffer_type,
            .pImageInfo = is_image ? &images[i] : NULL,
            .pBufferInfo = is_image ? NULL : &buffers[i - image_count]};
    }
    overlay->vk.UpdateDescriptorSets(overlay->options.device, image_count + buffer_count, writes, 0,
                                     NULL);
    return HELVE_OK;
}

static helve_result make_shared_sets(preparation *p) {
    helve_result r = empty_pool(p->overlay, p->draw);
    r = r ? r
          : make_set(p, p->overlay->constants_layout, NULL, 0, &p->constants, 1, &p->constants_set);
    for (int i = 0; r == HELVE_OK && i < HELVE_BUFFER_COUNT; i++) {
        const VkDescriptorBufferInfo buffers[2] = {p->buffers[HELVE_BUFFER_FRAME], p->buffers[i]};
        r = make_set(p, p->overlay->vertex_layout, NULL, 0, buffers, 2, &p->vertex_sets[i]);
    }
    return r;
}

static helve_result make_images(const preparation *p) {
    const VkImageUsageFlags read = VK_IMAGE_USAGE_SAMPLED_BIT;
    const VkFormat formats[] = {CANVAS_FORMAT, CANVAS_DEPTH_FORMAT, p->options->format,
                                CANVAS_FORMAT};
    const VkImageUsageFlags usages[] = {read | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
                                        VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT,
                                        read | VK_IMAGE_USAGE_TRANSFER_DST_BIT, read};
    helve_result result = HELVE_OK;
    for (int i = 0; result == HELVE_OK && i < HELVE_OWN_IMAGE_COUNT; i++) {
        const helve_plan_size size = p->overlay->plan->images[i];
        if (size.width > 0) {
            result = hv_vulkan_need_image(p->overlay, &p->overlay->images[i], formats[i], size,
                                          usages[i]);
        }
    }
    return result;
}

/* They are made for each call, since the host's view may be gone by the next. */
static helve_result need_framebuffer(const preparation *p, const helve_plan_pass *planned,
                                     VkRenderPass pass) {
    const helve_vulkan *overlay = p->overlay;
    const bool is_canvas = planned->color == HELVE_IMAGE_CANVAS;
    VkFramebuffer *made = is_canvas ? &p->draw->canvas_framebuffer : &p->draw->target_framebuffer;
    if (*made) {
        return HELVE_OK;
    }
    const VkImageView views[2] = {is_canvas ? overlay->images[HELVE_IMAGE_CANVAS]->view
                                            : p->options->view,
                                  overlay->images[HELVE_IMAGE_CANVAS_DEPTH]->view};
    const VkFramebufferCreateInfo info = {.sType = VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
                                          .renderPass = pass,
                                          .attachmentCount = is_canvas ? 2 : 1,
                                          .pAttachments = views,
                                          .width = planned->viewport.x + planned->viewport.width,
                                          .height = planned->viewport.y + planned->viewport.height,
                                          .layers = 1};
    const VkResult result =
        overlay->vk.CreateFramebuffer(overlay->options.device, &info, NULL, made);
    *made = result == VK_SUCCESS ? *made : VK_NULL_HANDLE;
    return hv_vulkan_check(overlay, result, "a framebuffer");
}

static VkDescriptorImageInfo describe_image(const preparation *p, const helve_plan_draw *draw,
                                            helve_plan_image image) {
    const helve_vulkan *overlay = p->overlay;
    VkDescriptorImageInfo info = {overlay->nearest_sampler, p->options->depth_view,
                                  VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
    if (image == HELVE_IMAGE_SCENE_DEPTH) {
        info.imageLayout = p->options->depth_layout;
    } else if (image == HELVE_IMAGE_TEXTURE) {
        /* Such handles have 64 bits on every platform, as pointers or as integers. */
        memcpy(&info.imageView, &draw->texture, sizeof draw->texture);
        info.sampler = overlay->options.texture_sampler ? overlay->options.texture_sampler
                                                        : overlay->linear_sampler;
    } else {
        info.imageView = overlay->images[image]->view;
    }
    return info;
}

static helve_result prepare_draw(const preparation *p, uint32_t index, pipeline_key key) {
    helve_vulkan *overlay = p->overlay;
    const helve_plan_draw *draw = &overlay->plan->draws[index];
    const uint32_t image_count = helve_pipeline_get(draw->pipeline)->image_count;
    VkDescriptorImageInfo images[2];
    for (uint32_t i = 0; i < image_count; i++) {
        images[i] = describe_image(p, draw, draw->images[i]);
    }
    bound_draw *bound = (bound_draw *)overlay->bound.items + index;
    bound->sets[SET_VERTEX] = p->vertex_sets[draw->geometry];
    bound->sets[SET_VERTEX_CONSTANTS] = bound->sets[SET_FRAGMENT_CONSTANTS] = p->constants_set;
    key.index = draw->pipeline;
    const helve_result result = hv_vulkan_need_pipeline(overlay, &key, &bound->pipeline);
    return result ? result
                  : make_set(p, overlay->fragment_layouts[image_count], images, image_count,
                             &p->buffers[draw->geometry], 1, &bound->sets[SET_FRAGMENT]);
}

static helve_result prepare_pass(const preparation *p, const helve_plan_pass *pass) {
    const helve_vulkan_draw_options *o = p->options;
    pipeline_key key = {o->render_pass,    o->subpass,   o->samples, o->format, o->depth_format,
                        o->stencil_format, o->view_mask, true,       0};
    helve_result r = HELVE_OK;
    if (!is_direct(o)) {
        /* Passes that differ only in what they clear can share pipelines and framebuffers. */
        helve_plan_pass model = *pass;
        model.color_load = HELVE_LOAD_KEEP;
        key = (pipeline_key){.samples = pass->color == HELVE_IMAGE_CANVAS ? VK_SAMPLE_COUNT_1_BIT
                                                                          : o->samples};
        r = hv_vulkan_need_pass(p->overlay, pass, o, &key.render_pass);
        r = r ? r : hv_vulkan_need_pass(p->overlay, &model, o, &key.render_pass);
        r = r ? r : need_framebuffer(p, pass, key.render_pass);
    }
    for (uint32_t i = 0; r == HELVE_OK && i < pass->draw_count; i++) {
        r = prepare_draw(p, pass->first_draw + i, key);
    }
    return r;
}

helve_result hv_vulkan_prepare(helve_vulkan *overlay, const helve_vulkan_draw_options *options,
                               vulkan_draw **draw) {
    const helve_plan *plan = overlay->plan;
    overlay->bound.count = 0;
    helve_result r =
        hv_host_append(&overlay->host, &overlay->bound, sizeof(bound_draw), plan->draw_count)
            ? take_draw(overlay, draw)
            : HELVE_ERROR_OUT_OF_MEMORY;
    preparation p = {overlay, options, .draw = *draw};
    r = r ? r : fill_buffers(&p);
    r = r ? r : make_shared_sets(&p);
    r = r ? r : make_images(&p);
    for (uint32_t i = 0; r == HELVE_OK && i < plan->pass_count; i++) {
        r = prepare_pass(&p, &plan->passes[i]);
    }
    return r;
}
