#include "core/services.h"
#include "math/wide.h"
#include "visualizers/stock/common.h"

#include <helve/input.h>

#define RAY_COUNT 4
#define BEAM_RADIUS_PX 26
#define AIM_GAP_PX 8 /* from the arrow to the dot that aims it */
#define UNLIMITED_DASH_PX 5

/* The share of white in an icon's colour, so that a deep blue light still shows on the dark disc.
 */
#define WHITENING 0.2F

static const helve_vec3 origin = {0, 0, 0};
static const helve_vec3 forward = {0, 0, -1};

static const helve_limits far_enough = {.radius = {HELVE_END_LOW, HV_LEAST_DISTANCE, 0}};
static const helve_limits long_enough = {.range = {HELVE_END_LOW, HV_LEAST_DISTANCE, 0}};

/* clang-format off */
static const hv_glyph bulb[] = {
    -25, -40, -30, -20, -50, 5, -55, 35, -42, 64, -16, 82, 16, 82, 42, 64, 55, 35, 50, 5, 30, -20,
    25, -40, -25, -40, HV_LIFT,
    -22, -63, 22, -63, HV_LIFT,
    -10, -85, 10, -85, HV_LIFT, HV_LIFT};

static const hv_glyph lamp[] = {
    -20, 80, 20, 80, 24, 52, 62, 0, -62, 0, -24, 52, -20, 80, HV_LIFT,
    0, -32, 0, -80, HV_LIFT,
    -40, -30, -62, -68, HV_LIFT,
    40, -30, 62, -68, HV_LIFT, HV_LIFT};

static const hv_glyph sun[] = {
    38, 0, 27, 27, 0, 38, -27, 27, -38, 0, -27, -27, 0, -38, 27, -27, 38, 0, HV_LIFT,
    66, 0, 92, 0, HV_LIFT,      -66, 0, -92, 0, HV_LIFT,
    0, 66, 0, 92, HV_LIFT,      0, -66, 0, -92, HV_LIFT,
    47, 47, 65, 65, HV_LIFT,    -47, 47, -65, 65, HV_LIFT,
    47, -47, 65, -65, HV_LIFT,  -47, -47, -65, -65, HV_LIFT, HV_LIFT};
/* clang-format on */

/* A warm yellow, for a light that is white or has no colour. */
#define USUAL_COLOR                                                                                \
    { 1, 0.83F, 0.42F, 1 }

/* Any other light's hue, at full brightness. */
static void tint(const void *light, helve_color *color) {
    helve_color c;
    memcpy(&c, (const char *)light + offsetof(helve_light_value, color), sizeof c);
    const float most = (float)hv_max(c.r, hv_max(c.g, c.b));
    if (most > 0 && isfinite(c.r + c.g + c.b) && !(c.r == c.g && c.g == c.b)) {
        const float gain = (1 - WHITENING) / most;
        *color = (helve_color){WHITENING + c.r * gain, WHITENING + c.g * gain,
                               WHITENING + c.b * gain, 1};
    }
}

/* The range to show. An unlimited one is dashed. Zero if there is nothing to see. */
static double shown_range(const helve_visit *visit) {
    const helve_light_value *light = visit->value;
    if (light->range != 0) {
        return light->range;
    }
    helve_set_dash(visit->ctx, hv_sized(visit->ctx, UNLIMITED_DASH_PX));
    return hv_sized(visit->ctx, HV_REACH_PX) * helve_get_pixel_size(visit->ctx, origin);
}

static void edit_range(helve_visit *visit) {
    helve_light_value *light = visit->value;
    double range = shown_range(visit);
    const helve_handle_options options = {
        .limits = &far_enough, .object = visit->component, .label = "Range"};
    if (range != 0 &&
        helve_radius(visit->ctx, helve_id_of("range"), origin, &range, &options) & HELVE_CHANGED) {
        light->range = range;
    }
}

static void draw_point_light(helve_visit *visit) {
    static const hv_icon_type icon = {draw_point_light, bulb, USUAL_COLOR, tint};
    if (hv_show_icon(visit, &icon)) {
        edit_range(visit);
    }
}

