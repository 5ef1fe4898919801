#include "drag/snap/neighbours.h"

/* Of the style's snap radius. Each neighbour has five guides along each axis, and there must be
 * room between them. */
#define GUIDE_REACH 0.7

/* A drag that moves less than this part along an axis does not snap along it. */
#define LEAST_SHARE 0.1

/* An offset along one of the world's axes that puts the box on a guide. */
typedef struct guide {
    double offset;
    double miss; /* how far that is from the offset that was dragged; infinite if there is none */
} guide;

static helve_neighbours *neighbours_of(const helve_context *ctx) {
    return (helve_neighbours *)ctx->snappers[HV_NEIGHBOURS];
}

void helve_offer_box(helve_neighbours *neighbours, helve_bounds box) {
    const bool is_finite = helve_is_finite(box.min) && helve_is_finite(box.max);
    if (!is_finite || helve_bounds_is_empty(box)) {
        neighbours->fault = is_finite ? HELVE_ERROR_INVALID_ARGUMENT : HELVE_ERROR_NOT_FINITE;
        return;
    }
    helve_bounds *kept = hv_add(neighbours->ctx, &neighbours->boxes, 1, sizeof *kept);
    if (kept) {
        *kept = box;
    }
}

helve_bounds hv_moved_box(const hv_solver *solver, helve_vec3 amount) {
    const helve_vec3 offset = helve_transform_vector(&solver->constraint.to_world, amount);
    return (helve_bounds){helve_add(solver->box_world.min, offset),
                          helve_add(solver->box_world.max, offset)};
}

static bool is_in_line(helve_bounds a, helve_bounds b, int axis) {
    bool overlap = true;
    for (int i = 0; i < 3; i++) {
        overlap &= i == axis || (hv_box_level(a, i, 0) <= hv_box_level(b, i, 2) &&
                                 hv_box_level(b, i, 0) <= hv_box_level(a, i, 2));
    }
    return overlap;
}

/* The nearest box that is in line with `box`, and lies wholly beyond `last`; or NULL. */
static const helve_bounds *next_in_row(const helve_neighbours *n, helve_bounds box,
                                       helve_bounds last, int axis, int way) {
    const helve_bounds *boxes = n->boxes.items;
    const helve_bounds *nearest = NULL;
    double least = INFINITY;
    for (uint32_t i = 0; i < n->boxes.count; i++) {
        const double gap =
            way * (hv_box_level(boxes[i], axis, 1 - way) - hv_box_level(last, axis, 1 + way));
        if (gap > 0 && gap < least && is_in_line(boxes[i], box, axis)) {
            least = gap;
            nearest = &boxes[i];
        }
    }
    return nearest;
}

hv_row hv_find_row(const helve_neighbours *n, helve_bounds box, int axis) {
    hv_row row = {.boxes[HV_ROW_SIDE] = box, .first = HV_ROW_SIDE, .end = HV_ROW_SIDE + 1};
    const helve_bounds *next;
    while (row.first > 0 && (next = next_in_row(n, box, row.boxes[row.first], axis, -1))) {
        row.boxes[--row.first] = *next;
    }
    while (row.end <= 2 * HV_ROW_SIDE &&
           (next = next_in_row(n, box, row.boxes[row.end - 1], axis, 1))) {
        row.boxes[row.end++] = *next;
    }
    return row;
}

static void consider_offset(guide *best, double offset, double dragged) {
    if (fabs(offset - dragged) < best->miss) {
        *best = (guide){offset, fabs(offset - dragged)};
    }
}

