/* How sub-objects and the stock visualizers look. */
#include "support/check.h"
#include "support/depot.h"

#include <string.h>

static void draw_marks(helve_visit *visit) {
    const helve_vec3 *dots = visit->items;
    const int corner_count = *(const int *)visit->user;
    for (uint32_t i = 0; i < visit->item_count; i++) {
        const helve_vec3 corners[] = {helve_add(dots[i], helve_v3(-0.5, 0, 0)),
                                      helve_add(dots[i], helve_v3(0.5, 0, 0)),
                                      helve_add(dots[i], helve_v3(0, 0.5, 0))};
        helve_visit_set_proxy(visit, &dot_proxy, i, NULL);
        if (corner_count == 1) {
            helve_visit_draw_point(visit, dots[i], 8);
        } else if (corner_count == 2) {
            helve_visit_draw_line(visit, corners[0], corners[1]);
        } else {
            helve_visit_draw_polygon(visit, corners, 3);
        }
    }
}

/* The sum of the sizes of the points and lines on the left, whatever their colours. */
static double ink_on_the_left(const depot *s) {
    const helve_paint *paints = helve_get_draw_data(s->h->ctx, 0)->paints;
    const helve_draw_list *list = host_layer(s->h, HELVE_LAYER_FOREGROUND);
    double ink = 0;
    for (uint32_t i = 0; i < list->point_count; i++) {
        ink += list->points[i].position[0] < -1 ? paints[list->points[i].paint].size_px : 0;
    }
    for (uint32_t i = 0; i < list->line_count; i++) {
        const helve_line_record *line = &list->lines[i];
        ink += line->from[0] < -1 ? paints[line->paint & HELVE_LINE_PAINT_MASK].size_px : 0;
    }
    return ink;
}

TEST(plain_hovered_active_and_selected_differ_in_more_than_colour) {
    for (int corners = 1; corners <= 3; corners++) {
        depot *s = depot_open_dots(&(helve_visualizer){
            .user = &corners, .item_size = sizeof(helve_vec3), .draw = draw_marks});
        double inks[4] = {ink_on_the_left(s)};
        host_move(s->h, flat_px(-2, 0.01));
        inks[1] = ink_on_the_left(s);
        depot_tap(s, -2, 0.01);
        host_move(s->h, flat_px(0, -2));
        inks[2] = ink_on_the_left(s);
        host_hold(s->h, HELVE_MODIFIER_EXTEND);
        depot_tap(s, 2, 0.01);
        inks[3] = ink_on_the_left(s);
        for (int i = 0; i < 16; i++) {
            assert_true(i / 4 == i % 4 || inks[i / 4] != inks[i % 4]);
        }
        depot_close(s);
    }
}

static depot *open_stock(const helve_visualizer *visualizer, const void *value, size_t size) {
    depot *s = depot_open(eye_flat());
    helve_visualizers_add(s->visualizers, "it", visualizer);
    depot_put(s, 1, "it", value, size);
    host_settle(s->h);
    return s;
}

TEST(each_line_of_a_spot_lights_cone_has_an_edge) {
    const helve_light_value light = {.range = 2, .inner_deg = 20, .outer_deg = 40};
    depot *s = open_stock(helve_spot_light_visualizer(), &light, sizeof light);
    const helve_paint *paints = helve_get_draw_data(s->h->ctx, 0)->paints;
    const helve_draw_list *list = host_layer(s->h, HELVE_LAYER_FOREGROUND);
    assert_true(list->line_count > 0);
    for (uint32_t i = 0; i < list->line_count; i++) {
        assert_true(paints[list->lines[i].paint & HELVE_LINE_PAINT_MASK].flags & HELVE_PAINT_EDGED);
    }
    depot_close(s);
}

TEST(aiming_a_light_shows_a_guide_and_the_direction_while_it_lasts) {
    const helve_light_value light = {.direction = {1, 0, 0}};
    depot *s = open_stock(helve_directional_light_visualizer(), &light, sizeof light);
    const uint32_t lines = host_layer(s->h, HELVE_LAYER_FOREGROUND)->line_count;
    host_press(s->h, flat_px(1.7, 0));
    host_move(s->h, flat_px(2, -2));
    assert_true(host_layer(s->h, HELVE_LAYER_FOREGROUND)->line_count > lines);
    const helve_draw_list *list = host_layer(s->h, HELVE_LAYER_SCREEN);
    assert_int_equal(list->label_count, 1);
    assert_string_equal(helve_get_draw_data(s->h->ctx, 0)->text + list->labels->text,
                        "Direction (0.707, -0.707, 0)");
    host_release(s->h);
    assert_int_equal(host_layer(s->h, HELVE_LAYER_SCREEN)->label_count, 0);
    depot_close(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_hovered_active_and_selected_differ_in_more_than_colour),
        cmocka_unit_test(each_line_of_a_spot_lights_cone_has_an_edge),
        cmocka_unit_test(aiming_a_light_shows_a_guide_and_the_direction_while_it_lasts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
