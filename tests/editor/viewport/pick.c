#include "viewport/pick.h"

#include "support/random.h"
#include "support/stage.h"

#define CROWD 300

/* The node under a pixel, or DOCUMENT_NONE. */
static int node_at(const stage *set, double x, double y, document_ids excluded) {
    const helve_camera camera = stage_camera(set);
    viewport_hit hit = {.node = DOCUMENT_NONE};
    viewport_pick_surface(set->scene, &camera, helve_v2(x, y), excluded, &hit);
    return hit.node;
}

static viewport_hit surface_at(const stage *set, helve_vec2 position_px) {
    const helve_camera camera = stage_camera(set);
    viewport_hit hit = {0};
    assert_true(viewport_pick_surface(set->scene, &camera, position_px, NO_NODES, &hit));
    return hit;
}

TEST(a_click_finds_the_nearest_surface_with_its_position_and_normal) {
    g_auto(stage) set = stage_load(CUBES "'nodes':[{'mesh':0,'translation':[0,0,-5]},{'mesh':0}]");
    const viewport_hit hit = surface_at(&set, helve_v2(450, 275));
    assert_int_equal(hit.node, 1);
    assert_vec3_near(hit.position_world, helve_v3(0.5, 0.25, 1), 1e-12);
    assert_vec3_near(hit.normal_world, helve_axis(2), 1e-12);
    assert_near(hit.depth, 9, 1e-12);
    assert_int_equal(node_at(&set, 501, 300, NO_NODES), DOCUMENT_NONE);
}

TEST(from_inside_the_far_wall_is_picked_and_nothing_behind_the_eye) {
    g_auto(stage) set = stage_load(CUBES "'nodes':[{'mesh':0}]");
    stage_look(&set, helve_v3(0, 0, 0.5), helve_v3(0, 0, -1));
    const viewport_hit hit = surface_at(&set, helve_v2(400, 300));
    assert_vec3_near(hit.position_world, helve_v3(0, 0, -1), 1e-12);
    assert_vec3_near(hit.normal_world, helve_axis(2), 1e-12);
}

TEST(flattened_and_mirrored_nodes_are_picked) {
    g_auto(stage) set = stage_load(CUBES "'nodes':[{'mesh':0,'scale':[-1,1,0]}]");
    const viewport_hit hit = surface_at(&set, helve_v2(450, 300));
    assert_vec3_near(hit.position_world, helve_v3(0.5, 0, 0), 1e-12);
    assert_vec3_near(hit.normal_world, helve_axis(2), 1e-12);
}

TEST(an_empty_scene_has_nothing_to_pick) {
    g_auto(stage) set = stage_of(document_new());
    assert_int_equal(node_at(&set, 400, 300, NO_NODES), DOCUMENT_NONE);
}

/* The slab test, in the cube's own space. */
static double distance_to_cube(helve_ray ray, const helve_mat4 *world) {
    helve_mat4 inverse;
    assert_true(helve_mat4_invert(world, &inverse));
    const helve_vec3 origin =
        helve_transform_vector(&inverse, helve_sub(ray.origin, helve_mat4_column(world, 3)));
    const helve_vec3 direction = helve_transform_vector(&inverse, ray.direction);
    double enter = -INFINITY;
    double leave = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        const double a = (-1 - helve_component(origin, axis)) / helve_component(direction, axis);
        const double b = (1 - helve_component(origin, axis)) / helve_component(direction, axis);
        enter = fmax(enter, fmin(a, b));
        leave = fmin(leave, fmax(a, b));
    }
    return enter <= leave ? enter : INFINITY;
}

static void scatter(stage *set, random_source *random, int node) {
    const helve_trs place = {random_point(random, 12), random_rotation(random),
                             helve_add(helve_v3(1, 1, 1), random_point(random, 0.6))};
    assert_true(document_set_trs(set->doc, node, &place));
}

static void check_crowd(helve_vec3 centre) {
    g_autoptr(GString) nodes = g_string_new(NULL);
    g_autoptr(GString) children = g_string_new(NULL);
    for (int i = 0; i < CROWD; i++) {
        g_string_append(nodes, "{'mesh':0},");
        g_string_append_printf(children, "%s%d", i > 0 ? "," : "", i);
    }
    g_auto(stage) set =
        stage_load(CUBES "'nodes':[%s{'children':[%s]}]", nodes->str, children->str);
    random_source random = {7};
    for (int i = 0; i < CROWD; i++) {
        scatter(&set, &random, i);
    }
    int hits = 0;
    for (int trial = 0; trial < 500; trial++) {
        scatter(&set, &random, random_below(&random, CROWD));
        if (trial % 50 == 0) {
            stage_move(&set, CROWD, helve_add(centre, random_point(&random, 3)));
        }
        stage_look(&set, helve_add_scaled(centre, random_direction(&random), 35), centre);
        helve_orbit_use_orthographic(&set.camera, trial % 3 == 0);
        const helve_camera camera = stage_camera(&set);
        const helve_vec2 at = {random_between(&random, 150, 650), random_between(&random, 50, 550)};
        const helve_ray ray = helve_camera_ray(&camera, at);
        int wanted = DOCUMENT_NONE;
        double nearest = INFINITY;
        for (int i = 0; i < CROWD; i++) {
            const helve_mat4 world = document_world(set.doc, i);
            const double distance = distance_to_cube(ray, &world);
            wanted = distance < nearest ? i : wanted;
            nearest = fmin(nearest, distance);
        }
        assert_int_equal(node_at(&set, at.x, at.y, NO_NODES), wanted);
        if (wanted != DOCUMENT_NONE) {
            hits++;
            assert_vec3_near(surface_at(&set, at).position_world,
                             helve_add_scaled(ray.origin, ray.direction, nearest), 1e-4);
        }
    }
    assert_in_range(hits, 100, 490);
}

