/* Camera conventions, viewports, and many gizmos in one context. */
#include "support/check.h"
#include "support/rig.h"

#include <string.h>

static const helve_vec3 origin = {0, 0, 0};

enum {
    LEFT_HANDED = 1,
    Z_UP = 2,
    ZERO_TO_ONE = 4,
    REVERSED = 8,
    INFINITE = 16,
    FLIP_Y = 32,
    OFF_AXIS = 64,
    OFFSET = 128,
    ORTHOGRAPHIC = 256,
    CONVENTIONS = 512
};

static const helve_vec2 viewport_offset = {137.5, -20.25};

/* The same scene in a convention's world. */
static helve_mat4 world_change(unsigned convention) {
    const double depth = convention & LEFT_HANDED ? -1 : 1;
    return convention & Z_UP ? helve_mat4_from_columns(helve_axis(0), helve_axis(2),
                                                       helve_v3(0, -depth, 0), origin)
                             : helve_mat4_from_columns(helve_axis(0), helve_axis(1),
                                                       helve_v3(0, 0, depth), origin);
}

/* Replaces a row of clip space by a blend of itself and the w row. */
static void blend_row(helve_mat4 *projection, int row, double own, double w) {
    for (int column = 0; column < 16; column += 4) {
        projection->m[column + row] =
            own * projection->m[column + row] + w * projection->m[column + 3];
    }
}

/* A view that shows the same picture as the eye's, in another convention. */
static helve_view view_in(unsigned convention, eye e) {
    helve_view view = eye_view(&e);
    if (convention & INFINITE && !(convention & ORTHOGRAPHIC)) {
        view.projection = helve_perspective(helve_radians(e.angle_deg), 4.0 / 3, 0.1, INFINITY);
    }
    const helve_mat4 change = world_change(convention);
    helve_mat4 back;
    assert_true(helve_mat4_invert(&change, &back));
    view.view = helve_mat4_multiply(&view.view, &back);
    if (convention & LEFT_HANDED) {
        const helve_mat4 mirror = world_change(LEFT_HANDED);
        view.view = helve_mat4_multiply(&mirror, &view.view);
        view.projection = helve_mat4_multiply(&view.projection, &mirror);
    }
    if (convention & OFF_AXIS) { /* the left three quarters of the picture */
        view.viewport_px.width = 600;
        blend_row(&view.projection, 0, 4.0 / 3, 1.0 / 3);
    }
    view.reversed_depth = convention & REVERSED;
    view.depth_zero_to_one = convention & ZERO_TO_ONE;
    view.flip_y = convention & FLIP_Y;
    blend_row(&view.projection, 2, view.reversed_depth ? -1 : 1, 0);
    blend_row(&view.projection, 2, view.depth_zero_to_one ? 0.5 : 1,
              view.depth_zero_to_one ? 0.5 : 0);
    blend_row(&view.projection, 1, view.flip_y ? -1 : 1, 0);
    if (convention & OFFSET) {
        view.viewport_px.x = viewport_offset.x;
        view.viewport_px.y = viewport_offset.y;
        view.display_scale = 1.5;
    }
    return view;
}

/* Presses a pixel, drags, and returns the world transform in the first convention's terms. */
static helve_mat4 drag_in(unsigned convention, eye e, helve_vec2 press) {
    const helve_mat4 change = world_change(convention);
    helve_mat4 back;
    assert_true(helve_mat4_invert(&change, &back));
    rig r;
    rig_open(&r, e, HELVE_MODE_ALL);
    r.options.flip_axes = true; /* so that the same handles are at the same pixels in every world */
    r.host->view = view_in(convention, e);
    host_settle(r.host);
    press = convention & OFFSET ? helve_vec2_add(press, viewport_offset) : press;
    host_drag(r.host, press, helve_vec2_add(press, helve_v2(31, 17)));
    const helve_mat4 world = rig_world(&r, 0);
    const helve_mat4 half_way = helve_mat4_multiply(&world, &change);
    rig_close(&r);
    return helve_mat4_multiply(&back, &half_way);
}

