#include "sketch.h"

#include "check.h"

#include <string.h>

enum {
    CAPACITY = 4096,
    CIRCLE_SEGMENTS = 64,
    SPHERE_BANDS = CIRCLE_SEGMENTS / 2,
    BAND_VERTICES = 2 * (CIRCLE_SEGMENTS + 1),
    ALL_BANDS = 1 + 2 + SPHERE_BANDS
};

static const double ORTHOGRAPHIC_PIXEL = 0.1;

static struct {
    helve_draw_data data;
    helve_layer layer;
    helve_paint paints[CAPACITY];
    char text[CAPACITY];
    struct {
        helve_point_record points[CAPACITY];
        helve_line_record lines[CAPACITY];
        helve_instance_record instances[CAPACITY];
        helve_vertex_record vertices[CAPACITY];
        helve_batch_record batches[CAPACITY];
        helve_label_record labels[CAPACITY];
    } layers[HELVE_LAYER_COUNT];
    helve_mesh_record meshes[SKETCH_MESH_COUNT];
    helve_mesh_vertex cube[8];
    helve_line_record circle[CIRCLE_SEGMENTS];
    helve_mesh_vertex round_vertices[ALL_BANDS * BAND_VERTICES];
    uint32_t round_indices[ALL_BANDS * CIRCLE_SEGMENTS * 6];
} sketch;

static void store(float out[3], helve_vec3 v) {
    out[0] = (float)v.x;
    out[1] = (float)v.y;
    out[2] = (float)v.z;
}

static uint32_t take(uint32_t *count) {
    assert_true(*count < CAPACITY);
    return (*count)++;
}

static void make_chain(helve_line_record *lines, const helve_vec3 *points, int count,
                       uint32_t paint) {
    for (int i = 0; i + 1 < count; i++) {
        store(lines[i].from, points[i]);
        store(lines[i].to, points[i + 1]);
        lines[i].paint = paint | (i > 0 ? HELVE_LINE_JOINS_PREVIOUS : 0) |
                         (i + 2 < count ? HELVE_LINE_JOINS_NEXT : 0);
    }
}

/* Adds the band that a line sweeps about Z. Its ends and their normals are {radius, z}. */
static void add_band(helve_mesh_record *mesh, const helve_vec2 ends[2],
                     const helve_vec2 normals[2]) {
    helve_mesh_vertex *vertices = sketch.round_vertices + (mesh->vertices - sketch.round_vertices);
    uint32_t *indices = sketch.round_indices + (mesh->indices - sketch.round_indices);
    const uint32_t first = mesh->vertex_count;
    for (uint32_t i = 0; i < BAND_VERTICES; i++) {
        const uint32_t step = i / 2 % CIRCLE_SEGMENTS;
        const double c = cos(2 * HELVE_PI * step / CIRCLE_SEGMENTS);
        const double s = sin(2 * HELVE_PI * step / CIRCLE_SEGMENTS);
        const helve_vec2 at = ends[i % 2];
        const helve_vec2 normal = normals[i % 2];
        store(vertices[first + i].position, helve_v3(c * at.x, s * at.x, at.y));
        store(vertices[first + i].normal, helve_v3(c * normal.x, s * normal.x, normal.y));
    }
    mesh->vertex_count += BAND_VERTICES;
    for (uint32_t i = first; i + 2 < mesh->vertex_count; i += 2) {
        /* From the centre of a disc, the second is the centre, the start and the end. */
        const uint32_t triangles[2][3] = {{i, i + 1, i + 2}, {i + 2, i + 1, i + 3}};
        for (int end = 0; end < 2; end++) {
            if (ends[end].x > 0) {
                memcpy(indices + mesh->index_count, triangles[end], sizeof triangles[end]);
                mesh->index_count += 3;
            }
        }
    }
}

static helve_mesh_record *begin_round_mesh(uint32_t mesh, helve_mesh_form form, size_t first_band) {
    sketch.meshes[mesh] =
        (helve_mesh_record){.key = mesh + 1,
                            .vertices = sketch.round_vertices + first_band * BAND_VERTICES,
                            .indices = sketch.round_indices + first_band * CIRCLE_SEGMENTS * 6,
                            .min = {-1, -1, form == HELVE_MESH_SPHERE ? -1 : 0},
                            .max = {1, 1, form == HELVE_MESH_SECTOR ? 0 : 1},
                            .form = form};
    return &sketch.meshes[mesh];
}

