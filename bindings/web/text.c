/* Labels as quads: each is one piece of an atlas that the browser draws. Lengths are physical. */
#include "bridge.h"

/* Of the background, in ems, as in the font module. */
#define PADDING_X 0.5
#define PADDING_Y 0.22

/* Far outside any target, and still safe to add up in 32 bits. */
#define FARTHEST 1e7

static int32_t to_pixel(double value) {
    return (int32_t)lround(helve_clamp(value, -FARTHEST, FARTHEST));
}

/* Writes a label's background, if it has one, and its text. Returns the number of quads. */
static uint32_t add_label(helve_web *web, const helve_draw_data *data,
                          const helve_label_record *label, helve_text_quad *quads) {
    const helve_paint *paint = &data->paints[label->paint];
    const double size = paint->size_px * data->display_scale;
    int32_t box[4];
    const hv_placing placing =
        hv_js_place_text(web, data->text + label->text, size, label->alignment[0], web->atlas,
                         HV_ATLAS_WIDTH, HV_ATLAS_HEIGHT, box);
    if (placing == HV_ATLAS_IS_FULL) {
        return 0;
    }
    /* The key is a hash of what the atlas holds, so it tells the atlases of two adapters apart. */
    if (placing == HV_ADDED_TO_ATLAS) {
        helve_id key = helve_id_child(web->text.atlas_key, helve_id_of(data->text + label->text));
        key = helve_id_child(key, (uint64_t)to_pixel(64 * size));
        web->text.atlas_key = helve_id_child(key, (uint64_t)to_pixel(1024.0 * label->alignment[0]));
    }
    const bool has_background = label->background.a > 0;
    const int32_t pad_x = has_background ? to_pixel(PADDING_X * size) : 0;
    const int32_t pad_y = has_background ? to_pixel(PADDING_Y * size) : 0;
    const int32_t width = box[2] + 2 * pad_x;
    const int32_t height = box[3] + 2 * pad_y;
    /* The background is the atlas's first texel, stretched. */
    helve_text_quad quad = {
        .position = {label->position[0], label->position[1], label->position[2]},
        .hidden_opacity = paint->hidden_opacity,
        .color = label->background,
        .x = to_pixel(label->offset_px[0] * data->display_scale -
                      (double)label->alignment[0] * width),
        .y = to_pixel(label->offset_px[1] * data->display_scale -
                      (double)label->alignment[1] * height),
        .width = width,
        .height = height,
        .atlas_width = 1,
        .atlas_height = 1};
    quads[0] = quad;
    quad.color = paint->color;
    quad.x += pad_x;
    quad.y += pad_y;
    quad.atlas_x = (uint16_t)box[0];
    quad.atlas_y = (uint16_t)box[1];
    quad.width = quad.atlas_width = (uint16_t)box[2];
    quad.height = quad.atlas_height = (uint16_t)box[3];
    quads[has_background] = quad;
    return 1U + has_background;
}

/* Returns false if a label had no room in the atlas. */
static bool add_labels(helve_web *web, const helve_draw_data *data) {
    bool all_fit = true;
    helve_text_quad *next = web->quads;
    for (int layer = 0; layer < HELVE_LAYER_COUNT; layer++) {
        const helve_draw_list *list = &data->layers[layer];
        web->text.quads[layer] = next;
        for (uint32_t i = 0; i < list->label_count; i++) {
            const uint32_t count = add_label(web, data, &list->labels[i], next);
            all_fit &= count > 0;
            next += count;
        }
        web->text.quad_count[layer] = (uint32_t)(next - web->text.quads[layer]);
    }
    return all_fit;
}

static void clear_atlas(helve_web *web) {
    hv_js_forget_texts(web);
    memset(web->atlas, 0, (size_t)HV_ATLAS_WIDTH * HV_ATLAS_HEIGHT);
    web->atlas[0] = UINT8_MAX;
    web->text = (helve_text_data){.struct_size = sizeof web->text,
                                  .atlas_width = HV_ATLAS_WIDTH,
                                  .atlas_height = HV_ATLAS_HEIGHT,
                                  .atlas = web->atlas};
}

static bool reserve(helve_web *web, size_t quad_count) {
    if (quad_count > web->quad_capacity) {
        helve_text_quad *grown =
            hv_reallocate(web->ctx, web->quads, 2 * quad_count * sizeof *grown);
        if (!grown) {
            return false;
        }
        web->quads = grown;
        web->quad_capacity = 2 * quad_count;
    }
    if (!web->atlas) {
        web->atlas = hv_reallocate(web->ctx, NULL, (size_t)HV_ATLAS_WIDTH * HV_ATLAS_HEIGHT);
        if (web->atlas) {
            clear_atlas(web);
        }
    }
    return web->atlas != NULL;
}

const helve_text_data *helve_web_layout_text(helve_web *web, const helve_draw_data *data) {
    size_t label_count = 0;
    for (int layer = 0; data && layer < HELVE_LAYER_COUNT; layer++) {
        label_count += data->layers[layer].label_count;
    }
    if (label_count == 0 || !reserve(web, 2 * label_count)) {
        return NULL;
    }
    if (!add_labels(web, data)) {
        clear_atlas(web);
        if (!add_labels(web, data)) {
            helve_report(web->ctx, HELVE_ERROR_LIMIT, "The labels do not all fit the atlas.");
        }
    }
    return &web->text;
}
