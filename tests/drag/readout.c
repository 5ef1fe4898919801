/* The readout's wording and place. In the flat view a pixel is 0.01 units. */
#include "support/any_handle.h"
#include "support/stage.h"

#include <stdio.h>
#include <string.h>

static const helve_vec2 middle = {400, 300};

static helve_status show_drag(host *h, void *user) {
    helve_begin_control(h->ctx, 1, NULL);
    helve_drag(h->ctx, user);
    helve_draw_drag_feedback(h->ctx);
    helve_draw_point(h->ctx, helve_v3(0, 0, 0), 200);
    return helve_end_control(h->ctx);
}

static const helve_label_record *drawn(const host *h) {
    const helve_draw_list *screen = host_layer(h, HELVE_LAYER_SCREEN);
    assert_int_equal(screen->label_count, 1);
    return screen->labels;
}

/* What is drawn is what the host can ask for. */
static const char *readout(const host *h) {
    static char text[512];
    helve_format_readout(h->ctx, text, sizeof text);
    assert_string_equal(helve_get_draw_data(h->ctx, 0)->text + drawn(h)->text, text);
    return text;
}

static host *pull(helve_drag_options *drag, double x, double y) {
    host *h = host_open(eye_flat(), show_drag, drag);
    host_press(h, middle);
    host_move(h, helve_v2(400 + 100 * x, 300 - 100 * y));
    return h;
}

static void assert_reads(helve_drag_options drag, double x, double y, const char *expected) {
    host *h = pull(&drag, x, y);
    assert_string_equal(readout(h), expected);
    host_close(h);
}

TEST(it_has_the_label_and_the_unit_and_for_several_axes_their_sum) {
    assert_reads((helve_drag_options){.label = "X"}, 1.25, 1, "X 1.25 m");
    assert_reads((helve_drag_options){.label = "Up, left"}, -1, 0, "Up, left -1 m");
    assert_reads((helve_drag_options){.unitless = true}, 2, 0, "2");
    assert_reads((helve_drag_options){.constraint = HELVE_CONSTRAINT_SCALE, .label = "X"}, 1, 0,
                 "X \xC3\x97"
                 "2");
    helve_drag_options plane = {.constraint = HELVE_CONSTRAINT_PLANE,
                                .axes = {{1, 0, 0}, {0, 1, 0}}};
    assert_reads(plane, 1.5, -2, "2.5 m (1.5, -2)");
    plane.label = "XY";
    assert_reads(plane, 1.5, -2, "XY 2.5 m (1.5, -2)");
    plane.label = "Width, Height";
    assert_reads(plane, 1.5, 2, "Width 1.5 m, Height 2 m");
    plane.label = NULL;
    plane.axes[1] = helve_v3(3, 4, 0);
    assert_reads(plane, 0, 2, "2 m (-1.5, 2.5)");
    plane.constraint = HELVE_CONSTRAINT_SCREEN;
    plane.axes[1] = helve_axis(2);
    assert_reads(plane, 1.5, -2, "2.5 m (1.5, 0, 2)");
}

TEST(typed_text_keeps_its_label_and_the_bare_numbers_have_neither_label_nor_unit) {
    helve_drag_options drag = {.label = "X"};
    host *h = pull(&drag, 1, 0);
    helve_get_settings(h->ctx)->unit_length_m = 0.01;
    host_type(h, "2");
    assert_string_equal(readout(h), "X 2| cm");
    host_type(h, "in");
    assert_string_equal(readout(h), "X 2in| = 5.08 cm");
    char text[32];
    helve_format_motion(h->ctx, text, sizeof text);
    assert_string_equal(text, "2in| = 5.08");
    host_release(h);
    host_frame(h);
    assert_int_equal(helve_format_readout(h->ctx, text, sizeof text), 0);
    host_close(h);
}

TEST(a_long_label_is_copied_and_cut_between_characters) {
    char label[101] = "";
    for (size_t i = 0; i < 100; i += 2) {
        memcpy(label + i, "\xC3\xA9", 3);
    }
    helve_drag_options drag = {.label = label};
    host *h = pull(&drag, 1, 0);
    memset(label, 0, sizeof label);
    host_frame(h);
    assert_string_equal(readout(h) + 60, "\xC3\xA9 1 m");
    host_close(h);
}

TEST(a_length_is_written_in_the_hosts_unit) {
    static const struct {
        double unit_m, length;
        const char *text;
    } cases[] = {{1, 1.25, "1.25 m"},     {0.001F, -1200, "-1200 mm"},   {0.0254, 2.0004, "2 in"},
                 {0.3048, 1e-17, "0 ft"}, {1000, 0.00123, "0.00123 km"}, {0.5, 3, "3"},
                 {1, INFINITY, ""}};
    helve_context *ctx = helve_create(NULL);
    char text[32];
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        helve_get_settings(ctx)->unit_length_m = cases[i].unit_m;
        assert_int_equal(helve_format_length(ctx, cases[i].length, text, sizeof text),
                         strlen(cases[i].text));
        assert_string_equal(text, cases[i].text);
    }
    assert_int_equal(helve_format_length(ctx, 1.25, NULL, 0), 6);
    assert_int_equal(helve_format_length(ctx, 1.25, text, 4), 6);
    assert_string_equal(text, "1.2");
    helve_destroy(ctx);
}

static void reword(void *user, const helve_readout_query *query, char *text, size_t capacity) {
    assert_true(query->control == 1 && query->part == 0 && strcmp(text, "Gap 2 m") == 0);
    snprintf(text, capacity, "%s=%ld", query->label, lround(query->motion->reading.x));
    text[user ? 0 : capacity - 1] = 0;
}

