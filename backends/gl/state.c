#include "state.h"

#include <string.h>

typedef enum availability {
    EVERYWHERE,
    ON_DESKTOP,
    ON_WEB
} availability;

typedef struct gl_setting {
    unsigned name;
    availability where;
} gl_setting;

/* The backend only ever turns on the first four. */
#define OWN_CAPABILITIES 15U

static const gl_setting CAPABILITIES[] = {
    {GL_BLEND, EVERYWHERE},
    {GL_DEPTH_TEST, EVERYWHERE},
    {GL_SCISSOR_TEST, EVERYWHERE},
    {GL_FRAMEBUFFER_SRGB, ON_DESKTOP},
    {GL_CULL_FACE, EVERYWHERE},
    {GL_DITHER, EVERYWHERE},
    {GL_RASTERIZER_DISCARD, EVERYWHERE},
    {GL_SAMPLE_ALPHA_TO_COVERAGE, EVERYWHERE},
    {GL_SAMPLE_COVERAGE, EVERYWHERE},
    {GL_STENCIL_TEST, EVERYWHERE},
    {GL_COLOR_LOGIC_OP, ON_DESKTOP},
    {GL_DEPTH_CLAMP, ON_DESKTOP},
    {GL_POLYGON_SMOOTH, ON_DESKTOP},
    {GL_CLIP_DISTANCE0, ON_DESKTOP},
    {GL_CLIP_DISTANCE0 + 1, ON_DESKTOP},
    {GL_CLIP_DISTANCE0 + 2, ON_DESKTOP},
    {GL_CLIP_DISTANCE0 + 3, ON_DESKTOP},
    {GL_CLIP_DISTANCE0 + 4, ON_DESKTOP},
    {GL_CLIP_DISTANCE0 + 5, ON_DESKTOP},
    {GL_CLIP_DISTANCE0 + 6, ON_DESKTOP},
    {GL_CLIP_DISTANCE0 + 7, ON_DESKTOP},
};

static const gl_setting PIXEL_STORE[PIXEL_STORE_COUNT] = {
    {GL_UNPACK_ROW_LENGTH, EVERYWHERE}, {GL_UNPACK_SKIP_PIXELS, EVERYWHERE},
    {GL_UNPACK_SKIP_ROWS, EVERYWHERE},  {GL_UNPACK_SWAP_BYTES, ON_DESKTOP},
    {GL_UNPACK_FLIP_Y_WEBGL, ON_WEB},   {GL_UNPACK_PREMULTIPLY_ALPHA_WEBGL, ON_WEB},
};

enum {
    CAPABILITY_COUNT = sizeof CAPABILITIES / sizeof *CAPABILITIES
};

static bool exists(const gl_api *gl, gl_setting setting) {
    return setting.where == EVERYWHERE || (setting.where == ON_WEB ? gl->is_web : !gl->is_es);
}

static unsigned name_of(const gl_api *gl, unsigned parameter) {
    return (unsigned)gl_integer(gl, parameter);
}

static void save(const gl_api *gl, gl_state *s) {
    *s = (gl_state){.active_texture = name_of(gl, GL_ACTIVE_TEXTURE),
                    .program = name_of(gl, GL_CURRENT_PROGRAM),
                    .vertex_array = name_of(gl, GL_VERTEX_ARRAY_BINDING),
                    .unpack_buffer = name_of(gl, GL_PIXEL_UNPACK_BUFFER_BINDING),
                    .draw_framebuffer = name_of(gl, GL_DRAW_FRAMEBUFFER_BINDING),
                    .read_framebuffer = name_of(gl, GL_READ_FRAMEBUFFER_BINDING),
                    .blend_factors = {name_of(gl, GL_BLEND_SRC_RGB), name_of(gl, GL_BLEND_DST_RGB),
                                      name_of(gl, GL_BLEND_SRC_ALPHA),
                                      name_of(gl, GL_BLEND_DST_ALPHA)},
                    .blend_equations = {name_of(gl, GL_BLEND_EQUATION_RGB),
                                        name_of(gl, GL_BLEND_EQUATION_ALPHA)},
                    .depth_function = name_of(gl, GL_DEPTH_FUNC)};
    for (unsigned i = 0; i < CAPABILITY_COUNT; i++) {
        if (exists(gl, CAPABILITIES[i]) && gl->IsEnabled(CAPABILITIES[i].name)) {
            s->enabled |= 1U << i;
        }
    }
    for (int i = 0; i < PIXEL_STORE_COUNT; i++) {
        s->pixel_store[i] = exists(gl, PIXEL_STORE[i]) ? gl_integer(gl, PIXEL_STORE[i].name) : 0;
    }
    for (unsigned unit = 0; unit < UNIT_COUNT; unit++) {
        gl->ActiveTexture(GL_TEXTURE0 + unit);
        s->textures[unit] = name_of(gl, GL_TEXTURE_BINDING_2D);
        s->samplers[unit] = name_of(gl, GL_SAMPLER_BINDING);
        if (unit == UNIT_IMAGE) {
            s->array_texture = name_of(gl, GL_TEXTURE_BINDING_2D_ARRAY);
        }
    }
    gl->GetIntegerv(GL_VIEWPORT, s->viewport);
    gl->GetIntegerv(GL_SCISSOR_BOX, s->scissor);
    gl->GetFloatv(GL_DEPTH_RANGE, s->depth_range);
    gl->GetBooleanv(GL_COLOR_WRITEMASK, s->color_mask);
    gl->GetBooleanv(GL_DEPTH_WRITEMASK, &s->depth_mask);
    if (gl->PolygonMode) {
        gl->GetIntegerv(GL_POLYGON_MODE, s->polygon_mode);
    }
    if (gl->ClipControl) {
        s->clip_origin = name_of(gl, GL_CLIP_ORIGIN);
        s->clip_depth = name_of(gl, GL_CLIP_DEPTH_MODE);
    }
}

