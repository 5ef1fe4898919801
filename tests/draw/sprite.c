#include "support/shapes.h"

static const helve_vec3 centre = {0.5, 0.2, -1};

TEST(a_sprite_is_upright_and_has_its_size_in_pixels_from_any_camera_and_scope) {
    random_source source = {1};
    for (int round = 0; round < 20; round++) {
        const helve_mat4 scope =
            helve_mat4_from_trs(&(helve_trs){{1, 2, 3}, random_rotation(&source), {-2, 1, 0.5}});
        const helve_vec3 world = helve_transform_point(&scope, centre);
        const eye e = eye_random(&source, world);
        host *h = canvas_open(e);
        helve_set_matrix(h->ctx, &scope);
        helve_draw_sprite(h->ctx, centre, helve_v2(40, 20), 7, NULL);
        const helve_draw_list *list = canvas_end(h);
        assert_int_equal(list->batches->texture, 7);
        assert_near(expand_drawing(h).area / pow(eye_pixel(&e, world), 2), 40 * 20, 0.1);
        for (uint32_t i = 0; i < list->vertex_count; i++) {
            const helve_vertex_record *corner = &list->vertices[i];
            const helve_vec2 offset = {40 * (corner->uv[0] - 0.5), 20 * (corner->uv[1] - 0.5)};
            assert_vec2_near(eye_project(&e, record_world(h, corner->position)),
                             helve_vec2_add(eye_project(&e, world), offset), 1e-3);
        }
        host_close(h);
    }
}

TEST(a_flat_sprite_lies_in_its_plane_and_shows_its_part_of_the_texture) {
    host *h = canvas_open(eye_oblique());
    helve_draw_flat_sprite(h->ctx, centre, helve_v3(2, 0, 0), helve_v3(0, 0, -1), 7,
                           &(helve_rect){0.5, 0.25, 0.25, 0.5});
    const helve_draw_list *list = canvas_end(h);
    assert_near(expand_drawing(h).area, 8, 1e-4);
    for (uint32_t i = 0; i < list->vertex_count; i++) {
        const helve_vertex_record *corner = &list->vertices[i];
        const helve_vec3 offset = {16 * (corner->uv[0] - 0.625), 0, 4 * (corner->uv[1] - 0.5)};
        assert_vec3_near(record_world(h, corner->position), helve_add(centre, offset), 1e-5);
    }
    host_close(h);
}

TEST(a_sprite_behind_the_camera_is_not_drawn) {
    host *h = canvas_open(eye_front());
    helve_draw_sprite(h->ctx, helve_v3(0, 0, 11), helve_v2(40, 20), 7, NULL);
    assert_int_equal(count_records(canvas_end(h)), 0);
    host_close(h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sprite_is_upright_and_has_its_size_in_pixels_from_any_camera_and_scope),
        cmocka_unit_test(a_flat_sprite_lies_in_its_plane_and_shows_its_part_of_the_texture),
        cmocka_unit_test(a_sprite_behind_the_camera_is_not_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
