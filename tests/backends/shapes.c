/* Lines, points, fills and text cover what geometry says. Red on black sums to an area. */
#include "support/device.h"

static const helve_color RED = {1, 0, 0, 1};
static const helve_color HALF_RED = {1, 0, 0, 0.5F};

static picture *drawn(const helve_draw_data *data, const helve_output *output) {
    picture *p =
        picture_make((int)(data->viewport_px.width * data->display_scale),
                     (int)(data->viewport_px.height * data->display_scale), FORMAT_RGBA8, 1);
    draw(p, data, output);
    return p;
}

static double red_at(const picture *p, int x, int y) {
    return srgb_light(picture_get(p, x, y).x);
}

TEST(a_line_has_its_width_in_pixels_and_round_ends_at_every_scale_and_angle) {
    const float widths[] = {0.3F, 1, 2.5F, 9};
    for (int i = 0; i < 24; i++) {
        const double scale = 1 + 0.5 * (i % 3);
        const double width = widths[i % 4];
        const helve_draw_data *data = sketch_begin((sketch_view){.display_scale = scale});
        sketch_paint((helve_paint){.color = RED, .size_px = (float)width});
        const helve_vec2 reach = helve_v2(15 * cos(i * 0.3), 15 * sin(i * 0.3));
        sketch_line(sketch_at(32 - reach.x, 24 - reach.y, 2),
                    sketch_at(32 + reach.x, 24 + reach.y, 40));
        const double area = (30 * width + HELVE_PI * width * width / 4) * scale * scale;
        assert_near(picture_red_sum(drawn(data, NULL)), area, 0.03 * area);
    }
}

TEST(a_thin_line_that_is_almost_level_fades_evenly_from_row_to_row) {
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_paint((helve_paint){.color = RED, .size_px = 1});
    sketch_line(sketch_at(0, 20.5, 5), sketch_at(64, 21.5, 5));
    const picture *p = drawn(data, NULL);
    for (int x = 2; x < 62; x++) {
        assert_near(red_at(p, x, 21), (x + 0.5) / 64, 0.01);
        assert_near(red_at(p, x, 20), 1 - (x + 0.5) / 64, 0.01);
    }
}

TEST(points_are_discs_or_squares) {
    for (uint32_t flags = 0; flags <= HELVE_PAINT_SQUARE; flags += HELVE_PAINT_SQUARE) {
        const helve_draw_data *data = sketch_begin((sketch_view){0});
        sketch_paint((helve_paint){.color = RED, .size_px = 10, .dash_px = 2, .flags = flags});
        sketch_point(sketch_at(20, 30, 7));
        const picture *p = drawn(data, NULL);
        assert_near(picture_red_sum(p), flags ? 100 : 25 * HELVE_PI, 0.5);
        assert_near(red_at(p, 15, 25), flags ? 1 : 0, 0);
    }
}

TEST(a_translucent_polyline_blends_once_at_its_joins_and_has_no_gaps) {
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_paint((helve_paint){.color = HALF_RED, .size_px = 6});
    const helve_vec3 corners[] = {sketch_at(10, 10, 5), sketch_at(50, 10, 5), sketch_at(50, 20, 5),
                                  sketch_at(50, 21, 5), sketch_at(50, 40, 9), sketch_at(10, 40, 9),
                                  sketch_at(10, 10, 5)};
    sketch_polyline(corners, 7);
    const picture *p = drawn(data, NULL);
    assert_near(picture_red_peak(p), 0.5, 0.005);
    const double area = 46 * 36 - (4 - HELVE_PI) * 9 - 34 * 24;
    assert_near(picture_red_sum(p), area / 2, 0.01 * area);
    assert_near(red_at(p, 50, 10), 0.5, 0.005);
    assert_near(red_at(p, 9, 9), 0.5, 0.005);
}

TEST(an_instanced_circle_blends_once_even_where_it_closes) {
    const helve_draw_data *data = sketch_begin((sketch_view){.orthographic = true});
    sketch_paint((helve_paint){.color = HALF_RED, .size_px = 5});
    sketch_instance(SKETCH_CIRCLE, sketch_at(32, 24, 5), helve_quat_identity(), 1.8);
    const picture *p = drawn(data, NULL);
    assert_near(picture_red_peak(p), 0.5, 0.005);
    assert_near(picture_red_sum(p), 2 * HELVE_PI * 18 * 5 / 2, 3);
}

