/* What a frame costs, and what happens when it cannot be drawn. */
#include "support/device.h"
#include "support/ration.h"

static const helve_paint RED = {.color = {1, 0, 0, 1}, .size_px = 2};

static int allocations_left;
static int errors;

static void count_error(void *user, helve_result code, const char *message) {
    (void)user;
    errors += code != HELVE_OK && message[0] != 0;
}

static bool recreate(int allocations) {
    allocations_left = allocations;
    errors = 0;
    return device->recreate((helve_allocator){rationed, &allocations_left}, count_error);
}

static helve_draw_data *sketch_many(int count) {
    helve_draw_data *data = sketch_begin((sketch_view){0});
    for (int i = 0; i < count; i++) {
        const helve_vec3 at = sketch_at(10 + i % 40, 10 + i % 29, 5 + i);
        sketch_paint(RED);
        sketch_instance(SKETCH_CUBE, at, helve_quat_identity(), 0.5);
        sketch_instance(SKETCH_CIRCLE, at, helve_quat_identity(), 1);
        sketch_line(at, sketch_at(3, 3, 5));
        sketch_point(at);
        sketch_rect((helve_rect){i % 50, 40, 3, 3}, 9);
    }
    return data;
}

TEST(a_frame_with_nothing_in_view_costs_nothing) {
    picture *p = picture_make(64, 48, FORMAT_RGBA8, 1);
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_paint(RED);
    sketch_point(sketch_at(200, 20, 5));
    sketch_instance(SKETCH_CUBE, helve_v3(0, 0, 5), helve_quat_identity(), 1);
    for (int i = 0; i < 2; i++) {
        const helve_draw_stats report = draw(p, i ? data : NULL, NULL);
        assert_int_equal(report.draw_calls + report.uploaded_bytes + report.rendered_pixels, 0);
    }
}

TEST(only_the_shapes_rectangle_is_rendered_whatever_the_targets_size) {
    const int widths[] = {64, 1280, 100};
    for (int i = 0; i < 3; i++) {
        const int width = widths[i];
        const helve_draw_data *data =
            sketch_begin((sketch_view){.viewport_px = {0, 0, width, width}});
        sketch_paint(RED);
        sketch_rect((helve_rect){width - 30.5, 20.5, 10, 10}, 5);
        picture *p = picture_make(width, width, FORMAT_RGBA8, 1);
        assert_int_equal(draw(p, data, NULL).rendered_pixels, 13 * 13);
        assert_near(picture_get(p, width - 25, 25).x, 255, 0);
    }
}

TEST(the_empty_inside_of_a_large_wire_is_not_composited_and_no_shape_is_cut) {
    const uint8_t atlas = 255;
    const helve_text_quad quad = {{0, 0, -5}, 0, RED.color, 40, -70, 30, 10, 0, 0, 1, 1};
    const helve_text_data text = {sizeof text, {NULL, &quad}, {0, 1}, 1, 1, &atlas, 5};
    for (int flip_y = 0; flip_y < 2; flip_y++) {
        const helve_draw_data *data = sketch_begin((sketch_view){.viewport_px = {0, 0, 400, 400},
                                                                 .display_scale = 1.5,
                                                                 .orthographic = true,
                                                                 .flip_y = flip_y});
        sketch_paint(RED);
        sketch_instance(SKETCH_CIRCLE, sketch_at(200, 200, 5), helve_quat_identity(), 19);
        sketch_instance(SKETCH_CUBE, sketch_at(200, 300, 5), helve_quat_identity(), 1);
        sketch_line(sketch_at(100, 100, 5), sketch_at(220, 260, 5));
        sketch_layer(HELVE_LAYER_SCREEN);
        sketch_rect((helve_rect){300, 200, 30, 20}, 0);
        sketch_paint((helve_paint){.color = RED.color, .size_px = 40});
        sketch_point(sketch_at(80, 220, 0));
        picture *p = picture_make(600, 600, FORMAT_RGBA8, 1);
        assert_in_range(draw(p, data, &(helve_output){.text = &text}).rendered_pixels, 1,
                        600 * 600 / 4);
        const double circle = 2 * 64 * 190 * sin(HELVE_PI / 64) * 2;
        const double area = circle + 400 + (400 + HELVE_PI) + 600 + 400 * HELVE_PI;
        assert_near(picture_red_sum(p), area * 1.5 * 1.5 + 300, 4);
    }
}

