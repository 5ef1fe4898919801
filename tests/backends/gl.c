/* What only OpenGL has: shared state, many kinds of framebuffer, and errors in flags. */
#include "support/device.h"
#include "support/egl.h"

#include <string.h>

static const GLenum CAPABILITIES[] = {
    GL_BLEND,        GL_CULL_FACE,    GL_DEPTH_TEST,         GL_DITHER,
    GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_RASTERIZER_DISCARD, GL_SAMPLE_ALPHA_TO_COVERAGE};

static const GLenum SETTINGS[] = {GL_ACTIVE_TEXTURE,
                                  GL_BLEND_DST_ALPHA,
                                  GL_BLEND_DST_RGB,
                                  GL_BLEND_EQUATION_ALPHA,
                                  GL_BLEND_EQUATION_RGB,
                                  GL_BLEND_SRC_ALPHA,
                                  GL_BLEND_SRC_RGB,
                                  GL_COLOR_WRITEMASK,
                                  GL_CURRENT_PROGRAM,
                                  GL_DEPTH_FUNC,
                                  GL_DEPTH_RANGE,
                                  GL_DEPTH_WRITEMASK,
                                  GL_DRAW_FRAMEBUFFER_BINDING,
                                  GL_READ_FRAMEBUFFER_BINDING,
                                  GL_PIXEL_UNPACK_BUFFER_BINDING,
                                  GL_PIXEL_PACK_BUFFER_BINDING,
                                  GL_PACK_ALIGNMENT,
                                  GL_PACK_SKIP_ROWS,
                                  GL_RENDERBUFFER_BINDING,
                                  GL_READ_BUFFER,
                                  GL_SCISSOR_BOX,
                                  GL_UNPACK_ROW_LENGTH,
                                  GL_UNPACK_SKIP_PIXELS,
                                  GL_UNPACK_SKIP_ROWS,
                                  GL_VERTEX_ARRAY_BINDING,
                                  GL_VIEWPORT};

typedef struct snapshot {
    GLint values[64][4];
} snapshot;

static snapshot take_snapshot(void) {
    snapshot s = {0};
    size_t count = 0;
    for (size_t i = 0; i < sizeof CAPABILITIES / sizeof *CAPABILITIES; i++) {
        s.values[count++][0] = glIsEnabled(CAPABILITIES[i]);
    }
    for (size_t i = 0; i < sizeof SETTINGS / sizeof *SETTINGS; i++) {
        glGetIntegerv(SETTINGS[i], s.values[count++]);
    }
    GLint active = 0;
    glGetIntegerv(GL_ACTIVE_TEXTURE, &active);
    for (GLenum unit = 0; unit < 8; unit++, count++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glGetIntegerv(GL_TEXTURE_BINDING_2D, &s.values[count][0]);
        glGetIntegerv(GL_TEXTURE_BINDING_2D_ARRAY, &s.values[count][1]);
        glGetIntegerv(GL_SAMPLER_BINDING, &s.values[count][2]);
    }
    glActiveTexture((GLenum)active);
    if (epoxy_is_desktop_gl()) {
        glGetIntegerv(GL_POLYGON_MODE, s.values[count++]);
        s.values[count][0] = glIsEnabled(GL_FRAMEBUFFER_SRGB);
        s.values[count][1] = glIsEnabled(GL_CLIP_DISTANCE0);
    }
    return s;
}

/* Each of these would spoil the overlay if it were left in force. */
static void set_awkward_state(void) {
    for (size_t i = 0; i < sizeof CAPABILITIES / sizeof *CAPABILITIES; i++) {
        glEnable(CAPABILITIES[i]);
    }
    GLuint name = 0;
    for (GLuint unit = 0; unit < 6; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glGenTextures(1, &name);
        glBindTexture(GL_TEXTURE_2D, name);
        glGenTextures(1, &name);
        glBindTexture(GL_TEXTURE_2D_ARRAY, name);
        glGenSamplers(1, &name);
        glBindSampler(unit, name);
    }
    glGenVertexArrays(1, &name);
    glBindVertexArray(name);
    glGenBuffers(1, &name);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, name);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, name);
    glPixelStorei(GL_PACK_ALIGNMENT, 8);
    glPixelStorei(GL_PACK_SKIP_ROWS, 700);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 3);
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, 2);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, 1);
    glBlendEquationSeparate(GL_MIN, GL_FUNC_SUBTRACT);
    glBlendFuncSeparate(GL_ZERO, GL_DST_COLOR, GL_SRC_ALPHA, GL_ZERO);
    glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_TRUE);
    glCullFace(GL_FRONT_AND_BACK);
    glDepthFunc(GL_NEVER);
    glDepthMask(GL_FALSE);
    glScissor(1, 2, 3, 4);
    glViewport(5, 6, 7, 8);
    glReadBuffer(GL_NONE);
    if (epoxy_is_desktop_gl()) {
        glDepthRange(1, 1);
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        glEnable(GL_FRAMEBUFFER_SRGB);
        glEnable(GL_CLIP_DISTANCE0);
    }
}

