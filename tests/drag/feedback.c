/* What a drag shows. In the flat view, the camera is 10 units up Z and a pixel is 0.01 units. */
#include "support/check.h"
#include "support/rig.h"

static const helve_vec2 on_x = {480, 300};

static helve_vec3 in_world(const float position[3]) {
    return helve_v3(position[0], position[1], position[2] + 10);
}

/* It is drawn over its edge. */
static helve_vec3 start_mark(const rig *r) {
    const helve_draw_list *list = host_layer(r->host, HELVE_LAYER_FOREGROUND);
    assert_int_equal(list->point_count, 2);
    assert_true(list->points[0].position[2] < list->points[1].position[2]);
    return in_world(list->points[1].position);
}

static bool has_line_to(const rig *r, helve_vec3 end) {
    const helve_draw_list *list = host_layer(r->host, HELVE_LAYER_FOREGROUND);
    bool found = false;
    for (uint32_t i = 0; i < list->line_count; i++) {
        found |= helve_length(helve_sub(in_world(list->lines[i].to), end)) < 1e-5;
    }
    return found;
}

static const char *readout(const rig *r) {
    const helve_draw_list *screen = host_layer(r->host, HELVE_LAYER_SCREEN);
    assert_int_equal(screen->label_count, 1);
    return helve_get_draw_data(r->host->ctx, 0)->text + screen->labels->text;
}

TEST(a_translation_shows_its_line_its_start_and_a_tick_at_each_step) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_TRANSLATE);
    host_hold(r.host, HELVE_MODIFIER_SNAP);
    host_press(r.host, on_x);
    host_move(r.host, helve_v2(600, 330));
    const helve_draw_list *list = host_layer(r.host, HELVE_LAYER_FOREGROUND);
    assert_vec3_near(start_mark(&r), helve_v3(0, 0, 0), 0);
    helve_bounds guide = helve_bounds_empty();
    int ticks = 0;
    for (uint32_t i = 0; i < list->line_count; i++) {
        const helve_vec3 from = in_world(list->lines[i].from);
        const helve_vec3 to = in_world(list->lines[i].to);
        if (from.x == to.x) {
            assert_near(remainder(from.x, 0.25), 0, 1e-6);
            ticks++;
        } else {
            guide = helve_bounds_add_point(helve_bounds_add_point(guide, from), to);
        }
    }
    assert_true(ticks >= 10 && guide.min.x < -4 && guide.max.x > 4 && guide.min.y == 0 &&
                guide.max.y == 0);
    assert_string_equal(readout(&r), "1.25");
    host_release(r.host);
    assert_int_equal(host_layer(r.host, HELVE_LAYER_SCREEN)->label_count +
                         host_layer(r.host, HELVE_LAYER_FOREGROUND)->point_count,
                     0);
    rig_close(&r);
}

/* The signed area of the foreground's loose triangles, as seen down Z. */
static double swept_area(const rig *r) {
    const helve_draw_list *list = host_layer(r->host, HELVE_LAYER_FOREGROUND);
    double area = 0;
    for (uint32_t i = 0; i < list->vertex_count; i += 3) {
        const helve_vec3 a = in_world(list->vertices[i].position);
        area += helve_cross(helve_sub(in_world(list->vertices[i + 1].position), a),
                            helve_sub(in_world(list->vertices[i + 2].position), a))
                    .z /
                2;
    }
    return area;
}

TEST(a_rotation_shows_the_swept_sector_and_a_disc_for_whole_turns) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_ROTATE);
    rig_start(&r, HELVE_ROTATE_Z, on_x);
    rig_sweep(&r, helve_v3(0, 0, 0), helve_axis(2), helve_v3(0.8, 0, 0), -2);
    const uint32_t instances = host_layer(r.host, HELVE_LAYER_FOREGROUND)->instance_count;
    assert_near(swept_area(&r), -2 * 0.8 * 0.8 / 2, 0.003);
    assert_vec3_near(in_world(host_layer(r.host, HELVE_LAYER_FOREGROUND)->vertices[1].position),
                     helve_v3(0.8, 0, 0), 1e-6);
    rig_start(&r, HELVE_ROTATE_Z, on_x);
    rig_sweep(&r, helve_v3(0, 0, 0), helve_axis(2), helve_v3(0.8, 0, 0), helve_radians(810));
    assert_near(swept_area(&r), HELVE_PI * 0.8 * 0.8 / 4, 0.003);
    assert_int_equal(host_layer(r.host, HELVE_LAYER_FOREGROUND)->instance_count, instances + 1);
    assert_string_equal(readout(&r), "810\xC2\xB0");
    rig_close(&r);
}

