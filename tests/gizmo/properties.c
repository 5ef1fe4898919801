/* Seeded properties of dragging, each over many random cameras, targets and gestures. */
#include "support/check.h"
#include "support/rig.h"

#define CASES 10000

static helve_vec2 random_offset(random_source *source, double reach_px) {
    const helve_vec3 point = random_point(source, reach_px);
    return helve_v2(point.x, point.y);
}

/* A pose that is sometimes flattened, and a parent that is sometimes stretched or far away. */
static void randomise_target(rig *r, random_source *source) {
    rig_object *object = &r->objects[0];
    object->trs = random_pose(source);
    if (random_chance(source, 0.2)) {
        object->trs.scale = helve_with_component(object->trs.scale, random_below(source, 3), 0);
    }
    const helve_trs parent =
        random_chance(source, 0.5) ? random_pose(source) : helve_trs_identity();
    object->parent = helve_mat4_from_trs(&parent);
    if (random_chance(source, 0.1)) {
        object->trs.translation = helve_mul(random_direction(source), 4e8);
    }
}

/* Looks along a direction, or a hair beside it, or a few degrees beside it. */
static eye eye_along(random_source *source, helve_vec3 pivot, helve_vec3 direction) {
    static const double tilts[] = {0, 1e-12, 1e-6, 0.01, 0.03, 0.06, 0.15};
    const double tilt = tilts[random_below(source, 7)];
    const helve_vec3 back = helve_add_scaled(
        helve_mul(direction, random_chance(source, 0.5) ? 1 : -1), random_direction(source), tilt);
    const double distance = random_between(source, 4, 40);
    const helve_vec3 aim = helve_add_scaled(pivot, random_direction(source),
                                            random_chance(source, 0.5) ? 0.2 * distance : 0);
    eye e = eye_rolled(helve_add_scaled(pivot, back, distance), aim, random_direction(source));
    e.ortho_height = random_chance(source, 0.3) ? distance : 0;
    return e;
}

/* One camera in three sees an axis end-on or a plane edge-on. */
static eye any_eye(random_source *source, helve_vec3 pivot) {
    if (random_chance(source, 2.0 / 3)) {
        return eye_random(source, pivot);
    }
    const helve_vec3 axis = helve_axis(random_below(source, 3));
    return eye_along(source, pivot,
                     random_chance(source, 0.5)
                         ? axis
                         : helve_normalize(helve_cross(axis, random_direction(source))));
}

/* A camera for which the cosine between the line of sight and a direction lies in a range. */
static eye eye_facing(random_source *source, helve_vec3 pivot, helve_vec3 direction, double low,
                      double high) {
    for (;;) {
        const eye e = eye_random(source, pivot);
        const double facing = fabs(helve_dot(direction, eye_sight(&e, pivot)));
        if (facing >= low && facing <= high) {
            return e;
        }
    }
}

static void for_each_case(uint64_t seed, void (*check)(rig *, random_source *)) {
    rig r;
    rig_open(&r, eye_front(), HELVE_MODE_TRANSLATE);
    r.options.no_feedback = true;
    for (uint64_t i = 0; i < random_cases(CASES); i++) {
        random_source source = {seed * CASES + i};
        randomise_target(&r, &source);
        check(&r, &source);
        host_command(r.host, HELVE_COMMAND_CANCEL);
        assert_true(host_draw_data_is_sound(r.host));
    }
    rig_close(&r);
}

static helve_gizmo_handle start_any_handle(rig *r, random_source *source) {
    const helve_gizmo_handle handle =
        (helve_gizmo_handle)random_below(source, HELVE_GIZMO_HANDLE_COUNT);
    r->options.space = (helve_space)random_below(source, HELVE_SPACE_CUSTOM);
    rig_look(r, any_eye(source, rig_origin(r, 0)));
    rig_start(r, handle,
              helve_vec2_add(eye_project(&r->eye, rig_origin(r, 0)), random_offset(source, 100)));
    return handle;
}

static void check_return(rig *r, random_source *source) {
    const helve_trs start = r->objects[0].trs;
    start_any_handle(r, source);
    assert_same_bits(r->objects[0].trs, start);
    const helve_vec2 pressed = r->host->pointer;
    for (int i = 0; i < 4; i++) {
        host_move(r->host, helve_vec2_add(pressed, random_offset(source, 2000)));
    }
    host_move(r->host, pressed);
    assert_same_bits(r->objects[0].trs, start);
}

TEST(a_press_changes_nothing_and_returning_to_it_gives_the_start) {
    for_each_case(1, check_return);
}