TEST(one_gesture_gives_the_same_result_under_every_camera_convention) {
    for (unsigned lens = 0; lens <= ORTHOGRAPHIC; lens += ORTHOGRAPHIC) {
        eye e = eye_at(helve_v3(5, 4, 8), helve_v3(0.5, -0.3, 0));
        e.ortho_height = lens ? 9 : 0;
        rig r;
        rig_open(&r, e, HELVE_MODE_ALL);
        for (uint32_t handle = 0; handle < HELVE_GIZMO_HANDLE_COUNT; handle++) {
            const helve_vec2 press = host_find_part(r.host, handle);
            const helve_mat4 wanted = drag_in(lens, e, press);
            const helve_mat4 identity = helve_mat4_identity();
            assert_memory_not_equal(&wanted, &identity, sizeof wanted);
            for (unsigned convention = 1; convention < ORTHOGRAPHIC; convention++) {
                assert_mat4_near(drag_in(convention | lens, e, press), wanted, 1e-12);
            }
        }
        rig_close(&r);
    }
}

TEST(draw_data_projects_to_the_same_pixels_under_every_convention) {
    for (unsigned convention = 0; convention < CONVENTIONS; convention++) {
        eye e = eye_at(helve_v3(5, 4, 8), helve_v3(0.5, -0.3, 0));
        e.ortho_height = convention & ORTHOGRAPHIC ? 9 : 0;
        rig r;
        rig_open(&r, e, HELVE_MODE_TRANSLATE);
        r.host->view = view_in(convention, e);
        host_settle(r.host);
        const helve_draw_list *list = host_layer(r.host, HELVE_LAYER_FOREGROUND);
        const float *end = list->lines[0].to; /* of the X arrow's shaft */
        double clip[4];
        for (int row = 0; row < 4; row++) {
            const float *m = list->clip_from_position + row;
            clip[row] = m[0] * end[0] + m[4] * end[1] + m[8] * end[2] + m[12];
        }
        const helve_rect box = r.host->view.viewport_px;
        const helve_vec2 got = {box.width * (1 + clip[0] / clip[3]) / 2,
                                box.height * (1 - clip[1] / clip[3]) / 2};
        const helve_vec3 wanted = {80 * eye_pixel(&e, origin), 0, 0};
        assert_vec2_near(got, eye_project(&e, wanted), 0.001);
        const float *depth = list->depth_from_position;
        assert_near(depth[0] * end[0] + depth[1] * end[1] + depth[2] * end[2] + depth[3],
                    eye_depth(&e, wanted), 1e-5);
        rig_close(&r);
    }
}

TEST(a_projection_that_holds_the_whole_camera_works_too) {
    rig r;
    rig_open(&r, eye_oblique(), HELVE_MODE_TRANSLATE);
    r.host->view.projection = helve_mat4_multiply(&r.host->view.projection, &r.host->view.view);
    r.host->view.view = helve_mat4_identity();
    host_settle(r.host);
    host_drag(r.host, eye_project(&r.eye, helve_v3(1, 0, 0)),
              eye_project(&r.eye, helve_v3(3, 0, 0)));
    assert_vec3_near(rig_origin(&r, 0), helve_v3(2, 0, 0), 1e-12);
    rig_close(&r);
}

TEST(clip_planes_do_not_cut_a_gizmo_but_one_behind_the_camera_is_gone) {
    static const double depths[] = {0.001, 5000, -0.001, -10};
    for (size_t i = 0; i < 8; i++) {
        rig r;
        rig_open(&r, i < 4 ? eye_front() : eye_flat(), HELVE_MODE_TRANSLATE);
        r.objects[0].trs.translation.z = 10 - depths[i % 4];
        const bool in_front = depths[i % 4] > 0;
        assert_int_equal(host_hover(r.host, helve_v2(480, 300)),
                         in_front ? HELVE_TRANSLATE_X : HELVE_NO_PART);
        assert_int_equal(host_layer(r.host, HELVE_LAYER_FOREGROUND)->line_count > 0, in_front);
        rig_close(&r);
    }
}

