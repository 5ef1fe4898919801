#include "draw/badge.h"

#include "core/services.h"
#include "draw/records.h"

static HV_OFTEN void add_disc(helve_context *ctx, const helve_paint *look, hv_wide position) {
    const uint32_t paint = hv_add_paint(ctx, look);
    helve_point_record *point = hv_draft(ctx, HV_POINTS, 1, sizeof *point, paint);
    if (point) {
        hv_wide_store(point, 0, position);
        point->paint = paint;
        hv_keep(ctx, HV_POINTS, 1);
    }
}

static HV_OFTEN void add_art(helve_context *ctx, const helve_paint *look,
                             const hv_placement *placed, uint32_t slot) {
    const uint32_t paint = hv_add_paint(ctx, look);
    helve_instance_record *instance = hv_draft(ctx, HV_INSTANCES, 1, sizeof *instance, paint);
    if (instance) {
        hv_write_instance(instance, placed, slot, paint);
        ctx->target.list->records[HV_INSTANCES].count++; /* and no span takes it */
        hv_end_span(ctx);
    }
}

void hv_draw_badge(helve_context *ctx, const hv_badge *badge, helve_vec3 offset, double behind_px,
                   helve_mesh art, const helve_color *color) {
    const helve_camera *camera = hv_layer_camera(ctx->view, ctx->scope.layer);
    const double scale = hv_sized(ctx, 1);
    const double pixel = scale * camera->pixel_size; /* at a depth of 1 */
    const helve_vec3 step = helve_mul(camera->orthographic ? camera->forward : offset, pixel);
    const helve_vec3 centre = helve_add_scaled(offset, step, behind_px);
    const helve_vec3 disc = helve_add_scaled(centre, step, badge->lift_px);
    const double size = camera->orthographic ? pixel : pixel * helve_dot(centre, camera->forward);
    const helve_vec3 right = helve_mul(camera->right, size);
    const helve_vec3 up = helve_mul(camera->up, size);
    const hv_placement placed = {{hv_wide_from(&right), hv_wide_from(&up), hv_wide_all(0)},
                                 hv_wide_from(&centre)};
    if (!hv_can_draw(ctx) || !hv_check_placement(ctx, &placed)) {
        return;
    }
    const float hidden_opacity = ctx->scope.paint.hidden_opacity;
    add_disc(ctx,
             &(helve_paint){badge->disc_color, (float)scale * badge->disc_px, 0, hidden_opacity, 0},
             hv_wide_from(&disc));
    if (art) {
        add_art(ctx, &(helve_paint){*color, (float)scale * badge->stroke_px, 0, hidden_opacity, 0},
                &placed, hv_require_mesh(ctx, art));
    }
}
