/* Encodings against their standards, and which pixels of the target a view may touch. */
#include "support/device.h"

typedef struct encoding_case {
    helve_output output;
    picture_format format;
} encoding_case;

static const encoding_case CASES[] = {
    {{.encoding = HELVE_ENCODING_SRGB}, FORMAT_RGBA8},
    {{.encoding = HELVE_ENCODING_SRGB}, FORMAT_RGB10},
    {{.encoding = HELVE_ENCODING_SRGB}, FORMAT_SRGB8},
    {{.encoding = HELVE_ENCODING_SRGB_HARDWARE}, FORMAT_SRGB8},
    {{.encoding = HELVE_ENCODING_REC709}, FORMAT_RGBA8},
    {{.encoding = HELVE_ENCODING_GAMMA}, FORMAT_RGBA8},
    {{.encoding = HELVE_ENCODING_GAMMA, .gamma = 2.6}, FORMAT_RGB10},
    {{.encoding = HELVE_ENCODING_PQ}, FORMAT_RGB10},
    {{.encoding = HELVE_ENCODING_PQ, .paper_white_nits = 400}, FORMAT_RGB10},
    {{.encoding = HELVE_ENCODING_SCRGB}, FORMAT_RGBA16F},
    {{.encoding = HELVE_ENCODING_SCRGB, .paper_white_nits = 80}, FORMAT_RGBA16F},
};

enum {
    CASE_COUNT = sizeof CASES / sizeof *CASES
};

static double encode_channel(const helve_output *output, double light) {
    const double nits = light * (output->paper_white_nits > 0 ? output->paper_white_nits : 203);
    const double y = pow(nits / 10000, 0.1593017578125);
    switch (output->encoding) {
    case HELVE_ENCODING_REC709:
        return light < 0.018 ? 4.5 * light : 1.099 * pow(light, 0.45) - 0.099;
    case HELVE_ENCODING_GAMMA:
        return pow(light, 1 / (output->gamma > 0 ? output->gamma : 2.2));
    case HELVE_ENCODING_PQ:
        return pow((0.8359375 + 18.8515625 * y) / (1 + 18.6875 * y), 78.84375);
    case HELVE_ENCODING_SCRGB:
        return nits / 80;
    default:
        return srgb_code(light) / 255;
    }
}

static helve_vec3 encode(const encoding_case *c, helve_vec3 light) {
    if (c->output.encoding == HELVE_ENCODING_PQ) {
        /* ITU-R BT.2087, matrix M2. */
        light = helve_v3(helve_dot(light, helve_v3(0.6274, 0.3293, 0.0433)),
                         helve_dot(light, helve_v3(0.0691, 0.9195, 0.0114)),
                         helve_dot(light, helve_v3(0.0164, 0.0880, 0.8956)));
    }
    const double top = c->format == FORMAT_RGBA16F ? 1 : c->format == FORMAT_RGB10 ? 1023 : 255;
    return helve_mul(helve_v3(encode_channel(&c->output, light.x),
                              encode_channel(&c->output, light.y),
                              encode_channel(&c->output, light.z)),
                     top);
}

static void assert_codes(const picture *p, int x, int y, helve_vec3 wanted, double codes) {
    for (int i = 0; i < 3; i++) {
        const double value = helve_component(wanted, i);
        const double step = p->format == FORMAT_RGBA16F ? ldexp(1, ilogb(value + 1e-4) - 10) : 1;
        assert_near(helve_component(picture_get(p, x, y), i), value, codes * step);
    }
}

static helve_paint paint_of(helve_vec3 light) {
    return (helve_paint){.color = {(float)light.x, (float)light.y, (float)light.z, 1},
                         .size_px = 4};
}

/* Exact in half floats, so that a float target's one rounding is all that it shows. */
static helve_vec3 ramp(int i) {
    return helve_v3(i * i / 256.0, (16 - i) / 16.0, ldexp(1, -i % 11));
}

