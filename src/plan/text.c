/* A layer's labels, from an atlas or in the built-in font. */
#include "math/wide.h"
#include "plan/planner.h"

/* As text.glsl reads it. Positions are samples of the canvas. */
typedef struct piece {
    float corners[4];
    /* The corners in the atlas; or the ends of a stroke, or the corners of a box's straight sides
     */
    float ends[4];
    helve_color color;
    float anchor[3]; /* x, y and depth */
    float hidden_opacity;
    float radius;
    float is_box;
} piece;

typedef struct typist {
    helve_planner *planner;
    const helve_layer_camera *camera;
    double depth_origin;
    helve_vec2 anchor; /* in the target */
    piece model;
} typist;

static void store_pair(const typist *t, helve_vec2 a, helve_vec2 b, float *out) {
    const helve_vec2 first = hv_to_canvas(t->planner, t->anchor.x + a.x, t->anchor.y + a.y);
    const helve_vec2 second = hv_to_canvas(t->planner, t->anchor.x + b.x, t->anchor.y + b.y);
    out[0] = hv_to_float(first.x);
    out[1] = hv_to_float(first.y);
    out[2] = hv_to_float(second.x);
    out[3] = hv_to_float(second.y);
}

/* Makes the model cover a quad. Returns false if that does not show. */
static bool take_quad(typist *t, const helve_text_quad *quad) {
    helve_vec3 at;
    if (quad->width <= 0 ||
        !helve_layer_camera_place_quad(t->camera, t->planner->data.display_scale, quad, &at)) {
        return false;
    }
    t->anchor = helve_v2(at.x - quad->x, at.y - quad->y);
    const helve_vec2 anchor = hv_to_canvas(t->planner, t->anchor.x, t->anchor.y);
    t->model =
        (piece){.ends = {quad->atlas_x, quad->atlas_y, (float)(quad->atlas_x + quad->atlas_width),
                         (float)(quad->atlas_y + quad->atlas_height)},
                .color = quad->color,
                .anchor = {hv_to_float(anchor.x), hv_to_float(anchor.y),
                           hv_to_float(at.z - t->depth_origin)},
                .hidden_opacity = quad->hidden_opacity};
    store_pair(t, helve_v2(quad->x, quad->y),
               helve_v2((double)quad->x + quad->width, (double)quad->y + quad->height),
               t->model.corners);
    return true;
}

static void add_model(const typist *t) {
    hv_stream_copy(t->planner, HELVE_BUFFER_FRAME, &t->model, 1, sizeof t->model);
}

static void add_letter_stroke(void *user, helve_vec2 from, helve_vec2 to) {
    typist *t = user;
    const double reach = (t->model.radius + 0.5) / t->planner->supersampling;
    store_pair(t, from, to, t->model.ends);
    store_pair(t, helve_v2(hv_min(from.x, to.x) - reach, hv_min(from.y, to.y) - reach),
               helve_v2(hv_max(from.x, to.x) + reach, hv_max(from.y, to.y) + reach),
               t->model.corners);
    add_model(t);
}

static void add_built_in(typist *t, const helve_label_record *label) {
    const helve_draw_data *data = &t->planner->data;
    hv_lettering lettering;
    hv_measure_label(data, label, &lettering);
    const helve_text_quad quad = hv_quad_of_label(data, label, &lettering);
    if (!take_quad(t, &quad)) {
        return;
    }
    const helve_rect box = lettering.box;
    const double radius = lettering.corner_radius;
    if (label->background.a > 0) {
        store_pair(t, helve_v2(box.x + radius, box.y + radius),
                   helve_v2(box.x + box.width - radius, box.y + box.height - radius),
                   t->model.ends);
        t->model.radius = hv_to_float(radius * t->planner->supersampling);
        t->model.is_box = 1;
        add_model(t);
    }
    t->model.color = data->paints[label->paint].color;
    t->model.radius = hv_to_float(lettering.stroke_width / 2 * t->planner->supersampling);
    t->model.is_box = 0;
    hv_trace_label(data, label, &lettering, add_letter_stroke, t);
}

void hv_plan_text(helve_planner *planner, helve_layer layer, const hv_constants *constants,
                  helve_plan_image scene, double depth_origin) {
    const helve_draw_list *list = &planner->data.layers[layer];
    const helve_text_data *text = planner->output.text;
    const uint32_t first = hv_stream_place(planner, HELVE_BUFFER_FRAME);
    typist t = {planner, &planner->surveys[layer].camera, .depth_origin = depth_origin};
    for (uint32_t i = 0; !text && i < list->label_count; i++) {
        add_built_in(&t, &list->labels[i]);
    }
    for (uint32_t i = 0; text && i < text->quad_count[layer]; i++) {
        if (take_quad(&t, &text->quads[layer][i])) {
            add_model(&t);
        }
    }
    const uint32_t count =
        (hv_stream_place(planner, HELVE_BUFFER_FRAME) - first) / (uint32_t)(sizeof(piece) / 4);
    if (count == 0) {
        return;
    }
    hv_constants own = *constants;
    own.elements = first;
    if (text) {
        own.atlas = hv_resident_atlas(planner).first;
        own.atlas_size[0] = (float)text->atlas_width;
        own.atlas_size[1] = (float)text->atlas_height;
    }
    const helve_plan_draw draw = {
        .pipeline = hv_find_pipeline(HELVE_SHADER_TEXT, HELVE_COLOR_BLEND, HELVE_DEPTH_ALWAYS),
        .geometry = text ? HELVE_BUFFER_LASTING : HELVE_BUFFER_FRAME,
        .images = {scene, HELVE_IMAGE_BLANK},
        .vertex_count = 6 * count,
        .instance_count = 1};
    hv_plan_draw(planner, &draw, &own);
}
