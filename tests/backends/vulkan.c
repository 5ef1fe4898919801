/* What only Vulkan has: frames in flight, the host's render pass, and calls that fail. */
#include "support/device.h"
#include "support/vulkan_context.h"

#include <string.h>

static const VkImageLayout GENERAL = VK_IMAGE_LAYOUT_GENERAL;
static const size_t PICTURE_SIZE = (size_t)64 * 48 * 4;

typedef struct frame {
    VkCommandBuffer commands;
    test_image image;
    helve_vulkan_draw_options options;
} frame;

static frame begin_frame(helve_vulkan *overlay) {
    const picture *p = picture_make(64, 48, FORMAT_RGBA8, 1);
    frame f = {.commands = vulkan_begin()};
    f.image = vulkan_upload(f.commands, p, VK_FORMAT_R8G8B8A8_UNORM, p->pixels, PICTURE_SIZE);
    f.options = (helve_vulkan_draw_options){
        .format = f.image.format, .image = f.image.image, .view = f.image.view, .layout = GENERAL};
    helve_vulkan_begin_frame(overlay);
    return f;
}

/* Returns the red area. */
static double finish_frame(frame *f) {
    vulkan_move(f->commands, &f->image, GENERAL, GENERAL);
    vulkan_download(f->commands, &f->image);
    vulkan_finish(f->commands);
    picture *p = picture_make(64, 48, FORMAT_RGBA8, 1);
    memcpy(p->pixels, f->image.mapped, PICTURE_SIZE);
    vulkan_free(&f->image);
    return picture_red_sum(p);
}

/* A square whose top left corner is at (x, 2). */
static const helve_draw_data *square(double x, double side) {
    const helve_draw_data *data = sketch_begin((sketch_view){.orthographic = true});
    sketch_paint((helve_paint){.color = {1, 0, 0, 1}});
    sketch_instance(SKETCH_CUBE, sketch_at(x + side / 2, 2 + side / 2, 5), helve_quat_identity(),
                    side / 20);
    return data;
}

static helve_vulkan *create(helve_vulkan_options options) {
    helve_vulkan *overlay = helve_vulkan_create(&options);
    assert_non_null(overlay);
    return overlay;
}

TEST(frames_in_flight_and_their_views_keep_their_own_shapes_while_the_canvas_grows) {
    helve_vulkan_options options = vulkan_options();
    options.frames_in_flight = 3;
    helve_vulkan *overlay = create(options);
    frame frames[3];
    for (int i = 0; i < 12; i++) {
        frame *f = &frames[i % 3];
        if (i >= 3) {
            assert_near(finish_frame(f), pow(4 + 5 * (i - 3), 2) + 4, 0);
        }
        if (i < 9) {
            *f = begin_frame(overlay);
            assert_int_equal(helve_vulkan_draw(overlay, f->commands, square(2, 2), &f->options), 0);
            assert_int_equal(
                helve_vulkan_draw(overlay, f->commands, square(8, 4 + 5 * i), &f->options), 0);
        }
    }
    helve_vulkan_destroy(overlay);
}

TEST(a_host_draws_as_the_manual_says) {
    helve_vulkan_options options = vulkan_options();
    options.get_instance_proc_addr = vkGetInstanceProcAddr;
    options.frames_in_flight = 2;
    helve_vulkan *overlay = helve_vulkan_create(&options);

    frame f = begin_frame(NULL);
    const test_image color = f.image;
    const helve_draw_data *data = square(8, 10);
    VkCommandBuffer commands = f.commands;
    vulkan_move(commands, &color, GENERAL, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
    helve_vulkan_begin_frame(overlay);
    const helve_vulkan_draw_options target = {
        .format = color.format, .image = color.image, .view = color.view};
    helve_vulkan_draw(overlay, commands, data, &target);
    vulkan_move(commands, &color, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL, GENERAL);
    assert_near(finish_frame(&f), 100, 0);
    helve_vulkan_destroy(overlay);
}

TEST(the_direct_mode_draws_inside_the_hosts_render_pass) {
    helve_vulkan *overlay = create(vulkan_options());
    frame f = begin_frame(overlay);
    const VkAttachmentDescription attachment = {.format = f.image.format,
                                                .samples = VK_SAMPLE_COUNT_1_BIT,
                                                .initialLayout = GENERAL,
                                                .finalLayout = GENERAL};
    const VkAttachmentReference color = {0, GENERAL};
    const VkSubpassDescription subpass = {.colorAttachmentCount = 1, .pColorAttachments = &color};
    const VkRenderPassCreateInfo pass = {
        VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO, NULL, 0, 1, &attachment, 1, &subpass, 0, NULL};
    const helve_output direct = {.direct = true};
    helve_vulkan_draw_options options = {.format = f.image.format, .output = &direct};
    assert_int_equal(vkCreateRenderPass(vulkan.device, &pass, NULL, &options.render_pass), 0);
    const VkFramebufferCreateInfo framebuffer = {VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
                                                 NULL,
                                                 0,
                                                 options.render_pass,
                                                 1,
                                                 &f.image.view,
                                                 64,
                                                 48,
                                                 1};
    VkRenderPassBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
                                   .renderPass = options.render_pass,
                                   .renderArea = {.extent = {64, 48}}};
    assert_int_equal(vkCreateFramebuffer(vulkan.device, &framebuffer, NULL, &begin.framebuffer), 0);
    vulkan_move(f.commands, &f.image, GENERAL, GENERAL);
    vkCmdBeginRenderPass(f.commands, &begin, VK_SUBPASS_CONTENTS_INLINE);
    assert_int_equal(helve_vulkan_draw(overlay, f.commands, square(8, 10), &options), HELVE_OK);
    vkCmdEndRenderPass(f.commands);
    assert_near(finish_frame(&f), 100, 0.5);
    vkDestroyFramebuffer(vulkan.device, begin.framebuffer, NULL);
    vkDestroyRenderPass(vulkan.device, options.render_pass, NULL);
    helve_vulkan_destroy(overlay);
}

