#include "editor/document/support/edits.h"
#include "editor/document/support/fixture.h"

static helve_vec3 world_origin(const document *doc, int node) {
    const helve_mat4 world = document_world(doc, node);
    return helve_mat4_column(&world, 3);
}

TEST(a_transaction_is_one_named_step_however_often_it_sets_values) {
    g_autoptr(document) doc = open_workshop();
    document_begin(doc, "Move");
    for (int i = 1; i <= 5; i++) {
        move_to(doc, CART, helve_v3(i, 0, 0));
        move_to(doc, TWIN, helve_v3(0, i, 0));
        assert_vec3_near(world_origin(doc, CART), helve_v3(i, 0, 0), 0);
    }
    assert_true(document_is_modified(doc));
    assert_false(document_undo(doc));
    assert_true(document_commit(doc));
    assert_int_equal(document_undo_steps(doc), 1);
    assert_string_equal(document_undo_name(doc), "Move");
    assert_true(document_undo(doc));
    assert_vec3_near(world_origin(doc, TWIN), helve_v3(0, 0, 0), 0);
    assert_string_equal(document_redo_name(doc), "Move");
    assert_true(document_redo(doc));
    assert_vec3_near(world_origin(doc, TWIN), helve_v3(0, 5, 0), 0);
    assert_false(document_redo(doc));
}

TEST(a_transaction_that_changes_nothing_leaves_no_step_and_keeps_redo) {
    g_autoptr(document) doc = open_workshop();
    move_to(doc, CART, helve_v3(1, 0, 0));
    document_undo(doc);
    document_begin(doc, "Nothing");
    const helve_trs start = document_get_node(doc, VICE)->local.trs;
    helve_trs turned = start;
    turned.rotation = helve_quat_from_axis_angle(helve_v3(1, 2, 3), 1);
    document_set_trs(doc, VICE, &turned);
    document_set_trs(doc, VICE, &start);
    assert_true(delete_node(doc, document_add(doc, DOCUMENT_SPOT_LIGHT, BENCH, NULL)));
    document_rename(doc, CART, "cart");
    assert_false(document_is_modified(doc));
    assert_false(document_commit(doc));
    assert_int_equal(document_undo_steps(doc), 0);
    assert_int_equal(document_redo_steps(doc), 1);
}

TEST(rolling_back_restores_everything_and_keeps_redo) {
    g_autoptr(document) doc = open_workshop();
    move_to(doc, CART, helve_v3(1, 0, 0));
    document_undo(doc);
    const helve_mat4 before = document_world(doc, VICE);
    document_begin(doc, "Everything");
    edit_at_random(doc, &(random_source){1}, 100, WORKSHOP_PATH);
    document_rollback(doc);
    assert_false(document_in_transaction(doc));
    assert_mat4_near(document_world(doc, VICE), before, 0);
    assert_string_equal(saved_text(doc), workshop_text());
    assert_true(document_redo(doc));
    assert_vec3_near(world_origin(doc, CART), helve_v3(1, 0, 0), 0);
}

TEST(modified_follows_the_saved_mark) {
    g_autoptr(document) doc = open_workshop();
    move_to(doc, CART, helve_v3(1, 0, 0));
    save_as(doc, NULL);
    assert_false(document_is_modified(doc));
    document_undo(doc);
    assert_true(document_is_modified(doc));
    document_redo(doc);
    assert_false(document_is_modified(doc));
    document_undo(doc);
    move_to(doc, CART, helve_v3(2, 0, 0));
    assert_true(document_is_modified(doc));

    document_begin(doc, "Move");
    move_to(doc, CART, helve_v3(3, 0, 0));
    save_as(doc, NULL);
    document_rollback(doc);
    assert_true(document_is_modified(doc));
}

