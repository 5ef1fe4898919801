#include "flatten.h"

#include <float.h>
#include <string.h>

/* Triangles that are sorted as one. Their indices end where those of the next piece start. */
typedef struct flat_piece {
    helve_texture texture;
    uint32_t first_index;
    uint32_t key; /* grows toward the camera */
} flat_piece;

typedef struct sort_item {
    uint32_t key;
    uint32_t piece;
} sort_item;

/* Shapes on a surface of the scene stand this far in front of it, so that they show. */
static const double PULL_PX = 2;

static bool reserve(helve_flattener *flattener, hv_array *array, size_t extra, size_t item_size) {
    if (flattener->result == HELVE_OK &&
        !hv_reserve(&flattener->allocator, array, extra, item_size)) {
        flattener->result = HELVE_ERROR_OUT_OF_MEMORY;
    }
    return flattener->result == HELVE_OK;
}

void *hv_flat_resize(helve_flattener *flattener, hv_array *array, size_t count, size_t item_size) {
    array->count = 0;
    if (!reserve(flattener, array, count, item_size)) {
        return NULL;
    }
    array->count = (uint32_t)count;
    return array->items;
}

void *hv_flat_scratch(helve_flattener *flattener, size_t count, size_t item_size) {
    const uint64_t words = (uint64_t)count * item_size / sizeof(uint64_t) + 1;
    return hv_flat_resize(flattener, &flattener->scratch,
                          words < SIZE_MAX ? (size_t)words : SIZE_MAX, sizeof(uint64_t));
}

/* The bits of a float, changed so that they order as its negative does. */
static uint32_t key_of(double depth) {
    const float value = (float)helve_clamp(depth, -FLT_MAX, FLT_MAX) + 0.0F;
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits >> 31U ? bits : bits ^ 0x7FFFFFFFU;
}

bool hv_flat_begin(helve_flattener *flattener, double depth, helve_texture texture,
                   size_t vertex_count, size_t index_count) {
    if (!reserve(flattener, &flattener->vertices, vertex_count, sizeof(helve_flat_vertex)) ||
        !reserve(flattener, &flattener->piece_indices, index_count, sizeof(uint32_t)) ||
        !reserve(flattener, &flattener->pieces, 1, sizeof(flat_piece))) {
        return false;
    }
    flat_piece *pieces = flattener->pieces.items;
    pieces[flattener->pieces.count++] =
        (flat_piece){texture, flattener->piece_indices.count, key_of(depth)};
    return true;
}

static uint8_t to_byte(float value) {
    return (uint8_t)(helve_clamp(value, 0, 1) * 255 + 0.5);
}

/* IEC 61966-2-1. */
static uint8_t to_srgb(float light) {
    return to_byte(light <= 0.0031308F ? 12.92F * light : 1.055F * powf(light, 1 / 2.4F) - 0.055F);
}

void hv_flat_set_color(helve_flattener *flattener, helve_color color) {
    helve_flat_vertex *ink = &flattener->ink;
    if (color.r != ink->color.r || color.g != ink->color.g || color.b != ink->color.b) {
        ink->srgb[0] = to_srgb(color.r);
        ink->srgb[1] = to_srgb(color.g);
        ink->srgb[2] = to_srgb(color.b);
    }
    ink->srgb[3] = to_byte(color.a);
    ink->color = color;
}

void hv_flat_set_depth(helve_flattener *flattener, double depth) {
    const helve_layer_camera *camera = &flattener->camera;
    const double pull = PULL_PX * camera->pixel_size;
    const double term = camera->perspective ? (1 + pull) / depth : depth - pull;
    flattener->ink.buffer_depth =
        (float)helve_clamp(camera->buffer_offset + camera->buffer_scale * term, -FLT_MAX, FLT_MAX);
}

/* A stable radix sort, with `count` spare items after the given ones. */
static void sort_items(sort_item *items, uint32_t count) {
    sort_item *from = items;
    sort_item *to = items + count;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        uint32_t starts[257] = {0};
        for (uint32_t i = 0; i < count; i++) {
            starts[(from[i].key >> shift & 0xFFU) + 1]++;
        }
        for (int digit = 0; digit < 256; digit++) {
            starts[digit + 1] += starts[digit];
        }
        for (uint32_t i = 0; i < count; i++) {
            to[starts[from[i].key >> shift & 0xFFU]++] = from[i];
        }
        sort_item *sorted = to;
        to = from;
        from = sorted;
    }
}

static void output_piece(helve_flattener *flattener, uint32_t index, helve_layer layer,
                         bool is_text) {
    const flat_piece *piece = (const flat_piece *)flattener->pieces.items + index;
    const uint32_t end =
        index + 1 < flattener->pieces.count ? piece[1].first_index : flattener->piece_indices.count;
    const uint32_t count = end - piece->first_index;
    if (count == 0 || !reserve(flattener, &flattener->batches, 1, sizeof(helve_flat_batch)) ||
        !reserve(flattener, &flattener->indices, count, sizeof(uint32_t))) {
        return;
    }
    helve_flat_batch *batches = flattener->batches.items;
    uint32_t last = flattener->batches.count - 1;
    if (flattener->batches.count == 0 || batches[last].texture != piece->texture ||
        batches[last].layer != layer || batches[last].is_text != is_text) {
        last = flattener->batches.count++;
        batches[last] =
            (helve_flat_batch){piece->texture, flattener->indices.count, 0, layer, is_text};
    }
    batches[last].index_count += count;
    memcpy((uint32_t *)flattener->indices.items + flattener->indices.count,
           (const uint32_t *)flattener->piece_indices.items + piece->first_index,
           count * sizeof(uint32_t));
    flattener->indices.count += count;
}

