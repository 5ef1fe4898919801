/* The framebuffers and textures that a host may give OpenGL, OpenGL ES and WebGL. Each is drawn
 * rightly or refused, and no error is left. */
#include "support/device.h"
#include "support/egl.h"

#include <string.h>

enum {
    WIDTH = 64,
    HEIGHT = 48
};

static helve_gl *overlay;

static void start(void) {
    const helve_gl_options options = {.on_error = keep_error};
    overlay = helve_gl_create(egl_load, &options);
    assert_non_null(overlay);
    glViewport(0, 0, WIDTH, HEIGHT);
}

static GLuint make_renderbuffer(GLenum format, int samples) {
    GLuint name = 0;
    glGenRenderbuffers(1, &name);
    glBindRenderbuffer(GL_RENDERBUFFER, name);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, WIDTH, HEIGHT);
    return name;
}

static GLuint make_texture(GLenum format, int width, int height) {
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexStorage2D(GL_TEXTURE_2D, 1, format, width, height);
    return name;
}

static GLuint bind_framebuffer(void) {
    GLuint name = 0;
    glGenFramebuffers(1, &name);
    glBindFramebuffer(GL_FRAMEBUFFER, name);
    return name;
}

static void clear_to_blue(void) {
    glClearColor(0, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

static GLuint bind_target(GLenum format, int samples) {
    const GLuint framebuffer = bind_framebuffer();
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                              make_renderbuffer(format, samples));
    clear_to_blue();
    return framebuffer;
}

/* A red band in the world, 10 away, over most of the view. */
static helve_draw_data *band(helve_rect view, float alpha) {
    helve_draw_data *data = sketch_begin((sketch_view){.viewport_px = view});
    sketch_layer(HELVE_LAYER_WORLD);
    sketch_paint((helve_paint){.color = {1, 0, 0, alpha}});
    sketch_rect((helve_rect){view.x + 8, view.y + 8, view.width - 16, view.height - 16}, 10);
    return data;
}

static const helve_rect WHOLE = {0, 0, WIDTH, HEIGHT};

/* From 0 to 1, at a pixel counted from the bottom row. */
static helve_vec3 color_at(int x, int y, bool is_float) {
    uint8_t codes[4] = {0};
    float values[4] = {0};
    glReadPixels(x, y, 1, 1, GL_RGBA, is_float ? GL_FLOAT : GL_UNSIGNED_BYTE,
                 is_float ? (void *)values : codes);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return is_float ? helve_v3(values[0], values[1], values[2])
                    : helve_mul(helve_v3(codes[0], codes[1], codes[2]), 1 / 255.0);
}

#define assert_red(x, y) assert_vec3_near(color_at(x, y, false), helve_axis(0), 0)
#define assert_blue(x, y) assert_vec3_near(color_at(x, y, false), helve_axis(2), 0)

TEST(every_format_is_blended_in_linear_light_with_one_sample_or_several) {
    const struct {
        GLenum name;
        bool is_float;
        double step;
    } formats[] = {{GL_RGBA8, false, 1 / 255.0},    {GL_RGB8, false, 1 / 255.0},
                   {GL_RGB10_A2, false, 1 / 255.0}, {GL_RGB565, false, 1 / 31.0},
                   {GL_RGB5_A1, false, 1 / 31.0},   {GL_RGBA4, false, 1 / 15.0},
                   {GL_RGBA16F, true, 1e-3},        {GL_R11F_G11F_B10F, true, 1 / 64.0},
                   {GL_RGBA32F, true, 1e-3}};
    start();
    for (size_t i = 0; i < 2 * sizeof formats / sizeof *formats; i++) {
        const GLuint drawn = bind_target(formats[i / 2].name, i % 2 ? 4 : 0);
        assert_int_equal(helve_gl_draw(overlay, band(WHOLE, 0.5F), NULL), HELVE_OK);
        const GLuint resolved = bind_target(formats[i / 2].name, 0);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, drawn);
        glBlitFramebuffer(0, 0, WIDTH, HEIGHT, 0, 0, WIDTH, HEIGHT, GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved);
        const double half = srgb_code(0.5) / 255;
        const bool is_float = formats[i / 2].is_float;
        assert_vec3_near(color_at(54, 38, is_float), helve_v3(half, 0, half),
                         1.5 * formats[i / 2].step);
        assert_vec3_near(color_at(7, 24, is_float), helve_axis(2), 0);
    }
}

/* WebGL does not fill in the channels that a target lacks. Mesa does. */
TEST(a_format_that_may_not_be_copied_is_drawn_all_the_same) {
    start();
    for (int frame = 0; frame < 2; frame++) {
        bind_target(GL_RG8, 0);
        assert_int_equal(helve_gl_draw(overlay, band(WHOLE, 1), NULL), HELVE_OK);
        assert_red(32, 24);
    }
}

