/* Records a prepared draw. Nothing here can fail. */
#include "overlay.h"

typedef struct recorder {
    const helve_vulkan *overlay;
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

static void run(const recorder *r, size_t first, size_t end, VkRect2D area) {
    const VkViewport viewport = {(float)area.offset.x,
                                 (float)area.offset.y,
                                 (float)area.extent.width,
                                 (float)area.extent.height,
                                 0,
                                 1};
    r->vk->CmdSetViewport(r->commands, 0, 1, &viewport);
    r->vk->CmdSetScissor(r->commands, 0, 1, &area);
    const draw_command *commands = r->overlay->plan.commands.items;
    const bound_command *bound = r->overlay->bound.items;
    for (size_t i = first; i < end; i++) {
        const pixel_rect c = commands[i].cleared;
        if (c.width > 0) {
            const VkClearAttachment depth = {
                VK_IMAGE_ASPECT_DEPTH_BIT, 0, {.depthStencil = {1, 0}}};
            const VkClearRect rect = {{{c.x, c.y}, {(uint32_t)c.width, (uint32_t)c.height}}, 0, 1};
            r->vk->CmdClearAttachments(r->commands, 1, &depth, 1, &rect);
        }
        r->vk->CmdBindPipeline(r->commands, VK_PIPELINE_BIND_POINT_GRAPHICS, bound[i].pipeline);
        r->vk->CmdBindDescriptorSets(
            r->commands, VK_PIPELINE_BIND_POINT_GRAPHICS,
            r->overlay->pipeline_layouts[image_count(commands[i].state.shader)], 0, 1,
            &bound[i].set, 0, NULL);
        r->vk->CmdDraw(r->commands, commands[i].vertex_count, commands[i].instance_count, 0, 0);
    }
}

static void run_pass(const recorder *r, VkRenderPass pass, VkFramebuffer framebuffer, size_t first,
                     size_t end, VkRect2D area) {
    const VkClearValue transparent = {0};
    const VkRenderPassBeginInfo info = {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
                                        .renderPass = pass,
                                        .framebuffer = framebuffer,
                                        .renderArea = area,
                                        .clearValueCount = 1,
                                        .pClearValues = &transparent};
    r->vk->CmdBeginRenderPass(r->commands, &info, VK_SUBPASS_CONTENTS_INLINE);
    run(r, first, end, area);
    r->vk->CmdEndRenderPass(r->commands);
}

static void record_composited(recorder *r, const helve_vulkan_draw_options *target,
                              const vulkan_draw *draw, VkRenderPass target_pass, VkRect2D area) {
    const helve_vulkan *overlay = r->overlay;
    const frame_plan *plan = &overlay->plan;
    const VkImageLayout unknown = VK_IMAGE_LAYOUT_UNDEFINED;
    const VkImageLayout drawn = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
    const VkImageLayout sampled = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
    const VkImageLayout source = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
    const VkImageLayout destination = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
    const bool copies = plan->curve != CURVE_LINEAR;

    move_image(r, overlay->blank->image, 0, unknown, sampled);
    move_image(r, overlay->canvas->image, 0, unknown, drawn);
    move_image(r, overlay->canvas_depth->image, 0, unknown,
               VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL);
    if (copies) {
        move_image(r, target->image, target->layer, target->layout, source);
        move_image(r, overlay->copy->image, 0, unknown, destination);
    }
    barrier(r);
    if (copies) {
        const VkImageCopy region = {
            .srcSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, target->layer, 1},
            .srcOffset = {area.offset.x, area.offset.y, 0},
            .dstSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
            .extent = {area.extent.width, area.extent.height, 1}};
        r->vk->CmdCopyImage(r->commands, target->image, source, overlay->copy->image, destination,
                            1, &region);
        move_image(r, overlay->copy->image, 0, destination, sampled);
    }
    const size_t last = plan->commands.count - 1;
    const VkRect2D canvas = {.extent = {area.extent.width * plan->supersampling,
                                        area.extent.height * plan->supersampling}};
    run_pass(r, overlay->canvas_pass, draw->canvas_framebuffer, 0, last, canvas);
    move_image(r, overlay->canvas->image, 0, drawn, sampled);
    move_image(r, target->image, target->layer, copies ? source : target->layout, drawn);
    barrier(r);
    run_pass(r, target_pass, draw->target_framebuffer, last, last + 1, area);
    move_image(r, target->image, target->layer, drawn, target->layout);
    barrier(r);
}

helve_result helve_vulkan_draw(helve_vulkan *overlay, VkCommandBuffer commands,
                               const helve_draw_data *data,
                               const helve_vulkan_draw_options *options) {
    if (!overlay) {
        return HELVE_ERROR_INVALID_ARGUMENT;
    }
    frame_plan *plan = &overlay->plan;
    if (!commands || !options) {
        return hv_host_fail(&plan->host, HELVE_ERROR_INVALID_ARGUMENT,
                            "helve_vulkan_draw needs a command buffer and a target.");
    }
    if (!HV_AGREES(options)) {
        return hv_host_fail(&plan->host, HELVE_ERROR_INVALID_ARGUMENT,
                            HV_WRONG_SIZE(helve_vulkan_draw_options));
    }
    helve_vulkan_draw_options target = *options;
    target.layout = target.layout ? target.layout : VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
    target.depth_layout =
        target.depth_layout ? target.depth_layout : VK_IMAGE_LAYOUT_DEPTH_STENCIL_READ_ONLY_OPTIMAL;
    target.samples = target.samples ? target.samples : VK_SAMPLE_COUNT_1_BIT;

    helve_result result = hv_plan_begin(plan, data, target.output);
    if (result == HELVE_OK && plan->data) {
        result = hv_vulkan_measure(overlay, &target);
    }
    vulkan_draw *draw = NULL;
    VkRenderPass target_pass = VK_NULL_HANDLE;
    if (result == HELVE_OK && plan->rect.width > 0) {
        result = hv_vulkan_prepare(overlay, &target, &draw, &target_pass);
    }
    if (result != HELVE_OK || !draw) {
        return result;
    }
    recorder r = {.overlay = overlay, .vk = &overlay->vk, .commands = commands};
    const VkRect2D area = {{plan->rect.x, plan->rect.y},
                           {(uint32_t)plan->rect.width, (uint32_t)plan->rect.height}};
    if (plan->output.direct) {
        run(&r, 0, plan->commands.count, area);
    } else {
        record_composited(&r, &target, draw, target_pass, area);
    }
    hv_plan_finish(plan);
    return HELVE_OK;
}
