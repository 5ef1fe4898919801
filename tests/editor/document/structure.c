#include "editor/document/support/fixture.h"
#include "support/random.h"

#include <string.h>

TEST(renaming_escapes_the_name_and_an_empty_name_goes) {
    g_autoptr(document) doc = open_workshop();
    assert_true(document_rename(doc, CART, "\"\\\n\u00fc"));
    assert_true(document_rename(doc, TWIN, ""));
    assert_contains(saved_text(doc),
                    "{'name': '\\'\\\\\\u000a\u00fc', 'mesh': 0},\n    {'mesh': 0},");
}

TEST(deleting_keeps_ids_and_mends_every_index) {
    g_autoptr(document) doc = open_workshop();
    assert_true(document_delete(doc, (document_ids){(int[]){VICE, CART}, 2}, NULL));
    assert_null(document_get_node(doc, VICE));
    assert_string_equal(document_get_node(doc, TWIN)->name, "twin");
    assert_int_equal(document_node_index(doc, TWIN), TWIN - 2);
    assert_int_equal(document_node_at_index(doc, TWIN - 2), TWIN);
    const char *text = saved_text(doc);
    assert_contains(text, "'children': [1]}");
    assert_contains(text, "'nodes': [0, 2, 3, 4, 8, 9, 10]");
    assert_contains(text, "'nodes': [0, 11]");
    assert_contains(text, "'joints': [5, 6], 'skeleton': 5");
    assert_contains(text, "'swoop', 'channels': [{'sampler': 1, 'target': {'node': 3,");
    assert_contains(text, "'/nodes/10/translation'");
}

TEST(deleting_everything_leaves_no_empty_array) {
    g_autoptr(document) doc = open_workshop();
    const int roots[] = {BENCH, CAMERA, CART, TWIN, PUPPET, FLAG, PENNANT, NAILS, PLAN};
    assert_true(document_delete(doc, (document_ids){roots, G_N_ELEMENTS(roots)}, NULL));
    assert_null(document_animation_name(doc, ROLL));
    const char *text = saved_text(doc);
    assert_false(strstr(text, "\"nodes\"") || strstr(text, "\"skins\"") ||
                 strstr(text, "\"animations\"") || strstr(text, "[]"));
}

TEST(a_joint_cannot_be_deleted_or_taken_out_while_its_mesh_needs_it) {
    g_autoptr(document) doc = open_workshop();
    g_autoptr(GError) error = NULL;
    assert_false(document_delete(doc, (document_ids){(int[]){KNEE}, 1}, &error));
    assert_string_equal(error->message,
                        "knee is a joint of a skinned mesh; delete the two together.");
    assert_false(document_reparent(doc, KNEE, PUPPET, NULL));
    assert_true(document_reparent(doc, HIP, CAMERA, NULL));
    assert_true(delete_node(doc, CLOTH));
    assert_true(delete_node(doc, KNEE));
}

TEST(a_skinned_mesh_stays_in_the_scenes_that_have_its_joints) {
    g_autoptr(document) doc = open_workshop();
    assert_false(document_reparent(doc, CLOTH, BENCH, NULL));
    assert_false(document_reparent(doc, HIP, PLAN, NULL));
    assert_true(document_reparent(doc, CLOTH, DOCUMENT_NONE, NULL));
    document_show_scene(doc, 1);
    const int copy = document_duplicate(doc, CLOTH, NULL);
    assert_false(document_is_shown(doc, copy));
    document_show_scene(doc, 0);
    assert_true(document_is_shown(doc, copy));
}

