/* The marquee, and what opaque surfaces hide from it and from clicks. */
#include "support/check.h"
#include "support/depot.h"

#include <fenv.h>

static const helve_proxy_type types[] = {{.name = "v", .selectable = true, .priority = -50},
                                         {.name = "e", .selectable = true, .priority = -60},
                                         {.name = "f", .selectable = true, .priority = -70}};

/* A cube of side 2. Bit i of a corner's number is its side along axis i. */
typedef struct cube {
    depot *s;
    host_scene_fn *show_depot;
    helve_marquee_options options;
    unsigned kinds; /* those that have proxies, as bits */
    float opacity;
    bool has_marquee;
    helve_region swept;
} cube;

static cube c;

static helve_vec3 corner(unsigned i) {
    return helve_v3(i & 1U ? 1 : -1, i & 2U ? 1 : -1, i & 4U ? 1 : -1);
}

static void begin_part(helve_visit *visit, unsigned kind, uint32_t index) {
    helve_visit_clear_proxy(visit);
    if (c.kinds >> kind & 1U) {
        helve_visit_set_proxy(visit, &types[kind], index, NULL);
    }
}

/* Face a + 3s is on side s of axis a. Edge 3i + a leads from corner i along axis a. */
static void draw_cube(helve_visit *visit) {
    helve_set_layer(visit->ctx, HELVE_LAYER_WORLD);
    for (unsigned i = 0; i < 24; i++) {
        if (!(i / 3 >> i % 3 & 1U)) {
            begin_part(visit, 1, i);
            helve_visit_draw_line(visit, corner(i / 3), corner(i / 3 | 1U << i % 3));
        }
    }
    for (unsigned i = 0; i < 8; i++) {
        begin_part(visit, 0, i);
        helve_visit_draw_point(visit, corner(i), 8);
    }
    helve_set_color(visit->ctx, (helve_color){1, 1, 1, c.opacity});
    for (unsigned i = 0; i < 6; i++) {
        const unsigned base = i / 3 << i % 3;
        const unsigned u = 1U << (i + 1) % 3;
        const unsigned v = 1U << (i + 2) % 3;
        const helve_vec3 corners[] = {corner(base), corner(base | u), corner(base | u | v),
                                      corner(base | v)};
        begin_part(visit, 2, i);
        helve_visit_draw_polygon(visit, corners, 4);
    }
}

static helve_status show(host *h, void *user) {
    c.show_depot(h, user);
    return c.has_marquee ? helve_marquee(h->ctx, 5, &c.options) : 0;
}

static depot *open_cube(eye e, unsigned kinds) {
    depot *s = depot_open(e);
    c = (cube){
        .s = s, .show_depot = s->h->scene, .kinds = kinds, .opacity = 1, .has_marquee = true};
    s->h->scene = show;
    helve_visualizers_add(s->visualizers, "cube", &(helve_visualizer){.draw = draw_cube});
    depot_put(s, 1, "cube", NULL, 0);
    host_settle(s->h);
    return s;
}

/* All the input arrives before the first frame. */
static void sweep(const helve_vec2 *path, size_t count) {
    helve_context *ctx = c.s->h->ctx;
    assert_true(helve_feed_press(ctx, path[0].x, path[0].y, HELVE_BUTTON_PRIMARY));
    for (size_t i = 1; i < count; i++) {
        helve_feed_move(ctx, path[i].x, path[i].y);
    }
    helve_feed_release(ctx, path[count - 1].x, path[count - 1].y, HELVE_BUTTON_PRIMARY);
    int regions = 0;
    for (int frame = 0; frame < 10; frame++) {
        host_frame(c.s->h);
        helve_region *region = helve_get_swept_region(ctx, 0);
        regions += region != NULL;
        c.swept = region ? *region : c.swept;
        helve_visualizers_select_region(c.s->visualizers, region);
    }
    assert_int_equal(regions, 1);
}

static void sweep_box(helve_vec2 from, helve_vec2 to) {
    sweep((const helve_vec2[]){from, to}, 2);
}

static void sweep_all(void) {
    sweep_box(helve_v2(1, 1), helve_v2(799, 599));
}

