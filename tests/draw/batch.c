/* The bulk calls give what the single calls give. */
#include "support/check.h"
#include "support/rig.h"

#define COUNT 203 /* not a multiple of the four that are picked at once */
#define FIRST_PART 10

typedef struct scene {
    bool in_bulk;
    helve_mat4 scope;
    helve_vec3 points[COUNT];
    helve_shape shapes[COUNT];
    helve_mesh mesh;
} scene;

static helve_status submit_arrays(host *h, void *user) {
    const scene *s = user;
    helve_set_matrix(h->ctx, &s->scope);
    for (uint32_t i = 0; !s->in_bulk && i < COUNT / 2; i++) {
        helve_draw_line(h->ctx, s->points[(size_t)2 * i], s->points[2 * i + 1]);
    }
    helve_draw_lines(h->ctx, s->points, s->in_bulk ? COUNT / 2 : 0);
    helve_begin_control(h->ctx, 1, NULL);
    for (uint32_t i = 0; !s->in_bulk && i < COUNT; i++) {
        helve_set_part(h->ctx, FIRST_PART + i);
        helve_draw_point(h->ctx, s->points[i], 12);
    }
    helve_set_part(h->ctx, FIRST_PART);
    helve_draw_point_parts(h->ctx, s->points, s->in_bulk ? COUNT : 0, 12);
    return helve_end_control(h->ctx);
}

/* In bulk, five shapes to a call; otherwise one, which makes no group. */
static helve_status submit_shapes(host *h, void *user) {
    const scene *s = user;
    const size_t each = s->in_bulk ? 5 : 1;
    helve_set_matrix(h->ctx, &s->scope);
    helve_begin_control(h->ctx, 1, NULL);
    for (size_t i = 0; i + each <= 40; i += each) {
        helve_draw_shapes(h->ctx, s->shapes + i, each);
    }
    return helve_end_control(h->ctx);
}

static helve_mesh add_sliver(helve_context *ctx) {
    static const float corners[] = {0, 0, 0, 3, 0, 0, 3, 1, 2};
    return helve_add_mesh(ctx, &(helve_mesh_options){.positions = corners, .vertex_count = 3});
}

static void fill_scene(scene *s, random_source *source) {
    const helve_trs pose = random_pose(source);
    s->scope = random_chance(source, 0.5) ? helve_mat4_from_trs(&pose) : helve_mat4_identity();
    for (uint32_t i = 0; i < COUNT; i++) {
        s->points[i] = random_point(source, 6);
        helve_shape *shape = &s->shapes[i];
        *shape = (helve_shape){.origin = helve_add(s->points[i - i % 5], random_point(source, 1)),
                               .paint = {.color = {1, 1, 1, 1}, .size_px = 6},
                               .mesh = s->mesh,
                               .part = i};
        for (int k = 0; k < 3; k++) {
            shape->axes[k] = random_point(source, 0.5);
        }
        shape->form = (helve_form)random_below(source, HELVE_FORM_MESH + 1);
        shape->fill = (helve_fill)random_below(source, 3);
        shape->usage = (helve_usage)random_below(source, 3);
        shape->extra_priority = random_below(source, 2);
        shape->extra_pick_radius_px = (float)random_between(source, -10, 20);
    }
}

/* Returns how many of the pixels picked something. */
static int compare_picks(host *single, host *bulk, random_source *source) {
    int hits = 0;
    for (int i = 0; i < 500; i++) {
        const helve_vec3 at = random_point(source, 300);
        helve_hit wanted = {0};
        helve_hit got = {0};
        const bool found = helve_pick(single->ctx, 0, helve_v2(400 + at.x, 300 + at.y), &wanted);
        assert_int_equal(helve_pick(bulk->ctx, 0, helve_v2(400 + at.x, 300 + at.y), &got), found);
        assert_true(got.part == wanted.part && got.distance_px == wanted.distance_px);
        hits += found;
    }
    return hits;
}

