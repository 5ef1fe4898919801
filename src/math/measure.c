/* Pixel distances to shapes. Positions are taken relative to the eye, to keep their precision. */
#include "math/curve.h"
#include "math/probe.h"
#include "math/ratio.h"

/* A ray whose sine to a plane is under this runs along it: the rest is rounding noise. */
#define PARALLEL 1e-12

typedef struct viewer {
    const helve_camera *camera;
    hv_probe probe;
} viewer;

static viewer make_viewer(const helve_camera *camera, helve_vec2 pointer_px) {
    return (viewer){camera, hv_make_probe(camera, camera->eye, pointer_px)};
}

static hv_seen see(const viewer *v, helve_vec3 point) {
    return hv_see(&v->probe, helve_sub(point, v->camera->eye));
}

static helve_nearest in_world(const viewer *v, hv_nearest found) {
    const helve_vec3 position = helve_add(found.position, v->camera->eye);
    return isfinite(found.distance_px) && helve_is_finite(position)
               ? (helve_nearest){found.distance_px, position, 0}
               : hv_nowhere;
}

static helve_nearest nearer(helve_nearest a, helve_nearest b) {
    return b.distance_px < a.distance_px ? b : a;
}

static bool is_size(double size) {
    return size >= 0 && isfinite(size);
}

static helve_nearest to_segment(const void *from_where, helve_vec3 from, helve_vec3 to) {
    const viewer *v = from_where;
    const hv_seen a = see(v, from);
    const hv_seen b = see(v, to);
    helve_nearest found = in_world(v, hv_nearest_on_segment(&v->probe, &a, &b));
    if (isfinite(found.distance_px)) {
        found.parameter = hv_place_on_segment(from, to, found.position_world);
    }
    return found;
}

static helve_nearest to_quad(const viewer *v, helve_vec3 a, helve_vec3 b, helve_vec3 c,
                             helve_vec3 d) {
    if (!helve_is_finite(helve_add(helve_add(a, b), helve_add(c, d)))) {
        return hv_nowhere;
    }
    const hv_seen corners[5] = {see(v, a), see(v, b), see(v, c), see(v, d), see(v, a)};
    return nearer(in_world(v, hv_nearest_on_triangle(&v->probe, corners)),
                  in_world(v, hv_nearest_on_triangle(&v->probe, corners + 2)));
}

static helve_nearest to_rectangle(const viewer *v, helve_vec3 centre, helve_vec3 half_u,
                                  helve_vec3 half_v) {
    const helve_vec3 left = helve_sub(centre, half_u);
    const helve_vec3 right = helve_add(centre, half_u);
    return to_quad(v, helve_sub(left, half_v), helve_sub(right, half_v), helve_add(right, half_v),
                   helve_add(left, half_v));
}

helve_nearest helve_measure_point(const helve_camera *camera, helve_vec2 pointer_px,
                                  helve_vec3 point) {
    const viewer v = make_viewer(camera, pointer_px);
    const hv_seen seen = see(&v, point);
    return in_world(&v, hv_nearest_of_point(&v.probe, &seen));
}

helve_nearest helve_measure_segment(const helve_camera *camera, helve_vec2 pointer_px,
                                    helve_vec3 from, helve_vec3 to) {
    const helve_vec3 ends[2] = {from, to};
    return helve_measure_polyline(camera, pointer_px, ends, 2, false);
}

helve_nearest helve_measure_polyline(const helve_camera *camera, helve_vec2 pointer_px,
                                     const helve_vec3 *points, size_t count, bool closed) {
    const viewer v = make_viewer(camera, pointer_px);
    return hv_search_polyline((hv_gauge){to_segment, &v}, points, count, closed);
}

helve_nearest helve_measure_bezier(const helve_camera *camera, helve_vec2 pointer_px,
                                   const helve_vec3 *points) {
    const viewer v = make_viewer(camera, pointer_px);
    return hv_search_bezier((hv_gauge){to_segment, &v}, points);
}

typedef struct arc {
    helve_vec3 centre, axis, spoke;
    double angle_rad;
} arc;

static helve_vec3 arc_point(const void *shape, double t) {
    const arc *a = shape;
    return helve_add(a->centre,
                     helve_rotate(helve_quat_from_axis_angle(a->axis, t * a->angle_rad), a->spoke));
}

helve_nearest helve_measure_arc(const helve_camera *camera, helve_vec2 pointer_px,
                                helve_vec3 centre, helve_vec3 normal, helve_vec3 spoke,
                                double angle_rad) {
    const viewer v = make_viewer(camera, pointer_px);
    const arc a = {centre, helve_normalize(normal), spoke,
                   helve_clamp(angle_rad, -2 * HELVE_PI, 2 * HELVE_PI)};
    return helve_is_zero(a.axis) || !isfinite(angle_rad)
               ? hv_nowhere
               : hv_search_curve((hv_gauge){to_segment, &v}, (hv_any_curve){arc_point, &a});
}

helve_nearest helve_measure_circle(const helve_camera *camera, helve_vec2 pointer_px,
                                   helve_vec3 centre, helve_vec3 normal, double radius) {
    if (!is_size(radius)) {
        return hv_nowhere;
    }
    helve_nearest found =
        helve_measure_arc(camera, pointer_px, centre, normal,
                          helve_mul(helve_perpendicular(normal), radius), 2 * HELVE_PI);
    found.parameter = 0;
    return found;
}