TEST(interiors_have_the_asked_colour_within_one_code_in_every_encoding_and_mode) {
    for (int n = 0; n < 2 * CASE_COUNT; n++) {
        encoding_case c = CASES[n / 2];
        c.output.direct = n % 2;
        const helve_draw_data *data = sketch_begin((sketch_view){0});
        for (int i = 0; i < 16; i++) {
            sketch_paint(paint_of(ramp(i)));
            sketch_rect((helve_rect){4 * i, 4, 3, 8}, 5);
            sketch_line(sketch_at(4 * i + 2, 20, 5), sketch_at(4 * i + 2, 30, 5));
        }
        picture *p = picture_make(64, 48, c.format, 1);
        picture_fill(p, encode(&c, helve_v3(0.2, 0.9, 0.5)));
        draw(p, data, &c.output);
        for (int i = 0; i < 16; i++) {
            assert_codes(p, 4 * i + 1, 8, encode(&c, ramp(i)), 1);
            assert_codes(p, 4 * i + 1, 25, encode(&c, ramp(i)), 1);
        }
    }
}

TEST(edges_blend_by_coverage_in_linear_light) {
    const helve_vec3 scene = {0.0625, 0.875, 0.25};
    const helve_vec3 shape = {1, 0.125, 0.5};
    for (int n = 0; n < CASE_COUNT; n++) {
        const encoding_case *c = &CASES[n];
        const helve_draw_data *data = sketch_begin((sketch_view){0});
        sketch_paint(paint_of(shape));
        sketch_rect((helve_rect){10.5, 10.5, 20, 20}, 5);
        picture *p = picture_make(64, 48, c->format, 1);
        picture_fill(p, encode(c, scene));
        draw(p, data, &c->output);
        /* The scene was rounded once on its way in, and the result once more. */
        assert_codes(p, 10, 20, encode(c, helve_lerp(scene, shape, 0.5)), 1.5);
        assert_codes(p, 10, 10, encode(c, helve_lerp(scene, shape, 0.25)), 1.5);
    }
}

static helve_vec3 noise(const picture *p, int x, int y) {
    const helve_vec3 codes = helve_v3(x * 4, y * 5, (x * 7 + y * 13) % 256);
    return helve_mul(codes, p->format == FORMAT_RGBA16F ? 1 / 64.0
                            : p->format == FORMAT_RGB10 ? 4
                                                        : 1);
}

TEST(pixels_that_no_shape_covers_keep_their_exact_values) {
    for (int n = 0; n < CASE_COUNT; n++) {
        const helve_draw_data *data = sketch_begin((sketch_view){0});
        sketch_paint(paint_of(helve_v3(1, 1, 1)));
        sketch_line(sketch_at(10, 10, 5), sketch_at(40, 40, 5));
        picture *p = picture_make(64, 48, CASES[n].format, 1);
        for (int i = 0; i < 64 * 48; i++) {
            picture_set(p, i % 64, i / 64, noise(p, i % 64, i / 64));
        }
        draw(p, data, &CASES[n].output);
        for (int i = 0; i < 64 * 48; i++) {
            const int x = i % 64;
            const int y = i / 64;
            if (x - y > 3 || y - x > 3 || x < 7 || x > 42) {
                assert_vec3_near(picture_get(p, x, y), noise(p, x, y), 0);
            }
        }
    }
}

TEST(each_view_of_a_split_screen_stays_in_its_viewport) {
    for (unsigned n = 0; n < 4; n++) {
        picture *p = picture_make(96, 72, FORMAT_RGBA8, 1);
        const helve_output output = {.target_width = 96, .target_height = 72, .direct = n & 1U};
        const helve_rect viewports[] = {{0, 0, 40, 20}, {40, 20, 50, 20}};
        for (int i = 0; i < 2; i++) {
            const helve_draw_data *data = sketch_begin(
                (sketch_view){.viewport_px = viewports[i], .display_scale = 1.5, .flip_y = n & 2U});
            sketch_paint(paint_of(helve_axis(i)));
            sketch_rect((helve_rect){-50, -50, 200, 200}, 5);
            draw(p, data, &output);
        }
        for (int i = 0; i < 96 * 72; i++) {
            const int x = i % 96;
            const int y = i / 96;
            const helve_vec3 wanted = helve_v3(x < 60 && y < 30, x >= 60 && y >= 30 && y < 60, 0);
            assert_vec3_near(picture_get(p, x, y), helve_mul(wanted, 255), 0);
        }
    }
}

