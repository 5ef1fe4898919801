/* Flattened triangles, and the direct mode, against the picture of the full backend. */
#include "support/device.h"
#include "support/raster.h"

enum {
    WIDTH = 192,
    HEIGHT = 144,
    PIXELS = WIDTH * HEIGHT
};

/* Edges may lie a pixel apart and are antialiased differently. So each pixel of either picture must
 * be within this many codes of the range that the other has in the 3 x 3 pixels around it, but for
 * that share of them. */
static const double TOLERANCE = 40;
static const double STRAY_SHARE = 0.002;

/* Everything then blends in linear light. */
static const helve_output FULL = {.encoding = HELVE_ENCODING_SRGB_HARDWARE};
static const helve_output DIRECT = {.encoding = HELVE_ENCODING_SRGB_HARDWARE, .direct = true};

static void draw_codes(const helve_draw_data *data, const helve_output *output, helve_vec3 *codes) {
    picture *p = picture_make(WIDTH, HEIGHT, FORMAT_SRGB8, 1);
    draw(p, data, output);
    for (int i = 0; i < PIXELS; i++) {
        codes[i] = picture_get(p, i % WIDTH, i / WIDTH);
    }
}

static void flatten_codes(const helve_draw_data *data, helve_vec3 *codes) {
    helve_flattener *flattener = helve_flattener_create(NULL);
    helve_flat_data flat;
    assert_int_equal(helve_flatten(flattener, data, NULL, &flat), HELVE_OK);
    raster_draw(&flat, WIDTH, HEIGHT, codes);
    helve_flattener_destroy(flattener);
    for (int i = 0; i < PIXELS; i++) {
        codes[i] = helve_v3(srgb_code(codes[i].x), srgb_code(codes[i].y), srgb_code(codes[i].z));
    }
}

static bool is_stray(helve_vec3 code, const helve_vec3 *around) {
    bool strays = false;
    for (int channel = 0; channel < 3; channel++) {
        double low = INFINITY;
        double high = -INFINITY;
        for (int i = 0; i < 9; i++) {
            const double near = helve_component(around[(i / 3 - 1) * WIDTH + i % 3 - 1], channel);
            low = fmin(low, near);
            high = fmax(high, near);
        }
        const double own = helve_component(code, channel);
        strays = strays || own < low - TOLERANCE || own > high + TOLERANCE;
    }
    return strays;
}

static double stray_share(const helve_vec3 *a, const helve_vec3 *b) {
    double strays = 0;
    for (int y = 1; y + 1 < HEIGHT; y++) {
        for (int i = y * WIDTH + 1; i + 1 < (y + 1) * WIDTH; i++) {
            strays += is_stray(a[i], &b[i]) || is_stray(b[i], &a[i]);
        }
    }
    return strays / PIXELS;
}

static void assert_same_pictures(const helve_draw_data *data) {
    static helve_vec3 full[PIXELS];
    static helve_vec3 other[PIXELS];
    draw_codes(data, &FULL, full);
    flatten_codes(data, other);
    assert_near(stray_share(full, other), 0, STRAY_SHARE);
    draw_codes(data, &DIRECT, other);
    assert_near(stray_share(full, other), 0, STRAY_SHARE);
}

static const helve_color COLORS[] = {{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}, {1, 1, 0, 1}};
static const helve_vec3 MIDDLE = {0, 0, -10};

static const helve_draw_data *begin_view(int variant) {
    const helve_draw_data *data = sketch_begin(
        (sketch_view){.viewport_px = {0, 0, WIDTH, HEIGHT}, .orthographic = variant % 2 == 1});
    sketch_layer(variant % 4 < 2 ? HELVE_LAYER_WORLD : HELVE_LAYER_FOREGROUND);
    return data;
}

/* A point of a floor through the middle, which slopes toward the camera. */
static helve_vec3 on_floor(double right, double back) {
    return helve_add(MIDDLE, helve_v3(right, 0.6 * back, -0.8 * back));
}

