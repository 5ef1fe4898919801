/* Seeded storms of a host that does anything in mid-drag: its views come and go and run at their
 * own rates, its selection changes, its storage moves, and its user's hand shakes. */
#include "support/any_form.h"
#include "support/check.h"
#include "support/eye.h"

#include <stdlib.h>
#include <string.h>

#define SEEDS 4
#define ACTIONS 1500
#define VIEWS 3
#define OBJECTS 3
#define MAX_PARTS 32
#define CLICK_PX 3

/* More frames than any view is waited for. */
#define LONG_WHILE 1100

typedef struct storm {
    random_source source;
    any_form form;
    bool names_objects; /* and copies them through `temporary` */
    helve_context *ctx;
    helve_view views[VIEWS];
    int periods[VIEWS]; /* in rounds; zero while a view is hidden */
    int round;
    void *objects[OBJECTS];
    void *left[ACTIONS];
    int left_count;
    void *temporary;
    int selected;

    helve_vec2 pointer, press;
    bool is_down;
    int far_moves; /* past the click distance, since the context was last at rest */

    int owner;   /* of the edit that is open, or -1 */
    void *start; /* its value as it began */
    void *seen[OBJECTS];
    long commits, restores;
} storm;

static void copy(const storm *s, void *to, const void *from) {
    memcpy(to, from, any_variable_size(s->form));
}

static void fail_on_error(void *user, helve_result code, const char *message) {
    fail_msg("call %d reports %d: %s", ((const storm *)user)->form.call, (int)code, message);
}

/* Returns the object that the event allows to have changed, or -1. */
static int take_event(storm *s, const helve_event *event) {
    if (event->type == HELVE_EVENT_STARTED) {
        assert_int_equal(s->owner, -1);
        s->owner = s->selected;
        copy(s, s->start, s->seen[s->owner]);
    }
    if (event->type > HELVE_EVENT_FINISHED) {
        return -1;
    }
    const int owner = s->owner;
    assert_in_range(owner, 0, OBJECTS - 1);
    assert_true(!s->names_objects || event->target == (helve_id)owner + 1);
    if (event->must_restore) {
        const helve_value before = helve_event_before(event);
        any_put_back(s->ctx, s->form, &before, s->objects[owner]);
        s->restores++;
    }
    if (event->type == HELVE_EVENT_FINISHED) {
        assert_true(!event->cancelled || any_same_variable(s->form, s->objects[owner], s->start));
        s->commits += event->changed;
        s->owner = -1;
    }
    return event->type == HELVE_EVENT_CHANGED || event->cancelled ? owner : -1;
}

/* Only the object that a drag began on may change, and only with an event. */
static void take_events(storm *s) {
    bool may_change[OBJECTS] = {false};
    for (const helve_event *event; (event = helve_next_event(s->ctx));) {
        const int object = take_event(s, event);
        may_change[object < 0 ? 0 : object] |= object >= 0;
        /* A click on a curve's line inserts a key. */
        assert_true(event->type != HELVE_EVENT_CHANGED || s->far_moves > 0 ||
                    event->grab.part == HELVE_CURVE_EDGE);
    }
    for (int i = 0; i < OBJECTS; i++) {
        assert_true(may_change[i] || any_same_variable(s->form, s->objects[i], s->seen[i]));
        copy(s, s->seen[i], s->objects[i]);
    }
}

static void draw(storm *s, int view) {
    helve_begin(s->ctx, &s->views[view]);
    if (s->names_objects) {
        copy(s, s->temporary, s->objects[s->selected]);
        any_show(s->ctx, s->form, s->temporary, (helve_id)s->selected + 1);
        copy(s, s->objects[s->selected], s->temporary);
    } else {
        any_show(s->ctx, s->form, s->objects[s->selected], 0);
    }
    helve_end(s->ctx);
    take_events(s);
}

static void run_round(storm *s) {
    s->round++;
    for (int view = 0; view < VIEWS; view++) {
        if (s->periods[view] > 0 && s->round % s->periods[view] == 0) {
            draw(s, view);
        }
    }
    s->far_moves = helve_is_dragging(s->ctx) ? s->far_moves : 0;
}

static void move_to(storm *s, helve_vec2 to) {
    s->pointer = to;
    s->far_moves += s->is_down && helve_vec2_length(helve_vec2_sub(to, s->press)) >= CLICK_PX;
    helve_feed_move(s->ctx, to.x, to.y);
}

static void press_or_release(storm *s) {
    helve_hit parts[MAX_PARTS];
    const helve_id view = (helve_id)random_below(&s->source, VIEWS);
    const size_t count = s->is_down || !helve_get_draw_data(s->ctx, view)
                             ? 0
                             : helve_list_parts(s->ctx, view, parts, MAX_PARTS);
    if (s->is_down) {
        helve_feed_release(s->ctx, s->pointer.x, s->pointer.y, HELVE_BUTTON_PRIMARY);
    } else if (count > 0) {
        s->press = s->pointer = parts[random_below(&s->source, (int)count)].pointer_px;
        helve_feed_press(s->ctx, s->press.x, s->press.y, HELVE_BUTTON_PRIMARY);
    }
    s->is_down = count > 0;
}

