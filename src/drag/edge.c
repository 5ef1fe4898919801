/* The dark edge under a wire shape. */
#include "core/scope.h"
#include "core/state.h"
#include "drag/feedback.h"

#include <helve/handle_kit.h>

/* It lies this far behind, so that it covers no neighbouring line where two meet. */
#define EDGE_DEPTH_PX 2

/* The widest line that a scope takes. */
#define MAX_WIDTH_PX 1e6

enum {
    BEFORE,
    IN_EDGE,
    IN_SHAPE
};

/* Along the lines of sight, so that every shape appears where it did. */
static void move_back(helve_context *ctx, const helve_camera *camera) {
    const double step = EDGE_DEPTH_PX * camera->pixel_size;
    helve_mat4 matrix = ctx->frame->scope.matrix;
    helve_vec3 columns[4];
    for (int i = 0; i < 3; i++) {
        columns[i] = helve_mul(helve_mat4_column(&matrix, i), camera->orthographic ? 1 : 1 + step);
    }
    const helve_vec3 origin = helve_mat4_column(&matrix, 3);
    columns[3] = helve_add_scaled(
        origin, camera->orthographic ? camera->forward : helve_sub(origin, camera->eye), step);
    matrix = helve_mat4_from_columns(columns[0], columns[1], columns[2], columns[3]);
    helve_set_matrix(ctx, &matrix);
}

static bool push_edge(helve_context *ctx) {
    const helve_camera *camera = helve_get_camera(ctx);
    const helve_scope *scope = &ctx->frame->scope;
    if (!camera || !(ctx->style.cap_edge_px > 0) || scope->usage == HELVE_PICK_ONLY ||
        ctx->depth >= HELVE_MAX_SCOPE_DEPTH) {
        return false;
    }
    helve_color color = ctx->style.cap_edge_color;
    color.a *= (float)hv_edge_opacity(scope->paint.color.a);
    helve_push(ctx);
    helve_set_usage(ctx, HELVE_DRAW_ONLY);
    helve_set_color(ctx, color);
    helve_set_line_width(ctx,
                         fmin(scope->paint.size_px + 2 * ctx->style.cap_edge_px, MAX_WIDTH_PX));
    /* In the world layer, that would sink it into the surface that the shape lies on. */
    if (scope->layer != HELVE_LAYER_WORLD) {
        move_back(ctx, camera);
    }
    return true;
}

bool helve_draw_edged(helve_context *ctx, int *pass) {
    if (!pass) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT, "helve_draw_edged needs a counter.");
        return false;
    }
    if (*pass == BEFORE) {
        *pass = push_edge(ctx) ? IN_EDGE : IN_SHAPE;
        return true;
    }
    if (*pass == IN_EDGE) {
        helve_pop(ctx);
        *pass = IN_SHAPE;
        return true;
    }
    return false;
}
