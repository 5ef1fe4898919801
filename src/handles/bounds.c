/* Box, sphere and capsule bounds. */
#include "handles/resize.h"

#include <string.h>

#define FACE_COUNT 6

/* A face whose normal leans this far along the line of sight is on the far side. */
#define FACING_AWAY 0.05

#define FAR_CAP_SHADE 0.3F

/* One that leans less than this is seen edge-on, but for rounding. */
#define EDGE_ON 1e-9

/* Of the style's fill opacity: a face can be large, and must not veil the scene. */
#define FILL_SHARE 0.5

/* The face that is dragged, or HELVE_NO_PART. */
static uint32_t dragged_face(const helve_handle *handle) {
    for (uint32_t face = 0; face < FACE_COUNT; face++) {
        if (helve_handle_is_dragged(handle, face) && !hv_is_locked(handle, (int)face / 2)) {
            return face;
        }
    }
    return HELVE_NO_PART;
}

static void draw_faces(const helve_handle *handle, helve_box_value box, bool is_round) {
    for (uint32_t face = 0; face < FACE_COUNT; face++) {
        const helve_vec3 normal = hv_face_normal(face);
        const helve_vec3 position = hv_point_of_box(box, normal);
        /* On a round shape, a point just past the silhouette still seems to be on it. */
        const double away =
            helve_dot(normal, hv_sight_of(handle, is_round ? box.centre : position));
        /* A far cap is darker, not translucent, so that it keeps its edge. */
        const float shade = away > FACING_AWAY ? FAR_CAP_SHADE : 1;
        const helve_color own = helve_get_scope(handle->ctx)->paint.color;
        const helve_color color = {own.r * shade, own.g * shade, own.b * shade, own.a};
        if (!hv_is_locked(handle, (int)face / 2)) {
            helve_push(handle->ctx);
            helve_set_color(handle->ctx, color);
            hv_cap_along(handle, face, hv_small(handle, helve_dot_cap), position, normal);
            helve_pop(handle->ctx);
        }
    }
}

static bool faces_away(const helve_handle *handle, helve_box_value box, uint32_t face) {
    const helve_vec3 normal = hv_face_normal(face);
    return helve_dot(normal, hv_sight_of(handle, hv_point_of_box(box, normal))) > EDGE_ON;
}

/* Each edge lies between two faces. It is far if both face away, unless the eye is inside. */
static void draw_edges(const helve_handle *handle, helve_box_value box, bool far_ones) {
    uint32_t away = 0;
    for (uint32_t face = 0; face < FACE_COUNT; face++) {
        away |= (uint32_t)faces_away(handle, box, face) << face;
    }
    away = away == (1U << FACE_COUNT) - 1 ? 0 : away;
    helve_handle_push_outline(handle, HELVE_NO_PART, far_ones ? handle->style->back_opacity : 1);
    helve_set_edged(handle->ctx, true);
    for (uint32_t edge = 0; edge < 12; edge++) {
        const uint32_t axis = edge / 4;
        const uint32_t first = (axis + 1) % 3 * 2 + edge % 2;
        const uint32_t second = (axis + 2) % 3 * 2 + edge / 2 % 2;
        const helve_vec3 out = helve_add(hv_face_normal(first), hv_face_normal(second));
        if ((away >> first & away >> second & 1U) == far_ones) {
            helve_draw_line(handle->ctx,
                            hv_point_of_box(box, helve_sub(out, helve_axis((int)axis))),
                            hv_point_of_box(box, helve_add(out, helve_axis((int)axis))));
        }
    }
    helve_pop(handle->ctx);
}

