/* Finds the sizes of the host's images. OpenGL has no query for that of a window, and OpenGL ES 3.0
 * none for that of a texture, so there the answer comes from reading pixels. */
#include "target.h"

enum {
    RUN_PIXELS = 512,
    PACKING_COUNT = 4
};

static const unsigned PACKING[PACKING_COUNT] = {GL_PACK_ALIGNMENT, GL_PACK_ROW_LENGTH,
                                                GL_PACK_SKIP_PIXELS, GL_PACK_SKIP_ROWS};

/* Reads RGBA pixels tightly into memory, whatever the host's settings for that are. */
static void read_pixels(const gl_api *gl, helve_plan_rect r, unsigned type, void *pixels) {
    const unsigned buffer = (unsigned)gl_integer(gl, GL_PIXEL_PACK_BUFFER_BINDING);
    int packing[PACKING_COUNT];
    for (int i = 0; i < PACKING_COUNT; i++) {
        packing[i] = gl_integer(gl, PACKING[i]);
        gl->PixelStorei(PACKING[i], PACKING[i] == GL_PACK_ALIGNMENT);
    }
    gl->BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    gl->ReadPixels((int)r.x, (int)r.y, (int)r.width, (int)r.height, GL_RGBA, type, pixels);
    gl->BindBuffer(GL_PIXEL_PACK_BUFFER, buffer);
    for (int i = 0; i < PACKING_COUNT; i++) {
        gl->PixelStorei(PACKING[i], packing[i]);
    }
}

/* Noise, which no picture is likely to match. */
static uint32_t marker(size_t index) {
    return (uint32_t)(index + 1) * 0x9E3779B9U;
}

/* How many pixels of a run, along the first row or the first column, are in the target. A read
 * leaves the memory for the others alone: WebGL promises that, and drivers do it. */
static int count_inside(const gl_target *target, bool is_column, int first) {
    const size_t words = target->facts.is_float ? 4 : 1;
    uint32_t pixels[4 * RUN_PIXELS];
    size_t count = words * RUN_PIXELS;
    for (size_t i = 0; i < count; i++) {
        pixels[i] = marker(i);
    }
    const gl_api *gl = &target->overlay->gl;
    const unsigned read_buffer = hv_gl_read_from(gl, target);
    read_pixels(gl,
                is_column ? (helve_plan_rect){0, (uint32_t)first, 1, RUN_PIXELS}
                          : (helve_plan_rect){(uint32_t)first, 0, RUN_PIXELS, 1},
                target->facts.is_float ? GL_FLOAT : GL_UNSIGNED_BYTE, pixels);
    gl->ReadBuffer(read_buffer);
    while (count > 0 && pixels[count - 1] == marker(count - 1)) {
        count--;
    }
    return (int)((count + words - 1) / words);
}

/* Zero if the side has no end, as with a driver that writes what lies outside too. */
static int read_side(const gl_target *target, bool is_column) {
    for (int first = 0; first <= (int)target->overlay->largest_side; first += RUN_PIXELS) {
        const int count = count_inside(target, is_column, first);
        if (count < RUN_PIXELS) {
            return first + count;
        }
    }
    return 0;
}

static helve_vec2 renderbuffer_size(const gl_api *gl, unsigned name) {
    const unsigned bound = (unsigned)gl_integer(gl, GL_RENDERBUFFER_BINDING);
    int size[2] = {0};
    gl->BindRenderbuffer(GL_RENDERBUFFER, name);
    gl->GetRenderbufferParameteriv(GL_RENDERBUFFER, GL_RENDERBUFFER_WIDTH, &size[0]);
    gl->GetRenderbufferParameteriv(GL_RENDERBUFFER, GL_RENDERBUFFER_HEIGHT, &size[1]);
    gl->BindRenderbuffer(GL_RENDERBUFFER, bound);
    return helve_v2(size[0], size[1]);
}

