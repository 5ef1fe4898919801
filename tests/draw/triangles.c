#include "support/shapes.h"

static const helve_vertex quad[4] = {{{0, 0, 0}, {0, 0}, {1, 0, 0, 1}},
                                     {{2, 0, 0}, {1, 0}, {0, 1, 0, 1}},
                                     {{2, 3, 0}, {1, 1}, {0, 0, 1, 1}},
                                     {{0, 3, 0}, {0, 1}, {1, 1, 1, 0.5F}}};

TEST(a_quad_is_two_triangles_whose_corners_keep_their_colours_and_coordinates) {
    const int order[6] = {0, 1, 2, 0, 2, 3};
    host *h = canvas_open(eye_oblique());
    helve_draw_quads(h->ctx, quad, 4, 0);
    const helve_draw_list *list = canvas_end(h);
    assert_int_equal(list->vertex_count, 6);
    for (int i = 0; i < 6; i++) {
        const helve_vertex_record *got = &list->vertices[i];
        assert_vec3_near(record_world(h, got->position), quad[order[i]].position, 1e-5);
        assert_vec2_near(helve_v2(got->uv[0], got->uv[1]), quad[order[i]].uv, 0);
        assert_same_bits(got->color, quad[order[i]].color);
    }
    host_close(h);
}

TEST(neighbours_with_one_texture_share_a_batch) {
    host *h = canvas_open(eye_oblique());
    helve_draw_triangles(h->ctx, quad, 3, 5);
    helve_draw_quads(h->ctx, quad, 4, 5);
    helve_draw_triangles(h->ctx, quad, 3, 0);
    const helve_draw_list *list = canvas_end(h);
    const helve_batch_record wanted[2] = {{5, 0, 9}, {0, 9, 3}};
    assert_int_equal(list->batch_count, 2);
    assert_memory_equal(list->batches, wanted, sizeof wanted);
    host_close(h);
}

TEST(a_wrong_count_or_one_bad_vertex_leaves_out_the_whole_call) {
    helve_vertex bad[4] = {quad[0], quad[1], quad[2], quad[3]};
    bad[3].uv.x = NAN;
    host *h = canvas_open(eye_oblique());
    helve_draw_triangles(h->ctx, quad, 4, 0);
    assert_int_equal(host_take_error(h), HELVE_ERROR_INVALID_ARGUMENT);
    helve_draw_quads(h->ctx, quad, 3, 0);
    assert_int_equal(host_take_error(h), HELVE_ERROR_INVALID_ARGUMENT);
    helve_draw_quads(h->ctx, bad, 4, 0);
    assert_int_equal(host_take_error(h), HELVE_ERROR_NOT_FINITE);
    assert_int_equal(count_records(canvas_end(h)), 0);
    host_close(h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quad_is_two_triangles_whose_corners_keep_their_colours_and_coordinates),
        cmocka_unit_test(neighbours_with_one_texture_share_a_batch),
        cmocka_unit_test(a_wrong_count_or_one_bad_vertex_leaves_out_the_whole_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
