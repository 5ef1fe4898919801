/* Stands in for libepoxy, so that the tests of the OpenGL backend build for a browser. */
#include <GLES3/gl3.h>

#define GLAPIENTRY GL_APIENTRY
#define epoxy_is_desktop_gl() 0
