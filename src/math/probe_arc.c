/* A quarter of the circle is ((1 - t^2) u + 2 t v) / (1 + t^2) for t from 0 to 1, so the probe sees
 * x, y and w as quadratics in t. The slope of (x^2 + y^2) / w^2 then has the sign of the quartic
 * x (x' w - x w') + y (y' w - y w'), and the distance is least where that turns positive. */
#include "math/probe_arc.h"

#include "math/ratio.h"

/* Roots that so many halvings do not part are one place. */
#define MAX_HALVINGS 24

/* Newton's method needs about five steps; halving, where that fails, needs up to this many. */
#define MAX_STEPS 40
#define LEAST_STEP 1e-10

/* A clipped arc ends this part of its depth's range in front of the clipping plane. */
#define CLIP_MARGIN 1e-7

/* Of a few products of doubles, as a part of their magnitudes. */
#define ROUNDING 1e-14

typedef struct finder {
    const hv_probe *probe;
    helve_vec2 spoke; /* at the start of the quarter in hand */
    double extent;    /* the t at which that quarter ends */
    hv_nearest *found;
    int count;
} finder;

static void add_place(finder *f, helve_vec2 place) {
    const hv_seen seen = hv_see(f->probe, helve_v3(place.x, place.y, 0));
    if (f->count < HV_MAX_ARC_PLACES) {
        f->found[f->count++] = hv_nearest_of_point(f->probe, &seen);
    }
}

/* `along` goes from 0 to 1 over what the arc has of the quarter. */
static void add_along(finder *f, double along) {
    const double t = along * f->extent;
    const helve_vec2 u = helve_vec2_mul(f->spoke, 1 / (1 + t * t));
    add_place(f, helve_v2((1 - t * t) * u.x - 2 * t * u.y, (1 - t * t) * u.y + 2 * t * u.x));
}

/* The one root from 0 to 1 of a rising quartic, which has these Bernstein coefficients. */
static double find_root(const double b[5]) {
    const double c1 = 4 * (b[1] - b[0]);
    const double c2 = 6 * (b[2] - 2 * b[1] + b[0]);
    const double c3 = 4 * (b[3] - 3 * (b[2] - b[1]) - b[0]);
    const double c4 = b[4] - 4 * (b[3] + b[1]) + 6 * b[2] + b[0];
    double low = 0;
    double high = 1;
    double t = b[0] / (b[0] - b[4]);
    for (int i = 0; i < MAX_STEPS; i++) {
        const double value = b[0] + t * (c1 + t * (c2 + t * (c3 + t * c4)));
        const double step = hv_ratio(value, c1 + t * (2 * c2 + t * (3 * c3 + t * 4 * c4)), 1);
        if (fabs(step) < LEAST_STEP) {
            break;
        }
        *(value < 0 ? &low : &high) = t;
        t = t - step > low && t - step < high ? t - step : (low + high) / 2;
    }
    return t;
}

/* A quartic has no more roots than its Bernstein coefficients have changes of sign. */
static void add_minima(finder *f, const double b[5], double start, double length, int halvings) {
    int changes = 0;
    for (int i = 0; i < 4; i++) {
        changes += (b[i] < 0) != (b[i + 1] < 0);
    }
    if (changes <= 1 || halvings == MAX_HALVINGS) {
        if (b[0] < 0 && b[4] >= 0) {
            add_along(f, start + length * find_root(b));
        }
        return;
    }
    double left[5];
    double right[5]; /* de Casteljau's steps leave the second half here */
    memcpy(right, b, sizeof right);
    for (int i = 0; i < 5; i++) {
        left[i] = right[0];
        for (int k = 0; k < 4 - i; k++) {
            right[k] = (right[k] + right[k + 1]) / 2;
        }
    }
    add_minima(f, left, start, length / 2, halvings + 1);
    add_minima(f, right, start + length / 2, length / 2, halvings + 1);
}

/* Adds the Bernstein coefficients of p (p' w - p w') / 2, for those of p and w. */
static void add_slope(double p0, double p1, double p2, const helve_vec3 hull[3], double slope[5]) {
    const double q0 = p1 * hull[0].z - p0 * hull[1].z;
    const double q1 = (p2 * hull[0].z - p0 * hull[2].z) / 2;
    const double q2 = p2 * hull[1].z - p1 * hull[2].z;
    slope[0] += p0 * q0;
    slope[1] += (p0 * q1 + p1 * q0) / 2;
    slope[2] += (p0 * q2 + 4 * p1 * q1 + p2 * q0) / 6;
    slope[3] += (p1 * q2 + p2 * q1) / 2;
    slope[4] += p2 * q2;
}

/* Whether three points, as x, y and w, all lie beyond one side of the square about the pointer. */
static bool is_out_of_reach(helve_vec3 a, helve_vec3 b, helve_vec3 c, double reach_px) {
    const helve_vec3 reach = helve_mul(helve_v3(a.z, b.z, c.z), reach_px);
    return (a.x > reach.x && b.x > reach.y && c.x > reach.z) ||
           (a.y > reach.x && b.y > reach.y && c.y > reach.z) ||
           (-a.x > reach.x && -b.x > reach.y && -c.x > reach.z) ||
           (-a.y > reach.x && -b.y > reach.y && -c.y > reach.z);
}

