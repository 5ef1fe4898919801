/* The format of the host's framebuffer, and copying from it. */
#include "target.h"

typedef struct known_format {
    int bits[4];
    bool is_float;
    gl_format format;
} known_format;

/* OpenGL ES copies only between like formats, and resolves only between equal ones. */
static const known_format FORMATS[] = {
    {{8, 8, 8, 8}, false, {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE}},
    {{8, 8, 8, 0}, false, {GL_RGB8, GL_RGB, GL_UNSIGNED_BYTE}},
    {{10, 10, 10, 2}, false, {GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV}},
    {{16, 16, 16, 16}, false, {GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT}},
    {{5, 6, 5, 0}, false, {GL_RGB565, GL_RGB, GL_UNSIGNED_SHORT_5_6_5}},
    {{5, 5, 5, 1}, false, {GL_RGB5_A1, GL_RGBA, GL_UNSIGNED_SHORT_5_5_5_1}},
    {{4, 4, 4, 4}, false, {GL_RGBA4, GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4}},
    {{11, 11, 10, 0}, true, {GL_R11F_G11F_B10F, GL_RGB, GL_HALF_FLOAT}},
    {{16, 16, 16, 16}, true, {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT}},
    {{16, 16, 16, 0}, true, {GL_RGB16F, GL_RGB, GL_HALF_FLOAT}},
    {{32, 32, 32, 32}, true, {GL_RGBA32F, GL_RGBA, GL_FLOAT}},
};

/* The side of the resolved image grows in these steps, so that a drag seldom allocates. */
static const uint32_t RESOLVED_STEP = 256;

/* Mesa reports GL_FRONT for a surface with one buffer, which OpenGL ES can only name GL_BACK. */
static unsigned chosen_buffer(const gl_api *gl, unsigned parameter) {
    const unsigned buffer = (unsigned)gl_integer(gl, parameter);
    return gl->is_es && buffer == GL_FRONT ? GL_BACK : buffer;
}

/* Desktop OpenGL converts any other format as it copies. Where that is refused, the draw fails. */
static gl_format choose_copy_format(const gl_api *gl, unsigned attachment, bool is_float) {
    int bits[4];
    for (unsigned i = 0; i < 4; i++) {
        bits[i] = gl_attachment_integer(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE + i);
    }
    for (const known_format *f = FORMATS; f < FORMATS + sizeof FORMATS / sizeof *FORMATS; f++) {
        /* The desktop has RGB565 only from version 4.1 on. */
        const bool exists = gl->is_es || f->format.internal != GL_RGB565;
        if (exists && f->is_float == is_float && memcmp(f->bits, bits, sizeof bits) == 0) {
            return f->format;
        }
    }
    return is_float      ? (gl_format){GL_RGBA32F, GL_RGBA, GL_FLOAT}
           : bits[0] > 8 ? (gl_format){GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT}
                         : BYTE_FORMAT;
}

static void find_draw_buffers(const gl_api *gl, gl_target *target) {
    unsigned first = chosen_buffer(gl, GL_DRAW_BUFFER0);
    if (!gl->is_es && (first == GL_BACK || first == GL_FRONT)) {
        first = first == GL_BACK ? GL_BACK_LEFT : GL_FRONT_LEFT;
    }
    target->draw_buffers[0] = first;
    const int most = target->framebuffer ? gl_integer(gl, GL_MAX_DRAW_BUFFERS) : 1;
    for (int i = 1; i < most && i < MOST_DRAW_BUFFERS; i++) {
        target->draw_buffers[i] = (unsigned)gl_integer(gl, GL_DRAW_BUFFER0 + (unsigned)i);
        target->draw_buffer_count = target->draw_buffers[i] ? i + 1 : target->draw_buffer_count;
    }
}

