/* Labels, which go straight to the result, over the other shapes of their layer. */
#include "flatten.h"
#include "letters.h"

enum {
    LABEL_CORNER_STEPS = 4
};

static void flatten_text_quad(helve_flattener *flattener, const helve_text_data *text,
                              const helve_text_quad *quad) {
    if ((uint32_t)quad->atlas_x + quad->atlas_width > text->atlas_width ||
        (uint32_t)quad->atlas_y + quad->atlas_height > text->atlas_height) {
        flattener->result = HELVE_ERROR_INVALID_ARGUMENT;
        return;
    }
    const double scale = flattener->data->display_scale;
    helve_vec3 at;
    uint32_t *out = helve_layer_camera_place_quad(&flattener->camera, scale, quad, &at) &&
                            flat_reserve_vertices(flattener, 4)
                        ? flat_output(flattener, 0, 6)
                        : NULL;
    if (!out) {
        return;
    }
    flat_ink ink;
    flat_mix_ink(hv_wide_load(&quad->color), quad->hidden_opacity, &ink, NULL);
    flat_cursor cursor = flat_open_cursor(flattener);
    for (int i = 0; i < 4; i++) {
        const int right = i % 2;
        const int below = i / 2;
        const flat_spot corner =
            flat_spot_of(flattener, helve_v3((at.x + right * quad->width) / scale,
                                             (at.y + below * quad->height) / scale, at.z));
        const float u =
            (float)(quad->atlas_x + right * quad->atlas_width) / (float)text->atlas_width;
        const float v =
            (float)(quad->atlas_y + below * quad->atlas_height) / (float)text->atlas_height;
        flat_put(&cursor, hv_wide_of(corner.x, corner.y, u, v), corner.z, &ink);
    }
    const uint32_t first = flat_close_cursor(flattener, &cursor);
    flat_quad(out, first, first + 1, first + 3, first + 2);
}

typedef struct label_writer {
    helve_flattener *flattener;
    helve_vec3 anchor; /* in physical pixels, and its depth */
    flat_pen pen;
} label_writer;

static flat_spot label_spot(const label_writer *writer, helve_vec2 offset) {
    const double scale = writer->flattener->data->display_scale;
    return flat_spot_of(writer->flattener,
                        helve_v3((writer->anchor.x + offset.x) / scale,
                                 (writer->anchor.y + offset.y) / scale, writer->anchor.z));
}

static void write_letter_stroke(void *user, helve_vec2 from, helve_vec2 to) {
    const label_writer *writer = user;
    hv_flat_output_line(writer->flattener, &writer->pen, label_spot(writer, from),
                        label_spot(writer, to));
}

static void write_background(const label_writer *writer, const hv_lettering *lettering,
                             const helve_color *color, float hidden_opacity) {
    const helve_rect box = lettering->box;
    const double radius = lettering->corner_radius;
    flat_node outline[4 * (LABEL_CORNER_STEPS + 1) + FLAT_SPARE_NODES];
    flat_node *node = outline;
    for (int corner = 0; corner < 4; corner++) {
        const helve_vec2 centre = {box.x + (corner % 3 == 0 ? box.width - radius : radius),
                                   box.y + (corner < 2 ? box.height - radius : radius)};
        for (int step = 0; step <= LABEL_CORNER_STEPS; step++) {
            const double angle = (corner + step / (double)LABEL_CORNER_STEPS) * HELVE_PI / 2;
            node++->at = label_spot(
                writer, helve_vec2_add(centre, helve_vec2_mul(flat_turn_of(angle), radius)));
        }
    }
    hv_flat_output_polygon(writer->flattener, outline, (uint32_t)(node - outline), color,
                           hidden_opacity);
}

static void write_label(helve_flattener *flattener, const helve_label_record *label) {
    const helve_draw_data *data = flattener->data;
    hv_lettering lettering;
    if (!hv_measure_label(data, label, &lettering)) {
        flattener->result = HELVE_ERROR_INVALID_ARGUMENT;
        return;
    }
    const helve_rect box = lettering.box;
    helve_text_quad quad = {.x = (int32_t)box.x,
                            .y = (int32_t)box.y,
                            .width = (int32_t)hv_min(box.width, INT32_MAX),
                            .height = (int32_t)hv_min(box.height, INT32_MAX)};
    memcpy(quad.position, label->position, sizeof quad.position);
    helve_vec3 corner;
    if (box.width == 0 ||
        !helve_layer_camera_place_quad(&flattener->camera, data->display_scale, &quad, &corner)) {
        return;
    }
    const helve_paint *paint = &data->paints[label->paint];
    label_writer writer = {.flattener = flattener,
                           .anchor = {corner.x - box.x, corner.y - box.y, corner.z}};
    hv_flat_make_pen(flattener, &paint->color, paint->hidden_opacity,
                     lettering.stroke_width / data->display_scale, &writer.pen);
    if (label->background.a > 0) {
        write_background(&writer, &lettering, &label->background, paint->hidden_opacity);
    }
    hv_trace_label(data, label, &lettering, write_letter_stroke, &writer);
}

void hv_flatten_labels(helve_flattener *flattener, helve_layer layer, const helve_text_data *text) {
    const helve_draw_list *list = &flattener->data->layers[layer];
    for (uint32_t i = 0; !text && i < list->label_count && !flattener->result; i++) {
        write_label(flattener, &list->labels[i]);
    }
    if (text) {
        hv_flat_switch_batch(flattener, 0, true);
    }
    for (uint32_t i = 0; text && i < text->quad_count[layer]; i++) {
        flatten_text_quad(flattener, text, &text->quads[layer][i]);
    }
}
