/* Which visualizer runs, when, and what it is given. */
#include "support/check.h"
#include "support/depot.h"

#include <string.h>

typedef struct tally {
    int draws, ends;
    helve_visit visit;
    helve_camera camera;
} tally;

static void count_draw(helve_visit *visit) {
    tally *t = visit->user;
    t->draws++;
    t->visit = *visit;
    t->camera = *visit->camera;
    helve_draw_point(visit->ctx, helve_v3(1, 0, 0), 4);
}

static void count_end(void *user, helve_id component) {
    assert_in_range(component, 1, DEPOT_COMPONENTS);
    ((tally *)user)->ends++;
}

static void add(depot *s, const char *type, tally *t, bool always) {
    const helve_visualizer visualizer = {
        .user = t, .always = always, .draw = count_draw, .end_editing = count_end};
    assert_int_equal(helve_visualizers_add(s->visualizers, type, &visualizer), HELVE_OK);
}

TEST(a_visualizer_runs_for_selected_components_or_always_if_it_says_so) {
    depot *s = depot_open(eye_flat());
    tally shy = {0};
    tally bold = {0};
    add(s, "shy", &shy, false);
    add(s, "bold", &bold, true);
    depot_put(s, 1, "shy", NULL, 0)->selected = false;
    depot_put(s, 2, "bold", NULL, 0)->selected = false;
    depot_put(s, 3, "unknown", NULL, 0);
    host_frame(s->h);
    assert_int_equal(shy.draws, 0);
    assert_int_equal(bold.draws, 1);
    assert_false(bold.visit.selected);
    s->components[1].selected = true;
    helve_visualizers_remove(s->visualizers, "bold");
    host_frame(s->h);
    assert_true(shy.draws == 1 && shy.visit.selected && bold.draws == 1 && bold.ends == 0);
    depot_close(s);
}

TEST(a_type_inherits_from_its_nearest_ancestor_and_loops_are_refused) {
    depot *s = depot_open(eye_flat());
    tally light = {0};
    tally spot = {0};
    add(s, "light", &light, false);
    helve_visualizers_set_parent_type(s->visualizers, "torch", "spot");
    helve_visualizers_set_parent_type(s->visualizers, "spot", "light");
    depot_put(s, 1, "torch", NULL, 0);
    host_frame(s->h);
    add(s, "spot", &spot, false);
    host_frame(s->h);
    assert_true(light.draws == 1 && light.ends == 1 && spot.draws == 1);
    assert_int_equal(helve_visualizers_set_parent_type(s->visualizers, "light", "torch"),
                     HELVE_ERROR_INVALID_ARGUMENT);
    host_take_error(s->h);
    helve_visualizers_set_parent_type(s->visualizers, "torch", NULL);
    host_frame(s->h);
    assert_true(spot.draws == 1 && spot.ends == 1);
    depot_close(s);
}

TEST(drawing_gets_the_view_and_happens_in_the_components_space) {
    const eye e = eye_oblique();
    depot *s = depot_open(e);
    tally t = {0};
    add(s, "thing", &t, false);
    depot_put(s, 2, "thing", NULL, 0)->world.m[13] = 3;
    host_frame(s->h);
    assert_int_equal(t.visit.component, 2);
    assert_vec3_near(t.camera.eye, e.position, 1e-9);
    assert_vec3_near(t.camera.right, e.right, 1e-9);
    assert_vec3_near(t.camera.up, e.up, 1e-9);
    assert_vec3_near(t.camera.forward, e.forward, 1e-9);
    assert_near(helve_degrees(helve_camera_fov_rad(&t.camera)), e.angle_deg, 1e-9);
    const float *p = host_layer(s->h, HELVE_LAYER_FOREGROUND)->points[0].position;
    assert_vec3_near(helve_add(helve_v3(p[0], p[1], p[2]), e.position), helve_v3(1, 3, 0), 1e-5);
    depot_close(s);
}

static void draw_dimmed(helve_visit *visit) {
    helve_set_layer(visit->ctx, HELVE_LAYER_WORLD);
    helve_set_hidden_opacity(visit->ctx, 0.25);
    helve_draw_point(visit->ctx, helve_v3(0, 0, 0), 4);
}

static void draw_badge(helve_visit *visit) {
    helve_visit_set_proxy(visit, &dot_proxy, 0, NULL);
    helve_draw_point(visit->ctx, helve_v3(30, 40, 0), 10);
}