TEST(where_an_unknown_extension_might_hold_an_index_entries_keep_theirs) {
    static const char *const cases[][2] = {{"{'target':12}", "12"},
                                           {"12", "12"},
                                           {"{'target':'/nodes/12'}", "12"},
                                           {"{'weight':0.5,'tag':'12'}", "8"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(document) doc =
            open_json(replaced(workshop_text(), "'name': 'cart'",
                               format("'extensions':{'ACME_link':%s}", cases[i][0])));
        assert_true(delete_node(doc, PUPPET));
        g_autoptr(document) saved = saved_and_reopened(doc, "saved.gltf");
        assert_string_equal(format("%d", document_find_node(saved, "nails")), cases[i][1]);
        assert_int_equal(document_node_index(doc, NAILS), document_find_node(saved, "nails"));
        assert_int_equal(document_shown_nodes(saved).count, document_shown_nodes(doc).count);
    }
}

TEST(reparenting_keeps_the_world_transform_even_where_that_takes_shear) {
    random_source source = {4};
    g_autoptr(document) doc =
        open_json("{" ASSET ",'nodes':[{'children':[1]},{},{'children':[3]},{}]}");
    int direct = 0;
    for (int round = 0; round < 300; round++) {
        document_begin(doc, "Try");
        for (int node = 0; node < 4; node++) {
            const helve_vec3 uneven = helve_add(helve_v3(2, -2, 2), random_point(&source, 1.5));
            const helve_trs trs = {random_point(&source, 5), random_rotation(&source),
                                   round % 2 ? uneven : helve_v3(2, 2, -2)};
            document_set_trs(doc, node, &trs);
        }
        const helve_mat4 before = document_world(doc, 1);
        assert_true(document_reparent(doc, 1, 3, NULL));
        assert_true(document_is_within(doc, 1, 3));
        assert_mat4_near(document_world(doc, 1), before, 1e-10);
        direct += document_get_node(doc, 1)->parent == 3;
        document_rollback(doc);
    }
    assert_int_equal(direct, 150);
}

TEST(reparenting_an_animated_node_keeps_its_motion) {
    g_autoptr(document) doc = open_workshop();
    document_preview(doc, ROLL, 1.5);
    const helve_mat4 before = document_world(doc, CART);
    assert_true(document_reparent(doc, CART, BENCH, NULL));
    assert_mat4_near(document_world(doc, CART), before, 1e-12);
    assert_int_equal(document_undo_steps(doc), 1);
}

TEST(reparenting_changes_no_more_than_it_must) {
    g_autoptr(document) doc = open_workshop();
    assert_true(document_reparent(doc, BENCH, CAMERA, NULL));
    const char *text = saved_text(doc);
    assert_contains(text, "[1, 2, -7], 'rotation': [0, 0.6, 0, 0.8], 'scale': [1, 2, 4]");
    assert_contains(text, "'top', 'nodes': [13]");
}

TEST(a_cycle_or_a_collapsed_parent_is_refused) {
    g_autoptr(document) doc = open_workshop();
    assert_false(document_reparent(doc, BENCH, VICE, NULL));
    assert_false(document_reparent(doc, BENCH, BENCH, NULL));
    assert_false(document_reparent(doc, BENCH, 99, NULL));
    document_set_trs(doc, CART, &(helve_trs){.rotation.w = 1});
    assert_false(document_reparent(doc, BENCH, CART, NULL));
    assert_int_equal(document_undo_steps(doc), 1);
}

TEST(a_duplicate_shares_meshes_and_has_its_own_light_skeleton_and_motion) {
    g_autoptr(document) doc = open_workshop();
    const int bench = document_duplicate(doc, BENCH, NULL);
    const int puppet = document_duplicate(doc, PUPPET, NULL);
    assert_string_equal(document_get_node(doc, document_duplicate(doc, bench, NULL))->name,
                        "bench.002");
    g_autoptr(document) saved = saved_and_reopened(doc, "saved.gltf");
    assert_string_equal(document_get_node(saved, bench)->name, "bench.001");
    assert_true(document_is_shown(saved, bench));
    assert_ptr_equal(document_get_node(saved, bench)->mesh, document_get_node(saved, BENCH)->mesh);
    const int lamp = document_children(saved, bench).ids[1];
    assert_mat4_near(document_world(saved, lamp), document_world(saved, LAMP), 0);
    assert_int_equal(document_get_node(saved, lamp)->light, 1);
    const int cloth = document_children(saved, puppet).ids[1];
    const int knee = document_get_skin(saved, document_get_node(saved, cloth)->skin)->joints[1];
    assert_true(document_is_within(saved, knee, puppet));
    assert_same_turn(document_sample(saved, knee, ROLL, 1).rotation, ((helve_quat){0, 0, 1, 0}), 0);
}

TEST(a_mesh_duplicated_beside_its_skeleton_follows_the_new_one) {
    g_autoptr(document) doc = open_workshop();
    int nodes[] = {CLOTH, HIP};
    assert_true(document_duplicate_all(doc, nodes, 2, NULL));
    assert_int_equal(document_get_skin(doc, document_get_node(doc, nodes[0])->skin)->joints[0],
                     nodes[1]);
    assert_int_equal(document_undo_steps(doc), 1);
}

TEST(added_lights_and_cameras_are_saved_and_go_with_their_nodes) {
    g_autoptr(document) doc = document_new();
    const char *empty = saved_text(doc);
    const int group = document_add(doc, DOCUMENT_EMPTY, DOCUMENT_NONE, NULL);
    const int sun = document_add(doc, DOCUMENT_DIRECTIONAL_LIGHT, group, NULL);
    const int plan = document_add(doc, DOCUMENT_ORTHOGRAPHIC_CAMERA, group, NULL);
    g_autoptr(document) saved = saved_and_reopened(doc, "saved.gltf");
    assert_contains(read_text("saved.gltf"), "'extensionsUsed': [\n    'KHR_lights_punctual'\n  ]");
    assert_int_equal(document_get_light(saved, document_get_node(saved, sun)->light)->type,
                     DOCUMENT_LIGHT_DIRECTIONAL);
    assert_true(document_get_camera(saved, document_get_node(saved, plan)->camera)->orthographic);
    assert_true(delete_node(doc, group));
    assert_string_equal(saved_text(doc), empty);
}

TEST(an_import_brings_the_shown_scene_and_shares_what_is_equal) {
    g_autoptr(document) doc = open_workshop();
    const int group = document_import(doc, open_file(WORKSHOP_PATH), CAMERA, NULL);
    assert_string_equal(document_get_node(doc, group)->name, "workshop");
    assert_int_equal(document_undo_steps(doc), 1);
    g_autoptr(document) saved = saved_and_reopened(doc, "saved.gltf");
    assert_int_equal(document_node_count(saved), 2 * WORKSHOP_NODES);
    const document *const both[] = {doc, saved};
    for (size_t i = 0; i < G_N_ELEMENTS(both); i++) {
        const document_node *bench = document_get_node(both[i], WORKSHOP_NODES + BENCH);
        assert_near(document_world(both[i], WORKSHOP_NODES + BENCH).m[14], 13, 0);
        assert_ptr_equal(bench->mesh, document_get_node(both[i], BENCH)->mesh);
        assert_int_equal(document_get_skin(both[i], 1)->joints[1], WORKSHOP_NODES + KNEE);
        assert_near(document_sample(both[i], WORKSHOP_NODES + CART, 4 + ROLL, 1).translation.x, 3,
                    0);
    }
    assert_contains(read_text("saved.gltf"), "'variants': [{'name': 'plain'}]");
    assert_contains(read_text("saved.gltf"), "'/nodes/26/translation'");
}

TEST(an_import_drops_unknown_indices_with_a_warning_or_is_refused_if_it_needs_them) {
    const char *text =
        "{" ASSET ",'extensionsUsed':['ACME_link','ACME_tag'],'nodes':[{'extensions':"
        "{'ACME_link':{'target':0},'ACME_tag':{'tag':'a'}}}]}";
    g_autoptr(document) doc = document_new();
    document_import(doc, open_json(text), DOCUMENT_NONE, NULL);
    assert_contains(document_warning(doc, 0), "scene.gltf is imported without ACME_link");
    assert_contains(saved_text(doc), "'tag': 'a'");
    assert_null(strstr(saved_text(doc), "ACME_link"));
    document *needy = open_json(replaced(text, "Used", "Required"));
    assert_int_equal(document_import(doc, needy, DOCUMENT_NONE, NULL), DOCUMENT_NONE);
}

TEST(a_node_that_a_pointer_animates_keeps_its_motion_when_reparented_or_duplicated) {
    g_autoptr(document) doc = open_workshop();
    const helve_mat4 local = document_get_node(doc, NAILS)->local.matrix;
    move_to(doc, CAMERA, helve_v3(5, 6, 7));
    assert_true(document_reparent(doc, NAILS, CAMERA, NULL));
    assert_mat4_near(document_get_node(doc, NAILS)->local.matrix, local, 0);
    const int copy = document_duplicate(doc, NAILS, NULL);
    assert_true(delete_node(doc, TWIN));
    const char *text = saved_text(doc);
    assert_contains(text, format("'/nodes/%d/translation'", NAILS - 1));
    assert_contains(text, format("'/nodes/%d/translation'", copy - 1));
}

TEST(copies_made_in_one_step_each_get_the_next_free_name) {
    g_autoptr(document) doc = open_json("{" ASSET ",'nodes':[{'name':'a'},{'name':'a.002'}]}");
    document_begin(doc, "Duplicate");
    assert_string_equal(document_get_node(doc, document_duplicate(doc, 1, NULL))->name, "a.001");
    assert_string_equal(document_get_node(doc, document_duplicate(doc, 0, NULL))->name, "a.003");
    document_rename(doc, 1, "a.004");
    assert_string_equal(document_get_node(doc, document_duplicate(doc, 0, NULL))->name, "a.002");
    assert_string_equal(document_get_node(doc, document_duplicate(doc, 0, NULL))->name, "a.005");
    document_rollback(doc);
    assert_string_equal(document_get_node(doc, document_duplicate(doc, 0, NULL))->name, "a.001");
}

TEST(a_move_that_takes_a_node_out_of_another_scene_says_so) {
    g_autoptr(document) doc =
        open_json("{" ASSET ",'scenes':[{'nodes':[0,1,2]},{'name':'Night','nodes':[0,1]}],"
                  "'nodes':[{'name':'Lamp'},{},{}]}");
    assert_true(document_reparent(doc, 0, 1, NULL));
    assert_int_equal(document_warning_count(doc), 0);
    assert_true(document_reparent(doc, 0, 2, NULL));
    assert_int_equal(document_warning_count(doc), 1);
    assert_contains(document_warning(doc, 0), "Lamp was also in “Night”");
}

TEST(the_joints_of_a_skeleton_can_be_moved_together_and_in_any_order) {
    g_autoptr(document) doc =
        open_json("{" ASSET ",'nodes':[{'children':[1,2]},{},{},{}],'skins':[{'joints':[1,2]}]}");
    assert_false(document_reparent(doc, 1, 3, NULL));
    assert_true(document_reparent_all(doc, (document_ids){(const int[]){2, 1}, 2}, 3, NULL));
    assert_contains(saved_text(doc), "'nodes':[{},{},{},{'children':[2,1]}]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILE_TEST(renaming_escapes_the_name_and_an_empty_name_goes),
        FILE_TEST(deleting_keeps_ids_and_mends_every_index),
        FILE_TEST(deleting_everything_leaves_no_empty_array),
        FILE_TEST(a_joint_cannot_be_deleted_or_taken_out_while_its_mesh_needs_it),
        FILE_TEST(a_skinned_mesh_stays_in_the_scenes_that_have_its_joints),
        FILE_TEST(where_an_unknown_extension_might_hold_an_index_entries_keep_theirs),
        FILE_TEST(reparenting_keeps_the_world_transform_even_where_that_takes_shear),
        FILE_TEST(reparenting_an_animated_node_keeps_its_motion),
        FILE_TEST(reparenting_changes_no_more_than_it_must),
        FILE_TEST(a_cycle_or_a_collapsed_parent_is_refused),
        FILE_TEST(a_duplicate_shares_meshes_and_has_its_own_light_skeleton_and_motion),
        FILE_TEST(a_mesh_duplicated_beside_its_skeleton_follows_the_new_one),
        FILE_TEST(added_lights_and_cameras_are_saved_and_go_with_their_nodes),
        FILE_TEST(an_import_brings_the_shown_scene_and_shares_what_is_equal),
        FILE_TEST(an_import_drops_unknown_indices_with_a_warning_or_is_refused_if_it_needs_them),
        FILE_TEST(a_node_that_a_pointer_animates_keeps_its_motion_when_reparented_or_duplicated),
        FILE_TEST(copies_made_in_one_step_each_get_the_next_free_name),
        FILE_TEST(a_move_that_takes_a_node_out_of_another_scene_says_so),
        FILE_TEST(the_joints_of_a_skeleton_can_be_moved_together_and_in_any_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
