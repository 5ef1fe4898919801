/* What is drawn, and where: dense displays, docking and several viewports. */
#include "adapters/imgui/app.h"

#include <helve/flatten.h>

#include <cmath>
#include <string>

extern "C" {
#include "support/sketch.h"
}

#define X_COLOR IM_COL32(0x40, 0x80, 0xC0, 0xFF)

static void mark_x_arrow(helve_context *ctx) {
    helve_get_style(ctx)->axis_colors[0] = helve_color_from_srgb(0x4080C0);
}

/* How far to the right a colour is drawn. */
static float reach_of(const ImDrawList *list, ImU32 color) {
    float farthest = 0;
    for (const ImDrawVert &vertex : list->VtxBuffer) {
        farthest = vertex.col == color ? std::fmax(farthest, vertex.pos.x) : farthest;
    }
    return farthest;
}

static const ImDrawList *list_of(const char *window) {
    return ImGui::FindWindowByName(window)->DrawList;
}

static void scale_fonts(float scale) {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::GetStyle().FontScaleDpi = scale;
#else
    app::io().FontGlobalScale = scale;
#endif
}

static void load_font(float size_px) {
    ImFontConfig config;
    config.SizePixels = size_px;
    app::io().FontDefault = app::io().Fonts->AddFontDefault(&config);
#ifndef IMGUI_HAS_TEXTURES
    app::io().Fonts->Build();
#endif
}

static helve_view fill_view(app *a) {
    helve_view filled = {};
    a->run([&] { helve_imgui_new_frame(a->imgui, HELVE_IMGUI_BEHIND_WINDOWS, &filled); });
    return filled;
}

TEST(the_arrows_reach_the_draw_list_in_the_style_s_colour_and_within_the_viewport) {
    app a;
    object box;
    mark_x_arrow(a.ctx);
    a.run([&] { a.manipulate(&box, HELVE_IMGUI_BEHIND_WINDOWS); });
    const ImDrawList *list = ImGui::GetDrawData()->CmdLists[0];
    assert_near(reach_of(list, X_COLOR), 289, 11); /* within the arrow's head */
    assert_near(list->CmdBuffer[0].ClipRect.z, 400, 0);
}

/* How many of the flattened corners the list's commands draw, in order, among its other ones. */
static uint32_t corners_found(const ImDrawList *list, const helve_flat_data &flat) {
    uint32_t found = 0;
    for (const ImDrawCmd &command : list->CmdBuffer) {
        for (unsigned i = 0; i < command.ElemCount && found < flat.index_count; i++) {
            const unsigned index = list->IdxBuffer[static_cast<int>(command.IdxOffset + i)];
            const ImVec2 at = list->VtxBuffer[static_cast<int>(command.VtxOffset + index)].pos;
            const float *wanted = flat.vertices[flat.indices[found]].position_px;
            found += at.x == wanted[0] && at.y == wanted[1];
        }
    }
    return found;
}

/* With 2,900 points the label between the layers passes the reach of 16-bit indices, and with 4,000
 * the points do. */
TEST(triangles_share_their_vertices_and_arrive_whole_however_many_there_are) {
    for (const int points : {10, 2900, 4000}) {
        app a;
        const helve_draw_data *data =
            sketch_begin({{0, 0, 800, 400}, 1, true, false, false, false});
        sketch_paint({{1, 0, 0, 1}, 8, 0, 0, 0});
        for (int i = 0; i < points; i++) {
            sketch_layer(i % 2 ? HELVE_LAYER_WORLD : HELVE_LAYER_FOREGROUND);
            sketch_point(sketch_at(10 + 0.19 * i, 10 + i % 300, 5));
        }
        sketch_layer(HELVE_LAYER_WORLD);
        for (int i = 0; i < points / 100; i++) {
            sketch_label(sketch_at(100, 100, 5), std::string(60, 'x').c_str());
        }
        a.run([&] { helve_imgui_draw(a.imgui, data, ImGui::GetBackgroundDrawList()); });
        const ImDrawList *list = ImGui::GetDrawData()->CmdLists[0];
        helve_flattener *flattener = helve_flattener_create(nullptr);
        const helve_text_data no_text = {};
        helve_flat_data flat;
        assert_int_equal(helve_flatten(flattener, data, &no_text, &flat), HELVE_OK);
        assert_int_equal(flat.vertex_count > 0xFFFF, points == 4000);
        assert_int_equal(list->VtxBuffer.Size > 0xFFFF, points > 10);
        assert_true(points > 10 || list->VtxBuffer.Size == static_cast<int>(flat.vertex_count));
        assert_int_equal(corners_found(list, flat), flat.index_count);
        helve_flattener_destroy(flattener);
    }
}