static void act_as_user(storm *s) {
    const int what = random_below(&s->source, 20);
    const helve_vec3 travel = random_point(&s->source, what < 10 ? 1 : 12);
    if (what < 4) {
        press_or_release(s);
    } else if (what < 18) {
        move_to(s, helve_vec2_add(s->pointer, helve_v2(travel.x, travel.y)));
    } else if (what == 18) {
        helve_feed_modifiers(s->ctx, (uint32_t)random_below(&s->source, 4));
    } else if (random_chance(&s->source, 0.3)) {
        helve_feed_command(s->ctx, HELVE_COMMAND_CANCEL);
    }
}

/* Objects that hold the same value cannot be told apart by it, which is what names are for. */
static void select_another(storm *s) {
    const int next = random_below(&s->source, OBJECTS);
    if (s->names_objects || s->owner < 0 ||
        !any_same_variable(s->form, s->objects[next], s->objects[s->owner])) {
        s->selected = next;
    }
}

/* No other object takes the place that is left, or it could not be told from the one that left. */
static void move_storage(storm *s) {
    void *old = s->objects[s->selected];
    s->objects[s->selected] = any_new_variable(s->form, 0);
    copy(s, s->objects[s->selected], old);
    s->left[s->left_count++] = old;
}

static void act_as_host(storm *s) {
    const int what = random_below(&s->source, 8);
    const int view = random_below(&s->source, VIEWS);
    if (what < 2) {
        select_another(s);
    } else if (what < 5) {
        move_storage(s);
    } else if (what < 7 || !helve_get_draw_data(s->ctx, (helve_id)view)) {
        s->periods[view] = random_below(&s->source, 4);
    } else {
        helve_remove_view(s->ctx, (helve_id)view);
        take_events(s);
    }
}

/* Whatever happened, the one view that is still drawn comes to rest, and can be used. */
static void assert_recovers(storm *s) {
    if (s->is_down) {
        press_or_release(s);
    }
    const int view = random_below(&s->source, VIEWS);
    memset(s->periods, 0, sizeof s->periods);
    s->periods[view] = 1;
    for (int i = 0; i < 2 || helve_is_dragging(s->ctx) || helve_needs_redraw(s->ctx); i++) {
        assert_true(i < LONG_WHILE);
        run_round(s);
    }
    assert_int_equal(s->owner, -1);
    assert_false(helve_has_capture(s->ctx));
    helve_hit part;
    if (helve_list_parts(s->ctx, (helve_id)view, &part, 1) > 0) {
        assert_true(helve_feed_press(s->ctx, part.pointer_px.x, part.pointer_px.y, 1));
        run_round(s);
        assert_int_equal(helve_get_gesture(s->ctx).grab.view, view);
        helve_feed_release(s->ctx, part.pointer_px.x, part.pointer_px.y, 1);
    }
}

static void weather(any_form form, int seed, long counts[2]) {
    storm s = {.source = {(uint64_t)(seed * 100 + form.call * 2 + form.in_floats)},
               .form = form,
               .names_objects = seed % 2,
               .temporary = any_new_variable(form, 0),
               .start = any_new_variable(form, 0),
               .periods = {1, 1, 1},
               .owner = -1};
    s.ctx = helve_create(&(helve_context_options){.on_error = fail_on_error, .error_user = &s});
    for (int i = 0; i < OBJECTS; i++) {
        s.objects[i] = any_new_variable(form, i);
        s.seen[i] = any_new_variable(form, i);
    }
    for (int i = 0; i < VIEWS; i++) {
        eye e = eye_at(helve_mul(random_direction(&s.source), 9), helve_v3(0, 0, 0));
        e.viewport.x = i < 2 ? 800 * i : 300; /* the last lies over the others */
        s.views[i] = eye_view(&e);
        s.views[i].id = (helve_id)i;
        s.views[i].see_through = seed / 2 % 2;
    }
    for (uint64_t action = 1; action <= ACTIONS; action++) {
        (random_chance(&s.source, 0.1) ? act_as_host : act_as_user)(&s);
        if (random_chance(&s.source, 0.7)) {
            run_round(&s);
        }
        if (action % 300 == 0) {
            assert_recovers(&s);
        }
    }
    counts[0] += s.commits;
    counts[1] += s.restores;
    helve_destroy(s.ctx);
    for (int i = 0; i < OBJECTS; i++) {
        free(s.objects[i]);
        free(s.seen[i]);
    }
    while (s.left_count > 0) {
        free(s.left[--s.left_count]);
    }
    free(s.temporary);
    free(s.start);
}

TEST(a_drag_writes_only_its_own_object_and_nothing_wedges_the_context) {
    EACH_FORM(form) {
        long counts[2] = {0, 0};
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            weather(form, (int)seed, counts);
        }
        assert_true(counts[0] >= 10 && counts[1] >= 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drag_writes_only_its_own_object_and_nothing_wedges_the_context),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
