#include "device.h"

#include <stdio.h>
#include <string.h>

const test_device *device;
char last_error[512];

#ifndef _WIN32
/* Lavapipe and the layers leak blocks of their own. The layers report any object that helve leaks.
 * NOLINTBEGIN(bugprone-reserved-identifier): LeakSanitizer looks this name up. */
__attribute__((visibility("default"))) const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void) {
    return "leak:libvulkan_lvp.so\nleak:libVkLayer_khronos_validation.so\n";
}
/* NOLINTEND(bugprone-reserved-identifier) */
#endif

void keep_error(void *user, helve_result code, const char *message) {
    (void)user, (void)code;
    snprintf(last_error, sizeof last_error, "%s", message);
}

int run_on_device(int argc, char **argv, const struct CMUnitTest *tests, size_t count) {
    const char *name = argc > 1 ? argv[1] : "gl";
#ifdef _WIN32
    device = &D3D11_DEVICE;
#else
    device = strcmp(name, "gles") == 0 ? &GLES_DEVICE : &GL_DEVICE;
#endif
#ifdef HAS_VULKAN
    device = strcmp(name, "vulkan") == 0 ? &VULKAN_DEVICE : device;
#endif
#ifdef HAS_WEBGPU
    device = strcmp(name, "webgpu") == 0 ? &WEBGPU_DEVICE : device;
#endif
#ifdef HAS_SDL_GPU
    device = strcmp(name, "sdl-gpu") == 0 ? &SDL_GPU_DEVICE : device;
#endif
    if (!device->open()) {
        return EXIT_SKIPPED;
    }
    const bool has_failed = !device->recreate((helve_allocator){0}, keep_error) ||
                            _cmocka_run_group_tests(name, tests, count, NULL, NULL) != 0;
    device->close();
    return has_failed;
}

helve_draw_stats draw(picture *target, const helve_draw_data *data, const helve_output *output) {
    const draw_report report = device->draw(target, data, output);
    assert_int_equal(report.result, HELVE_OK);
    return report.stats;
}
