/* What holds for every handle that edits a value. To add one, give it a call and rows in `rows`. */
#include "support/shapes.h"
#include "support/stage.h"

#include <string.h>

typedef enum unit {
    DISTANCE,
    DEGREES,
    FACTOR
} unit;

/* How far a drag took a value, in the unit of its steps; along the first axis, if it has several.
 */
typedef double amount_fn(const void *start, const void *now);

enum {
    OWN_OPTIONS = 1, /* it takes no helve_handle_options */
    OWN_VALUE = 2,   /* its value is not a few doubles, so it has no form in floats */
    IN_WORLD = 4,    /* its axes and distances are those of the world, whatever the scope */
    SETS = 8,        /* what is typed is the double `number` itself, not the amount */
    /* It is not in proportion to the pointer; its own tests snap, slow and type it. */
    OWN_STEPS = 16,
    NO_FEATURES = 32 /* no point of it lies in the scene, or it always takes steps */
};

typedef struct row {
    const char *name;
    stage_fn *handle;
    const void *start;
    size_t size;
    uint32_t part;
    unit unit;
    int number; /* which double of the value the drag edits, unless there is an `amount` */
    uint32_t traits;
    amount_fn *amount;   /* may be NULL */
    size_t event_offset; /* where the value lies in what its events carry */
} row;

/* Room for any row's value. */
typedef union value {
    double numbers[HOST_MAX_VALUE / sizeof(double)];
    helve_key key;
} value;

static const helve_vec3 place = {0.1, 0.2, -0.1};
static const helve_vec3 x = {1, 0, 0};
static const helve_vec3 y = {0, 1, 0};
static const helve_vec3 z = {0, 0, 1};

#define CALL(name, ...)                                                                            \
    static helve_status name(helve_context *ctx, void *v, const helve_handle_options *options) {   \
        (void)options;                                                                             \
        return __VA_ARGS__;                                                                        \
    }

CALL(slider, helve_slider(ctx, STAGE_ID, x, v, options))
CALL(distance_slider, helve_distance_slider(ctx, STAGE_ID, place, y, v, options))
CALL(plane_slider, helve_plane_slider(ctx, STAGE_ID, x, y, v, options))
CALL(free_move, helve_free_move(ctx, STAGE_ID, v, options))
CALL(move_2d, helve_move_2d(ctx, STAGE_ID, place, x, y, v, options))
CALL(disc, helve_disc(ctx, STAGE_ID, place, z, v, options))
CALL(free_rotate, helve_free_rotate(ctx, STAGE_ID, place, v, options))
CALL(scale_slider, helve_scale_slider(ctx, STAGE_ID, place, x, v, options))
CALL(scale_value, helve_scale_value(ctx, STAGE_ID, place, v, options))
CALL(radius, helve_radius(ctx, STAGE_ID, place, v, options))
CALL(arc, helve_arc(ctx, STAGE_ID, place, z, x, v, options))
CALL(cone, helve_cone(ctx, STAGE_ID, place, y, v, options))
CALL(box, helve_box_bounds(ctx, STAGE_ID, v, options))
CALL(sphere, helve_sphere_bounds(ctx, STAGE_ID, v, options))
CALL(capsule, helve_capsule_bounds(ctx, STAGE_ID, v, options))
CALL(rectangle, helve_rectangle(ctx, STAGE_ID, v, options))
CALL(joint, helve_joint_limits(ctx, STAGE_ID, place, NULL, v, options))
CALL(dial, helve_dial(ctx, STAGE_ID, place, z, x, v, options))
CALL(direction, helve_direction(ctx, STAGE_ID, place, v, options))
CALL(count_slider, helve_count_slider(ctx, STAGE_ID, place, helve_mul(x, 0.2), v, options))
CALL(ruler, helve_ruler(ctx, STAGE_ID, v, options))
CALL(protractor, helve_protractor(ctx, STAGE_ID, v, options))
CALL(gizmo_position, helve_gizmo_position(ctx, STAGE_ID, helve_quat_identity(), v, NULL))
CALL(gizmo_rotation, helve_gizmo_rotation(ctx, STAGE_ID, place, v, NULL))
CALL(gizmo_scale, helve_gizmo_scale(ctx, STAGE_ID, place, helve_quat_identity(), v, NULL))

/* A host's own handle, from the public headers: a slice that is grabbed on its edge or its arc. */
static helve_status slice(helve_context *ctx, void *v, const helve_handle_options *options) {
    helve_arc_value *arc = v;
    const helve_handle_setup setup = {.value = arc, .value_size = sizeof *arc, .sizes = 2};
    helve_handle *handle = helve_begin_handle(ctx, STAGE_ID, &setup, options);
    if (helve_handle_is_dragged(handle, 0)) {
        helve_handle_drag_angle(handle, place, z,
                                helve_mul(spun(x, z, arc->angle_deg), arc->radius), &arc->angle_deg,
                                helve_handle_get_range(handle, HELVE_LIMIT_ANGLE, 0, 360));
    } else if (helve_handle_is_dragged(handle, 1)) {
        helve_handle_drag_distance(
            handle, place, helve_handle_get_held_direction(handle, place, z, x), &arc->radius,
            helve_handle_get_range(handle, HELVE_LIMIT_RADIUS, 0, INFINITY));
    }
    for (uint32_t part = 0; handle->usable && part < 2; part++) {
        const helve_vec3 out = spun(x, z, part == 0 ? arc->angle_deg : 0);
        helve_handle_draw_cap(handle, part, (helve_cap){helve_cube_cap, NULL},
                              helve_add_scaled(place, out, arc->radius), helve_quat_identity(), 0);
    }
    if (handle->usable) {
        helve_handle_push_outline(handle, 1, 1);
        helve_draw_arc(ctx, place, z, helve_mul(x, arc->radius), helve_radians(arc->angle_deg),
                       HELVE_WIRE);
        helve_pop(ctx);
    }
    return helve_end_handle(handle);
}

