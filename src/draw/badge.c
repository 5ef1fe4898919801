#include "draw/badge.h"

#include "core/services.h"
#include "draw/records.h"
#include "math/camera.h"

#define DISC_PX 28
#define STROKE_PX 1.5F

/* Keeps the art clear of the disc in the depth test. */
#define LIFT_PX 12

static const helve_color disc_color = {0.012F, 0.014F, 0.018F, 0.96F};

bool hv_sees_badge(const helve_camera *camera, const helve_vec3 *position_world) {
    const helve_vec3 offset = helve_sub(*position_world, camera->eye);
    const double depth = helve_dot(offset, camera->forward);
    const double w = camera->orthographic ? 1 : depth;
    const helve_rect box = camera->viewport_px;
    const double x = helve_dot(camera->to_x, offset) + (camera->centre_px.x - box.x) * w;
    const double y = helve_dot(camera->to_y, offset) + (camera->centre_px.y - box.y) * w;
    const double margin = DISC_PX * w;
    return depth > camera->min_depth && x > -margin && y > -margin && x < box.width * w + margin &&
           y < box.height * w + margin;
}

static void add_span(helve_context *ctx, const hv_badge *badge, uint32_t point) {
    hv_span *span = hv_add(ctx, &ctx->view->spans, 1, sizeof *span);
    if (span) {
        *span = (hv_span){.control = badge->control,
                          .part = badge->part,
                          .flags = HV_SPAN_NO_FOCUS | HV_SPAN_NO_DRAG | HV_SPAN_COVERABLE,
                          .cursor = (uint8_t)badge->cursor,
                          .layer = (uint8_t)ctx->scope.layer,
                          .shelf = ctx->target.shelf + HV_POINTS,
                          .priority = badge->priority,
                          .first = point,
                          .end = point + 1};
        hv_prepare_cover(ctx);
    }
}

static HV_OFTEN void add_disc(helve_context *ctx, const hv_badge *badge, const helve_paint *look,
                              hv_wide position) {
    const uint32_t paint = hv_find_paint(ctx, look);
    helve_point_record *point = hv_draft(ctx, HV_POINTS, 1, sizeof *point, paint);
    if (!point) {
        return;
    }
    const uint32_t index = ctx->target.list->records[HV_POINTS].count++;
    hv_wide_store(point, 0, position);
    point->paint = paint;
    if (badge->part != HELVE_NO_PART && ctx->target.pickable) {
        add_span(ctx, badge, index);
    }
}

static HV_OFTEN void add_art(helve_context *ctx, const helve_paint *look,
                             const hv_placement *placed, uint32_t slot) {
    const uint32_t paint = hv_find_paint(ctx, look);
    helve_instance_record *instance = hv_draft(ctx, HV_INSTANCES, 1, sizeof *instance, paint);
    if (instance) {
        ctx->target.list->records[HV_INSTANCES].count++;
        hv_write_instance(instance, placed, slot, paint);
    }
}

void hv_draw_badge(helve_context *ctx, const hv_badge *badge) {
    const helve_camera *camera = hv_layer_camera(ctx->view, ctx->scope.layer);
    const double scale = hv_style_scale(&ctx->view->given);
    const double pixel = scale * camera->pixel_size; /* at a depth of 1 */
    const helve_vec3 offset = helve_sub(badge->position_world, camera->eye);
    const helve_vec3 step = helve_mul(camera->orthographic ? camera->forward : offset, pixel);
    const helve_vec3 centre = helve_add_scaled(offset, step, badge->behind_px);
    const helve_vec3 disc = helve_add_scaled(centre, step, LIFT_PX);
    const double size = camera->orthographic ? pixel : pixel * helve_dot(centre, camera->forward);
    const helve_vec3 right = helve_mul(camera->right, size);
    const helve_vec3 up = helve_mul(camera->up, size);
    const hv_placement placed = {{hv_wide_from(&right), hv_wide_from(&up), hv_wide_all(0)},
                                 hv_wide_from(&centre)};
    if (!hv_can_draw(ctx) || !hv_check_placement(ctx, &placed)) {
        return;
    }
    ctx->span = NULL; /* these records are not the open part's */
    const float hidden = hv_hidden_opacity_of_part(ctx, ctx->scope.paint.hidden_opacity);
    add_disc(ctx, badge, &(helve_paint){disc_color, (float)scale * DISC_PX, 0, hidden, 0},
             hv_wide_from(&disc));
    if (badge->art) {
        add_art(ctx, &(helve_paint){badge->color, (float)scale * STROKE_PX, 0, hidden, 0}, &placed,
                hv_require_mesh(ctx, badge->art));
    }
}
