#include "drag/grip.h"

#include "math/ratio.h"

/* A pointer farther out than this many radii is not on a ring, so it grips the ring's front. */
#define OFF_RING 1.25

/* Below this, a part of a unit length is rounding noise and has no sign. */
#define NOISE 1e-6

static const helve_vec2 up_px = {0, -1};

/* How a point of a plane moves in the world for one pixel of travel in x and in y. */
typedef struct slide {
    helve_vec3 per_x, per_y;
    double depth;
} slide;

static helve_vec3 world_axis(const hv_constraint *constraint, int index) {
    return helve_mat4_column(&constraint->to_world, index);
}

static helve_vec3 plane_normal(const hv_constraint *constraint, int first, int second) {
    return helve_normalize(helve_cross(helve_normalize(world_axis(constraint, first)),
                                       helve_normalize(world_axis(constraint, second))));
}

/* A ray that faces a plane less than this lies in it, but for rounding. */
#define EDGE_ON_FACING 1e-30

static helve_vec3 reject(helve_vec3 v, helve_vec3 unit) {
    return helve_add_scaled(v, unit, -helve_dot(v, unit));
}

static double handle_pixel(const hv_anchor *anchor) {
    return helve_camera_pixel_size(anchor->camera, anchor->handle_world);
}

/* The most that one pixel of travel may move the handle, in the world. */
static double rate_limit(const hv_anchor *anchor) {
    return anchor->settings->max_drag_rate * handle_pixel(anchor);
}

/* How a unit vector at the handle appears: of length 1 if it is parallel to the screen. */
static helve_vec2 appearance(const hv_anchor *anchor, helve_vec3 unit) {
    return helve_vec2_mul(
        helve_camera_project_direction(anchor->camera, anchor->handle_world, unit),
        handle_pixel(anchor));
}

/* The unit direction of something that appears so, or up if it is too short to have one. */
static helve_vec2 heading(const hv_anchor *anchor, helve_vec2 appears) {
    const double length = helve_vec2_length(appears);
    return length > 0 && length >= anchor->settings->end_on_ratio
               ? helve_vec2_mul(appears, 1 / length)
               : up_px;
}

/* The slide, at a pixel, of the plane through the handle. Returns false if the ray misses it. */
static bool slide_at(const hv_anchor *anchor, helve_vec3 normal, helve_vec2 pixel, slide *out) {
    const helve_camera *camera = anchor->camera;
    helve_vec3 ray = camera->forward;
    if (!camera->orthographic) {
        const helve_vec2 offset = helve_vec2_sub(pixel, camera->centre_px);
        ray = helve_add_scaled(helve_add_scaled(ray, camera->per_x, offset.x), camera->per_y,
                               offset.y);
    }
    const double facing = helve_dot(ray, normal);
    const double height = helve_dot(helve_sub(anchor->handle_world, camera->eye), normal);
    if (fabs(facing) < EDGE_ON_FACING) {
        return false;
    }
    out->depth = camera->orthographic ? 1 : height / facing;
    out->per_x =
        helve_mul(helve_add_scaled(camera->per_x, ray, -helve_dot(camera->per_x, normal) / facing),
                  out->depth);
    out->per_y =
        helve_mul(helve_add_scaled(camera->per_y, ray, -helve_dot(camera->per_y, normal) / facing),
                  out->depth);
    return out->depth > 0 && helve_is_finite(out->per_x) && helve_is_finite(out->per_y);
}

/* The most that a slide moves for a pixel in any direction: its larger singular value. */
static double fastest(helve_vec3 per_x, helve_vec3 per_y) {
    const double a = helve_dot(per_x, per_x);
    const double b = helve_dot(per_y, per_y);
    return sqrt((a + b) / 2 + hypot((a - b) / 2, helve_dot(per_x, per_y)));
}

/* Sets a grip to follow a slide, of which it keeps `moved`: all of it, or its part along an axis.
 * Returns false if that is faster than the limit. */
