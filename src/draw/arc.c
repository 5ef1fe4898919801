/* Circles and arcs. Each is one instance, unless it is too large for the finest mesh. */
#include "draw/edged.h"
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
HV_SELDOM static double least_depth(const helve_camera *camera, const helve_vec3 *centre,
                                    const helve_vec3 *x, const helve_vec3 *y) {
    const double depth = helve_dot(*centre, camera->forward);
    const double range =
        helve_vec2_length(helve_v2(helve_dot(*x, camera->forward), helve_dot(*y, camera->forward)));
    return depth < -range
               ? INFINITY
               : hv_max(depth - range, LEAST_DEPTH_SHARE * least_distance(*centre, *x, *y));
}

static inline double radius_of(const helve_vec3 *x, const helve_vec3 *y) {
    return sqrt(hv_max(helve_dot(*x, *x), helve_dot(*y, *y)));
}

static HV_OFTEN int level_of(const helve_camera *camera, helve_vec3 centre, const helve_vec3 *x,
                             const helve_vec3 *y, double radius) {
    double pixel = camera->pixel_size;
    if (!camera->orthographic) {
        const double depth = helve_dot(centre, camera->forward);
        pixel *= depth > FAR_RADII * radius ? depth - radius : least_depth(camera, &centre, x, y);
    }
    return hv_level_for(radius, pixel, HV_DETAIL_LEVELS);
}

int hv_arc_level(const helve_camera *camera, helve_vec3 centre, helve_vec3 x, helve_vec3 y) {
    return level_of(camera, centre, &x, &y, radius_of(&x, &y));
}

static helve_vec3 point_at(const hv_arc *a, double angle_rad) {
    return helve_add_scaled(helve_add_scaled(a->centre, a->x, cos(angle_rad)), a->y,
                            sin(angle_rad));
}

