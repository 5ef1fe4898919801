/* Shows why a box has snapped to its neighbours. It looks at where the box has ended up, so that it
 * shows every guide that holds, and none that a limit has broken. */
#include "core/services.h"
#include "drag/snap/neighbours.h"
#include "drag/snap/pen.h"

/* Levels that appear nearer together than this are one. */
#define SAME_LEVEL_PX 0.01

/* Along each axis; more would be a tangle. */
#define MAX_SHOWN_NEIGHBOURS 3

#define GAP_TICK_PX 5
#define GAP_TEXT_SIZE 48

static helve_bounds flattened_to(helve_bounds box, int axis, double level) {
    return (helve_bounds){helve_with_component(box.min, axis, level),
                          helve_with_component(box.max, axis, level)};
}

/* Of a box that is flat along the axis. */
static void draw_section(helve_context *ctx, const hv_pen *pen, helve_bounds flat, int axis) {
    const int u = (axis + 1) % 3;
    const helve_vec3 corners[4] = {
        flat.min, helve_with_component(flat.min, u, helve_component(flat.max, u)), flat.max,
        helve_with_component(flat.max, u, helve_component(flat.min, u))};
    for (int i = 0; i < 4; i++) {
        hv_pen_line(ctx, pen, corners[i], corners[(i + 1) % 4]);
    }
}

/* The point of `box` that is nearest to the other, in the middle of what the two share. */
static helve_vec3 facing_point(helve_bounds box, helve_bounds other) {
    helve_vec3 point = {0, 0, 0};
    for (int i = 0; i < 3; i++) {
        const double low = hv_box_level(box, i, 0);
        const double high = hv_box_level(box, i, 2);
        point = helve_with_component(point, i,
                                     helve_clamp(hv_box_level(other, i, 0), low, high) / 2 +
                                         helve_clamp(hv_box_level(other, i, 2), low, high) / 2);
    }
    return point;
}

static void draw_alignments(const helve_neighbours *n, const hv_pen *pen, helve_bounds box,
                            int axis, double tolerance) {
    const helve_bounds *boxes = n->boxes.items;
    hv_pen dashed = *pen;
    dashed.dash_px = 4;
    int shown = 0;
    for (uint32_t i = 0; i < n->boxes.count && shown < MAX_SHOWN_NEIGHBOURS; i++) {
        for (int k = 0; k < HV_PAIRINGS; k++) {
            const hv_pairing pair = hv_pairing_at(k);
            const double level = hv_box_level(box, axis, pair.own);
            if (fabs(level - hv_box_level(boxes[i], axis, pair.other)) <= tolerance) {
                const helve_bounds own = flattened_to(box, axis, level);
                const helve_bounds other = flattened_to(boxes[i], axis, level);
                draw_section(n->ctx, pen, own, axis);
                draw_section(n->ctx, pen, other, axis);
                hv_pen_line(n->ctx, &dashed, facing_point(own, other), facing_point(other, own));
                shown++;
                break;
            }
        }
    }
}

static void draw_gap(helve_context *ctx, const hv_pen *pen, const hv_row *row, int index,
                     int axis) {
    const helve_camera *camera = &ctx->view->camera;
    const double length = hv_row_gap(row, index, axis);
    const helve_vec3 from = facing_point(row->boxes[index], row->boxes[index + 1]);
    const helve_vec3 ends[2] = {from, helve_add_scaled(from, helve_axis(axis), length)};
    hv_pen_line(ctx, pen, ends[0], ends[1]);
    for (int i = 0; i < 2; i++) {
        const helve_vec3 half = helve_mul(
            helve_normalize(helve_cross(helve_axis(axis), helve_camera_sight(camera, ends[i]))),
            hv_sized(ctx, GAP_TICK_PX) * helve_camera_pixel_size(camera, ends[i]));
        hv_pen_line(ctx, pen, helve_sub(ends[i], half), helve_add(ends[i], half));
    }
    char text[GAP_TEXT_SIZE];
    helve_format_length(ctx, length, text, sizeof text);
    hv_pen_word(ctx, helve_lerp(ends[0], ends[1], 0.5), text, helve_v2(0.5, 1), 2 * GAP_TICK_PX);
}

/* Draws the gaps that are as long as one beside the box, unless that one is alone. */
static void draw_equal_gaps(const helve_neighbours *n, const hv_pen *pen, helve_bounds box,
                            int axis, double tolerance) {
    const hv_row row = hv_find_row(n, box, axis);
    for (int i = row.first; i + 1 < row.end; i++) {
        bool is_shown = false;
        for (int k = row.first; k + 1 < row.end; k++) {
            const bool is_beside = (i >= HV_ROW_SIDE - 1 && i <= HV_ROW_SIDE) ||
                                   (k >= HV_ROW_SIDE - 1 && k <= HV_ROW_SIDE);
            is_shown |= k != i && is_beside &&
                        fabs(hv_row_gap(&row, i, axis) - hv_row_gap(&row, k, axis)) <= tolerance;
        }
        if (is_shown) {
            draw_gap(n->ctx, pen, &row, i, axis);
        }
    }
}

void hv_draw_neighbour_guides(helve_context *ctx, const hv_solver *solver) {
    const helve_neighbours *n = (const helve_neighbours *)ctx->snappers[HV_NEIGHBOURS];
    if (!n->guided || !solver->motion.on_scene) {
        return;
    }
    const helve_bounds box = hv_moved_box(solver, solver->motion.amount);
    const double tolerance =
        SAME_LEVEL_PX *
        helve_camera_pixel_size(&ctx->view->camera, helve_lerp(box.min, box.max, 0.5));
    const hv_pen pen = {.color = ctx->style.snap_color, .width_px = ctx->style.guide_width_px};
    hv_begin_marks(ctx);
    for (int axis = 0; axis < 3; axis++) {
        if (n->guided >> (unsigned)axis & 1U) {
            draw_alignments(n, &pen, box, axis, tolerance);
            draw_equal_gaps(n, &pen, box, axis, tolerance);
        }
    }
    helve_pop(ctx);
}
