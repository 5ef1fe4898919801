/* Layouts, render passes and pipelines. */
#include "overlay.h"

#include <string.h>

/* The direct mode's vertex shader, which draws in one view of a multiview pass. */
_Alignas(4) static const uint8_t FLAT_MULTIVIEW[] = {
#include "flat_multiview.vert.spv.inc"
};

static VkResult make_sampler(helve_vulkan *overlay, VkFilter filter, VkSampler *sampler) {
    const VkSamplerCreateInfo info = {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                                      .magFilter = filter,
                                      .minFilter = filter,
                                      .mipmapMode = filter == VK_FILTER_LINEAR
                                                        ? VK_SAMPLER_MIPMAP_MODE_LINEAR
                                                        : VK_SAMPLER_MIPMAP_MODE_NEAREST,
                                      .addressModeU = VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
                                      .addressModeV = VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
                                      .maxLod = VK_LOD_CLAMP_NONE};
    const VkResult result =
        overlay->vk.CreateSampler(overlay->options.device, &info, NULL, sampler);
    *sampler = result == VK_SUCCESS ? *sampler : VK_NULL_HANDLE;
    return result;
}

/* Images, and then buffers. */
static VkResult make_set_layout(helve_vulkan *overlay, VkShaderStageFlags stages, uint32_t images,
                                uint32_t buffers, VkDescriptorType buffer_type,
                                VkDescriptorSetLayout *layout) {
    VkDescriptorSetLayoutBinding bindings[3];
    for (uint32_t i = 0; i < images + buffers; i++) {
        bindings[i] = (VkDescriptorSetLayoutBinding){
            i, i < images ? VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER : buffer_type, 1, stages,
            NULL};
    }
    const VkDescriptorSetLayoutCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
        .bindingCount = images + buffers,
        .pBindings = bindings};
    const VkResult result =
        overlay->vk.CreateDescriptorSetLayout(overlay->options.device, &info, NULL, layout);
    *layout = result == VK_SUCCESS ? *layout : VK_NULL_HANDLE;
    return result;
}

static VkResult make_layout(helve_vulkan *overlay, uint32_t images) {
    VkResult result =
        make_set_layout(overlay, VK_SHADER_STAGE_FRAGMENT_BIT, images, 1,
                        VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, &overlay->fragment_layouts[images]);
    const VkDescriptorSetLayout sets[SET_COUNT] = {
        overlay->vertex_layout, overlay->constants_layout, overlay->fragment_layouts[images],
        overlay->constants_layout};
    const VkPipelineLayoutCreateInfo info = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                             .setLayoutCount = SET_COUNT,
                                             .pSetLayouts = sets};
    VkPipelineLayout *layout = &overlay->pipeline_layouts[images];
    result = result
                 ? result
                 : overlay->vk.CreatePipelineLayout(overlay->options.device, &info, NULL, layout);
    *layout = result == VK_SUCCESS ? *layout : VK_NULL_HANDLE;
    return result;
}

helve_result hv_vulkan_make_layouts(helve_vulkan *overlay) {
    VkResult result = make_set_layout(overlay, VK_SHADER_STAGE_VERTEX_BIT, 0, 2,
                                      VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, &overlay->vertex_layout);
    result = result ? result
                    : make_set_layout(
                          overlay, VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT, 0, 1,
                          VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC, &overlay->constants_layout);
    for (uint32_t images = 0; images < LAYOUT_COUNT && result == VK_SUCCESS; images++) {
        result = make_layout(overlay, images);
    }
    result = result ? result : make_sampler(overlay, VK_FILTER_NEAREST, &overlay->nearest_sampler);
    result = result ? result : make_sampler(overlay, VK_FILTER_LINEAR, &overlay->linear_sampler);
    return hv_vulkan_check(overlay, result, "a layout or a sampler");
}

