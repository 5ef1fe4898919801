#include "support/stage.h"

#define FAMILY                                                                                     \
    CUBES "'nodes':[{'children':[1],'translation':[10,0,0]},{'mesh':0,'scale':[1,2,3]},"           \
          "{'mesh':0},{'translation':[0,7,0]}]"

static void assert_bounds(helve_bounds got, helve_vec3 min, helve_vec3 max) {
    assert_vec3_near(got.min, min, 1e-12);
    assert_vec3_near(got.max, max, 1e-12);
}

TEST(bounds_hold_descendants_and_an_empty_is_its_origin) {
    g_auto(stage) set = stage_open(FAMILY);
    assert_bounds(viewport_scene_bounds(set.scene), helve_v3(-1, -2, -3), helve_v3(11, 2, 3));
    assert_bounds(viewport_scene_node_bounds(set.scene, NODES(0)), helve_v3(9, -2, -3),
                  helve_v3(11, 2, 3));
    assert_bounds(viewport_scene_node_bounds(set.scene, NODES(2, 3)), helve_v3(-1, -1, -1),
                  helve_v3(1, 7, 1));
    assert_true(helve_bounds_is_empty(viewport_scene_node_bounds(set.scene, NODES(-1, 99))));
}

TEST(bounds_follow_moves_deletion_and_undo) {
    g_auto(stage) set = stage_open(FAMILY);
    viewport_scene_bounds(set.scene);
    stage_move(&set, 0, helve_v3(-10, 0, 0));
    assert_bounds(viewport_scene_bounds(set.scene), helve_v3(-11, -2, -3), helve_v3(1, 2, 3));
    assert_true(document_delete(set.doc, NODES(0), NULL));
    assert_bounds(viewport_scene_bounds(set.scene), helve_v3(-1, -1, -1), helve_v3(1, 1, 1));
    assert_true(document_undo(set.doc) && document_undo(set.doc));
    assert_bounds(viewport_scene_bounds(set.scene), helve_v3(-1, -2, -3), helve_v3(11, 2, 3));
}

TEST(hiding_a_node_hides_its_descendants) {
    g_auto(stage) set = stage_open(FAMILY);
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
    g_auto(stage) set = stage_open(CUBES "'nodes':[%s{'mesh':0},{'mesh':0}]", chain->str);
    assert_bounds(viewport_scene_bounds(set.scene), helve_v3(-1, -1, -1), helve_v3(1, 1, 1));
}

TEST(an_empty_document_has_empty_bounds) {
    g_auto(stage) set = stage_of(document_new());
    assert_true(helve_bounds_is_empty(viewport_scene_bounds(set.scene)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bounds_hold_descendants_and_an_empty_is_its_origin),
        cmocka_unit_test(bounds_follow_moves_deletion_and_undo),
        cmocka_unit_test(hiding_a_node_hides_its_descendants),
        cmocka_unit_test(a_node_whose_matrix_overflows_has_no_bounds),
        cmocka_unit_test(an_empty_document_has_empty_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
