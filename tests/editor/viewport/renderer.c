#include "support/studio.h"

#include <helve/helve.h>

#include <glib/gstdio.h>
#include <png.h>
#include <string.h>

#define ONE_CUBE CUBES "'nodes':[{'mesh':0}]"

static const helve_vec3 ORIGIN = {0, 0, 0};

static bool scene_was_drawn(const viewport_frame *frame) {
    studio_shoot(frame);
    return viewport_renderer_stats(studio_renderer()).scene_drawn;
}

static bool is_orange(helve_vec3 color) {
    return color.x > 220 && color.y > 90 && color.z < 100;
}

TEST(the_selection_is_outlined_with_its_descendants_and_the_active_node_is_brighter) {
    g_auto(stage) set =
        stage_load(CUBES "'nodes':[{'children':[1]},{'mesh':0,'translation':[-2.5,0,0]},"
                         "{'mesh':0},{'mesh':0,'translation':[2.5,0,0]}]");
    const helve_vec3 inside = studio_sample(&set, ORIGIN);
    viewport_frame frame = studio_frame(&set);
    frame.selection = NODES(0, 2);
    studio_shoot(&frame);
    const helve_vec3 selected = studio_color_at(&set, helve_v3(-2.5, 1.025, 0));
    const helve_vec3 active = studio_color_at(&set, helve_v3(0, 1.025, 0));
    assert_true(is_orange(selected) && is_orange(active) && active.y > selected.y + 30);
    assert_false(is_orange(studio_color_at(&set, helve_v3(2.5, 1.025, 0))));
    assert_false(is_orange(studio_color_at(&set, helve_v3(0, 1.2, 0))));
    assert_vec3_near(studio_color_at(&set, ORIGIN), inside, 0);

    frame.selection = NODES(3);
    studio_shoot(&frame);
    assert_true(is_orange(studio_color_at(&set, helve_v3(2.5, 1.025, 0))));
    assert_false(is_orange(studio_color_at(&set, helve_v3(0, 1.025, 0))));
}

TEST(the_scene_is_drawn_again_only_when_it_would_differ) {
    g_auto(stage) set = stage_load(ONE_CUBE);
    viewport_frame frame = studio_frame(&set);
    assert_true(scene_was_drawn(&frame));
    frame.selection = NODES(0);
    frame.in_motion = true;
    assert_false(scene_was_drawn(&frame));
    frame.in_motion = false;
    helve_orbit_turn(&frame.camera, helve_v2(10, 0));
    assert_true(scene_was_drawn(&frame));
    assert_false(viewport_renderer_stats(studio_renderer()).shadows_drawn);
    stage_move(&set, 0, helve_axis(0));
    assert_true(scene_was_drawn(&frame));
    assert_true(viewport_renderer_stats(studio_renderer()).shadows_drawn);
    frame.light_theme = true;
    assert_true(scene_was_drawn(&frame));
    viewport_scene_set_hidden(set.scene, 0, true);
    assert_true(scene_was_drawn(&frame));
}

TEST(edges_are_antialiased_once_motion_has_ended) {
    g_auto(stage) set = stage_load(CUBES "'nodes':[{'mesh':0,'translation':[0.025,0,0]}]");
    viewport_frame frame = studio_frame(&set);
    frame.in_motion = true;
    studio_shoot(&frame);
    frame.in_motion = false;
    studio_shoot(&frame);
    /* The cube's right edge halves column 100. */
    assert_vec3_near(studio_pixel(100, 60),
                     helve_lerp(studio_pixel(99, 60), studio_pixel(101, 60), 0.5), 3);
    assert_true(studio_pixel(99, 60).x > studio_pixel(101, 60).x + 50);
}

static uint8_t *picture_about(helve_vec3 centre) {
    g_auto(stage) set = stage_load(ONE_CUBE);
    stage_move(&set, 0, centre);
    stage_look(&set, helve_add(centre, helve_v3(3.1, 2.3, 4.7)), centre);
    viewport_frame frame = studio_frame(&set);
    frame.selection = NODES(0);
    return g_memdup2(studio_shoot(&frame)->rgb, (size_t)3 * 160 * 120);
}

TEST(a_scene_far_from_the_origin_looks_the_same) {
    g_autofree uint8_t *home = picture_about(ORIGIN);
    g_autofree uint8_t *away = picture_about(helve_v3(1e9 + 0.3, -7e8, 4e8));
    int difference = 0;
    for (int i = 0; i < 3 * 160 * 120; i++) {
        difference += abs(home[i] - away[i]);
    }
    /* One sample of one edge pixel. */
    assert_in_range(difference, 0, 200);
}