/* `query` takes a texture by its name or by what it is bound to. */
static helve_vec2 level_size(void(GL_CALL *query)(unsigned, int, unsigned, int *), unsigned texture,
                             int level) {
    int size[2] = {0};
    query(texture, level, GL_TEXTURE_WIDTH, &size[0]);
    query(texture, level, GL_TEXTURE_HEIGHT, &size[1]);
    return helve_v2(size[0], size[1]);
}

helve_vec2 hv_gl_target_size(const gl_target *target) {
    const gl_api *gl = &target->overlay->gl;
    const unsigned attachment = target->draw_buffers[0];
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, target->framebuffer);
    if (target->framebuffer) {
        const int type =
            gl_attachment_integer(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE);
        const unsigned name =
            (unsigned)gl_attachment_integer(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME);
        if (type == GL_RENDERBUFFER) {
            return renderbuffer_size(gl, name);
        }
        if (gl->GetTextureLevelParameteriv) {
            return level_size(
                gl->GetTextureLevelParameteriv, name,
                gl_attachment_integer(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL));
        }
    }
    const int height = target->needs_resolve ? 0 : read_side(target, true);
    return helve_v2(height > 0 ? read_side(target, false) : 0, height);
}

helve_vec2 hv_gl_measure(void *user, helve_rect view) {
    const gl_target *target = user;
    const helve_vec2 corner = helve_v2(round(view.x + view.width), round(view.y + view.height));
    const bool is_at_origin = view.x == 0 && view.y == 0;
    /* A read that lies outside need not wait for the GPU, and settles a view of a whole window. */
    if (is_at_origin && target->framebuffer == 0 && corner.y <= target->overlay->largest_side &&
        count_inside(target, true, (int)corner.y) == 0) {
        return corner;
    }
    const helve_vec2 size = hv_gl_target_size(target);
    const bool may_be_taller = target->facts.viewport.y + target->facts.viewport.height > corner.y;
    return size.y == 0 && is_at_origin && !may_be_taller ? corner : size;
}

static const char WHOLE_VIEWPORT[] =
    "void main() {"
    " gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0.0, 1.0); }";

static const char SIZE_AS_COLOR[] = "precision highp float; precision highp int;\n"
                                    "#ifdef SCENE_IS_ARRAY\n"
                                    "uniform highp sampler2DArray image0;\n"
                                    "#else\n"
                                    "uniform highp sampler2D image0;\n"
                                    "#endif\n"
                                    "layout(location = 0) out vec4 result;"
                                    "void main() { ivec2 size = textureSize(image0, 0).xy;"
                                    " result = vec4(size & 255, size >> 8) / 255.0; }";

helve_result hv_gl_scene_size(helve_gl *overlay, bool is_array, helve_vec2 *size) {
    const gl_api *gl = &overlay->gl;
    if (gl->GetTexLevelParameteriv) {
        *size = level_size(gl->GetTexLevelParameteriv,
                           is_array ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D, 0);
        return HELVE_OK;
    }
    gl->ActiveTexture(GL_TEXTURE0 + UNIT_FRAME);
    helve_result result = hv_gl_need_texture(overlay, TEXTURE_ANSWER, BYTE_FORMAT, 1, 1);
    result = result ? result
                    : hv_gl_build(overlay, WHOLE_VIEWPORT, SIZE_AS_COLOR, is_array,
                                  &overlay->measuring_programs[is_array]);
    if (result != HELVE_OK) {
        return result;
    }
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, overlay->copy_framebuffer);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, overlay->copy_framebuffer);
    gl->FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                             overlay->textures[TEXTURE_ANSWER].name, 0);
    gl->Viewport(0, 0, 1, 1);
    gl->BindSampler(UNIT_IMAGE, overlay->nearest_sampler);
    gl->UseProgram(overlay->measuring_programs[is_array].name);
    gl->DrawArraysInstanced(GL_TRIANGLES, 0, 3, 1);
    uint8_t bytes[4] = {0};
    read_pixels(gl, (helve_plan_rect){0, 0, 1, 1}, GL_UNSIGNED_BYTE, bytes);
    *size = helve_v2(bytes[0] + 256 * bytes[2], bytes[1] + 256 * bytes[3]);
    return HELVE_OK;
}
