#include "support/stage.h"
#include "viewport/pick.h"

#define FAMILY                                                                                     \
    CUBES "'nodes':[{'children':[1],'translation':[10,0,0]},{'mesh':0,'scale':[1,2,3]},"           \
          "{'mesh':0},{'translation':[0,7,0]}]"

static void assert_bounds(helve_bounds got, helve_vec3 min, helve_vec3 max) {
    assert_vec3_near(got.min, min, 1e-12);
    assert_vec3_near(got.max, max, 1e-12);
}

TEST(bounds_hold_descendants_and_an_empty_is_its_origin) {
    g_auto(stage) set = stage_load(FAMILY);
    assert_bounds(viewport_scene_bounds(set.scene), helve_v3(-1, -2, -3), helve_v3(11, 2, 3));
    assert_bounds(viewport_scene_node_bounds(set.scene, NODES(0)), helve_v3(9, -2, -3),
                  helve_v3(11, 2, 3));
    assert_bounds(viewport_scene_node_bounds(set.scene, NODES(2, 3)), helve_v3(-1, -1, -1),
                  helve_v3(1, 7, 1));
    assert_true(helve_bounds_is_empty(viewport_scene_node_bounds(set.scene, NODES(-1, 99))));
}

TEST(bounds_follow_moves_deletion_and_undo) {
    g_auto(stage) set = stage_load(FAMILY);
    viewport_scene_bounds(set.scene);
    stage_move(&set, 0, helve_v3(-10, 0, 0));
    assert_bounds(viewport_scene_bounds(set.scene), helve_v3(-11, -2, -3), helve_v3(1, 2, 3));
    assert_true(document_delete(set.doc, NODES(0), NULL));
    assert_bounds(viewport_scene_bounds(set.scene), helve_v3(-1, -1, -1), helve_v3(1, 1, 1));
    assert_true(document_undo(set.doc) && document_undo(set.doc));
    assert_bounds(viewport_scene_bounds(set.scene), helve_v3(-1, -2, -3), helve_v3(11, 2, 3));
}

TEST(hiding_a_node_hides_its_descendants) {
    g_auto(stage) set = stage_load(FAMILY);
    viewport_scene_bounds(set.scene);
    viewport_scene_set_hidden(set.scene, 0, true);
    assert_false(viewport_scene_is_visible(set.scene, 1) || viewport_scene_is_hidden(set.scene, 1));
    assert_bounds(viewport_scene_bounds(set.scene), helve_v3(-1, -1, -1), helve_v3(1, 1, 1));
    viewport_scene_set_hidden(set.scene, 0, false);
    assert_true(viewport_scene_is_visible(set.scene, 1));
    assert_near(viewport_scene_bounds(set.scene).max.x, 11, 0);
}

TEST(a_node_whose_matrix_overflows_has_no_bounds) {
    g_autoptr(GString) chain = g_string_new(NULL);
    for (int i = 1; i <= 9; i++) {
        g_string_append_printf(chain, "{'children':[%d],'scale':[1e38,1,1]},", i);
    }
    g_auto(stage) set = stage_load(CUBES "'nodes':[%s{'mesh':0},{'mesh':0}]", chain->str);
    assert_bounds(viewport_scene_bounds(set.scene), helve_v3(-1, -1, -1), helve_v3(1, 1, 1));
}

TEST(an_empty_document_has_empty_bounds) {
    g_auto(stage) set = stage_of(document_new());
    assert_true(helve_bounds_is_empty(viewport_scene_bounds(set.scene)));
}

static void edit_at_random(const stage *set, GRand *random) {
    const int node = g_rand_int_range(random, 0, document_node_count(set->doc));
    const int other = g_rand_int_range(random, -1, document_node_count(set->doc));
    switch (g_rand_int_range(random, 0, 9)) {
    case 0:
    case 1:
        document_duplicate(set->doc, node, NULL);
        break;
    case 2:
        document_delete(set->doc, NODES(node), NULL);
        break;
    case 3:
        document_reparent(set->doc, node, other, NULL);
        break;
    case 4:
        viewport_scene_set_hidden(set->scene, node, other % 3 == 0);
        break;
    case 5:
        document_undo(set->doc);
        break;
    case 6:
        document_show_scene(set->doc, node % 2);
        break;
    default: {
        helve_trs trs = helve_trs_identity();
        trs.translation.x = g_rand_double_range(random, -2, 2);
        trs.translation.y = g_rand_double_range(random, -2, 2);
        document_set_trs(set->doc, node, &trs);
    }
    }
}

