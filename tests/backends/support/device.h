/* One way to draw and read back with each graphics API, so that the same cases test them all. */
#ifndef TESTS_BACKENDS_SUPPORT_DEVICE_H
#define TESTS_BACKENDS_SUPPORT_DEVICE_H

#include "picture.h"

#include "support/check.h"
#include "support/sketch.h"

/* What a backend says of its last draw. */
typedef struct draw_report {
    helve_result result;
    helve_draw_stats stats;
} draw_report;

typedef struct test_device {
    bool (*open)(void);
    void (*close)(void);
    /* Replaces the overlay with one that has these. */
    bool (*recreate)(helve_allocator allocator, helve_error_fn *on_error);
    /* Uploads the picture, draws into its chosen layer and reads all of it back. It fails the test
     * if the API reports any misuse. */
    draw_report (*draw)(picture *target, const helve_draw_data *data, const helve_output *output);
    /* Makes a texture of 2 x 2 sRGB texels that is sampled without filtering. */
    helve_texture (*make_texture)(const uint8_t rgba[16]);
    /* The backend always has the target's size and never a viewport. So it takes any target that a
     * view fits for a window, as the others do with helve_output.target_width. */
    bool knows_only_size;
    /* The backend learns the target's size and the API's viewport by itself. */
    bool sees_target;
    bool is_bottom_row_first[2]; /* for a view without `flip_y`, and with it */
} test_device;

extern const test_device GL_DEVICE;
extern const test_device GLES_DEVICE;
extern const test_device VULKAN_DEVICE;
extern const test_device SDL_GPU_DEVICE;
extern const test_device D3D11_DEVICE; /* the only one on Windows */
extern const test_device WEBGPU_DEVICE;

/* The one that the program's argument names: gl, gles, vulkan, webgpu or sdl-gpu. */
extern const test_device *device;

/* The overlay that the tests start with keeps its last message here. */
extern char last_error[512];
void keep_error(void *user, helve_result code, const char *message);

/* Runs the tests on that device, and returns the program's status. */
int run_on_device(int argc, char **argv, const struct CMUnitTest *tests, size_t count);

/* Draws, and fails the test if that fails. */
helve_draw_stats draw(picture *target, const helve_draw_data *data, const helve_output *output);

#endif
