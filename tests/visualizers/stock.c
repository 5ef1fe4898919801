/* The stock visualizers of lights, cameras, audio sources and colliders. */
#include "support/check.h"
#include "support/depot.h"

/* Turned so that its -Z is the world's +X and its +Y stays up, and scaled, which must not count. */
static depot *open_facing_right(const helve_visualizer *visualizer, const void *value,
                                size_t size) {
    depot *s = depot_open(eye_flat());
    helve_visualizers_add(s->visualizers, "it", visualizer);
    depot_put(s, 1, "it", value, size)->world = helve_mat4_from_columns(
        helve_v3(0, 0, 3), helve_v3(0, 3, 0), helve_v3(-3, 0, 0), helve_v3(0, 0, 0));
    host_settle(s->h);
    return s;
}

#define VALUE(type, s) ((const type *)(s)->components[1].value)

static void type_into(depot *s, const char *name, uint32_t part, const char *text) {
    assert_true(host_press(s->h, depot_find_handle(s, 1, name, part)));
    host_type(s->h, text);
    host_command(s->h, HELVE_COMMAND_CONFIRM);
    host_release(s->h);
}

TEST(an_unselected_light_camera_or_audio_source_has_only_an_icon_whose_click_goes_to_the_host) {
    const helve_visualizer *all[] = {helve_point_light_visualizer(), helve_spot_light_visualizer(),
                                     helve_directional_light_visualizer(),
                                     helve_camera_visualizer(), helve_audio_visualizer()};
    const double value[8] = {1, 2, 3};
    for (size_t i = 0; i < 5; i++) {
        depot *s = open_facing_right(all[i], value, sizeof value);
        s->components[1].selected = false;
        depot_tap(s, 0.1, 0);
        assert_int_equal(helve_list_parts(s->h->ctx, 0, NULL, 0), 1);
        assert_true(s->click_count == 1 && s->click.proxy.type == helve_icon_proxy_type());
        assert_true(host_draw_data_is_sound(s->h));
        depot_close(s);
    }
}

static helve_color art_color(const depot *s) {
    const helve_draw_list *list = host_layer(s->h, HELVE_LAYER_FOREGROUND);
    assert_int_equal(list->instance_count, 1);
    return helve_get_draw_data(s->h->ctx, 0)->paints[list->instances[0].paint].color;
}

TEST(an_icon_that_is_left_alone_follows_its_component_and_is_checked) {
    depot *s = open_facing_right(helve_point_light_visualizer(), &(helve_light_value){.range = 1},
                                 sizeof(helve_light_value));
    depot_component *light = &s->components[1];
    light->selected = false;
    light->world.m[12] = 2;
    ((helve_light_value *)light->value)->color = (helve_color){0, 0, 0.5F, 1};
    host_frame(s->h);
    assert_true(art_color(s).b > 0.99 && art_color(s).r < 0.5);
    helve_hit hit;
    assert_false(helve_pick(s->h->ctx, 0, flat_px(2.15, 0), NULL));
    assert_true(helve_pick(s->h->ctx, 0, flat_px(2.13, 0), &hit));
    assert_true(hit.priority == HELVE_PRIORITY_WIREFRAME && hit.cursor == HELVE_CURSOR_HAND);
    assert_int_equal(helve_visualizers_get_proxy(s->visualizers, &hit)->component, 1);

    host_hover(s->h, flat_px(2, 0));
    assert_near(art_color(s).b, helve_get_style(s->h->ctx)->highlight_color.b, 0);
    host_hover(s->h, flat_px(0, 0));
    light->world.m[0] = NAN;
    host_frame(s->h);
    assert_int_equal(host_take_error(s->h), HELVE_ERROR_NOT_FINITE);
    assert_int_equal(host_layer(s->h, HELVE_LAYER_FOREGROUND)->point_count, 0);

    light->world.m[0] = 0;
    const helve_view view = {.viewport_px = {0, 0, 800, 600},
                             .view =
                                 helve_look_at(helve_v3(0, 0, 9), helve_v3(0, 0, 0), helve_axis(1)),
                             .projection = helve_orthographic(6, 4.0 / 3, 1, 20)};
    helve_begin(s->h->ctx, &view);
    helve_visualizers_submit(s->visualizers, 1, "it", false);
    helve_visualizers_submit(s->visualizers, 1, "it", false);
    helve_end(s->h->ctx);
    assert_int_equal(host_take_error(s->h), HELVE_ERROR_DUPLICATE_ID);
    depot_close(s);
}

