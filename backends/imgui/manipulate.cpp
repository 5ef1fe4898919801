/* The gizmo and the orientation cube, each in one call. */
#include "adapter.h"

#include <helve/orbit.h>
#include <helve/view.h>

/* This is compiled into the host, so the host's structs are always the size of ours. */
template <typename Options> static Options or_defaults(const Options *options) {
    return options ? *options : Options{};
}

/* Runs `show` with the view's id, in a view of its own, and draws that. */
template <typename Show>
static helve_status in_one_call(helve_imgui *imgui, helve_id id, const float view[16],
                                const float projection[16], const helve_imgui_options &given,
                                Show show) {
    helve_context *ctx = imgui->ctx;
    if (!view || !projection) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "helve_imgui_manipulate needs a view and a projection matrix.");
        return HELVE_REFUSED;
    }
    helve_view camera = {};
    camera.depth_zero_to_one = given.depth_zero_to_one;
    camera.reversed_depth = given.reversed_depth;
    camera.flip_y = given.flip_y;
    camera.see_through = true;
    camera.id = id;
    camera.viewport_px = given.viewport_px;
    camera.view = helve_mat4_from_floats(view);
    camera.projection = helve_mat4_from_floats(projection);
    if (!hv_imgui_add_view(imgui, given.place, &camera, true)) {
        return 0;
    }
    helve_begin(ctx, &camera);
    helve_set_disabled(ctx, hv_imgui_is_disabled());
    const helve_status status = show(camera.id);
    helve_end(ctx);
    helve_imgui_draw(imgui, helve_get_draw_data(ctx, camera.id),
                     given.place == HELVE_IMGUI_IN_WINDOW
                         ? ImGui::GetWindowDrawList()
                         : ImGui::GetBackgroundDrawList(ImGui::GetMainViewport()));
    return status;
}

/* `show` also gets the gizmo's options. */
template <typename Show>
static helve_status run_gizmo(helve_imgui *imgui, const float view[16], const float projection[16],
                              const helve_imgui_options &given, Show show) {
    helve_gizmo_options gizmo = or_defaults(given.gizmo);
    helve_mat4 delta;
    gizmo.delta = gizmo.delta ? gizmo.delta : &delta;
    *gizmo.delta = helve_mat4_identity();
    helve_id id = ImGui::GetID("helve");
    if (gizmo.object) {
        id = helve_id_child(helve_id_child(id, 0), gizmo.object);
    }
    const helve_status status = in_one_call(imgui, id, view, projection, given,
                                            [&](helve_id own) { return show(own, &gizmo); });
    if (given.delta_matrix) {
        helve_mat4_to_floats(gizmo.delta, given.delta_matrix);
    }
    return status;
}

helve_status helve_imgui_manipulate(helve_imgui *imgui, const float *view, const float *projection,
                                    float *matrix, const helve_imgui_options *options) {
    return run_gizmo(imgui, view, projection, or_defaults(options),
                     [&](helve_id id, const helve_gizmo_options *gizmo) {
                         return helve_gizmo_matrix_f(imgui->ctx, id, matrix, gizmo);
                     });
}

helve_status helve_imgui_manipulate_targets(helve_imgui *imgui, const float *view,
                                            const float *projection, const helve_target *targets,
                                            size_t count, const helve_imgui_options *options) {
    return run_gizmo(imgui, view, projection, or_defaults(options),
                     [&](helve_id id, const helve_gizmo_options *gizmo) {
                         return helve_gizmo(imgui->ctx, id, targets, count, gizmo);
                     });
}

/* Returns false if the camera and the distance make no orbit. */
static bool find_orbit(const helve_camera &camera, double distance, helve_vec3 world_up,
                       helve_orbit *orbit) {
    *orbit = helve_orbit_default();
    orbit->world_up = world_up;
    orbit->left_handed = helve_dot(helve_cross(camera.forward, camera.up), camera.right) < 0;
    return distance > 0 &&
           helve_orbit_set_perspective(orbit, camera.eye,
                                       helve_add_scaled(camera.eye, camera.forward, distance),
                                       camera.up, orbit->fov_rad, nullptr) == HELVE_OK;
}

/* The host's matrix is moved as the orbit was, so it keeps whatever conventions it has. */
static void move_view(const helve_orbit &from, const helve_orbit &to, float view[16]) {
    const helve_mat4 before = helve_look_at(from.eye, from.target, from.up);
    const helve_mat4 after = helve_look_at(to.eye, to.target, to.up);
    helve_mat4 back = helve_mat4_identity();
    helve_mat4_invert(&before, &back);
    const helve_mat4 given = helve_mat4_from_floats(view);
    const helve_mat4 conventions = helve_mat4_multiply(&given, &back);
    const helve_mat4 moved = helve_mat4_multiply(&conventions, &after);
    helve_mat4_to_floats(&moved, view);
}

static helve_status run_cube(helve_context *ctx, helve_id id, float view[16], double distance,
                             const helve_imgui_options &given) {
    const helve_camera *camera = helve_get_camera(ctx);
    helve_orbit from;
    if (!camera) {
        return HELVE_DISABLED;
    }
    if (!find_orbit(*camera, distance, given.world_up, &from)) {
        return helve_refuse(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                            "helve_imgui_manipulate_view needs a positive, finite distance.");
    }
    helve_orientation_options cube = or_defaults(given.cube);
    helve_vec2 travel_px;
    cube.travel_px = cube.travel_px ? cube.travel_px : &travel_px;
    helve_vec3 side;
    const helve_status status = helve_orientation_cube(ctx, id, &side, &cube);
    helve_orbit to = from;
    if (status & HELVE_CLICKED) {
        helve_orbit_align(&to, side);
    } else if (status & HELVE_CHANGED) {
        helve_orbit_turn(&to, *cube.travel_px);
    } else {
        return status;
    }
    move_view(from, to, view);
    return status | HELVE_CHANGED;
}

helve_status helve_imgui_manipulate_view(helve_imgui *imgui, float *view, const float *projection,
                                         double distance, const helve_imgui_options *options) {
    const helve_imgui_options given = or_defaults(options);
    return in_one_call(
        imgui, ImGui::GetID("helve cube"), view, projection, given,
        [&](helve_id id) { return run_cube(imgui->ctx, id, view, distance, given); });
}
