/* Menus, actions and the plain menu. */
#include "support/check.h"
#include "support/host.h"

enum {
    DIAL = 5,
    DIAL_PART = 3
};
enum {
    RESET = 1,
    LOCKED,
    SMALL,
    LARGE
};

/* The rows as they lie in the copy. */
enum {
    RESET_ROW,
    SEPARATOR_ROW,
    LOCKED_ROW,
    SIZE_ROW,
    SMALL_ROW,
    LARGE_ROW
};

typedef struct dial {
    double value;
    bool plain;
    helve_vec3 position;
    const helve_menu_item *items; /* in place of the usual ones */
    size_t count;
} dial;

static const helve_vec2 centre = {400, 300};

static void offer(helve_context *ctx) {
    char label[] = "Reset";
    const helve_menu_item sizes[] = {{.label = "Small", .action = SMALL, .checked = true},
                                     {.label = "Large", .action = LARGE}};
    const helve_menu_item items[] = {{.label = label, .action = RESET},
                                     {.label = NULL},
                                     {.label = "Locked", .action = LOCKED, .disabled = true},
                                     {.label = "Size", .submenu = sizes, .submenu_count = 2}};
    helve_offer_menu(ctx, items, 4);
}

static helve_status show_dial(host *h, void *user) {
    dial *d = user;
    helve_status status = helve_begin_control(h->ctx, DIAL, NULL);
    if (status & HELVE_CONTEXT_CLICKED && d->count > 0) {
        helve_offer_menu(h->ctx, d->items, d->count);
    } else if (status & HELVE_CONTEXT_CLICKED) {
        offer(h->ctx);
    }
    const uint32_t action = helve_act(h->ctx, &d->value, sizeof d->value);
    helve_drag(h->ctx, &(helve_drag_options){.value = &d->value, .value_size = sizeof d->value});
    if (action) {
        assert_int_equal(helve_get_active_part(h->ctx), DIAL_PART);
        d->value = 10.0 * action;
    } else if (status & HELVE_CLICKED) {
        d->value++;
    }
    helve_set_part(h->ctx, DIAL_PART);
    helve_draw_point(h->ctx, d->position, 10);
    status = helve_end_control(h->ctx);
    if (d->plain) {
        helve_draw_menu(h->ctx);
    }
    return status;
}

static host *open_menu(dial *d) {
    host *h = host_open(eye_flat(), show_dial, d);
    host_context_click(h, centre);
    host_forget(h);
    return h;
}

static void click_row(host *h, uint32_t row) {
    assert_true(host_press(h, host_find_part(h, row)));
    host_release(h);
}

TEST(the_host_gets_a_copy_of_the_menu_and_its_place) {
    host *h = open_menu(&(dial){0});
    const helve_menu *menu = helve_get_menu(h->ctx);
    assert_int_equal(menu->count, 4);
    assert_int_equal(menu->hit.control, DIAL);
    assert_vec2_near(menu->hit.pointer_px, centre, 0);
    assert_string_equal(menu->items[0].label, "Reset");
    assert_null(menu->items[1].label);
    assert_true(menu->items[2].disabled);
    assert_int_equal(menu->items[3].submenu_count, 2);
    assert_true(menu->items[3].submenu[0].checked);
    assert_string_equal(menu->items[3].submenu[1].label, "Large");
    assert_int_equal(host_layer(h, HELVE_LAYER_SCREEN)->label_count, 0);
    host_close(h);
}

TEST(a_choice_begins_before_it_writes_and_makes_the_events_of_a_drag) {
    dial d = {.value = 1};
    host *h = open_menu(&d);
    helve_feed_focus_lost(h->ctx); /* as when the host's popup opens */
    assert_true(helve_answer_menu(h->ctx, LARGE));
    assert_null(helve_get_menu(h->ctx));
    host_frame(h);
    assert_true(h->status & HELVE_BEGAN);
    assert_near(d.value, 1, 0);
    host_frame(h);
    assert_int_equal(h->status & (HELVE_CHANGED | HELVE_COMMITTED | HELVE_CLICKED),
                     HELVE_CHANGED | HELVE_COMMITTED);
    assert_int_equal(h->event_count, 3);
    const helve_event *finished = &host_last_event(h, HELVE_EVENT_FINISHED)->event;
    assert_near(*(const double *)finished->before, 1, 0);
    assert_near(*(const double *)finished->after, 40, 0);
    assert_int_equal(finished->action, LARGE);
    host_close(h);
}

