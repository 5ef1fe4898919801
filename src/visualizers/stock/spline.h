/* What the spline visualizer's drawing and editing share. */
#ifndef HELVE_SRC_VISUALIZERS_STOCK_SPLINE_H
#define HELVE_SRC_VISUALIZERS_STOCK_SPLINE_H

#include <helve/spline.h>

static inline const helve_spline *hv_spline(const helve_visit *visit) {
    return visit->value;
}

/* Past the last point comes the first. */
static inline helve_spline_point *hv_spline_point(const helve_visit *visit, size_t index) {
    return (helve_spline_point *)visit->items + (index < visit->item_count ? index : 0);
}

static inline size_t hv_segment_count(const helve_visit *visit) {
    return visit->item_count < 2 ? 0 : visit->item_count - !hv_spline(visit)->closed;
}

static inline bool hv_is_linear(const helve_visit *visit, size_t index) {
    return hv_spline(visit)->straight || hv_spline_point(visit, index)->mode == HELVE_SPLINE_LINEAR;
}

static inline bool hv_is_part_selected(const helve_visit *visit, helve_spline_part part,
                                       size_t index) {
    return helve_visit_is_selected(visit, helve_spline_proxy_type(part), (uint32_t)index);
}

/* spline_edit.c */

/* Whether a segment leaves or reaches a point on the side of HELVE_SPLINE_IN or HELVE_SPLINE_OUT.
 */
bool hv_has_side(const helve_visit *visit, size_t index, helve_spline_part side);

helve_vec3 hv_linear_tangent(const helve_visit *visit, size_t index, helve_spline_part side);

/* The tangent that counts, which for a linear point is not the stored one. */
helve_vec3 hv_tangent(const helve_visit *visit, size_t index, helve_spline_part side);
void hv_segment_points(const helve_visit *visit, size_t segment, helve_vec3 points[4]);
helve_vec3 hv_segment_at(const helve_visit *visit, size_t segment, double t);

/* Whether a point is selected, or a segment that ends at it. */
bool hv_is_point_moved(const helve_visit *visit, size_t index);

/* That, or one of its tangents is selected. */
bool hv_is_point_active(const helve_visit *visit, size_t index);

bool hv_can_delete_points(const helve_visit *visit);
void hv_transform_spline(helve_visit *visit, const helve_gizmo_drag *drag);

#endif
