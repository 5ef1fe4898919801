/* What flattened triangles show, against rays that are cast at the true shapes. */
#include "support/check.h"
#include "support/raster.h"
#include "support/sketch.h"

#include <string.h>

enum {
    WIDTH = 128,
    HEIGHT = 96,
    BALLS = 3
};

static const helve_vec3 MIDDLE = {0, 0, -10};
static const helve_vec3 WHITE = {1, 1, 1};

static helve_flattener *flattener;
static helve_vec3 pixels[WIDTH * HEIGHT];

static const helve_draw_data *begin_view(bool orthographic) {
    return sketch_begin(
        (sketch_view){.viewport_px = {0, 0, WIDTH, HEIGHT}, .orthographic = orthographic});
}

static helve_flat_data draw(const helve_draw_data *data) {
    helve_flat_data flat;
    assert_int_equal(helve_flatten(flattener, data, NULL, &flat), HELVE_OK);
    raster_draw(&flat, WIDTH, HEIGHT, pixels);
    return flat;
}

static void paint(helve_vec3 color, float alpha, float size_px) {
    sketch_paint(
        (helve_paint){{(float)color.x, (float)color.y, (float)color.z, alpha}, .size_px = size_px});
}

/* Red, green and blue balls, and a half transparent white floor through the middle. */
typedef struct scene {
    helve_vec3 centres[BALLS];
    double radii[BALLS];
} scene;

static helve_vec3 on_floor(double right, double back) {
    return helve_add(MIDDLE, helve_v3(right, 0.8 * back, -0.6 * back));
}

static helve_vec3 cast_ray(const scene *s, double x, double y) {
    const helve_vec3 start = sketch_at(x, y, 0);
    const helve_vec3 step = helve_sub(sketch_at(x, y, 1), start);
    double nearest = INFINITY;
    helve_vec3 color = {0};
    for (int i = 0; i < BALLS; i++) {
        const helve_vec3 to_centre = helve_sub(s->centres[i], start);
        const double middle = helve_dot(to_centre, step) / helve_dot(step, step);
        const double miss = helve_length(helve_add_scaled(to_centre, step, -middle));
        const double inside = s->radii[i] * s->radii[i] - miss * miss;
        if (inside > 0 && middle - sqrt(inside) / helve_length(step) < nearest) {
            nearest = middle - sqrt(inside) / helve_length(step);
            color = helve_axis(i);
        }
    }
    const helve_vec3 up = {0, 0.6, 0.8};
    const double floor = helve_dot(helve_sub(MIDDLE, start), up) / helve_dot(step, up);
    return floor < nearest ? helve_lerp(color, WHITE, 0.5) : color;
}

static bool is_far_from_edges(const scene *s, double x, double y) {
    bool is_even = true;
    for (int i = 0; i < 8; i++) {
        const helve_vec3 beside =
            cast_ray(s, x + 1.5 * cos(i * HELVE_PI / 4), y + 1.5 * sin(i * HELVE_PI / 4));
        is_even = is_even && helve_is_zero(helve_sub(beside, cast_ray(s, x, y)));
    }
    return is_even;
}

TEST(balls_that_cross_each_other_and_a_sheet_show_what_a_ray_meets) {
    random_source random = {1};
    for (int round = 0; round < 12; round++) {
        const helve_draw_data *data = begin_view(round % 2 == 1);
        scene s;
        for (int i = 0; i < BALLS; i++) {
            s.centres[i] = helve_add(MIDDLE, random_point(&random, 2));
            s.radii[i] = random_between(&random, 1.5, 4);
            paint(helve_axis(i), 1, 0);
            sketch_sphere(s.centres[i], s.radii[i]);
        }
        paint(WHITE, 0.5F, 0);
        sketch_quad((const helve_vec3[]){on_floor(-99, -15), on_floor(99, -15), on_floor(99, 60),
                                         on_floor(-99, 60)},
                    0);
        draw(data);
        int wrong = 0;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                const helve_vec3 error =
                    helve_sub(pixels[y * WIDTH + x], cast_ray(&s, x + 0.5, y + 0.5));
                wrong += helve_length(error) > 0.01 && is_far_from_edges(&s, x + 0.5, y + 0.5);
            }
        }
        /* Where two surfaces cross at a grazing angle, facets move the crossing by more. */
        assert_in_range(wrong, 0, 12);
    }
}

