/* Calls that share a place, change their object, come and go. */
#include "adapters/imgui/app.h"

#include <algorithm>

static const ImVec2 lower_arrow = {260, 350}; /* of an object at y = -1.5 */
static const ImVec2 lower_pulled = {310, 350};

/* Puts back what the events ask for. An object's id is its number, counted from 1. */
static void restore(helve_context *ctx, object *objects) {
    while (const helve_event *event = helve_next_event(ctx)) {
        if (event->must_restore) {
            const helve_value before = helve_event_before(event);
            float(&matrix)[16] = objects[event->target - 1].matrix;
            assert_int_equal(helve_store(ctx, &before, matrix, sizeof matrix), HELVE_OK);
        }
    }
}

static void edit_all(helve_context *ctx, helve_imgui *imgui, object *objects, size_t count) {
    helve_view camera = {};
    camera.view = helve_mat4_from_floats(view);
    camera.projection = helve_mat4_from_floats(projection);
    if (helve_imgui_new_frame(imgui, HELVE_IMGUI_BEHIND_WINDOWS, &camera)) {
        helve_begin(ctx, &camera);
        for (size_t i = 0; i < count; i++) {
            const helve_id id = helve_id_child(helve_id_of("objects"), i);
            helve_gizmo_matrix_f(ctx, id, objects[i].matrix, nullptr);
        }
        helve_end(ctx);
        helve_imgui_draw(imgui, helve_get_draw_data(ctx, 0), ImGui::GetBackgroundDrawList());
    }
}

TEST(several_gizmos_share_a_view) {
    app a;
    object objects[] = {object(), object(-1.5F)};
    app::io().DisplaySize = {400, 400};
    a.run([&] { edit_all(a.ctx, a.imgui, objects, 2); });
    a.drag(lower_arrow, lower_pulled);
    a.drag(arrow, pulled);
    assert_near(objects[0].x(), 1, 1e-5);
    assert_near(objects[1].x(), 0.5, 1e-5);
}

TEST(every_call_in_one_place_drags_with_or_without_an_id) {
    for (const int ids : {1, 2, 3}) {
        app a;
        object objects[] = {object(), object(5), object(-1.5F)};
        a.run_in_window([&] {
            for (int i = 0; i < 3; i++) {
                ImGui::PushID(i % ids);
                a.manipulate(&objects[i]);
                ImGui::PopID();
            }
        });
        a.drag(lower_arrow, lower_pulled);
        a.drag(arrow, pulled);
        assert_near(objects[0].x(), 1, 1e-5);
        assert_int_equal(objects[1].statuses, 0);
        assert_near(objects[2].x(), 0.5, 1e-5);
    }
}

TEST(a_view_that_is_written_out_does_not_hide_a_call_in_the_same_rectangle) {
    app a;
    object objects[] = {object(), object(-1.5F)};
    a.run_in_window([&] {
        a.manipulate(&objects[0]);
        a.edit_in_view(0, &objects[1]);
    });
    a.drag(lower_arrow, lower_pulled);
    a.drag(arrow, pulled);
    assert_near(objects[0].x(), 1, 1e-5);
    assert_near(objects[1].x(), 0.5, 1e-5);
}

TEST(a_named_object_keeps_its_drag_when_the_calls_change_their_order) {
    app a;
    object objects[] = {object(), object(-1.5F)};
    unsigned order[] = {0, 1};
    a.run_in_window([&] {
        std::swap(order[0], order[1]);
        for (const unsigned i : order) {
            a.gizmo.object = i + 1;
            a.manipulate(&objects[i]);
        }
    });
    a.drag(arrow, pulled);
    assert_near(objects[0].x(), 1, 1e-5);
    assert_int_equal(objects[1].statuses, 0);
}

TEST(another_matrix_in_mid_drag_is_not_written) {
    app a;
    object objects[] = {object(), object(-1.5F)};
    int selected = 0;
    a.run_in_window([&] { a.manipulate(&objects[selected]); });
    a.start_drag(arrow, {310, 200});
    selected = 1;
    a.move(pulled);
    a.button(false);
    assert_near(objects[1].x(), 0, 0);
    assert_near(objects[1].y(), -1.5, 0);
}

TEST(another_object_in_the_same_temporary_is_not_written_and_the_first_is_restored) {
    app a;
    object objects[] = {object(), object(-1.5F)};
    object temporary;
    a.gizmo.object = 1;
    a.run_in_window([&] {
        temporary = objects[a.gizmo.object - 1];
        a.manipulate(&temporary);
        objects[a.gizmo.object - 1] = temporary;
        restore(a.ctx, objects);
    });
    a.start_drag(arrow, {310, 200});
    assert_near(objects[0].x(), 0.5, 1e-5);
    a.gizmo.object = 2;
    a.move(pulled);
    a.button(false);
    assert_near(objects[0].x(), 0, 0);
    assert_near(objects[1].x(), 0, 0);
    assert_near(objects[1].y(), -1.5, 0);
}