TEST(picks_in_a_moving_crowd_agree_with_the_slab_test) {
    check_crowd(helve_v3(0, 0, 0));
}

TEST(they_also_agree_far_from_the_origin) {
    check_crowd(helve_v3(1e9, -4e8, 7e8));
}

TEST(excluded_and_hidden_nodes_are_skipped_with_their_descendants) {
    g_auto(stage) set =
        stage_load(CUBES "'nodes':[{'children':[1]},{'mesh':0},{'mesh':0,'translation':[0,0,-5]}]");
    assert_int_equal(node_at(&set, 400, 300, NODES(0)), 2);
    assert_int_equal(node_at(&set, 400, 300, NO_NODES), 1);
    viewport_scene_set_hidden(set.scene, 0, true);
    assert_int_equal(node_at(&set, 400, 300, NO_NODES), 2);
}

TEST(what_moved_while_excluded_is_found_where_it_went) {
    g_auto(stage) set = stage_load(CUBES "'nodes':[{'children':[1]},{'mesh':0}]");
    assert_int_equal(node_at(&set, 400, 300, NO_NODES), 1);
    stage_move(&set, 0, helve_v3(3, 0, 0));
    assert_int_equal(node_at(&set, 700, 300, NODES(0)), DOCUMENT_NONE);
    assert_int_equal(node_at(&set, 700, 300, NO_NODES), 1);
    assert_int_equal(node_at(&set, 400, 300, NO_NODES), DOCUMENT_NONE);
}

TEST(lines_and_points_are_picked_from_a_few_pixels_away) {
    g_auto(stage) set = stage_load(
        "'meshes':[{'primitives':[{" SQUARE_LOOP "}]},{'primitives':[{" SQUARE_POINTS "}]},"
        "{'primitives':[{" SQUARE "}]}],"
        "'nodes':[{'mesh':0},{'mesh':1,'scale':[2,2,2]},{'mesh':2,'scale':[2.5,2.5,1]}]");
    assert_int_equal(node_at(&set, 503, 320, NO_NODES), 0);
    assert_int_equal(node_at(&set, 505, 320, NO_NODES), 2);
    assert_int_equal(node_at(&set, 602, 102, NO_NODES), 1);
    assert_int_equal(node_at(&set, 603.5, 103.5, NO_NODES), 2);
    stage_move(&set, 2, helve_v3(0, 0, 1));
    assert_int_equal(node_at(&set, 503, 320, NO_NODES), 2);
}

TEST(a_line_that_passes_the_eye_is_picked_at_the_point_under_the_pointer) {
    g_auto(stage) set =
        stage_load("'meshes':[{'primitives':[{" SQUARE_LOOP "}]}],'nodes':[{'mesh':0}]");
    stage_look(&set, helve_v3(-0.5, -0.9, 0.1), helve_v3(1, -1, 0));
    const helve_vec3 on_line = {0.2, -1, 0};
    assert_vec3_near(surface_at(&set, stage_project(&set, on_line)).position_world, on_line, 1e-6);
}

TEST(instances_are_picked_where_they_are_drawn) {
    g_auto(stage) set =
        stage_load(CUBES "'nodes':[{'mesh':0,'scale':[0.5,0.5,0.5]," THREE_INSTANCES "}]");
    assert_vec3_near(surface_at(&set, helve_v2(550, 300)).position_world, helve_v3(1.5, 0, 0.5),
                     1e-12);
    assert_int_equal(node_at(&set, 475, 300, NO_NODES), DOCUMENT_NONE);
}

TEST(a_skin_follows_its_joints_and_not_its_own_node) {
    g_auto(stage) set =
        stage_load("'meshes':[{'primitives':[{" SQUARE_WITH "}]}],'skins':[{'joints':[1,2]}],"
                   "'nodes':[{'mesh':0,'skin':0,'translation':[50,0,0]},{'children':[2]},{}]",
                   SKINNED);
    assert_int_equal(node_at(&set, 400, 150, NO_NODES), DOCUMENT_NONE);
    stage_move(&set, 2, helve_v3(0, 1, 3));
    /* The top edge is now at y = 2 and z = 3, so z = y + 1 all over. */
    assert_vec3_near(surface_at(&set, helve_v2(400, 150)).position_world, helve_v3(0, 1.5, 2.5),
                     1e-6);
}