static void compare(host_scene_fn *submit) {
    static scene scenes[2];
    int hits = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        random_source source = {seed};
        const eye e = eye_random(&source, helve_v3(0, 0, 0));
        host *hosts[2];
        for (int i = 0; i < 2; i++) {
            random_source same = source;
            hosts[i] = host_open(e, NULL, &scenes[i]);
            scenes[i].in_bulk = i;
            scenes[i].mesh = add_sliver(hosts[i]->ctx);
            fill_scene(&scenes[i], &same);
            hosts[i]->scene = submit;
            host_frame(hosts[i]);
        }
        const helve_draw_list *a = host_layer(hosts[0], HELVE_LAYER_FOREGROUND);
        const helve_draw_list *b = host_layer(hosts[1], HELVE_LAYER_FOREGROUND);
        assert_true(a->point_count == b->point_count && a->line_count == b->line_count &&
                    a->instance_count == b->instance_count);
        assert_memory_equal(a->points, b->points, a->point_count * sizeof *a->points);
        assert_memory_equal(a->lines, b->lines, a->line_count * sizeof *a->lines);
        hits += compare_picks(hosts[0], hosts[1], &source);
        host_close(hosts[0]);
        host_close(hosts[1]);
    }
    assert_true(hits > 500);
}

TEST(arrays_of_points_and_lines_are_drawn_and_picked_as_single_ones) {
    compare(submit_arrays);
}

TEST(a_group_of_shapes_is_picked_as_its_shapes_are) {
    compare(submit_shapes);
}

static helve_status submit_three_points(host *h, void *user) {
    helve_begin_control(h->ctx, 1, NULL);
    helve_set_part(h->ctx, FIRST_PART);
    helve_draw_point_parts(h->ctx, user, 3, 10);
    return helve_end_control(h->ctx);
}

TEST(each_point_is_a_part_that_can_be_listed_and_focused) {
    helve_vec3 points[] = {{-1, 0, 0}, {0, 0, 0}, {1, 0, 0}};
    host *h = host_open(eye_flat(), submit_three_points, points);
    assert_int_equal(host_hover(h, helve_v2(500, 300)), FIRST_PART + 2);
    assert_vec2_near(host_find_part(h, FIRST_PART + 1), helve_v2(400, 300), 1e-4);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(host_command(h, i == 0 ? HELVE_COMMAND_FOCUS : HELVE_COMMAND_NEXT), i < 3);
    }
    points[1].y = NAN;
    host_frame(h);
    assert_int_equal(host_take_error(h), HELVE_ERROR_NOT_FINITE);
    assert_int_equal(host_layer(h, HELVE_LAYER_FOREGROUND)->point_count, 0);
    host_close(h);
}

TEST(a_shape_that_is_refused_leaves_the_others_and_the_scope) {
    const helve_shape good = {.axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                              .paint = {.color = {1, 1, 1, 1}, .size_px = 1},
                              .part = 4,
                              .extra_priority = 3};
    helve_shape shapes[] = {good, good, good, good, good, good};
    shapes[0].origin.x = NAN;
    shapes[1].paint.size_px = -1;
    shapes[2].paint.color.g = INFINITY;
    shapes[3].form = HELVE_FORM_MESH;
    shapes[4].fill = (helve_fill)7;
    host *h = host_open(eye_flat(), NULL, NULL);
    helve_begin(h->ctx, &h->view);
    helve_draw_shapes(h->ctx, shapes, 6);
    assert_int_equal(helve_get_scope(h->ctx)->priority, 0);
    helve_end(h->ctx);
    assert_int_equal(h->error_count, 5);
    assert_int_equal(host_layer(h, HELVE_LAYER_FOREGROUND)->instance_count, 1);
    host_take_error(h);
    host_close(h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrays_of_points_and_lines_are_drawn_and_picked_as_single_ones),
        cmocka_unit_test(a_group_of_shapes_is_picked_as_its_shapes_are),
        cmocka_unit_test(each_point_is_a_part_that_can_be_listed_and_focused),
        cmocka_unit_test(a_shape_that_is_refused_leaves_the_others_and_the_scope),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
