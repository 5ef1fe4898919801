/* Picking among many controls, where most shapes are only sifted. */
#include "support/check.h"
#include "support/host.h"

#define COUNT 1500

typedef enum kind {
    DOT,
    STROKE,
    DISC,
    FACE,
    KINDS
} kind;

typedef struct member {
    kind kind;
    helve_vec3 at, along;
    double radius_px;
    helve_usage usage;
    helve_layer layer;
} member;

static helve_vec3 across(const member *m) {
    return helve_v3(-m->along.y, m->along.x, 0);
}

static helve_status submit(host *h, void *user) {
    for (const member *first = user, *m = first; m < first + COUNT; m++) {
        helve_begin_control(h->ctx, (helve_id)(m - first) + 1, NULL);
        helve_set_line_width(h->ctx, 0);
        helve_set_pick_radius(h->ctx, m->radius_px);
        helve_set_usage(h->ctx, m->usage);
        helve_set_layer(h->ctx, m->layer);
        const helve_vec3 corners[3] = {m->at, helve_add(m->at, m->along),
                                       helve_add(m->at, across(m))};
        if (m->kind == DOT) {
            helve_draw_point(h->ctx, m->at, 0);
        } else if (m->kind == STROKE) {
            helve_draw_line(h->ctx, corners[0], corners[1]);
        } else if (m->kind == DISC) {
            helve_draw_circle(h->ctx, m->at, helve_axis(2), helve_length(m->along), HELVE_SOLID);
        } else {
            helve_draw_polygon(h->ctx, corners, 3, HELVE_SOLID);
        }
        helve_end_control(h->ctx);
    }
    return 0;
}

static double to_segment(helve_vec3 point, helve_vec3 from, helve_vec3 along) {
    const helve_vec3 offset = helve_sub(point, from);
    const double t = helve_clamp(helve_dot(offset, along) / helve_dot(along, along), 0, 1);
    return helve_length(helve_add_scaled(offset, along, -t));
}

/* In the plane of the shapes. */
static double distance_to(const member *m, helve_vec3 point) {
    const helve_vec3 offset = helve_sub(point, m->at);
    if (m->kind != FACE) {
        return m->kind == STROKE
                   ? to_segment(point, m->at, m->along)
                   : fmax(helve_length(offset) - (m->kind == DISC) * helve_length(m->along), 0);
    }
    const double u = helve_dot(offset, m->along);
    const double v = helve_dot(offset, across(m));
    if (u >= 0 && v >= 0 && u + v <= helve_dot(m->along, m->along)) {
        return 0;
    }
    return fmin(fmin(to_segment(point, m->at, m->along), to_segment(point, m->at, across(m))),
                to_segment(point, helve_add(m->at, m->along), helve_sub(across(m), m->along)));
}

static void fill_crowd(random_source *source, member *crowd) {
    for (int i = 0; i < COUNT; i++) {
        member *m = &crowd[i];
        /* Runs of any length, of one sort and in one neighbourhood. */
        *m = i > 0 && random_chance(source, 0.9)
                 ? m[-1]
                 : (member){(kind)random_below(source, KINDS),
                            .radius_px = random_between(source, 1, 15),
                            .usage = (helve_usage)random_below(source, 3),
                            .layer = (helve_layer)random_below(source, 2)};
        m->at = i > 0 && random_chance(source, 0.9) ? helve_add(m[-1].at, random_point(source, 0.2))
                                                    : random_point(source, 3);
        m->at.z = 0;
        m->along = helve_with_component(random_point(source, 0.05), 2, 0);
    }
}

TEST(the_nearest_shape_within_its_own_reach_wins_whatever_is_drawn_around_it) {
    static member crowd[COUNT];
    random_source source = {11};
    for (int flat = 0; flat < 2; flat++) {
        const eye e = flat ? eye_flat() : eye_front();
        fill_crowd(&source, crowd);
        host *h = host_open(e, submit, crowd);
        int hits = 0;
        for (uint64_t k = 0; k < random_cases(400); k++) {
            const helve_vec3 point = helve_with_component(random_point(&source, 2.9), 2, 0);
            double wanted = INFINITY;
            for (const member *m = crowd; m < crowd + COUNT; m++) {
                const double distance_px = distance_to(m, point) / eye_pixel(&e, point);
                if (m->usage != HELVE_DRAW_ONLY && distance_px <= m->radius_px) {
                    wanted = fmin(wanted, distance_px);
                }
            }
            helve_hit hit;
            assert_int_equal(helve_pick(h->ctx, 0, eye_project(&e, point), &hit), isfinite(wanted));
            if (isfinite(wanted)) {
                assert_near(hit.distance_px, wanted, 0.011);
                assert_near(distance_to(&crowd[hit.control - 1], point) / eye_pixel(&e, point),
                            wanted, 0.011);
                hits++;
            }
        }
        assert_true(hits > 0);
        host_close(h);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearest_shape_within_its_own_reach_wins_whatever_is_drawn_around_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
