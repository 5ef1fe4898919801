#include "support/check.h"
#include "support/host.h"

typedef struct corner {
    helve_orientation_options options;
    helve_vec3 side;
} corner;

static helve_status show_widget(host *h, void *user) {
    corner *c = user;
    const helve_mat4 far_away =
        helve_mat4_from_trs(&(helve_trs){{90, 0, 0}, {0, 1, 0, 0}, {-2, 3, 4}});
    helve_set_matrix(h->ctx, &far_away);
    return helve_orientation(h->ctx, 1, &c->side, &c->options);
}

TEST(each_end_lies_where_its_axis_points_and_a_click_gives_that_side) {
    eye e = eye_oblique();
    e.viewport = (helve_rect){100, 50, 400, 300};
    const helve_vec2 centres[4] = {{444, 106}, {156, 106}, {156, 294}, {444, 294}};
    for (int i = 0; i < 4 * 6; i++) {
        corner c = {.options.corner = (helve_corner)(i / 6)};
        host *h = host_open(e, show_widget, &c);
        const helve_vec3 side = helve_mul(helve_axis(i % 3), i % 6 < 3 ? 1 : -1);
        const helve_vec2 seen = {helve_dot(side, e.right), -helve_dot(side, e.up)};
        assert_true(host_press(h, helve_vec2_add(centres[i / 6], helve_vec2_mul(seen, 35))));
        assert_true(helve_is_zero(c.side));
        host_release(h);
        assert_true(h->statuses & HELVE_CLICKED);
        assert_vec3_near(c.side, side, 0);
        host_close(h);
    }
}

TEST(the_end_that_faces_the_camera_turns_the_view_around) {
    corner c = {0};
    host *h = host_open(eye_flat(), show_widget, &c);
    host_drag(h, helve_v2(744, 56), helve_v2(745, 57));
    assert_vec3_near(c.side, helve_v3(0, 0, -1), 0);
    assert_string_equal(
        helve_orientation_part_name(host_last_event(h, HELVE_EVENT_CLICKED)->event.grab.part),
        "view.+z");
    host_close(h);
}

TEST(a_release_elsewhere_chooses_nothing_and_tab_passes_it_by) {
    corner c = {0};
    host *h = host_open(eye_flat(), show_widget, &c);
    host_drag(h, helve_v2(744, 56), helve_v2(400, 300));
    assert_true(helve_is_zero(c.side));
    assert_false(host_command(h, HELVE_COMMAND_NEXT));
    host_close(h);
}

TEST(a_negative_radius_is_refused) {
    host *h = host_open(eye_flat(), show_widget, &(corner){.options.radius_px = -1});
    assert_true(h->status & HELVE_REFUSED);
    assert_int_equal(host_take_error(h), HELVE_ERROR_INVALID_ARGUMENT);
    host_close(h);
}

static helve_status show_cube(host *h, void *user) {
    corner *c = user;
    return helve_orientation_cube(h->ctx, 1, &c->side, &c->options);
}

TEST(the_cubes_faces_edges_and_corners_lie_where_they_point_and_give_those_sides) {
    for (int i = 0; i < 27; i++) {
        const int signs[3] = {i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1};
        const helve_vec3 side = {signs[0], signs[1], signs[2]};
        if (helve_is_zero(side)) {
            continue;
        }
        const eye e = eye_at(helve_add(helve_mul(side, 5), helve_v3(1, 2, 1.5)), helve_v3(0, 0, 0));
        corner c = {0};
        host *h = host_open(e, show_cube, &c);
        const helve_vec2 at = {744 + 25 * helve_dot(side, e.right),
                               56 - 25 * helve_dot(side, e.up)};
        host_drag(h, at, at);
        assert_vec3_near(c.side, helve_normalize(side), 1e-15);
        host_close(h);
    }
    assert_string_equal(helve_orientation_part_name(25), "view.-x-y-z");
    assert_null(helve_orientation_part_name(27));
}

TEST(a_drag_gives_each_frames_travel_while_the_camera_turns_and_chooses_no_side) {
    for (int is_cube = 0; is_cube < 2; is_cube++) {
        helve_vec2 travel;
        corner c = {.options.travel_px = &travel};
        host *h = host_open(eye_flat(), is_cube ? show_cube : show_widget, &c);
        helve_get_settings(h->ctx)->snapping = true;
        assert_true(host_press(h, helve_v2(760, 72)));
        helve_feed_move(h->ctx, 750.1, 77);
        host_frame(h);
        assert_vec2_near(travel, helve_v2(-9.9, 5), 1e-9);
        assert_true(h->status & HELVE_CHANGED);
        host_look(h, eye_oblique());
        assert_vec2_near(travel, helve_v2(0, 0), 0);
        helve_feed_move(h->ctx, 700, 77);
        host_frame(h);
        assert_vec2_near(travel, helve_v2(-50.1, 0), 1e-9);
        helve_feed_command(h->ctx, HELVE_COMMAND_CANCEL);
        host_frame(h);
        assert_vec2_near(travel, helve_v2(60, -5), 1e-9);
        host_release(h);
        host_look(h, eye_flat());
        host_drag(h, helve_v2(744, 56), helve_v2(749, 56));
        assert_false(h->statuses & HELVE_CLICKED);
        host_drag(h, helve_v2(744, 56), helve_v2(745, 56));
        assert_vec3_near(c.side, helve_v3(0, 0, -1), 0);
        host_close(h);
    }
}

TEST(a_click_between_the_ends_is_no_choice) {
    helve_vec2 travel;
    host *h = host_open(eye_flat(), show_widget, &(corner){.options.travel_px = &travel});
    host_drag(h, helve_v2(764, 76), helve_v2(764, 76));
    assert_false(h->statuses & HELVE_CLICKED);
    host_close(h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_end_lies_where_its_axis_points_and_a_click_gives_that_side),
        cmocka_unit_test(the_end_that_faces_the_camera_turns_the_view_around),
        cmocka_unit_test(a_release_elsewhere_chooses_nothing_and_tab_passes_it_by),
        cmocka_unit_test(a_negative_radius_is_refused),
        cmocka_unit_test(
            the_cubes_faces_edges_and_corners_lie_where_they_point_and_give_those_sides),
        cmocka_unit_test(
            a_drag_gives_each_frames_travel_while_the_camera_turns_and_chooses_no_side),
        cmocka_unit_test(a_click_between_the_ends_is_no_choice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
