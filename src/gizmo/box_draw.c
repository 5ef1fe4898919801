/* The look of the bounds mode: the box, its grips, and the faces that a grip moves. */
#include "drag/feedback.h"
#include "gizmo/box.h"
#include "gizmo/pose.h"

#include <helve/batch.h>
#include <helve/view.h>

/* Added to the scope's priority, as for the other modes' handles. A grip lies in front of them, so
 * it wins over an arrow that runs through it. */
#define PRIORITY 2

/* A face whose normal leans this far along the line of sight is on the far side. */
#define FACING_AWAY 0.02

#define EDGE_GRIP_SIZE 0.75 /* of the others' */
#define LIT_OPACITY 0.5     /* of a face, as a part of the style's fill opacity */
#define LAYER_PX 3          /* between a shape and the one behind it */

/* Two for each grip, the edges, and the three faces of a corner. */
#define MAX_SHAPES (2 * 26 + 12 + 3)

typedef struct sheet {
    const helve_gizmo_pose *pose;
    const helve_camera *camera;
    const helve_style *style;
    helve_status status;
    uint32_t active;
    hv_box box;
    bool near_faces[3][2];
    helve_shape *next;
} sheet;

static uint32_t step_along(int axis) {
    return axis == 0 ? 1 : axis == 1 ? 3 : 9;
}

static uint32_t face_at(int axis, int side) {
    return side > 0 ? HELVE_BOUNDS_GRIP + step_along(axis) : HELVE_BOUNDS_GRIP - step_along(axis);
}

static void find_near_faces(sheet *s) {
    const hv_box *box = &s->box;
    const bool is_flat =
        hv_box_size(box, 0) == 0 || hv_box_size(box, 1) == 0 || hv_box_size(box, 2) == 0;
    for (int i = 0; i < 6; i++) {
        const int axis = i / 2;
        const int side = i % 2 ? 1 : -1;
        const helve_vec3 normal =
            helve_normalize(helve_cross(box->axes[(axis + 1) % 3], box->axes[(axis + 2) % 3]));
        const helve_vec3 sight =
            helve_camera_sight(s->camera, hv_grip_position(box, face_at(axis, side)));
        const double outward = side * copysign(1, helve_dot(normal, box->axes[axis]));
        s->near_faces[axis][i % 2] = is_flat || outward * helve_dot(normal, sight) < FACING_AWAY;
    }
}

/* Whether a face, edge or corner belongs to a face that is seen. */
static bool is_near(const sheet *s, uint32_t grip) {
    for (int i = 0; i < 3; i++) {
        const int side = hv_grip_side(grip, i);
        if (side != 0 && s->near_faces[i][side > 0]) {
            return true;
        }
    }
    return false;
}

static helve_color faded(helve_color color, double opacity) {
    color.a *= (float)opacity;
    return color;
}

static helve_shape *add(sheet *s, helve_form form, helve_vec3 origin, helve_color color) {
    *s->next = (helve_shape){.origin = origin,
                             .paint.color = color,
                             .form = form,
                             .fill = HELVE_SOLID,
                             .usage = HELVE_DRAW_ONLY,
                             .part = HELVE_NO_PART};
    return s->next++;
}

static void add_line(sheet *s, helve_vec3 from, helve_vec3 to, helve_color color, double width_px) {
    helve_shape *line = add(s, HELVE_FORM_LINE, from, color);
    line->axes[2] = helve_sub(to, from);
    line->paint.size_px = (float)width_px;
    line->paint.flags = s->style->cap_edge_px > 0 ? HELVE_PAINT_EDGED : 0;
    line->fill = HELVE_WIRE;
}

/* Whether an edge borders a face that the active grip moves. */
static bool is_lit(const sheet *s, uint32_t edge) {
    for (int i = 0; i < 3 && hv_is_grip(s->active); i++) {
        if (hv_grip_side(edge, i) * hv_grip_side(s->active, i) > 0) {
            return true;
        }
    }
    return false;
}

static void add_edge(sheet *s, int axis, int u, int v) {
    const helve_style *style = s->style;
    const int second = (axis + 1) % 3;
    const int third = (axis + 2) % 3;
    const uint32_t edge = face_at(second, u) + face_at(third, v) - HELVE_BOUNDS_GRIP;
    /* Of two edges that coincide in a flat box, one is enough. */
    const bool repeats =
        (u < 0 && hv_box_size(&s->box, second) == 0) || (v < 0 && hv_box_size(&s->box, third) == 0);
    if (repeats || hv_box_size(&s->box, axis) == 0) {
        return;
    }
    const helve_vec3 from = hv_grip_position(&s->box, edge - step_along(axis));
    const helve_vec3 to = hv_grip_position(&s->box, edge + step_along(axis));
    const helve_color color = s->status & HELVE_DISABLED ? style->disabled_color
                              : is_lit(s, edge)          ? style->highlight_color
                                                         : style->neutral_color;
    const double opacity = is_near(s, edge) ? 1 : style->back_opacity;
    add_line(s, from, to, faded(color, opacity), style->line_width_px);
}

static void add_lit_faces(sheet *s) {
    const double opacity = s->style->fill_opacity * LIT_OPACITY;
    for (int i = 0; i < 3; i++) {
        const int side = hv_grip_side(s->active, i);
        if (side != 0) {
            helve_shape *face =
                add(s, HELVE_FORM_SQUARE, hv_grip_position(&s->box, face_at(i, side)),
                    faded(s->style->highlight_color, opacity));
            for (int j = 0; j < 2; j++) {
                const int axis = (i + j + 1) % 3;
                face->axes[j] = helve_mul(s->box.axes[axis], hv_box_size(&s->box, axis) / 2);
            }
            face->axes[2] = s->box.axes[i];
        }
    }
}

