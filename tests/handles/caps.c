#include "support/shapes.h"
#include "support/stage.h"

#include <string.h>

static const helve_vec3 place = {0.5, 0.4, -0.3};
static const helve_vec3 direction = {0.6, 0.8, 0};

static helve_status slider(helve_context *ctx, void *value, const helve_handle_options *options) {
    return helve_slider(ctx, STAGE_ID, direction, value, options);
}

static helve_status free_move(helve_context *ctx, void *value,
                              const helve_handle_options *options) {
    return helve_free_move(ctx, STAGE_ID, value, options);
}

static helve_status plane(helve_context *ctx, void *value, const helve_handle_options *options) {
    return helve_plane_slider(ctx, STAGE_ID, direction, helve_axis(1), value, options);
}

static void spy_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    *(helve_cap_args *)user = *args;
    helve_set_matrix(ctx, &args->matrix);
    helve_draw_sphere(ctx, helve_v3(0, 0, 0), 0.5, HELVE_SOLID);
}

static helve_cap_fn *const stock_caps[] = {
    helve_dot_cap,    helve_square_cap, helve_rectangle_cap,   helve_circle_cap,
    helve_sphere_cap, helve_cube_cap,   helve_cone_cap,        helve_cylinder_cap,
    helve_arrow_cap,  helve_sprite_cap, helve_flat_sprite_cap, helve_mesh_cap};

static helve_mesh add_triangle(helve_context *ctx) {
    static const float corners[] = {-1, -1, -1, 1, 1, -1, 1, -1, 1};
    return helve_add_mesh(ctx, &(helve_mesh_options){.positions = corners, .vertex_count = 3});
}

TEST(any_cap_fits_any_point_like_handle) {
    stage_fn *const handles[] = {slider, plane, free_move};
    for (size_t cap = 0; cap < sizeof stock_caps / sizeof *stock_caps; cap++) {
        for (int handle = 0; handle < 3; handle++) {
            helve_vec3 position = place;
            stage s;
            stage_open(&s, (int)cap % STAGE_COUNT, handles[handle], &position);
            helve_mesh mesh = add_triangle(s.host->ctx);
            s.options.cap = (helve_cap){stock_caps[cap], &mesh};
            const helve_vec3 to = helve_add(place, direction);
            stage_drag(&s, 0, place, to);
            assert_vec2_near(stage_px(&s, position), stage_px(&s, to), 1e-6);
            stage_close(&s);
        }
    }
}

TEST(a_cap_is_told_its_id_place_rotation_size_and_state) {
    for (int index = 0; index < STAGE_SCREEN; index++) {
        helve_vec3 position = place;
        helve_cap_args seen = {0};
        stage s;
        stage_open(&s, index, slider, &position);
        s.options = (helve_handle_options){.cap = {spy_cap, &seen}, .size_px = 30};
        host_frame(s.host);
        const helve_vec3 world = helve_transform_point(&s.scope, place);
        assert_int_equal(seen.control, STAGE_ID);
        assert_int_equal(seen.status, 0);
        assert_vec3_near(seen.position, world, 1e-12);
        assert_vec3_near(helve_rotate(seen.rotation, helve_axis(0)),
                         helve_normalize(helve_transform_vector(&s.scope, direction)), 1e-12);
        assert_near(seen.size, 30 * eye_pixel(&s.eye, world), 1e-12);
        assert_near(helve_mat4_determinant(&seen.matrix), pow(seen.size, 3), 1e-12);
        host_move(s.host, stage_px(&s, place));
        assert_int_equal(seen.status, HELVE_HOVERED);
        host_press(s.host, stage_px(&s, place));
        assert_true(seen.status & HELVE_HOT);
        stage_close(&s);
    }
}

TEST(a_plane_cap_lies_in_its_plane_under_any_scope) {
    for (int index = 0; index < STAGE_SCREEN; index++) {
        helve_vec3 position = place;
        helve_cap_args seen = {0};
        stage s;
        stage_open(&s, index, plane, &position);
        s.options.cap = (helve_cap){spy_cap, &seen};
        host_frame(s.host);
        const helve_vec3 normal = helve_rotate(seen.rotation, helve_axis(0));
        assert_near(helve_dot(normal, helve_mat4_column(&s.scope, 0)), 0, 1e-12);
        assert_near(helve_dot(normal, helve_mat4_column(&s.scope, 1)), 0, 1e-12);
        stage_close(&s);
    }
}