static GLuint bind_target(GLenum format, int samples) {
    GLuint names[2];
    glGenFramebuffers(1, &names[0]);
    glBindFramebuffer(GL_FRAMEBUFFER, names[0]);
    glGenRenderbuffers(1, &names[1]);
    glBindRenderbuffer(GL_RENDERBUFFER, names[1]);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, 64, 48);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, names[1]);
    glClearColor(0, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    return names[0];
}

static const helve_draw_data *half_red_band(void) {
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_paint((helve_paint){.color = {1, 0, 0, 0.5F}});
    sketch_rect((helve_rect){10, 10, 30, 28}, 5);
    return data;
}

static void assert_target(bool is_drawn) {
    uint8_t rgba[4];
    glReadPixels(20, 24, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    assert_near(rgba[0], is_drawn ? srgb_code(0.5) : 0, 1);
    assert_near(rgba[2], is_drawn ? srgb_code(0.5) : 255, 1);
}

static helve_gl *create(helve_gl_load_fn *load) {
    helve_gl *overlay = helve_gl_create(load, NULL);
    assert_non_null(overlay);
    return overlay;
}

TEST(a_target_without_alpha_is_blended_and_an_integer_or_absent_one_is_refused) {
    helve_gl *overlay = create(egl_load);
    bind_target(GL_RGB8, 0);
    assert_int_equal(helve_gl_draw(overlay, half_red_band(), NULL), HELVE_OK);
    assert_target(true);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8UI, 64, 48);
    assert_int_equal(helve_gl_draw(overlay, half_red_band(), NULL), HELVE_ERROR_UNSUPPORTED);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    assert_int_equal(helve_gl_draw(overlay, half_red_band(), NULL), HELVE_ERROR_DEVICE);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    helve_gl_destroy(overlay);
}

TEST(a_surfaces_own_framebuffer_is_blended) {
    egl_resize_window(64, 48);
    glClearColor(0, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    helve_gl *overlay = create(egl_load);
    assert_int_equal(helve_gl_draw(overlay, half_red_band(), NULL), HELVE_OK);
    assert_target(true);
    const helve_gl_draw_options direct = {.output = &(helve_output){.direct = true}};
    assert_int_equal(helve_gl_draw(overlay, half_red_band(), &direct), HELVE_OK);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    helve_gl_destroy(overlay);
    egl_resize_window(0, 0);
}

static void make_mistake(GLenum error) {
    GLuint empty = 0;
    if (error == GL_INVALID_ENUM) {
        glEnable(0);
    } else if (error == GL_INVALID_VALUE) {
        glLineWidth(-1);
    } else if (error == GL_INVALID_OPERATION) {
        glUniform1i(0, 0);
    } else {
        glGenFramebuffers(1, &empty);
        glBindFramebuffer(GL_FRAMEBUFFER, empty);
        glClear(GL_COLOR_BUFFER_BIT);
    }
}

TEST(the_hosts_pending_errors_are_still_there_after_a_draw_or_a_failure) {
    const GLenum errors[] = {GL_INVALID_ENUM, GL_INVALID_VALUE, GL_INVALID_OPERATION,
                             GL_INVALID_FRAMEBUFFER_OPERATION};
    GLuint array = 0;
    glGenTextures(1, &array);
    glBindTexture(GL_TEXTURE_2D_ARRAY, array);
    for (int i = 0; i < 8; i++) {
        const bool fails = i % 2;
        make_mistake(errors[i / 2]);
        bind_target(GL_RGBA8, 0);
        const snapshot before = take_snapshot();
        helve_gl *overlay = create(egl_load);
        const helve_gl_draw_options options = {.depth_texture = fails ? array : 0};
        assert_int_equal(helve_gl_draw(overlay, half_red_band(), &options) != HELVE_OK, fails);
        helve_gl_destroy(overlay);
        assert_int_equal(glGetError(), errors[i / 2]);
        const snapshot after = take_snapshot();
        assert_same_bits(after, before);
        assert_target(!fails);
    }
}

TEST(other_draw_buffers_keep_their_pixels_their_blending_and_their_masks) {
    bind_target(GL_RGBA8, 0);
    GLuint other = 0;
    glGenRenderbuffers(1, &other);
    glBindRenderbuffer(GL_RENDERBUFFER, other);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, 64, 48);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT2, GL_RENDERBUFFER, other);
    glDrawBuffers(3, (const GLenum[]){GL_COLOR_ATTACHMENT0, GL_NONE, GL_COLOR_ATTACHMENT2});
    glClear(GL_COLOR_BUFFER_BIT);
    const bool is_indexed = epoxy_has_gl_extension("GL_ARB_draw_buffers_blend") ||
                            epoxy_has_gl_extension("GL_OES_draw_buffers_indexed");
    if (is_indexed) {
        glEnablei(GL_BLEND, 2);
        glBlendFunci(2, GL_DST_COLOR, GL_ZERO);
        glColorMaski(2, GL_TRUE, GL_FALSE, GL_TRUE, GL_TRUE);
    }
    helve_gl *overlay = create(egl_load);
    assert_int_equal(helve_gl_draw(overlay, half_red_band(), NULL), HELVE_OK);
    helve_gl_destroy(overlay);
    assert_target(true);
    glReadBuffer(GL_COLOR_ATTACHMENT2);
    assert_target(false);
    GLint values[4] = {0};
    glGetIntegerv(GL_DRAW_BUFFER2, values);
    assert_int_equal(values[0], GL_COLOR_ATTACHMENT2);
    if (is_indexed) {
        assert_true(glIsEnabledi(GL_BLEND, 2) && !glIsEnabledi(GL_BLEND, 0));
        glGetIntegeri_v(GL_BLEND_SRC_RGB, 2, values);
        assert_int_equal(values[0], GL_DST_COLOR);
        glGetIntegeri_v(GL_COLOR_WRITEMASK, 2, values);
        assert_true(values[0] && !values[1]);
    }
}

