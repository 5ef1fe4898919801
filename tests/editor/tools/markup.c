#include "editor/support/cubes.h"

#include "document/markup.h"
#include "workspace/properties.h"

#include <glib/gstdio.h>

static document_collider collider_of(const editor *ed, int node) {
    document_collider collider;
    assert_true(document_get_collider(ed->ws->doc, node, &collider));
    return collider;
}

static void save_and_open(editor *ed) {
    g_autofree char *path = NULL;
    assert_true(g_close(g_file_open_tmp("markup-XXXXXX.glb", &path, NULL), NULL));
    g_autofree char *lines = g_strdup_printf("save \"%s\" overwrite\nopen \"%s\"", path, path);
    play(ed, lines);
    g_unlink(path);
}

TEST(a_field_takes_an_expression_for_every_selected_node) {
    g_autoptr(editor) ed = open_street();
    play(ed, "select crate house\nset translation.z 1 m + 50 cm");
    assert_at(ed, CRATE, 0, 1, 1.5);
    assert_at(ed, HOUSE, -5, 0, 1.5);
    play_failing(ed, "set translation.z 1/0", "");
    play_failing(ed, "set translation.w 1", "no property");
    assert_steps(ed, 1);
}

TEST(a_scrub_is_one_step) {
    g_autoptr(editor) ed = open_street();
    play(ed, "select crate house\nnudge translation.y 1\nnudge translation.y 3 instead");
    assert_at(ed, CRATE, 0, 4, 0);
    assert_at(ed, HOUSE, -5, 3, 0);
    assert_steps(ed, 1);
    play(ed, "nudge translation.y 0 instead");
    assert_steps(ed, 0);
}

TEST(size_counts_the_parents_scale) {
    g_autoptr(editor) ed = open_street();
    play(ed, "select barrel\nset size.x 6");
    assert_vec3_near(local_of(ed, BARREL)->scale, helve_v3(1.5, 0.5, 0.5), 1e-9);
    play_failing(ed, "set size.y 0", "greater than zero");
}

/* The triangle 0 0, 1 0, 0 1, turned by 45 degrees: it is half as high as its box then is. */
static const char WEDGE[] =
    "{\"asset\": {\"version\": \"2.0\"}, \"scenes\": [{\"nodes\": [0]}], \"nodes\": ["
    "{\"name\": \"prop\", \"children\": [1]},"
    "{\"mesh\": 0, \"rotation\": [0, 0, 0.3826834323650898, 0.9238795325112867]}],"
    "\"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0}}]}],"
    "\"accessors\": [{\"bufferView\": 0, \"componentType\": 5126, \"count\": 3,"
    "\"type\": \"VEC3\", \"min\": [0, 0, 0], \"max\": [1, 1, 0]}],"
    "\"bufferViews\": [{\"buffer\": 0, \"byteLength\": 36}],"
    "\"buffers\": [{\"byteLength\": 36, \"uri\": \"data:application/octet-stream;base64,"
    "AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA\"}]}";

TEST(size_is_that_of_the_vertices_of_a_turned_part) {
    g_autoptr(editor) ed = open_street();
    g_autofree char *path = NULL;
    assert_true(g_close(g_file_open_tmp("wedge-XXXXXX.gltf", &path, NULL), NULL));
    assert_true(g_file_set_contents(path, WEDGE, -1, NULL));
    g_autofree char *lines = g_strdup_printf("open \"%s\"\nselect prop\nset size.y 3", path);
    play(ed, lines);
    g_unlink(path);
    assert_vec3_near(local_of(ed, 0)->scale, helve_v3(1, 3 * G_SQRT2, 1), 1e-9);
}

TEST(a_typed_size_of_nothing_says_where_it_stopped) {
    g_autoptr(editor) ed = open_street();
    play(ed, "select crate\nmode bounds\ndown 425 250\nmove 440 250\ntype -1\nkey enter\nup");
    assert_non_null(ed->ws->remarks.text);
    assert_non_null(strstr(ed->ws->remarks.text, "scale stops at"));
}