TEST(an_orthographic_camera_sees_as_far_back_as_its_near_plane) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_TRANSLATE);
    r.host->view.view = helve_mat4_identity();
    r.host->view.projection = helve_orthographic(6, 4.0 / 3, -100, 100);
    r.objects[0].trs.translation.z = 50;
    assert_int_equal(host_hover(r.host, helve_v2(480, 300)), HELVE_TRANSLATE_X);
    rig_close(&r);
}

TEST(a_bad_camera_is_refused_with_a_code_and_a_sentence_and_nothing_is_written) {
    for (int fault = 0; fault < 7; fault++) {
        rig r;
        rig_open(&r, eye_front(), HELVE_MODE_TRANSLATE);
        helve_view *view = &r.host->view;
        double *const numbers[] = {&view->view.m[13],        &view->projection.m[5],
                                   &view->viewport_px.x,     &view->view.m[0],
                                   &view->projection.m[0],   &view->projection.m[14],
                                   &view->viewport_px.height};
        const helve_result wanted = fault < 3   ? HELVE_ERROR_NOT_FINITE
                                    : fault < 6 ? HELVE_ERROR_SINGULAR
                                                : HELVE_ERROR_INVALID_ARGUMENT;
        *numbers[fault] = fault < 3 ? INFINITY : 0;
        assert_int_equal(helve_begin(r.host->ctx, view), wanted);
        assert_int_equal(helve_end(r.host->ctx), wanted);
        assert_true(strlen(r.host->message) > 20);
        assert_false(host_press(r.host, helve_v2(480, 300)));
        rig_type(&r, HELVE_TRANSLATE_X, "1");
        assert_vec3_near(rig_origin(&r, 0), origin, 0);
        assert_int_equal(host_layer(r.host, HELVE_LAYER_FOREGROUND)->line_count, 0);
        assert_int_equal(host_take_error(r.host), wanted);
        rig_close(&r);
    }
}

/* Two objects with a gizmo each, in two viewports side by side: from the front and from behind. */
typedef struct split {
    helve_context *ctx;
    helve_trs objects[2];
} split;

static void run_split(split *s) {
    do {
        for (int side = 0; side < 2; side++) {
            eye e = eye_at(helve_v3(0, 0, side ? -10 : 10), origin);
            e.ortho_height = 6;
            e.viewport = (helve_rect){400.0 * side, 0, 400, 600};
            helve_view view = eye_view(&e);
            view.id = 1 + (helve_id)side;
            helve_begin(s->ctx, &view);
            helve_gizmo_trs(s->ctx, 1, &s->objects[0], NULL);
            helve_gizmo_trs(s->ctx, 2, &s->objects[1], NULL);
            assert_int_equal(helve_end(s->ctx), HELVE_OK);
        }
    } while (helve_needs_redraw(s->ctx));
}

TEST(gizmos_and_viewports_share_a_context_and_a_drag_stays_in_its_view) {
    split s = {helve_create(&(helve_context_options){.validate = true}),
               {helve_trs_identity(), helve_trs_identity()}};
    s.objects[1].translation = helve_v3(1.5, 2, 0);
    run_split(&s);
    /* The second gizmo's arrow would reach from x = 350 to 450 in the left view, and from 450 to
     * 350 in the right. */
    helve_feed_move(s.ctx, 420, 100);
    assert_true(helve_get_hovered(s.ctx)->view == 2 && helve_get_hovered(s.ctx)->control == 2);
    assert_false(helve_pick(s.ctx, 1, helve_v2(420, 100), NULL));

    assert_true(helve_feed_press(s.ctx, 280, 300, HELVE_BUTTON_PRIMARY));
    helve_feed_release(s.ctx, 580, 300, HELVE_BUTTON_PRIMARY);
    run_split(&s);
    assert_vec3_near(s.objects[0].translation, helve_v3(3, 0, 0), 1e-13);
    assert_vec3_near(s.objects[1].translation, helve_v3(1.5, 2, 0), 0);
    assert_ptr_not_equal(helve_get_draw_data(s.ctx, 1)->layers[1].lines,
                         helve_get_draw_data(s.ctx, 2)->layers[1].lines);
    helve_destroy(s.ctx);
}