/* The standard lets a driver write anything for a pixel that is outside the framebuffer. */
static void GLAPIENTRY read_zeros(GLint x, GLint y, GLsizei width, GLsizei height, GLenum layout,
                                  GLenum type, void *pixels) {
    memset(pixels, 0, 4 * (size_t)width * (size_t)height);
    glReadPixels(x, y, width, height, layout, type, pixels);
}

static helve_gl_function load_zeroing(const char *name) {
    return strcmp(name, "glReadPixels") == 0 ? (helve_gl_function)read_zeros : egl_load(name);
}

TEST(a_window_that_cannot_be_measured_is_refused_only_where_that_matters) {
    helve_gl *overlay = create(load_zeroing);
    for (int height = 24; height <= 96; height *= 2) {
        egl_resize_window(64, height < 48 ? 48 : height);
        glViewport(0, 0, 64, height);
        glClear(GL_COLOR_BUFFER_BIT);
        assert_int_equal(helve_gl_draw(overlay, half_red_band(), NULL),
                         height <= 48 ? HELVE_OK : HELVE_ERROR_INVALID_ARGUMENT);
        assert_target(height <= 48);
    }
    helve_gl_destroy(overlay);
    egl_resize_window(0, 0);
}

/* A loader for a context that raises `pending_error`, or that once cannot draw into floats. */
static GLenum pending_error;
static bool refuses_floats;

static GLenum GLAPIENTRY get_error(void) {
    const GLenum error = pending_error;
    pending_error = GL_NO_ERROR;
    return error ? error : glGetError();
}

static GLenum GLAPIENTRY check_status(GLenum target) {
    const bool refuses = refuses_floats;
    refuses_floats = false;
    return refuses ? GL_FRAMEBUFFER_UNSUPPORTED : glCheckFramebufferStatus(target);
}

static helve_gl_function load_flawed(const char *name) {
    return strcmp(name, "glGetError") == 0                 ? (helve_gl_function)get_error
           : strcmp(name, "glCheckFramebufferStatus") == 0 ? (helve_gl_function)check_status
                                                           : egl_load(name);
}

TEST(a_lack_of_memory_or_a_lost_context_leaves_the_frame_and_the_state) {
    helve_gl *overlay = create(load_flawed);
    bind_target(GL_RGBA8, 0);
    const snapshot before = take_snapshot();
    pending_error = GL_OUT_OF_MEMORY;
    assert_int_equal(helve_gl_draw(overlay, half_red_band(), NULL), HELVE_ERROR_OUT_OF_MEMORY);
    pending_error = GL_CONTEXT_LOST;
    assert_int_equal(helve_gl_draw(overlay, half_red_band(), NULL), HELVE_ERROR_DEVICE);
    const snapshot after = take_snapshot();
    assert_same_bits(after, before);
    assert_target(false);
    assert_int_equal(helve_gl_draw(overlay, half_red_band(), NULL), HELVE_OK);
    assert_target(true);
    helve_gl_destroy(overlay);
}

