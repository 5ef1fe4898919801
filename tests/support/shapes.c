#include "support/shapes.h"

#define MAX_LINES 8192
#define MAX_TRIANGLES 16384

static void draw_sized(helve_context *ctx, shape which, helve_vec3 at, double size,
                       helve_fill fill) {
    const helve_vec3 top = helve_add(at, helve_axis(1));
    const helve_quat turn = helve_quat_identity();
    switch (which) {
    case SHAPE_POINT:
        helve_draw_point(ctx, at, 10 * size);
        break;
    case SHAPE_SQUARE_POINT:
        helve_draw_square_point(ctx, at, 10 * size);
        break;
    case SHAPE_DOTTED_LINE:
        helve_draw_dotted_line(ctx, at, top, 4 * size);
        break;
    case SHAPE_AXES:
        helve_draw_axes(ctx, at, turn, size);
        break;
    case SHAPE_CIRCLE:
        helve_draw_circle(ctx, at, helve_axis(2), size, fill);
        break;
    case SHAPE_BOX:
        helve_draw_box(ctx, at, turn, helve_v3(1, size, 1), fill);
        break;
    case SHAPE_SPHERE:
        helve_draw_sphere(ctx, at, size, fill);
        break;
    case SHAPE_CYLINDER:
        helve_draw_cylinder(ctx, at, top, size, fill);
        break;
    case SHAPE_CONE:
        helve_draw_cone(ctx, at, top, size, fill);
        break;
    case SHAPE_CAPSULE:
        helve_draw_capsule(ctx, at, top, size, fill);
        break;
    case SHAPE_FRUSTUM:
        helve_draw_frustum(ctx, at, turn, 1, 1.5, size / 2, size, fill);
        break;
    case SHAPE_SPRITE:
        helve_draw_sprite(ctx, at, helve_v2(20, 20 * size), 7, NULL);
        break;
    default:
        helve_draw_label(ctx, at, "label", &(helve_label_options){.size_px = 12 * size});
    }
}

void draw_shape(helve_context *ctx, shape which, helve_vec3 at, double size, helve_fill fill) {
    const helve_vec3 u = {size, 0, 0};
    const helve_vec3 v = {0, size, 0};
    const helve_vec3 points[4] = {at, helve_add(at, u), helve_add(at, helve_add(u, v)),
                                  helve_add(at, v)};
    helve_vertex vertices[4];
    for (int i = 0; i < 4; i++) {
        vertices[i] = (helve_vertex){.position = points[i], .color = {1, 1, 1, 1}};
    }
    switch (which) {
    case SHAPE_LINE:
        helve_draw_line(ctx, at, points[2]);
        break;
    case SHAPE_POLYLINE:
        helve_draw_polyline(ctx, points, 4, true);
        break;
    case SHAPE_BEZIER:
        helve_draw_bezier(ctx, points);
        break;
    case SHAPE_ARROW:
        helve_draw_arrow(ctx, at, points[2]);
        break;
    case SHAPE_GRID:
        helve_draw_grid(ctx, at, u, v, 1);
        break;
    case SHAPE_ARC:
        helve_draw_arc(ctx, at, helve_axis(2), u, 2, fill);
        break;
    case SHAPE_RECTANGLE:
        helve_draw_rectangle(ctx, at, u, v, fill);
        break;
    case SHAPE_POLYGON:
        helve_draw_polygon(ctx, points, 4, fill);
        break;
    case SHAPE_TRIANGLES:
        helve_draw_triangles(ctx, vertices, 3, 0);
        break;
    case SHAPE_QUADS:
        helve_draw_quads(ctx, vertices, 4, 0);
        break;
    case SHAPE_FLAT_SPRITE:
        helve_draw_flat_sprite(ctx, at, u, v, 7, NULL);
        break;
    default:
        draw_sized(ctx, which, at, size, fill);
    }
}

host *canvas_open(eye e) {
    host *h = host_open(e, NULL, NULL);
    helve_begin(h->ctx, &h->view);
    return h;
}

const helve_draw_list *canvas_end(host *h) {
    helve_end(h->ctx);
    assert_true(host_draw_data_is_sound(h));
    return host_layer(h, HELVE_LAYER_FOREGROUND);
}

uint32_t count_records(const helve_draw_list *list) {
    return list->point_count + list->line_count + list->instance_count + list->vertex_count +
           list->label_count;
}