TEST(moving_a_node_names_only_it_and_changes_only_the_worlds_below_it) {
    g_autoptr(document) doc = open_workshop();
    const document_revisions before = document_get_revisions(doc);
    const uint64_t knee = document_world_revision(doc, KNEE);
    const uint64_t cart = document_world_revision(doc, CART);
    move_to(doc, PUPPET, helve_v3(0, 0, 7));
    assert_vec3_near(world_origin(doc, KNEE), helve_v3(0, 1, 7), 0);
    assert_int_not_equal(document_world_revision(doc, KNEE), knee);
    assert_int_equal(document_world_revision(doc, CART), cart);
    assert_int_equal(document_get_revisions(doc).structure, before.structure);
    document_ids moved;
    assert_true(document_moved_since(doc, before.transform, &moved));
    assert_true(moved.count == 1 && moved.ids[0] == PUPPET);

    document_begin(doc, "Move");
    for (int i = 0; i < 10000; i++) {
        move_to(doc, CART, helve_v3(i, 0, 0));
    }
    assert_false(document_moved_since(doc, before.transform, &moved));
}

static void check_worlds(const document *doc) {
    const document_ids shown = document_shown_nodes(doc);
    for (int i = 0; i < shown.count; i++) {
        const document_node *node = document_get_node(doc, shown.ids[i]);
        const helve_mat4 parent = document_world(doc, node->parent);
        assert_mat4_near(document_world(doc, shown.ids[i]),
                         helve_mat4_multiply(&parent, &node->local.matrix), 0);
    }
}

TEST(random_edits_undo_to_the_original_bytes_and_redo_to_the_edited_ones) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        g_autoptr(document) doc = open_workshop();
        random_source source = {seed};
        for (int i = 0; i < 40; i++) {
            edit_at_random(doc, &source, 1, WORKSHOP_PATH);
            check_worlds(doc);
        }
        const char *edited = saved_text(doc);
        const int steps = document_undo_steps(doc);
        for (int i = 0; i < steps; i++) {
            document_undo(doc);
            check_worlds(doc);
        }
        assert_string_equal(saved_text(doc), workshop_text());
        for (int i = 0; i < steps; i++) {
            document_redo(doc);
        }
        assert_string_equal(saved_text(doc), edited);
    }
}

TEST(a_transaction_that_ends_on_a_refused_value_is_taken_back_and_says_why) {
    g_autoptr(document) doc = open_workshop();
    const helve_trs too_far = {{1e39, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}};
    for (int recovers = 0; recovers < 2; recovers++) {
        document_begin(doc, "Move");
        move_to(doc, TWIN, helve_v3(1, 0, 0));
        assert_false(document_set_trs(doc, CART, &too_far));
        assert_null(document_take_refusal(doc));
        if (recovers) {
            move_to(doc, CART, helve_v3(1, 0, 0));
        }
        assert_int_equal(document_commit(doc), recovers);
        g_autofree char *refusal = document_take_refusal(doc);
        assert_string_equal(refusal ? refusal : "",
                            recovers ? ""
                                     : "cart would get a number that is too large for a file.");
        assert_near(document_world(doc, TWIN).m[12], recovers, 0);
    }
}

TEST(a_copy_that_is_redone_shows_the_time_that_is_previewed_by_then) {
    g_autoptr(document) doc = open_workshop();
    const int copy = document_duplicate(doc, CART, NULL);
    document_preview(doc, ROLL, 0);
    const helve_mat4 before = document_world(doc, copy);
    document_undo(doc);
    document_preview(doc, ROLL, 1);
    document_redo(doc);
    const helve_mat4 wanted = document_world(doc, CART);
    const helve_mat4 got = document_world(doc, copy);
    assert_vec3_near(helve_mat4_column(&got, 3), helve_mat4_column(&wanted, 3), 0);
    assert_true(before.m[12] != got.m[12]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILE_TEST(a_transaction_is_one_named_step_however_often_it_sets_values),
        FILE_TEST(a_transaction_that_changes_nothing_leaves_no_step_and_keeps_redo),
        FILE_TEST(rolling_back_restores_everything_and_keeps_redo),
        FILE_TEST(modified_follows_the_saved_mark),
        FILE_TEST(moving_a_node_names_only_it_and_changes_only_the_worlds_below_it),
        FILE_TEST(random_edits_undo_to_the_original_bytes_and_redo_to_the_edited_ones),
        FILE_TEST(a_transaction_that_ends_on_a_refused_value_is_taken_back_and_says_why),
        FILE_TEST(a_copy_that_is_redone_shows_the_time_that_is_previewed_by_then),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