TEST(a_click_on_a_front_face_does_not_take_the_vertex_behind_it) {
    const eye e = eye_oblique();
    depot *s = open_cube(e, 7);
    const helve_vec2 behind = eye_project(&e, corner(0));
    depot_click(s, behind, HELVE_BUTTON_PRIMARY, 1);
    assert_string_equal(depot_selection(s), "f5 ");
    c.opacity = 0.5F;
    depot_click(s, behind, HELVE_BUTTON_PRIMARY, 1);
    assert_string_equal(depot_selection(s), "v0 ");
    depot_close(s);
}

static bool faces_eye(const eye *e, unsigned face, double *margin) {
    const helve_vec3 normal = helve_mul(helve_axis((int)face % 3), face < 3 ? -1 : 1);
    const double facing = -helve_dot(normal, eye_sight(e, normal));
    *margin = fmin(*margin, fabs(facing));
    return facing > 0;
}

/* A part of a convex solid shows if a face that it belongs to looks toward the eye. */
static bool is_seen(const eye *e, unsigned kind, unsigned index, double *margin) {
    bool seen = false;
    for (unsigned axis = 0; axis < 3; axis++) {
        const unsigned at = kind == 0 ? index : index / 3;
        const unsigned face = kind == 2 ? index : axis + 3 * (at >> axis & 1U);
        seen |= (kind != 1 || axis != index % 3) && faces_eye(e, face, margin);
    }
    return seen;
}

TEST(from_any_side_a_box_takes_exactly_what_shows_and_through_it_takes_all) {
    const size_t totals[] = {8, 12, 6};
    random_source random = {17};
    feclearexcept(FE_ALL_EXCEPT);
    for (int round = 0; round < 90; round++) {
        const unsigned kind = (unsigned)round % 3;
        eye e = eye_at(helve_mul(random_direction(&random), 8), helve_v3(0, 0, 0));
        e.ortho_height = round % 2 ? 6 : 0;
        depot *s = open_cube(e, 1U << kind);
        sweep_all();
        double margin = 1;
        size_t wanted = 0;
        for (unsigned i = 0; i < (kind == 1 ? 24 : totals[kind]); i++) {
            wanted += (kind != 1 || !(i / 3 >> i % 3 & 1U)) && is_seen(&e, kind, i, &margin);
        }
        size_t count;
        const helve_proxy *found = helve_visualizers_get_selection(s->visualizers, &count);
        for (size_t i = 0; margin > 0.15 && i < count; i++) {
            assert_true(is_seen(&e, kind, found[i].index, &margin));
        }
        assert_true(margin <= 0.15 || count == wanted);
        c.options.through = true;
        sweep_all();
        helve_visualizers_get_selection(s->visualizers, &count);
        assert_int_equal(count, totals[kind]);
        depot_close(s);
    }
    assert_false(fetestexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW));
}

TEST(seen_head_on_the_back_corners_are_hidden_exactly_behind_the_front_ones) {
    depot *s = open_cube(eye_flat(), 5);
    sweep_all();
    assert_string_equal(depot_selection(s), "v4 v5 f5 v6 v7 ");
    depot_close(s);
}

TEST(a_box_takes_an_edge_or_a_face_that_it_only_grazes) {
    depot *s = open_cube(eye_flat(), 7);
    sweep_box(flat_px(1.5, 0.8), flat_px(0.9, 0.6));
    assert_string_equal(depot_selection(s), "f5 e16 ");
    sweep_box(flat_px(1.5, 0.8), flat_px(1.1, 0.6));
    assert_string_equal(depot_selection(s), "");
    depot_close(s);
}

TEST(shift_adds_ctrl_subtracts_and_a_click_on_nothing_deselects) {
    depot *s = open_cube(eye_flat(), 1);
    sweep_box(flat_px(2, 2), flat_px(0, -2));
    assert_string_equal(depot_selection(s), "v5 v7 ");
    host_hold(s->h, helve_modifiers_from_keys(true, false, false));
    sweep_box(flat_px(-2, 2), flat_px(0, 0));
    assert_string_equal(depot_selection(s), "v5 v6 v7 ");
    sweep((const helve_vec2[]){{5, 6}}, 1);
    host_hold(s->h, helve_modifiers_from_keys(false, true, false));
    sweep_box(flat_px(2, 2), flat_px(0, 0));
    assert_string_equal(depot_selection(s), "v5 v6 ");
    assert_false(c.swept.clicked);
    host_hold(s->h, 0);
    sweep((const helve_vec2[]){{5, 6}, {6, 6}}, 2);
    assert_true(c.swept.clicked && c.swept.bounds_px.x == 5 && c.swept.bounds_px.y == 6);
    assert_string_equal(depot_selection(s), "");
    assert_int_equal(s->h->event_count, 0);
    depot_close(s);
}

