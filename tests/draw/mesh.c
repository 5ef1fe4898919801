#include "support/shapes.h"

static const float corners[] = {0, 0, 0, 2, 0, 0, 0, 2, 0};
static const helve_mesh_options triangle = {.positions = corners, .vertex_count = 3};

TEST(a_mesh_is_copied_once_and_each_drawing_is_one_record) {
    float scratch[9] = {0, 0, 0, 2, 0, 0, 0, 2, 0};
    const helve_mat4 moved = helve_mat4_from_trs(&(helve_trs){{0, 0, -3}, {0, 0, 0, 1}, {2, 1, 1}});
    host *h = canvas_open(eye_oblique());
    const helve_mesh mesh =
        helve_add_mesh(h->ctx, &(helve_mesh_options){.positions = scratch, .vertex_count = 3});
    scratch[3] = 100;
    helve_draw_mesh(h->ctx, mesh, NULL);
    helve_draw_mesh(h->ctx, mesh, &moved);
    assert_int_equal(count_records(canvas_end(h)), 2);
    assert_near(expand_drawing(h).area, 2 + 4, 1e-5);
    assert_vec3_near(expand_drawing(h).bounds.min, helve_v3(0, 0, -3), 1e-5);
    helve_bounds bounds;
    assert_true(helve_describe_mesh(h->ctx, mesh, &bounds, NULL));
    assert_vec3_near(bounds.max, helve_v3(2, 2, 0), 0);
    host_close(h);
}

TEST(a_mesh_of_lines_follows_its_indices) {
    const uint32_t indices[] = {0, 1, 1, 2};
    host *h = canvas_open(eye_oblique());
    const helve_mesh_options wire = {.lines = true,
                                     .positions = corners,
                                     .vertex_count = 3,
                                     .indices = indices,
                                     .index_count = 4};
    helve_draw_mesh(h->ctx, helve_add_mesh(h->ctx, &wire), NULL);
    canvas_end(h);
    assert_near(expand_drawing(h).length, 2 + sqrt(8), 1e-5);
    assert_int_equal(expand_drawing(h).triangle_count, 0);
    host_close(h);
}

TEST(a_mesh_is_picked_by_its_box_or_on_request_by_its_triangles) {
    for (int exactly = 0; exactly < 2; exactly++) {
        const eye e = eye_flat();
        helve_mesh_options options = triangle;
        options.pick_exactly = exactly;
        host *h = canvas_open(e);
        helve_begin_control(h->ctx, 1, NULL);
        helve_draw_mesh(h->ctx, helve_add_mesh(h->ctx, &options), NULL);
        helve_end_control(h->ctx);
        canvas_end(h);
        assert_true(helve_pick(h->ctx, 0, eye_project(&e, helve_v3(0.5, 0.5, 0)), NULL));
        assert_int_equal(helve_pick(h->ctx, 0, eye_project(&e, helve_v3(1.7, 1.7, 0)), NULL),
                         !exactly);
        host_close(h);
    }
}

TEST(a_removed_mesh_vanishes_and_its_handle_never_names_another) {
    host *h = canvas_open(eye_oblique());
    const helve_mesh first = helve_add_mesh(h->ctx, &triangle);
    helve_draw_mesh(h->ctx, first, NULL);
    helve_remove_mesh(h->ctx, first);
    assert_int_equal(host_take_error(h), HELVE_ERROR_OUT_OF_ORDER);
    canvas_end(h);
    helve_remove_mesh(h->ctx, first);
    const helve_mesh second = helve_add_mesh(h->ctx, &triangle);
    assert_int_equal(expand_drawing(h).triangle_count, 0);
    assert_false(helve_describe_mesh(h->ctx, first, NULL, NULL));
    helve_remove_mesh(h->ctx, first);
    assert_int_equal(host_take_error(h), HELVE_ERROR_INVALID_ARGUMENT);
    helve_begin(h->ctx, &h->view);
    helve_draw_mesh(h->ctx, first, NULL);
    assert_int_equal(host_take_error(h), HELVE_ERROR_INVALID_ARGUMENT);
    helve_draw_mesh(h->ctx, second, NULL);
    assert_int_equal(canvas_end(h)->instance_count, 1);
    host_close(h);
}

TEST(bad_geometry_is_refused) {
    const uint32_t past_the_end[] = {0, 1, 3};
    const float not_finite[9] = {NAN};
    const helve_mesh_options bad[] = {
        {.vertex_count = 3},
        {.positions = corners, .vertex_count = 2},
        {.positions = corners, .vertex_count = 3, .indices = past_the_end, .index_count = 3},
        {.positions = corners, .normals = not_finite, .vertex_count = 3}};
    host *h = host_open(eye_oblique(), NULL, NULL);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(helve_add_mesh(h->ctx, &bad[i]), 0);
        assert_int_equal(host_take_error(h),
                         i < 3 ? HELVE_ERROR_INVALID_ARGUMENT : HELVE_ERROR_NOT_FINITE);
    }
    host_close(h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mesh_is_copied_once_and_each_drawing_is_one_record),
        cmocka_unit_test(a_mesh_of_lines_follows_its_indices),
        cmocka_unit_test(a_mesh_is_picked_by_its_box_or_on_request_by_its_triangles),
        cmocka_unit_test(a_removed_mesh_vanishes_and_its_handle_never_names_another),
        cmocka_unit_test(bad_geometry_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
