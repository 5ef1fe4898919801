/* Circles and arcs as records: how they are stored, how fine they are, and how they are picked. */
#include "support/shapes.h"

#include <helve/marquee.h>

#define PI HELVE_PI

typedef struct curve {
    helve_vec3 centre, normal, spoke;
    double angle_rad;
    helve_fill fill;
    helve_vec3 stretch;
} curve;

static helve_vec3 point_of(const curve *c, double angle_rad, double radii) {
    const helve_vec3 p = helve_add_scaled(
        c->centre, helve_rotate(helve_quat_from_axis_angle(c->normal, angle_rad), c->spoke), radii);
    return helve_v3(p.x * c->stretch.x, p.y * c->stretch.y, p.z * c->stretch.z);
}

static helve_status submit(host *h, void *user) {
    const curve *c = user;
    const helve_mat4 matrix =
        helve_mat4_from_trs(&(helve_trs){{0, 0, 0}, {0, 0, 0, 1}, c->stretch});
    helve_begin_control(h->ctx, 1, NULL);
    helve_set_matrix(h->ctx, &matrix);
    helve_set_line_width(h->ctx, 2);
    helve_set_pick_radius(h->ctx, 10);
    helve_draw_arc(h->ctx, c->centre, c->normal, c->spoke, c->angle_rad, c->fill);
    return helve_end_control(h->ctx);
}

static curve facing(double angle_rad, helve_fill fill) {
    return (curve){{0, 0, 0}, {0, 0, 1}, {2, 0, 0}, angle_rad, fill, {1, 1, 1}};
}

TEST(an_arc_or_a_sector_is_one_instance_with_its_share_of_a_turn) {
    for (helve_fill fill = HELVE_WIRE; fill <= HELVE_SOLID; fill++) {
        curve c = facing(-0.6 * PI, fill);
        host *h = host_open(eye_oblique(), submit, &c);
        const helve_draw_list *list = host_layer(h, HELVE_LAYER_FOREGROUND);
        assert_int_equal(count_records(list), 1);
        assert_int_equal(helve_get_draw_data(h->ctx, 0)->meshes[list->instances->mesh].form,
                         fill == HELVE_WIRE ? HELVE_MESH_ARC : HELVE_MESH_SECTOR);
        assert_vec3_near(helve_vec3_from_floats(list->instances->axes[1]), helve_v3(0, -2, 0),
                         1e-6);
        assert_vec3_near(helve_vec3_from_floats(list->instances->axes[2]), helve_v3(0.3, 0, 0),
                         1e-6);
        host_close(h);
    }
}

TEST(solid_cones_spheres_and_boxes_name_their_form) {
    host *h = canvas_open(eye_oblique());
    helve_draw_cone(h->ctx, helve_axis(0), helve_axis(1), 1, HELVE_OUTLINED);
    helve_draw_sphere(h->ctx, helve_axis(0), 1, HELVE_OUTLINED);
    helve_draw_box(h->ctx, helve_axis(0), helve_quat_identity(), helve_v3(1, 2, 3), HELVE_OUTLINED);
    const helve_draw_list *list = canvas_end(h);
    const helve_mesh_form forms[6] = {HELVE_MESH_CONE, HELVE_MESH_ANY, HELVE_MESH_SPHERE,
                                      HELVE_MESH_ANY,  HELVE_MESH_BOX, HELVE_MESH_ANY};
    for (int i = 0; i < 6; i++) {
        assert_int_equal(helve_get_draw_data(h->ctx, 0)->meshes[list->instances[i].mesh].form,
                         forms[i]);
    }
    host_close(h);
}

TEST(a_circle_around_the_camera_is_still_one_instance) {
    curve c = {{0, -1, 10}, {0, 1, 0}, {20, 0, 0}, 2 * PI, HELVE_WIRE, {1, 1, 1}};
    host *h = host_open(eye_front(), submit, &c);
    assert_int_equal(count_records(host_layer(h, HELVE_LAYER_FOREGROUND)), 1);
    host_close(h);
}

