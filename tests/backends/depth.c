/* What hides what. */
#include "support/device.h"

#include <string.h>

static const helve_paint RED = {.color = {1, 0, 0, 1}, .size_px = 4};
static const helve_paint GREEN = {.color = {0, 1, 0, 1}, .size_px = 4};
static const helve_rect WHOLE = {0, 0, 64, 48};

#define assert_pixel(p, x, y, r, g, b) assert_vec3_near(picture_get(p, x, y), helve_v3(r, g, b), 1)

static picture *drawn(const helve_draw_data *data) {
    picture *p = picture_make(64, 48, FORMAT_RGBA8, 1);
    draw(p, data, NULL);
    return p;
}

TEST(the_scene_hides_world_shapes_only_and_keeps_its_depth_in_every_convention) {
    for (unsigned i = 0; i < 32; i++) {
        const helve_draw_data *data = sketch_begin((sketch_view){.orthographic = i & 1U,
                                                                 .depth_zero_to_one = i & 2U,
                                                                 .reversed_depth = i & 4U,
                                                                 .flip_y = i & 8U});
        sketch_paint(GREEN);
        sketch_line(sketch_at(4, 4, 20), sketch_at(60, 4, 20));
        sketch_layer(HELVE_LAYER_WORLD);
        sketch_paint(RED);
        sketch_line(sketch_at(4, 12, 20), sketch_at(60, 12, 20));
        sketch_rect((helve_rect){4, 18, 56, 6}, 20);
        sketch_rect((helve_rect){4, 26, 56, 6}, 8);
        sketch_rect((helve_rect){4, 42, 56, 4}, 20);
        sketch_paint((helve_paint){.color = RED.color, .size_px = 4, .hidden_opacity = 0.25F});
        sketch_line(sketch_at(4, 36, 20), sketch_at(60, 36, 20));

        picture *p = picture_make(64, 48, FORMAT_RGBA8, 1);
        picture_fill_depth(p, WHOLE, sketch_buffer_depth(SKETCH_FAR));
        picture_fill_depth(p, (helve_rect){32, 0, 32, 40}, sketch_buffer_depth(10));
        float before[64 * 48];
        memcpy(before, p->depths, sizeof before);
        const helve_output output = {.direct = i & 16U};
        draw(p, data, &output);
        assert_memory_equal(p->depths, before, sizeof before);
        assert_pixel(p, 40, 4, 0, 255, 0);
        for (int y = 12; y <= 20; y += 8) {
            assert_pixel(p, 31, y, 255, 0, 0);
            assert_pixel(p, 32, y, 0, 0, 0);
        }
        assert_pixel(p, 40, 28, 255, 0, 0);
        assert_pixel(p, 40, 44, 255, 0, 0);
        assert_pixel(p, 20, 36, 255, 0, 0);
        assert_pixel(p, 40, 36, output.direct ? 255 / 4.0 : srgb_code(0.25), 0, 0);
    }
}

TEST(a_depth_made_with_an_oblique_near_plane_is_refused) {
    helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_layer(HELVE_LAYER_WORLD);
    sketch_paint(RED);
    sketch_rect(WHOLE, 20);
    data->layers[HELVE_LAYER_WORLD].clip_from_position[2] = 0.1F;
    assert_pixel(drawn(data), 32, 24, 255, 0, 0);
    picture *p = picture_make(64, 48, FORMAT_RGBA8, 1);
    picture_fill_depth(p, WHOLE, 1);
    assert_int_equal(device->draw(p, data, NULL).result, HELVE_ERROR_UNSUPPORTED);
    assert_non_null(strstr(last_error, "oblique"));
    assert_near(picture_red_sum(p), 0, 0);
}

TEST(a_solid_shows_through_the_scene_once_and_not_face_by_face) {
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_layer(HELVE_LAYER_WORLD);
    sketch_paint((helve_paint){.color = RED.color, .hidden_opacity = 0.25F});
    sketch_instance(SKETCH_CUBE, sketch_at(32, 24, 20), helve_quat_identity(), 4);
    picture *p = picture_make(64, 48, FORMAT_RGBA8, 1);
    picture_fill_depth(p, WHOLE, sketch_buffer_depth(5));
    draw(p, data, NULL);
    assert_pixel(p, 33, 22, srgb_code(0.25), 0, 0);
}

