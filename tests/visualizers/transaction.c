/* Notices, cancelling, and all that can happen to a component in the middle of a drag. Each such
 * test runs twice: with the gizmo on a sub-object, and with a handle that the visualizer calls. */
#include "support/check.h"
#include "support/depot.h"

#include <string.h>

typedef struct meter {
    double level;
    double clock; /* the host's own, and no property */
} meter;

typedef struct trial {
    depot *s;
    helve_vec2 at;
    int ends;
    void (*interfere)(struct trial *t); /* runs once, inside the next callback that edits */
} trial;

static const helve_vec3 start[] = {{-2, 0, 0}, {0, 2, 0}, {2, 0, 0}};

static void interfere(trial *t) {
    void (*const action)(trial *) = t->interfere;
    t->interfere = NULL;
    if (action) {
        action(t);
    }
}

/* The handle sits a unit below the last dot, and moves it. */
static void draw(helve_visit *visit) {
    dots_visualizer.draw(visit);
    helve_visit_clear_proxy(visit);
    if (visit->item_count < 3) {
        return;
    }
    helve_vec3 *dot = (helve_vec3 *)visit->items + 2;
    helve_begin_control(visit->ctx, helve_id_of("grip"), NULL);
    const helve_motion *motion = helve_drag(
        visit->ctx, &(helve_drag_options){.origin = *dot, .value = dot, .value_size = sizeof *dot});
    if (motion) {
        *dot = motion->position;
        interfere(visit->user);
    }
    helve_draw_point(visit->ctx, helve_v3(dot->x, -1, 0), 10);
    helve_end_control(visit->ctx);
}

static void transform(helve_visit *visit, const helve_gizmo_drag *drag) {
    interfere(visit->user);
    dots_visualizer.transform(visit, drag);
}

static void count_end(void *user, helve_id component) {
    (void)component;
    ((trial *)user)->ends++;
}

static helve_visualizer make_visualizer(trial *t) {
    static const helve_property level = {"level", offsetof(meter, level), sizeof(double)};
    helve_visualizer visualizer = dots_visualizer;
    visualizer.user = t;
    visualizer.value_size = sizeof(meter);
    visualizer.properties = &level;
    visualizer.property_count = 1;
    visualizer.draw = draw;
    visualizer.transform = transform;
    visualizer.end_editing = count_end;
    return visualizer;
}

static void set_up(trial *t) {
    const helve_visualizer visualizer = make_visualizer(t);
    helve_visualizers_add(t->s->visualizers, "dots", &visualizer);
    depot_put(t->s, 1, "dots", &(meter){1, 0}, sizeof(meter));
    depot_put_items(t->s, 1, start, 3, sizeof *start);
    host_frame(t->s->h);
}

static void move_by(trial *t, double x_px) {
    host_move(t->s->h, helve_v2(t->at.x + x_px, t->at.y));
}

/* Selects the last dot, and presses on what moves it along X. */
static void press(trial *t, bool by_handle) {
    *t = (trial){.s = depot_open(eye_flat())};
    set_up(t);
    depot_tap(t->s, 2, 0);
    t->at = by_handle ? flat_px(2, -1) : depot_find_gizmo(t->s, HELVE_TRANSLATE_X);
    assert_true(host_press(t->s->h, t->at));
}

static void start_drag(trial *t, bool by_handle) {
    press(t, by_handle);
    move_by(t, 50);
    assert_near(depot_dots(t->s)[2].x, 2.5, 1e-9);
}

/* Goes on dragging and lets go, which must write nothing more. */
static void expect_end(trial *t, const char *log, int writes) {
    move_by(t, 90);
    assert_false(helve_is_dragging(t->s->h->ctx));
    move_by(t, 120);
    host_release(t->s->h);
    assert_string_equal(t->s->log, log);
    assert_int_equal(t->s->writes, writes);
    assert_int_equal(t->s->h->event_count, 0);
}

static void expect_restored(trial *t) {
    expect_end(t, "will ~dots =dots cancelled ", 2);
    assert_memory_equal(depot_dots(t->s), start, sizeof start);
}

static void check_states(depot *s, const helve_notice *notice) {
    assert_int_equal(notice->component, 1);
    assert_memory_equal(notice->before->items, start, sizeof start);
    assert_memory_equal(notice->after->items, depot_dots(s), sizeof start);
    assert_int_equal(s->writes == 0, notice->type == HELVE_NOTICE_WILL_CHANGE);
}

TEST(the_host_is_told_before_the_first_write_after_each_and_at_the_end) {
    for (int by_handle = 0; by_handle < 2; by_handle++) {
        trial t;
        press(&t, by_handle);
        t.s->on_notice = check_states;
        helve_feed_move(t.s->h->ctx, t.at.x + 30, t.at.y);
        host_frame(t.s->h);
        assert_true(t.s->writes == 1 && helve_needs_redraw(t.s->h->ctx));
        move_by(&t, 60);
        host_release(t.s->h);
        assert_string_equal(t.s->log, "will ~dots ~dots =dots done ");
        depot_close(t.s);
    }
}

