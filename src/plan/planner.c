/* The life of a planner, and the steps of one plan. */
#include "plan/planner.h"

#include "math/options.h"

#define DEFAULT_IMAGE_PX 8192
#define DEFAULT_BUFFER_BYTES ((uint64_t)128 << 20U)

/* Keeps places, sizes and the counts of vertices within 31 bits. */
#define MOST_BUFFER_BYTES ((uint64_t)1 << 30U)

/* Far above the rounding of a matrix that was made in floats. */
#define MOST_DEPTH_TILT 1e-4

enum {
    CANVAS_SAMPLE_BYTES = 12, /* half-float colour and float depth */
    CANVAS_STEP = 64,
    SHRINK_AFTER_PLANS = 120
};

static const char no_memory[] = "There is not enough memory to draw.";

void hv_plan_fail(helve_planner *planner, helve_result code, const char *message) {
    if (planner->result == HELVE_OK && planner->options.on_error) {
        planner->options.on_error(planner->options.error_user, code, message);
    }
    planner->result = planner->result == HELVE_OK ? code : planner->result;
}

void hv_plan_out_of_memory(helve_planner *planner) {
    hv_plan_fail(planner, HELVE_ERROR_OUT_OF_MEMORY, no_memory);
}

void hv_plan_pass(helve_planner *planner, helve_plan_image color, helve_load depth_load) {
    const bool is_first = planner->passes.count == 0;
    const helve_plan_rect area = planner->plan.area;
    helve_plan_pass *pass = hv_plan_append(planner, &planner->passes, 1, sizeof *pass);
    if (pass) {
        *pass =
            (helve_plan_pass){color, HELVE_LOAD_KEEP, depth_load, area, planner->draws.count, 0};
    }
    if (pass && color == HELVE_IMAGE_CANVAS) {
        pass->color_load = is_first ? HELVE_LOAD_CLEAR : HELVE_LOAD_KEEP;
        pass->viewport = (helve_plan_rect){0, 0, area.width * planner->supersampling,
                                           area.height * planner->supersampling};
    }
}

void hv_plan_draw(helve_planner *planner, const helve_plan_draw *draw,
                  const hv_constants *constants) {
    helve_plan_draw *added = hv_plan_append(planner, &planner->draws, 1, sizeof *added);
    hv_constants *own = hv_plan_append(planner, &planner->draw_constants, 1, sizeof *own);
    if (added && own) {
        *added = *draw;
        *own = *constants;
        ((helve_plan_pass *)planner->passes.items)[planner->passes.count - 1].draw_count++;
    }
}

/* The whole pixels that `shapes` touches, within the viewport and the target. */
static helve_plan_rect area_of(const helve_planner *planner, helve_bounds shapes) {
    const double scale = planner->data.display_scale;
    const helve_rect view = planner->data.viewport_px;
    const helve_vec2 size = planner->target_size;
    const double left = fmax(fmax(floor(shapes.min.x * scale), round(view.x * scale)), 0);
    const double top = fmax(fmax(floor(shapes.min.y * scale), round(view.y * scale)), 0);
    const double right =
        fmin(fmin(ceil(shapes.max.x * scale), round((view.x + view.width) * scale)), size.x);
    const double bottom =
        fmin(fmin(ceil(shapes.max.y * scale), round((view.y + view.height) * scale)), size.y);
    if (!(left < right && top < bottom)) {
        return (helve_plan_rect){0};
    }
    const double y = planner->target.bottom_row_first ? size.y - bottom : top;
    return (helve_plan_rect){(uint32_t)left, (uint32_t)y, (uint32_t)(right - left),
                             (uint32_t)(bottom - top)};
}

