/* Projects lines and points, and clips them to the view. */
#include "flatten.h"

void hv_flat_end_path(helve_flattener *flattener) {
    hv_array *nodes = &flattener->arrays.nodes;
    if (nodes->count > 0 && flat_reserve(flattener, nodes, FLAT_SPARE_NODES, sizeof(flat_node))) {
        hv_flatten_path(flattener, nodes->items, nodes->count);
    }
    nodes->count = 0;
}

static double brush_margin_px(const helve_flattener *flattener) {
    const flat_brush *brush = flattener->brush;
    return (brush->has_edge ? brush->edge.rim_px : brush->pen.rim_px) + flattener->fringe_px;
}

static bool is_cut_end(const helve_layer_camera *camera, helve_vec3 end) {
    const helve_rect view = camera->viewport_px;
    return end.x < view.x || end.x > view.x + view.width || end.y < view.y ||
           end.y > view.y + view.height || end.z <= camera->near_depth;
}

/* Rounding can put a cut end anywhere, if the line was long enough. */
static flat_spot spot_near_view(const helve_flattener *flattener, helve_vec3 at, double margin_px) {
    const helve_rect view = flattener->camera.viewport_px;
    at.x = helve_clamp(at.x, view.x - 2 * margin_px, view.x + view.width + 2 * margin_px);
    at.y = helve_clamp(at.y, view.y - 2 * margin_px, view.y + view.height + 2 * margin_px);
    return flat_spot_of(flattener, at);
}

/* Returns false if none of the segment shows. */
static bool project_cut_ends(const helve_flattener *flattener, helve_vec3 from, helve_vec3 to,
                             flat_spot spots[2]) {
    const double margin_px = brush_margin_px(flattener);
    helve_vec3 ends[2];
    if (!helve_layer_camera_project_segment(&flattener->camera, from, to, margin_px, ends)) {
        return false;
    }
    spots[0] = spot_near_view(flattener, ends[0], margin_px);
    spots[1] = spot_near_view(flattener, ends[1], margin_px);
    /* Its nearer end puts an outline over the triangles that it borders. An end that the view cut
     * off borders nothing, and would put a guide or a grid over all that stands on it. */
    const int nearer = spots[1].z < spots[0].z;
    if (is_cut_end(&flattener->camera, ends[nearer])) {
        spots[nearer].sort_z = spots[1 - nearer].z;
    }
    return true;
}

/* Returns false if the point is not in view. */
static inline bool project_in_view(const helve_flattener *flattener, helve_vec3 position,
                                   flat_spot *spot) {
    const helve_layer_camera *camera = &flattener->camera;
    const screen_point point = to_screen(camera, position);
    if (!(point.depth > camera->near_depth)) {
        return false;
    }
    const helve_vec3 at = divide_screen(camera, point);
    if (is_cut_end(camera, at)) {
        return false;
    }
    *spot = flat_spot_of(flattener, at);
    return true;
}

void hv_flat_clip_segment(helve_flattener *flattener, helve_vec3 from, helve_vec3 to) {
    flat_spot spots[2];
    const bool is_whole =
        project_in_view(flattener, from, &spots[0]) && project_in_view(flattener, to, &spots[1]);
    if (!is_whole && !project_cut_ends(flattener, from, to, spots)) {
        return;
    }
    hv_array *path = &flattener->arrays.nodes;
    const flat_spot *last =
        path->count > 0 ? &((flat_node *)path->items)[path->count - 1].at : NULL;
    const bool continues = last && last->x == spots[0].x && last->y == spots[0].y;
    if (!continues) {
        hv_flat_end_path(flattener);
    }
    flat_node *added = flat_append(flattener, path, continues ? 1 : 2, sizeof *added);
    if (added) {
        added[0].at = spots[0];
        added[continues ? 0 : 1].at = spots[1];
    }
}

static bool line_continues(const helve_line_record *line) {
    return (line[0].paint & HELVE_LINE_JOINS_NEXT) && (line[1].paint & HELVE_LINE_JOINS_PREVIOUS) &&
           ((line[0].paint ^ line[1].paint) & HELVE_LINE_PAINT_MASK) == 0;
}

static void place_chain(helve_flattener *flattener, const helve_line_record *lines, uint32_t count,
                        const flat_placement *placement) {
    flat_node *nodes = flat_resize_nodes(flattener, (size_t)count + 1);
    for (uint32_t i = 0; nodes && i <= count; i++) {
        const float *u = i < count ? lines[i].from : lines[count - 1].to;
        flat_project(placement, u[0], u[1], u[2], &nodes[i].at);
    }
}

static void clip_chain(helve_flattener *flattener, const helve_line_record *lines, uint32_t count,
                       const helve_instance_record *instance) {
    flattener->arrays.nodes.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        helve_vec3 from = vec3_of_floats(lines[i].from);
        helve_vec3 to = vec3_of_floats(lines[i].to);
        if (instance) {
            const helve_mat4 matrix = instance_matrix(instance);
            from = helve_transform_point(&matrix, from);
            to = helve_transform_point(&matrix, to);
        }
        hv_flat_clip_segment(flattener, from, to);
    }
}

static bool take_paint_number(helve_flattener *flattener, uint32_t paint) {
    if (paint >= flattener->data->paint_count) {
        flattener->result = HELVE_ERROR_INVALID_ARGUMENT;
        return false;
    }
    hv_flat_take_brush(flattener, paint);
    return true;
}

void hv_flatten_lines(helve_flattener *flattener, const helve_line_record *lines, uint32_t count,
                      const helve_instance_record *instance, const flat_placement *placement) {
    for (uint32_t first = 0, last = 0; first < count; first = ++last) {
        while (last + 1 < count && line_continues(&lines[last])) {
            last++;
        }
        if (!take_paint_number(flattener, instance ? instance->paint
                                                   : lines[first].paint & HELVE_LINE_PAINT_MASK)) {
            return;
        }
        if (placement) {
            place_chain(flattener, lines + first, last + 1 - first, placement);
        } else {
            clip_chain(flattener, lines + first, last + 1 - first, instance);
        }
        hv_flat_end_path(flattener);
    }
}

void hv_flatten_points(helve_flattener *flattener, const helve_point_record *points,
                       uint32_t count) {
    for (uint32_t i = 0; i < count && take_paint_number(flattener, points[i].paint); i++) {
        const helve_vec3 position = vec3_of_floats(points[i].position);
        const double margin_px = brush_margin_px(flattener);
        helve_vec3 ends[2];
        if (helve_layer_camera_project_segment(&flattener->camera, position, position, margin_px,
                                               ends)) {
            hv_flatten_dot(flattener, spot_near_view(flattener, ends[0], margin_px),
                           flattener->brush->paint.flags & HELVE_PAINT_SQUARE);
        }
    }
}
