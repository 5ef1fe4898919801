/* Checks the textures that the host names. Renderbuffers and textures are numbered apart, so the
 * name of a renderbuffer may well be that of some texture too, even one of the overlay's. */
#include "target.h"

#include <stdio.h>

/* Binds it as the first image, if it is the host's and of that kind. */
static bool bind_hosts(const helve_gl *overlay, unsigned name, bool is_array) {
    const gl_api *gl = &overlay->gl;
    for (int i = 0; i < TEXTURE_COUNT; i++) {
        if (overlay->textures[i].name == name) {
            return false;
        }
    }
    if (!gl->IsTexture(name)) {
        return false;
    }
    gl->ActiveTexture(GL_TEXTURE0 + UNIT_IMAGE);
    gl->BindTexture(is_array ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D, name);
    return name ==
           (unsigned)gl_integer(gl, is_array ? GL_TEXTURE_BINDING_2D_ARRAY : GL_TEXTURE_BINDING_2D);
}

helve_result hv_gl_check_picture(helve_gl *overlay, helve_texture texture) {
    if (!hv_gl_is_untried(overlay, texture)) {
        return HELVE_OK;
    }
    const helve_result result = hv_gl_watch(overlay);
    return result || (texture <= UINT32_MAX && bind_hosts(overlay, (unsigned)texture, false))
               ? result
               : hv_host_fail(&overlay->host, HELVE_ERROR_INVALID_ARGUMENT,
                              "A shape's texture is not a GL_TEXTURE_2D of this context.");
}

/* The target must be bound. */
static bool is_attached(const gl_api *gl, const gl_target *target, unsigned texture) {
    return target->framebuffer &&
           gl_attachment_integer(gl, GL_DEPTH_ATTACHMENT, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) ==
               GL_TEXTURE &&
           texture == (unsigned)gl_attachment_integer(gl, GL_DEPTH_ATTACHMENT,
                                                      GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME);
}

/* Only an image that holds depth completes a framebuffer as its depth attachment. */
static bool holds_depth(const helve_gl *overlay, const helve_gl_draw_options *options) {
    const gl_api *gl = &overlay->gl;
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, overlay->trial_framebuffer);
    if (options->depth_is_array) {
        gl->FramebufferTextureLayer(GL_DRAW_FRAMEBUFFER, GL_DEPTH_ATTACHMENT,
                                    options->depth_texture, 0,
                                    (int)fmin(options->depth_layer, INT32_MAX));
    } else {
        gl->FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D,
                                 options->depth_texture, 0);
    }
    const unsigned status = gl->CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER);
    gl->FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, 0, 0);
    return status == GL_FRAMEBUFFER_COMPLETE;
}

static bool same(helve_vec2 a, helve_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static helve_result check_size(helve_gl *overlay, const gl_target *target,
                               const helve_gl_draw_options *options) {
    const helve_vec2 used =
        helve_v2(overlay->plan->target_size.width, overlay->plan->target_size.height);
    helve_vec2 size;
    const helve_result result = hv_gl_scene_size(overlay, options->depth_is_array, &size);
    if (result != HELVE_OK) {
        return result;
    }
    const helve_vec2 whole = same(size, used) ? used : hv_gl_target_size(target);
    if (whole.y > 0 ? !same(size, whole) : size.x < used.x || size.y < used.y) {
        char message[200];
        snprintf(message, sizeof message,
                 "helve_gl_draw_options.depth_texture has %.0f x %.0f texels, and must have the "
                 "target's %.0f x %.0f.",
                 size.x, size.y, whole.y > 0 ? whole.x : used.x, whole.y > 0 ? whole.y : used.y);
        return hv_host_fail(&overlay->host, HELVE_ERROR_INVALID_ARGUMENT, message);
    }
    return HELVE_OK;
}

helve_result hv_gl_check_depth(helve_gl *overlay, const gl_target *target) {
    const helve_gl_draw_options *options = target->options;
    const unsigned name = options->depth_texture;
    const helve_plan_size size = overlay->plan->target_size;
    const unsigned traits[] = {name, options->depth_is_array, options->depth_layer, size.width,
                               size.height};
    if (!hv_gl_is_untried(overlay, hv_gl_key_of(traits, sizeof traits / sizeof *traits))) {
        return HELVE_OK;
    }
    const helve_result result = hv_gl_watch(overlay);
    if (result != HELVE_OK) {
        return result;
    }
    /* What is attached holds depth, and its texels are the target's pixels whatever its size. */
    const bool attached = is_attached(&overlay->gl, target, name);
    if (!bind_hosts(overlay, name, options->depth_is_array) ||
        ((!attached || options->depth_is_array) && !holds_depth(overlay, options))) {
        return hv_host_fail(
            &overlay->host, HELVE_ERROR_INVALID_ARGUMENT,
            options->depth_is_array
                ? "With depth_is_array, helve_gl_draw_options.depth_texture must name a "
                  "GL_TEXTURE_2D_ARRAY with a depth format, and depth_layer one of its layers."
                : "helve_gl_draw_options.depth_texture must name a GL_TEXTURE_2D with a depth "
                  "format. A renderbuffer or a multisampled texture cannot be read: blit it to "
                  "such a texture, or leave it attached and set helve_output.direct.");
    }
    return attached ? HELVE_OK : check_size(overlay, target, options);
}
