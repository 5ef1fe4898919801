#include "demo/demo.h"

#include "support/studio.h"

static stage open_demo(void) {
    g_autoptr(GBytes) bytes = demo_scene_bytes();
    stage set = stage_of(document_open_bytes(bytes, DEMO_FILE_NAME, NULL));
    set.camera = demo_scene_camera();
    return set;
}

static const document_node *node_named(const stage *set, const char *name) {
    const document_node *node = document_get_node(set->doc, document_find_node(set->doc, name));
    assert_non_null(node);
    return node;
}

TEST(the_demo_has_named_nodes_two_lights_a_camera_and_a_cubic_path) {
    g_auto(stage) set = open_demo();
    assert_in_range(document_node_count(set.doc), 20, 40);
    for (int i = 0; i < document_node_count(set.doc); i++) {
        assert_int_equal(document_find_node(set.doc, document_get_node(set.doc, i)->name), i);
    }
    assert_int_equal(document_get_light(set.doc, node_named(&set, "Beam")->light)->type,
                     DOCUMENT_LIGHT_SPOT);
    assert_int_equal(document_get_light(set.doc, node_named(&set, "Lamp")->light)->type,
                     DOCUMENT_LIGHT_POINT);
    assert_non_null(document_get_camera(set.doc, node_named(&set, "Camera")->camera));
    const int channel = document_find_path(set.doc, document_find_node(set.doc, "Balloon"), 0);
    const document_path path = document_get_path(set.doc, channel);
    assert_int_equal(path.interpolation, DOCUMENT_CUBIC_SPLINE);
    assert_vec3_near(path.keys[0].value, node_named(&set, "Balloon")->local.trs.translation, 0);
}

TEST(its_camera_sees_every_mesh_and_it_draws_with_no_warning) {
    g_auto(stage) set = open_demo();
    const viewport_frame frame = studio_frame(&set);
    studio_shoot(&frame);
    assert_null(viewport_renderer_take_warning(studio_renderer()));
    assert_int_equal(document_warning_count(set.doc), 0);
    int meshes = 0;
    for (int i = 0; i < document_node_count(set.doc); i++) {
        meshes += document_get_node(set.doc, i)->mesh != NULL;
    }
    assert_int_equal(viewport_renderer_stats(studio_renderer()).instances, meshes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_demo_has_named_nodes_two_lights_a_camera_and_a_cubic_path),
        cmocka_unit_test(its_camera_sees_every_mesh_and_it_draws_with_no_warning),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
