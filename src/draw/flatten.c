#include "flatten.h"

/* Shapes on a surface of the scene stand this far in front of it, so that they show. */
static const double PULL_PX = 2;

bool hv_flat_grow(helve_flattener *flattener, hv_array *array, size_t extra, size_t item_size) {
    if (flattener->result == HELVE_OK &&
        (extra >= HV_MAX_ITEMS ||
         !hv_reserve(&flattener->allocator, array, extra + 1, item_size))) {
        flattener->result = HELVE_ERROR_OUT_OF_MEMORY;
    }
    return flattener->result == HELVE_OK;
}

/* There is never room for more depths than vertices, so the depths speak for both. */
bool hv_flat_grow_vertices(helve_flattener *flattener, size_t extra) {
    flat_arrays *arrays = &flattener->arrays;
    if (!hv_flat_grow(flattener, &arrays->vertices, extra, sizeof(helve_flat_vertex))) {
        return false;
    }
    const uint32_t capacity = arrays->vertices.capacity;
    void *depths = flattener->allocator.reallocate(flattener->allocator.user, arrays->depths.items,
                                                   capacity * sizeof(float));
    if (!depths) {
        flattener->result = HELVE_ERROR_OUT_OF_MEMORY;
        return false;
    }
    arrays->depths = (hv_array){depths, 0, capacity};
    return true;
}

void *hv_flat_scratch(helve_flattener *flattener, size_t count, size_t item_size) {
    const uint64_t words = (uint64_t)count * item_size / sizeof(uint64_t) + 1;
    return flat_resize(flattener, &flattener->arrays.scratch,
                       words < SIZE_MAX ? (size_t)words : SIZE_MAX, sizeof(uint64_t));
}

void hv_flat_switch_batch(helve_flattener *flattener, helve_texture texture, bool is_text) {
    helve_flat_batch *batch = &flattener->batch;
    const uint32_t end = flattener->arrays.indices.count;
    batch->index_count = end - batch->first_index;
    helve_flat_batch *ended =
        batch->index_count > 0
            ? flat_append(flattener, &flattener->arrays.batches, 1, sizeof *batch)
            : NULL;
    if (ended) {
        *ended = *batch;
    }
    *batch = (helve_flat_batch){texture, end, 0, batch->layer, is_text};
}

static float to_safe_float(double value) {
    return (float)helve_clamp(value, -FLAT_LARGEST_Z, FLAT_LARGEST_Z);
}

static void take_camera(helve_flattener *flattener, helve_layer layer) {
    flattener->camera = helve_draw_data_get_camera(flattener->data, layer);
    const helve_layer_camera *camera = &flattener->camera;
    const double pull = PULL_PX * camera->pixel_size;
    const bool perspective = camera->perspective;
    flattener->buffer_scale = to_safe_float(camera->buffer_scale * (perspective ? -1 - pull : 1));
    flattener->buffer_offset =
        to_safe_float(camera->buffer_offset - (perspective ? 0 : camera->buffer_scale * pull));
    double gain = 1;
    for (int i = 0; i < 3; i++) {
        const helve_vec3 axis = helve_mat4_column(&camera->screen_from_position, i);
        gain = hv_max(gain, fabs(axis.x) + fabs(axis.y) + fabs(axis.z));
    }
    const bool fits = gain < FLAT_LARGEST_Z;
    flattener->largest_placed = fits ? FLAT_LARGEST_FACTOR / gain : 0;
    for (int i = 0; fits && i < 3; i++) {
        const helve_vec3 axis = helve_mat4_column(&camera->screen_from_position, i);
        flattener->screen_axes[i] =
            (flat_spot){(float)axis.x, (float)axis.y, (float)axis.z, (float)axis.z};
    }
    /* A pixel counts as at least a few steps of a float. */
    flattener->pixel_z = perspective ? 0 : to_safe_float(camera->pixel_size);
    flattener->pixel_z_per_z = (float)helve_clamp(perspective ? camera->pixel_size : 0, 2e-6, 0.5);
}

