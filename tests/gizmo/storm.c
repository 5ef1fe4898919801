/* A million seeded input events and host changes, in any order, against the rules of events. */
#include "support/check.h"
#include "support/rig.h"

#include <string.h>

#define ACTIONS 1000000

typedef struct storm {
    rig rig;
    random_source source;
    bool open[RIG_MAX_OBJECTS]; /* started, and not yet finished */
    rig_object starts[RIG_MAX_OBJECTS];
    long commits, cancels, restores, changes;
} storm;

static void *value_of(rig_object *object, size_t size) {
    return size == sizeof object->matrix ? (void *)&object->matrix : (void *)&object->trs;
}

static void check_event(storm *s, const helve_event *event) {
    const size_t index = (size_t)(event->target - 1);
    assert_in_range(index, 0, RIG_MAX_OBJECTS - 1);
    rig_object *object = &s->rig.objects[index];
    assert_true(helve_mat4_is_finite(&event->world) && helve_mat4_is_finite(&event->initial_world));
    assert_int_equal(s->open[index], event->type != HELVE_EVENT_STARTED);
    if (event->type == HELVE_EVENT_STARTED) {
        s->starts[index] = *object;
    }
    s->open[index] = event->type != HELVE_EVENT_FINISHED;
    assert_memory_equal(event->before, value_of(&s->starts[index], event->size), event->size);
    if (event->must_restore) {
        assert_true(event->cancelled);
        memcpy(value_of(object, event->size), event->before, event->size);
    }
    assert_memory_equal(event->after, value_of(object, event->size), event->size);
    assert_int_equal(event->changed, memcmp(event->after, event->before, event->size) != 0);
    assert_false(event->cancelled && event->changed);
    s->commits += event->type == HELVE_EVENT_FINISHED && !event->cancelled;
    s->cancels += event->cancelled;
    s->restores += event->must_restore;
    s->changes += event->type == HELVE_EVENT_CHANGED;
}

static void run_frame(storm *s) {
    rig *r = &s->rig;
    rig_object before[RIG_MAX_OBJECTS];
    memcpy(before, r->objects, sizeof before);
    host_forget(r->host);
    host_frame(r->host);
    bool announced[RIG_MAX_OBJECTS] = {false};
    for (size_t i = 0; i < RIG_MAX_OBJECTS; i++) {
        const helve_mat4 world = rig_world(r, i);
        assert_true(helve_mat4_is_finite(&world) && helve_mat4_is_finite(&r->objects[i].matrix));
    }
    for (int i = 0; i < r->host->event_count; i++) {
        const helve_event *event = &r->host->events[i].event;
        if (event->type <= HELVE_EVENT_FINISHED) {
            check_event(s, event);
            announced[event->target - 1] |= event->type == HELVE_EVENT_CHANGED || event->cancelled;
        }
    }
    for (size_t i = 0; i < RIG_MAX_OBJECTS; i++) {
        assert_true(announced[i] || memcmp(&before[i], &r->objects[i], sizeof *before) == 0);
    }
    assert_true(host_draw_data_is_sound(r->host));
}

static helve_pointer random_pointer(storm *s) {
    random_source *source = &s->source;
    const double reach = random_chance(source, 0.9) ? 110 : pow(10, random_between(source, 2, 13));
    const helve_vec3 offset = random_point(source, reach);
    helve_pointer pointer = {
        .position_px = {400 + offset.x, random_chance(source, 0.002) ? NAN : 300 + offset.y}};
    if (random_chance(source, 0.15)) {
        pointer.kind = (helve_pointer_kind)random_below(source, 4);
        pointer.ray.origin = helve_add(s->rig.eye.position, random_point(source, 2));
        pointer.ray.direction = helve_add_scaled(s->rig.eye.forward, offset, 0.0015);
    }
    return pointer;
}

static void feed_random_input(storm *s) {
    static const helve_input_type common[] = {HELVE_INPUT_MOVE, HELVE_INPUT_MOVE, HELVE_INPUT_MOVE,
                                              HELVE_INPUT_PRESS, HELVE_INPUT_RELEASE};
    random_source *source = &s->source;
    helve_input input = {.pointer = random_pointer(s), .control = RIG_GIZMO};
    input.type = random_chance(source, 0.75)
                     ? common[random_below(source, 5)]
                     : (helve_input_type)random_below(source, HELVE_INPUT_START + 1);
    input.buttons =
        random_chance(source, 0.8) ? HELVE_BUTTON_PRIMARY : (uint32_t)random_below(source, 8);
    input.modifiers = (uint32_t)random_below(source, 4);
    input.command = (helve_command)random_below(source, HELVE_COMMAND_DOWN + 1);
    input.character = (uint32_t) "0123456789.,-ex"[random_below(source, 15)];
    input.part = (uint32_t)random_below(source, HELVE_GIZMO_HANDLE_COUNT + 1);
    input.ui_has_pointer = random_chance(source, 0.1);
    helve_feed(s->rig.host->ctx, &input);
}

