/* Reads and changes the current scope. */
#include "core/scope.h"

#include "core/ids.h"
#include "core/services.h"
#include "math/ratio.h"

/* No line, dash or pick radius is wider than this; it keeps their floats finite. */
#define MAX_SIZE_PX 1e6

const helve_scope *helve_get_scope(const helve_context *ctx) {
    return &ctx->scope;
}

bool hv_scope_is_world(const helve_context *ctx) {
    return ctx->space.is_world;
}

helve_id helve_get_scoped_id(const helve_context *ctx, helve_id id) {
    const helve_id parent = ctx->scope.id;
    return parent ? hv_id_child(parent, id) : id;
}

static void update_shift(helve_context *ctx) {
    ctx->space.shift = helve_sub(helve_mat4_column(&ctx->scope.matrix, 3),
                                 hv_layer_camera(ctx->view, ctx->scope.layer)->eye);
}

static bool only_translates(const double m[16]) {
    return m[0] == 1 && m[5] == 1 && m[10] == 1 &&
           (fabs(m[1]) + fabs(m[2])) + (fabs(m[4]) + fabs(m[6])) + (fabs(m[8]) + fabs(m[9])) == 0;
}

void hv_set_finite_matrix(helve_context *ctx, const helve_mat4 *matrix) {
    hv_save(ctx, HV_PLACEMENT);
    ctx->space.is_world = false;
    ctx->space.transformed = !only_translates(matrix->m);
    ctx->scope.matrix =
        helve_mat4_from_columns(helve_mat4_column(matrix, 0), helve_mat4_column(matrix, 1),
                                helve_mat4_column(matrix, 2), helve_mat4_column(matrix, 3));
    update_shift(ctx);
}

void helve_set_matrix(helve_context *ctx, const helve_mat4 *matrix) {
    if (!hv_require_view(ctx)) {
        return;
    }
    if (matrix && helve_mat4_is_finite(matrix)) {
        hv_set_finite_matrix(ctx, matrix);
    } else if (matrix) {
        helve_report(ctx, HELVE_ERROR_NOT_FINITE,
                     "A scope's matrix holds a number that is not finite.");
    } else if (!ctx->space.is_world) {
        hv_save(ctx, HV_PLACEMENT);
        ctx->scope.matrix = helve_mat4_identity();
        ctx->space = (hv_space){helve_mul(hv_layer_camera(ctx->view, ctx->scope.layer)->eye, -1),
                                .is_world = true};
    }
}

void helve_apply_matrix(helve_context *ctx, const helve_mat4 *matrix) {
    if (matrix) {
        const helve_mat4 product = helve_mat4_multiply(&ctx->scope.matrix, matrix);
        helve_set_matrix(ctx, &product);
    }
}

/* The paint, for changing; or NULL outside a view. */
static helve_paint *edit_paint(helve_context *ctx) {
    return hv_require_view(ctx) ? hv_edit_paint(ctx) : NULL;
}

static bool check_size(helve_context *ctx, double size_px, const char *message) {
    if (size_px >= 0 && size_px <= MAX_SIZE_PX) {
        return true;
    }
    helve_report(ctx, isfinite(size_px) ? HELVE_ERROR_INVALID_ARGUMENT : HELVE_ERROR_NOT_FINITE,
                 message);
    return false;
}

void helve_set_color(helve_context *ctx, helve_color color) {
    if (!isfinite((color.r + color.g) + (color.b + color.a))) {
        helve_report(ctx, HELVE_ERROR_NOT_FINITE, "A colour holds a number that is not finite.");
        return;
    }
    helve_paint *paint = edit_paint(ctx);
    if (paint) {
        memcpy(&paint->color, &color, offsetof(helve_color, a));
        paint->color.a = color.a < 0 ? 0 : color.a < 1 ? color.a : 1;
    }
}

void helve_set_line_width(helve_context *ctx, double width_px) {
    helve_paint *paint = edit_paint(ctx);
    if (paint && check_size(ctx, width_px, "A line width is negative, huge or not finite.")) {
        paint->size_px = (float)width_px;
    }
}

