/* With no device, no overlay is made. */
#include <helve/vulkan.h>

int main(void) {
    const helve_vulkan_options options = {.struct_size = sizeof options, .device = VK_NULL_HANDLE};
    return helve_vulkan_create(&options) != NULL;
}