static void survey_layers(helve_planner *planner) {
    helve_bounds shapes = helve_bounds_empty();
    for (helve_layer layer = 0; layer < HELVE_LAYER_COUNT; layer++) {
        if (!hv_survey_layer(&planner->data, layer, planner->output.text,
                             &planner->surveys[layer])) {
            hv_plan_fail(planner, HELVE_ERROR_INVALID_ARGUMENT,
                         "The draw data names a paint, mesh, vertex, text or atlas texel that it "
                         "does not have.");
            return;
        }
        const helve_rect r = planner->surveys[layer].extent.rect_px;
        if (r.width > 0) {
            shapes = helve_bounds_add_point(shapes, helve_v3(r.x, r.y, 0));
            shapes = helve_bounds_add_point(shapes, helve_v3(r.x + r.width, r.y + r.height, 0));
        }
    }
    planner->plan.area = area_of(planner, shapes);
}

static bool canvas_fits(const helve_planner *planner, uint32_t width, uint32_t height) {
    return width <= planner->options.largest_image_px &&
           height <= planner->options.largest_image_px &&
           (uint64_t)width * height * CANVAS_SAMPLE_BYTES <= planner->output.memory_budget;
}

static uint32_t grown_side(uint32_t side, uint32_t needed) {
    return needed <= side ? side : (needed + CANVAS_STEP - 1) / CANVAS_STEP * CANVAS_STEP;
}

static void size_canvas(helve_planner *planner) {
    uint32_t width = planner->plan.area.width;
    uint32_t height = planner->plan.area.height;
    if (width > planner->options.largest_image_px || height > planner->options.largest_image_px) {
        hv_plan_fail(planner, HELVE_ERROR_LIMIT,
                     "The shapes span more pixels than an image of this device can.");
        return;
    }
    planner->supersampling = canvas_fits(planner, 2 * width, 2 * height) ? 2 : 1;
    width *= planner->supersampling;
    height *= planner->supersampling;

    hv_canvas_size *canvas = &planner->canvas;
    const uint64_t snug = (uint64_t)grown_side(0, width) * grown_side(0, height);
    const bool is_oversized = (uint64_t)canvas->width * canvas->height > 2 * snug;
    canvas->oversized_plans = is_oversized ? canvas->oversized_plans + 1 : 0;
    if (canvas->oversized_plans > SHRINK_AFTER_PLANS) {
        *canvas = (hv_canvas_size){0};
    }
    canvas->width = grown_side(canvas->width, width);
    canvas->height = grown_side(canvas->height, height);
    if (!canvas_fits(planner, canvas->width, canvas->height)) {
        *canvas = (hv_canvas_size){width, height, 0};
    }
}

/* Whether the host's depth also varies across the screen, which takes a tilted near plane. */
static bool is_oblique(const helve_draw_list *list) {
    const float *m = list->clip_from_position;
    const helve_vec3 z = helve_v3(m[2], m[6], m[10]);
    const helve_vec3 w = helve_v3(m[3], m[7], m[11]);
    return helve_length(helve_cross(z, w)) > MOST_DEPTH_TILT * helve_dot(w, w);
}

static void plan_composited(helve_planner *planner, bool copies) {
    const helve_draw_data *data = &planner->data;
    hv_stream_add(planner, HELVE_BUFFER_FRAME, data->paints, data->paint_count,
                  sizeof *data->paints);
    for (helve_layer layer = 0; layer < HELVE_LAYER_COUNT; layer++) {
        if (planner->surveys[layer].extent.rect_px.width > 0) {
            hv_plan_layer(planner, layer);
        }
    }
    hv_constants constants = planner->constants;
    constants.curve = planner->curve;
    constants.elements = hv_stream_place(planner, HELVE_BUFFER_FRAME);
    const helve_plan_draw draw = {
        .pipeline =
            hv_find_pipeline(copies ? HELVE_SHADER_COMPOSITE : HELVE_SHADER_BLEND,
                             copies ? HELVE_COLOR_REPLACE : HELVE_COLOR_BLEND, HELVE_DEPTH_ALWAYS),
        .images = {HELVE_IMAGE_CANVAS, copies ? HELVE_IMAGE_COPY : HELVE_IMAGE_BLANK},
        .vertex_count = 6 * hv_plan_tiles(planner),
        .instance_count = 1};
    hv_plan_pass(planner, HELVE_IMAGE_TARGET, HELVE_LOAD_NONE);
    hv_plan_draw(planner, &draw, &constants);

    helve_plan_size *images = planner->plan.images;
    const helve_plan_size canvas = {planner->canvas.width, planner->canvas.height};
    images[HELVE_IMAGE_CANVAS] = images[HELVE_IMAGE_CANVAS_DEPTH] = canvas;
    images[HELVE_IMAGE_BLANK] = (helve_plan_size){1, 1};
    if (copies) {
        images[HELVE_IMAGE_COPY] = (helve_plan_size){canvas.width / planner->supersampling,
                                                     canvas.height / planner->supersampling};
    }
    planner->plan.stats.supersampling = planner->supersampling;
}