TEST(a_host_that_draws_on_demand_shows_a_drag_in_the_views_before_its_own_too) {
    split s = {helve_create(NULL), {helve_trs_identity(), helve_trs_identity()}};
    s.objects[1].translation = helve_v3(0, 50, 0);
    run_split(&s);
    assert_true(helve_feed_press(s.ctx, 600, 220, HELVE_BUTTON_PRIMARY));
    run_split(&s);
    helve_feed_move(s.ctx, 600, 120);
    run_split(&s);
    helve_hit hit;
    assert_true(helve_pick(s.ctx, 1, helve_v2(200, 200), &hit));
    assert_int_equal(hit.part, HELVE_TRANSLATE_VIEW);
    helve_destroy(s.ctx);
}

TEST(each_view_flips_the_axes_toward_its_own_camera) {
    rig r;
    rig_open(&r, eye_oblique(), HELVE_MODE_TRANSLATE);
    r.options.flip_axes = true;
    const eye eyes[2] = {eye_oblique(), eye_at(helve_v3(-5, 4, 8), origin)};
    for (helve_id id = 0; id < 2; id++) {
        r.host->view = eye_view(&eyes[id]);
        r.host->view.id = id;
        host_frame(r.host);
    }
    for (helve_id id = 0; id < 2; id++) {
        const helve_vec3 reach = {(id == 0 ? 90 : -90) * eye_pixel(&eyes[id], origin), 0, 0};
        helve_hit hit;
        assert_true(helve_pick(r.host->ctx, id, eye_project(&eyes[id], reach), &hit));
        assert_int_equal(hit.part, HELVE_TRANSLATE_X);
        assert_false(
            helve_pick(r.host->ctx, id, eye_project(&eyes[id], helve_mul(reach, -1)), &hit));
    }
    rig_close(&r);
}

TEST(a_transposed_projection_is_refused) {
    const helve_mat4 projections[] = {helve_perspective(1, 4 / 3.0, 0.1, 100),
                                      helve_perspective(0.2, 1, 2, 1e4),
                                      helve_orthographic(6, 4 / 3.0, 0.1, 100)};
    for (size_t i = 0; i < sizeof projections / sizeof *projections; i++) {
        host *h = host_open(eye_oblique(), NULL, NULL);
        for (int k = 0; k < 16; k++) {
            h->view.projection.m[k] = projections[i].m[k % 4 * 4 + k / 4];
        }
        host_frame(h);
        assert_non_null(strstr(h->message, "transposed"));
        assert_int_equal(host_take_error(h), HELVE_ERROR_INVALID_ARGUMENT);
        host_close(h);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_gesture_gives_the_same_result_under_every_camera_convention),
        cmocka_unit_test(draw_data_projects_to_the_same_pixels_under_every_convention),
        cmocka_unit_test(a_projection_that_holds_the_whole_camera_works_too),
        cmocka_unit_test(clip_planes_do_not_cut_a_gizmo_but_one_behind_the_camera_is_gone),
        cmocka_unit_test(an_orthographic_camera_sees_as_far_back_as_its_near_plane),
        cmocka_unit_test(a_bad_camera_is_refused_with_a_code_and_a_sentence_and_nothing_is_written),
        cmocka_unit_test(gizmos_and_viewports_share_a_context_and_a_drag_stays_in_its_view),
        cmocka_unit_test(a_host_that_draws_on_demand_shows_a_drag_in_the_views_before_its_own_too),
        cmocka_unit_test(each_view_flips_the_axes_toward_its_own_camera),
        cmocka_unit_test(a_transposed_projection_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
