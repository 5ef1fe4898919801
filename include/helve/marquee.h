/* The marquee: the user sweeps a box or a lasso, and the host selects what it touches.
 *
 *     helve_marquee(ctx, id, NULL);
 *     helve_end(ctx);
 *     const helve_region *region = helve_get_swept_region(ctx, view);
 *     if (region && helve_region_touches(region, corners_world, 3)) { ... }
 *
 * For the sub-objects of visualizers, pass the region to helve_visualizers_select_region. */
#ifndef HELVE_MARQUEE_H
#define HELVE_MARQUEE_H

#include "scope.h"

typedef struct helve_marquee_options {
    uint32_t struct_size;
    bool lasso;   /* the pointer's path, and not a box */
    bool through; /* it also reaches what is hidden */
} helve_marquee_options;

/* A control that lies behind all others and fills the view: it takes each primary press that they
 * leave, so do not call it while that button steers your camera. It draws itself, and makes no
 * events but for context clicks. Shift at the press adds, and Ctrl subtracts. */
HELVE_API helve_status helve_marquee(helve_context *ctx, helve_id id,
                                     const helve_marquee_options *options);

/* What becomes of the selection. */
typedef enum helve_select_mode {
    HELVE_SELECT_REPLACE = 0,
    HELVE_SELECT_ADD = 1,     /* HELVE_MODIFIER_EXTEND */
    HELVE_SELECT_SUBTRACT = 2 /* that with HELVE_MODIFIER_SNAP */
} helve_select_mode;

/* A part of a view. The context owns it, and it is valid until that view begins again, is removed
 * or has another region. You may change `mode`. Do not copy it. May grow. */
typedef struct helve_region {
    helve_id view;
    helve_select_mode mode;
    /* Unless this is set, it does not reach what helve's opaque surfaces hide, nor what
     * helve_settings.is_hidden says that the scene does. */
    bool through;
    /* It was a click, at the corner of `bounds_px`, and touches nothing. Pick your own object. */
    bool clicked;
    helve_rect bounds_px;
} helve_region HELVE_BY_ADDRESS;

/* After helve_end: the region of a marquee that was released in that frame, or NULL. */
HELVE_API helve_region *helve_get_swept_region(helve_context *ctx, helve_id view)
    HELVE_OPTIONAL HELVE_LENT_BY(ctx);

/* A region of your own, in a view that has begun before. Two points are the opposite corners of a
 * box, and more are a lasso. Returns NULL on failure, which is reported. */
HELVE_API helve_region *helve_make_region(helve_context *ctx, helve_id view,
                                          const helve_vec2 *outline_px, size_t count, bool through)
    HELVE_OPTIONAL HELVE_LENT_BY(ctx);

/* Whether the region touches a shape of your scene: a point for one corner, a line for two, and
 * otherwise a convex polygon. */
HELVE_API bool helve_region_touches(helve_region *region, const helve_vec3 *corners_world,
                                    size_t count);

/* Whether it touches any shape that the view drew for a part of a control, by its scoped id. */
HELVE_API bool helve_region_touches_part(helve_region *region, helve_id control, uint32_t part);

#endif
