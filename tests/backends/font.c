/* Widths are checked against DejaVu's own metrics, which have 2048 units to the em. */
#include "support/check.h"
#include "support/sketch.h"

#include <helve/font.h>

#include <fontconfig/fontconfig.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char SANS[] = FONT_FOLDER "DejaVuSans.ttf";
static const char MONO[] = FONT_FOLDER "DejaVuSansMono.ttf";
static const double MONO_ADVANCE_EM = 1233.0 / 2048;

static helve_fonts *fonts;
static char last_error[512];

static void keep_error(void *user, helve_result code, const char *message) {
    (void)user, (void)code;
    snprintf(last_error, sizeof last_error, "%s", message);
}

static void start(const char *path) {
    helve_fonts_destroy(fonts);
    const helve_fonts_options options = {.no_system_fonts = path != NULL, .on_error = keep_error};
    fonts = helve_fonts_create(&options);
    assert_non_null(fonts);
    uint32_t font = 0;
    if (path) {
        assert_int_equal(helve_fonts_add_file(fonts, path, &font), HELVE_OK);
        assert_int_equal(font, 1);
    }
}

static helve_draw_data *data;

static helve_label_record *label(const char *text, float size_px, double display_scale) {
    data = sketch_begin((sketch_view){.display_scale = display_scale});
    sketch_paint((helve_paint){.color = {1, 1, 1, 1}, .size_px = size_px});
    return sketch_label(sketch_at(30, 20, 5), text);
}

static const helve_text_data *text;

static const helve_text_quad *lay_out(uint32_t quad_count) {
    text = helve_fonts_layout_text(fonts, data);
    assert_non_null(text);
    assert_int_equal(text->quad_count[HELVE_LAYER_FOREGROUND], quad_count);
    return text->quads[HELVE_LAYER_FOREGROUND];
}

static uint8_t texel_of(const helve_text_quad *quad, size_t x, size_t y) {
    return text->atlas[(quad->atlas_y + y) * text->atlas_width + quad->atlas_x + x];
}

/* Tells glyphs apart by where their ink is. */
static uint64_t look_of(const char *character) {
    label(character, 20, 1);
    const helve_text_quad *quad = lay_out(1);
    uint64_t sum = 0;
    for (size_t i = 0; i < (size_t)quad->atlas_width * quad->atlas_height; i++) {
        sum += (i + 1) * texel_of(quad, i % quad->atlas_width, i / quad->atlas_width);
    }
    assert_true(sum > 0);
    return sum;
}

TEST(glyphs_advance_as_the_font_says_at_every_display_scale_and_are_never_stretched) {
    start(MONO);
    for (int i = 0; i < 3; i++) {
        const double scale = 1 + 0.5 * i;
        label("H         H", 14, scale);
        const helve_text_quad *quads = lay_out(2);
        assert_near(quads[1].x - quads[0].x, 10 * MONO_ADVANCE_EM * 14 * scale, 1);
        assert_near(quads[0].height, 1493.0 / 2048 * 14 * scale, 1.1);
        assert_int_equal(quads[0].width, quads[0].atlas_width);
        assert_int_equal(quads[0].height, quads[0].atlas_height);
    }
}

TEST(text_that_is_too_large_for_the_atlas_is_stretched_to_its_size) {
    start(MONO);
    label("H H", 600, 2)->offset_px[0] = 300;
    const helve_text_quad *quads = lay_out(2);
    assert_near(quads[0].x, 600 + 137.0 / 2048 * 1200, 4);
    assert_near(quads[1].x - quads[0].x, 2 * MONO_ADVANCE_EM * 1200, 4);
    assert_near(quads[0].height, 1493.0 / 2048 * 1200, 4);
}

TEST(pairs_are_kerned) {
    start(SANS);
    label("AV", 200, 1);
    const helve_text_quad *quads = lay_out(2);
    assert_near(quads[1].x - quads[0].x, (1401.0 - 131) / 2048 * 200, 1.5);
}

TEST(the_pivot_and_offset_place_the_box_and_align_its_lines) {
    start(MONO);
    helve_label_record *record = label("H\r\nHHH", 20, 2);
    const helve_text_quad top_left = lay_out(4)[0];
    record->alignment[0] = record->alignment[1] = 1;
    record->offset_px[0] = 5;
    const helve_text_quad *quads = lay_out(4);
    const double line_px = (1901.0 + 483) / 2048 * 40;
    assert_near(quads[0].x, top_left.x + 10 - MONO_ADVANCE_EM * 40, 1);
    assert_near(quads[0].y, top_left.y - 2 * line_px, 1.5);
    assert_near(quads[3].x, quads[0].x, 1);
    assert_near(quads[3].y - quads[0].y, line_px, 1);
}

TEST(a_background_is_a_padded_box_with_round_corners_behind_the_text) {
    start(SANS);
    label("Hg", 20, 1)->background = (helve_color){0, 0, 1, 0.5F};
    const helve_text_quad *quads = lay_out(11);
    const helve_text_quad *last = &quads[8];
    int area = 0;
    for (int i = 0; i < 9; i++) {
        area += quads[i].width * quads[i].height;
        assert_near(quads[i].color.a, 0.5, 0);
    }
    assert_int_equal(quads[0].x, 0);
    assert_int_equal(area, (last->x + last->width) * (last->y + last->height));
    assert_int_equal(texel_of(&quads[0], 0, 0), 0);
    assert_int_equal(texel_of(&quads[1], 0, 0), 255);
    assert_int_equal(texel_of(&quads[4], 0, 0), 255);
    assert_true(quads[9].x >= 8 && quads[10].y + quads[10].height + 3 <= last->y + last->height);
}

