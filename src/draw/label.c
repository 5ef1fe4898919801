#include "core/options.h"
#include "draw/records.h"

void hv_add_label(helve_context *ctx, hv_list *list, const helve_vec3 *position, const char *utf8,
                  size_t length, const helve_label_options *options, uint32_t paint) {
    hv_array *labels = &list->records[HV_LABELS];
    if (paint == HV_NO_PAINT) {
        return;
    }
    if (!hv_reserve(&ctx->allocator, labels, 1, sizeof(helve_label_record))) {
        hv_out_of_memory(ctx);
        return;
    }
    helve_label_record *label = (helve_label_record *)labels->items + labels->count;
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
    char *text = hv_narrow(ctx, *position, label->position)
                     ? hv_add(ctx, &ctx->view->text, length + 1, 1)
                     : NULL;
    if (text) {
        memcpy(text, utf8, length + 1);
        labels->count++;
    }
}

void helve_draw_label(helve_context *ctx, helve_vec3 position, const char *utf8,
                      const helve_label_options *options) {
    options = HV_OPTIONS(ctx, helve_label_options, options);
    helve_paint look = ctx->scope.paint;
    look.flags = 0;
    look.size_px = (float)(options->size_px != 0 ? options->size_px : ctx->style.label_size_px);
    if (hv_check_shape(ctx, look.size_px, HELVE_SOLID) && hv_check_array(ctx, utf8, 1) && *utf8) {
        const helve_vec3 placed = helve_add(hv_to_world_axes(ctx, position), ctx->space.shift);
        hv_add_label(ctx, ctx->target.list, &placed, utf8, strlen(utf8), options,
                     hv_add_paint(ctx, &look));
    }
}
