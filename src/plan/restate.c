/* Restates a view in the coordinates of its target, so that the rest of the planner knows of no
 * others. */
#include "plan/planner.h"

#include <stdio.h>

#define LARGEST_TARGET_SIDE 65536

/* Below this, labels keep their size, and so stay sharp in a target that is a pixel off. */
#define LEAST_TEXT_STRETCH 0.05

/* Far outside any target, and still safe to add up in 32 bits. */
#define FARTHEST_PX 0x1p24

static int32_t stretched(double length, double factor) {
    return (int32_t)round(helve_clamp(length * factor, -FARTHEST_PX, FARTHEST_PX));
}

static void stretch_text(helve_planner *planner, helve_vec2 factor) {
    const helve_text_data *given = planner->output.text;
    if (!given || fmax(fabs(factor.x - 1), fabs(factor.y - 1)) < LEAST_TEXT_STRETCH) {
        return;
    }
    size_t count = 0;
    for (int layer = 0; layer < HELVE_LAYER_COUNT; layer++) {
        count += given->quad_count[layer];
    }
    planner->quads.count = 0;
    helve_text_quad *quad = hv_plan_append(planner, &planner->quads, count, sizeof *quad);
    if (!quad) {
        return;
    }
    planner->text = *given;
    for (int layer = 0; layer < HELVE_LAYER_COUNT; layer++) {
        planner->text.quads[layer] = quad;
        for (uint32_t i = 0; i < given->quad_count[layer]; i++, quad++) {
            const helve_text_quad from = given->quads[layer][i];
            *quad = from;
            quad->x = stretched(from.x, factor.x);
            quad->y = stretched(from.y, factor.y);
            quad->width = stretched((double)from.x + from.width, factor.x) - quad->x;
            quad->height = stretched((double)from.y + from.height, factor.y) - quad->y;
        }
    }
    planner->output.text = &planner->text;
}

static void refuse_to_guess(helve_planner *planner, helve_rect view) {
    char message[400];
    snprintf(message, sizeof message,
             "helve cannot tell where the view of %.6g x %.6g pixels at (%.6g, %.6g) lies in this "
             "target. Set helve_output.target_viewport to the viewport of your scene in it. If the "
             "target is the whole window, helve_output.target_width and target_height will do.",
             view.width, view.height, view.x, view.y);
    hv_plan_fail(planner, HELVE_ERROR_INVALID_ARGUMENT, message);
}

static hv_view_place find_place(helve_planner *planner) {
    const helve_rect given = planner->output.target_viewport;
    const helve_plan_target *target = &planner->target;
    helve_vec2 size = helve_v2(planner->output.target_width, planner->output.target_height);
    hv_view_place place = {given, size};
    if (given.x == 0 && given.y == 0 && given.width == 0 && given.height == 0) {
        if (!hv_place_view(&planner->data, target, size, &place)) {
            refuse_to_guess(planner, hv_physical_viewport(&planner->data));
        }
    } else if (given.width >= 1 && given.height >= 1 && isfinite(given.x + given.y)) {
        const helve_vec2 corner = hv_far_corner(given);
        place.size = helve_v2(size.x > 0 ? size.x : fmax(corner.x, 0),
                              size.y > 0 ? size.y : fmax(corner.y, 0));
    } else {
        hv_plan_fail(planner, HELVE_ERROR_INVALID_ARGUMENT,
                     "helve_output.target_viewport must be all zeros, or finite with a width and a "
                     "height of at least 1.");
    }
    /* Whatever the host says, nothing is drawn past the image's end. */
    if (target->width > 0 && target->height > 0) {
        place.size =
            helve_v2(fmin(place.size.x, target->width), fmin(place.size.y, target->height));
    }
    return place;
}

void hv_plan_restate(helve_planner *planner) {
    const hv_view_place place = find_place(planner);
    const helve_rect r = place.rect;
    if (planner->result != HELVE_OK) {
        return;
    }
    const helve_vec2 reach = helve_v2(fmax(place.size.x, fmax(-r.x, r.x + r.width)),
                                      fmax(place.size.y, fmax(-r.y, r.y + r.height)));
    if (!(reach.x <= LARGEST_TARGET_SIDE && reach.y <= LARGEST_TARGET_SIDE)) {
        hv_plan_fail(planner, HELVE_ERROR_LIMIT,
                     "The viewport or the target reaches past 65536 pixels.");
        return;
    }
    helve_draw_data *data = &planner->data;
    const helve_rect view = hv_physical_viewport(data);
    const helve_vec2 factor = helve_v2(r.width / view.width, r.height / view.height);
    const double scale = data->display_scale * factor.y;
    const double top = planner->target.bottom_row_first ? place.size.y - r.y - r.height : r.y;
    data->display_scale = scale;
    data->viewport_px = (helve_rect){r.x / scale, top / scale, r.width / scale, r.height / scale};
    planner->target_size = place.size;
    stretch_text(planner, factor);
}
