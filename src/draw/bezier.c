#include "draw/stock.h"
#include "math/ratio.h"

#include <helve/measure.h>

#define MAX_SEGMENTS 1024

typedef struct bezier {
    const helve_vec3 *points;
    size_t segments;
} bezier;

static helve_vec3 bezier_point(const void *path, size_t index) {
    const bezier *b = path;
    return helve_bezier_point(b->points, (double)index / (double)b->segments);
}

/* With n chords, a cubic strays at most 3/4 of its largest second difference over n^2 (Wang). The
 * curve lies in its control points' hull, so the nearest of them bounds how large that appears. */
static size_t segment_count(const helve_context *ctx, const helve_vec3 points[4]) {
    const helve_camera *camera = hv_layer_camera(ctx->view, ctx->scope.layer);
    double nearest = INFINITY;
    double farthest = 0;
    double bend = 0;
    for (int i = 0; i < 4; i++) {
        const double pixel =
            helve_camera_pixel_size(camera, helve_transform_point(&ctx->scope.matrix, points[i]));
        nearest = fmin(nearest, pixel);
        farthest = fmax(farthest, pixel);
    }
    for (int i = 0; i < 2; i++) {
        const helve_vec3 second =
            helve_add_scaled(helve_add(points[i], points[i + 2]), points[i + 1], -2);
        bend = fmax(bend, helve_length(hv_to_world_axes(ctx, second)));
    }
    if (bend == 0 || farthest == 0) {
        return 1;
    }
    const double segments =
        ceil(sqrt(hv_ratio(0.75 * bend, nearest * HV_CHORD_TOLERANCE_PX, INFINITY)));
    return (size_t)fmax(fmin(segments, MAX_SEGMENTS), 1);
}

void helve_draw_bezier(helve_context *ctx, const helve_vec3 *points) {
    if (hv_can_draw(ctx) && hv_check_array(ctx, points, 4)) {
        const bezier b = {points, segment_count(ctx, points)};
        hv_add_path(ctx, bezier_point, &b, b.segments + 1, false, hv_scope_paint(ctx));
    }
}
