#include "core/pick_figures.h"

#include "core/instance.h"
#include "math/ratio.h"

/* A shape that crosses the camera's plane is cut this part of its depth in front of it. */
#define CLIP_MARGIN 1e-6

/* No pixel of a deeper point overflows. */
#define LEAST_DEPTH 1e-30

/* As the backends have it. */
#define OPAQUE 0.9995F

static void add_corner(hv_figure *figure, helve_vec3 corner) {
    if (figure->count < HV_MAX_CORNERS) {
        figure->corners[figure->count++] = corner;
    }
}

/* Sutherland and Hodgman's step, for one side. */
static void keep_side(const hv_figure *figure, int axis, double bound, double sign,
                      hv_figure *kept) {
    kept->count = 0;
    kept->half_width_px = figure->half_width_px;
    for (int i = 0; i < figure->count; i++) {
        const helve_vec3 from = figure->corners[i];
        const helve_vec3 to = figure->corners[(i + 1) % figure->count];
        const double from_in = sign * (helve_component(from, axis) - bound);
        const double to_in = sign * (helve_component(to, axis) - bound);
        if (from_in >= 0) {
            add_corner(kept, from);
        }
        if ((from_in >= 0) != (to_in >= 0) && (figure->count > 2 || i == 0)) {
            const helve_vec3 crossing = helve_lerp(from, to, hv_ratio(from_in, from_in - to_in, 0));
            add_corner(kept, helve_with_component(crossing, axis, bound));
        }
    }
}

void hv_cut_figure(const hv_figure *figure, int axis, double low, double high, hv_figure *cut) {
    hv_figure half;
    keep_side(figure, axis, low, 1, &half);
    keep_side(&half, axis, high, -1, cut);
}

void hv_project_figure(const helve_camera *camera, const helve_vec3 *corners, int count,
                       hv_figure *figure) {
    hv_figure seen;
    seen.count = count;
    seen.half_width_px = 0;
    double deepest = 0;
    for (int i = 0; i < count; i++) {
        seen.corners[i] =
            helve_v3(helve_dot(camera->to_x, corners[i]), helve_dot(camera->to_y, corners[i]),
                     helve_dot(camera->forward, corners[i]));
        deepest = hv_max(deepest, seen.corners[i].z);
    }
    const double nearest =
        camera->orthographic
            ? camera->min_depth
            : hv_max(camera->min_depth, hv_max(CLIP_MARGIN * deepest, LEAST_DEPTH));
    keep_side(&seen, 2, nearest, 1, figure);
    for (helve_vec3 *corner = figure->corners; corner < figure->corners + figure->count; corner++) {
        const double w = camera->orthographic ? 1 : corner->z;
        *corner = helve_v3(camera->centre_px.x + corner->x / w, camera->centre_px.y + corner->y / w,
                           camera->orthographic ? corner->z : -1 / w);
    }
}

helve_bounds hv_figure_box(const hv_figure *figure) {
    helve_bounds box = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
    for (const helve_vec3 *c = figure->corners; c < figure->corners + figure->count; c++) {
        box.min =
            helve_v3(hv_min(box.min.x, c->x), hv_min(box.min.y, c->y), hv_min(box.min.z, c->z));
        box.max =
            helve_v3(hv_max(box.max.x, c->x), hv_max(box.max.y, c->y), hv_max(box.max.z, c->z));
    }
    return box;
}

static bool meets(helve_rect window, helve_bounds box, double margin_px) {
    return box.max.x + margin_px >= window.x && box.min.x - margin_px <= window.x + window.width &&
           box.max.y + margin_px >= window.y && box.min.y - margin_px <= window.y + window.height;
}

static bool visit(const hv_walk *walk, const helve_vec3 *corners, int count, double half_width_px) {
    hv_figure figure;
    hv_project_figure(walk->camera, corners, count, &figure);
    figure.half_width_px = half_width_px;
    return meets(walk->window_px, hv_figure_box(&figure), half_width_px) &&
           walk->visit(walk->user, &figure);
}

static const helve_paint *paint_of(const hv_walk *walk, uint32_t paint) {
    return (const helve_paint *)walk->view->paints.items + (paint & HELVE_LINE_PAINT_MASK);
}

