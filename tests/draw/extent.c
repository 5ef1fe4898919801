#include "support/check.h"
#include "support/sketch.h"

#include <helve/extent.h>
#include <helve/helve.h>

static const helve_paint WIDE = {.size_px = 6};

static helve_extent extent_of(const helve_draw_data *data) {
    helve_extent extent;
    assert_int_equal(helve_draw_data_get_extent(data, HELVE_LAYER_FOREGROUND, NULL, &extent),
                     HELVE_OK);
    return extent;
}

static void assert_rect(helve_rect rect, double left, double top, double right, double bottom) {
    assert_vec2_near(helve_v2(rect.x, rect.y), helve_v2(left, top), 1e-3);
    assert_vec2_near(helve_v2(rect.x + rect.width, rect.y + rect.height), helve_v2(right, bottom),
                     1e-3);
}

TEST(the_extent_holds_strokes_with_their_width_and_a_physical_pixel_more) {
    const helve_draw_data *data =
        sketch_begin((sketch_view){.viewport_px = {100, 50, 64, 48}, .display_scale = 2});
    sketch_paint(WIDE);
    sketch_line(sketch_at(110, 60, 2), sketch_at(120, 80, 7));
    sketch_point(sketch_at(140, 70, 4));
    const helve_extent extent = extent_of(data);
    assert_rect(extent.rect_px, 106.5, 56.5, 143.5, 83.5);
    assert_vec3_near(helve_v3(extent.min_depth, extent.max_depth, extent.widest_px),
                     helve_v3(2, 7, 6), 0);
}

TEST(shapes_out_of_sight_do_not_widen_it) {
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_paint(WIDE);
    sketch_point(sketch_at(-20, 5, 4));
    sketch_line(sketch_at(50, -40, 4), sketch_at(110, 20, 4));
    sketch_rect((helve_rect){5, 60, 10, 10}, 4);
    sketch_instance(SKETCH_CUBE, helve_v3(0, 0, 3), helve_quat_identity(), 1);
    assert_near(extent_of(data).rect_px.width, 0, 0);
    sketch_instance(SKETCH_CUBE, helve_v3(0, 0, -7), helve_quat_identity(), 1);
    assert_rect(extent_of(data).rect_px, 27, 19, 37, 29);
}

TEST(a_line_past_the_camera_is_followed_to_the_edge_and_a_solid_around_it_fills_the_view) {
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_paint(WIDE);
    sketch_line(helve_v3(0, -1, -6), helve_v3(0, -1, 6));
    assert_rect(extent_of(data).rect_px, 28, 24, 36, 48);
    sketch_instance(SKETCH_CUBE, helve_v3(0, 0, -9), helve_quat_identity(), 10);
    assert_rect(extent_of(data).rect_px, 0, 0, 64, 48);
}

TEST(the_camera_knows_the_hosts_depth_buffer_and_near_plane_in_every_convention) {
    for (unsigned i = 0; i < 8; i++) {
        const helve_draw_data *data = sketch_begin((sketch_view){
            .orthographic = i & 1U, .depth_zero_to_one = i & 2U, .reversed_depth = i & 4U});
        const helve_layer_camera camera = helve_draw_data_get_camera(data, HELVE_LAYER_WORLD);
        assert_near(camera.near_depth, SKETCH_NEAR, 1e-4);
        assert_near(camera.pixel_size, data->orthographic ? 0.1 : 1 / 24.0, 1e-6);
        assert_near(camera.buffer_offset + camera.buffer_scale * (camera.perspective ? 1 / 8.0 : 8),
                    sketch_buffer_depth(8), 1e-6);
    }
}

TEST(records_that_name_what_is_missing_are_refused) {
    for (int i = 0; i < 4; i++) {
        helve_draw_data *data = sketch_begin((sketch_view){0});
        sketch_paint(WIDE);
        sketch_rect((helve_rect){5, 5, 10, 10}, 4);
        sketch_instance(SKETCH_CIRCLE, helve_v3(0, 0, -7), helve_quat_identity(), 1);
        data->paint_count -= i == 0;
        data->mesh_count = i == 1 ? SKETCH_CIRCLE : data->mesh_count;
        data->layers[HELVE_LAYER_FOREGROUND].vertex_count -= i == 2;
        const helve_text_quad quad = {.atlas_x = 3, .atlas_width = i == 3 ? 2 : 1};
        const helve_text_data text = {sizeof text, {NULL, &quad}, {0, 1}, 4, 4, NULL, 0};
        helve_extent extent;
        assert_int_equal(helve_draw_data_get_extent(data, HELVE_LAYER_FOREGROUND, &text, &extent),
                         HELVE_ERROR_INVALID_ARGUMENT);
    }
}

TEST(an_oblique_near_plane_cuts_off_nothing_that_the_host_shows) {
    helve_context *ctx = helve_create(NULL);
    helve_view view = {.viewport_px = {0, 0, 400, 400},
                       .view = helve_mat4_identity(),
                       .projection = helve_perspective(helve_radians(90), 1, 5, 100)};
    view.projection.m[2] = 2; /* to the right, the plane comes nearer than 5 */
    helve_begin(ctx, &view);
    helve_end(ctx);
    const helve_layer_camera camera =
        helve_draw_data_get_camera(helve_get_draw_data(ctx, 0), HELVE_LAYER_WORLD);
    const helve_vec3 point = {2, 0, -4};
    helve_vec3 ends[2];
    assert_true(helve_layer_camera_project_segment(&camera, point, point, 0, ends));
    assert_vec3_near(ends[0], helve_v3(300, 200, 4), 1e-4);
    helve_destroy(ctx);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_extent_holds_strokes_with_their_width_and_a_physical_pixel_more),
        cmocka_unit_test(shapes_out_of_sight_do_not_widen_it),
        cmocka_unit_test(
            a_line_past_the_camera_is_followed_to_the_edge_and_a_solid_around_it_fills_the_view),
        cmocka_unit_test(
            the_camera_knows_the_hosts_depth_buffer_and_near_plane_in_every_convention),
        cmocka_unit_test(records_that_name_what_is_missing_are_refused),
        cmocka_unit_test(an_oblique_near_plane_cuts_off_nothing_that_the_host_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
