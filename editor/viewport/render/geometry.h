/* Vertices on the device, uploaded when they are first drawn. */
#ifndef EDITOR_VIEWPORT_RENDER_GEOMETRY_H
#define EDITOR_VIEWPORT_RENDER_GEOMETRY_H

#include "document/assets.h"

/* The first of the four attributes of surface.vert that come from an instance. */
#define GEOMETRY_INSTANCE_LOCATION 6

/* It knows primitives by their address, so clear it when they are freed. */
typedef struct geometry_cache geometry_cache;

geometry_cache *geometry_cache_new(void);
void geometry_cache_free(geometry_cache *cache);
void geometry_cache_clear(geometry_cache *cache);

/* Binds the primitive's vertex array. Under a new `revision` its positions, normals and tangents
 * are uploaded again. */
void geometry_bind(geometry_cache *cache, const document_primitive *primitive, uint64_t revision);

#endif
