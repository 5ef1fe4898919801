/* A Dear ImGui host, as one that used ImGuizmo would be: float matrices and one call. */
#include <helve/helve.h>
#include <helve/imgui.h>

#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl2.h>

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <SDL_opengl.h>

#include <algorithm>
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

static void make_camera(float view[16], float projection[16]) {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    const helve_mat4 look = helve_look_at({5, 4, 8}, {0, 0, 0}, {0, 1, 0});
    const helve_mat4 lens = helve_perspective(helve_radians(50), size.x / size.y, 0.1, 100);
    std::copy_n(look.m, 16, view);
    std::copy_n(lens.m, 16, projection);
}

static void show_gizmo(helve_imgui *imgui, const helve_gizmo_options &gizmo) {
    float view[16];
    float projection[16];
    make_camera(view, projection);

    helve_imgui_options options = {};
    options.gizmo = &gizmo;
    const helve_status status = helve_imgui_manipulate(imgui, view, projection, matrix, &options);
    if (status & (HELVE_COMMITTED | HELVE_CANCELLED)) {
        std::printf("%f %f %f\n", matrix[12], matrix[13], matrix[14]);
        std::fflush(stdout);
    }
}

static void run(SDL_Window *window, helve_context *ctx, helve_imgui *imgui) {
    helve_gizmo_options gizmo = {};
    gizmo.modes = HELVE_MODE_TRANSLATE;
    for (bool quit = false; !quit;) {
        ImGui_ImplOpenGL3_NewFrame();
        ImGui_ImplSDL2_NewFrame();
        ImGui::NewFrame();
        show_controls(ctx, &gizmo);
        show_gizmo(imgui, gizmo);
        ImGui::Render();

        glClearColor(0.14F, 0.15F, 0.18F, 1);
        glClear(GL_COLOR_BUFFER_BIT); /* your scene goes here */
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        SDL_GL_SwapWindow(window);

        SDL_WaitEventTimeout(nullptr, 16);
        for (SDL_Event event; SDL_PollEvent(&event);) {
            ImGui_ImplSDL2_ProcessEvent(&event);
            quit |= event.type == SDL_QUIT;
        }
    }
}

int main() {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window *window =
        SDL_CreateWindow("helve", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 800, 600,
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    SDL_GLContext gl = window ? SDL_GL_CreateContext(window) : nullptr;
    if (!gl) {
        SDL_Log("There is no window with OpenGL: %s", SDL_GetError());
        return 1;
    }
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplSDL2_InitForOpenGL(window, gl);
    ImGui_ImplOpenGL3_Init();

    helve_context *ctx = helve_create(nullptr);
    helve_imgui *imgui = ctx ? helve_imgui_create(ctx) : nullptr;
    const bool ready = imgui != nullptr;
    if (ready) {
        run(window, ctx, imgui);
    }
    helve_imgui_destroy(imgui);
    helve_destroy(ctx);

    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
    SDL_Quit();
    return ready ? 0 : 1;
}
