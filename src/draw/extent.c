#include "layer_camera.h"

/* A box over {x_px, y_px, depth} that grows around the shapes that show. */
typedef struct measure {
    const helve_draw_data *data;
    helve_layer_camera camera;
    helve_bounds box;
    double widest_px;
} measure;

static double lesser(double a, double b) {
    return a < b ? a : b;
}

static double greater(double a, double b) {
    return a > b ? a : b;
}

static void include(helve_bounds *box, helve_vec3 p, double reach_px) {
    box->min = helve_v3(lesser(box->min.x, p.x - reach_px), lesser(box->min.y, p.y - reach_px),
                        lesser(box->min.z, p.z));
    box->max = helve_v3(greater(box->max.x, p.x + reach_px), greater(box->max.y, p.y + reach_px),
                        greater(box->max.z, p.z));
}

/* How far a line or a point reaches from its centre: antialiasing adds up to a physical pixel. */
static double reach_of(const measure *m, double size_px) {
    return size_px / 2 + 1 / m->data->display_scale;
}

static bool add_stroke(measure *m, const float from[3], const float to[3], uint32_t paint) {
    if (paint >= m->data->paint_count) {
        return false;
    }
    const double size_px = m->data->paints[paint].size_px;
    const double reach_px = reach_of(m, size_px);
    helve_vec3 ends[2];
    if (helve_layer_camera_project_segment(&m->camera, vec3_of_floats(from), vec3_of_floats(to),
                                           reach_px, ends)) {
        include(&m->box, ends[0], reach_px);
        include(&m->box, ends[1], reach_px);
        m->widest_px = greater(m->widest_px, size_px);
    }
    return true;
}

/* Adds the convex hull of some points. One that the near plane cuts can cover any pixel. */
static void add_hull(measure *m, const screen_point *points, int count, double size_px) {
    const double reach_px = reach_of(m, size_px);
    unsigned all_outside = ~0U;
    for (int i = 0; i < count && all_outside != 0; i++) {
        double distances[CLIP_PLANE_COUNT];
        all_outside &= clip_distances(&m->camera, points[i], reach_px, distances);
    }
    if (all_outside != 0) {
        return;
    }
    for (int i = 0; i < count; i++) {
        const bool is_cut = m->camera.perspective && points[i].depth < m->camera.near_depth;
        include(&m->box, divide_screen(&m->camera, points[i]), is_cut ? INFINITY : reach_px);
    }
    m->widest_px = greater(m->widest_px, size_px);
}

static bool add_instance(measure *m, const helve_instance_record *instance) {
    if (instance->paint >= m->data->paint_count || instance->mesh >= m->data->mesh_count) {
        return false;
    }
    const helve_mesh_record *mesh = &m->data->meshes[instance->mesh];
    if (mesh->line_count == 0 && mesh->index_count == 0) {
        return true;
    }
    const helve_mat4 matrix = instance_matrix(instance);
    screen_point corners[8];
    for (unsigned i = 0; i < 8; i++) {
        const helve_vec3 corner =
            helve_v3(i & 1U ? mesh->max[0] : mesh->min[0], i & 2U ? mesh->max[1] : mesh->min[1],
                     i & 4U ? mesh->max[2] : mesh->min[2]);
        corners[i] = to_screen(&m->camera, helve_transform_point(&matrix, corner));
    }
    add_hull(m, corners, 8, mesh->line_count > 0 ? m->data->paints[instance->paint].size_px : 0);
    return true;
}

static bool add_batch(measure *m, const helve_draw_list *list, helve_batch_record batch) {
    if ((uint64_t)batch.first_vertex + batch.vertex_count > list->vertex_count ||
        batch.vertex_count % 3 != 0) {
        return false;
    }
    for (uint32_t first = 0; first < batch.vertex_count; first += 3) {
        screen_point corners[3];
        for (uint32_t i = 0; i < 3; i++) {
            const helve_vertex_record *vertex = &list->vertices[batch.first_vertex + first + i];
            if (vertex->paint >= m->data->paint_count) {
                return false;
            }
            corners[i] = to_screen(&m->camera, vec3_of_floats(vertex->position));
        }
        add_hull(m, corners, 3, 0);
    }
    return true;
}

static bool add_quad(measure *m, const helve_text_data *text, const helve_text_quad *quad) {
    if ((uint32_t)quad->atlas_x + quad->atlas_width > text->atlas_width ||
        (uint32_t)quad->atlas_y + quad->atlas_height > text->atlas_height) {
        return false;
    }
    const double scale = m->data->display_scale;
    helve_vec3 at;
    if (helve_layer_camera_place_quad(&m->camera, scale, quad, &at)) {
        include(&m->box, helve_v3(at.x / scale, at.y / scale, at.z), 0);
        include(&m->box,
                helve_v3((at.x + quad->width) / scale, (at.y + quad->height) / scale, at.z), 0);
    }
    return true;
}

static bool add_shapes(measure *m, const helve_draw_list *list) {
    bool ok = true;
    for (uint32_t i = 0; ok && i < list->point_count; i++) {
        const helve_point_record *point = &list->points[i];
        ok = add_stroke(m, point->position, point->position, point->paint);
    }
    for (uint32_t i = 0; ok && i < list->line_count; i++) {
        const helve_line_record *line = &list->lines[i];
        ok = add_stroke(m, line->from, line->to, line->paint & HELVE_LINE_PAINT_MASK);
    }
    for (uint32_t i = 0; ok && i < list->instance_count; i++) {
        ok = add_instance(m, &list->instances[i]);
    }
    for (uint32_t i = 0; ok && i < list->batch_count; i++) {
        ok = add_batch(m, list, list->batches[i]);
    }
    return ok;
}

helve_result helve_draw_data_get_extent(const helve_draw_data *data, helve_layer layer,
                                        const helve_text_data *text, helve_extent *extent) {
    if (!data || !extent || (unsigned)layer >= HELVE_LAYER_COUNT || !(data->display_scale > 0)) {
        return HELVE_ERROR_INVALID_ARGUMENT;
    }
    *extent = (helve_extent){0};
    measure m = {data, helve_draw_data_get_camera(data, layer), helve_bounds_empty(), 0};
    bool ok = add_shapes(&m, &data->layers[layer]);
    for (uint32_t i = 0; ok && text && i < text->quad_count[layer]; i++) {
        ok = add_quad(&m, text, &text->quads[layer][i]);
    }
    if (!ok) {
        return HELVE_ERROR_INVALID_ARGUMENT;
    }
    const helve_rect view = data->viewport_px;
    const double left = greater(m.box.min.x, view.x);
    const double top = greater(m.box.min.y, view.y);
    const double width = lesser(m.box.max.x, view.x + view.width) - left;
    const double height = lesser(m.box.max.y, view.y + view.height) - top;
    if (width > 0 && height > 0) {
        *extent = (helve_extent){{left, top, width, height}, m.box.min.z, m.box.max.z, m.widest_px};
    }
    return HELVE_OK;
}
