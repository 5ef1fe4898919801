#include "visualizers/stock/common.h"

static const helve_color outer_color = {0.2F, 0.45F, 0.7F, 1};

/* clang-format off */
static const hv_glyph speaker[] = {
    -80, 25, -45, 25, 0, 65, 0, -65, -45, -25, -80, -25, -80, 25, HV_LIFT,
    30, 28, 40, 10, 40, -10, 30, -28, HV_LIFT,
    55, 58, 74, 30, 80, 0, 74, -30, 55, -58, HV_LIFT, HV_LIFT};
/* clang-format on */

static void draw(helve_visit *visit) {
    static const hv_icon_type icon = {draw, speaker, .color = {0.25F, 0.85F, 0.8F, 1}};
    helve_context *ctx = visit->ctx;
    helve_audio_value *audio = visit->value;
    const helve_vec3 origin = {0, 0, 0};
    if (!hv_show_icon(visit, &icon)) {
        return;
    }
    helve_limits limits = {.radius = hv_between(0, audio->outer_radius)};
    const helve_handle_options options = {.limits = &limits};
    helve_radius(ctx, helve_id_of("inner"), origin, &audio->inner_radius, &options);
    limits.radius = helve_at_least(fmax(audio->inner_radius, HV_LEAST_DISTANCE));
    helve_set_color(ctx, outer_color);
    helve_radius(ctx, helve_id_of("outer"), origin, &audio->outer_radius, &options);
}

const helve_visualizer *helve_audio_visualizer(void) {
    static const helve_property properties[] = {HV_PROPERTY(helve_audio_value, inner_radius),
                                                HV_PROPERTY(helve_audio_value, outer_radius)};
    static const helve_visualizer visualizer = {.struct_size = sizeof visualizer,
                                                .always = true,
                                                .value_size = sizeof(helve_audio_value),
                                                .properties = properties,
                                                .property_count = HV_COUNT(properties),
                                                .draw = draw};
    return &visualizer;
}
