/* Lights and cameras: icons, handles, and looking through a camera. */
#include "editor/support/cubes.h"

#include <string.h>

TEST(an_icon_selects_its_node_unless_it_is_hidden) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "down 700 200\nup\nhold shift\ndown 100 100\nup\nhold");
    assert_selected(ed, "[5, 3]");
    play(ed, "select none\nhide bulb\ndown 700 200\nup");
    assert_selected(ed, "[]");
    play(ed, "icons off\ndown 100 100\nup");
    assert_selected(ed, "[]");
    assert_steps(ed, 0);
}

TEST(a_click_through_the_gizmo_reaches_an_icon) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "select lens\nset translation 4.6 2 0\ndown 700 200\nup");
    assert_selected(ed, "[5]");
}

TEST(a_drag_of_a_range_is_one_step_and_cancelling_leaves_none) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "select spot");
    drag_handle(ed, "light.range", 50, 0);
    assert_near(document_get_light(ed->doc, 0)->range, 5, 1e-9);
    assert_true(document_get_light(ed->doc, 0)->outer_cone_rad == 0.43);
    assert_string_equal(document_undo_name(ed->doc), "Edit Light");
    play(ed, "undo\nselect bulb\ndown 530 200\nmove 500 200");
    assert_near(document_get_light(ed->doc, 1)->range, 4, 0.01);
    play(ed, "key escape\nup");
    assert_true(document_get_light(ed->doc, 1)->range == 0 && !document_is_modified(ed->doc));
    assert_int_equal(document_redo_steps(ed->doc), 1);
}

TEST(framing_a_light_brings_its_handles_into_view) {
    g_autoptr(editor) ed = open_flight();
    assert_null(strstr(play(ed, "select spot\nset light.range 90\nprint handles"), "light.range"));
    assert_non_null(strstr(play(ed, "frame\nprint handles"), "light.range"));
}

TEST(a_cones_inner_angle_stays_below_its_outer_one) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "select spot");
    drag_handle(ed, "light.outer", -400, -90);
    drag_handle(ed, "light.inner", -400, 300);
    const document_light *light = document_get_light(ed->doc, 0);
    assert_true(light->inner_cone_rad >= 0 && light->outer_cone_rad <= HELVE_PI / 2);
    assert_true((float)light->inner_cone_rad < (float)light->outer_cone_rad);
    assert_steps(ed, 2);
}

TEST(a_cameras_clip_planes_are_dragged_and_a_locked_one_has_no_handles) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "select lens");
    drag_handle(ed, "camera.far", -100, 0);
    const document_camera *camera = document_get_camera(ed->doc, 0);
    assert_near(camera->zfar, 2, 1e-9);
    assert_true(camera->yfov_rad == 0.7);
    assert_null(strstr(play(ed, "lock\nprint handles"), "camera."));
}

TEST(undoing_or_deleting_in_the_middle_of_a_drag_cancels_it_first) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "select lens\ndown 750 550\nmove 700 550\nkey delete\nmove 650 550\nup");
    assert_null(document_get_node(ed->doc, LENS));
    play(ed, "undo\nselect lens\ndown 750 550\nmove 700 550\nkey ctrl+z\nmove 650 550\nup");
    assert_true(document_get_camera(ed->doc, 0)->zfar == 4 && !document_is_modified(ed->doc));
}

TEST(the_view_follows_a_camera_until_it_is_moved_or_sent_back) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "key 0\nselect lens\nset translation 1 2 3");
    assert_vec3_near(ed->seen_camera.eye, helve_v3(1, 2, 3), 1e-9);
    assert_vec3_near(ed->seen_camera.forward, helve_v3(1, 0, 0), 1e-9);
    /* A picture twice as wide as high must fit a viewport of 4 by 3. */
    assert_near(tan(ed->camera.fov_rad / 2), 1.5 * tan(0.35), 1e-9);
    play(ed, "key 0");
    assert_vec3_near(ed->camera.eye, helve_v3(0, 0, 10), 0);
    play(ed, "look-through on\nswipe 30 0\nset translation 9 9 9");
    assert_true(helve_length(helve_sub(ed->camera.eye, helve_v3(9, 9, 9))) > 1);
    play_failing(ed, "delete\nlook-through", "no camera");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_icon_selects_its_node_unless_it_is_hidden),
        cmocka_unit_test(a_click_through_the_gizmo_reaches_an_icon),
        cmocka_unit_test(a_drag_of_a_range_is_one_step_and_cancelling_leaves_none),
        cmocka_unit_test(framing_a_light_brings_its_handles_into_view),
        cmocka_unit_test(a_cones_inner_angle_stays_below_its_outer_one),
        cmocka_unit_test(a_cameras_clip_planes_are_dragged_and_a_locked_one_has_no_handles),
        cmocka_unit_test(undoing_or_deleting_in_the_middle_of_a_drag_cancels_it_first),
        cmocka_unit_test(the_view_follows_a_camera_until_it_is_moved_or_sent_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
