/* A view is drawn where it is picked: in any part of a window, and in a texture for a panel.
 *
 * Each view has a mark in each layer, at known shares of its width and height. A test says which
 * rectangle of the target the user sees as the view, and looks for the marks in that. */
#include "support/device.h"

#include <string.h>

typedef struct layout {
    helve_rect view_px;
    helve_vec2 target;   /* its size; like all below, in physical pixels from the top left corner */
    helve_rect seen;     /* where the view lies in it */
    helve_rect viewport; /* what OpenGL's is left at */
    double scale;
} layout;

/* Each row of a table is drawn in all of these ways. */
typedef struct manner {
    bool direct, flip_y;
} manner;

static const manner MANNERS[] = {{false, false}, {false, true}, {true, false}, {true, true}};

#define EACH(type, item, array)                                                                    \
    for (const type *(item) = array; (item) < (array) + sizeof(array) / sizeof *(array); (item)++)

/* Red in the world, green in the foreground and blue text on the screen. */
static const helve_rect MARKS[3] = {
    {0.125, 0.125, 0.25, 0.25}, {0.625, 0.25, 0.25, 0.25}, {0.25, 0.625, 0.125, 0.25}};

static helve_rect part_of(helve_rect whole, helve_rect shares) {
    return (helve_rect){whole.x + shares.x * whole.width, whole.y + shares.y * whole.height,
                        shares.width * whole.width, shares.height * whole.height};
}

/* The world's mark is twice as wide as it shows: the scene hides its right half. */
static helve_result draw_marks(picture *p, const layout *l, const manner *m, helve_output output) {
    const double scale = l->scale > 0 ? l->scale : 1;
    const helve_draw_data *data = sketch_begin(
        (sketch_view){.viewport_px = l->view_px, .display_scale = scale, .flip_y = m->flip_y});
    sketch_paint((helve_paint){.color = {0, 1, 0, 1}});
    sketch_rect(part_of(l->view_px, MARKS[1]), 5);
    sketch_layer(HELVE_LAYER_WORLD);
    sketch_paint((helve_paint){.color = {1, 0, 0, 1}});
    sketch_rect(part_of(l->view_px, (helve_rect){0.125, 0.125, 0.5, 0.25}), 5);

    static const uint8_t ATLAS = 255;
    const helve_rect label =
        part_of((helve_rect){0, 0, l->view_px.width, l->view_px.height}, MARKS[2]);
    const helve_text_quad quad = {.position = {(float)label.x, (float)label.y},
                                  .color = {0, 0, 1, 1},
                                  .width = (int32_t)round(label.width * scale),
                                  .height = (int32_t)round(label.height * scale),
                                  .atlas_width = 1,
                                  .atlas_height = 1};
    const helve_text_data text = {sizeof text, {NULL, NULL, &quad}, {0, 0, 1}, 1, 1, &ATLAS, 5};

    const double edge = helve_clamp(round(l->seen.x + 0.375 * l->seen.width), 0, p->width);
    picture_fill_depth(p, (helve_rect){0, 0, edge, p->height}, sketch_buffer_depth(50));
    picture_fill_depth(p, (helve_rect){edge, 0, p->width - edge, p->height},
                       sketch_buffer_depth(2));
    p->viewport = l->viewport;
    output.text = &text;
    output.direct = m->direct;
    last_error[0] = 0;
    return device->draw(p, data, &output).result;
}

/* Of the pixels that have over half of a channel's code. */
static helve_rect bounds_of(const picture *p, int channel) {
    helve_bounds found = helve_bounds_empty();
    for (int i = 0; i < p->width * p->height; i++) {
        const int x = i % p->width;
        const int y = i / p->width;
        if (helve_component(picture_get(p, x, y), channel) > 128) {
            found = helve_bounds_add_point(found, helve_v3(x, y, 0));
        }
    }
    return helve_bounds_is_empty(found)
               ? (helve_rect){0}
               : (helve_rect){found.min.x, found.min.y, found.max.x - found.min.x + 1,
                              found.max.y - found.min.y + 1};
}

