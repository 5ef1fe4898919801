/* The part of OpenGL that the backend uses, declared here so that it builds with no GL headers.
 * The names and values are those of the Khronos registry. */
#ifndef HELVE_BACKENDS_GL_API_H
#define HELVE_BACKENDS_GL_API_H

#include <helve/gl.h>

#if defined(_WIN32) && !defined(_WIN64)
#define GL_CALL __stdcall
#else
#define GL_CALL
#endif

enum {
    GL_ACTIVE_TEXTURE = 0x84E0,
    GL_ARRAY_BUFFER = 0x8892,
    GL_ARRAY_BUFFER_BINDING = 0x8894,
    GL_BACK = 0x0405,
    GL_BACK_LEFT = 0x0402,
    GL_BLEND = 0x0BE2,
    GL_BLEND_DST_ALPHA = 0x80CA,
    GL_BLEND_DST_RGB = 0x80C8,
    GL_BLEND_EQUATION_ALPHA = 0x883D,
    GL_BLEND_EQUATION_RGB = 0x8009,
    GL_BLEND_SRC_ALPHA = 0x80CB,
    GL_BLEND_SRC_RGB = 0x80C9,
    GL_CLIP_DEPTH_MODE = 0x935D,
    GL_CLIP_DISTANCE0 = 0x3000,
    GL_CLIP_ORIGIN = 0x935C,
    GL_COLOR = 0x1800,
    GL_COLOR_ATTACHMENT0 = 0x8CE0,
    GL_COLOR_BUFFER_BIT = 0x00004000,
    GL_COLOR_LOGIC_OP = 0x0BF2,
    GL_COLOR_WRITEMASK = 0x0C23,
    GL_COMPILE_STATUS = 0x8B81,
    GL_CONTEXT_CORE_PROFILE_BIT = 0x00000001,
    GL_CONTEXT_LOST = 0x0507,
    GL_CONTEXT_LOST_WEBGL = 0x9242,
    GL_CONTEXT_PROFILE_MASK = 0x9126,
    GL_CULL_FACE = 0x0B44,
    GL_CURRENT_PROGRAM = 0x8B8D,
    GL_DEPTH = 0x1801,
    GL_DEPTH_ATTACHMENT = 0x8D00,
    GL_DEPTH_CLAMP = 0x864F,
    GL_DEPTH_COMPONENT = 0x1902,
    GL_DEPTH_COMPONENT32F = 0x8CAC,
    GL_DEPTH_FUNC = 0x0B74,
    GL_DEPTH_RANGE = 0x0B70,
    GL_DEPTH_TEST = 0x0B71,
    GL_DEPTH_WRITEMASK = 0x0B72,
    GL_DITHER = 0x0BD0,
    GL_DRAW_BUFFER0 = 0x8825,
    GL_DRAW_FRAMEBUFFER = 0x8CA9,
    GL_DRAW_FRAMEBUFFER_BINDING = 0x8CA6,
    GL_EXTENSIONS = 0x1F03,
    GL_FILL = 0x1B02,
    GL_FLOAT = 0x1406,
    GL_FRAGMENT_SHADER = 0x8B30,
    GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING = 0x8210,
    GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE = 0x8211,
    GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME = 0x8CD1,
    GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE = 0x8CD0,
    GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE = 0x8212,
    GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL = 0x8CD2,
    GL_FRAMEBUFFER_COMPLETE = 0x8CD5,
    GL_FRAMEBUFFER_SRGB = 0x8DB9,
    GL_FRONT = 0x0404,
    GL_FRONT_AND_BACK = 0x0408,
    GL_FRONT_LEFT = 0x0400,
    GL_FUNC_ADD = 0x8006,
    GL_HALF_FLOAT = 0x140B,
    GL_INVALID_ENUM = 0x0500,
    GL_INVALID_FRAMEBUFFER_OPERATION = 0x0506,
    GL_INVALID_VALUE = 0x0501,
    GL_LESS = 0x0201,
    GL_LINK_STATUS = 0x8B82,
    GL_LOWER_LEFT = 0x8CA1,
    GL_MAJOR_VERSION = 0x821B,
    GL_MAX_DRAW_BUFFERS = 0x8824,
    GL_MAX_TEXTURE_SIZE = 0x0D33,
    GL_MINOR_VERSION = 0x821C,
    GL_NEAREST = 0x2600,
    GL_NEGATIVE_ONE_TO_ONE = 0x935E,
    GL_NEVER = 0x0200,
    GL_NONE = 0,
    GL_NUM_EXTENSIONS = 0x821D,
    GL_ONE = 1,
    GL_ONE_MINUS_SRC_ALPHA = 0x0303,
    GL_OUT_OF_MEMORY = 0x0505,
    GL_PACK_ALIGNMENT = 0x0D05,
    GL_PACK_ROW_LENGTH = 0x0D02,
    GL_PACK_SKIP_PIXELS = 0x0D04,
    GL_PACK_SKIP_ROWS = 0x0D03,
    GL_PIXEL_PACK_BUFFER = 0x88EB,
    GL_PIXEL_PACK_BUFFER_BINDING = 0x88ED,
    GL_PIXEL_UNPACK_BUFFER = 0x88EC,
    GL_PIXEL_UNPACK_BUFFER_BINDING = 0x88EF,
    GL_POLYGON_MODE = 0x0B40,
    GL_POLYGON_SMOOTH = 0x0B41,
    GL_R11F_G11F_B10F = 0x8C3A,
    GL_R32UI = 0x8236,
    GL_RASTERIZER_DISCARD = 0x8C89,
    GL_READ_BUFFER = 0x0C02,
    GL_READ_FRAMEBUFFER = 0x8CA8,
    GL_READ_FRAMEBUFFER_BINDING = 0x8CAA,
    GL_RED_INTEGER = 0x8D94,
    GL_RENDERBUFFER = 0x8D41,
    GL_RENDERBUFFER_BINDING = 0x8CA7,
    GL_RENDERBUFFER_HEIGHT = 0x8D43,
    GL_RENDERBUFFER_WIDTH = 0x8D42,
    GL_RGB = 0x1907,
    GL_RGB10_A2 = 0x8059,
    GL_RGB16F = 0x881B,
    GL_RGB565 = 0x8D62,
    GL_RGB5_A1 = 0x8057,
    GL_RGB8 = 0x8051,
    GL_RGBA = 0x1908,
    GL_RGBA16 = 0x805B,
    GL_RGBA16F = 0x881A,
    GL_RGBA32F = 0x8814,
    GL_RGBA4 = 0x8056,
    GL_RGBA8 = 0x8058,
    GL_SAMPLER_BINDING = 0x8919,
    GL_SAMPLE_ALPHA_TO_COVERAGE = 0x809E,
    GL_SAMPLE_BUFFERS = 0x80A8,
    GL_SAMPLE_COVERAGE = 0x80A0,
    GL_SCISSOR_BOX = 0x0C10,
    GL_SCISSOR_TEST = 0x0C11,
    GL_SRGB = 0x8C40,
    GL_SRGB8_ALPHA8 = 0x8C43,
    GL_STATIC_DRAW = 0x88E4,
    GL_STENCIL_TEST = 0x0B90,
    GL_TEXTURE = 0x1702,
    GL_TEXTURE0 = 0x84C0,
    GL_TEXTURE_2D = 0x0DE1,
    GL_TEXTURE_2D_ARRAY = 0x8C1A,
    GL_TEXTURE_BINDING_2D = 0x8069,
    GL_TEXTURE_BINDING_2D_ARRAY = 0x8C1D,
    GL_TEXTURE_HEIGHT = 0x1001,
    GL_TEXTURE_MAG_FILTER = 0x2800,
    GL_TEXTURE_MIN_FILTER = 0x2801,
    GL_TEXTURE_WIDTH = 0x1000,
    GL_TRIANGLES = 0x0004,
    GL_UNPACK_FLIP_Y_WEBGL = 0x9240,
    GL_UNPACK_PREMULTIPLY_ALPHA_WEBGL = 0x9241,
    GL_UNPACK_ROW_LENGTH = 0x0CF2,
    GL_UNPACK_SKIP_PIXELS = 0x0CF4,
    GL_UNPACK_SKIP_ROWS = 0x0CF3,
    GL_UNPACK_SWAP_BYTES = 0x0CF0,
    GL_UNSIGNED_BYTE = 0x1401,
    GL_UNSIGNED_INT = 0x1405,
    GL_UNSIGNED_INT_2_10_10_10_REV = 0x8368,
    GL_UNSIGNED_NORMALIZED = 0x8C17,
    GL_UNSIGNED_SHORT = 0x1403,
    GL_UNSIGNED_SHORT_4_4_4_4 = 0x8033,
    GL_UNSIGNED_SHORT_5_5_5_1 = 0x8034,
    GL_UNSIGNED_SHORT_5_6_5 = 0x8363,
    GL_VERSION = 0x1F02,
    GL_VERTEX_ARRAY_BINDING = 0x85B5,
    GL_VERTEX_SHADER = 0x8B31,
    GL_VIEWPORT = 0x0BA2
};