TEST(a_guide_across_a_large_view_costs_a_strip_and_shows_nothing_of_the_last_frame) {
    const sketch_view view = {.viewport_px = {0, 0, 1300, 700}};
    for (int is_guide = 0; is_guide < 2; is_guide++) {
        const helve_draw_data *data = sketch_begin(view);
        picture *p = picture_make(1300, 700, FORMAT_RGBA8, 1);
        sketch_paint(RED);
        if (!is_guide) {
            picture_fill(p, helve_v3(255, 0, 0));
            sketch_rect(view.viewport_px, 2);
            draw(p, data, NULL);
            continue;
        }
        sketch_line(sketch_at(50, 650, 5), sketch_at(1250, 150, 5));
        assert_in_range(draw(p, data, NULL).rendered_pixels, 1, 1300 * 40);
        assert_near(picture_red_sum(p), 1300 * 2 + HELVE_PI, 13);
    }
}

TEST(sprites_that_alternate_between_textures_share_draw_calls) {
    const uint8_t texels[16] = {255, 0, 0, 255, 255, 0, 0, 255, 255, 0, 0, 255, 255, 0, 0, 255};
    const helve_texture texture = device->make_texture(texels);
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_paint(RED);
    for (int x = 0; x < 60; x++) {
        sketch_quad((const helve_vec3[]){sketch_at(x, 4, 5), sketch_at(x + 1, 4, 5),
                                         sketch_at(x + 1, 6, 5), sketch_at(x, 6, 5)},
                    x % 2 ? texture : 0);
    }
    picture *p = picture_make(64, 48, FORMAT_RGBA8, 1);
    assert_in_range(draw(p, data, NULL).draw_calls, 1, 4);
    assert_near(picture_red_sum(p), 120, 0);
}

TEST(more_shapes_take_no_more_draw_calls) {
    picture *p = picture_make(64, 48, FORMAT_RGBA8, 1);
    const uint64_t for_few = draw(p, sketch_many(1), NULL).draw_calls;
    assert_in_range(for_few, 1, 9);
    assert_int_equal(draw(p, sketch_many(500), NULL).draw_calls, for_few);
}

TEST(meshes_are_uploaded_once_and_dropped_when_long_unused) {
    assert_true(recreate(1000));
    picture *p = picture_make(64, 48, FORMAT_RGBA8, 1);
    const helve_draw_stats first = draw(p, sketch_many(1), NULL);
    const helve_draw_stats second = draw(p, sketch_many(1), NULL);
    assert_int_equal(second.cached_meshes, 2);
    assert_true(first.uploaded_bytes - second.uploaded_bytes >= (36 + 2 * 64) * sizeof(float[3]));

    const helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_paint(RED);
    sketch_instance(SKETCH_CUBE, sketch_at(9, 9, 50), helve_quat_identity(), 1);
    int draws = 0;
    /* The direct mode is quicker here and uses no mesh; the other draws keep the cube. */
    while (draws < 1000 &&
           draw(p, data, &(helve_output){.direct = draws % 50 != 0}).cached_meshes == 2) {
        draws++;
    }
    assert_in_range(draws, 100, 999);
    assert_int_equal(draw(p, data, NULL).cached_meshes, 1);
}

TEST(a_rectangle_over_the_memory_budget_is_drawn_at_one_sample_a_pixel) {
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_paint(RED);
    sketch_rect((helve_rect){4, 4, 40, 30}, 5);
    sketch_line(sketch_at(-9, 40.3, 5), sketch_at(99, 40.3, 5));
    for (uint32_t samples = 1; samples <= 2; samples++) {
        picture *p = picture_make(64, 48, FORMAT_RGBA8, 1);
        const helve_output output = {.memory_budget = samples == 1 ? 50000 : 0};
        assert_int_equal(draw(p, data, &output).supersampling, samples);
        assert_near(picture_red_sum(p), 40 * 30 + 64 * 2, 1);
    }
}

