/* Finds where a view lies in a target.
 *
 * A view's viewport is in the pointer's coordinates. A "window" is a target that shares them. A
 * "panel" is one that the host shows somewhere else, and that the view fills, or fills a part of.
 * Lengths here are physical pixels, and a target's rows are counted from its first. */
#ifndef HELVE_BACKENDS_PLACEMENT_H
#define HELVE_BACKENDS_PLACEMENT_H

#include <helve/draw_data.h>

/* What is known of a target. */
typedef struct target_clues {
    bool top_row_first;
    bool is_on_screen;   /* it is no texture, so it is a window if the view fits */
    helve_rect viewport; /* the graphics API's own, which may be left from other work; or zeros */
    helve_vec2 size;     /* as the host gave it; it too makes the target a window. Or zeros. */
    /* Returns the target's size, or zeros if it cannot tell. It may be slow, and is called only if
     * the other clues leave a doubt. `view` is the view's viewport. */
    helve_vec2 (*measure)(void *user, helve_rect view);
    void *user;
} target_clues;

typedef struct placement {
    helve_rect rect;
    helve_vec2 size; /* whole pixels from the target's first one, beyond which nothing is drawn */
} placement;

/* The viewport of `data`. */
helve_rect hv_physical_viewport(const helve_draw_data *data);

/* The size of a target that ends where `rect` does. */
helve_vec2 hv_far_corner(helve_rect rect);

/* Whether two rectangles have one size, but for rounding and a logical pixel. */
bool hv_same_size(const helve_draw_data *data, helve_rect a, helve_rect b);

/* Returns false if the clues allow two places, or none. */
bool hv_place_view(const helve_draw_data *data, const target_clues *clues, placement *place);

#endif