TEST(a_lasso_leaves_out_its_hollow_and_may_go_round_twice) {
    depot *s = open_cube(eye_flat(), 1);
    c.options.lasso = true;
    const helve_vec2 ell[] = {flat_px(-2, 2), flat_px(0, 2),  flat_px(0, 0),
                              flat_px(2, 0),  flat_px(2, -2), flat_px(-2, -2)};
    helve_vec2 twice[12];
    for (int i = 0; i < 12; i++) {
        twice[i] = ell[i % 6];
    }
    for (size_t count = 6; count <= 12; count += 6) {
        sweep(twice, count);
        assert_string_equal(depot_selection(s), "v4 v5 v6 ");
    }
    depot_close(s);
}

TEST(the_marquee_is_drawn_without_allocating_until_it_is_cancelled) {
    for (int lasso = 0; lasso < 2; lasso++) {
        depot *s = open_cube(eye_flat(), 1);
        c.options.lasso = lasso;
        host_press(s->h, helve_v2(10, 10));
        host_move(s->h, helve_v2(700, 20));
        host_move(s->h, helve_v2(700, 500));
        const long allocations = s->h->allocations;
        host_frame(s->h);
        assert_int_equal(s->h->allocations, allocations);
        assert_int_equal(host_layer(s->h, HELVE_LAYER_SCREEN)->line_count, lasso ? 3 : 4);
        helve_feed_command(s->h->ctx, HELVE_COMMAND_CANCEL);
        host_frame(s->h);
        assert_null(helve_get_swept_region(s->h->ctx, 0));
        assert_int_equal(host_layer(s->h, HELVE_LAYER_SCREEN)->line_count, 0);
        depot_close(s);
    }
}

TEST(a_drag_on_what_cannot_move_becomes_the_marquee) {
    depot *s = open_cube(eye_flat(), 5);
    sweep_box(flat_px(0, 0), flat_px(2, 2));
    assert_string_equal(depot_selection(s), "f5 v7 ");
    assert_int_equal(s->h->event_counts[HELVE_EVENT_HANDED_BACK], 0);
    depot_close(s);
}

TEST(the_gizmo_hides_nothing_from_a_box) {
    depot *s = depot_open_dots(&dots_visualizer);
    s->options.modes = HELVE_MODE_SCALE;
    depot_tap(s, 2, 0);
    assert_int_equal(
        helve_visualizers_select(s->visualizers, 0, &(helve_rect){590, 290, 20, 20}, false), 1);
    depot_tap(s, 2, 0);
    assert_string_equal(depot_selection(s), "");
    depot_close(s);
}

static bool hides_the_far_right(void *user, const helve_hidden_query *query) {
    (void)user;
    return query->position_world.x > 2.5;
}

TEST(a_host_tests_its_own_points_lines_and_polygons) {
    const eye e = eye_front();
    depot *s = open_cube(e, 0);
    helve_context *ctx = s->h->ctx;
    helve_get_settings(ctx)->is_hidden = hides_the_far_right;
    const helve_vec2 band[] = {{0, 290}, {800, 310}};
    const helve_vec3 line[] = {{2, -3, 0}, {2, 3, 0}};
    const helve_vec3 floor[] = {{-2, 0, 20}, {-2, 0, 0}, {-3, 0, 0}, {-3, 0, 20}};
    for (int through = 0; through < 2; through++) {
        helve_region *region = helve_make_region(ctx, 0, band, 2, through);
        assert_true(helve_region_touches(region, line, 2));
        assert_false(helve_region_touches(region, line, 1));
        assert_true(helve_region_touches(region, floor, 4));
        assert_false(helve_region_touches(region, &(helve_vec3){0, 0, 20}, 1));
        assert_int_equal(helve_region_touches(region, &(helve_vec3){0, 0, -3}, 1), through);
        assert_int_equal(helve_region_touches(region, &(helve_vec3){3, 0, 0}, 1), through);
    }
    assert_false(helve_region_touches(helve_make_region(ctx, 0, band, 2, true),
                                      &(helve_vec3){NAN, 0, 0}, 1));
    assert_int_equal(host_take_error(s->h), HELVE_ERROR_INVALID_ARGUMENT);
    assert_null(helve_make_region(ctx, 0, band, 1, true));
    assert_null(helve_make_region(ctx, 9, band, 2, true));
    assert_int_equal(host_take_error(s->h), HELVE_ERROR_INVALID_ARGUMENT);
    assert_null(helve_make_region(ctx, 0, (const helve_vec2[]){{0, 0}, {INFINITY, 0}}, 2, true));
    assert_int_equal(host_take_error(s->h), HELVE_ERROR_NOT_FINITE);
    depot_close(s);
}