static picture *make_target(const layout *l) {
    return picture_make((int)l->target.x, (int)l->target.y, FORMAT_RGBA8, 1);
}

static void assert_marks(const picture *p, const layout *l) {
    for (int i = 0; i < 3; i++) {
        const helve_rect got = bounds_of(p, i);
        const helve_rect wanted = part_of(l->seen, MARKS[i]);
        const double right = fmin(wanted.x + wanted.width, p->width);
        const double error =
            fmax(fmax(fabs(got.x - wanted.x), fabs(got.x + got.width - right)),
                 fmax(fabs(got.y - wanted.y), fabs(got.y + got.height - wanted.y - wanted.height)));
        if (!(error <= 1)) {
            fail_msg("mark %d of the view at (%g, %g) in %d x %d is at (%g, %g), not (%g, %g): %s",
                     i, l->view_px.x, l->view_px.y, p->width, p->height, got.x, got.y, wanted.x,
                     wanted.y, last_error);
        }
    }
}

static void assert_placed(const layout *l, helve_output output) {
    EACH(manner, m, MANNERS) {
        picture *p = make_target(l);
        draw_marks(p, l, m, output);
        assert_marks(p, l);
    }
}

static void assert_asks(const picture *p, helve_result result) {
    assert_int_equal(result, HELVE_ERROR_INVALID_ARGUMENT);
    assert_non_null(strstr(last_error, "helve_output.target_viewport"));
    for (int i = 0; i < 3; i++) {
        assert_near(bounds_of(p, i).width, 0, 0);
    }
}

/* A backend that does not see the target may ask for more, but must not draw in a wrong place. */
static void assert_placed_by_default(const layout *l) {
    EACH(manner, m, MANNERS) {
        picture *p = make_target(l);
        const helve_result result = draw_marks(p, l, m, (helve_output){0});
        if (!device->sees_target && result != HELVE_OK) {
            assert_asks(p, result);
        } else {
            assert_marks(p, l);
        }
    }
}

static bool view_fits(const layout *l) {
    return l->view_px.x + l->view_px.width <= l->target.x &&
           l->view_px.y + l->view_px.height <= l->target.y;
}

/* By the target's size alone, a view that does not fit is stretched over it. */
static void assert_placed_by_size(layout l, const manner *m) {
    l.seen = view_fits(&l) ? l.view_px : (helve_rect){0, 0, l.target.x, l.target.y};
    picture *p = make_target(&l);
    draw_marks(p, &l, m, (helve_output){0});
    assert_marks(p, &l);
}

static helve_output with_size(const layout *l) {
    return (helve_output){.target_width = (uint32_t)l->target.x,
                          .target_height = (uint32_t)l->target.y};
}

TEST(a_view_is_drawn_in_any_part_of_a_window_at_any_scale_whatever_the_viewport_was_left_at) {
    const helve_rect views[] = {{0, 0, 80, 40},   {0, 0, 40, 40},  {40, 0, 40, 40}, {0, 40, 40, 40},
                                {40, 40, 40, 40}, {16, 8, 56, 48}, {24, 0, 56, 80}};
    const double scales[] = {1, 1.25, 2};
    EACH(double, scale, scales) {
        EACH(helve_rect, view, views) {
            const double side = 80 * *scale;
            const helve_rect seen = part_of((helve_rect){0, 0, *scale, *scale}, *view);
            const helve_rect viewports[] = {{0, 0, 0, 0}, {0, 0, side, side}, seen};
            EACH(helve_rect, viewport, viewports) {
                const layout l = {*view, {side, side}, seen, *viewport, *scale};
                assert_placed_by_default(&l);
                assert_placed(&l, with_size(&l));
            }
        }
    }
}

