/* The shaders of the render plan, in each API's language. Link helve::shaders; a program gets only
 * the languages that it asks for. They are also installed as files, in share/helve/shaders, where
 * layout.json says what this comment does.
 *
 * Both stages read the draw's constants and its `geometry` buffer. The vertex stage also reads the
 * frame's buffer, and the fragment stage the pipeline's n images. Image i has sampler i in the
 * languages that need one for each.
 *
 *                        SPIR-V set, binding   HLSL         MSL         WGSL group 0
 *   vertex constants     1, 0                  b0, space1   buffer 0    0
 *   vertex frame         0, 0                  t0, space0   buffer 1    1
 *   vertex geometry      0, 1                  t1, space0   buffer 2    2
 *   fragment constants   3, 0                  b0, space3   buffer 0    0
 *   fragment image i     2, i                  ti, space2   texture i   3 + i
 *   its sampler          combined              si, space2   sampler i   5, for a shape's texture
 *   fragment geometry    2, n                  tn, space2   buffer 1    2
 *
 * The first three are the layouts that SDL_GPU asks for. */
#ifndef HELVE_SHADERS_H
#define HELVE_SHADERS_H

#include "plan.h"

typedef enum helve_shader_stage {
    HELVE_STAGE_VERTEX = 0,
    HELVE_STAGE_FRAGMENT = 1
} helve_shader_stage;

/* It lasts as long as the program, and is aligned to 4 bytes. Text is followed by a zero, which
 * `size` leaves out. For an unknown shader or stage, it is NULL and 0. */
typedef struct helve_shader_code {
    const void *bytes;
    size_t size;
} helve_shader_code;

/* For Vulkan 1.0. The entry point is `main`. */
HELVE_API helve_shader_code helve_shader_get_spirv(helve_shader shader, helve_shader_stage stage)
    HELVE_STATIC;

/* For shader model 5.0, with ByteAddressBuffer; define HELVE_SPACES to get the register spaces of
 * 5.1 and later. The entry point is `main`. */
HELVE_API helve_shader_code helve_shader_get_hlsl(helve_shader shader, helve_shader_stage stage)
    HELVE_STATIC;

/* The entry point is `main0`. These have not been run on any device. */
HELVE_API helve_shader_code helve_shader_get_msl(helve_shader shader, helve_shader_stage stage)
    HELVE_STATIC;

/* The entry point is `main`. Images that are read by texel are "unfilterable-float". */
HELVE_API helve_shader_code helve_shader_get_wgsl(helve_shader shader, helve_shader_stage stage)
    HELVE_STATIC;

/* Put `#version 330 core` or `#version 300 es` before it. The constants are the uniform
 * `uvec4 constants[16]`, and the images the samplers `image0` and `image1`. The buffers are R32UI
 * textures 2048 texels wide, `frame_words` and `geometry_words`. Define SCENE_IS_ARRAY for a draw
 * whose first image is the scene's depth in an array texture. */
HELVE_API helve_shader_code helve_shader_get_glsl(helve_shader shader, helve_shader_stage stage)
    HELVE_STATIC;

#endif
