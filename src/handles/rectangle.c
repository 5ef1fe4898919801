#include "handles/resize.h"

#define FILL_OPACITY 0.04

/* From the centre toward each side and corner. */
static const helve_vec3 outwards[HELVE_RECTANGLE_INSIDE] = {
    {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {1, 1, 0}, {-1, 1, 0}, {1, -1, 0}, {-1, -1, 0}};

static helve_box_value as_box(helve_vec2 centre, helve_vec2 size) {
    return (helve_box_value){{centre.x, centre.y, 0}, {size.x, size.y, 0}};
}

static void hide_locked_parts(helve_handle *handle) {
    for (uint32_t part = 0; part < HELVE_RECTANGLE_INSIDE; part++) {
        if ((outwards[part].x != 0 && hv_is_locked(handle, 0)) ||
            (outwards[part].y != 0 && hv_is_locked(handle, 1))) {
            handle->options->hidden_parts |= 1U << part;
        }
    }
    if (handle->options->symmetric) {
        handle->options->hidden_parts |= 1U << HELVE_RECTANGLE_INSIDE;
    }
}

static void drag_part(helve_handle *handle, uint32_t part, helve_rectangle_value *rectangle) {
    const double *start = handle->start;
    helve_box_value box = as_box(helve_v2(start[0], start[1]), helve_v2(start[2], start[3]));
    if (part == HELVE_RECTANGLE_INSIDE) {
        const helve_motion *motion = helve_handle_drag(
            handle, &(helve_drag_options){.constraint = HELVE_CONSTRAINT_PLANE,
                                          .origin = box.centre,
                                          .axes = {helve_axis(0), helve_axis(1)},
                                          .locked_axes = handle->options->locked_axes,
                                          .label = "Move"});
        if (motion) {
            rectangle->centre = helve_v2(motion->position.x, motion->position.y);
        }
        return;
    }
    const hv_resize resize = {box,
                              outwards[part],
                              {helve_handle_get_range(handle, HELVE_LIMIT_SIZE, 0, INFINITY),
                               helve_handle_get_range(handle, HELVE_LIMIT_SIZE + 1, 0, INFINITY)},
                              .proportional = hv_keeps_proportions(handle)};
    handle->label = outwards[part].y == 0   ? "Width"
                    : outwards[part].x == 0 ? "Height"
                                            : "Width, Height";
    if (hv_drag_faces(handle, &resize, &box)) {
        *rectangle =
            (helve_rectangle_value){{box.centre.x, box.centre.y}, {box.size.x, box.size.y}};
    }
}

static void draw_rectangle(const helve_handle *handle, helve_box_value box) {
    helve_context *ctx = handle->ctx;
    for (uint32_t part = 0; part <= HELVE_RECTANGLE_INSIDE; part++) {
        const bool is_corner = part >= HELVE_RECTANGLE_TOP_RIGHT && part < HELVE_RECTANGLE_INSIDE;
        hv_cap_in_plane(
            handle, part, hv_small(handle, is_corner ? helve_square_cap : helve_dot_cap),
            part < HELVE_RECTANGLE_INSIDE ? hv_point_of_box(box, outwards[part]) : box.centre,
            helve_axis(0), helve_axis(1));
    }
    for (uint32_t side = 0; side < HELVE_RECTANGLE_TOP_RIGHT; side++) {
        const helve_vec3 along = helve_cross(helve_axis(2), outwards[side]);
        hv_outline_line(handle, side, 1, hv_point_of_box(box, helve_sub(outwards[side], along)),
                        hv_point_of_box(box, helve_add(outwards[side], along)));
    }
    helve_handle_push_area(handle, HELVE_RECTANGLE_INSIDE, FILL_OPACITY);
    helve_draw_rectangle(ctx, box.centre, helve_v3(box.size.x / 2, 0, 0),
                         helve_v3(0, box.size.y / 2, 0), HELVE_SOLID);
    helve_pop(ctx);
}

helve_status helve_rectangle(helve_context *ctx, helve_id id, helve_rectangle_value *rectangle,
                             const helve_handle_options *options) {
    const helve_handle_setup setup = {.value = rectangle,
                                      .value_size = sizeof *rectangle,
                                      .sizes = 3U << 2U,
                                      .type = HELVE_VALUE_RECTANGLE,
                                      .name = "Edit Rectangle",
                                      .takes = HELVE_TAKES_STEP | HELVE_TAKES_LOCKS |
                                               HELVE_TAKES_SYMMETRIC,
                                      .limits = HV_LIMIT_XY(SIZE)};
    helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);
    hide_locked_parts(handle);
    for (uint32_t part = 0; part <= HELVE_RECTANGLE_INSIDE; part++) {
        if (helve_handle_is_dragged(handle, part)) {
            drag_part(handle, part, rectangle);
        }
    }
    if (handle->usable) {
        draw_rectangle(handle, as_box(rectangle->centre, rectangle->size));
    }
    return helve_end_handle(handle);
}
