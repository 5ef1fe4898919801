/* A view whose style is scaled, in eye_flat: the origin is at (400, 300), and a unit is 100 px. */
#include "support/check.h"
#include "support/depot.h"

static helve_status show_gizmo(host *h, void *trs) {
    return helve_gizmo_trs(h->ctx, helve_id_of("gizmo"), trs, NULL);
}

static host *open_doubled(host_scene_fn *scene, void *user) {
    host *h = host_open(eye_flat(), scene, user);
    h->view.style_scale = 2;
    host_settle(h);
    return h;
}

TEST(the_gizmo_and_the_click_distance_grow_and_the_drag_follows_the_pointer) {
    helve_trs trs = {.rotation.w = 1, .scale = {1, 1, 1}};
    host *h = open_doubled(show_gizmo, &trs);
    host_drag(h, helve_v2(580, 300), helve_v2(585, 300));
    assert_near(trs.translation.x, 0, 0);
    host_drag(h, helve_v2(580, 300), helve_v2(680, 300));
    assert_near(trs.translation.x, 1, 1e-9);
    host_close(h);
}

TEST(a_finger_reaches_twice_as_far) {
    helve_trs trs = {.rotation.w = 1, .scale = {1, 1, 1}};
    host *h = open_doubled(show_gizmo, &trs);
    const helve_pointer finger = {HELVE_POINTER_TOUCH, .position_px = {540, 300 + 31}};
    assert_true(helve_feed(h->ctx, &(helve_input){.type = HELVE_INPUT_PRESS,
                                                  .pointer = finger,
                                                  .buttons = HELVE_BUTTON_PRIMARY}));
    host_close(h);
}

static helve_status set_a_size(host *h, void *seen) {
    *(double *)seen = helve_get_style(h->ctx)->label_size_px;
    helve_get_style(h->ctx)->dot_size_px = 5;
    return 0;
}

TEST(outside_the_view_the_style_is_as_the_host_set_it) {
    double seen = 0;
    host *h = open_doubled(set_a_size, &seen);
    assert_near(seen, 26, 0);
    assert_near(helve_get_style(h->ctx)->label_size_px, 13, 0);
    assert_near(helve_get_style(h->ctx)->dot_size_px, 5, 0);
    host_close(h);
}

TEST(a_scale_that_is_negative_or_not_finite_is_refused_and_leaves_the_style_alone) {
    double seen = 0;
    host *h = open_doubled(set_a_size, &seen);
    const double bad[] = {-1, INFINITY, NAN};
    for (int i = 0; i < 3; i++) {
        h->view.style_scale = bad[i];
        host_frame(h);
        assert_int_equal(host_take_error(h), HELVE_ERROR_INVALID_ARGUMENT);
        assert_near(helve_get_style(h->ctx)->label_size_px, 13, 0);
    }
    host_close(h);
}

TEST(a_lights_icon_grows) {
    for (int scale = 1; scale <= 2; scale++) {
        depot *s = depot_open(eye_flat());
        s->h->view.style_scale = scale;
        helve_visualizers_add(s->visualizers, "lamp", helve_point_light_visualizer());
        depot_put(s, 1, "lamp", &(helve_light_value){0}, sizeof(helve_light_value))->selected =
            false;
        /* Its radius is 14 px. */
        assert_int_not_equal(host_hover(s->h, helve_v2(400 + 13 * scale, 300)), HELVE_NO_PART);
        assert_int_equal(host_hover(s->h, helve_v2(400 + 15 * scale, 300)), HELVE_NO_PART);
        depot_close(s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gizmo_and_the_click_distance_grow_and_the_drag_follows_the_pointer),
        cmocka_unit_test(a_finger_reaches_twice_as_far),
        cmocka_unit_test(outside_the_view_the_style_is_as_the_host_set_it),
        cmocka_unit_test(
            a_scale_that_is_negative_or_not_finite_is_refused_and_leaves_the_style_alone),
        cmocka_unit_test(a_lights_icon_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
