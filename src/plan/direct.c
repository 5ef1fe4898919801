/* The direct mode: flattened triangles, blended straight into the target. */
#include "plan/planner.h"

_Static_assert(sizeof(helve_flat_vertex) == 44, "flat.glsl reads it");

static bool shows_through(const helve_flat_data *flat, const helve_flat_batch *batch) {
    for (uint32_t i = 0; i < batch->index_count; i++) {
        if (flat->vertices[flat->indices[batch->first_index + i]].hidden_opacity > 0) {
            return true;
        }
    }
    return false;
}

static void add_flat_batch(helve_planner *planner, const helve_flat_data *flat,
                           const helve_flat_batch *batch, hv_constants constants) {
    helve_plan_draw draw = {.texture = batch->texture,
                            .images = {HELVE_IMAGE_TEXTURE, HELVE_IMAGE_BLANK},
                            .vertex_count = batch->index_count,
                            .instance_count = 1};
    constants.elements += batch->first_index;
    if (batch->is_text) {
        draw.geometry = HELVE_BUFFER_LASTING;
        constants.atlas = hv_resident_atlas(planner).first;
        constants.atlas_size[0] = (float)planner->output.text->atlas_width;
        constants.atlas_size[1] = (float)planner->output.text->atlas_height;
    }
    if (batch->layer != HELVE_LAYER_WORLD || !planner->target.has_depth) {
        draw.pipeline =
            hv_find_pipeline(batch->texture ? HELVE_SHADER_FLAT_TEXTURED : HELVE_SHADER_FLAT,
                             HELVE_COLOR_BLEND, HELVE_DEPTH_ALWAYS);
        hv_plan_draw(planner, &draw, &constants);
        return;
    }
    const helve_shader shader =
        batch->texture ? HELVE_SHADER_FLAT_TEXTURED_DEPTH : HELVE_SHADER_FLAT_DEPTH;
    const bool reversed = planner->data.reversed_depth;
    if (shows_through(flat, batch)) {
        constants.pass = HV_PASS_HIDDEN;
        draw.pipeline = hv_find_pipeline(shader, HELVE_COLOR_BLEND,
                                         reversed ? HELVE_DEPTH_LESS : HELVE_DEPTH_GREATER);
        hv_plan_draw(planner, &draw, &constants);
    }
    constants.pass = HV_PASS_BLEND;
    draw.pipeline =
        hv_find_pipeline(shader, HELVE_COLOR_BLEND,
                         reversed ? HELVE_DEPTH_GREATER_OR_EQUAL : HELVE_DEPTH_LESS_OR_EQUAL);
    hv_plan_draw(planner, &draw, &constants);
}

void hv_plan_direct(helve_planner *planner) {
    if (!planner->flattener) {
        planner->flattener = helve_flattener_create(&planner->options.allocator);
    }
    helve_flat_data flat;
    const helve_result result =
        planner->flattener
            ? helve_flatten(planner->flattener, &planner->data, planner->output.text, &flat)
            : HELVE_ERROR_OUT_OF_MEMORY;
    if (result != HELVE_OK) {
        hv_plan_fail(planner, result,
                     result == HELVE_ERROR_INVALID_ARGUMENT
                         ? "A mesh's indices do not make triangles of its vertices."
                         : "There is not enough memory to flatten the shapes.");
        return;
    }
    if (flat.batch_count == 0) {
        return;
    }
    const double scale = planner->data.display_scale;
    const helve_vec2 zero = hv_to_canvas(planner, 0, 0);
    const helve_vec2 unit = helve_vec2_sub(hv_to_canvas(planner, scale, scale), zero);
    hv_constants constants = planner->constants;
    constants.curve = planner->curve;
    constants.curve.canvas_from_px[0] = hv_to_float(unit.x);
    constants.curve.canvas_from_px[1] = hv_to_float(unit.y);
    constants.curve.canvas_from_px[2] = hv_to_float(zero.x);
    constants.curve.canvas_from_px[3] = hv_to_float(zero.y);
    constants.vertices = hv_stream_add(planner, HELVE_BUFFER_FRAME, flat.vertices,
                                       flat.vertex_count, sizeof *flat.vertices);
    constants.elements = hv_stream_add(planner, HELVE_BUFFER_FRAME, flat.indices, flat.index_count,
                                       sizeof *flat.indices);
    hv_plan_pass(planner, HELVE_IMAGE_TARGET,
                 planner->target.has_depth ? HELVE_LOAD_KEEP : HELVE_LOAD_NONE);
    for (uint32_t i = 0; i < flat.batch_count; i++) {
        add_flat_batch(planner, &flat, &flat.batches[i], constants);
    }
}