static void consider_gaps(guide *best, const hv_row *row, helve_bounds start, int axis,
                          double dragged) {
    const bool has_before = row->first < HV_ROW_SIDE;
    const bool has_after = row->end > HV_ROW_SIDE + 1;
    /* The offsets at which it would touch the box before it, and the one after it. */
    const double to_before =
        hv_box_level(row->boxes[HV_ROW_SIDE - 1], axis, 2) - hv_box_level(start, axis, 0);
    const double to_after =
        hv_box_level(row->boxes[HV_ROW_SIDE + 1], axis, 0) - hv_box_level(start, axis, 2);
    if (has_before && has_after) {
        consider_offset(best, to_before / 2 + to_after / 2, dragged);
    }
    for (int i = row->first; i + 1 < row->end; i++) {
        const bool is_own = i == HV_ROW_SIDE - 1 || i == HV_ROW_SIDE;
        if (!is_own && has_before) {
            consider_offset(best, to_before + hv_row_gap(row, i, axis), dragged);
        }
        if (!is_own && has_after) {
            consider_offset(best, to_after - hv_row_gap(row, i, axis), dragged);
        }
    }
}

static guide nearest_guide(const helve_neighbours *n, helve_bounds start, helve_bounds now,
                           int axis) {
    const double dragged = hv_box_level(now, axis, 0) - hv_box_level(start, axis, 0);
    const helve_bounds *boxes = n->boxes.items;
    guide best = {0, INFINITY};
    for (uint32_t i = 0; i < n->boxes.count; i++) {
        for (int k = 0; k < HV_PAIRINGS; k++) {
            const hv_pairing pair = hv_pairing_at(k);
            consider_offset(&best,
                            hv_box_level(boxes[i], axis, pair.other) -
                                hv_box_level(start, axis, pair.own),
                            dragged);
        }
    }
    const hv_row row = hv_find_row(n, now, axis);
    consider_gaps(&best, &row, start, axis, dragged);
    return best;
}

/* The amounts of a drag, as guides take one way of changing them after another. */
typedef struct freedom {
    helve_vec3 amount;
    helve_vec3 taken[3]; /* of unit length, at right angles */
    int count;
    uint32_t decided; /* bits of the amounts */
} freedom;

/* How the offset along a direction of the world grows with each amount that is free. */
static helve_vec3 growth_along(const hv_solver *solver, const helve_drag_options *options,
                               helve_vec3 direction) {
    helve_vec3 growth = {0, 0, 0};
    for (int i = 0; i < 3; i++) {
        const double share =
            helve_dot(helve_mat4_column(&solver->constraint.to_world, i), direction);
        growth = helve_with_component(growth, i, hv_is_free(solver, options, i) ? share : 0);
    }
    return growth;
}

/* Changes the amounts as little as it takes, and keeps what earlier guides have settled. */
static bool follow_guide(freedom *left, const hv_solver *solver, helve_vec3 growth, double offset,
                         double reach) {
    helve_vec3 way = growth;
    for (int i = 0; i < left->count; i++) {
        way = helve_add_scaled(way, left->taken[i], -helve_dot(way, left->taken[i]));
    }
    way = helve_normalize(way);
    const double rate = helve_dot(way, growth);
    const double speed = helve_length(helve_transform_vector(&solver->constraint.to_world, way));
    if (left->count == 3 || !(rate > LEAST_SHARE * speed) ||
        fabs(offset - helve_dot(growth, left->amount)) * speed > reach * rate) {
        return false;
    }
    /* From where the offset is zero, so that an amount along one axis is the offset itself. */
    const helve_vec3 zero =
        helve_add_scaled(left->amount, way, -helve_dot(growth, left->amount) / rate);
    left->amount = helve_add_scaled(zero, way, offset / rate);
    left->taken[left->count++] = way;
    left->decided |= (unsigned)(growth.x != 0) | (unsigned)(growth.y != 0) << 1U |
                     (unsigned)(growth.z != 0) << 2U;
    return true;
}

