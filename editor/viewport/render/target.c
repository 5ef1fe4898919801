#include "viewport/render/target.h"

static GLuint attach(const target_format *format, GLenum attachment) {
    const bool is_depth = attachment == GL_DEPTH_ATTACHMENT;
    const GLenum storage = is_depth ? GL_DEPTH_COMPONENT24 : GL_RGBA8;
    GLuint name = 0;
    if (format->samples > 0) {
        glGenRenderbuffers(1, &name);
        glBindRenderbuffer(GL_RENDERBUFFER, name);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, format->samples, storage, format->width,
                                         format->height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, name);
        return name;
    }
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)storage, format->width, format->height, 0,
                 is_depth ? GL_DEPTH_COMPONENT : GL_RGBA,
                 is_depth ? GL_UNSIGNED_INT : GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, is_depth ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, is_depth ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glBindTexture(GL_TEXTURE_2D, 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, name, 0);
    return name;
}

static bool same_format(target_format a, target_format b) {
    return a.width == b.width && a.height == b.height && a.samples == b.samples &&
           a.has_color == b.has_color && a.has_depth == b.has_depth;
}

bool target_bind(render_target *target, target_format format) {
    glViewport(0, 0, format.width, format.height);
    if (same_format(target->format, format)) {
        glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
        return true;
    }
    target_clear(target);
    target->format = format;
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    if (format.has_color) {
        target->color = attach(&format, GL_COLOR_ATTACHMENT0);
    } else {
        const GLenum none = GL_NONE;
        glDrawBuffers(1, &none);
        glReadBuffer(none);
    }
    if (format.has_depth) {
        target->depth = attach(&format, GL_DEPTH_ATTACHMENT);
    }
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        target_clear(target);
        return false;
    }
    return true;
}

void target_clear(render_target *target) {
    const GLuint names[] = {target->color, target->depth};
    if (target->format.samples > 0) {
        glDeleteRenderbuffers(2, names);
    } else {
        glDeleteTextures(2, names);
    }
    glDeleteFramebuffers(1, &target->framebuffer);
    *target = (render_target){0};
}

static void blit(const render_target *from, GLuint to, target_format size, GLbitfield buffers,
                 GLenum filter) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, from->format.width, from->format.height, 0, 0, size.width, size.height,
                      buffers, filter);
    glBindFramebuffer(GL_FRAMEBUFFER, to);
}

void target_copy(const render_target *from, GLuint to, GLbitfield buffers) {
    blit(from, to, from->format, buffers, GL_NEAREST);
}

void target_stretch(const render_target *from, const render_target *to) {
    blit(from, to->framebuffer, to->format, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    blit(from, to->framebuffer, to->format, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
}
