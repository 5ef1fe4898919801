/* A game's in-play editor: entities in floats, Dear ImGui, click to select, and helve's history.
 * It prints the selected entity's X and Z and its sight after each edit. */
#include "imgui_window.h"

#include <helve/helve.h>
#include <helve/imgui.h>

#include <imgui.h>

#include <cstdio>

struct Entity {
    float position[3];
    float rotation[4];
    float scale[3];
    float sight;
};

static const char *const names[] = {"Guard", "Archer", "Dog"};
static Entity entities[] = {{{0, 0, 0}, {0, 0, 0, 1}, {0.6F, 1, 0.6F}, 3},
                            {{-3, 0, -3}, {0, 0, 0, 1}, {0.6F, 1, 0.6F}, 2.5F},
                            {{3, 0, 2}, {0, 0, 0, 1}, {0.9F, 0.4F, 0.4F}, 1.5F}};
static int selected;
static helve_history *history;

static void print(const Entity &entity) {
    std::printf("%f %f %f\n", entity.position[0], entity.position[2], entity.sight);
    std::fflush(stdout);
}

/* An entity's id is its number, counted from 1. */
static void store(helve_context *ctx, void *, const helve_value *value) {
    Entity &entity = entities[value->target - 1];
    if (value->type == HELVE_VALUE_NUMBER) {
        helve_store(ctx, value, &entity.sight, sizeof entity.sight);
    } else {
        helve_target target = {};
        target.translation_f = entity.position;
        target.rotation_f = entity.rotation;
        target.scale_f = entity.scale;
        helve_store_target(ctx, value, &target);
    }
    print(entity);
}

static void record_edits(helve_context *ctx) {
    while (const helve_event *event = helve_next_event(ctx)) {
        helve_history_record_event(history, event, nullptr);
        if (event->type == HELVE_EVENT_FINISHED && event->changed) {
            print(entities[event->target - 1]);
        }
    }
}

/* A control that only draws is a button. Its low priority lets the handles win. */
static void show_entity(helve_context *ctx, int index) {
    const Entity &entity = entities[index];
    const helve_id id = helve_id_child(helve_id_of("entity"), static_cast<uint64_t>(index));
    const helve_status status = helve_begin_control(ctx, id, nullptr);
    helve_set_priority(ctx, HELVE_PRIORITY_WORLD);
    helve_set_layer(ctx, HELVE_LAYER_WORLD);
    helve_set_lit(ctx, true);
    helve_set_color(ctx, helve_get_state_color(ctx, status, helve_color_from_srgb(0x7A8699)));
    helve_draw_box(ctx, helve_vec3_from_floats(entity.position),
                   helve_quat_from_floats(entity.rotation),
                   helve_mul(helve_vec3_from_floats(entity.scale), 0.5), HELVE_SOLID);
    if (helve_end_control(ctx) & HELVE_CLICKED) {
        selected = index;
    }
}

static void edit_selected(helve_context *ctx, helve_gizmo_options gizmo) {
    Entity &entity = entities[selected];
    helve_handle_options on_the_ground = {};
    on_the_ground.locked_axes = 1U << 1;
    gizmo.object = on_the_ground.object = static_cast<helve_id>(selected) + 1;

    helve_gizmo_trs_f(ctx, helve_id_of("gizmo"), entity.position, entity.rotation, entity.scale,
                      &gizmo);
    helve_radius(ctx, helve_id_of("sight"), helve_vec3_from_floats(entity.position),
                 helve_wrap_float(ctx, &entity.sight), &on_the_ground);
}

static void show_scene(helve_context *ctx, helve_imgui *imgui, const helve_gizmo_options &gizmo) {
    float view[16];
    float projection[16];
    imgui_window_get_camera(view, projection);
    helve_view camera = {};
    camera.view = helve_mat4_from_floats(view);
    camera.projection = helve_mat4_from_floats(projection);
    if (!helve_imgui_new_frame(imgui, HELVE_IMGUI_BEHIND_WINDOWS, &camera)) {
        return;
    }
    helve_begin(ctx, &camera);
    for (int i = 0; i < IM_ARRAYSIZE(entities); i++) {
        show_entity(ctx, i);
    }
    edit_selected(ctx, gizmo);
    helve_end(ctx);
    helve_imgui_draw(imgui, helve_get_draw_data(ctx, camera.id), ImGui::GetBackgroundDrawList());
}

static void show_panel(helve_gizmo_options *gizmo) {
    ImGui::SetNextWindowPos({12, 12}, ImGuiCond_Once);
    ImGui::Begin("Level", nullptr, ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::ListBox("##entities", &selected, names, IM_ARRAYSIZE(names));
    ImGui::CheckboxFlags("Move", &gizmo->modes, HELVE_MODE_TRANSLATE);
    ImGui::SameLine();
    ImGui::CheckboxFlags("Turn", &gizmo->modes, HELVE_MODE_ROTATE);
    ImGui::SameLine();
    ImGui::CheckboxFlags("Scale", &gizmo->modes, HELVE_MODE_SCALE);
    if (ImGui::Button("Undo") || ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_Z)) {
        helve_history_undo(history);
    }
    ImGui::SameLine();
    if (ImGui::Button("Redo") || ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_Y)) {
        helve_history_redo(history);
    }
    ImGui::End();
}

int main() {
    if (!imgui_window_open()) {
        return 1;
    }
    helve_history_options history_options = {};
    history_options.store = store;
    helve_context *ctx = helve_create(nullptr);
    helve_imgui *imgui = ctx ? helve_imgui_create(ctx) : nullptr;
    history = imgui ? helve_history_create(ctx, &history_options) : nullptr;
    const bool ready = history != nullptr;

    helve_gizmo_options gizmo = {};
    gizmo.modes = HELVE_MODE_TRANSLATE;
    while (ready && imgui_window_begin_frame()) {
        show_panel(&gizmo);
        show_scene(ctx, imgui, gizmo);
        record_edits(ctx);
        imgui_window_end_frame();
    }

    helve_history_destroy(history);
    helve_imgui_destroy(imgui);
    helve_destroy(ctx);
    imgui_window_close();
    return ready ? 0 : 1;
}
