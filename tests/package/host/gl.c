/* With no function to load, no overlay is made. */
#include <helve/gl.h>

int main(void) {
    helve_gl *overlay = NULL;
    return helve_gl_create(NULL, NULL, &overlay) != HELVE_ERROR_INVALID_ARGUMENT;
}