static bool follow(hv_grip *grip, const hv_constraint *constraint, const hv_anchor *anchor,
                   const slide *plane, const slide *moved) {
    const helve_camera *camera = anchor->camera;
    grip->per_x = helve_transform_vector(&constraint->from_world, moved->per_x);
    grip->per_y = helve_transform_vector(&constraint->from_world, moved->per_y);
    const helve_vec2 recession = {helve_dot(plane->per_x, camera->forward),
                                  helve_dot(plane->per_y, camera->forward)};
    grip->convergence = camera->orthographic
                            ? helve_v2(0, 0)
                            : helve_vec2_mul(recession, hv_ratio(-1, plane->depth, 0));
    const double speed =
        hv_ratio(fastest(moved->per_x, moved->per_y), rate_limit(anchor), INFINITY);
    grip->floor = helve_clamp(speed, NOISE, 1);
    return speed <= 1;
}

static void grip_line(hv_grip *grip, const hv_constraint *constraint, const hv_anchor *anchor) {
    const helve_vec3 axis = helve_normalize(world_axis(constraint, 0));
    const helve_vec2 appears = appearance(anchor, axis);
    const helve_vec3 normal =
        helve_normalize(reject(helve_camera_sight(anchor->camera, anchor->handle_world), axis));
    slide plane;
    if (helve_vec2_length(appears) >= anchor->settings->end_on_ratio &&
        slide_at(anchor, normal, anchor->pointer_px, &plane)) {
        const slide along = {helve_mul(axis, helve_dot(plane.per_x, axis)),
                             helve_mul(axis, helve_dot(plane.per_y, axis)), plane.depth};
        if (follow(grip, constraint, anchor, &plane, &along)) {
            grip->normal_world = normal;
            return;
        }
    }
    /* The screen projection, as if the pointer were on the handle. At the limit the two agree. */
    const helve_vec2 rate =
        helve_vec2_mul(heading(anchor, appears),
                       fmin(hv_ratio(handle_pixel(anchor), helve_vec2_length(appears), INFINITY),
                            rate_limit(anchor)));
    const slide along = {helve_mul(axis, rate.x), helve_mul(axis, rate.y),
                         helve_camera_depth(anchor->camera, anchor->handle_world)};
    follow(grip, constraint, anchor, &along, &along);
}

/* Sideways at the true rate, and in depth at the limit. */
static slide edge_on_slide(const hv_anchor *anchor, helve_vec3 normal) {
    const helve_vec3 away =
        helve_normalize(reject(helve_camera_sight(anchor->camera, anchor->handle_world), normal));
    const helve_vec3 sideways = helve_cross(normal, away);
    const helve_vec2 edge = appearance(anchor, sideways);
    const helve_vec2 along =
        helve_vec2_mul(edge, hv_ratio(handle_pixel(anchor), helve_vec2_dot(edge, edge), 0));
    helve_vec2 across =
        helve_vec2_mul(helve_v2(edge.y, -edge.x), hv_ratio(1, helve_vec2_length(edge), 0));
    double side = helve_vec2_dot(appearance(anchor, away), across);
    if (fabs(side) < NOISE) {
        side = fabs(across.y) < NOISE ? across.x : -across.y; /* up, or else right, is away */
    }
    across = helve_vec2_mul(across, side < 0 ? -rate_limit(anchor) : rate_limit(anchor));
    return (slide){helve_add_scaled(helve_mul(sideways, along.x), away, across.x),
                   helve_add_scaled(helve_mul(sideways, along.y), away, across.y),
                   helve_camera_depth(anchor->camera, anchor->handle_world)};
}

