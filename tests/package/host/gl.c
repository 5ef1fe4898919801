/* With no function to load, no overlay is made. */
#include <helve/gl.h>

int main(void) {
    return helve_gl_create(NULL, NULL) != NULL;
}
