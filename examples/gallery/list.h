/* The list of pages, in helve's screen layer. It has a context of its own, out of the reach of the
 * pages' styles and tools. */
#ifndef GALLERY_LIST_H
#define GALLERY_LIST_H

#include <helve/helve.h>

#define LIST_WIDTH_PX 220

/* Runs a frame of the list and, in the rest of `window`, of the open page, and renders that page's
 * scene. A page that was clicked goes to `open_page` first. */
void list_show_with_page(helve_context *ctx, const helve_view *window,
                         void (*open_page)(int index));

/* The page so many after the open one, wrapping around. */
int list_neighbour(int steps);

#endif