static void grip_plane(hv_grip *grip, const hv_constraint *constraint, const hv_anchor *anchor,
                       helve_vec3 normal) {
    /* If the plane is too steep under the pointer, the pointer acts as if it were on the handle. */
    const helve_vec2 pixels[2] = {anchor->pointer_px, grip->centre_px};
    slide plane;
    for (int i = 0; i < 2; i++) {
        if (slide_at(anchor, normal, pixels[i], &plane) &&
            follow(grip, constraint, anchor, &plane, &plane)) {
            grip->normal_world = normal;
            return;
        }
    }
    plane = edge_on_slide(anchor, normal);
    follow(grip, constraint, anchor, &plane, &plane);
}

/* Makes travel along a heading count as `per_px` of the first coordinate. */
static void grip_heading(hv_grip *grip, helve_vec2 direction, double per_px) {
    grip->per_x = helve_v3(direction.x * per_px, 0, 0);
    grip->per_y = helve_v3(direction.y * per_px, 0, 0);
}

/* The point x * side + y * front of a thin ring that the pointer is on. The near half wins within
 * reach, as in picking. */
static helve_vec2 point_held(const hv_anchor *anchor, helve_vec2 offset, helve_vec2 side_px,
                             helve_vec2 front_px) {
    double x = hv_ratio(helve_vec2_dot(offset, side_px), helve_vec2_dot(side_px, side_px), 0);
    x = anchor->reach_px > 0 && fabs(x) < OFF_RING ? helve_clamp(x, -1, 1) : 0;
    const double y = sqrt(1 - x * x);
    const double beside =
        hv_ratio(helve_vec2_cross(side_px, offset), helve_vec2_length(side_px), 0);
    const double bulge =
        y * hv_ratio(helve_vec2_cross(side_px, front_px), helve_vec2_length(side_px), 0);
    const bool on_far_half =
        fabs(beside - bulge) > anchor->reach_px && fabs(beside + bulge) < anchor->reach_px;
    return helve_v2(x, on_far_half ? -y : y);
}

static void grip_tangent(hv_grip *grip, const hv_constraint *constraint, const hv_anchor *anchor,
                         helve_vec3 normal) {
    const helve_vec3 front = helve_normalize(
        reject(helve_mul(helve_camera_sight(anchor->camera, anchor->handle_world), -1), normal));
    const helve_vec3 side = helve_cross(normal, front);
    /* A camera that drifts must not swap the halves, or the drag would reverse. */
    grip->held = helve_vec2_length(anchor->held) > 0
                     ? anchor->held
                     : point_held(anchor, helve_vec2_sub(anchor->pointer_px, grip->centre_px),
                                  helve_vec2_mul(appearance(anchor, side), constraint->radius_px),
                                  helve_vec2_mul(appearance(anchor, front), constraint->radius_px));
    const helve_vec3 spoke =
        helve_is_zero(anchor->spoke_world)
            ? helve_add_scaled(helve_mul(side, grip->held.x), front, grip->held.y)
            : anchor->spoke_world;
    grip->spoke = helve_transform_vector(&constraint->from_world, spoke);
    grip_heading(grip, heading(anchor, appearance(anchor, helve_cross(normal, spoke))),
                 helve_degrees(1) / constraint->radius_px);
}

static helve_vec3 apply(const hv_grip *grip, helve_vec2 travel) {
    return helve_add_scaled(helve_mul(grip->per_x, travel.x), grip->per_y, travel.y);
}

/* Seen from the ring's centre, the pointer's intersection with the plane differs from its slide
 * only by a positive factor. So the slide gives the exact angle, and goes on past the horizon. */
static void grip_ring(hv_grip *grip, const hv_constraint *constraint, const hv_anchor *anchor) {
    const helve_vec3 normal = plane_normal(constraint, 1, 2);
    const double facing =
        fabs(helve_dot(normal, helve_camera_sight(anchor->camera, anchor->handle_world)));
    slide plane;
    if (facing < anchor->settings->edge_on_ratio ||
        !slide_at(anchor, normal, grip->centre_px, &plane)) {
        grip_tangent(grip, constraint, anchor, normal);
        return;
    }
    grip->polar = true;
    grip->normal_world = normal;
    grip->per_x = helve_transform_vector(&constraint->from_world, plane.per_x);
    grip->per_y = helve_transform_vector(&constraint->from_world, plane.per_y);
    grip->spoke = apply(grip, helve_vec2_sub(anchor->pointer_px, grip->centre_px));
}