/* A walk along a large arc, in chords that are short only near what the camera sees. */
typedef struct walk {
    const hv_arc *given;
    const hv_arc *seen; /* relative to the camera */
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

static void draw_in_chords(helve_context *ctx, const hv_arc *given, helve_fill fill,
                           uint32_t paint) {
    const hv_arc seen = {helve_add(hv_to_world_axes(ctx, given->centre), ctx->space.shift),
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
        hv_add_fan(ctx, sector_point, &path, count + 1, hv_fill_paint(ctx, paint, fill));
    }
    if (fill != HELVE_SOLID) {
        w = start;
        hv_add_path(ctx, rim_point, &path, count, false, paint);
    }
}

/* What an instance cannot show: a rim that is too large, and the sides of an outlined sector. */
HV_SELDOM static void draw_lines_of(helve_context *ctx, const hv_arc *arc, bool is_large,
                                    helve_fill fill, uint32_t paint) {
    if (is_large) {
        draw_in_chords(ctx, arc, fill, paint);
    }
    if (fill == HELVE_OUTLINED && arc->sweep_rad < 2 * HELVE_PI) {
        const helve_vec3 sides[3] = {point_at(arc, arc->sweep_rad), arc->centre, point_at(arc, 0)};
        hv_add_path(ctx, hv_array_point, sides, 3, false, paint);
    }
}

/* What all arcs of one ellipse share. */
typedef struct ellipse {
    hv_wide x, y, centre;
    int level;
} ellipse;

/* For one that is relative to the camera. A failure is reported. */
static HV_OFTEN bool place_seen(helve_context *ctx, const helve_camera *camera, helve_vec3 centre,
                                const helve_vec3 *x, const helve_vec3 *y, double radius,
                                ellipse *placed) {
    placed->x = hv_wide_from(x);
    placed->y = hv_wide_from(y);
    placed->centre = hv_wide_from(&centre);
    const hv_wide reach = hv_wide_add(hv_wide_abs(placed->x), hv_wide_abs(placed->y));
    if (!hv_check_extent(ctx, hv_wide_add(reach, hv_wide_abs(placed->centre)))) {
        return false;
    }
    placed->level = level_of(camera, centre, x, y, radius);
    return true;
}

static HV_OFTEN bool place_ellipse(helve_context *ctx, const hv_arc *arc, ellipse *placed) {
    hv_arc turned;
    if (ctx->space.transformed) {
        turned.centre = helve_transform_vector(&ctx->scope.matrix, arc->centre);
        turned.x = helve_transform_vector(&ctx->scope.matrix, arc->x);
        turned.y = helve_transform_vector(&ctx->scope.matrix, arc->y);
        arc = &turned;
    }
    return place_seen(ctx, hv_layer_camera(ctx->view, ctx->scope.layer),
                      helve_add(arc->centre, ctx->space.shift), &arc->x, &arc->y,
                      radius_of(&arc->x, &arc->y), placed);
}

static inline hv_placement placement_of(const ellipse *e, double sweep_rad) {
    return (hv_placement){{e->x, e->y, hv_share_axis(sweep_rad * (0.5 / HELVE_PI))}, e->centre};
}

void hv_add_arc(helve_context *ctx, const hv_arc *arc, helve_fill fill, uint32_t paint) {
    ellipse e;
    if (paint == HV_NO_PAINT || arc->sweep_rad == 0 || !place_ellipse(ctx, arc, &e)) {
        return;
    }
    const bool is_large = e.level == HV_DETAIL_LEVELS;
    if (!is_large) {
        const hv_placement placed = placement_of(&e, arc->sweep_rad);
        hv_store_stock(ctx, HELVE_FORM_CIRCLE, e.level, &placed, fill, paint);
    }
    if (is_large || (fill == HELVE_OUTLINED && arc->sweep_rad < 2 * HELVE_PI)) {
        draw_lines_of(ctx, arc, is_large, fill, paint);
    }
}

void hv_draw_edged_arc(helve_context *ctx, const hv_arc *arc, helve_fill fill) {
    hv_add_arc(ctx, arc, fill, hv_edged_paint(ctx));
}

bool hv_draw_edged_disc(helve_context *ctx, const helve_vec3 *from_eye, double diameter) {
    const uint32_t paint = hv_edged_paint(ctx);
    const helve_camera *camera = hv_layer_camera(ctx->view, ctx->scope.layer);
    const helve_vec3 x = helve_mul(camera->right, diameter / 2);
    const helve_vec3 y = helve_mul(camera->up, diameter / 2);
    ellipse e;
    if (!place_seen(ctx, camera, *from_eye, &x, &y, diameter / 2, &e)) {
        return true;
    }
    if (e.level == HV_DETAIL_LEVELS) {
        return false;
    }
    const hv_placement placed = placement_of(&e, 2 * HELVE_PI);
    hv_store_stock(ctx, HELVE_FORM_CIRCLE, e.level, &placed, HELVE_OUTLINED, paint);
    return true;
}

/* The arcs, or what they leave of their ellipses: that turns the other way from the same start. */
static HV_OFTEN void add_wires(helve_context *ctx, const hv_arc *arcs, const ellipse *ellipses,
                               size_t count, bool is_rest) {
    const uint32_t paint = hv_edged_paint(ctx);
    helve_instance_record *records = hv_draft(ctx, HV_INSTANCES, count, sizeof *records, paint);
    size_t kept = 0;
    for (size_t i = 0; records && i < count; i++) {
        const double sweep_rad = is_rest ? 2 * HELVE_PI - arcs[i].sweep_rad : arcs[i].sweep_rad;
        if (sweep_rad == 0) {
            continue;
        }
        if (ellipses[i].level == HV_DETAIL_LEVELS) {
            const hv_arc large = {arcs[i].centre, arcs[i].x, helve_mul(arcs[i].y, is_rest ? -1 : 1),
                                  sweep_rad};
            draw_lines_of(ctx, &large, true, HELVE_WIRE, paint);
            continue;
        }
        hv_placement placed = placement_of(&ellipses[i], sweep_rad);
        placed.axes[1] = is_rest ? hv_wide_sub(hv_wide_all(0), placed.axes[1]) : placed.axes[1];
        const uint32_t slot = hv_stock_mesh(ctx, HELVE_FORM_CIRCLE, false, ellipses[i].level);
        hv_write_instance(records + kept, &placed, slot, paint);
        kept += slot != 0;
    }
    hv_keep(ctx, HV_INSTANCES, kept);
}

void hv_draw_split_arcs(helve_context *ctx, const hv_arc *arcs, size_t count,
                        helve_color rest_color) {
    if (!hv_can_draw(ctx)) {
        return;
    }
    ellipse ellipses[HV_MAX_SPLIT_ARCS];
    for (size_t i = 0; i < count; i++) {
        if (!place_ellipse(ctx, &arcs[i], &ellipses[i])) {
            return;
        }
    }
    add_wires(ctx, arcs, ellipses, count, false);
    helve_set_color(ctx, rest_color);
    add_wires(ctx, arcs, ellipses, count, true);
}

void helve_draw_circle(helve_context *ctx, helve_vec3 centre, helve_vec3 normal, double radius,
                       helve_fill fill) {
    helve_vec3 axis;
    if (hv_check_shape(ctx, radius, fill) && hv_check_direction(ctx, normal, &axis)) {
        const helve_vec3 x = helve_mul(helve_perpendicular(axis), radius);
        hv_add_arc(ctx, &(hv_arc){centre, x, helve_cross(axis, x), 2 * HELVE_PI}, fill,
                   hv_scope_paint(ctx));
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
    const hv_arc arc = {helve_add_scaled(centre, axis, height), x,
                        angle_rad < 0 ? helve_cross(x, axis) : helve_cross(axis, x),
                        hv_min(fabs(angle_rad), 2 * HELVE_PI)};
    hv_add_arc(ctx, &arc, fill, hv_scope_paint(ctx));
}