static void draw_stem(helve_visit *visit) {
    helve_draw_line(visit->ctx, helve_v3(0, 0, 0), helve_v3(0, 1, 0));
}

static void draw_light_and_stem(helve_visit *visit) {
    helve_point_light_visualizer()->draw(visit);
    draw_stem(visit);
}

TEST(what_a_host_adds_to_a_stock_visualizer_shows_in_every_frame) {
    helve_visualizer extended[2] = {*helve_point_light_visualizer(),
                                    *helve_point_light_visualizer()};
    extended[0].draw = draw_light_and_stem;
    extended[1].draw_screen = draw_stem;
    for (int i = 0; i < 2; i++) {
        depot *s = open_facing_right(&extended[i], &(helve_light_value){.range = 1},
                                     sizeof(helve_light_value));
        s->components[1].selected = false;
        for (int frame = 0; frame < 3; frame++) {
            host_frame(s->h);
            assert_int_equal(host_layer(s->h, HELVE_LAYER_FOREGROUND)->point_count, 1);
            assert_int_equal(
                host_layer(s->h, i ? HELVE_LAYER_SCREEN : HELVE_LAYER_FOREGROUND)->line_count, 1);
        }
        depot_close(s);
    }
}

TEST(a_point_lights_range_follows_the_pointer_and_never_reaches_unlimited) {
    const helve_light_value light = {.range = 2};
    depot *s = open_facing_right(helve_point_light_visualizer(), &light, sizeof light);
    host_drag(s->h, flat_px(2, 0), flat_px(2.5, 0));
    assert_near(VALUE(helve_light_value, s)->range, 2.5, 1e-6);
    assert_string_equal(s->log, "will ~range =range done ");
    host_drag(s->h, flat_px(2.5, 0), flat_px(-1, 0));
    assert_true(VALUE(helve_light_value, s)->range > 0);
    depot_close(s);
}

TEST(a_spot_lights_angles_keep_their_order_and_an_unlimited_range_stays_so) {
    const helve_light_value light = {.inner_deg = 20, .outer_deg = 40};
    depot *s = open_facing_right(helve_spot_light_visualizer(), &light, sizeof light);
    type_into(s, "cone", HELVE_CONE_OUTER, "50");
    assert_near(VALUE(helve_light_value, s)->outer_deg, 50, 1e-9);
    assert_string_equal(s->log, "will ~outer_deg =outer_deg done ");
    type_into(s, "cone", HELVE_CONE_INNER, "60");
    assert_near(VALUE(helve_light_value, s)->inner_deg, 50, 1e-9);

    const helve_vec2 at = depot_find_handle(s, 1, "cone", HELVE_CONE_RANGE);
    host_press(s->h, at);
    host_move(s->h, helve_v2(at.x + 50, at.y));
    host_command(s->h, HELVE_COMMAND_CANCEL);
    host_release(s->h);
    assert_near(VALUE(helve_light_value, s)->range, 0, 0);
    host_drag(s->h, at, helve_v2(at.x + 130, at.y));
    assert_near(VALUE(helve_light_value, s)->range, 3, 1e-6);
    depot_close(s);
}

TEST(a_directional_light_points_along_its_negative_z) {
    const helve_light_value light = {0};
    depot *s = open_facing_right(helve_directional_light_visualizer(), &light, sizeof light);
    const helve_draw_list *list = host_layer(s->h, HELVE_LAYER_FOREGROUND);
    const helve_line_record *ray = &list->lines[list->line_count - 1];
    assert_true(ray->to[0] > ray->from[0] + 1);
    assert_near(ray->to[1], ray->from[1], 1e-5);
    depot_close(s);
}

