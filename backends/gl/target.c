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

/* Desktop OpenGL converts any other format as it copies. Where that is refused, the overlay is
 * blended in place. */
static gl_format choose_copy_format(const gl_api *gl, const int bits[4], bool is_float) {
    for (const known_format *f = FORMATS; f < FORMATS + sizeof FORMATS / sizeof *FORMATS; f++) {
        /* The desktop has RGB565 only from version 4.1 on. */
        const bool exists = gl->is_es || f->format.internal != GL_RGB565;
        if (exists && f->is_float == is_float && memcmp(f->bits, bits, sizeof f->bits) == 0) {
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
    const int most = target->framebuffer ? target->overlay->most_draw_buffers : 1;
    for (int i = 1; i < most && i < MOST_DRAW_BUFFERS; i++) {
        target->draw_buffers[i] = (unsigned)gl_integer(gl, GL_DRAW_BUFFER0 + (unsigned)i);
        target->draw_buffer_count = target->draw_buffers[i] ? i + 1 : target->draw_buffer_count;
    }
}

static helve_result check_complete(helve_gl *overlay) {
    const helve_result result = hv_gl_watch(overlay);
    return result || overlay->gl.CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) ==
                         GL_FRAMEBUFFER_COMPLETE
               ? result
               : hv_host_fail(&overlay->host, HELVE_ERROR_DEVICE,
                              "The bound framebuffer is incomplete, or the context is lost.");
}

/* Returns whether it holds colours that can be blended. */
static bool find_format(const gl_api *gl, gl_target *target) {
    find_draw_buffers(gl, target);
    const unsigned attachment = target->draw_buffers[0];
    const bool exists =
        attachment && gl_attachment_integer(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE);
    const int type =
        exists ? gl_attachment_integer(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE)
               : 0;
    if (type != GL_FLOAT && type != GL_UNSIGNED_NORMALIZED) {
        return false;
    }
    const helve_output *output = target->options->output;
    helve_plan_target *facts = &target->facts;
    facts->has_depth =
        output && output->direct
            ? gl_attachment_integer(gl, target->framebuffer ? GL_DEPTH_ATTACHMENT : GL_DEPTH,
                                    GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != 0
            : target->options->depth_texture != 0;
    facts->is_float = type == GL_FLOAT;
    /* A desktop window encodes only when asked to, and drivers misreport whether it can. */
    facts->is_srgb = !gl->is_es && target->framebuffer == 0
                         ? output && output->encoding == HELVE_ENCODING_SRGB_HARDWARE
                         : gl_attachment_integer(
                               gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_SRGB;
    target->needs_resolve = target->framebuffer != 0 && gl_integer(gl, GL_SAMPLE_BUFFERS) > 0;
    unsigned traits[9] = {target->framebuffer, facts->is_float, facts->is_srgb,
                          target->needs_resolve, output && output->direct};
    int bits[4];
    for (unsigned i = 0; i < 4; i++) {
        bits[i] = gl_attachment_integer(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE + i);
        traits[5 + i] = (unsigned)bits[i];
    }
    target->copy_format = choose_copy_format(gl, bits, facts->is_float);
    target->kind = hv_gl_key_of(traits, sizeof traits / sizeof *traits);
    facts->no_copy = target->kind == target->overlay->uncopyable;
    return true;
}

helve_result hv_gl_inspect_target(const helve_draw_data *data, const gl_state *saved,
                                  gl_target *target) {
    helve_gl *overlay = target->overlay;
    const gl_api *gl = &overlay->gl;
    const int *viewport = saved->viewport;
    target->framebuffer = saved->draw_framebuffer;
    target->draw_buffer_count = 1;
    target->facts =
        (helve_plan_target){.layer = target->options->depth_layer,
                            .bottom_row_first = !data->flip_y,
                            .is_window = target->framebuffer == 0,
                            .viewport = {viewport[0], viewport[1], viewport[2], viewport[3]},
                            .measure = hv_gl_measure,
                            .measure_user = target};
    helve_result result = gl->is_web ? HELVE_OK : check_complete(overlay);
    const bool holds_colors = result == HELVE_OK && find_format(gl, target);
    if (gl->is_web && (!holds_colors || hv_gl_is_untried(overlay, target->kind))) {
        result = check_complete(overlay);
    }
    return result || holds_colors
               ? result
               : hv_host_fail(&overlay->host, HELVE_ERROR_UNSUPPORTED,
                              "The first draw buffer holds neither normalised nor float colours.");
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

static uint32_t resolved_side(const helve_gl *overlay, uint32_t side, uint32_t needed) {
    const uint32_t grown = (needed + RESOLVED_STEP - 1) / RESOLVED_STEP * RESOLVED_STEP;
    return needed <= side ? side : grown < overlay->largest_side ? grown : overlay->largest_side;
}

static helve_result prepare_copy(helve_gl *overlay, const gl_target *target) {
    const helve_plan_size size = overlay->plan->images[HELVE_IMAGE_COPY];
    const helve_result result =
        hv_gl_need_texture(overlay, HELVE_IMAGE_COPY, target->copy_format, size.width, size.height);
    if (result != HELVE_OK || !target->needs_resolve) {
        return result;
    }
    const gl_texture *resolved = &overlay->textures[TEXTURE_RESOLVED];
    const helve_plan_rect r = overlay->plan->area;
    return hv_gl_need_texture(overlay, TEXTURE_RESOLVED, target->copy_format,
                              resolved_side(overlay, resolved->width, r.x + r.width),
                              resolved_side(overlay, resolved->height, r.y + r.height));
}

/* OpenGL ES resolves a rectangle only into the same place, so the copy takes a second step. */
static void read_from_resolved(const helve_gl *overlay) {
    const gl_api *gl = &overlay->gl;
    const helve_plan_rect r = overlay->plan->area;
    const int right = (int)(r.x + r.width);
    const int end = (int)(r.y + r.height);
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, overlay->copy_framebuffer);
    gl->FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                             overlay->textures[TEXTURE_RESOLVED].name, 0);
    gl->BlitFramebuffer((int)r.x, (int)r.y, right, end, (int)r.x, (int)r.y, right, end,
                        GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, overlay->copy_framebuffer);
}

helve_result hv_gl_copy_target(helve_gl *overlay, const gl_target *target) {
    const gl_api *gl = &overlay->gl;
    const helve_plan *plan = overlay->plan;
    const helve_result result = prepare_copy(overlay, target);
    if (result != HELVE_OK) {
        return result;
    }
    const unsigned read_buffer = hv_gl_read_from(gl, target);
    if (target->needs_resolve) {
        read_from_resolved(overlay);
    }
    gl->BindTexture(GL_TEXTURE_2D, overlay->textures[HELVE_IMAGE_COPY].name);
    for (const helve_plan_rect *b = plan->bands; b < plan->bands + plan->band_count; b++) {
        gl->CopyTexSubImage2D(GL_TEXTURE_2D, 0, (int)b->x, (int)b->y, (int)(plan->area.x + b->x),
                              (int)(plan->area.y + b->y), (int)b->width, (int)b->height);
    }
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
    gl->ReadBuffer(read_buffer);
    return hv_gl_check(overlay, NULL);
}
