#include "support/shapes.h"

static const helve_vec3 place = {1, 2, -1};

TEST(a_label_keeps_a_copy_of_its_text_with_its_font_size_colour_and_placing) {
    char text[] = "Größe ×2";
    const helve_color color = {1, 0.5F, 0, 1};
    const helve_label_options options = {.font = 2,
                                         .size_px = 20,
                                         .offset_px = {3, -4},
                                         .alignment = {0.5, 1},
                                         .background = {0, 0, 0, 0.5F}};
    host *h = canvas_open(eye_oblique());
    helve_draw_label(h->ctx, place, "plain", NULL);
    helve_set_color(h->ctx, color);
    helve_draw_label(h->ctx, place, text, &options);
    text[0] = 0;
    const helve_label_record *labels = canvas_end(h)->labels;
    const char *all_text = helve_get_draw_data(h->ctx, 0)->text;
    assert_string_equal(all_text + labels[0].text, "plain");
    assert_near(record_paint(h, labels[0].paint)->size_px, helve_get_style(h->ctx)->label_size_px,
                0);
    assert_near(labels[0].background.a, 0, 0);

    const helve_label_record *label = &labels[1];
    assert_string_equal(all_text + label->text, "Größe ×2");
    assert_vec3_near(record_world(h, label->position), place, 1e-5);
    assert_int_equal(label->font, 2);
    assert_near(record_paint(h, label->paint)->size_px, 20, 0);
    assert_same_bits(record_paint(h, label->paint)->color, color);
    assert_same_bits(label->background, options.background);
    assert_vec2_near(helve_v2(label->offset_px[0], label->offset_px[1]), options.offset_px, 0);
    assert_vec2_near(helve_v2(label->alignment[0], label->alignment[1]), options.alignment, 0);
    host_close(h);
}

TEST(an_empty_label_draws_nothing_and_a_bad_offset_is_reported) {
    host *h = canvas_open(eye_oblique());
    helve_draw_label(h->ctx, place, "", NULL);
    assert_int_equal(host_take_error(h), HELVE_OK);
    helve_draw_label(h->ctx, place, "text", &(helve_label_options){.offset_px.y = NAN});
    assert_int_equal(host_take_error(h), HELVE_ERROR_NOT_FINITE);
    assert_int_equal(count_records(canvas_end(h)), 0);
    host_close(h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_label_keeps_a_copy_of_its_text_with_its_font_size_colour_and_placing),
        cmocka_unit_test(an_empty_label_draws_nothing_and_a_bad_offset_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