/* Whether a whole circle is out of reach; its centre and axes are x, y and w. The pointer's ray
 * meets its plane at `place` / `area`, and no step within reach moves that by more than `leeway`.
 */
static bool passes_by(helve_vec3 centre, helve_vec3 u, helve_vec3 v, double reach_px) {
    const helve_vec2 place = {v.x * centre.y - v.y * centre.x, centre.x * u.y - centre.y * u.x};
    const double area = fabs(u.x * v.y - u.y * v.x);
    const double size = sqrt((u.x * u.x + u.y * u.y) + (v.x * v.x + v.y * v.y));
    const double reach = reach_px * (fabs(centre.z) + fabs(u.z) + fabs(v.z));
    const double leeway = size * (reach + ROUNDING * (size + fabs(centre.x) + fabs(centre.y)));
    return fabs(helve_vec2_length(place) - area) > leeway;
}

static bool is_within(helve_vec2 place, double share) {
    if (share >= 1) {
        return true;
    }
    const double turn = atan2(place.y, place.x) / (2 * HELVE_PI);
    return (turn < 0 ? turn + 1 : turn) <= share;
}

static void add_clipped_ends(finder *f, double share) {
    const hv_probe *probe = f->probe;
    const helve_vec2 slope = {probe->to_depth.x, probe->to_depth.y};
    const double height = probe->min_depth - probe->shift.z;
    if (!(height * height < helve_vec2_dot(slope, slope))) {
        return;
    }
    const double range = helve_vec2_length(slope);
    const helve_vec2 up = {slope.x / range, slope.y / range};
    const double along = hv_min(height / range + CLIP_MARGIN, 1);
    for (int side = -1; side <= 1; side += 2) {
        const double across = side * sqrt(1 - along * along);
        const helve_vec2 place = {along * up.x - across * up.y, along * up.y + across * up.x};
        if (is_within(place, share)) {
            add_place(f, place);
        }
    }
}

int hv_nearest_on_arc(const hv_probe *probe, double share, double reach_px,
                      hv_nearest found[HV_MAX_ARC_PLACES]) {
    const bool flat = probe->orthographic;
    const helve_vec3 centre = {probe->shift.x, probe->shift.y, flat ? 1 : probe->shift.z};
    helve_vec3 u = {probe->to_x.x, probe->to_y.x, flat ? 0 : probe->to_depth.x};
    helve_vec3 v = {probe->to_x.y, probe->to_y.y, flat ? 0 : probe->to_depth.y};
    if (passes_by(centre, u, v, reach_px)) {
        return 0;
    }
    finder f = {probe, {1, 0}, 1, found, 0};
    bool falls = share < 1; /* the distance does, up to here; before an end, it counts as falling */
    bool rises_first = false;
    for (int quarter = 0; quarter < 4 * share; quarter++) {
        const helve_vec3 start = helve_add(centre, u);
        if (is_out_of_reach(start, helve_add(start, v), helve_add(centre, v), reach_px)) {
            falls = false;
        } else {
            const double left = 4 * share - quarter;
            f.extent = left < 1 ? tan(left * HELVE_PI / 4) : 1;
            const helve_vec3 hull[3] = {start, helve_add_scaled(start, v, f.extent),
                                        helve_add_scaled(helve_add_scaled(start, v, 2 * f.extent),
                                                         helve_sub(centre, u),
                                                         f.extent * f.extent)};
            double slope[5] = {0};
            add_slope(hull[0].x, hull[1].x, hull[2].x, hull, slope);
            add_slope(hull[0].y, hull[1].y, hull[2].y, hull, slope);
            rises_first |= quarter == 0 && slope[0] >= 0;
            if (falls && slope[0] >= 0) {
                add_along(&f, 0);
            }
            add_minima(&f, slope, 0, 1, 0);
            falls = slope[4] <= 0;
            if (falls && left <= 1 && (share < 1 || rises_first)) {
                add_along(&f, 1);
            }
        }
        const helve_vec3 back = helve_mul(u, -1);
        u = v;
        v = back;
        f.spoke = helve_v2(-f.spoke.y, f.spoke.x);
    }
    add_clipped_ends(&f, share);
    return f.count;
}

hv_nearest hv_through_sector(const hv_probe *probe, double share) {
    const helve_vec2 u = {probe->to_x.x, probe->to_y.x};
    const helve_vec2 v = {probe->to_x.y, probe->to_y.y};
    const helve_vec2 centre = {probe->shift.x, probe->shift.y};
    const double area = helve_vec2_cross(u, v);
    const helve_vec2 place = {hv_ratio(helve_vec2_cross(v, centre), area, 2),
                              hv_ratio(helve_vec2_cross(centre, u), area, 2)};
    if (helve_vec2_dot(place, place) > 1 || !is_within(place, share)) {
        return (hv_nearest){.distance_px = INFINITY};
    }
    /* Measured, not taken as zero: for a sector seen edge-on, the place is noise. */
    const hv_seen seen = hv_see(probe, helve_v3(place.x, place.y, 0));
    return hv_nearest_of_point(probe, &seen);
}
