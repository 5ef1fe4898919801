#include "core/options.h"
#include "draw/records.h"

void helve_draw_label(helve_context *ctx, helve_vec3 position, const char *utf8,
                      const helve_label_options *options) {
    options = HV_OPTIONS(ctx, helve_label_options, options);
    helve_paint look = ctx->scope.paint;
    look.flags = 0;
    look.size_px = (float)(options->size_px != 0 ? options->size_px : ctx->style.label_size_px);
    if (!hv_check_shape(ctx, look.size_px, HELVE_SOLID) || !hv_check_array(ctx, utf8, 1) ||
        !*utf8) {
        return;
    }
    const uint32_t paint = hv_add_paint(ctx, &look);
    helve_label_record *label = hv_draft(ctx, HV_LABELS, 1, sizeof *label, paint);
    if (!label) {
        return;
    }
    const helve_color box = options->background;
    *label = (helve_label_record){
        .offset_px = {(float)options->offset_px.x, (float)options->offset_px.y},
        .alignment = {(float)options->alignment.x, (float)options->alignment.y},
        .background = box,
        .paint = paint,
        .font = options->font,
        .text = ctx->view->text.count};
    if (!isfinite(label->offset_px[0] + label->offset_px[1] + label->alignment[0] +
                  label->alignment[1] + box.r + box.g + box.b + box.a)) {
        hv_reject_shape(ctx);
        return;
    }
    const size_t size = strlen(utf8) + 1;
    char *text =
        hv_place(ctx, position, label->position) ? hv_add(ctx, &ctx->view->text, size, 1) : NULL;
    if (text) {
        memcpy(text, utf8, size);
        hv_keep(ctx, HV_LABELS, 1);
    }
}