TEST(each_callback_starts_in_its_own_layer_and_screen_shapes_can_be_clicked) {
    depot *s = depot_open(eye_oblique());
    helve_visualizers_add(s->visualizers, "thing",
                          &(helve_visualizer){.draw = draw_dimmed, .draw_screen = draw_badge});
    depot_put(s, 1, "thing", NULL, 0)->world.m[12] = 2;
    depot_click(s, helve_v2(30, 40), HELVE_BUTTON_PRIMARY, 1);
    const helve_draw_list *world = host_layer(s->h, HELVE_LAYER_WORLD);
    assert_int_equal(world->point_count, 1);
    assert_near(helve_get_draw_data(s->h->ctx, 0)->paints[world->points[0].paint].hidden_opacity,
                0.25, 0);
    assert_int_equal(host_layer(s->h, HELVE_LAYER_SCREEN)->point_count, 1);
    assert_string_equal(depot_selection(s), "dot0 ");
    depot_close(s);
}

TEST(editing_ends_once_however_it_ends) {
    for (int way = 0; way < 7; way++) {
        depot *s = depot_open(eye_flat());
        tally t = {0};
        tally other = {0};
        add(s, "thing", &t, true);
        depot_component *c = depot_put(s, 1, "thing", NULL, 0);
        host_settle(s->h);
        assert_int_equal(t.ends, 0);
        c->selected = way != 0;
        c->culled = way == 1;
        if (way == 2) {
            depot_delete(s, 1);
        } else if (way == 3) {
            helve_visualizers_remove(s->visualizers, "thing");
        } else if (way == 4) {
            add(s, "thing", &other, true);
        } else if (way == 5) {
            c->type = "changed";
        }
        host_frame(s->h);
        host_frame(s->h);
        assert_int_equal(t.ends, way < 6);
        depot_close(s);
        assert_int_equal(t.ends, 1);
    }
}

TEST(a_component_stays_selected_while_any_view_submits_it) {
    depot *s = depot_open(eye_flat());
    tally t = {0};
    add(s, "thing", &t, false);
    depot_component *c = depot_put(s, 1, "thing", NULL, 0);
    for (helve_id frame = 0; frame < 6; frame++) {
        s->h->view.id = frame % 2;
        c->culled = frame % 2 == 1;
        host_frame(s->h);
    }
    assert_int_equal(t.ends, 0);
    helve_remove_view(s->h->ctx, 0);
    host_frame(s->h);
    assert_int_equal(t.ends, 1);
    depot_close(s);
}

static void reenter(helve_visit *visit) {
    helve_visualizers_submit(visit->visualizers, 1, "thing", true);
    helve_visualizers_destroy(visit->visualizers);
}

TEST(misuse_is_reported_and_changes_nothing) {
    depot *s = depot_open(eye_flat());
    const helve_property outside = {"x", 4, 8};
    assert_int_equal(
        helve_visualizers_add(
            s->visualizers, "thing",
            &(helve_visualizer){.value_size = 8, .properties = &outside, .property_count = 1}),
        HELVE_ERROR_INVALID_ARGUMENT);
    assert_null(helve_visualizers_create(s->h->ctx, NULL));
    helve_visualizers_submit(s->visualizers, 1, "thing", true);
    assert_int_equal(host_take_error(s->h), HELVE_ERROR_OUT_OF_ORDER);

    helve_visualizers_add(s->visualizers, "thing",
                          &(helve_visualizer){.value_size = 8, .draw = reenter});
    depot_put(s, 1, "thing", &(float){1}, sizeof(float));
    host_frame(s->h);
    assert_non_null(strstr(s->h->message, "smaller"));
    depot_put(s, 1, "thing", &(double){1}, sizeof(double))->world.m[0] = NAN;
    host_frame(s->h);
    assert_int_equal(host_take_error(s->h), HELVE_ERROR_NOT_FINITE);
    s->components[1].world.m[0] = 1;
    host_frame(s->h);
    assert_int_equal(s->h->error_count, 2);
    assert_int_equal(host_take_error(s->h), HELVE_ERROR_OUT_OF_ORDER);
    depot_close(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_visualizer_runs_for_selected_components_or_always_if_it_says_so),
        cmocka_unit_test(a_type_inherits_from_its_nearest_ancestor_and_loops_are_refused),
        cmocka_unit_test(drawing_gets_the_view_and_happens_in_the_components_space),
        cmocka_unit_test(each_callback_starts_in_its_own_layer_and_screen_shapes_can_be_clicked),
        cmocka_unit_test(editing_ends_once_however_it_ends),
        cmocka_unit_test(a_component_stays_selected_while_any_view_submits_it),
        cmocka_unit_test(misuse_is_reported_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