helve_result hv_gl_inspect_target(helve_gl *overlay, const gl_state *saved, gl_target *target) {
    const gl_api *gl = &overlay->gl;
    const backend_host *host = &overlay->plan.host;
    const int *viewport = saved->viewport;
    *target = (gl_target){.overlay = overlay,
                          .facts.largest_side = overlay->largest_side,
                          .framebuffer = saved->draw_framebuffer,
                          .viewport = {viewport[0], viewport[1], viewport[2], viewport[3]},
                          .draw_buffer_count = 1};
    if (gl->CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        return hv_host_fail(host, HELVE_ERROR_DEVICE,
                            "The bound framebuffer is incomplete, or the context is lost.");
    }
    find_draw_buffers(gl, target);
    const unsigned attachment = target->draw_buffers[0];
    const bool exists =
        attachment && gl_attachment_integer(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE);
    const int type =
        exists ? gl_attachment_integer(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE)
               : 0;
    if (type != GL_FLOAT && type != GL_UNSIGNED_NORMALIZED) {
        return hv_host_fail(host, HELVE_ERROR_UNSUPPORTED,
                            "The first draw buffer holds neither normalised nor float colours.");
    }
    if (overlay->plan.output.direct) {
        target->facts.has_depth =
            gl_attachment_integer(gl, target->framebuffer ? GL_DEPTH_ATTACHMENT : GL_DEPTH,
                                  GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != 0;
    }
    target->facts.is_float = type == GL_FLOAT;
    /* A desktop window encodes only when asked to, and drivers misreport whether it can. */
    target->facts.is_srgb =
        !gl->is_es && target->framebuffer == 0
            ? overlay->plan.output.encoding == HELVE_ENCODING_SRGB_HARDWARE
            : gl_attachment_integer(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) ==
                  GL_SRGB;
    target->needs_resolve = target->framebuffer != 0 && gl_integer(gl, GL_SAMPLE_BUFFERS) > 0;
    target->copy_format = choose_copy_format(gl, attachment, target->facts.is_float);
    return HELVE_OK;
}

void hv_gl_use_first_buffer_alone(const gl_api *gl, const gl_target *target, bool alone) {
    if (target->draw_buffer_count > 1) {
        gl->DrawBuffers(alone ? 1 : target->draw_buffer_count, target->draw_buffers);
    }
}

unsigned hv_gl_read_from(const gl_api *gl, const gl_target *target) {
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
    const unsigned read_buffer = chosen_buffer(gl, GL_READ_BUFFER);
    gl->ReadBuffer(target->draw_buffers[0]);
    return read_buffer;
}

static uint32_t resolved_side(const helve_gl *overlay, uint32_t side, int32_t needed) {
    const uint32_t grown = ((uint32_t)needed + RESOLVED_STEP - 1) / RESOLVED_STEP * RESOLVED_STEP;
    return (uint32_t)needed <= side        ? side
           : grown < overlay->largest_side ? grown
                                           : overlay->largest_side;
}

helve_result hv_gl_prepare_copy(helve_gl *overlay, const gl_target *target) {
    const frame_plan *plan = &overlay->plan;
    const helve_result result = hv_gl_need_texture(overlay, &overlay->copy, target->copy_format,
                                                   plan->canvas.width / plan->supersampling,
                                                   plan->canvas.height / plan->supersampling);
    if (result != HELVE_OK || !target->needs_resolve) {
        return result;
    }
    gl_texture *resolved = &overlay->resolved;
    const pixel_rect r = plan->rect;
    return hv_gl_need_texture(overlay, resolved, target->copy_format,
                              resolved_side(overlay, resolved->width, r.x + r.width),
                              resolved_side(overlay, resolved->height, r.y + r.height));
}

/* OpenGL ES resolves a rectangle only into the same place, so the copy takes a second step. */
static void read_from_resolved(const helve_gl *overlay) {
    const gl_api *gl = &overlay->gl;
    const pixel_rect r = overlay->plan.rect;
    gl_set_color_mask(gl, (const uint8_t[]){1, 1, 1, 1});
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, overlay->copy_framebuffer);
    gl->FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                             overlay->resolved.name, 0);
    gl->BlitFramebuffer(r.x, r.y, r.x + r.width, r.y + r.height, r.x, r.y, r.x + r.width,
                        r.y + r.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, overlay->copy_framebuffer);
}

void hv_gl_copy_target(helve_gl *overlay, const gl_target *target) {
    const gl_api *gl = &overlay->gl;
    const pixel_rect r = overlay->plan.rect;
    const unsigned read_buffer = hv_gl_read_from(gl, target);
    if (target->needs_resolve) {
        read_from_resolved(overlay);
    }
    gl->ActiveTexture(GL_TEXTURE0 + UNIT_SCENE);
    gl->BindTexture(GL_TEXTURE_2D, overlay->copy.name);
    for (uint32_t i = 0; i < overlay->plan.band_count; i++) {
        const pixel_rect b = overlay->plan.bands[i];
        gl->CopyTexSubImage2D(GL_TEXTURE_2D, 0, b.x, b.y, r.x + b.x, r.y + b.y, b.width, b.height);
    }
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
    gl->ReadBuffer(read_buffer);
}
