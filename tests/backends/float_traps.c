/* Hosts may trap invalid operations, divisions by zero and overflows, so planning a draw raises
 * none. The driver's rasterising, which is not ours, is left out. */
#include "support/device.h"
#include "support/egl.h"

#include <fenv.h>
#include <string.h>

static helve_gl *overlay;

static void GLAPIENTRY skip_draw(GLenum mode, GLint first, GLsizei count, GLsizei instances) {
    (void)mode, (void)first, (void)count, (void)instances;
}

static helve_gl_function load(const char *name) {
    return strcmp(name, "glDrawArraysInstanced") == 0 ? (helve_gl_function)skip_draw
                                                      : egl_load(name);
}

static int set_up(void **state) {
    (void)state;
    GLuint names[3];
    glGenFramebuffers(1, &names[0]);
    glBindFramebuffer(GL_FRAMEBUFFER, names[0]);
    glGenTextures(2, &names[1]);
    for (int i = 1; i <= 2; i++) {
        glBindTexture(GL_TEXTURE_2D, names[i]);
        glTexStorage2D(GL_TEXTURE_2D, 1, i == 1 ? GL_RGBA8 : GL_DEPTH_COMPONENT24, 640, 480);
        glFramebufferTexture2D(GL_FRAMEBUFFER, i == 1 ? GL_COLOR_ATTACHMENT0 : GL_DEPTH_ATTACHMENT,
                               GL_TEXTURE_2D, names[i], 0);
    }
    overlay = helve_gl_create(load, NULL);
    return overlay == NULL;
}

static int tear_down(void **state) {
    (void)state;
    helve_gl_destroy(overlay);
    return 0;
}

/* The first draw has the driver compile its shaders. The large place is split into tiles. */
static void assert_quiet(const helve_draw_data *data, helve_output output) {
    GLint depth = 0;
    glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT,
                                          GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, &depth);
    const helve_gl_draw_options options = {.depth_texture = (GLuint)depth, .output = &output};
    for (int i = 0; i < 4; i++) {
        output.direct = i % 2;
        output.target_viewport = i < 2 ? (helve_rect){0} : (helve_rect){0, 0, 640, 480};
        helve_gl_draw(overlay, data, &options);
        feclearexcept(FE_ALL_EXCEPT);
        const helve_result result = helve_gl_draw(overlay, data, &options);
        assert_int_equal(fetestexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW), 0);
        assert_int_equal(result, HELVE_OK);
    }
}

TEST(shapes_of_any_size_anywhere_raise_nothing) {
    random_source random = {1};
    for (uint64_t i = 0; i < random_cases(100); i++) {
        assert_quiet(sketch_at_random(&random), (helve_output){0});
    }
}

TEST(shapes_at_the_ends_of_a_floats_range_raise_nothing) {
    const double depths[] = {1e-30, 1e-6, 3e38};
    for (int i = 0; i < 18; i++) {
        const helve_draw_data *data = sketch_begin((sketch_view){.orthographic = i % 2});
        const double depth = depths[i / 6];
        sketch_layer((helve_layer)(i / 2 % 3));
        sketch_paint((helve_paint){.color = {1, 0, 0, 1}, .size_px = 2, .dash_px = 3});
        const helve_vec3 at = sketch_at(32, 24, depth);
        sketch_point(at);
        sketch_point(sketch_at(32, 24, i % 2 ? -depth : 0));
        sketch_instance(SKETCH_CIRCLE, at, helve_quat_between(helve_axis(0), helve_axis(2)), depth);
        sketch_instance(SKETCH_CUBE, at, helve_quat_identity(), depth);
        assert_quiet(data, (helve_output){0});
    }
}

TEST(nothing_in_view_and_extreme_settings_raise_nothing) {
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_paint((helve_paint){.color = {1, 0, 0, 1}, .size_px = 2});
    sketch_point(sketch_at(500, 24, 5));
    assert_quiet(data, (helve_output){0});
    sketch_point(sketch_at(32, 24, 5));
    assert_quiet(data, (helve_output){.encoding = HELVE_ENCODING_GAMMA, .gamma = 1e-300});
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        CASE(shapes_of_any_size_anywhere_raise_nothing),
        CASE(shapes_at_the_ends_of_a_floats_range_raise_nothing),
        CASE(nothing_in_view_and_extreme_settings_raise_nothing),
    };
    return run_on_device(argc, argv, tests, sizeof tests / sizeof *tests);
}
