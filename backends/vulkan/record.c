/* Records a prepared draw. Nothing here can fail. */
#include "overlay.h"

typedef struct recorder {
    helve_vulkan *overlay;
    const helve_vulkan_draw_options *target;
    const vulkan_draw *draw;
    const vulkan_api *vk;
    VkCommandBuffer commands;
    VkImageMemoryBarrier moves[5]; /* that wait for the next barrier */
    uint32_t move_count;
} recorder;

static const VkAccessFlags ANY_ACCESS = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT;

static void move_image(recorder *r, VkImage image, uint32_t layer, VkImageLayout from,
                       VkImageLayout to) {
    const VkImageAspectFlags aspect = to == VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL
                                          ? VK_IMAGE_ASPECT_DEPTH_BIT
                                          : VK_IMAGE_ASPECT_COLOR_BIT;
    r->moves[r->move_count++] =
        (VkImageMemoryBarrier){.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                               .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                               .dstAccessMask = ANY_ACCESS,
                               .oldLayout = from,
                               .newLayout = to,
                               .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                               .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                               .image = image,
                               .subresourceRange = {aspect, 0, 1, layer, 1}};
}

/* helve cannot know what the host did before or does next, so each barrier covers everything. */
static void barrier(recorder *r) {
    const VkMemoryBarrier memory = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                                    .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                    .dstAccessMask = ANY_ACCESS};
    r->vk->CmdPipelineBarrier(r->commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                              VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 1, &memory, 0, NULL,
                              r->move_count, r->moves);
    r->move_count = 0;
}

static VkRect2D rect_of(helve_plan_rect r) {
    return (VkRect2D){{(int32_t)r.x, (int32_t)r.y}, {r.width, r.height}};
}

static void run_draws(const recorder *r, const helve_plan_pass *pass) {
    const helve_plan_rect v = pass->viewport;
    const VkViewport viewport = {(float)v.x, (float)v.y, (float)v.width, (float)v.height, 0, 1};
    const VkRect2D scissor = rect_of(v);
    r->vk->CmdSetViewport(r->commands, 0, 1, &viewport);
    r->vk->CmdSetScissor(r->commands, 0, 1, &scissor);
    for (uint32_t i = pass->first_draw; i < pass->first_draw + pass->draw_count; i++) {
        const helve_plan_draw *draw = &r->overlay->plan->draws[i];
        const bound_draw *bound = (const bound_draw *)r->overlay->bound.items + i;
        const uint32_t offset = i * (uint32_t)sizeof(helve_plan_constants);
        r->vk->CmdBindPipeline(r->commands, VK_PIPELINE_BIND_POINT_GRAPHICS, bound->pipeline);
        r->vk->CmdBindDescriptorSets(
            r->commands, VK_PIPELINE_BIND_POINT_GRAPHICS,
            r->overlay->pipeline_layouts[helve_pipeline_get(draw->pipeline)->image_count], 0,
            SET_COUNT, bound->sets, 2, (const uint32_t[]){offset, offset});
        r->vk->CmdDraw(r->commands, draw->vertex_count, draw->instance_count, 0, 0);
    }
}

static void run_pass(const recorder *r, const helve_plan_pass *pass) {
    const VkClearValue clears[2] = {{.color = {{0}}}, {.depthStencil = {1, 0}}};
    VkRenderPassBeginInfo info = {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
                                  .framebuffer = pass->color == HELVE_IMAGE_CANVAS
                                                     ? r->draw->canvas_framebuffer
                                                     : r->draw->target_framebuffer,
                                  .renderArea = rect_of(pass->viewport),
                                  .clearValueCount = 2,
                                  .pClearValues = clears};
    hv_vulkan_need_pass(r->overlay, pass, r->target, &info.renderPass);
    r->vk->CmdBeginRenderPass(r->commands, &info, VK_SUBPASS_CONTENTS_INLINE);
    run_draws(r, pass);
    r->vk->CmdEndRenderPass(r->commands);
}