static void grip_trackball(hv_grip *grip, const hv_constraint *constraint,
                           const hv_anchor *anchor) {
    const helve_camera *camera = anchor->camera;
    const helve_vec3 front =
        helve_transform_vector(&constraint->from_world, helve_mul(camera->forward, -1));
    const helve_vec3 right = helve_transform_vector(&constraint->from_world, camera->per_x);
    const helve_vec3 down = helve_transform_vector(&constraint->from_world, camera->per_y);
    const double per_px = helve_degrees(1) / constraint->radius_px;
    grip->per_x = helve_mul(helve_normalize(helve_cross(front, right)), per_px);
    grip->per_y = helve_mul(helve_normalize(helve_cross(front, down)), per_px);
}

hv_grip hv_make_grip(const hv_constraint *constraint, const hv_anchor *anchor) {
    const hv_grip idle = {
        .anchor_px = anchor->pointer_px, .floor = 1, .normal_world = anchor->camera->forward};
    hv_grip grip = idle;
    if (!helve_camera_project(anchor->camera, anchor->handle_world, &grip.centre_px)) {
        return idle;
    }
    switch (constraint->kind) {
    case HELVE_CONSTRAINT_LINE:
        grip_line(&grip, constraint, anchor);
        break;
    case HELVE_CONSTRAINT_PLANE:
        grip_plane(&grip, constraint, anchor, plane_normal(constraint, 0, 1));
        break;
    case HELVE_CONSTRAINT_SCREEN:
        grip_plane(&grip, constraint, anchor, anchor->camera->forward);
        break;
    case HELVE_CONSTRAINT_RING:
        grip_ring(&grip, constraint, anchor);
        break;
    case HELVE_CONSTRAINT_TRACKBALL:
        grip_trackball(&grip, constraint, anchor);
        break;
    case HELVE_CONSTRAINT_SCALE:
        grip_heading(
            &grip, heading(anchor, appearance(anchor, helve_normalize(world_axis(constraint, 0)))),
            1 / anchor->settings->doubling_px);
        break;
    case HELVE_CONSTRAINT_UNIFORM_SCALE:
        grip_heading(&grip, helve_v2(1, -1), 1 / anchor->settings->doubling_px);
        break;
    }
    const bool finite = helve_is_finite(grip.per_x) && helve_is_finite(grip.per_y) &&
                        helve_is_finite(grip.spoke) &&
                        isfinite(grip.convergence.x + grip.convergence.y + grip.floor);
    return finite ? grip : idle;
}

bool hv_can_pull(const hv_grip *grip, helve_vec2 pointer_px) {
    const helve_vec2 offset = helve_vec2_sub(pointer_px, grip->centre_px);
    return !grip->polar || fabs(offset.x) + fabs(offset.y) > NOISE;
}

bool hv_pull(const hv_grip *grip, helve_vec2 pointer_px, helve_vec3 *displacement) {
    if (!grip->polar) {
        const helve_vec2 travel = helve_vec2_sub(pointer_px, grip->anchor_px);
        *displacement =
            helve_mul(apply(grip, travel),
                      1 / fmax(1 + helve_vec2_dot(grip->convergence, travel), grip->floor));
        return true;
    }
    const helve_vec2 offset = helve_vec2_sub(pointer_px, grip->centre_px);
    const helve_vec3 spoke = apply(grip, offset);
    const helve_vec2 from = {grip->spoke.y, grip->spoke.z};
    const helve_vec2 to = {spoke.y, spoke.z};
    *displacement =
        helve_v3(helve_degrees(atan2(helve_vec2_cross(from, to), helve_vec2_dot(from, to))), 0, 0);
    return hv_can_pull(grip, pointer_px);
}
