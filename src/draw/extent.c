/* Projecting a record takes many times as long as uploading it. So where there are many, only the
 * boxes that hold runs of them are projected. */
#include "draw/layer_camera.h"
#include "draw/survey.h"
#include "math/wide.h"

enum {
    MOST_MEASURED_SINGLY = 128,
    RUNS = 16
};

/* Keeps the sum of three axes, each times a mesh's size, finite in floats. */
#define REACH_SCALE 0.125F

/* A box over {x_px, y_px, depth} that grows around the shapes that show. */
typedef struct measure {
    const helve_draw_data *data;
    const helve_layer_camera *camera;
    helve_bounds box;
    double widest_px;
    uint32_t stroke_flags; /* of the paints of lines and points */
    uint32_t line_flags;
    bool has_dashes;
} measure;

/* A box of positions, and the widest stroke in it. */
typedef struct run_box {
    hv_wide min, max;
    double width_px;
} run_box;

static void include(helve_bounds *box, helve_vec3 p, double reach_px) {
    box->min = helve_v3(hv_min(box->min.x, p.x - reach_px), hv_min(box->min.y, p.y - reach_px),
                        hv_min(box->min.z, p.z));
    box->max = helve_v3(hv_max(box->max.x, p.x + reach_px), hv_max(box->max.y, p.y + reach_px),
                        hv_max(box->max.z, p.z));
}

/* How far a line or a point reaches from its centre: antialiasing adds up to a physical pixel. */
static double reach_of(const measure *m, double width_px) {
    return width_px / 2 + 1 / m->data->display_scale;
}

static void add_segment(measure *m, const float *from, const float *to, double width_px) {
    const double reach_px = reach_of(m, width_px);
    helve_vec3 ends[2];
    if (helve_layer_camera_project_segment(m->camera, vec3_of_floats(from), vec3_of_floats(to),
                                           reach_px, ends)) {
        include(&m->box, ends[0], reach_px);
        include(&m->box, ends[1], reach_px);
        m->widest_px = hv_max(m->widest_px, width_px);
    }
}

/* Adds the convex hull of some points. One that the near plane cuts can cover any pixel. */
static void add_hull(measure *m, const screen_point *points, int count, double width_px) {
    const double reach_px = reach_of(m, width_px);
    unsigned all_outside = ~0U;
    for (int i = 0; i < count && all_outside != 0; i++) {
        double distances[CLIP_PLANE_COUNT];
        all_outside &= clip_distances(m->camera, points[i], reach_px, distances);
    }
    if (all_outside != 0) {
        return;
    }
    for (int i = 0; i < count; i++) {
        const bool is_cut = m->camera->perspective && points[i].depth < m->camera->near_depth;
        include(&m->box, divide_screen(m->camera, points[i]), is_cut ? INFINITY : reach_px);
    }
    m->widest_px = hv_max(m->widest_px, width_px);
}

/* The box from a corner along three sides; a flat one has only the first two. */
static void add_box(measure *m, helve_vec3 corner, const helve_vec3 *sides, int side_count,
                    double width_px) {
    const double *s = m->camera->screen_from_position.m;
    screen_point corners[8] = {to_screen(m->camera, corner)};
    int count = 1;
    for (const helve_vec3 *side = sides; side < sides + side_count; side++, count *= 2) {
        const helve_vec3 step = helve_transform_vector(&m->camera->screen_from_position, *side);
        const double w = s[3] * side->x + s[7] * side->y + s[11] * side->z;
        for (int i = 0; i < count; i++) {
            const screen_point p = corners[i];
            corners[count + i] =
                (screen_point){p.x + step.x, p.y + step.y, p.depth + step.z, p.w + w};
        }
    }
    add_hull(m, corners, count, width_px);
}

static helve_vec3 vec3_of_wide(hv_wide wide) {
    float lanes[4];
    hv_wide_store(lanes, 0, wide);
    return vec3_of_floats(lanes);
}

static run_box empty_run(void) {
    return (run_box){hv_wide_all(INFINITY), hv_wide_all(-INFINITY), 0};
}

static void grow_run(run_box *run, const float *position) {
    run->min = hv_wide_min(run->min, hv_wide_load(position));
    run->max = hv_wide_max(run->max, hv_wide_load(position));
}

