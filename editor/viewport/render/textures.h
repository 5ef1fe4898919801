/* A document's images on the device, decoded when they are first drawn. */
#ifndef EDITOR_VIEWPORT_RENDER_TEXTURES_H
#define EDITOR_VIEWPORT_RENDER_TEXTURES_H

#include "document/assets.h"

typedef struct texture_cache texture_cache;

/* What a renderer and its textures tell each other. */
typedef struct texture_link {
    GQueue warnings;    /* a sentence for each image or shader that cannot be used */
    gint64 deadline_us; /* once an upload has ended after this, the others wait; zero: never */
    bool out_of_time;
    bool has_waiting;
} texture_link;

texture_cache *texture_cache_new(texture_link *link);
void texture_cache_free(texture_cache *cache);

/* For another document. */
void texture_cache_clear(texture_cache *cache);
void texture_cache_drop_freed(texture_cache *cache, const document *doc);

/* Whether the texture can be shown now; uploads it if need be. Colours are sRGB, other maps
 * linear. */
bool texture_prepare(texture_cache *cache, const document_texture *texture, bool is_color);

/* Binds a texture that was prepared, with its filters, to a texture unit. */
void texture_bind(texture_cache *cache, const document_texture *texture, bool is_color,
                  unsigned unit);

#endif
