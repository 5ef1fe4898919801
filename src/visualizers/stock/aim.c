/* The dot that aims a directional light. It moves on a sphere about the light. */
#include "visualizers/stock/common.h"

#include <helve/handle_kit.h>
#include <helve/input.h>

#include <stdio.h>

#define START_MARK_PX 7
#define GUIDE_OPACITY 0.45F
#define READOUT_GAP_PX 16

/* The direction to where the line of sight through `held` meets a sphere: on the half of it that
 * `start` is on, or else on its outline. */
static helve_vec3 aim_through(const helve_camera *camera, helve_vec3 centre, double radius,
                              helve_vec3 start, helve_vec3 held) {
    const helve_vec3 sight = helve_camera_sight(camera, held);
    const helve_vec3 offset = helve_sub(held, centre);
    const helve_vec3 across = helve_add_scaled(offset, sight, -helve_dot(offset, sight));
    const double depth = sqrt(fmax(radius * radius - helve_dot(across, across), 0));
    const bool is_far =
        helve_dot(start, helve_camera_sight(camera, helve_add_scaled(centre, start, radius))) > 0;
    return helve_normalize(helve_add_scaled(across, sight, is_far ? depth : -depth));
}

/* The sphere's outline, the direction at the press, and the angle that was swept from there. */
static void draw_guide(const helve_visit *visit, helve_vec3 centre, double radius, helve_vec3 start,
                       helve_vec3 now, double angle_rad) {
    helve_context *ctx = visit->ctx;
    const helve_style *style = helve_get_style(ctx);
    const helve_vec3 across = helve_cross(start, now);
    const helve_vec3 spoke = helve_mul(start, radius);
    helve_color color = helve_get_scope(ctx)->paint.color;
    helve_set_line_width(ctx, style->guide_width_px);
    if (!helve_is_zero(helve_normalize(across))) {
        helve_draw_arc(ctx, centre, across, spoke, angle_rad, HELVE_WIRE);
        helve_set_color(ctx, (helve_color){color.r, color.g, color.b, (float)style->fill_opacity});
        helve_draw_arc(ctx, centre, across, spoke, angle_rad, HELVE_SOLID);
    }
    color.a *= GUIDE_OPACITY;
    helve_set_color(ctx, color);
    helve_draw_circle(ctx, centre, helve_camera_sight(visit->camera, centre), radius, HELVE_WIRE);
    helve_set_color(ctx, style->neutral_color);
    helve_draw_dotted_line(ctx, centre, helve_add(centre, spoke), 0);
    const helve_vec3 mark = helve_add(centre, spoke);
    const double mark_px = hv_sized(ctx, START_MARK_PX);
    helve_draw_point(ctx, mark, mark_px);
    helve_set_color(ctx, style->cap_edge_color);
    helve_draw_point(ctx,
                     helve_add_scaled(mark, helve_camera_sight(visit->camera, mark),
                                      2 * helve_get_pixel_size(ctx, mark)),
                     mark_px + 2 * style->cap_edge_px);
}

/* By whole numbers, which no locale changes. */
static void format_hundredths(char text[16], double value) {
    const int hundredths = (int)lround(fabs(value) * 100);
    snprintf(text, 16, "%s%d.%02d", value < 0 && hundredths > 0 ? "-" : "", hundredths / 100,
             hundredths % 100);
}

/* Above or below the dot, away from the light; it slides sideways to stay in the view. */
static void draw_readout(const helve_visit *visit, helve_vec3 dot, helve_vec3 now,
                         double angle_rad) {
    helve_context *ctx = visit->ctx;
    const helve_rect view = visit->camera->viewport_px;
    helve_vec2 dot_px;
    if (!helve_camera_project(visit->camera, dot, &dot_px)) {
        return;
    }
    char parts[3][16];
    for (int i = 0; i < 3; i++) {
        format_hundredths(parts[i], helve_component(now, i));
    }
    const int tenths = (int)lround(helve_degrees(angle_rad) * 10);
    char text[96];
    snprintf(text, sizeof text, "%d.%d\xC2\xB0 (%s, %s, %s)", tenths / 10, tenths % 10, parts[0],
             parts[1], parts[2]);
    const bool is_above = helve_dot(now, visit->camera->up) > 0;
    const helve_label_options options = {
        .offset_px = {0, hv_sized(ctx, is_above ? -READOUT_GAP_PX : READOUT_GAP_PX)},
        .alignment = {helve_clamp((dot_px.x - view.x) / view.width, 0, 1), is_above},
        .background = helve_get_style(ctx)->label_background};
    helve_set_color(ctx, helve_get_style(ctx)->label_color);
    helve_draw_label(ctx, dot, text, &options);
}

static void draw_feedback(const helve_visit *visit, helve_vec3 centre, double radius,
                          helve_vec3 start, helve_vec3 now) {
    helve_context *ctx = visit->ctx;
    const double angle_rad = atan2(helve_length(helve_cross(start, now)), helve_dot(start, now));
    helve_push(ctx);
    helve_set_usage(ctx, HELVE_DRAW_ONLY);
    helve_set_lit(ctx, false);
    draw_guide(visit, centre, radius, start, now, angle_rad);
    draw_readout(visit, helve_add_scaled(centre, now, radius), now, angle_rad);
    helve_pop(ctx);
}

void hv_aim_light(const helve_visit *visit, helve_vec3 centre, double radius) {
    helve_context *ctx = visit->ctx;
    helve_vec3 *direction = &((helve_light_value *)visit->value)->direction;
    const helve_handle_setup setup = {
        .value = direction, .value_size = sizeof *direction, .name = "Aim"};
    /* The solver's feedback is that of the dot's travel, which only matters to one who types it. */
    const bool types = helve_get_gesture(ctx).phase == HELVE_PHASE_TYPING;
    const helve_handle_options options = {
        .struct_size = sizeof options, .no_snap = true, .no_feedback = !types};
    helve_handle *handle = helve_begin_handle(ctx, helve_id_of("direction"), &setup, &options);
    if (helve_handle_is_dragged(handle, 0)) {
        const helve_vec3 start =
            helve_normalize(helve_v3(handle->start[0], handle->start[1], handle->start[2]));
        const helve_motion *motion = helve_handle_drag(
            handle, &(helve_drag_options){.constraint = HELVE_CONSTRAINT_SCREEN,
                                          .origin = helve_add_scaled(centre, start, radius)});
        if (motion) {
            *direction = aim_through(visit->camera, centre, radius, start, motion->position);
        }
        if (!types && !(helve_get_status(ctx) & (HELVE_COMMITTED | HELVE_CANCELLED))) {
            draw_feedback(visit, centre, radius, start, helve_normalize(*direction));
        }
    }
    if (handle->usable) {
        helve_handle_draw_cap(handle, 0, (helve_cap){0},
                              helve_add_scaled(centre, helve_normalize(*direction), radius),
                              helve_quat_identity(), 0);
    }
    helve_end_handle(handle);
}