static void add_run(measure *m, const run_box *run, helve_vec3 reach) {
    const helve_vec3 low = helve_sub(vec3_of_wide(run->min), reach);
    const helve_vec3 size = helve_sub(helve_add(vec3_of_wide(run->max), reach), low);
    const helve_vec3 sides[3] = {{size.x, 0, 0}, {0, size.y, 0}, {0, 0, size.z}};
    add_box(m, low, sides, 3, run->width_px);
}

static uint32_t run_length(uint32_t count) {
    return count <= MOST_MEASURED_SINGLY ? 1 : count / RUNS + 1;
}

static uint32_t run_end(uint32_t first, uint32_t count) {
    return count - first > run_length(count) ? first + run_length(count) : count;
}

static bool take_stroke_paint(measure *m, uint32_t index, run_box *run) {
    if (index >= m->data->paint_count) {
        return false;
    }
    m->stroke_flags |= m->data->paints[index].flags;
    run->width_px = hv_max(run->width_px, hv_stroke_width(m->data, &m->data->paints[index]));
    return true;
}

static bool add_points(measure *m, const helve_point_record *points, uint32_t count) {
    for (uint32_t i = 0; i < count;) {
        run_box run = empty_run();
        for (const uint32_t end = run_end(i, count); i < end;) {
            const uint32_t paint = points[i].paint;
            if (!take_stroke_paint(m, paint, &run)) {
                return false;
            }
            for (; i < end && points[i].paint == paint; i++) {
                grow_run(&run, points[i].position);
            }
        }
        if (run_length(count) == 1) {
            add_segment(m, points[i - 1].position, points[i - 1].position, run.width_px);
        } else {
            add_run(m, &run, helve_v3(0, 0, 0));
        }
    }
    return true;
}

static bool add_lines(measure *m, const helve_line_record *lines, uint32_t count) {
    for (uint32_t i = 0; i < count;) {
        run_box run = empty_run();
        for (const uint32_t end = run_end(i, count); i < end;) {
            const uint32_t paint = lines[i].paint;
            if (!take_stroke_paint(m, paint & HELVE_LINE_PAINT_MASK, &run)) {
                return false;
            }
            m->line_flags |= paint;
            m->has_dashes |= m->data->paints[paint & HELVE_LINE_PAINT_MASK].dash_px > 0;
            for (; i < end && lines[i].paint == paint; i++) {
                const hv_wide from = hv_wide_load(lines[i].from);
                const hv_wide to = hv_wide_load(lines[i].to);
                run.min = hv_wide_min(run.min, hv_wide_min(from, to));
                run.max = hv_wide_max(run.max, hv_wide_max(from, to));
            }
        }
        if (run_length(count) == 1) {
            add_segment(m, lines[i - 1].from, lines[i - 1].to, run.width_px);
        } else {
            add_run(m, &run, helve_v3(0, 0, 0));
        }
    }
    return true;
}

static double width_of_instance(const measure *m, const helve_instance_record *instance) {
    return m->data->meshes[instance->mesh].line_count > 0
               ? hv_stroke_width(m->data, &m->data->paints[instance->paint])
               : 0;
}

static void add_instance(measure *m, const helve_instance_record *instance) {
    const helve_mesh_record *mesh = &m->data->meshes[instance->mesh];
    if (mesh->line_count == 0 && mesh->index_count == 0) {
        return;
    }
    helve_vec3 corner = vec3_of_floats(instance->origin);
    helve_vec3 sides[3];
    for (int i = 0; i < 3; i++) {
        const helve_vec3 axis = vec3_of_floats(instance->axes[i]);
        corner = helve_add_scaled(corner, axis, mesh->min[i]);
        sides[i] = helve_mul(axis, (double)mesh->max[i] - mesh->min[i]);
    }
    add_box(m, corner, sides, mesh->max[2] > mesh->min[2] ? 3 : 2, width_of_instance(m, instance));
}