TEST(a_lit_and_sheared_box_that_crosses_a_ball_looks_like_its_mesh) {
    static helve_vec3 wanted[WIDTH * HEIGHT];
    for (uint64_t seed = 1; seed <= 200; seed++) {
        for (int has_form = 0; has_form < 2; has_form++) {
            random_source random = {seed};
            const helve_draw_data *data = begin_view(seed % 2);
            paint(helve_v3(0, 1, 0), 1, 0);
            sketch_instance(SKETCH_SPHERE, MIDDLE, helve_quat_identity(), 1.5);
            sketch_paint((helve_paint){.color = {1, 0, 0, 1}, .flags = HELVE_PAINT_LIT});
            const helve_vec3 centre = helve_add(MIDDLE, random_point(&random, 2));
            helve_instance_record *box =
                sketch_instance(has_form ? SKETCH_BOX : SKETCH_CUBE, centre,
                                random_rotation(&random), seed % 4 < 2 ? 1.3 : -1.3);
            box->axes[0][seed % 3] += 0.7F;
            memcpy(wanted, pixels, sizeof wanted);
            draw(data);
        }
        for (int i = WIDTH + 1; i < WIDTH * (HEIGHT - 1) - 1; i++) {
            double roughness = 0;
            for (int j = 0; j < 9; j++) {
                const helve_vec3 beside = wanted[i + (j / 3 - 1) * WIDTH + j % 3 - 1];
                roughness = fmax(roughness, helve_length(helve_sub(beside, wanted[i])));
            }
            if (roughness < 0.05) {
                assert_vec3_near(pixels[i], wanted[i], 0.02);
            }
        }
    }
}

TEST(a_line_through_a_ball_shows_only_until_it_enters) {
    const helve_draw_data *data = begin_view(true);
    paint(WHITE, 1, 3);
    sketch_line(sketch_at(4, 48.5, 4), sketch_at(124, 48.5, 16));
    paint(helve_axis(0), 1, 0);
    sketch_sphere(sketch_at(64, 48.5, 10), 4);
    draw(data);
    const double entry_px = 64 - 40 / sqrt(2);
    for (int x = 6; x < 122; x++) {
        if (fabs(x - entry_px) > 2.5 && fabs(x - 104.0) > 1) {
            const bool is_hidden = x > entry_px && x < 104;
            assert_vec3_near(pixels[48 * WIDTH + x], is_hidden ? helve_axis(0) : WHITE, 1e-6);
        }
    }
}

/* Loose facets are sorted one by one, so some come before each line and some after. */
static void add_coarse_ball(double radius) {
    for (int facet = 0; facet < 16 * 8; facet++) {
        helve_vec3 corners[4];
        for (int i = 0; i < 4; i++) {
            const int row = facet / 16 + i / 2;
            const double around = (facet + (i == 1 || i == 2)) % 16 * HELVE_PI / 8;
            const double down = row * HELVE_PI / 8;
            const helve_vec3 out = {sin(down) * cos(around), cos(down), sin(down) * sin(around)};
            corners[i] = helve_add_scaled(MIDDLE, out, radius);
        }
        sketch_quad(corners, 0);
    }
}