static void make_round_meshes(void) {
    static const helve_vec2 RADIUS[2] = {{0, 0}, {1, 0}};
    sketch.meshes[SKETCH_ARC] = sketch.meshes[SKETCH_CIRCLE];
    sketch.meshes[SKETCH_ARC].key = SKETCH_ARC + 1;
    sketch.meshes[SKETCH_ARC].form = HELVE_MESH_ARC;
    add_band(begin_round_mesh(SKETCH_SECTOR, HELVE_MESH_SECTOR, 0), RADIUS,
             (const helve_vec2[]){{0, 1}, {0, 1}});
    helve_mesh_record *cone = begin_round_mesh(SKETCH_CONE, HELVE_MESH_CONE, 1);
    const helve_vec2 slope = {sqrt(0.5), sqrt(0.5)};
    add_band(cone, RADIUS, (const helve_vec2[]){{0, -1}, {0, -1}});
    add_band(cone, (const helve_vec2[]){{1, 0}, {0, 1}}, (const helve_vec2[]){slope, slope});
    helve_mesh_record *sphere = begin_round_mesh(SKETCH_SPHERE, HELVE_MESH_SPHERE, 3);
    for (int band = 0; band < SPHERE_BANDS; band++) {
        helve_vec2 ends[2];
        for (int i = 0; i < 2; i++) {
            const double angle = HELVE_PI * (band + i) / SPHERE_BANDS;
            ends[i] = helve_v2((band + i) % SPHERE_BANDS == 0 ? 0 : sin(angle), -cos(angle));
        }
        add_band(sphere, ends, ends);
    }
}

static void make_meshes(void) {
    static const uint32_t CUBE[36] = {0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                                      2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5};
    for (unsigned i = 0; i < 8; i++) {
        store(sketch.cube[i].position, helve_v3(i & 1U ? 1 : -1, i & 2U ? 1 : -1, i & 4U ? 1 : -1));
    }
    helve_vec3 points[CIRCLE_SEGMENTS + 1];
    for (int i = 0; i <= CIRCLE_SEGMENTS; i++) {
        const double angle = 2 * HELVE_PI * i / CIRCLE_SEGMENTS;
        points[i] = helve_v3(cos(angle), sin(angle), 0);
    }
    make_chain(sketch.circle, points, CIRCLE_SEGMENTS + 1, 0);
    sketch.meshes[SKETCH_CUBE] = (helve_mesh_record){
        1, sketch.cube, CUBE, NULL, 8, 36, 0, {-1, -1, -1}, {1, 1, 1}, HELVE_MESH_ANY};
    sketch.meshes[SKETCH_CIRCLE] = (helve_mesh_record){
        2,           NULL,      NULL,          sketch.circle, 0, 0, CIRCLE_SEGMENTS,
        {-1, -1, 0}, {1, 1, 0}, HELVE_MESH_ANY};
    sketch.meshes[SKETCH_BOX] = sketch.meshes[SKETCH_CUBE];
    sketch.meshes[SKETCH_BOX].key = SKETCH_BOX + 1;
    sketch.meshes[SKETCH_BOX].form = HELVE_MESH_BOX;
    make_round_meshes();
}

static helve_mat4 projection_of(const helve_draw_data *data) {
    const helve_rect r = data->viewport_px;
    helve_mat4 p =
        data->orthographic
            ? helve_orthographic(r.height * ORTHOGRAPHIC_PIXEL, r.width / r.height, SKETCH_NEAR,
                                 SKETCH_FAR)
            : helve_perspective(HELVE_PI / 2, r.width / r.height, SKETCH_NEAR, SKETCH_FAR);
    for (int z = 2; z < 16; z += 4) {
        p.m[z] *= data->reversed_depth ? -1 : 1;
        p.m[z] = data->depth_zero_to_one ? (p.m[z] + p.m[z + 1]) / 2 : p.m[z];
    }
    return p;
}

