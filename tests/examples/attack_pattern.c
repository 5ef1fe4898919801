/* The gallery's attack pattern editor, seen flat: a second is 100 px, and time 0 is at x = 100. */
#include "support/check.h"
#include "support/host.h"

#include "gallery.h"
#include "pages/attack_pattern.h"

static helve_status show(host *h, void *user) {
    return edit_attack(h->ctx, user);
}

static helve_vec2 px(double x, double y) {
    return helve_v2(100 + 100 * x, 300 - 100 * y);
}

static host *open_editor(attack_pattern *pattern) {
    *pattern = (attack_pattern){.volleys = {{1, 3, {60, 1}}, {3, 5, {60, 1}}, {5, 2, {60, 1}}},
                                .speed = {{0, 5, 0, 0, HELVE_TANGENT_LINEAR, HELVE_TANGENT_LINEAR},
                                          {6, 5, 0, 0, HELVE_TANGENT_LINEAR, HELVE_TANGENT_LINEAR}},
                                .speed_count = 2};
    eye e = eye_flat();
    e.position.x = 3;
    return host_open(e, show, pattern);
}

TEST(a_volley_slides_along_the_timeline_and_stops_at_its_end) {
    attack_pattern p;
    host *h = open_editor(&p);
    host_drag(h, px(1, 0), px(1.8, 0.4));
    assert_near(p.volleys[0].time_s, 1.8, 1e-9);
    host_drag(h, px(5, 0), px(6.9, 0));
    assert_true(p.volleys[2].time_s == 6 && p.volleys[1].time_s == 3);
    host_close(h);
}

TEST(either_edge_opens_a_fan_about_its_middle) {
    attack_pattern p;
    host *h = open_editor(&p);
    host_drag(h, px(3.5, sqrt(0.75)), px(4, 1));
    assert_near(p.volleys[1].fan.angle_deg, 90, 1e-9);
    host_drag(h, px(3 - sqrt(0.5), sqrt(0.5)), px(2, 0));
    assert_near(p.volleys[1].fan.angle_deg, 180, 1e-9);
    host_close(h);
}

TEST(bullets_are_counted_in_whole_numbers) {
    attack_pattern p;
    host *h = open_editor(&p);
    host_drag(h, px(1 + 3 * 0.12, -0.3), px(1 + 7.4 * 0.12, -0.3));
    assert_true(p.volleys[0].bullets == 7);
    host_drag(h, px(1 + 7 * 0.12, -0.3), px(-1, -0.3));
    assert_true(p.volleys[0].bullets == 1);
    host_close(h);
}

TEST(one_drag_from_the_speed_curve_adds_a_peak) {
    attack_pattern p;
    host *h = open_editor(&p);
    host_drag(h, px(2, -1.5), px(3, -1.02));
    assert_int_equal(p.speed_count, 3);
    assert_near(helve_evaluate_keys(p.speed, p.speed_count, 3), 9, 1e-4);
    assert_int_equal(h->event_counts[HELVE_EVENT_FINISHED], 1);
    host_close(h);
}

TEST(the_page_reads_a_time_in_seconds) {
    const helve_rect viewport_px = {0, 0, 600, 400};
    gallery_start(1);
    gallery_open(gallery_find("attack_pattern"));
    helve_context *ctx = gallery_context();
    gallery_frame(viewport_px, 1, false);
    helve_feed(
        ctx, &(helve_input){.type = HELVE_INPUT_START,
                            .control = helve_id_child(helve_id_child(0, 1), helve_id_of("time"))});
    helve_feed_text(ctx, "1.5");
    for (int i = 0; i < 3; i++) {
        gallery_frame(viewport_px, 1, false);
    }
    char text[64];
    helve_format_readout(ctx, text, sizeof text);
    assert_string_equal(text, "Fire at 1.5| s");
    gallery_close();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_volley_slides_along_the_timeline_and_stops_at_its_end),
        cmocka_unit_test(either_edge_opens_a_fan_about_its_middle),
        cmocka_unit_test(bullets_are_counted_in_whole_numbers),
        cmocka_unit_test(one_drag_from_the_speed_curve_adds_a_peak),
        cmocka_unit_test(the_page_reads_a_time_in_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