/* clang-format off */
#define GL_FUNCTIONS(X) \
    X(void, ActiveTexture, unsigned) \
    X(void, AttachShader, unsigned, unsigned) \
    X(void, BindBuffer, unsigned, unsigned) \
    X(void, BindFramebuffer, unsigned, unsigned) \
    X(void, BindRenderbuffer, unsigned, unsigned) \
    X(void, BindSampler, unsigned, unsigned) \
    X(void, BindTexture, unsigned, unsigned) \
    X(void, BindVertexArray, unsigned) \
    X(void, BlendEquationSeparate, unsigned, unsigned) \
    X(void, BlendFuncSeparate, unsigned, unsigned, unsigned, unsigned) \
    X(void, BlitFramebuffer, int, int, int, int, int, int, int, int, unsigned, unsigned) \
    X(unsigned, CheckFramebufferStatus, unsigned) \
    X(void, Clear, unsigned) \
    X(void, ClearBufferfv, unsigned, int, const float *) \
    X(void, ColorMask, uint8_t, uint8_t, uint8_t, uint8_t) \
    X(void, CompileShader, unsigned) \
    X(void, CopyTexSubImage2D, unsigned, int, int, int, int, int, int, int) \
    X(unsigned, CreateProgram, void) \
    X(unsigned, CreateShader, unsigned) \
    X(void, DeleteFramebuffers, int, const unsigned *) \
    X(void, DeleteProgram, unsigned) \
    X(void, DeleteSamplers, int, const unsigned *) \
    X(void, DeleteShader, unsigned) \
    X(void, DeleteTextures, int, const unsigned *) \
    X(void, DeleteVertexArrays, int, const unsigned *) \
    X(void, DepthFunc, unsigned) \
    X(void, DepthMask, uint8_t) \
    X(void, Disable, unsigned) \
    X(void, DrawArraysInstanced, unsigned, int, int, int) \
    X(void, DrawBuffers, int, const unsigned *) \
    X(void, Enable, unsigned) \
    X(void, FramebufferTexture2D, unsigned, unsigned, unsigned, unsigned, int) \
    X(void, FramebufferTextureLayer, unsigned, unsigned, unsigned, int, int) \
    X(void, GenFramebuffers, int, unsigned *) \
    X(void, GenSamplers, int, unsigned *) \
    X(void, GenTextures, int, unsigned *) \
    X(void, GenVertexArrays, int, unsigned *) \
    X(void, GetBooleanv, unsigned, uint8_t *) \
    X(unsigned, GetError, void) \
    X(void, GetFloatv, unsigned, float *) \
    X(void, GetFramebufferAttachmentParameteriv, unsigned, unsigned, unsigned, int *) \
    X(void, GetIntegerv, unsigned, int *) \
    X(void, GetProgramInfoLog, unsigned, int, int *, char *) \
    X(void, GetProgramiv, unsigned, unsigned, int *) \
    X(void, GetRenderbufferParameteriv, unsigned, unsigned, int *) \
    X(void, GetShaderInfoLog, unsigned, int, int *, char *) \
    X(void, GetShaderiv, unsigned, unsigned, int *) \
    X(const char *, GetString, unsigned) \
    X(const char *, GetStringi, unsigned, unsigned) \
    X(int, GetUniformLocation, unsigned, const char *) \
    X(uint8_t, IsEnabled, unsigned) \
    X(uint8_t, IsTexture, unsigned) \
    X(void, LinkProgram, unsigned) \
    X(void, PixelStorei, unsigned, int) \
    X(void, ReadBuffer, unsigned) \
    X(void, ReadPixels, int, int, int, int, unsigned, unsigned, void *) \
    X(void, SamplerParameteri, unsigned, unsigned, int) \
    X(void, Scissor, int, int, int, int) \
    X(void, ShaderSource, unsigned, int, const char *const *, const int *) \
    X(void, TexImage2D, unsigned, int, int, int, int, int, unsigned, unsigned, const void *) \
    X(void, TexParameteri, unsigned, unsigned, int) \
    X(void, TexSubImage2D, unsigned, int, int, int, int, int, unsigned, unsigned, const void *) \
    X(void, Uniform1i, int, int) \
    X(void, Uniform4uiv, int, int, const uint32_t *) \
    X(void, UseProgram, unsigned) \
    X(void, Viewport, int, int, int, int)

