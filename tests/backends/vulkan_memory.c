/* How the Vulkan backend takes memory from a device that has the types of a discrete card. */
#include "support/device.h"
#include "support/vulkan_context.h"

#include <string.h>

enum {
    SYSTEM,
    ON_CARD,
    MAPPED_ON_CARD,
    TYPE_COUNT
};

static struct {
    int allocations[TYPE_COUNT], alive, most_alive;
    bool window_is_full; /* the card's memory that can be mapped */
} card;

static VKAPI_ATTR void VKAPI_CALL get_types(VkPhysicalDevice physical_device,
                                            VkPhysicalDeviceMemoryProperties *memory) {
    vkGetPhysicalDeviceMemoryProperties(physical_device, memory);
    const VkMemoryPropertyFlags mapped =
        VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
    memory->memoryTypeCount = TYPE_COUNT;
    memory->memoryTypes[SYSTEM] = (VkMemoryType){mapped, 0};
    memory->memoryTypes[ON_CARD] = (VkMemoryType){VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT, 0};
    memory->memoryTypes[MAPPED_ON_CARD] =
        (VkMemoryType){mapped | VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT, 0};
}

static VKAPI_ATTR void VKAPI_CALL get_buffer_needs(VkDevice on, VkBuffer buffer,
                                                   VkMemoryRequirements *needs) {
    vkGetBufferMemoryRequirements(on, buffer, needs);
    needs->memoryTypeBits = (1U << TYPE_COUNT) - 1;
}

static VKAPI_ATTR void VKAPI_CALL get_image_needs(VkDevice on, VkImage image,
                                                  VkMemoryRequirements *needs) {
    vkGetImageMemoryRequirements(on, image, needs);
    needs->memoryTypeBits = (1U << TYPE_COUNT) - 1;
}

static VKAPI_ATTR VkResult VKAPI_CALL allocate(VkDevice on, const VkMemoryAllocateInfo *info,
                                               const VkAllocationCallbacks *with,
                                               VkDeviceMemory *made) {
    if (card.window_is_full && info->memoryTypeIndex == MAPPED_ON_CARD) {
        return VK_ERROR_OUT_OF_DEVICE_MEMORY;
    }
    card.allocations[info->memoryTypeIndex]++;
    card.alive++;
    card.most_alive = card.alive > card.most_alive ? card.alive : card.most_alive;
    VkMemoryAllocateInfo real = *info;
    real.memoryTypeIndex = 0;
    return vkAllocateMemory(on, &real, with, made);
}

static VKAPI_ATTR void VKAPI_CALL release(VkDevice on, VkDeviceMemory memory,
                                          const VkAllocationCallbacks *with) {
    card.alive -= memory != VK_NULL_HANDLE;
    vkFreeMemory(on, memory, with);
}

static VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL load_for_device(VkDevice on, const char *name) {
    return strcmp(name, "vkAllocateMemory") == 0 ? (PFN_vkVoidFunction)allocate
           : strcmp(name, "vkFreeMemory") == 0   ? (PFN_vkVoidFunction)release
           : strcmp(name, "vkGetBufferMemoryRequirements") == 0
               ? (PFN_vkVoidFunction)get_buffer_needs
           : strcmp(name, "vkGetImageMemoryRequirements") == 0 ? (PFN_vkVoidFunction)get_image_needs
                                                               : vkGetDeviceProcAddr(on, name);
}

static VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL load(VkInstance instance, const char *name) {
    return strcmp(name, "vkGetDeviceProcAddr") == 0 ? (PFN_vkVoidFunction)load_for_device
           : strcmp(name, "vkGetPhysicalDeviceMemoryProperties") == 0
               ? (PFN_vkVoidFunction)get_types
               : vkGetInstanceProcAddr(instance, name);
}

/* Every frame has a mesh that no earlier one had. */
static void draw_frames(int count, bool window_is_full) {
    memset(&card, 0, sizeof card);
    card.window_is_full = window_is_full;
    helve_vulkan_options options = vulkan_options();
    options.get_instance_proc_addr = load;
    helve_vulkan *overlay = helve_vulkan_create(&options);
    picture *p = picture_make(64, 48, FORMAT_RGBA8, 1);
    const size_t size = (size_t)64 * 48 * 4;
    VkCommandBuffer commands = vulkan_begin();
    test_image image = vulkan_upload(commands, p, VK_FORMAT_R8G8B8A8_SRGB, p->pixels, size);
    const helve_vulkan_draw_options target = {.format = image.format,
                                              .image = image.image,
                                              .view = image.view,
                                              .layout = VK_IMAGE_LAYOUT_GENERAL};
    for (int frame = 0; frame < count; frame++) {
        helve_draw_data *data = sketch_begin((sketch_view){.orthographic = true});
        sketch_paint((helve_paint){.color = {1, 0, 0, 1}});
        sketch_instance(SKETCH_CUBE, sketch_at(20, 20, 5), helve_quat_identity(), 0.5);
        helve_mesh_record mesh = data->meshes[SKETCH_CUBE];
        mesh.key = 1000 + (uint64_t)frame;
        data->meshes = &mesh;
        data->mesh_count = 1;
        helve_vulkan_begin_frame(overlay);
        assert_int_equal(helve_vulkan_draw(overlay, commands, data, &target), HELVE_OK);
        vulkan_finish(commands);
        commands = vulkan_begin();
    }
    vulkan_move(commands, &image, VK_IMAGE_LAYOUT_GENERAL, VK_IMAGE_LAYOUT_GENERAL);
    vulkan_download(commands, &image);
    vulkan_finish(commands);
    memcpy(p->pixels, image.mapped, size);
    assert_near(picture_red_sum(p), 100, 0);
    vulkan_free(&image);
    assert_int_equal(helve_vulkan_get_stats(overlay)->cached_meshes, count);
    helve_vulkan_destroy(overlay);
    assert_int_equal(card.alive, 0);
}

TEST(allocations_do_not_grow_with_the_meshes) {
    draw_frames(100, false);
    assert_in_range(card.most_alive, 1, 12);
}

TEST(meshes_and_images_go_on_the_card_and_meshes_to_the_system_when_that_is_full) {
    draw_frames(1, false);
    assert_true(card.allocations[ON_CARD] >= 2);
    const int on_card = card.allocations[MAPPED_ON_CARD];
    const int in_system = card.allocations[SYSTEM];
    assert_true(on_card > 0);
    draw_frames(1, true);
    assert_int_equal(card.allocations[SYSTEM], in_system + on_card);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(allocations_do_not_grow_with_the_meshes),
        cmocka_unit_test(
            meshes_and_images_go_on_the_card_and_meshes_to_the_system_when_that_is_full),
    };
    return run_on_device(argc, argv, tests, sizeof tests / sizeof *tests);
}
