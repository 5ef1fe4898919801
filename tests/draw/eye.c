#include "support/check.h"

#include <helve/extent.h>
#include <helve/helve.h>

TEST(an_eye_sees_the_shapes_where_a_view_of_its_own_would_in_every_convention) {
    const helve_vec3 far_off = {1e7, -2e7, 3e7};
    helve_context *ctx = helve_create(NULL);
    for (unsigned i = 0; i < 8; i++) {
        helve_view view = {.flip_y = i & 1U,
                           .reversed_depth = i & 2U,
                           .viewport_px = {0, 0, 400, 300},
                           .projection = i & 4U ? helve_orthographic(9, 4 / 3.0, 0.5, 50)
                                                : helve_perspective(1, 4 / 3.0, 0.5, 50)};
        for (int row = 0; row < 16; row += 4) {
            view.projection.m[row + 1] *= view.flip_y ? -1 : 1;
            view.projection.m[row + 2] *= view.reversed_depth ? -1 : 1;
        }
        helve_vec3 seen[2][2];
        for (int from_centre = 0; from_centre < 2; from_centre++) {
            const helve_mat4 eye_view =
                helve_look_at(helve_add(far_off, helve_v3(1, 2, 8)), far_off, helve_axis(1));
            view.view = from_centre ? helve_look_at(helve_add(far_off, helve_v3(0, 2, 8)), far_off,
                                                    helve_axis(1))
                                    : eye_view;
            helve_begin(ctx, &view);
            helve_set_layer(ctx, HELVE_LAYER_WORLD);
            helve_draw_line(ctx, helve_add(far_off, helve_v3(1, 1, 0)),
                            helve_add(far_off, helve_v3(0, -1, 2)));
            helve_end(ctx);
            helve_draw_data eye = *helve_get_draw_data(ctx, 0);
            if (from_centre) {
                assert_int_equal(helve_draw_data_for_eye(&eye, &eye_view, &view.projection,
                                                         view.viewport_px, &eye),
                                 HELVE_OK);
            }
            const helve_layer_camera camera = helve_draw_data_get_camera(&eye, HELVE_LAYER_WORLD);
            const helve_line_record *l = eye.layers[HELVE_LAYER_WORLD].lines;
            assert_true(helve_layer_camera_project_segment(
                &camera, helve_v3(l->from[0], l->from[1], l->from[2]),
                helve_v3(l->to[0], l->to[1], l->to[2]), 0, seen[from_centre]));
            for (int end = 0; end < 2; end++) {
                double *z = &seen[from_centre][end].z;
                *z = 1000 * (camera.buffer_offset +
                             camera.buffer_scale * (camera.perspective ? 1 / *z : *z));
            }
        }
        assert_vec3_near(seen[1][0], seen[0][0], 0.01);
        assert_vec3_near(seen[1][1], seen[0][1], 0.01);
    }
    helve_destroy(ctx);
}

TEST(a_camera_that_cannot_see_is_refused) {
    const helve_draw_data data = {0};
    const helve_mat4 identity = helve_mat4_identity();
    const helve_mat4 zero = {{0}};
    const helve_mat4 not_finite = {{NAN}};
    const helve_rect rect = {0, 0, 4, 4};
    helve_draw_data eye = {.struct_size = sizeof eye};
    assert_int_equal(helve_draw_data_for_eye(&data, &identity, &zero, rect, &eye),
                     HELVE_ERROR_SINGULAR);
    assert_int_equal(helve_draw_data_for_eye(&data, &not_finite, &identity, rect, &eye),
                     HELVE_ERROR_NOT_FINITE);
    assert_int_equal(helve_draw_data_for_eye(&data, &identity, &identity, (helve_rect){0}, &eye),
                     HELVE_ERROR_INVALID_ARGUMENT);
}

TEST(an_eyes_data_stays_valid_while_other_views_make_meshes) {
    helve_context *ctx = helve_create(NULL);
    helve_view view = {.viewport_px = {0, 0, 400, 300},
                       .view = helve_look_at(helve_v3(0, 0, 8), helve_v3(0, 0, 0), helve_axis(1)),
                       .projection = helve_perspective(1, 4 / 3.0, 0.5, 50)};
    helve_begin(ctx, &view);
    helve_set_layer(ctx, HELVE_LAYER_WORLD);
    helve_draw_sphere(ctx, helve_v3(0, 0, 0), 1, HELVE_SOLID);
    helve_end(ctx);
    helve_draw_data eye = {0};
    helve_draw_data_for_eye(helve_get_draw_data(ctx, 0), &view.view, &view.projection,
                            view.viewport_px, &eye);
    const uint32_t sphere = eye.layers[HELVE_LAYER_WORLD].instances[0].mesh;
    const helve_mesh_record before = eye.meshes[sphere];
    view.id = 1;
    for (int i = 0; i < 300; i++) {
        helve_add_mesh(ctx, &(helve_mesh_options){.positions = (float[9]){0}, .vertex_count = 3});
        helve_begin(ctx, &view);
        helve_draw_cone(ctx, helve_v3(0, 0, 0), helve_axis(0), 0.01 * i, (helve_fill)(i % 3));
        helve_end(ctx);
    }
    assert_same_bits(eye.meshes[sphere], before);
    helve_destroy(ctx);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_eye_sees_the_shapes_where_a_view_of_its_own_would_in_every_convention),
        cmocka_unit_test(a_camera_that_cannot_see_is_refused),
        cmocka_unit_test(an_eyes_data_stays_valid_while_other_views_make_meshes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
