#include "core/array.h"

#include <helve/draw_data.h>

#include <string.h>

/* Hands out the parts of a buffer. With no buffer it only counts. */
typedef struct writer {
    char *buffer;
    size_t size;
} writer;

static void *put(writer *w, const void *items, size_t count, size_t item_size) {
    const size_t start = w->size;
    w->size += hv_aligned(count * item_size);
    return w->buffer && count > 0 ? memcpy(w->buffer + start, items, count * item_size) : NULL;
}

static void put_list(writer *w, helve_draw_list *list) {
    list->points = put(w, list->points, list->point_count, sizeof *list->points);
    list->lines = put(w, list->lines, list->line_count, sizeof *list->lines);
    list->instances = put(w, list->instances, list->instance_count, sizeof *list->instances);
    list->vertices = put(w, list->vertices, list->vertex_count, sizeof *list->vertices);
    list->batches = put(w, list->batches, list->batch_count, sizeof *list->batches);
    list->labels = put(w, list->labels, list->label_count, sizeof *list->labels);
}

/* How many meshes one look through the instances tells about. */
enum {
    MESHES_PER_SCAN = 8192
};

static void mark_used(const helve_draw_data *data, uint32_t first, uint8_t *used) {
    memset(used, 0, MESHES_PER_SCAN / 8);
    for (int layer = 0; layer < HELVE_LAYER_COUNT; layer++) {
        const helve_draw_list *list = &data->layers[layer];
        for (uint32_t i = 0; i < list->instance_count; i++) {
            const uint32_t bit = list->instances[i].mesh - first;
            if (bit < MESHES_PER_SCAN) {
                used[bit / 8] |= (uint8_t)(1U << bit % 8);
            }
        }
    }
}

/* Unused meshes become empty slots, so that the instances keep their indices. */
static const helve_mesh_record *put_meshes(writer *w, const helve_draw_data *data) {
    helve_mesh_record *copies = put(w, data->meshes, data->mesh_count, sizeof *copies);
    uint8_t used[MESHES_PER_SCAN / 8];
    for (uint32_t i = 0; i < data->mesh_count; i++) {
        const uint32_t bit = i % MESHES_PER_SCAN;
        if (bit == 0) {
            mark_used(data, i, used);
        }
        helve_mesh_record mesh = {0};
        if (used[bit / 8] & 1U << bit % 8) {
            mesh = data->meshes[i];
            mesh.vertices = put(w, mesh.vertices, mesh.vertex_count, sizeof *mesh.vertices);
            mesh.indices = put(w, mesh.indices, mesh.index_count, sizeof *mesh.indices);
            mesh.lines = put(w, mesh.lines, mesh.line_count, sizeof *mesh.lines);
        }
        if (copies) {
            copies[i] = mesh;
        }
    }
    return copies;
}

static size_t put_all(const helve_draw_data *data, void *buffer) {
    writer w = {buffer, 0};
    helve_draw_data *head = put(&w, data, 1, sizeof *data);
    helve_draw_data copy = *data;
    for (int layer = 0; layer < HELVE_LAYER_COUNT; layer++) {
        put_list(&w, &copy.layers[layer]);
    }
    copy.paints = put(&w, data->paints, data->paint_count, sizeof *data->paints);
    copy.text = put(&w, data->text, data->text_size, 1);
    copy.meshes = put_meshes(&w, data);
    if (head) {
        *head = copy;
    }
    return w.size;
}

size_t helve_draw_data_copy(const helve_draw_data *data, void *buffer, size_t capacity) {
    if (!data) {
        return 0;
    }
    const size_t size = put_all(data, NULL);
    return buffer && capacity >= size ? put_all(data, buffer) : size;
}
