/* A context, its settings and its input. */
#include "bridge.h"

#include <stdlib.h>
#include <string.h>

static helve_mat4 scratch[2];

void *hv_js_scratch(void) {
    return scratch;
}

size_t hv_js_scratch_size(void) {
    return sizeof scratch;
}

static void on_error(void *user, helve_result code, const char *message) {
    (void)user;
    (void)code;
    hv_host_error(message);
}

hv_bridge *hv_js_create(void) {
    hv_bridge *bridge = calloc(1, sizeof *bridge);
    if (!bridge) {
        return NULL;
    }
    const helve_context_options options = {
        .struct_size = sizeof options, .validate = true, .on_error = on_error};
    bridge->ctx = helve_create(&options);
    bridge->flattener = helve_flattener_create(NULL);
    if (!bridge->ctx || !bridge->flattener) {
        hv_js_destroy(bridge);
        return NULL;
    }
    bridge->default_style = *helve_get_style(bridge->ctx);
    return bridge;
}

void hv_js_destroy(hv_bridge *bridge) {
    helve_flattener_destroy(bridge->flattener);
    helve_destroy(bridge->ctx);
    free(bridge->targets);
    free(bridge->values);
    free(bridge);
}

/* Lines keep their width, and the pointer its reach. */
static void resize_gizmo(helve_style *style, const helve_style *usual, double size) {
    style->axis_length_px = size * usual->axis_length_px;
    style->arrow_head_length_px = size * usual->arrow_head_length_px;
    style->arrow_head_radius_px = size * usual->arrow_head_radius_px;
    style->scale_tip_size_px = size * usual->scale_tip_size_px;
    style->centre_radius_px = size * usual->centre_radius_px;
    style->plane_start_px = size * usual->plane_start_px;
    style->plane_size_px = size * usual->plane_size_px;
    style->ring_radius_px = size * usual->ring_radius_px;
    style->view_ring_radius_px = size * usual->view_ring_radius_px;
    style->combined_scale_length_px = size * usual->combined_scale_length_px;
    style->combined_arrow_start_px = size * usual->combined_arrow_start_px;
    style->combined_arrow_length_px = size * usual->combined_arrow_length_px;
}

bool hv_js_configure(hv_bridge *bridge, const char *name, double value) {
    helve_settings *settings = helve_get_settings(bridge->ctx);
    helve_style *style = helve_get_style(bridge->ctx);
    if (strcmp(name, "gizmoSize") == 0) {
        resize_gizmo(style, &bridge->default_style, value);
        return true;
    }
    const struct {
        const char *name;
        bool *flag;
        double *number;
        helve_color *color;
    } fields[] = {
        {"snapping", .flag = &settings->snapping},
        {"snapToGrid", .flag = &settings->snap_to_grid},
        {"snapDistance", .number = &settings->snap_distance},
        {"snapDegrees", .number = &settings->snap_deg},
        {"snapScale", .number = &settings->snap_scale},
        {"xColor", .color = &style->axis_colors[0]},
        {"yColor", .color = &style->axis_colors[1]},
        {"zColor", .color = &style->axis_colors[2]},
        {"highlightColor", .color = &style->highlight_color},
    };
    for (size_t i = 0; i < sizeof fields / sizeof fields[0]; i++) {
        if (strcmp(fields[i].name, name) != 0) {
            continue;
        }
        if (fields[i].flag) {
            *fields[i].flag = value != 0;
        } else if (fields[i].number) {
            *fields[i].number = value;
        } else if (fields[i].color) {
            *fields[i].color = helve_color_from_srgb((uint32_t)helve_clamp(value, 0, 0xFFFFFF));
        }
        return true;
    }
    return false;
}

bool hv_js_feed(hv_bridge *bridge, helve_input_type type, uint32_t detail, helve_pointer_kind kind,
                uint32_t pointer_id, double x_px, double y_px) {
    /* Each type reads only its own field. */
    const helve_input input = {
        .struct_size = sizeof input,
        .type = type,
        .pointer = {.kind = kind, .id = pointer_id, .position_px = {x_px, y_px}},
        .buttons = detail,
        .modifiers = detail,
        .command = (helve_command)detail,
        .character = detail};
    return helve_feed(bridge->ctx, &input);
}

bool hv_js_needs_redraw(hv_bridge *bridge) {
    return helve_needs_redraw(bridge->ctx);
}

bool hv_js_has_capture(hv_bridge *bridge) {
    return helve_has_capture(bridge->ctx);
}
