/* Geometry on the screen, and light. */
#ifndef HELVE_DRAW_FLATTEN_SPACE_H
#define HELVE_DRAW_FLATTEN_SPACE_H

#include "flatten_state.h"

/* From {x_px, y_px, depth}. */
static inline flat_spot flat_spot_of(const helve_flattener *flattener, helve_vec3 at) {
    const float z =
        (float)(flattener->camera.perspective ? -1 / at.z
                                              : helve_clamp(at.z, -FLAT_LARGEST_Z, FLAT_LARGEST_Z));
    return (flat_spot){(float)at.x, (float)at.y, z, z};
}

/* How much z changes over the length that a pixel spans there. */
static inline float flat_pixel_z(const helve_flattener *flattener, float z) {
    return flattener->pixel_z + flattener->pixel_z_per_z * fabsf(z);
}

/* For a plane through that z, with a normal in the space of spots. */
static inline bool flat_is_edge_on(const helve_flattener *flattener, helve_vec3 normal, float z) {
    return fabs(normal.x) + fabs(normal.y) >=
           FLAT_STEEPEST * flat_pixel_z(flattener, z) * fabs(normal.z);
}

/* How z changes across the screen on the plane of a triangle, or nothing if that is seen edge-on.
 */
static inline helve_vec2 flat_gradient(const helve_flattener *flattener, flat_spot a, flat_spot b,
                                       flat_spot c) {
    const helve_vec3 normal = helve_cross(helve_v3(b.x - a.x, b.y - a.y, b.z - a.z),
                                          helve_v3(c.x - a.x, c.y - a.y, c.z - a.z));
    return flat_is_edge_on(flattener, normal, a.z)
               ? helve_v2(0, 0)
               : helve_v2(-normal.x / normal.z, -normal.y / normal.z);
}

/* Stores the unit vector from one spot to another on the screen, and returns their distance. */
static inline float flat_direction(const flat_spot *from, const flat_spot *to, float direction[2]) {
    const float x = to->x - from->x;
    const float y = to->y - from->y;
    const float length = sqrtf(x * x + y * y + FLAT_TINY_AREA);
    const float scale = 1 / length;
    direction[0] = x * scale;
    direction[1] = y * scale;
    return length;
}

/* a * x + b * y */
static inline hv_wide flat_dot_pairs(hv_wide a, hv_wide b, hv_wide x, hv_wide y) {
    return hv_wide_add(hv_wide_mul(a, x), hv_wide_mul(b, y));
}

static inline float flat_lane(hv_wide wide, int lane) {
    float lanes[4];
    hv_wide_store(lanes, 0, wide);
    return lanes[lane];
}

/* The largest magnitude among the first three lanes. */
static inline float flat_largest(hv_wide wide) {
    const hv_wide size = hv_wide_abs(wide);
    const float x = flat_lane(size, 0);
    const float y = flat_lane(size, 1);
    const float z = flat_lane(size, 2);
    const float larger = x > y ? x : y;
    return larger > z ? larger : z;
}

static inline void flat_project(const flat_placement *p, float u, float v, float w,
                                flat_spot *spot) {
    const float shrink = 1 / (1 + u * p->recession[0] + v * p->recession[1] + w * p->recession[2]);
    const hv_wide axes[3] = {hv_wide_load(&p->axes[0]), hv_wide_load(&p->axes[1]),
                             hv_wide_load(&p->axes[2])};
    const hv_wide offset = hv_wide_mix(axes, hv_wide_all(u), hv_wide_all(v), hv_wide_all(w));
    hv_wide_store(spot, 0,
                  hv_wide_add(hv_wide_load(&p->centre), hv_wide_mul(offset, hv_wide_all(shrink))));
}

static inline void flat_include(flat_box *box, const flat_spot *spot) {
    hv_wide_store(&box->min, 0, hv_wide_min(hv_wide_load(&box->min), hv_wide_load(spot)));
    hv_wide_store(&box->max, 0, hv_wide_max(hv_wide_load(&box->max), hv_wide_load(spot)));
}