/* Every mesh is in the box, so a box selection must find exactly the visible ones. */
static void assert_finds_what_is_visible(const stage *set) {
    const helve_camera camera = stage_camera(set);
    g_autoptr(GArray) found =
        viewport_pick_box(set->scene, &camera, helve_v2(-1e5, -1e5), helve_v2(1e5, 1e5), NO_NODES);
    helve_bounds bounds = helve_bounds_empty();
    guint count = 0;
    for (int id = 0; id < document_node_count(set->doc); id++) {
        if (viewport_scene_is_visible(set->scene, id) && document_get_node(set->doc, id)->mesh) {
            const helve_mat4 world = document_world(set->doc, id);
            bounds =
                helve_bounds_add_box(bounds, document_get_node(set->doc, id)->mesh->bounds, &world);
            assert_true(count < found->len);
            assert_int_equal(g_array_index(found, int, count++), id);
        }
    }
    assert_int_equal(found->len, count);
    if (count > 0) {
        assert_bounds(viewport_scene_bounds(set->scene), bounds.min, bounds.max);
    }
}

TEST(the_index_follows_any_run_of_edits_also_while_nodes_are_excluded) {
    for (guint32 seed = 0; seed < 40; seed++) {
        g_auto(stage) set = stage_load(FAMILY ",'scenes':[{'nodes':[0,2]},{'nodes':[2,3]}]");
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        const helve_camera camera = stage_camera(&set);
        for (int i = 0; i < 150; i++) {
            edit_at_random(&set, random);
            viewport_hit hit;
            if (g_rand_boolean(random)) {
                viewport_pick_surface(set.scene, &camera, helve_v2(400, 300), NODES(i % 4), &hit);
            } else if (g_rand_boolean(random)) {
                assert_finds_what_is_visible(&set);
            }
        }
    }
}

TEST(a_long_row_of_copies_made_one_by_one_is_all_found) {
    g_auto(stage) set = stage_load(CUBES "'nodes':[{'mesh':0}]");
    viewport_scene_prepare(set.scene, NULL);
    for (int i = 1; i < 2500; i++) {
        stage_move(&set, document_duplicate(set.doc, 0, NULL), helve_v3(0.25 * i, 0, 0));
        assert_near(viewport_scene_bounds(set.scene).max.x, 0.25 * i + 1, 1e-12);
    }
    assert_finds_what_is_visible(&set);
}

TEST(a_node_that_its_file_makes_invisible_starts_out_hidden_with_its_descendants) {
    g_auto(stage) set = stage_load(
        CUBES "'nodes':[{'children':[1],'extensions':{'KHR_node_visibility':{'visible':false}}},"
              "{'mesh':0,'scale':[9,9,9],'extensions':{'KHR_node_visibility':{'visible':true}}},{'"
              "mesh':0}]");
    const int copy = document_duplicate(set.doc, 0, NULL);
    assert_true(viewport_scene_is_hidden(set.scene, 0) &&
                viewport_scene_is_hidden(set.scene, copy));
    assert_near(viewport_scene_bounds(set.scene).max.x, 1, 0);
    viewport_scene_set_hidden(set.scene, 0, false);
    assert_near(viewport_scene_bounds(set.scene).max.x, 9, 0);
}

TEST(a_node_that_gets_the_id_of_an_undone_one_has_nothing_of_it) {
    g_auto(stage) set = stage_load(FAMILY);
    for (int round = 0; round < 6000; round++) {
        const int copy = document_duplicate(set.doc, round % 2 ? 2 : 3, NULL);
        stage_move(&set, copy, helve_v3(0, 0, 50));
        assert_int_equal(copy, 4);
        assert_near(viewport_scene_bounds(set.scene).max.z, round % 2 ? 51 : 3, 1e-12);
        viewport_scene_set_hidden(set.scene, copy, round % 3 == 0);
        assert_true(document_undo(set.doc) && document_undo(set.doc));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bounds_hold_descendants_and_an_empty_is_its_origin),
        cmocka_unit_test(bounds_follow_moves_deletion_and_undo),
        cmocka_unit_test(hiding_a_node_hides_its_descendants),
        cmocka_unit_test(a_node_whose_matrix_overflows_has_no_bounds),
        cmocka_unit_test(an_empty_document_has_empty_bounds),
        cmocka_unit_test(the_index_follows_any_run_of_edits_also_while_nodes_are_excluded),
        cmocka_unit_test(a_long_row_of_copies_made_one_by_one_is_all_found),
        cmocka_unit_test(
            a_node_that_its_file_makes_invisible_starts_out_hidden_with_its_descendants),
        cmocka_unit_test(a_node_that_gets_the_id_of_an_undone_one_has_nothing_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