/* The face that is hovered or held. */
static void light_face(const helve_handle *handle, helve_box_value box) {
    helve_context *ctx = handle->ctx;
    const uint32_t face = helve_get_active_part(ctx);
    if (face >= FACE_COUNT || !(helve_get_status(ctx) & HELVE_HOVERED)) {
        return;
    }
    const helve_vec3 u = helve_axis((int)(face / 2 + 1) % 3);
    const helve_vec3 v = helve_axis((int)(face / 2 + 2) % 3);
    helve_vec3 corners[4];
    for (int i = 0; i < 4; i++) {
        const helve_vec3 out = helve_add_scaled(hv_face_normal(face), u, i == 1 || i == 2 ? 1 : -1);
        corners[i] = hv_point_of_box(box, helve_add_scaled(out, v, i < 2 ? -1 : 1));
    }
    helve_color color = handle->style->highlight_color;
    helve_handle_push_outline(handle, HELVE_NO_PART, 1);
    helve_set_color(ctx, color);
    helve_set_line_width(ctx, handle->style->axis_width_px);
    helve_set_edged(ctx, true);
    helve_draw_polyline(ctx, corners, 4, true);
    color.a *= (float)(FILL_SHARE * handle->style->fill_opacity);
    helve_set_color(ctx, color);
    helve_draw_polygon(ctx, corners, 4, HELVE_SOLID);
    helve_pop(ctx);
}

static helve_range size_range(const helve_handle *handle, int limit) {
    return helve_handle_get_range(handle, limit, 0, INFINITY);
}

static helve_range diameter_range(const helve_handle *handle) {
    const helve_range radii = size_range(handle, HELVE_LIMIT_RADIUS);
    return (helve_range){2 * radii.low, 2 * radii.high};
}

helve_status helve_box_bounds(helve_context *ctx, helve_id id, helve_box_value *box,
                              const helve_handle_options *options) {
    const helve_handle_setup setup = {.value = box,
                                      .value_size = sizeof *box,
                                      .sizes = 7U << 3U,
                                      .type = HELVE_VALUE_BOX,
                                      .name = "Resize",
                                      .takes = HELVE_TAKES_STEP | HELVE_TAKES_LOCKS |
                                               HELVE_TAKES_SYMMETRIC,
                                      .limits = HV_LIMIT_XYZ(SIZE)};
    helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);
    const uint32_t face = dragged_face(handle);
    if (face != HELVE_NO_PART) {
        hv_resize resize = {.outward = hv_face_normal(face),
                            .ranges = {size_range(handle, HELVE_LIMIT_SIZE),
                                       size_range(handle, HELVE_LIMIT_SIZE + 1),
                                       size_range(handle, HELVE_LIMIT_SIZE + 2)},
                            .proportional = hv_keeps_proportions(handle)};
        memcpy(&resize.start, handle->start, sizeof resize.start);
        handle->label = face / 2 == 0 ? "Size X" : face / 2 == 1 ? "Size Y" : "Size Z";
        hv_drag_faces(handle, &resize, box);
    }
    if (handle->usable) {
        draw_faces(handle, *box, false);
        draw_edges(handle, *box, true);
        draw_edges(handle, *box, false);
        light_face(handle, *box);
    }
    return helve_end_handle(handle);
}

static helve_box_value box_of_capsule(helve_capsule_value capsule) {
    const double diameter = 2 * capsule.radius;
    return (helve_box_value){capsule.centre, {diameter, fmax(capsule.height, diameter), diameter}};
}

static helve_box_value box_of_sphere(helve_sphere_value sphere) {
    return box_of_capsule((helve_capsule_value){sphere.centre, sphere.radius, 0});
}

static void drag_sphere(helve_handle *handle, uint32_t face, helve_sphere_value *sphere) {
    helve_sphere_value start;
    memcpy(&start, handle->start, sizeof start);
    const helve_range range = diameter_range(handle);
    const hv_resize resize = {
        box_of_sphere(start), hv_face_normal(face), {range, range, range}, .as_radius = true};
    handle->label = "Radius";
    helve_box_value box;
    if (hv_drag_faces(handle, &resize, &box)) {
        *sphere = (helve_sphere_value){box.centre, helve_component(box.size, (int)face / 2) / 2};
    }
}

helve_status helve_sphere_bounds(helve_context *ctx, helve_id id, helve_sphere_value *sphere,
                                 const helve_handle_options *options) {
    const helve_handle_setup setup = {.value = sphere,
                                      .value_size = sizeof *sphere,
                                      .sizes = 1U << 3U,
                                      .type = HELVE_VALUE_SPHERE,
                                      .name = "Resize",
                                      .takes = HELVE_TAKES_STEP | HELVE_TAKES_LOCKS |
                                               HELVE_TAKES_SYMMETRIC,
                                      .limits = HV_LIMIT(RADIUS)};
    helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);
    const uint32_t face = dragged_face(handle);
    if (face != HELVE_NO_PART) {
        drag_sphere(handle, face, sphere);
    }
    if (handle->usable) {
        draw_faces(handle, box_of_sphere(*sphere), true);
        const hv_globe globe = hv_see_globe(handle, sphere->centre, sphere->radius);
        hv_draw_globe(handle, HELVE_NO_PART, &globe);
    }
    return helve_end_handle(handle);
}

