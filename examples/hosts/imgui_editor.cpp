/* The usual Dear ImGui editor: the scene is a texture in a panel, and its depth hides the handles.
 * It has a toolbar over the image, an orbiting camera and undo.
 * It prints an object's X, Z and range after each edit. */
#include "imgui_window.h"
#include "scene_texture.h"

#include <helve/font.h>
#include <helve/gl.h>
#include <helve/helve.h>
#include <helve/imgui.h>

#include <SDL_video.h>
#include <imgui.h>

#include <cmath>
#include <cstdio>

struct Object {
    const char *name;
    unsigned color;
    helve_trs trs;
    double range;
};

static Object objects[] = {
    {"Crate", 0xA88F6C, {{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}}, 2.5},
    {"Wall", 0x7F8BA0, {{0.2, 0.25, 3}, {0, 0, 0, 1}, {2, 1.5, 0.3}}, 1.5},
    {"Pillar", 0x8FA08A, {{3, 0.75, -1.9}, {0, 0, 0, 1}, {0.7, 2.5, 0.7}}, 1}};
static int selected;

static helve_context *ctx;
static helve_imgui *imgui;
static helve_gl *overlay;
static helve_fonts *fonts;
static helve_history *history;
static helve_gizmo_options gizmo;
static helve_orbit camera = helve_orbit_default();
static SceneTexture scene;

static void print_error(void *, helve_result, const char *message) {
    std::fprintf(stderr, "helve: %s\n", message);
}

static void print(const Object &object) {
    std::printf("%f %f %f\n", object.trs.translation.x, object.trs.translation.z, object.range);
    std::fflush(stdout);
}

/* Undo, redo and cancelling all come here. An object's id is its number, counted from 1. */
static void store(helve_context *, void *, const helve_value *value) {
    Object &object = objects[value->target - 1];
    if (value->type == HELVE_VALUE_NUMBER) {
        helve_store(ctx, value, &object.range, sizeof object.range);
    } else {
        helve_store(ctx, value, &object.trs, sizeof object.trs);
    }
    print(object);
}

static void record_edits() {
    while (const helve_event *event = helve_next_event(ctx)) {
        helve_history_record_event(history, event, nullptr);
        if (event->type == HELVE_EVENT_FINISHED && event->changed) {
            print(objects[event->target - 1]);
        }
    }
}

static void edit_selected() {
    Object &object = objects[selected];
    gizmo.object = static_cast<helve_id>(selected) + 1;
    helve_gizmo_trs(ctx, helve_id_of("gizmo"), &object.trs, &gizmo);

    helve_handle_options ring = {};
    ring.object = gizmo.object;
    ring.locked_axes = 1U << 1;
    helve_set_layer(ctx, HELVE_LAYER_WORLD); /* so that the scene's depth hides it */
    helve_radius(ctx, helve_id_of("range"), object.trs.translation, &object.range, &ring);
}

static void steer_camera(helve_rect rect) {
    if (!helve_imgui_is_pointer_free(imgui, HELVE_IMGUI_IN_WINDOW)) {
        return;
    }
    const ImGuiIO &io = ImGui::GetIO();
    const helve_vec2 size = {rect.width, rect.height};
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Left) ||
        ImGui::IsMouseDragging(ImGuiMouseButton_Right)) {
        helve_orbit_turn(&camera, {io.MouseDelta.x, io.MouseDelta.y});
    } else if (ImGui::IsMouseDragging(ImGuiMouseButton_Middle)) {
        helve_orbit_pan(&camera, size, {io.MouseDelta.x, io.MouseDelta.y});
    } else if (io.MouseWheel != 0) {
        helve_orbit_zoom(&camera, size, {io.MousePos.x - rect.x, io.MousePos.y - rect.y},
                         std::pow(1.15, io.MouseWheel));
    }
}

static void render(const helve_view &view) {
    scene_texture_begin(&scene, view);
    scene_texture_draw_box(scene, {{0, -0.55, 0}, {0, 0, 0, 1}, {8, 0.1, 8}}, 0x3C414C);
    for (const Object &object : objects) {
        scene_texture_draw_box(scene, object.trs, object.color);
    }
    const helve_draw_data *data = helve_get_draw_data(ctx, view.id);
    helve_output output = {};
    output.text = helve_fonts_layout_text(fonts, data);
    helve_gl_draw_options options = {};
    options.output = &output;
    options.depth_texture = scene.depth;
    helve_gl_draw(overlay, data, &options);
    scene_texture_end();
}

static void show_mode(const char *label, uint32_t mode) {
    if (ImGui::RadioButton(label, gizmo.modes == mode)) {
        gizmo.modes = mode;
    }
    ImGui::SameLine();
}

