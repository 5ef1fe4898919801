#include "handles/orient.h"

#include <helve/caps.h>
#include <helve/context.h>
#include <helve/settings.h>
#include <helve/view.h>

/* In sizes of the cap */
#define CONE_LENGTH 1.3
#define CONE_RADIUS 0.45
#define ARROW_LENGTH 6
#define CUBE_SIDE 0.8     /* so that it looks as large as the round caps */
#define FOCUS_RADIUS 0.65 /* about the farthest that a cap reaches from its position */

static helve_vec3 axis_of(const helve_cap_args *args, int index) {
    return helve_mat4_column(&args->matrix, index);
}

/* The point so many sizes along the cap's direction. */
static helve_vec3 along(const helve_cap_args *args, double sizes) {
    return helve_add_scaled(args->position, axis_of(args, 0), sizes);
}

static void draw_edged(helve_context *ctx, const helve_cap_args *args,
                       void (*draw_point)(helve_context *, helve_vec3, double)) {
    const helve_style *style = helve_get_style(ctx);
    const helve_scope *scope = helve_get_scope(ctx);
    const helve_camera *camera = helve_get_camera(ctx);
    /* Through a translucent cap the edge would show as a dark disc. */
    if (camera && style->cap_edge_px > 0 && scope->paint.color.a == 1 &&
        scope->usage != HELVE_PICK_ONLY) {
        const helve_vec3 sight = helve_camera_sight(camera, args->position);
        helve_push(ctx);
        helve_set_usage(ctx, HELVE_DRAW_ONLY);
        helve_set_color(ctx, style->cap_edge_color);
        draw_point(ctx, helve_add_scaled(args->position, sight, args->size),
                   args->size_px + 2 * style->cap_edge_px);
        helve_pop(ctx);
    }
    draw_point(ctx, args->position, args->size_px);
}

void helve_dot_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    (void)user;
    draw_edged(ctx, args, helve_draw_point);
}

void helve_square_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    (void)user;
    draw_edged(ctx, args, helve_draw_square_point);
}

void helve_rectangle_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    (void)user;
    helve_draw_rectangle(ctx, args->position, helve_mul(axis_of(args, 1), 0.5),
                         helve_mul(axis_of(args, 2), 0.5), HELVE_OUTLINED);
}

void helve_circle_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    (void)user;
    helve_draw_circle(ctx, args->position, axis_of(args, 0), args->size / 2, HELVE_OUTLINED);
}

void helve_sphere_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    (void)user;
    helve_set_lit(ctx, true);
    helve_draw_sphere(ctx, args->position, args->size / 2, HELVE_SOLID);
}

void helve_cube_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    (void)user;
    const double half = CUBE_SIDE * args->size / 2;
    helve_set_lit(ctx, true);
    helve_draw_box(ctx, args->position, args->rotation, helve_v3(half, half, half), HELVE_SOLID);
}

static void draw_head(helve_context *ctx, const helve_cap_args *args, double tip) {
    helve_set_lit(ctx, true);
    helve_draw_cone(ctx, along(args, tip - CONE_LENGTH), along(args, tip), CONE_RADIUS * args->size,
                    HELVE_SOLID);
}

void helve_cone_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    (void)user;
    draw_head(ctx, args, CONE_LENGTH / 2);
}

void helve_cylinder_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    (void)user;
    helve_set_lit(ctx, true);
    helve_draw_cylinder(ctx, along(args, -0.5), along(args, 0.5), args->size / 2, HELVE_SOLID);
}

void helve_arrow_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    (void)user;
    helve_set_line_width(ctx, helve_get_style(ctx)->axis_width_px);
    helve_draw_line(ctx, args->position, along(args, ARROW_LENGTH - CONE_LENGTH));
    draw_head(ctx, args, ARROW_LENGTH);
}

/* The texture or mesh that a cap's user pointer names. */
static bool read_user(helve_context *ctx, const void *user, uint64_t *name) {
    if (!user) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "A sprite or mesh cap's user pointer must point to its texture or mesh.");
        return false;
    }
    *name = *(const uint64_t *)user;
    return true;
}