TEST(a_call_that_stops_lets_go_in_that_frame_and_asks_for_its_value_back) {
    for (const bool written_out : {false, true}) {
        app a;
        object box;
        bool shown = true;
        a.gizmo.object = 1;
        a.run_in_window([&] {
            if (shown) {
                written_out ? a.edit_in_view(0, &box) : a.manipulate(&box);
            }
        });
        a.start_drag(arrow, pulled);
        shown = false;
        a.frame();
        assert_false(helve_has_capture(a.ctx) || helve_is_dragging(a.ctx));
        a.button(false);
        assert_false(ImGui::IsAnyItemActive() || app::io().WantTextInput);
        restore(a.ctx, &box);
        assert_near(box.x(), 0, 0);
        shown = true;
        a.drag(arrow, pulled);
        assert_near(box.x(), 1, 1e-5);
    }
}

TEST(a_call_that_has_stopped_is_not_hovered_and_hides_no_other) {
    for (const bool written_out : {false, true}) {
        app a;
        object objects[] = {object(-1.5F), object()};
        bool shown = true;
        a.run_in_window([&] {
            a.edit_in_view(1, &objects[0]);
            if (shown) {
                written_out ? a.edit_in_view(2, &objects[1]) : a.manipulate(&objects[1]);
            }
        });
        a.move(arrow);
        assert_non_null(helve_get_hovered(a.ctx));
        shown = false;
        a.frame();
        assert_null(helve_get_hovered(a.ctx));
        a.drag(lower_arrow, lower_pulled);
        assert_near(objects[0].x(), 0.5, 1e-5);
    }
}

TEST(a_collapsed_window_lets_go_although_the_host_still_calls) {
    app a;
    object box;
    a.run([&] {
        ImGui::SetNextWindowPos({0, 0});
        ImGui::SetNextWindowSize({400, 400});
        ImGui::Begin("scene");
        helve_imgui_options options = {};
        options.place = HELVE_IMGUI_IN_WINDOW;
        options.viewport_px = {0, 0, 400, 400};
        helve_imgui_manipulate(a.imgui, view, projection, box.matrix, &options);
        ImGui::End();
    });
    a.start_drag(arrow, pulled);
    assert_true(helve_is_dragging(a.ctx));
    ImGui::SetWindowCollapsed("scene", true);
    a.frame();
    assert_false(helve_is_dragging(a.ctx));
}

TEST(a_view_that_is_shown_in_every_third_frame_keeps_its_drag_and_its_shapes) {
    app a;
    object box;
    a.run_in_window([&] {
        if (ImGui::GetFrameCount() % 3 == 1) {
            a.edit_in_view(0, &box);
        }
        assert_non_null(helve_get_draw_data(a.ctx, 0));
    });
    a.drag(arrow, pulled);
    assert_true(box.statuses & HELVE_COMMITTED);
    assert_near(box.x(), 1, 1e-5);
}

TEST(a_thousand_calls_pick_a_few_times_a_frame_and_allocate_nothing) {
    app a;
    std::vector<object> objects(1000, object(50));
    objects[500] = object();
    /* The host is asked about a shape of the world layer whenever a pick comes by. */
    int picks = 0;
    helve_get_settings(a.ctx)->hidden_user = &picks;
    helve_get_settings(a.ctx)->is_hidden = [](void *user, const helve_hidden_query *) {
        return ++*static_cast<int *>(user) > 0;
    };
    a.run_in_window([&] {
        a.in_view(0, [&] {
            helve_begin_control(a.ctx, 1, nullptr);
            helve_set_layer(a.ctx, HELVE_LAYER_WORLD);
            helve_draw_point(a.ctx, {0.6, 0, 0}, 10);
            helve_end_control(a.ctx);
        });
        for (object &one : objects) {
            a.manipulate(&one);
        }
    });
    a.move(arrow);
    picks = a.allocations = 0;
    a.frame();
    assert_in_range(picks, 1, 2);
    assert_int_equal(a.allocations, 0);
    a.drag(arrow, pulled);
    assert_near(objects[500].x(), 1, 1e-5);
}

TEST(a_call_without_memory_is_reported_and_works_once_there_is_some) {
    app a;
    object box;
    a.has_memory = false;
    a.show = [&] { a.manipulate(&box, HELVE_IMGUI_BEHIND_WINDOWS); };
    a.frame();
    assert_int_equal(a.errors, 1);
    a.has_memory = true;
    a.errors = 0;
    a.drag(arrow, pulled);
    assert_near(box.x(), 1, 1e-5);
}

TEST(an_adapter_that_is_destroyed_in_mid_drag_lets_go_of_both_libraries) {
    app a;
    object box;
    a.run_in_window([&] { a.manipulate(&box); });
    a.start_drag(arrow, pulled);
    helve_imgui_destroy(a.imgui);
    a.imgui = nullptr;
    a.run([] {});
    assert_false(helve_is_dragging(a.ctx) || ImGui::IsAnyItemActive());
}

