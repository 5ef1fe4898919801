/* Draws a handle's parts as its options and their states ask. */
#include "handles/kit.h"
#include "handles/parts.h"
#include "math/ratio.h"

#include <helve/view.h>

/* A cap that is sized in the world stays large enough to be seen, and finite beside the eye. */
#define LEAST_CAP_PX 2
#define MOST_CAP_PX 1e5

double hv_cap_px(const helve_handle *handle, helve_vec3 position, double usual_px) {
    const helve_handle_options *options = handle->options;
    const helve_camera *camera = options->size_world > 0 ? helve_get_camera(handle->ctx) : NULL;
    if (!camera) {
        return options->size_px > 0 ? options->size_px : usual_px;
    }
    const helve_vec3 world = helve_transform_point(&helve_get_scope(handle->ctx)->matrix, position);
    return helve_clamp(hv_ratio(options->size_world, helve_camera_pixel_size(camera, world), 0),
                       LEAST_CAP_PX, MOST_CAP_PX);
}

void helve_handle_draw_cap(const helve_handle *handle, uint32_t part, helve_cap usual,
                           helve_vec3 position, helve_quat rotation, double usual_px) {
    const helve_handle_options *options = handle->options;
    if (handle->usable && !hv_is_hidden(handle, part)) {
        helve_push(handle->ctx);
        helve_set_priority(handle->ctx, hv_kit_of(handle)->priority + 1);
        helve_draw_cap(handle->ctx, part, options->cap.draw ? options->cap : usual, position,
                       rotation, hv_cap_px(handle, position, usual_px));
        helve_pop(handle->ctx);
    }
}

void helve_handle_push_outline(const helve_handle *handle, uint32_t part, double opacity) {
    helve_context *ctx = handle->ctx;
    helve_status status = helve_get_status(ctx) & HELVE_DISABLED;
    helve_push(ctx);
    helve_set_lit(ctx, false);
    if (part != HELVE_NO_PART && !hv_is_hidden(handle, part)) {
        status = helve_set_part(ctx, part);
        helve_set_priority(ctx, hv_kit_of(handle)->priority);
    } else if (helve_get_scope(ctx)->usage == HELVE_PICK_ONLY) {
        helve_set_disabled(ctx, true); /* neither shown nor picked */
    } else {
        helve_set_usage(ctx, HELVE_DRAW_ONLY);
    }
    helve_color color = helve_get_state_color(ctx, status, helve_get_scope(ctx)->paint.color);
    color.a *= (float)opacity;
    helve_set_color(ctx, color);
}

void helve_handle_push_area(const helve_handle *handle, uint32_t part, double opacity) {
    helve_handle_push_outline(handle, part, opacity);
    helve_set_priority(handle->ctx, hv_kit_of(handle)->priority - 1);
    helve_set_pick_radius(handle->ctx, 0);
}
