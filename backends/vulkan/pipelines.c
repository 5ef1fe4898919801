/* Layouts, render passes and pipelines. */
#include "overlay.h"

#include <stdalign.h>
#include <string.h>

alignas(uint32_t) static const uint8_t STROKE_VERT[] = {
#include "stroke.vert.spv.inc"
};
alignas(uint32_t) static const uint8_t STROKE_FRAG[] = {
#include "stroke.frag.spv.inc"
};
alignas(uint32_t) static const uint8_t FILL_VERT[] = {
#include "fill.vert.spv.inc"
};
alignas(uint32_t) static const uint8_t FILL_FRAG[] = {
#include "fill.frag.spv.inc"
};
alignas(uint32_t) static const uint8_t TEXT_VERT[] = {
#include "text.vert.spv.inc"
};
alignas(uint32_t) static const uint8_t TEXT_FRAG[] = {
#include "text.frag.spv.inc"
};
alignas(uint32_t) static const uint8_t COMPOSITE_VERT[] = {
#include "composite.vert.spv.inc"
};
alignas(uint32_t) static const uint8_t COMPOSITE_FRAG[] = {
#include "composite.frag.spv.inc"
};
alignas(uint32_t) static const uint8_t FLAT_VERT[] = {
#include "flat.vert.spv.inc"
};
alignas(uint32_t) static const uint8_t FLAT_FRAG[] = {
#include "flat.frag.spv.inc"
};
alignas(uint32_t) static const uint8_t FLAT_TEXTURED_FRAG[] = {
#include "flat_textured.frag.spv.inc"
};

typedef struct spirv {
    const void *code;
    size_t size;
} spirv;

#define STAGES(vertex, fragment)                                                                   \
    {                                                                                              \
        {vertex, sizeof(vertex)}, {                                                                \
            fragment, sizeof(fragment)                                                             \
        }                                                                                          \
    }

static const spirv SHADERS[SHADER_COUNT][2] = {
    STAGES(STROKE_VERT, STROKE_FRAG), STAGES(FILL_VERT, FILL_FRAG),
    STAGES(TEXT_VERT, TEXT_FRAG),     STAGES(COMPOSITE_VERT, COMPOSITE_FRAG),
    STAGES(FLAT_VERT, FLAT_FRAG),     STAGES(FLAT_VERT, FLAT_TEXTURED_FRAG)};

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

static VkResult make_layout(helve_vulkan *overlay, uint32_t images) {
    const vulkan_api *vk = &overlay->vk;
    VkDevice device = overlay->options.device;
    VkDescriptorSetLayoutBinding bindings[BINDING_COUNT];
    for (uint32_t i = 0; i < BINDING_COUNT; i++) {
        bindings[i] = (VkDescriptorSetLayoutBinding){
            i, descriptor_type(i), 1, VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT,
            NULL};
    }
    const VkDescriptorSetLayoutCreateInfo set = {
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
        .bindingCount = BINDING_PICTURE + images,
        .pBindings = bindings};
    VkDescriptorSetLayout *set_layout = &overlay->set_layouts[images];
    VkResult result = vk->CreateDescriptorSetLayout(device, &set, NULL, set_layout);
    *set_layout = result == VK_SUCCESS ? *set_layout : VK_NULL_HANDLE;
    const VkPipelineLayoutCreateInfo info = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                             .setLayoutCount = 1,
                                             .pSetLayouts = set_layout};
    VkPipelineLayout *layout = &overlay->pipeline_layouts[images];
    result = result ? result : vk->CreatePipelineLayout(device, &info, NULL, layout);
    *layout = result == VK_SUCCESS ? *layout : VK_NULL_HANDLE;
    return result;
}

helve_result hv_vulkan_make_layouts(helve_vulkan *overlay) {
    VkResult result = VK_SUCCESS;
    for (uint32_t images = 0; images < LAYOUT_COUNT && result == VK_SUCCESS; images++) {
        result = make_layout(overlay, images);
    }
    result = result ? result : make_sampler(overlay, VK_FILTER_NEAREST, &overlay->nearest_sampler);
    result = result ? result : make_sampler(overlay, VK_FILTER_LINEAR, &overlay->linear_sampler);
    return hv_vulkan_check(overlay, result, "a layout or a sampler");
}

