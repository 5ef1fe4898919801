/* Places a cap, and draws it or calls it with a scope and arguments. */
#include "core/scope.h"
#include "draw/edged.h"
#include "handles/kit.h"
#include "handles/orient.h"
#include "handles/parts.h"
#include "math/ratio.h"

/* In sizes of a cap: about the farthest that it reaches from its position. */
#define FOCUS_RADIUS 0.65

/* A cap that is sized in the world stays large enough to be seen, and finite beside the eye. */
#define LEAST_CAP_PX 2
#define MOST_CAP_PX 1e5

static helve_vec3 in_world(const helve_context *ctx, helve_vec3 position) {
    return ctx->space.is_world ? position : helve_transform_point(&ctx->scope.matrix, position);
}

HV_SELDOM static void find_facing(const helve_camera *camera, hv_facing *facing) {
    *facing = (hv_facing){true, hv_turn_to_plane(camera->right, camera->up),
                          helve_mat4_from_columns(helve_cross(camera->right, camera->up),
                                                  camera->right, camera->up, helve_v3(0, 0, 0))};
}

static HV_OFTEN void face_camera(helve_context *ctx, const helve_camera *camera,
                                 helve_cap_args *args) {
    hv_facing *facing = &ctx->view->facing[ctx->scope.layer == HELVE_LAYER_SCREEN];
    if (!facing->is_known) {
        find_facing(camera, facing);
    }
    args->rotation = facing->rotation;
    double *m = args->matrix.m;
    for (int i = 0; i < 12; i++) {
        m[i] = facing->matrix.m[i] * args->size;
    }
    memcpy(m + 12, &args->position, sizeof args->position);
    m[15] = 1;
}

HV_SELDOM static void turn_in_world(const helve_context *ctx, helve_quat rotation,
                                    helve_cap_args *args) {
    args->rotation = helve_quat_normalize(rotation);
    if (ctx->space.transformed) {
        const helve_mat4 *scope = &ctx->scope.matrix;
        args->rotation = hv_turn_to_axes(
            helve_transform_vector(scope, helve_rotate(args->rotation, helve_axis(0))),
            helve_transform_vector(scope, helve_rotate(args->rotation, helve_axis(1))));
    }
    args->matrix = helve_mat4_from_trs(
        &(helve_trs){args->position, args->rotation, {args->size, args->size, args->size}});
}

HV_SELDOM static void show_state(helve_context *ctx, const helve_camera *camera,
                                 const helve_cap_args *args) {
    const helve_style *style = &ctx->style;
    helve_set_color(ctx, helve_get_state_color(ctx, args->status, ctx->scope.paint.color));
    if ((args->status & (HELVE_FOCUSED | HELVE_HOT | HELVE_DISABLED)) != HELVE_FOCUSED ||
        ctx->scope.usage == HELVE_PICK_ONLY) {
        return;
    }
    helve_push(ctx);
    helve_set_usage(ctx, HELVE_DRAW_ONLY);
    helve_set_color(ctx, style->focus_color);
    helve_set_line_width(ctx, style->line_width_px);
    helve_set_edged(ctx, true);
    helve_draw_circle(ctx, args->position, camera->forward,
                      args->size * (FOCUS_RADIUS + style->focus_gap_px / args->size_px),
                      HELVE_WIRE);
    helve_pop(ctx);
}

HV_SELDOM static void refuse_cap(helve_context *ctx, bool is_finite) {
    helve_report(ctx, is_finite ? HELVE_ERROR_INVALID_ARGUMENT : HELVE_ERROR_NOT_FINITE,
                 is_finite ? "A cap has a negative size."
                           : "A cap holds a number that is not finite.");
}

/* A cap that has been checked, and is in front of the camera. */
typedef struct placed_cap {
    helve_cap cap;
    uint32_t part;
    helve_priority priority;
    helve_vec3 position_world;
    double size, size_px;
    const helve_quat *rotation; /* NULL if it faces the camera */
} placed_cap;

HV_SELDOM static void call_cap(helve_context *ctx, const helve_camera *camera,
                               const placed_cap *placed) {
    helve_cap_args args; /* each field is set below */
    hv_push_frame(ctx);
    hv_edit_rules(ctx)->priority = placed->priority;
    args.control = ctx->frame->owner->control;
    args.part = placed->part;
    args.status = helve_set_part(ctx, placed->part);
    args.position = placed->position_world;
    args.size = placed->size;
    args.size_px = placed->size_px;
    if (placed->rotation) {
        turn_in_world(ctx, *placed->rotation, &args);
    } else {
        face_camera(ctx, camera, &args);
    }
    if (!ctx->space.is_world) {
        helve_set_matrix(ctx, NULL);
    }
    if (ctx->scope.paint.dash_px != 0 || ctx->scope.paint.flags & HELVE_PAINT_EDGED) {
        helve_set_dash(ctx, 0);
        helve_set_edged(ctx, false);
    }
    if (args.status != 0) {
        show_state(ctx, camera, &args);
    }
    placed->cap.draw(ctx, placed->cap.user, &args);
    helve_pop(ctx);
}

