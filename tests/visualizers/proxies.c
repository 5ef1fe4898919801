/* Hit proxies, and where their clicks go. */
#include "support/check.h"
#include "support/depot.h"

typedef struct key_payload {
    int key;
} key_payload;

typedef struct tangent_payload {
    key_payload key;
    double weight;
} tangent_payload;

static const helve_proxy_type key_proxy = {.payload_size = sizeof(key_payload)};
static const helve_proxy_type tangent_proxy = {
    .parent = &key_proxy, .payload_size = sizeof(tangent_payload), .cursor = HELVE_CURSOR_MOVE};

static depot *open_with(helve_visualizer visualizer) {
    depot *s = depot_open(eye_flat());
    helve_visualizers_add(s->visualizers, "thing", &visualizer);
    depot_put(s, 1, "thing", NULL, 0);
    host_settle(s->h);
    return s;
}

static const helve_proxy *proxy_at(depot *s, double x, double y) {
    host_move(s->h, flat_px(x, y));
    return helve_visualizers_get_proxy(s->visualizers, helve_get_hovered(s->h->ctx));
}

static uint32_t index_at(depot *s, double x, double y) {
    const helve_proxy *proxy = proxy_at(s, x, y);
    return proxy ? proxy->index : HELVE_NO_PART;
}

static void draw_every_shape(helve_visit *visit) {
    helve_context *ctx = visit->ctx;
    const helve_color white = {1, 1, 1, 1};
    const helve_vertex triangle[] = {{.position = {0, -0.3, 0}, .color = white},
                                     {.position = {0.3, 0.3, 0}, .color = white},
                                     {.position = {-0.3, 0.3, 0}, .color = white}};
    helve_draw_point(ctx, helve_v3(-3, 1, 0), 10);
    helve_visit_set_proxy(visit, &key_proxy, 0, NULL);
    helve_draw_point(ctx, helve_v3(-2, 0, 0), 10);
    helve_visit_set_proxy(visit, &key_proxy, 1, NULL);
    helve_draw_line(ctx, helve_v3(-1, -1, 0), helve_v3(-1, 1, 0));
    helve_visit_set_proxy(visit, &key_proxy, 2, NULL);
    helve_draw_triangles(ctx, triangle, 3, 0);
    helve_visit_set_proxy(visit, &key_proxy, 3, NULL);
    helve_draw_sprite(ctx, helve_v3(1, 0, 0), helve_v2(30, 30), 5, NULL);
    helve_visit_set_proxy(visit, &key_proxy, 4, NULL);
    helve_draw_sphere(ctx, helve_v3(2, 0, 0), 0.3, HELVE_SOLID);
    helve_visit_clear_proxy(visit);
    helve_draw_point(ctx, helve_v3(3, 1, 0), 10);
}

TEST(whatever_is_drawn_between_setting_and_clearing_a_proxy_can_be_clicked) {
    depot *s = open_with((helve_visualizer){.draw = draw_every_shape});
    for (int i = 0; i < 5; i++) {
        assert_int_equal(index_at(s, i - 2, 0), i);
    }
    assert_false(host_press(s->h, flat_px(-3, 1)));
    assert_false(host_press(s->h, flat_px(3, 1)));
    depot_close(s);
}

static void draw_tangent(helve_visit *visit) {
    tangent_payload payload = {{7}, 0.5};
    helve_visit_set_proxy(visit, &tangent_proxy, 3, &payload);
    payload.weight = 9;
    helve_draw_point(visit->ctx, helve_v3(1, 1, payload.weight - 11), 10);
}

TEST(a_proxy_has_a_copied_payload_a_cursor_and_a_checked_cast) {
    depot *s = open_with((helve_visualizer){.draw = draw_tangent});
    const helve_proxy *proxy = proxy_at(s, 1, 1);
    assert_int_equal(helve_get_hovered(s->h->ctx)->cursor, HELVE_CURSOR_MOVE);
    const tangent_payload *tangent = helve_proxy_cast(proxy, &tangent_proxy);
    const key_payload *key = helve_proxy_cast(proxy, &key_proxy);
    assert_true(tangent && tangent->weight == 0.5 && key && key->key == 7);
    assert_true(proxy && proxy->component == 1);
    assert_null(helve_proxy_cast(proxy, &dot_proxy));
    assert_null(helve_proxy_cast(&(helve_proxy){.type = &key_proxy}, &tangent_proxy));
    assert_null(helve_proxy_cast(NULL, &key_proxy));
    depot_close(s);
}

/* The lower its priority, the nearer a point is to the pointer and to the camera. */
static void draw_ranks(helve_visit *visit) {
    static const helve_proxy_type ranks[] = {{.priority = HELVE_PRIORITY_WORLD},
                                             {.priority = HELVE_PRIORITY_WIREFRAME},
                                             {.priority = HELVE_PRIORITY_FOREGROUND},
                                             {.priority = HELVE_PRIORITY_UI}};
    for (uint32_t i = 0; i < *(const uint32_t *)visit->user; i++) {
        helve_visit_set_proxy(visit, &ranks[i], i, NULL);
        helve_draw_point(visit->ctx, helve_v3(0.01 * i, 0, -1.0 * i), 1);
    }
}

