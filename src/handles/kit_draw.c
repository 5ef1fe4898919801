/* Sets the scope up for a handle's outlines and areas, as its options and their states ask. */
#include "handles/kit.h"
#include "handles/parts.h"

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
