#include "core/services.h"
#include "handles/parts.h"
#include "math/ratio.h"

#include <helve/context.h>
#include <helve/ruler.h>
#include <helve/view.h>

/* As on a drawing: an extension line starts clear of the object, and runs past the arrowhead. */
#define EXTENSION_GAP_PX 4
#define OVERSHOOT_PX 6
#define HEAD_LENGTH_PX 9
#define HEAD_WIDTH 0.35 /* to each side, of its length */

/* A line that is shorter than this many arrowheads has them outside. */
#define MIN_HEADS 3

#define CAPTION_GAP_PX 5
#define LENGTH_TEXT_SIZE 40

void hv_draw_caption(helve_context *ctx, helve_vec3 position, helve_vec3 toward, const char *text) {
    const helve_camera *camera = helve_get_camera(ctx);
    const helve_mat4 *scope = &helve_get_scope(ctx)->matrix;
    const helve_vec3 world = helve_transform_point(scope, position);
    if (helve_camera_pixel_size(camera, world) <= 0) {
        return;
    }
    const helve_vec2 out = helve_camera_project_direction(
        camera, world, helve_normalize(helve_transform_vector(scope, toward)));
    const double most = fmax(fabs(out.x), fabs(out.y));
    const helve_vec2 side = {hv_ratio(out.x, most, 0), hv_ratio(out.y, most, -1)};
    const helve_style *style = helve_get_style(ctx);
    /* Beside a slanted line, only a corner of the box can come near without crossing it. */
    const helve_label_options options = {.offset_px =
                                             helve_vec2_mul(side, hv_sized(ctx, CAPTION_GAP_PX)),
                                         .alignment = {0.5 - helve_clamp(2 * side.x, -0.5, 0.5),
                                                       0.5 - helve_clamp(2 * side.y, -0.5, 0.5)},
                                         .background = style->label_background};
    helve_push(ctx);
    helve_set_color(ctx, style->label_color);
    helve_draw_label(ctx, position, text, &options);
    helve_pop(ctx);
}

/* In the world, so that its marks have their size under any scope. */
typedef struct dimension {
    helve_context *ctx;
    const helve_camera *camera;
    helve_vec3 ends[2];
    helve_vec3 offset;
} dimension;

/* The unit vector across the line, as it is seen at a point. */
static helve_vec3 across(const dimension *d, helve_vec3 at) {
    const helve_vec3 side = helve_normalize(helve_cross(
        helve_normalize(helve_sub(d->ends[1], d->ends[0])), helve_camera_sight(d->camera, at)));
    return helve_is_zero(side) ? d->camera->up : side;
}

static void draw_end(const dimension *d, int index) {
    const helve_vec3 end = d->ends[index];
    const double pixel = hv_sized(d->ctx, helve_camera_pixel_size(d->camera, end));
    const helve_vec3 side = across(d, end);
    if (pixel <= 0) {
        return;
    }
    const helve_vec3 out = helve_is_zero(d->offset) ? side : helve_normalize(d->offset);
    const double back =
        fmax(helve_length(d->offset) - EXTENSION_GAP_PX * pixel, OVERSHOOT_PX * pixel);
    helve_draw_line(d->ctx, helve_add_scaled(end, out, -back),
                    helve_add_scaled(end, out, OVERSHOOT_PX * pixel));

    const helve_vec3 span = helve_sub(d->ends[1 - index], end);
    const helve_vec3 inward = hv_across(span, helve_camera_sight(d->camera, end));
    const double head = HEAD_LENGTH_PX * pixel;
    const helve_vec3 base =
        helve_add_scaled(end, inward, helve_dot(span, inward) < MIN_HEADS * head ? -head : head);
    const helve_vec3 corners[3] = {helve_add_scaled(base, side, HEAD_WIDTH * head), end,
                                   helve_add_scaled(base, side, -HEAD_WIDTH * head)};
    helve_draw_polyline(d->ctx, corners, 3, false);
}

void helve_draw_dimension(helve_context *ctx, helve_vec3 from, helve_vec3 to, helve_vec3 offset,
                          const char *text) {
    const helve_camera *camera = helve_get_camera(ctx);
    if (!camera || !helve_is_finite(from) || !helve_is_finite(to)) {
        helve_draw_line(ctx, from, to); /* which says why not */
        return;
    }
    if (!helve_is_finite(offset)) {
        helve_report(ctx, HELVE_ERROR_NOT_FINITE, "A dimension's offset is not finite.");
        return;
    }
    const helve_vec3 out = hv_across(offset, helve_normalize(helve_sub(to, from)));
    offset = helve_mul(out, helve_dot(offset, out));
    const helve_mat4 *scope = &helve_get_scope(ctx)->matrix;
    const dimension d = {ctx,
                         camera,
                         {helve_transform_point(scope, helve_add(from, offset)),
                          helve_transform_point(scope, helve_add(to, offset))},
                         helve_transform_vector(scope, offset)};
    helve_push(ctx);
    helve_set_matrix(ctx, NULL);
    helve_set_edged(ctx, true);
    helve_draw_line(ctx, d.ends[0], d.ends[1]);
    draw_end(&d, 0);
    draw_end(&d, 1);
    char length[LENGTH_TEXT_SIZE];
    helve_format_length(ctx, helve_length(helve_sub(to, from)), length, sizeof length);
    const helve_vec3 middle = helve_lerp(d.ends[0], d.ends[1], 0.5);
    const helve_vec3 side = across(&d, middle);
    const double lean = helve_dot(side, helve_is_zero(d.offset) ? camera->up : d.offset);
    hv_draw_caption(ctx, middle, helve_mul(side, lean < 0 ? -1 : 1), text ? text : length);
    helve_pop(ctx);
}
