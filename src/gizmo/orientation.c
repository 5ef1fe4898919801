/* The orientation widget's control: its place, its clicks and its drag. */
#include "gizmo/orientation.h"

#include "core/options.h"
#include "math/camera.h"

#include <helve/drag.h>
#include <helve/draw.h>
#include <helve/settings.h>
#include <helve/view.h>

#define DEFAULT_RADIUS_PX 44
#define MARGIN_PX 12

static const char names[HV_SIDE_COUNT + 1][12] = {
    "view.+x",     "view.+y",     "view.+z",     "view.-x",     "view.-y",     "view.-z",
    "view.+x+y",   "view.+x-y",   "view.-x+y",   "view.-x-y",   "view.+x+z",   "view.+x-z",
    "view.-x+z",   "view.-x-z",   "view.+y+z",   "view.+y-z",   "view.-y+z",   "view.-y-z",
    "view.+x+y+z", "view.+x+y-z", "view.+x-y+z", "view.+x-y-z", "view.-x+y+z", "view.-x+y-z",
    "view.-x-y+z", "view.-x-y-z", "view.orbit"};

const char *helve_orientation_part_name(uint32_t part) {
    return part <= HV_ORBIT_PART ? names[part] : NULL;
}

helve_vec3 hv_side_of(uint32_t part) {
    helve_vec3 side = {0, 0, 0};
    for (const char *at = names[part] + sizeof "view"; *at; at += 2) {
        side = helve_with_component(side, at[1] - 'x', at[0] == '+' ? 1 : -1);
    }
    return side;
}

/* Strokes, not a label, so that nearer ends cover it and it needs no font. */
void hv_draw_letter(helve_context *ctx, uint32_t axis, helve_vec3 at, helve_vec3 right,
                    helve_vec3 down) {
    static const helve_vec2 strokes[3][4] = {{{-0.8, -1}, {0.8, 1}, {-0.8, 1}, {0.8, -1}},
                                             {{-0.85, -1}, {0, 0.05}, {0.85, -1}, {0, 1}},
                                             {{-0.75, -1}, {0.75, -1}, {-0.75, 1}, {0.75, 1}}};
    helve_vec3 points[4];
    for (int i = 0; i < 4; i++) {
        points[i] = helve_add_scaled(helve_add_scaled(at, right, strokes[axis][i].x), down,
                                     strokes[axis][i].y);
    }
    helve_draw_polyline(ctx, points, axis + 2, false);
    if (axis < 2) {
        helve_draw_line(ctx, points[2 - axis], points[3]);
    }
}

static helve_vec3 centre_of(const helve_orientation_options *options, helve_rect viewport,
                            double radius_px) {
    const helve_corner corner = options->corner;
    const double inset_px = radius_px + MARGIN_PX;
    const bool left = corner == HELVE_CORNER_TOP_LEFT || corner == HELVE_CORNER_BOTTOM_LEFT;
    const bool top = corner == HELVE_CORNER_TOP_LEFT || corner == HELVE_CORNER_TOP_RIGHT;
    return helve_v3(options->offset_px.x + (left ? inset_px : viewport.width - inset_px),
                    options->offset_px.y + (top ? inset_px : viewport.height - inset_px), 0);
}

static void enter_screen(helve_context *ctx) {
    helve_set_layer(ctx, HELVE_LAYER_SCREEN);
    helve_set_matrix(ctx, NULL);
    helve_set_priority(ctx, HELVE_PRIORITY_UI);
    helve_set_pick_radius(ctx, helve_get_style(ctx)->pick_radius_px / 2);
    helve_set_cursor(ctx, HELVE_CURSOR_HAND);
    helve_set_lit(ctx, false);
    helve_set_dash(ctx, 0);
    helve_set_line_width(ctx, helve_get_style(ctx)->line_width_px);
}

static helve_vec3 side_to_look_from(const hv_compass *compass, uint32_t part) {
    const helve_vec3 side = helve_normalize(hv_side_of(part));
    const bool aligned = helve_dot(side, compass->camera.forward) < -HV_ALIGNED_COSINE;
    return aligned ? helve_sub(helve_v3(0, 0, 0), side) : side;
}

static helve_vec2 drag(helve_context *ctx, const hv_compass *compass) {
    const helve_drag_options options = {.constraint = HELVE_CONSTRAINT_PLANE,
                                        .origin = compass->centre,
                                        .axes = {{1, 0, 0}, {0, 1, 0}},
                                        .has_step = true,
                                        .no_typing = true,
                                        .keeps_press = true};
    helve_drag(ctx, &options);
    const helve_vec3 offset = helve_get_delta(ctx).offset;
    return helve_v2(offset.x, offset.y);
}

helve_status hv_run_compass(helve_context *ctx, helve_id id, helve_vec3 *side,
                            const helve_orientation_options *options, hv_compass_fn *draw) {
    options = HV_OPTIONS(ctx, helve_orientation_options, options);
    helve_vec2 *travel_px = options->travel_px;
    if (travel_px) {
        *travel_px = helve_v2(0, 0);
    }
    const helve_control_options control = {
        .struct_size = sizeof control, .no_focus = true, .no_drag = true};
    const helve_status status = helve_begin_control(ctx, id, &control);
    if (!helve_get_camera(ctx)) {
        return helve_end_control(ctx);
    }
    if ((unsigned)options->corner > HELVE_CORNER_BOTTOM_RIGHT || options->radius_px < 0 ||
        !isfinite(options->radius_px + options->offset_px.x + options->offset_px.y)) {
        helve_refuse(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "The orientation widget's corner is unknown, its radius is negative, or a "
                     "number is not finite.");
        return helve_end_control(ctx);
    }
    helve_set_layer(ctx, HELVE_LAYER_FOREGROUND);
    hv_compass compass = {.camera = *helve_get_camera(ctx),
                          .radius_px =
                              options->radius_px > 0
                                  ? options->radius_px
                                  : DEFAULT_RADIUS_PX * hv_style_scale(helve_get_view(ctx)),
                          .orbits = travel_px != NULL};
    compass.centre = centre_of(options, compass.camera.viewport_px, compass.radius_px);
    const uint32_t part = helve_get_active_part(ctx);
    const bool chosen = status & HELVE_CLICKED && part < HV_SIDE_COUNT;
    if (chosen && side) {
        *side = side_to_look_from(&compass, part);
    }
    enter_screen(ctx);
    if (travel_px && status & HELVE_HOT) {
        *travel_px = drag(ctx, &compass);
    }
    draw(ctx, &compass);
    const bool travelled = travel_px && (travel_px->x != 0 || travel_px->y != 0);
    return (helve_end_control(ctx) & ~(chosen ? 0 : (helve_status)HELVE_CLICKED)) |
           (travelled ? HELVE_CHANGED : 0);
}