TEST(what_a_click_writes_belongs_to_its_gesture) {
    dial d = {0};
    host *h = host_open(eye_flat(), show_dial, &d);
    host_press(h, centre);
    host_release(h);
    assert_true(h->statuses & HELVE_CHANGED);
    assert_int_equal(h->event_counts[HELVE_EVENT_CHANGED], 1);
    assert_near(*(const double *)host_last_event(h, HELVE_EVENT_FINISHED)->event.after, 1, 0);
    host_close(h);
}

TEST(an_action_needs_no_menu_but_waits_for_no_drag) {
    dial d = {0};
    host *h = host_open(eye_flat(), show_dial, &d);
    assert_true(helve_start_action(h->ctx, 0, DIAL, DIAL_PART, SMALL));
    host_settle(h);
    assert_near(d.value, 30, 0);
    host_press(h, centre);
    assert_false(helve_start_action(h->ctx, 0, DIAL, DIAL_PART, LARGE));
    assert_false(helve_start_action(h->ctx, 0, DIAL, DIAL_PART, 0));
    assert_int_equal(host_take_error(h), HELVE_ERROR_INVALID_ARGUMENT);
    host_close(h);
}

TEST(a_choice_that_was_not_offered_is_reported_and_edits_nothing) {
    const uint32_t choices[] = {LOCKED, 99};
    for (int i = 0; i < 2; i++) {
        host *h = open_menu(&(dial){0});
        assert_false(helve_answer_menu(h->ctx, choices[i]));
        assert_int_equal(host_take_error(h), HELVE_ERROR_INVALID_ARGUMENT);
        host_settle(h);
        assert_int_equal(h->event_count, 0);
        host_close(h);
    }
}

TEST(a_menu_that_contains_itself_or_lacks_its_items_is_refused) {
    helve_menu_item loop = {.label = "Again", .submenu = &loop, .submenu_count = 1};
    host *h = open_menu(&(dial){.items = &loop, .count = 1});
    assert_int_equal(host_take_error(h), HELVE_ERROR_LIMIT);
    assert_null(helve_get_menu(h->ctx));
    loop.submenu = NULL;
    host_context_click(h, centre);
    assert_int_equal(host_take_error(h), HELVE_ERROR_INVALID_ARGUMENT);
    host_close(h);
}

TEST(the_keyboard_reaches_the_deepest_level_that_is_allowed) {
    helve_menu_item chain[HELVE_MAX_MENU_DEPTH];
    for (int i = 0; i < HELVE_MAX_MENU_DEPTH; i++) {
        chain[i] = (helve_menu_item){.label = "Deeper",
                                     .action = RESET,
                                     .submenu = chain + i + 1,
                                     .submenu_count = i + 1 < HELVE_MAX_MENU_DEPTH};
    }
    dial d = {.plain = true, .items = chain, .count = 1};
    host *h = open_menu(&d);
    host_command(h, HELVE_COMMAND_DOWN);
    for (int i = 0; i < HELVE_MAX_MENU_DEPTH; i++) {
        assert_true(host_command(h, HELVE_COMMAND_CONFIRM));
    }
    assert_near(d.value, 10, 0);
    host_close(h);
}

TEST(the_plain_menu_opens_a_submenu_under_the_pointer_and_chooses_by_a_click) {
    dial d = {.plain = true, .position = {0, 0, 0}};
    host *h = open_menu(&d);
    assert_int_equal(host_layer(h, HELVE_LAYER_SCREEN)->label_count, 3);
    click_row(h, LOCKED_ROW);
    click_row(h, SEPARATOR_ROW);
    assert_non_null(helve_get_menu(h->ctx));
    host_move(h, helve_vec2_add(host_find_part(h, LOCKED_ROW), helve_v2(0, 24)));
    assert_int_equal(host_layer(h, HELVE_LAYER_SCREEN)->label_count, 5);
    click_row(h, LARGE_ROW);
    assert_near(d.value, 40, 0);
    assert_int_equal(h->event_counts[HELVE_EVENT_CLICKED], 0);
    assert_int_equal(host_layer(h, HELVE_LAYER_SCREEN)->label_count, 0);
    host_close(h);
}