static void set_blending(const gl_api *gl, const unsigned factors[4], const unsigned equations[2]) {
    if (gl->BlendFuncSeparatei) {
        gl->BlendFuncSeparatei(0, factors[0], factors[1], factors[2], factors[3]);
        gl->BlendEquationSeparatei(0, equations[0], equations[1]);
    } else {
        gl->BlendFuncSeparate(factors[0], factors[1], factors[2], factors[3]);
        gl->BlendEquationSeparate(equations[0], equations[1]);
    }
}

/* Of the capabilities, it sets only those that have a bit in `changed`. */
static void apply(const gl_api *gl, const gl_state *s, uint32_t changed) {
    for (unsigned i = 0; i < CAPABILITY_COUNT; i++) {
        if (changed >> i & 1U && exists(gl, CAPABILITIES[i])) {
            gl_set_enabled(gl, CAPABILITIES[i].name, s->enabled >> i & 1U);
        }
    }
    for (int i = 0; i < PIXEL_STORE_COUNT; i++) {
        if (exists(gl, PIXEL_STORE[i])) {
            gl->PixelStorei(PIXEL_STORE[i].name, s->pixel_store[i]);
        }
    }
    for (unsigned unit = 0; unit < UNIT_COUNT; unit++) {
        gl->ActiveTexture(GL_TEXTURE0 + unit);
        gl->BindTexture(GL_TEXTURE_2D, s->textures[unit]);
        gl->BindSampler(unit, s->samplers[unit]);
        if (unit == UNIT_IMAGE) {
            gl->BindTexture(GL_TEXTURE_2D_ARRAY, s->array_texture);
        }
    }
    gl->ActiveTexture(s->active_texture);
    gl->UseProgram(s->program);
    gl->BindVertexArray(s->vertex_array);
    gl->BindBuffer(GL_PIXEL_UNPACK_BUFFER, s->unpack_buffer);
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, s->draw_framebuffer);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, s->read_framebuffer);
    set_blending(gl, s->blend_factors, s->blend_equations);
    gl->DepthFunc(s->depth_function);
    gl->DepthMask(s->depth_mask);
    gl_set_color_mask(gl, s->color_mask);
    gl->Viewport(s->viewport[0], s->viewport[1], s->viewport[2], s->viewport[3]);
    gl->Scissor(s->scissor[0], s->scissor[1], s->scissor[2], s->scissor[3]);
    if (gl->is_es) {
        gl->DepthRangef(s->depth_range[0], s->depth_range[1]);
    } else {
        gl->DepthRange(s->depth_range[0], s->depth_range[1]);
        gl->PolygonMode(GL_FRONT_AND_BACK, (unsigned)s->polygon_mode[0]);
    }
    if (gl->ClipControl) {
        gl->ClipControl(s->clip_origin, s->clip_depth);
    }
}

void hv_gl_restore_state(const gl_api *gl, const gl_state *saved) {
    apply(gl, saved, saved->enabled | OWN_CAPABILITIES);
}

void hv_gl_take_state(const gl_api *gl, bool no_restore, gl_state *saved) {
    gl_state own = {.active_texture = GL_TEXTURE0,
                    .blend_factors = {GL_ONE, 0, GL_ONE, 0},
                    .blend_equations = {GL_FUNC_ADD, GL_FUNC_ADD},
                    .depth_function = GL_LESS,
                    .clip_origin = GL_LOWER_LEFT,
                    .clip_depth = GL_NEGATIVE_ONE_TO_ONE,
                    .polygon_mode = {GL_FILL},
                    .depth_range = {0, 1},
                    .color_mask = {1, 1, 1, 1},
                    .depth_mask = 1};
    if (no_restore) {
        *saved = own;
        saved->draw_framebuffer = saved->read_framebuffer =
            name_of(gl, GL_DRAW_FRAMEBUFFER_BINDING);
        gl->GetIntegerv(GL_VIEWPORT, saved->viewport);
        memcpy(saved->scissor, saved->viewport, sizeof saved->scissor);
    } else {
        save(gl, saved);
    }
    own.draw_framebuffer = own.read_framebuffer = saved->draw_framebuffer;
    own.blend_factors[1] = own.blend_factors[3] = GL_ONE_MINUS_SRC_ALPHA;
    apply(gl, &own, no_restore ? UINT32_MAX : saved->enabled);
}
