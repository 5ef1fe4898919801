/* Resizes a box by its faces. The other bounds are resized as the box around them. */
#ifndef HELVE_SRC_HANDLES_RESIZE_H
#define HELVE_SRC_HANDLES_RESIZE_H

#include "handles/parts.h"

typedef struct hv_resize {
    helve_box_value start;
    helve_vec3 outward;    /* 1 or -1 on each of the one or two axes whose face is held */
    helve_range ranges[3]; /* of the size */
    bool proportional;
    bool as_radius; /* the user reads and types half the size */
} hv_resize;

/* Whether the user asks for the proportions to be kept. */
bool hv_keeps_proportions(const helve_handle *handle);

/* Returns true, having written the result, if there is a motion to apply. */
bool hv_drag_faces(helve_handle *handle, const hv_resize *resize, helve_box_value *result);

static inline helve_vec3 hv_face_normal(uint32_t face) {
    return helve_mul(helve_axis((int)face / 2), face % 2 ? -1 : 1);
}

static inline helve_vec3 hv_point_of_box(helve_box_value box, helve_vec3 outward) {
    return helve_add_scaled(
        box.centre,
        helve_v3(outward.x * box.size.x, outward.y * box.size.y, outward.z * box.size.z), 0.5);
}

#endif
