/* The draws of one layer: opaque fills, opaque strokes, what is translucent, and text. */
#include "plan/planner.h"

/* Wider outlines than twice this lose a little of their inner side to their own slanted fill. */
#define MOST_PUSH_PX 4

/* More than the shaders ever move a depth, in pixels: MOST_PUSH_PX at their steepest slope. */
#define DEPTH_SLACK_PX 64

/* An edge lies this far behind its stroke, so that it covers no neighbour where two meet. In the
 * world layer that would sink it into the surface that the stroke lies on. */
#define EDGE_LIFT_PX (-2.0F)
#define WORLD_EDGE_LIFT_PX 0.4F

typedef struct layer_plan {
    helve_planner *planner;
    const hv_survey *survey;
    hv_constants constants;
    helve_plan_image scene;
    double depth_origin; /* the shaders' depths count from here */
    bool needs_pass;     /* the next draw needs a cleared depth */
} layer_plan;

static void store_vec3(float out[3], helve_vec3 v) {
    out[0] = hv_to_float(v.x);
    out[1] = hv_to_float(v.y);
    out[2] = hv_to_float(v.z);
}

/* Floats keep their relative precision at every size, so a perspective depth is stored as it is,
 * only scaled. An orthographic one counts from just before the nearest shape. */
static void set_depth_constants(layer_plan *lp, helve_layer layer) {
    const helve_extent *extent = &lp->survey->extent;
    const helve_layer_camera *camera = &lp->survey->camera;
    const double span = extent->max_depth - extent->min_depth;
    /* The screen layer's depth has no unit; a thousandth of its span counts as a pixel. */
    const double pixel_size =
        layer == HELVE_LAYER_SCREEN ? (span > 0 ? span : 1) / 1024 : camera->pixel_size;
    const double rounding =
        4 * FLT_EPSILON * fmax(fabs(extent->min_depth), fabs(extent->max_depth));
    const double slack = DEPTH_SLACK_PX * pixel_size + rounding;
    lp->depth_origin = camera->perspective ? 0 : extent->min_depth - 2 * pixel_size - rounding;

    hv_constants *constants = &lp->constants;
    constants->is_perspective = camera->perspective;
    constants->pixel_size = hv_to_float(pixel_size);
    constants->near_depth = hv_to_float(fmax(camera->near_depth - lp->depth_origin, -FLT_MAX / 4));
    constants->own_depth_scale = hv_to_float(
        camera->perspective ? 1 / (extent->max_depth * (2 + slack)) : 1 / (span + 3 * slack));
    if (lp->scene == HELVE_IMAGE_SCENE_DEPTH) {
        constants->buffer_offset =
            hv_to_float(camera->buffer_offset + camera->buffer_scale * lp->depth_origin);
        constants->buffer_scale = hv_to_float(camera->buffer_scale);
        constants->buffer_sign = lp->planner->data.reversed_depth ? -1 : 1;
    }
}

static void set_canvas_constants(layer_plan *lp) {
    const helve_planner *planner = lp->planner;
    const double margin_px = hv_guard_px(lp->survey);
    const double scale = planner->data.display_scale;
    const helve_vec2 zero = hv_to_canvas(planner, 0, 0);
    const helve_vec2 unit = helve_vec2_sub(hv_to_canvas(planner, scale, scale), zero);
    hv_constants *constants = &lp->constants;
    for (size_t column = 0; column < 4; column++) {
        const double *in = lp->survey->camera.screen_from_position.m + 4 * column;
        float *out = constants->canvas_from_position + 4 * column;
        store_vec3(out, helve_v3(in[0] * unit.x + in[3] * zero.x, in[1] * unit.y + in[3] * zero.y,
                                 in[2] - in[3] * lp->depth_origin));
        out[3] = hv_to_float(in[3]);
    }
    const helve_rect view = planner->data.viewport_px;
    const helve_vec2 middle = hv_to_canvas(planner, (view.x + view.width / 2) * scale,
                                           (view.y + view.height / 2) * scale);
    const helve_vec2 reach =
        helve_vec2_mul(helve_v2(view.width / 2 + margin_px, view.height / 2 + margin_px), unit.x);
    constants->guard[0] = hv_to_float(middle.x - reach.x);
    constants->guard[1] = hv_to_float(middle.y - reach.y);
    constants->guard[2] = hv_to_float(middle.x + reach.x);
    constants->guard[3] = hv_to_float(middle.y + reach.y);
    store_vec3(constants->light_side, lp->survey->camera.light_side);
    store_vec3(constants->backward, lp->survey->camera.backward);
}

