/* The host that the pages of stock visualizers share: one component, and undo. */
#ifndef GALLERY_COMPONENT_H
#define GALLERY_COMPONENT_H

#include "page.h"

/* Shows a copy of `value`, selected, at `position` and with its -Z toward `target`. */
void component_show(helve_context *ctx, const helve_visualizer *visualizer, const void *value,
                    size_t size, helve_vec3 position, helve_vec3 target);

/* Gives it items. */
void component_set_items(const void *items, size_t count, size_t item_size);

void component_frame(helve_context *ctx);
void component_key(helve_context *ctx, char letter, bool with_ctrl);
void component_close(helve_context *ctx);

/* The fields that such a page's gallery_page shares with the others. */
#define COMPONENT_PAGE                                                                             \
    .section = GALLERY_VISUALIZERS, .open = open_page, .frame = component_frame,                   \
    .key = component_key, .close = component_close

#endif
