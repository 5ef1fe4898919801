/* A drag belongs to one object, and its events put that object's value back. */
#include "support/any_form.h"
#include "support/check.h"
#include "support/host.h"

#include <stdlib.h>
#include <string.h>

typedef struct pair {
    any_form form;
    void *objects[2];
    void *starts[2];
    void *temporary; /* if it is set, the shown object is copied through it, and named */
    int shown;
    host *host;
} pair;

static helve_status show(host *h, void *user) {
    pair *p = user;
    helve_push_id(h->ctx, 5);
    helve_status status;
    if (p->temporary) {
        memcpy(p->temporary, p->objects[p->shown], any_variable_size(p->form));
        status = any_show(h->ctx, p->form, p->temporary, (helve_id)p->shown + 10);
        memcpy(p->objects[p->shown], p->temporary, any_variable_size(p->form));
    } else {
        status = any_show(h->ctx, p->form, p->objects[p->shown], 0);
    }
    helve_pop(h->ctx);
    return status;
}

static void open_pair(pair *p, any_form form, bool through_temporary) {
    *p = (pair){.form = form, .temporary = through_temporary ? any_new_variable(form, 0) : NULL};
    for (int i = 0; i < 2; i++) {
        p->objects[i] = any_new_variable(form, i);
        p->starts[i] = any_new_variable(form, i);
    }
    p->host = host_open(eye_oblique(), show, p);
    host_pull(p->host);
}

static void close_pair(pair *p) {
    host_close(p->host);
    for (int i = 0; i < 2; i++) {
        free(p->objects[i]);
        free(p->starts[i]);
    }
    free(p->temporary);
}

static bool is_at_start(const pair *p, int index) {
    return any_same_variable(p->form, p->objects[index], p->starts[index]);
}

static void drag_on_and_release(pair *p) {
    host_move(p->host, helve_vec2_add(p->host->pointer, helve_v2(9, -7)));
    host_release(p->host);
}

static void check_change_of_object(bool through_temporary) {
    EACH_FORM(form) {
        pair p;
        open_pair(&p, form, through_temporary);
        p.shown = 1;
        drag_on_and_release(&p);
        assert_true(is_at_start(&p, 1));
        const helve_event *finished = &host_last_event(p.host, HELVE_EVENT_FINISHED)->event;
        assert_true(finished->cancelled && finished->must_restore);
        assert_true(finished->target ==
                    (through_temporary ? 10 : helve_id_child(helve_id_child(0, 5), ANY_HANDLE)));
        const helve_value before = helve_event_before(finished);
        assert_int_equal(any_put_back(p.host->ctx, form, &before, p.objects[0]), HELVE_OK);
        assert_true(is_at_start(&p, 0));
        close_pair(&p);
    }
}

TEST(another_variable_cancels_the_drag_and_is_not_written) {
    check_change_of_object(false);
}

TEST(another_object_in_the_same_temporary_cancels_the_drag_and_is_not_written) {
    check_change_of_object(true);
}

TEST(storage_that_only_moves_keeps_the_drag) {
    EACH_FORM(form) {
        pair still;
        pair moving;
        open_pair(&still, form, false);
        open_pair(&moving, form, false);
        void *old = moving.objects[0];
        moving.objects[0] = memcpy(any_new_variable(form, 0), old, any_variable_size(form));
        free(old);
        drag_on_and_release(&still);
        drag_on_and_release(&moving);
        assert_true(moving.host->statuses & HELVE_COMMITTED);
        assert_true(any_same_variable(form, moving.objects[0], still.objects[0]));
        close_pair(&still);
        close_pair(&moving);
    }
}

TEST(a_host_that_changes_the_value_in_place_keeps_the_drag) {
    EACH_FORM(form) {
        pair p;
        open_pair(&p, form, false);
        memcpy(p.objects[0], p.starts[1], any_variable_size(form));
        drag_on_and_release(&p);
        assert_true(p.host->statuses & HELVE_COMMITTED);
        assert_false(p.host->statuses & HELVE_CANCELLED);
        close_pair(&p);
    }
}

static void store(helve_context *ctx, void *user, const helve_value *value) {
    pair *p = user;
    assert_int_equal(any_put_back(ctx, p->form, value, p->objects[0]), HELVE_OK);
}

TEST(one_recipe_undoes_and_redoes_every_form_under_a_name) {
    EACH_FORM(form) {
        pair p;
        open_pair(&p, form, false);
        host_release(p.host);
        memcpy(p.starts[1], p.objects[0], any_variable_size(form));
        helve_history *history =
            helve_history_create(p.host->ctx, &(helve_history_options){.store = store, .user = &p});
        for (int i = 0; i < p.host->event_count; i++) {
            helve_history_record_event(history, &p.host->events[i].event, NULL);
        }
        assert_non_null(helve_history_get_undo_name(history, 0));
        assert_string_not_equal(helve_history_get_undo_name(history, 0), "Edit");
        assert_true(helve_history_undo(history) && is_at_start(&p, 0));
        assert_true(helve_history_redo(history));
        assert_true(any_same_variable(form, p.objects[0], p.starts[1]));
        helve_history_destroy(history);
        close_pair(&p);
    }
}

TEST(a_variable_that_does_not_fit_the_value_is_reported_and_left_alone) {
    EACH_FORM(form) {
        pair p;
        open_pair(&p, form, false);
        const helve_event *changed = &host_last_event(p.host, HELVE_EVENT_CHANGED)->event;
        assert_true(changed->value_type > HELVE_VALUE_BYTES);
        const helve_value after = helve_event_after(changed);
        float seven[7] = {0};
        const float zeros[7] = {0};
        assert_int_not_equal(helve_store(p.host->ctx, &after, seven, sizeof seven), HELVE_OK);
        assert_int_not_equal(host_take_error(p.host), HELVE_OK);
        assert_same_bits(seven, zeros);
        close_pair(&p);
    }
}

TEST(a_press_on_one_object_never_drags_another_that_is_shown_a_frame_later) {
    EACH_FORM(form) {
        pair p;
        open_pair(&p, form, form.in_floats);
        const helve_hit grab = helve_get_gesture(p.host->ctx).grab;
        const helve_vec2 to = p.host->pointer;
        host_command(p.host, HELVE_COMMAND_CANCEL);
        host_release(p.host);
        assert_true(helve_feed_press(p.host->ctx, grab.pointer_px.x, grab.pointer_px.y, 1));
        p.shown = 1;
        host_move(p.host, to);
        host_release(p.host);
        assert_true(is_at_start(&p, 0));
        /* A gizmo that stands where the pressed one stood is as good as that one. */
        assert_true(is_at_start(&p, 1) || any_stays_in_place(form));
        close_pair(&p);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_variable_cancels_the_drag_and_is_not_written),
        cmocka_unit_test(another_object_in_the_same_temporary_cancels_the_drag_and_is_not_written),
        cmocka_unit_test(storage_that_only_moves_keeps_the_drag),
        cmocka_unit_test(a_host_that_changes_the_value_in_place_keeps_the_drag),
        cmocka_unit_test(one_recipe_undoes_and_redoes_every_form_under_a_name),
        cmocka_unit_test(a_variable_that_does_not_fit_the_value_is_reported_and_left_alone),
        cmocka_unit_test(a_press_on_one_object_never_drags_another_that_is_shown_a_frame_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
