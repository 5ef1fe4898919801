/* Contexts of other kinds than the suite's: compatibility, with clip control, and WebGL's. */
#include "support/device.h"
#include "support/egl.h"

#include <string.h>

static GLuint bind_target(void) {
    GLuint names[2];
    glGenFramebuffers(1, &names[0]);
    glBindFramebuffer(GL_FRAMEBUFFER, names[0]);
    glGenRenderbuffers(1, &names[1]);
    glBindRenderbuffer(GL_RENDERBUFFER, names[1]);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, 64, 48);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, names[1]);
    glViewport(0, 0, 64, 48);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    return names[0];
}

/* A red band near the top, in front of a green one, and a cube that needs more vertices. */
static const helve_draw_data *bands(void) {
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_paint((helve_paint){.color = {1, 0, 0, 1}});
    sketch_rect((helve_rect){10, 4, 30, 10}, 1);
    sketch_paint((helve_paint){.color = {0, 1, 0, 1}});
    sketch_rect((helve_rect){10, 4, 30, 14}, 2);
    sketch_instance(SKETCH_CUBE, sketch_at(55, 8, 9), helve_quat_identity(), 1);
    return data;
}

static void assert_bands(void) {
    uint8_t column[48][4];
    glReadPixels(20, 0, 1, 48, GL_RGBA, GL_UNSIGNED_BYTE, column);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    for (int y = 0; y < 48; y++) {
        assert_int_equal(column[47 - y][0], y >= 4 && y < 14 ? 255 : 0);
        assert_int_equal(column[47 - y][1], y >= 14 && y < 18 ? 255 : 0);
    }
}

static GLint integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

/* What the loader below pretends, and what it counts. */
static struct {
    bool is_compatibility, is_web;
    int queries, waits;
} context;

static void GLAPIENTRY get_integer(GLenum name, GLint *value) {
    context.queries++;
    if (context.is_compatibility && name == GL_CONTEXT_PROFILE_MASK) {
        *value = GL_CONTEXT_COMPATIBILITY_PROFILE_BIT;
    } else if (context.is_web && name >= 0x9240 && name <= 0x9243) { /* WebGL's unpack settings */
        *value = 0;
    } else {
        glGetIntegerv(name, value);
    }
}

static void GLAPIENTRY pixel_store(GLenum name, GLint value) {
    if (name < 0x9240 || name > 0x9243) {
        glPixelStorei(name, value);
    }
}

static GLboolean GLAPIENTRY is_enabled(GLenum name) {
    context.queries++;
    return glIsEnabled(name);
}

/* As the specification of the compatibility profile allows. */
static void GLAPIENTRY draw_arrays(GLenum mode, GLint first, GLsizei count, GLsizei instances) {
    GLint has_array = 0;
    glGetVertexAttribiv(0, GL_VERTEX_ATTRIB_ARRAY_ENABLED, &has_array);
    if (has_array || !context.is_compatibility) {
        glDrawArraysInstanced(mode, first, count, instances);
    }
}

static const GLubyte *GLAPIENTRY get_string(GLenum name) {
    return context.is_web && name == GL_VERSION ? (const GLubyte *)"OpenGL ES 3.0 (WebGL 2.0)"
                                                : glGetString(name);
}

static GLenum GLAPIENTRY get_error(void) {
    context.waits++;
    return glGetError();
}

static GLenum GLAPIENTRY check_status(GLenum target) {
    context.waits++;
    return glCheckFramebufferStatus(target);
}

static helve_gl_function load(const char *name) {
    const struct {
        const char *name;
        helve_gl_function function;
    } entries[] = {{"glGetIntegerv", (helve_gl_function)get_integer},
                   {"glPixelStorei", (helve_gl_function)pixel_store},
                   {"glIsEnabled", (helve_gl_function)is_enabled},
                   {"glDrawArraysInstanced", (helve_gl_function)draw_arrays},
                   {"glGetString", (helve_gl_function)get_string},
                   {"glGetError", (helve_gl_function)get_error},
                   {"glCheckFramebufferStatus", (helve_gl_function)check_status}};
    for (size_t i = 0; i < sizeof entries / sizeof *entries; i++) {
        if (strcmp(name, entries[i].name) == 0) {
            return entries[i].function;
        }
    }
    return egl_load(name);
}

