/* One look through a layer's records, which checks them and tells where they land. */
#ifndef HELVE_DRAW_SURVEY_H
#define HELVE_DRAW_SURVEY_H

#include "draw/letters.h"

#include <helve/extent.h>

typedef struct hv_survey {
    helve_layer_camera camera;
    helve_extent extent;
    /* Of the layer's own lines and points */
    bool has_joins;
    bool has_dashes;
    bool has_edges;
} hv_survey;

static inline bool hv_layer_has_shapes(const helve_draw_list *list, const helve_text_data *text,
                                       helve_layer layer) {
    return list->point_count || list->line_count || list->instance_count || list->batch_count ||
           (text ? text->quad_count[layer] : list->label_count);
}

/* Returns false if a record names something that is missing. The display scale is above zero. */
bool hv_survey_layer(const helve_draw_data *data, helve_layer layer, const helve_text_data *text,
                     hv_survey *survey);

/* Each of these stores the rectangle that holds one thing, as x and y, and its depths as z. The
 * thing must have passed a survey. They return false if it does not show. */
bool hv_bound_instance(const helve_draw_data *data, const helve_layer_camera *camera,
                       const helve_instance_record *instance, helve_bounds *box);
bool hv_bound_triangle(const helve_draw_data *data, const helve_layer_camera *camera,
                       const helve_vertex_record *corners, helve_bounds *box);

/* The whole pixels that hold a label in the built-in font, in the colour of its background. */
helve_text_quad hv_quad_of_label(const helve_draw_data *data, const helve_label_record *label,
                                 const hv_lettering *lettering);

/* The width of a stroke with its edge. */
static inline double hv_stroke_width(const helve_draw_data *data, const helve_paint *paint) {
    return paint->size_px + (paint->flags & HELVE_PAINT_EDGED ? 2.0 * data->edge_px : 0);
}

#endif