static void change_objects(storm *s) {
    rig *r = &s->rig;
    for (size_t i = 0; i < RIG_MAX_OBJECTS; i++) {
        const helve_trs parent = random_pose(&s->source);
        r->objects[i].parent = helve_mat4_from_trs(&parent);
        r->objects[i].parent.m[0] = random_chance(&s->source, 0.02) ? 0 : r->objects[i].parent.m[0];
        if (!s->open[i]) {
            r->objects[i].trs = random_pose(&s->source);
            r->objects[i].trs.scale.y *= random_below(&s->source, 4);
            r->objects[i].matrix = helve_mat4_from_trs(&r->objects[i].trs);
        }
    }
}

static void change_camera(storm *s) {
    rig *r = &s->rig;
    const helve_vec3 pivot =
        r->options.pivot == HELVE_PIVOT_CUSTOM ? r->options.pivot_world : rig_origin(r, 0);
    r->eye = random_chance(&s->source, 0.7)
                 ? eye_random(&s->source, pivot)
                 : eye_rolled(helve_add(pivot, helve_v3(0, 9, 0)), pivot, helve_axis(0));
    r->host->view = eye_view(&r->eye);
    if (random_chance(&s->source, 0.03)) {
        r->host->view.projection.m[random_below(&s->source, 16)] =
            random_chance(&s->source, 0.5) ? NAN : 0;
    }
}

static void change_host(storm *s) {
    rig *r = &s->rig;
    random_source *source = &s->source;
    helve_settings *settings = helve_get_settings(r->host->ctx);
    const int change = random_below(source, 12);
    if (change == 0) {
        r->options.modes = (uint32_t)random_below(source, 8);
        r->options.space = (helve_space)random_below(source, 5);
        r->options.pivot = (helve_pivot)random_below(source, 5);
    } else if (change == 1) {
        r->count =
            random_chance(source, 0.6) ? 1 : (size_t)random_below(source, RIG_MAX_OBJECTS + 1);
    } else if (change == 2) {
        r->hidden = random_chance(source, 0.1);
        r->options.disabled = random_chance(source, 0.1);
        r->options.flip_axes = random_chance(source, 0.5);
        r->options.locked_translation = (uint8_t)random_below(source, 3);
        r->targets[1].refusal = random_chance(source, 0.1) ? "It is static." : NULL;
    } else if (change == 3) {
        settings->snap_to_grid = random_chance(source, 0.5);
        settings->snap_distance = settings->snap_deg = settings->snap_scale =
            pow(10, random_between(source, -4, 3));
        settings->cancel_buttons = (uint32_t)random_below(source, 4) & HELVE_BUTTON_SECONDARY;
    } else if (change == 4 && random_chance(source, 0.2)) {
        helve_remove_view(r->host->ctx, 0);
    } else {
        if (change < 8) {
            change_objects(s);
        }
        change_camera(s);
    }
}

TEST(each_started_has_one_finished_and_every_value_stays_finite) {
    static storm s = {.source = {2024}};
    rig_open(&s.rig, eye_oblique(), HELVE_MODE_ALL);
    rig_use_matrix(&s.rig, 2);
    const long actions = (long)random_cases(ACTIONS);
    for (long action = 0; action < actions; action++) {
        if (random_chance(&s.source, 0.08)) {
            change_host(&s);
        } else {
            feed_random_input(&s);
        }
        if (random_chance(&s.source, 0.6)) {
            run_frame(&s);
        }
    }
    helve_feed_focus_lost(s.rig.host->ctx);
    do {
        run_frame(&s);
    } while (helve_needs_redraw(s.rig.host->ctx));
    for (size_t i = 0; i < RIG_MAX_OBJECTS; i++) {
        assert_false(s.open[i]);
    }
    print_message("%ld commits, %ld cancels, %ld restored by the host, %ld changes\n", s.commits,
                  s.cancels, s.restores, s.changes);
    assert_true(s.commits > actions / 100 && s.cancels > actions / 200 &&
                s.restores > actions / 5000 && s.changes > actions / 50);
    host_take_error(s.rig.host);
    rig_close(&s.rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_started_has_one_finished_and_every_value_stays_finite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
