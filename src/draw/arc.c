/* Circles and arcs. Each is one instance, unless it is too large for the finest mesh. */
#include "draw/ellipse.h"
#include "draw/stock.h"
#include "math/ratio.h"

/* What shows is at least this part as deep as it is far from the eye, in a view whose diagonal
 * spans up to 120 degrees. */
#define LEAST_DEPTH_SHARE 0.5

/* A circle that lies this many radii deep may as well be taken for its sphere. */
#define FAR_RADII 4

/* The angles of a large arc's chords. At the least, doubles no longer tell a chord from its arc. */
#define MOST_STEP_RAD (2 * HELVE_PI / HV_FEWEST_SEGMENTS)
#define LEAST_STEP_RAD 1e-8

typedef struct arc {
    helve_vec3 centre, x, y;
    double sweep_rad;
} arc;

/* No point of the ellipse is nearer to the origin than this, and one of a circle is as near. */
static double least_distance(helve_vec3 centre, helve_vec3 x, helve_vec3 y) {
    const helve_vec3 normal = helve_cross(x, y);
    const double area = helve_length(normal);
    const helve_vec3 unit = helve_normalize(normal);
    const double sum = helve_dot(x, x) + helve_dot(y, y);
    const double minor = (sqrt(sum + 2 * area) - sqrt(hv_max(sum - 2 * area, 0))) / 2;
    const helve_vec2 foot = {helve_dot(helve_cross(centre, y), unit),
                             helve_dot(helve_cross(x, centre), unit)};
    const double radii = hv_ratio(helve_vec2_length(foot), area, 1);
    return helve_vec2_length(helve_v2(helve_dot(centre, unit), (radii - 1) * minor));
}

/* The least depth of what shows of an ellipse that comes near the camera. */
HV_SELDOM static double least_depth(const helve_camera *camera, helve_vec3 centre, helve_vec3 x,
                                    helve_vec3 y) {
    const double depth = helve_dot(centre, camera->forward);
    const double range =
        helve_vec2_length(helve_v2(helve_dot(x, camera->forward), helve_dot(y, camera->forward)));
    return depth < -range ? INFINITY
                          : hv_max(depth - range, LEAST_DEPTH_SHARE * least_distance(centre, x, y));
}

static HV_OFTEN int level_of(const helve_camera *camera, helve_vec3 centre, helve_vec3 x,
                             helve_vec3 y) {
    const double radius = sqrt(hv_max(helve_dot(x, x), helve_dot(y, y)));
    double pixel = camera->pixel_size;
    if (!camera->orthographic) {
        const double depth = helve_dot(centre, camera->forward);
        pixel *= depth > FAR_RADII * radius ? depth - radius : least_depth(camera, centre, x, y);
    }
    return hv_level_for(radius, pixel, HV_DETAIL_LEVELS);
}

int hv_arc_level(const helve_camera *camera, helve_vec3 centre, helve_vec3 x, helve_vec3 y) {
    return level_of(camera, centre, x, y);
}

static helve_vec3 point_at(const arc *a, double angle_rad) {
    return helve_add_scaled(helve_add_scaled(a->centre, a->x, cos(angle_rad)), a->y,
                            sin(angle_rad));
}

/* A walk along a large arc, in chords that are short only near what the camera sees. */
typedef struct walk {
    const arc *given;
    const arc *seen; /* relative to the camera */
    const helve_camera *camera;
    double screen_px; /* nothing farther than this from the camera's axis shows */
    double angle_rad, step_rad;
} walk;

/* In perspective, only the distance from the eye counts; otherwise, only pixels on the screen. */
static helve_vec3 gauge(const helve_camera *camera, helve_vec3 v) {
    return camera->orthographic
               ? helve_v3(helve_dot(camera->to_x, v), helve_dot(camera->to_y, v), 0)
               : v;
}

static bool is_short_enough(const walk *w) {
    const helve_camera *camera = w->camera;
    const helve_vec3 from = gauge(camera, point_at(w->seen, w->angle_rad));
    const helve_vec3 chord =
        helve_sub(gauge(camera, point_at(w->seen, w->angle_rad + w->step_rad)), from);
    const helve_vec3 spoke =
        helve_sub(point_at(w->seen, w->angle_rad + w->step_rad / 2), w->seen->centre);
    const double stray = helve_length(gauge(camera, spoke)) * w->step_rad * w->step_rad / 8;
    const double t =
        helve_clamp(hv_ratio(-helve_dot(from, chord), helve_dot(chord, chord), 0), 0, 1);
    const double distance = helve_length(helve_add_scaled(from, chord, t)) - stray;
    return stray <= HV_CHORD_TOLERANCE_PX *
                        (camera->orthographic ? hv_max(distance / w->screen_px, 1)
                                              : distance * LEAST_DEPTH_SHARE * camera->pixel_size);
}

static void take_step(walk *w) {
    const double left = w->given->sweep_rad - w->angle_rad;
    w->step_rad = hv_min(hv_min(2 * w->step_rad, MOST_STEP_RAD), left);
    while (w->step_rad > LEAST_STEP_RAD && !is_short_enough(w)) {
        w->step_rad /= 2;
    }
    w->angle_rad = w->step_rad < left ? w->angle_rad + w->step_rad : w->given->sweep_rad;
}

