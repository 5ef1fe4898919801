/* A file holds what the editor added only while it is used, and only once. */
#include "editor/document/support/fixture.h"

#include <string.h>

static const char *const FORMS[] = {"level.gltf", "level.glb"};

static size_t size_of(const char *path) {
    g_autoptr(GBytes) bytes = read_bytes(path);
    return g_bytes_get_size(bytes);
}

/* A level of one triangle and one unused material, saved in that form. */
static void write_level(const char *path) {
    const float corners[9] = {5, 6, 7};
    g_autoptr(document) doc = open_json(format(
        "{" ASSET ",'scenes':[{'nodes':[0]}],'nodes':[{'mesh':0}],'materials':[{'name':'spare'}],"
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],'accessors':[{'bufferView':0,"
        "'componentType':5126,'count':3,'type':'VEC3'}],'bufferViews':[{'buffer':0,'byteLength':36}"
        "],"
        "'buffers':[{'byteLength':36,'uri':'%s'}]}",
        data_uri(corners, sizeof corners)));
    save_as(doc, path);
}

static int import_workshop(document *doc) {
    const int group = document_import(doc, open_file(WORKSHOP_PATH), DOCUMENT_NONE, NULL);
    assert_int_not_equal(group, DOCUMENT_NONE);
    return group;
}

TEST(an_import_that_is_deleted_after_reopening_leaves_the_file_as_it_was) {
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS); i++) {
        write_level(FORMS[i]);
        write_level(format("original-%s", FORMS[i]));
        for (int round = 0; round < 3; round++) {
            g_autoptr(document) doc = open_file(FORMS[i]);
            import_workshop(doc);
            g_autoptr(document) again = saved_and_reopened(doc, FORMS[i]);
            assert_true(delete_node(again, document_find_node(again, "workshop")));
            save_as(again, NULL);
            assert_same_file(FORMS[i], format("original-%s", FORMS[i]));
        }
    }
}

TEST(identical_imports_share_their_data_also_after_reopening) {
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS); i++) {
        write_level(FORMS[i]);
        for (int round = 0; round < 3; round++) {
            g_autoptr(document) doc = open_file(FORMS[i]);
            import_workshop(doc);
            import_workshop(doc);
            save_as(doc, NULL);
        }
        g_autoptr(document) doc = open_file(FORMS[i]);
        assert_int_equal(document_image_count(doc), 1);
        assert_int_equal(document_material_count(doc), 1 + 1 + 2);
        /* The workshop has ten accessors of floats. */
        assert_int_equal(count_of(saved_text(doc), "5126"), 1 + 10);
    }
}

TEST(what_is_left_of_an_import_keeps_its_bytes_when_the_rest_is_cut_out) {
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS); i++) {
        write_level(FORMS[i]);
        g_autoptr(document) doc = open_file(FORMS[i]);
        const int group = import_workshop(doc);
        g_autoptr(document) again = saved_and_reopened(doc, FORMS[i]);
        const size_t whole = size_of(FORMS[i]);
        const int flag = document_find_node(again, "flag");
        assert_true(document_reparent(again, flag, DOCUMENT_NONE, NULL) &&
                    delete_node(again, group));
        g_autoptr(document) cut = saved_and_reopened(again, FORMS[i]);
        assert_true(size_of(FORMS[i]) < whole / 2);
        assert_vec3_near(document_get_node(cut, 0)->mesh->bounds.max, helve_v3(5, 6, 7), 0);
        assert_vec3_near(document_get_node(cut, 1)->mesh->bounds.max, helve_v3(1, 1, 2), 0);
    }
}

static void lift_first_key(document *doc, int node, double height) {
    const int channel = document_find_path(doc, node, ROLL);
    document_path path = document_get_path(doc, channel);
    document_key keys[3];
    memcpy(keys, path.keys, sizeof keys);
    keys[0].value.y = height;
    path.keys = keys;
    assert_true(document_set_path(doc, channel, &path, NULL));
}

TEST(keys_that_are_edited_again_after_reopening_replace_the_edited_ones) {
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS); i++) {
        g_autoptr(document) workshop = open_workshop();
        save_as(workshop, FORMS[i]);
        size_t second_size = 0;
        for (int round = 1; round <= 6; round++) {
            g_autoptr(document) doc = open_file(FORMS[i]);
            assert_near(document_sample(doc, CART, ROLL, 0).translation.y, round - 1, 0);
            lift_first_key(doc, CART, round);
            save_as(doc, NULL);
            second_size = round == 2 ? size_of(FORMS[i]) : second_size;
        }
        assert_int_equal(size_of(FORMS[i]), second_size);
    }
}

TEST(the_edited_keys_of_a_copy_go_with_it) {
    g_autoptr(document) doc = open_workshop();
    const int copy = document_duplicate(doc, CART, NULL);
    lift_first_key(doc, copy, 5);
    g_autoptr(document) again = saved_and_reopened(doc, "saved.gltf");
    assert_true(delete_node(again, copy));
    assert_string_equal(saved_text(again), workshop_text());
}

