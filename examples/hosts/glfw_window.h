/* A GLFW window that draws helve's shapes and labels with OpenGL, for the examples that need one.
 */
#ifndef EXAMPLES_HOSTS_GLFW_WINDOW_H
#define EXAMPLES_HOSTS_GLFW_WINDOW_H

#include <helve/helve.h>

#include <GLFW/glfw3.h>

typedef struct glfw_program {
    /* Sets the program's own GLFW callbacks, which get what helve does not use. */
    bool (*open)(helve_context *ctx, GLFWwindow *window);
    /* Gives the view, which has its viewport, a camera; then begins and ends it. */
    void (*frame)(helve_context *ctx, helve_view *view);
    void (*close)(void);
} glfw_program;

/* Runs until the window is closed, and returns the exit status. */
int glfw_window_run(const glfw_program *program);

#endif