helve_vec3 record_world(const host *h, const float position[3]) {
    return helve_add(helve_get_draw_data(h->ctx, h->view.id)->origin,
                     helve_vec3_from_floats(position));
}

const helve_paint *record_paint(const host *h, uint32_t paint) {
    return &helve_get_draw_data(h->ctx, h->view.id)->paints[paint & HELVE_LINE_PAINT_MASK];
}

static void add_lines(drawing *d, const helve_mat4 *to_world, const helve_line_record *lines,
                      uint32_t count) {
    assert_true(d->line_count + count <= MAX_LINES);
    for (uint32_t i = 0; i < count; i++) {
        helve_vec3 *ends = d->lines[d->line_count++];
        ends[0] = helve_transform_point(to_world, helve_vec3_from_floats(lines[i].from));
        ends[1] = helve_transform_point(to_world, helve_vec3_from_floats(lines[i].to));
        d->length += helve_length(helve_sub(ends[1], ends[0]));
        d->bounds = helve_bounds_add_point(helve_bounds_add_point(d->bounds, ends[0]), ends[1]);
    }
}

static void add_triangle(drawing *d, const helve_mat4 *to_world, const float *a, const float *b,
                         const float *c) {
    assert_true(d->triangle_count < MAX_TRIANGLES);
    const float *const given[3] = {a, b, c};
    helve_vec3 *corners = d->triangles[d->triangle_count++];
    for (int i = 0; i < 3; i++) {
        corners[i] = helve_transform_point(to_world, helve_vec3_from_floats(given[i]));
        d->bounds = helve_bounds_add_point(d->bounds, corners[i]);
    }
    d->area += helve_length(helve_cross(helve_sub(corners[1], corners[0]),
                                        helve_sub(corners[2], corners[0]))) /
               2;
}

static void shorten(const float from[3], float to[3], double part) {
    for (int i = 0; i < 3 && part < 1; i++) {
        to[i] = (float)(from[i] + part * (to[i] - from[i]));
    }
}

drawing expand_drawing(const host *h) {
    static helve_vec3 lines[MAX_LINES][2];
    static helve_vec3 triangles[MAX_TRIANGLES][3];
    drawing d = {.lines = lines, .triangles = triangles, .bounds = helve_bounds_empty()};
    const helve_draw_data *data = helve_get_draw_data(h->ctx, h->view.id);
    const helve_draw_list *list = &data->layers[HELVE_LAYER_FOREGROUND];
    const helve_mat4 loose =
        helve_mat4_from_columns(helve_axis(0), helve_axis(1), helve_axis(2), data->origin);
    add_lines(&d, &loose, list->lines, list->line_count);
    for (uint32_t i = 0; i < list->vertex_count; i += 3) {
        const helve_vertex_record *first = &list->vertices[i];
        add_triangle(&d, &loose, first[0].position, first[1].position, first[2].position);
    }
    for (uint32_t i = 0; i < list->instance_count; i++) {
        const helve_instance_record *copy = &list->instances[i];
        const helve_mesh_record *mesh = &data->meshes[copy->mesh];
        const helve_mat4 placed = helve_mat4_from_columns(
            helve_vec3_from_floats(copy->axes[0]), helve_vec3_from_floats(copy->axes[1]),
            helve_vec3_from_floats(copy->axes[2]), record_world(h, copy->origin));
        const bool is_round = mesh->form == HELVE_MESH_ARC || mesh->form == HELVE_MESH_SECTOR;
        const uint32_t count = mesh->line_count + mesh->index_count / 3;
        const double shown = (is_round ? copy->axes[2][0] : 1.0) * (count);
        for (uint32_t k = 0; k < shown; k++) {
            const double part = fmin(shown - k, 1);
            if (mesh->line_count > 0) {
                helve_line_record line = mesh->lines[k];
                shorten(line.from, line.to, part);
                add_lines(&d, &placed, &line, 1);
            } else {
                const uint32_t *at = &mesh->indices[3 * (size_t)k];
                helve_mesh_vertex last = mesh->vertices[at[2]];
                shorten(mesh->vertices[at[1]].position, last.position, part);
                add_triangle(&d, &placed, mesh->vertices[at[0]].position,
                             mesh->vertices[at[1]].position, last.position);
            }
        }
    }
    return d;
}