static void flatten_layer(helve_flattener *flattener, helve_layer layer,
                          const helve_text_data *text) {
    const helve_draw_list *list = &flattener->data->layers[layer];
    if ((list->instance_count | list->batch_count | list->line_count | list->point_count |
         (text ? text->quad_count[layer] : list->label_count)) == 0) {
        return;
    }
    take_camera(flattener, layer);
    flattener->batch.layer = layer;
    flattener->arrays.pieces.count = 0;
    flattener->arrays.piece_indices.count = 0;
    hv_flatten_instances(flattener, list);
    for (uint32_t i = 0; i < list->batch_count; i++) {
        hv_flatten_batch(flattener, list, list->batches[i]);
    }
    hv_flatten_lines(flattener, list->lines, list->line_count, NULL, NULL);
    hv_flatten_points(flattener, list->points, list->point_count);
    hv_flat_output_pieces(flattener);
    hv_flatten_labels(flattener, layer, text);
    hv_flat_switch_batch(flattener, 0, false);
}

helve_result helve_flatten(helve_flattener *flattener, const helve_draw_data *data,
                           const helve_text_data *text, helve_flat_data *flat) {
    if (flat) {
        *flat = (helve_flat_data){0};
    }
    if (!flattener || !flat || (data && !(data->display_scale > 0))) {
        return HELVE_ERROR_INVALID_ARGUMENT;
    }
    if (!data) {
        return HELVE_OK;
    }
    flat_arrays *arrays = &flattener->arrays;
    arrays->vertices.count = 0;
    arrays->indices.count = 0;
    arrays->batches.count = 0;
    flattener->data = data;
    flattener->fringe_px = (float)helve_clamp(1 / data->display_scale, 1e-3, 1e3);
    flattener->chord_density = 1 / (float)(16 * FLAT_TOLERANCE * flattener->fringe_px);
    const helve_rect view = data->viewport_px;
    flattener->view = (flat_box){
        {to_safe_float(view.x), to_safe_float(view.y), -FLT_MAX, 0},
        {to_safe_float(view.x + view.width), to_safe_float(view.y + view.height), FLT_MAX, 0}};
    flattener->batch = (helve_flat_batch){0};
    hv_flat_begin_brushes(flattener);
    flattener->shape = 0;
    flattener->result = HELVE_OK;
    for (helve_layer layer = 0; layer < HELVE_LAYER_COUNT && !flattener->result; layer++) {
        flatten_layer(flattener, layer, text);
    }
    if (flattener->result == HELVE_OK) {
        *flat =
            (helve_flat_data){arrays->vertices.items, arrays->indices.items, arrays->batches.items,
                              arrays->vertices.count, arrays->indices.count, arrays->batches.count};
    }
    return flattener->result;
}

helve_flattener *helve_flattener_create(const helve_allocator *allocator) {
    const helve_allocator chosen = hv_choose_allocator(allocator);
    helve_flattener *flattener = chosen.reallocate(chosen.user, NULL, sizeof *flattener);
    if (flattener) {
        *flattener = (helve_flattener){.allocator = chosen};
    }
    return flattener;
}

static void free_topology(const helve_allocator *allocator, flat_topology *topology) {
    hv_free_array(allocator, &topology->welded);
    hv_free_array(allocator, &topology->opposites);
}

void helve_flattener_destroy(helve_flattener *flattener) {
    if (!flattener) {
        return;
    }
    const helve_allocator allocator = flattener->allocator;
    flat_topology *topologies = flattener->topologies.items;
    for (uint32_t i = 0; i < flattener->topologies.count; i++) {
        free_topology(&allocator, &topologies[i]);
    }
    free_topology(&allocator, &flattener->loose);
    hv_free_array(&allocator, &flattener->topologies);
    hv_array arrays[sizeof(flat_arrays) / sizeof(hv_array)];
    memcpy(arrays, &flattener->arrays, sizeof arrays);
    for (size_t i = 0; i < sizeof arrays / sizeof arrays[0]; i++) {
        hv_free_array(&allocator, &arrays[i]);
    }
    allocator.reallocate(allocator.user, flattener, 0);
}