static void check_arrow(rig *r, random_source *source) {
    const int index = random_below(source, 3);
    const helve_vec3 axis = helve_axis(index);
    const helve_vec3 pivot = rig_origin(r, 0);
    rig_look(r, eye_facing(source, pivot, axis, 0, 0.9));
    const double pixel = eye_pixel(&r->eye, pivot);
    const helve_vec3 grab = helve_add_scaled(pivot, axis, random_between(source, 20, 100) * pixel);
    const double distance = random_between(source, -200, 200) * pixel;
    rig_start(r, (helve_gizmo_handle)(HELVE_TRANSLATE_X + index), eye_project(&r->eye, grab));
    host_move(r->host, eye_project(&r->eye, helve_add_scaled(grab, axis, distance)));
    assert_vec2_near(eye_project(&r->eye, helve_add(grab, helve_sub(rig_origin(r, 0), pivot))),
                     r->host->pointer, 0.001);
    assert_vec3_near(rig_origin(r, 0), helve_add_scaled(pivot, axis, distance), 0.001 * pixel);
}

TEST(the_grabbed_point_of_an_axis_stays_under_the_pointer) {
    for_each_case(2, check_arrow);
}

static void check_off_axis(rig *r, random_source *source) {
    const helve_vec3 axis = helve_axis(0);
    const helve_vec3 pivot = rig_origin(r, 0);
    rig_look(r, eye_facing(source, pivot, axis, 0, 0.7));
    const helve_vec3 normal = helve_cross(axis, helve_cross(eye_sight(&r->eye, pivot), axis));
    const helve_vec2 from = helve_vec2_add(eye_project(&r->eye, pivot), random_offset(source, 80));
    const helve_vec2 to = helve_vec2_add(from, random_offset(source, 100));
    rig_start(r, HELVE_TRANSLATE_X, from);
    host_move(r->host, to);
    const double travel =
        eye_on_plane(&r->eye, to, pivot, normal).x - eye_on_plane(&r->eye, from, pivot, normal).x;
    assert_vec3_near(rig_origin(r, 0), helve_add_scaled(pivot, axis, travel),
                     0.001 * eye_pixel(&r->eye, pivot));
}

TEST(a_pointer_beside_an_axis_is_met_in_the_plane_that_faces_the_camera) {
    for_each_case(3, check_off_axis);
}

static void check_plane(rig *r, random_source *source) {
    const int index = random_below(source, 4);
    const helve_vec3 pivot = rig_origin(r, 0);
    rig_look(r, eye_facing(source, pivot, helve_axis(index), index < 3 ? 0.55 : 0, 1));
    const helve_vec3 normal = index < 3 ? helve_axis(index) : r->eye.forward;
    const helve_vec2 from = helve_vec2_add(eye_project(&r->eye, pivot), random_offset(source, 40));
    const helve_vec2 to = helve_vec2_add(from, random_offset(source, 70));
    rig_start(r, (helve_gizmo_handle)(HELVE_TRANSLATE_YZ + index), from);
    host_move(r->host, to);
    const helve_vec3 travel = helve_sub(eye_on_plane(&r->eye, to, pivot, normal),
                                        eye_on_plane(&r->eye, from, pivot, normal));
    assert_vec3_near(rig_origin(r, 0), helve_add(pivot, travel), 0.002 * eye_pixel(&r->eye, pivot));
}

TEST(the_grabbed_point_of_a_plane_stays_under_the_pointer) {
    for_each_case(4, check_plane);
}

static void check_still_pointer(rig *r, random_source *source) {
    start_any_handle(r, source);
    host_move(r->host, helve_vec2_add(r->host->pointer, random_offset(source, 100)));
    const helve_trs dragged = r->objects[0].trs;
    rig_look(r, any_eye(source, rig_origin(r, 0)));
    host_move(r->host, r->host->pointer);
    assert_same_bits(r->objects[0].trs, dragged);
}

TEST(a_camera_that_moves_under_a_still_pointer_moves_nothing) {
    for_each_case(5, check_still_pointer);
}

static void check_new_camera(rig *r, random_source *source) {
    const helve_vec3 axis = helve_axis(0);
    rig_look(r, any_eye(source, rig_origin(r, 0)));
    rig_start(r, HELVE_TRANSLATE_X, helve_v2(400, 300));
    host_move(r->host, helve_vec2_add(r->host->pointer, random_offset(source, 2)));
    const helve_vec3 pivot = rig_origin(r, 0);
    rig_look(r, eye_facing(source, pivot, axis, 0, 0.7));
    const helve_vec3 normal = helve_cross(axis, helve_cross(eye_sight(&r->eye, pivot), axis));
    const helve_vec2 from = r->host->pointer;
    host_move(r->host, helve_vec2_add(from, random_offset(source, 50)));
    const double travel = eye_on_plane(&r->eye, r->host->pointer, pivot, normal).x -
                          eye_on_plane(&r->eye, from, pivot, normal).x;
    assert_near(rig_origin(r, 0).x - pivot.x, travel, 0.002 * eye_pixel(&r->eye, pivot));
}