TEST(dashes_keep_their_length_in_perspective_and_run_on_through_joins) {
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_paint((helve_paint){.color = RED, .size_px = 2, .dash_px = 4});
    sketch_polyline(
        (const helve_vec3[]){sketch_at(4, 20, 1), sketch_at(17, 20, 30), sketch_at(60, 20, 2)}, 3);
    const picture *p = drawn(data, NULL);
    for (int x = 4; x < 60; x++) {
        assert_near(red_at(p, x, 20), (x - 4) % 8 < 4, 0.02);
    }
}

TEST(a_dashed_instance_is_half_drawn) {
    const helve_draw_data *data = sketch_begin((sketch_view){.orthographic = true});
    sketch_paint((helve_paint){.color = RED, .size_px = 2, .dash_px = (float)HELVE_PI * 2});
    sketch_instance(SKETCH_CIRCLE, sketch_at(32, 24, 5), helve_quat_identity(), 2);
    assert_near(picture_red_sum(drawn(data, NULL)), HELVE_PI * 20 * 2, 3);
}

TEST(shapes_that_pass_the_camera_are_cut_and_not_mirrored) {
    for (helve_layer layer = HELVE_LAYER_WORLD; layer <= HELVE_LAYER_FOREGROUND; layer++) {
        const helve_draw_data *data = sketch_begin((sketch_view){0});
        sketch_layer(layer);
        sketch_paint((helve_paint){.color = RED, .size_px = 2});
        sketch_line(helve_v3(0, -1, -6), helve_v3(0, -1, 1000));
        sketch_line(helve_v3(1, 1, 3), helve_v3(-1, 1, 5));
        const picture *p = drawn(data, NULL);
        assert_near(picture_red_sum(p), 20 * 2 + HELVE_PI / 2, 0.5);
        assert_near(red_at(p, 32, 47), 1, 0);

        data = sketch_begin((sketch_view){0});
        sketch_layer(layer);
        sketch_paint((helve_paint){.color = RED});
        sketch_quad((const helve_vec3[]){{-50, -1, -6}, {50, -1, -6}, {50, -1, 9}, {-50, -1, 9}},
                    0);
        assert_near(picture_red_sum(drawn(data, NULL)), 64 * 20, 0.5);
    }
}

TEST(lit_paint_shades_each_face_differently_and_keeps_the_hue) {
    const helve_draw_data *data = sketch_begin((sketch_view){.orthographic = true});
    sketch_paint((helve_paint){.color = {0.8F, 0.4F, 0.2F, 1}, .flags = HELVE_PAINT_LIT});
    sketch_instance(SKETCH_CUBE, sketch_at(32, 24, 5),
                    helve_quat_between(helve_v3(1, 1, 1), helve_axis(2)), 1.2);
    const picture *p = drawn(data, NULL);
    const helve_vec3 faces[] = {picture_get(p, 42, 26), picture_get(p, 29, 14),
                                picture_get(p, 25, 31)};
    for (int i = 0; i < 3; i++) {
        const double light = srgb_light(faces[i].x) / 0.8;
        assert_true(light > 0.4 && light < 1);
        assert_near(faces[i].y, srgb_code(0.4 * light), 1.5);
        assert_near(faces[i].z, srgb_code(0.2 * light), 1.5);
        assert_true(fabs(faces[i].x - faces[(i + 1) % 3].x) >= 3);
    }
}

TEST(a_texture_starts_at_its_first_row_and_is_multiplied_by_the_paint) {
    const uint8_t texels[16] = {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 255, 0};
    const helve_texture texture = device->make_texture(texels);
    for (int direct = 0; direct < 2; direct++) {
        const helve_draw_data *data = sketch_begin((sketch_view){0});
        sketch_paint((helve_paint){.color = {1, 0.5F, 1, 1}});
        sketch_quad((const helve_vec3[]){sketch_at(10, 10, 5), sketch_at(30, 10, 5),
                                         sketch_at(30, 30, 5), sketch_at(10, 30, 5)},
                    texture);
        const picture *p = drawn(data, &(helve_output){.direct = direct});
        assert_vec3_near(picture_get(p, 15, 15), helve_v3(255, 0, 0), 0);
        assert_vec3_near(picture_get(p, 25, 15), helve_v3(0, srgb_code(0.5), 0), 1);
        assert_vec3_near(picture_get(p, 15, 25), helve_v3(0, 0, 255), 0);
        assert_vec3_near(picture_get(p, 25, 25), helve_v3(0, 0, 0), 0);
    }
}