TEST(in_a_multiview_pass_each_eye_is_drawn_into_its_own_view_alone) {
    helve_vulkan *overlay = create(vulkan_options());
    picture *p = picture_make(64, 48, FORMAT_RGBA8, 2);
    VkCommandBuffer commands = vulkan_begin();
    test_image image =
        vulkan_upload(commands, p, VK_FORMAT_R8G8B8A8_UNORM, p->pixels, 2 * PICTURE_SIZE);
    const VkImageViewCreateInfo both = {
        .sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
        .image = image.image,
        .viewType = VK_IMAGE_VIEW_TYPE_2D_ARRAY,
        .format = image.format,
        .subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 2}};
    VkRenderingAttachmentInfo color = {.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                       .imageLayout = GENERAL};
    assert_int_equal(vkCreateImageView(vulkan.device, &both, NULL, &color.imageView), 0);
    vulkan_move(commands, &image, GENERAL, GENERAL);
    vkCmdBeginRendering(commands, &(VkRenderingInfo){.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                                                     .renderArea = {.extent = {64, 48}},
                                                     .viewMask = 3,
                                                     .colorAttachmentCount = 1,
                                                     .pColorAttachments = &color});
    helve_vulkan_begin_frame(overlay);
    helve_vulkan_draw_options options = {
        .format = image.format, .output = &(helve_output){.direct = true}, .view_mask = 3};
    for (options.layer = 0; options.layer < 3; options.layer++) {
        const helve_draw_data *data = square(8 + 20.0 * options.layer, 10 + 5.0 * options.layer);
        assert_int_equal(helve_vulkan_draw(overlay, commands, data, &options),
                         options.layer < 2 ? HELVE_OK : HELVE_ERROR_INVALID_ARGUMENT);
    }
    vkCmdEndRendering(commands);
    vulkan_move(commands, &image, GENERAL, GENERAL);
    vulkan_download(commands, &image);
    vulkan_finish(commands);
    memcpy(p->pixels, image.mapped, 2 * PICTURE_SIZE);
    for (p->layer = 0; p->layer < 2; p->layer++) {
        assert_near(picture_red_sum(p), p->layer ? 225 : 100, 0.5);
    }
    vkDestroyImageView(vulkan.device, color.imageView, NULL);
    vulkan_free(&image);
    helve_vulkan_destroy(overlay);
}