/* An end stops where the capsule is a sphere; a side that goes on from there lengthens it. */
static void drag_capsule(helve_handle *handle, uint32_t face, helve_capsule_value *capsule) {
    helve_capsule_value start;
    memcpy(&start, handle->start, sizeof start);
    const int axis = (int)face / 2;
    const helve_box_value around = box_of_capsule(start);
    helve_range across = diameter_range(handle);
    helve_range along = size_range(handle, HELVE_LIMIT_HEIGHT);
    const bool proportional = hv_keeps_proportions(handle) && handle->options->locked_axes == 0;
    if (!proportional) {
        across.high = fmin(across.high, hv_is_locked(handle, 1) ? around.size.y : along.high);
        along.low = fmax(along.low, around.size.x);
    }
    const hv_resize resize = {
        around, hv_face_normal(face), {across, along, across}, proportional, axis != 1};
    handle->label = axis == 1 ? "Height" : "Radius";
    helve_box_value box;
    if (hv_drag_faces(handle, &resize, &box)) {
        const double diameter = axis == 2 ? box.size.z : box.size.x;
        *capsule = (helve_capsule_value){box.centre, diameter / 2, fmax(box.size.y, diameter)};
    }
}

/* Its wire is dimmed, within the outer halves of its ends' silhouettes and the lines between. */
static void draw_capsule(const helve_handle *handle, const helve_capsule_value *capsule) {
    helve_context *ctx = handle->ctx;
    const helve_vec3 half = {0, fmax(capsule->height / 2 - capsule->radius, 0), 0};
    const helve_vec3 ends[2] = {helve_add(capsule->centre, half), helve_sub(capsule->centre, half)};
    const hv_circle rims[2] = {hv_silhouette(handle, ends[0], capsule->radius),
                               hv_silhouette(handle, ends[1], capsule->radius)};
    const bool from_outside = rims[0].radius > 0 && rims[1].radius > 0;
    helve_handle_push_outline(handle, HELVE_NO_PART,
                              from_outside ? sqrt(handle->style->back_opacity) : 1);
    helve_set_edged(ctx, true);
    helve_draw_capsule(ctx, ends[0], ends[1], capsule->radius, HELVE_WIRE);
    helve_pop(ctx);
    const helve_vec3 side = hv_sideways(handle, capsule->centre, helve_axis(1));
    for (int i = 0; i < 2 && from_outside; i++) {
        const helve_vec3 out = helve_mul(side, i == 0 ? 1 : -1);
        hv_outline_arc(handle, HELVE_NO_PART, 1, rims[i].centre, rims[i].normal,
                       helve_mul(out, rims[i].radius), HELVE_PI);
        hv_outline_line(handle, HELVE_NO_PART, 1,
                        helve_add_scaled(rims[0].centre, out, rims[0].radius),
                        helve_add_scaled(rims[1].centre, out, rims[1].radius));
    }
}

helve_status helve_capsule_bounds(helve_context *ctx, helve_id id, helve_capsule_value *capsule,
                                  const helve_handle_options *options) {
    const helve_handle_setup setup = {.value = capsule,
                                      .value_size = sizeof *capsule,
                                      .sizes = 3U << 3U,
                                      .type = HELVE_VALUE_CAPSULE,
                                      .name = "Resize",
                                      .takes = HELVE_TAKES_STEP | HELVE_TAKES_LOCKS |
                                               HELVE_TAKES_SYMMETRIC,
                                      .limits = HV_LIMIT(RADIUS) | HV_LIMIT(HEIGHT)};
    helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);
    const uint32_t face = dragged_face(handle);
    if (face != HELVE_NO_PART) {
        drag_capsule(handle, face, capsule);
    }
    if (handle->usable) {
        draw_faces(handle, box_of_capsule(*capsule), true);
        draw_capsule(handle, capsule);
    }
    return helve_end_handle(handle);
}