/* The passes change no layout and have no dependencies of their own: barriers do all of that. */
static VkResult make_pass(const helve_vulkan *overlay, vulkan_pass *made) {
    const bool has_depth = made->depth_load != HELVE_LOAD_NONE;
    const VkAttachmentReference color = {0, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL};
    const VkAttachmentReference depth = {1, VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL};
    const VkAttachmentDescription attachments[2] = {{.format = made->format,
                                                     .samples = made->samples,
                                                     .loadOp = made->color_load == HELVE_LOAD_CLEAR
                                                                   ? VK_ATTACHMENT_LOAD_OP_CLEAR
                                                                   : VK_ATTACHMENT_LOAD_OP_LOAD,
                                                     .storeOp = VK_ATTACHMENT_STORE_OP_STORE,
                                                     .initialLayout = color.layout,
                                                     .finalLayout = color.layout},
                                                    {.format = CANVAS_DEPTH_FORMAT,
                                                     .samples = VK_SAMPLE_COUNT_1_BIT,
                                                     .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
                                                     .storeOp = VK_ATTACHMENT_STORE_OP_DONT_CARE,
                                                     .initialLayout = depth.layout,
                                                     .finalLayout = depth.layout}};
    const VkSubpassDescription subpass = {.colorAttachmentCount = 1,
                                          .pColorAttachments = &color,
                                          .pDepthStencilAttachment = has_depth ? &depth : NULL};
    const VkRenderPassCreateInfo info = {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
                                         .attachmentCount = has_depth ? 2 : 1,
                                         .pAttachments = attachments,
                                         .subpassCount = 1,
                                         .pSubpasses = &subpass};
    return overlay->vk.CreateRenderPass(overlay->options.device, &info, NULL, &made->pass);
}

helve_result hv_vulkan_need_pass(helve_vulkan *overlay, const helve_plan_pass *wanted,
                                 const helve_vulkan_draw_options *options, VkRenderPass *pass) {
    const bool is_canvas = wanted->color == HELVE_IMAGE_CANVAS;
    const vulkan_pass key = {is_canvas ? CANVAS_FORMAT : options->format,
                             is_canvas ? VK_SAMPLE_COUNT_1_BIT : options->samples,
                             wanted->color_load, wanted->depth_load, VK_NULL_HANDLE};
    const vulkan_pass *known = overlay->passes.items;
    for (size_t i = 0; i < overlay->passes.count; i++) {
        if (memcmp(&known[i], &key, offsetof(vulkan_pass, pass)) == 0) {
            *pass = known[i].pass;
            return HELVE_OK;
        }
    }
    vulkan_pass *made = hv_host_append(&overlay->host, &overlay->passes, sizeof *made, 1);
    if (!made) {
        return HELVE_ERROR_OUT_OF_MEMORY;
    }
    *made = key;
    const VkResult result = make_pass(overlay, made);
    *pass = made->pass;
    overlay->passes.count -= result != VK_SUCCESS;
    return hv_vulkan_check(overlay, result, "a render pass");
}

static VkPipelineColorBlendAttachmentState blending_of(helve_color_write color) {
    const VkColorComponentFlags all = VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT |
                                      VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT;
    return (VkPipelineColorBlendAttachmentState){
        .blendEnable = color == HELVE_COLOR_BLEND,
        .srcColorBlendFactor = VK_BLEND_FACTOR_ONE,
        .dstColorBlendFactor = VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
        .srcAlphaBlendFactor = VK_BLEND_FACTOR_ONE,
        .dstAlphaBlendFactor = VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
        .colorWriteMask = color == HELVE_COLOR_KEEP ? 0 : all};
}