TEST(the_readout_gives_each_kind_of_motion_and_what_is_typed) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_ALL);
    rig_start(&r, HELVE_SCALE_X, on_x);
    host_move(r.host, helve_v2(430, 300));
    assert_string_equal(readout(&r), "\xC3\x97"
                                     "0.707");
    rig_start(&r, HELVE_TRANSLATE_XY, on_x);
    host_move(r.host, helve_v2(479.99, 405));
    assert_string_equal(readout(&r), "0, -1.05");
    host_type(r.host, "-3e17");
    assert_string_equal(readout(&r), "-3e17|, 0");
    host_command(r.host, HELVE_COMMAND_NEXT);
    host_type(r.host, "2,");
    assert_string_equal(readout(&r), "-300000000000000e3, 2,|");
    char short_text[4];
    assert_int_equal(helve_format_motion(r.host->ctx, short_text, sizeof short_text), 23);
    assert_string_equal(short_text, "-30");
    rig_close(&r);
}

TEST(the_readout_stays_in_view_and_feedback_can_be_turned_off) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_TRANSLATE);
    host_press(r.host, on_x);
    host_move(r.host, helve_v2(2000, 900));
    const helve_label_record *label = host_layer(r.host, HELVE_LAYER_SCREEN)->labels;
    assert_true(label->position[0] + label->offset_px[0] < 800 &&
                label->position[1] + label->offset_px[1] < 600 && label->alignment[0] == 1 &&
                label->alignment[1] == 1);
    r.options.no_feedback = true;
    host_settle(r.host);
    assert_int_equal(host_layer(r.host, HELVE_LAYER_SCREEN)->label_count, 0);
    rig_close(&r);
}

TEST(the_trackball_shows_how_its_nearest_point_has_rolled) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_ROTATE);
    host_press(r.host, helve_v2(430, 270));
    host_move(r.host, helve_v2(470, 270));
    assert_vec3_near(start_mark(&r), helve_v3(0, 0, 0), 0);
    assert_true(has_line_to(&r, helve_v3(0.8 * sin(0.5), 0, 0.8 * cos(0.5))));
    rig_close(&r);
}

TEST(a_uniform_scale_shows_its_start_and_a_circle_that_grows_from_it) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_SCALE);
    host_press(r.host, helve_v2(400, 300));
    host_move(r.host, helve_v2(500, 300));
    const helve_vec3 start = start_mark(&r);
    assert_true(start.x > 0 && start.x == start.y);
    const helve_instance_record *circle = host_layer(r.host, HELVE_LAYER_FOREGROUND)->instances;
    const float *radius = circle->axes[0];
    assert_near(helve_length(helve_v3(radius[0], radius[1], radius[2])), 2 * helve_length(start),
                1e-6);
    rig_close(&r);
}

TEST(an_axis_that_runs_through_the_eye_has_no_guide) {
    rig r;
    rig_open(&r, eye_front(), HELVE_MODE_ROTATE);
    rig_start(&r, HELVE_ROTATE_VIEW, on_x);
    const helve_draw_list *list = host_layer(r.host, HELVE_LAYER_FOREGROUND);
    assert_true(list->line_count > 0);
    for (uint32_t i = 0; i < list->line_count; i++) {
        assert_near(in_world(list->lines[i].to).z, 0, 0.1);
    }
    rig_close(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_translation_shows_its_line_its_start_and_a_tick_at_each_step),
        cmocka_unit_test(a_rotation_shows_the_swept_sector_and_a_disc_for_whole_turns),
        cmocka_unit_test(the_readout_gives_each_kind_of_motion_and_what_is_typed),
        cmocka_unit_test(the_readout_stays_in_view_and_feedback_can_be_turned_off),
        cmocka_unit_test(the_trackball_shows_how_its_nearest_point_has_rolled),
        cmocka_unit_test(a_uniform_scale_shows_its_start_and_a_circle_that_grows_from_it),
        cmocka_unit_test(an_axis_that_runs_through_the_eye_has_no_guide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
