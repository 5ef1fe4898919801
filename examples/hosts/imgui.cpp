/* A Dear ImGui host, as one that used ImGuizmo would be: float matrices and one call. */
#include "imgui_window.h"

#include <helve/helve.h>
#include <helve/imgui.h>

#include <imgui.h>

#include <cstdio>

static float matrix[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

static void show_controls(helve_context *ctx, helve_gizmo_options *gizmo) {
    ImGui::SetNextWindowPos({12, 12}, ImGuiCond_Once);
    ImGui::Begin("Gizmo", nullptr, ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::CheckboxFlags("Translate", &gizmo->modes, HELVE_MODE_TRANSLATE);
    ImGui::CheckboxFlags("Rotate", &gizmo->modes, HELVE_MODE_ROTATE);
    ImGui::CheckboxFlags("Scale", &gizmo->modes, HELVE_MODE_SCALE);
    bool local = gizmo->space == HELVE_SPACE_LOCAL;
    ImGui::Checkbox("Local axes", &local);
    gizmo->space = local ? HELVE_SPACE_LOCAL : HELVE_SPACE_WORLD;
    ImGui::Checkbox("Snap", &helve_get_settings(ctx)->snapping);
    ImGui::DragFloat3("Position", matrix + 12, 0.01F);
    ImGui::End();
}

static void show_gizmo(helve_imgui *imgui, const helve_gizmo_options &gizmo) {
    float view[16];
    float projection[16];
    imgui_window_get_camera(view, projection);

    helve_imgui_options options = {};
    options.gizmo = &gizmo;
    const helve_status status = helve_imgui_manipulate(imgui, view, projection, matrix, &options);
    if (status & (HELVE_COMMITTED | HELVE_CANCELLED)) {
        std::printf("%f %f %f\n", matrix[12], matrix[13], matrix[14]);
        std::fflush(stdout);
    }
}

int main() {
    if (!imgui_window_open()) {
        return 1;
    }
    helve_context *ctx = helve_create(nullptr);
    helve_imgui *imgui = ctx ? helve_imgui_create(ctx) : nullptr;
    const bool ready = imgui != nullptr;

    helve_gizmo_options gizmo = {};
    gizmo.modes = HELVE_MODE_TRANSLATE;
    while (ready && imgui_window_begin_frame()) {
        show_controls(ctx, &gizmo);
        show_gizmo(imgui, gizmo);
        imgui_window_end_frame();
    }

    helve_imgui_destroy(imgui);
    helve_destroy(ctx);
    imgui_window_close();
    return ready ? 0 : 1;
}