/* A loader whose functions fail once `calls_left` runs out, and that counts barriers. */
static int calls_left;
static VkResult failure;
static int barriers;

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types. */
#define FALLIBLE(name, info_type, handle_type)                                                     \
    static VKAPI_ATTR VkResult VKAPI_CALL fallible_##name(VkDevice on, const info_type *info,      \
                                                          const VkAllocationCallbacks *with,       \
                                                          handle_type *made) {                     \
        return calls_left-- == 0 ? failure : vk##name(on, info, with, made);                       \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

FALLIBLE(AllocateMemory, VkMemoryAllocateInfo, VkDeviceMemory)
FALLIBLE(CreateBuffer, VkBufferCreateInfo, VkBuffer)
FALLIBLE(CreateDescriptorPool, VkDescriptorPoolCreateInfo, VkDescriptorPool)
FALLIBLE(CreateFramebuffer, VkFramebufferCreateInfo, VkFramebuffer)
FALLIBLE(CreateImage, VkImageCreateInfo, VkImage)
FALLIBLE(CreateImageView, VkImageViewCreateInfo, VkImageView)
FALLIBLE(CreateRenderPass, VkRenderPassCreateInfo, VkRenderPass)
FALLIBLE(CreateSampler, VkSamplerCreateInfo, VkSampler)
FALLIBLE(CreateShaderModule, VkShaderModuleCreateInfo, VkShaderModule)

static VKAPI_ATTR void VKAPI_CALL fallible_CmdPipelineBarrier(
    VkCommandBuffer commands, VkPipelineStageFlags from, VkPipelineStageFlags to,
    VkDependencyFlags flags, uint32_t memory_count, const VkMemoryBarrier *memory,
    uint32_t buffer_count, const VkBufferMemoryBarrier *buffers, uint32_t image_count,
    const VkImageMemoryBarrier *images) {
    barriers++;
    vkCmdPipelineBarrier(commands, from, to, flags, memory_count, memory, buffer_count, buffers,
                         image_count, images);
}

#define ENTRY(name)                                                                                \
    { "vk" #name, (PFN_vkVoidFunction)fallible_##name }

static VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL load_for_device(VkDevice on, const char *name) {
    const struct {
        const char *name;
        PFN_vkVoidFunction function;
    } entries[] = {ENTRY(AllocateMemory),    ENTRY(CreateBuffer),  ENTRY(CreateDescriptorPool),
                   ENTRY(CreateFramebuffer), ENTRY(CreateImage),   ENTRY(CreateImageView),
                   ENTRY(CreateRenderPass),  ENTRY(CreateSampler), ENTRY(CreateShaderModule),
                   ENTRY(CmdPipelineBarrier)};
    for (size_t i = 0; i < sizeof entries / sizeof *entries; i++) {
        if (strcmp(name, entries[i].name) == 0) {
            return entries[i].function;
        }
    }
    return vkGetDeviceProcAddr(on, name);
}

static VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL load(VkInstance instance, const char *name) {
    return strcmp(name, "vkGetDeviceProcAddr") == 0 ? (PFN_vkVoidFunction)load_for_device
                                                    : vkGetInstanceProcAddr(instance, name);
}

static void keep_code(void *user, helve_result code, const char *message) {
    (void)message;
    *(helve_result *)user = code;
}

TEST(whichever_call_fails_nothing_is_recorded_or_leaked_and_the_next_frame_is_drawn) {
    helve_vulkan_options options = vulkan_options();
    options.get_instance_proc_addr = load;
    options.on_error = keep_code;
    int failing_call = 0;
    for (bool has_failed = true; has_failed; failing_call++) {
        calls_left = failing_call;
        failure = failing_call % 2 ? VK_ERROR_DEVICE_LOST : VK_ERROR_OUT_OF_DEVICE_MEMORY;
        const helve_result wanted =
            failing_call % 2 ? HELVE_ERROR_DEVICE : HELVE_ERROR_OUT_OF_MEMORY;
        helve_result result = HELVE_OK;
        options.error_user = &result;
        helve_vulkan *overlay = helve_vulkan_create(&options);
        if (overlay) {
            frame f = begin_frame(overlay);
            barriers = 0;
            result = helve_vulkan_draw(overlay, f.commands, square(8, 10), &f.options);
            assert_int_equal(barriers > 0, result == HELVE_OK);
            assert_near(finish_frame(&f), result == HELVE_OK ? 100 : 0, 0);
        }
        has_failed = calls_left < 0;
        assert_int_equal(result, has_failed ? wanted : HELVE_OK);
        if (overlay && has_failed) {
            frame f = begin_frame(overlay);
            assert_int_equal(helve_vulkan_draw(overlay, f.commands, square(8, 10), &f.options), 0);
            assert_near(finish_frame(&f), 100, 0);
        }
        helve_vulkan_destroy(overlay);
    }
    assert_true(failing_call > 20);
}

TEST(targets_that_cannot_be_drawn_into_are_refused) {
    assert_null(helve_vulkan_create(NULL));
    helve_vulkan *overlay = create(vulkan_options());
    frame f = begin_frame(overlay);
    helve_vulkan_draw_options bad[3] = {f.options, f.options, f.options};
    bad[0].format = VK_FORMAT_R8G8B8A8_UINT;
    bad[1].format = VK_FORMAT_UNDEFINED;
    bad[2].view = VK_NULL_HANDLE;
    for (int i = 0; i < 3; i++) {
        assert_int_equal(helve_vulkan_draw(overlay, f.commands, square(8, 10), &bad[i]),
                         i < 2 ? HELVE_ERROR_UNSUPPORTED : HELVE_ERROR_INVALID_ARGUMENT);
    }
    assert_near(finish_frame(&f), 0, 0);
    helve_vulkan_destroy(overlay);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            frames_in_flight_and_their_views_keep_their_own_shapes_while_the_canvas_grows),
        cmocka_unit_test(a_host_draws_as_the_manual_says),
        cmocka_unit_test(the_direct_mode_draws_inside_the_hosts_render_pass),
        cmocka_unit_test(in_a_multiview_pass_each_eye_is_drawn_into_its_own_view_alone),
        cmocka_unit_test(
            whichever_call_fails_nothing_is_recorded_or_leaked_and_the_next_frame_is_drawn),
        cmocka_unit_test(targets_that_cannot_be_drawn_into_are_refused),
    };
    return run_on_device(argc, argv, tests, sizeof tests / sizeof *tests);
}