static void draw_run(layer_plan *lp, const hv_run *run, hv_pass pass, helve_color_write color) {
    if (lp->needs_pass) {
        hv_plan_pass(lp->planner, HELVE_IMAGE_CANVAS, HELVE_LOAD_CLEAR);
        lp->needs_pass = false;
    }
    hv_constants *c = &lp->constants;
    c->order_step = 1 / (float)run->order_count;
    c->pass = pass;
    c->source = run->source;
    c->elements = run->elements;
    c->element_count = run->element_count;
    c->vertices = run->vertices;
    c->points = run->points;
    c->instances = run->instances;
    c->chosen = run->chosen;
    c->notes = run->notes;
    c->note_count = run->note_count;
    const helve_plan_draw draw = {
        .texture = run->texture,
        .pipeline = hv_find_pipeline(run->shader, color, HELVE_DEPTH_LESS_OR_EQUAL),
        .geometry = run->geometry,
        .images = {lp->scene, run->texture ? HELVE_IMAGE_TEXTURE : HELVE_IMAGE_BLANK},
        .vertex_count = run->vertex_count,
        .instance_count = run->instance_count};
    hv_plan_draw(lp->planner, &draw, c);
}

static void draw_runs(layer_plan *lp, bool strokes, hv_pass pass, helve_color_write color) {
    const hv_run *runs = lp->planner->runs.items;
    for (uint32_t i = 0; i < lp->planner->runs.count; i++) {
        if ((runs[i].shader == HELVE_SHADER_STROKE) == strokes && runs[i].passes & 1U << pass) {
            draw_run(lp, &runs[i], pass, color);
        }
    }
}

void hv_plan_layer(helve_planner *planner, helve_layer layer) {
    const bool is_world = layer == HELVE_LAYER_WORLD;
    layer_plan lp = {.planner = planner,
                     .survey = &planner->surveys[layer],
                     .constants = planner->constants,
                     .scene = is_world && planner->target.has_depth ? HELVE_IMAGE_SCENE_DEPTH
                                                                    : HELVE_IMAGE_BLANK,
                     .needs_pass = true};
    set_depth_constants(&lp, layer);
    set_canvas_constants(&lp);
    lp.constants.edge_color = planner->data.edge_color;
    lp.constants.edge_px = planner->data.edge_px;
    lp.constants.edge_lift_px = is_world ? WORLD_EDGE_LIFT_PX : EDGE_LIFT_PX;
    hv_find_runs(planner, layer);

    /* A stroke has one depth across its width, so a slanted fill would cover half of its own
     * outline. Fills first hide each other at their true depth; then their depth is laid again,
     * pushed back. */
    draw_runs(&lp, false, HV_PASS_SOLID, HELVE_COLOR_REPLACE);
    const double widest_px = lp.survey->extent.widest_px;
    if (widest_px > 0) {
        lp.needs_pass = true;
        lp.constants.push_px = (float)fmin(widest_px / 2 + 0.5, MOST_PUSH_PX);
        draw_runs(&lp, false, HV_PASS_SOLID, HELVE_COLOR_KEEP);
    }
    draw_runs(&lp, true, HV_PASS_SOLID, HELVE_COLOR_REPLACE);
    draw_runs(&lp, false, HV_PASS_BLEND, HELVE_COLOR_BLEND);
    draw_runs(&lp, true, HV_PASS_EDGE, HELVE_COLOR_BLEND);
    draw_runs(&lp, true, HV_PASS_BLEND, HELVE_COLOR_BLEND);
    if (planner->passes.count == 0) {
        hv_plan_pass(planner, HELVE_IMAGE_CANVAS, HELVE_LOAD_CLEAR);
    }
    hv_plan_text(planner, layer, &lp.constants, lp.scene, lp.depth_origin);
}
