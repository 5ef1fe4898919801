/* The built-in font, as helve_flatten draws it. */
#include "support/check.h"
#include "support/raster.h"
#include "support/sketch.h"

#include <string.h>

enum {
    WIDTH = 64,
    HEIGHT = 48
};

typedef struct frame {
    helve_vec3 pixels[WIDTH * HEIGHT];
} frame;

static helve_flattener *flattener;
static helve_draw_data *data;

/* A red label at the middle of the view. */
static helve_label_record *label_of(const char *text, float size_px) {
    data = sketch_begin((sketch_view){0});
    sketch_paint((helve_paint){.color = {1, 0, 0, 1}, .size_px = size_px});
    return sketch_label(sketch_at(32.2, 23.9, 5), text);
}

static frame *draw(frame *f) {
    helve_flat_data flat;
    assert_int_equal(helve_flatten(flattener, data, NULL, &flat), HELVE_OK);
    raster_draw(&flat, WIDTH, HEIGHT, f->pixels);
    return f;
}

static frame *draw_text(frame *f, const char *text) {
    label_of(text, 13);
    return draw(f);
}

/* The pixels that have any of a channel. */
static helve_bounds inked(const frame *f, int channel) {
    helve_bounds box = helve_bounds_empty();
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            if (helve_component(f->pixels[y * WIDTH + x], channel) > 0.01) {
                box.min = helve_v3(fmin(box.min.x, x), fmin(box.min.y, y), 0);
                box.max = helve_v3(fmax(box.max.x, x + 1), fmax(box.max.y, y + 1), 0);
            }
        }
    }
    return box;
}

static bool are_same(const frame *a, const frame *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

TEST(every_printable_character_and_sign_has_a_glyph_of_its_own) {
    static const char *const OTHERS[] = {"\xC2\xB0", "\xC3\x97", "\xC3\xB7", "\xE2\x88\x92",
                                         "\xE4\xB8\xAD"};
    static frame frames[100];
    for (int i = 0; i < 100; i++) {
        draw_text(&frames[i], i < 95 ? (const char[]){(char)(' ' + i), 0} : OTHERS[i - 95]);
        for (int j = 0; j < i; j++) {
            assert_false(are_same(&frames[i], &frames[j]));
        }
    }
}

TEST(other_characters_and_malformed_bytes_are_one_box_and_no_break_spaces_are_spaces) {
    static const char *const BOXES[] = {"\xF0\x9F\x98\x80z", "\xE2\x88z", "\x80z", "\xFFz",
                                        "\x7Fz"};
    static frame wanted;
    static frame got;
    draw_text(&wanted, "\xE4\xB8\xADz");
    for (size_t i = 0; i < sizeof BOXES / sizeof BOXES[0]; i++) {
        assert_true(are_same(draw_text(&got, BOXES[i]), &wanted));
    }
    draw_text(&wanted, "1 m");
    assert_true(are_same(draw_text(&got, "1\xC2\xA0m"), &wanted));
    assert_true(are_same(draw_text(&got, "1\xE2\x80\xAFm\r"), &wanted));
}

TEST(upright_strokes_fill_whole_pixels_at_the_default_size) {
    static frame f;
    draw_text(&f, "HELT");
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        assert_near(f.pixels[i].x, round(f.pixels[i].x), 0.01);
    }
    assert_near(inked(&f, 0).max.y - inked(&f, 0).min.y, 9, 0);
}

TEST(a_label_is_aligned_and_offset_by_its_background_which_holds_every_line) {
    static frame f;
    for (int size = 2; size <= 14; size++) {
        helve_label_record *label = label_of("|Wg_\nj", (float)size);
        label->background = (helve_color){0, 0, 1, 1};
        label->alignment[0] = label->alignment[1] = 1;
        label->offset_px[0] = 25;
        label->offset_px[1] = 20;
        const helve_bounds box = inked(draw(&f), 2);
        const helve_bounds ink = inked(&f, 0);
        assert_vec3_near(box.max, helve_v3(32 + 25, 24 + 20, 0), 0);
        assert_true(ink.min.x >= box.min.x && ink.min.y >= box.min.y);
        assert_true(ink.max.x <= box.max.x && ink.max.y <= box.max.y);
        assert_true(ink.max.y - ink.min.y > 1.5 * size);
    }
}

TEST(an_empty_text_leaves_labels_out_and_a_missing_one_is_refused) {
    helve_label_record *label = label_of("x", 13);
    helve_flat_data flat;
    assert_int_equal(helve_flatten(flattener, data, &(helve_text_data){0}, &flat), HELVE_OK);
    assert_int_equal(flat.index_count, 0);
    label->text = data->text_size;
    assert_int_equal(helve_flatten(flattener, data, NULL, &flat), HELVE_ERROR_INVALID_ARGUMENT);
}

TEST(labels_of_any_size_give_finite_triangles) {
    for (int power = -38; power <= 38; power++) {
        helve_label_record *label = label_of("a\tb\n", powf(10, (float)power));
        label->background.a = 1;
        label->alignment[0] = label->alignment[1] = 0.5F;
        data->display_scale = power % 2 == 0 ? 1 : 3;
        helve_flat_data flat;
        assert_int_equal(helve_flatten(flattener, data, NULL, &flat), HELVE_OK);
        assert_int_equal(flat.vertex_count > 0, power >= 0);
        for (uint32_t i = 0; i < flat.vertex_count; i++) {
            assert_true(
                isfinite(flat.vertices[i].position_px[0] + flat.vertices[i].position_px[1]));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_printable_character_and_sign_has_a_glyph_of_its_own),
        cmocka_unit_test(
            other_characters_and_malformed_bytes_are_one_box_and_no_break_spaces_are_spaces),
        cmocka_unit_test(upright_strokes_fill_whole_pixels_at_the_default_size),
        cmocka_unit_test(a_label_is_aligned_and_offset_by_its_background_which_holds_every_line),
        cmocka_unit_test(an_empty_text_leaves_labels_out_and_a_missing_one_is_refused),
        cmocka_unit_test(labels_of_any_size_give_finite_triangles),
    };
    flattener = helve_flattener_create(NULL);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    helve_flattener_destroy(flattener);
    return failures;
}