TEST(a_cap_with_no_direction_faces_the_camera_unless_it_is_given_a_rotation) {
    helve_vec3 position = place;
    helve_cap_args seen = {0};
    stage s;
    stage_open(&s, 0, free_move, &position);
    s.options.cap = (helve_cap){spy_cap, &seen};
    host_frame(s.host);
    assert_vec3_near(helve_rotate(seen.rotation, helve_axis(1)), s.eye.right, 1e-12);
    assert_vec3_near(helve_rotate(seen.rotation, helve_axis(2)), s.eye.up, 1e-12);
    s.options.rotation = (helve_quat){0.1, 0.3, -0.3, 0.9};
    host_frame(s.host);
    assert_same_turn(seen.rotation, s.options.rotation, 1e-12);
    stage_close(&s);
}

TEST(a_cylinder_is_picked_by_its_true_outline) {
    helve_vec3 position = {0, 0, 0};
    stage s;
    stage_open_from(&s, eye_flat(), free_move, &position);
    s.options = (helve_handle_options){.cap = {helve_cylinder_cap, NULL}, .size_px = 200};
    host_frame(s.host);
    /* End on it is a disc, and from the side a square; each is in reach up to 8 px away. */
    assert_int_equal(host_hover(s.host, helve_v2(400 + 75, 300 + 75)), 0);
    assert_int_equal(host_hover(s.host, helve_v2(400 + 78, 300 + 78)), HELVE_NO_PART);
    s.options.rotation = helve_quat_identity();
    host_frame(s.host);
    assert_int_equal(host_hover(s.host, helve_v2(400 + 105, 300 + 105)), 0);
    assert_int_equal(host_hover(s.host, helve_v2(400 + 109, 300)), HELVE_NO_PART);
    stage_close(&s);
}

static helve_status tinted(helve_context *ctx, void *value, const helve_handle_options *options) {
    helve_set_color(ctx, (helve_color){0.1F, 0.2F, 0.3F, 1});
    helve_set_disabled(ctx, *(const bool *)value);
    return helve_button(ctx, STAGE_ID, place, options);
}

static void assert_cap_color(const host *h, helve_color wanted) {
    const helve_draw_list *list = host_layer(h, HELVE_LAYER_FOREGROUND);
    const helve_paint *paint = record_paint(h, list->points[list->point_count - 1].paint);
    assert_same_bits(paint->color, wanted);
    assert_near(paint->size_px, helve_get_style(h->ctx)->cap_size_px, 0);
}

TEST(a_cap_has_the_scopes_colour_or_that_of_its_state) {
    bool disabled = false;
    stage s;
    stage_open(&s, 0, tinted, &disabled);
    assert_cap_color(s.host, (helve_color){0.1F, 0.2F, 0.3F, 1});
    host_move(s.host, stage_px(&s, place));
    assert_cap_color(s.host, helve_get_style(s.host->ctx)->highlight_color);
    disabled = true;
    host_settle(s.host);
    assert_cap_color(s.host, helve_get_style(s.host->ctx)->disabled_color);
    stage_close(&s);
}

TEST(a_cap_behind_the_camera_or_with_bad_arguments_is_left_out) {
    const helve_cap dot = {0};
    const helve_quat turn = helve_quat_identity();
    host *h = canvas_open(eye_front());
    helve_begin_control(h->ctx, 1, NULL);
    helve_draw_cap(h->ctx, 0, dot, helve_v3(0, 0, 11), turn, 0);
    assert_int_equal(host_take_error(h), HELVE_OK);
    helve_draw_cap(h->ctx, 0, dot, helve_v3(NAN, 0, 0), turn, 0);
    assert_int_equal(host_take_error(h), HELVE_ERROR_NOT_FINITE);
    helve_draw_cap(h->ctx, 0, dot, place, turn, -1);
    assert_int_equal(host_take_error(h), HELVE_ERROR_INVALID_ARGUMENT);
    helve_draw_cap(h->ctx, 0, (helve_cap){helve_mesh_cap, NULL}, place, turn, 0);
    assert_int_equal(host_take_error(h), HELVE_ERROR_INVALID_ARGUMENT);
    helve_end_control(h->ctx);
    assert_int_equal(count_records(canvas_end(h)), 0);
    host_close(h);
}