static helve_gl *create(bool is_compatibility, bool is_web) {
    context.is_compatibility = is_compatibility;
    context.is_web = is_web;
    helve_gl *overlay = helve_gl_create(load, NULL);
    assert_non_null(overlay);
    return overlay;
}

static void draw_and_count(helve_gl *overlay, const helve_gl_draw_options *options) {
    glClear(GL_COLOR_BUFFER_BIT);
    context.queries = context.waits = 0;
    assert_int_equal(helve_gl_draw(overlay, bands(), options), HELVE_OK);
}

TEST(a_compatibility_context_gets_attribute_zero_and_keeps_its_array_buffer) {
    helve_gl *overlay = create(true, false);
    bind_target();
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    draw_and_count(overlay, NULL);
    assert_bands();
    assert_int_equal(integer(GL_ARRAY_BUFFER_BINDING), buffer);
    helve_gl_destroy(overlay);
}

TEST(clip_control_from_an_extension_moves_nothing_and_is_kept) {
    const char *name = epoxy_is_desktop_gl() ? "glClipControl" : "glClipControlEXT";
    assert_true(epoxy_gl_version() < 45);
    assert_true(epoxy_has_gl_extension(epoxy_is_desktop_gl() ? "GL_ARB_clip_control"
                                                             : "GL_EXT_clip_control"));
    const PFNGLCLIPCONTROLPROC clip_control = (PFNGLCLIPCONTROLPROC)egl_load(name);
    helve_gl *overlay = create(false, false);
    bind_target();
    clip_control(GL_UPPER_LEFT, GL_ZERO_TO_ONE);
    draw_and_count(overlay, NULL);
    assert_bands();
    assert_int_equal(integer(GL_CLIP_ORIGIN), GL_UPPER_LEFT);
    assert_int_equal(integer(GL_CLIP_DEPTH_MODE), GL_ZERO_TO_ONE);
    clip_control(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    helve_gl_destroy(overlay);
}

TEST(no_restore_spares_the_queries_and_keeps_only_the_framebuffer_and_the_viewport) {
    helve_gl *overlay = create(false, false);
    const GLuint target = bind_target();
    draw_and_count(overlay, NULL);
    glEnable(GL_STENCIL_TEST);
    glEnable(GL_CULL_FACE);
    glCullFace(GL_FRONT_AND_BACK);
    draw_and_count(overlay, &(helve_gl_draw_options){.no_restore = true});
    assert_in_range(context.queries, 1, 12);
    assert_false(glIsEnabled(GL_CULL_FACE) || glIsEnabled(GL_BLEND) || glIsEnabled(GL_DEPTH_TEST));
    assert_int_equal(integer(GL_CURRENT_PROGRAM), 0);
    assert_int_equal(integer(GL_DRAW_FRAMEBUFFER_BINDING), target);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target);
    assert_bands();
    helve_gl_destroy(overlay);
}

TEST(a_steady_draw_in_webgl_asks_nothing_that_waits_for_the_device) {
    helve_gl *overlay = create(false, true);
    bind_target();
    draw_and_count(overlay, NULL);
    assert_true(context.waits > 0);
    draw_and_count(overlay, NULL);
    draw_and_count(overlay, NULL);
    assert_int_equal(context.waits, 0);
    assert_bands();
    helve_gl_destroy(overlay);
}

int main(int argc, char **argv) {
    const bool is_es = argc > 1 && strcmp(argv[1], "gles") == 0;
    const struct CMUnitTest only_here[2] = {
        cmocka_unit_test(a_compatibility_context_gets_attribute_zero_and_keeps_its_array_buffer),
        cmocka_unit_test(a_steady_draw_in_webgl_asks_nothing_that_waits_for_the_device)};
    const struct CMUnitTest tests[] = {
        only_here[is_es],
        cmocka_unit_test(clip_control_from_an_extension_moves_nothing_and_is_kept),
        cmocka_unit_test(
            no_restore_spares_the_queries_and_keeps_only_the_framebuffer_and_the_viewport),
    };
    return run_on_device(argc, argv, tests, sizeof tests / sizeof *tests);
}
