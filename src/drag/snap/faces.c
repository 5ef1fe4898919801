/* The geometry of offered faces. */
#include "drag/snap/features.h"
#include "math/ratio.h"

/* A face hides a point only from this far in front of it, in pixels at its depth. */
#define CONTACT_PX 0.5

double hv_face_height(const helve_features *f, const hv_face *face, helve_vec3 point) {
    return helve_dot(helve_sub(point, hv_face_corners(f, face)[0]), face->normal);
}

/* Seen along the axis that is nearest to the normal. */
static helve_vec2 flattened(helve_vec3 normal, helve_vec3 v) {
    const helve_vec3 size = {fabs(normal.x), fabs(normal.y), fabs(normal.z)};
    return size.x >= size.y && size.x >= size.z ? helve_v2(v.y, v.z)
           : size.y >= size.z                   ? helve_v2(v.x, v.z)
                                                : helve_v2(v.x, v.y);
}

/* Counts the sides that a ray from the point crosses. Two faces compute the same for a side that
 * they share, since it is always taken upward. */
bool hv_face_holds(const helve_features *f, const hv_face *face, helve_vec3 point) {
    const helve_vec3 *corners = hv_face_corners(f, face);
    bool is_inside = false;
    helve_vec2 from = flattened(face->normal, helve_sub(corners[face->count - 1], point));
    for (uint32_t i = 0; i < face->count; i++) {
        const helve_vec2 to = flattened(face->normal, helve_sub(corners[i], point));
        if ((from.y > 0) != (to.y > 0)) {
            is_inside ^= (to.y > 0 ? helve_vec2_cross(from, to) : helve_vec2_cross(to, from)) > 0;
        }
        from = to;
    }
    return is_inside;
}

bool hv_face_meets(const helve_features *f, const hv_face *face, helve_vec3 from, helve_vec3 span,
                   double *along) {
    const double rise = helve_dot(span, face->normal);
    const double height = hv_face_height(f, face, from);
    if (!hv_can_divide(height, rise)) {
        return false;
    }
    *along = -height / rise;
    return hv_face_holds(f, face, helve_add_scaled(from, span, *along));
}

bool hv_face_hides(const helve_features *f, const hv_face *face, helve_vec3 point) {
    const helve_camera *camera = &f->camera;
    const helve_vec3 sight = helve_camera_sight(camera, point);
    double along = 0;
    return fabs(hv_face_height(f, face, point)) >
               CONTACT_PX * helve_camera_pixel_size(camera, point) &&
           hv_face_meets(f, face, point, sight, &along) && along < 0 &&
           helve_camera_depth(camera, helve_add_scaled(point, sight, along)) > camera->min_depth;
}

void hv_add_face_points(helve_features *f) {
    const helve_ray ray = helve_camera_ray(&f->camera, f->pointer_px);
    const hv_face *faces = f->faces.items;
    for (uint32_t i = 0; i < f->faces.count; i++) {
        const hv_face *face = &faces[i];
        double along = 0;
        if (hv_face_meets(f, face, ray.origin, ray.direction, &along)) {
            const helve_vec3 hit = helve_add_scaled(ray.origin, ray.direction, along);
            const double side = helve_dot(face->normal, ray.direction) > 0 ? -1 : 1;
            hv_candidate *kept = hv_add_candidate(
                f, HELVE_SNAP_ON_FACE,
                hv_level_with_corners(hv_face_corners(f, face), face->count, hit), NULL);
            if (kept) {
                kept->normal = helve_mul(face->normal, side);
            }
        }
    }
}