static inline flat_box flat_box_of(const flat_node *nodes, uint32_t count) {
    hv_wide min = hv_wide_load(&nodes->at);
    hv_wide max = min;
    for (const flat_node *node = nodes + 1; node < nodes + count; node++) {
        min = hv_wide_min(min, hv_wide_load(&node->at));
        max = hv_wide_max(max, hv_wide_load(&node->at));
    }
    flat_box box;
    hv_wide_store(&box.min, 0, min);
    hv_wide_store(&box.max, 0, max);
    return box;
}

static inline bool flat_boxes_meet(const flat_box *a, const flat_box *b) {
    return (hv_wide_less(hv_wide_load(&a->min), hv_wide_load(&b->max)) &
            hv_wide_less(hv_wide_load(&b->min), hv_wide_load(&a->max)) & 7U) == 7;
}

/* The chords that an arc needs, if their ends lie `flat_straddle` times as far out as it does. */
static inline uint32_t flat_chords(const helve_flattener *flattener, double radius_px,
                                   double angle) {
    const float squared = (float)radius_px * flattener->chord_density;
    const float least = (float)(2 / (16 * FLAT_TOLERANCE)); /* at a radius of 2 physical pixels */
    return (uint32_t)((float)angle * sqrtf(squared > least ? squared : least)) + 1;
}

static inline double flat_straddle(double step_angle) {
    return 1 + step_angle * step_angle * (1.0 / 14);
}

/* The product of two complex numbers. */
static inline helve_vec2 flat_turn(helve_vec2 v, helve_vec2 turn) {
    return helve_v2(v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x);
}

static inline helve_vec2 flat_turn_of(double angle) {
    return helve_v2(cos(angle), sin(angle));
}

/* The same for an angle of at most a quarter turn, from Taylor's series. */
static inline helve_vec2 flat_step_of(double angle) {
    const double s = angle * angle;
    return helve_v2(
        1 + s * (-1.0 / 2 + s * (1.0 / 24 + s * (-1.0 / 720 + s * (1.0 / 40320)))),
        angle * (1 + s * (-1.0 / 6 + s * (1.0 / 120 + s * (-1.0 / 5040 + s * (1.0 / 362880))))));
}

static inline bool flat_is_opaque(float alpha) {
    return alpha > 0.9995F;
}

/* As helve_layer_camera defines it. The normal may have any length. */
static inline float flat_light(const helve_layer_camera *camera, helve_vec3 position,
                               helve_vec3 normal) {
    const helve_vec3 eye = camera->perspective ? helve_mul(position, -1) : camera->backward;
    const double length = helve_length(normal);
    const double lengths = length * helve_length(eye);
    if (!(lengths > 0)) {
        return 0.38F;
    }
    const double facing = helve_dot(normal, eye) / lengths;
    const double side = helve_dot(normal, camera->light_side) / length;
    return (float)hv_min(0.38 + 0.62 * fabs(facing) + 0.3 * facing * side, 1);
}

/* The columns of the matrix that turns normals: the cofactors, which a collapsed one has too. */
static inline void flat_normal_axes(const helve_instance_record *instance, helve_vec3 axes[3]) {
    for (int i = 0; i < 3; i++) {
        axes[i] = helve_cross(vec3_of_floats(instance->axes[(i + 1) % 3]),
                              vec3_of_floats(instance->axes[(i + 2) % 3]));
    }
}

static inline helve_vec3 flat_mix(const helve_vec3 axes[3], helve_vec3 v) {
    return helve_add_scaled(helve_add_scaled(helve_mul(axes[0], v.x), axes[1], v.y), axes[2], v.z);
}

static inline uint32_t corner_vertex(const triangle_source *source, uint32_t corner) {
    return source->indices ? source->indices[corner] : corner;
}

static inline const float *vertex_position(const triangle_source *source, uint32_t vertex) {
    return (const float *)((const char *)source->vertices + vertex * source->stride);
}

#endif
