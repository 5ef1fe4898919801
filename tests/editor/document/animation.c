#include "editor/document/support/fixture.h"

#include <string.h>

static helve_vec3 position(const document *doc, int node, int animation, double time_s) {
    return document_sample(doc, node, animation, time_s).translation;
}

TEST(step_linear_and_cubic_samplers_follow_the_standard) {
    g_autoptr(document) doc = open_workshop();
    assert_vec3_near(position(doc, CART, ROLL, -1), helve_v3(0, 0, 0), 0);
    assert_vec3_near(position(doc, CART, ROLL, 1.25), helve_v3(1.5, 2, 0), 1e-15);
    assert_vec3_near(position(doc, CART, ROLL, 9), helve_v3(-3, 2, 0), 0);
    assert_vec3_near(position(doc, TWIN, SWOOP, 1.99), helve_v3(3, 2, 0), 0);
    /* The middle of a Hermite segment is the mean of its ends plus (out - in) / 8. */
    assert_vec3_near(position(doc, CART, SWOOP, 0.5), helve_v3(2, -1, 0), 1e-15);
    assert_same_turn(document_sample(doc, KNEE, ROLL, 0.25).rotation,
                     helve_quat_from_axis_angle(helve_axis(2), HELVE_PI / 4), 1e-12);
    assert_vec3_near(position(doc, KNEE, ROLL, 0.25), helve_v3(0, 1, 0), 0);
    assert_near(document_animation_duration_s(doc, ROLL), 2, 0);
}

TEST(a_preview_moves_the_world_and_is_no_edit) {
    g_autoptr(document) doc = open_workshop();
    const int rider = document_add(doc, DOCUMENT_EMPTY, CART, NULL);
    const char *before = saved_text(doc);
    document_preview(doc, DOCUMENT_EVERY_ANIMATION, 1);
    assert_near(document_world(doc, rider).m[12], 3, 0);
    assert_near(document_rest_world(doc, rider).m[12], 0, 0);
    document_preview(doc, SWOOP, 1);
    assert_near(document_world(doc, rider).m[12], 2, 0);
    assert_false(document_is_modified(doc));
    assert_string_equal(saved_text(doc), before);
    document_preview(doc, DOCUMENT_NONE, 0);
    assert_near(document_world(doc, rider).m[12], 0, 0);
}

static void lift_second_key(document *doc, int node, int animation, double by) {
    const int channel = document_find_path(doc, node, animation);
    document_path path = document_get_path(doc, channel);
    document_key keys[3];
    assert_int_equal(path.key_count, 3);
    memcpy(keys, path.keys, sizeof keys);
    keys[1].value.y += by;
    path.keys = keys;
    assert_true(document_set_path(doc, channel, &path, NULL));
}

TEST(editing_keys_changes_nothing_that_shares_their_sampler_or_data) {
    const char *const paths[] = {"saved.gltf", "saved.glb"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(document) source = open_workshop();
        g_autoptr(document) doc = saved_and_reopened(source, paths[i]);
        document_preview(doc, ROLL, 1);
        assert_near(document_world(doc, CART).m[13], 2, 0);
        lift_second_key(doc, CART, ROLL, 1.5);
        assert_near(document_world(doc, CART).m[13], 3.5, 0);
        g_autoptr(document) saved = saved_and_reopened(doc, paths[i]);
        assert_vec3_near(position(saved, CART, ROLL, 1), helve_v3(3, 3.5, 0), 0);
        assert_vec3_near(position(saved, TWIN, ROLL, 1), helve_v3(3, 2, 0), 0);
        assert_vec3_near(position(saved, TWIN, SWOOP, 1), helve_v3(3, 2, 0), 0);
        assert_near(document_get_node(saved, NAILS)->instances[1].m[13], 2, 0);
        document_undo(doc);
        assert_near(document_world(doc, CART).m[13], 2, 0);
    }
    const char *old_data = strstr(workshop_text(), "data:application");
    assert_contains(read_text("saved.gltf"), format("%.*s", (int)strcspn(old_data, "}"), old_data));
}

TEST(keys_that_come_back_to_where_they_were_leave_no_trace) {
    g_autoptr(document) doc = open_workshop();
    lift_second_key(doc, CART, SWOOP, 0);
    assert_int_equal(document_undo_steps(doc), 0);
    lift_second_key(doc, CART, SWOOP, 1);
    lift_second_key(doc, CART, SWOOP, -1);
    assert_string_equal(saved_text(doc), workshop_text());
}

