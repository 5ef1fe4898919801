/* The Dear ImGui adapter, in a Dear ImGui that has no window and no renderer. */
#include <helve/helve.h>
#include <helve/imgui.h>

#include <imgui.h>

#include <functional>

extern "C" {
#include "support/check.h"
}

/* Orthographic: a viewport of 400 x 400 shows 100 pixels to the unit. */
static const float view[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -10, 1};
static const float projection[16] = {0.5F, 0, 0, 0, 0, 0.5F, 0, 0, 0, 0, -0.02F, 0, 0, 0, -1, 1};

struct object {
    float matrix[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    ImVec2 window_position;
};

struct app {
    helve_context *ctx = helve_create(nullptr);
    helve_imgui *imgui = helve_imgui_create(ctx);
    std::function<void()> show;

    app() {
        ImGui::CreateContext();
        ImGuiIO &io = ImGui::GetIO();
        io.DisplaySize = {800, 400};
        io.IniFilename = nullptr;
        io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
    }

    ~app() {
        ImGui::DestroyContext();
        helve_imgui_destroy(imgui);
        helve_destroy(ctx);
    }

    /* Dear ImGui lets one change of the pointer through in each frame. */
    void settle() const {
        for (int i = 0; i < 6; i++) {
            ImGui::NewFrame();
            show();
            ImGui::Render();
        }
    }

    void drag(ImVec2 from, ImVec2 to) const {
        ImGuiIO &io = ImGui::GetIO();
        settle();
        io.AddMousePosEvent(from.x, from.y);
        io.AddMouseButtonEvent(0, true);
        io.AddMousePosEvent(to.x, to.y);
        settle();
        io.AddMouseButtonEvent(0, false);
        settle();
    }

    void show_behind(object *edited) const {
        helve_imgui_options options = {};
        options.viewport_px = {0, 0, 400, 400};
        helve_imgui_manipulate(imgui, view, projection, edited->matrix, &options);
    }

    void show_in_window(const char *name, float x, object *edited) const {
        ImGui::SetNextWindowPos({x, 0}, ImGuiCond_Once);
        ImGui::SetNextWindowSize({400, 400});
        ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
        ImGui::Begin(name, nullptr, ImGuiWindowFlags_NoDecoration);
        helve_imgui_options options = {};
        options.place = HELVE_IMGUI_IN_WINDOW;
        helve_imgui_manipulate(imgui, view, projection, edited->matrix, &options);
        edited->window_position = ImGui::GetWindowPos();
        ImGui::End();
        ImGui::PopStyleVar();
    }
};

TEST(one_call_moves_a_float_matrix_by_what_the_pointer_travelled) {
    app a;
    object box;
    a.show = [&] { a.show_behind(&box); };
    a.drag({260, 200}, {360, 230});
    assert_near(box.matrix[12], 1, 1e-5);
    assert_near(box.matrix[13], 0, 0);
}

TEST(a_window_over_the_gizmo_takes_the_press) {
    app a;
    object box;
    a.show = [&] {
        ImGui::SetNextWindowPos({230, 150});
        ImGui::SetNextWindowSize({100, 100});
        ImGui::Begin("cover");
        ImGui::End();
        a.show_behind(&box);
    };
    a.drag({260, 200}, {360, 200});
    assert_near(box.matrix[12], 0, 0);
    /* A drag that began beside the window goes on over it. */
    a.drag({200, 140}, {260, 190});
    assert_near(box.matrix[13], -0.5, 1e-5);
}

TEST(each_window_drags_its_own_gizmo_and_stays_where_it_is) {
    app a;
    object left;
    object right;
    a.show = [&] {
        a.show_in_window("left", 0, &left);
        a.show_in_window("right", 400, &right);
    };
    a.drag({660, 200}, {710, 200});
    a.drag({260, 200}, {160, 200});
    assert_near(right.matrix[12], 0.5, 1e-5);
    assert_near(left.matrix[12], -1, 1e-5);
    assert_near(right.window_position.x, 400, 0);
    assert_near(left.window_position.x, 0, 0);
    /* Beside the gizmo, a press still moves the window. */
    a.drag({450, 350}, {470, 350});
    assert_near(right.window_position.x, 420, 0);
}

TEST(a_touch_drags_with_no_hover_before_it) {
    app a;
    object box;
    a.show = [&] { a.show_behind(&box); };
    ImGui::GetIO().AddMouseSourceEvent(ImGuiMouseSource_TouchScreen);
    a.drag({260, 200}, {360, 200});
    assert_near(box.matrix[12], 1, 1e-5);
    assert_null(helve_get_hovered(a.ctx));
}

TEST(the_arrows_reach_the_draw_list_in_the_style_s_colour_and_within_the_viewport) {
    app a;
    object box;
    helve_get_style(a.ctx)->axis_colors[0] = helve_color_from_srgb(0x4080C0);
    a.show = [&] { a.show_behind(&box); };
    a.settle();
    const ImDrawList *list = ImGui::GetDrawData()->CmdLists[0];
    float farthest = 0;
    for (const ImDrawVert &vertex : list->VtxBuffer) {
        if (vertex.col == IM_COL32(0x40, 0x80, 0xC0, 0xFF)) {
            farthest = fmaxf(farthest, vertex.pos.x);
        }
    }
    const helve_style *style = helve_get_style(a.ctx);
    assert_true(farthest >= 200 + style->axis_length_px - style->arrow_head_length_px - 2);
    assert_true(farthest <= 200 + style->axis_length_px);
    assert_near(list->CmdBuffer[0].ClipRect.z, 400, 0);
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
    object objects[2];
    objects[1].matrix[13] = -1.5F;
    ImGui::GetIO().DisplaySize = {400, 400};
    a.show = [&] { edit_all(a.ctx, a.imgui, objects, 2); };
    a.drag({260, 350}, {310, 350});
    a.drag({260, 200}, {360, 200});
    assert_near(objects[0].matrix[12], 1, 1e-5);
    assert_near(objects[1].matrix[12], 0.5, 1e-5);
}

TEST(the_view_takes_the_display_scale_and_stays_in_logical_pixels) {
    app a;
    helve_view filled = {};
    ImGui::GetIO().DisplayFramebufferScale = {1.5F, 1.5F};
    a.show = [&] { helve_imgui_new_frame(a.imgui, HELVE_IMGUI_BEHIND_WINDOWS, &filled); };
    a.settle();
    assert_near(filled.display_scale, 1.5, 0);
    assert_near(filled.viewport_px.width, 800, 0);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_call_moves_a_float_matrix_by_what_the_pointer_travelled),
        cmocka_unit_test(a_window_over_the_gizmo_takes_the_press),
        cmocka_unit_test(each_window_drags_its_own_gizmo_and_stays_where_it_is),
        cmocka_unit_test(several_gizmos_share_a_view),
        cmocka_unit_test(a_touch_drags_with_no_hover_before_it),
        cmocka_unit_test(
            the_arrows_reach_the_draw_list_in_the_style_s_colour_and_within_the_viewport),
        cmocka_unit_test(the_view_takes_the_display_scale_and_stays_in_logical_pixels),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