TEST(text_lands_on_whole_pixels_over_the_shapes_of_its_layer) {
    uint8_t atlas[7 * 5] = {0};
    atlas[2 * 7 + 3] = atlas[3 * 7 + 5] = 255;
    for (int direct = 0; direct < 2; direct++) {
        const helve_draw_data *data = sketch_begin((sketch_view){.display_scale = 1.5});
        sketch_paint((helve_paint){.color = {0, 0, 1, 1}});
        sketch_rect((helve_rect){10, 10, 30, 30}, 2);
        const helve_vec3 at = sketch_at(20.2, 19.9, 9);
        const helve_text_quad quad = {
            {(float)at.x, (float)at.y, (float)at.z}, 0, RED, 4, -2, 3, 2, 3, 2, 3, 2};
        const helve_text_data text = {sizeof text, {NULL, &quad}, {0, 1}, 7, 5, atlas, 1};
        const picture *p = drawn(data, &(helve_output){.text = &text, .direct = direct});
        assert_near(picture_red_sum(p), 2, 1e-9);
        assert_vec3_near(picture_get(p, 34, 28), helve_v3(255, 0, 0), 0);
        assert_vec3_near(picture_get(p, 36, 29), helve_v3(255, 0, 0), 0);
    }
}

TEST(shapes_of_any_size_anywhere_give_only_colours_between_the_scene_and_their_own) {
    random_source random = {1};
    for (int i = 0; i < 40; i++) {
        picture *p = picture_make(64, 48, FORMAT_RGBA16F, 1);
        const helve_output output = {.encoding = HELVE_ENCODING_SCRGB, .paper_white_nits = 80};
        draw(p, sketch_at_random(&random), &output);
        for (int pixel = 0; pixel < 64 * 48; pixel++) {
            assert_vec3_near(picture_get(p, pixel % 64, pixel / 64), helve_v3(0.5, 0, 0), 0.505);
        }
    }
}

TEST(arcs_and_sectors_cover_their_share_of_a_turn) {
    const double shares[] = {0.004, 0.16, 0.25, 0.77, 1};
    for (int i = 0; i < 15; i++) {
        const double share = shares[i % 5];
        const helve_draw_data *data = sketch_begin((sketch_view){.orthographic = true});
        const bool is_dashed = i >= 10;
        sketch_paint(
            (helve_paint){.color = HALF_RED, .size_px = 3, .dash_px = is_dashed ? 999 : 0});
        (i < 5 ? sketch_sector : sketch_arc)(sketch_at(32, 24, 5), helve_quat_identity(), 2, share);
        const picture *p = drawn(data, NULL);
        const double ends = share == 1 ? 0 : HELVE_PI * 1.5 * 1.5 / (is_dashed ? 2 : 1);
        const double area = i < 5 ? share * 400 * HELVE_PI : share * 40 * HELVE_PI * 3 + ends;
        assert_near(2 * picture_red_sum(p), area, 1.5 + 0.01 * area);
        assert_true(picture_red_peak(p) < 0.505);
        const int out = i < 5 ? 7 : 14; /* along the diagonals, counterclockwise from the right */
        assert_near(red_at(p, 32 + out, 23 - out), share > 0.125 ? 0.5 : 0, 0.08);
        assert_near(red_at(p, 31 - out, 24 + out), share > 0.625 ? 0.5 : 0, 0.08);
    }
}

TEST(an_edge_lies_around_its_stroke_and_covers_no_neighbour) {
    helve_draw_data *data = sketch_begin((sketch_view){0});
    data->edge_color = (helve_color){0, 0, 1, 1};
    data->edge_px = 2;
    sketch_paint((helve_paint){.color = RED, .size_px = 4, .flags = HELVE_PAINT_EDGED});
    sketch_line(sketch_at(10, 10, 5), sketch_at(40, 10, 5));
    sketch_line(sketch_at(40, 10, 5), sketch_at(40, 30, 5));
    sketch_point(sketch_at(10, 40, 5));
    sketch_paint((helve_paint){.color = RED, .size_px = 4});
    sketch_line(sketch_at(20, 40, 5), sketch_at(50, 40, 5));
    const picture *p = drawn(data, NULL);
    const helve_vec3 edge = {0, 0, srgb_code(0.9)};
    for (int x = 12; x < 42; x++) {
        assert_vec3_near(picture_get(p, x, 10), helve_v3(255, 0, 0), x < 41 ? 0 : 130);
        assert_vec3_near(picture_get(p, 4 + x * 3 / 4, 6), edge, 1);
        assert_vec3_near(picture_get(p, x, 5), helve_v3(0, 0, 0), 0);
    }
    assert_vec3_near(picture_get(p, 12, 40), edge, 40);
    assert_vec3_near(picture_get(p, 30, 42), helve_v3(0, 0, 0), 0);
}

