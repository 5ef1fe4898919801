#include "math/probe.h"

#include "math/ratio.h"

/* A segment that crosses the camera's plane is cut this part of its depth in front of it. */
#define CLIP_MARGIN 1e-7

/* Nearer than this, a point is on the pointer's ray but for rounding. */
#define ON_THE_RAY_PX 1e-9

static const hv_nearest nowhere = {INFINITY, 0, {0, 0, 0}};

hv_probe hv_make_probe(const helve_camera *camera, helve_vec3 origin_world, helve_vec2 pointer_px) {
    const helve_vec2 pointer = helve_vec2_sub(pointer_px, camera->centre_px);
    hv_probe probe = {.to_x = camera->to_x,
                      .to_y = camera->to_y,
                      .to_depth = camera->forward,
                      .min_depth = camera->min_depth,
                      .orthographic = camera->orthographic};
    if (camera->orthographic) {
        probe.shift = helve_v3(-pointer.x, -pointer.y, 0);
    } else {
        probe.to_x = helve_add_scaled(probe.to_x, camera->forward, -pointer.x);
        probe.to_y = helve_add_scaled(probe.to_y, camera->forward, -pointer.y);
    }
    const hv_seen origin = hv_see(&probe, helve_sub(origin_world, camera->eye));
    probe.shift = helve_v3(origin.x, origin.y, origin.depth);
    const helve_vec3 to_w = camera->orthographic ? helve_v3(0, 0, 0) : probe.to_depth;
    for (int i = 0; i < 3; i++) {
        probe.columns[i] =
            hv_wide_of((float)helve_component(probe.to_x, i), (float)helve_component(probe.to_y, i),
                       (float)helve_component(to_w, i), 0);
    }
    probe.columns[3] = hv_wide_of((float)origin.x, (float)origin.y,
                                  camera->orthographic ? 1 : (float)origin.depth, 0);
    return probe;
}

static helve_vec3 row_within(helve_vec3 row, const helve_mat4 *child) {
    return helve_v3(helve_dot(row, helve_mat4_column(child, 0)),
                    helve_dot(row, helve_mat4_column(child, 1)),
                    helve_dot(row, helve_mat4_column(child, 2)));
}

hv_probe hv_probe_within(const hv_probe *probe, const helve_mat4 *child) {
    const hv_seen origin = hv_see(probe, helve_mat4_column(child, 3));
    return (hv_probe){.to_x = row_within(probe->to_x, child),
                      .to_y = row_within(probe->to_y, child),
                      .to_depth = row_within(probe->to_depth, child),
                      .shift = {origin.x, origin.y, origin.depth},
                      .min_depth = probe->min_depth,
                      .orthographic = probe->orthographic};
}

static double divisor(const hv_probe *probe, const hv_seen *point) {
    return probe->orthographic ? 1 : point->depth;
}

static hv_seen between(const hv_seen *a, const hv_seen *b, double t) {
    return (hv_seen){a->x + (b->x - a->x) * t, a->y + (b->y - a->y) * t,
                     a->depth + (b->depth - a->depth) * t, helve_lerp(a->position, b->position, t)};
}

hv_nearest hv_nearest_of_point(const hv_probe *probe, const hv_seen *point) {
    if (!(point->depth > probe->min_depth)) {
        return nowhere;
    }
    return (hv_nearest){helve_vec2_length(helve_v2(point->x, point->y)) / divisor(probe, point),
                        point->depth, point->position};
}

hv_nearest hv_nearest_on_segment(const hv_probe *probe, const hv_seen *from, const hv_seen *to) {
    const hv_seen *deep = from->depth > to->depth ? from : to;
    hv_seen shallow = from->depth > to->depth ? *to : *from;
    if (!(deep->depth > probe->min_depth)) {
        return nowhere;
    }
    if (!(shallow.depth > probe->min_depth)) {
        shallow = between(deep, &shallow,
                          (1 - CLIP_MARGIN) * (deep->depth - probe->min_depth) /
                              (deep->depth - shallow.depth));
    }
    const double w_deep = divisor(probe, deep);
    const double w_shallow = divisor(probe, &shallow);
    const helve_vec2 start = helve_vec2_mul(helve_v2(shallow.x, shallow.y), 1 / w_shallow);
    const helve_vec2 along =
        helve_vec2_sub(helve_vec2_mul(helve_v2(deep->x, deep->y), 1 / w_deep), start);
    const double squared = helve_vec2_dot(along, along);
    const double on_screen =
        squared > 0 ? helve_clamp(-helve_vec2_dot(start, along) / squared, 0, 1) : 0;
    /* Equal steps on the screen are not equal steps in the world. */
    const double t = on_screen * w_shallow / (on_screen * w_shallow + (1 - on_screen) * w_deep);
    const hv_seen nearest = between(&shallow, deep, t);
    return hv_nearest_of_point(probe, &nearest);
}