/* The scene is near in the left half of its bottom left 64 x 48 texels, and far elsewhere. */
static GLuint make_depth(GLenum format, int width, int height) {
    const GLuint texture = make_texture(format, width, height);
    bind_framebuffer();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture, 0);
    glClearBufferfv(GL_DEPTH, 0, &(const float){1});
    glScissor(0, 0, WIDTH / 2, HEIGHT);
    glEnable(GL_SCISSOR_TEST);
    glClearBufferfv(GL_DEPTH, 0, &(const float){0.5F});
    glDisable(GL_SCISSOR_TEST);
    return texture;
}

TEST(a_depth_texture_of_any_format_hides_shapes_without_being_attached) {
    const GLenum formats[] = {GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT32F,
                              GL_DEPTH24_STENCIL8, GL_DEPTH32F_STENCIL8};
    start();
    for (int i = 0; i < 5; i++) {
        const helve_gl_draw_options options = {.depth_texture =
                                                   make_depth(formats[i], WIDTH, HEIGHT)};
        bind_target(GL_RGBA8, 0);
        assert_int_equal(helve_gl_draw(overlay, band(WHOLE, 1), &options), HELVE_OK);
        assert_blue(31, 24);
        assert_red(32, 24);
    }
}

TEST(a_panels_depth_may_be_as_much_too_large_as_its_texture) {
    start();
    const helve_gl_draw_options options = {.depth_texture =
                                               make_depth(GL_DEPTH_COMPONENT24, 700, 300)};
    bind_framebuffer();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           make_texture(GL_RGBA8, 700, 300), 0);
    clear_to_blue();
    assert_int_equal(helve_gl_draw(overlay, band((helve_rect){30, 12, 64, 48}, 1), &options), 0);
    assert_blue(31, 24);
    assert_red(32, 24);
}

static void assert_depth_refused(helve_gl_draw_options options, const char *words) {
    assert_int_equal(glGetError(), GL_NO_ERROR);
    last_error[0] = 0;
    assert_int_equal(helve_gl_draw(overlay, band(WHOLE, 1), &options),
                     HELVE_ERROR_INVALID_ARGUMENT);
    assert_non_null(strstr(last_error, "helve_gl_draw_options.depth_texture"));
    assert_non_null(strstr(last_error, words));
    assert_blue(40, 24);
}

TEST(what_is_not_a_depth_texture_of_the_targets_size_is_refused) {
    start();
    GLuint array = 0;
    glGenTextures(1, &array);
    glBindTexture(GL_TEXTURE_2D_ARRAY, array);
    glTexStorage3D(GL_TEXTURE_2D_ARRAY, 1, GL_DEPTH_COMPONENT24, WIDTH, HEIGHT, 2);
    const GLuint plain = make_depth(GL_DEPTH_COMPONENT24, WIDTH, HEIGHT);
    const GLuint small = make_depth(GL_DEPTH_COMPONENT24, WIDTH / 2, HEIGHT / 2);
    const GLuint large = make_depth(GL_DEPTH_COMPONENT24, 300, 2 * HEIGHT);
    const GLuint colors = make_texture(GL_RGBA8, WIDTH, HEIGHT);
    bind_target(GL_RGBA8, 0);
    assert_depth_refused((helve_gl_draw_options){.depth_texture = 9999}, "depth format");
    assert_depth_refused((helve_gl_draw_options){.depth_texture = colors}, "depth format");
    assert_depth_refused((helve_gl_draw_options){.depth_texture = array}, "GL_TEXTURE_2D with");
    assert_depth_refused((helve_gl_draw_options){0, plain, 0, true, NULL, false},
                         "GL_TEXTURE_2D_ARRAY");
    assert_depth_refused((helve_gl_draw_options){0, array, 2, true, NULL, false}, "depth_layer");
    assert_depth_refused((helve_gl_draw_options){0, array, 1U << 31U, true, NULL, false},
                         "depth_layer");
    assert_depth_refused((helve_gl_draw_options){.depth_texture = small}, "32 x 24");
    assert_depth_refused((helve_gl_draw_options){.depth_texture = large}, "300 x 96");
    const helve_gl_draw_options layer = {0, array, 1, true, NULL, false};
    assert_int_equal(helve_gl_draw(overlay, band(WHOLE, 1), &layer), HELVE_OK);
#ifndef __EMSCRIPTEN__
    if (epoxy_is_desktop_gl()) {
        GLuint multisampled = 0;
        glGenTextures(1, &multisampled);
        glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, multisampled);
        glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, 4, GL_DEPTH_COMPONENT24, WIDTH, HEIGHT,
                                1);
        bind_target(GL_RGBA8, 0);
        assert_depth_refused((helve_gl_draw_options){.depth_texture = multisampled},
                             "multisampled");
    }