TEST(the_nearest_vertex_that_can_be_seen_is_found) {
    /* A corner of the far cube appears at (495, 205), behind the near one. */
    g_auto(stage) set = stage_load(
        CUBES "'nodes':[{'mesh':0},{'mesh':0,'translation':[0,0,-5],'scale':[0.95,0.95,1]}]");
    stage_look(&set, helve_v3(0.01, 0.01, 10), helve_v3(0, 0, 0));
    const helve_camera camera = stage_camera(&set);
    const helve_vec3 near_corner = {1, 1, 1};
    const helve_vec3 far_corner = {0.95, 0.95, -4};
    const helve_vec2 pointer = stage_project(&set, far_corner);
    viewport_hit hit;
    assert_false(viewport_pick_vertex(set.scene, &camera, pointer, 20, NO_NODES, &hit));
    assert_true(viewport_pick_vertex(set.scene, &camera, pointer, 60, NO_NODES, &hit));
    assert_vec3_near(hit.position_world, near_corner, 0);
    assert_true(viewport_pick_vertex(set.scene, &camera, pointer, 60, NODES(0), &hit));
    assert_vec3_near(hit.position_world, far_corner, 0);
}

TEST(a_point_is_occluded_only_by_what_is_before_it) {
    g_auto(stage) set = stage_load(CUBES "'nodes':[{'mesh':0}]");
    stage_look(&set, helve_v3(0, 0, 10), helve_v3(0, 0, 0));
    const helve_camera camera = stage_camera(&set);
    assert_true(viewport_is_occluded(set.scene, &camera, helve_v3(0.3, 0.2, 0)));
    assert_true(viewport_is_occluded(set.scene, &camera, helve_v3(2, 0, -10)));
    assert_false(viewport_is_occluded(set.scene, &camera, helve_v3(2.4, 0, -10)));
    assert_false(viewport_is_occluded(set.scene, &camera, helve_v3(0.3, 0.2, 1)));
}

/* The nodes in a box, as the bits of a number. */
static unsigned boxed(const stage *set, helve_vec2 corner, helve_vec2 opposite) {
    const helve_camera camera = stage_camera(set);
    g_autoptr(GArray) nodes = viewport_pick_box(set->scene, &camera, corner, opposite, NO_NODES);
    unsigned bits = 0;
    for (guint i = 0; i < nodes->len; i++) {
        const unsigned bit = 1U << (unsigned)g_array_index(nodes, int, i);
        assert_true(bit > bits);
        bits |= bit;
    }
    return bits;
}

TEST(a_box_selects_the_meshes_that_reach_into_it) {
    /* Node 0 is a diamond whose tips are 141 px from the centre. */
    g_auto(stage) set = stage_load(
        CUBES "'nodes':[{'mesh':0,'rotation':[0,0,0.38268343,0.92387953]},"
              "{'mesh':0,'translation':[0,0,-5],'scale':[0.2,0.2,0.2]," THREE_INSTANCES "}]");
    assert_int_equal(boxed(&set, helve_v2(800, 600), helve_v2(0, 0)), 3);
    assert_int_equal(boxed(&set, helve_v2(410, 340), helve_v2(420, 350)), 1);
    assert_int_equal(boxed(&set, helve_v2(480, 380), helve_v2(600, 500)), 0);
    stage_look(&set, helve_v3(0, 0, -3), helve_v3(0, 0, -5));
    assert_int_equal(boxed(&set, helve_v2(0, 0), helve_v2(800, 600)), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_finds_the_nearest_surface_with_its_position_and_normal),
        cmocka_unit_test(from_inside_the_far_wall_is_picked_and_nothing_behind_the_eye),
        cmocka_unit_test(flattened_and_mirrored_nodes_are_picked),
        cmocka_unit_test(an_empty_scene_has_nothing_to_pick),
        cmocka_unit_test(picks_in_a_moving_crowd_agree_with_the_slab_test),
        cmocka_unit_test(they_also_agree_far_from_the_origin),
        cmocka_unit_test(excluded_and_hidden_nodes_are_skipped_with_their_descendants),
        cmocka_unit_test(what_moved_while_excluded_is_found_where_it_went),
        cmocka_unit_test(lines_and_points_are_picked_from_a_few_pixels_away),
        cmocka_unit_test(a_line_that_passes_the_eye_is_picked_at_the_point_under_the_pointer),
        cmocka_unit_test(instances_are_picked_where_they_are_drawn),
        cmocka_unit_test(a_skin_follows_its_joints_and_not_its_own_node),
        cmocka_unit_test(the_nearest_vertex_that_can_be_seen_is_found),
        cmocka_unit_test(a_point_is_occluded_only_by_what_is_before_it),
        cmocka_unit_test(a_box_selects_the_meshes_that_reach_into_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
