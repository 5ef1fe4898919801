/* Seeded random input over all the handles, in two views, under any scope and in any layer. */
#include "support/any_handle.h"
#include "support/check.h"
#include "support/host.h"

#define SEEDS 6
#define GESTURES_PER_HANDLE 5
#define MAX_PARTS 32

typedef struct storm {
    random_source source;
    any_kind kind;
    any_value value;
    helve_mat4 scope;
    helve_layer layer;
    helve_handle_options options;
    helve_view views[2];
    uint64_t frames;
    uint64_t absent_every; /* the host leaves the handle out of every such frame; or zero */
    host *host;
    helve_history *history;
    int open_gestures;
} storm;

static void show_handle(helve_context *ctx, storm *s) {
    helve_set_layer(ctx, s->layer);
    helve_set_matrix(ctx, &s->scope);
    any_handle(ctx, s->kind, helve_v3(0.1, 0.2, 0), helve_v3(0.3, 2, 0), &s->value, &s->options);
}

/* What handles refuse, such as a negative size or unsorted keys, shows as a report. */
static void check_value(const storm *s) {
    const any_value *v = &s->value;
    if (s->kind == CONE) {
        assert_true(v->cone.inner_deg <= v->cone.outer_deg && v->cone.outer_deg <= 90);
    } else if (s->kind == COUNT) {
        assert_true(v->number == round(v->number));
    } else if (s->kind == CAPSULE) {
        assert_true(v->capsule.height >= 2 * v->capsule.radius);
    }
    for (int i = 0; s->kind == JOINT && i < 3; i++) {
        assert_true(helve_component(v->joint.min_deg, i) >= -180 &&
                    helve_component(v->joint.max_deg, i) <= 180);
    }
    if (s->host->error_count > 0) {
        fail_msg("handle %d: %s", s->kind, s->host->message);
    }
}

static void store(helve_context *ctx, void *user, const helve_value *value) {
    storm *s = user;
    assert_int_equal(any_store(ctx, s->kind, value, &s->value), HELVE_OK);
}

static void run_view(storm *s, const helve_view *view) {
    helve_context *ctx = s->host->ctx;
    helve_begin(ctx, view);
    s->frames++;
    if (s->absent_every == 0 || s->frames % s->absent_every != 0) {
        show_handle(ctx, s);
    }
    helve_draw_menu(ctx);
    helve_end(ctx);
    for (const helve_event *event; (event = helve_next_event(ctx));) {
        s->open_gestures +=
            (event->type == HELVE_EVENT_STARTED) - (event->type == HELVE_EVENT_FINISHED);
        assert_in_range(s->open_gestures, 0, 1);
        const helve_motion *motion = helve_get_motion(ctx);
        if (s->kind == SCALE_SLIDER && event->type == HELVE_EVENT_CHANGED && motion &&
            !motion->typed) {
            assert_int_equal(*(const double *)event->after < 0, *(const double *)event->before < 0);
        }
        helve_history_record_event(s->history, event, "Edit");
    }
    check_value(s);
    s->host->view = *view;
    assert_true(host_draw_data_is_sound(s->host));
}

static void run_frame(storm *s) {
    run_view(s, &s->views[0]);
    run_view(s, &s->views[1]);
}

/* From anywhere, or exactly along an axis, which puts some parts edge-on and others end-on. */
static void move_camera(storm *s, int index) {
    const int axis = random_below(&s->source, 6);
    const helve_vec3 origin = {0, 0, 0};
    eye e = axis < 3 ? eye_rolled(helve_mul(helve_axis(axis), index ? 8 : -8), origin,
                                  helve_axis((axis + 1) % 3))
                     : eye_at(helve_mul(random_direction(&s->source), 8), origin);
    e.ortho_height = random_chance(&s->source, 0.5) ? 8 : 0;
    e.viewport.x = 800 * index;
    s->views[index] = eye_view(&e);
    s->views[index].id = (helve_id)index;
}

static void disturb(storm *s, helve_vec2 *pointer) {
    static const char *const texts[] = {"0", "-", "1.5", "-400", "1e-300", "90", "e2"};
    helve_context *ctx = s->host->ctx;
    const int what = random_below(&s->source, 12);
    if (what < 6) {
        const helve_vec3 travel = random_point(&s->source, what == 0 ? 900 : 80);
        *pointer = helve_vec2_add(*pointer, helve_v2(travel.x, travel.y));
        helve_feed_move(ctx, pointer->x, pointer->y);
    } else if (what < 8) {
        helve_feed_modifiers(ctx, (uint32_t)random_below(&s->source, 16));
    } else if (what == 8) {
        helve_feed_text(ctx, texts[random_below(&s->source, sizeof texts / sizeof *texts)]);
    } else if (what == 9) {
        move_camera(s, random_below(&s->source, 2));
    } else {
        helve_feed_command(ctx, (helve_command)random_below(&s->source, HELVE_COMMAND_DOWN + 1));
    }
    if (random_chance(&s->source, 0.5)) {
        run_frame(s);
    }
}