#endif
}

/* The first test, while names are small: these are also those of the target's texture and of the
 * overlay's own. */
TEST(a_renderbuffer_is_refused_whichever_texture_has_the_same_name) {
    const GLuint colors = make_texture(GL_RGBA8, WIDTH, HEIGHT);
    start();
    bind_framebuffer();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colors, 0);
    /* The overlay's own depth then has the size of the target. */
    const helve_output output = {.memory_budget = 1};
    helve_draw_data *data = band(WHOLE, 1);
    sketch_rect(WHOLE, 10);
    assert_int_equal(helve_gl_draw(overlay, data, &(helve_gl_draw_options){.output = &output}), 0);
    clear_to_blue();
    for (int i = 0; i < 16; i++) {
        const GLuint depth = make_renderbuffer(GL_DEPTH_COMPONENT24, 0);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
        assert_depth_refused((helve_gl_draw_options){.depth_texture = depth}, "must");
    }
}

TEST(a_shapes_texture_of_another_kind_is_refused) {
    start();
    GLuint cube = 0;
    glGenTextures(1, &cube);
    glBindTexture(GL_TEXTURE_CUBE_MAP, cube);
    bind_target(GL_RGBA8, 0);
    const helve_draw_data *data = band(WHOLE, 1);
    sketch_quad((const helve_vec3[]){sketch_at(1, 1, 5), sketch_at(9, 1, 5), sketch_at(9, 9, 5),
                                     sketch_at(1, 9, 5)},
                cube);
    assert_int_equal(helve_gl_draw(overlay, data, NULL), HELVE_ERROR_INVALID_ARGUMENT);
    assert_blue(32, 24);
}

/* `row` is that of the view's bottom edge. */
static void assert_band_in_window(helve_vec2 size, helve_rect view, int column, int row) {
    egl_resize_window((int)size.x, (int)size.y);
    clear_to_blue();
    assert_int_equal(helve_gl_draw(overlay, band(view, 1), NULL), HELVE_OK);
    assert_red(column + 8, row + 8);
    assert_blue(column + 7, row + 8);
    assert_blue(column + 8, row + 7);
}

TEST(a_window_is_measured_so_that_one_viewport_serves_a_split_and_a_resize) {
    start();
    glViewport(0, 0, 600, 700);
    assert_band_in_window(helve_v2(600, 700), (helve_rect){0, 0, 600, 100}, 0, 600);
    assert_band_in_window(helve_v2(600, 100), (helve_rect){0, 0, 600, 100}, 0, 0);
    assert_band_in_window(helve_v2(640, 800), (helve_rect){0, 0, 640, 800}, 0, 0);
    assert_band_in_window(helve_v2(600, 700), (helve_rect){530, 40, 64, 48}, 530, 612);
    assert_band_in_window(helve_v2(300, 200), (helve_rect){100, 0, 200, 200}, 100, 0);

    /* The scene was drawn in a texture of the view's size, and then copied into the window. */
    glViewport(0, 0, 200, 150);
    assert_band_in_window(helve_v2(300, 200), (helve_rect){40, 20, 200, 150}, 40, 30);
    /* The pointer's coordinates are the desktop's. */
    assert_band_in_window(helve_v2(200, 150), (helve_rect){1000, 500, 200, 150}, 0, 0);
    egl_resize_window(0, 0);
}

static int finish(void **state) {
    (void)state;
    helve_gl_destroy(overlay);
    overlay = NULL;
    return 0;
}

#define CASE(name) cmocka_unit_test_teardown(name, finish)

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        CASE(a_renderbuffer_is_refused_whichever_texture_has_the_same_name),
        CASE(every_format_is_blended_in_linear_light_with_one_sample_or_several),
        CASE(a_format_that_may_not_be_copied_is_drawn_all_the_same),
        CASE(a_depth_texture_of_any_format_hides_shapes_without_being_attached),
        CASE(a_panels_depth_may_be_as_much_too_large_as_its_texture),
        CASE(what_is_not_a_depth_texture_of_the_targets_size_is_refused),
        CASE(a_shapes_texture_of_another_kind_is_refused),
        CASE(a_window_is_measured_so_that_one_viewport_serves_a_split_and_a_resize),
    };
    return run_on_device(argc, argv, tests, sizeof tests / sizeof *tests);
}
