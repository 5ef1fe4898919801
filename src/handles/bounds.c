/* Box, sphere and capsule bounds. */
#include "handles/resize.h"

#include <string.h>

#define FACE_COUNT 6

/* A face whose normal leans this far along the line of sight is on the far side. */
#define FACING_AWAY 0.05

/* The face that is dragged, or HELVE_NO_PART. */
static uint32_t dragged_face(const hv_call *call) {
    for (uint32_t face = 0; face < FACE_COUNT; face++) {
        if (hv_is_dragged(call, face) && !hv_is_locked(call, (int)face / 2)) {
            return face;
        }
    }
    return HELVE_NO_PART;
}

static void draw_faces(const hv_call *call, helve_box_value box, bool is_round) {
    for (uint32_t face = 0; face < FACE_COUNT; face++) {
        const helve_vec3 normal = hv_face_normal(face);
        const helve_vec3 position = hv_point_of_box(box, normal);
        /* On a round shape, a point just past the silhouette still seems to be on it. */
        const double away = helve_dot(normal, hv_sight(call, is_round ? box.centre : position));
        helve_color color = call->color;
        color.a *= away > FACING_AWAY ? (float)sqrt(call->style->back_opacity) : 1;
        if (!hv_is_locked(call, (int)face / 2)) {
            helve_set_color(call->ctx, color);
            hv_cap_along(call, face, hv_small(call, helve_dot_cap), position, normal);
        }
    }
}

static hv_range size_range(const hv_call *call, int limit) {
    return hv_limit(call, limit, 0, INFINITY);
}

static hv_range diameter_range(const hv_call *call) {
    const hv_range radii = size_range(call, 0);
    return (hv_range){2 * radii.low, 2 * radii.high};
}

helve_status helve_box_bounds(helve_context *ctx, helve_id id, helve_box_value *box,
                              const helve_handle_options *options) {
    hv_call call = hv_open_call(ctx, id, (hv_variable){box, sizeof *box, 7U << 3U}, options);
    const uint32_t face = dragged_face(&call);
    if (face != HELVE_NO_PART) {
        hv_resize resize = {
            .outward = hv_face_normal(face),
            .ranges = {size_range(&call, 0), size_range(&call, 1), size_range(&call, 2)},
            .proportional = hv_keeps_proportions(&call)};
        memcpy(&resize.start, call.press->start, sizeof resize.start);
        hv_drag_faces(&call, &resize, box);
    }
    if (call.usable) {
        draw_faces(&call, *box, false);
        hv_push_outline(&call, HELVE_NO_PART, 1);
        helve_draw_box(ctx, box->centre, helve_quat_identity(), helve_mul(box->size, 0.5),
                       HELVE_WIRE);
        helve_pop(ctx);
    }
    return hv_close_call(&call);
}

static helve_box_value box_of_capsule(helve_capsule_value capsule) {
    const double diameter = 2 * capsule.radius;
    return (helve_box_value){capsule.centre, {diameter, fmax(capsule.height, diameter), diameter}};
}

static helve_box_value box_of_sphere(helve_sphere_value sphere) {
    return box_of_capsule((helve_capsule_value){sphere.centre, sphere.radius, 0});
}

static void drag_sphere(hv_call *call, uint32_t face, helve_sphere_value *sphere) {
    helve_sphere_value start;
    memcpy(&start, call->press->start, sizeof start);
    const hv_range range = diameter_range(call);
    const hv_resize resize = {
        box_of_sphere(start), hv_face_normal(face), {range, range, range}, .as_radius = true};
    helve_box_value box;
    if (hv_drag_faces(call, &resize, &box)) {
        *sphere = (helve_sphere_value){box.centre, helve_component(box.size, (int)face / 2) / 2};
    }
}

