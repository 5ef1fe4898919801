/* Takes a context over from the host, and hands it back as it was. */
#ifndef HELVE_BACKENDS_GL_STATE_H
#define HELVE_BACKENDS_GL_STATE_H

#include "api.h"

typedef enum texture_unit {
    UNIT_FRAME,
    UNIT_GEOMETRY,
    UNIT_IMAGE, /* and the one after it */
    UNIT_COUNT = UNIT_IMAGE + 2
} texture_unit;

enum {
    PIXEL_STORE_COUNT = 6
};

typedef struct gl_state {
    uint32_t enabled; /* a bit for each capability */
    int pixel_store[PIXEL_STORE_COUNT];
    unsigned active_texture, textures[UNIT_COUNT], samplers[UNIT_COUNT], array_texture;
    unsigned program, vertex_array, unpack_buffer, draw_framebuffer, read_framebuffer;
    unsigned blend_factors[4], blend_equations[2], depth_function, clip_origin, clip_depth;
    int viewport[4], scissor[4], polygon_mode[2];
    float depth_range[2];
    uint8_t color_mask[4], depth_mask;
} gl_state;

/* Saves all that the backend changes; with `no_restore`, it asks only for the framebuffer and the
 * viewport, and takes OpenGL's defaults for the rest. Then it turns off every capability, and sets
 * premultiplied blending and the defaults of the rest. */
void hv_gl_take_state(const gl_api *gl, bool no_restore, gl_state *saved);
void hv_gl_restore_state(const gl_api *gl, const gl_state *saved);

#endif
