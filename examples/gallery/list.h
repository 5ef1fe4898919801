/* The list of pages, in helve's screen layer. It has a context of its own, out of the reach of the
 * pages' styles and tools. */
#ifndef GALLERY_LIST_H
#define GALLERY_LIST_H

#include <helve/helve.h>

#define LIST_WIDTH_PX 220

/* Runs one frame of the list. Returns the page that was clicked, or -1. */
int list_frame(helve_context *ctx, double height_px, double display_scale);

/* The page so many after the open one, wrapping around. */
int list_neighbour(int steps);

#endif
