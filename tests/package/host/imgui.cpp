/* The adapter is compiled against the host's Dear ImGui, and reads the size of its display. */
#include <helve/helve.h>
#include <helve/imgui.h>

#include <imgui.h>

int main() {
    ImGui::CreateContext();
    ImGuiIO &io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {800, 500};
#if IMGUI_VERSION_NUM >= 19200
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#else
    io.Fonts->Build();
#endif
    ImGui::NewFrame();
    helve_view view = {};
    helve_imgui_new_frame(helve_imgui_create(helve_create(nullptr)), HELVE_IMGUI_BEHIND_WINDOWS,
                          &view);
    return view.viewport_px.width == 800 ? 0 : 1;
}