TEST(a_cameras_top_edge_follows_the_pointer_and_its_planes_keep_their_order) {
    const helve_camera_value lens = {.fov_deg = 40, .near_depth = 0.5, .far_depth = 3};
    depot *s = open_facing_right(helve_camera_visualizer(), &lens, sizeof lens);
    const double half = helve_radians(20);
    host_drag(s->h, flat_px(1.7 * cos(half), 1.7 * sin(half)), flat_px(1, 1));
    assert_near(VALUE(helve_camera_value, s)->fov_deg, 90, 1e-6);
    type_into(s, "fov", 0, "62.3");
    assert_near(VALUE(helve_camera_value, s)->fov_deg, 62.3, 0);
    type_into(s, "fov", 0, "200");
    assert_near(VALUE(helve_camera_value, s)->fov_deg, 179, 0);
    host_drag(s->h, flat_px(3, 0), flat_px(2.5, 0));
    assert_near(VALUE(helve_camera_value, s)->far_depth, 2.5, 1e-9);
    host_drag(s->h, flat_px(0.5, -0.44), flat_px(3.5, -0.44));
    const double near_depth = VALUE(helve_camera_value, s)->near_depth;
    assert_true(near_depth > 2.4 && near_depth < 2.5);
    assert_true(host_draw_data_is_sound(s->h));
    depot_close(s);
}

TEST(an_orthographic_cameras_sizes_keep_their_signs) {
    const helve_camera_value lens = {
        .half_width = -1, .half_height = 1, .near_depth = 1, .far_depth = 3};
    depot *s = open_facing_right(helve_camera_visualizer(), &lens, sizeof lens);
    host_drag(s->h, flat_px(1, 1), flat_px(1, 2));
    assert_near(VALUE(helve_camera_value, s)->half_height, 2, 1e-9);
    host_look(s->h, eye_oblique());
    type_into(s, "width", 0, "1.5");
    assert_near(VALUE(helve_camera_value, s)->half_width, -1.5, 1e-9);
    depot_close(s);
}

TEST(an_audio_sources_radii_stop_at_each_other) {
    const helve_audio_value audio = {1, 2};
    depot *s = open_facing_right(helve_audio_visualizer(), &audio, sizeof audio);
    host_drag(s->h, flat_px(2, 0), flat_px(2.5, 0));
    host_drag(s->h, flat_px(1, 0), flat_px(3.5, 0));
    assert_near(VALUE(helve_audio_value, s)->outer_radius, 2.5, 1e-6);
    assert_near(VALUE(helve_audio_value, s)->inner_radius, 2.5, 1e-6);
    depot_close(s);
}

TEST(a_colliders_top_moves_in_the_components_scaled_space_while_its_bottom_stays) {
    const helve_box_value box = {.size = {1, 1, 1}};
    depot *s = open_facing_right(helve_box_collider_visualizer(), &box, sizeof box);
    host_drag(s->h, flat_px(0, 1.5), flat_px(0, 2.1));
    assert_vec3_near(VALUE(helve_box_value, s)->size, helve_v3(1, 1.2, 1), 1e-9);
    assert_string_equal(s->log, "will ~centre ~size =centre =size done ");
    depot_close(s);

    const helve_sphere_value sphere = {.radius = 0.5};
    s = open_facing_right(helve_sphere_collider_visualizer(), &sphere, sizeof sphere);
    host_drag(s->h, flat_px(0, 1.5), flat_px(0, 2.1));
    assert_near(VALUE(helve_sphere_value, s)->radius, 0.6, 1e-9);
    depot_close(s);

    const helve_capsule_value capsule = {.radius = 0.25, .height = 1};
    s = open_facing_right(helve_capsule_collider_visualizer(), &capsule, sizeof capsule);
    host_drag(s->h, flat_px(0, 1.5), flat_px(0, 2.1));
    assert_near(VALUE(helve_capsule_value, s)->height, 1.2, 1e-9);
    assert_near(VALUE(helve_capsule_value, s)->centre.y, 0.1, 1e-9);
    depot_close(s);
}

TEST(a_cameras_whole_angle_snaps_to_multiples_of_the_step) {
    const helve_camera_value lens = {.fov_deg = 40, .near_depth = 0.5};
    depot *s = open_facing_right(helve_camera_visualizer(), &lens, sizeof lens);
    helve_get_settings(s->h->ctx)->snapping = true;
    const double from = helve_radians(20);
    const double to = helve_radians(26);
    host_drag(s->h, flat_px(1.7 * cos(from), 1.7 * sin(from)), flat_px(2 * cos(to), 2 * sin(to)));
    assert_near(VALUE(helve_camera_value, s)->fov_deg, 45, 1e-9);
    depot_close(s);
}

