/* A Dear ImGui that has no window and no renderer, in any version that the adapter supports. */
#ifndef TESTS_ADAPTERS_IMGUI_APP_H
#define TESTS_ADAPTERS_IMGUI_APP_H

#include <helve/helve.h>
#include <helve/imgui.h>

#include <imgui.h>
#include <imgui_internal.h>

#include <cstdlib>
#include <functional>
#include <vector>

extern "C" {
#include "support/check.h"
}

/* Orthographic: a viewport of 400 x 400 shows 100 pixels to the unit. */
static const float view[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -10, 1};
static const float projection[16] = {0.5F, 0, 0, 0, 0, 0.5F, 0, 0, 0, 0, -0.02F, 0, 0, 0, -1, 1};

/* In a viewport at the origin: on the X arrow, one unit farther, and on nothing. */
static const ImVec2 arrow = {260, 200};
static const ImVec2 pulled = {360, 200};
static const ImVec2 nothing = {60, 60};

struct object {
    float matrix[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    helve_status statuses = 0;

    explicit object(float y = 0) {
        matrix[13] = y;
    }
    float x() const {
        return matrix[12];
    }
    float y() const {
        return matrix[13];
    }
};

struct app {
    int errors = 0;
    int allocations = 0;
    bool has_memory = true;
    helve_context *ctx = create_context();
    helve_imgui *imgui = helve_imgui_create(ctx);
    helve_gizmo_options gizmo = {};
    std::function<void()> show;

    app() {
        open_imgui();
    }
    app(const app &) = delete;
    app &operator=(const app &) = delete;

    ~app() {
        ImGui::DestroyContext();
        helve_imgui_destroy(imgui);
        helve_destroy(ctx);
    }

    helve_context *create_context() {
        helve_context_options options = {};
        options.validate = true;
        options.error_user = options.allocator.user = this;
        options.on_error = [](void *user, helve_result, const char *) {
            static_cast<app *>(user)->errors++;
        };
        options.allocator.reallocate = [](void *user, void *block, size_t size) -> void * {
            if (size == 0) {
                std::free(block);
                return nullptr;
            }
            static_cast<app *>(user)->allocations++;
            return static_cast<app *>(user)->has_memory ? std::realloc(block, size) : nullptr;
        };
        return helve_create(&options);
    }

    static void open_imgui() {
        ImGui::SetCurrentContext(ImGui::CreateContext());
        io().DisplaySize = {800, 400};
        io().IniFilename = nullptr;
        io().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
#ifdef IMGUI_HAS_TEXTURES
        io().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#else
        io().Fonts->Build();
#endif
        ImGui::GetStyle().WindowBorderSize = 0;
    }

    static ImGuiIO &io() {
        return ImGui::GetIO();
    }

    void frame() const {
        ImGui::NewFrame();
        show();
        ImGui::Render();
#ifdef IMGUI_HAS_VIEWPORT
        ImGui::UpdatePlatformWindows();
#endif
    }

    /* Dear ImGui lets one change of the pointer through in each frame. */
    void settle() const {
        for (int i = 0; i < 6; i++) {
            frame();
        }
        assert_int_equal(errors, 0);
    }

    void run(std::function<void()> next) {
        show = std::move(next);
        settle();
    }

    void move(ImVec2 to) const {
        io().AddMousePosEvent(to.x, to.y);
        settle();
    }

    void button(bool down, int which = ImGuiMouseButton_Left) const {
        io().AddMouseButtonEvent(which, down);
        settle();
    }

    /* The pointer arrives and presses in one frame. */
    void jump_and_press(ImVec2 at) const {
        io().AddMousePosEvent(at.x, at.y);
        button(true);
    }

    void start_drag(ImVec2 from, ImVec2 to) const {
        move(from);
        button(true);
        move(to);
    }

    void drag(ImVec2 from, ImVec2 to) const {
        start_drag(from, to);
        button(false);
    }

    static void queue_key(ImGuiKey key, char character = 0) {
        io().AddKeyEvent(key, true);
        io().AddInputCharacter(static_cast<unsigned>(character));
        io().AddKeyEvent(key, false);
    }

    void tap(ImGuiKey key, char character = 0) const {
        queue_key(key, character);
        settle();
    }

    /* In the current window, or else in the left half of the display. */
    void manipulate(object *edited, helve_imgui_place place = HELVE_IMGUI_IN_WINDOW) const {
        helve_imgui_options options = {};
        options.place = place;
        options.gizmo = &gizmo;
        if (place == HELVE_IMGUI_BEHIND_WINDOWS) {
            options.viewport_px = {0, 0, 400, 400};
        }
        edited->statuses |=
            helve_imgui_manipulate(imgui, view, projection, edited->matrix, &options);
    }

    /* A view that is written out, in the current window. */
    void in_view(helve_id id, const std::function<void()> &content) const {
        helve_view camera = {};
        camera.id = id;
        camera.view = helve_mat4_from_floats(view);
        camera.projection = helve_mat4_from_floats(projection);
        if (helve_imgui_new_frame(imgui, HELVE_IMGUI_IN_WINDOW, &camera)) {
            helve_begin(ctx, &camera);
            content();
            helve_end(ctx);
            helve_imgui_draw(imgui, helve_get_draw_data(ctx, id), ImGui::GetWindowDrawList());
        }
    }

    void edit_in_view(helve_id id, object *edited) const {
        in_view(id, [&] {
            edited->statuses |=
                helve_gizmo_matrix_f(ctx, helve_id_of("gizmo"), edited->matrix, &gizmo);
        });
    }

    static void in_window(const char *name, ImVec2 position, const std::function<void()> &content,
                          ImGuiWindowFlags flags = 0) {
        ImGui::SetNextWindowPos(position, ImGuiCond_Once);
        ImGui::SetNextWindowSize({400, 400});
        ImGui::Begin(name, nullptr, ImGuiWindowFlags_NoDecoration | flags);
        content();
        ImGui::End();
    }

    /* From now on, shows one window in the left half of the display. */
    void run_in_window(const std::function<void()> &content) {
        run([content] { in_window("scene", {0, 0}, content, ImGuiWindowFlags_NoMove); });
    }
};

#endif