/* Takes the instances that are alike from `first` on, and returns their end. */
static const helve_instance_record *take_alike(const measure *m, const helve_instance_record *first,
                                               const helve_instance_record *end, run_box *run,
                                               hv_wide *reach) {
    const helve_mesh_record *mesh = &m->data->meshes[first->mesh];
    const hv_wide size =
        hv_wide_max(hv_wide_abs(hv_wide_load(mesh->min)),
                    hv_wide_abs(hv_wide_of(mesh->max[0], mesh->max[1], mesh->max[2], 0)));
    float sizes[4];
    hv_wide_store(sizes, 0, hv_wide_mul(size, hv_wide_all(REACH_SCALE)));
    const hv_wide factors[3] = {hv_wide_all(sizes[0]), hv_wide_all(sizes[1]),
                                hv_wide_all(sizes[2])};
    run->width_px = hv_max(run->width_px, width_of_instance(m, first));
    const helve_instance_record *next = first;
    for (; next < end && next->mesh == first->mesh && next->paint == first->paint; next++) {
        grow_run(run, next->origin);
        *reach = hv_wide_max(*reach, hv_wide_mix(factors, hv_wide_abs(hv_wide_load(next->axes[0])),
                                                 hv_wide_abs(hv_wide_load(next->axes[1])),
                                                 hv_wide_abs(hv_wide_load(next->axes[2]))));
    }
    return next;
}

static bool add_instances(measure *m, const helve_instance_record *instances, uint32_t count) {
    for (uint32_t first = 0; first < count; first = run_end(first, count)) {
        const helve_instance_record *end = instances + run_end(first, count);
        run_box run = empty_run();
        hv_wide reach = hv_wide_all(0);
        for (const helve_instance_record *next = instances + first; next < end;) {
            if (next->paint >= m->data->paint_count || next->mesh >= m->data->mesh_count) {
                return false;
            }
            next = run_length(count) == 1 ? end : take_alike(m, next, end, &run, &reach);
        }
        if (run_length(count) == 1) {
            add_instance(m, &instances[first]);
        } else {
            add_run(m, &run, helve_mul(vec3_of_wide(reach), 1 / REACH_SCALE));
        }
    }
    return true;
}

static void add_triangle(measure *m, const helve_vertex_record *corners) {
    screen_point seen[3];
    for (int i = 0; i < 3; i++) {
        seen[i] = to_screen(m->camera, vec3_of_floats(corners[i].position));
    }
    add_hull(m, seen, 3, 0);
}

static bool add_triangles(measure *m, const helve_draw_list *list) {
    for (uint32_t i = 0; i < list->batch_count; i++) {
        const helve_batch_record batch = list->batches[i];
        if ((uint64_t)batch.first_vertex + batch.vertex_count > list->vertex_count ||
            batch.first_vertex % 3 != 0 || batch.vertex_count % 3 != 0) {
            return false;
        }
    }
    const uint32_t count = list->vertex_count / 3;
    for (uint32_t first = 0; first < count; first = run_end(first, count)) {
        run_box run = empty_run();
        for (uint32_t i = 3 * first; i < 3 * run_end(first, count); i++) {
            if (list->vertices[i].paint >= m->data->paint_count) {
                return false;
            }
            grow_run(&run, list->vertices[i].position);
        }
        if (run_length(count) == 1) {
            add_triangle(m, &list->vertices[(size_t)3 * first]);
        } else {
            add_run(m, &run, helve_v3(0, 0, 0));
        }
    }
    return true;
}

static void add_quad(measure *m, const helve_text_quad *quad) {
    const double scale = m->data->display_scale;
    helve_vec3 at;
    if (helve_layer_camera_place_quad(m->camera, scale, quad, &at)) {
        include(&m->box, helve_v3(at.x / scale, at.y / scale, at.z), 0);
        include(&m->box,
                helve_v3((at.x + quad->width) / scale, (at.y + quad->height) / scale, at.z), 0);
    }
}

