#include "device.h"
#include "egl.h"

#include <stdlib.h>
#include <string.h>

typedef struct gl_format {
    GLint internal;
    GLenum layout, type;
} gl_format;

static const gl_format FORMATS[] = {
    [FORMAT_RGBA8] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
    [FORMAT_SRGB8] = {GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE},
    [FORMAT_RGB10] = {GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV},
    [FORMAT_RGBA16F] = {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT}};
static const gl_format DEPTH = {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT};

#ifdef __EMSCRIPTEN__
#define READS_DEPTH false
#else
#define READS_DEPTH true
#endif

static helve_gl *overlay;

static bool open_desktop(void) {
    return egl_open(false);
}

static bool open_es(void) {
    return egl_open(true);
}

static void close_gl(void) {
    helve_gl_destroy(overlay);
    overlay = NULL; /* or LeakSanitizer takes what it leaked for still in use */
    egl_close();
}

static bool refuses_copies;

static void GLAPIENTRY copy_or_refuse(GLenum kind, GLint level, GLint to_x, GLint to_y, GLint x,
                                      GLint y, GLsizei width, GLsizei height) {
    glCopyTexSubImage2D(kind, level, to_x, to_y, x, y, refuses_copies ? -1 : width, height);
}

static helve_gl_function load(const char *name) {
    return strcmp(name, "glCopyTexSubImage2D") == 0 ? (helve_gl_function)copy_or_refuse
                                                    : egl_load(name);
}

static bool recreate(helve_allocator allocator, helve_error_fn *on_error) {
    helve_gl_destroy(overlay);
    const helve_gl_options options = {sizeof options, allocator, on_error, NULL};
    overlay = helve_gl_create(load, &options);
    return overlay != NULL;
}

/* OpenGL stores the bottom row first, unless the host's projection flips it. */
static void flip(picture *p, const helve_draw_data *data) {
    picture_flip_if(p, !data || !data->flip_y);
}

static GLuint attach(const picture *p, GLenum attachment, gl_format format, const void *pixels) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    if (p->layer_count > 1) {
        glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
        glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, format.internal, p->width, p->height, p->layer_count,
                     0, format.layout, format.type, pixels);
        glFramebufferTextureLayer(GL_FRAMEBUFFER, attachment, texture, 0, p->layer);
    } else {
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexImage2D(GL_TEXTURE_2D, 0, format.internal, p->width, p->height, 0, format.layout,
                     format.type, pixels);
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
    }
    return texture;
}

static void read_back(const picture *p, GLenum attachment, GLuint texture, gl_format format,
                      void *pixels, size_t pixel_size) {
    for (int layer = 0; layer < p->layer_count; layer++) {
        if (p->layer_count > 1) {
            glFramebufferTextureLayer(GL_FRAMEBUFFER, attachment, texture, 0, layer);
        }
        glReadPixels(0, 0, p->width, p->height, format.layout, format.type,
                     (char *)pixels + (size_t)layer * (size_t)(p->width * p->height) * pixel_size);
    }
    glDeleteTextures(1, &texture);
}

static draw_report draw_gl(picture *target, const helve_draw_data *data,
                           const helve_output *output) {
    flip(target, data);
    refuses_copies = target->cannot_be_copied;
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    const gl_format format = FORMATS[target->format];
    const GLuint color = attach(target, GL_COLOR_ATTACHMENT0, format, target->pixels);
    const GLuint depth =
        target->has_depth ? attach(target, GL_DEPTH_ATTACHMENT, DEPTH, target->depths) : 0;
    const helve_gl_draw_options options = {sizeof options,          depth,  (uint32_t)target->layer,
                                           target->layer_count > 1, output, false};
    const helve_rect v = target->viewport;
    const bool keeps_y = v.height == 0 || (data && data->flip_y);
    glViewport((GLint)v.x, (GLint)(keeps_y ? v.y : target->height - v.y - v.height),
               (GLsizei)v.width, (GLsizei)v.height);
    const helve_result result = helve_gl_draw(overlay, data, &options);
    if (depth && READS_DEPTH) {
        read_back(target, GL_DEPTH_ATTACHMENT, depth, DEPTH, target->depths, sizeof(float));
    }
    read_back(target, GL_COLOR_ATTACHMENT0, color, format, target->pixels,
              picture_pixel_size(target));
    glDeleteFramebuffers(1, &framebuffer);
    flip(target, data);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return (draw_report){result, *helve_gl_get_stats(overlay)};
}

static helve_texture make_texture(const uint8_t rgba[16]) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
}

const test_device GL_DEVICE = {open_desktop,
                               close_gl,
                               recreate,
                               draw_gl,
                               make_texture,
                               .sees_target = true,
                               .is_bottom_row_first[0] = true};
const test_device GLES_DEVICE = {open_es,
                                 close_gl,
                                 recreate,
                                 draw_gl,
                                 make_texture,
                                 .sees_target = true,
                                 .is_bottom_row_first[0] = true};