TEST(without_float_rendering_srgb_is_still_right_and_hdr_is_refused) {
    refuses_floats = true;
    helve_gl *overlay = create(load_flawed);
    bind_target(GL_RGBA8, 0);
    const helve_gl_draw_options hdr = {.output = &(helve_output){.encoding = HELVE_ENCODING_PQ}};
    assert_int_equal(helve_gl_draw(overlay, half_red_band(), &hdr), HELVE_ERROR_UNSUPPORTED);
    assert_int_equal(helve_gl_draw(overlay, half_red_band(), NULL), HELVE_OK);
    assert_target(true);
    helve_gl_destroy(overlay);
}

/* Says that a texture can have 48 texels a side: the band fits once, and not twice. */
static void GLAPIENTRY get_small_integer(GLenum name, GLint *value) {
    glGetIntegerv(name, value);
    *value = name == GL_MAX_TEXTURE_SIZE ? 48 : *value;
}

static helve_gl_function load_small(const char *name) {
    return strcmp(name, "glGetIntegerv") == 0 ? (helve_gl_function)get_small_integer
                                              : egl_load(name);
}

TEST(a_rectangle_too_large_for_the_device_is_drawn_at_one_sample_a_pixel) {
    for (uint32_t samples = 1; samples <= 2; samples++) {
        helve_gl *overlay = create(samples == 1 ? load_small : egl_load);
        bind_target(GL_RGBA8, 0);
        assert_int_equal(helve_gl_draw(overlay, half_red_band(), NULL), HELVE_OK);
        assert_int_equal(helve_gl_get_stats(overlay)->supersampling, samples);
        assert_target(true);
        helve_gl_destroy(overlay);
    }
}

static helve_gl_function load_nothing(const char *name) {
    (void)name;
    return NULL;
}

static void keep_code(void *user, helve_result code, const char *message) {
    (void)message;
    *(helve_result *)user = code;
}

TEST(a_loader_that_lacks_functions_is_refused) {
    helve_result code = HELVE_OK;
    const helve_gl_options options = {.on_error = keep_code, .error_user = &code};
    assert_null(helve_gl_create(load_nothing, &options));
    assert_int_equal(code, HELVE_ERROR_UNSUPPORTED);
    assert_null(helve_gl_create(NULL, &options));
    assert_int_equal(code, HELVE_ERROR_INVALID_ARGUMENT);
}

/* The last test, since it leaves the context in that state. */
TEST(the_hosts_state_neither_matters_nor_changes) {
    egl_resize_window(64, 48);
    const GLuint targets[] = {bind_target(GL_RGBA8, 0), 0};
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    for (int i = 0; i < 2; i++) {
        glBindFramebuffer(GL_FRAMEBUFFER, targets[i]);
        GLint read_buffer = 0;
        glGetIntegerv(GL_READ_BUFFER, &read_buffer);
        set_awkward_state();
        const snapshot before = take_snapshot();
        helve_gl *overlay = create(egl_load);
        assert_int_equal(helve_gl_draw(overlay, half_red_band(), NULL), HELVE_OK);
        helve_gl_destroy(overlay);
        const snapshot after = take_snapshot();
        assert_same_bits(after, before);
        glReadBuffer(targets[i] || epoxy_is_desktop_gl() ? (GLenum)read_buffer : GL_BACK);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        glPixelStorei(GL_PACK_SKIP_ROWS, 0);
        assert_target(true);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_target_without_alpha_is_blended_and_an_integer_or_absent_one_is_refused),
        cmocka_unit_test(the_hosts_pending_errors_are_still_there_after_a_draw_or_a_failure),
        cmocka_unit_test(other_draw_buffers_keep_their_pixels_their_blending_and_their_masks),
        cmocka_unit_test(a_window_that_cannot_be_measured_is_refused_only_where_that_matters),
        cmocka_unit_test(a_surfaces_own_framebuffer_is_blended),
        cmocka_unit_test(a_lack_of_memory_or_a_lost_context_leaves_the_frame_and_the_state),
        cmocka_unit_test(without_float_rendering_srgb_is_still_right_and_hdr_is_refused),
        cmocka_unit_test(a_rectangle_too_large_for_the_device_is_drawn_at_one_sample_a_pixel),
        cmocka_unit_test(a_loader_that_lacks_functions_is_refused),
        cmocka_unit_test(the_hosts_state_neither_matters_nor_changes),
    };
    return run_on_device(argc, argv, tests, sizeof tests / sizeof *tests);
}
