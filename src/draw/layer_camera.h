/* Projection and clipping in the homogeneous screen space of helve_layer_camera. */
#ifndef HELVE_DRAW_LAYER_CAMERA_H
#define HELVE_DRAW_LAYER_CAMERA_H

#include <helve/extent.h>

typedef struct screen_point {
    double x, y, depth, w;
} screen_point;

/* The near plane and the four sides of the viewport. */
enum {
    CLIP_PLANE_COUNT = 5
};

static inline helve_vec3 vec3_of_floats(const float v[3]) {
    return helve_v3(v[0], v[1], v[2]);
}

static inline helve_mat4 instance_matrix(const helve_instance_record *instance) {
    return helve_mat4_from_columns(
        vec3_of_floats(instance->axes[0]), vec3_of_floats(instance->axes[1]),
        vec3_of_floats(instance->axes[2]), vec3_of_floats(instance->origin));
}

/* The part of its mesh's lines or triangles that an instance draws. */
static inline float instance_share(const helve_instance_record *instance,
                                   const helve_mesh_record *mesh) {
    const bool is_round = mesh->form == HELVE_MESH_ARC || mesh->form == HELVE_MESH_SECTOR;
    return is_round && instance->axes[2][0] < 1 ? instance->axes[2][0] : 1;
}

static inline screen_point to_screen(const helve_layer_camera *camera, helve_vec3 position) {
    const double *m = camera->screen_from_position.m;
    const helve_vec3 p = helve_transform_point(&camera->screen_from_position, position);
    return (screen_point){p.x, p.y, p.z,
                          m[3] * position.x + m[7] * position.y + m[11] * position.z + m[15]};
}

static inline screen_point lerp_screen(screen_point a, screen_point b, double t) {
    return (screen_point){a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t,
                          a.depth + (b.depth - a.depth) * t, a.w + (b.w - a.w) * t};
}

/* {x_px, y_px, depth} of a point that is not in front of the near plane. */
static inline helve_vec3 divide_screen(const helve_layer_camera *camera, screen_point p) {
    /* Rounding can leave a cut end just short of the plane. */
    const double depth = p.depth > camera->near_depth ? p.depth : camera->near_depth;
    const double inverse = camera->perspective ? 1 / depth : 1;
    return helve_v3(p.x * inverse, p.y * inverse, depth);
}

/* Whether a point is inside every plane with no margin, as most are. It is quicker to tell. */
static inline bool is_in_view(const helve_layer_camera *camera, screen_point p) {
    const helve_rect view = camera->viewport_px;
    return p.depth >= camera->near_depth && p.x >= view.x * p.w && p.y >= view.y * p.w &&
           p.x <= (view.x + view.width) * p.w && p.y <= (view.y + view.height) * p.w;
}

/* Stores a distance from each plane, negative outside it, and returns those planes as bits. */
static inline unsigned clip_distances(const helve_layer_camera *camera, screen_point p,
                                      double margin_px, double distances[CLIP_PLANE_COUNT]) {
    const helve_rect view = camera->viewport_px;
    distances[0] = p.depth - camera->near_depth;
    distances[1] = p.x - (view.x - margin_px) * p.w;
    distances[2] = p.y - (view.y - margin_px) * p.w;
    distances[3] = (view.x + view.width + margin_px) * p.w - p.x;
    distances[4] = (view.y + view.height + margin_px) * p.w - p.y;
    unsigned outside = 0;
    for (unsigned i = 0; i < CLIP_PLANE_COUNT; i++) {
        outside |= (distances[i] >= 0 ? 0U : 1U) << i;
    }
    return outside;
}

#endif
