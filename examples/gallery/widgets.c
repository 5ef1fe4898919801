#include "widgets.h"

static const struct {
    uint32_t fill_rgb; /* zero: none unless hovered */
    uint32_t text_rgb;
    double indent_px; /* zero: the text is centred */
} looks[] = {
    [WIDGET_BUTTON] = {0x39404B, WIDGET_BRIGHT_RGB, 0},
    [WIDGET_SELECTED_BUTTON] = {0x2F6BC4, 0xFFFFFF, 0},
    [WIDGET_HEADING] = {0, WIDGET_BRIGHT_RGB, 8},
    [WIDGET_ROW] = {0, WIDGET_DIM_RGB, 20},
    [WIDGET_SELECTED_ROW] = {0x2F6BC4, 0xFFFFFF, 20},
};

#define HOVERED_RGB 0x4A5362U

static void enter_screen(helve_context *ctx) {
    helve_set_matrix(ctx, NULL);
    helve_set_layer(ctx, HELVE_LAYER_SCREEN);
    helve_set_lit(ctx, false);
}

void widget_text(helve_context *ctx, helve_vec2 start_px, const char *text, double size_px,
                 uint32_t rgb) {
    helve_push(ctx);
    enter_screen(ctx);
    helve_set_color(ctx, helve_color_from_srgb(rgb));
    helve_draw_label(ctx, helve_v3(start_px.x, start_px.y, 0), text,
                     &(helve_label_options){.size_px = size_px, .alignment = {0, 0.5}});
    helve_pop(ctx);
}

bool widget_button(helve_context *ctx, helve_id id, helve_rect rect_px, const char *text,
                   widget_look look) {
    const helve_status status =
        helve_begin_control(ctx, id, &(helve_control_options){.no_focus = true});
    enter_screen(ctx);
    helve_set_priority(ctx, HELVE_PRIORITY_UI);
    helve_set_pick_radius(ctx, 0);
    helve_set_cursor(ctx, HELVE_CURSOR_HAND);

    const bool selected = look == WIDGET_SELECTED_BUTTON || look == WIDGET_SELECTED_ROW;
    const uint32_t fill = status & HELVE_HOVERED && !selected ? HOVERED_RGB : looks[look].fill_rgb;
    const helve_vec3 centre = {rect_px.x + rect_px.width / 2, rect_px.y + rect_px.height / 2, 0};
    helve_set_usage(ctx, fill ? HELVE_DRAW_AND_PICK : HELVE_PICK_ONLY);
    helve_set_color(ctx, helve_color_from_srgb(fill));
    helve_draw_rectangle(ctx, centre, helve_v3(rect_px.width / 2, 0, 0),
                         helve_v3(0, rect_px.height / 2, 0), HELVE_SOLID);

    const double indent_px = looks[look].indent_px;
    helve_set_usage(ctx, HELVE_DRAW_ONLY);
    helve_set_color(ctx, helve_color_from_srgb(looks[look].text_rgb));
    helve_draw_label(
        ctx, indent_px > 0 ? helve_v3(rect_px.x + indent_px, centre.y, 0) : centre, text,
        &(helve_label_options){.size_px = 13, .alignment = {indent_px > 0 ? 0 : 0.5, 0.5}});
    return helve_end_control(ctx) & HELVE_CLICKED;
}