TEST(a_view_that_reaches_the_far_corner_needs_no_size) {
    const layout layouts[] = {
        {{0, 0, 128, 96}, {128, 96}, {0, 0, 128, 96}, {0, 0, 800, 600}, 1},
        {{48, 0, 80, 96}, {128, 96}, {48, 0, 80, 96}, {0, 0, 128, 96}, 1},
        {{32, 32, 96, 64}, {256, 192}, {64, 64, 192, 128}, {0, 0, 7, 7}, 2},
        /* The viewport is left from another view of the same size. */
        {{64, 0, 64, 96}, {128, 96}, {64, 0, 64, 96}, {0, 0, 64, 96}, 1},
        {{68, 0, 60, 96}, {128, 96}, {68, 0, 60, 96}, {0, 0, 60, 96}, 1},
        {{0, 64, 96, 64}, {96, 128}, {0, 64, 96, 64}, {0, 0, 96, 64}, 1},
        {{160, 48, 32, 48}, {192, 96}, {160, 48, 32, 48}, {20, 10, 32, 48}, 1},
    };
    EACH(layout, l, layouts) {
        assert_placed(l, (helve_output){0});
    }
}

TEST(with_the_targets_size_a_viewport_that_was_left_over_does_not_count) {
    const layout layouts[] = {
        {{0, 0, 64, 48}, {128, 96}, {0, 0, 64, 48}, {0, 48, 64, 48}, 1},
        {{0, 0, 64, 48}, {128, 96}, {0, 0, 64, 48}, {64, 48, 64, 48}, 1},
        {{24, 8, 80, 64}, {128, 96}, {24, 8, 80, 64}, {0, 32, 80, 64}, 1},
        {{76, 8, 64, 48}, {128, 96}, {76, 8, 64, 48}, {0, 0, 128, 96}, 1}, /* partly outside */
    };
    EACH(layout, l, layouts) {
        assert_placed(l, with_size(l));
    }
}

TEST(a_texture_for_a_panel_is_filled_wherever_the_panel_is_even_if_it_is_a_pixel_off) {
    const helve_vec2 places[] = {{300, 120}, {8, 27}, {0, 19}, {1, 1}, {-900, 70000}};
    for (int i = 0; i < 6; i++) {
        const double scale = i < 3 ? 1 : 1.5;
        const helve_vec2 size = {64 * scale + i % 3 - 1, 48 * scale + i % 3 - 1};
        const helve_rect whole = {0, 0, size.x, size.y};
        EACH(helve_vec2, place, places) {
            layout l = {{place->x, place->y, 64, 48}, size, whole, whole, scale};
            assert_placed_by_default(&l);
            l.viewport = (helve_rect){0};
            assert_placed_by_default(&l);
            assert_placed(&l, with_size(&l));
        }
    }
}

TEST(a_texture_at_another_resolution_is_filled_too) {
    for (int i = 1; i <= 4; i += 3) {
        const helve_rect whole = {0, 0, 64 * i, 48 * i};
        const layout l = {{300, 120, 128, 96}, {whole.width, whole.height}, whole, whole, 1};
        assert_placed_by_default(&l);
        if (i == 1) {
            assert_placed(&l, with_size(&l));
        }
    }
}

TEST(in_a_texture_that_is_larger_than_its_panel_the_viewport_tells_the_used_part) {
    const helve_vec2 places[] = {{30, 12}, {2, 3}, {0, 0}, {300, 120}, {110, 20}};
    EACH(helve_vec2, place, places) {
        EACH(manner, m, MANNERS) {
            const bool is_top_down = !device->is_bottom_row_first[m->flip_y];
            const helve_rect used = {0, is_top_down ? 0 : 192 - 48, 64, 48};
            const layout l = {{place->x, place->y, 64, 48}, {256, 192}, used, used, 1};
            helve_output output = {0};
            if (device->knows_only_size) {
                assert_placed_by_size(l, m);
                output.target_viewport = (helve_rect){0, 0, 64, 48}; /* from the first row */
            }
            picture *p = make_target(&l);
            const helve_result result = draw_marks(p, &l, m, output);
            if (!device->sees_target && !device->knows_only_size &&
                (place->x > 0 || place->y > 0)) {
                assert_asks(p, result);
            } else {
                assert_marks(p, &l);
            }
        }
    }
}