TEST(utf8_is_decoded_and_what_is_malformed_shows_the_replacement_character) {
    start(SANS);
    const uint64_t replacement = look_of("\xEF\xBF\xBD");
    const char *malformed[] = {"\x80",         "\xC0\xAF",         "\xE2\x82",
                               "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xFF"};
    for (int i = 0; i < 6; i++) {
        assert_int_equal(look_of(malformed[i]), replacement);
    }
    assert_int_equal(look_of("\xD0\x90"), look_of("A")); /* Cyrillic A has the same outline */
    assert_int_not_equal(look_of("\xF0\x9F\x98\x80"), replacement);
}

static char bytes[1 << 21];

static size_t read_sans(void) {
    FILE *file = fopen(SANS, "rb");
    assert_non_null(file);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return size;
}

static void write_file(const char *path, size_t size) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
}

TEST(a_font_outlives_its_file) {
    start(SANS);
    const uint64_t wanted = look_of("Q");
    const size_t size = read_sans();
    write_file("passing.ttf", size);
    start("passing.ttf");
    memset(bytes, 0, size);
    write_file("passing.ttf", size);
    remove("passing.ttf");
    assert_int_equal(look_of("Q"), wanted);
}

TEST(a_missing_character_comes_from_another_font_even_one_added_from_memory) {
    const char *alef = "\xD7\x90";
    start(SANS);
    const uint64_t wanted = look_of(alef);
    start(MONO);
    assert_int_equal(look_of(alef), look_of("\xF4\x8F\xBF\xBD"));

    const size_t size = read_sans();
    uint32_t font = 0;
    assert_int_equal(helve_fonts_add_memory(fonts, bytes, size, &font), HELVE_OK);
    memset(bytes, 0, size);
    assert_int_equal(font, 2);
    assert_int_equal(look_of(alef), wanted);
}

TEST(the_system_gives_the_default_font_and_fallbacks) {
    start(NULL);
    assert_int_not_equal(look_of("a"), look_of("b"));
    assert_int_not_equal(look_of("\xD7\x90"), look_of("\xF4\x8F\xBF\xBD"));
}

TEST(the_atlas_key_changes_only_with_the_atlas_and_a_full_atlas_starts_afresh) {
    start(SANS);
    const uint64_t look = look_of("W");
    const uint64_t key = text->atlas_key;
    look_of("W");
    assert_int_equal(text->atlas_key, key);
    look_of("M");
    assert_int_not_equal(text->atlas_key, key);
    for (int size = 300; size < 400; size++) {
        label("W", (float)size, 1);
        lay_out(1);
        assert_true(text->atlas_height <= 4096);
    }
    assert_int_equal(look_of("W"), look);

    label("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789@#%&", 1e9F, 1);
    assert_null(helve_fonts_layout_text(fonts, data));
    assert_non_null(strstr(last_error, "do not fit"));
}

TEST(bad_fonts_and_labels_are_refused_with_the_cause) {
    start(SANS);
    uint32_t font = 0;
    assert_int_equal(helve_fonts_add_file(fonts, "absent.ttf", &font),
                     HELVE_ERROR_INVALID_ARGUMENT);
    assert_string_equal(last_error, "absent.ttf cannot be opened.");
    assert_int_equal(helve_fonts_add_memory(fonts, "no font", 7, &font), HELVE_ERROR_UNSUPPORTED);
    label("a", 12, 1)->text = 2;
    assert_null(helve_fonts_layout_text(fonts, data));

    helve_fonts_destroy(fonts);
    const helve_fonts_options options = {.no_system_fonts = true, .on_error = keep_error};
    fonts = helve_fonts_create(&options);
    assert_non_null(fonts);
    label("a", 12, 1);
    assert_null(helve_fonts_layout_text(fonts, data));
    assert_non_null(strstr(last_error, "need a font"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            glyphs_advance_as_the_font_says_at_every_display_scale_and_are_never_stretched),
        cmocka_unit_test(text_that_is_too_large_for_the_atlas_is_stretched_to_its_size),
        cmocka_unit_test(pairs_are_kerned),
        cmocka_unit_test(a_font_outlives_its_file),
        cmocka_unit_test(the_pivot_and_offset_place_the_box_and_align_its_lines),
        cmocka_unit_test(a_background_is_a_padded_box_with_round_corners_behind_the_text),
        cmocka_unit_test(utf8_is_decoded_and_what_is_malformed_shows_the_replacement_character),
        cmocka_unit_test(a_missing_character_comes_from_another_font_even_one_added_from_memory),
        cmocka_unit_test(the_system_gives_the_default_font_and_fallbacks),
        cmocka_unit_test(the_atlas_key_changes_only_with_the_atlas_and_a_full_atlas_starts_afresh),
        cmocka_unit_test(bad_fonts_and_labels_are_refused_with_the_cause),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    helve_fonts_destroy(fonts);
    FcFini(); /* or LeakSanitizer takes the process's configuration for a leak */
    return failures;
}
