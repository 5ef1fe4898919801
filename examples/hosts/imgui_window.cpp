#include "imgui_window.h"

#include <helve/math.h>

#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl2.h>

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <SDL_opengl.h>

static SDL_Window *window;

bool imgui_window_open() {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    window = SDL_CreateWindow("helve", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 800, 600,
                              SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    SDL_GLContext gl = window ? SDL_GL_CreateContext(window) : nullptr;
    if (!gl) {
        SDL_Log("There is no window with OpenGL 3.3: %s", SDL_GetError());
        return false;
    }
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplSDL2_InitForOpenGL(window, gl);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    return true;
}

void imgui_window_close() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
    SDL_Quit();
}

bool imgui_window_begin_frame() {
    SDL_WaitEventTimeout(nullptr, 16);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        ImGui_ImplSDL2_ProcessEvent(&event);
        if (event.type == SDL_QUIT) {
            return false;
        }
    }
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    ImGui::NewFrame();
    return true;
}

void imgui_window_end_frame() {
    ImGui::Render();
    glClearColor(0.14F, 0.15F, 0.18F, 1);
    glClear(GL_COLOR_BUFFER_BIT); /* your scene goes here */
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    SDL_GL_SwapWindow(window);
}

void imgui_window_get_camera(float view[16], float projection[16]) {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    const helve_mat4 look = helve_look_at({5, 4, 8}, {0, 0, 0}, {0, 1, 0});
    const helve_mat4 lens = helve_perspective(helve_radians(50), size.x / size.y, 0.1, 100);
    helve_mat4_to_floats(&look, view);
    helve_mat4_to_floats(&lens, projection);
}
