#include "core/services.h"
#include "core/state.h"
#include "math/camera.h"

helve_style hv_default_style(void) {
    helve_color label_background = helve_color_from_srgb(0x16181D);
    label_background.a = 0.92F;
    /* Red and green differ in lightness and in blueness, which colour-blind eyes still see. */
    return (helve_style){
        .axis_colors = {helve_color_from_srgb(0xF2452E), helve_color_from_srgb(0x3FDFA0),
                        helve_color_from_srgb(0x3380FF)},
        .neutral_color = helve_color_from_srgb(0xF0F2F5),
        .highlight_color = helve_color_from_srgb(0xFFE01A),
        .selected_color = helve_color_from_srgb(0xFF8A1F),
        .active_color = helve_color_from_srgb(0xFFFFFF),
        .snap_color = helve_color_from_srgb(0xFF3DC8),
        .disabled_color = helve_color_from_srgb(0x8A8F98),
        .label_color = helve_color_from_srgb(0xFFFFFF),
        .label_background = label_background,
        .error_color = helve_color_from_srgb(0xB3261E),
        .fill_opacity = 0.25,
        .hidden_opacity = 0.3,
        .line_width_px = 1.5,
        .label_size_px = 13,
        .pick_radius_px = 8,
        .touch_pick_radius_px = 16,
        .axis_length_px = 100,
        .axis_width_px = 2.5,
        .arrow_head_length_px = 20,
        .arrow_head_radius_px = 6.5,
        .scale_tip_size_px = 11,
        .centre_radius_px = 6,
        .plane_start_px = 26,
        .plane_size_px = 20,
        .ring_radius_px = 80,
        .ring_width_px = 3,
        .view_ring_radius_px = 98,
        .far_ring_opacity = 0.16,
        .fade_start_deg = 17.5,
        .fade_end_deg = 8,
        .combined_scale_length_px = 66,
        .combined_plane_scale = 1,
        .combined_arrow_start_px = 108,
        .combined_arrow_length_px = 138,
        .tick_length_px = 8,
        .guide_width_px = 1.25,
        .snap_radius_px = 10,
        .cap_size_px = 14,
        .dot_size_px = 9,
        .dash_px = 4,
        .back_opacity = 0.18,
        .focus_color = helve_color_from_srgb(0x8CC8FF),
        .focus_gap_px = 4,
        .cap_edge_color = helve_color_from_srgb(0x16181D),
        .cap_edge_px = 1,
    };
}

#define AT(size) offsetof(helve_style, size##_px)

static const uint16_t sizes[] = {AT(line_width),
                                 AT(label_size),
                                 AT(pick_radius),
                                 AT(touch_pick_radius),
                                 AT(axis_length),
                                 AT(axis_width),
                                 AT(arrow_head_length),
                                 AT(arrow_head_radius),
                                 AT(scale_tip_size),
                                 AT(centre_radius),
                                 AT(plane_start),
                                 AT(plane_size),
                                 AT(ring_radius),
                                 AT(ring_width),
                                 AT(view_ring_radius),
                                 AT(combined_scale_length),
                                 AT(combined_arrow_start),
                                 AT(combined_arrow_length),
                                 AT(tick_length),
                                 AT(guide_width),
                                 AT(snap_radius),
                                 AT(cap_size),
                                 AT(dot_size),
                                 AT(dash),
                                 AT(focus_gap),
                                 AT(cap_edge)};

static double *size_in(helve_style *style, size_t index) {
    return (double *)(void *)((char *)style + sizes[index]);
}

static double open_scale(const helve_context *ctx) {
    return ctx->view->usable ? hv_style_scale(&ctx->view->given) : 1;
}

double hv_sized(const helve_context *ctx, double size_px) {
    return ctx->view ? size_px * open_scale(ctx) : size_px;
}

void hv_scale_style(helve_context *ctx) {
    const double scale = open_scale(ctx);
    for (size_t i = 0; scale != 1 && i < sizeof sizes / sizeof *sizes; i++) {
        *size_in(&ctx->unscaled_style, i) = *size_in(&ctx->style, i);
        *size_in(&ctx->style, i) *= scale;
    }
}

void hv_unscale_style(helve_context *ctx) {
    const double scale = open_scale(ctx);
    for (size_t i = 0; scale != 1 && i < sizeof sizes / sizeof *sizes; i++) {
        const double unscaled = *size_in(&ctx->unscaled_style, i);
        const double scaled = unscaled * scale; /* stored, so that x87 rounds it as before */
        if (*size_in(&ctx->style, i) == scaled) {
            *size_in(&ctx->style, i) = unscaled;
        }
    }
}

helve_settings hv_default_settings(void) {
    return (helve_settings){
        .snap_distance = 0.25,
        .snap_deg = 15,
        .snap_scale = 0.1,
        .click_distance_px = 3,
        .touch_click_distance_px = 8,
        .unit_length_m = 1,
        .precision = 0.1,
        .min_scale = 0.001,
        .doubling_px = 100,
        .nudge_px = 1,
        .max_drag_rate = 20,
        .end_on_ratio = 0.02,
        .edge_on_ratio = 0.12,
    };
}

helve_style *helve_get_style(helve_context *ctx) {
    return &ctx->style;
}

helve_settings *helve_get_settings(helve_context *ctx) {
    return &ctx->settings;
}
