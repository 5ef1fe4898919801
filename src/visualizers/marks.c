/* How sub-objects look. Selected ones are larger, the active one has a pale core, and a hovered one
 * has a halo. */
#include "core/services.h"
#include "visualizers/state.h"

#include <helve/settings.h>
#include <helve/view.h>

#define SELECTED_GROWTH_PX 2
#define ACTIVE_GROWTH_PX 4
#define HALO_PX 3
#define CORE_SHARE 0.5

/* A dot stands this many of its sizes in front of its position, clear of the faces that meet there;
 * and a selected one farther, over others in the same place. */
#define LIFT 1.25
#define SELECTED_LIFT_PX 6

/* From one coat to the next, in depth. */
#define COAT_PX 1.5

/* How much of a face's colour gives way to that of its state. */
#define SELECTED_TINT 0.8F
#define HOVERED_TINT 0.2F

/* A face's marks: a dot in its middle, and a line inside its rim. */
#define FACE_DOT_PX 5
#define RIM_SHARE 0.84

/* Sets a scope's matrix, moved toward the camera by the length that some pixels span. In
 * perspective it shrinks about the eye, so nothing moves on the screen. */
static void lift(const helve_visit *visit, const helve_mat4 *scope, double lift_px) {
    const helve_camera *camera = helve_get_camera(visit->ctx);
    if (!camera) {
        return;
    }
    const double step = lift_px * camera->pixel_size;
    const double shrink = camera->orthographic ? 1 : fmax(1 - step, 0.5);
    const helve_vec3 origin = helve_mat4_column(scope, 3);
    const helve_mat4 lifted = helve_mat4_from_columns(
        helve_mul(helve_mat4_column(scope, 0), shrink),
        helve_mul(helve_mat4_column(scope, 1), shrink),
        helve_mul(helve_mat4_column(scope, 2), shrink),
        camera->orthographic ? helve_add_scaled(origin, camera->forward, -step)
                             : helve_lerp(camera->eye, origin, shrink));
    helve_set_matrix(visit->ctx, &lifted);
}

static bool is_hovered(helve_status status) {
    return status & (HELVE_HOVERED | HELVE_HOT);
}

static helve_color body_color(helve_context *ctx, helve_status status) {
    const helve_style *style = helve_get_style(ctx);
    return status & HELVE_DISABLED   ? style->disabled_color
           : status & HELVE_SELECTED ? style->selected_color
           : is_hovered(status)      ? style->highlight_color
                                     : helve_get_scope(ctx)->paint.color;
}

static double growth_px(const helve_context *ctx, helve_status status) {
    return hv_sized(ctx, status & HELVE_ACTIVE     ? ACTIVE_GROWTH_PX
                         : status & HELVE_SELECTED ? SELECTED_GROWTH_PX
                                                   : 0);
}

/* Each coat is this shape in another colour and size. */
typedef struct shape {
    const helve_vec3 *points;
    size_t count; /* 1, 2 or 4 */
    bool square;
} shape;

/* Coats go on from the widest, which alone has an edge. */
static void draw_shape(helve_context *ctx, const shape *s, helve_color color, double size_px) {
    helve_set_color(ctx, color);
    if (s->count == 1) {
        (s->square ? helve_draw_square_point : helve_draw_point)(ctx, s->points[0], size_px);
    } else {
        helve_set_line_width(ctx, size_px);
        if (s->count == 2) {
            helve_draw_line(ctx, s->points[0], s->points[1]);
        } else {
            helve_draw_bezier(ctx, s->points);
        }
    }
    helve_set_edged(ctx, false);
}

/* The body is what is picked. */
static void draw_coats(const helve_visit *visit, const shape *s, helve_status status,
                       double size_px, double lift_px) {
    helve_context *ctx = visit->ctx;
    const helve_style *style = helve_get_style(ctx);
    const helve_scope scope = *helve_get_scope(ctx);
    const helve_color body = body_color(ctx, status);
    const double halo_px =
        is_hovered(status) ? hv_sized(ctx, s->count == 1 ? 2 * HALO_PX : HALO_PX) : 0;
    double picked_px = size_px;
    helve_push(ctx);
    helve_set_edged(ctx, body.a == 1);
    if (scope.usage != HELVE_PICK_ONLY) {
        helve_set_usage(ctx, HELVE_DRAW_ONLY);
        if (halo_px > 0) {
            lift(visit, &scope.matrix, lift_px - COAT_PX / 2);
            draw_shape(ctx, s, style->highlight_color, size_px + halo_px);
        }
        /* On a wider curve, a click could be placed on a neighbouring chord. */
        if (s->count == 4 && size_px > scope.paint.size_px) {
            lift(visit, &scope.matrix, lift_px);
            draw_shape(ctx, s, body, size_px);
            picked_px = scope.paint.size_px;
        }
        helve_set_usage(ctx, scope.usage);
    }
    lift(visit, &scope.matrix, lift_px);
    draw_shape(ctx, s, body, picked_px);
    if (status & HELVE_ACTIVE && scope.usage != HELVE_PICK_ONLY) {
        helve_set_usage(ctx, HELVE_DRAW_ONLY);
        lift(visit, &scope.matrix, lift_px + COAT_PX);
        draw_shape(ctx, s, style->active_color, CORE_SHARE * size_px);
    }
    helve_pop(ctx);
}