helve_status helve_sphere_bounds(helve_context *ctx, helve_id id, helve_sphere_value *sphere,
                                 const helve_handle_options *options) {
    hv_call call = hv_open_call(ctx, id, (hv_variable){sphere, sizeof *sphere, 1U << 3U}, options);
    const uint32_t face = dragged_face(&call);
    if (face != HELVE_NO_PART) {
        drag_sphere(&call, face, sphere);
    }
    if (call.usable) {
        draw_faces(&call, box_of_sphere(*sphere), true);
        hv_draw_globe(&call, HELVE_NO_PART, sphere->centre, sphere->radius);
    }
    return hv_close_call(&call);
}

/* An end stops where the capsule is a sphere; a side that goes on from there lengthens it. */
static void drag_capsule(hv_call *call, uint32_t face, helve_capsule_value *capsule) {
    helve_capsule_value start;
    memcpy(&start, call->press->start, sizeof start);
    const int axis = (int)face / 2;
    const helve_box_value around = box_of_capsule(start);
    hv_range across = diameter_range(call);
    hv_range along = size_range(call, 1);
    const bool proportional = hv_keeps_proportions(call) && call->options.locked_axes == 0;
    if (!proportional) {
        across.high = fmin(across.high, hv_is_locked(call, 1) ? around.size.y : along.high);
        along.low = fmax(along.low, around.size.x);
    }
    const hv_resize resize = {
        around, hv_face_normal(face), {across, along, across}, proportional, axis != 1};
    helve_box_value box;
    if (hv_drag_faces(call, &resize, &box)) {
        const double diameter = axis == 2 ? box.size.z : box.size.x;
        *capsule = (helve_capsule_value){box.centre, diameter / 2, fmax(box.size.y, diameter)};
    }
}

/* Its wire is dimmed, within the outer halves of its ends' silhouettes and the lines between. */
static void draw_capsule(const hv_call *call, const helve_capsule_value *capsule) {
    helve_context *ctx = call->ctx;
    const helve_vec3 half = {0, fmax(capsule->height / 2 - capsule->radius, 0), 0};
    const helve_vec3 ends[2] = {helve_add(capsule->centre, half), helve_sub(capsule->centre, half)};
    const hv_circle rims[2] = {hv_silhouette(call, ends[0], capsule->radius),
                               hv_silhouette(call, ends[1], capsule->radius)};
    const bool from_outside = rims[0].radius > 0 && rims[1].radius > 0;
    hv_push_outline(call, HELVE_NO_PART, from_outside ? sqrt(call->style->back_opacity) : 1);
    helve_draw_capsule(ctx, ends[0], ends[1], capsule->radius, HELVE_WIRE);
    helve_pop(ctx);
    const helve_vec3 side = hv_sideways(call, capsule->centre, helve_axis(1));
    hv_push_outline(call, HELVE_NO_PART, 1);
    for (int i = 0; i < 2 && from_outside; i++) {
        const helve_vec3 out = helve_mul(side, i == 0 ? 1 : -1);
        helve_draw_arc(ctx, rims[i].centre, rims[i].normal, helve_mul(out, rims[i].radius),
                       HELVE_PI, HELVE_WIRE);
        helve_draw_line(ctx, helve_add_scaled(rims[0].centre, out, rims[0].radius),
                        helve_add_scaled(rims[1].centre, out, rims[1].radius));
    }
    helve_pop(ctx);
}

helve_status helve_capsule_bounds(helve_context *ctx, helve_id id, helve_capsule_value *capsule,
                                  const helve_handle_options *options) {
    hv_call call =
        hv_open_call(ctx, id, (hv_variable){capsule, sizeof *capsule, 3U << 3U}, options);
    const uint32_t face = dragged_face(&call);
    if (face != HELVE_NO_PART) {
        drag_capsule(&call, face, capsule);
    }
    if (call.usable) {
        draw_faces(&call, box_of_capsule(*capsule), true);
        draw_capsule(&call, capsule);
    }
    return hv_close_call(&call);
}
