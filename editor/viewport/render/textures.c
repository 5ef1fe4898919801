#include "viewport/render/textures.h"

#include <epoxy/gl.h>
#include <string.h>

typedef struct image_slot {
    GLuint names[2]; /* linear and sRGB */
    bool broken;
} image_slot;

typedef struct sampler_slot {
    int settings[4];
    GLuint name;
} sampler_slot;

struct texture_cache {
    GArray *images;   /* image_slot, by id */
    GArray *samplers; /* sampler_slot */
    texture_link *link;
};

texture_cache *texture_cache_new(texture_link *link) {
    texture_cache *cache = g_new(texture_cache, 1);
    cache->images = g_array_new(false, true, sizeof(image_slot));
    cache->samplers = g_array_new(false, false, sizeof(sampler_slot));
    cache->link = link;
    return cache;
}

void texture_cache_clear(texture_cache *cache) {
    for (guint i = 0; i < cache->images->len; i++) {
        glDeleteTextures(2, g_array_index(cache->images, image_slot, i).names);
    }
    g_array_set_size(cache->images, 0);
}

void texture_cache_drop_freed(texture_cache *cache, const document *doc) {
    for (guint id = 0; id < cache->images->len; id++) {
        image_slot *slot = &g_array_index(cache->images, image_slot, id);
        if (!document_has_image(doc, (int)id)) {
            glDeleteTextures(2, slot->names);
            *slot = (image_slot){0};
        }
    }
}

void texture_cache_free(texture_cache *cache) {
    texture_cache_clear(cache);
    for (guint i = 0; i < cache->samplers->len; i++) {
        glDeleteSamplers(1, &g_array_index(cache->samplers, sampler_slot, i).name);
    }
    g_array_unref(cache->images);
    g_array_unref(cache->samplers);
    g_free(cache);
}

/* Drops rows and columns of an image that is larger than the device allows. */
static void fit_device(document_pixels *pixels) {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    const int stride = (MAX(pixels->width, pixels->height) + limit - 1) / limit;
    if (stride <= 1) {
        return;
    }
    uint8_t *next = pixels->rgba;
    for (int y = 0; y < pixels->height; y += stride) {
        for (int x = 0; x < pixels->width; x += stride) {
            memmove(next, pixels->rgba + 4 * ((size_t)y * (size_t)pixels->width + (size_t)x), 4);
            next += 4;
        }
    }
    pixels->width = (pixels->width + stride - 1) / stride;
    pixels->height = (pixels->height + stride - 1) / stride;
}

static GLuint upload(document_pixels *pixels, bool is_color) {
    fit_device(pixels);
    GLuint name = 0;
    glGenTextures(1, &name);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, is_color ? GL_SRGB8_ALPHA8 : GL_RGBA8, pixels->width,
                 pixels->height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels->rgba);
    glGenerateMipmap(GL_TEXTURE_2D);
    return name;
}

bool texture_prepare(texture_cache *cache, const document_texture *texture, bool is_color) {
    if (!texture->image) {
        return false;
    }
    const guint id = (guint)texture->image->id;
    if (id >= cache->images->len) {
        g_array_set_size(cache->images, id + 1);
    }
    image_slot *slot = &g_array_index(cache->images, image_slot, id);
    if (!slot->broken && !slot->names[is_color]) {
        texture_link *link = cache->link;
        if (link->out_of_time) {
            link->has_waiting = true;
            return false;
        }
        g_autoptr(GError) error = NULL;
        document_pixels pixels;
        slot->broken = !document_decode_image(texture->image, &pixels, &error);
        if (slot->broken) {
            g_queue_push_tail(&link->warnings, g_strdup(error->message));
        } else {
            slot->names[is_color] = upload(&pixels, is_color);
            g_free(pixels.rgba);
        }
        link->out_of_time = link->deadline_us != 0 && g_get_monotonic_time() > link->deadline_us;
    }
    return !slot->broken;
}

static GLuint sampler_for(texture_cache *cache, const document_texture *texture) {
    static const GLenum parameters[] = {GL_TEXTURE_MAG_FILTER, GL_TEXTURE_MIN_FILTER,
                                        GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T};
    sampler_slot wanted = {
        {texture->mag_filter, texture->min_filter, texture->wrap_s, texture->wrap_t}, 0};
    for (guint i = 0; i < cache->samplers->len; i++) {
        const sampler_slot *slot = &g_array_index(cache->samplers, sampler_slot, i);
        if (memcmp(slot->settings, wanted.settings, sizeof wanted.settings) == 0) {
            return slot->name;
        }
    }
    glGenSamplers(1, &wanted.name);
    for (size_t i = 0; i < G_N_ELEMENTS(parameters); i++) {
        glSamplerParameteri(wanted.name, parameters[i], wanted.settings[i]);
    }
    g_array_append_val(cache->samplers, wanted);
    return wanted.name;
}

void texture_bind(texture_cache *cache, const document_texture *texture, bool is_color,
                  unsigned unit) {
    const image_slot *slot = &g_array_index(cache->images, image_slot, texture->image->id);
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, slot->names[is_color]);
    glBindSampler(unit, sampler_for(cache, texture));
}
