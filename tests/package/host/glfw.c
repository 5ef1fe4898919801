/* GLFW comes with the adapter, which refuses a missing window. */
#include <helve/glfw.h>
#include <helve/helve.h>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

int main(void) {
    int major = 0;
    glfwGetVersion(&major, NULL, NULL);
    helve_context *ctx = helve_create(NULL);
    const bool is_right = major == 3 && !helve_glfw_create(ctx, NULL);
    helve_destroy(ctx);
    return !is_right;
}