TEST(a_huge_circle_is_smooth_where_it_shows_and_takes_few_lines) {
    for (int i = 0; i < 16; i++) {
        const eye e = i % 2 ? eye_flat() : eye_front();
        const double radius = pow(10, 2 + i / 2 % 8);
        const helve_vec3 out = {cos(1), sin(1), 0};
        curve c = {helve_mul(out, -radius), {0, 0, 1}, {radius, 0, 0}, 2 * PI,
                   HELVE_OUTLINED,          {1, 1, 1}};
        host *h = host_open(e, submit, &c);
        const drawing d = expand_drawing(h);
        assert_in_range(d.line_count, 16, 1024);
        assert_near(d.area, PI * radius * radius, 0.03 * PI * radius * radius);
        int shown = 0;
        for (size_t k = 0; k < d.line_count; k++) {
            const helve_vec3 along = helve_sub(d.lines[k][1], d.lines[k][0]);
            for (int step = -3; step <= 3; step++) {
                const helve_vec3 near = helve_mul(helve_v3(-out.y, out.x, 0), step);
                const double t =
                    helve_dot(helve_sub(near, d.lines[k][0]), along) / helve_dot(along, along);
                const helve_vec3 p = helve_add_scaled(d.lines[k][0], along, t);
                if (t >= 0 && t <= 1 && helve_length(p) < 4) {
                    assert_near(helve_length(helve_sub(p, c.centre)), radius, eye_pixel(&e, p) / 6);
                    shown++;
                }
            }
        }
        assert_true(shown >= 7);
        host_close(h);
    }
}

static double distance_at(const eye *e, const curve *c, helve_vec2 pointer, double along) {
    const helve_vec3 p = point_of(c, helve_clamp(along, 0, 1) * c->angle_rad, 1);
    return eye_depth(e, p) > 0.01 ? helve_vec2_length(helve_vec2_sub(eye_project(e, p), pointer))
                                  : INFINITY;
}

/* By trying many points of the arc, and then finer ones about each that beats its neighbours. */
static double distance_to_arc(const eye *e, const curve *c, helve_vec2 pointer) {
    const int samples = 1000;
    double least = INFINITY;
    double before = INFINITY;
    double here = distance_at(e, c, pointer, 0);
    for (int i = 0; i <= samples; i++) {
        const double after = distance_at(e, c, pointer, (i + 1.0) / samples);
        for (int k = -samples; k <= samples && here < before && here <= after; k++) {
            least = fmin(least, distance_at(e, c, pointer, (i + (double)k / samples) / samples));
        }
        before = here;
        here = after;
    }
    return least;
}

TEST(an_arc_is_picked_by_its_true_curve_even_where_it_runs_behind_the_camera) {
    random_source source = {7};
    int hits = 0;
    int misses = 0;
    for (uint64_t i = 0; i < random_cases(600); i++) {
        const bool surrounds = i % 3 == 0;
        const eye e = i % 3 == 1 ? eye_flat() : eye_oblique();
        const helve_vec3 normal = random_direction(&source);
        const helve_vec3 spoke = helve_normalize(helve_cross(normal, random_direction(&source)));
        curve c = {random_point(&source, 1),
                   normal,
                   helve_mul(spoke, surrounds ? 15 : random_between(&source, 0.02, 2)),
                   helve_clamp(random_between(&source, -8, 8), -2 * PI, 2 * PI),
                   HELVE_WIRE,
                   {1, -0.5, 1.5}};
        c.centre = surrounds ? helve_add(c.centre, helve_v3(5, -8, 5)) : c.centre;
        host *h = host_open(e, submit, &c);
        for (int k = 0; k < 6; k++) {
            const helve_vec3 near =
                point_of(&c, random_between(&source, -0.1, 1.1) * c.angle_rad, 1);
            const helve_vec3 off = random_point(&source, 14);
            const helve_vec2 pointer =
                helve_vec2_add(eye_project(&e, near), helve_v2(off.x, off.y));
            if (fabs(pointer.x - 400) >= 400 || fabs(pointer.y - 300) >= 300) {
                continue;
            }
            const double wanted = distance_to_arc(&e, &c, pointer);
            helve_hit hit;
            if (helve_pick(h->ctx, 0, pointer, &hit)) {
                assert_near(hit.distance_px, fmax(wanted - 1, 0), 0.02);
                assert_near(distance_to_arc(&e, &c, eye_project(&e, hit.position_world)), 0, 0.02);
                hits++;
            } else {
                assert_true(wanted > 9.99);
                misses++;
            }
        }
        host_close(h);
    }
    assert_true(hits > misses && misses > 0);
}