/* A path is a pointer to a walk that has not begun. */
static helve_vec3 rim_point(const void *path, size_t index) {
    walk *w = *(walk *const *)path;
    if (index > 0) {
        take_step(w);
    }
    return point_at(w->given, w->angle_rad < 2 * HELVE_PI ? w->angle_rad : 0);
}

static helve_vec3 sector_point(const void *path, size_t index) {
    return index == 0 ? (*(walk *const *)path)->given->centre : rim_point(path, index - 1);
}

static void draw_in_chords(helve_context *ctx, const arc *given, helve_fill fill) {
    const arc seen = {helve_add(hv_to_world_axes(ctx, given->centre), ctx->space.shift),
                      hv_to_world_axes(ctx, given->x), hv_to_world_axes(ctx, given->y),
                      given->sweep_rad};
    const helve_rect viewport = ctx->view->given.viewport_px;
    const walk start = {given,
                        &seen,
                        hv_layer_camera(ctx->view, ctx->scope.layer),
                        hypot(viewport.width, viewport.height),
                        0,
                        MOST_STEP_RAD};
    walk w = start;
    walk *const path = &w;
    size_t count = 1;
    for (; w.angle_rad < given->sweep_rad; count++) {
        take_step(&w);
    }
    if (fill != HELVE_WIRE) {
        w = start;
        hv_add_fan(ctx, sector_point, &path, count + 1, hv_fill_paint(ctx, fill));
    }
    if (fill != HELVE_SOLID) {
        w = start;
        hv_add_path(ctx, rim_point, &path, count, false);
    }
}

/* What an instance cannot show: a rim that is too large, and the sides of an outlined sector. */
HV_SELDOM static void draw_rest(helve_context *ctx, arc given, bool is_large, helve_fill fill) {
    if (is_large) {
        draw_in_chords(ctx, &given, fill);
    }
    if (fill == HELVE_OUTLINED && given.sweep_rad < 2 * HELVE_PI) {
        const helve_vec3 sides[3] = {point_at(&given, given.sweep_rad), given.centre,
                                     point_at(&given, 0)};
        hv_add_path(ctx, hv_array_point, sides, 3, false);
    }
}

void hv_draw_ellipse(helve_context *ctx, helve_vec3 centre, helve_vec3 x, helve_vec3 y,
                     double sweep_rad, helve_fill fill) {
    if (!hv_can_draw(ctx) || sweep_rad == 0) {
        return;
    }
    helve_vec3 seen[3] = {centre, x, y};
    for (int i = 0; i < 3 && ctx->space.transformed; i++) {
        seen[i] = helve_transform_vector(&ctx->scope.matrix, seen[i]);
    }
    const hv_placement placed = {{hv_wide_from(&seen[1]), hv_wide_from(&seen[2]),
                                  hv_share_axis(sweep_rad * (0.5 / HELVE_PI))},
                                 hv_wide_sum(&seen[0], &ctx->space.shift)};
    if (!hv_check_placement(ctx, &placed)) {
        return;
    }
    const int level = level_of(hv_layer_camera(ctx->view, ctx->scope.layer),
                               helve_add(seen[0], ctx->space.shift), seen[1], seen[2]);
    if (level < HV_DETAIL_LEVELS) {
        hv_store_stock(ctx, HELVE_FORM_CIRCLE, level, &placed, fill);
    }
    if (level == HV_DETAIL_LEVELS || (fill == HELVE_OUTLINED && sweep_rad < 2 * HELVE_PI)) {
        draw_rest(ctx, (arc){centre, x, y, sweep_rad}, level == HV_DETAIL_LEVELS, fill);
    }
}

void helve_draw_circle(helve_context *ctx, helve_vec3 centre, helve_vec3 normal, double radius,
                       helve_fill fill) {
    helve_vec3 axis;
    if (hv_check_shape(ctx, radius, fill) && hv_check_direction(ctx, normal, &axis)) {
        const helve_vec3 x = helve_mul(helve_perpendicular(axis), radius);
        hv_draw_ellipse(ctx, centre, x, helve_cross(axis, x), 2 * HELVE_PI, fill);
    }
}

void helve_draw_arc(helve_context *ctx, helve_vec3 centre, helve_vec3 normal, helve_vec3 spoke,
                    double angle_rad, helve_fill fill) {
    helve_vec3 axis;
    if (!hv_check_shape(ctx, fabs(angle_rad), fill) || !hv_check_direction(ctx, normal, &axis)) {
        return;
    }
    const double height = helve_dot(spoke, axis);
    const helve_vec3 x = helve_add_scaled(spoke, axis, -height);
    hv_draw_ellipse(ctx, helve_add_scaled(centre, axis, height), x,
                    angle_rad < 0 ? helve_cross(x, axis) : helve_cross(axis, x),
                    hv_min(fabs(angle_rad), 2 * HELVE_PI), fill);
}
