#include "gizmo/stretch.h"

#include "drag/limits.h"
#include "gizmo/edit.h"
#include "math/ratio.h"
#include "math/straighten.h"

/* A member whose width misses its share by less than this part of the box has stretched exactly. */
#define EXACT 1e-9

/* The factor along a direction that makes an axis grow so, if their angle has this cosine. */
static double factor_for(double growth, double cosine) {
    return cosine == 1 || isinf(growth)
               ? growth
               : hv_ratio(sqrt(fmax(growth * growth - 1 + cosine * cosine, 0)), cosine, 1);
}

static helve_range narrowed(helve_range range, double low, double high) {
    return (helve_range){fmax(range.low, fmin(low, 1)), fmin(range.high, fmax(high, 1))};
}

helve_range hv_factor_range(const hv_session *s, const helve_limits *limits, double min_scale,
                            int axis) {
    const double size = hv_box_size(&s->box, axis);
    const helve_range sizes = helve_limits_get_range(limits, HELVE_LIMIT_SIZE + axis);
    /* Several targets never quite meet, or no later drag could part them. */
    helve_range range = {s->count > 1 ? fmin(min_scale, 1) : 0, INFINITY};
    range = narrowed(range, hv_ratio(sizes.low, size, 0), hv_ratio(sizes.high, size, INFINITY));
    for (const hv_mover *m = s->members; m < s->members + s->count; m++) {
        for (int i = 0; i < 3 && !m->follows && m->start.form & HV_SCALE; i++) {
            const helve_vec3 own = helve_normalize(helve_mat4_column(&m->start.world, i));
            const double cosine =
                s->count == 1 ? i == axis : fabs(helve_dot(own, s->box.axes[axis]));
            const double scale = hv_scale_magnitude(m->form, &m->start.local, i);
            const helve_range scales = helve_limits_get_range(limits, HELVE_LIMIT_SCALE + i);
            const double least = fmax(scales.low, hv_least_scale(min_scale, scale));
            if (cosine > HV_FLOAT_NOISE) {
                range = narrowed(range, factor_for(hv_ratio(least, scale, 0), cosine),
                                 factor_for(hv_ratio(scales.high, scale, INFINITY), cosine));
            }
        }
    }
    return range;
}

static helve_vec3 travel_of(const hv_session *s, const hv_mover *m, const hv_stretch *stretch) {
    const hv_box *box = &s->box;
    const helve_vec3 origin = helve_sub(helve_mat4_column(&m->start.world, 3), box->origin);
    helve_vec3 travel = {0, 0, 0};
    for (int i = 0; i < 3; i++) {
        const double anchor = box->low[i] + stretch->anchors[i] * hv_box_size(box, i);
        const double lever = helve_dot(origin, box->axes[i]) - anchor;
        travel = helve_add_scaled(travel, box->axes[i], lever * (stretch->factors[i] - 1));
    }
    return travel;
}

/* The part of a stretch that keeps every position within its limits. */
static double allowed_share(const hv_session *s, const helve_limits *limits,
                            const hv_stretch *stretch) {
    double share = 1;
    for (const hv_mover *m = s->members; m < s->members + s->count; m++) {
        if (m->follows || !(m->start.form & HV_TRANSLATION)) {
            continue;
        }
        const helve_vec3 from = hv_translation_of(m->form, &m->start.local);
        const helve_vec3 travel = hv_straighten(
            helve_transform_vector(&m->start.parent->travel_inverse, travel_of(s, m, stretch)),
            HV_FLOAT_NOISE);
        for (int i = 0; i < 3; i++) {
            const double was = helve_component(from, i);
            const double wanted = was + helve_component(travel, i);
            const double allowed = hv_clamp_from(
                was, wanted, helve_limits_get_range(limits, HELVE_LIMIT_POSITION + i));
            share =
                allowed == wanted ? share : fmin(share, hv_ratio(allowed - was, wanted - was, 0));
        }
    }
    return share;
}

static double part_of(double factor, double share) {
    return share < 1 ? 1 + (factor - 1) * share : factor;
}