TEST(where_two_places_are_possible_the_draw_asks_and_the_answer_settles_it) {
    const layout layouts[] = {
        {{140, 20, 48, 32}, {256, 192}, {20, 110, 48, 32}, {20, 110, 48, 32}, 1}, /* in an atlas */
        {{300, 120, 64, 48}, {96, 128}, {0, 0, 96, 128}, {0, 0, 96, 128}, 1},     /* stretched */
    };
    EACH(layout, l, layouts) {
        EACH(manner, m, MANNERS) {
            picture *p = make_target(l);
            if (device->knows_only_size && view_fits(l)) {
                assert_placed_by_size(*l, m);
                p = make_target(l);
            } else {
                assert_asks(p, draw_marks(p, l, m, (helve_output){0}));
            }
            helve_output output = {.target_viewport = l->seen};
            if (device->is_bottom_row_first[m->flip_y]) {
                output.target_viewport.y = l->target.y - l->seen.y - l->seen.height;
            }
            draw_marks(p, l, m, output);
            assert_marks(p, l);
        }
    }
}

TEST(a_place_that_makes_no_sense_is_refused) {
    const layout l = {{0, 0, 64, 48}, {64, 48}, {0, 0, 64, 48}, {0, 0, 64, 48}, 1};
    const helve_rect places[] = {{5, 5, 0, 0}, {0, 48, 64, -48}, {NAN, 0, 64, 48}};
    EACH(helve_rect, place, places) {
        picture *p = make_target(&l);
        assert_asks(p, draw_marks(p, &l, MANNERS, (helve_output){.target_viewport = *place}));
    }
    const helve_output huge = {.target_viewport = {0, 0, 1e12, 48}};
    assert_int_equal(draw_marks(make_target(&l), &l, MANNERS, huge), HELVE_ERROR_LIMIT);
}

/* The eye is where the view's camera is, so it sees the mark in the same part of its viewport. */
TEST(an_eye_is_placed_by_its_own_viewport) {
    const layout layouts[] = {{{64, 0, 64, 48}, {128, 96}, {64, 0, 64, 48}, {0, 0, 128, 96}, 1},
                              {{300, 120, 64, 48}, {64, 48}, {0, 0, 64, 48}, {0, 0, 64, 48}, 1}};
    const helve_mat4 view = helve_mat4_identity();
    const helve_mat4 projection =
        helve_perspective(HELVE_PI / 2, 64.0 / 48, SKETCH_NEAR, SKETCH_FAR);
    EACH(layout, l, layouts) {
        const helve_draw_data *data = sketch_begin((sketch_view){0});
        sketch_paint((helve_paint){.color = {1, 0, 0, 1}});
        sketch_rect(part_of(data->viewport_px, MARKS[0]), 5);
        helve_draw_data eye = {0};
        assert_int_equal(helve_draw_data_for_eye(data, &view, &projection, l->view_px, &eye), 0);
        picture *p = make_target(l);
        p->viewport = l->viewport;
        const helve_output output = device->sees_target ? (helve_output){0} : with_size(l);
        draw(p, &eye, &output);
        const helve_rect got = bounds_of(p, 0);
        const helve_rect wanted = part_of(l->seen, MARKS[0]);
        assert_same_bits(got, wanted);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_view_is_drawn_in_any_part_of_a_window_at_any_scale_whatever_the_viewport_was_left_at),
        cmocka_unit_test(a_view_that_reaches_the_far_corner_needs_no_size),
        cmocka_unit_test(with_the_targets_size_a_viewport_that_was_left_over_does_not_count),
        cmocka_unit_test(
            a_texture_for_a_panel_is_filled_wherever_the_panel_is_even_if_it_is_a_pixel_off),
        cmocka_unit_test(a_texture_at_another_resolution_is_filled_too),
        cmocka_unit_test(
            in_a_texture_that_is_larger_than_its_panel_the_viewport_tells_the_used_part),
        cmocka_unit_test(where_two_places_are_possible_the_draw_asks_and_the_answer_settles_it),
        cmocka_unit_test(a_place_that_makes_no_sense_is_refused),
        cmocka_unit_test(an_eye_is_placed_by_its_own_viewport),
    };
    return run_on_device(argc, argv, tests, sizeof tests / sizeof *tests);
}