TEST(priority_decides_before_distance_and_depth) {
    uint32_t count = 0;
    depot *s = open_with((helve_visualizer){.user = &count, .draw = draw_ranks});
    for (count = 1; count <= 4; count++) {
        assert_int_equal(index_at(s, 0, 0), count - 1);
    }
    count = 0;
    depot_close(s);
}

static void draw_stack(helve_visit *visit) {
    const helve_vec3 positions[] = {{0, 0, -1}, {0, 0, 1}, {0.04, 0, 2}};
    helve_set_layer(visit->ctx, HELVE_LAYER_WORLD);
    for (uint32_t i = 0; i < 3; i++) {
        helve_visit_set_proxy(visit, &key_proxy, i, NULL);
        helve_draw_point(visit->ctx, positions[i], 1);
    }
}

static bool hides_the_middle(void *user, const helve_hidden_query *query) {
    (void)user;
    return fabs(query->position_world.z - 1) < 0.1;
}

TEST(distance_then_depth_decide_and_hidden_world_proxies_are_skipped) {
    depot *s = open_with((helve_visualizer){.draw = draw_stack});
    assert_int_equal(index_at(s, 0, 0), 1);
    helve_get_settings(s->h->ctx)->is_hidden = hides_the_middle;
    assert_int_equal(index_at(s, 0, 0), 0);
    depot_close(s);
}

static bool take_double_clicks(helve_visit *visit, const helve_click *click) {
    *(helve_click *)visit->user = *click;
    return click->click_count == 2;
}

TEST(a_click_reaches_the_visualizer_and_if_unhandled_the_host) {
    helve_click got = {0};
    depot *s = open_with(
        (helve_visualizer){.user = &got, .draw = draw_tangent, .click = take_double_clicks});
    host_hold(s->h, HELVE_MODIFIER_SNAP);
    depot_click(s, flat_px(1, 1), HELVE_BUTTON_PRIMARY, 2);
    assert_true(got.proxy.type == &tangent_proxy && got.proxy.index == 3);
    assert_true(got.button == HELVE_BUTTON_PRIMARY && got.modifiers == HELVE_MODIFIER_SNAP);
    assert_vec3_near(got.position_world, helve_v3(1, 1, -2), 1e-5);
    assert_int_equal(s->click_count, 0);
    assert_int_equal(s->h->event_count, 0);

    depot_tap(s, 1, 1);
    assert_true(s->click_count == 1 && s->click.proxy.component == 1);
    depot_click(s, flat_px(1, 1), HELVE_BUTTON_SECONDARY, 1);
    assert_true(s->click_count == 2 && s->click.button == HELVE_BUTTON_SECONDARY);
    assert_int_equal(got.button, HELVE_BUTTON_SECONDARY);

    host_drag(s->h, flat_px(1, 1), flat_px(2, 2));
    assert_int_equal(s->click_count, 2);
    depot_close(s);
}

static void draw_past_the_limits(helve_visit *visit) {
    static const helve_proxy_type fat = {.payload_size = HELVE_MAX_PAYLOAD_SIZE + 1};
    helve_visit_set_proxy(visit, &key_proxy, HELVE_MAX_PROXY_INDEX, NULL);
    helve_draw_point(visit->ctx, helve_v3(0, 0, 0), 10);
    helve_visit_set_proxy(visit, &key_proxy, HELVE_MAX_PROXY_INDEX + 1, NULL);
    helve_draw_point(visit->ctx, helve_v3(1, 0, 0), 10);
    helve_visit_set_proxy(visit, &fat, 0, NULL);
    helve_draw_point(visit->ctx, helve_v3(2, 0, 0), 10);
}

TEST(a_proxy_past_a_limit_is_reported_and_cannot_be_clicked) {
    depot *s = open_with((helve_visualizer){.draw = draw_past_the_limits});
    assert_int_equal(index_at(s, 0, 0), HELVE_MAX_PROXY_INDEX);
    assert_int_equal(host_hover(s->h, flat_px(1, 0)), HELVE_NO_PART);
    assert_int_equal(host_hover(s->h, flat_px(2, 0)), HELVE_NO_PART);
    assert_int_equal(host_take_error(s->h), HELVE_ERROR_LIMIT);
    depot_close(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_is_drawn_between_setting_and_clearing_a_proxy_can_be_clicked),
        cmocka_unit_test(a_proxy_has_a_copied_payload_a_cursor_and_a_checked_cast),
        cmocka_unit_test(priority_decides_before_distance_and_depth),
        cmocka_unit_test(distance_then_depth_decide_and_hidden_world_proxies_are_skipped),
        cmocka_unit_test(a_click_reaches_the_visualizer_and_if_unhandled_the_host),
        cmocka_unit_test(a_proxy_past_a_limit_is_reported_and_cannot_be_clicked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