bool helve_intersect_plane(helve_ray ray, helve_vec3 point, helve_vec3 normal, helve_vec3 *hit) {
    const helve_vec3 direction = helve_normalize(ray.direction);
    const helve_vec3 unit = helve_normalize(normal);
    const double facing = helve_dot(direction, unit);
    if (fabs(facing) < PARALLEL) {
        return false;
    }
    const double distance = helve_dot(helve_sub(point, ray.origin), unit) / facing;
    const helve_vec3 found = helve_add_scaled(ray.origin, direction, distance);
    if (distance < 0 || !helve_is_finite(found)) {
        return false;
    }
    if (hit) {
        *hit = found;
    }
    return true;
}

helve_nearest helve_measure_disc(const helve_camera *camera, helve_vec2 pointer_px,
                                 helve_vec3 centre, helve_vec3 normal, double radius) {
    /* Both ways along the ray, for an orthographic camera may see what is behind its eye. */
    helve_ray ray = helve_camera_ray(camera, pointer_px);
    for (int way = 0; way < 2 && is_size(radius); way++) {
        helve_vec3 hit;
        if (helve_intersect_plane(ray, centre, normal, &hit) &&
            helve_length(helve_sub(hit, centre)) <= radius &&
            helve_camera_depth(camera, hit) > camera->min_depth) {
            return (helve_nearest){0, hit, 0};
        }
        ray.direction = helve_mul(ray.direction, -1);
    }
    return helve_measure_circle(camera, pointer_px, centre, normal, radius);
}

helve_nearest helve_measure_rectangle(const helve_camera *camera, helve_vec2 pointer_px,
                                      helve_vec3 centre, helve_vec3 half_u, helve_vec3 half_v) {
    const viewer v = make_viewer(camera, pointer_px);
    return to_rectangle(&v, centre, half_u, half_v);
}

helve_nearest helve_measure_box(const helve_camera *camera, helve_vec2 pointer_px,
                                helve_vec3 centre, helve_quat rotation, helve_vec3 half_size) {
    if (!is_size(half_size.x) || !is_size(half_size.y) || !is_size(half_size.z) ||
        !isfinite(rotation.x + rotation.y + rotation.z + rotation.w)) {
        return hv_nowhere;
    }
    const viewer v = make_viewer(camera, pointer_px);
    const helve_mat4 axes = helve_mat4_from_trs(&(helve_trs){centre, rotation, half_size});
    helve_nearest best = hv_nowhere;
    for (int face = 0; face < 6; face++) {
        const helve_vec3 middle =
            helve_add_scaled(centre, helve_mat4_column(&axes, face % 3), face < 3 ? 1 : -1);
        best = nearer(best, to_rectangle(&v, middle, helve_mat4_column(&axes, (face + 1) % 3),
                                         helve_mat4_column(&axes, (face + 2) % 3)));
    }
    return best;
}

/* A cone or a cylinder. What appears of it is its two ends, and the quad between the two lines
 * along which planes through the eye touch its side. */
static helve_nearest measure_round(const helve_camera *camera, helve_vec2 pointer_px,
                                   helve_vec3 from, helve_vec3 to, double radius,
                                   double end_radius) {
    const double height = helve_length(helve_sub(to, from));
    if (!is_size(radius) || !isfinite(height)) {
        return hv_nowhere;
    }
    const helve_vec3 axis = height > 0 ? helve_normalize(helve_sub(to, from)) : helve_axis(2);
    const helve_nearest ends = nearer(helve_measure_disc(camera, pointer_px, from, axis, radius),
                                      helve_measure_disc(camera, pointer_px, to, axis, end_radius));
    /* The eye of an orthographic camera is a direction, to which no offset applies. */
    const double weight = camera->orthographic ? 0 : 1;
    const helve_vec3 eye =
        camera->orthographic ? helve_mul(camera->forward, -1) : helve_sub(camera->eye, from);
    const double up = helve_dot(eye, axis);
    const helve_vec3 beside = helve_add_scaled(eye, axis, -up);
    const double cosine = hv_ratio(weight * radius * height - (radius - end_radius) * up,
                                   height * helve_length(beside), 1);
    if (!(fabs(cosine) < 1)) {
        const bool inside = !camera->orthographic && up > 0 && up < height;
        return inside ? (helve_nearest){0, camera->eye, 0} : ends;
    }
    const helve_vec3 front = helve_mul(helve_normalize(beside), cosine);
    const helve_vec3 side =
        helve_mul(helve_cross(axis, helve_normalize(beside)), sqrt(1 - cosine * cosine));
    const helve_vec3 left = helve_sub(front, side);
    const helve_vec3 right = helve_add(front, side);
    const viewer v = make_viewer(camera, pointer_px);
    return nearer(ends, to_quad(&v, helve_add_scaled(from, left, radius),
                                helve_add_scaled(from, right, radius),
                                helve_add_scaled(to, right, end_radius),
                                helve_add_scaled(to, left, end_radius)));
}

helve_nearest helve_measure_cone(const helve_camera *camera, helve_vec2 pointer_px, helve_vec3 base,
                                 helve_vec3 apex, double radius) {
    return measure_round(camera, pointer_px, base, apex, radius, 0);
}

helve_nearest helve_measure_cylinder(const helve_camera *camera, helve_vec2 pointer_px,
                                     helve_vec3 from, helve_vec3 to, double radius) {
    return measure_round(camera, pointer_px, from, to, radius, radius);
}
