/* Which shape a pointer picks. In the flat view, pixel (400 + 100 x, 300 - 100 y) shows (x, y). */
#include "support/check.h"
#include "support/host.h"

typedef struct stroke {
    helve_vec3 from, to;
    int32_t priority;
    helve_layer layer;
    helve_usage usage;
} stroke;

/* Two lines, as parts 0 and 1. */
static helve_status submit_strokes(host *h, void *user) {
    const stroke *strokes = user;
    helve_begin_control(h->ctx, 1, NULL);
    for (uint32_t i = 0; i < 2; i++) {
        helve_set_part(h->ctx, i);
        helve_set_priority(h->ctx, strokes[i].priority);
        helve_set_layer(h->ctx, strokes[i].layer);
        helve_set_usage(h->ctx, strokes[i].usage);
        helve_set_cursor(h->ctx, i ? HELVE_CURSOR_HAND : HELVE_CURSOR_DEFAULT);
        helve_draw_line(h->ctx, strokes[i].from, strokes[i].to);
    }
    return helve_end_control(h->ctx);
}

TEST(priority_decides_then_distance_then_depth) {
    stroke strokes[2] = {{.from = {-1, 0, 0}, .to = {1, 0, 0}},
                         {.from = {-1, 0.05, 1}, .to = {1, 0.05, 1}}};
    host *h = host_open(eye_flat(), submit_strokes, strokes);
    assert_int_equal(host_hover(h, helve_v2(400, 298)), 0);
    assert_int_equal(host_hover(h, helve_v2(400, 297.5)), 1);
    assert_int_equal(helve_get_hovered(h->ctx)->cursor, HELVE_CURSOR_HAND);
    strokes[1].from.z = strokes[1].to.z = -1;
    assert_int_equal(host_hover(h, helve_v2(400, 297.5)), 0);
    strokes[1].priority = 1;
    assert_int_equal(host_hover(h, helve_v2(400, 302.9)), 1);
    assert_int_equal(host_hover(h, helve_v2(400, 303.1)), 0);
    host_close(h);
}

TEST(a_shape_can_be_invisible_or_not_pickable) {
    stroke strokes[2] = {{{-1, 0, 0}, {1, 0, 0}, .usage = HELVE_DRAW_ONLY},
                         {{-1, 1, 0}, {1, 1, 0}, .usage = HELVE_PICK_ONLY}};
    host *h = host_open(eye_flat(), submit_strokes, strokes);
    assert_int_equal(host_hover(h, helve_v2(400, 300)), HELVE_NO_PART);
    assert_int_equal(host_hover(h, helve_v2(400, 200)), 1);
    assert_int_equal(host_layer(h, HELVE_LAYER_WORLD)->line_count, 1);
    host_close(h);
}

TEST(a_hit_gives_the_nearest_point_of_a_line_that_runs_behind_the_camera) {
    stroke strokes[2] = {{.from = {1, -1, -40}, .to = {1, -1, 30}},
                         {.from = {0, 0, 11}, .to = {1, 0, 20}}};
    const eye e = eye_front();
    host *h = host_open(e, submit_strokes, strokes);
    assert_int_equal(host_hover(h, eye_project(&e, helve_v3(1, -1, 7))), 0);
    assert_vec3_near(helve_get_hovered(h->ctx)->position_world, helve_v3(1, -1, 7), 1e-6);
    assert_near(helve_get_hovered(h->ctx)->depth, 3, 1e-6);
    assert_int_equal(host_hover(h, eye_project(&e, helve_v3(1, -1, 20))), HELVE_NO_PART);
    assert_int_equal(host_hover(h, helve_v2(400, 300)), HELVE_NO_PART);
    host_close(h);
}

TEST(the_screen_layer_is_in_pixels_from_the_viewports_corner) {
    stroke strokes[2] = {{{10, 20, 0}, {60, 20, 0}, .layer = HELVE_LAYER_SCREEN}};
    eye e = eye_oblique();
    e.viewport.x = 100;
    host *h = host_open(e, submit_strokes, strokes);
    assert_int_equal(host_hover(h, helve_v2(130, 22)), 0);
    assert_vec3_near(helve_get_hovered(h->ctx)->position_world, helve_v3(30, 20, 0), 1e-12);
    host_close(h);
}

static bool hides_the_left(void *user, const helve_hidden_query *query) {
    (void)user;
    return query->position_world.x < 0;
}

TEST(the_hosts_scene_hides_only_the_world_layer_from_picking) {
    stroke strokes[2] = {{{-1, 0, 0}, {1, 0, 0}, .layer = HELVE_LAYER_WORLD},
                         {{-1, 1, 0}, {1, 1, 0}, .layer = HELVE_LAYER_FOREGROUND}};
    host *h = host_open(eye_flat(), submit_strokes, strokes);
    helve_get_settings(h->ctx)->is_hidden = hides_the_left;
    assert_int_equal(host_hover(h, helve_v2(350, 300)), HELVE_NO_PART);
    assert_int_equal(host_hover(h, helve_v2(450, 300)), 0);
    assert_int_equal(host_hover(h, helve_v2(350, 200)), 1);
    host_close(h);
}

static helve_status submit_solids(host *h, void *user) {
    (void)user;
    const helve_vec3 corners[] = {{-3, 0, 0}, {-2, 0, 0}, {-3, 1, 0}};
    helve_begin_control(h->ctx, 1, NULL);
    helve_draw_polygon(h->ctx, corners, 3, HELVE_SOLID);
    helve_set_part(h->ctx, 1);
    helve_draw_sphere(h->ctx, helve_v3(0, 0, 0), 1, HELVE_SOLID);
    helve_set_part(h->ctx, 2);
    helve_draw_circle(h->ctx, helve_v3(3, 0, 0), helve_axis(2), 0.5, HELVE_WIRE);
    helve_set_part(h->ctx, 3);
    helve_draw_square_point(h->ctx, helve_v3(0, 2, 0), 40);
    return helve_end_control(h->ctx);
}

