/* Over random cameras and scenes: every kind of feature is found, and every kind of drag reaches
 * it. */
#include "support/check.h"
#include "support/host.h"

#define CASES 40
#define SIDES 7

typedef enum layout {
    POINT,
    SEGMENT_END,
    SEGMENT_MIDDLE,
    CIRCLE_CENTRE,
    FACE_CENTRE,
    TWO_SEGMENTS,
    SEGMENT_AND_CIRCLE,
    TWO_CIRCLES,
    SEGMENT_AND_FACE,
    FOOT_ON_SEGMENT,
    FOOT_ON_FACE,
    ON_SEGMENT,
    ON_CIRCLE,
    ON_AXIS,
    ON_FACE,
    LAYOUT_COUNT
} layout;

static const helve_snap_kind kinds[LAYOUT_COUNT] = {
    HELVE_SNAP_END_POINT,     HELVE_SNAP_END_POINT,     HELVE_SNAP_MIDPOINT,
    HELVE_SNAP_CENTRE,        HELVE_SNAP_CENTRE,        HELVE_SNAP_INTERSECTION,
    HELVE_SNAP_INTERSECTION,  HELVE_SNAP_INTERSECTION,  HELVE_SNAP_INTERSECTION,
    HELVE_SNAP_PERPENDICULAR, HELVE_SNAP_PERPENDICULAR, HELVE_SNAP_ON_EDGE,
    HELVE_SNAP_ON_EDGE,       HELVE_SNAP_ON_AXIS,       HELVE_SNAP_ON_FACE};

typedef enum way {
    FREELY,
    ALONG_LINE,
    IN_PLANE,
    TURNING,
    STRETCHING,
    SWELLING,
    AS_SPHERE,
    AS_CIRCLE,
    WAY_COUNT
} way;

typedef struct yard {
    eye e;
    layout what;
    helve_vec3 goal;   /* the point that is to be found */
    helve_vec3 u, v;   /* at right angles, in a plane that faces the camera; a pixel long */
    helve_vec3 normal; /* of that plane */
    helve_vec3 spike;  /* a pixel long, and out of it */
    helve_vec3 reference;

    helve_vec3 start; /* where perpendiculars start */
    helve_vec3 grip;
    helve_mat4 scope;
    helve_drag_options drag;
    helve_vec3 base;
    helve_motion motion;
} yard;

static helve_vec3 beside_goal(const yard *y, double u_px, double v_px) {
    return helve_add_scaled(helve_add_scaled(y->goal, y->u, u_px), y->v, v_px);
}

static void offer_polygon(const yard *y, helve_features *f, double u_px) {
    helve_vec3 corners[SIDES];
    for (int i = 0; i < SIDES; i++) {
        const double angle = 2 * HELVE_PI * i / SIDES;
        corners[i] = beside_goal(y, u_px + 140 * cos(angle), 140 * sin(angle));
    }
    helve_offer_face(f, corners, SIDES);
}

static void offer(void *user, const helve_feature_query *query, helve_features *f) {
    const yard *y = user;
    const double pixel = helve_length(y->u);
    assert_int_equal(query->control, 1);
    if (y->what == POINT || y->what == ON_AXIS) {
        helve_offer_point(f, y->what == POINT ? y->goal : y->reference);
    } else if (y->what == SEGMENT_END || y->what == SEGMENT_MIDDLE) {
        helve_offer_segment(f, beside_goal(y, 90, 0),
                            beside_goal(y, y->what == SEGMENT_END ? 0 : -90, 0));
    } else if (y->what == CIRCLE_CENTRE) {
        helve_offer_circle(f, y->goal, y->normal, 70 * pixel);
    } else if (y->what == FACE_CENTRE) {
        offer_polygon(y, f, 0);
    }
    if (y->what == TWO_SEGMENTS || y->what == SEGMENT_AND_CIRCLE || y->what == FOOT_ON_SEGMENT ||
        y->what == ON_SEGMENT) {
        helve_offer_segment(f, beside_goal(y, -50, 0), beside_goal(y, 150, 0));
    }
    if (y->what == TWO_SEGMENTS || y->what == SEGMENT_AND_FACE) {
        helve_offer_segment(f, helve_add_scaled(y->goal, y->spike, -50),
                            helve_add_scaled(y->goal, y->spike, 150));
    }
    if (y->what == SEGMENT_AND_CIRCLE || y->what == TWO_CIRCLES) {
        helve_offer_circle(f, beside_goal(y, 60, 80), y->normal, 100 * pixel);
    }
    if (y->what == TWO_CIRCLES || y->what == ON_CIRCLE) {
        helve_offer_circle(f, beside_goal(y, 0, -90), y->normal, 90 * pixel);
    }
    if (y->what == SEGMENT_AND_FACE || y->what == FOOT_ON_FACE || y->what == ON_FACE) {
        offer_polygon(y, f, 60);
    }
}

