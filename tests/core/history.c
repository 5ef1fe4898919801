#include "support/check.h"
#include "support/rig.h"

#include <stdio.h>
#include <string.h>

/* Targets 0 and 1 are strings of any length. */
typedef struct notebook {
    host *host;
    helve_history *history;
    char texts[2][4096];
    bool undoes_again;
} notebook;

static void restore_text(void *user, helve_id target, const void *state, size_t size) {
    notebook *n = user;
    assert_int_equal((uintptr_t)state % _Alignof(max_align_t), 0);
    memcpy(n->texts[target], state, size);
    n->texts[target][size] = 0;
    if (n->undoes_again) {
        assert_false(helve_history_undo(n->history));
    }
}

static void open_notebook(notebook *n, size_t budget, long failing) {
    *n = (notebook){.host = host_open(eye_flat(), NULL, NULL)};
    n->host->failing_allocation = failing ? n->host->allocations + failing : 0;
    n->history = helve_history_create(
        n->host->ctx,
        &(helve_history_options){.restore = restore_text, .user = n, .memory_budget = budget});
}

static void close_notebook(notebook *n) {
    helve_history_destroy(n->history);
    host_close(n->host);
}

static helve_result write_text(notebook *n, helve_id target, const char *text) {
    helve_history_begin(n->history, text);
    helve_history_record_change(n->history, target, n->texts[target], strlen(n->texts[target]),
                                text, strlen(text));
    snprintf(n->texts[target], sizeof n->texts[target], "%s", text);
    return helve_history_commit(n->history);
}

TEST(named_steps_of_any_size_undo_and_redo_in_order) {
    notebook n;
    open_notebook(&n, 0, 0);
    write_text(&n, 0, "a");
    write_text(&n, 0, "a longer text, of more than one alignment");
    assert_string_equal(helve_history_get_undo_name(n.history, 1), "a");
    assert_null(helve_history_get_undo_name(n.history, 2));
    assert_true(helve_history_undo(n.history));
    assert_string_equal(n.texts[0], "a");
    assert_true(helve_history_undo(n.history));
    assert_string_equal(n.texts[0], "");
    assert_false(helve_history_undo(n.history));
    assert_string_equal(helve_history_get_redo_name(n.history, 0), "a");
    assert_true(helve_history_redo(n.history) && helve_history_redo(n.history) &&
                !helve_history_redo(n.history));
    assert_string_equal(n.texts[0], "a longer text, of more than one alignment");
    close_notebook(&n);
}

TEST(nested_transactions_make_one_step_that_unwinds_backward) {
    notebook n;
    open_notebook(&n, 0, 0);
    helve_history_begin(n.history, "Both");
    write_text(&n, 0, "first");
    write_text(&n, 1, "other");
    write_text(&n, 0, "second");
    assert_false(helve_history_undo(n.history));
    helve_history_commit(n.history);
    assert_string_equal(helve_history_get_undo_name(n.history, 0), "Both");
    helve_history_undo(n.history);
    assert_true(n.texts[0][0] == 0 && n.texts[1][0] == 0);
    helve_history_redo(n.history);
    assert_string_equal(n.texts[0], "second");
    assert_string_equal(n.texts[1], "other");
    close_notebook(&n);
}

TEST(a_cancelled_or_empty_transaction_keeps_redo_and_a_real_one_drops_it) {
    notebook n;
    open_notebook(&n, 0, 0);
    write_text(&n, 0, "a");
    helve_history_undo(n.history);
    write_text(&n, 0, "");
    helve_history_begin(n.history, "Regretted");
    write_text(&n, 1, "b");
    helve_history_cancel(n.history);
    assert_string_equal(n.texts[1], "");
    assert_null(helve_history_get_undo_name(n.history, 0));
    assert_string_equal(helve_history_get_redo_name(n.history, 0), "a");
    write_text(&n, 1, "c");
    assert_null(helve_history_get_redo_name(n.history, 0));
    close_notebook(&n);
}

TEST(the_saved_mark_is_found_again_until_its_branch_is_dropped) {
    notebook n;
    open_notebook(&n, 0, 0);
    assert_true(helve_history_is_saved(n.history));
    write_text(&n, 0, "a");
    helve_history_mark_saved(n.history);
    helve_history_undo(n.history);
    assert_false(helve_history_is_saved(n.history));
    helve_history_redo(n.history);
    assert_true(helve_history_is_saved(n.history));
    helve_history_undo(n.history);
    write_text(&n, 0, "b");
    assert_false(helve_history_is_saved(n.history));
    helve_history_clear(n.history);
    assert_false(helve_history_is_saved(n.history));
    assert_int_equal(helve_history_get_size(n.history), 0);
    close_notebook(&n);
}

TEST(a_state_that_is_saved_halfway_through_a_step_is_never_found_again) {
    notebook n;
    open_notebook(&n, 0, 0);
    helve_history_begin(n.history, "Both");
    write_text(&n, 0, "a");
    helve_history_mark_saved(n.history);
    write_text(&n, 1, "b");
    helve_history_commit(n.history);
    assert_false(helve_history_is_saved(n.history));
    helve_history_undo(n.history);
    assert_false(helve_history_is_saved(n.history));
    close_notebook(&n);

    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_TRANSLATE);
    helve_history *history =
        helve_history_create(r.host->ctx, &(helve_history_options){.restore = restore_text});
    host_press(r.host, helve_v2(480, 300));
    host_move(r.host, helve_v2(500, 300));
    helve_history_record_event(history, &host_last_event(r.host, HELVE_EVENT_STARTED)->event, NULL);
    helve_history_mark_saved(history);
    assert_false(helve_history_is_saved(history));
    helve_history_destroy(history);
    rig_close(&r);
}

