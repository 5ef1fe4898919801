/* A view's shapes as they lie on the screen. */
#ifndef HELVE_SRC_CORE_PICK_FIGURES_H
#define HELVE_SRC_CORE_PICK_FIGURES_H

#include "core/pick.h"

/* A triangle that five planes have cut, and room for rounding. */
#define HV_MAX_CORNERS 10

/* A point, a line or a convex polygon. Of each corner, x and y are pixels, and z is a measure of
 * depth that is linear on the screen. */
typedef struct hv_figure {
    int count;
    double half_width_px;
    helve_vec3 corners[HV_MAX_CORNERS];
} hv_figure;

/* Of at most three corners, which are relative to the camera. What lies behind it is cut off. */
void hv_project_figure(const helve_camera *camera, const helve_vec3 *corners, int count,
                       hv_figure *figure);

/* Keeps what lies from `low` to `high` along an axis. `cut` is not `figure`. */
void hv_cut_figure(const hv_figure *figure, int axis, double low, double high, hv_figure *cut);

helve_bounds hv_figure_box(const hv_figure *figure);

/* Returns true to end the walk. */
typedef bool hv_figure_fn(void *user, const hv_figure *figure);

typedef struct hv_walk {
    const helve_context *ctx;
    const hv_view *view;
    helve_rect window_px; /* figures that lie outside it are left out */
    bool only_opaque_surfaces;
    hv_figure_fn *visit;
    void *user;
    /* Set by hv_walk_in */
    const helve_camera *camera;
    hv_probe probe; /* at the window's middle */
} hv_walk;

/* Makes a walk one among the records of a layer. */
void hv_walk_in(hv_walk *walk, helve_layer layer);

/* Visits the figures of some records of one kind. Returns whether a visit ended the walk. */
bool hv_walk_records(const hv_walk *walk, const void *records, hv_kind kind, uint32_t first,
                     uint32_t end);

/* pick_cover.c */

/* Whether an opaque surface of the view lies in front of a corner of a figure of that layer, by
 * more than the length that `slack_px` spans there. */
bool hv_is_covered(helve_context *ctx, hv_view *view, helve_layer layer, helve_vec3 corner,
                   double slack_px);

/* Covers the rounding of a shape that lies in a surface, which backends draw in front of it. */
#define HV_COVER_SLACK_PX 1

/* A shape that is only picked often stands for a small solid, and lies inside it. */
static inline double hv_cover_slack_px(const hv_span *span) {
    return hv_is_invisible(span) ? 16 : HV_COVER_SLACK_PX;
}

#endif