TEST(arrow_keys_skip_separators_and_disabled_rows) {
    dial d = {.plain = true};
    host *h = open_menu(&d);
    const helve_command keys[] = {HELVE_COMMAND_DOWN,   HELVE_COMMAND_DOWN,  HELVE_COMMAND_RIGHT,
                                  HELVE_COMMAND_LEFT,   HELVE_COMMAND_RIGHT, HELVE_COMMAND_UP,
                                  HELVE_COMMAND_CONFIRM};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        assert_true(host_command(h, keys[i]));
    }
    assert_near(d.value, 40, 0);
    host_close(h);
}

TEST(escape_a_press_elsewhere_and_losing_focus_dismiss_the_plain_menu) {
    host *h = open_menu(&(dial){.plain = true});
    assert_true(host_command(h, HELVE_COMMAND_CANCEL));
    assert_null(helve_get_menu(h->ctx));
    host_context_click(h, centre);
    assert_true(host_press(h, helve_v2(396, 300))); /* on the dial, which it does not grab */
    host_release(h);
    assert_null(helve_get_menu(h->ctx));
    host_context_click(h, centre);
    helve_feed_focus_lost(h->ctx);
    assert_null(helve_get_menu(h->ctx));
    assert_false(h->statuses & HELVE_BEGAN);
    host_close(h);
}

TEST(the_plain_menu_stays_inside_the_viewport) {
    host *h = host_open(eye_flat(), show_dial, &(dial){.plain = true, .position = {3.9, -2.9, 0}});
    host_context_click(h, helve_v2(790, 590));
    host_command(h, HELVE_COMMAND_UP);
    const helve_draw_list *list = host_layer(h, HELVE_LAYER_SCREEN);
    assert_int_equal(list->label_count, 5);
    for (uint32_t i = 0; i < list->label_count; i++) {
        assert_in_range(list->labels[i].position[0], 0, 750);
        assert_in_range(list->labels[i].position[1], 0, 592);
    }
    host_close(h);
}

TEST(a_menu_survives_each_failed_allocation) {
    bool failed = true;
    for (long skipped = 1; failed; skipped++) {
        dial d = {.plain = true};
        host *h = host_open(eye_flat(), show_dial, &d);
        h->failing_allocation = h->allocations + skipped;
        host_context_click(h, centre);
        host_command(h, HELVE_COMMAND_DOWN);
        host_command(h, HELVE_COMMAND_CONFIRM);
        failed = host_take_error(h) == HELVE_ERROR_OUT_OF_MEMORY;
        assert_true(d.value == 10 || (failed && d.value == 0));
        host_close(h);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_host_gets_a_copy_of_the_menu_and_its_place),
        cmocka_unit_test(a_choice_begins_before_it_writes_and_makes_the_events_of_a_drag),
        cmocka_unit_test(what_a_click_writes_belongs_to_its_gesture),
        cmocka_unit_test(an_action_needs_no_menu_but_waits_for_no_drag),
        cmocka_unit_test(a_choice_that_was_not_offered_is_reported_and_edits_nothing),
        cmocka_unit_test(a_menu_that_contains_itself_or_lacks_its_items_is_refused),
        cmocka_unit_test(the_keyboard_reaches_the_deepest_level_that_is_allowed),
        cmocka_unit_test(the_plain_menu_opens_a_submenu_under_the_pointer_and_chooses_by_a_click),
        cmocka_unit_test(arrow_keys_skip_separators_and_disabled_rows),
        cmocka_unit_test(escape_a_press_elsewhere_and_losing_focus_dismiss_the_plain_menu),
        cmocka_unit_test(the_plain_menu_stays_inside_the_viewport),
        cmocka_unit_test(a_menu_survives_each_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
