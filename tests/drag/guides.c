/* A box of side 1 among neighbours. The view is flat: a pixel is 0.01 units. */
#include "support/check.h"
#include "support/host.h"

#include <string.h>

typedef struct street {
    const helve_bounds *boxes;
    size_t count;
    helve_vec3 position;
    helve_gizmo_options options;
} street;

static void offer(void *user, const helve_neighbour_query *query, helve_neighbours *neighbours) {
    const street *s = user;
    assert_vec3_near(helve_sub(query->box_world.max, query->box_world.min), helve_v3(1, 1, 1),
                     1e-9);
    for (size_t i = 0; i < s->count; i++) {
        helve_offer_box(neighbours, s->boxes[i]);
    }
}

static helve_status show(host *h, void *user) {
    street *s = user;
    const helve_target target = {
        .id = 1, .translation = &s->position, .bounds = {{-0.5, -0.5, -0.5}, {0.5, 0.5, 0.5}}};
    return helve_gizmo(h->ctx, 1, &target, 1, &s->options);
}

static host *grab(street *s, eye e, helve_gizmo_handle handle) {
    host *h = host_open(e, show, s);
    helve_snap_to_neighbours(h->ctx, offer, s);
    helve_start_gizmo_drag(h->ctx, 0, 1, handle, eye_project(&e, s->position));
    host_settle(h);
    return h;
}

static helve_vec3 dragged_to(host *h, double x, double y) {
    host_move(h, helve_v2(400 + 100 * x, 300 - 100 * y));
    return ((street *)h->user)->position;
}

static int gaps_shown(const host *h, const char *length) {
    const helve_draw_list *list = host_layer(h, HELVE_LAYER_FOREGROUND);
    int count = 0;
    for (size_t i = 0; i < list->label_count; i++) {
        const char *text = helve_get_draw_data(h->ctx, 0)->text + list->labels[i].text;
        count += strncmp(text, length, strlen(length)) == 0;
    }
    return count;
}

static const helve_bounds house = {{1.25, 1.5, -3}, {3.5, 3.75, -2}};

TEST(sides_centres_and_touching_snap_on_each_axis_apart) {
    static const double places[] = {0.75, 1.75, 2.375, 3, 4};
    street s = {.boxes = &house, .count = 1};
    host *h = grab(&s, eye_flat(), HELVE_TRANSLATE_XY);
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        assert_vec3_near(dragged_to(h, places[i] + 0.05, 0.96), helve_v3(places[i], 1, 0), 0);
        assert_near(dragged_to(h, places[i] - 0.06, -1.23).x, places[i], 0);
        assert_near(s.position.y, -1.23, 1e-12);
        assert_near(dragged_to(h, places[i] - 0.09, 0).x, places[i] - 0.09, 1e-12);
    }
    host_close(h);
}

TEST(an_axis_with_no_guide_takes_the_steps) {
    street s = {.boxes = &house, .count = 1};
    host *h = grab(&s, eye_flat(), HELVE_TRANSLATE_XY);
    helve_get_settings(h->ctx)->snapping = true;
    assert_vec3_near(dragged_to(h, 2.4, -1.23), helve_v3(2.375, -1.25, 0), 0);
    host_close(h);
}

TEST(equal_gaps_in_a_row_snap_and_show_their_length) {
    static const helve_bounds row[] = {{{-3.75, -1, -1}, {-3.25, 1, 1}},
                                       {{-2.625, -1, -1}, {-2, 1, 1}},
                                       {{2.5, -1, -1}, {3, 1, 1}},
                                       {{-1.75, 2, -1}, {-1.5, 3, 1}}}; /* not in the row */
    street s = {.boxes = row, .count = 4};
    host *h = grab(&s, eye_flat(), HELVE_TRANSLATE_X);
    assert_near(dragged_to(h, -0.85, 0).x, -0.875, 0);
    assert_int_equal(gaps_shown(h, "0.625"), 2);
    assert_near(dragged_to(h, 1.33, 0).x, 1.375, 0);
    assert_int_equal(gaps_shown(h, "0.625"), 2);
    assert_near(dragged_to(h, 0.3, 0).x, 0.25, 0);
    assert_int_equal(gaps_shown(h, "1.75"), 2);
    assert_int_equal(gaps_shown(h, "0.625"), 0);
    host_close(h);
}

TEST(a_slanted_arrow_stays_on_its_line_from_any_camera) {
    for (uint64_t seed = 0; seed < random_cases(300); seed++) {
        random_source source = {seed};
        const helve_quat turn = random_rotation(&source);
        const helve_vec3 along = helve_rotate(turn, helve_axis(0));
        const eye e = eye_random(&source, helve_v3(0, 0, 0));
        const double pixel = eye_pixel(&e, helve_v3(0, 0, 0));
        const helve_vec3 goal = helve_mul(along, 40 * pixel);
        if (along.x < 0.3 || fabs(helve_dot(along, eye_sight(&e, goal))) > 0.9 || pixel > 0.03) {
            continue;
        }
        const helve_bounds wall = {{goal.x + 0.5, 1e4, 1e4}, {goal.x + 1e4, 2e4, 2e4}};
        street s = {&wall, 1, .options = {.space = HELVE_SPACE_CUSTOM, .basis = turn}};
        host *h = grab(&s, e, HELVE_TRANSLATE_X);
        host_move(h, eye_project(&e, helve_mul(along, 43 * pixel)));
        assert_vec3_near(s.position, goal, 1e-9);
        assert_true(host_draw_data_is_sound(h));
        host_close(h);
    }
}

static void offer_wall(void *user, const helve_feature_query *query, helve_features *f) {
    const helve_vec3 corners[] = {{-9, -9, -2.98}, {7, -9, -2.98}, {7, 7, -2.98}, {-9, 7, -2.98}};
    assert_true(user && query);
    helve_offer_face(f, corners, 4);
    helve_offer_point(f, helve_v3(0.77, -2, 0));
}

TEST(a_box_slides_on_a_face_to_a_guide_but_stays_on_a_point) {
    street s = {.boxes = &house, .count = 1};
    host *h = grab(&s, eye_flat(), HELVE_TRANSLATE_VIEW);
    helve_snap_to_features(h->ctx, offer_wall, &s);
    assert_vec3_near(dragged_to(h, 0.78, 1.02), helve_v3(0.75, 1, -2.98), 0);
    assert_vec3_near(dragged_to(h, 0.75, -2), helve_v3(0.77, -2, 0), 0);
    host_close(h);
}

TEST(a_bad_box_is_skipped_and_reported) {
    const helve_bounds boxes[] = {{{0.5, 0, 0}, {NAN, 1, 1}}, {{1.27, 0, 0}, {0, 1, 1}}, house};
    street s = {.boxes = boxes, .count = 3};
    host *h = grab(&s, eye_flat(), HELVE_TRANSLATE_X);
    assert_near(dragged_to(h, 0.77, 0).x, 0.75, 0);
    assert_int_equal(host_take_error(h), HELVE_ERROR_INVALID_ARGUMENT);
    host_close(h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sides_centres_and_touching_snap_on_each_axis_apart),
        cmocka_unit_test(an_axis_with_no_guide_takes_the_steps),
        cmocka_unit_test(equal_gaps_in_a_row_snap_and_show_their_length),
        cmocka_unit_test(a_slanted_arrow_stays_on_its_line_from_any_camera),
        cmocka_unit_test(a_box_slides_on_a_face_to_a_guide_but_stays_on_a_point),
        cmocka_unit_test(a_bad_box_is_skipped_and_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