/* An eye a unit to the side sees what is 6 away 4 pixels to the other side. */
static void draw_eye(picture *p, int eye, helve_rect viewport) {
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_paint(paint_of(helve_axis(0)));
    sketch_rect((helve_rect){28, 10, 8, 8}, 6);
    sketch_layer(HELVE_LAYER_WORLD);
    sketch_paint(paint_of(helve_axis(1)));
    sketch_rect((helve_rect){28, 30, 8, 8}, 6);
    const double x = eye ? 1 : -1;
    const helve_mat4 view = helve_look_at(helve_v3(x, 0, 0), helve_v3(x, 0, -1), helve_axis(1));
    const helve_mat4 projection =
        helve_perspective(HELVE_PI / 2, 64.0 / 48, SKETCH_NEAR, SKETCH_FAR);
    helve_draw_data seen = {.struct_size = sizeof seen};
    assert_int_equal(helve_draw_data_for_eye(data, &view, &projection, viewport, &seen), HELVE_OK);
    picture_fill_depth(p, viewport, sketch_buffer_depth(eye ? 3 : 50));
    draw(p, &seen, NULL);
}

static void assert_eye(const picture *p, int eye, int left) {
    const int start = eye ? 24 : 32;
    for (int x = 0; x < 64; x++) {
        const double code = x >= start && x < start + 8 ? 255 : 0;
        assert_vec3_near(picture_get(p, left + x, 14), helve_v3(code, 0, 0), 0);
        assert_vec3_near(picture_get(p, left + x, 34), helve_v3(0, eye ? 0 : code, 0), 0);
    }
}

TEST(stereo_works_side_by_side) {
    picture *p = picture_make(128, 48, FORMAT_RGBA8, 1);
    draw_eye(p, 0, (helve_rect){0, 0, 64, 48});
    draw_eye(p, 1, (helve_rect){64, 0, 64, 48});
    assert_eye(p, 0, 0);
    assert_eye(p, 1, 64);
}

TEST(stereo_works_into_array_layers_each_with_its_own_depth) {
    picture *p = picture_make(64, 48, FORMAT_RGBA8, 2);
    for (p->layer = 0; p->layer < 2; p->layer++) {
        draw_eye(p, p->layer, (helve_rect){0, 0, 64, 48});
    }
    for (p->layer = 0; p->layer < 2; p->layer++) {
        assert_eye(p, p->layer, 0);
    }
}

/* The last test, since a backend may remember which targets could not be copied. */
TEST(a_target_that_cannot_be_copied_is_blended_in_place_with_exact_interiors) {
    for (int n = 0; n < CASE_COUNT; n++) {
        const encoding_case *c = &CASES[n];
        const helve_vec3 shape = {1, 0.125, 0.5};
        const helve_draw_data *data = sketch_begin((sketch_view){0});
        sketch_paint(paint_of(shape));
        sketch_rect((helve_rect){10.5, 10, 20, 20}, 5);
        picture *p = picture_make(64, 48, c->format, 1);
        p->cannot_be_copied = true;
        assert_int_equal(draw(p, data, &c->output).supersampling, 2);
        assert_codes(p, 20, 20, encode(c, shape), 1);
        assert_codes(p, 9, 20, helve_v3(0, 0, 0), 0);
        /* The device itself blends an sRGB format in linear light. */
        assert_codes(p, 10, 20,
                     c->format == FORMAT_SRGB8 ? encode(c, helve_mul(shape, 0.5))
                                               : helve_mul(encode(c, shape), 0.5),
                     1);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            interiors_have_the_asked_colour_within_one_code_in_every_encoding_and_mode),
        cmocka_unit_test(edges_blend_by_coverage_in_linear_light),
        cmocka_unit_test(pixels_that_no_shape_covers_keep_their_exact_values),
        cmocka_unit_test(each_view_of_a_split_screen_stays_in_its_viewport),
        cmocka_unit_test(stereo_works_side_by_side),
        cmocka_unit_test(stereo_works_into_array_layers_each_with_its_own_depth),
        cmocka_unit_test(a_target_that_cannot_be_copied_is_blended_in_place_with_exact_interiors),
    };
    return run_on_device(argc, argv, tests, sizeof tests / sizeof *tests);
}