static void edit_cone(helve_visit *visit) {
    helve_light_value *light = visit->value;
    const double range = shown_range(visit);
    helve_cone_value cone = {light->inner_deg, light->outer_deg, range};
    const helve_handle_options options = {.limits = &long_enough, .object = visit->component};
    if (range != 0 &&
        helve_cone(visit->ctx, helve_id_of("cone"), origin, forward, &cone, &options) &
            HELVE_CHANGED) {
        light->inner_deg = cone.inner_deg;
        light->outer_deg = cone.outer_deg;
        /* A drag of an angle must not give an unlimited light the range at which it was shown. */
        if (helve_get_press(visit->ctx)->hit.part == HELVE_CONE_RANGE) {
            light->range = cone.range;
        }
    }
}

static void draw_spot_light(helve_visit *visit) {
    static const hv_icon_type icon = {draw_spot_light, lamp, USUAL_COLOR, tint};
    if (hv_show_icon(visit, &icon)) {
        edit_cone(visit);
    }
}

static void draw_rays(helve_context *ctx, double pixel) {
    const helve_vec3 ray = helve_mul(forward, hv_sized(ctx, HV_REACH_PX - AIM_GAP_PX) * pixel);
    const double radius = hv_sized(ctx, BEAM_RADIUS_PX) * pixel;
    helve_draw_arrow(ctx, origin, ray);
    helve_draw_circle(ctx, origin, forward, radius, HELVE_WIRE);
    for (int i = 0; i < RAY_COUNT; i++) {
        const double angle = 2 * HELVE_PI * (i + 0.5) / RAY_COUNT;
        const helve_vec3 from = {radius * cos(angle), radius * sin(angle), 0};
        helve_draw_line(ctx, from, helve_add_scaled(from, ray, 0.75));
    }
}

static void edit_rays(helve_visit *visit) {
    helve_context *ctx = visit->ctx;
    helve_light_value *light = visit->value;
    const double pixel = helve_get_pixel_size(ctx, origin);
    if (pixel > 0 && !helve_is_zero(light->direction)) {
        const helve_vec3 centre = helve_mat4_column(&visit->world, 3);
        helve_set_matrix(ctx, NULL);
        const helve_handle_options options = {.object = visit->component,
                                              .cap.draw = helve_dot_cap,
                                              .length_px = hv_sized(ctx, HV_REACH_PX),
                                              .no_snap = true};
        helve_vec3 unit = helve_normalize(light->direction);
        if (helve_direction(ctx, helve_id_of("direction"), centre, &unit, &options) &
            HELVE_CHANGED) {
            light->direction = unit;
        }
        const helve_mat4 aimed = helve_mat4_from_trs(
            &(helve_trs){centre, helve_quat_between(forward, light->direction), {1, 1, 1}});
        helve_set_matrix(ctx, &aimed);
    }
    if (pixel > 0) {
        helve_set_edged(ctx, true);
        draw_rays(ctx, pixel);
    }
}

static void draw_directional_light(helve_visit *visit) {
    static const hv_icon_type icon = {draw_directional_light, sun, USUAL_COLOR, tint};
    if (hv_show_icon(visit, &icon)) {
        edit_rays(visit);
    }
}

static const helve_property reach[] = {HV_PROPERTY(helve_light_value, range),
                                       HV_PROPERTY(helve_light_value, inner_deg),
                                       HV_PROPERTY(helve_light_value, outer_deg)};
static const helve_property aim[] = {HV_PROPERTY(helve_light_value, direction)};

#define LIGHT_VISUALIZER(function, edited)                                                         \
    {                                                                                              \
        .struct_size = sizeof(helve_visualizer), .always = true,                                   \
        .value_size = sizeof(helve_light_value), .properties = (edited),                           \
        .property_count = HV_COUNT(edited), .draw = (function)                                     \
    }

const helve_visualizer *helve_point_light_visualizer(void) {
    static const helve_visualizer visualizer = LIGHT_VISUALIZER(draw_point_light, reach);
    return &visualizer;
}

const helve_visualizer *helve_spot_light_visualizer(void) {
    static const helve_visualizer visualizer = LIGHT_VISUALIZER(draw_spot_light, reach);
    return &visualizer;
}

const helve_visualizer *helve_directional_light_visualizer(void) {
    static const helve_visualizer visualizer = LIGHT_VISUALIZER(draw_directional_light, aim);
    return &visualizer;
}
