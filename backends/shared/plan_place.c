/* Restates a view in the coordinates of its target, so that the rest of the planner knows of no
 * others. */
#include "plan.h"

#include <stdio.h>

static const double LARGEST_TARGET_SIDE = 1 << 16;

/* Below this, labels keep their size, and so stay sharp in a target that is a pixel off. */
static const double LEAST_TEXT_STRETCH = 0.05;

/* Far outside any target, and still safe to add up in 32 bits. */
static const double FARTHEST = 1 << 24;

static int32_t stretch(double length, double factor) {
    return (int32_t)round(helve_clamp(length * factor, -FARTHEST, FARTHEST));
}

static helve_result stretch_text(frame_plan *plan, helve_vec2 factor) {
    const helve_text_data *given = plan->output.text;
    if (!given || fmax(fabs(factor.x - 1), fabs(factor.y - 1)) < LEAST_TEXT_STRETCH) {
        return HELVE_OK;
    }
    size_t count = 0;
    for (int layer = 0; layer < HELVE_LAYER_COUNT; layer++) {
        count += given->quad_count[layer];
    }
    plan->quads.count = 0;
    helve_text_quad *quad = hv_host_append(&plan->host, &plan->quads, sizeof *quad, count);
    if (!quad) {
        return HELVE_ERROR_OUT_OF_MEMORY;
    }
    plan->text = *given;
    for (int layer = 0; layer < HELVE_LAYER_COUNT; layer++) {
        plan->text.quads[layer] = quad;
        for (uint32_t i = 0; i < given->quad_count[layer]; i++, quad++) {
            const helve_text_quad from = given->quads[layer][i];
            *quad = from;
            quad->x = stretch(from.x, factor.x);
            quad->y = stretch(from.y, factor.y);
            quad->width = stretch((double)from.x + from.width, factor.x) - quad->x;
            quad->height = stretch((double)from.y + from.height, factor.y) - quad->y;
        }
    }
    plan->output.text = &plan->text;
    return HELVE_OK;
}

static helve_result refuse_to_guess(const frame_plan *plan, helve_rect view) {
    char message[400];
    snprintf(message, sizeof message,
             "helve cannot tell where the view of %.6g x %.6g pixels at (%.6g, %.6g) lies in this "
             "target. Set helve_output.target_viewport to the viewport of your scene in it. If the "
             "target is the whole window, helve_output.target_width and target_height will do.",
             view.width, view.height, view.x, view.y);
    return hv_host_fail(&plan->host, HELVE_ERROR_INVALID_ARGUMENT, message);
}

static helve_result find_place(const frame_plan *plan, target_clues clues, placement *place) {
    const helve_rect given = plan->output.target_viewport;
    clues.size = helve_v2(plan->output.target_width, plan->output.target_height);
    if (given.x == 0 && given.y == 0 && given.width == 0 && given.height == 0) {
        return hv_place_view(plan->data, &clues, place)
                   ? HELVE_OK
                   : refuse_to_guess(plan, hv_physical_viewport(plan->data));
    }
    if (!(given.width >= 1 && given.height >= 1 && isfinite(given.x + given.y))) {
        return hv_host_fail(&plan->host, HELVE_ERROR_INVALID_ARGUMENT,
                            "helve_output.target_viewport must be all zeros, or finite with a "
                            "width and a height of at least 1.");
    }
    const helve_vec2 corner = hv_far_corner(given);
    *place = (placement){given, helve_v2(clues.size.x > 0 ? clues.size.x : fmax(corner.x, 0),
                                         clues.size.y > 0 ? clues.size.y : fmax(corner.y, 0))};
    return HELVE_OK;
}

helve_result hv_plan_place(frame_plan *plan, const target_clues *clues) {
    placement place = {0};
    const helve_result result = find_place(plan, *clues, &place);
    if (result != HELVE_OK) {
        return result;
    }
    const helve_rect r = place.rect;
    const helve_vec2 reach = helve_v2(fmax(place.size.x, fmax(-r.x, r.x + r.width)),
                                      fmax(place.size.y, fmax(-r.y, r.y + r.height)));
    if (!(reach.x <= LARGEST_TARGET_SIDE && reach.y <= LARGEST_TARGET_SIDE)) {
        return hv_host_fail(&plan->host, HELVE_ERROR_LIMIT,
                            "The viewport or the target reaches past 65536 pixels.");
    }
    const helve_rect view = hv_physical_viewport(plan->data);
    const helve_vec2 factor = helve_v2(r.width / view.width, r.height / view.height);
    const double scale = plan->data->display_scale * factor.y;
    const double top = clues->top_row_first ? r.y : place.size.y - r.y - r.height;
    plan->placed = *plan->data;
    plan->placed.display_scale = scale;
    plan->placed.viewport_px =
        (helve_rect){r.x / scale, top / scale, r.width / scale, r.height / scale};
    plan->data = &plan->placed;
    plan->top_row_first = clues->top_row_first;
    plan->target_size = place.size;
    return stretch_text(plan, factor);
}
