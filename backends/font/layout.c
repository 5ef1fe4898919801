/* Turns labels into quads. Lengths here are physical pixels. */
#include "fonts.h"

#include <string.h>

/* The background, in ems. */
static const double PADDING_X = 0.5;
static const double PADDING_Y = 0.22;
static const double CORNER_RADIUS = 0.35;

/* Larger text is laid out at this size and stretched, so that it fits the atlas. */
static const double LARGEST_SIZE = 400;

/* Far outside any target, and still safe to add up in 32 bits. */
static const double FARTHEST = 1 << 24;

enum {
    REPLACEMENT_CHARACTER = 0xFFFD,
    TAB_SPACES = 4
};

typedef struct label_layout {
    helve_fonts *fonts;
    uint32_t font;
    uint32_t size_64ths;
    double stretch;
    helve_text_quad quad; /* what the label's quads share */
    helve_result result;
} label_layout;

static int32_t to_pixel(double value) {
    return isnan(value) ? 0 : (int32_t)floor(helve_clamp(value, -FARTHEST, FARTHEST) + 0.5);
}

/* Reads one character of UTF-8, as RFC 3629 defines it. What is malformed becomes U+FFFD. */
static uint32_t next_character(const char **text) {
    static const uint32_t SMALLEST[4] = {0, 0x80, 0x800, 0x10000};
    const uint32_t lead = (uint8_t) * (*text)++;
    if (lead < 0xC0 || lead >= 0xF8) {
        return lead < 0x80 ? lead : REPLACEMENT_CHARACTER;
    }
    const unsigned count = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    uint32_t character = lead & 0x3FU >> count;
    for (unsigned i = 0; i < count; i++) {
        if (((uint8_t) * *text & 0xC0U) != 0x80) {
            return REPLACEMENT_CHARACTER;
        }
        character = character << 6U | ((uint8_t) * (*text)++ & 0x3FU);
    }
    const bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
    return character < SMALLEST[count] || character > 0x10FFFF || is_surrogate
               ? REPLACEMENT_CHARACTER
               : character;
}

static glyph get_glyph(label_layout *layout, glyph_key key) {
    glyph found = {0};
    if (layout->result == HELVE_OK) {
        layout->result = hv_atlas_get(layout->fonts, key, &found);
    }
    return found;
}

static void add_quad(label_layout *layout, int32_t x, int32_t y, int32_t width, int32_t height,
                     const glyph *source) {
    if (layout->result != HELVE_OK || width <= 0 || height <= 0) {
        return;
    }
    helve_text_quad *quad =
        hv_host_append(&layout->fonts->host, &layout->fonts->quads, sizeof *quad, 1);
    if (!quad) {
        layout->result = HELVE_ERROR_OUT_OF_MEMORY;
        return;
    }
    *quad = layout->quad;
    quad->x = to_pixel(x * layout->stretch);
    quad->y = to_pixel(y * layout->stretch);
    quad->width = to_pixel((x + width) * layout->stretch) - quad->x;
    quad->height = to_pixel((y + height) * layout->stretch) - quad->y;
    quad->atlas_x = source->x;
    quad->atlas_y = source->y;
    quad->atlas_width = source->width;
    quad->atlas_height = source->height;
}

static double kerning(const glyph *left, const glyph *right) {
    FT_Vector units = {0};
    if (!left->face || left->face != right->face ||
        FT_Get_Kerning(left->face, left->index, right->index, FT_KERNING_UNSCALED, &units) != 0) {
        return 0;
    }
    return (double)units.x * left->key.size / 64 / left->face->units_per_EM;
}

/* Returns the width of the line at `text`. With `origin`, it also adds its quads there. */
static double run_line(label_layout *layout, const char *text, const helve_vec2 *origin) {
    double pen = 0;
    glyph previous = {0};
    while (*text && *text != '\n') {
        const uint32_t character = next_character(&text);
        if (character < ' ' && character != '\t') {
            continue;
        }
        glyph_key key = {layout->font, character == '\t' ? ' ' : character, layout->size_64ths, 0};
        const glyph current = get_glyph(layout, key);
        pen += kerning(&previous, &current);
        if (origin) {
            const double steps = to_pixel(pen * PHASE_COUNT);
            const double whole = floor(steps / PHASE_COUNT);
            key.phase = (uint32_t)(steps - whole * PHASE_COUNT);
            const glyph g = get_glyph(layout, key);
            add_quad(layout, to_pixel(origin->x + whole) + g.left, to_pixel(origin->y) + g.top,
                     g.width, g.height, &g);
        }
        pen += current.advance * (character == '\t' ? (double)TAB_SPACES : 1);
        previous = current;
    }
    return pen;
}

static const char *next_line(const char *text) {
    const char *end = strchr(text, '\n');
    return end ? end + 1 : NULL;
}

/* Nine quads: the corners as they are, and the rest stretched from the middle texels. */
static void add_box(label_layout *layout, helve_rect box, double wanted_radius) {
    const int32_t radius =
        to_pixel(fmax(fmin(wanted_radius, fmin(box.width, box.height) / 2 - 0.5), 1));
    const glyph image = get_glyph(layout, (glyph_key){BOX_FONT, 0, (uint32_t)radius, 0});
    const int32_t left = to_pixel(box.x);
    const int32_t top = to_pixel(box.y);
    const int32_t right = left + to_pixel(box.width);
    const int32_t bottom = top + to_pixel(box.height);
    const int32_t xs[4] = {left, left + radius, right - radius, right};
    const int32_t ys[4] = {top, top + radius, bottom - radius, bottom};
    const int32_t starts[3] = {0, radius + BOX_MIDDLE / 2, radius + BOX_MIDDLE};
    const int32_t sizes[3] = {radius, 1, radius};
    for (int i = 0; i < 9; i++) {
        const int column = i % 3;
        const int row = i / 3;
        const glyph part = {.x = (uint16_t)(image.x + starts[column]),
                            .y = (uint16_t)(image.y + starts[row]),
                            .width = (uint16_t)sizes[column],
                            .height = (uint16_t)sizes[row]};
        add_quad(layout, xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row],
                 &part);
    }
}