static helve_status keyframe(helve_context *ctx, void *v, const helve_handle_options *options) {
    return helve_keyframe(ctx, STAGE_ID, v, NULL, &(helve_keyframe_options){.handle = options});
}

/* Of three keys, with one unit of the scope to each of time and value. */
static helve_status curve(helve_context *ctx, void *v, const helve_handle_options *options) {
    const helve_keyframe_options keys = {.handle = options};
    return helve_curve(ctx, STAGE_ID, helve_v3(-3, -3, 0), helve_v2(6, 6), v, &(size_t){3}, 3,
                       &(helve_curve_options){.keys = &keys, .min = {-3, -3}, .max = {3, 3}});
}

static double tangent_turned(const void *start, const void *now) {
    return helve_degrees(atan(((const helve_key *)now)->out_slope) -
                         atan(((const helve_key *)start)->out_slope));
}

static double angle_turned(const void *start, const void *now) {
    const helve_quat turn = helve_quat_multiply(*(const helve_quat *)now,
                                                helve_quat_inverse(*(const helve_quat *)start));
    return 2 * helve_degrees(atan2(helve_length(helve_v3(turn.x, turn.y, turn.z)), fabs(turn.w)));
}

/* Of a sphere or a capsule, whose radius follows its centre. */
static double diameter_gained(const void *start, const void *now) {
    return 2 * (((const double *)now)[3] - ((const double *)start)[3]);
}

static const helve_vec3 a_point = {0.3, -0.0, 0.7};
static const helve_vec2 a_2d_point = {0.3, -0.0};
static const helve_vec3 a_scale = {1.1, -0.7, 0.3};
static const helve_quat a_turn = {0.1, 0.3, -0.3, 0.9};
static const double a_number = 1.7;
static const helve_arc_value an_arc = {70.1, 1.9};
static const helve_cone_value a_cone = {15.1, 50.3, 2.1};
static const helve_box_value a_box = {{0.1, -0.0, 0.3}, {2.1, 2.7, 1.3}};
static const helve_sphere_value a_sphere = {{0.1, -0.0, 0.3}, 1.3};
static const helve_capsule_value a_capsule = {{0.1, -0.0, 0.3}, 0.7, 3.3};
static const helve_rectangle_value a_rectangle = {{0.1, -0.0}, {2.7, 1.9}};
static const helve_joint_value a_joint = {{-70.1, -25.3, -40.7}, {60.3, 35.1, 30.9}};
static const double an_angle = 70.1;
static const double a_count = 3;
static const helve_vec3 a_direction = {-0.0, 0.9, 1.3};
/* The point from which the dragged one is read has an X of zero. */
static const helve_ruler_value a_ruler = {{0, -0.7, 0.3}, {1.1, 0.9, -0.0}};
static const helve_ruler_value a_reversed_ruler = {{1.1, 0.9, -0.0}, {0, -0.7, 0.3}};
static const helve_protractor_value a_protractor = {
    {1.3, -0.0, 0.3}, {0, -0.7, 0.1}, {-0.3, 1.1, 0}};
static const helve_key a_key = {0.3, -0.0, -0.4, -0.3, HELVE_TANGENT_FREE, HELVE_TANGENT_FREE};
static const helve_key some_keys[3] = {{-1.1, -0.0, 0, -0.3, 0, 0},
                                       {1.9, 0.7, 0, 0, HELVE_TANGENT_AUTO, HELVE_TANGENT_AUTO},
                                       {2.9, 0.1, 0, 0, 0, 0}};

/* The keys in a state follow their count. */
#define KEYS .traits = OWN_VALUE | SETS | NO_FEATURES, .event_offset = sizeof(uint64_t)

