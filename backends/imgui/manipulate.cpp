/* A gizmo in one call. */
#include "adapter.h"

#include <helve/view.h>

helve_status helve_imgui_manipulate(helve_imgui *imgui, const float view[16],
                                    const float projection[16], float matrix[16],
                                    const helve_imgui_options *options) {
    helve_context *ctx = imgui->ctx;
    if (!view || !projection) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "helve_imgui_manipulate needs a view and a projection matrix.");
        return HELVE_REFUSED;
    }
    /* This is compiled into the host, so the host's struct is always the size of ours. */
    const helve_imgui_options given = options ? *options : helve_imgui_options{};
    helve_view camera = {};
    camera.depth_zero_to_one = given.depth_zero_to_one;
    camera.reversed_depth = given.reversed_depth;
    camera.flip_y = given.flip_y;
    camera.see_through = true;
    camera.id = ImGui::GetID("helve");
    if (given.gizmo && given.gizmo->object) {
        camera.id = helve_id_child(helve_id_child(camera.id, 0), given.gizmo->object);
    }
    camera.viewport_px = given.viewport_px;
    camera.view = helve_mat4_from_floats(view);
    camera.projection = helve_mat4_from_floats(projection);
    if (!hv_imgui_add_view(imgui, given.place, &camera, true)) {
        return 0;
    }
    helve_begin(ctx, &camera);
    helve_set_disabled(ctx, hv_imgui_is_disabled());
    const helve_status status = helve_gizmo_matrix_f(ctx, camera.id, matrix, given.gizmo);
    helve_end(ctx);
    helve_imgui_draw(imgui, helve_get_draw_data(ctx, camera.id),
                     given.place == HELVE_IMGUI_IN_WINDOW
                         ? ImGui::GetWindowDrawList()
                         : ImGui::GetBackgroundDrawList(ImGui::GetMainViewport()));
    return status;
}
