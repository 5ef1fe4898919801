/* Choosing among features. The view is flat: a pixel is 0.01 units, with the origin at (400, 300).
 */
#include "support/check.h"
#include "support/host.h"

#include <string.h>

typedef struct site site;
struct site {
    void (*offer)(helve_features *f);
    helve_trs object;
    helve_bounds bounds;
    helve_gizmo_options options;
    bool is_picking;
    helve_picked_point picked;
    int questions;
};

static void offer(void *user, const helve_feature_query *query, helve_features *f) {
    site *s = user;
    s->questions++;
    assert_true(query->radius_px >= 10);
    s->offer(f);
}

static helve_status show(host *h, void *user) {
    site *s = user;
    const helve_target target = {.id = 1,
                                 .translation = &s->object.translation,
                                 .rotation = &s->object.rotation,
                                 .scale = &s->object.scale,
                                 .bounds = s->bounds};
    const helve_status status = helve_gizmo(h->ctx, 1, &target, 1, &s->options);
    if (!s->is_picking) {
        return status;
    }
    const helve_status picking = helve_pick_point(h->ctx, 2, offer, s, &s->picked);
    s->is_picking = !(picking & HELVE_CLICKED);
    return picking;
}

static host *open_site(site *s, eye e, void (*features)(helve_features *f)) {
    s->offer = features;
    s->object = helve_trs_identity();
    host *h = host_open(e, show, s);
    helve_snap_to_features(h->ctx, offer, s);
    return h;
}

static helve_vec2 at(double x, double y) {
    return helve_v2(400 + 100 * x, 300 - 100 * y);
}

static helve_snap_kind kind_at(host *h, helve_vec2 pixel) {
    host_move(h, pixel);
    return helve_get_motion(h->ctx)->snapped_to;
}

static bool says(const host *h, const char *word) {
    const helve_draw_data *data = helve_get_draw_data(h->ctx, 0);
    const helve_draw_list *list = host_layer(h, HELVE_LAYER_FOREGROUND);
    for (size_t i = 0; i < list->label_count; i++) {
        if (strcmp(data->text + list->labels[i].text, word) == 0) {
            return true;
        }
    }
    return false;
}

static void two_points_by_a_segment(helve_features *f) {
    helve_offer_point(f, helve_v3(2, 1, 0.1));
    helve_offer_point(f, helve_v3(2.1, 1, 0.3));
    helve_offer_segment(f, helve_v3(1, 1.05, 0), helve_v3(3.9, 1.05, 0));
}

TEST(a_better_kind_wins_over_a_nearer_one_and_a_word_says_which) {
    site s = {0};
    host *h = open_site(&s, eye_flat(), two_points_by_a_segment);
    host_press(h, at(0, 0));
    assert_int_equal(kind_at(h, at(1.98, 1.05)), HELVE_SNAP_END_POINT);
    assert_vec3_near(s.object.translation, helve_v3(2, 1, 0.1), 0);
    assert_true(says(h, "End point"));
    assert_int_equal(kind_at(h, at(1.5, 1.1)), HELVE_SNAP_ON_EDGE);
    assert_true(says(h, "On edge") && !says(h, "End point"));
    assert_true(s.object.translation.y == 1.05 && s.object.translation.z == 0);
    assert_int_equal(kind_at(h, at(1.5, 1.3)), HELVE_SNAP_NONE);
    assert_vec3_near(s.object.translation, helve_v3(1.5, 1.3, 0), 1e-12);
    host_close(h);
}

TEST(a_shaking_pointer_does_not_flick_between_neighbours_at_any_frame_rate) {
    for (int all_at_once = 0; all_at_once < 2; all_at_once++) {
        site s = {0};
        host *h = open_site(&s, eye_flat(), two_points_by_a_segment);
        host_press(h, at(0, 0));
        static const double way[] = {2.01, 2.04, 2.06, 2.045, 2.06};
        for (size_t i = 0; i < sizeof way / sizeof *way; i++) {
            helve_feed_move(h->ctx, at(way[i], 1).x, at(way[i], 1).y);
            if (!all_at_once) {
                host_settle(h);
                assert_near(s.object.translation.x, 2, 0);
            }
        }
        host_settle(h);
        assert_near(s.object.translation.x, 2, 0);
        host_move(h, at(2.07, 1));
        assert_near(s.object.translation.x, 2.1, 0);
        /* It is let go of a little farther out than it is taken. */
        assert_int_equal(kind_at(h, at(2.1, 0.88)), HELVE_SNAP_END_POINT);
        assert_int_equal(kind_at(h, at(2.1, 0.86)), HELVE_SNAP_NONE);
        assert_int_equal(kind_at(h, at(2.1, 0.88)), HELVE_SNAP_NONE);
        host_close(h);
    }
}

