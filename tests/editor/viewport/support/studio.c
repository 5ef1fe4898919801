#include "studio.h"

#include <epoxy/gl.h>
#include <png.h>

static viewport_headless *headless;
static viewport_picture picture;

int studio_open(void **state G_GNUC_UNUSED) {
    headless = viewport_headless_new();
    return 0;
}

int studio_close(void **state G_GNUC_UNUSED) {
    viewport_headless_free(headless);
    g_free(picture.rgb);
    return 0;
}

viewport_renderer *studio_renderer(void) {
    g_autoptr(GError) error = NULL;
    viewport_renderer *renderer = viewport_headless_renderer(headless, &error);
    if (!renderer) {
        fail_msg("%s", error->message);
    }
    return renderer;
}

viewport_frame studio_frame(stage *set) {
    set->size_px = helve_v2(160, 120);
    return (viewport_frame){set->scene, set->camera, set->size_px, .hide_grid = true};
}

const viewport_picture *studio_shoot(const viewport_frame *frame) {
    g_autoptr(GError) error = NULL;
    g_free(g_steal_pointer(&picture.rgb));
    if (!viewport_renderer_capture(studio_renderer(), frame, &picture, &error)) {
        fail_msg("%s", error->message);
    }
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return &picture;
}

helve_vec3 studio_pixel(int x, int y) {
    assert_in_range(x, 0, picture.width - 1);
    assert_in_range(y, 0, picture.height - 1);
    const uint8_t *rgb = picture.rgb + (ptrdiff_t)3 * (y * picture.width + x);
    return helve_v3(rgb[0], rgb[1], rgb[2]);
}

helve_vec3 studio_color_at(const stage *set, helve_vec3 point_world) {
    const helve_vec2 at =
        helve_vec2_mul(stage_project(set, point_world), picture.width / set->size_px.x);
    return studio_pixel((int)at.x, (int)at.y);
}

helve_vec3 studio_sample(stage *set, helve_vec3 point_world) {
    const viewport_frame frame = studio_frame(set);
    studio_shoot(&frame);
    return studio_color_at(set, point_world);
}

static double srgb_code(double linear) {
    return 255 * (linear <= 0.0031308 ? 12.92 * linear : 1.055 * pow(linear, 1 / 2.4) - 0.055);
}

helve_vec3 srgb_codes(helve_vec3 linear) {
    return helve_v3(srgb_code(linear.x), srgb_code(linear.y), srgb_code(linear.z));
}

char *texture_members(const uint8_t *rgba, int width, int height) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = PNG_FORMAT_RGBA};
    guchar png[1024];
    png_alloc_size_t size = sizeof png;
    assert_true(png_image_write_to_memory(&image, png, &size, false, rgba, 0, NULL));
    g_autofree char *base64 = g_base64_encode(png, size);
    return g_strdup_printf("'textures':[{'source':0,'sampler':0}],'samplers':[{'magFilter':%d}],"
                           "'images':[{'uri':'data:image/png;base64,%s'}]",
                           GL_NEAREST, base64);
}