void helve_sprite_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    helve_texture texture;
    if (read_user(ctx, user, &texture)) {
        helve_draw_sprite(ctx, args->position, helve_v2(args->size_px, args->size_px), texture,
                          NULL);
    }
}

void helve_flat_sprite_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    helve_texture texture;
    if (read_user(ctx, user, &texture)) {
        helve_draw_flat_sprite(ctx, args->position, helve_mul(axis_of(args, 1), 0.5),
                               helve_mul(axis_of(args, 2), 0.5), texture, NULL);
    }
}

void helve_mesh_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    helve_mesh mesh;
    if (read_user(ctx, user, &mesh)) {
        helve_set_lit(ctx, true);
        helve_draw_mesh(ctx, mesh, &args->matrix);
    }
}

static helve_quat world_rotation(const helve_camera *camera, const helve_mat4 *scope,
                                 helve_quat rotation) {
    if (hv_is_unset(rotation)) {
        return hv_turn_to_plane(camera->right, camera->up);
    }
    const helve_quat unit = helve_quat_normalize(rotation);
    return hv_turn_to_axes(helve_transform_vector(scope, helve_rotate(unit, helve_axis(0))),
                           helve_transform_vector(scope, helve_rotate(unit, helve_axis(1))));
}

static void draw_focus_ring(helve_context *ctx, const helve_camera *camera,
                            const helve_cap_args *args) {
    const helve_style *style = helve_get_style(ctx);
    helve_set_usage(ctx, HELVE_DRAW_ONLY);
    helve_set_color(ctx, style->focus_color);
    helve_set_line_width(ctx, style->line_width_px);
    helve_draw_circle(ctx, args->position, camera->forward,
                      args->size * (FOCUS_RADIUS + style->focus_gap_px / args->size_px),
                      HELVE_WIRE);
}

static bool check_cap(helve_context *ctx, helve_vec3 position, helve_quat rotation,
                      double size_px) {
    if (!helve_is_finite(position) ||
        !isfinite(rotation.x + rotation.y + rotation.z + rotation.w + size_px)) {
        helve_report(ctx, HELVE_ERROR_NOT_FINITE, "A cap holds a number that is not finite.");
        return false;
    }
    if (size_px < 0) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT, "A cap has a negative size.");
    }
    return size_px >= 0;
}

void helve_draw_cap(helve_context *ctx, uint32_t part, helve_cap cap, helve_vec3 position,
                    helve_quat rotation, double size_px) {
    helve_push(ctx);
    const helve_camera *camera = helve_get_camera(ctx);
    const helve_scope *scope = helve_get_scope(ctx);
    helve_cap_args args = {.control = helve_get_control(ctx),
                           .part = part,
                           .position = helve_transform_point(&scope->matrix, position),
                           .size_px = size_px != 0 ? size_px : helve_get_style(ctx)->cap_size_px};
    if (camera && check_cap(ctx, args.position, rotation, args.size_px)) {
        args.size = args.size_px * helve_camera_pixel_size(camera, args.position);
    }
    if (camera && args.size > 0) {
        args.status = helve_set_part(ctx, part);
        args.rotation = world_rotation(camera, &scope->matrix, rotation);
        args.matrix = helve_mat4_from_trs(
            &(helve_trs){args.position, args.rotation, {args.size, args.size, args.size}});
        helve_set_matrix(ctx, NULL);
        helve_set_dash(ctx, 0);
        helve_set_color(ctx, helve_get_state_color(ctx, args.status, scope->paint.color));
        if ((args.status & (HELVE_FOCUSED | HELVE_HOT | HELVE_DISABLED)) == HELVE_FOCUSED &&
            scope->usage != HELVE_PICK_ONLY) {
            helve_push(ctx);
            draw_focus_ring(ctx, camera, &args);
            helve_pop(ctx);
        }
        (cap.draw ? cap.draw : helve_dot_cap)(ctx, cap.user, &args);
    }
    if (helve_get_view(ctx)) {
        helve_pop(ctx);
    }
}