TEST(the_next_movement_is_measured_with_the_new_camera_alone) {
    for_each_case(6, check_new_camera);
}

static void check_long_drag(rig *r, random_source *source) {
    const helve_vec3 pivot = rig_origin(r, 0);
    rig_look(r, any_eye(source, pivot));
    const double pixel = eye_pixel(&r->eye, pivot);
    const double slack = 0.002 * pixel;
    const helve_vec2 from = helve_vec2_add(eye_project(&r->eye, pivot), random_offset(source, 60));
    const double angle = random_between(source, 0, 2 * HELVE_PI);
    rig_start(r, (helve_gizmo_handle)random_below(source, HELVE_ROTATE_X), from);
    helve_vec3 last = {0, 0, 0};
    for (int i = 0; i < 12; i++) {
        const double travel_px = 0.01 * pow(4, i);
        host_move(r->host,
                  helve_vec2_add(from, helve_v2(travel_px * cos(angle), travel_px * sin(angle))));
        const helve_vec3 moved = helve_sub(rig_origin(r, 0), pivot);
        assert_true(helve_length(moved) <= 20 * pixel * travel_px * (1 + 1e-6) + slack);
        assert_true(helve_dot(moved, helve_normalize(last)) >=
                    helve_length(last) * (1 - 1e-6) - slack);
        assert_true(eye_depth(&r->eye, rig_origin(r, 0)) > 0);
        last = moved;
    }
}

TEST(a_long_drag_is_bounded_never_reverses_and_stays_in_front) {
    for_each_case(7, check_long_drag);
}

static void check_ring(rig *r, random_source *source) {
    const int index = random_below(source, 3);
    const helve_vec3 axis = helve_axis(index);
    helve_trs parent = random_pose(source);
    parent.scale = helve_v3(copysign(2, parent.scale.x), copysign(2, parent.scale.y),
                            copysign(2, parent.scale.z));
    r->objects[0].parent = helve_mat4_from_trs(&parent);
    const helve_vec3 pivot = rig_origin(r, 0);
    const helve_mat4 before = rig_world(r, 0);
    rig_look(r, eye_facing(source, pivot, axis, 0.13, 1));
    const helve_vec3 spoke = helve_mul(helve_normalize(helve_cross(axis, random_direction(source))),
                                       80 * eye_pixel(&r->eye, pivot));
    const double angle = random_between(source, -15, 15);
    rig_start(r, (helve_gizmo_handle)(HELVE_ROTATE_X + index),
              eye_project(&r->eye, helve_add(pivot, spoke)));
    rig_sweep(r, pivot, axis, spoke, angle);
    const double tolerance = helve_length(pivot) > 1000 ? 1e-4 : 1e-10;
    assert_near(helve_get_motion(r->host->ctx)->angle_deg, helve_degrees(angle), 100 * tolerance);
    assert_mat4_near(rig_world(r, 0), turned_about(before, pivot, axis, angle), 4 * tolerance);
}

TEST(a_ring_turns_with_the_pointer_over_any_number_of_turns) {
    for_each_case(8, check_ring);
}

static void check_ring_is_steady(rig *r, random_source *source) {
    const helve_vec3 pivot = rig_origin(r, 0);
    const helve_vec3 sight = helve_normalize(helve_cross(helve_axis(1), random_direction(source)));
    rig_look(r, eye_along(source, pivot, sight));
    if (fabs(eye_sight(&r->eye, pivot).y) >= 0.12) {
        rig_look(r, eye_at(helve_add_scaled(pivot, sight, 9), pivot));
    }
    rig_start(r, HELVE_ROTATE_Y,
              helve_vec2_add(eye_project(&r->eye, pivot), random_offset(source, 90)));
    double last_deg = 0;
    for (int i = 0; i < 6; i++) {
        const helve_vec2 step = random_offset(source, 60);
        host_move(r->host, helve_vec2_add(r->host->pointer, step));
        const double angle_deg = helve_get_motion(r->host->ctx)->angle_deg;
        assert_true(fabs(helve_radians(angle_deg - last_deg)) <=
                    helve_vec2_length(step) / 80 + 1e-9);
        last_deg = angle_deg;
    }
}

TEST(an_edge_on_ring_never_turns_faster_than_a_radian_per_radius) {
    for_each_case(9, check_ring_is_steady);
}

