#include "glfw_window.h"
#include "scene.h"

#include <helve/font.h>
#include <helve/gl.h>
#include <helve/glfw.h>

#include <stdio.h>

static void draw(helve_gl *overlay, helve_fonts *fonts, const helve_draw_data *data) {
    const helve_output output = {.text = helve_fonts_layout_text(fonts, data)};
    glClearColor(0.14F, 0.15F, 0.18F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    helve_gl_draw(overlay, data, &(helve_gl_draw_options){.output = &output});
}

static bool run(const glfw_program *program, helve_context *ctx, GLFWwindow *window) {
    helve_glfw *input = helve_glfw_create(ctx, window);
    helve_fonts *fonts = helve_fonts_create(&(helve_fonts_options){.on_error = scene_print_error});
    helve_gl *overlay =
        helve_gl_create(glfwGetProcAddress, &(helve_gl_options){.on_error = scene_print_error});
    const bool ready = input && fonts && overlay;
    while (ready && !glfwWindowShouldClose(window)) {
        helve_view view = {.struct_size = sizeof view};
        const bool visible = helve_glfw_new_frame(input, &view);
        if (visible) {
            program->frame(ctx, &view);
            draw(overlay, fonts, helve_get_draw_data(ctx, view.id));
            glfwSwapBuffers(window);
        }
        (visible && helve_needs_redraw(ctx) ? glfwPollEvents : glfwWaitEvents)();
    }
    helve_gl_destroy(overlay);
    helve_fonts_destroy(fonts);
    helve_glfw_destroy(input);
    return ready;
}

int glfw_window_run(const glfw_program *program) {
    glfwInit();
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    GLFWwindow *window = glfwCreateWindow(800, 600, "helve", NULL, NULL);
    if (!window) {
        fputs("There is no window with OpenGL 3.3.\n", stderr);
        return 1;
    }
    glfwMakeContextCurrent(window);
    helve_context *ctx =
        helve_create(&(helve_context_options){.validate = true, .on_error = scene_print_error});
    const bool ran = ctx && program->open(ctx, window) && run(program, ctx, window);
    program->close();
    helve_destroy(ctx);
    glfwTerminate();
    return ran ? 0 : 1;
}
