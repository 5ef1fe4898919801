#include "draw/records.h"
#include "draw/stock.h"

typedef struct arc {
    helve_vec3 centre;
    helve_vec3 axes[3]; /* the spoke, the spoke a quarter turn on, and the normal */
    helve_vec2 step;    /* the cosine and sine of the angle from one point to the next */
    helve_vec2 *turned; /* those of the latest point */
} arc;

/* Turning on from the last point needs no sine, and loses 1e-13 over the most points there are. */
static helve_vec3 arc_point(const void *path, size_t index) {
    const arc *a = path;
    const helve_vec2 last = *a->turned;
    const helve_vec2 now = index == 0 ? helve_v2(1, 0)
                                      : helve_v2(last.x * a->step.x - last.y * a->step.y,
                                                 last.y * a->step.x + last.x * a->step.y);
    *a->turned = now;
    return helve_add_scaled(helve_add_scaled(a->centre, a->axes[0], now.x), a->axes[1], now.y);
}

static helve_vec3 sector_point(const void *path, size_t index) {
    return index == 0 ? ((const arc *)path)->centre : arc_point(path, index - 1);
}

void helve_draw_arc(helve_context *ctx, helve_vec3 centre, helve_vec3 normal, helve_vec3 spoke,
                    double angle_rad, helve_fill fill) {
    if (!hv_check_shape(ctx, fabs(angle_rad) + helve_length(spoke), fill) ||
        !hv_check_direction(ctx, normal) || angle_rad == 0) {
        return;
    }
    const helve_vec3 axis = helve_mul(helve_normalize(normal), angle_rad < 0 ? -1 : 1);
    const double height = helve_dot(spoke, axis);
    const helve_vec3 flat = helve_add_scaled(spoke, axis, -height);
    const double radius = helve_length(flat);
    const double sweep = hv_min(fabs(angle_rad), 2 * HELVE_PI);
    helve_vec2 turned = {1, 0};
    arc a = {helve_add_scaled(centre, axis, height),
             {flat, helve_cross(axis, flat), helve_mul(axis, radius)},
             {1, 0},
             &turned};
    const int level = hv_detail_level(ctx, a.centre, radius);
    if (sweep == 2 * HELVE_PI || (sweep == HELVE_PI && fill != HELVE_OUTLINED)) {
        hv_draw_stock(ctx, sweep == HELVE_PI ? HELVE_FORM_HALF_CIRCLE : HELVE_FORM_CIRCLE, level,
                      a.axes, a.centre, fill);
        return;
    }
    const double segments =
        hv_max(ceil((HV_FEWEST_SEGMENTS << (unsigned)level) * sweep / (2 * HELVE_PI)), 1);
    const size_t count = (size_t)segments + 1;
    a.step = helve_v2(cos(sweep / segments), sin(sweep / segments));
    if (fill == HELVE_WIRE) {
        hv_add_path(ctx, arc_point, &a, count, false);
        return;
    }
    hv_add_fan(ctx, sector_point, &a, count + 1, hv_fill_paint(ctx, fill));
    if (fill == HELVE_OUTLINED) {
        hv_add_path(ctx, sector_point, &a, count + 1, true);
    }
}