TEST(custom_properties_keep_their_neighbours_text) {
    g_autoptr(editor) ed = open_street();
    play(ed, "select crate house\nextra loot \"[1, true]\"");
    play_failing(ed, "extra loot {", "JSON");
    assert_steps(ed, 1);
    save_and_open(ed);
    assert_string_equal(play(ed, "print extras house"), "{\"rent\": 1.50, \"loot\": [1,true]}\n");
    play(ed, "select crate\nremove-extra loot");
    assert_string_equal(play(ed, "print extras crate"), "{}\n");
}

TEST(a_custom_property_has_a_value_only_where_all_that_is_selected_agrees) {
    g_autoptr(editor) ed = open_street();
    play(ed, "select crate\nextra loot 1\nextra door 1\nselect house\nextra door 2\n"
             "select crate house\nextra team 7");
    g_auto(GStrv) extras = property_extras(ed->ws);
    g_autofree char *joined = g_strjoinv("|", extras);
    assert_string_equal(joined, "rent||door||team|7|loot|");
}

TEST(a_collider_fits_a_prop_whose_meshes_are_off_centre) {
    g_autoptr(editor) ed = open_street();
    play(ed, "select house\ncollider box");
    assert_steps(ed, 1);
    save_and_open(ed);
    assert_vec3_near(collider_of(ed, HOUSE).shape.size, helve_v3(2, 4, 2), 1e-9);
    assert_at(ed, collider_of(ed, HOUSE).holder, -5, 1, 0);
    play(ed, "select house\ncollider sphere");
    assert_near(collider_of(ed, HOUSE).shape.radius, sqrt(6), 1e-6);
    assert_int_equal(document_children(ed->ws->doc, HOUSE).count, 3);
    play(ed, "collider none");
    assert_int_equal(document_children(ed->ws->doc, HOUSE).count, 2);
}

TEST(editing_a_copys_collider_leaves_the_original) {
    g_autoptr(editor) ed = open_street();
    play(ed, "select crate\ncollider box\nduplicate\nset collider.size.x 5");
    assert_near(collider_of(ed, CRATE).shape.size.x, 2, 0);
    assert_near(collider_of(ed, selection_active(&ed->ws->selection)).shape.size.x, 5, 0);
    play(ed, "undo\nundo\nundo");
    assert_false(document_is_modified(ed->ws->doc));
}

TEST(a_collider_has_handles) {
    g_autoptr(editor) ed = open_street();
    play(ed, "select house\ncollider box");
    drag_handle(ed, "collider.-x", -50, 0);
    assert_near(collider_of(ed, HOUSE).shape.size.x, 3, 1e-6);
    assert_steps(ed, 2);
}

TEST(a_click_on_a_colliders_dot_selects_the_prop_behind_it) {
    g_autoptr(editor) ed = open_street();
    play(ed, "select house crate cart\ncollider box");
    play(ed, "move 150 250");
    assert_non_null(strstr(play(ed, "print state"), "collider."));
    play(ed, "down 150 250\nup");
    assert_selected(ed, "[2]");
    assert_steps(ed, 1);
}

TEST(a_sound_is_added_edited_and_saved) {
    g_autoptr(editor) ed = open_street();
    play_failing(ed, "select spawn\nsound \"" CUBES_PATH "\"", "MP3");
    play(ed, "sound\nset sound.inner 2\nset sound.outer 3");
    drag_handle(ed, "sound.outer", 20, 20);
    const int steps = document_undo_steps(ed->ws->doc);
    assert_int_equal(steps, 4);
    play(ed, "undo");
    save_and_open(ed);
    document_sound sound;
    assert_true(document_get_sound(ed->ws->doc, SPAWN, &sound));
    assert_near(sound.inner_radius, 2, 0);
    assert_near(sound.outer_radius, 3, 0);
    play(ed, "select spawn\nsound none");
    assert_false(document_get_sound(ed->ws->doc, SPAWN, NULL));
}

#define THREE_KEYS                                                                                 \
    "select crate\nkeyframe 0\ntime 1\nset translation 4 1 0\nkeyframe\n"                          \
    "time 2\nset translation 4 1 4\nkeyframe\n"