static void show_step(const char *label, const char *step, ImGuiKey key,
                      bool (*take)(helve_history *)) {
    ImGui::SameLine();
    ImGui::BeginDisabled(!step);
    if (ImGui::Button(label) || ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | key)) {
        take(history);
    }
    ImGui::EndDisabled();
}

static void show_toolbar() {
    const float margin = ImGui::GetFontSize() / 2;
    const ImVec2 corner = ImGui::GetItemRectMin(); /* of the image */
    ImGui::GetWindowDrawList()->AddRectFilled(
        corner, {ImGui::GetItemRectMax().x, corner.y + ImGui::GetFrameHeight() + 2 * margin},
        IM_COL32(0, 0, 0, 120));
    ImGui::SetCursorScreenPos({corner.x + margin, corner.y + margin});
    show_mode("Move", HELVE_MODE_TRANSLATE);
    show_mode("Rotate", HELVE_MODE_ROTATE);
    show_mode("Scale", HELVE_MODE_SCALE);
    ImGui::Checkbox("Snap", &helve_get_settings(ctx)->snapping);
    show_step("Undo", helve_history_get_undo_name(history, 0), ImGuiKey_Z, helve_history_undo);
    show_step("Redo", helve_history_get_redo_name(history, 0), ImGuiKey_Y, helve_history_redo);
}

static void show_scene() {
    helve_view view = {};
    if (!helve_imgui_new_frame(imgui, HELVE_IMGUI_IN_WINDOW, &view)) {
        return;
    }
    const helve_rect rect = view.viewport_px;
    steer_camera(rect);
    helve_orbit_apply(&camera, &view);
    view.projection = helve_orbit_projection(&camera, {rect.width, rect.height}, 0.1);

    helve_begin(ctx, &view);
    edit_selected();
    helve_end(ctx);

    render(view);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): it is a pointer before Dear ImGui 1.91.4 */
    const auto texture = (ImTextureID)(intptr_t)scene.color;
    ImGui::Image(texture, ImGui::GetContentRegionAvail(), {0, 1}, {1, 0});
    show_toolbar();
}

static void show_objects() {
    for (int i = 0; i < IM_ARRAYSIZE(objects); i++) {
        if (ImGui::Selectable(objects[i].name, selected == i)) {
            selected = i;
        }
    }
    ImGui::SeparatorText("Camera");
    ImGui::TextDisabled("Drag: orbit\nMiddle drag: pan\nWheel: zoom");
}

static void show_panel(const char *title, float left, float right, void (*show)()) {
    ImGui::SetNextWindowPos({left, 0});
    ImGui::SetNextWindowSize({right - left, ImGui::GetIO().DisplaySize.y});
    if (ImGui::Begin(title, nullptr,
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize |
                         ImGuiWindowFlags_NoCollapse)) {
        show();
    }
    ImGui::End();
}

static bool create() {
    helve_context_options context_options = {};
    helve_gl_options gl_options = {};
    helve_fonts_options fonts_options = {};
    context_options.on_error = gl_options.on_error = fonts_options.on_error = print_error;
    helve_history_options history_options = {};
    history_options.store = store;

    ctx = helve_create(&context_options);
    imgui = ctx ? helve_imgui_create(ctx) : nullptr;
    history = ctx ? helve_history_create(ctx, &history_options) : nullptr;
    overlay =
        helve_gl_create(reinterpret_cast<helve_gl_load_fn *>(SDL_GL_GetProcAddress), &gl_options);
    fonts = helve_fonts_create(&fonts_options);
    return imgui && history && overlay && fonts;
}

int main() {
    if (!imgui_window_open()) {
        return 1;
    }
    const bool ready = create();
    gizmo.modes = HELVE_MODE_TRANSLATE;
    helve_orbit_set_perspective(&camera, {5, 4, 8}, {0, 0, 0}, {0, 1, 0}, helve_radians(50),
                                nullptr);
    ImGui::GetStyle().WindowBorderSize = 0;

    while (ready && imgui_window_begin_frame()) {
        show_panel("Objects", 0, 160, show_objects);
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
        show_panel("Scene", 160, ImGui::GetIO().DisplaySize.x, show_scene);
        ImGui::PopStyleVar();
        record_edits();
        imgui_window_end_frame();
    }

    helve_fonts_destroy(fonts);
    helve_gl_destroy(overlay);
    helve_history_destroy(history);
    helve_imgui_destroy(imgui);
    helve_destroy(ctx);
    imgui_window_close();
    return ready ? 0 : 1;
}