/* A handle of a stranger's, which knows nothing of features. */
static helve_status show(host *h, void *user) {
    yard *y = user;
    helve_begin_control(h->ctx, 1, NULL);
    helve_draw_point(h->ctx, y->grip, 10);
    helve_set_matrix(h->ctx, &y->scope);
    const helve_motion *motion = helve_drag(h->ctx, &y->drag);
    y->motion = motion ? *motion : y->motion;
    helve_draw_drag_feedback(h->ctx);
    return helve_end_control(h->ctx);
}

static double facing(const yard *y, helve_vec3 direction) {
    return fabs(helve_dot(helve_normalize(direction), eye_sight(&y->e, y->goal)));
}

static bool is_near_another_axis(const yard *y) {
    const helve_vec2 from = eye_project(&y->e, y->reference);
    const helve_vec2 to_goal = helve_vec2_sub(eye_project(&y->e, y->goal), from);
    int near_count = 0;
    for (int i = 0; i < 3; i++) {
        const helve_vec3 next = helve_add_scaled(y->reference, helve_axis(i), helve_length(y->u));
        const helve_vec2 along = helve_vec2_sub(eye_project(&y->e, next), from);
        near_count += fabs(helve_vec2_cross(along, to_goal)) < 20 * helve_vec2_length(along);
    }
    return y->what == ON_AXIS && near_count > 1;
}

/* Returns false if the goal would be hard to see, or another feature would lie near it. */
static bool lay_out(yard *y, random_source *source) {
    const double pixel = eye_pixel(&y->e, y->start);
    y->goal = helve_add_scaled(y->start, random_direction(source), 200 * pixel);
    const helve_vec3 out = helve_normalize(helve_sub(y->goal, y->start));
    helve_vec3 u = random_direction(source);
    y->normal = y->what == FOOT_ON_FACE ? out : random_direction(source);
    u = helve_normalize(helve_cross(y->normal, y->what == FOOT_ON_SEGMENT ? out : u));
    if (y->what == ON_AXIS) {
        u = helve_axis(random_below(source, 3));
    }
    const double size = eye_pixel(&y->e, y->goal);
    y->u = helve_mul(u, size);
    y->v = helve_cross(y->normal, y->u);
    y->spike = helve_mul(helve_normalize(helve_add(helve_mul(y->normal, size), y->v)), size);
    y->reference = beside_goal(y, -90, 0);
    const bool has_foot_near =
        kinds[y->what] > HELVE_SNAP_PERPENDICULAR && fabs(helve_dot(u, out)) < 0.4;
    const helve_vec2 apart =
        helve_vec2_sub(eye_project(&y->e, y->goal), eye_project(&y->e, y->grip));
    return size > pixel / 2 && facing(y, y->normal) > 0.6 && facing(y, u) < 0.7 &&
           facing(y, y->spike) < 0.8 && !has_foot_near && !is_near_another_axis(y) &&
           helve_vec2_length(apart) > 20;
}

static void set_up_drag(yard *y, way how, random_source *source) {
    static const helve_constraint constraints[WAY_COUNT] = {
        HELVE_CONSTRAINT_SCREEN, HELVE_CONSTRAINT_LINE,  HELVE_CONSTRAINT_PLANE,
        HELVE_CONSTRAINT_RING,   HELVE_CONSTRAINT_SCALE, HELVE_CONSTRAINT_UNIFORM_SCALE,
        HELVE_CONSTRAINT_LINE,   HELVE_CONSTRAINT_LINE};
    const helve_quat turn = random_rotation(source);
    const helve_vec3 x = helve_rotate(turn, helve_axis(0));
    const helve_vec3 up = helve_rotate(turn, helve_axis(1));
    const double arm = 60 * eye_pixel(&y->e, y->start);
    y->scope = helve_mat4_identity();
    y->grip = y->start;
    y->drag =
        (helve_drag_options){.constraint = constraints[how], .origin = y->start, .axes = {x, up}};
    if (how == TURNING) {
        y->drag.spoke = up;
        y->grip = helve_add_scaled(y->start, up, arm);
    } else if (how == STRETCHING || how == SWELLING) {
        y->base = helve_add_scaled(y->start, x, arm);
        y->drag.snap_base = &y->base;
    } else if (how >= AS_SPHERE) {
        y->scope = helve_mat4_from_columns(helve_axis(0), helve_axis(1), helve_axis(2), y->start);
        y->drag.origin = helve_mul(x, arm);
        y->drag.axes[1] = helve_mul(up, how == AS_CIRCLE);
        y->drag.radial = true;
        y->grip = helve_add(y->start, y->drag.origin);
    }
}