#define GL_DESKTOP_FUNCTIONS(X) \
    X(void, BufferData, unsigned, ptrdiff_t, const void *, unsigned) \
    X(void, DeleteBuffers, int, const unsigned *) \
    X(void, DepthRange, double, double) \
    X(void, EnableVertexAttribArray, unsigned) \
    X(void, GenBuffers, int, unsigned *) \
    X(void, PolygonMode, unsigned, unsigned) \
    X(void, VertexAttribPointer, unsigned, int, unsigned, uint8_t, int, const void *)

#define GL_ES_FUNCTIONS(X) X(void, DepthRangef, float, float)

/* Groups that later versions or extensions bring. */
#define GL_CLIP_FUNCTIONS(X) X(void, ClipControl, unsigned, unsigned)
#define GL_LEVEL_FUNCTIONS(X) X(void, GetTexLevelParameteriv, unsigned, int, unsigned, int *)
#define GL_NAMED_FUNCTIONS(X) X(void, GetTextureLevelParameteriv, unsigned, int, unsigned, int *)

#define GL_BUFFER_MASK_FUNCTIONS(X) \
    X(void, ColorMaski, unsigned, uint8_t, uint8_t, uint8_t, uint8_t) \
    X(void, Disablei, unsigned, unsigned) \
    X(void, Enablei, unsigned, unsigned)