hv_nearest hv_through_triangle(const hv_probe *probe, const hv_seen corners[3]) {
    /* The weights at which x and y are both zero: where the pointer's ray meets the plane. */
    double weights[3];
    for (int i = 0; i < 3; i++) {
        const hv_seen *a = &corners[(i + 1) % 3];
        const hv_seen *b = &corners[(i + 2) % 3];
        weights[i] = a->x * b->y - a->y * b->x;
    }
    const double sum = weights[0] + weights[1] + weights[2];
    if (sum == 0 || weights[0] * sum < 0 || weights[1] * sum < 0 || weights[2] * sum < 0) {
        return nowhere;
    }
    const double pair = weights[0] + weights[1];
    const hv_seen side = between(&corners[0], &corners[1], pair != 0 ? weights[1] / pair : 0);
    const hv_seen inside = between(&side, &corners[2], weights[2] / sum);
    /* Measured, not taken as zero: the weights of a triangle seen edge-on are noise. */
    return hv_nearest_of_point(probe, &inside);
}

hv_nearest hv_nearest_on_triangle(const hv_probe *probe, const hv_seen corners[3]) {
    hv_nearest best = hv_through_triangle(probe, corners);
    for (int i = 0; i < 3 && best.distance_px > ON_THE_RAY_PX; i++) {
        const hv_nearest edge = hv_nearest_on_segment(probe, &corners[i], &corners[(i + 1) % 3]);
        best = edge.distance_px < best.distance_px ? edge : best;
    }
    return best;
}

hv_nearest hv_through_cone(const hv_probe *probe) {
    /* The ray is where x and y are both zero. `from` is its point nearest to the origin. */
    helve_vec3 along = helve_cross(probe->to_x, probe->to_y);
    const helve_vec3 across =
        helve_add_scaled(helve_mul(probe->to_x, probe->shift.y), probe->to_y, -probe->shift.x);
    if (!hv_can_divide(1, helve_dot(along, along))) {
        return nowhere;
    }
    const helve_vec3 from = helve_mul(helve_cross(across, along), 1 / helve_dot(along, along));
    along = helve_dot(along, probe->to_depth) < 0 ? helve_mul(along, -1) : along;

    /* The side is x^2 + y^2 = (1 - z)^2, which along the ray is a t^2 + 2 b t + c = 0. Of its
     * roots, this one enters the cone; it is written so that `a` may be zero. */
    const double drop = 1 - from.z;
    const double a = along.x * along.x + along.y * along.y - along.z * along.z;
    const double b = from.x * along.x + from.y * along.y + drop * along.z;
    const double c = from.x * from.x + from.y * from.y - drop * drop;
    const double discriminant = b * b - a * c;
    const double root = sqrt(fmax(discriminant, 0));
    const helve_vec2 t = b < 0 ? helve_v2(c, root - b) : helve_v2(-(b + root), a);
    helve_vec3 entry = helve_add_scaled(from, along, hv_ratio(t.x, t.y, 0));
    if (!(discriminant >= 0 && hv_can_divide(t.x, t.y) && entry.z >= 0 && entry.z <= 1)) {
        entry = helve_add_scaled(from, along, hv_ratio(-from.z, along.z, 0));
        if (!(along.z > 0 && hv_can_divide(from.z, along.z) &&
              entry.x * entry.x + entry.y * entry.y <= 1)) {
            return nowhere;
        }
    }
    const hv_seen seen = hv_see(probe, entry);
    return hv_nearest_of_point(probe, &seen);
}