TEST(the_budget_drops_the_oldest_steps_but_never_the_newest) {
    notebook n;
    open_notebook(&n, 1000, 0);
    char text[2000] = {0};
    for (int i = 0; i < 50; i++) {
        text[0] = (char)('A' + i);
        write_text(&n, 0, text);
        assert_in_range(helve_history_get_size(n.history), 1, 1000);
    }
    int steps = 0;
    for (; helve_history_undo(n.history); steps++) {
        assert_int_equal(n.texts[0][0], 'A' + 48 - steps);
    }
    assert_in_range(steps, 5, 49);
    assert_false(helve_history_is_saved(n.history));
    write_text(&n, 1, memset(text, 'x', sizeof text - 1));
    assert_true(helve_history_undo(n.history));
    assert_string_equal(n.texts[1], "");
    close_notebook(&n);
}

TEST(misuse_of_the_history_is_reported) {
    notebook n;
    open_notebook(&n, 0, 0);
    assert_int_equal(helve_history_record_change(n.history, 0, "a", 1, "b", 1),
                     HELVE_ERROR_UNBALANCED);
    assert_int_equal(helve_history_commit(n.history), HELVE_ERROR_UNBALANCED);
    assert_null(helve_history_create(n.host->ctx, NULL));
    assert_int_equal(host_take_error(n.host), HELVE_ERROR_INVALID_ARGUMENT);
    write_text(&n, 0, "a");
    write_text(&n, 0, "b");
    n.undoes_again = true;
    helve_history_undo(n.history);
    assert_int_equal(host_take_error(n.host), HELVE_ERROR_OUT_OF_ORDER);
    assert_string_equal(n.texts[0], "a");
    helve_history_begin(n.history, "Huge");
    assert_int_equal(helve_history_record_change(n.history, 0, "", 0, "", SIZE_MAX),
                     HELVE_ERROR_LIMIT);
    host_take_error(n.host);
    close_notebook(&n);
}

TEST(a_step_that_memory_cannot_hold_leaves_no_gap_in_the_history) {
    bool failed = true;
    for (long failing = 1; failed; failing++) {
        notebook n;
        open_notebook(&n, 0, failing);
        const char *const texts[] = {"", "a", "b", "c"};
        int oldest = 0;
        for (int i = 1; n.history && i < 4; i++) {
            oldest = write_text(&n, 0, texts[i]) == HELVE_OK ? oldest : i;
        }
        for (int i = 2; n.history && i >= oldest; i--) {
            assert_true(helve_history_undo(n.history));
            assert_string_equal(n.texts[0], texts[i]);
        }
        assert_true(!n.history || (!helve_history_undo(n.history) &&
                                   helve_history_is_saved(n.history) == (oldest == 0)));
        failed = host_take_error(n.host) == HELVE_ERROR_OUT_OF_MEMORY;
        close_notebook(&n);
    }
}

static void restore_object(void *user, helve_id target, const void *state, size_t size) {
    memcpy(&((rig *)user)->objects[target - 1].trs, state, size);
}

static void record_events(host *h, helve_history *history) {
    for (int i = 0; i < h->event_count; i++) {
        assert_int_equal(helve_history_record_event(history, &h->events[i].event, "Move"),
                         HELVE_OK);
    }
    host_forget(h);
}

TEST(one_drag_of_several_targets_is_one_step_and_void_drags_keep_redo) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_TRANSLATE);
    r.count = 3;
    host *h = r.host;
    helve_history *history = helve_history_create(
        h->ctx, &(helve_history_options){.restore = restore_object, .user = &r});
    host_drag(h, helve_v2(470, 300), helve_v2(570, 300));
    record_events(h, history);
    assert_true(helve_history_undo(history) && !helve_history_undo(history));
    for (size_t i = 0; i < 3; i++) {
        assert_vec3_near(rig_origin(&r, i), helve_v3(0, 0, 0), 0);
    }
    host_settle(h);
    host_drag(h, helve_v2(470, 300), helve_v2(470, 300));
    host_press(h, helve_v2(470, 300));
    host_move(h, helve_v2(500, 300));
    record_events(h, history);
    assert_false(helve_history_redo(history)); /* not under a drag */
    r.hidden = true; /* the gizmo cannot put its targets back, so the history does */
    host_settle(h);
    record_events(h, history);
    assert_vec3_near(rig_origin(&r, 2), helve_v3(0, 0, 0), 0);
    assert_null(helve_history_get_undo_name(history, 0));
    assert_true(helve_history_redo(history));
    assert_vec3_near(rig_origin(&r, 2), helve_v3(1, 0, 0), 1e-9);
    helve_history_destroy(history);
    rig_close(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(named_steps_of_any_size_undo_and_redo_in_order),
        cmocka_unit_test(nested_transactions_make_one_step_that_unwinds_backward),
        cmocka_unit_test(a_cancelled_or_empty_transaction_keeps_redo_and_a_real_one_drops_it),
        cmocka_unit_test(the_saved_mark_is_found_again_until_its_branch_is_dropped),
        cmocka_unit_test(a_state_that_is_saved_halfway_through_a_step_is_never_found_again),
        cmocka_unit_test(the_budget_drops_the_oldest_steps_but_never_the_newest),
        cmocka_unit_test(misuse_of_the_history_is_reported),
        cmocka_unit_test(a_step_that_memory_cannot_hold_leaves_no_gap_in_the_history),
        cmocka_unit_test(one_drag_of_several_targets_is_one_step_and_void_drags_keep_redo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