static helve_status show_others(host *h, void *user) {
    const helve_handle_options options = {.cap = {spy_cap, user}};
    const helve_vec3 y = helve_axis(1);
    helve_cap_args *seen = user;
    double number = 1;
    helve_button(h->ctx, 1, place, &options);
    assert_int_equal(seen->control, 1);
    helve_distance_slider(h->ctx, 2, place, y, &number, &options);
    assert_int_equal(seen->control, 2);
    helve_move_2d(h->ctx, 3, place, helve_axis(0), y, &(helve_vec2){0, 0}, &options);
    assert_int_equal(seen->control, 3);
    helve_scale_slider(h->ctx, 4, place, y, &number, &options);
    assert_int_equal(seen->control, 4);
    return helve_scale_value(h->ctx, 5, place, &number, &options);
}

TEST(buttons_2d_points_and_the_handles_of_one_number_take_a_cap_too) {
    helve_cap_args seen = {0};
    host_close(host_open(eye_oblique(), show_others, &seen));
    assert_int_equal(seen.control, 5);
}

static helve_status on_floor(helve_context *ctx, void *value, const helve_handle_options *options) {
    return helve_move_2d(ctx, STAGE_ID, place, helve_axis(0), helve_axis(2), value, options);
}

TEST(a_2d_point_is_a_square_or_a_texture_that_faces_the_camera_or_lies_in_its_plane) {
    helve_texture texture = 9;
    stage s;
    stage_open_from(&s, eye_oblique(), on_floor, &(helve_vec2){0, 0});
    const helve_draw_list *list = host_layer(s.host, HELVE_LAYER_FOREGROUND);
    assert_true(list->point_count > 0);
    assert_true(record_paint(s.host, list->points[0].paint)->flags & HELVE_PAINT_SQUARE);
    for (int flat = 0; flat < 2; flat++) {
        s.options.cap = (helve_cap){flat ? helve_flat_sprite_cap : helve_sprite_cap, &texture};
        host_frame(s.host);
        list = host_layer(s.host, HELVE_LAYER_FOREGROUND);
        assert_true(list->vertex_count == 6 && list->batches[0].texture == texture);
        for (int i = 0; i < 6; i++) {
            const helve_vec3 out =
                helve_sub(record_world(s.host, list->vertices[i].position), place);
            assert_true(helve_length(out) > 0.01);
            assert_near(helve_dot(out, flat ? helve_axis(1) : s.eye.forward), 0, 1e-5);
        }
    }
    stage_close(&s);
}

TEST(a_cap_that_is_sized_in_the_world_has_that_width_at_any_depth_and_under_any_scope) {
    for (int i = 0; i < 2 * STAGE_SCREEN; i++) {
        helve_vec3 position = helve_mul(place, i % 2 ? -8 : 3);
        helve_cap_args seen = {0};
        stage s;
        stage_open(&s, i / 2, i % 3 ? slider : plane, &position);
        s.options = (helve_handle_options){.cap = {spy_cap, &seen}, .size_world = 0.7};
        host_frame(s.host);
        assert_near(seen.size, 0.7, 1e-12);
        assert_near(seen.size_px, 0.7 / eye_pixel(&s.eye, seen.position), 1e-9);
        stage_close(&s);
    }
}

static double widest_point_px(const host *h) {
    const helve_draw_list *list = host_layer(h, HELVE_LAYER_FOREGROUND);
    double widest_px = 0;
    for (uint32_t i = 0; i < list->point_count; i++) {
        widest_px = fmax(widest_px, record_paint(h, list->points[i].paint)->size_px);
    }
    return widest_px;
}

TEST(a_hovered_dot_looks_larger_but_is_picked_as_before) {
    bool disabled = false;
    stage s;
    stage_open(&s, 0, tinted, &disabled);
    const double idle_px = widest_point_px(s.host);
    const helve_vec2 at = stage_px(&s, place);
    host_move(s.host, at);
    assert_true(widest_point_px(s.host) > idle_px + 2);
    assert_int_equal(host_hover(s.host, helve_v2(at.x + 7 + 8.5, at.y)), HELVE_NO_PART);
    stage_close(&s);
}

/* A host's cap: a stock one, and then a line, which must look as if there had been none. */
static void stemmed_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    const helve_cap *stock = user;
    const helve_paint before = helve_get_scope(ctx)->paint;
    stock->draw(ctx, stock->user, args);
    assert_memory_equal(&helve_get_scope(ctx)->paint, &before, sizeof before);
    helve_draw_line(ctx, args->position, helve_add(args->position, helve_axis(1)));
}