static void wind_clock(depot *s, const helve_notice *notice) {
    (void)notice;
    ((meter *)s->components[1].value)->clock++;
}

TEST(cancelling_restores_the_properties_and_leaves_the_hosts_other_fields) {
    for (int by_handle = 0; by_handle < 2; by_handle++) {
        trial t;
        press(&t, by_handle);
        t.s->on_notice = wind_clock;
        move_by(&t, 50);
        host_command(t.s->h, HELVE_COMMAND_CANCEL);
        expect_restored(&t);
        assert_near(((meter *)t.s->components[1].value)->clock, 4, 0);
        assert_string_equal(depot_selection(t.s), "dot2 ");
        depot_close(t.s);
    }
}

static void delete_component(trial *t) {
    depot_delete(t->s, 1);
}

static void shrink_array(trial *t) {
    depot_put_items(t->s, 1, start, 2, sizeof *start);
}

static void remove_visualizer(trial *t) {
    helve_visualizers_remove(t->s->visualizers, "dots");
}

static void strike(trial *t, void (*action)(trial *), bool from_callback) {
    if (from_callback) {
        t->interfere = action;
    } else {
        action(t);
    }
}

TEST(deleting_the_component_or_shrinking_its_array_mid_drag_writes_nothing) {
    for (int way = 0; way < 8; way++) {
        trial t;
        const bool deletes = way & 4;
        start_drag(&t, way & 1);
        strike(&t, deletes ? delete_component : shrink_array, way & 2);
        expect_end(&t, "will ~dots stale ", 1);
        assert_string_equal(depot_selection(t.s), "");
        assert_int_equal(t.ends, deletes);
        depot_close(t.s);
    }
}

TEST(an_undo_mid_drag_ends_the_drag_and_stands) {
    for (int by_handle = 0; by_handle < 2; by_handle++) {
        trial t;
        const helve_vec3 earlier[] = {{-2, 0, 0}, {0, 1, 0}, {1, 0, 0}};
        start_drag(&t, by_handle);
        depot_put_items(t.s, 1, earlier, 3, sizeof *earlier);
        expect_end(&t, "will ~dots stale ", 1);
        assert_memory_equal(depot_dots(t.s), earlier, sizeof earlier);
        host_drag(t.s->h, flat_px(1, -1), flat_px(3, -1));
        assert_near(depot_dots(t.s)[2].x, 3, 1e-9);
        depot_close(t.s);
    }
}

TEST(removing_the_visualizer_mid_drag_restores_the_component_even_from_its_own_callback) {
    for (int way = 0; way < 4; way++) {
        trial t;
        start_drag(&t, way & 1);
        strike(&t, remove_visualizer, way & 2);
        expect_restored(&t);
        assert_string_equal(depot_selection(t.s), "");
        assert_int_equal(t.ends, 1);
        depot_close(t.s);
    }
}

TEST(deselecting_or_leaving_out_the_component_mid_drag_restores_it) {
    for (int way = 0; way < 4; way++) {
        trial t;
        start_drag(&t, way & 1);
        t.s->components[1].selected = way & 2;
        t.s->components[1].culled = way & 2;
        host_settle(t.s->h);
        expect_restored(&t);
        assert_int_equal(t.ends, 1);
        depot_close(t.s);
    }
}

TEST(removing_the_view_or_destroying_the_visualizers_mid_drag_restores_the_component) {
    for (int way = 0; way < 4; way++) {
        trial t;
        start_drag(&t, way & 1);
        if (way & 2) {
            helve_visualizers_destroy(t.s->visualizers);
            t.s->visualizers = NULL;
        } else {
            helve_remove_view(t.s->h->ctx, t.s->h->view.id++);
        }
        expect_restored(&t);
        depot_close(t.s);
    }
}

TEST(clearing_the_selection_or_changing_the_mode_or_space_cancels_the_gizmos_drag) {
    for (int way = 0; way < 3; way++) {
        trial t;
        start_drag(&t, false);
        t.s->options.modes = way == 1 ? HELVE_MODE_SCALE : 0;
        t.s->options.space = way == 2 ? HELVE_SPACE_VIEW : HELVE_SPACE_WORLD;
        if (way == 0) {
            helve_visualizers_deselect(t.s->visualizers);
        }
        expect_restored(&t);
        depot_close(t.s);
    }
}

static void delete_when_warned(depot *s, const helve_notice *notice) {
    if (notice->type == HELVE_NOTICE_WILL_CHANGE) {
        depot_delete(s, 1);
    }
}

TEST(a_host_that_refuses_the_write_or_deletes_when_warned_ends_the_drag) {
    for (int way = 0; way < 4; way++) {
        trial t;
        press(&t, way & 1);
        t.s->refuses_writes = !(way & 2);
        t.s->on_notice = way & 2 ? delete_when_warned : NULL;
        expect_end(&t, way & 2 ? "will stale " : "will cancelled ", 0);
        depot_close(t.s);
    }
}