static void draw_dot(const helve_visit *visit, helve_status status, const shape *s,
                     double size_px) {
    const double lift_px =
        LIFT * size_px + (status & HELVE_SELECTED ? hv_sized(visit->ctx, SELECTED_LIFT_PX) : 0);
    draw_coats(visit, s, status, size_px + growth_px(visit->ctx, status), lift_px);
}

void hv_draw_mark(helve_visit *visit, helve_vec3 position, double size_px, bool square) {
    if (isgreaterequal(size_px, 0) && isfinite(size_px)) {
        draw_dot(visit, visit->visualizers->proxy_status, &(shape){&position, 1, square}, size_px);
    } else {
        helve_draw_point(visit->ctx, position, size_px); /* which reports it */
    }
}

void hv_draw_stroke(helve_visit *visit, const helve_vec3 *points, size_t count) {
    const helve_status status = visit->visualizers->proxy_status;
    const double width_px =
        helve_get_scope(visit->ctx)->paint.size_px + 0.75 * growth_px(visit->ctx, status);
    draw_coats(visit, &(shape){points, count, false}, status, width_px, 0);
}

void helve_visit_draw_point(helve_visit *visit, helve_vec3 position, double diameter_px) {
    hv_draw_mark(visit, position, diameter_px, false);
}

void helve_visit_draw_line(helve_visit *visit, helve_vec3 from, helve_vec3 to) {
    hv_draw_stroke(visit, (const helve_vec3[]){from, to}, 2);
}

static helve_color tinted(helve_color color, helve_color tint, float share) {
    return (helve_color){color.r + (tint.r - color.r) * share, color.g + (tint.g - color.g) * share,
                         color.b + (tint.b - color.b) * share, color.a};
}

static void draw_face_marks(const helve_visit *visit, helve_status status,
                            const helve_vec3 *corners, size_t count) {
    helve_context *ctx = visit->ctx;
    const helve_style *style = helve_get_style(ctx);
    helve_vec3 middle = {0, 0, 0};
    for (size_t i = 0; i < count; i++) {
        middle = helve_lerp(middle, corners[i], 1 / (double)(i + 1));
    }
    helve_set_usage(ctx, HELVE_DRAW_ONLY);
    if (status & HELVE_SELECTED) {
        draw_dot(visit, status & (HELVE_SELECTED | HELVE_ACTIVE), &(shape){&middle, 1, true},
                 hv_sized(ctx, FACE_DOT_PX));
    }
    if (!is_hovered(status) && !(status & HELVE_ACTIVE)) {
        return;
    }
    helve_set_color(ctx, is_hovered(status) ? style->highlight_color : style->active_color);
    helve_set_dash(ctx, is_hovered(status) ? style->dash_px : 0);
    helve_set_line_width(ctx, style->guide_width_px);
    for (size_t i = 0; i < count; i++) {
        helve_draw_line(ctx, helve_lerp(middle, corners[i], RIM_SHARE),
                        helve_lerp(middle, corners[(i + 1) % count], RIM_SHARE));
    }
}

void helve_visit_draw_polygon(helve_visit *visit, const helve_vec3 *corners, size_t count) {
    helve_context *ctx = visit->ctx;
    const helve_status status = visit->visualizers->proxy_status;
    const helve_style *style = helve_get_style(ctx);
    const helve_scope scope = *helve_get_scope(ctx);
    helve_color color = scope.paint.color;
    color = status & HELVE_SELECTED ? tinted(color, style->selected_color, SELECTED_TINT) : color;
    color = is_hovered(status) ? tinted(color, style->highlight_color, HOVERED_TINT) : color;
    helve_push(ctx);
    helve_set_color(ctx, color);
    helve_set_pick_radius(ctx, 0); /* or a face behind could be grabbed from beside the outline */
    helve_draw_polygon(ctx, corners, count, HELVE_SOLID);
    if (corners && count >= 3 && scope.usage != HELVE_PICK_ONLY &&
        (status & HELVE_SELECTED || is_hovered(status))) {
        draw_face_marks(visit, status, corners, count);
    }
    helve_pop(ctx);
}