TEST(a_disabled_block_fades_what_is_drawn) {
    app a;
    object box;
    mark_x_arrow(a.ctx);
    ImGui::GetStyle().DisabledAlpha = 0.5F;
    a.run_in_window([&] {
        ImGui::BeginDisabled();
        a.edit_in_view(0, &box);
        ImGui::EndDisabled();
    });
    assert_near(reach_of(list_of("scene"), IM_COL32(0x40, 0x80, 0xC0, 0x7F)), 289, 11);
}

TEST(the_view_takes_the_framebuffer_s_scale_and_stays_in_logical_pixels) {
    app a;
    app::io().DisplayFramebufferScale = {1.5F, 1.5F};
    const helve_view filled = fill_view(&a);
    assert_near(filled.display_scale, 1.5, 0);
    assert_near(filled.style_scale, 1, 0);
    assert_near(filled.viewport_px.width, 800, 0);
}

TEST(with_fonts_at_twice_the_scale_the_gizmo_is_twice_as_large_and_in_the_same_place) {
    app a;
    object box;
    mark_x_arrow(a.ctx);
    scale_fonts(2);
    a.run_in_window([&] { a.manipulate(&box); });
    assert_near(reach_of(list_of("scene"), X_COLOR), 378, 22);
    a.drag({380, 214}, {280, 214});
    assert_near(box.x(), -1, 1e-5);
    assert_near(helve_get_style(a.ctx)->axis_length_px, 100, 0);
}

TEST(a_font_that_is_loaded_at_twice_the_size_counts_as_a_scale) {
    app a;
    load_font(26);
    assert_near(fill_view(&a).style_scale, 2, 0);
}

TEST(a_font_that_is_loaded_large_and_scaled_down_for_sharpness_does_not) {
    app a;
    load_font(26);
    scale_fonts(0.5F);
    app::io().DisplayFramebufferScale = {2, 2};
    assert_near(fill_view(&a).style_scale, 1, 0);
}

TEST(a_missing_view_or_draw_list_is_reported) {
    app a;
    a.show = [&] {
        assert_false(helve_imgui_new_frame(a.imgui, HELVE_IMGUI_BEHIND_WINDOWS, nullptr));
        helve_imgui_draw(a.imgui, nullptr, nullptr);
    };
    a.frame();
    assert_int_equal(a.errors, 2);
}

#ifdef IMGUI_HAS_DOCK

/* Fills the display with a dock space, and docks these windows into its left or right half. */
static void dock(std::initializer_list<const char *> windows, ImGuiDir side) {
    const ImGuiID space = 1;
    if (!ImGui::DockBuilderGetNode(space)) {
        ImGui::DockBuilderAddNode(space, ImGuiDockNodeFlags_DockSpace);
        ImGui::DockBuilderSetNodeSize(space, {800, 400});
        const ImGuiID half = ImGui::DockBuilderSplitNode(space, side, 0.5F, nullptr, nullptr);
        for (const char *window : windows) {
            ImGui::DockBuilderDockWindow(window, half);
        }
        ImGui::DockBuilderFinish(space);
    }
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({800, 400});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(0, 0));
    ImGui::Begin("host", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoDocking);
    ImGui::PopStyleVar();
    ImGui::DockSpace(space, {0, 0}, ImGuiDockNodeFlags_PassthruCentralNode);
    ImGui::End();
}

TEST(a_docked_gizmo_drags_and_lets_go_when_another_tab_comes_to_the_front) {
    app a;
    object boxes[2];
    const char *const names[] = {"first", "second"};
    app::io().ConfigFlags |= ImGuiConfigFlags_DockingEnable;
    a.run([&] {
        dock({names[0], names[1]}, ImGuiDir_Left);
        for (int i = 0; i < 2; i++) {
            ImGui::Begin(names[i]);
            a.manipulate(&boxes[i]);
            ImGui::End();
        }
    });
    ImGui::SetWindowFocus("first");
    a.settle();
    const ImRect inside = ImGui::FindWindowByName("first")->InnerRect;
    const ImVec2 grip = {inside.GetCenter().x + 60, inside.GetCenter().y};
    a.start_drag(grip, {grip.x + 100, grip.y});
    assert_near(boxes[0].x(), 400 / inside.GetWidth(), 1e-5);
    ImGui::SetWindowFocus("second");
    a.settle();
    assert_false(helve_is_dragging(a.ctx));
    a.button(false);
    a.drag(grip, {grip.x + 100, grip.y});
    assert_near(boxes[1].x(), 400 / inside.GetWidth(), 1e-5);
}

