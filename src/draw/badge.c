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

HV_SELDOM static void find_paints(helve_context *ctx, struct hv_badge_look look) {
    const float scale = (float)hv_style_scale(&ctx->view->given);
    const uint32_t disc =
        hv_find_paint(ctx, &(helve_paint){disc_color, scale * DISC_PX, 0, look.hidden_opacity, 0});
    const uint32_t art = hv_find_paint(
        ctx, &(helve_paint){look.color, scale * STROKE_PX, 0, look.hidden_opacity, 0});
    ctx->view->last_badge = (hv_known_badge){look, disc, disc == HV_NO_PAINT ? disc : art};
}

/* Badges mostly come in runs of one look. Returns NULL on a failure, which is reported. */
static const hv_known_badge *paints_of(helve_context *ctx, const hv_badge *badge) {
    const hv_known_badge *last = &ctx->view->last_badge;
    const struct hv_badge_look look = {
        badge->color, hv_hidden_opacity_of_part(ctx, ctx->scope.paint.hidden_opacity)};
    if (last->art == HV_NO_PAINT || memcmp(&last->look, &look, sizeof look) != 0) {
        find_paints(ctx, look);
    }
    return last->art != HV_NO_PAINT ? last : NULL;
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

void hv_draw_badge(helve_context *ctx, const hv_badge *badge) {
    const hv_known_badge *paints = hv_can_draw(ctx) ? paints_of(ctx, badge) : NULL;
    if (!paints) {
        return;
    }
    const uint32_t slot = badge->art ? hv_require_mesh(ctx, badge->art) : 0;
    helve_point_record *disc = hv_draft(ctx, HV_POINTS, 1, sizeof *disc, paints->disc);
    helve_instance_record *art = hv_draft(ctx, HV_INSTANCES, 1, sizeof *art, paints->art);
    if (!disc || !art) {
        return;
    }
    const helve_camera *camera = hv_layer_camera(ctx->view, ctx->scope.layer);
    const double pixel = hv_style_scale(&ctx->view->given) * camera->pixel_size; /* at depth 1 */
    const helve_vec3 offset = helve_sub(badge->position_world, camera->eye);
    const helve_vec3 step = helve_mul(camera->orthographic ? camera->forward : offset, pixel);
    const helve_vec3 centre = helve_add_scaled(offset, step, badge->behind_px);
    const helve_vec3 behind = helve_add_scaled(centre, step, LIFT_PX);
    const double size = camera->orthographic ? pixel : pixel * helve_dot(centre, camera->forward);
    const helve_vec3 right = helve_mul(camera->right, size);
    const helve_vec3 up = helve_mul(camera->up, size);
    const hv_placement placed = {{hv_wide_from(&right), hv_wide_from(&up), hv_wide_all(0)},
                                 hv_wide_from(&centre)};
    if (!hv_check_placement(ctx, &placed)) {
        return;
    }
    hv_wide_store(disc, 0, hv_wide_from(&behind));
    disc->paint = paints->disc;
    hv_write_instance(art, &placed, slot, paints->art);
    hv_array *records = ctx->target.list->records;
    const uint32_t index = records[HV_POINTS].count++;
    records[HV_INSTANCES].count += slot != 0;
    ctx->span = NULL; /* these records are not the open part's */
    if (badge->part != HELVE_NO_PART && ctx->target.pickable) {
        add_span(ctx, badge, index);
    }
}
