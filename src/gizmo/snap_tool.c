#include "core/services.h"
#include "gizmo/pose.h"

#include <helve/context.h>
#include <helve/input.h>
#include <helve/settings.h>
#include <helve/snap_tool.h>
#include <helve/view.h>

#define CONTROL 1
#define COARSE_STEP 0.25
#define FINE_STEP 0.1

#define LENGTH_PX 11
#define RADIUS_PX 4.5

/* The gap beyond a tip is as wide on the screen as the arrow's reach, until the axis appears
 * shorter than this part of its length. */
#define MIN_FORESHORTENING 0.4

static void drag(helve_context *ctx, const helve_gizmo_pose *pose, helve_gizmo_pose *moved) {
    const uint32_t modifiers = helve_get_modifiers(ctx);
    const double step = modifiers & HELVE_MODIFIER_PRECISE ? FINE_STEP : COARSE_STEP;
    const helve_drag_options options = {.struct_size = sizeof options,
                                        .origin = pose->pivot_world,
                                        .axes = {pose->axes[helve_get_active_part(ctx) % 3]},
                                        .has_step = true,
                                        .step = modifiers & HELVE_MODIFIER_SNAP ? step : 0,
                                        .no_precision = true};
    moved->pivot_world = helve_drag_targets(ctx, pose, &options);
    moved->pixel_size = helve_get_pixel_size(ctx, moved->pivot_world);
}

static void draw_cylinder(helve_context *ctx, const helve_gizmo_pose *pose, int axis) {
    const helve_vec3 pixel =
        helve_mul(pose->axes[axis], helve_component(pose->signs, axis) * pose->pixel_size);
    const double foreshortening = helve_vec2_length(
        helve_camera_project_direction(helve_get_camera(ctx), pose->pivot_world, pixel));
    const double start_px = pose->arrow_tip_px + helve_get_style(ctx)->pick_radius_px /
                                                     fmax(foreshortening, MIN_FORESHORTENING);
    helve_set_lit(ctx, true);
    helve_draw_cylinder(
        ctx, helve_add_scaled(pose->pivot_world, pixel, start_px),
        helve_add_scaled(pose->pivot_world, pixel, start_px + hv_sized(ctx, LENGTH_PX)),
        hv_sized(ctx, RADIUS_PX) * pose->pixel_size, HELVE_SOLID);
}

static bool is_dragged(helve_status status) {
    return (status & (HELVE_HOT | HELVE_COMMITTED | HELVE_CANCELLED)) == HELVE_HOT;
}

/* It keeps the scope's priority, which is below that of the arrows. */
static void run(helve_context *ctx, void *user, const void *subject) {
    (void)user;
    const helve_gizmo_pose *given = subject;
    if (!(given->modes & HELVE_MODE_TRANSLATE) || is_dragged(given->status)) {
        return;
    }
    helve_gizmo_pose pose = *given;
    const helve_control_options control = hv_gizmo_control(ctx, pose.options);
    if (helve_begin_control(ctx, CONTROL, &control) & HELVE_HOT) {
        drag(ctx, given, &pose);
    }
    const bool dragged = is_dragged(helve_get_status(ctx));
    for (int axis = 0; axis < 3 && pose.pixel_size > 0; axis++) {
        const helve_status status = helve_set_part(ctx, (uint32_t)axis);
        const double opacity = dragged ? is_dragged(status) : helve_component(pose.opacities, axis);
        helve_color color = helve_get_style(ctx)->axis_colors[axis];
        if (is_dragged(status) && !pose.options->no_feedback) {
            helve_set_color(ctx, color);
            helve_draw_drag_feedback(ctx);
        }
        if (opacity > 0) {
            color.a *= (float)opacity;
            helve_set_color(ctx, helve_get_state_color(ctx, status, color));
            draw_cylinder(ctx, &pose, axis);
        }
    }
    helve_end_control(ctx);
}

helve_result helve_add_snap_tool(helve_context *ctx) {
    return helve_add_tool(ctx, HELVE_SNAP_TOOL, HELVE_TOPIC_GIZMO, run, NULL);
}

helve_id helve_snap_tool_control(helve_id scope, helve_id gizmo) {
    const helve_id tools = helve_id_child(scope, scope ? helve_id_child(scope, gizmo) : gizmo);
    return helve_id_child(helve_id_child(tools, HELVE_SNAP_TOOL), CONTROL);
}

const char *helve_snap_tool_part_name(uint32_t part) {
    static const char *const names[] = {"snap.x", "snap.y", "snap.z"};
    return part < 3 ? names[part] : NULL;
}
