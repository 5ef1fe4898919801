#include "support/check.h"
#include "support/rig.h"

/* Through eye_flat a unit is 100 px, and the X arrow ends at 500. */
static const helve_vec2 on_x = {514, 300};

static void open_with_tool(rig *r, eye e, uint32_t modes) {
    rig_open(r, e, modes);
    helve_add_snap_tool(r->host->ctx);
    host_settle(r->host);
}

/* Returns how many of the tool's parts can be grabbed, and writes where. */
static int find_parts(const rig *r, helve_vec2 places[3]) {
    helve_hit hits[32];
    const size_t count = helve_list_parts(r->host->ctx, 0, hits, 32);
    int found = 0;
    for (size_t i = 0; i < count; i++) {
        if (hits[i].control == helve_snap_tool_control(0, RIG_GIZMO)) {
            places[hits[i].part] = hits[i].pointer_px;
            found++;
        }
    }
    return found;
}

TEST(it_snaps_only_with_the_action_key_finer_with_shift_and_is_never_slowed) {
    const double wanted[] = {0.68, 0.75, 0.68, 0.7};
    for (uint32_t held = 0; held < 4; held++) {
        rig r;
        open_with_tool(&r, eye_flat(), HELVE_MODE_TRANSLATE);
        helve_get_settings(r.host->ctx)->snapping = true;
        helve_get_settings(r.host->ctx)->snap_distance = 2;
        host_press(r.host, on_x);
        host_hold(r.host, held);
        host_move(r.host, helve_vec2_add(on_x, helve_v2(68, 30)));
        host_release(r.host);
        assert_vec3_near(rig_origin(&r, 0), helve_v3(wanted[held], 0, 0), 1e-9);
        assert_int_equal(r.host->event_counts[HELVE_EVENT_FINISHED], 1);
        rig_close(&r);
    }
}

TEST(it_takes_no_press_that_an_arrow_would_get) {
    rig bare;
    rig r;
    rig_open(&bare, eye_oblique(), HELVE_MODE_TRANSLATE);
    open_with_tool(&r, eye_oblique(), HELVE_MODE_TRANSLATE);
    int arrows = 0;
    for (int axis = 0; axis < 3; axis++) {
        const helve_vec2 tip = eye_project(
            &r.eye, helve_mul(helve_axis(axis), 100 * eye_pixel(&r.eye, helve_v3(0, 0, 0))));
        for (int i = 0; i < 121; i++) {
            const int row = i / 11;
            const helve_vec2 at = helve_vec2_add(tip, helve_v2(i % 11 * 3 - 15, row * 3 - 15));
            helve_hit hit;
            if (helve_pick(bare.host->ctx, 0, at, &hit)) {
                assert_true(helve_pick(r.host->ctx, 0, at, &hit) && hit.control == RIG_GIZMO);
                arrows++;
            }
        }
    }
    assert_true(arrows > 50);
    rig_close(&bare);
    rig_close(&r);
}

TEST(each_cylinder_slides_every_target_along_its_local_axis_and_cancels) {
    for (int axis = 0; axis < 3; axis++) {
        rig r;
        open_with_tool(&r, eye_oblique(), HELVE_MODE_ALL);
        const helve_quat turn = helve_quat_from_axis_angle(helve_axis(1), -0.3);
        r.objects[1].trs.rotation = turn;
        r.count = 2;
        r.options.space = HELVE_SPACE_LOCAL;
        host_settle(r.host);
        helve_vec2 places[3];
        assert_int_equal(find_parts(&r, places), 3);
        const rig_object start = r.objects[0];
        host_press(r.host, places[axis]);
        host_type(r.host, "2");
        assert_vec3_near(rig_origin(&r, 0), helve_mul(helve_rotate(turn, helve_axis(axis)), 2),
                         1e-9);
        assert_vec3_near(rig_origin(&r, 1), rig_origin(&r, 0), 0);
        host_command(r.host, HELVE_COMMAND_CANCEL);
        assert_same_bits(r.objects[0], start);
        rig_close(&r);
    }
}

TEST(it_shows_only_beside_arrows_and_can_be_removed) {
    rig r;
    helve_vec2 places[3];
    open_with_tool(&r, eye_oblique(), HELVE_MODE_ROTATE);
    assert_int_equal(find_parts(&r, places), 0);
    r.options.modes = HELVE_MODE_TRANSLATE;
    r.options.locked_translation = 1;
    host_settle(r.host);
    assert_int_equal(find_parts(&r, places), 2);
    helve_remove_tool(r.host->ctx, HELVE_SNAP_TOOL);
    host_settle(r.host);
    assert_int_equal(find_parts(&r, places), 0);
    assert_string_equal(helve_snap_tool_part_name(2), "snap.z");
    assert_null(helve_snap_tool_part_name(3));
    rig_close(&r);
}

static helve_status show_scoped_gizmo(host *h, void *user) {
    helve_push_id(h->ctx, 9);
    helve_gizmo_trs(h->ctx, 4, user, NULL);
    return helve_pop(h->ctx);
}

TEST(its_control_is_known_inside_a_scope_of_ids) {
    helve_trs trs = helve_trs_identity();
    host *h = host_open(eye_flat(), show_scoped_gizmo, &trs);
    helve_add_snap_tool(h->ctx);
    host_settle(h);
    host_drag(h, on_x, helve_v2(600, 300));
    assert_true(h->statuses & HELVE_CHANGED);
    assert_int_equal(host_last_event(h, HELVE_EVENT_FINISHED)->event.grab.control,
                     helve_snap_tool_control(helve_id_child(0, 9), 4));
    host_close(h);
}

TEST(its_cylinder_is_small_in_the_foreground_and_just_beyond_the_tip) {
    rig r;
    open_with_tool(&r, eye_flat(), HELVE_MODE_TRANSLATE);
    host_move(r.host, on_x);
    const helve_hit *hit = helve_get_hovered(r.host->ctx);
    assert_true(hit->control == helve_snap_tool_control(0, RIG_GIZMO) && hit->part == 0);
    assert_int_equal(hit->layer, HELVE_LAYER_FOREGROUND);
    assert_near(hit->distance_px, 0, 1e-12);
    assert_int_equal(host_hover(r.host, helve_v2(on_x.x + 20, on_x.y)), HELVE_NO_PART);
    assert_int_equal(host_hover(r.host, helve_v2(on_x.x, on_x.y + 20)), HELVE_NO_PART);
    rig_close(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_snaps_only_with_the_action_key_finer_with_shift_and_is_never_slowed),
        cmocka_unit_test(it_takes_no_press_that_an_arrow_would_get),
        cmocka_unit_test(each_cylinder_slides_every_target_along_its_local_axis_and_cancels),
        cmocka_unit_test(it_shows_only_beside_arrows_and_can_be_removed),
        cmocka_unit_test(its_control_is_known_inside_a_scope_of_ids),
        cmocka_unit_test(its_cylinder_is_small_in_the_foreground_and_just_beyond_the_tip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