TEST(a_line_on_the_scenes_floor_shows_at_its_whole_width) {
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_layer(HELVE_LAYER_WORLD);
    sketch_paint(RED);
    sketch_line(helve_v3(-50, -1, -3), helve_v3(50, -1, -3));
    picture *p = picture_make(64, 48, FORMAT_RGBA8, 1);
    picture_fill_depth(p, WHOLE, 1);
    for (int y = 24; y < 48; y++) {
        picture_fill_depth(p, (helve_rect){0, y, 64, 1}, sketch_buffer_depth(24 / (y + 0.5 - 24)));
    }
    draw(p, data, NULL);
    assert_near(picture_red_sum(p), 64 * 4, 0.5);
}

TEST(the_hosts_near_plane_cuts_the_world_and_no_plane_cuts_the_foreground) {
    for (int i = 0; i < 4; i++) {
        const helve_draw_data *data = sketch_begin((sketch_view){.orthographic = i % 2});
        sketch_layer(i < 2 ? HELVE_LAYER_WORLD : HELVE_LAYER_FOREGROUND);
        sketch_paint(RED);
        sketch_rect((helve_rect){4, 4, 8, 8}, SKETCH_NEAR / 2);
        sketch_point(sketch_at(20, 8, SKETCH_NEAR / 2));
        sketch_rect((helve_rect){30, 4, 8, 8}, SKETCH_FAR * 2);
        const picture *p = drawn(data);
        assert_pixel(p, 8, 8, i < 2 ? 0 : 255, 0, 0);
        assert_pixel(p, 20, 8, i < 2 ? 0 : 255, 0, 0);
        assert_pixel(p, 34, 8, 255, 0, 0);
    }
}

/* Two sheets that pass through each other at x = 32, each receding by a pixel in a pixel. */
static void sketch_crossing(double y, double depth, double pixel) {
    for (int i = 0; i < 2; i++) {
        const double step = (i ? -20 : 20) * pixel;
        const double left = pixel * 24 == depth ? depth / (1 + step / depth) : depth - step;
        const double right = pixel * 24 == depth ? depth / (1 - step / depth) : depth + step;
        sketch_paint(i ? GREEN : RED);
        sketch_quad((const helve_vec3[]){sketch_at(12, y, left), sketch_at(52, y, right),
                                         sketch_at(52, y + 4, right), sketch_at(12, y + 4, left)},
                    0);
    }
}

TEST(opaque_shapes_hide_each_other_exactly_from_a_thousandth_to_a_billion_away) {
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    const double pixels[] = {0x1p-15, 1, 0x1p10, 0x1p26};
    for (int i = 0; i < 4; i++) {
        sketch_crossing(10 + 8 * i, 24 * pixels[i], pixels[i]);
    }
    sketch_point(sketch_at(4, 4, 1));
    const picture *p = drawn(data);
    for (int i = 0; i < 4; i++) {
        assert_pixel(p, 31, 12 + 8 * i, 255, 0, 0);
        assert_pixel(p, 32, 12 + 8 * i, 0, 255, 0);
    }
}

TEST(orthographic_handles_hide_each_other_behind_the_camera_and_far_before_it) {
    const double depths[] = {-1e4, 0.001, 1e9};
    for (int i = 0; i < 3; i++) {
        const helve_draw_data *data = sketch_begin((sketch_view){.orthographic = true});
        sketch_paint(RED);
        sketch_instance(SKETCH_CUBE, sketch_at(28, 24, depths[i]), helve_quat_identity(), 1);
        sketch_paint(GREEN);
        sketch_instance(SKETCH_CUBE, sketch_at(36, 24, depths[i]), helve_quat_identity(), 0.9);
        const picture *p = drawn(data);
        assert_pixel(p, 37, 24, 255, 0, 0);
        assert_pixel(p, 38, 24, 0, 255, 0);
    }
}

TEST(translucent_shapes_blend_over_opaque_ones_and_are_hidden_by_nearer_ones) {
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_paint((helve_paint){.color = {0, 0, 1, 0.5F}});
    sketch_rect(WHOLE, 5);
    sketch_paint(RED);
    sketch_rect((helve_rect){4, 4, 8, 8}, 9);
    sketch_rect((helve_rect){24, 4, 8, 8}, 3);
    sketch_point(sketch_at(40, 8, 9));
    const picture *p = drawn(data);
    assert_pixel(p, 8, 8, srgb_code(0.5), 0, srgb_code(0.5));
    assert_pixel(p, 28, 8, 255, 0, 0);
    assert_pixel(p, 40, 8, srgb_code(0.5), 0, srgb_code(0.5));
}

