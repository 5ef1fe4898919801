/* The stock caps. Each leaves the scope as it was, for a host's own cap may call it. */
#include "core/services.h"
#include "draw/edged.h"
#include "math/ratio.h"

#include <helve/context.h>
#include <helve/handle_kit.h>
#include <helve/view.h>

/* In sizes of the cap */
#define CONE_LENGTH 1.3
#define CONE_RADIUS 0.45
#define ARROW_LENGTH 6
#define CUBE_SIDE 0.8 /* so that it looks as large as the round caps */

/* How far behind a solid its edge lies, so that the two do not cross. */
#define SOLID_EDGE_DEPTH 2

/* A dot or a square is so small that a new colour alone is easily missed. */
#define HOVERED_GROWTH_PX 3

static helve_vec3 axis_of(const helve_cap_args *args, int index) {
    return helve_mat4_column(&args->matrix, index);
}

/* The point so many sizes along the cap's direction. */
static helve_vec3 along(const helve_cap_args *args, double sizes) {
    return helve_add_scaled(args->position, axis_of(args, 0), sizes);
}

/* Pushes a scope for what lies behind a solid as its edge, unless it has none. Through a
 * translucent cap the edge would show as a dark disc. */
static bool push_edge(helve_context *ctx) {
    const helve_style *style = helve_get_style(ctx);
    const helve_scope *scope = helve_get_scope(ctx);
    if (!helve_get_camera(ctx) || !(style->cap_edge_px > 0) || scope->paint.color.a != 1 ||
        scope->usage == HELVE_PICK_ONLY) {
        return false;
    }
    helve_push(ctx);
    helve_set_usage(ctx, HELVE_DRAW_ONLY);
    helve_set_lit(ctx, false);
    helve_set_color(ctx, style->cap_edge_color);
    return true;
}

static helve_vec3 behind(helve_context *ctx, helve_vec3 position, double distance) {
    return helve_add_scaled(position, helve_camera_sight(helve_get_camera(ctx), position),
                            distance);
}

static void draw_point_as(helve_context *ctx, helve_usage usage, bool edged, helve_vec3 position,
                          double size_px, bool square) {
    helve_push(ctx);
    helve_set_usage(ctx, usage);
    helve_set_edged(ctx, edged);
    (square ? helve_draw_square_point : helve_draw_point)(ctx, position, size_px);
    helve_pop(ctx);
}

static void draw_flat_point(helve_context *ctx, const helve_cap_args *args, bool square) {
    const helve_scope *scope = helve_get_scope(ctx);
    const helve_usage usage = scope->usage;
    const bool is_opaque = scope->paint.color.a == 1;
    const bool is_lit = (args->status & (HELVE_HOVERED | HELVE_DISABLED)) == HELVE_HOVERED &&
                        usage != HELVE_PICK_ONLY;
    if (is_lit) { /* what can be picked stays as it was */
        draw_point_as(ctx, HELVE_DRAW_ONLY, is_opaque, args->position,
                      args->size_px + hv_sized(ctx, HOVERED_GROWTH_PX), square);
    }
    draw_point_as(ctx, usage, is_opaque && !is_lit, args->position, args->size_px, square);
}

void helve_dot_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    (void)user;
    draw_flat_point(ctx, args, false);
}

void helve_square_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    (void)user;
    draw_flat_point(ctx, args, true);
}

void helve_rectangle_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    (void)user;
    helve_push(ctx);
    helve_set_edged(ctx, true);
    helve_draw_rectangle(ctx, args->position, helve_mul(axis_of(args, 1), 0.5),
                         helve_mul(axis_of(args, 2), 0.5), HELVE_OUTLINED);
    helve_pop(ctx);
}

void helve_circle_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    (void)user;
    const hv_arc circle = {args->position, helve_mul(axis_of(args, 1), 0.5),
                           helve_mul(axis_of(args, 2), 0.5), 2 * HELVE_PI};
    hv_draw_edged_arc(ctx, &circle, HELVE_OUTLINED);
}

/* Draws a solid about a point, larger on every side by `margin`. */
typedef void solid_fn(helve_context *ctx, const helve_cap_args *args, helve_vec3 at, double margin);

static void draw_solid(helve_context *ctx, const helve_cap_args *args, helve_vec3 at,
                       solid_fn *draw) {
    if (push_edge(ctx)) {
        /* Farther away it must be larger, to appear the same. */
        const helve_camera *camera = helve_get_camera(ctx);
        const helve_vec3 back = behind(ctx, at, SOLID_EDGE_DEPTH * args->size);
        const double pixel = helve_camera_pixel_size(camera, back);
        helve_cap_args larger = *args;
        larger.size *= hv_ratio(pixel, helve_camera_pixel_size(camera, at), 1);
        draw(ctx, &larger, back, helve_get_style(ctx)->cap_edge_px * pixel);
        helve_pop(ctx);
    }
    helve_push(ctx);
    helve_set_lit(ctx, true);
    draw(ctx, args, at, 0);
    helve_pop(ctx);
}

static void draw_sphere(helve_context *ctx, const helve_cap_args *args, helve_vec3 at,
                        double margin) {
    helve_draw_sphere(ctx, at, args->size / 2 + margin, HELVE_SOLID);
}

static void draw_cube(helve_context *ctx, const helve_cap_args *args, helve_vec3 at,
                      double margin) {
    const double half = CUBE_SIDE * args->size / 2 + margin;
    helve_draw_box(ctx, at, args->rotation, helve_v3(half, half, half), HELVE_SOLID);
}

/* Moving its sides out by a margin moves its tip by about three. */
static void draw_cone(helve_context *ctx, const helve_cap_args *args, helve_vec3 at,
                      double margin) {
    const helve_vec3 axis = helve_normalize(axis_of(args, 0));
    const double half = CONE_LENGTH * args->size / 2;
    helve_draw_cone(ctx, helve_add_scaled(at, axis, -half - margin),
                    helve_add_scaled(at, axis, half + 3 * margin),
                    CONE_RADIUS * args->size + 4 * margin * CONE_RADIUS / CONE_LENGTH, HELVE_SOLID);
}

static void draw_cylinder(helve_context *ctx, const helve_cap_args *args, helve_vec3 at,
                          double margin) {
    const double half = args->size / 2 + margin;
    const helve_vec3 axis = helve_mul(helve_normalize(axis_of(args, 0)), half);
    helve_draw_cylinder(ctx, helve_sub(at, axis), helve_add(at, axis), half, HELVE_SOLID);
}

void helve_sphere_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    (void)user;
    draw_solid(ctx, args, args->position, draw_sphere);
}

void helve_cube_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    (void)user;
    draw_solid(ctx, args, args->position, draw_cube);
}

void helve_cone_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    (void)user;
    draw_solid(ctx, args, args->position, draw_cone);
}

void helve_cylinder_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    (void)user;
    draw_solid(ctx, args, args->position, draw_cylinder);
}

void helve_arrow_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    (void)user;
    helve_push(ctx);
    helve_set_line_width(ctx, helve_get_style(ctx)->axis_width_px);
    helve_set_edged(ctx, true);
    helve_draw_line(ctx, args->position, along(args, ARROW_LENGTH - CONE_LENGTH));
    draw_solid(ctx, args, along(args, ARROW_LENGTH - CONE_LENGTH / 2), draw_cone);
    helve_pop(ctx);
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
        helve_push(ctx);
        helve_set_lit(ctx, true);
        helve_draw_mesh(ctx, mesh, &args->matrix);
        helve_pop(ctx);
    }
}