static void share_constants(helve_planner *planner) {
    const helve_plan_rect area = planner->plan.area;
    const float samples = (float)planner->supersampling;
    planner->constants = (hv_constants){
        .canvas_size = {(float)area.width * samples, (float)area.height * samples},
        .samples_per_px = hv_to_float(planner->data.display_scale * samples),
        .supersampling = samples,
        .target_origin = {(float)area.x, (float)area.y},
        .target_size = {(float)planner->target_size.x, (float)planner->target_size.y},
        .y_sign = planner->options.y_points_to_last_row ? 1 : -1,
        .layer = planner->target.layer};
}

static void publish_plan(helve_planner *planner) {
    helve_plan *plan = &planner->plan;
    plan->passes = planner->passes.items;
    plan->pass_count = planner->passes.count;
    plan->draws = planner->draws.items;
    plan->constants = planner->draw_constants.items;
    plan->draw_count = planner->draws.count;
    plan->target_size =
        (helve_plan_size){(uint32_t)planner->target_size.x, (uint32_t)planner->target_size.y};
    plan->buffers[HELVE_BUFFER_FRAME].size =
        (hv_stream_place(planner, HELVE_BUFFER_FRAME) + 3) / 4 * 16;
    plan->buffers[HELVE_BUFFER_FRAME].is_new = plan->pass_count > 0;
    plan->buffers[HELVE_BUFFER_LASTING].size = 4 * planner->residents.room;
    plan->stats.draw_calls = plan->draw_count;
    plan->stats.uploaded_bytes = plan->draw_count * sizeof *plan->constants;
    hv_stream_finish(planner, HELVE_BUFFER_FRAME);
    hv_stream_finish(planner, HELVE_BUFFER_LASTING);
}

static void plan_area(helve_planner *planner) {
    if (planner->target.has_depth && planner->surveys[HELVE_LAYER_WORLD].extent.rect_px.width > 0 &&
        is_oblique(&planner->data.layers[HELVE_LAYER_WORLD])) {
        hv_plan_fail(planner, HELVE_ERROR_UNSUPPORTED,
                     "A depth buffer made with an oblique near plane cannot hide shapes. Give this "
                     "view no depth.");
    }
    const bool copies = hv_plan_choose_curve(planner) && !planner->target.no_copy;
    planner->supersampling = 1;
    if (!planner->output.direct) {
        size_canvas(planner);
    }
    if (planner->result != HELVE_OK) {
        return;
    }
    share_constants(planner);
    hv_age_residents(planner);
    hv_stream *lasting = &planner->streams[HELVE_BUFFER_LASTING];
    for (bool fits = false; !fits && planner->result == HELVE_OK;) {
        hv_stream_restart(lasting, lasting->end);
        hv_stream_restart(&planner->streams[HELVE_BUFFER_FRAME], 0);
        planner->passes.count = planner->draws.count = planner->draw_constants.count = 0;
        if (planner->output.direct) {
            hv_plan_direct(planner);
        } else {
            plan_composited(planner, copies);
        }
        fits = hv_fit_residents(planner);
        planner->plan.buffers[HELVE_BUFFER_LASTING].is_new |= !fits;
    }
    if (planner->result == HELVE_OK) {
        publish_plan(planner);
    } else {
        hv_forget_residents(planner);
    }
}