TEST(keys_can_be_replaced_by_others_of_any_number_and_kind) {
    g_autoptr(document) doc = open_workshop();
    const document_key keys[] = {{0.5, {1, 2, 3}, {4, 5, 6}, {7, 8, 9}},
                                 {4, {-1, -2, -3}, {-4, -5, -6}, {-7, -8, -9}}};
    const document_path path = {DOCUMENT_CUBIC_SPLINE, 2, keys};
    assert_true(document_set_path(doc, document_find_path(doc, TWIN, SWOOP), &path, NULL));
    g_autoptr(document) saved = saved_and_reopened(doc, "saved.gltf");
    const document_path read = document_get_path(saved, document_find_path(saved, TWIN, SWOOP));
    assert_true(read.interpolation == DOCUMENT_CUBIC_SPLINE && read.key_count == 2);
    assert_memory_equal(read.keys, keys, sizeof keys);
    assert_near(document_animation_duration_s(saved, SWOOP), 4, 0);
}

TEST(keys_that_gltf_forbids_are_refused) {
    g_autoptr(document) doc = open_workshop();
    const int channel = document_find_path(doc, CART, ROLL);
    const document_key same_as_floats[] = {{.time_s = 1}, {.time_s = 1 + 1e-12}};
    const document_path paths[] = {
        {DOCUMENT_LINEAR, 0, same_as_floats},
        {DOCUMENT_CUBIC_SPLINE, 1, same_as_floats},
        {DOCUMENT_LINEAR, 2, same_as_floats},
        {DOCUMENT_STEP, 1, &(document_key){.time_s = -1}},
        {DOCUMENT_STEP, 1, &(document_key){.value = {1e39, 0, 0}}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(GError) error = NULL;
        assert_false(document_set_path(doc, channel, &paths[i], &error));
        assert_int_equal(error->code, DOCUMENT_ERROR_REFUSED);
    }
    assert_false(document_is_modified(doc));
}

TEST(every_path_of_a_node_follows_it_and_comes_back_exactly) {
    g_autoptr(document) doc = open_workshop();
    document_set_paths_follow(doc, true);
    document_begin(doc, "Move");
    move_to(doc, CART, helve_v3(1e7, 0.1, 0));
    move_to(doc, CART, helve_v3(0, 0, 0));
    assert_false(document_commit(doc));
    move_to(doc, CART, helve_v3(0, 0, 5));
    move_to(doc, NAILS, helve_v3(0, 0, 7));
    assert_int_equal(document_undo_steps(doc), 2);
    g_autoptr(document) saved = saved_and_reopened(doc, "saved.gltf");
    assert_vec3_near(position(saved, CART, ROLL, 1.25), helve_v3(1.5, 2, 5), 1e-15);
    assert_vec3_near(position(saved, CART, SWOOP, 0.5), helve_v3(2, -1, 5), 1e-15);
    assert_vec3_near(position(saved, TWIN, ROLL, 1.25), helve_v3(1.5, 2, 0), 1e-15);

    /* A pointer is not played, so it is made a plain channel to be read. */
    g_autoptr(document) plain = open_json(replaced(read_text("saved.gltf"), "'path': 'pointer'",
                                                   "'node': 12, 'path': 'translation'"));
    assert_vec3_near(position(plain, NAILS, POINT, 1), helve_v3(3, 2, 7), 0);
}

TEST(a_sampler_with_no_accessor_is_refused_although_it_is_not_played) {
    assert_refused("{" ASSET ",'nodes':[{}],'animations':[{'samplers':[{'input':0,'output':1}],"
                   "'channels':[{'sampler':0,'target':{'node':0,'path':'weights'}}]}]}",
                   DOCUMENT_ERROR_BROKEN, "animations[0].samplers[0].input refers to accessors[0]");
}

TEST(keys_are_saved_in_an_animation_that_lacks_its_lists) {
    const char *const members[] = {"", ",'channels':[]", ",'samplers':[]", ",'samplers':7"};
    for (size_t i = 0; i < G_N_ELEMENTS(members); i++) {
        g_autoptr(document) doc = open_json(format("{" ASSET ",'nodes':[{'translation':[1,2,3]}],"
                                                   "'animations':[{'name':'Paths'%s}]}",
                                                   members[i]));
        assert_true(document_key_nodes(doc, (document_ids){(int[]){0}, 1}, 0, 1, NULL));
        g_autoptr(document) saved = saved_and_reopened(doc, "saved.gltf");
        const document_path path = document_get_path(saved, document_find_path(saved, 0, 0));
        assert_int_equal(path.key_count, 1);
        assert_vec3_near(path.keys[0].value, helve_v3(1, 2, 3), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILE_TEST(step_linear_and_cubic_samplers_follow_the_standard),
        FILE_TEST(a_preview_moves_the_world_and_is_no_edit),
        FILE_TEST(editing_keys_changes_nothing_that_shares_their_sampler_or_data),
        FILE_TEST(keys_that_come_back_to_where_they_were_leave_no_trace),
        FILE_TEST(keys_can_be_replaced_by_others_of_any_number_and_kind),
        FILE_TEST(a_sampler_with_no_accessor_is_refused_although_it_is_not_played),
        FILE_TEST(keys_are_saved_in_an_animation_that_lacks_its_lists),
        FILE_TEST(keys_that_gltf_forbids_are_refused),
        FILE_TEST(every_path_of_a_node_follows_it_and_comes_back_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