TEST(a_stock_cap_leaves_the_look_of_what_a_hosts_cap_draws_next) {
    for (size_t cap = 0; cap < sizeof stock_caps / sizeof *stock_caps; cap++) {
        helve_vec3 position = place;
        stage s;
        stage_open(&s, 0, free_move, &position);
        helve_mesh mesh = add_triangle(s.host->ctx);
        helve_cap stock = {stock_caps[cap], &mesh};
        s.options.cap = (helve_cap){stemmed_cap, &stock};
        for (int hovered = 0; hovered < 2; hovered++) {
            host_frame(s.host);
            const helve_draw_list *list = host_layer(s.host, HELVE_LAYER_FOREGROUND);
            const helve_paint *stem = helve_get_draw_data(s.host->ctx, 0)->paints +
                                      list->lines[list->line_count - 1].paint;
            assert_int_equal(stem->flags, 0);
            assert_near(stem->size_px, helve_get_style(s.host->ctx)->line_width_px, 1e-6);
            assert_int_equal(host_hover(s.host, stage_px(&s, place)), 0);
        }
        stage_close(&s);
    }
}

static void calling_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    ((const helve_cap *)user)->draw(ctx, NULL, args);
}

/* What a cap shows, and how a press at its place finds it. */
typedef struct sight {
    size_t point_count, instance_count;
    helve_point_record point;
    helve_instance_record instances[2];
    helve_paint paints[3];
    helve_hit hit;
} sight;

static sight see_cap(stage *s, helve_cap cap) {
    s->options.cap = cap;
    host_frame(s->host);
    const helve_draw_data *data = helve_get_draw_data(s->host->ctx, 0);
    sight seen;
    memset(&seen, 0, sizeof seen);
    assert_true(helve_pick(s->host->ctx, 0, stage_px(s, place), &seen.hit));
    const helve_draw_list *list = &data->layers[seen.hit.layer];
    seen.point_count = list->point_count;
    seen.instance_count = list->instance_count;
    if (list->point_count > 0) {
        seen.point = list->points[0];
        seen.paints[2] = data->paints[seen.point.paint];
    }
    for (size_t i = 0; i < list->instance_count && i < 2; i++) {
        seen.instances[i] = list->instances[i];
        seen.paints[i] = data->paints[list->instances[i].paint];
    }
    return seen;
}

TEST(a_flat_stock_cap_is_the_same_when_a_hosts_cap_calls_it) {
    helve_cap caps[] = {{helve_dot_cap, NULL}, {helve_square_cap, NULL}, {helve_circle_cap, NULL}};
    for (int index = 0; index < 3 * STAGE_COUNT; index++) {
        helve_vec3 position = place;
        stage s;
        stage_open(&s, index / 3, free_move, &position);
        const sight given = see_cap(&s, caps[index % 3]);
        const sight called = see_cap(&s, (helve_cap){calling_cap, &caps[index % 3]});
        assert_memory_equal(&given, &called, offsetof(sight, hit));
        assert_true(given.hit.part == called.hit.part && given.hit.priority == called.hit.priority);
        stage_close(&s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_cap_fits_any_point_like_handle),
        cmocka_unit_test(a_cap_is_told_its_id_place_rotation_size_and_state),
        cmocka_unit_test(a_plane_cap_lies_in_its_plane_under_any_scope),
        cmocka_unit_test(a_cap_with_no_direction_faces_the_camera_unless_it_is_given_a_rotation),
        cmocka_unit_test(a_cylinder_is_picked_by_its_true_outline),
        cmocka_unit_test(a_cap_has_the_scopes_colour_or_that_of_its_state),
        cmocka_unit_test(a_cap_behind_the_camera_or_with_bad_arguments_is_left_out),
        cmocka_unit_test(buttons_2d_points_and_the_handles_of_one_number_take_a_cap_too),
        cmocka_unit_test(
            a_2d_point_is_a_square_or_a_texture_that_faces_the_camera_or_lies_in_its_plane),
        cmocka_unit_test(
            a_cap_that_is_sized_in_the_world_has_that_width_at_any_depth_and_under_any_scope),
        cmocka_unit_test(a_hovered_dot_looks_larger_but_is_picked_as_before),
        cmocka_unit_test(a_stock_cap_leaves_the_look_of_what_a_hosts_cap_draws_next),
        cmocka_unit_test(a_flat_stock_cap_is_the_same_when_a_hosts_cap_calls_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