TEST(a_near_plane_at_the_camera_is_dragged_beside_the_gizmo) {
    const helve_camera_value lens = {.fov_deg = 40, .near_depth = 0.01};
    depot *s = open_facing_right(helve_camera_visualizer(), &lens, sizeof lens);
    s->object_count = 1;
    host_settle(s->h);
    const helve_vec2 at = depot_find_handle(s, 1, "near", 0);
    host_drag(s->h, at, helve_v2(at.x + 50, at.y));
    assert_near(VALUE(helve_camera_value, s)->near_depth, 0.51, 1e-9);
    depot_close(s);
}

TEST(a_sheared_or_mirrored_spot_light_points_exactly_along_its_negative_z) {
    const helve_light_value light = {.range = 2.5, .outer_deg = 20};
    for (int mirror = -1; mirror <= 1; mirror += 2) {
        depot *s = open_facing_right(helve_spot_light_visualizer(), &light, sizeof light);
        s->components[1].world = helve_mat4_from_columns(helve_v3(0, 0, mirror), helve_v3(0, 1, 0),
                                                         helve_v3(-4, -3, 0), helve_v3(0, 0, 0));
        host_settle(s->h);
        const helve_vec2 at = depot_find_handle(s, 1, "cone", HELVE_CONE_RANGE);
        host_drag(s->h, at, helve_v2(at.x + 40, at.y - 30));
        assert_near(VALUE(helve_light_value, s)->range, 3, 1e-9);
        depot_close(s);
    }
}

/* The dot moves on a sphere of 170 px. */
TEST(a_directional_lights_dot_stays_under_the_pointer_on_its_half_of_a_sphere) {
    for (int z = -1; z <= 1; z += 2) {
        const helve_light_value light = {.direction = {3, 0, 4 * z}};
        depot *s = open_facing_right(helve_directional_light_visualizer(), &light, sizeof light);
        host_drag(s->h, flat_px(1.7 * 0.6, 0), flat_px(0, -1.7 * 0.8));
        assert_vec3_near(VALUE(helve_light_value, s)->direction, helve_v3(0, -0.8, 0.6 * z), 1e-9);
        assert_string_equal(s->log, "will ~direction =direction done ");
        host_drag(s->h, flat_px(0, -1.7 * 0.8), flat_px(-3, 0));
        assert_vec3_near(VALUE(helve_light_value, s)->direction, helve_v3(-1, 0, 0), 1e-9);
        depot_close(s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            an_unselected_light_camera_or_audio_source_has_only_an_icon_whose_click_goes_to_the_host),
        cmocka_unit_test(an_icon_that_is_left_alone_follows_its_component_and_is_checked),
        cmocka_unit_test(what_a_host_adds_to_a_stock_visualizer_shows_in_every_frame),
        cmocka_unit_test(a_point_lights_range_follows_the_pointer_and_never_reaches_unlimited),
        cmocka_unit_test(a_spot_lights_angles_keep_their_order_and_an_unlimited_range_stays_so),
        cmocka_unit_test(a_directional_light_points_along_its_negative_z),
        cmocka_unit_test(a_cameras_top_edge_follows_the_pointer_and_its_planes_keep_their_order),
        cmocka_unit_test(an_orthographic_cameras_sizes_keep_their_signs),
        cmocka_unit_test(an_audio_sources_radii_stop_at_each_other),
        cmocka_unit_test(
            a_colliders_top_moves_in_the_components_scaled_space_while_its_bottom_stays),
        cmocka_unit_test(a_cameras_whole_angle_snaps_to_multiples_of_the_step),
        cmocka_unit_test(a_near_plane_at_the_camera_is_dragged_beside_the_gizmo),
        cmocka_unit_test(a_sheared_or_mirrored_spot_light_points_exactly_along_its_negative_z),
        cmocka_unit_test(a_directional_lights_dot_stays_under_the_pointer_on_its_half_of_a_sphere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
