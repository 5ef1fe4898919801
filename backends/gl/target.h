/* The host's framebuffer and textures: what they are, and whether they can be used. */
#ifndef HELVE_BACKENDS_GL_TARGET_H
#define HELVE_BACKENDS_GL_TARGET_H

#include "overlay.h"

enum {
    MOST_DRAW_BUFFERS = 16
};

typedef struct gl_target {
    helve_gl *overlay;
    const helve_gl_draw_options *options;
    helve_plan_target facts;
    uint64_t kind; /* tells its format from others */
    unsigned framebuffer;
    unsigned draw_buffers[MOST_DRAW_BUFFERS];
    int draw_buffer_count; /* up to the last that is in use */
    bool needs_resolve;    /* only a blit can read it */
    gl_format copy_format;
} gl_target;

/* target.c */

/* Completes a target that has its overlay and options. */
helve_result hv_gl_inspect_target(const helve_draw_data *data, const gl_state *saved,
                                  gl_target *target);

/* The target must be bound. Shaders write one colour, which would spoil its other draw buffers. */
void hv_gl_use_first_buffer_alone(const gl_api *gl, const gl_target *target, bool alone);

/* Makes the target the one to read from, and returns the read buffer to give back to it. */
unsigned hv_gl_read_from(const gl_api *gl, const gl_target *target);

/* Copies the plan's area. HELVE_ERROR_UNSUPPORTED, which is not reported, means that it cannot. */
helve_result hv_gl_copy_target(helve_gl *overlay, const gl_target *target);

/* measure.c */

/* For a plan's target. Its user is the gl_target, which must be bound. */
helve_measure_target_fn hv_gl_measure;

/* Zeros if there is no way to tell. */
helve_vec2 hv_gl_target_size(const gl_target *target);

/* The texture must be bound as the first image. Without GetTexLevelParameteriv, this waits for the
 * GPU.
 */
helve_result hv_gl_scene_size(helve_gl *overlay, bool is_array, helve_vec2 *size);

/* textures.c */

helve_result hv_gl_check_depth(helve_gl *overlay, const gl_target *target);
helve_result hv_gl_check_picture(helve_gl *overlay, helve_texture texture);

#endif