void hv_limit_stretch(const hv_session *s, const helve_limits *limits, bool as_one,
                      hv_stretch *stretch) {
    for (int i = 0; i < 3 && !as_one; i++) {
        hv_stretch alone = *stretch;
        alone.factors[(i + 1) % 3] = alone.factors[(i + 2) % 3] = 1;
        stretch->factors[i] = part_of(stretch->factors[i], allowed_share(s, limits, &alone));
    }
    const double share = allowed_share(s, limits, stretch);
    for (int i = 0; i < 3; i++) {
        stretch->factors[i] = part_of(stretch->factors[i], share);
    }
}

/* About its own origin. Axes with one factor go together, which keeps an even stretch even. */
static hv_transform scaled(const hv_mover *m, bool no_shear, const hv_stretch *stretch,
                           hv_edit edit) {
    hv_transform now = m->start;
    uint32_t done = 0;
    for (unsigned i = 0; i < 3; i++) {
        edit.factor = stretch->factors[i];
        edit.scaled_axes = 0;
        for (unsigned j = i; j < 3; j++) {
            edit.scaled_axes |= stretch->factors[j] == edit.factor ? 1U << j & ~done : 0;
        }
        done |= edit.scaled_axes;
        if (edit.scaled_axes) {
            hv_local next;
            hv_apply_edit(&now, no_shear, &edit, &next);
            now.local = next;
            now.world = hv_world_of(now.parent, now.form, &next);
        }
    }
    return now;
}

/* A member that lies askew and cannot shear does not get its share of the width. It then keeps its
 * share of the room that is left, so that one which touched a side still does. */
static helve_vec3 refitted(const hv_box *box, const helve_target *target, const hv_mover *m,
                           const helve_mat4 *world, const hv_stretch *stretch, helve_vec3 travel) {
    for (int i = 0; i < 3; i++) {
        const helve_vec3 axis = box->axes[i];
        const helve_range was = hv_reach_along(target, &m->start.world, box->origin, axis);
        const helve_range is = hv_reach_along(target, world, box->origin, axis);
        const double size = hv_box_size(box, i);
        const double factor = stretch->factors[i];
        const double old_room = size - (was.high - was.low);
        const double room = size * factor - (is.high - is.low);
        if (factor != 1 && fabs(room - old_room * factor) > EXACT * size) {
            const double anchor = stretch->anchors[i];
            const double share = room > 0 && old_room > EXACT * size
                                     ? hv_ratio(was.low - box->low[i], old_room, anchor)
                                     : anchor;
            const double low = box->low[i] + anchor * size * (1 - factor) + share * room;
            travel = helve_add_scaled(travel, axis, low - is.low - helve_dot(travel, axis));
        }
    }
    return travel;
}

typedef struct stretching {
    const hv_stretch *stretch;
    hv_edit edit;
} stretching;

static void stretch_member(void *user, const hv_session *s, hv_mover *m,
                           const helve_target *target) {
    const stretching *how = user;
    const hv_transform now = scaled(m, target->no_shear, how->stretch, how->edit);
    hv_edit move = how->edit;
    move.offset = travel_of(s, m, how->stretch);
    if (s->count > 1) {
        move.offset = refitted(&s->box, target, m, &now.world, how->stretch, move.offset);
    }
    hv_apply_edit(&now, target->no_shear, &move, &m->next);
}

bool hv_write_stretch(helve_context *ctx, hv_session *s, const helve_gizmo_pose *pose,
                      const hv_stretch *stretch) {
    const hv_box *box = &s->box;
    /* The factors are within the minimum scale already, and so are taken as typed ones are. */
    stretching how = {stretch,
                      {.factor = 1,
                       .axes = {box->axes[0], box->axes[1], box->axes[2]},
                       .rotation = {0, 0, 0, 1},
                       .limits = pose->options->limits,
                       .about_own_origin = true,
                       .own_axes = s->count == 1,
                       .typed = true}};
    return hv_write_session(ctx, s, pose, stretch_member, &how, false);
}