static void far_apart_points(helve_features *f) {
    helve_offer_point(f, helve_v3(2, 1, 0.7));
    helve_offer_point(f, helve_v3(-1, -2, 0.7));
}

static void move_at_time(host *h, double seconds, helve_vec2 pixel) {
    helve_feed_time(h->ctx, seconds);
    host_move(h, pixel);
}

TEST(resting_on_a_point_makes_lines_through_it_snap_until_the_drag_ends) {
    site s = {0};
    host *h = open_site(&s, eye_flat(), far_apart_points);
    host_press(h, at(0, 0));
    move_at_time(h, 10, at(2, 1));
    move_at_time(h, 10.3, at(2.02, -1));
    assert_int_equal(helve_get_motion(h->ctx)->snapped_to, HELVE_SNAP_NONE);

    move_at_time(h, 11, at(2, 1));
    move_at_time(h, 11.3, at(2.01, 1));
    move_at_time(h, 11.6, at(2.02, -1));
    assert_int_equal(helve_get_motion(h->ctx)->snapped_to, HELVE_SNAP_ON_AXIS);
    assert_true(s.object.translation.x == 2 && s.object.translation.z == 0.7);

    move_at_time(h, 11.7, at(-1, -2));
    move_at_time(h, 13, at(1.97, -2.03));
    assert_int_equal(helve_get_motion(h->ctx)->snapped_to, HELVE_SNAP_INTERSECTION);
    assert_vec3_near(s.object.translation, helve_v3(2, -2, 0.7), 0);

    host_release(h);
    host_press(h, at(2, -2));
    assert_int_equal(kind_at(h, at(2.02, -1)), HELVE_SNAP_NONE);
    host_close(h);
}

TEST(a_press_that_rests_is_still_a_click) {
    site s = {0};
    host *h = open_site(&s, eye_flat(), far_apart_points);
    helve_feed_time(h->ctx, 0);
    host_press(h, at(0, 0));
    helve_feed_time(h->ctx, 0.1);
    helve_feed_time(h->ctx, 1);
    host_release(h);
    assert_true(h->statuses & HELVE_CLICKED);
    assert_int_equal(s.questions, 0);
    host_close(h);
}

/* From 2 to 4, from -1 to 1 and from -1 to 1. Its top is cut in two, and some faces are wound the
 * wrong way. */
static void box_of_triangles(helve_features *f) {
    static const float positions[] = {-1, -1, -1, 1,  -1, -1, -1, 1, -1, 1,    1, -1, -1,   -1, 1,
                                      1,  -1, 1,  -1, 1,  1,  1,  1, 1,  0.5F, 1, -1, 0.5F, 1,  1};
    static const uint32_t indices[] = {0, 1, 3, 0, 3, 8, 0, 8, 2, 4, 5, 7, 4, 9, 7, 4, 9,
                                       6, 0, 1, 5, 0, 5, 4, 2, 8, 9, 2, 9, 6, 8, 3, 7, 8,
                                       7, 9, 0, 2, 6, 0, 6, 4, 1, 3, 7, 1, 5, 7, 0, 0, 1};
    const helve_mat4 place =
        helve_mat4_from_columns(helve_axis(0), helve_axis(1), helve_axis(2), helve_v3(3, 0, 0));
    helve_offer_mesh(f,
                     &(helve_mesh_options){.positions = positions,
                                           .indices = indices,
                                           .vertex_count = 10,
                                           .index_count = sizeof indices / sizeof *indices},
                     &place);
}

TEST(triangles_give_their_corners_and_creases_and_hide_what_is_behind_them) {
    static const struct {
        helve_vec3 point;
        helve_snap_kind kind;
    } cases[] = {{{4, 1, 1}, HELVE_SNAP_END_POINT},   {{4, 0, 1}, HELVE_SNAP_MIDPOINT},
                 {{4, 0, 0}, HELVE_SNAP_CENTRE},      {{4, 0.5, 1}, HELVE_SNAP_ON_EDGE},
                 {{4, 0.5, 0.5}, HELVE_SNAP_ON_FACE}, /* on a diagonal */
                 {{3.5, 1, 0.5}, HELVE_SNAP_ON_FACE}, /* on the cut */
                 {{3.5, 1, 1}, HELVE_SNAP_ON_EDGE}};  /* at its end */
    site s = {0};
    const eye e = eye_at(helve_v3(8, 3, 4), helve_v3(2, 0, 0));
    host *h = open_site(&s, e, box_of_triangles);
    host_press(h, eye_project(&e, s.object.translation));
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(kind_at(h, eye_project(&e, cases[i].point)), cases[i].kind);
        assert_vec3_near(s.object.translation, cases[i].point, 1e-9);
    }
    assert_int_not_equal(kind_at(h, eye_project(&e, helve_v3(2, -1, -1))), HELVE_SNAP_END_POINT);
    assert_true(s.object.translation.x > 3);
    host_close(h);
}