TEST(filled_shapes_are_picked_inside_and_wires_only_along_their_lines) {
    host *h = host_open(eye_flat(), submit_solids, NULL);
    assert_int_equal(host_hover(h, helve_v2(130, 270)), 0);
    assert_int_equal(host_hover(h, helve_v2(155, 245)), 0);
    assert_near(helve_get_hovered(h->ctx)->distance_px, 5 * sqrt(2), 1e-4);
    assert_int_equal(host_hover(h, helve_v2(156, 244)), HELVE_NO_PART);
    assert_int_equal(host_hover(h, helve_v2(460, 300)), 1);
    assert_vec3_near(helve_get_hovered(h->ctx)->position_world, helve_v3(0.6, 0, 0.8), 0.005);
    assert_int_equal(host_hover(h, helve_v2(700, 300)), HELVE_NO_PART);
    assert_int_equal(host_hover(h, helve_v2(700, 345)), 2);
    assert_int_equal(host_hover(h, helve_v2(425, 125)), 3);
    assert_int_equal(host_hover(h, helve_v2(426, 126)), HELVE_NO_PART);
    assert_int_equal(helve_list_parts(h->ctx, 0, NULL, 0), 4);
    host_close(h);
}

/* A control whose shape is the column of pixels at x = 200. */
static helve_status submit_measured(host *h, void *user) {
    (void)user;
    helve_begin_control(h->ctx, 1, NULL);
    const helve_pointer *pointer = helve_get_pointer(h->ctx);
    if (pointer) {
        helve_add_pick_distance(h->ctx, fabs(pointer->position_px.x - 200), helve_v3(0, 0, 0));
    }
    return helve_end_control(h->ctx);
}

TEST(a_control_can_give_its_own_distance) {
    host *h = host_open(eye_flat(), submit_measured, NULL);
    assert_int_equal(host_hover(h, helve_v2(210, 50)), HELVE_NO_PART);
    helve_feed_move(h->ctx, 205, 500);
    assert_true(helve_needs_redraw(h->ctx));
    host_settle(h);
    assert_true(host_press(h, helve_v2(205, 500)));
    host_close(h);
}

TEST(where_viewports_overlap_the_one_that_ended_last_has_the_pointer) {
    stroke strokes[2] = {{.from = {-9, 0, 0}, .to = {9, 0, 0}}};
    host *h = host_open(eye_flat(), submit_strokes, strokes);
    helve_view inset = h->view;
    inset.id = 2;
    inset.viewport_px = (helve_rect){500, 250, 100, 100};
    helve_begin(h->ctx, &inset);
    helve_end(h->ctx);
    assert_false(helve_feed_press(h->ctx, 550, 300, HELVE_BUTTON_PRIMARY));
    helve_remove_view(h->ctx, 2);
    assert_true(helve_feed_press(h->ctx, 550, 300, HELVE_BUTTON_PRIMARY));
    assert_null(helve_get_draw_data(h->ctx, 2));
    host_close(h);
}

static helve_status submit_cone(host *h, void *user) {
    helve_begin_control(h->ctx, 1, NULL);
    helve_draw_cone(h->ctx, helve_v3(0, 0, 0), helve_v3(0, 0, *(double *)user), 1, HELVE_SOLID);
    return helve_end_control(h->ctx);
}

/* A cone is convex, so each point of it that faces the camera is the first on its ray. */
TEST(a_solid_cone_is_hit_on_its_true_surface_from_any_side) {
    random_source source = {11};
    int hits[2] = {0, 0};
    for (int i = 0; i < 1000; i++) {
        const eye e = eye_random(&source, helve_v3(0, 0, 0));
        double height = random_between(&source, 0.2, 1.2);
        const double part = random_between(&source, 0.05, 0.95);
        const double angle = random_between(&source, 0, 2 * HELVE_PI);
        const int on_side = i % 2;
        const helve_vec3 point =
            helve_v3(part * cos(angle), part * sin(angle), on_side * (1 - part) * height);
        const helve_vec3 normal = helve_normalize(
            on_side ? helve_v3(cos(angle), sin(angle), 1 / height) : helve_v3(0, 0, -1));
        host *h = host_open(e, submit_cone, &height);
        helve_hit hit;
        if (helve_dot(normal, eye_sight(&e, point)) < -0.1 &&
            helve_pick(h->ctx, 0, eye_project(&e, point), &hit)) {
            assert_vec3_near(hit.position_world, point, 1e-4);
            hits[on_side]++;
        }
        host_close(h);
    }
    assert_true(hits[0] > 150 && hits[1] > 150);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solid_cone_is_hit_on_its_true_surface_from_any_side),
        cmocka_unit_test(priority_decides_then_distance_then_depth),
        cmocka_unit_test(a_shape_can_be_invisible_or_not_pickable),
        cmocka_unit_test(a_hit_gives_the_nearest_point_of_a_line_that_runs_behind_the_camera),
        cmocka_unit_test(the_screen_layer_is_in_pixels_from_the_viewports_corner),
        cmocka_unit_test(the_hosts_scene_hides_only_the_world_layer_from_picking),
        cmocka_unit_test(filled_shapes_are_picked_inside_and_wires_only_along_their_lines),
        cmocka_unit_test(a_control_can_give_its_own_distance),
        cmocka_unit_test(where_viewports_overlap_the_one_that_ended_last_has_the_pointer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