static helve_vec3 across(helve_vec3 v, helve_vec3 unit) {
    return helve_add_scaled(v, unit, -helve_dot(v, unit));
}

static void check_turn(const yard *y, helve_vec3 to_goal, double tolerance) {
    const helve_vec3 axis = y->drag.axes[0];
    const helve_vec3 spoke = helve_rotate(y->motion.rotation, y->drag.spoke);
    if (y->what == ON_SEGMENT || y->what == ON_AXIS) {
        assert_near(helve_length(helve_cross(spoke, helve_normalize(across(y->u, axis)))), 0, 1e-9);
    } else {
        const helve_vec3 wanted = across(to_goal, axis);
        assert_vec3_near(helve_mul(spoke, helve_length(wanted)), wanted, tolerance);
    }
}

static void check_result(const yard *y, way how) {
    const helve_motion *m = &y->motion;
    const helve_vec3 x = y->drag.axes[0];
    const helve_vec3 to_goal = helve_sub(y->goal, y->start);
    const double arm = 60 * eye_pixel(&y->e, y->start);
    const double tolerance = arm * (y->what == ON_CIRCLE || y->what == ON_AXIS ? 1e-4 : 1e-7);
    assert_int_equal(m->snapped_to, kinds[y->what]);
    if (how == FREELY) {
        assert_vec3_near(m->position, y->goal, y->what <= SEGMENT_END ? 0 : tolerance);
    } else if (how == ALONG_LINE) {
        assert_vec3_near(m->offset, helve_mul(x, helve_dot(to_goal, x)), tolerance);
    } else if (how == IN_PLANE) {
        assert_vec3_near(m->offset, across(to_goal, helve_cross(x, y->drag.axes[1])), tolerance);
    } else if (how == TURNING) {
        check_turn(y, to_goal, tolerance);
    } else if (how == STRETCHING || how == SWELLING) {
        assert_near(m->factor * arm,
                    how == SWELLING ? helve_length(to_goal) : helve_dot(to_goal, x), tolerance);
    } else {
        assert_near(arm + m->amount.x, helve_length(across(to_goal, y->drag.axes[1])), tolerance);
    }
}

/* A point is found from beside it, and a line from beside that. */
static helve_vec2 pointer_for(const yard *y, random_source *source) {
    const helve_vec2 at = eye_project(&y->e, y->goal);
    const helve_vec2 along = helve_vec2_sub(eye_project(&y->e, beside_goal(y, 1e-3, 0)), at);
    const double miss = random_between(source, -5, 5);
    if (kinds[y->what] < HELVE_SNAP_ON_EDGE) {
        return helve_vec2_add(at, helve_v2(miss, random_between(source, -5, 5)));
    }
    const double share =
        y->what == ON_FACE || y->what == ON_CIRCLE ? 0 : miss / helve_vec2_length(along);
    return helve_vec2_add(at, helve_v2(-along.y * share, along.x * share));
}

static void run_case(layout what, way how, uint64_t seed) {
    random_source source = {seed};
    yard y = {.what = what};
    bool is_fit = false;
    while (!is_fit) {
        y.start = random_point(&source, 20);
        y.e = eye_random(&source, y.start);
        set_up_drag(&y, how, &source);
        is_fit = lay_out(&y, &source) &&
                 helve_dot(helve_normalize(helve_sub(y.goal, y.start)), y.drag.axes[0]) >
                     (how == STRETCHING ? 0.1 : -0.9);
    }
    host *h = host_open(y.e, show, &y);
    helve_snap_to_features(h->ctx, offer, &y);
    assert_true(host_press(h, eye_project(&y.e, y.grip)));
    if (what == ON_AXIS) {
        host_move(h, helve_v2(-500, -500));
        host_move(h, eye_project(&y.e, y.reference));
        helve_feed(h->ctx, &(helve_input){.type = HELVE_INPUT_REST});
    }
    host_move(h, pointer_for(&y, &source));
    assert_true(host_draw_data_is_sound(h));
    if (y.motion.snapped_to != kinds[what]) {
        fail_msg("layout %d, way %d, seed %d finds kind %d", what, how, (int)seed,
                 y.motion.snapped_to);
    }
    check_result(&y, how);
    host_close(h);
}

TEST(every_kind_of_drag_reaches_every_kind_of_feature) {
    uint64_t seed = 0;
    for (layout what = 0; what < LAYOUT_COUNT; what++) {
        for (way how = 0; how < WAY_COUNT; how++) {
            for (uint64_t i = 0; i < random_cases(CASES); i++) {
                run_case(what, how, seed++);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_drag_reaches_every_kind_of_feature),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
