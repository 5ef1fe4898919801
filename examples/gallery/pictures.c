/* Usage: helve-gallery-pictures FOLDER [PAGE...]
 * Writes a picture of each page, or of all, with no display. */
#include "render.h"

#include <helve/font.h>

#include <epoxy/egl.h>
#include <png.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A picture is the part of this frame that has something in it, in the same proportions. */
#define WIDTH 600
#define HEIGHT 400
#define MIN_WIDTH 360
#define MARGIN 18

typedef struct crop {
    int x, y, width, height;
} crop;

static uint8_t pixels[HEIGHT][WIDTH][3]; /* from the bottom row */

static EGLDisplay open_display(void) {
    if (!epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")) {
        return EGL_NO_DISPLAY;
    }
    EGLDisplay display =
        eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    if (!eglInitialize(display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API)) {
        return EGL_NO_DISPLAY;
    }
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    return context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)
               ? display
               : EGL_NO_DISPLAY;
}

static void capture(const gallery_scene *scene, helve_fonts *fonts) {
    const helve_draw_data *data = helve_get_draw_data(gallery_context(), 0);
    render_scene(scene, WIDTH, HEIGHT);
    render_overlay(data, helve_fonts_layout_text(fonts, data));
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGB, GL_UNSIGNED_BYTE, pixels);
}

/* The box around all that is not ground or background. */
static helve_bounds find_content(helve_fonts *fonts) {
    static gallery_scene scene;
    scene = *gallery_get_scene();
    scene.has_ground = false;
    const int cube_count = scene.cube_count;
    scene.cube_count = 0;
    render_scene(&scene, WIDTH, HEIGHT);
    uint8_t background[4];
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, background);
    scene.cube_count = cube_count;
    capture(&scene, fonts);

    helve_bounds content = helve_bounds_empty();
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            if (memcmp(pixels[y][x], background, 3) != 0) {
                content = helve_bounds_add_point(content, helve_v3(x, y, 0));
            }
        }
    }
    return content;
}

static crop frame_content(helve_bounds content) {
    const helve_vec3 size = helve_sub(content.max, content.min);
    const helve_vec3 centre = helve_lerp(content.min, content.max, 0.5);
    const double needed = fmax(size.x + 2 * MARGIN, (size.y + 2 * MARGIN) * WIDTH / HEIGHT);
    const int width = (int)helve_clamp(needed, MIN_WIDTH, WIDTH);
    const int height = width * HEIGHT / WIDTH;
    return (crop){(int)helve_clamp(centre.x - width / 2.0, 0, WIDTH - width),
                  (int)helve_clamp(centre.y - height / 2.0, 0, HEIGHT - height), width, height};
}

static bool write_picture(const char *folder, int index, helve_fonts *fonts) {
    const char *name = gallery_entries[index].name;
    gallery_open(index);
    const bool posed = gallery_pose_for_picture((helve_rect){0, 0, WIDTH, HEIGHT});
    const helve_bounds content = find_content(fonts);
    if (helve_bounds_is_empty(content)) {
        fprintf(stderr, "%s: the page shows nothing\n", name);
        return false;
    }
    const crop part = frame_content(content);
    capture(gallery_get_scene(), fonts);

    char path[4096];
    snprintf(path, sizeof path, "%s/%s.png", folder, name);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)part.width,
                       .height = (png_uint_32)part.height,
                       .format = PNG_FORMAT_RGB};
    if (!png_image_write_to_file(&image, path, 0, pixels[part.y][part.x], -3 * WIDTH, NULL)) {
        fprintf(stderr, "%s: %s\n", path, image.message);
        return false;
    }
    return posed;
}

static bool write_pictures(const char *folder, char **names, int name_count, helve_fonts *fonts) {
    bool ok = true;
    for (int i = 0; i < (name_count ? name_count : gallery_entry_count); i++) {
        const int index = name_count ? gallery_find(names[i]) : i;
        if (index < 0) {
            fprintf(stderr, "There is no page named %s.\n", names[i]);
        }
        ok &= index >= 0 && write_picture(folder, index, fonts);
    }
    gallery_close();
    return ok && gallery_report_count() == 0;
}

int main(int argc, char **argv) {
    if (argc < 2) {
        fputs("Usage: helve-gallery-pictures FOLDER [PAGE...]\n", stderr);
        return EXIT_FAILURE;
    }
    EGLDisplay display = open_display();
    if (display == EGL_NO_DISPLAY) {
        fputs("Pictures need OpenGL 3.3 through Mesa's surfaceless EGL platform.\n", stderr);
        return EXIT_FAILURE;
    }
    helve_fonts *fonts = helve_fonts_create(NULL);
    bool ok = render_start(eglGetProcAddress) && fonts;
    if (ok) {
        gallery_start(render_sample_texture());
        ok = write_pictures(argv[1], argv + 2, argc - 2, fonts);
    }
    helve_fonts_destroy(fonts);
    render_stop();
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglTerminate(display);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
