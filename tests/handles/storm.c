/* Seeded random input over all the handles, in two views, under any scope and in any layer. */
#include "support/check.h"
#include "support/host.h"

#include <stddef.h>
#include <string.h>

#define SEEDS 6
#define GESTURES_PER_HANDLE 5
#define CAPACITY 6
#define MAX_PARTS 32

typedef struct keys {
    size_t count;
    helve_key keys[CAPACITY];
} keys;

/* Room for the value of any handle. */
typedef union value {
    double number;
    helve_vec2 point_2d;
    helve_vec3 point;
    helve_quat turn;
    helve_arc_value arc;
    helve_cone_value cone;
    helve_box_value box;
    helve_sphere_value sphere;
    helve_capsule_value capsule;
    helve_rectangle_value rectangle;
    helve_joint_value joint;
    keys curve;
} value;

typedef enum kind {
    SLIDER,
    DISTANCE,
    PLANE,
    FREE_MOVE,
    MOVE_2D,
    DISC,
    FREE_ROTATE,
    SCALE_SLIDER,
    SCALE_VALUE,
    RADIUS,
    ARC,
    CONE,
    BOX,
    SPHERE,
    CAPSULE,
    RECTANGLE,
    JOINT,
    KEYFRAME,
    CURVE,
    KIND_COUNT
} kind;

/* Those that are left out start at zero. */
static const value starts[KIND_COUNT] = {
    [DISC].turn.w = 1,
    [FREE_ROTATE].turn.w = 1,
    [SCALE_SLIDER].number = -1,
    [RADIUS].number = 1,
    [ARC].arc = {360, 1},
    [CONE].cone = {0, 89.9, 2},
    [BOX].box.size = {1, 0, 2},
    [SPHERE].sphere.radius = 1,
    [CAPSULE].capsule = {.radius = 0.5, .height = 1},
    [RECTANGLE].rectangle.size = {2, 0},
    [JOINT].joint = {{-180, 0, -40}, {180, 0, 30}},
    [KEYFRAME].curve.count = 1,
    [CURVE].curve = {3, {{0, 0.2, 0, 0, 1, 1}, {0.4, 1, 0, 0, 2, 2}, {1, 0, 0, 0, 0, 0}}}};

#define UP_TO(high)                                                                                \
    { HELVE_END_BOTH, 0, high }

static const helve_limits limits[KIND_COUNT] = {
    [SLIDER].distance = UP_TO(0.5),
    [DISTANCE].distance = UP_TO(0.5),
    [PLANE].position = {UP_TO(0.5), UP_TO(1.5)},
    [FREE_MOVE].position = {UP_TO(0.5), UP_TO(0)},
    [MOVE_2D].position = {UP_TO(0.5), UP_TO(1.5)},
    [DISC].angle_deg = UP_TO(0.5),
    [FREE_ROTATE].angle_deg = UP_TO(0.5),
    [SCALE_SLIDER].magnitude = UP_TO(0.5),
    [SCALE_VALUE].magnitude = UP_TO(0.5),
    [RADIUS].radius = UP_TO(0.5),
    [ARC] = {.angle_deg = UP_TO(0.5), .radius = UP_TO(1.5)},
    [CONE] = {.inner_deg = UP_TO(0.5), .outer_deg = UP_TO(1.5)},
    [BOX].size = {UP_TO(0.5), UP_TO(1.5)},
    [SPHERE].radius = UP_TO(0.5),
    [CAPSULE] = {.radius = UP_TO(0.5), .height = UP_TO(1.5)},
    [RECTANGLE].size = {UP_TO(0.5), UP_TO(1.5)},
    [JOINT].turn_deg = {UP_TO(0.5), UP_TO(1.5)},
    [KEYFRAME] = {.time = UP_TO(0.5), .value = UP_TO(1.5)},
    [CURVE] = {.time = UP_TO(0.5), .value = UP_TO(1.5)}};

