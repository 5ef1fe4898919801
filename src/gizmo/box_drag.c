/* Drags a grip of the box: a face's along a line, an edge's in a plane, and a corner's along the
 * diagonal. The user reads, types and snaps sizes. */
#include "gizmo/stretch.h"
#include "math/ratio.h"

#include <helve/events.h>
#include <helve/input.h>
#include <helve/settings.h>

#define SHAPING (HELVE_MODIFIER_SYMMETRIC | HELVE_MODIFIER_PROPORTIONAL)

typedef struct pull {
    const hv_box *box;
    uint32_t grip;
    int axes[3]; /* the box's, in the order of the drag's fields */
    int fields;
    bool is_corner, symmetric, proportional;
    helve_range factors[3]; /* for each of the box's axes */
} pull;

static bool is_free(const hv_box *box, int axis) {
    return box->free_axes >> (unsigned)axis & 1U;
}

static pull pull_of(helve_context *ctx, const hv_session *s, const helve_limits *limits) {
    const uint32_t modifiers = helve_get_modifiers(ctx);
    pull p = {.box = &s->box, .grip = helve_get_active_part(ctx)};
    helve_range common = {0, INFINITY};
    for (int i = 0; i < 3; i++) {
        if (hv_grip_side(p.grip, i)) {
            p.axes[p.fields++] = i;
        }
        if (is_free(p.box, i)) {
            p.factors[i] = hv_factor_range(s, limits, helve_get_settings(ctx)->min_scale, i);
            common.low = fmax(common.low, p.factors[i].low);
            common.high = fmin(common.high, p.factors[i].high);
        }
    }
    p.is_corner = p.fields == 3;
    p.fields = p.is_corner ? 1 : p.fields;
    p.symmetric = modifiers & HELVE_MODIFIER_SYMMETRIC;
    p.proportional = p.is_corner || modifiers & HELVE_MODIFIER_PROPORTIONAL;
    for (int i = 0; i < 3 && p.proportional; i++) {
        p.factors[i] = common;
    }
    return p;
}

static helve_vec3 diagonal_of(const pull *p) {
    helve_vec3 diagonal = {0, 0, 0};
    for (int i = 0; i < 3; i++) {
        diagonal = helve_add_scaled(diagonal, p->box->axes[i],
                                    hv_grip_side(p->grip, i) * hv_box_size(p->box, i));
    }
    return diagonal;
}

static helve_drag_options drag_of(const pull *p, const helve_gizmo_options *options) {
    static const char one_size[3][7] = {"Size X", "Size Y", "Size Z"};
    static const char two_sizes[3][10] = {"Size Y, Z", "Size X, Z", "Size X, Y"};
    const helve_vec3 diagonal = diagonal_of(p);
    const double gain =
        (p->symmetric ? 2 : 1) *
        (p->is_corner ? hv_ratio(hv_box_size(p->box, 0), helve_length(diagonal), 1) : 1);
    helve_drag_options drag = {
        .constraint = p->fields == 1 ? HELVE_CONSTRAINT_LINE : HELVE_CONSTRAINT_PLANE,
        .origin = hv_grip_position(p->box, p->grip),
        .limited = true,
        .no_precision = p->proportional && !p->is_corner, /* one key is usually both modifiers */
        .reading_gain = gain,
        .keeps_press = true,
        .label = p->fields == 1 ? one_size[p->axes[0]] : two_sizes[3 - p->axes[0] - p->axes[1]]};
    for (int field = 0; field < p->fields; field++) {
        const int axis = p->axes[field];
        const double size = hv_box_size(p->box, axis);
        const helve_range factors = p->factors[axis];
        const double step = helve_component(options->step_size, axis);
        drag.axes[field] =
            p->is_corner ? diagonal : helve_mul(p->box->axes[axis], hv_grip_side(p->grip, axis));
        drag.reading_start = helve_with_component(drag.reading_start, field, size);
        drag.min =
            helve_with_component(drag.min, field, hv_ratio(size * (factors.low - 1), gain, 0));
        drag.max = helve_with_component(drag.max, field,
                                        hv_ratio(size * (factors.high - 1), gain, INFINITY));
        drag.steps = helve_with_component(
            drag.steps, field, step > 0 ? step : helve_component(options->step_distance, axis));
    }
    return drag;
}

/* The sizes that a motion asks for. Its reading is exact, unless we have replaced it. */
static helve_vec3 sizes_of(const helve_drag_options *drag, const helve_motion *motion,
                           bool is_new) {
    return is_new ? motion->reading
                  : helve_add_scaled(drag->reading_start, motion->amount, drag->reading_gain);
}

static hv_stretch stretch_of(const pull *p, const helve_motion *motion, helve_vec3 sizes) {
    hv_stretch stretch = {{1, 1, 1}, {0.5, 0.5, 0.5}};
    double common =
        0; /* the largest, so that the box holds the pointer; or the one that was typed */
    for (int field = 0; field < p->fields; field++) {
        const int axis = p->axes[field];
        const bool moved = helve_component(motion->amount, field) != 0;
        const double factor =
            moved ? hv_ratio(helve_component(sizes, field), hv_box_size(p->box, axis), 1) : 1;
        stretch.factors[axis] = helve_clamp(factor, p->factors[axis].low, p->factors[axis].high);
        common = moved || !motion->typed ? fmax(common, stretch.factors[axis]) : common;
    }
    for (int i = 0; i < 3; i++) {
        if (p->proportional && is_free(p->box, i) && !motion->at_start) {
            stretch.factors[i] = common;
        }
        stretch.anchors[i] -= p->symmetric ? 0 : hv_grip_side(p->grip, i) / 2.0;
    }
    return stretch;
}

static void resize(helve_context *ctx, hv_session *s, const helve_gizmo_pose *pose, const pull *p,
                   helve_vec3 sizes) {
    hv_stretch stretch = stretch_of(p, helve_get_motion(ctx), sizes);
    if (pose->options->limits) {
        hv_limit_stretch(s, pose->options->limits, p->proportional, &stretch);
    }
    if (hv_write_stretch(ctx, s, pose, &stretch)) {
        for (int field = 0; field < p->fields; field++) {
            const int axis = p->axes[field];
            sizes = helve_with_component(sizes, field,
                                         hv_box_size(p->box, axis) * stretch.factors[axis]);
        }
        helve_set_reading(ctx, sizes);
    }
}

void hv_drag_box(helve_context *ctx, const helve_gizmo_pose *pose) {
    const bool began = helve_get_status(ctx) & HELVE_BEGAN;
    hv_session *s = hv_open_session(ctx, pose, "Resize");
    if (!s) {
        return;
    }
    if (began) {
        s->box = hv_measure_box(pose);
    }
    if (!hv_has_grip(&s->box, pose->options, helve_get_active_part(ctx))) {
        helve_cancel_gesture(ctx);
    }
    if (helve_get_status(ctx) & HELVE_CANCELLED) {
        helve_drag(ctx, NULL);
        hv_end_session(ctx, s, pose);
        return;
    }
    const pull p = pull_of(ctx, s, pose->options->limits);
    const helve_drag_options drag = drag_of(&p, pose->options);
    const bool is_new = helve_drag(ctx, &drag) != NULL;
    const helve_motion *motion = helve_get_motion(ctx);
    const uint32_t shaping = helve_get_modifiers(ctx) & SHAPING;
    if (!hv_end_session(ctx, s, pose) && motion && !began && (is_new || shaping != s->modifiers)) {
        resize(ctx, s, pose, &p, sizes_of(&drag, motion, is_new));
    }
    s->modifiers = shaping;
}