TEST(no_speck_of_a_grid_shows_on_the_part_of_a_ball_that_is_above_it) {
    const helve_draw_data *data = begin_view(false);
    paint(WHITE, 1, 3);
    for (int i = -20; i <= 20; i++) {
        sketch_line(on_floor(0.7 * i - 9, -15), on_floor(0.7 * i + 9, 15));
        sketch_line(on_floor(-30, 0.7 * i - 5), on_floor(30, 0.7 * i + 5));
    }
    const scene ball = {{MIDDLE, MIDDLE, MIDDLE}, {5.75}}; /* inside the facets */
    paint(helve_axis(0), 1, 0);
    add_coarse_ball(6);
    draw(data);
    int checked = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            bool is_inside = true;
            for (int i = 0; i < 8; i++) {
                const helve_vec3 beside =
                    cast_ray(&ball, x + 4 * cos(i * HELVE_PI / 4), y + 4 * sin(i * HELVE_PI / 4));
                is_inside = is_inside && beside.x == 1 && beside.y == 0;
            }
            assert_true(!is_inside || pixels[y * WIDTH + x].y < 0.01);
            checked += is_inside;
        }
    }
    assert_true(checked > 2000);
}

TEST(in_one_plane_translucent_fills_are_in_front_and_then_those_drawn_later) {
    for (int i = 0; i < 4; i++) {
        const bool is_small_first = i < 2;
        const float alpha = i % 2 == 0 ? 1 : 0.5F;
        const helve_draw_data *data = begin_view(false);
        for (int turn = 0; turn < 2; turn++) {
            const bool is_small = is_small_first == (turn == 0);
            const double r = is_small ? 2 : 7;
            paint(helve_axis(is_small), is_small ? alpha : 1, 0);
            sketch_quad((const helve_vec3[]){on_floor(-r, -r), on_floor(r, -r), on_floor(r, r),
                                             on_floor(-r, r)},
                        0);
        }
        draw(data);
        const double green = i == 0 ? 0 : alpha;
        for (int y = 44; y < 54; y++) {
            assert_vec3_near(pixels[y * WIDTH + 64], helve_v3(1 - green, green, 0), 1e-6);
        }
    }
}

TEST(a_textured_quad_hides_nothing_since_it_may_have_holes) {
    const helve_draw_data *data = begin_view(true);
    paint(WHITE, 1, 3);
    sketch_line(sketch_at(4, 48, 4), sketch_at(124, 48, 16));
    const uint32_t alone = draw(data).index_count;
    sketch_quad((const helve_vec3[]){sketch_at(80, 0, 5), sketch_at(128, 0, 5),
                                     sketch_at(128, 96, 5), sketch_at(80, 96, 5)},
                7);
    const helve_flat_data flat = draw(data);
    assert_int_equal(flat.batch_count, 2);
    assert_int_equal(flat.batches[flat.batches[0].texture != 0].index_count, alone);
}

/* Each of these sticks passes in front of hundreds of the others. */
TEST(cutting_stops_where_its_work_would_outgrow_the_triangles) {
    random_source random = {2};
    const helve_draw_data *data = begin_view(true);
    paint(WHITE, 1, 0);
    for (int i = 0; i < 4000; i++) {
        helve_instance_record *stick =
            sketch_instance(SKETCH_CUBE, helve_add(MIDDLE, random_point(&random, 2)),
                            random_rotation(&random), 0.02);
        for (int j = 0; j < 3; j++) {
            stick->axes[0][j] *= 200;
        }
    }
    helve_flat_data flat;
    assert_int_equal(helve_flatten(flattener, data, NULL, &flat), HELVE_OK);
    assert_in_range(flat.index_count / 3, 4000, 4000 * 60);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(balls_that_cross_each_other_and_a_sheet_show_what_a_ray_meets),
        cmocka_unit_test(a_lit_and_sheared_box_that_crosses_a_ball_looks_like_its_mesh),
        cmocka_unit_test(a_line_through_a_ball_shows_only_until_it_enters),
        cmocka_unit_test(no_speck_of_a_grid_shows_on_the_part_of_a_ball_that_is_above_it),
        cmocka_unit_test(in_one_plane_translucent_fills_are_in_front_and_then_those_drawn_later),
        cmocka_unit_test(a_textured_quad_hides_nothing_since_it_may_have_holes),
        cmocka_unit_test(cutting_stops_where_its_work_would_outgrow_the_triangles),
    };
    flattener = helve_flattener_create(NULL);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    helve_flattener_destroy(flattener);
    return failures;
}
