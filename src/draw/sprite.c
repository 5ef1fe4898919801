#include "draw/records.h"

void helve_draw_flat_sprite(helve_context *ctx, helve_vec3 centre, helve_vec3 half_right,
                            helve_vec3 half_up, helve_texture texture, const helve_rect *uv) {
    const helve_rect part = uv ? *uv : (helve_rect){0, 0, 1, 1};
    helve_vertex corners[4];
    for (int i = 0; i < 4; i++) {
        const double right = i == 1 || i == 2;
        const double down = i >= 2;
        corners[i] =
            (helve_vertex){helve_add_scaled(helve_add_scaled(centre, half_right, 2 * right - 1),
                                            half_up, 1 - 2 * down),
                           {part.x + right * part.width, part.y + down * part.height},
                           {1, 1, 1, 1}};
    }
    helve_draw_quads(ctx, corners, 4, texture);
}

void helve_draw_sprite(helve_context *ctx, helve_vec3 centre, helve_vec2 size_px,
                       helve_texture texture, const helve_rect *uv) {
    if (!hv_check_shape(ctx, size_px.x, HELVE_SOLID) ||
        !hv_check_shape(ctx, size_px.y, HELVE_SOLID) ||
        !hv_check_pose(ctx, centre, helve_quat_identity())) {
        return;
    }
    const helve_camera *camera = hv_layer_camera(ctx->view, ctx->scope.layer);
    const helve_vec3 world = helve_transform_point(&ctx->scope.matrix, centre);
    const double w = helve_camera_pixel_size(camera, world) / camera->pixel_size;
    if (w > 0) {
        helve_push(ctx);
        helve_set_matrix(ctx, NULL);
        helve_set_lit(ctx, false);
        helve_draw_flat_sprite(ctx, world, helve_mul(camera->per_x, w * size_px.x / 2),
                               helve_mul(camera->per_y, -w * size_px.y / 2), texture, uv);
        helve_pop(ctx);
    }
}
