/* What a drag shows. In the flat view, the camera is 10 units up Z and a pixel is 0.01 units. */
#include "support/check.h"
#include "support/rig.h"
#include "support/shapes.h"

static const helve_vec2 on_x = {480, 300};

static helve_vec3 in_world(const float position[3]) {
    return helve_v3(position[0], position[1], position[2] + 10);
}

/* The middle of the six dashes of 2.6 px, each of which is drawn over its edge. */
static helve_vec3 start_mark(const rig *r) {
    const helve_draw_list *list = host_layer(r->host, HELVE_LAYER_FOREGROUND);
    helve_vec3 sum = {0, 0, 0};
    int count = 0;
    for (uint32_t i = 0; i < list->line_count; i++) {
        const helve_vec3 from = in_world(list->lines[i].from);
        const helve_vec3 to = in_world(list->lines[i].to);
        if (fabs(helve_length(helve_sub(to, from)) - 0.026) < 1e-5 && from.z == 0) {
            sum = helve_add(sum, helve_add(from, to));
            count++;
        }
    }
    assert_int_equal(count, 6);
    return helve_mul(sum, 1.0 / 12);
}

static bool has_line_to(const rig *r, helve_vec3 end) {
    const helve_draw_list *list = host_layer(r->host, HELVE_LAYER_FOREGROUND);
    bool found = false;
    for (uint32_t i = 0; i < list->line_count; i++) {
        found |= helve_length(helve_sub(in_world(list->lines[i].to), end)) < 1e-5;
    }
    return found;
}

/* The numbers, of which the readout that is drawn is made. */
static const char *readout(const rig *r) {
    static char text[64];
    assert_int_equal(host_layer(r->host, HELVE_LAYER_SCREEN)->label_count, 1);
    helve_format_motion(r->host->ctx, text, sizeof text);
    return text;
}

TEST(a_translation_shows_its_line_its_start_and_a_tick_at_each_step) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_TRANSLATE);
    host_hold(r.host, HELVE_MODIFIER_SNAP);
    host_press(r.host, on_x);
    host_move(r.host, helve_v2(600, 330));
    const helve_draw_list *list = host_layer(r.host, HELVE_LAYER_FOREGROUND);
    assert_vec3_near(start_mark(&r), helve_v3(0, 0, 0), 1e-6);
    helve_bounds guide = helve_bounds_empty();
    int ticks = 0;
    for (uint32_t i = 0; i < list->line_count; i++) {
        const helve_vec3 from = in_world(list->lines[i].from);
        const helve_vec3 to = in_world(list->lines[i].to);
        if (helve_length(from) < 0.1 && helve_length(from) > 0.05) {
            continue; /* the start */
        }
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
    const helve_mesh_record *meshes = helve_get_draw_data(r->host->ctx, 0)->meshes;
    for (const helve_instance_record *sector = list->instances;
         sector < list->instances + list->instance_count; sector++) {
        if (meshes[sector->mesh].form == HELVE_MESH_SECTOR && sector->axes[2][0] < 1) {
            const helve_vec3 start = helve_vec3_from_floats(sector->axes[0]);
            assert_vec3_near(start, helve_v3(0.8, 0, 0), 1e-6);
            return HELVE_PI * sector->axes[2][0] *
                   helve_cross(start, helve_vec3_from_floats(sector->axes[1])).z;
        }
    }
    return 0;
}

TEST(a_rotation_shows_the_swept_sector_and_a_disc_for_whole_turns) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_ROTATE);
    rig_start(&r, HELVE_ROTATE_Z, on_x);
    rig_sweep(&r, helve_v3(0, 0, 0), helve_axis(2), helve_v3(0.8, 0, 0), -2);
    const uint32_t instances = host_layer(r.host, HELVE_LAYER_FOREGROUND)->instance_count;
    assert_near(swept_area(&r), -2 * 0.8 * 0.8 / 2, 0.003);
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
                label->position[1] + label->offset_px[1] < 600);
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
    assert_vec3_near(start_mark(&r), helve_v3(0, 0, 0), 1e-6);
    assert_true(has_line_to(&r, helve_v3(0.8 * sin(0.5), 0, 0.8 * cos(0.5))));
    rig_close(&r);
}