static void ask_for_boxes(helve_neighbours *n, helve_bounds box) {
    helve_context *ctx = n->ctx;
    const helve_neighbour_query query = {ctx->view->given.id, hv_first_step(ctx)->hit.control,
                                         &ctx->view->camera, box, helve_get_modifiers(ctx)};
    n->boxes.count = 0;
    n->fault = HELVE_OK;
    n->offer(n->user, &query, n);
    if (n->fault != HELVE_OK) {
        helve_report(ctx, n->fault,
                     "A box that is empty or not finite was offered, and is skipped.");
    }
}

/* A box that slides on a surface stays on it. One that has snapped to a point or an edge stays. */
static void line_up(helve_context *ctx, hv_solver *solver, const helve_drag_options *options) {
    helve_neighbours *n = neighbours_of(ctx);
    hv_landing *placement = &solver->placement;
    n->guided = 0;
    if (!n->offer || !solver->has_box || !hv_translates(solver->constraint.kind) ||
        (placement->axes && helve_is_zero(placement->normal))) {
        return;
    }
    const helve_vec3 start =
        helve_transform_vector(&solver->axes_from_scope, solver->motion.origin);
    freedom left = {.amount = solver->raw.amount};
    if (placement->axes) {
        helve_vec3 across = {0, 0, 0};
        for (int i = 0; i < hv_freedom(solver->constraint.kind); i++) {
            const double is_free = hv_is_free(solver, options, i);
            const double amount = helve_component(helve_sub(placement->place, start), i);
            left.amount = helve_with_component(left.amount, i, is_free * amount);
            across = helve_with_component(
                across, i, is_free * helve_dot(solver->motion.axes[i], placement->normal));
        }
        left.taken[0] = helve_normalize(across);
        left.count = !helve_is_zero(left.taken[0]);
    }
    const helve_bounds now = hv_moved_box(solver, left.amount);
    ask_for_boxes(n, now);
    const double reach =
        GUIDE_REACH * ctx->style.snap_radius_px *
        helve_camera_pixel_size(&ctx->view->camera, helve_lerp(now.min, now.max, 0.5));
    guide guides[3];
    for (int axis = 0; axis < 3; axis++) {
        guides[axis] = nearest_guide(n, solver->box_world, now, axis);
    }
    for (int round = 0; round < 3; round++) {
        int axis = guides[1].miss < guides[0].miss;
        axis = guides[2].miss < guides[axis].miss ? 2 : axis;
        if (guides[axis].miss <= reach &&
            follow_guide(&left, solver, growth_along(solver, options, helve_axis(axis)),
                         guides[axis].offset, reach)) {
            n->guided |= 1U << (unsigned)axis;
        }
        guides[axis].miss = INFINITY;
    }
    if (!placement->axes) {
        *placement = (hv_landing){0};
    }
    for (int i = 0; i < 3; i++) {
        if (left.decided >> (unsigned)i & 1U) {
            const double place = helve_component(helve_add(start, left.amount), i);
            placement->place = helve_with_component(placement->place, i, place);
            placement->has_position = false;
        }
    }
    placement->axes |= left.decided;
}

static void destroy_neighbours(helve_context *ctx) {
    hv_free_array(&ctx->allocator, &neighbours_of(ctx)->boxes);
    ctx->allocator.reallocate(ctx->allocator.user, neighbours_of(ctx), 0);
}

void helve_snap_to_neighbours(helve_context *ctx, helve_neighbours_fn *offer, void *user) {
    helve_neighbours *n = neighbours_of(ctx);
    if (!n && offer) {
        n = ctx->allocator.reallocate(ctx->allocator.user, NULL, sizeof *n);
        if (!n) {
            hv_out_of_memory(ctx);
            return;
        }
        *n = (helve_neighbours){.snapper = {.place = line_up,
                                            .draw = hv_draw_neighbour_guides,
                                            .destroy = destroy_neighbours},
                                .ctx = ctx};
        ctx->snappers[HV_NEIGHBOURS] = &n->snapper;
    }
    if (n) {
        if (n->offer != offer) {
            hv_ask_scene_again(ctx);
        }
        n->offer = offer;
        n->user = user;
    }
}