/* Whether it is a stock dot, square or circle that faces the camera, in the scope's own look. Such
 * a cap reads no more than its place and size, and needs neither arguments nor a scope. */
static inline bool is_plain(const helve_context *ctx, const placed_cap *placed) {
    helve_cap_fn *draw = placed->cap.draw;
    return !placed->rotation && (draw == helve_circle_cap || hv_faces_camera(draw)) &&
           hv_is_in_control(ctx) && ctx->frame->owner->status == 0 &&
           ctx->scope.paint.color.a == 1 && ctx->scope.paint.dash_px == 0;
}

/* Returns false if it must be called after all. */
static inline bool draw_plain(helve_context *ctx, const placed_cap *placed,
                              const helve_vec3 *from_eye) {
    const uint32_t outer_part = ctx->frame->part;
    const helve_priority outer_priority = ctx->scope.priority;
    ctx->frame->part = placed->part;
    ctx->scope.priority = placed->priority;
    hv_end_span(ctx);
    bool is_drawn = true;
    if (placed->cap.draw == helve_circle_cap) {
        is_drawn = hv_draw_edged_disc(ctx, from_eye, placed->size);
    } else {
        hv_draw_edged_dot(ctx, from_eye, placed->size_px, placed->cap.draw == helve_square_cap);
    }
    ctx->frame->part = outer_part;
    ctx->scope.priority = outer_priority;
    hv_end_span(ctx);
    return is_drawn;
}

/* In a view that is usable. */
static HV_OFTEN void run_cap(helve_context *ctx, uint32_t part, helve_priority priority,
                             helve_cap cap, const helve_vec3 *position, const helve_quat *rotation,
                             double size_px) {
    if (!hv_can_push(ctx)) {
        helve_push(ctx); /* which reports it */
        helve_pop(ctx);
        return;
    }
    const helve_camera *camera = hv_layer_camera(ctx->view, ctx->scope.layer);
    const helve_vec3 world = in_world(ctx, *position);
    const helve_vec3 from_eye = helve_sub(world, camera->eye);
    const double depth = helve_dot(from_eye, camera->forward);
    const double turn =
        (fabs(rotation->x) + fabs(rotation->z)) + (fabs(rotation->y) + fabs(rotation->w));
    size_px = size_px != 0 ? size_px : ctx->style.cap_size_px;
    if (!isfinite(turn + depth + size_px) || size_px < 0) {
        refuse_cap(ctx, isfinite(turn + depth + size_px));
        return;
    }
    const double size = size_px * (camera->pixel_size * (camera->orthographic ? 1 : depth));
    if (!(depth > camera->min_depth && size > 0)) {
        return;
    }
    cap.draw = cap.draw ? cap.draw : helve_dot_cap;
    const placed_cap placed = {cap,
                               part,
                               priority,
                               world,
                               size,
                               size_px,
                               turn == 0 || hv_faces_camera(cap.draw) ? NULL : rotation};
    if (!is_plain(ctx, &placed) || !draw_plain(ctx, &placed, &from_eye)) {
        call_cap(ctx, camera, &placed);
    }
}

void helve_draw_cap(helve_context *ctx, uint32_t part, helve_cap cap, helve_vec3 position,
                    helve_quat rotation, double size_px) {
    if (hv_require_view(ctx) && ctx->view->usable) {
        run_cap(ctx, part, ctx->scope.priority, cap, &position, &rotation, size_px);
    }
}

double hv_cap_px(const helve_handle *handle, helve_vec3 position, double usual_px) {
    const helve_handle_options *options = handle->options;
    const helve_camera *camera = options->size_world > 0 ? helve_get_camera(handle->ctx) : NULL;
    if (!camera) {
        return options->size_px > 0 ? options->size_px : usual_px;
    }
    const double pixel = helve_camera_pixel_size(camera, in_world(handle->ctx, position));
    return helve_clamp(hv_ratio(options->size_world, pixel, 0), LEAST_CAP_PX, MOST_CAP_PX);
}

void helve_handle_draw_cap(const helve_handle *handle, uint32_t part, helve_cap usual,
                           helve_vec3 position, helve_quat rotation, double usual_px) {
    const helve_handle_options *options = handle->options;
    if (handle->usable && !hv_is_hidden(handle, part)) {
        run_cap(handle->ctx, part, hv_kit_of(handle)->priority + 1,
                options->cap.draw ? options->cap : usual, &position, &rotation,
                options->size_world > 0 || options->size_px > 0
                    ? hv_cap_px(handle, position, usual_px)
                    : usual_px);
    }
}
