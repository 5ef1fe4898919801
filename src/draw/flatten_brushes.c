/* Turns paints into the inks and widths of vertices. A view's paints seldom change, so that is done
 * once and kept. */
#include "flatten.h"

/* A turn that is sharper than this cosine gets two round ends, since its mitre would be a spike;
 * unless the spike is shorter than that many physical pixels. */
static const double SHARPEST_MITRE = -0.1;
static const double HIDDEN_SPIKE = 1.25;

/* Up to these widths in physical pixels, a line looks the same with a core of no width, and with
 * square ends of the right area. */
static const double CORELESS_WIDTH = 1.5;
static const double SQUARE_ENDED_WIDTH = 3;

enum {
    MOST_CAP_SECTIONS = 24
};

static uint32_t cap_sections_of(const helve_flattener *flattener, double width_px) {
    if (width_px <= SQUARE_ENDED_WIDTH * flattener->fringe_px) {
        return 0;
    }
    const uint32_t sections = flat_chords(flattener, width_px / 2, HELVE_PI) / 2;
    return sections < MOST_CAP_SECTIONS ? sections : MOST_CAP_SECTIONS;
}

void hv_flat_make_pen(const helve_flattener *flattener, const helve_color *color,
                      float hidden_opacity, double width_px, flat_pen *pen) {
    const double fringe = flattener->fringe_px;
    const double width = helve_clamp(width_px, fringe, FLAT_WIDEST_PX);
    const double core = width > CORELESS_WIDTH * fringe ? (width - fringe) / 2 : 0;
    const float coverage = width_px < fringe ? (float)hv_max(width_px / fringe, 0) : 1;
    flat_mix_ink(hv_wide_mul(hv_wide_load(color), hv_wide_of(1, 1, 1, coverage)), hidden_opacity,
                 &pen->ink, &pen->clear);
    pen->core_px = (float)core;
    pen->rim_px = (float)(width - core);
    /* A square end has the area of a round one. */
    pen->square_end_px = (float)hv_max(width * (HELVE_PI / 8) - fringe / 2, 0);
    pen->cap_sections = cap_sections_of(flattener, width);
}

static void make_pens(const helve_flattener *flattener, flat_brush *brush) {
    const helve_paint *paint = &brush->paint;
    const flat_brush_setting *setting = &flattener->brush_setting;
    hv_flat_make_pen(flattener, &paint->color, paint->hidden_opacity, paint->size_px, &brush->pen);
    const double half = (brush->pen.core_px + brush->pen.rim_px) / (2 * flattener->fringe_px);
    const double sine = half / (half + HIDDEN_SPIKE); /* of half the angle in the corner */
    brush->sharpest_mitre = (float)hv_min(SHARPEST_MITRE, 2 * sine * sine - 1);
    brush->has_pens = true;
    brush->has_edge = (paint->flags & HELVE_PAINT_EDGED) && setting->edge_px > 0;
    if (brush->has_edge) {
        const float alpha = (float)helve_clamp(paint->color.a, 0, 1);
        helve_color color = setting->edge_color;
        color.a *= 0.9F * alpha * (2 - alpha);
        hv_flat_make_pen(flattener, &color, paint->hidden_opacity,
                         paint->size_px + 2.0 * setting->edge_px, &brush->edge);
        brush->edge.cap_sections = brush->pen.cap_sections > 0 ? brush->edge.cap_sections : 0;
    }
}

void hv_flat_begin_brushes(helve_flattener *flattener) {
    const helve_draw_data *data = flattener->data;
    const flat_brush_setting setting = {data->edge_color, data->edge_px, flattener->fringe_px};
    if (memcmp(&setting, &flattener->brush_setting, sizeof setting) != 0) {
        flattener->brush_setting = setting;
        for (int i = 0; i < FLAT_BRUSH_COUNT; i++) {
            flattener->brushes[i].has_pens = false;
        }
    }
}

static inline flat_brush *find_brush(helve_flattener *flattener, uint32_t number) {
    const helve_paint *paint = &flattener->data->paints[number];
    flat_brush *brush = &flattener->brushes[number % FLAT_BRUSH_COUNT];
    if (memcmp(&brush->paint, paint, sizeof *paint) != 0) {
        brush->paint = *paint;
        brush->has_pens = false;
        flat_mix_ink(hv_wide_load(&paint->color), paint->hidden_opacity, &brush->fill,
                     &brush->clear);
    }
    return brush;
}

const flat_brush *hv_flat_fill_brush(helve_flattener *flattener, uint32_t paint) {
    return find_brush(flattener, paint);
}

void hv_flat_take_brush(helve_flattener *flattener, uint32_t paint) {
    flat_brush *brush = find_brush(flattener, paint);
    if (!brush->has_pens) {
        make_pens(flattener, brush);
    }
    flattener->brush = brush;
}
