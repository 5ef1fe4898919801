/* The smallest complete host: GLFW, OpenGL, and a gizmo on a box. */
#include <helve/gl.h>
#include <helve/glfw.h>
#include <helve/helve.h>

#include <GLFW/glfw3.h>

#include <stdio.h>

static void print_error(void *user, helve_result code, const char *message) {
    (void)user;
    fprintf(stderr, "helve error %d: %s\n", (int)code, message);
}

static void edit(helve_context *ctx, helve_trs *box) {
    const helve_status status = helve_gizmo_trs(ctx, helve_id_of("box"), box, NULL);
    if (status & (HELVE_COMMITTED | HELVE_CANCELLED)) {
        printf("%f %f %f\n", box->translation.x, box->translation.y, box->translation.z);
        fflush(stdout);
    }
    helve_draw_box(ctx, box->translation, box->rotation, helve_mul(box->scale, 0.5), HELVE_WIRE);
}

static void run(GLFWwindow *window, helve_context *ctx, helve_glfw *input, helve_gl *overlay) {
    helve_trs box = helve_trs_identity();
    while (!glfwWindowShouldClose(window)) {
        helve_view view = {.struct_size = sizeof view};
        if (!helve_glfw_new_frame(input, &view)) {
            glfwWaitEvents();
            continue;
        }
        const double aspect = view.viewport_px.width / view.viewport_px.height;
        view.view = helve_look_at(helve_v3(5, 4, 8), helve_v3(0, 0, 0), helve_v3(0, 1, 0));
        view.projection = helve_perspective(helve_radians(50), aspect, 0.1, 100);

        helve_begin(ctx, &view);
        edit(ctx, &box);
        helve_end(ctx);

        glClearColor(0.14F, 0.15F, 0.18F, 1);
        glClear(GL_COLOR_BUFFER_BIT); /* your scene goes here */
        helve_gl_draw(overlay, helve_get_draw_data(ctx, view.id), NULL);
        glfwSwapBuffers(window);

        if (helve_needs_redraw(ctx)) {
            glfwPollEvents();
        } else {
            glfwWaitEvents();
        }
    }
}

int main(void) {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow *window = glfwCreateWindow(800, 600, "helve", NULL, NULL);
    if (!window) {
        fputs("There is no window with OpenGL 3.3.\n", stderr);
        return 1;
    }
    glfwMakeContextCurrent(window);

    helve_context *ctx = helve_create(&(helve_context_options){.on_error = print_error});
    helve_glfw *input = ctx ? helve_glfw_create(ctx, window) : NULL;
    helve_gl *overlay =
        helve_gl_create(glfwGetProcAddress, &(helve_gl_options){.on_error = print_error});
    const bool ready = input && overlay;
    if (ready) {
        run(window, ctx, input, overlay);
    }

    helve_gl_destroy(overlay);
    helve_glfw_destroy(input);
    helve_destroy(ctx);
    glfwTerminate();
    return ready ? 0 : 1;
}
