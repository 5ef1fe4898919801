/* Shader programs, from the sources in ../shaders. */
#ifndef EDITOR_VIEWPORT_RENDER_PROGRAM_H
#define EDITOR_VIEWPORT_RENDER_PROGRAM_H

#include <helve/math.h>

#include <epoxy/gl.h>
#include <glib.h>

/* The build embeds each file under its name. */
extern const char shader_common_glsl[], shader_lighting_glsl[], shader_surface_vert[],
    shader_surface_frag[], shader_screen_vert[], shader_background_frag[], shader_grid_vert[],
    shader_grid_frag[], shader_outline_frag[];

/* `macros` goes before both sources. Returns zero on failure. */
GLuint program_new(const char *macros, const char *vertex, const char *fragment, GError **error);

/* These set a uniform of the program, which must be in use. */
void program_set_float(GLuint program, const char *name, double value);
void program_set_vec2(GLuint program, const char *name, helve_vec2 value);
void program_set_vec3(GLuint program, const char *name, helve_vec3 value);
void program_set_mat4(GLuint program, const char *name, const helve_mat4 *value);
void program_set_srgb(GLuint program, const char *name, uint32_t rgb);

#endif