/* Moves the pieces to the result, from the farthest to the nearest. */
static void output_pieces(helve_flattener *flattener, helve_layer layer, bool is_text) {
    const uint32_t count = flattener->pieces.count;
    sort_item *items = count > 0 ? hv_flat_scratch(flattener, count, 2 * sizeof *items) : NULL;
    if (items) {
        const flat_piece *pieces = flattener->pieces.items;
        for (uint32_t i = 0; i < count; i++) {
            items[i] = (sort_item){pieces[i].key, i};
        }
        sort_items(items, count);
        for (uint32_t i = 0; i < count; i++) {
            output_piece(flattener, items[i].piece, layer, is_text);
        }
    }
    flattener->pieces.count = 0;
    flattener->piece_indices.count = 0;
}

static void flatten_quad(helve_flattener *flattener, const helve_text_data *text,
                         const helve_text_quad *quad) {
    const double scale = flattener->data->display_scale;
    helve_vec3 at;
    if (!helve_layer_camera_place_quad(&flattener->camera, scale, quad, &at) ||
        !hv_flat_begin(flattener, 0, 0, 4, 6)) {
        return;
    }
    hv_flat_set_color(flattener, quad->color);
    hv_flat_set_depth(flattener, at.z);
    flattener->ink.hidden_opacity = quad->hidden_opacity;
    const uint32_t first = flattener->vertices.count;
    for (int i = 0; i < 4; i++) {
        const int right = i % 2;
        const int below = i / 2;
        flattener->ink.uv[0] =
            (float)(quad->atlas_x + right * quad->atlas_width) / (float)text->atlas_width;
        flattener->ink.uv[1] =
            (float)(quad->atlas_y + below * quad->atlas_height) / (float)text->atlas_height;
        const helve_vec3 corner = helve_v3((at.x + right * quad->width) / scale,
                                           (at.y + below * quad->height) / scale, at.z);
        flat_vertex(flattener, corner, false);
    }
    flat_quad(flattener, first, first + 1, first + 3, first + 2);
}

/* At one depth, fills come before strokes, and then the order of submission holds. */
static void flatten_layer(helve_flattener *flattener, helve_layer layer,
                          const helve_text_data *text) {
    const helve_draw_data *data = flattener->data;
    const helve_draw_list *list = &data->layers[layer];
    flattener->camera = helve_draw_data_get_camera(data, layer);
    for (uint32_t i = 0; i < list->instance_count; i++) {
        hv_flatten_mesh(flattener, &list->instances[i]);
    }
    for (uint32_t i = 0; i < list->batch_count; i++) {
        hv_flatten_batch(flattener, list, list->batches[i]);
    }
    flattener->ink.uv[0] = flattener->ink.uv[1] = 0;
    for (uint32_t i = 0; i < list->instance_count; i++) {
        const helve_mesh_record *mesh = &data->meshes[list->instances[i].mesh];
        hv_flatten_lines(flattener, mesh->lines, mesh->line_count, &list->instances[i]);
    }
    hv_flatten_lines(flattener, list->lines, list->line_count, NULL);
    hv_flatten_points(flattener, list->points, list->point_count);
    output_pieces(flattener, layer, false);
    for (uint32_t i = 0; text && i < text->quad_count[layer]; i++) {
        flatten_quad(flattener, text, &text->quads[layer][i]);
    }
    output_pieces(flattener, layer, true);
}

helve_result helve_flatten(helve_flattener *flattener, const helve_draw_data *data,
                           const helve_text_data *text, helve_flat_data *flat) {
    if (flat) {
        *flat = (helve_flat_data){0};
    }
    if (!flattener || !flat) {
        return HELVE_ERROR_INVALID_ARGUMENT;
    }
    flattener->vertices.count = 0;
    flattener->indices.count = 0;
    flattener->batches.count = 0;
    flattener->data = data;
    flattener->result = HELVE_OK;
    for (helve_layer layer = 0; data && layer < HELVE_LAYER_COUNT; layer++) {
        helve_extent extent;
        flattener->result = helve_draw_data_get_extent(data, layer, text, &extent);
        if (flattener->result == HELVE_OK && extent.rect_px.width > 0) {
            flattener->fringe_px = 1 / data->display_scale;
            flatten_layer(flattener, layer, text);
        }
        if (flattener->result != HELVE_OK) {
            return flattener->result;
        }
    }
    *flat = (helve_flat_data){flattener->vertices.items, flattener->indices.items,
                              flattener->batches.items,  flattener->vertices.count,
                              flattener->indices.count,  flattener->batches.count};
    return HELVE_OK;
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
    hv_array *arrays[] = {&flattener->vertices,  &flattener->indices,       &flattener->batches,
                          &flattener->pieces,    &flattener->piece_indices, &flattener->scratch,
                          &flattener->topologies};
    for (size_t i = 0; i < sizeof arrays / sizeof arrays[0]; i++) {
        hv_free_array(&allocator, arrays[i]);
    }
    allocator.reallocate(allocator.user, flattener, 0);
}
