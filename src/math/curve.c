#include "math/curve.h"

/* Enough chords that no two dips in the distance to a circle or a cubic share one. */
#define CHORDS 64

/* Each round keeps three of its chords, so these shrink the search to 1e-9 of the curve. */
#define FINE_CHORDS 12
#define ROUNDS 13

double hv_place_on_segment(helve_vec3 from, helve_vec3 to, helve_vec3 point) {
    const helve_vec3 along = helve_sub(to, from);
    const double squared = helve_dot(along, along);
    return squared > 0 ? helve_clamp(helve_dot(helve_sub(point, from), along) / squared, 0, 1) : 0;
}

helve_nearest hv_search_polyline(hv_gauge gauge, const helve_vec3 *points, size_t count,
                                 bool closed) {
    helve_nearest best = hv_nowhere;
    const size_t segments = !points ? 0 : count < 2 || (closed && count > 2) ? count : count - 1;
    for (size_t i = 0; i < segments; i++) {
        const helve_vec3 to = points[(i + 1) % count];
        if (!helve_is_finite(points[i]) || !helve_is_finite(to)) {
            return hv_nowhere;
        }
        helve_nearest found = gauge.measure(gauge.from_where, points[i], to);
        found.parameter += (double)i;
        best = found.distance_px < best.distance_px ? found : best;
    }
    return best;
}

static helve_nearest measure_chord(hv_gauge gauge, hv_any_curve curve, double from, double to) {
    helve_nearest found = gauge.measure(gauge.from_where, curve.point_at(curve.shape, from),
                                        curve.point_at(curve.shape, to));
    found.parameter = from + (to - from) * found.parameter;
    return found;
}

/* Closes in on the nearest point about `best`, which was found on a chord of this width. */
static helve_nearest refine(hv_gauge gauge, hv_any_curve curve, helve_nearest best, double width) {
    for (int round = 0; round < ROUNDS && isfinite(best.distance_px); round++) {
        const double low = fmax(best.parameter - 1.5 * width, 0);
        width = (fmin(best.parameter + 1.5 * width, 1) - low) / FINE_CHORDS;
        best = hv_nowhere;
        for (int i = 0; i < FINE_CHORDS; i++) {
            const helve_nearest found =
                measure_chord(gauge, curve, low + i * width, fmin(low + (i + 1) * width, 1));
            best = found.distance_px < best.distance_px ? found : best;
        }
    }
    return best;
}

helve_nearest hv_search_curve(hv_gauge gauge, hv_any_curve curve) {
    helve_nearest chords[CHORDS];
    for (int i = 0; i < CHORDS; i++) {
        chords[i] = measure_chord(gauge, curve, (double)i / CHORDS, (i + 1.0) / CHORDS);
    }
    helve_nearest best = hv_nowhere;
    for (int i = 0; i < CHORDS; i++) {
        const double distance = chords[i].distance_px;
        if ((i == 0 || distance < chords[i - 1].distance_px) &&
            (i == CHORDS - 1 || distance <= chords[i + 1].distance_px)) {
            const helve_nearest found = refine(gauge, curve, chords[i], 1.0 / CHORDS);
            best = found.distance_px < best.distance_px ? found : best;
        }
    }
    return best;
}

/* By de Casteljau's steps, in a form that is exact at both ends. */
helve_vec3 helve_bezier_point(const helve_vec3 *points, double t) {
    helve_vec3 work[4] = {points[0], points[1], points[2], points[3]};
    for (int count = 3; count > 0; count--) {
        for (int i = 0; i < count; i++) {
            work[i] = helve_add_scaled(helve_mul(work[i], 1 - t), work[i + 1], t);
        }
    }
    return work[0];
}

static helve_vec3 bezier_point(const void *points, double t) {
    return helve_bezier_point(points, t);
}

helve_nearest hv_search_bezier(hv_gauge gauge, const helve_vec3 points[4]) {
    return points ? hv_search_curve(gauge, (hv_any_curve){bezier_point, points}) : hv_nowhere;
}

static helve_nearest measure_in_space(const void *point, helve_vec3 from, helve_vec3 to) {
    const helve_vec3 target = *(const helve_vec3 *)point;
    const double t = hv_place_on_segment(from, to, target);
    const helve_vec3 closest = helve_lerp(from, to, t);
    const double distance = helve_length(helve_sub(closest, target));
    return isfinite(distance) ? (helve_nearest){distance, closest, t} : hv_nowhere;
}

static helve_vec3 closest_of(helve_nearest found, helve_vec3 point, double *parameter) {
    if (parameter) {
        *parameter = found.parameter;
    }
    return isfinite(found.distance_px) ? found.position_world : point;
}

helve_vec3 helve_closest_on_polyline(const helve_vec3 *points, size_t count, bool closed,
                                     helve_vec3 point, double *parameter) {
    const hv_gauge gauge = {measure_in_space, &point};
    return closest_of(hv_search_polyline(gauge, points, count, closed), point, parameter);
}

helve_vec3 helve_closest_on_bezier(const helve_vec3 *points, helve_vec3 point, double *parameter) {
    const hv_gauge gauge = {measure_in_space, &point};
    return closest_of(hv_search_bezier(gauge, points), point, parameter);
}
