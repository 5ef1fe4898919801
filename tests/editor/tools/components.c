/* Lights and cameras: icons, handles, and looking through a camera. */
#include "workspace/components.h"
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
    assert_near(document_get_light(ed->ws->doc, 0)->range, 5, 1e-9);
    assert_true(document_get_light(ed->ws->doc, 0)->outer_cone_rad == 0.43);
    assert_string_equal(document_undo_name(ed->ws->doc), "Edit Light");
    play(ed, "undo\nselect bulb\ndown 530 200\nmove 500 200");
    assert_near(document_get_light(ed->ws->doc, 1)->range, 4, 0.01);
    play(ed, "key escape\nup");
    assert_true(document_get_light(ed->ws->doc, 1)->range == 0 &&
                !document_is_modified(ed->ws->doc));
    assert_int_equal(document_redo_steps(ed->ws->doc), 1);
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
    const document_light *light = document_get_light(ed->ws->doc, 0);
    assert_true(light->inner_cone_rad >= 0 && light->outer_cone_rad <= HELVE_PI / 2);
    assert_true((float)light->inner_cone_rad < (float)light->outer_cone_rad);
    assert_steps(ed, 2);
}

TEST(a_cameras_clip_planes_are_dragged_and_a_locked_one_has_no_handles) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "select lens");
    drag_handle(ed, "camera.far", -100, 0);
    const document_camera *camera = document_get_camera(ed->ws->doc, 0);
    assert_near(camera->zfar, 2, 1e-9);
    assert_true(camera->yfov_rad == 0.7);
    assert_null(strstr(play(ed, "lock\nprint handles"), "camera."));
}

TEST(undoing_or_deleting_in_the_middle_of_a_drag_cancels_it_first) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "select lens\ndown 750 550\nmove 700 550\nkey delete\nmove 650 550\nup");
    assert_null(document_get_node(ed->ws->doc, LENS));
    play(ed, "undo\nselect lens\ndown 750 550\nmove 700 550\nkey ctrl+z\nmove 650 550\nup");
    assert_true(document_get_camera(ed->ws->doc, 0)->zfar == 4 &&
                !document_is_modified(ed->ws->doc));
}

TEST(the_view_follows_a_camera_until_it_is_moved_or_sent_back) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "key 0\nselect lens\nset translation 1 2 3");
    assert_vec3_near(ed->ws->seen_camera.eye, helve_v3(1, 2, 3), 1e-9);
    assert_vec3_near(ed->ws->seen_camera.forward, helve_v3(1, 0, 0), 1e-9);
    /* A picture twice as wide as high must fit a viewport of 4 by 3. */
    assert_near(tan(ed->ws->camera.fov_rad / 2), 1.5 * tan(0.35), 1e-9);
    play(ed, "key 0");
    assert_vec3_near(ed->ws->camera.eye, helve_v3(0, 0, 10), 0);
    play(ed, "look-through on\nswipe 30 0\nset translation 9 9 9");
    assert_true(helve_length(helve_sub(ed->ws->camera.eye, helve_v3(9, 9, 9))) > 1);
    play_failing(ed, "delete\nlook-through", "no camera");
}

static helve_vec3 shining_of(const editor *ed, int node) {
    const helve_mat4 world = document_world(ed->ws->doc, node);
    return helve_mul(helve_normalize(helve_mat4_column(&world, 2)), -1);
}

/* The dot moves on a sphere of 170 px. */
TEST(a_directional_light_is_aimed_by_its_dot_under_any_parent) {
    const char *const parents[] = {"set scale 1 1 1", "set scale -3 1 0.5\nset rotation 20 30 40"};
    for (size_t i = 0; i < G_N_ELEMENTS(parents); i++) {
        g_autoptr(editor) ed = open_flight();
        play(ed, "add directional-light\nrename sun\nset rotation -40 70 0\ngroup");
        play(ed, parents[i]);
        play(ed, "select sun");
        const int sun = selection_active(&ed->ws->selection);
        const int steps = (int)document_undo_steps(ed->ws->doc);
        const helve_trs rest = *local_of(ed, sun);
        const helve_vec3 from = shining_of(ed, sun);
        g_autofree char *away =
            g_strdup_printf("down %.0f %.0f\nmove 300 200", 400 + 170 * from.x, 300 - 170 * from.y);
        play(ed, away);
        assert_true(workspace_is_dragging(ed->ws));
        play(ed, "key escape\nup");
        assert_false(workspace_is_dragging(ed->ws));
        assert_memory_equal(local_of(ed, sun), &rest, sizeof rest);
        drag_handle(ed, "light.direction", 170 * (0.6 - from.x), 170 * from.y);
        assert_vec3_near(shining_of(ed, sun), helve_v3(0.6, 0, copysign(0.8, from.z)), 1e-9);
        assert_steps(ed, steps + 1);
        play(ed, "undo");
        assert_memory_equal(local_of(ed, sun), &rest, sizeof rest);
    }
}

static editor *open_text(const char *json) {
    g_autoptr(GBytes) bytes = g_bytes_new(json, strlen(json));
    editor *ed = editor_new(document_open_bytes(bytes, "scene.gltf", NULL));
    play(ed, "viewport 800 600\ncamera eye 0 0 10 target 0 0 0 up 0 1 0 ortho 12");
    return ed;
}

TEST(a_shared_camera_is_counted_and_keeps_its_mirroring_when_dragged) {
    g_autoptr(editor) ed = open_text(
        "{\"asset\": {\"version\": \"2.0\"}, \"nodes\": [{\"camera\": 0}, {\"camera\": 0}, {}],"
        "\"cameras\": [{\"type\": \"orthographic\","
        "\"orthographic\": {\"xmag\": -4, \"ymag\": 4, \"znear\": 0, \"zfar\": 5}}]}");
    play(ed, "select @1");
    assert_int_equal(components_count_users(ed->ws, 1, false), 2);
    assert_int_equal(components_count_users(ed->ws, 1, true), 0);
    drag_handle(ed, "camera.xmag", 50, 0);
    assert_near(document_get_camera(ed->ws->doc, 0)->xmag, -5, 1e-9);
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
        cmocka_unit_test(a_directional_light_is_aimed_by_its_dot_under_any_parent),
        cmocka_unit_test(a_shared_camera_is_counted_and_keeps_its_mirroring_when_dragged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