static void add_crossing_solids(random_source *random) {
    static const uint32_t MESHES[] = {SKETCH_SPHERE, SKETCH_CUBE, SKETCH_CONE, SKETCH_SPHERE};
    for (int i = 0; i < 4; i++) {
        sketch_paint((helve_paint){.color = COLORS[i], .flags = HELVE_PAINT_LIT});
        sketch_instance(MESHES[i], helve_add(MIDDLE, random_point(random, 2)),
                        random_rotation(random), random_between(random, 2, i == 2 ? 5 : 3));
    }
}

TEST(solids_that_cross_each_other_and_a_grid_hide_what_is_behind_and_inside_them) {
    random_source random = {1};
    for (int i = 0; i < 8; i++) {
        const helve_draw_data *data = begin_view(i);
        add_crossing_solids(&random);
        sketch_paint((helve_paint){.color = {1, 1, 1, 1}, .size_px = 2});
        for (int line = -12; line <= 12; line += 2) {
            sketch_line(on_floor(line, -11), on_floor(line, 30));
            sketch_line(on_floor(-40, line + 1), on_floor(40, line + 1));
        }
        assert_same_pictures(data);
    }
}

/* Alone, since the full backend moves slanted fills back to make room for wide lines and points. */
TEST(solids_hide_a_translucent_sheet_that_passes_through_them) {
    random_source random = {2};
    for (int i = 0; i < 8; i++) {
        const helve_draw_data *data = begin_view(i);
        add_crossing_solids(&random);
        sketch_paint((helve_paint){.color = {1, 1, 1, 0.5F}});
        sketch_quad((const helve_vec3[]){on_floor(-6, -6), on_floor(6, -6), on_floor(6, 6),
                                         on_floor(-6, 6)},
                    0);
        assert_same_pictures(data);
    }
}

TEST(solids_hide_points_and_rings_that_pass_through_them) {
    random_source random = {4};
    for (int i = 0; i < 4; i++) {
        const helve_draw_data *data = begin_view(i);
        add_crossing_solids(&random);
        sketch_paint((helve_paint){.color = {1, 1, 1, 1}, .size_px = 3});
        sketch_instance(SKETCH_ARC, MIDDLE, random_rotation(&random), 3);
        sketch_paint((helve_paint){.color = {1, 1, 1, 1}, .size_px = 5});
        for (int point = 0; point < 12; point++) {
            sketch_point(helve_add(MIDDLE, random_point(&random, 3)));
        }
        assert_same_pictures(data);
    }
}

TEST(sheets_that_cross_hide_each_other_and_keep_their_outlines) {
    random_source random = {3};
    for (int i = 0; i < 4; i++) {
        const helve_draw_data *data = begin_view(i);
        for (int sheet = 0; sheet < 3; sheet++) {
            const helve_quat rotation = random_rotation(&random);
            helve_vec3 corners[5];
            for (int j = 0; j < 5; j++) {
                const helve_vec3 spoke = helve_v3(cos(j * HELVE_PI / 2), sin(j * HELVE_PI / 2), 0);
                corners[j] = helve_add_scaled(MIDDLE, helve_rotate(rotation, spoke), 6);
            }
            sketch_paint((helve_paint){.color = COLORS[sheet]});
            sketch_quad(corners, 0);
            sketch_paint((helve_paint){.color = {1, 1, 1, 1}, .size_px = 3});
            sketch_polyline(corners, 5);
        }
        assert_same_pictures(data);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            solids_that_cross_each_other_and_a_grid_hide_what_is_behind_and_inside_them),
        cmocka_unit_test(solids_hide_a_translucent_sheet_that_passes_through_them),
        cmocka_unit_test(solids_hide_points_and_rings_that_pass_through_them),
        cmocka_unit_test(sheets_that_cross_hide_each_other_and_keep_their_outlines),
    };
    return run_on_device(argc, argv, tests, sizeof tests / sizeof tests[0]);
}