TEST(the_grid_has_lines_at_round_numbers_also_far_away_and_a_floor_covers_it) {
    g_auto(stage) set = stage_load(CUBES "'nodes':[{'mesh':0,'scale':[1,0,1]}]");
    helve_orbit_align(&set.camera, helve_axis(1));
    viewport_frame frame = studio_frame(&set);
    const helve_vec3 floor = studio_sample(&set, ORIGIN);
    frame.hide_grid = false;
    studio_shoot(&frame);
    const helve_vec3 x_axis = studio_color_at(&set, helve_v3(2.5, 0, 0));
    const helve_vec3 z_axis = studio_color_at(&set, helve_v3(0, 0, 2.5));
    assert_true(x_axis.x > x_axis.z + 15 && z_axis.z > z_axis.x + 30);
    assert_vec3_near(studio_color_at(&set, ORIGIN), floor, 0);

    /* Half a pixel aside, which puts the line at x = 1e9 + 2 on column 119 alone. */
    helve_orbit_pan(&frame.camera, frame.size_px, helve_v2(-20e9 - 0.5, 0));
    studio_shoot(&frame);
    assert_true(studio_pixel(119, 30).y > studio_pixel(118, 30).y + 10);
    assert_vec3_near(studio_pixel(120, 30), studio_pixel(118, 30), 2);
}

TEST(the_scene_hides_world_shapes_behind_it_but_no_foreground_ones) {
    g_auto(stage) set = stage_load(ONE_CUBE);
    const helve_vec3 green = {0, 255, 0};
    const helve_vec3 points[] = {{-0.5, 0.5, 1.05}, {0.5, 0.5, 0.95}, {0, -0.5, 0}};
    helve_context *ctx = helve_create(NULL);
    stage_look(&set, helve_v3(0, 0, 6), ORIGIN);
    for (int scale = 1; scale <= 2; scale++) {
        helve_orbit_use_orthographic(&set.camera, scale == 2);
        viewport_frame frame = studio_frame(&set);
        helve_view view = {.struct_size = sizeof view,
                           .viewport_px = {0, 0, set.size_px.x, set.size_px.y},
                           .display_scale = scale};
        helve_orbit_apply(&set.camera, &view);
        helve_begin(ctx, &view);
        helve_set_color(ctx, (helve_color){0, 1, 0, 1});
        helve_set_hidden_opacity(ctx, 0);
        for (int i = 0; i < 3; i++) {
            helve_set_layer(ctx, i < 2 ? HELVE_LAYER_WORLD : HELVE_LAYER_FOREGROUND);
            helve_draw_rectangle(ctx, points[i], helve_v3(0.2, 0, 0), helve_v3(0, 0.2, 0),
                                 HELVE_SOLID);
        }
        helve_end(ctx);
        frame.display_scale = scale;
        frame.overlay = helve_get_draw_data(ctx, 0);
        assert_int_equal(studio_shoot(&frame)->width, 160 * scale);
        assert_vec3_near(studio_color_at(&set, points[0]), green, 0);
        assert_true(studio_color_at(&set, points[1]).x > 100);
        assert_vec3_near(studio_color_at(&set, points[2]), green, 0);
    }
    helve_destroy(ctx);
}

TEST(a_png_holds_the_picture_and_a_failure_names_the_file) {
    g_auto(stage) set = stage_load(CUBES "'nodes':[{'mesh':0,'translation':[1,1,0]}]");
    const viewport_frame frame = studio_frame(&set);
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "shot.png", NULL);
    assert_true(viewport_renderer_write_png(studio_renderer(), &frame, path, NULL));
    png_image image = {.version = PNG_IMAGE_VERSION};
    uint8_t rgb[3 * 160 * 120];
    assert_true(png_image_begin_read_from_file(&image, path));
    assert_true(image.width == 160 && image.height == 120 && image.format == PNG_FORMAT_RGB);
    assert_true(png_image_finish_read(&image, NULL, rgb, 0, NULL));
    assert_memory_equal(rgb, studio_shoot(&frame)->rgb, sizeof rgb);

    assert_true(g_remove(path) == 0 && g_rmdir(folder) == 0);
    g_autoptr(GError) error = NULL;
    assert_false(viewport_renderer_write_png(studio_renderer(), &frame, path, &error));
    assert_non_null(strstr(error->message, path));
}

TEST(a_size_that_cannot_be_drawn_is_refused) {
    g_auto(stage) set = stage_of(document_new());
    viewport_frame frame = studio_frame(&set);
    studio_shoot(&frame);
    const double widths[] = {0, 1e7, NAN};
    for (size_t i = 0; i < G_N_ELEMENTS(widths); i++) {
        g_autoptr(GError) error = NULL;
        viewport_picture picture;
        frame.size_px.x = widths[i];
        assert_false(viewport_renderer_capture(studio_renderer(), &frame, &picture, &error));
        assert_true(g_error_matches(error, VIEWPORT_ERROR, VIEWPORT_ERROR_DRAWING));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_selection_is_outlined_with_its_descendants_and_the_active_node_is_brighter),
        cmocka_unit_test(the_scene_is_drawn_again_only_when_it_would_differ),
        cmocka_unit_test(edges_are_antialiased_once_motion_has_ended),
        cmocka_unit_test(a_scene_far_from_the_origin_looks_the_same),
        cmocka_unit_test(the_grid_has_lines_at_round_numbers_also_far_away_and_a_floor_covers_it),
        cmocka_unit_test(the_scene_hides_world_shapes_behind_it_but_no_foreground_ones),
        cmocka_unit_test(a_png_holds_the_picture_and_a_failure_names_the_file),
        cmocka_unit_test(a_size_that_cannot_be_drawn_is_refused),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