#define SIDE 60

/* Rows of dots behind a wall of tiles that has the left half of them. */
static helve_status show_wall(host *h, void *user) {
    (void)user;
    helve_begin_control(h->ctx, 3, NULL);
    for (int row = 0; row < SIDE; row++) {
        helve_vec3 dots[SIDE];
        for (int i = 0; i < SIDE; i++) {
            dots[i] = helve_v3((i - 29.5) * 0.08, (row - 29.5) * 0.08, -1);
        }
        helve_set_usage(h->ctx, HELVE_DRAW_AND_PICK);
        helve_set_part(h->ctx, (uint32_t)row * SIDE);
        helve_draw_point_parts(h->ctx, dots, SIDE, 2);
        helve_set_usage(h->ctx, HELVE_DRAW_ONLY);
        for (int i = 0; i < SIDE / 2; i++) {
            helve_draw_rectangle(h->ctx, helve_v3(dots[i].x, dots[i].y, 0), helve_v3(0.04, 0, 0),
                                 helve_v3(0, 0.04, 0), HELVE_SOLID);
        }
    }
    return helve_end_control(h->ctx);
}

TEST(a_round_lasso_takes_the_parts_of_a_hosts_control_that_are_in_it_and_show) {
    host *h = host_open(eye_flat(), show_wall, NULL);
    helve_vec2 circle[500];
    for (int i = 0; i < 500; i++) {
        circle[i] = flat_px(2 * cos(i * HELVE_PI / 250), 2 * sin(i * HELVE_PI / 250));
    }
    helve_region *region = helve_make_region(h->ctx, 0, circle, 500, false);
    for (uint32_t part = 0; part < SIDE * SIDE; part++) {
        const uint32_t row = part / SIDE;
        const double x = (part % SIDE - 29.5) * 0.08;
        const double radius = hypot(x, (row - 29.5) * 0.08);
        if (fabs(radius - 2) > 0.03) {
            assert_int_equal(helve_region_touches_part(region, 3, part), radius < 2 && x > 0);
        }
    }
    host_close(h);
}

TEST(when_memory_runs_out_a_sweep_is_reported_and_the_next_one_works) {
    for (long failing = 1; failing < 14; failing++) {
        depot *s = open_cube(eye_oblique(), 4);
        s->h->failing_allocation = s->h->allocations + failing;
        helve_visualizers_select(s->visualizers, 0, &(helve_rect){0, 0, 800, 600}, false);
        assert_true(s->h->allocations < s->h->failing_allocation ||
                    host_take_error(s->h) == HELVE_ERROR_OUT_OF_MEMORY);
        s->h->failing_allocation = 0;
        sweep_all();
        assert_string_equal(depot_selection(s), "f3 f4 f5 ");
        depot_close(s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_on_a_front_face_does_not_take_the_vertex_behind_it),
        cmocka_unit_test(from_any_side_a_box_takes_exactly_what_shows_and_through_it_takes_all),
        cmocka_unit_test(seen_head_on_the_back_corners_are_hidden_exactly_behind_the_front_ones),
        cmocka_unit_test(a_box_takes_an_edge_or_a_face_that_it_only_grazes),
        cmocka_unit_test(shift_adds_ctrl_subtracts_and_a_click_on_nothing_deselects),
        cmocka_unit_test(a_lasso_leaves_out_its_hollow_and_may_go_round_twice),
        cmocka_unit_test(the_marquee_is_drawn_without_allocating_until_it_is_cancelled),
        cmocka_unit_test(a_drag_on_what_cannot_move_becomes_the_marquee),
        cmocka_unit_test(the_gizmo_hides_nothing_from_a_box),
        cmocka_unit_test(a_host_tests_its_own_points_lines_and_polygons),
        cmocka_unit_test(a_round_lasso_takes_the_parts_of_a_hosts_control_that_are_in_it_and_show),
        cmocka_unit_test(when_memory_runs_out_a_sweep_is_reported_and_the_next_one_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