static void check_local_scale(rig *r, random_source *source) {
    r->objects[0].parent = helve_mat4_identity();
    r->options.space = HELVE_SPACE_LOCAL;
    const helve_trs start = r->objects[0].trs;
    const int index = random_below(source, 3);
    const helve_vec3 axis = helve_rotate(start.rotation, helve_axis(index));
    const helve_vec3 back = helve_normalize(helve_cross(axis, random_direction(source)));
    rig_look(r,
             eye_rolled(helve_add_scaled(start.translation, back, random_between(source, 4, 4000)),
                        start.translation, random_direction(source)));
    const helve_vec2 heading = {helve_dot(axis, r->eye.right), -helve_dot(axis, r->eye.up)};
    const double travel_px = random_between(source, -1500, 500);
    rig_start(r, (helve_gizmo_handle)(HELVE_SCALE_X + index), helve_v2(400, 300));
    host_move(r->host, helve_vec2_add(r->host->pointer, helve_vec2_mul(heading, travel_px)));

    const double was = helve_component(start.scale, index);
    const double factor = pow(2, travel_px / 100);
    const double wanted = was != 0        ? copysign(fmax(fabs(was) * factor, 0.001), was)
                          : travel_px > 0 ? 0.001 * factor
                                          : 0;
    const double got = helve_component(r->objects[0].trs.scale, index);
    assert_near(got, wanted, 1e-9 * fabs(wanted));
    helve_trs others = start;
    others.scale = helve_with_component(start.scale, index, got);
    assert_same_bits(r->objects[0].trs, others);
}

TEST(local_scale_doubles_one_component_every_100_px_and_keeps_its_sign) {
    for_each_case(10, check_local_scale);
}

static void check_world_scale(rig *r, random_source *source) {
    const helve_trs start = r->objects[0].trs;
    const int index = random_below(source, 3);
    rig_look(r, any_eye(source, rig_origin(r, 0)));
    rig_start(r, (helve_gizmo_handle)(HELVE_SCALE_X + index), helve_v2(400, 300));
    host_move(r->host, helve_vec2_add(r->host->pointer, random_offset(source, 200)));
    const double f = helve_get_motion(r->host->ctx)->factor;
    for (int i = 0; i < 3; i++) {
        const helve_vec3 basis = helve_normalize(helve_transform_vector(
            &r->objects[0].parent, helve_rotate(start.rotation, helve_axis(i))));
        const double growth = sqrt(1 + (f * f - 1) * pow(helve_component(basis, index), 2));
        const double was = helve_component(start.scale, i);
        assert_near(helve_component(r->objects[0].trs.scale, i),
                    was != 0 ? was * growth
                    : f > 1  ? 0.001 * growth
                             : 0,
                    1e-10);
    }
}

TEST(world_scale_keeps_the_lengths_of_the_stretched_basis) {
    for_each_case(11, check_world_scale);
}

static void check_channels(rig *r, random_source *source) {
    const helve_trs start = r->objects[0].trs;
    const helve_gizmo_handle handle = start_any_handle(r, source);
    host_move(r->host, helve_vec2_add(r->host->pointer, random_offset(source, 3000)));
    const helve_trs now = r->objects[0].trs;
    helve_trs wanted = start;
    if (handle < HELVE_ROTATE_X) {
        wanted.translation = now.translation;
    } else if (handle < HELVE_SCALE_X) {
        wanted.rotation = now.rotation;
    } else {
        wanted.scale = now.scale;
    }
    assert_same_bits(now, wanted);
    for (int i = 0; i < 3; i++) {
        const double was = helve_component(start.scale, i);
        const double is = helve_component(now.scale, i);
        assert_true(was == 0 ? is == 0 || is >= 0.001 : is / was > 0 && fabs(is) >= 0.001);
    }
    const helve_mat4 world = rig_world(r, 0);
    assert_true(helve_mat4_is_finite(&world));
    host_command(r->host, HELVE_COMMAND_CANCEL);
    assert_same_bits(r->objects[0].trs, start);
}

TEST(a_drag_writes_only_its_own_channel_and_cancels_bit_for_bit) {
    for_each_case(12, check_channels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_changes_nothing_and_returning_to_it_gives_the_start),
        cmocka_unit_test(the_grabbed_point_of_an_axis_stays_under_the_pointer),
        cmocka_unit_test(a_pointer_beside_an_axis_is_met_in_the_plane_that_faces_the_camera),
        cmocka_unit_test(the_grabbed_point_of_a_plane_stays_under_the_pointer),
        cmocka_unit_test(a_camera_that_moves_under_a_still_pointer_moves_nothing),
        cmocka_unit_test(the_next_movement_is_measured_with_the_new_camera_alone),
        cmocka_unit_test(a_long_drag_is_bounded_never_reverses_and_stays_in_front),
        cmocka_unit_test(a_ring_turns_with_the_pointer_over_any_number_of_turns),
        cmocka_unit_test(an_edge_on_ring_never_turns_faster_than_a_radian_per_radius),
        cmocka_unit_test(local_scale_doubles_one_component_every_100_px_and_keeps_its_sign),
        cmocka_unit_test(world_scale_keeps_the_lengths_of_the_stretched_basis),
        cmocka_unit_test(a_drag_writes_only_its_own_channel_and_cancels_bit_for_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