TEST(the_host_can_replace_the_wording_or_leave_it_out) {
    helve_drag_options drag = {.label = "Gap"};
    host *h = pull(&drag, 2, 0);
    helve_get_settings(h->ctx)->reword_readout = reword;
    host_frame(h);
    assert_string_equal(readout(h), "Gap=2");
    helve_get_settings(h->ctx)->readout_user = h;
    host_frame(h);
    assert_int_equal(host_layer(h, HELVE_LAYER_SCREEN)->label_count, 0);
    host_close(h);
}

typedef struct shown {
    any_kind kind;
    any_value value;
} shown;

static helve_status show(helve_context *ctx, void *user, const helve_handle_options *options) {
    shown *it = user;
    return any_handle(ctx, it->kind, helve_v3(0, 0, 0), helve_axis(2), &it->value, options);
}

TEST(stock_handles_name_their_parts_and_the_host_names_the_handle) {
    static const struct {
        shown it;
        uint32_t part;
        const char *label, *text;
    } cases[] = {
        {{RADIUS, {.number = 2}}, 0, NULL, "Radius 2 m"},
        {{RADIUS, {.number = 2}}, 0, "Range", "Range 2 m"},
        {{ARC, {.arc = {90, 2}}}, HELVE_ARC_RADIUS, "Sight", "Sight: Radius 2 m"},
        {{CONE, {.cone = {20, 40, 2}}}, HELVE_CONE_INNER, NULL, "Inner angle 20\xC2\xB0"},
        {{BOX, {.box.size = {1, 2, 3}}}, HELVE_FACE_NEGATIVE_Y, NULL, "Size Y 2 m"},
        {{RECTANGLE, {.rectangle.size = {1, 2}}},
         HELVE_RECTANGLE_TOP_LEFT,
         "Door",
         "Door: Width 1 m, Height 2 m"},
        {{KEYFRAME, {.curve = {1, {{.time = 1, .value = 2}}}}}, 0, NULL, "Time 1, Value 2"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        shown it = cases[i].it;
        stage s;
        stage_open(&s, 0, show, &it);
        s.options.label = cases[i].label;
        host_press(s.host, host_find_part(s.host, cases[i].part));
        assert_string_equal(readout(s.host), cases[i].text);
        stage_close(&s);
    }
}

/* For a font of 13 px whose characters are 7.5 px wide. */
static helve_rect box_of(const host *h) {
    const helve_label_record *label = drawn(h);
    const helve_vec2 size = {7.5 * (double)strlen(readout(h)) + 13, 21};
    return (helve_rect){label->position[0] + label->offset_px[0] - label->alignment[0] * size.x,
                        label->position[1] + label->offset_px[1] - label->alignment[1] * size.y,
                        size.x, size.y};
}

static double distance_to(helve_rect box, helve_vec2 p) {
    return hypot(p.x - helve_clamp(p.x, box.x, box.x + box.width),
                 p.y - helve_clamp(p.y, box.y, box.y + box.height));
}

TEST(it_stays_in_the_view_and_clear_of_the_handle_the_span_and_the_pointer) {
    random_source source = {9};
    for (int round = 0; round < 30; round++) {
        const double angle_rad = random_between(&source, 0, 2 * HELVE_PI);
        helve_drag_options drag = {
            .constraint = (helve_constraint)(round % 3),
            .axes = {{cos(angle_rad), sin(angle_rad), 0}, {-sin(angle_rad), cos(angle_rad), 0}}};
        host *h = pull(&drag, 1, 1);
        for (int move = 0; move < 20; move++) {
            const helve_vec2 to = {random_between(&source, -50, 850),
                                   random_between(&source, -50, 650)};
            host_move(h, to);
            const helve_rect box = box_of(h);
            assert_true(box.x >= 0 && box.y >= 0 && box.x + box.width <= 800 &&
                        box.y + box.height <= 600 && distance_to(box, to) > 8);
            const helve_vec3 moved = helve_get_motion(h->ctx)->offset;
            for (int i = 0; i <= 100; i++) {
                assert_true(distance_to(box, helve_v2(400 + i * moved.x, 300 - i * moved.y)) > 8);
            }
        }
        host_close(h);
    }
}

TEST(it_keeps_off_a_ring_wherever_the_pointer_is) {
    for (int large = 0; large < 2; large++) {
        const double ring_px = large ? 160 : 80;
        helve_drag_options drag = {
            .constraint = HELVE_CONSTRAINT_RING, .axes = {{0, 0, 1}}, .radius_px = ring_px};
        host *h = host_open(eye_flat(), show_drag, &drag);
        host_press(h, helve_v2(480, 300));
        for (int i = 0; i < 200; i++) {
            const double radius_px = ring_px - 60 + i / 2.0;
            host_move(h, helve_v2(400 + radius_px * cos(i * 0.3), 300 + radius_px * sin(i * 0.3)));
            assert_true(distance_to(box_of(h), middle) > ring_px);
        }
        host_close(h);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_has_the_label_and_the_unit_and_for_several_axes_their_sum),
        cmocka_unit_test(
            typed_text_keeps_its_label_and_the_bare_numbers_have_neither_label_nor_unit),
        cmocka_unit_test(a_long_label_is_copied_and_cut_between_characters),
        cmocka_unit_test(a_length_is_written_in_the_hosts_unit),
        cmocka_unit_test(the_host_can_replace_the_wording_or_leave_it_out),
        cmocka_unit_test(stock_handles_name_their_parts_and_the_host_names_the_handle),
        cmocka_unit_test(it_stays_in_the_view_and_clear_of_the_handle_the_span_and_the_pointer),
        cmocka_unit_test(it_keeps_off_a_ring_wherever_the_pointer_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