static void settle(storm *s) {
    for (int i = 0; i < 2 || helve_is_dragging(s->host->ctx); i++) {
        assert_true(i < 50);
        run_frame(s);
    }
}

static void make_gesture(storm *s) {
    helve_context *ctx = s->host->ctx;
    helve_hit parts[MAX_PARTS];
    const size_t count =
        helve_list_parts(ctx, (helve_id)random_below(&s->source, 2), parts, MAX_PARTS);
    helve_vec2 pointer =
        count > 0 ? parts[random_below(&s->source, (int)count)].pointer_px : helve_v2(400, 300);
    const uint32_t button =
        random_chance(&s->source, 0.15) ? HELVE_BUTTON_SECONDARY : HELVE_BUTTON_PRIMARY;
    helve_feed_press(ctx, pointer.x, pointer.y, button);
    for (int steps = button == HELVE_BUTTON_PRIMARY ? random_below(&s->source, 8) : 0; steps > 0;
         steps--) {
        disturb(s, &pointer);
    }
    helve_feed_release(ctx, pointer.x, pointer.y, button);
    settle(s);
    const helve_menu *menu = helve_get_menu(ctx);
    if (menu) {
        const helve_menu_item *item = &menu->items[random_below(&s->source, (int)menu->count)];
        item = item->submenu ? &item->submenu[random_below(&s->source, (int)item->submenu_count)]
                             : item;
        helve_answer_menu(ctx, item->disabled ? 0 : item->action);
    }
    disturb(s, &pointer);
    settle(s);
}

static storm plan_storm(any_kind which, int seed) {
    storm s = {.source = {(uint64_t)(seed * KIND_COUNT) + which + 1},
               .kind = which,
               .value = any_starts[which],
               .scope = helve_mat4_identity(),
               .layer = (helve_layer)(seed % 3),
               .absent_every = seed % 5 == 4 ? 23 : 0};
    for (int i = 0; seed % 2 && i < 3; i++) { /* sheared, and mirrored as it may be */
        const helve_vec3 skew = random_point(&s.source, 0.3);
        s.scope.m[i + 4 * ((i + 1) % 3)] = skew.x;
        s.scope.m[i + 4 * i] = copysign(1.2 + skew.y, skew.z);
    }
    if (s.layer == HELVE_LAYER_SCREEN) {
        const helve_mat4 pixels =
            helve_mat4_from_trs(&(helve_trs){{400, 300, 0}, {0, 0, 0, 1}, {70, -70, 70}});
        s.scope = helve_mat4_multiply(&pixels, &s.scope);
    }
    if (random_chance(&s.source, 0.4)) {
        const bool resizes = which >= BOX && which <= RECTANGLE;
        s.options.limits = &any_limits[which];
        s.options.symmetric = (resizes || which == ARC) && random_chance(&s.source, 0.5);
        const bool locks = which >= BOX && which != DIAL && which != DIRECTION && which != COUNT;
        s.options.locked_axes = locks && random_chance(&s.source, 0.5) ? 2 : 0;
    }
    move_camera(&s, 0);
    move_camera(&s, 1);
    return s;
}

static void open_storm(storm *s) {
    s->host = host_open(eye_front(), NULL, NULL);
    helve_remove_view(s->host->ctx, 0);
    s->history =
        helve_history_create(s->host->ctx, &(helve_history_options){.store = store, .user = s});
}

static void close_storm(storm *s) {
    assert_int_equal(s->open_gestures, 0);
    helve_history_destroy(s->history);
    host_close(s->host);
}

/* Returns the number of undo steps that it made. */
static int weather(any_kind which, int seed) {
    storm s = plan_storm(which, seed);
    storm again = s;
    open_storm(&s);
    helve_start_recording(s.host->ctx);
    settle(&s);
    for (int i = 0; i < GESTURES_PER_HANDLE; i++) {
        make_gesture(&s);
    }

    open_storm(&again);
    size_t size;
    const void *recording = helve_get_recording(s.host->ctx, &size);
    helve_replay *replay = helve_replay_create(again.host->ctx, recording, size, NULL);
    for (const helve_view *view; (view = helve_replay_next_frame(replay));) {
        run_view(&again, view);
    }
    helve_replay_destroy(replay);
    assert_true(any_is_same(which, &again.value, &s.value));
    close_storm(&again);

    int steps = 0;
    while (helve_history_undo(s.history)) {
        steps++;
    }
    assert_true(any_is_same(which, &s.value, &any_starts[which]));
    close_storm(&s);
    return steps;
}

TEST(any_input_leaves_sound_values_replays_bit_for_bit_and_undoes_to_the_start) {
    for (any_kind which = 0; which < KIND_COUNT; which++) {
        int steps = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            steps += weather(which, seed);
        }
        assert_true(steps >= SEEDS);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_input_leaves_sound_values_replays_bit_for_bit_and_undoes_to_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