void helve_set_dash(helve_context *ctx, double dash_px) {
    helve_paint *paint = edit_paint(ctx);
    if (paint && check_size(ctx, dash_px, "A dash length is negative, huge or not finite.")) {
        paint->dash_px = (float)dash_px;
    }
}

static void set_flag(helve_context *ctx, uint32_t flag, bool on) {
    if (hv_require_view(ctx) && on != ((ctx->scope.paint.flags & flag) != 0)) {
        hv_edit_paint(ctx)->flags ^= flag;
    }
}

void helve_set_lit(helve_context *ctx, bool lit) {
    set_flag(ctx, HELVE_PAINT_LIT, lit);
}

void helve_set_edged(helve_context *ctx, bool edged) {
    set_flag(ctx, HELVE_PAINT_EDGED, edged && ctx->style.cap_edge_px > 0);
}

void helve_set_hidden_opacity(helve_context *ctx, double opacity) {
    helve_paint *paint = edit_paint(ctx);
    if (paint && check_size(ctx, opacity, "An opacity is negative, huge or not finite.")) {
        paint->hidden_opacity = (float)fmin(opacity, 1);
    }
}

static bool check_choice(helve_context *ctx, unsigned choice, unsigned last, const char *message) {
    if (choice > last) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT, message);
    }
    return choice <= last && hv_require_view(ctx);
}

void helve_set_layer(helve_context *ctx, helve_layer layer) {
    if (check_choice(ctx, layer, HELVE_LAYER_SCREEN, "There is no such layer.") &&
        ctx->scope.layer != layer) {
        const bool changes_camera =
            layer == HELVE_LAYER_SCREEN || ctx->scope.layer == HELVE_LAYER_SCREEN;
        hv_edit_rules(ctx)->layer = layer;
        hv_update_target(ctx);
        if (changes_camera) {
            hv_save(ctx, HV_PLACEMENT);
            update_shift(ctx);
        }
    }
}

void helve_set_usage(helve_context *ctx, helve_usage usage) {
    if (check_choice(ctx, usage, HELVE_PICK_ONLY, "There is no such usage.") &&
        ctx->scope.usage != usage) {
        hv_edit_rules(ctx)->usage = usage;
        hv_update_target(ctx);
    }
}

void helve_set_cursor(helve_context *ctx, helve_cursor cursor) {
    if (check_choice(ctx, cursor, HELVE_CURSOR_ADD, "There is no such cursor.")) {
        hv_edit_rules(ctx)->cursor = cursor;
    }
}

void helve_set_disabled(helve_context *ctx, bool disabled) {
    if (hv_require_view(ctx)) {
        hv_edit_rules(ctx)->disabled = disabled;
        hv_update_target(ctx);
    }
}

void helve_set_muted(helve_context *ctx, bool muted) {
    if (hv_require_view(ctx)) {
        hv_edit_rules(ctx)->muted = muted;
    }
}

void helve_set_priority(helve_context *ctx, int32_t priority) {
    if (hv_require_view(ctx) && ctx->scope.priority != priority) {
        hv_edit_rules(ctx)->priority = priority;
    }
}

void helve_set_pick_radius(helve_context *ctx, double radius_px) {
    if (hv_require_view(ctx) &&
        check_size(ctx, radius_px, "A pick radius is negative, huge or not finite.")) {
        hv_edit_rules(ctx)->pick_radius_px = (float)radius_px;
    }
}

double helve_get_pixel_size(const helve_context *ctx, helve_vec3 point) {
    const helve_camera *camera = helve_get_camera(ctx);
    if (!camera) {
        return 0;
    }
    const helve_mat4 *matrix = &ctx->scope.matrix;
    const double size_world = helve_camera_pixel_size(camera, helve_transform_point(matrix, point));
    if (!ctx->space.transformed) {
        return size_world;
    }
    const double size = hv_ratio(size_world, cbrt(fabs(helve_mat4_determinant(matrix))), 0);
    return isfinite(size) ? size : 0;
}