TEST(a_gizmo_behind_the_windows_drags_through_the_hole_of_a_dock_space) {
    app a;
    object box;
    app::io().ConfigFlags |= ImGuiConfigFlags_DockingEnable;
    a.run([&] {
        dock({"panel"}, ImGuiDir_Right);
        ImGui::Begin("panel");
        ImGui::End();
        a.manipulate(&box, HELVE_IMGUI_BEHIND_WINDOWS);
    });
    a.drag(arrow, pulled);
    assert_near(box.x(), 1, 1e-5);
}

/* A desktop whose monitor has twice the scale to the left of zero. */
static void enable_viewports() {
    app::io().ConfigFlags |= ImGuiConfigFlags_ViewportsEnable;
    app::io().BackendFlags |=
        ImGuiBackendFlags_PlatformHasViewports | ImGuiBackendFlags_RendererHasViewports;
    ImGuiPlatformIO &platform = ImGui::GetPlatformIO();
    platform.Platform_CreateWindow = platform.Platform_DestroyWindow =
        platform.Platform_ShowWindow = [](ImGuiViewport *) {};
    platform.Platform_SetWindowPos =
        platform.Platform_SetWindowSize = [](ImGuiViewport *, ImVec2) {};
    platform.Platform_GetWindowPos = [](ImGuiViewport *viewport) { return viewport->Pos; };
    platform.Platform_GetWindowSize = [](ImGuiViewport *viewport) { return viewport->Size; };
    platform.Platform_SetWindowTitle = [](ImGuiViewport *, const char *) {};
    for (const float x : {0.0F, -2000.0F}) {
        ImGuiPlatformMonitor monitor;
        monitor.MainPos = monitor.WorkPos = {x, 0};
        monitor.MainSize = monitor.WorkSize = {2000, 1000};
        monitor.DpiScale = x < 0 ? 2 : 1;
        platform.Monitors.push_back(monitor);
    }
#if IMGUI_VERSION_NUM >= 19200
    app::io().ConfigDpiScaleFonts = true;
#else
    app::io().ConfigFlags |= ImGuiConfigFlags_DpiEnableScaleFonts;
#endif
    ImGui::GetMainViewport()->PlatformHandle = &platform;
}

TEST(each_viewport_has_its_own_gizmo_at_its_monitor_s_scale) {
    app a;
    object behind;
    object outside;
    mark_x_arrow(a.ctx);
    enable_viewports();
    a.run([&] {
        app::in_window("outside", {-1000, 100}, [&] { a.manipulate(&outside); });
        a.manipulate(&behind, HELVE_IMGUI_BEHIND_WINDOWS);
    });
    assert_int_equal(ImGui::GetPlatformIO().Viewports.Size, 2);
    assert_near(reach_of(ImGui::GetDrawData()->CmdLists[0], X_COLOR), 289, 11);
    a.drag({-620, 300}, {-720, 300});
    a.drag(arrow, pulled);
    assert_near(outside.x(), -1, 1e-5);
    assert_near(behind.x(), 1, 1e-5);
    ImGui::DestroyPlatformWindows();
}

#endif

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_arrows_reach_the_draw_list_in_the_style_s_colour_and_within_the_viewport),
        cmocka_unit_test(triangles_share_their_vertices_and_arrive_whole_however_many_there_are),
        cmocka_unit_test(a_disabled_block_fades_what_is_drawn),
        cmocka_unit_test(the_view_takes_the_framebuffer_s_scale_and_stays_in_logical_pixels),
        cmocka_unit_test(
            with_fonts_at_twice_the_scale_the_gizmo_is_twice_as_large_and_in_the_same_place),
        cmocka_unit_test(a_font_that_is_loaded_at_twice_the_size_counts_as_a_scale),
        cmocka_unit_test(a_font_that_is_loaded_large_and_scaled_down_for_sharpness_does_not),
        cmocka_unit_test(a_missing_view_or_draw_list_is_reported),
#ifdef IMGUI_HAS_DOCK
        cmocka_unit_test(a_docked_gizmo_drags_and_lets_go_when_another_tab_comes_to_the_front),
        cmocka_unit_test(a_gizmo_behind_the_windows_drags_through_the_hole_of_a_dock_space),
        cmocka_unit_test(each_viewport_has_its_own_gizmo_at_its_monitor_s_scale),
#endif
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