TEST(an_outline_on_its_own_slanted_fill_keeps_its_whole_width) {
    for (int i = 0; i < 4; i++) {
        const helve_draw_data *data = sketch_begin((sketch_view){.orthographic = i % 2});
        const helve_vec3 corners[] = {sketch_at(10, 10, 16), sketch_at(54, 10, 16),
                                      sketch_at(54, 38, 5), sketch_at(10, 38, 5),
                                      sketch_at(10, 10, 16)};
        sketch_paint(RED);
        sketch_polyline(corners, 5);
        sketch_paint((helve_paint){.color = {0, 1, 0, i < 2 ? 1 : 0.5F}});
        sketch_quad(corners, 0);
        const double area = 48 * 32 - (4 - HELVE_PI) * 4 - 40 * 24;
        assert_near(picture_red_sum(drawn(data)), area, 1.5);
    }
}

TEST(at_one_depth_the_later_shape_is_on_top_and_later_layers_cover_earlier_ones) {
    for (helve_layer layer = HELVE_LAYER_FOREGROUND; layer <= HELVE_LAYER_SCREEN; layer++) {
        const helve_draw_data *data = sketch_begin((sketch_view){0});
        sketch_layer(layer - 1);
        sketch_paint(GREEN);
        sketch_rect(WHOLE, 1);
        sketch_layer(layer);
        sketch_rect((helve_rect){1, 1, 61, 13}, 7.3);
        sketch_paint((helve_paint){.color = {0, 0, 0, 0.5F}, .size_px = 8});
        sketch_line(sketch_at(4, 30, 7), sketch_at(60, 30, 7));
        sketch_paint(RED);
        sketch_line(sketch_at(4, 30, 7), sketch_at(60, 30, 7));
        sketch_rect((helve_rect){4, 4, 50, 8}, 7.3);
        const picture *p = drawn(data);
        assert_near(picture_red_sum(p), 50 * 8 + 56 * 4 + 4 * HELVE_PI, 1);
        assert_pixel(p, 20, 33, 0, srgb_code(0.5), 0);
    }
}

TEST(the_direct_mode_sorts_handles) {
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_paint(RED);
    sketch_instance(SKETCH_CUBE, sketch_at(32, 24, 6), helve_quat_identity(), 1);
    sketch_paint(GREEN);
    sketch_line(sketch_at(4, 24, 20), sketch_at(60, 24, 20));
    picture *p = picture_make(64, 48, FORMAT_RGBA8, 1);
    assert_int_equal(draw(p, data, &(helve_output){.direct = true}).rendered_pixels, 0);
    assert_pixel(p, 32, 24, 255, 0, 0);
    assert_pixel(p, 10, 24, 0, 255, 0);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scene_hides_world_shapes_only_and_keeps_its_depth_in_every_convention),
        cmocka_unit_test(a_depth_made_with_an_oblique_near_plane_is_refused),
        cmocka_unit_test(a_solid_shows_through_the_scene_once_and_not_face_by_face),
        cmocka_unit_test(a_line_on_the_scenes_floor_shows_at_its_whole_width),
        cmocka_unit_test(the_hosts_near_plane_cuts_the_world_and_no_plane_cuts_the_foreground),
        cmocka_unit_test(opaque_shapes_hide_each_other_exactly_from_a_thousandth_to_a_billion_away),
        cmocka_unit_test(orthographic_handles_hide_each_other_behind_the_camera_and_far_before_it),
        cmocka_unit_test(translucent_shapes_blend_over_opaque_ones_and_are_hidden_by_nearer_ones),
        cmocka_unit_test(an_outline_on_its_own_slanted_fill_keeps_its_whole_width),
        cmocka_unit_test(
            at_one_depth_the_later_shape_is_on_top_and_later_layers_cover_earlier_ones),
        cmocka_unit_test(the_direct_mode_sorts_handles),
    };
    return run_on_device(argc, argv, tests, sizeof tests / sizeof *tests);
}
