/* The solver under a scope that is turned, stretched, sheared and mirrored. */
#include "support/check.h"
#include "support/rig.h"

#define CASES 500

typedef struct probe {
    helve_mat4 scope;
    helve_drag_options options;
} probe;

static helve_status submit(host *h, void *user) {
    const probe *p = user;
    helve_set_matrix(h->ctx, &p->scope);
    helve_begin_control(h->ctx, 1, NULL);
    helve_drag(h->ctx, &p->options);
    helve_draw_drag_feedback(h->ctx);
    return helve_end_control(h->ctx);
}

static void start_at(host *h, helve_vec2 pointer) {
    helve_feed(
        h->ctx,
        &(helve_input){.type = HELVE_INPUT_START, .control = 1, .pointer.position_px = pointer});
    host_settle(h);
}

/* Drags between two points of the scope, seen from above the plane of `u` and `v`. */
static helve_motion drag_between(probe *p, random_source *source, helve_vec3 u, helve_vec3 v,
                                 helve_vec3 from, helve_vec3 to) {
    const helve_trs parts[2] = {random_pose(source), random_pose(source)};
    const helve_mat4 outer = helve_mat4_from_trs(&parts[0]);
    const helve_mat4 inner = helve_mat4_from_trs(&parts[1]);
    p->scope = helve_mat4_multiply(&outer, &inner);
    const helve_vec3 pivot = helve_transform_point(&p->scope, p->options.origin);
    const helve_vec3 normal = helve_normalize(
        helve_cross(helve_transform_vector(&p->scope, u), helve_transform_vector(&p->scope, v)));
    const helve_vec3 back = helve_add_scaled(
        helve_mul(normal, random_chance(source, 0.5) ? 30 : -30), random_direction(source), 15);
    const eye e = eye_rolled(helve_add(pivot, back), pivot, random_direction(source));
    host *h = host_open(e, submit, p);
    start_at(h,
             eye_project(&e, helve_transform_point(&p->scope, helve_add(p->options.origin, from))));
    host_move(h,
              eye_project(&e, helve_transform_point(&p->scope, helve_add(p->options.origin, to))));
    const helve_motion motion = *helve_get_motion(h->ctx);
    host_close(h);
    return motion;
}

TEST(lines_planes_and_rings_are_measured_in_the_scopes_own_units) {
    for (uint64_t seed = 0; seed < CASES; seed++) {
        random_source source = {seed};
        const helve_vec3 u = random_direction(&source);
        const helve_vec3 v = helve_normalize(helve_cross(u, random_direction(&source)));
        const helve_vec3 slanted = helve_normalize(helve_add(u, v));
        probe p = {
            .options = {.origin = random_point(&source, 2), .axes = {helve_mul(u, 7), slanted}}};
        assert_vec3_near(
            drag_between(&p, &source, u, v, helve_mul(u, 0.2), helve_mul(u, -0.5)).amount,
            helve_v3(-0.7, 0, 0), 1e-10);

        p.options.constraint = HELVE_CONSTRAINT_PLANE;
        const helve_vec3 travel = helve_add_scaled(helve_mul(u, 0.3), slanted, -0.8);
        const helve_motion moved = drag_between(&p, &source, u, v, v, helve_add(v, travel));
        assert_vec3_near(moved.amount, helve_v3(0.3, -0.8, 0), 1e-10);
        assert_vec3_near(moved.position, helve_add(p.options.origin, travel), 1e-10);

        p.options.constraint = HELVE_CONSTRAINT_RING;
        p.options.axes[0] = helve_cross(u, v);
        assert_near(drag_between(&p, &source, u, v, u, slanted).angle_deg, 45, 1e-8);
    }
}

TEST(a_drag_that_makes_no_sense_is_refused) {
    const helve_drag_options bad[] = {
        {.origin = {NAN, 0, 0}},
        {.constraint = HELVE_CONSTRAINT_PLANE, .axes = {{1, 1, 0}, {2, 2, 0}}},
        {.constraint = (helve_constraint)99},
        {.limited = true, .min = {1, 0, 0}},
        {.radius_px = -1},
        {.constraint = HELVE_CONSTRAINT_LINE}};
    const helve_result codes[] = {HELVE_ERROR_NOT_FINITE,       HELVE_ERROR_SINGULAR,
                                  HELVE_ERROR_INVALID_ARGUMENT, HELVE_ERROR_INVALID_ARGUMENT,
                                  HELVE_ERROR_INVALID_ARGUMENT, HELVE_ERROR_SINGULAR};
    for (size_t i = 0; i < 6; i++) {
        probe p = {helve_mat4_identity(), bad[i]};
        p.scope.m[5] = i < 5;
        host *h = host_open(eye_front(), submit, &p);
        start_at(h, helve_v2(400, 300));
        assert_true(h->statuses & HELVE_REFUSED && !helve_is_dragging(h->ctx));
        assert_int_equal(host_take_error(h), codes[i]);
        host_close(h);
    }
}

TEST(a_drag_can_opt_out_of_snapping_precision_and_typing) {
    probe p = {helve_mat4_identity(), {.has_step = true, .no_precision = true, .no_typing = true}};
    host *h = host_open(eye_flat(), submit, &p);
    start_at(h, helve_v2(400, 300));
    host_hold(h, HELVE_MODIFIER_SNAP | HELVE_MODIFIER_PRECISE);
    host_type(h, "5");
    host_move(h, helve_v2(433, 300));
    assert_near(helve_get_motion(h->ctx)->amount.x, 0.33, 1e-14);
    p.options.step = 0.2;
    host_hold(h, 0);
    assert_near(helve_get_motion(h->ctx)->amount.x, 0.4, 0);
    host_close(h);
}

TEST(values_snap_to_the_nearest_multiple) {
    assert_near(helve_snap_value(0.74, 0.5), 0.5, 0);
    assert_near(helve_snap_value(-0.76, 0.5), -1, 0);
    assert_near(helve_snap_value(0.74, 0), 0.74, 0);
    assert_near(helve_snap_value(1e300, 1e-300), 1e300, 0);
    assert_false(signbit(helve_snap_value(-0.1, 1)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_planes_and_rings_are_measured_in_the_scopes_own_units),
        cmocka_unit_test(a_drag_that_makes_no_sense_is_refused),
        cmocka_unit_test(a_drag_can_opt_out_of_snapping_precision_and_typing),
        cmocka_unit_test(values_snap_to_the_nearest_multiple),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