TEST(many_polylines_each_close_and_keep_their_own_dashes) {
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    for (int i = 0; i < 40; i++) {
        sketch_paint((helve_paint){.color = HALF_RED, .size_px = 2});
        const int row = i / 8;
        const double x = 2 + 8 * (i % 8);
        const double y = 2 + 8 * row;
        sketch_polyline((const helve_vec3[]){sketch_at(x, y, 5), sketch_at(x + 4, y, 5),
                                             sketch_at(x + 4, y + 4, 5), sketch_at(x, y + 4, 5),
                                             sketch_at(x, y, 5)},
                        5);
    }
    sketch_paint((helve_paint){.color = HALF_RED, .size_px = 2, .dash_px = 4});
    sketch_polyline(
        (const helve_vec3[]){sketch_at(4, 44, 5), sketch_at(9, 44, 5), sketch_at(60, 44, 5)}, 3);
    const picture *p = drawn(data, NULL);
    assert_near(picture_red_peak(p), 0.5, 0.005);
    for (int x = 4; x < 60; x++) {
        assert_near(red_at(p, x, 44), (x - 4) % 8 < 4 ? 0.5 : 0, 0.02);
    }
}

/* An L is an upright and a foot. */
TEST(without_a_font_a_label_has_built_in_letters_on_its_background) {
    const helve_text_data no_text = {0};
    for (int i = 0; i < 4; i++) {
        const helve_draw_data *data = sketch_begin((sketch_view){0});
        sketch_paint((helve_paint){.color = RED, .size_px = 26});
        sketch_label(sketch_at(4, 4, 5), "L")->background = (helve_color){0, 0, 1, 1};
        const picture *p =
            drawn(data, &(helve_output){.direct = i % 2, .text = i < 2 ? NULL : &no_text});
        helve_bounds ink = helve_bounds_empty();
        for (int k = 0; k < 64 * 48; k++) {
            const int row = k / 64;
            ink = red_at(p, k % 64, row) > 0.4
                      ? helve_bounds_add_point(ink, helve_v3(k % 64, row, 0))
                      : ink;
        }
        assert_int_equal(helve_bounds_is_empty(ink), i >= 2);
        if (i < 2) {
            assert_in_range((int)(ink.max.y - ink.min.y), 14, 22);
            assert_near(red_at(p, (int)ink.min.x + 1, (int)ink.min.y + 5), 1, 0.3);
            assert_near(red_at(p, (int)ink.max.x - 2, (int)ink.max.y - 1), 1, 0.3);
            assert_vec3_near(picture_get(p, (int)ink.max.x, (int)ink.min.y), helve_v3(0, 0, 255),
                             0);
        }
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_has_its_width_in_pixels_and_round_ends_at_every_scale_and_angle),
        cmocka_unit_test(a_thin_line_that_is_almost_level_fades_evenly_from_row_to_row),
        cmocka_unit_test(points_are_discs_or_squares),
        cmocka_unit_test(a_translucent_polyline_blends_once_at_its_joins_and_has_no_gaps),
        cmocka_unit_test(an_instanced_circle_blends_once_even_where_it_closes),
        cmocka_unit_test(dashes_keep_their_length_in_perspective_and_run_on_through_joins),
        cmocka_unit_test(a_dashed_instance_is_half_drawn),
        cmocka_unit_test(shapes_that_pass_the_camera_are_cut_and_not_mirrored),
        cmocka_unit_test(lit_paint_shades_each_face_differently_and_keeps_the_hue),
        cmocka_unit_test(a_texture_starts_at_its_first_row_and_is_multiplied_by_the_paint),
        cmocka_unit_test(text_lands_on_whole_pixels_over_the_shapes_of_its_layer),
        cmocka_unit_test(
            shapes_of_any_size_anywhere_give_only_colours_between_the_scene_and_their_own),
        cmocka_unit_test(arcs_and_sectors_cover_their_share_of_a_turn),
        cmocka_unit_test(an_edge_lies_around_its_stroke_and_covers_no_neighbour),
        cmocka_unit_test(many_polylines_each_close_and_keep_their_own_dashes),
        cmocka_unit_test(without_a_font_a_label_has_built_in_letters_on_its_background),
    };
    return run_on_device(argc, argv, tests, sizeof tests / sizeof *tests);
}