helve_draw_data *sketch_begin(sketch_view view) {
    const helve_rect r = view.viewport_px.width > 0 ? view.viewport_px : (helve_rect){0, 0, 64, 48};
    sketch.data =
        (helve_draw_data){.struct_size = sizeof sketch.data,
                          .orthographic = view.orthographic,
                          .depth_zero_to_one = view.depth_zero_to_one,
                          .reversed_depth = view.reversed_depth,
                          .flip_y = view.flip_y,
                          .viewport_px = r,
                          .display_scale = view.display_scale > 0 ? view.display_scale : 1,
                          .paints = sketch.paints,
                          .meshes = sketch.meshes,
                          .mesh_count = SKETCH_MESH_COUNT,
                          .text = sketch.text};
    make_meshes();
    const helve_mat4 projection = projection_of(&sketch.data);
    const helve_mat4 screen =
        helve_mat4_from_columns(helve_v3(2 / r.width, 0, 0), helve_v3(0, -2 / r.height, 0),
                                helve_v3(0, 0, 0), helve_v3(-1, 1, 0));
    for (int i = 0; i < HELVE_LAYER_COUNT; i++) {
        helve_draw_list *list = &sketch.data.layers[i];
        *list = (helve_draw_list){.depth_from_position = {0, 0, i == HELVE_LAYER_SCREEN ? 1 : -1},
                                  .points = sketch.layers[i].points,
                                  .lines = sketch.layers[i].lines,
                                  .instances = sketch.layers[i].instances,
                                  .vertices = sketch.layers[i].vertices,
                                  .batches = sketch.layers[i].batches,
                                  .labels = sketch.layers[i].labels};
        for (int j = 0; j < 16; j++) {
            list->clip_from_position[j] =
                (float)(i == HELVE_LAYER_SCREEN ? screen : projection).m[j];
        }
    }
    sketch.layer = HELVE_LAYER_FOREGROUND;
    return &sketch.data;
}

void sketch_layer(helve_layer layer) {
    sketch.layer = layer;
}

void sketch_paint(helve_paint paint) {
    sketch.paints[take(&sketch.data.paint_count)] = paint;
}

helve_vec3 sketch_at(double x_px, double y_px, double depth) {
    const helve_rect r = sketch.data.viewport_px;
    if (sketch.layer == HELVE_LAYER_SCREEN) {
        return helve_v3(x_px - r.x, y_px - r.y, depth);
    }
    const double pixel = sketch.data.orthographic ? ORTHOGRAPHIC_PIXEL : 2 * depth / r.height;
    return helve_v3((x_px - r.x - r.width / 2) * pixel, (r.y + r.height / 2 - y_px) * pixel,
                    -depth);
}

float sketch_buffer_depth(double depth) {
    const double linear = (depth - SKETCH_NEAR) / (SKETCH_FAR - SKETCH_NEAR);
    const double value = sketch.data.orthographic ? linear : linear * SKETCH_FAR / depth;
    return (float)(sketch.data.reversed_depth ? 1 - value : value);
}

void sketch_point(helve_vec3 position) {
    const uint32_t index = take(&sketch.data.layers[sketch.layer].point_count);
    helve_point_record *point = &sketch.layers[sketch.layer].points[index];
    store(point->position, position);
    point->paint = sketch.data.paint_count - 1;
}

void sketch_polyline(const helve_vec3 *points, int count) {
    uint32_t *line_count = &sketch.data.layers[sketch.layer].line_count;
    assert_true(*line_count + (uint32_t)count <= CAPACITY);
    make_chain(&sketch.layers[sketch.layer].lines[*line_count], points, count,
               sketch.data.paint_count - 1);
    *line_count += (uint32_t)count - 1;
}

void sketch_line(helve_vec3 from, helve_vec3 to) {
    sketch_polyline((const helve_vec3[]){from, to}, 2);
}

