#include "viewport/beam.h"

#include "viewport/floats.h"

#define SIDE_COUNT 5 /* left, right, top, bottom and near */

beam beam_from_camera(const helve_camera *camera, helve_vec2 half_px) {
    return (beam){half_px, camera->min_depth, INFINITY, camera->orthographic};
}

beam_space beam_space_of_world(const helve_camera *camera, helve_vec2 centre_px) {
    const helve_vec2 shift = helve_vec2_sub(camera->centre_px, centre_px);
    const helve_vec2 per_depth = camera->orthographic ? helve_v2(0, 0) : shift;
    const helve_vec2 fixed = helve_vec2_sub(shift, per_depth);
    const helve_vec3 z = camera->forward;
    const helve_vec3 x = helve_add_scaled(camera->to_x, z, per_depth.x);
    const helve_vec3 y = helve_add_scaled(camera->to_y, z, per_depth.y);
    return (beam_space){helve_mat4_from_columns(helve_v3(x.x, y.x, z.x), helve_v3(x.y, y.y, z.y),
                                                helve_v3(x.z, y.z, z.z),
                                                helve_v3(fixed.x, fixed.y, 0)),
                        camera->eye};
}

beam_space beam_space_of_model(const beam_space *world, const helve_mat4 *model) {
    const helve_mat4 relative = relative_to(*model, world->origin);
    return (beam_space){helve_mat4_multiply(&world->matrix, &relative), {0, 0, 0}};
}

helve_vec3 beam_space_point(const beam_space *space, helve_vec3 position) {
    return helve_transform_point(&space->matrix, helve_sub(position, space->origin));
}

static double divisor(const beam *region, helve_vec3 point) {
    return region->orthographic ? 1 : point.z;
}

/* How far a linear function with this gradient rises from a box's centre to its highest corner. */
static double reach(helve_vec3 gradient, helve_vec3 half) {
    return fabs(gradient.x) * half.x + fabs(gradient.y) * half.y + fabs(gradient.z) * half.z;
}

bool beam_may_touch(const beam *region, const beam_space *space, const helve_bounds *box,
                    double *depth) {
    const double *m = space->matrix.m;
    const helve_vec3 half = helve_mul(helve_sub(box->max, box->min), 0.5);
    const helve_vec3 centre = beam_space_point(space, helve_add(box->min, half));
    const helve_vec3 to_depth = {m[2], m[6], m[10]};
    const double depth_reach = reach(to_depth, half);
    *depth = centre.z - depth_reach;
    /* An empty box gives NaN, and ends here. */
    if (!(*depth <= region->max_depth && centre.z + depth_reach >= region->min_depth)) {
        return false;
    }
    for (int axis = 0; axis < 2; axis++) {
        const double half_px = axis == 0 ? region->half_px.x : region->half_px.y;
        const double offset = helve_component(centre, axis);
        const double width = half_px * divisor(region, centre);
        const helve_vec3 across = {m[axis], m[4 + axis], m[8 + axis]};
        const helve_vec3 widening = helve_mul(to_depth, region->orthographic ? 0 : half_px);
        if (width - offset + reach(helve_sub(widening, across), half) < 0 ||
            width + offset + reach(helve_add(widening, across), half) < 0) {
            return false;
        }
    }
    return true;
}

/* Positive on the inner side. */
static double inside_side(const beam *region, int side, helve_vec3 point) {
    if (side == SIDE_COUNT - 1) {
        return point.z - region->min_depth;
    }
    const double half_px = side < 2 ? region->half_px.x : region->half_px.y;
    const double offset = side < 2 ? point.x : point.y;
    return half_px * divisor(region, point) + (side % 2 ? offset : -offset);
}

/* Sutherland and Hodgman's clipping, 1974. */
double beam_least_depth(const beam *region, const helve_vec3 *corners, int count) {
    /* A side adds at most one corner to a convex polygon; rounding can at worst double them. */
    helve_vec3 polygons[2][3 << SIDE_COUNT];
    for (int side = 0; side < SIDE_COUNT && count > 0; side++) {
        helve_vec3 *kept = polygons[side % 2];
        int kept_count = 0;
        for (int i = 0; i < count; i++) {
            const helve_vec3 from = corners[i];
            const helve_vec3 to = corners[(i + 1) % count];
            const double from_inside = inside_side(region, side, from);
            const double to_inside = inside_side(region, side, to);
            if (from_inside >= 0) {
                kept[kept_count++] = from;
            }
            if ((from_inside >= 0) != (to_inside >= 0)) {
                kept[kept_count++] = helve_lerp(from, to, from_inside / (from_inside - to_inside));
            }
        }
        corners = kept;
        count = kept_count;
    }
    double least = INFINITY;
    for (int i = 0; i < count; i++) {
        least = fmin(least, corners[i].z);
    }
    return least;
}

bool beam_touches(const beam *region, const helve_vec3 *corners, int count) {
    return beam_least_depth(region, corners, count) < INFINITY;
}

/* After Woop, Benthin and Wald, "Watertight ray/triangle intersection", 2013: two triangles compute
 * the same number for the edge they share, so no ray slips between them. */
bool beam_meets_triangle(const beam *region, const helve_vec3 corners[3], double weights[3]) {
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        const helve_vec3 a = corners[(i + 1) % 3];
        const helve_vec3 b = corners[(i + 2) % 3];
        weights[i] = a.x * b.y - a.y * b.x;
        sum += weights[i];
    }
    double depth = 0;
    for (int i = 0; i < 3; i++) {
        if (sum == 0 || weights[i] / sum < 0) {
            return false;
        }
        weights[i] /= sum;
        depth += weights[i] * corners[i].z;
    }
    return depth > region->min_depth && depth < region->max_depth;
}

double beam_distance_px(const beam *region, helve_vec3 from, helve_vec3 to, double *along) {
    if (fmax(from.z, to.z) <= region->min_depth) {
        return INFINITY;
    }
    /* A segment that passes the eye is cut a hair in front of it, where it still has a pixel. */
    const double cut = region->orthographic ? region->min_depth
                                            : fmax(region->min_depth, fmax(from.z, to.z) * 1e-9);
    const double start = from.z < cut ? (cut - from.z) / (to.z - from.z) : 0;
    const double end = to.z < cut ? (cut - from.z) / (to.z - from.z) : 1;
    const helve_vec3 a = helve_lerp(from, to, start);
    const helve_vec3 b = helve_lerp(from, to, end);
    const helve_vec2 a_px = helve_vec2_mul(helve_v2(a.x, a.y), 1 / divisor(region, a));
    const helve_vec2 b_px = helve_vec2_mul(helve_v2(b.x, b.y), 1 / divisor(region, b));
    const helve_vec2 step_px = helve_vec2_sub(b_px, a_px);
    const double length_squared = helve_vec2_dot(step_px, step_px);
    const double on_screen =
        length_squared > 0 ? helve_clamp(-helve_vec2_dot(a_px, step_px) / length_squared, 0, 1) : 0;
    const double toward_b = on_screen * divisor(region, a);
    const double in_space = toward_b / (toward_b + (1 - on_screen) * divisor(region, b));
    *along = start + (end - start) * in_space;
    return helve_lerp(a, b, in_space).z < region->max_depth
               ? helve_vec2_length(helve_vec2_add(a_px, helve_vec2_mul(step_px, on_screen)))
               : INFINITY;
}