typedef struct storm {
    random_source source;
    kind kind;
    value value;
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

static void show_keys(helve_context *ctx, storm *s) {
    keys *k = &s->value.curve;
    const helve_keyframe_options options = {.handle = &s->options};
    if (s->kind == CURVE) {
        helve_curve(ctx, 1, helve_v3(-1, -1, 0), helve_v2(3, 2), k->keys, &k->count, CAPACITY,
                    &(helve_curve_options){.keys = &options});
    } else {
        helve_keyframe(ctx, 1, k->keys, NULL, &options);
    }
}

static void show_shape(helve_context *ctx, storm *s, helve_vec3 at, helve_vec3 axis) {
    value *v = &s->value;
    const helve_handle_options *o = &s->options;
    switch (s->kind) {
    case RADIUS:
        helve_radius(ctx, 1, at, &v->number, o);
        break;
    case ARC:
        helve_arc(ctx, 1, at, axis, helve_axis(0), &v->arc, o);
        break;
    case CONE:
        helve_cone(ctx, 1, at, axis, &v->cone, o);
        break;
    case BOX:
        helve_box_bounds(ctx, 1, &v->box, o);
        break;
    case SPHERE:
        helve_sphere_bounds(ctx, 1, &v->sphere, o);
        break;
    case CAPSULE:
        helve_capsule_bounds(ctx, 1, &v->capsule, o);
        break;
    case RECTANGLE:
        helve_rectangle(ctx, 1, &v->rectangle, o);
        break;
    case JOINT:
        helve_joint_limits(ctx, 1, at, NULL, &v->joint, o);
        break;
    default:
        show_keys(ctx, s);
    }
}

static void show_handle(helve_context *ctx, storm *s) {
    const helve_vec3 at = {0.1, 0.2, 0};
    const helve_vec3 axis = {0.3, 2, 0};
    value *v = &s->value;
    const helve_handle_options *o = &s->options;
    helve_set_layer(ctx, s->layer);
    helve_set_matrix(ctx, &s->scope);
    switch (s->kind) {
    case SLIDER:
        helve_slider(ctx, 1, axis, &v->point, o);
        break;
    case DISTANCE:
        helve_distance_slider(ctx, 1, at, axis, &v->number, o);
        break;
    case PLANE:
        helve_plane_slider(ctx, 1, helve_axis(0), axis, &v->point, o);
        break;
    case FREE_MOVE:
        helve_free_move(ctx, 1, &v->point, o);
        break;
    case MOVE_2D:
        helve_move_2d(ctx, 1, at, helve_axis(0), axis, &v->point_2d, o);
        break;
    case DISC:
        helve_disc(ctx, 1, at, axis, &v->turn, o);
        break;
    case FREE_ROTATE:
        helve_free_rotate(ctx, 1, at, &v->turn, o);
        break;
    case SCALE_SLIDER:
        helve_scale_slider(ctx, 1, at, axis, &v->number, o);
        break;
    case SCALE_VALUE:
        helve_scale_value(ctx, 1, at, &v->number, o);
        break;
    default:
        show_shape(ctx, s, at, axis);
    }
}

/* What handles refuse, such as a negative size or unsorted keys, shows as a report. */
static void check_value(const storm *s) {
    const value *v = &s->value;
    if (s->kind == CONE) {
        assert_true(v->cone.inner_deg <= v->cone.outer_deg && v->cone.outer_deg <= 90);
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

static void restore(void *user, helve_id target, const void *state, size_t size) {
    storm *s = user;
    (void)target;
    if (s->kind >= KEYFRAME) {
        const helve_key *restored = helve_keys_of_state(state, &s->value.curve.count);
        memcpy(s->value.curve.keys, restored, s->value.curve.count * sizeof *restored);
    } else {
        memcpy(&s->value, state, size);
    }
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

static storm plan_storm(kind which, int seed) {
    storm s = {.source = {(uint64_t)(seed * KIND_COUNT) + which + 1},
               .kind = which,
               .value = starts[which],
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
        s.options.limits = &limits[which];
        s.options.symmetric = (resizes || which == ARC) && random_chance(&s.source, 0.5);
        s.options.locked_axes = which >= BOX && random_chance(&s.source, 0.5) ? 2 : 0;
    }
    move_camera(&s, 0);
    move_camera(&s, 1);
    return s;
}

static void open_storm(storm *s) {
    s->host = host_open(eye_front(), NULL, NULL);
    helve_remove_view(s->host->ctx, 0);
    s->history =
        helve_history_create(s->host->ctx, &(helve_history_options){.restore = restore, .user = s});
}

static void close_storm(storm *s) {
    assert_int_equal(s->open_gestures, 0);
    helve_history_destroy(s->history);
    host_close(s->host);
}

static void assert_value(const storm *s, const value *expected) {
    const size_t used = offsetof(keys, keys) + expected->curve.count * sizeof(helve_key);
    assert_memory_equal(&s->value, expected,
                        s->kind == CURVE ? used : sizeof(helve_box_value) + sizeof(size_t));
}

/* Returns the number of undo steps that it made. */
static int weather(kind which, int seed) {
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
    assert_value(&again, &s.value);
    close_storm(&again);

    int steps = 0;
    while (helve_history_undo(s.history)) {
        steps++;
    }
    assert_value(&s, &starts[which]);
    close_storm(&s);
    return steps;
}

TEST(any_input_leaves_sound_values_replays_bit_for_bit_and_undoes_to_the_start) {
    for (kind which = 0; which < KIND_COUNT; which++) {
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