#define ROW(call, first, ...)                                                                      \
    { .name = #call, .handle = call, .start = &(first), .size = sizeof(first), __VA_ARGS__ }

static const row rows[] = {
    ROW(slider, a_point, .unit = DISTANCE),
    ROW(distance_slider, a_number, .traits = SETS),
    ROW(plane_slider, a_point, .unit = DISTANCE),
    ROW(free_move, a_point, .unit = DISTANCE),
    ROW(move_2d, a_2d_point, .unit = DISTANCE),
    ROW(disc, a_turn, .unit = DEGREES, .amount = angle_turned),
    ROW(free_rotate, a_turn, .unit = DEGREES, .amount = angle_turned, .traits = NO_FEATURES),
    ROW(scale_slider, a_number, .unit = FACTOR),
    ROW(scale_value, a_number, .unit = FACTOR),
    ROW(radius, a_number, .traits = SETS),
    ROW(arc, an_arc, .part = HELVE_ARC_ANGLE, .unit = DEGREES, .traits = SETS),
    ROW(arc, an_arc, .part = HELVE_ARC_RADIUS, .number = 1, .traits = SETS),
    ROW(cone, a_cone, .part = HELVE_CONE_INNER, .unit = DEGREES, .traits = SETS),
    ROW(cone, a_cone, .part = HELVE_CONE_OUTER, .unit = DEGREES, .number = 1, .traits = SETS),
    ROW(cone, a_cone, .part = HELVE_CONE_RANGE, .number = 2, .traits = SETS),
    ROW(box, a_box, .part = HELVE_FACE_POSITIVE_X, .number = 3, .traits = SETS),
    ROW(box, a_box, .part = HELVE_FACE_NEGATIVE_Y, .number = 4, .traits = SETS),
    ROW(sphere, a_sphere, .part = HELVE_FACE_POSITIVE_Y, .amount = diameter_gained, .number = 3,
        .traits = SETS),
    ROW(capsule, a_capsule, .part = HELVE_FACE_POSITIVE_X, .amount = diameter_gained, .number = 3,
        .traits = SETS),
    ROW(capsule, a_capsule, .part = HELVE_FACE_POSITIVE_Y, .number = 4, .traits = SETS),
    ROW(rectangle, a_rectangle, .part = HELVE_RECTANGLE_LEFT, .number = 2, .traits = SETS),
    ROW(rectangle, a_rectangle, .part = HELVE_RECTANGLE_TOP_RIGHT, .number = 2, .traits = SETS),
    ROW(rectangle, a_rectangle, .part = HELVE_RECTANGLE_INSIDE),
    ROW(joint, a_joint, .part = HELVE_JOINT_MAX_Z, .unit = DEGREES, .number = 5, .traits = SETS),
    ROW(joint, a_joint, .part = HELVE_JOINT_MIN_X, .unit = DEGREES, .traits = SETS),
    ROW(dial, an_angle, .unit = DEGREES, .traits = SETS),
    ROW(direction, a_direction, .traits = OWN_STEPS),
    ROW(count_slider, a_count, .traits = OWN_STEPS | NO_FEATURES),
    ROW(ruler, a_ruler, .part = HELVE_RULER_TO, .number = 3, .traits = SETS),
    ROW(ruler, a_reversed_ruler, .part = HELVE_RULER_FROM, .traits = SETS),
    ROW(protractor, a_protractor, .part = HELVE_PROTRACTOR_FROM, .traits = SETS),
    ROW(protractor, a_protractor, .part = HELVE_PROTRACTOR_CORNER, .number = 3),
    ROW(slice, an_arc, .unit = DEGREES, .traits = SETS),
    ROW(slice, an_arc, .part = 1, .number = 1, .traits = SETS),
    ROW(gizmo_position, a_point, .part = HELVE_TRANSLATE_X, .traits = OWN_OPTIONS | IN_WORLD),
    ROW(gizmo_rotation, a_turn, .part = HELVE_ROTATE_Z, .unit = DEGREES, .amount = angle_turned,
        .traits = OWN_OPTIONS, .event_offset = offsetof(helve_trs, rotation)),
    ROW(gizmo_scale, a_scale, .part = HELVE_SCALE_X, .unit = FACTOR,
        .traits = OWN_OPTIONS | IN_WORLD | NO_FEATURES, .event_offset = offsetof(helve_trs, scale)),
    ROW(keyframe, a_key, .part = HELVE_KEYFRAME_POINT, KEYS),
    ROW(keyframe, a_key, .part = HELVE_KEYFRAME_OUT, .unit = DEGREES, .amount = tangent_turned,
        KEYS),
    ROW(curve, some_keys, .part = HELVE_KEYFRAME_POINT, KEYS),
    ROW(curve, some_keys, .part = HELVE_KEYFRAME_OUT, .unit = DEGREES, .amount = tangent_turned,
        KEYS),
};

#define ROW_COUNT (sizeof rows / sizeof *rows)

/* One row on a stage. */
typedef struct trial {
    const row *row;
    stage stage;
    host *host;
    value value;
    helve_vec2 press_px;
    helve_vec2 travel_px; /* makes the amount grow by a few steps */
} trial;

static void reset(trial *t) {
    memcpy(&t->value, t->row->start, t->row->size);
    host_frame(t->host);
    host_forget(t->host);
}

static double amount_of(const trial *t) {
    const row *r = t->row;
    if (r->amount) {
        return r->amount(r->start, &t->value);
    }
    const double start = ((const double *)r->start)[r->number];
    const double now = t->value.numbers[r->number];
    return r->unit == FACTOR ? now / start : now - start;
}

/* Zero at the start, and in proportion to the pointer's effect. */
static double progress_of(const trial *t) {
    return t->row->unit == FACTOR ? log(amount_of(t)) : amount_of(t);
}

static void pull(trial *t) {
    stage_press(&t->stage, t->row->part, t->press_px);
    host_move(t->host, helve_vec2_add(t->press_px, helve_vec2_mul(t->travel_px, 0.5)));
    host_move(t->host, helve_vec2_add(t->press_px, t->travel_px));
}

static void drag(trial *t) {
    pull(t);
    host_release(t->host);
}

static void assert_at_start(const trial *t) {
    assert_memory_equal(&t->value, t->row->start, t->row->size);
}

static void open_trial(trial *t, const row *r, int stage_index) {
    static const helve_vec2 travels[] = {{43, 3}, {-43, -3}, {3, -43}, {-3, 43}};
    *t = (trial){.row = r};
    assert_true(r->size <= sizeof t->value);
    memcpy(&t->value, r->start, r->size);
    stage_open(&t->stage, stage_index, r->handle, &t->value);
    t->host = t->stage.host;
    t->press_px = host_find_part(t->host, r->part);
    helve_vec2 best = travels[0];
    double most = 0;
    for (size_t i = 0; i < sizeof travels / sizeof *travels; i++) {
        t->travel_px = travels[i];
        drag(t);
        best = progress_of(t) > most ? travels[i] : best;
        most = fmax(most, progress_of(t));
        reset(t);
    }
    assert_true(most > 0);
    t->travel_px = best;
    helve_set_focus(t->host->ctx, 0, 0, 0);
}

/* The row under test, for the report of a failure. */
static const row *current;

static void for_each_row(uint32_t unless_traits, void (*check)(trial *t)) {
    for (current = rows; current < rows + ROW_COUNT; current++) {
        /* In perspective with no scope, and orthographic under a mirror. */
        const int stages[2] = {0, current->traits & IN_WORLD ? 1 : STAGE_MIRRORED};
        for (int i = 0; i < 2 && !(current->traits & unless_traits); i++) {
            trial t;
            open_trial(&t, current, stages[i]);
            check(&t);
            stage_close(&t.stage);
        }
    }
    current = NULL;
}

static int name_failed_row(void **state) {
    (void)state;
    if (current) {
        print_error("in the row for %s, part %u\n", current->name, current->part);
    }
    current = NULL;
    return 0;
}

/* Defines a test that runs its body for each row that has none of these traits. */
#define CONTRACT(name, unless_traits)                                                              \
    static void check_##name(trial *t);                                                            \
    TEST(name) {                                                                                   \
        for_each_row(unless_traits, check_##name);                                                 \
    }                                                                                              \
    static void check_##name(trial *t)

static void assert_one_pair(const host *h, bool cancelled) {
    assert_int_equal(h->event_counts[HELVE_EVENT_STARTED], 1);
    assert_int_equal(h->event_counts[HELVE_EVENT_FINISHED], 1);
    assert_int_equal(host_last_event(h, HELVE_EVENT_FINISHED)->event.cancelled, cancelled);
}

CONTRACT(a_press_alone_changes_nothing_and_is_a_click, 0) {
    host_hold(t->host, HELVE_MODIFIER_SNAP);
    host_press(t->host, t->press_px);
    host_release(t->host);
    assert_at_start(t);
    assert_int_equal(t->host->statuses & (HELVE_BEGAN | HELVE_CHANGED | HELVE_CLICKED),
                     HELVE_BEGAN | HELVE_CLICKED);
}

CONTRACT(began_comes_before_the_first_write, 0) {
    const helve_vec2 to = helve_vec2_add(t->press_px, t->travel_px);
    helve_feed_press(t->host->ctx, t->press_px.x, t->press_px.y, HELVE_BUTTON_PRIMARY);
    helve_feed_move(t->host->ctx, to.x, to.y);
    host_frame(t->host);
    assert_true(t->host->status & HELVE_BEGAN);
    assert_at_start(t);
    host_frame(t->host);
    assert_true(t->host->status & HELVE_CHANGED);
    assert_true(progress_of(t) > 0);
}

CONTRACT(going_back_to_the_press_gives_the_start_bit_for_bit, 0) {
    pull(t);
    host_move(t->host, t->press_px);
    assert_at_start(t);
}

CONTRACT(escape_lost_focus_and_a_singular_scope_cancel_bit_for_bit, 0) {
    for (int way = 0; way < (t->row->traits & OWN_OPTIONS ? 2 : 3); way++) {
        reset(t);
        pull(t);
        assert_true(progress_of(t) > 0);
        if (way == 0) {
            helve_feed_command(t->host->ctx, HELVE_COMMAND_CANCEL);
        } else if (way == 1) {
            helve_feed_focus_lost(t->host->ctx);
        } else {
            t->stage.scope = (helve_mat4){.m[15] = 1};
        }
        host_release(t->host);
        assert_at_start(t);
        assert_one_pair(t->host, true);
        assert_false(host_last_event(t->host, HELVE_EVENT_FINISHED)->event.must_restore);
        assert_int_equal(host_take_error(t->host), way == 2 ? HELVE_ERROR_SINGULAR : HELVE_OK);
    }
}

CONTRACT(what_the_host_writes_during_a_drag_does_not_steer_it, OWN_VALUE | OWN_OPTIONS) {
    const helve_vec2 far_px = helve_vec2_add(t->press_px, helve_vec2_mul(t->travel_px, -3));
    pull(t);
    host_move(t->host, far_px);
    const value undisturbed = t->value;
    host_command(t->host, HELVE_COMMAND_CANCEL);
    host_release(t->host);
    pull(t);
    for (size_t i = 0; i < t->row->size / sizeof(double); i++) {
        t->value.numbers[i] *= 0.25;
    }
    host_move(t->host, far_px);
    host_release(t->host);
    assert_same_bits(t->value, undisturbed);
}

/* The number that the user reads. */
static double shown_by(const trial *t) {
    if (t->row->amount == tangent_turned) {
        return helve_degrees(atan(t->value.key.out_slope));
    }
    return t->row->traits & SETS ? t->value.numbers[t->row->number] : amount_of(t);
}

static void assert_snaps_by(trial *t, double step) {
    const double base = t->row->unit == FACTOR;
    const helve_handle_options options = t->stage.options;
    t->stage.options = (helve_handle_options){0};
    drag(t);
    const double free = shown_by(t);
    const double snapped = base + round((free - base) / step) * step;
    assert_true(fabs(snapped - free) > 1e-6);
    t->stage.options = options;
    reset(t);
    host_hold(t->host, options.step > 0 ? 0 : HELVE_MODIFIER_SNAP);
    drag(t);
    assert_near(shown_by(t), snapped, 1e-9);
}

CONTRACT(the_snap_modifier_rounds_to_the_nearest_step, OWN_STEPS) {
    static const double steps[] = {[DISTANCE] = 0.25, [DEGREES] = 15, [FACTOR] = 0.1};
    assert_snaps_by(t, steps[t->row->unit]);
}

CONTRACT(a_step_of_its_own_always_snaps, OWN_OPTIONS | OWN_STEPS) {
    t->stage.options = (helve_handle_options){.step = 0.07, .step_deg = 4};
    assert_snaps_by(t, t->row->unit == DEGREES ? 4 : 0.07);
}

/* A point that shows where the pull ends, about as deep as the handle. */
static void offer_point(void *user, const helve_feature_query *query, helve_features *features) {
    const trial *t = user;
    const helve_ray ray =
        helve_camera_ray(query->camera, helve_vec2_add(t->press_px, t->travel_px));
    helve_offer_point(features,
                      helve_add_scaled(ray.origin, ray.direction,
                                       helve_dot(helve_sub(place, ray.origin), ray.direction)));
}

/* What reaching it means for each handle is in features.c. */
CONTRACT(a_feature_holds_it_while_the_pointer_shakes_and_cancel_restores, NO_FEATURES) {
    helve_snap_to_features(t->host->ctx, offer_point, t);
    pull(t);
    const value held = t->value;
    assert_memory_not_equal(&held, t->row->start, t->row->size);
    for (int side = -1; side <= 1; side += 2) {
        const helve_vec2 shaken = helve_vec2_add(t->travel_px, helve_v2(4 * side, -3 * side));
        host_move(t->host, helve_vec2_add(t->press_px, shaken));
        assert_int_equal(helve_get_motion(t->host->ctx)->snapped_to, HELVE_SNAP_END_POINT);
        assert_same_bits(t->value, held);
    }
    host_command(t->host, HELVE_COMMAND_CANCEL);
    assert_at_start(t);
}

CONTRACT(the_precision_modifier_slows_it_to_a_tenth, OWN_STEPS) {
    drag(t);
    const double fast = progress_of(t);
    reset(t);
    host_hold(t->host, HELVE_MODIFIER_PRECISE);
    drag(t);
    assert_near(progress_of(t), fast / 10, 1e-9);
}

CONTRACT(a_typed_value_takes_the_pointers_place, OWN_STEPS) {
    pull(t);
    const row *r = t->row;
    const bool sets_angle = r->traits & SETS && r->unit == DEGREES;
    host_type(t->host, sets_angle ? "20,1" : "1,6");
    host_release(t->host);
    if (r->amount == tangent_turned) {
        assert_near(t->value.key.out_slope, tan(helve_radians(20.1)), 1e-9);
    } else if (r->traits & SETS) {
        assert_near(t->value.numbers[r->number], sets_angle ? 20.1 : 1.6, 0);
    } else {
        assert_near(amount_of(t), 1.6, 1e-9);
    }
}

CONTRACT(it_can_opt_out_of_snapping_precision_typing_focus_and_feedback, OWN_OPTIONS) {
    pull(t);
    assert_int_equal(host_layer(t->host, HELVE_LAYER_SCREEN)->label_count, 1);
    host_release(t->host);
    const value plain = t->value;
    helve_set_focus(t->host->ctx, 0, 0, 0);
    t->stage.options = (helve_handle_options){.no_snap = true,
                                              .no_precision = true,
                                              .no_typing = true,
                                              .no_focus = true,
                                              .no_feedback = true};
    reset(t);
    helve_snap_to_features(t->host->ctx, offer_point, t);
    host_hold(t->host, HELVE_MODIFIER_SNAP | HELVE_MODIFIER_PRECISE);
    pull(t);
    host_type(t->host, "9");
    assert_int_equal(host_layer(t->host, HELVE_LAYER_SCREEN)->label_count, 0);
    host_release(t->host);
    assert_same_bits(t->value, plain);
    assert_false(t->host->statuses & HELVE_FOCUSED);
}

CONTRACT(a_drag_has_guides_and_a_readout_with_a_name_that_the_host_can_change, OWN_OPTIONS) {
    char text[64];
    pull(t);
    helve_format_readout(t->host->ctx, text, sizeof text);
    assert_in_range(text[0], 'A', 'Z');
    const uint32_t records = count_records(host_layer(t->host, HELVE_LAYER_FOREGROUND));
    t->stage.options = (helve_handle_options){.no_feedback = true, .label = "Mine"};
    host_frame(t->host);
    assert_true(count_records(host_layer(t->host, HELVE_LAYER_FOREGROUND)) < records);
    host_command(t->host, HELVE_COMMAND_CANCEL);
    host_release(t->host);
    pull(t);
    helve_format_readout(t->host->ctx, text, sizeof text);
    assert_memory_equal(text, "Mine", 4);
}

static int count_focus_marks(const host *h) {
    const helve_draw_list *list = host_layer(h, HELVE_LAYER_FOREGROUND);
    int count = 0;
    for (uint32_t i = 0; i < list->instance_count; i++) {
        count += memcmp(&record_paint(h, list->instances[i].paint)->color,
                        &helve_get_style(h->ctx)->focus_color, sizeof(helve_color)) == 0;
    }
    return count;
}

CONTRACT(the_focused_part_is_marked_and_arrow_keys_nudge_it, OWN_OPTIONS) {
    host_frame(t->host);
    assert_int_equal(count_focus_marks(t->host), 0);
    host_press(t->host, t->press_px);
    host_release(t->host);
    assert_int_equal(count_focus_marks(t->host), 1);
    host_forget(t->host);
    assert_true(host_command(t->host, fabs(t->travel_px.x) > fabs(t->travel_px.y)
                                          ? HELVE_COMMAND_RIGHT
                                          : HELVE_COMMAND_UP));
    assert_true(progress_of(t) != 0);
    assert_one_pair(t->host, false);
}

CONTRACT(a_context_click_is_reported_and_edits_nothing, 0) {
    helve_feed_press(t->host->ctx, t->press_px.x, t->press_px.y, HELVE_BUTTON_SECONDARY);
    helve_feed_release(t->host->ctx, t->press_px.x, t->press_px.y, HELVE_BUTTON_SECONDARY);
    host_settle(t->host);
    assert_true(t->host->statuses & HELVE_CONTEXT_CLICKED);
    assert_at_start(t);
}

static void restore(void *user, helve_id target, const void *state, size_t size) {
    trial *t = user;
    assert_int_equal(target, STAGE_ID);
    assert_true(t->row->event_offset + t->row->size <= size);
    memcpy(&t->value, (const char *)state + t->row->event_offset, t->row->size);
}

CONTRACT(a_drag_is_one_pair_of_events_and_one_undo_step, 0) {
    helve_history *history =
        helve_history_create(t->host->ctx, &(helve_history_options){.restore = restore, .user = t});
    drag(t);
    assert_one_pair(t->host, false);
    const value dragged = t->value;
    t->press_px = host_find_part(t->host, t->row->part);
    pull(t);
    host_command(t->host, HELVE_COMMAND_CANCEL);
    for (int i = 0; i < t->host->event_count; i++) {
        helve_history_record_event(history, &t->host->events[i].event, "Edit");
    }
    assert_true(helve_history_undo(history));
    assert_at_start(t);
    assert_false(helve_history_undo(history));
    assert_true(helve_history_redo(history));
    assert_same_bits(t->value, dragged);
    helve_history_destroy(history);
}

typedef struct in_floats {
    const row *row;
    float numbers[HELVE_MAX_WRAPPED_FLOATS];
} in_floats;

static helve_status call_on_floats(helve_context *ctx, void *v,
                                   const helve_handle_options *options) {
    in_floats *f = v;
    return f->row->handle(ctx, helve_wrap_floats(ctx, f->numbers, f->row->size / sizeof(double)),
                          options);
}

CONTRACT(floats_are_edited_as_doubles_are_and_cancel_bit_for_bit, OWN_VALUE) {
    const size_t count = t->row->size / sizeof(double);
    in_floats floats = {.row = t->row};
    for (size_t i = 0; i < count; i++) {
        floats.numbers[i] = (float)t->value.numbers[i];
    }
    const in_floats start = floats;
    drag(t);
    t->stage.handle = call_on_floats;
    t->stage.value = &floats;
    pull(t);
    for (size_t i = 0; i < count; i++) {
        assert_near(floats.numbers[i], t->value.numbers[i], 1e-3);
    }
    host_command(t->host, HELVE_COMMAND_CANCEL);
    assert_same_bits(floats.numbers, start.numbers);
}

static void assert_refused(trial *t, helve_result code) {
    host_frame(t->host);
    assert_true(t->host->status & HELVE_REFUSED);
    assert_false(host_press(t->host, t->press_px));
    host_release(t->host);
    assert_true(host_draw_data_is_sound(t->host));
    assert_int_equal(host_take_error(t->host), code);
}

CONTRACT(a_value_that_is_missing_or_not_finite_is_refused_and_left_alone, OWN_VALUE) {
    for (size_t i = 0; i < t->row->size / sizeof(double); i++) {
        reset(t);
        t->value.numbers[i] = i % 2 ? INFINITY : NAN;
        const value bad = t->value;
        assert_refused(t, HELVE_ERROR_NOT_FINITE);
        assert_same_bits(t->value, bad);
    }
    t->stage.value = NULL;
    assert_refused(t, HELVE_ERROR_INVALID_ARGUMENT);
}

CONTRACT(a_singular_scope_is_refused, 0) {
    t->stage.scope.m[0] = t->stage.scope.m[1] = t->stage.scope.m[2] = 0;
    assert_refused(t, HELVE_ERROR_SINGULAR);
    assert_at_start(t);
}

CONTRACT(options_that_make_no_sense_are_refused, OWN_OPTIONS) {
    t->stage.options = (helve_handle_options){.size_px = -1};
    assert_refused(t, HELVE_ERROR_INVALID_ARGUMENT);
    t->stage.options = (helve_handle_options){.size_px = 9, .size_world = 1};
    assert_refused(t, HELVE_ERROR_INVALID_ARGUMENT);
    t->stage.options = (helve_handle_options){.step = NAN};
    assert_refused(t, HELVE_ERROR_NOT_FINITE);
    t->stage.limits.radius = helve_between(2, 1);
    t->stage.options = (helve_handle_options){.limits = &t->stage.limits};
    assert_refused(t, HELVE_ERROR_INVALID_ARGUMENT);
}

CONTRACT(hiding_the_dragged_part_cancels_its_drag, OWN_OPTIONS) {
    pull(t);
    t->stage.options.hidden_parts = 1U << t->row->part;
    host_release(t->host);
    assert_at_start(t);
    assert_false(stage_parts(&t->stage) & t->stage.options.hidden_parts);
}

CONTRACT(a_call_outside_a_frame_is_reported_and_harms_nothing, 0) {
    assert_true(t->row->handle(t->host->ctx, &t->value, NULL) & HELVE_DISABLED);
    assert_int_equal(host_take_error(t->host), HELVE_ERROR_OUT_OF_ORDER);
    assert_at_start(t);
    drag(t);
    assert_true(progress_of(t) > 0);
}

CONTRACT(wild_drags_from_any_side_leave_a_value_that_it_accepts, 0) {
    random_source source = {(uint64_t)(t->row - rows) + 1};
    for (int round = 0; round < 12; round++) {
        /* Some eyes are inside the shape, and some look exactly along an axis. */
        eye e = eye_random(&source, place);
        if (round % 4 == 1) {
            e = eye_rolled(helve_add_scaled(place, helve_axis(round / 4), 8), place,
                           helve_axis((round / 4 + 1) % 3));
        } else if (round % 4 == 2) {
            e.position = helve_add(place, random_point(&source, 0.5));
        }
        reset(t);
        host_look(t->host, e);
        helve_feed(t->host->ctx, &(helve_input){.type = HELVE_INPUT_START,
                                                .control = STAGE_ID,
                                                .part = t->row->part,
                                                .pointer.position_px = t->press_px});
        for (int move = 0; move < 4; move++) {
            host_hold(t->host, (uint32_t)random_below(&source, 16));
            const helve_vec3 to = random_point(&source, 3000);
            host_move(t->host, helve_v2(to.x, to.y));
            assert_true(host_draw_data_is_sound(t->host));
        }
        host_command(t->host, HELVE_COMMAND_CONFIRM);
        assert_false(t->host->statuses & HELVE_REFUSED);
    }
}

/* Every shape, cap and handle at once. Only the handle of `held` can be grabbed. */
typedef struct crowd {
    value values[ROW_COUNT];
    size_t held;
    helve_mesh mesh;
    bool asked_for_mesh;
} crowd;

static void draw_every_cap(helve_context *ctx, crowd *c) {
    static helve_cap_fn *const caps[] = {
        helve_dot_cap,    helve_square_cap, helve_rectangle_cap,   helve_circle_cap,
        helve_sphere_cap, helve_cube_cap,   helve_cone_cap,        helve_cylinder_cap,
        helve_arrow_cap,  helve_sprite_cap, helve_flat_sprite_cap, helve_mesh_cap};
    static const float corners[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    if (!c->asked_for_mesh) {
        c->mesh =
            helve_add_mesh(ctx, &(helve_mesh_options){.positions = corners, .vertex_count = 3});
        c->asked_for_mesh = true;
    }
    for (size_t i = 0; i < sizeof caps / sizeof *caps - !c->mesh; i++) {
        helve_button(ctx, i + 1, helve_v3(0, 40, 0),
                     &(helve_handle_options){.cap = {caps[i], &c->mesh}});
    }
}

static helve_status show_crowd(host *h, void *user) {
    crowd *c = user;
    for (shape which = 0; which < SHAPE_COUNT; which++) {
        draw_shape(h->ctx, which, place, 1, HELVE_OUTLINED);
    }
    draw_every_cap(h->ctx, c);
    for (size_t i = 0; i < ROW_COUNT; i++) {
        helve_push_id(h->ctx, i + 1);
        helve_set_usage(h->ctx, i == c->held ? HELVE_DRAW_AND_PICK : HELVE_DRAW_ONLY);
        rows[i].handle(h->ctx, &c->values[i], NULL);
        helve_pop(h->ctx);
    }
    return 0;
}

static void gather(crowd *c, size_t held) {
    *c = (crowd){.held = held};
    for (size_t i = 0; i < ROW_COUNT; i++) {
        memcpy(&c->values[i], rows[i].start, rows[i].size);
    }
}

/* Returns whether the allocation of that number was reached. */
static bool survive_failure(const trial *t, long failing) {
    static crowd c;
    gather(&c, (size_t)(t->row - rows));
    host *h = host_open_failing(t->stage.eye, show_crowd, &c, failing);
    if (!h) {
        return true;
    }
    host_frame(h);
    host_press(h, t->press_px);
    host_move(h, helve_vec2_add(t->press_px, t->travel_px));
    host_command(h, HELVE_COMMAND_CANCEL);
    host_release(h);
    assert_memory_equal(&c.values[c.held], t->row->start, t->row->size);
    assert_int_equal(h->event_counts[HELVE_EVENT_STARTED], h->event_counts[HELVE_EVENT_FINISHED]);
    const bool reached = h->allocations >= failing;
    assert_int_equal(host_take_error(h), reached ? HELVE_ERROR_OUT_OF_MEMORY : HELVE_OK);

    h->failing_allocation = 0;
    host_drag(h, t->press_px, helve_vec2_add(t->press_px, t->travel_px));
    assert_memory_not_equal(&c.values[c.held], t->row->start, t->row->size);
    assert_true(host_draw_data_is_sound(h));
    host_close(h);
    return reached;
}

TEST(each_allocation_can_fail_and_the_handles_go_on_working) {
    /* The scene is the same for every row, so a few of them stand for the ways to drag. */
    for (current = rows; current < rows + ROW_COUNT; current += 5) {
        trial t;
        open_trial(&t, current, 0);
        long failing = 1;
        while (survive_failure(&t, failing)) {
            failing++;
        }
        assert_true(failing > 30);
        stage_close(&t.stage);
    }
    current = NULL;
}

CONTRACT(a_steady_frame_and_a_repeated_drag_allocate_nothing, 0) {
    static crowd c;
    gather(&c, (size_t)(t->row - rows));
    host *h = host_open(eye_oblique(), show_crowd, &c);
    const helve_vec2 from = host_find_part(h, t->row->part);
    long allocations = 0;
    for (int round = 0; round < 2; round++) {
        allocations = h->allocations;
        host_move(h, from);
        assert_true(host_press(h, from));
        host_move(h, helve_vec2_add(from, t->travel_px));
        host_command(h, HELVE_COMMAND_CANCEL);
        host_release(h);
    }
    assert_int_equal(h->allocations, allocations);
    host_close(h);
}

#define CASE(name) cmocka_unit_test_teardown(name, name_failed_row)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_press_alone_changes_nothing_and_is_a_click),
        CASE(began_comes_before_the_first_write),
        CASE(going_back_to_the_press_gives_the_start_bit_for_bit),
        CASE(escape_lost_focus_and_a_singular_scope_cancel_bit_for_bit),
        CASE(what_the_host_writes_during_a_drag_does_not_steer_it),
        CASE(the_snap_modifier_rounds_to_the_nearest_step),
        CASE(a_step_of_its_own_always_snaps),
        CASE(a_feature_holds_it_while_the_pointer_shakes_and_cancel_restores),
        CASE(the_precision_modifier_slows_it_to_a_tenth),
        CASE(a_typed_value_takes_the_pointers_place),
        CASE(it_can_opt_out_of_snapping_precision_typing_focus_and_feedback),
        CASE(a_drag_has_guides_and_a_readout_with_a_name_that_the_host_can_change),
        CASE(the_focused_part_is_marked_and_arrow_keys_nudge_it),
        CASE(a_context_click_is_reported_and_edits_nothing),
        CASE(a_drag_is_one_pair_of_events_and_one_undo_step),
        CASE(floats_are_edited_as_doubles_are_and_cancel_bit_for_bit),
        CASE(a_value_that_is_missing_or_not_finite_is_refused_and_left_alone),
        CASE(a_singular_scope_is_refused),
        CASE(options_that_make_no_sense_are_refused),
        CASE(hiding_the_dragged_part_cancels_its_drag),
        CASE(a_call_outside_a_frame_is_reported_and_harms_nothing),
        CASE(wild_drags_from_any_side_leave_a_value_that_it_accepts),
        CASE(each_allocation_can_fail_and_the_handles_go_on_working),
        CASE(a_steady_frame_and_a_repeated_drag_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