TEST(unused_data_of_other_origin_stays_until_it_is_purged_which_can_be_undone) {
    g_autoptr(document) doc = open_workshop();
    assert_int_equal(document_purge(doc), 0);
    assert_false(document_is_modified(doc));
    assert_true(delete_node(doc, PUPPET) && delete_node(doc, LAMP));
    const char *deleted = saved_text(doc);
    assert_contains(deleted, "JOINTS_0");
    assert_contains(deleted, "innerConeAngle");

    /* A mesh, a light and its declaration; the accessors and views of the joints, the weights, the
     * bind matrices and the knee's rotations. */
    assert_int_equal(document_purge(doc), 3 + 2 * 4);
    g_autoptr(document) purged = saved_and_reopened(doc, "saved.gltf");
    assert_false(strstr(read_text("saved.gltf"), "JOINTS_0") ||
                 strstr(read_text("saved.gltf"), "KHR_lights"));
    assert_contains(read_text("saved.gltf"), format("'byteLength': %d,", 488 - 12 - 48 - 128 - 48));
    assert_near(document_sample(purged, document_find_node(purged, "cart"), SWOOP, 1).translation.x,
                2, 0);
    document_undo(doc);
    assert_string_equal(saved_text(doc), deleted);
}

TEST(purging_takes_nodes_that_no_scene_has_and_nothing_names) {
    g_autoptr(document) doc =
        open_json("{" ASSET ",'scenes':[{'nodes':[1]}],'nodes':[{'name':'lost'},"
                  "{'extensions':{'MSFT_lod':{'ids':[2]}}},{'name':'far'}]}");
    assert_int_equal(document_purge(doc), 1);
    assert_contains(saved_text(doc),
                    "'nodes':[{'extensions':{'MSFT_lod':{'ids':[1]}}},{'name':'far'}]");
}

TEST(purging_spares_what_an_unknown_extension_might_name) {
    g_autoptr(document) doc =
        open_json("{" ASSET ",'materials':[{'name':'a'},{'name':'b'},{'name':'c'}],"
                  "'extensions':{'ACME_paint':{'material':1}}}");
    assert_int_equal(document_purge(doc), 1);
    assert_contains(saved_text(doc), "'materials':[{'name':'a'},{'name':'b'}]");
    assert_contains(document_warning(doc, 1), "ACME_paint might use has not been purged");
}

TEST(once_another_program_has_changed_the_tables_nothing_counts_as_the_editors) {
    write_level("level.gltf");
    g_autoptr(document) doc = open_file("level.gltf");
    const int group = import_workshop(doc);
    g_autoptr(document) changed =
        open_json(replaced(saved_text(doc), "'materials':[", "'materials':[{'name':'theirs'},"));
    assert_true(delete_node(changed, group));
    assert_contains(saved_text(changed), "'name':'spare'");
    assert_contains(saved_text(changed), "'alphaMode':'MASK'");
}

TEST(editing_a_value_of_what_was_added_changes_only_that_value) {
    g_autoptr(document) doc = document_new();
    document_add(doc, DOCUMENT_POINT_LIGHT, DOCUMENT_NONE, NULL);
    g_autoptr(document) again = saved_and_reopened(doc, "saved.gltf");
    const char *before = read_text("saved.gltf");
    document_light light = *document_get_light(again, 0);
    light.range = 7;
    document_set_light(again, 0, &light);
    assert_string_equal(saved_text(again), replaced(before, "'range': 10", "'range': 7"));
}

TEST(purging_keeps_the_metadata_of_the_asset_and_its_index_right) {
    g_autoptr(document) doc =
        open_json("{'asset':{'version':'2.0','extensions':{'KHR_xmp_json_ld':{'packet':1}}},"
                  "'extensions':{'KHR_xmp_json_ld':{'packets':[{'a':0},{'rights':'mine'}]}}}");
    assert_int_equal(document_purge(doc), 1);
    assert_contains(saved_text(doc), "{'packet':0}");
    assert_contains(saved_text(doc), "'packets':[{'rights':'mine'}]");
}

TEST(a_deleted_import_leaves_no_stubs_behind_what_an_unknown_extension_might_name) {
    static const char text[] =
        "{" ASSET
        ",'scenes':[{'nodes':[0,1]}],'nodes':[{},{}],'extensions':{'ACME_door':{'node':1}}}";
    g_autoptr(document) doc = open_json(replaced(text, "'node':1", "'node':1000"));
    const int group = import_workshop(doc);
    g_autoptr(document) again = saved_and_reopened(doc, "saved.gltf");
    assert_true(delete_node(again, group));
    assert_string_equal(saved_text(again), read_text("scene.gltf"));

    g_autoptr(document) named = open_json(text);
    assert_true(delete_node(named, 1));
    assert_contains(saved_text(named), "'nodes':[{},{}]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILE_TEST(an_import_that_is_deleted_after_reopening_leaves_the_file_as_it_was),
        FILE_TEST(identical_imports_share_their_data_also_after_reopening),
        FILE_TEST(what_is_left_of_an_import_keeps_its_bytes_when_the_rest_is_cut_out),
        FILE_TEST(keys_that_are_edited_again_after_reopening_replace_the_edited_ones),
        FILE_TEST(the_edited_keys_of_a_copy_go_with_it),
        FILE_TEST(unused_data_of_other_origin_stays_until_it_is_purged_which_can_be_undone),
        FILE_TEST(purging_takes_nodes_that_no_scene_has_and_nothing_names),
        FILE_TEST(purging_spares_what_an_unknown_extension_might_name),
        FILE_TEST(once_another_program_has_changed_the_tables_nothing_counts_as_the_editors),
        FILE_TEST(editing_a_value_of_what_was_added_changes_only_that_value),
        FILE_TEST(purging_keeps_the_metadata_of_the_asset_and_its_index_right),
        FILE_TEST(a_deleted_import_leaves_no_stubs_behind_what_an_unknown_extension_might_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