TEST(a_uniform_scale_shows_its_start_and_a_circle_that_grows_from_it) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_SCALE);
    host_press(r.host, helve_v2(400, 300));
    host_move(r.host, helve_v2(500, 300));
    const helve_vec3 start = start_mark(&r);
    assert_true(start.x > 0 && fabs(start.x - start.y) < 1e-6);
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

static helve_status show_drag(host *h, void *user) {
    helve_begin_control(h->ctx, 1, NULL);
    helve_drag(h->ctx, user);
    helve_draw_drag_feedback(h->ctx);
    helve_set_usage(h->ctx, HELVE_PICK_ONLY);
    helve_draw_point(h->ctx, helve_v3(0, 0, 0), 200);
    return helve_end_control(h->ctx);
}

static drawing feedback_of(helve_drag_options drag, helve_vec2 to, helve_bounds *points) {
    host *h = host_open(eye_flat(), show_drag, &drag);
    helve_get_style(h->ctx)->cap_edge_px = 0;
    host_hold(h, HELVE_MODIFIER_SNAP);
    host_press(h, on_x);
    host_move(h, to);
    const helve_draw_list *list = host_layer(h, HELVE_LAYER_FOREGROUND);
    *points = helve_bounds_empty();
    for (uint32_t i = 0; i < list->point_count; i++) {
        *points = helve_bounds_add_point(*points, in_world(list->points[i].position));
    }
    const drawing all = expand_drawing(h);
    host_close(h);
    return all;
}

/* The lines of a tick's length, of 8 px. */
static int count_ticks(drawing all) {
    int count = 0;
    for (size_t i = 0; i < all.line_count; i++) {
        count += fabs(helve_length(helve_sub(all.lines[i][1], all.lines[i][0])) - 0.08) < 1e-5;
    }
    return count;
}

TEST(guides_and_ticks_stop_at_the_limits) {
    helve_drag_options drag = {.axes = {{1, 0, 0}, {0, 1, 0}},
                               .limited = true,
                               .min = {-0.3, -0.25, 0},
                               .max = {1, 0.6, 0}};
    helve_bounds points;
    const drawing line = feedback_of(drag, helve_v2(530, 300), &points);
    assert_vec2_near(helve_v2(line.bounds.min.x, line.bounds.max.x), helve_v2(-0.3, 1), 1e-6);
    assert_int_equal(count_ticks(line), 6);

    drag.constraint = HELVE_CONSTRAINT_PLANE;
    feedback_of(drag, helve_v2(530, 300), &points);
    assert_vec3_near(points.min, helve_v3(-0.25, -0.25, 0), 1e-6);
    assert_vec3_near(points.max, helve_v3(1, 0.5, 0), 1e-6);

    drag.constraint = HELVE_CONSTRAINT_SCALE;
    drag.min.x = 0.8;
    drag.max.x = 1.25;
    assert_int_equal(count_ticks(feedback_of(drag, helve_v2(470, 300), &points)), 5);

    drag.constraint = HELVE_CONSTRAINT_RING;
    drag.axes[0] = helve_axis(2);
    drag.min.x = -20;
    drag.max.x = 45;
    assert_int_equal(count_ticks(feedback_of(drag, helve_v2(480, 270), &points)), 5);
}

TEST(a_locked_axis_has_no_guide) {
    helve_bounds points;
    const drawing all = feedback_of((helve_drag_options){.constraint = HELVE_CONSTRAINT_PLANE,
                                                         .axes = {{1, 0, 0}, {0, 1, 0}},
                                                         .locked_axes = 2},
                                    helve_v2(530, 200), &points);
    assert_true(all.bounds.max.x > 4 && all.bounds.max.y < 0.1 && points.max.y == 0);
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
        cmocka_unit_test(guides_and_ticks_stop_at_the_limits),
        cmocka_unit_test(a_locked_axis_has_no_guide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
