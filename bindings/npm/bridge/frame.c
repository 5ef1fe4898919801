/* A view, and the gizmos in it. */
#include "bridge.h"

#include <stdlib.h>
#include <string.h>

void hv_js_begin(hv_bridge *bridge, double id, const double matrices[32], double x_px, double y_px,
                 double width_px, double height_px, double display_scale, bool depth_zero_to_one,
                 bool reversed_depth, bool flip_y) {
    helve_view view = {.struct_size = sizeof view,
                       .id = hv_id_from_js(id),
                       .viewport_px = {x_px, y_px, width_px, height_px},
                       .display_scale = display_scale,
                       .depth_zero_to_one = depth_zero_to_one,
                       .reversed_depth = reversed_depth,
                       .flip_y = flip_y};
    memcpy(&view.view, matrices, sizeof view.view);
    memcpy(&view.projection, matrices + 16, sizeof view.projection);
    helve_begin(bridge->ctx, &view);
}

void hv_js_end(hv_bridge *bridge) {
    helve_end(bridge->ctx);
}

void hv_js_remove_view(hv_bridge *bridge, double id) {
    helve_remove_view(bridge->ctx, hv_id_from_js(id));
}

bool hv_js_prepare_gizmo(hv_bridge *bridge, size_t target_count) {
    if (target_count > bridge->target_capacity) {
        free(bridge->targets);
        free(bridge->values);
        bridge->targets = calloc(target_count, sizeof *bridge->targets);
        bridge->values = calloc(target_count, sizeof *bridge->values);
        bridge->target_capacity = bridge->targets && bridge->values ? target_count : 0;
    }
    const helve_bounds free_range = {{-INFINITY, -INFINITY, -INFINITY},
                                     {INFINITY, INFINITY, INFINITY}};
    for (int i = 0; i <= HV_LIMIT_SCALE; i++) {
        bridge->limits[i] = free_range;
    }
    bridge->target_count = target_count;
    return target_count <= bridge->target_capacity;
}

void hv_js_set_target_id(hv_bridge *bridge, size_t index, double id) {
    bridge->targets[index] =
        (helve_target){.struct_size = sizeof(helve_target), .id = hv_id_from_js(id)};
}

void *hv_js_channel(hv_bridge *bridge, size_t index, hv_channel channel) {
    helve_target *target = &bridge->targets[index];
    hv_target_values *values = &bridge->values[index];
    switch (channel) {
    case HV_CHANNEL_TRANSLATION:
        return target->translation = &values->trs.translation;
    case HV_CHANNEL_ROTATION:
        return target->rotation = &values->trs.rotation;
    case HV_CHANNEL_SCALE:
        return target->scale = &values->trs.scale;
    case HV_CHANNEL_MATRIX:
        return target->matrix = &values->matrix;
    default:
        target->parent = &values->parent;
        return &values->parent;
    }
}

helve_vec3 *hv_js_limit(hv_bridge *bridge, hv_limit limit, bool upper) {
    return upper ? &bridge->limits[limit].max : &bridge->limits[limit].min;
}

static helve_axis_limits limits_of(helve_bounds range) {
    return (helve_axis_limits){helve_between(range.min.x, range.max.x),
                               helve_between(range.min.y, range.max.y),
                               helve_between(range.min.z, range.max.z)};
}

bool hv_js_gizmo(hv_bridge *bridge, double id, uint32_t modes, helve_space space, helve_pivot pivot,
                 uint32_t hidden, bool limited, bool disabled, bool flip_axes, bool no_feedback) {
    const helve_limits limits = {.position = limits_of(bridge->limits[HV_LIMIT_TRANSLATION]),
                                 .scale = limits_of(bridge->limits[HV_LIMIT_SCALE]),
                                 .turn_deg = limits_of(bridge->limits[HV_LIMIT_ANGLE])};
    helve_gizmo_override overrides[HELVE_GIZMO_HANDLE_COUNT];
    helve_gizmo_options options = {.struct_size = sizeof options,
                                   .modes = modes,
                                   .space = space,
                                   .pivot = pivot,
                                   .disabled = disabled,
                                   .flip_axes = flip_axes,
                                   .no_feedback = no_feedback,
                                   .limits = limited ? &limits : NULL,
                                   .overrides = overrides};
    for (uint32_t handle = 0; handle < HELVE_GIZMO_HANDLE_COUNT; handle++) {
        if (hidden >> handle & 1U) {
            overrides[options.override_count++] =
                (helve_gizmo_override){.struct_size = sizeof *overrides,
                                       .handle = (helve_gizmo_handle)handle,
                                       .disabled = true};
        }
    }
    return helve_gizmo(bridge->ctx, hv_id_from_js(id), bridge->targets, bridge->target_count,
                       &options) &
           HELVE_CHANGED;
}