TEST(a_circle_is_picked_where_its_quarters_meet_and_at_its_centre_and_in_front_when_edge_on) {
    curve c = facing(2 * PI, HELVE_WIRE);
    const eye e = eye_flat();
    host *h = host_open(e, submit, &c);
    helve_hit hit;
    for (int i = 0; i < 8; i++) {
        assert_true(helve_pick(h->ctx, 0,
                               eye_project(&e, point_of(&c, i * PI / 2, i < 4 ? 1 : 1.02)), &hit));
        assert_vec3_near(hit.position_world, point_of(&c, i * PI / 2, 1), 1e-6);
    }
    c.spoke.x = 0.05;
    host_frame(h);
    assert_true(helve_pick(h->ctx, 0, helve_v2(400, 300), &hit));
    assert_near(hit.distance_px, 4, 1e-4);
    c = (curve){{0, 0, 0}, {0, 1, 0}, {1.6, 0, 1.2}, 2 * PI, HELVE_WIRE, {1, 1, 1}};
    host_frame(h);
    for (int x = -199; x < 200; x += 2) {
        assert_true(helve_pick(h->ctx, 0, helve_v2(400 + x, 303), &hit));
        assert_vec3_near(hit.position_world, helve_v3(x / 100.0, 0, sqrt(4 - x * x / 1e4)), 1e-5);
    }
    host_close(h);
}

TEST(a_sector_is_picked_inside_and_beside_its_sides_but_not_in_what_it_leaves_out) {
    curve c = facing(1.5 * PI, HELVE_SOLID);
    host *h = host_open(eye_flat(), submit, &c);
    const struct {
        helve_vec2 pointer;
        double distance_px;
    } cases[] = {
        {{300, 400}, 0}, {{500, 307}, 7}, {{404, 450}, 4}, {{195, 300}, 5}, {{500, 400}, -1}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        helve_hit hit = {.distance_px = -1};
        helve_pick(h->ctx, 0, cases[i].pointer, &hit);
        assert_near(hit.distance_px, cases[i].distance_px, 1e-4);
    }
    host_close(h);
}

static bool box_touches(host *h, helve_vec2 middle) {
    const helve_vec2 box[2] = {{middle.x - 2, middle.y - 2}, {middle.x + 2, middle.y + 2}};
    return helve_region_touches_part(helve_make_region(h->ctx, 0, box, 2, true), 1, 0);
}

TEST(regions_and_the_list_of_parts_know_where_an_arc_ends) {
    const eye e = eye_flat();
    for (helve_fill fill = HELVE_WIRE; fill <= HELVE_SOLID; fill++) {
        curve c = facing(0.11, fill);
        host *h = host_open(e, submit, &c);
        assert_true(box_touches(h, eye_project(&e, point_of(&c, 0.11, 1))));
        assert_false(box_touches(h, eye_project(&e, point_of(&c, 0.135, 1))));
        assert_false(box_touches(h, eye_project(&e, point_of(&c, PI, 1))));
        helve_hit hit;
        assert_int_equal(helve_list_parts(h->ctx, 0, &hit, 1), 1);
        assert_near(atan2(hit.position_world.y, hit.position_world.x), 0.055, 0.056);
        host_close(h);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arc_or_a_sector_is_one_instance_with_its_share_of_a_turn),
        cmocka_unit_test(solid_cones_spheres_and_boxes_name_their_form),
        cmocka_unit_test(a_circle_around_the_camera_is_still_one_instance),
        cmocka_unit_test(a_huge_circle_is_smooth_where_it_shows_and_takes_few_lines),
        cmocka_unit_test(an_arc_is_picked_by_its_true_curve_even_where_it_runs_behind_the_camera),
        cmocka_unit_test(
            a_circle_is_picked_where_its_quarters_meet_and_at_its_centre_and_in_front_when_edge_on),
        cmocka_unit_test(
            a_sector_is_picked_inside_and_beside_its_sides_but_not_in_what_it_leaves_out),
        cmocka_unit_test(regions_and_the_list_of_parts_know_where_an_arc_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