TEST(a_failed_allocation_is_reported_and_leaves_the_frame_and_a_steady_one_needs_none) {
    for (int direct = 0; direct < 2; direct++) {
        const helve_output output = {.direct = direct};
        const helve_draw_data *data = sketch_many(3);
        picture *p = picture_make(64, 48, FORMAT_RGBA8, 1);
        assert_false(recreate(0));
        assert_int_equal(errors, 1);
        assert_true(recreate(3));
        allocations_left = 0;
        for (int ration = 1; device->draw(p, data, &output).result != HELVE_OK; errors = 0) {
            assert_int_equal(errors, 1);
            assert_near(picture_red_sum(p), 0, 0);
            allocations_left = ration++ / 8 + 1;
        }
        assert_true(picture_red_sum(p) > 10);
        allocations_left = 1000;
        for (int i = 0; i < 8; i++) {
            allocations_left = i < 4 ? allocations_left : 0;
            draw(p, data, &output);
        }
    }
}

static void assert_refused(const helve_draw_data *data, picture_format format, helve_output output,
                           helve_result result) {
    picture *p = picture_make(64, 48, format, 1);
    errors = 0;
    assert_int_equal(device->draw(p, data, &output).result, result);
    assert_int_equal(errors, 1);
    assert_near(picture_red_sum(p), 0, 0);
}

TEST(bad_arguments_are_refused_with_a_message_and_leave_the_frame) {
    assert_true(recreate(1000));
    helve_draw_data *data = sketch_many(2);
    const helve_result unsupported = HELVE_ERROR_UNSUPPORTED;
    assert_refused(data, FORMAT_RGBA8, (helve_output){.encoding = HELVE_ENCODING_SCRGB},
                   unsupported);
    assert_refused(data, FORMAT_SRGB8, (helve_output){.encoding = HELVE_ENCODING_PQ}, unsupported);
    assert_refused(data, FORMAT_RGBA8, (helve_output){.encoding = HELVE_ENCODING_SRGB_HARDWARE},
                   unsupported);
    assert_refused(data, FORMAT_RGBA8, (helve_output){.encoding = 99}, unsupported);
    assert_refused(data, FORMAT_RGBA8, (helve_output){.gamma = NAN}, HELVE_ERROR_INVALID_ARGUMENT);
    data->paint_count = 1;
    assert_refused(data, FORMAT_RGBA8, (helve_output){0}, HELVE_ERROR_INVALID_ARGUMENT);

    data = sketch_many(2);
    helve_mesh_record meshes[2] = {data->meshes[0], data->meshes[1]};
    meshes[SKETCH_CUBE].key = 77;
    meshes[SKETCH_CUBE].vertex_count = 7;
    data->meshes = meshes;
    assert_refused(data, FORMAT_RGBA8, (helve_output){0}, HELVE_ERROR_INVALID_ARGUMENT);
    assert_refused(data, FORMAT_RGBA8, (helve_output){.direct = true},
                   HELVE_ERROR_INVALID_ARGUMENT);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_with_nothing_in_view_costs_nothing),
        cmocka_unit_test(only_the_shapes_rectangle_is_rendered_whatever_the_targets_size),
        cmocka_unit_test(the_empty_inside_of_a_large_wire_is_not_composited_and_no_shape_is_cut),
        cmocka_unit_test(
            a_guide_across_a_large_view_costs_a_strip_and_shows_nothing_of_the_last_frame),
        cmocka_unit_test(sprites_that_alternate_between_textures_share_draw_calls),
        cmocka_unit_test(more_shapes_take_no_more_draw_calls),
        cmocka_unit_test(meshes_are_uploaded_once_and_dropped_when_long_unused),
        cmocka_unit_test(a_rectangle_over_the_memory_budget_is_drawn_at_one_sample_a_pixel),
        cmocka_unit_test(
            a_failed_allocation_is_reported_and_leaves_the_frame_and_a_steady_one_needs_none),
        cmocka_unit_test(bad_arguments_are_refused_with_a_message_and_leave_the_frame),
    };
    return run_on_device(argc, argv, tests, sizeof tests / sizeof *tests);
}
