/* A host's own handle, used rightly and wrongly. contract.c holds one to the rules of them all. */
#include "support/stage.h"

enum {
    RESET = 1
};

typedef enum mistake {
    NONE,
    FOREIGN_NUMBER,
    EMPTY_RANGE,
    NO_DIRECTION,
    CAP_PUSHES,
    CAP_POPS,
    MISTAKE_COUNT
} mistake;

/* Longer than any stock handle's value. */
typedef struct ruler {
    double marks[40];
    mistake mistake;
} ruler;

#define LAST 39

static void careless_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    const ruler *r = user;
    helve_dot_cap(ctx, NULL, args);
    if (r->mistake == CAP_PUSHES) {
        helve_push(ctx);
    } else if (r->mistake == CAP_POPS) {
        helve_pop(ctx);
    }
}

/* It does not ask whether it is dragged, and its direction is not of unit length. */
static helve_status last_mark(helve_context *ctx, void *value,
                              const helve_handle_options *options) {
    ruler *r = value;
    double foreign = 0;
    const helve_handle_setup setup = {.value = r->marks, .value_size = sizeof r->marks};
    helve_handle *handle = helve_begin_handle(ctx, STAGE_ID, &setup, options);
    if (helve_get_action(ctx)) {
        if (helve_act(ctx, r->marks, sizeof r->marks) == RESET) {
            r->marks[LAST] = 0;
        }
    } else {
        helve_handle_drag_distance(handle, helve_v3(0, 0, 0),
                                   helve_v3(r->mistake == NO_DIRECTION ? 0 : 3, 0, 0),
                                   r->mistake == FOREIGN_NUMBER ? &foreign : &r->marks[LAST],
                                   (helve_range){r->mistake == EMPTY_RANGE ? 9 : -2, 2});
    }
    helve_handle_draw_cap(handle, 0, (helve_cap){careless_cap, r}, helve_v3(r->marks[LAST], 0, 0),
                          helve_quat_identity(), 0);
    return helve_end_handle(handle);
}

TEST(any_number_of_a_long_value_follows_the_pointer_and_stops_at_its_range) {
    EACH_STAGE(index) {
        ruler r = {.marks[LAST] = -1};
        stage s;
        stage_open(&s, index, last_mark, &r);
        stage_drag(&s, 0, helve_v3(-1, 0, 0), helve_v3(1.25, 0, 0));
        assert_near(r.marks[LAST], 1.25, STAGE_EXACT);
        stage_drag(&s, 0, helve_v3(1.25, 0, 0), helve_v3(2.5, 0, 0));
        assert_true(r.marks[LAST] == 2);
        stage_close(&s);
    }
}

TEST(an_action_is_not_taken_for_a_drag_that_was_dropped) {
    ruler r = {.marks[LAST] = 1};
    stage s;
    stage_open(&s, 0, last_mark, &r);
    helve_start_action(s.host->ctx, 0, STAGE_ID, 0, RESET);
    host_settle(s.host);
    assert_true(r.marks[LAST] == 0);
    assert_false(host_last_event(s.host, HELVE_EVENT_FINISHED)->event.cancelled);
    stage_close(&s);
}

TEST(a_mistake_during_a_drag_is_reported_and_the_next_drag_works) {
    static const helve_result codes[MISTAKE_COUNT] = {[FOREIGN_NUMBER] =
                                                          HELVE_ERROR_INVALID_ARGUMENT,
                                                      [EMPTY_RANGE] = HELVE_ERROR_INVALID_ARGUMENT,
                                                      [NO_DIRECTION] = HELVE_ERROR_SINGULAR,
                                                      [CAP_PUSHES] = HELVE_ERROR_UNBALANCED,
                                                      [CAP_POPS] = HELVE_ERROR_UNBALANCED};
    for (mistake made = FOREIGN_NUMBER; made < MISTAKE_COUNT; made++) {
        ruler r = {.marks[LAST] = -1};
        stage s;
        stage_open(&s, 0, last_mark, &r);
        stage_press(&s, 0, stage_px(&s, helve_v3(-1, 0, 0)));
        host_move(s.host, stage_px(&s, helve_v3(0.5, 0, 0)));
        r.mistake = made;
        host_release(s.host);
        assert_int_equal(host_take_error(s.host), codes[made]);
        assert_near(r.marks[LAST], made < CAP_PUSHES ? -1 : 0.5, STAGE_EXACT);
        assert_int_equal(s.host->event_counts[HELVE_EVENT_FINISHED], 1);
        r.mistake = NONE;
        stage_drag(&s, 0, helve_v3(r.marks[LAST], 0, 0), helve_v3(1, 0, 0));
        assert_near(r.marks[LAST], 1, STAGE_EXACT);
        stage_close(&s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_of_a_long_value_follows_the_pointer_and_stops_at_its_range),
        cmocka_unit_test(an_action_is_not_taken_for_a_drag_that_was_dropped),
        cmocka_unit_test(a_mistake_during_a_drag_is_reported_and_the_next_drag_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
