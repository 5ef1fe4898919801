/* The limits hold for edits, and count only what is in the document. */
#include "document/model.h"
#include "editor/document/support/fixture.h"

#include <string.h>

#define THIRD_OF_INSTANCES                                                                         \
    "{" ASSET ",'meshes':[{}],'accessors':[{'componentType':5126,'type':'VEC3','count':3}],"       \
    "'nodes':[{'mesh':0,'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'SCALE':0}}}}]}"

/* Nothing here looks at the instances, so their number can stand for them. */
static document *open_with_a_third_of_the_instances(void) {
    document *doc = open_json(THIRD_OF_INSTANCES);
    ((node_entry *)model_at(doc, TABLE_NODES, 0))->state.instance_count =
        DOCUMENT_MAX_INSTANCES / 3;
    return doc;
}

TEST(an_edit_beyond_the_limit_of_instances_is_refused_until_some_are_deleted) {
    g_autoptr(document) doc = open_with_a_third_of_the_instances();
    const int copy = document_duplicate(doc, 0, NULL);
    assert_true(document_import(doc, open_with_a_third_of_the_instances(), DOCUMENT_NONE, NULL) >
                0);
    g_autoptr(GError) error = NULL;
    assert_int_equal(document_duplicate(doc, 0, &error), DOCUMENT_NONE);
    assert_string_equal(error->message,
                        "There would be more than the limit of 10000000 instances.");
    assert_int_equal(
        document_import(doc, open_with_a_third_of_the_instances(), DOCUMENT_NONE, NULL),
        DOCUMENT_NONE);
    assert_int_equal(document_undo_steps(doc), 2);
    assert_true(delete_node(doc, copy) && document_duplicate(doc, 0, NULL) > 0);
}

/* Copies share their text, so a few thousand reach the limit without the memory. */
static int duplicate_until_refused(const char *extras, const char *limit) {
    g_autoptr(document) doc = open_json(format("{" ASSET ",'nodes':[{'extras':%s}]}", extras));
    g_autoptr(GError) error = NULL;
    int count = 1;
    while (document_duplicate(doc, 0, &error) != DOCUMENT_NONE) {
        count++;
    }
    assert_contains(error->message, limit);
    assert_int_equal(document_shown_nodes(doc).count, count);
    assert_true(delete_node(doc, 0) && document_duplicate(doc, 1, NULL) > 0);
    return count;
}

TEST(duplicating_stops_at_the_limits_of_values_and_of_bytes) {
    g_autofree char *zeros = g_strnfill(1999999, '0');
    assert_int_equal(duplicate_until_refused(format("'%s'", zeros), "2000000000 bytes"), 999);
    for (size_t i = 1; i < 1999999; i += 2) {
        zeros[i] = ',';
    }
    assert_int_equal(duplicate_until_refused(format("[%s]", zeros), "50000000 JSON keys"), 49);
}

TEST(imported_data_counts_against_the_limit_only_while_it_is_used) {
    g_autoptr(document) doc = document_new();
    int groups[3];
    for (int i = 0; i < 3; i++) {
        document *prop =
            open_json(format("{" ASSET ",'nodes':[{'mesh':0}],'meshes':[{'name':'%d'}]}", i));
        ((entry *)model_at(prop, TABLE_MESHES, 0))->decoded_bytes =
            DOCUMENT_MAX_DECODED_BYTES / 2 + 1;
        groups[i] = document_import(doc, prop, DOCUMENT_NONE, NULL);
        if (i == 1) {
            assert_true(delete_node(doc, groups[0]));
        }
    }
    assert_true(groups[0] > 0 && groups[1] == DOCUMENT_NONE && groups[2] > 0);
}

TEST(a_file_that_declares_too_much_is_refused_before_any_is_decoded) {
    /* Decoding the first mesh would find its index out of range. */
    assert_refused("{" ASSET ",'accessors':[{'componentType':5126,'type':'VEC3','count':1},"
                   "{'componentType':5126,'type':'VEC3','count':330000000},"
                   "{'bufferView':0,'componentType':5121,'type':'SCALAR','count':3}],"
                   "'bufferViews':[{'buffer':0,'byteLength':3}],'buffers':[{'byteLength':3,'uri':'"
                   "data:,abc'}],"
                   "'meshes':[{'primitives':[{'attributes':{'POSITION':0},'indices':2}]},"
                   "{'primitives':[{'attributes':{'POSITION':1}}]}]}",
                   DOCUMENT_ERROR_LIMIT, "meshes[1].primitives[0] goes past the limit");
}

TEST(what_can_no_longer_be_redone_gives_back_its_ids_and_its_meshes) {
    g_autoptr(document) doc = document_new();
    int mesh = 0;
    for (int round = 0; round < 5; round++) {
        document_import(doc, open_file(WORKSHOP_PATH), DOCUMENT_NONE, NULL);
        assert_true(round == 0 || !document_has_mesh(doc, mesh));
        mesh = document_get_node(doc, BENCH)->mesh->id;
        document_undo(doc);
        assert_true(document_has_mesh(doc, mesh));
    }
    assert_int_equal(document_node_count(doc), WORKSHOP_NODES);
    assert_int_equal(model_count(doc, TABLE_ACCESSORS), 0);
}

TEST(the_history_forgets_its_oldest_steps_to_stay_within_its_budget) {
    g_autoptr(document) doc = open_workshop();
    doc->history.budget_bytes = 10000;
    assert_true(delete_node(doc, document_duplicate(doc, PUPPET, NULL)));
    for (int i = 1; i <= 200; i++) {
        move_to(doc, CART, helve_v3(i, 0, 0));
        assert_true(doc->history.bytes <= doc->history.budget_bytes);
    }
    const int steps = document_undo_steps(doc);
    assert_in_range(steps, 2, 199);
    assert_ptr_equal(model_at(doc, TABLE_NODES, WORKSHOP_NODES), doc->vacant[TABLE_NODES]);
    while (document_undo(doc)) {
    }
    assert_near(document_world(doc, CART).m[12], 200 - steps, 0);
    assert_true(document_is_modified(doc));
    doc->history.budget_bytes = 0;
    move_to(doc, CART, helve_v3(0, 0, 0));
    assert_int_equal(document_undo_steps(doc), 1);
    assert_string_equal(saved_text(doc), workshop_text());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILE_TEST(an_edit_beyond_the_limit_of_instances_is_refused_until_some_are_deleted),
        FILE_TEST(duplicating_stops_at_the_limits_of_values_and_of_bytes),
        FILE_TEST(imported_data_counts_against_the_limit_only_while_it_is_used),
        FILE_TEST(a_file_that_declares_too_much_is_refused_before_any_is_decoded),
        FILE_TEST(what_can_no_longer_be_redone_gives_back_its_ids_and_its_meshes),
        FILE_TEST(the_history_forgets_its_oldest_steps_to_stay_within_its_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