/* The passes change no layout and have no dependencies of their own: barriers do all of that. */
helve_result hv_vulkan_need_pass(helve_vulkan *overlay, VkFormat format, bool is_canvas,
                                 VkRenderPass *pass) {
    if (*pass) {
        return HELVE_OK;
    }
    const VkAttachmentReference color = {0, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL};
    const VkAttachmentReference depth = {1, VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL};
    const VkAttachmentDescription attachments[2] = {
        {.format = format,
         .samples = VK_SAMPLE_COUNT_1_BIT,
         .loadOp = is_canvas ? VK_ATTACHMENT_LOAD_OP_CLEAR : VK_ATTACHMENT_LOAD_OP_LOAD,
         .storeOp = VK_ATTACHMENT_STORE_OP_STORE,
         .initialLayout = color.layout,
         .finalLayout = color.layout},
        {.format = CANVAS_DEPTH_FORMAT,
         .samples = VK_SAMPLE_COUNT_1_BIT,
         .loadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE,
         .storeOp = VK_ATTACHMENT_STORE_OP_DONT_CARE,
         .initialLayout = depth.layout,
         .finalLayout = depth.layout}};
    const VkSubpassDescription subpass = {.colorAttachmentCount = 1,
                                          .pColorAttachments = &color,
                                          .pDepthStencilAttachment = is_canvas ? &depth : NULL};
    const VkRenderPassCreateInfo info = {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
                                         .attachmentCount = is_canvas ? 2 : 1,
                                         .pAttachments = attachments,
                                         .subpassCount = 1,
                                         .pSubpasses = &subpass};
    const VkResult result =
        overlay->vk.CreateRenderPass(overlay->options.device, &info, NULL, pass);
    *pass = result == VK_SUCCESS ? *pass : VK_NULL_HANDLE;
    return hv_vulkan_check(overlay, result, "a render pass");
}

static VkPipelineColorBlendAttachmentState blending_of(color_write color) {
    const VkColorComponentFlags all = VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT |
                                      VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT;
    return (VkPipelineColorBlendAttachmentState){
        .blendEnable = color == COLOR_BLEND,
        .srcColorBlendFactor = VK_BLEND_FACTOR_ONE,
        .dstColorBlendFactor = VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
        .srcAlphaBlendFactor = VK_BLEND_FACTOR_ONE,
        .dstAlphaBlendFactor = VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
        .colorWriteMask = color == COLOR_KEEP ? 0 : all};
}

static VkResult link_pipeline(helve_vulkan *overlay,
                              const VkPipelineShaderStageCreateInfo stages[2],
                              vulkan_pipeline *made) {
    const pass_key *pass = &made->pass;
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
        .depthTestEnable = made->state.compare != COMPARE_ALWAYS,
        .depthWriteEnable = made->state.writes_depth,
        .depthCompareOp = (VkCompareOp)made->state.compare};
    const VkPipelineColorBlendAttachmentState blending = blending_of(made->state.color);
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
        .layout = overlay->pipeline_layouts[image_count(made->state.shader)],
        .renderPass = pass->render_pass,
        .subpass = pass->subpass};
    return overlay->vk.CreateGraphicsPipelines(
        overlay->options.device, overlay->options.pipeline_cache, 1, &info, NULL, &made->pipeline);
}

static VkResult make_pipeline(helve_vulkan *overlay, vulkan_pipeline *made) {
    const VkSpecializationMapEntry entry = {0, 0, sizeof made->state.variant};
    const VkSpecializationInfo variant = {1, &entry, entry.size, &made->state.variant};
    VkPipelineShaderStageCreateInfo stages[2] = {0};
    VkResult result = VK_SUCCESS;
    for (int i = 0; i < 2 && result == VK_SUCCESS; i++) {
        const spirv *shader = &SHADERS[made->state.shader][i];
        const VkShaderModuleCreateInfo info = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                               .codeSize = shader->size,
                                               .pCode = shader->code};
        VkShaderModule module = VK_NULL_HANDLE;
        result = overlay->vk.CreateShaderModule(overlay->options.device, &info, NULL, &module);
        stages[i] = (VkPipelineShaderStageCreateInfo){
            .sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
            .stage = i == 0 ? VK_SHADER_STAGE_VERTEX_BIT : VK_SHADER_STAGE_FRAGMENT_BIT,
            .module = result == VK_SUCCESS ? module : VK_NULL_HANDLE,
            .pName = "main",
            .pSpecializationInfo = &variant};
    }
    result = result ? result : link_pipeline(overlay, stages, made);
    for (int i = 0; i < 2; i++) {
        overlay->vk.DestroyShaderModule(overlay->options.device, stages[i].module, NULL);
    }
    return result;
}

helve_result hv_vulkan_need_pipeline(helve_vulkan *overlay, const pass_key *pass,
                                     const raster_state *state, VkPipeline *pipeline) {
    vulkan_pipeline *known = overlay->pipelines.items;
    for (size_t i = 0; i < overlay->pipelines.count; i++) {
        if (memcmp(&known[i].state, state, sizeof *state) == 0 &&
            memcmp(&known[i].pass, pass, sizeof *pass) == 0) {
            known[i].last_frame = overlay->frame_number;
            *pipeline = known[i].pipeline;
            return HELVE_OK;
        }
    }
    vulkan_pipeline *made =
        hv_host_append(&overlay->plan.host, &overlay->pipelines, sizeof *made, 1);
    if (!made) {
        return HELVE_ERROR_OUT_OF_MEMORY;
    }
    *made = (vulkan_pipeline){*pass, *state, overlay->frame_number, VK_NULL_HANDLE};
    const VkResult result = make_pipeline(overlay, made);
    *pipeline = made->pipeline;
    overlay->pipelines.count -= result != VK_SUCCESS;
    return hv_vulkan_check(overlay, result, "a pipeline");
}
