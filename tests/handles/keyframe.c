#include "support/check.h"
#include "support/host.h"

typedef struct single {
    helve_mat4 scope;
    helve_key key;
    bool deleted;
    bool permanent;
} single;

static helve_status show_key(host *h, void *user) {
    single *s = user;
    helve_set_matrix(h->ctx, &s->scope);
    return helve_keyframe(h->ctx, 1, &s->key, s->permanent ? NULL : &s->deleted, NULL);
}

static helve_vec2 pixel_of(const eye *e, const single *s, double time, double value) {
    return eye_project(e, helve_transform_point(&s->scope, helve_v3(time, value, 0)));
}

TEST(the_point_follows_the_pointer_and_a_tangent_turns_in_any_view_and_scope) {
    const helve_trs twisted = {
        {0.3, 0, 0}, helve_quat_from_axis_angle(helve_v3(0.2, 0.3, 1), 2), {1.5, -0.8, 2}};
    for (int setting = 0; setting < 4; setting++) {
        const eye e = setting % 2 ? eye_oblique() : eye_flat();
        single s = {setting < 2 ? helve_mat4_identity() : helve_mat4_from_trs(&twisted),
                    .key = {.in_slope = 2, .in_mode = HELVE_TANGENT_AUTO}};
        host *h = host_open(e, show_key, &s);
        host_drag(h, pixel_of(&e, &s, 0, 0), pixel_of(&e, &s, -1, 0.5));
        assert_vec2_near(helve_v2(s.key.time, s.key.value), helve_v2(-1, 0.5), 1e-9);
        host_press(h, host_find_part(h, HELVE_KEYFRAME_OUT));
        host_type(h, "-45");
        host_release(h);
        assert_vec2_near(helve_v2(s.key.in_slope, s.key.out_slope), helve_v2(2, -1), 1e-9);
        host_close(h);
    }
}

TEST(deleting_is_one_gesture_whose_last_state_has_no_key) {
    single s = {helve_mat4_identity(), .key.out_slope = 3};
    host *h = host_open(eye_flat(), show_key, &s);
    host_context_click(h, helve_v2(400, 300));
    helve_answer_menu(h->ctx, HELVE_KEYFRAME_DELETE);
    host_settle(h);
    assert_true(s.deleted);
    assert_false(host_press(h, helve_v2(400, 300)));
    const helve_event *finished = &host_last_event(h, HELVE_EVENT_FINISHED)->event;
    size_t count;
    assert_near(helve_keys_of_state(finished->before, &count)->out_slope, 3, 0);
    assert_int_equal(count, 1);
    helve_keys_of_state(finished->after, &count);
    assert_int_equal(count, 0);
    host_close(h);
}

TEST(a_key_that_cannot_be_deleted_still_offers_its_modes) {
    single s = {helve_mat4_identity(), .permanent = true};
    host *h = host_open(eye_flat(), show_key, &s);
    host_context_click(h, helve_v2(444, 300)); /* on a tangent */
    assert_true(helve_get_menu(h->ctx)->items[0].disabled);
    helve_answer_menu(h->ctx, HELVE_KEYFRAME_SET_OUT + HELVE_TANGENT_LINEAR);
    host_settle(h);
    assert_int_equal(host_hover(h, helve_v2(444, 300)), HELVE_NO_PART);
    assert_int_equal(host_hover(h, helve_v2(356, 300)), HELVE_KEYFRAME_IN);
    host_close(h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_point_follows_the_pointer_and_a_tangent_turns_in_any_view_and_scope),
        cmocka_unit_test(deleting_is_one_gesture_whose_last_state_has_no_key),
        cmocka_unit_test(a_key_that_cannot_be_deleted_still_offers_its_modes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