static void copy_target(recorder *r, VkImageLayout sampled) {
    const VkImageLayout source = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
    const VkImageLayout destination = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
    const helve_plan_rect area = r->overlay->plan->area;
    VkImage copy = r->overlay->images[HELVE_IMAGE_COPY]->image;
    move_image(r, r->target->image, r->target->layer, r->target->layout, source);
    move_image(r, copy, 0, VK_IMAGE_LAYOUT_UNDEFINED, destination);
    barrier(r);
    const VkImageCopy region = {
        .srcSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, r->target->layer, 1},
        .srcOffset = {(int32_t)area.x, (int32_t)area.y, 0},
        .dstSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
        .extent = {area.width, area.height, 1}};
    r->vk->CmdCopyImage(r->commands, r->target->image, source, copy, destination, 1, &region);
    move_image(r, copy, 0, destination, sampled);
}

static void record_composited(recorder *r) {
    const helve_plan *plan = r->overlay->plan;
    const helve_vulkan_draw_options *target = r->target;
    vulkan_resource *const *images = r->overlay->images;
    const VkImageLayout unknown = VK_IMAGE_LAYOUT_UNDEFINED;
    const VkImageLayout drawn = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
    const VkImageLayout sampled = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
    const bool copies = plan->images[HELVE_IMAGE_COPY].width > 0;
    if (copies) {
        copy_target(r, sampled);
    }
    move_image(r, target->image, target->layer,
               copies ? VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL : target->layout, drawn);
    move_image(r, images[HELVE_IMAGE_BLANK]->image, 0, unknown, sampled);
    move_image(r, images[HELVE_IMAGE_CANVAS]->image, 0, unknown, drawn);
    move_image(r, images[HELVE_IMAGE_CANVAS_DEPTH]->image, 0, unknown,
               VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL);
    for (const helve_plan_pass *pass = plan->passes; pass < plan->passes + plan->pass_count;
         pass++) {
        if (pass->color == HELVE_IMAGE_TARGET) {
            move_image(r, images[HELVE_IMAGE_CANVAS]->image, 0, drawn, sampled);
        }
        barrier(r);
        run_pass(r, pass);
    }
    move_image(r, target->image, target->layer, drawn, target->layout);
    barrier(r);
}

helve_result helve_vulkan_draw(helve_vulkan *overlay, VkCommandBuffer commands,
                               const helve_draw_data *data,
                               const helve_vulkan_draw_options *options) {
    if (!overlay) {
        return HELVE_ERROR_INVALID_ARGUMENT;
    }
    if (!commands || !options) {
        return hv_host_fail(&overlay->host, HELVE_ERROR_INVALID_ARGUMENT,
                            "helve_vulkan_draw needs a command buffer and a target.");
    }
    if (!HV_AGREES(options)) {
        return hv_host_fail(&overlay->host, HELVE_ERROR_INVALID_ARGUMENT,
                            HV_WRONG_SIZE(helve_vulkan_draw_options));
    }
    helve_vulkan_draw_options target = *options;
    target.layout = target.layout ? target.layout : VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
    target.depth_layout =
        target.depth_layout ? target.depth_layout : VK_IMAGE_LAYOUT_DEPTH_STENCIL_READ_ONLY_OPTIMAL;
    target.samples = target.samples ? target.samples : VK_SAMPLE_COUNT_1_BIT;

    const helve_output *output = target.output;
    if (!HV_AGREES(output) || !helve_draw_data_has_shapes(data, output ? output->text : NULL)) {
        return helve_planner_make(overlay->planner, data, output, NULL);
    }
    vulkan_draw *draw = NULL;
    helve_result result = hv_vulkan_plan(overlay, data, &target);
    if (result == HELVE_OK && overlay->plan->pass_count > 0) {
        result = hv_vulkan_prepare(overlay, &target, &draw);
    }
    recorder r = {overlay, &target, draw, &overlay->vk, .commands = commands};
    if (result != HELVE_OK) {
        helve_planner_reset(overlay->planner);
    } else if (draw && is_direct(&target)) {
        run_draws(&r, overlay->plan->passes);
    } else if (draw) {
        record_composited(&r);
    }
    return result;
}