TEST(keys_make_a_path_that_survives_saving) {
    g_autoptr(editor) ed = open_street();
    play(ed, THREE_KEYS "interpolation linear");
    save_and_open(ed);
    assert_at(ed, CRATE, 0, 1, 0);
    play(ed, "time 1.5");
    assert_at(ed, CRATE, 4, 1, 2);
}

TEST(a_closed_path_stays_closed) {
    g_autoptr(editor) ed = open_street();
    play(ed, THREE_KEYS "path closed on\npath select 0\nset translation.y 7\ntime 100");
    assert_at(ed, CRATE, 0, 7, 0);
}

TEST(a_node_faces_along_its_path) {
    g_autoptr(editor) ed = open_street();
    play(ed, THREE_KEYS "interpolation linear\npath facing on\ntime 0.5");
    const helve_mat4 world = document_world(ed->ws->doc, CRATE);
    assert_vec3_near(helve_normalize(helve_mat4_column(&world, 2)), helve_v3(1, 0, 0), 1e-6);
}

TEST(a_camera_takes_the_views_lens_and_can_be_piloted) {
    g_autoptr(editor) ed = open_street();
    play(ed, "camera eye 0 0 500 target 0 0 0 up 0 1 0 fov 40\nadd camera");
    const int camera = selection_active(&ed->ws->selection);
    assert_non_null(strstr(play(ed, "print properties @9"), "\"camera.fov\": 40"));
    play(ed, "camera eye 3 4 5 target 0 0 0 up 0 1 0 fov 30\ncamera-to-view");
    assert_at(ed, camera, 3, 4, 5);
    play(ed, "set camera.fov 70\npilot on\nfly 0 1 0");
    assert_true(origin_of(ed, camera).y > 4);
    assert_vec3_near(origin_of(ed, camera), ed->ws->camera.eye, 1e-9);
    play(ed, "pilot off\nlook-through off");
    assert_near(ed->ws->camera.fov_rad, 30 * G_PI / 180, 1e-12);
}

TEST(an_empty_gets_a_collider_only_by_itself_and_can_then_still_be_clicked) {
    g_autoptr(editor) ed = open_street();
    document_collider collider;
    play(ed, "select-all\ncollider box");
    assert_true(document_get_collider(ed->ws->doc, CRATE, &collider));
    assert_false(document_get_collider(ed->ws->doc, SPAWN, &collider));
    play(ed, "select spawn\ncollider box\nselect none\ndown 500 100\nup");
    assert_true(document_get_collider(ed->ws->doc, SPAWN, &collider));
    assert_int_equal(selection_active(&ed->ws->selection), SPAWN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_field_takes_an_expression_for_every_selected_node),
        cmocka_unit_test(a_scrub_is_one_step),
        cmocka_unit_test(size_counts_the_parents_scale),
        cmocka_unit_test(size_is_that_of_the_vertices_of_a_turned_part),
        cmocka_unit_test(a_typed_size_of_nothing_says_where_it_stopped),
        cmocka_unit_test(custom_properties_keep_their_neighbours_text),
        cmocka_unit_test(a_custom_property_has_a_value_only_where_all_that_is_selected_agrees),
        cmocka_unit_test(a_collider_fits_a_prop_whose_meshes_are_off_centre),
        cmocka_unit_test(editing_a_copys_collider_leaves_the_original),
        cmocka_unit_test(a_collider_has_handles),
        cmocka_unit_test(a_click_on_a_colliders_dot_selects_the_prop_behind_it),
        cmocka_unit_test(a_sound_is_added_edited_and_saved),
        cmocka_unit_test(keys_make_a_path_that_survives_saving),
        cmocka_unit_test(a_closed_path_stays_closed),
        cmocka_unit_test(a_node_faces_along_its_path),
        cmocka_unit_test(a_camera_takes_the_views_lens_and_can_be_piloted),
        cmocka_unit_test(an_empty_gets_a_collider_only_by_itself_and_can_then_still_be_clicked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