/* Lines are aligned among themselves as the label is to its position. */
static void add_label(label_layout *layout, const helve_label_record *label, const char *text,
                      FT_Face face, double offset_scale) {
    const double size = layout->size_64ths / 64.0;
    const double ascent = round(face->ascender * size / face->units_per_EM);
    const double descent = round(-face->descender * size / face->units_per_EM);
    const double line_step =
        fmax(round(face->height * size / face->units_per_EM), ascent + descent);
    helve_vec2 content = helve_v2(0, ascent + descent - line_step);
    for (const char *line = text; line; line = next_line(line)) {
        content =
            helve_v2(fmax(content.x, ceil(run_line(layout, line, NULL))), content.y + line_step);
    }
    const bool has_box = label->background.a > 0;
    const helve_vec2 padding =
        has_box ? helve_v2(round(PADDING_X * size), round(PADDING_Y * size)) : helve_v2(0, 0);
    helve_rect box = {0, 0, content.x + 2 * padding.x, content.y + 2 * padding.y};
    box.x = to_pixel(label->offset_px[0] * offset_scale - label->alignment[0] * box.width);
    box.y = to_pixel(label->offset_px[1] * offset_scale - label->alignment[1] * box.height);
    if (has_box) {
        const helve_color ink = layout->quad.color;
        layout->quad.color = label->background;
        add_box(layout, box, CORNER_RADIUS * size);
        layout->quad.color = ink;
    }
    helve_vec2 origin = helve_v2(0, box.y + padding.y + ascent);
    for (const char *line = text; line; line = next_line(line)) {
        const double spare = content.x - ceil(run_line(layout, line, NULL));
        origin.x = box.x + padding.x + round(spare * helve_clamp(label->alignment[0], 0, 1));
        run_line(layout, line, &origin);
        origin.y += line_step;
    }
}

static helve_result lay_out_label(helve_fonts *fonts, const helve_draw_data *data,
                                  const helve_label_record *label) {
    if (label->paint >= data->paint_count || label->text >= data->text_size ||
        !memchr(data->text + label->text, 0, data->text_size - label->text)) {
        return hv_host_fail(&fonts->host, HELVE_ERROR_INVALID_ARGUMENT,
                            "A label names a paint or a text that the draw data does not have.");
    }
    const helve_paint *paint = &data->paints[label->paint];
    const double size = paint->size_px * data->display_scale;
    if (!(size >= 1) || data->text[label->text] == 0) {
        return HELVE_OK;
    }
    FT_Face face = hv_font_face(fonts, label->font);
    if (!face) {
        return hv_host_fail(&fonts->host, HELVE_ERROR_UNSUPPORTED,
                            "Labels need a font: the system has none, and none was added.");
    }
    /* Quarters of a pixel keep a size that is animated from flooding the atlas. */
    label_layout layout = {
        .fonts = fonts,
        .font = label->font <= fonts->added_faces.count ? label->font : 0,
        .size_64ths = 16 * (uint32_t)round(4 * fmin(size, LARGEST_SIZE)),
        .stretch = fmax(size / LARGEST_SIZE, 1),
        .quad = {.hidden_opacity = paint->hidden_opacity, .color = paint->color}};
    memcpy(layout.quad.position, label->position, sizeof label->position);
    add_label(&layout, label, data->text + label->text, face, data->display_scale / layout.stretch);
    return layout.result;
}

static helve_result lay_out_all(helve_fonts *fonts, const helve_draw_data *data) {
    fonts->quads.count = 0;
    for (int layer = 0; layer < HELVE_LAYER_COUNT; layer++) {
        const helve_draw_list *list = &data->layers[layer];
        const size_t first = fonts->quads.count;
        for (uint32_t i = 0; i < list->label_count; i++) {
            const helve_result result = lay_out_label(fonts, data, &list->labels[i]);
            if (result != HELVE_OK) {
                return result;
            }
        }
        fonts->text.quad_count[layer] = (uint32_t)(fonts->quads.count - first);
    }
    return HELVE_OK;
}

const helve_text_data *helve_fonts_layout_text(helve_fonts *fonts, const helve_draw_data *data) {
    if (!fonts || !data) {
        return NULL;
    }
    helve_result result = lay_out_all(fonts, data);
    if (result == HELVE_ERROR_LIMIT) {
        hv_atlas_clear(&fonts->atlas);
        result = lay_out_all(fonts, data);
    }
    if (result == HELVE_ERROR_LIMIT) {
        hv_host_fail(&fonts->host, result,
                     "The glyphs of one view do not fit an atlas of 1024 x 4096 texels.");
    }
    if (result != HELVE_OK) {
        return NULL;
    }
    helve_text_data *text = &fonts->text;
    text->struct_size = sizeof *text;
    const helve_text_quad *quads = fonts->quads.items;
    for (size_t layer = 0, first = 0; layer < HELVE_LAYER_COUNT;
         first += text->quad_count[layer++]) {
        text->quads[layer] = quads ? quads + first : NULL;
    }
    text->atlas = fonts->atlas.texels.items;
    text->atlas_width = ATLAS_WIDTH;
    text->atlas_height = (uint32_t)(fonts->atlas.texels.count / ATLAS_WIDTH);
    text->atlas_key = fonts->atlas.key;
    return text;
}