static VkResult link_pipeline(helve_vulkan *overlay,
                              const VkPipelineShaderStageCreateInfo stages[2],
                              vulkan_pipeline *made) {
    const pipeline_key *pass = &made->key;
    const helve_pipeline *state = helve_pipeline_get(pass->index);
    const VkPipelineVertexInputStateCreateInfo input = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO};
    const VkPipelineInputAssemblyStateCreateInfo assembly = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    const VkPipelineViewportStateCreateInfo viewport = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
        .viewportCount = 1,
        .scissorCount = 1};
    const VkPipelineRasterizationStateCreateInfo raster = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
    const VkPipelineMultisampleStateCreateInfo samples = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = pass->samples};
    const VkPipelineDepthStencilStateCreateInfo depth = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
        .depthTestEnable = state->depth_test != HELVE_DEPTH_ALWAYS,
        .depthWriteEnable = state->writes_depth,
        .depthCompareOp = (VkCompareOp)state->depth_test};
    const VkPipelineColorBlendAttachmentState blending = blending_of(state->color);
    const VkPipelineColorBlendStateCreateInfo blend = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
        .attachmentCount = 1,
        .pAttachments = &blending};
    const VkDynamicState dynamic_states[] = {VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR};
    const VkPipelineDynamicStateCreateInfo dynamic = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
        .dynamicStateCount = 2,
        .pDynamicStates = dynamic_states};
    const VkPipelineRenderingCreateInfoKHR rendering = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO_KHR,
        .viewMask = pass->view_mask,
        .colorAttachmentCount = 1,
        .pColorAttachmentFormats = &pass->color_format,
        .depthAttachmentFormat = pass->depth_format,
        .stencilAttachmentFormat = pass->stencil_format};
    const VkGraphicsPipelineCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
        .pNext = pass->render_pass ? NULL : &rendering,
        .stageCount = 2,
        .pStages = stages,
        .pVertexInputState = &input,
        .pInputAssemblyState = &assembly,
        .pViewportState = &viewport,
        .pRasterizationState = &raster,
        .pMultisampleState = &samples,
        .pDepthStencilState = &depth,
        .pColorBlendState = &blend,
        .pDynamicState = &dynamic,
        .layout = overlay->pipeline_layouts[state->image_count],
        .renderPass = pass->render_pass,
        .subpass = pass->subpass};
    return overlay->vk.CreateGraphicsPipelines(
        overlay->options.device, overlay->options.pipeline_cache, 1, &info, NULL, &made->pipeline);
}

static VkResult make_pipeline(helve_vulkan *overlay, vulkan_pipeline *made) {
    const helve_shader shader = helve_pipeline_get(made->key.index)->shader;
    const helve_shader_code codes[2] = {
        made->key.view_mask ? (helve_shader_code){FLAT_MULTIVIEW, sizeof FLAT_MULTIVIEW}
                            : helve_shader_get_spirv(shader, HELVE_STAGE_VERTEX),
        helve_shader_get_spirv(shader, HELVE_STAGE_FRAGMENT)};
    VkPipelineShaderStageCreateInfo stages[2] = {0};
    VkResult result = VK_SUCCESS;
    for (int i = 0; i < 2 && result == VK_SUCCESS; i++) {
        const VkShaderModuleCreateInfo info = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                               .codeSize = codes[i].size,
                                               .pCode = codes[i].bytes};
        VkShaderModule module = VK_NULL_HANDLE;
        result = overlay->vk.CreateShaderModule(overlay->options.device, &info, NULL, &module);
        stages[i] = (VkPipelineShaderStageCreateInfo){
            .sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
            .stage = i == 0 ? VK_SHADER_STAGE_VERTEX_BIT : VK_SHADER_STAGE_FRAGMENT_BIT,
            .module = result == VK_SUCCESS ? module : VK_NULL_HANDLE,
            .pName = "main"};
    }
    result = result ? result : link_pipeline(overlay, stages, made);
    for (int i = 0; i < 2; i++) {
        overlay->vk.DestroyShaderModule(overlay->options.device, stages[i].module, NULL);
    }
    return result;
}

helve_result hv_vulkan_need_pipeline(helve_vulkan *overlay, const pipeline_key *key,
                                     VkPipeline *pipeline) {
    vulkan_pipeline *known = overlay->pipelines.items;
    for (size_t i = 0; i < overlay->pipelines.count; i++) {
        if (memcmp(&known[i].key, key, sizeof *key) == 0) {
            known[i].last_frame = overlay->frame_number;
            *pipeline = known[i].pipeline;
            return HELVE_OK;
        }
    }
    vulkan_pipeline *made = hv_host_append(&overlay->host, &overlay->pipelines, sizeof *made, 1);
    if (!made) {
        return HELVE_ERROR_OUT_OF_MEMORY;
    }
    *made = (vulkan_pipeline){*key, overlay->frame_number, VK_NULL_HANDLE};
    const VkResult result = make_pipeline(overlay, made);
    *pipeline = made->pipeline;
    overlay->pipelines.count -= result != VK_SUCCESS;
    return hv_vulkan_check(overlay, result, "a pipeline");
}