bool helve_draw_data_has_shapes(const helve_draw_data *data, const helve_text_data *text) {
    bool has_any = false;
    for (helve_layer layer = 0; data && layer < HELVE_LAYER_COUNT; layer++) {
        has_any = has_any || hv_layer_has_shapes(&data->layers[layer], text, layer);
    }
    return has_any && data->viewport_px.width > 0 && data->viewport_px.height > 0;
}

static void plan_view(helve_planner *planner, const helve_draw_data *data,
                      const helve_plan_target *target) {
    if (!target || !HV_AGREES(target)) {
        hv_plan_fail(planner, HELVE_ERROR_INVALID_ARGUMENT,
                     target ? HV_WRONG_SIZE(helve_plan_target) : "A plan needs a target.");
        return;
    }
    if (!(data->display_scale > 0)) {
        hv_plan_fail(planner, HELVE_ERROR_INVALID_ARGUMENT, "The draw data has no display scale.");
        return;
    }
    planner->data = *data;
    planner->target = *target;
    hv_plan_restate(planner);
    if (planner->result == HELVE_OK) {
        survey_layers(planner);
    }
    if (planner->plan.area.width > 0) {
        plan_area(planner);
    }
}

helve_result helve_planner_make(helve_planner *planner, const helve_draw_data *data,
                                const helve_output *output, const helve_plan_target *target) {
    if (!planner) {
        return HELVE_ERROR_INVALID_ARGUMENT;
    }
    planner->plan = (helve_plan){0};
    planner->result = HELVE_OK;
    if (data) {
        hv_plan_read_output(planner, output);
    }
    if (planner->result == HELVE_OK && helve_draw_data_has_shapes(data, planner->output.text)) {
        plan_view(planner, data, target);
    }
    if (planner->result != HELVE_OK) {
        planner->plan = (helve_plan){0};
    }
    planner->plan.stats.cached_meshes = planner->residents.meshes.count;
    return planner->result;
}

const helve_plan *helve_planner_get_plan(const helve_planner *planner) {
    return planner ? &planner->plan : NULL;
}

void helve_planner_reset(helve_planner *planner) {
    if (planner) {
        planner->plan = (helve_plan){0};
        hv_forget_residents(planner);
    }
}

helve_planner *helve_planner_create(const helve_planner_options *options) {
    if (!HV_AGREES(options)) {
        return NULL;
    }
    helve_planner_options own = *HV_OR_DEFAULTS(helve_planner_options, options);
    const uint64_t bytes =
        own.largest_buffer_bytes ? own.largest_buffer_bytes : DEFAULT_BUFFER_BYTES;
    own.largest_buffer_bytes = (bytes < MOST_BUFFER_BYTES ? bytes : MOST_BUFFER_BYTES) / 16 * 16;
    own.largest_image_px = own.largest_image_px ? own.largest_image_px : DEFAULT_IMAGE_PX;
    own.allocator = hv_choose_allocator(&own.allocator);
    helve_planner *planner = own.allocator.reallocate(own.allocator.user, NULL, sizeof *planner);
    if (planner) {
        *planner = (helve_planner){.options = own};
    } else if (own.on_error) {
        own.on_error(own.error_user, HELVE_ERROR_OUT_OF_MEMORY, no_memory);
    }
    return planner;
}

void helve_planner_destroy(helve_planner *planner) {
    if (!planner) {
        return;
    }
    const helve_allocator allocator = planner->options.allocator;
    hv_array *const arrays[] = {&planner->quads,
                                &planner->streams[0].uploads,
                                &planner->streams[0].words,
                                &planner->streams[1].uploads,
                                &planner->streams[1].words,
                                &planner->passes,
                                &planner->draws,
                                &planner->draw_constants,
                                &planner->residents.all,
                                &planner->runs,
                                &planner->groups,
                                &planner->dashed,
                                NULL};
    for (hv_array *const *array = arrays; *array; array++) {
        hv_free_array(&allocator, *array);
    }
    hv_map_free(&allocator, &planner->residents.meshes);
    hv_map_free(&allocator, &planner->residents.atlases);
    hv_map_free(&allocator, &planner->textures);
    helve_flattener_destroy(planner->flattener);
    allocator.reallocate(allocator.user, planner, 0);
}