#define GL_BUFFER_BLEND_FUNCTIONS(X) \
    X(void, BlendEquationSeparatei, unsigned, unsigned, unsigned) \
    X(void, BlendFuncSeparatei, unsigned, unsigned, unsigned, unsigned, unsigned)

#define GL_DECLARE(result, name, ...) result(GL_CALL *(name))(__VA_ARGS__);

/* A function that this context's version lacks is NULL. */
typedef struct gl_api {
    GL_FUNCTIONS(GL_DECLARE)
    GL_DESKTOP_FUNCTIONS(GL_DECLARE)
    GL_ES_FUNCTIONS(GL_DECLARE)
    GL_CLIP_FUNCTIONS(GL_DECLARE)
    GL_LEVEL_FUNCTIONS(GL_DECLARE)
    GL_NAMED_FUNCTIONS(GL_DECLARE)
    GL_BUFFER_MASK_FUNCTIONS(GL_DECLARE)
    GL_BUFFER_BLEND_FUNCTIONS(GL_DECLARE)
    bool is_es;
    bool is_web;
} gl_api;
/* clang-format on */

/* Returns NULL, or a sentence that says what is missing. */
const char *hv_gl_load_api(gl_api *gl, helve_gl_load_fn *load);

static inline int gl_integer(const gl_api *gl, unsigned name) {
    int value = 0;
    gl->GetIntegerv(name, &value);
    return value;
}

/* Of the bound draw framebuffer. */
static inline int gl_attachment_integer(const gl_api *gl, unsigned attachment, unsigned name) {
    int value = 0;
    gl->GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment, name, &value);
    return value;
}

/* These two leave the blending and the masks of all draw buffers but the first alone. */
static inline void gl_set_enabled(const gl_api *gl, unsigned capability, bool enabled) {
    if (capability == GL_BLEND && gl->Enablei) {
        (enabled ? gl->Enablei : gl->Disablei)(capability, 0);
    } else {
        (enabled ? gl->Enable : gl->Disable)(capability);
    }
}

static inline void gl_set_color_mask(const gl_api *gl, const uint8_t mask[4]) {
    if (gl->ColorMaski) {
        gl->ColorMaski(0, mask[0], mask[1], mask[2], mask[3]);
    } else {
        gl->ColorMask(mask[0], mask[1], mask[2], mask[3]);
    }
}

#endif
