/* Prints the accuracy table of docs/gizmo.md: the worst error of each gesture over seeded cameras.
 * It is a test too, and fails if an error passes what the gizmo promises. */
#include "support/check.h"
#include "support/rig.h"

#include <stdio.h>

#define CASES 1000

typedef double measure_fn(rig *r, random_source *source);

/* Looks at the first object from anywhere in a range of cosines between the sight and X. */
static helve_vec3 look(rig *r, random_source *source, double low, double high) {
    const helve_vec3 pivot = rig_origin(r, 0);
    do {
        r->eye = eye_random(source, pivot);
    } while (fabs(eye_sight(&r->eye, pivot).x) < low || fabs(eye_sight(&r->eye, pivot).x) > high);
    rig_look(r, r->eye);
    return pivot;
}

static double miss_after_200_px(rig *r, helve_gizmo_handle handle, helve_vec3 pivot,
                                helve_vec3 direction) {
    const helve_vec3 grab = helve_add_scaled(pivot, direction, 40 * eye_pixel(&r->eye, pivot));
    const helve_vec2 from = eye_project(&r->eye, grab);
    const helve_vec2 heading = helve_vec2_sub(from, eye_project(&r->eye, pivot));
    rig_start(r, handle, from);
    for (int i = 1; i <= 10; i++) {
        host_move(r->host, helve_vec2_add(
                               from, helve_vec2_mul(heading, 20 * i / helve_vec2_length(heading))));
    }
    const helve_vec3 grabbed = helve_add(grab, helve_sub(rig_origin(r, 0), pivot));
    return helve_vec2_length(helve_vec2_sub(eye_project(&r->eye, grabbed), r->host->pointer));
}

static double arrow(rig *r, random_source *source) {
    return miss_after_200_px(r, HELVE_TRANSLATE_X, look(r, source, 0, 0.8), helve_axis(0));
}

static double plane(rig *r, random_source *source) {
    const helve_vec3 direction =
        helve_normalize(helve_cross(helve_axis(0), random_direction(source)));
    return miss_after_200_px(r, HELVE_TRANSLATE_YZ, look(r, source, 0.6, 1), direction);
}

static double orbit(rig *r, random_source *source) {
    arrow(r, source);
    const helve_vec3 before = look(r, source, 0, 1);
    host_move(r->host, r->host->pointer);
    return helve_length(helve_sub(rig_origin(r, 0), before));
}

static double there_and_back(rig *r, random_source *source) {
    const helve_vec3 pivot = look(r, source, 0, 1);
    const helve_vec2 from = eye_project(&r->eye, pivot);
    rig_start(r, (helve_gizmo_handle)random_below(source, HELVE_ROTATE_X), from);
    for (int i = 0; i < 100; i++) {
        const helve_vec3 offset = random_point(source, 400);
        host_move(r->host, helve_v2(from.x + offset.x, from.y + offset.y));
    }
    host_move(r->host, from);
    return helve_length(helve_sub(rig_origin(r, 0), pivot));
}

static double comes_back(rig *r, random_source *source) {
    const helve_vec3 pivot = look(r, source, 0.7, 0.999);
    const helve_vec2 from = eye_project(&r->eye, pivot);
    const helve_vec2 heading =
        helve_vec2_sub(eye_project(&r->eye, helve_add(pivot, helve_v3(0.01, 0, 0))), from);
    rig_start(r, HELVE_TRANSLATE_X, from);
    double worst = 0;
    for (int i = 1; i <= 30; i++) {
        const double before = rig_origin(r, 0).x;
        host_move(
            r->host,
            helve_vec2_add(from, helve_vec2_mul(heading, 100 * i / helve_vec2_length(heading))));
        worst = fmax(worst, (before - rig_origin(r, 0).x) / eye_pixel(&r->eye, pivot));
    }
    return worst;
}