static void round_column(helve_features *f) {
    helve_vec3 corners[6 * 24];
    for (size_t i = 0; i < sizeof corners / sizeof *corners; i++) {
        static const int steps[6][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
        const double angle = (((int)i / 6 + steps[i % 6][0]) % 24) * HELVE_PI / 12;
        corners[i] = helve_v3(2 + 0.5 * sin(angle), 2 * steps[i % 6][1], 0.5 * cos(angle));
    }
    helve_offer_triangles(f, corners, sizeof corners / sizeof *corners);
}

TEST(a_round_surface_has_no_edges_or_centres_but_its_rim) {
    site s = {0};
    host *h = open_site(&s, eye_flat(), round_column);
    host_press(h, at(0, 0));
    assert_int_equal(kind_at(h, at(2, 0.5)), HELVE_SNAP_ON_FACE);
    assert_int_equal(kind_at(h, at(2.06, 1)), HELVE_SNAP_ON_FACE);
    assert_int_equal(kind_at(h, at(2, 2.03)), HELVE_SNAP_END_POINT);
    assert_vec3_near(s.object.translation, helve_v3(2, 2, 0.5), 0);
    host_close(h);
}

static void floor_and_corner(helve_features *f) {
    const helve_vec3 corners[] = {{-9, 0, -9}, {-9, 0, 7}, {7, 0, 7}, {7, 0, -9}};
    helve_offer_face(f, corners, 4);
    helve_offer_point(f, helve_v3(2.1, 0.7, -1.3));
}

TEST(an_arrow_comes_level_bit_for_bit_and_can_leave_the_floor_that_it_stands_on) {
    site s = {0};
    const eye e = eye_oblique();
    host *h = open_site(&s, e, floor_and_corner);
    s.object.translation = helve_v3(0.1, 0, 0.3);
    host_settle(h);
    const helve_vec2 grip = host_find_part(h, HELVE_TRANSLATE_Y);
    host_press(h, grip);
    assert_int_equal(kind_at(h, helve_v2(grip.x, grip.y - 8)), HELVE_SNAP_NONE);
    assert_true(s.object.translation.y > 0);
    host_move(h, eye_project(&e, helve_v3(2.1, 0.7, -1.3)));
    assert_vec3_near(s.object.translation, helve_v3(0.1, 0.7, 0.3), 0);
    host_close(h);
}

TEST(a_face_gives_way_to_steps_and_all_features_to_typing_limits_and_turning_them_off) {
    site s = {0};
    const eye e = eye_oblique();
    const helve_limits limits = {.position.x = helve_at_most(2)};
    s.options.limits = &limits;
    host *h = open_site(&s, e, floor_and_corner);
    host_press(h, eye_project(&e, s.object.translation));
    const helve_vec2 on_floor = eye_project(&e, helve_v3(1.1, 0, 2.2));
    assert_int_equal(kind_at(h, on_floor), HELVE_SNAP_ON_FACE);
    assert_vec3_near(helve_get_motion(h->ctx)->normal, helve_axis(1), 0);
    host_hold(h, HELVE_MODIFIER_SNAP);
    assert_int_equal(helve_get_motion(h->ctx)->snapped_to, HELVE_SNAP_NONE);
    assert_int_equal(kind_at(h, eye_project(&e, helve_v3(2.1, 0.7, -1.3))), HELVE_SNAP_END_POINT);
    assert_vec3_near(s.object.translation, helve_v3(2, 0.7, -1.3), 0);
    helve_snap_to_features(h->ctx, NULL, NULL);
    host_settle(h);
    assert_int_equal(helve_get_motion(h->ctx)->snapped_to, HELVE_SNAP_NONE);
    helve_snap_to_features(h->ctx, offer, &s);
    host_type(h, "1");
    assert_vec3_near(s.object.translation, helve_v3(1, 0, 0), 0);
    host_close(h);
}

static void corner_and_edge(helve_features *f) {
    helve_offer_point(f, helve_v3(3, 1.5, 0));
    helve_offer_segment(f, helve_v3(-3, 2.5, 0), helve_v3(-1, 0.5, 0));
}

TEST(the_snap_base_is_what_goes_to_a_feature_or_aims_at_it) {
    const helve_vec3 base = {0.5, 0.25, 0};
    site s = {.options.snap_base = &base};
    host *h = open_site(&s, eye_flat(), corner_and_edge);
    host_press(h, at(0, 0));
    host_move(h, at(3.02, 1.5));
    assert_vec3_near(s.object.translation, helve_v3(2.5, 1.25, 0), 0);
    host_command(h, HELVE_COMMAND_CANCEL);
    host_release(h);

    s.options.modes = HELVE_MODE_ROTATE;
    host_settle(h);
    host_press(h, at(0.48, 0.64));
    host_move(h, at(3.02, 1.5));
    assert_near(helve_get_motion(h->ctx)->angle_deg, 0, 0);
    host_move(h, at(-2.7, 2.2));
    assert_vec3_near(helve_normalize(helve_rotate(s.object.rotation, base)),
                     helve_v3(-sqrt(0.5), sqrt(0.5), 0), 1e-12);
    host_close(h);
}

TEST(a_scale_brings_the_side_of_the_bounds_to_a_feature) {
    site s = {.bounds = {{-1, -1, -1}, {0.75, 1, 1}}, .options.modes = HELVE_MODE_SCALE};
    host *h = open_site(&s, eye_flat(), corner_and_edge);
    host_drag(h, host_find_part(h, HELVE_SCALE_X), at(3.02, 1.5));
    assert_vec3_near(s.object.scale, helve_v3(4, 1, 1), 0);
    host_close(h);
}

static void bad_offers(helve_features *f) {
    const helve_vec3 point = {2, 1, 0};
    const helve_vec3 line[] = {{2, 1, 0}, {3, 1, 0}, {4, 1, 0}, {NAN, 0, 0}};
    helve_offer_segment(f, point, point);
    helve_offer_point(f, line[3]);
    helve_offer_circle(f, point, helve_axis(2), 0);
    helve_offer_circle(f, point, helve_v3(0, 0, 0), 1);
    helve_offer_face(f, line, 3);
    helve_offer_face(f, line, 4);
    helve_offer_face(f, NULL, 3);
    helve_offer_triangles(f, line, 2);
    helve_offer_triangles(f, line + 1, 3);
    helve_offer_mesh(f, NULL, NULL);
    helve_offer_mesh(f,
                     &(helve_mesh_options){.positions = (const float[]){2, 1, 0},
                                           .indices = (const uint32_t[]){0, 0, 7},
                                           .vertex_count = 1,
                                           .index_count = 3},
                     NULL);
    helve_offer_point(f, helve_v3(2.05, 1, 0));
}

/* For eye_front: one that ends behind the camera, and one on a line of sight. */
static void awkward_segments(helve_features *f) {
    helve_offer_segment(f, helve_v3(1, -1, -5), helve_v3(1, -1, 40));
    helve_offer_segment(f, helve_v3(-2.1, 0.7, 3), helve_v3(-3.9, 1.3, -3));
}

TEST(a_segment_snaps_if_it_passes_the_camera_or_is_seen_end_on) {
    site s = {0};
    const eye e = eye_front();
    host *h = open_site(&s, e, awkward_segments);
    host_press(h, at(0, 0));
    const helve_vec2 on_first = eye_project(&e, helve_v3(1, -1, 6));
    assert_int_equal(kind_at(h, helve_vec2_add(on_first, helve_v2(6, -6))), HELVE_SNAP_ON_EDGE);
    assert_vec3_near(s.object.translation, helve_v3(1, -1, 6), 1e-9);
    assert_int_equal(kind_at(h, helve_vec2_add(on_first, helve_v2(10, -10))), HELVE_SNAP_NONE);
    host_move(h, helve_vec2_add(eye_project(&e, helve_v3(-3, 1, 0)), helve_v2(5, 7)));
    assert_vec3_near(s.object.translation, helve_v3(-2.1, 0.7, 3), 0);
    host_close(h);
}

TEST(bad_offers_are_skipped_and_reported_once_a_question) {
    site s = {0};
    host *h = open_site(&s, eye_flat(), bad_offers);
    host_press(h, at(0, 0));
    host_move(h, at(2, 1));
    assert_vec3_near(s.object.translation, helve_v3(2.05, 1, 0), 0);
    assert_int_equal(h->error_count, 1);
    assert_non_null(strstr(h->message, "no length"));
    assert_int_equal(host_take_error(h), HELVE_ERROR_INVALID_ARGUMENT);
    host_close(h);
}

TEST(a_point_is_previewed_and_picked_even_over_a_handle_and_a_miss_picks_nothing) {
    site s = {.is_picking = true};
    host *h = open_site(&s, eye_flat(), corner_and_edge);
    helve_snap_to_features(h->ctx, NULL, NULL);
    host_drag(h, at(0, 0), at(0.5, -1));
    assert_true(s.is_picking && helve_is_zero(s.object.translation));
    assert_int_equal(s.picked.kind, HELVE_SNAP_NONE);
    host_move(h, at(-2.04, 1.5));
    assert_true(s.is_picking && says(h, "Midpoint"));
    assert_vec3_near(s.picked.position_world, helve_v3(-2, 1.5, 0), 0);
    host_drag(h, at(-2.04, 1.5), at(3, 1.53));
    assert_false(s.is_picking);
    assert_vec3_near(s.picked.position_world, helve_v3(3, 1.5, 0), 0);
    host_close(h);
}

TEST(a_finger_and_a_ray_pick_points_too) {
    const helve_pointer pointers[] = {
        {.kind = HELVE_POINTER_TOUCH, .position_px = {715, 150}},
        {.kind = HELVE_POINTER_RAY, .ray = {{1, 1, 5}, {2, 0.51, -5}}}};
    for (int i = 0; i < 2; i++) {
        site s = {.is_picking = true};
        host *h = open_site(&s, i == 0 ? eye_flat() : eye_front(), corner_and_edge);
        helve_input input = {.pointer = pointers[i], .buttons = HELVE_BUTTON_PRIMARY};
        for (input.type = i == 0 ? HELVE_INPUT_PRESS : HELVE_INPUT_MOVE;
             input.type <= HELVE_INPUT_RELEASE; input.type++) {
            helve_feed(h->ctx, &input);
            host_settle(h);
        }
        assert_false(s.is_picking);
        assert_vec3_near(s.picked.position_world, helve_v3(3, 1.5, 0), 0);
        host_close(h);
    }
}

TEST(a_steady_drag_allocates_nothing_and_any_allocation_may_fail) {
    const eye e = eye_at(helve_v3(8, 3, 4), helve_v3(2, 0, 0));
    long needed = 0;
    for (long failing = 0; failing <= needed; failing++) {
        site s = {.offer = box_of_triangles, .object = helve_trs_identity()};
        host *h = host_open_failing(e, show, &s, failing);
        if (!h) {
            continue;
        }
        helve_snap_to_features(h->ctx, offer, &s);
        host_press(h, eye_project(&e, s.object.translation));
        host_move(h, eye_project(&e, helve_v3(4, 1, 1)));
        if (failing == 0) {
            needed = h->allocations;
            host_move(h, helve_vec2_add(h->pointer, helve_v2(1, 0)));
            assert_int_equal(h->allocations, needed);
        } else {
            assert_int_equal(host_take_error(h), HELVE_ERROR_OUT_OF_MEMORY);
        }
        host_close(h);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_better_kind_wins_over_a_nearer_one_and_a_word_says_which),
        cmocka_unit_test(a_shaking_pointer_does_not_flick_between_neighbours_at_any_frame_rate),
        cmocka_unit_test(resting_on_a_point_makes_lines_through_it_snap_until_the_drag_ends),
        cmocka_unit_test(a_press_that_rests_is_still_a_click),
        cmocka_unit_test(triangles_give_their_corners_and_creases_and_hide_what_is_behind_them),
        cmocka_unit_test(a_round_surface_has_no_edges_or_centres_but_its_rim),
        cmocka_unit_test(
            an_arrow_comes_level_bit_for_bit_and_can_leave_the_floor_that_it_stands_on),
        cmocka_unit_test(
            a_face_gives_way_to_steps_and_all_features_to_typing_limits_and_turning_them_off),
        cmocka_unit_test(the_snap_base_is_what_goes_to_a_feature_or_aims_at_it),
        cmocka_unit_test(a_scale_brings_the_side_of_the_bounds_to_a_feature),
        cmocka_unit_test(a_segment_snaps_if_it_passes_the_camera_or_is_seen_end_on),
        cmocka_unit_test(bad_offers_are_skipped_and_reported_once_a_question),
        cmocka_unit_test(
            a_point_is_previewed_and_picked_even_over_a_handle_and_a_miss_picks_nothing),
        cmocka_unit_test(a_finger_and_a_ray_pick_points_too),
        cmocka_unit_test(a_steady_drag_allocates_nothing_and_any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
