/* Only the error flags tell of a failed call, and reading them clears the host's too. OpenGL has no
 * call that sets one, so the host's are put back by making the same kind of mistake. */
#include "overlay.h"

#include <helve/context.h>

/* Reads all flags into `errors`, which ends with a zero unless it is full. */
static void drain(const gl_api *gl, unsigned errors[MOST_ERROR_FLAGS]) {
    for (int i = 0; i < MOST_ERROR_FLAGS; i++) {
        errors[i] = i == 0 || errors[i - 1] ? gl->GetError() : 0;
    }
}

static bool is_loss(unsigned error) {
    return error == GL_CONTEXT_LOST || error == GL_CONTEXT_LOST_WEBGL;
}

/* After these two, nothing is certain of a context. */
static helve_result report_fatal(const helve_gl *overlay, const unsigned errors[MOST_ERROR_FLAGS]) {
    for (int i = 0; i < MOST_ERROR_FLAGS; i++) {
        if (errors[i] == GL_OUT_OF_MEMORY) {
            return hv_host_fail(&overlay->host, HELVE_ERROR_OUT_OF_MEMORY,
                                "OpenGL has run out of memory.");
        }
        if (is_loss(errors[i])) {
            return hv_host_fail(&overlay->host, HELVE_ERROR_DEVICE, "The OpenGL context is lost.");
        }
    }
    return HELVE_OK;
}

helve_result hv_gl_watch(helve_gl *overlay) {
    if (overlay->is_watching) {
        return HELVE_OK;
    }
    overlay->is_watching = true;
    drain(&overlay->gl, overlay->host_errors);
    return report_fatal(overlay, overlay->host_errors);
}

helve_result hv_gl_check(helve_gl *overlay, const char *message) {
    unsigned errors[MOST_ERROR_FLAGS] = {0};
    if (overlay->is_watching) {
        drain(&overlay->gl, errors);
    }
    const helve_result result = report_fatal(overlay, errors);
    if (result != HELVE_OK || !errors[0]) {
        return result;
    }
    return message ? hv_host_fail(&overlay->host, HELVE_ERROR_UNSUPPORTED, message)
                   : HELVE_ERROR_UNSUPPORTED;
}

uint64_t hv_gl_key_of(const unsigned *numbers, size_t count) {
    uint64_t key = count;
    for (size_t i = 0; i < count; i++) {
        key = helve_id_child(key, numbers[i]);
    }
    return key;
}

bool hv_gl_is_untried(helve_gl *overlay, uint64_t key) {
    for (int i = 0; i < MOST_APPROVALS && !overlay->gl.GetTexLevelParameteriv; i++) {
        if (overlay->approvals[i] == key) {
            return false;
        }
    }
    overlay->approvals[overlay->approval_count++ % MOST_APPROVALS] = key;
    return true;
}

static void raise_error(const helve_gl *overlay, unsigned error) {
    const gl_api *gl = &overlay->gl;
    if (error == GL_INVALID_ENUM) {
        gl->DepthFunc(0);
    } else if (error == GL_INVALID_VALUE) {
        gl->Viewport(0, 0, -1, -1);
    } else if (error == GL_INVALID_FRAMEBUFFER_OPERATION) {
        gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, overlay->trial_framebuffer);
        gl->Clear(GL_COLOR_BUFFER_BIT);
    } else if (error != GL_OUT_OF_MEMORY && !is_loss(error)) {
        gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        gl->FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 0, 0);
    }
}

void hv_gl_restore_errors(helve_gl *overlay, helve_result result) {
    if (result != HELVE_OK) {
        memset(overlay->approvals, 0, sizeof overlay->approvals);
    }
    if (result != HELVE_OK && overlay->is_watching) {
        unsigned own[MOST_ERROR_FLAGS];
        drain(&overlay->gl, own);
    }
    for (int i = 0; overlay->is_watching && i < MOST_ERROR_FLAGS && overlay->host_errors[i]; i++) {
        raise_error(overlay, overlay->host_errors[i]);
    }
    overlay->is_watching = false;
}