/* The largest angle between a basis vector and where three turns and a bit should take it. */
static double ring(rig *r, random_source *source) {
    const helve_vec3 pivot = look(r, source, 0.15, 1);
    const helve_vec3 spoke = {0, 80 * eye_pixel(&r->eye, pivot), 0};
    const helve_mat4 wanted = turned_about(rig_world(r, 0), pivot, helve_axis(0), 20);
    rig_start(r, HELVE_ROTATE_X, eye_project(&r->eye, helve_add(pivot, spoke)));
    rig_sweep(r, pivot, helve_axis(0), spoke, 20);
    const helve_mat4 got = rig_world(r, 0);
    double worst = 0;
    for (int i = 0; i < 3; i++) {
        worst =
            fmax(worst, helve_length(helve_sub(helve_normalize(helve_mat4_column(&got, i)),
                                               helve_normalize(helve_mat4_column(&wanted, i)))));
    }
    return helve_degrees(worst);
}

static double ring_mirrored_and_flat(rig *r, random_source *source) {
    r->objects[0].parent.m[5] = -1;
    r->objects[0].trs.scale = helve_v3(-2, 0, 3);
    return ring(r, source);
}

static double ring_under_stretched_parent(rig *r, random_source *source) {
    const helve_trs parent = random_pose(source);
    r->objects[0].parent = helve_mat4_from_trs(&parent);
    rig_use_matrix(r, 0);
    return ring(r, source);
}

static double edge_on_step(rig *r, random_source *source) {
    const helve_vec3 pivot = look(r, source, 0, 0.1);
    rig_start(r, HELVE_ROTATE_X, eye_project(&r->eye, pivot));
    double worst = 0;
    for (int i = 0; i < 20; i++) {
        const double before = helve_get_motion(r->host->ctx)->angle_deg;
        const double angle = random_between(source, 0, 2 * HELVE_PI);
        host_move(r->host, helve_vec2_add(r->host->pointer, helve_v2(cos(angle), sin(angle))));
        worst = fmax(worst, fabs(helve_get_motion(r->host->ctx)->angle_deg - before));
    }
    return worst;
}

static const struct {
    const char *gesture;
    measure_fn *measure;
    double distance; /* from the origin */
    const char *unit;
    double promise;
} rows[] = {
    {"Arrow, 200 px: the grabbed point from the pointer", arrow, 5, " px", 0.01},
    {"The same, 1e7 units from the origin", arrow, 1e7, " px", 0.01},
    {"The same, 1e9 units from the origin", arrow, 1e9, " px", 0.01},
    {"Plane square, 200 px: the grabbed point from the pointer", plane, 5, " px", 0.01},
    {"The same, 1e9 units from the origin", plane, 1e9, " px", 0.01},
    {"100 moves, then back to the press: the distance from the start", there_and_back, 5, "", 0},
    {"An orbit in mid-drag: the distance moved", orbit, 5, "", 0},
    {"3,000 px, past the vanishing point: the largest step back", comes_back, 5, " px", 1e-9},
    {"Ring, over three turns: the error of the orientation", ring, 5, "\xC2\xB0", 1e-9},
    {"The same, with a mirrored parent and a negative and a zero scale", ring_mirrored_and_flat, 5,
     "\xC2\xB0", 1e-9},
    {"The same, for a matrix under a stretched parent", ring_under_stretched_parent, 5, "\xC2\xB0",
     1e-9},
    {"Edge-on ring: the largest turn for 1 px", edge_on_step, 5, "\xC2\xB0",
     180 / HELVE_PI / 80 + 1e-9},
};

TEST(every_error_is_within_its_promise) {
    printf("| Gesture and measure | Worst of %d |\n|---|---|\n", CASES);
    for (size_t row = 0; row < sizeof rows / sizeof *rows; row++) {
        double worst = 0;
        for (uint64_t seed = 0; seed < CASES; seed++) {
            random_source source = {seed};
            rig r;
            rig_open(&r, eye_front(), HELVE_MODE_TRANSLATE);
            r.options.no_feedback = true;
            r.objects[0].trs = random_pose(&source);
            r.objects[0].trs.translation = helve_mul(random_direction(&source), rows[row].distance);
            const double error = rows[row].measure(&r, &source);
            assert_true(error <= rows[row].promise);
            worst = fmax(worst, error);
            rig_close(&r);
        }
        printf("| %s | %.2g%s |\n", rows[row].gesture, worst, rows[row].unit);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_error_is_within_its_promise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
