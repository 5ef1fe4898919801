#include "editor/document/support/fixture.h"
#include "support/random.h"

TEST(editing_a_light_or_camera_changes_just_that_value) {
    g_autoptr(document) doc = open_workshop();
    document_light light = *document_get_light(doc, 0);
    light.range = 6.5;
    assert_true(document_set_light(doc, 0, &light));
    document_camera camera = *document_get_camera(doc, 0);
    camera.yfov_rad = 0.9;
    assert_true(document_set_camera(doc, 0, &camera));
    assert_string_equal(saved_text(doc),
                        replaced(replaced(workshop_text(), "'range': 4", "'range': 6.5"),
                                 "'yfov': 0.7", "'yfov': 0.9"));
}

TEST(of_a_pair_the_value_that_changed_stops_at_the_other) {
    g_autoptr(document) doc = open_workshop();
    const document_light *light = document_get_light(doc, 0);
    document_light wanted = *light;
    wanted.inner_cone_rad = 1;
    document_set_light(doc, 0, &wanted);
    assert_vec2_near(helve_v2(light->inner_cone_rad, light->outer_cone_rad), helve_v2(0.5, 0.5),
                     1e-4);
    document_undo(doc);
    wanted = *light;
    wanted.outer_cone_rad = 0;
    document_set_light(doc, 0, &wanted);
    assert_vec2_near(helve_v2(light->inner_cone_rad, light->outer_cone_rad), helve_v2(0.25, 0.25),
                     1e-4);

    const document_camera *camera = document_get_camera(doc, 0);
    document_camera lens = *camera;
    lens.znear = 9;
    document_set_camera(doc, 0, &lens);
    assert_vec2_near(helve_v2(camera->znear, camera->zfar), helve_v2(5, 5), 1e-3);
}

TEST(another_kind_has_the_members_of_that_kind) {
    g_autoptr(document) doc = open_workshop();
    document_light light = *document_get_light(doc, 0);
    light.type = DOCUMENT_LIGHT_POINT;
    light.range = 0;
    document_set_light(doc, 0, &light);
    document_camera camera = *document_get_camera(doc, 1);
    camera.orthographic = false;
    camera.yfov_rad = 1;
    camera.zfar = 0;
    document_set_camera(doc, 1, &camera);
    assert_contains(saved_text(doc), "'lights': [{'type': 'point'}]");
    assert_contains(saved_text(doc),
                    "{'type': 'perspective', 'perspective': {'yfov': 1, 'znear': 1e-6}}");
}

static double extreme(random_source *source, double old) {
    static const double values[] = {0, -1, 1e-300, 1e300, 0.5, HELVE_PI / 2, HELVE_PI, 1e-6};
    return random_chance(source, 0.5) ? old : values[random_below(source, G_N_ELEMENTS(values))];
}

TEST(values_stay_within_what_gltf_allows_also_as_floats) {
    g_autoptr(document) doc = open_workshop();
    const document_light *l = document_get_light(doc, 0);
    const document_camera *c = document_get_camera(doc, 0);
    random_source s = {3};
    for (int i = 0; i < 5000; i++) {
        const document_light light = {l->type,
                                      {extreme(&s, l->color.x), 1, 1},
                                      extreme(&s, l->intensity),
                                      extreme(&s, l->range),
                                      extreme(&s, l->inner_cone_rad),
                                      extreme(&s, l->outer_cone_rad)};
        assert_true(document_set_light(doc, 0, &light));
        assert_true(l->color.x >= 0 && l->color.x <= 1 && l->intensity >= 0);
        assert_true(l->range == 0 || (float)l->range > 0);
        assert_true(l->inner_cone_rad >= 0 && (float)l->inner_cone_rad < (float)l->outer_cone_rad);
        assert_true((float)l->outer_cone_rad <= HELVE_PI / 2);

        const document_camera camera = {random_chance(&s, 0.5),
                                        extreme(&s, c->yfov_rad),
                                        extreme(&s, c->aspect_ratio),
                                        extreme(&s, c->xmag),
                                        1,
                                        extreme(&s, c->znear),
                                        extreme(&s, c->zfar)};
        assert_true(document_set_camera(doc, 0, &camera));
        assert_true((float)c->yfov_rad > 0 && (float)c->yfov_rad < HELVE_PI && (float)c->xmag > 0);
        assert_true(c->orthographic ? c->znear >= 0 : (float)c->znear > 0);
        assert_true((float)c->zfar > (float)c->znear || (c->zfar == 0 && !c->orthographic));
    }
    document_light broken = *l;
    broken.range = NAN;
    assert_false(document_set_light(doc, 0, &broken));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILE_TEST(editing_a_light_or_camera_changes_just_that_value),
        FILE_TEST(of_a_pair_the_value_that_changed_stops_at_the_other),
        FILE_TEST(another_kind_has_the_members_of_that_kind),
        FILE_TEST(values_stay_within_what_gltf_allows_also_as_floats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