TEST(a_steady_frame_allocates_nothing) {
    for (int by_handle = 0; by_handle < 2; by_handle++) {
        trial t;
        start_drag(&t, by_handle);
        move_by(&t, 60);
        const long before = t.s->h->allocations;
        for (int i = 0; i < 20; i++) {
            move_by(&t, 50 + i);
        }
        assert_int_equal(t.s->h->allocations, before);
        depot_close(t.s);
    }
}

static int count_words(const char *log, const char *word) {
    int count = 0;
    for (; (log = strstr(log, word)); log++) {
        count++;
    }
    return count;
}

static void use_everything(trial *t) {
    depot *s = t->s;
    set_up(t);
    depot_tap(s, 2, 0);
    helve_visualizers_select(s->visualizers, 0, NULL, true);
    depot_type_drag(s, HELVE_TRANSLATE_Z, "1");
    host_command(s->h, HELVE_COMMAND_CANCEL);
    assert_memory_equal(depot_dots(s), start, sizeof start);
    host_press(s->h, flat_px(2, -1));
    host_move(s->h, flat_px(3, -1));
    host_release(s->h);
    helve_visualizers_feed_key(s->visualizers, HELVE_KEYCODE_DELETE, 0);
    depot_click(s, flat_px(0, 2), HELVE_BUTTON_SECONDARY, 1);
    helve_answer_menu(s->h->ctx, helve_get_menu(s->h->ctx) != NULL);
    host_settle(s->h);
}

TEST(any_allocation_may_fail_without_a_crash_a_leak_or_an_open_edit) {
    bool reached = true;
    for (long failing = 1; reached; failing++) {
        trial t = {.s = depot_open_failing(eye_flat(), failing)};
        if (!t.s) {
            continue;
        }
        use_everything(&t);
        const char *log = t.s->log;
        assert_int_equal(count_words(log, "will"), count_words(log, "done") +
                                                       count_words(log, "cancelled") +
                                                       count_words(log, "stale"));
        reached = t.s->h->allocations >= failing;
        assert_int_equal(host_take_error(t.s->h) != HELVE_OK, reached);
        assert_true(reached || t.s->components[1].item_count == 1);
        depot_close(t.s);
    }
}

static void store(helve_context *ctx, void *user, const helve_value *value) {
    (void)ctx;
    assert_int_equal(value->type, HELVE_VALUE_COMPONENT);
    assert_int_equal(helve_visualizers_store(((depot *)user)->visualizers, value), HELVE_OK);
}

TEST(the_recipe_for_handles_also_undoes_a_drag_and_a_deletion_of_items) {
    depot *s = depot_open_dots(&dots_visualizer);
    depot_make_events(s);
    helve_visualizers_add(s->visualizers, "dots", &dots_visualizer);
    host_settle(s->h);
    helve_history *history =
        helve_history_create(s->h->ctx, &(helve_history_options){.store = store, .user = s});
    host_drag(s->h, flat_px(-2, 0), flat_px(-1, 1));
    for (int i = 0; i < s->h->event_count; i++) {
        helve_history_record_event(history, &s->h->events[i].event, NULL);
    }
    helve_visualizers_feed_key(s->visualizers, HELVE_KEYCODE_DELETE, 0);
    assert_false(helve_history_undo(history)); /* it would pass over the deletion */
    for (const helve_event *event; (event = helve_next_event(s->h->ctx));) {
        helve_history_record_event(history, event, NULL);
    }
    assert_int_equal(s->components[1].item_count, 2);
    assert_string_equal(helve_history_get_undo_name(history, 0), "Delete");
    assert_string_equal(helve_history_get_undo_name(history, 1), "Move");
    assert_true(helve_history_undo(history));
    assert_vec3_near(depot_dots(s)[0], helve_v3(-1, 1, 0), 1e-6);
    assert_true(helve_history_undo(history));
    assert_vec3_near(depot_dots(s)[0], helve_v3(-2, 0, 0), 0);
    assert_false(helve_history_undo(history));
    assert_true(helve_history_redo(history) && helve_history_redo(history));
    assert_int_equal(s->components[1].item_count, 2);
    helve_history_destroy(history);
    depot_close(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_host_is_told_before_the_first_write_after_each_and_at_the_end),
        cmocka_unit_test(cancelling_restores_the_properties_and_leaves_the_hosts_other_fields),
        cmocka_unit_test(deleting_the_component_or_shrinking_its_array_mid_drag_writes_nothing),
        cmocka_unit_test(an_undo_mid_drag_ends_the_drag_and_stands),
        cmocka_unit_test(
            removing_the_visualizer_mid_drag_restores_the_component_even_from_its_own_callback),
        cmocka_unit_test(deselecting_or_leaving_out_the_component_mid_drag_restores_it),
        cmocka_unit_test(
            removing_the_view_or_destroying_the_visualizers_mid_drag_restores_the_component),
        cmocka_unit_test(
            clearing_the_selection_or_changing_the_mode_or_space_cancels_the_gizmos_drag),
        cmocka_unit_test(a_host_that_refuses_the_write_or_deletes_when_warned_ends_the_drag),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(any_allocation_may_fail_without_a_crash_a_leak_or_an_open_edit),
        cmocka_unit_test(the_recipe_for_handles_also_undoes_a_drag_and_a_deletion_of_items),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