static bool add_labels(measure *m, helve_layer layer, const helve_text_data *text) {
    const helve_draw_list *list = &m->data->layers[layer];
    for (uint32_t i = 0; !text && i < list->label_count; i++) {
        hv_lettering lettering;
        if (!hv_measure_label(m->data, &list->labels[i], &lettering)) {
            return false;
        }
        const helve_text_quad quad = hv_quad_of_label(m->data, &list->labels[i], &lettering);
        if (quad.width > 0) {
            add_quad(m, &quad);
        }
    }
    for (uint32_t i = 0; text && i < text->quad_count[layer]; i++) {
        const helve_text_quad *quad = &text->quads[layer][i];
        if ((uint32_t)quad->atlas_x + quad->atlas_width > text->atlas_width ||
            (uint32_t)quad->atlas_y + quad->atlas_height > text->atlas_height) {
            return false;
        }
        add_quad(m, quad);
    }
    return true;
}

helve_text_quad hv_quad_of_label(const helve_draw_data *data, const helve_label_record *label,
                                 const hv_lettering *lettering) {
    /* Far outside any target, and still safe to add up in 32 bits. */
    const double farthest = 1 << 24;
    const helve_rect box = lettering->box;
    const double left = floor(helve_clamp(box.x, -farthest, farthest));
    const double top = floor(helve_clamp(box.y, -farthest, farthest));
    return (helve_text_quad){
        .position = {label->position[0], label->position[1], label->position[2]},
        .hidden_opacity = data->paints[label->paint].hidden_opacity,
        .color = label->background,
        .x = (int32_t)left,
        .y = (int32_t)top,
        .width =
            box.width > 0 ? (int32_t)ceil(helve_clamp(box.x + box.width - left, 0, farthest)) : 0,
        .height = (int32_t)ceil(helve_clamp(box.y + box.height - top, 0, farthest))};
}

bool hv_bound_instance(const helve_draw_data *data, const helve_layer_camera *camera,
                       const helve_instance_record *instance, helve_bounds *box) {
    measure m = {data, camera, .box = helve_bounds_empty()};
    add_instance(&m, instance);
    *box = m.box;
    return box->min.x <= box->max.x;
}

bool hv_bound_triangle(const helve_draw_data *data, const helve_layer_camera *camera,
                       const helve_vertex_record *corners, helve_bounds *box) {
    measure m = {data, camera, .box = helve_bounds_empty()};
    add_triangle(&m, corners);
    *box = m.box;
    return box->min.x <= box->max.x;
}

bool hv_survey_layer(const helve_draw_data *data, helve_layer layer, const helve_text_data *text,
                     hv_survey *survey) {
    const helve_draw_list *list = &data->layers[layer];
    survey->extent = (helve_extent){0};
    if (!hv_layer_has_shapes(list, text, layer)) {
        return true;
    }
    survey->camera = helve_draw_data_get_camera(data, layer);
    measure m = {data, &survey->camera, .box = helve_bounds_empty()};
    if (!add_points(&m, list->points, list->point_count) ||
        !add_lines(&m, list->lines, list->line_count) ||
        !add_instances(&m, list->instances, list->instance_count) || !add_triangles(&m, list) ||
        !add_labels(&m, layer, text)) {
        return false;
    }
    survey->has_joins = m.line_flags & ~HELVE_LINE_PAINT_MASK;
    survey->has_dashes = m.has_dashes;
    survey->has_edges = m.stroke_flags & HELVE_PAINT_EDGED;
    const helve_rect view = data->viewport_px;
    const double left = hv_max(m.box.min.x, view.x);
    const double top = hv_max(m.box.min.y, view.y);
    const double width = hv_min(m.box.max.x, view.x + view.width) - left;
    const double height = hv_min(m.box.max.y, view.y + view.height) - top;
    if (width > 0 && height > 0) {
        survey->extent =
            (helve_extent){{left, top, width, height}, m.box.min.z, m.box.max.z, m.widest_px};
    }
    return true;
}

helve_result helve_draw_data_get_extent(const helve_draw_data *data, helve_layer layer,
                                        const helve_text_data *text, helve_extent *extent) {
    if (!data || !extent || (unsigned)layer >= HELVE_LAYER_COUNT || !(data->display_scale > 0)) {
        return HELVE_ERROR_INVALID_ARGUMENT;
    }
    hv_survey survey;
    const bool is_sound = hv_survey_layer(data, layer, text, &survey);
    *extent = survey.extent;
    return is_sound ? HELVE_OK : HELVE_ERROR_INVALID_ARGUMENT;
}