TEST(an_adapter_goes_on_in_the_next_context_of_dear_imgui) {
    app a;
    object box;
    a.run_in_window([&] { a.manipulate(&box); });
    ImGui::DestroyContext();
    app::open_imgui();
    a.settle();
    a.drag(arrow, pulled);
    assert_near(box.x(), 1, 1e-5);
}

TEST(one_call_resizes_a_box_and_gives_the_delta) {
    app a;
    object box;
    float delta[16];
    double stretched = 1;
    helve_context *ctx = a.ctx;
    a.run_in_window([&] {
        helve_gizmo_options gizmo = {};
        gizmo.modes = HELVE_MODE_TRANSLATE | helve_bounds_mode(ctx);
        gizmo.bounds = {{-1, -1, -1}, {1, 1, 1}};
        helve_imgui_options options = {};
        options.place = HELVE_IMGUI_IN_WINDOW;
        options.gizmo = &gizmo;
        options.delta_matrix = delta;
        helve_imgui_manipulate(a.imgui, view, projection, box.matrix, &options);
        stretched *= delta[0];
    });
    a.drag({100, 200}, {50, 200});
    assert_near(box.x(), -0.25, 1e-5);
    assert_near(box.matrix[0], 1.25, 1e-5);
    assert_near(stretched, 1.25, 1e-5);
}

TEST(one_call_edits_euler_angles) {
    app a;
    float position[3] = {0, 0, 0};
    float angles[3] = {0, 0, 350};
    a.gizmo.modes = HELVE_MODE_ROTATE;
    a.run_in_window([&] {
        helve_imgui *imgui = a.imgui;
        helve_imgui_options options = {};
        options.place = HELVE_IMGUI_IN_WINDOW;
        options.gizmo = &a.gizmo;
        helve_target target = {};
        target.translation_f = position;
        target.euler_f = angles;
        helve_imgui_manipulate_targets(imgui, view, projection, &target, 1, &options);
    });
    a.drag({256, 144}, {144, 144});
    assert_vec3_near(helve_vec3_from_floats(angles), helve_v3(0, 0, 440), 1e-4);
}

TEST(the_cube_turns_a_view_matrix_of_either_hand_beside_a_gizmo) {
    for (const float hand : {1.0F, -1.0F}) {
        app a;
        object box;
        float turned[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -10 * hand, 1};
        float lens[16];
        memcpy(lens, projection, sizeof lens);
        lens[10] *= hand;
        a.run_in_window([&] {
            helve_imgui_options options = {};
            options.place = HELVE_IMGUI_IN_WINDOW;
            a.manipulate(&box);
            helve_imgui_manipulate_view(a.imgui, turned, lens, 10, &options);
        });
        const auto seen = [&](helve_vec3 point) {
            const helve_mat4 matrix = helve_mat4_from_floats(turned);
            return helve_transform_point(&matrix, point);
        };
        a.start_drag({344, 56}, {394, 56});
        assert_true(seen(helve_v3(0, 0, hand)).x > 0.1); /* the near side follows the pointer */
        a.tap(ImGuiKey_Escape);
        a.button(false);
        assert_vec3_near(seen(helve_axis(0)), helve_v3(1, 0, -10 * hand), 1e-5);
        a.drag({367, 56}, {367, 56});
        assert_vec3_near(seen(helve_v3(1, 0, hand)), helve_v3(0, 0, (sqrt(2) - 10) * hand), 1e-5);
        a.drag(arrow, pulled);
        assert_near(box.x(), 1, 1e-5);
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(several_gizmos_share_a_view),
        cmocka_unit_test(every_call_in_one_place_drags_with_or_without_an_id),
        cmocka_unit_test(a_view_that_is_written_out_does_not_hide_a_call_in_the_same_rectangle),
        cmocka_unit_test(a_named_object_keeps_its_drag_when_the_calls_change_their_order),
        cmocka_unit_test(another_matrix_in_mid_drag_is_not_written),
        cmocka_unit_test(
            another_object_in_the_same_temporary_is_not_written_and_the_first_is_restored),
        cmocka_unit_test(a_call_that_stops_lets_go_in_that_frame_and_asks_for_its_value_back),
        cmocka_unit_test(a_call_that_has_stopped_is_not_hovered_and_hides_no_other),
        cmocka_unit_test(a_collapsed_window_lets_go_although_the_host_still_calls),
        cmocka_unit_test(a_view_that_is_shown_in_every_third_frame_keeps_its_drag_and_its_shapes),
        cmocka_unit_test(a_thousand_calls_pick_a_few_times_a_frame_and_allocate_nothing),
        cmocka_unit_test(a_call_without_memory_is_reported_and_works_once_there_is_some),
        cmocka_unit_test(an_adapter_that_is_destroyed_in_mid_drag_lets_go_of_both_libraries),
        cmocka_unit_test(an_adapter_goes_on_in_the_next_context_of_dear_imgui),
        cmocka_unit_test(one_call_resizes_a_box_and_gives_the_delta),
        cmocka_unit_test(one_call_edits_euler_angles),
        cmocka_unit_test(the_cube_turns_a_view_matrix_of_either_hand_beside_a_gizmo),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
