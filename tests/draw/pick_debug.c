#include "support/check.h"
#include "support/host.h"
#include "support/rig.h"

#include <string.h>

/* A point 10 px wide, seen through eye_flat: a unit is 100 px. */
typedef struct dot {
    helve_vec3 position;
    int32_t priority;
    helve_layer layer;
    helve_usage usage;
} dot;

static const helve_vec2 centre = {400, 300};

static helve_status show_two_dots(host *h, void *user) {
    const dot *dots = user;
    for (helve_id i = 0; i < 2; i++) {
        helve_begin_control(h->ctx, 0xA1 + i, NULL);
        helve_set_priority(h->ctx, dots[i].priority);
        helve_set_layer(h->ctx, dots[i].layer);
        helve_set_usage(h->ctx, dots[i].usage);
        helve_draw_point(h->ctx, dots[i].position, 10);
        helve_end_control(h->ctx);
    }
    return 0;
}

static bool hides_what_is_deep(void *user, const helve_hidden_query *query) {
    (void)user;
    return query->position_world.z < -5;
}

static bool shows_text(const host *h, const char *wanted) {
    const helve_draw_list *list = host_layer(h, HELVE_LAYER_SCREEN);
    bool found = false;
    for (uint32_t i = 0; i < list->label_count; i++) {
        found |=
            strstr(helve_get_draw_data(h->ctx, 0)->text + list->labels[i].text, wanted) != NULL;
    }
    return found;
}

TEST(each_rule_of_picking_is_named_when_it_decides) {
    const struct {
        dot dots[2];
        helve_id winner;
        helve_verdict verdict;
        const char *reason;
    } cases[] = {
        {{{.priority = 0}, {.position.x = 0.1, .priority = 1}},
         0xA2,
         HELVE_VERDICT_LOWER_PRIORITY,
         "highest priority"},
        {{{.position.x = 0.1}, {.position.x = 0.08}}, 0xA2, HELVE_VERDICT_FARTHER, "nearest"},
        {{{.position.z = 1}, {.layer = HELVE_LAYER_FOREGROUND}},
         0xA2,
         HELVE_VERDICT_LOWER_LAYER,
         "higher layer"},
        {{{.position.z = 0}, {.position.z = 1}}, 0xA2, HELVE_VERDICT_DEEPER, "in front"},
        {{{.priority = 0}, {.priority = 0}}, 0xA1, HELVE_VERDICT_DRAWN_LATER, "drawn first"},
        {{{.position.z = -6, .priority = 5}, {.priority = 0}}, 0xA2, HELVE_VERDICT_HIDDEN, "alone"},
        {{{.position.x = 1, .priority = 5}, {.priority = 0}},
         0xA2,
         HELVE_VERDICT_OUT_OF_REACH,
         "alone"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        dot dots[2] = {cases[i].dots[0], cases[i].dots[1]};
        host *h = host_open(eye_flat(), show_two_dots, dots);
        helve_get_settings(h->ctx)->is_hidden = hides_what_is_deep;
        helve_candidate ranked[3];
        assert_int_equal(helve_explain_pick(h->ctx, 0, centre, ranked, 3), 2);
        assert_int_equal(ranked[0].hit.control, cases[i].winner);
        assert_int_equal(ranked[0].verdict, HELVE_VERDICT_WINS);
        assert_int_equal(ranked[1].verdict, cases[i].verdict);
        helve_show_pick_debug(h->ctx, true);
        host_move(h, centre);
        assert_true(shows_text(h, cases[i].reason));
        assert_int_equal(shows_text(h, helve_verdict_name(cases[i].verdict)),
                         cases[i].verdict != HELVE_VERDICT_OUT_OF_REACH);
        host_close(h);
    }
}

TEST(invisible_shapes_are_drawn_and_tagged_with_id_and_distance) {
    dot dots[2] = {{.position.x = 1, .usage = HELVE_PICK_ONLY}, {.position.y = 2}};
    host *h = host_open(eye_flat(), show_two_dots, dots);
    helve_show_pick_debug(h->ctx, true);
    assert_true(helve_needs_redraw(h->ctx));
    host_move(h, centre);
    assert_int_equal(host_layer(h, HELVE_LAYER_FOREGROUND)->point_count, 2);
    assert_true(shows_text(h, "00a1:0  95.0 px") && shows_text(h, "00a2:0  195.0 px"));
    assert_true(shows_text(h, "Nothing is within reach"));
    helve_feed_move(h->ctx, 401, 300);
    assert_true(helve_needs_redraw(h->ctx));
    helve_show_pick_debug(h->ctx, false);
    host_settle(h);
    assert_int_equal(host_layer(h, HELVE_LAYER_FOREGROUND)->point_count, 0);
    host_close(h);
}

TEST(the_explanation_agrees_with_picking_all_over_a_gizmo) {
    rig r;
    rig_open(&r, eye_oblique(), HELVE_MODE_ALL);
    helve_show_pick_debug(r.host->ctx, true);
    random_source source = {7};
    for (int i = 0; i < 60; i++) {
        const helve_vec2 at = {random_between(&source, 290, 510),
                               random_between(&source, 190, 410)};
        const uint32_t hovered = host_hover(r.host, at);
        helve_candidate ranked[HELVE_GIZMO_HANDLE_COUNT + 1];
        const size_t count = helve_explain_pick(r.host->ctx, 0, at, ranked, i % 2 ? 2 : 20);
        assert_in_range(count, 2, HELVE_GIZMO_HANDLE_COUNT);
        assert_int_equal(
            ranked[0].verdict == HELVE_VERDICT_WINS ? ranked[0].hit.part : HELVE_NO_PART, hovered);
        assert_int_not_equal(ranked[0].hit.part, ranked[1].hit.part);
        assert_true(host_draw_data_is_sound(r.host));
    }
    rig_close(&r);
}

TEST(the_debug_view_survives_each_failed_allocation) {
    bool failed = true;
    for (long skipped = 1; failed; skipped++) {
        rig r;
        rig_open(&r, eye_oblique(), HELVE_MODE_ALL);
        r.host->failing_allocation = r.host->allocations + skipped;
        helve_show_pick_debug(r.host->ctx, true);
        host_move(r.host, centre);
        assert_true(host_draw_data_is_sound(r.host));
        failed = host_take_error(r.host) == HELVE_ERROR_OUT_OF_MEMORY;
        assert_true(failed || skipped > 1);
        rig_close(&r);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rule_of_picking_is_named_when_it_decides),
        cmocka_unit_test(invisible_shapes_are_drawn_and_tagged_with_id_and_distance),
        cmocka_unit_test(the_explanation_agrees_with_picking_all_over_a_gizmo),
        cmocka_unit_test(the_debug_view_survives_each_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
