#include "drag/snap/pen.h"

#include "core/services.h"
#include "drag/feedback.h"

#include <helve/settings.h>
#include <helve/view.h>

void hv_begin_marks(helve_context *ctx) {
    helve_push(ctx);
    helve_set_matrix(ctx, NULL);
    helve_set_layer(ctx, HELVE_LAYER_FOREGROUND);
    helve_set_usage(ctx, HELVE_DRAW_ONLY);
    helve_set_lit(ctx, false);
}

void hv_pen_line(helve_context *ctx, const hv_pen *pen, helve_vec3 from, helve_vec3 to) {
    const helve_camera *camera = helve_get_camera(ctx);
    helve_set_dash(ctx, hv_sized(ctx, pen->dash_px));
    helve_set_edged(ctx, true);
    helve_set_color(ctx, pen->color);
    helve_set_line_width(ctx, pen->width_px);
    helve_draw_line(ctx, hv_deeper(camera, from, -pen->lift_px),
                    hv_deeper(camera, to, -pen->lift_px));
}

void hv_pen_word(helve_context *ctx, helve_vec3 position, const char *word, helve_vec2 alignment,
                 double gap_px) {
    const helve_style *style = helve_get_style(ctx);
    const double gap = hv_sized(ctx, gap_px);
    helve_set_color(ctx, style->label_color);
    helve_draw_label(ctx, position, word,
                     &(helve_label_options){
                         .offset_px = {gap * (1 - 2 * alignment.x), gap * (1 - 2 * alignment.y)},
                         .alignment = alignment,
                         .background = style->label_background});
}
