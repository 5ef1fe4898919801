/* The OpenGL backend as the plainest Windows program has it. */
#include "support/check.h"
#include "support/sketch.h"

#include <helve/gl.h>

#include <windows.h>

#include <GL/gl.h>

static helve_gl_function load(const char *name) {
    return (helve_gl_function)wglGetProcAddress(name);
}

TEST(a_bare_wglGetProcAddress_and_a_default_context_are_enough) {
    HWND window =
        CreateWindowW(L"static", L"", WS_POPUP | WS_VISIBLE, 0, 0, 64, 48, NULL, NULL, NULL, NULL);
    HDC surface = GetDC(window);
    const PIXELFORMATDESCRIPTOR format = {
        sizeof format, 1, PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER,
        .cColorBits = 24};
    assert_true(SetPixelFormat(surface, ChoosePixelFormat(surface, &format), &format));
    HGLRC context = wglCreateContext(surface);
    assert_true(wglMakeCurrent(surface, context));
    assert_null(load("glViewport"));

    helve_gl *overlay = helve_gl_create(load, NULL);
    assert_non_null(overlay);
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_paint((helve_paint){.color = {1, 0, 0, 1}, .size_px = 4});
    sketch_line(sketch_at(10, 8, 5), sketch_at(50, 8, 5));
    glClearColor(0, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    assert_int_equal(helve_gl_draw(overlay, data, NULL), HELVE_OK);

    uint32_t column[48];
    glReadPixels(30, 0, 1, 48, GL_RGBA, GL_UNSIGNED_BYTE, column);
    for (int y = 0; y < 48; y++) {
        assert_int_equal(column[47 - y] & 0xFFFFFFU, y >= 6 && y < 10 ? 0x0000FF : 0xFF0000);
    }
    assert_int_equal(glGetError(), GL_NO_ERROR);
    helve_gl_destroy(overlay);
    wglMakeCurrent(NULL, NULL);
    wglDeleteContext(context);
    DestroyWindow(window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bare_wglGetProcAddress_and_a_default_context_are_enough)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