void sketch_quad(const helve_vec3 corners[4], helve_texture texture) {
    static const int ORDER[6] = {0, 1, 2, 0, 2, 3};
    helve_draw_list *list = &sketch.data.layers[sketch.layer];
    helve_batch_record *batches = sketch.layers[sketch.layer].batches;
    if (list->batch_count == 0 || batches[list->batch_count - 1].texture != texture) {
        batches[take(&list->batch_count)] = (helve_batch_record){texture, list->vertex_count, 0};
    }
    batches[list->batch_count - 1].vertex_count += 6;
    for (int i = 0; i < 6; i++) {
        const int corner = ORDER[i];
        helve_vertex_record *v = &sketch.layers[sketch.layer].vertices[take(&list->vertex_count)];
        *v =
            (helve_vertex_record){.uv = {(float)(corner == 1 || corner == 2), (float)(corner >= 2)},
                                  .color = {1, 1, 1, 1},
                                  .paint = sketch.data.paint_count - 1};
        store(v->position, corners[corner]);
    }
}

void sketch_rect(helve_rect rect_px, double depth) {
    const helve_rect r = rect_px;
    const helve_vec3 corners[4] = {sketch_at(r.x, r.y, depth), sketch_at(r.x + r.width, r.y, depth),
                                   sketch_at(r.x + r.width, r.y + r.height, depth),
                                   sketch_at(r.x, r.y + r.height, depth)};
    sketch_quad(corners, 0);
}

helve_label_record *sketch_label(helve_vec3 position, const char *text) {
    const uint32_t index = take(&sketch.data.layers[sketch.layer].label_count);
    helve_label_record *label = &sketch.layers[sketch.layer].labels[index];
    *label =
        (helve_label_record){.paint = sketch.data.paint_count - 1, .text = sketch.data.text_size};
    store(label->position, position);
    const size_t size = strlen(text) + 1;
    assert_true(label->text + size <= CAPACITY);
    memcpy(sketch.text + label->text, text, size);
    sketch.data.text_size += (uint32_t)size;
    return label;
}

helve_instance_record *sketch_instance(uint32_t mesh, helve_vec3 origin, helve_quat rotation,
                                       double scale) {
    const uint32_t index = take(&sketch.data.layers[sketch.layer].instance_count);
    helve_instance_record *instance = &sketch.layers[sketch.layer].instances[index];
    *instance = (helve_instance_record){.paint = sketch.data.paint_count - 1, .mesh = mesh};
    for (int i = 0; i < 3; i++) {
        store(instance->axes[i], helve_mul(helve_rotate(rotation, helve_axis(i)), scale));
    }
    if (mesh == SKETCH_ARC || mesh == SKETCH_SECTOR) {
        store(instance->axes[2], helve_axis(0));
    }
    store(instance->origin, origin);
    return instance;
}

void sketch_arc(helve_vec3 centre, helve_quat rotation, double radius, double share) {
    sketch_instance(SKETCH_ARC, centre, rotation, radius)->axes[2][0] = (float)share;
}

void sketch_sector(helve_vec3 centre, helve_quat rotation, double radius, double share) {
    sketch_instance(SKETCH_SECTOR, centre, rotation, radius)->axes[2][0] = (float)share;
}

void sketch_sphere(helve_vec3 centre, double radius) {
    sketch_instance(SKETCH_SPHERE, centre, helve_quat_identity(), radius);
}

const helve_draw_data *sketch_at_random(random_source *random) {
    const helve_draw_data *data =
        sketch_begin((sketch_view){.orthographic = random_chance(random, 0.3)});
    for (int i = 0; i < 6; i++) {
        const double reach = pow(10, random_between(random, -7, 12));
        helve_vec3 points[4];
        for (int j = 0; j < 4; j++) {
            points[j] =
                j > 0 && random_chance(random, 0.2) ? points[j - 1] : random_point(random, reach);
        }
        sketch_layer((helve_layer)random_below(random, HELVE_LAYER_COUNT));
        sketch_paint((helve_paint){{1, 0, 0, 1},
                                   (float)random_below(random, 9),
                                   (float)random_below(random, 3),
                                   0,
                                   (uint32_t)random_below(random, 4)});
        sketch_polyline(points, 4);
        sketch_quad(points, 0);
        sketch_point(points[0]);
        sketch_instance((uint32_t)i % 2, points[1], random_rotation(random), i < 4 ? reach : 0);
    }
    return data;
}