/* A face's grip fades as an arrow does, and an edge's as a plane square. Where the view looks along
 * an axis, a corner leaves its place to the edge behind it. */
static double opacity_of(const sheet *s, uint32_t grip, helve_vec3 at) {
    const helve_vec3 sight = helve_camera_sight(s->camera, at);
    const uint32_t axes = hv_grip_axes(grip);
    const bool is_edge = axes == 3 || axes == 5 || axes == 6;
    double opacity = 1;
    for (int i = 0; i < 3; i++) {
        const double along = helve_dot(s->box.axes[i], sight);
        if (is_edge != (hv_grip_side(grip, i) != 0)) {
            opacity = fmin(opacity, hv_fade(s->style->fade_start_deg, s->style->fade_end_deg,
                                            is_edge ? along * along : 1 - along * along));
        }
    }
    return opacity;
}

static helve_shape *add_dot(sheet *s, helve_form form, helve_vec3 at, double size_px,
                            helve_color color) {
    const double radius = size_px / 2 * helve_camera_pixel_size(s->camera, at);
    helve_shape *dot = add(s, form, at, color);
    dot->axes[0] = helve_mul(s->camera->right, radius);
    dot->axes[1] = helve_mul(s->camera->up, radius);
    dot->axes[2] = helve_mul(s->camera->forward, radius);
    return dot;
}

static void add_grip(helve_context *ctx, sheet *s, uint32_t grip) {
    const helve_style *style = s->style;
    const helve_gizmo_override *override = hv_override_of(s->pose->options, grip);
    const helve_vec3 at = hv_grip_position(&s->box, grip);
    const uint32_t axes = hv_grip_axes(grip);
    const bool is_face = axes == 1 || axes == 2 || axes == 4;
    const bool is_active = grip == s->active;
    double opacity = is_active && s->status & HELVE_HOT ? 1 : opacity_of(s, grip, at);
    if (opacity <= 0 || helve_camera_pixel_size(s->camera, at) <= 0) {
        return;
    }
    opacity = is_active ? 1 : opacity * (is_near(s, grip) ? 1 : sqrt(style->back_opacity));
    const helve_color color = is_active                         ? style->highlight_color
                              : s->status & HELVE_DISABLED      ? style->disabled_color
                              : override && override->has_color ? override->color
                              : is_face                         ? style->axis_colors[axes / 2]
                                                                : style->neutral_color;
    const helve_form form = is_face ? HELVE_FORM_CIRCLE : HELVE_FORM_SQUARE;
    const double size_px =
        is_face ? style->scale_tip_size_px : style->dot_size_px * (axes == 7 ? 1 : EDGE_GRIP_SIZE);
    /* In front of the edges that run through it, however steeply. */
    const double lift_px = 4 * size_px;
    helve_shape *dot =
        add_dot(s, form, hv_deeper(s->camera, at, -lift_px), size_px, faded(color, opacity));
    dot->usage = HELVE_DRAW_AND_PICK;
    dot->part = grip;
    dot->extra_priority = PRIORITY;
    if (override && override->pick_radius_px != 0) {
        dot->extra_pick_radius_px =
            (float) override->pick_radius_px - helve_get_scope(ctx)->pick_radius_px;
    }
    if (style->cap_edge_px > 0) {
        add_dot(s, form, hv_deeper(s->camera, at, LAYER_PX - lift_px),
                size_px + 2 * style->cap_edge_px, faded(style->cap_edge_color, opacity));
    }
}

void hv_draw_box(helve_context *ctx, const helve_gizmo_pose *pose) {
    helve_shape shapes[MAX_SHAPES];
    sheet s = {.pose = pose,
               .camera = helve_get_camera(ctx),
               .style = helve_get_style(ctx),
               .status = helve_get_status(ctx),
               .box = hv_measure_box(pose),
               .next = shapes};
    if (s.status & (HELVE_COMMITTED | HELVE_CANCELLED)) {
        s.status &= ~(helve_status)(HELVE_HOT | HELVE_HOVERED);
    }
    s.active = s.status & HELVE_HOVERED ? helve_get_active_part(ctx) : HELVE_NO_PART;
    find_near_faces(&s);
    for (int i = 0; i < 12; i++) {
        add_edge(&s, i / 4, i % 2 ? 1 : -1, i % 4 < 2 ? -1 : 1);
    }
    if (s.next == shapes) { /* it has no size, and says so */
        add_dot(&s, HELVE_FORM_SQUARE, hv_grip_position(&s.box, HELVE_BOUNDS_GRIP),
                s.style->dot_size_px, s.style->disabled_color);
    }
    if (hv_is_grip(s.active)) {
        add_lit_faces(&s);
    }
    for (uint32_t grip = HV_FIRST_GRIP; grip <= HV_LAST_GRIP; grip++) {
        if (s.status & HELVE_HOT ? grip == s.active : hv_has_grip(&s.box, pose->options, grip)) {
            add_grip(ctx, &s, grip);
        }
    }
    helve_draw_shapes(ctx, shapes, (size_t)(s.next - shapes));
    if (s.status & HELVE_HOT && hv_is_grip(s.active) && !pose->options->no_feedback) {
        helve_set_color(ctx, s.style->highlight_color);
        helve_draw_drag_feedback(ctx);
    }
}
