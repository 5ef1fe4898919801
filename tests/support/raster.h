/* The simplest renderer that flattened triangles are for: it blends them in order, in linear light,
 * at the middle of each pixel. */
#ifndef TESTS_SUPPORT_RASTER_H
#define TESTS_SUPPORT_RASTER_H

#include <helve/flatten.h>

/* Draws over black, with no textures. `pixels` has width * height colours, from the top row. */
void raster_draw(const helve_flat_data *flat, int width, int height, helve_vec3 *pixels);

#endif