static bool may_meet_window(const hv_walk *walk, const helve_mesh_record *mesh,
                            const helve_mat4 *matrix, double margin_px) {
    hv_figure all = {0};
    for (unsigned i = 0; i < 8; i++) {
        const helve_vec3 corner = helve_transform_point(matrix, hv_mesh_corner(mesh, i));
        hv_figure one;
        hv_project_figure(walk->camera, &corner, 1, &one);
        if (one.count == 0) {
            return true;
        }
        add_corner(&all, one.corners[0]);
    }
    return meets(walk->window_px, hv_figure_box(&all), margin_px);
}

static bool is_opaque_surface(const hv_walk *walk, const helve_instance_record *instance) {
    return hv_mesh_at(walk->ctx, instance->mesh)->index_count > 0 &&
           paint_of(walk, instance->paint)->color.a > OPAQUE;
}

static bool walk_instance(const hv_walk *walk, const helve_instance_record *instance) {
    const helve_mesh_record *mesh = hv_mesh_at(walk->ctx, instance->mesh);
    const helve_paint *paint = paint_of(walk, instance->paint);
    if (walk->only_opaque_surfaces && !is_opaque_surface(walk, instance)) {
        return false;
    }
    const hv_elements elements = hv_elements_of(walk->ctx, instance);
    const double half_width_px = elements.corners == 2 ? paint->size_px / 2 : 0;
    if (!may_meet_window(walk, mesh, &elements.matrix, half_width_px)) {
        return false;
    }
    for (uint32_t i = 0; i < elements.count; i++) {
        helve_vec3 corners[3];
        hv_get_element(&elements, i, corners);
        if (visit(walk, corners, elements.corners, half_width_px)) {
            return true;
        }
    }
    return false;
}

static bool walk_triangle(const hv_walk *walk, const helve_vertex_record *vertices) {
    helve_vec3 corners[3];
    for (int k = 0; k < 3; k++) {
        if (walk->only_opaque_surfaces &&
            vertices[k].color.a * paint_of(walk, vertices[k].paint)->color.a <= OPAQUE) {
            return false;
        }
        corners[k] = hv_widen(vertices[k].position);
    }
    return visit(walk, corners, 3, 0);
}

static bool walk_record(const hv_walk *walk, const void *records, hv_kind kind, uint32_t index) {
    if (kind == HV_POINTS) {
        const helve_point_record *point = (const helve_point_record *)records + index;
        const helve_vec3 position = hv_widen(point->position);
        return visit(walk, &position, 1, paint_of(walk, point->paint)->size_px / 2);
    }
    if (kind == HV_LINES) {
        const helve_line_record *line = (const helve_line_record *)records + index;
        const helve_vec3 ends[2] = {hv_widen(line->from), hv_widen(line->to)};
        return visit(walk, ends, 2, paint_of(walk, line->paint)->size_px / 2);
    }
    return kind == HV_INSTANCES
               ? walk_instance(walk, (const helve_instance_record *)records + index)
               : walk_triangle(walk, (const helve_vertex_record *)records + index);
}

void hv_walk_in(hv_walk *walk, helve_layer layer) {
    const helve_camera *camera = hv_layer_camera(walk->view, layer);
    const helve_rect window = walk->window_px;
    if (camera != walk->camera) {
        walk->camera = camera;
        walk->probe =
            hv_make_probe(camera, camera->eye,
                          helve_v2(window.x + window.width / 2, window.y + window.height / 2));
    }
}

/* Looking at a mesh and a paint is quicker than the sieve. */
static uint32_t skip_wires(const hv_walk *walk, const helve_instance_record *instances,
                           uint32_t first, uint32_t end) {
    while (first < end && !is_opaque_surface(walk, &instances[first])) {
        first++;
    }
    return first;
}

bool hv_walk_records(const hv_walk *walk, const void *records, hv_kind kind, uint32_t first,
                     uint32_t end) {
    const hv_sieve sieve = {
        walk->ctx, walk->view, &walk->probe,
        records,   kind,       hv_max(walk->window_px.width, walk->window_px.height) / 2};
    if (walk->only_opaque_surfaces && kind == HV_INSTANCES) {
        first = skip_wires(walk, records, first, end);
    }
    for (uint32_t i = first; i < end; i += hv_stride_of(kind)) {
        i = hv_sift(&sieve, i, end);
        if (i < end && walk_record(walk, records, kind, i)) {
            return true;
        }
    }
    return false;
}
