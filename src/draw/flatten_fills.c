/* Surfaces as 2D triangles. Their outline moves in by half a physical pixel, and gets a fringe. */
#include "flatten.h"

/* Triangles are cut only this far outside the viewport, since a cut one gets no fringe. */
static const double GUARD_PX = 4096;

/* The squared length below which the mean normal at a corner of the outline counts as a spike. */
static const double SHARPEST_CORNER = 0.25;

typedef struct surface_vertex {
    helve_vec3 position;
    screen_point screen;
    helve_vec3 at;      /* {x_px, y_px, depth}, unless it is outside */
    helve_vec2 outward; /* the sum of the normals of the outline's edges that meet here */
    uint32_t edge_count;
    unsigned outside;
} surface_vertex;

typedef struct surface {
    helve_flattener *flattener;
    triangle_source source;
    const flat_topology *topology;
    const helve_instance_record *instance; /* NULL: the vertices are helve_vertex_record */
    helve_texture texture;
    helve_mat4 matrix;
    double outside_sign; /* makes a face's normal point out of a closed, opaque mesh; otherwise 0 */
    surface_vertex *vertices;
} surface;

typedef struct corner_look {
    screen_point screen;
    helve_color color;
    helve_vec2 uv;
} corner_look;

typedef struct triangle {
    uint32_t first_corner;
    surface_vertex *vertices[3];
    helve_vec3 normal;
} triangle;

static helve_vec3 to_eye(const surface *s, helve_vec3 position) {
    const helve_layer_camera *camera = &s->flattener->camera;
    return camera->perspective ? helve_mul(position, -1) : camera->backward;
}

/* The direction in which a point can move without moving on the screen, away from the camera. A
 * stereo eye is not at the origin, so this comes from the projection. */
static helve_vec3 sight_line(const surface *s, screen_point p) {
    const double *m = s->flattener->camera.screen_from_position.m;
    const helve_vec3 w = helve_v3(m[3], m[7], m[11]);
    const helve_vec3 x = helve_add_scaled(helve_mul(helve_v3(m[0], m[4], m[8]), p.w), w, -p.x);
    const helve_vec3 y = helve_add_scaled(helve_mul(helve_v3(m[1], m[5], m[9]), p.w), w, -p.y);
    const helve_vec3 line = helve_cross(x, y);
    return helve_mul(line, helve_dot(line, s->flattener->camera.backward) * p.w > 0 ? -1 : 1);
}

/* Returns false for a triangle that cannot show. */
static bool take_triangle(const surface *s, uint32_t first_corner, triangle *t) {
    const uint32_t *welded = s->topology->welded.items;
    t->first_corner = first_corner;
    for (uint32_t i = 0; i < 3; i++) {
        t->vertices[i] = &s->vertices[welded[corner_vertex(&s->source, first_corner + i)]];
    }
    surface_vertex *const *v = t->vertices;
    t->normal = helve_cross(helve_sub(v[1]->position, v[0]->position),
                            helve_sub(v[2]->position, v[0]->position));
    return !(v[0]->outside & v[1]->outside & v[2]->outside) && !helve_is_zero(t->normal) &&
           !(s->outside_sign * helve_dot(t->normal, sight_line(s, v[0]->screen)) > 0);
}

static bool is_cut(const triangle *t) {
    return (t->vertices[0]->outside | t->vertices[1]->outside | t->vertices[2]->outside) != 0;
}

/* The outward normal of the edge from corner `i`, or zero if the surface goes on across it. */
static helve_vec2 outline_normal(const surface *s, const triangle *t, uint32_t i) {
    const helve_vec3 from = t->vertices[i]->at;
    const helve_vec2 edge = xy_of(helve_sub(t->vertices[(i + 1) % 3]->at, from));
    const double side =
        helve_vec2_cross(edge, xy_of(helve_sub(t->vertices[(i + 2) % 3]->at, from)));
    const uint32_t opposite = ((const uint32_t *)s->topology->opposites.items)[t->first_corner + i];
    const surface_vertex *beyond = opposite == NO_VERTEX ? NULL : &s->vertices[opposite];
    if (side == 0 ||
        (beyond && (beyond->outside ||
                    helve_vec2_cross(edge, xy_of(helve_sub(beyond->at, from))) * side < 0))) {
        return helve_v2(0, 0);
    }
    return helve_vec2_mul(helve_v2(edge.y, -edge.x), copysign(1, side) / helve_vec2_length(edge));
}

static bool is_direction(helve_vec2 v) {
    return v.x != 0 || v.y != 0;
}

/* Moving a vertex by this moves the edges of the outline that meet there by one unit. */
static helve_vec2 mitre_of(const surface_vertex *vertex) {
    const helve_vec2 mean = helve_vec2_mul(vertex->outward, 1 / fmax(vertex->edge_count, 1));
    return helve_vec2_mul(mean, 1 / fmax(helve_vec2_dot(mean, mean), SHARPEST_CORNER));
}

/* Through the cofactors, which exist for a collapsed transform too. */
static helve_vec3 turn_normal(const helve_mat4 *matrix, const float normal[3]) {
    helve_vec3 turned = {0};
    for (int i = 0; i < 3; i++) {
        const helve_vec3 cofactor = helve_cross(helve_mat4_column(matrix, (i + 1) % 3),
                                                helve_mat4_column(matrix, (i + 2) % 3));
        turned = helve_add_scaled(turned, cofactor, normal[i]);
    }
    return turned;
}

/* As helve_layer_camera defines it. */
static float shade(const surface *s, helve_vec3 position, helve_vec3 normal) {
    const helve_vec3 n = helve_normalize(normal);
    const double facing = helve_dot(n, helve_normalize(to_eye(s, position)));
    const double side = helve_dot(n, s->flattener->camera.light_side);
    return (float)fmin(0.38 + 0.62 * fabs(facing) + 0.3 * facing * side, 1);
}

static corner_look look_of(const surface *s, const triangle *t, uint32_t i) {
    const uint32_t index = corner_vertex(&s->source, t->first_corner + i);
    const helve_vertex_record *records = s->source.vertices;
    const helve_vertex_record record =
        s->instance ? (helve_vertex_record){.color = {1, 1, 1, 1}, .paint = s->instance->paint}
                    : records[index];
    const helve_paint *paint = &s->flattener->data->paints[record.paint];
    const helve_color tint = record.color;
    float light = 1;
    if (paint->flags & HELVE_PAINT_LIT) {
        const helve_mesh_vertex *vertices = s->source.vertices;
        const helve_vec3 own =
            s->instance ? turn_normal(&s->matrix, vertices[index].normal) : t->normal;
        light = shade(s, t->vertices[i]->position, helve_is_zero(own) ? t->normal : own);
    }
    s->flattener->ink.hidden_opacity = paint->hidden_opacity;
    const helve_color c = paint->color;
    return (corner_look){
        t->vertices[i]->screen,
        {c.r * tint.r * light, c.g * tint.g * light, c.b * tint.b * light, c.a * tint.a},
        helve_v2(record.uv[0], record.uv[1])};
}

static uint32_t add_corner(const surface *s, const corner_look *look, helve_vec3 at,
                           bool is_transparent) {
    hv_flat_set_color(s->flattener, look->color);
    s->flattener->ink.uv[0] = (float)look->uv.x;
    s->flattener->ink.uv[1] = (float)look->uv.y;
    hv_flat_set_depth(s->flattener, at.z);
    return flat_vertex(s->flattener, at, is_transparent);
}

static void add_whole(const surface *s, const triangle *t, const corner_look looks[3]) {
    const double half_px = s->flattener->fringe_px / 2;
    const uint32_t first = s->flattener->vertices.count;
    helve_vec3 outer[3];
    for (uint32_t i = 0; i < 3; i++) {
        const helve_vec2 mitre = mitre_of(t->vertices[i]);
        add_corner(s, &looks[i], shifted(t->vertices[i]->at, mitre, -half_px), false);
        outer[i] = shifted(t->vertices[i]->at, mitre, half_px);
    }
    flat_triangle(s->flattener, first, first + 1, first + 2);
    for (uint32_t i = 0; i < 3; i++) {
        if (is_direction(outline_normal(s, t, i))) {
            const uint32_t next = (i + 1) % 3;
            const uint32_t from = add_corner(s, &looks[i], outer[i], true);
            const uint32_t to = add_corner(s, &looks[next], outer[next], true);
            flat_quad(s->flattener, first + i, first + next, to, from);
        }
    }
}

static corner_look lerp_look(const corner_look *a, const corner_look *b, double t) {
    const float f = (float)t;
    const helve_color x = a->color;
    const helve_color y = b->color;
    return (corner_look){lerp_screen(a->screen, b->screen, t),
                         {x.r + (y.r - x.r) * f, x.g + (y.g - x.g) * f, x.b + (y.b - x.b) * f,
                          x.a + (y.a - x.a) * f},
                         helve_vec2_add(a->uv, helve_vec2_mul(helve_vec2_sub(b->uv, a->uv), t))};
}

enum {
    MOST_CORNERS = 3 + CLIP_PLANE_COUNT
};

/* Sutherland and Hodgman, "Reentrant polygon clipping", 1974. */
static int clip_polygon(const helve_layer_camera *camera, int plane, const corner_look *in,
                        int count, corner_look *out) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const corner_look *next = &in[(i + 1) % count];
        double here[CLIP_PLANE_COUNT];
        double there[CLIP_PLANE_COUNT];
        clip_distances(camera, in[i].screen, GUARD_PX, here);
        clip_distances(camera, next->screen, GUARD_PX, there);
        if (here[plane] >= 0 && kept < MOST_CORNERS) {
            out[kept++] = in[i];
        }
        if ((here[plane] >= 0) != (there[plane] >= 0) && kept < MOST_CORNERS) {
            out[kept++] = lerp_look(&in[i], next, here[plane] / (here[plane] - there[plane]));
        }
    }
    return kept;
}

static void add_cut(const surface *s, const corner_look looks[3]) {
    const helve_layer_camera *camera = &s->flattener->camera;
    corner_look polygons[2][MOST_CORNERS] = {{looks[0], looks[1], looks[2]}};
    int count = 3;
    for (int plane = 0; plane < CLIP_PLANE_COUNT; plane++) {
        count = clip_polygon(camera, plane, polygons[plane % 2], count, polygons[1 - plane % 2]);
    }
    const uint32_t first = s->flattener->vertices.count;
    for (int i = 0; i < count; i++) {
        const corner_look *look = &polygons[CLIP_PLANE_COUNT % 2][i];
        const uint32_t last = add_corner(s, look, divide_screen(camera, look->screen), false);
        if (i >= 2) {
            flat_triangle(s->flattener, first, last - 1, last);
        }
    }
}

static void add_triangle(const surface *s, const triangle *t) {
    const corner_look looks[3] = {look_of(s, t, 0), look_of(s, t, 1), look_of(s, t, 2)};
    const double a = looks[0].screen.depth;
    const double b = looks[1].screen.depth;
    const double c = looks[2].screen.depth;
    /* A solid covers the lines that run into it; a sheet lies under its outline. */
    const double depth = s->outside_sign != 0 ? (a + b + c) / 3 : fmax(a, fmax(b, c));
    if (!hv_flat_begin(s->flattener, depth, s->texture, 9, 21)) {
        return;
    }
    if (is_cut(t)) {
        add_cut(s, looks);
    } else {
        add_whole(s, t, looks);
    }
}

static void add_surface(surface *s) {
    const helve_layer_camera *camera = &s->flattener->camera;
    s->vertices = hv_flat_scratch(s->flattener, s->source.vertex_count, sizeof *s->vertices);
    if (!s->vertices) {
        return;
    }
    for (uint32_t i = 0; i < s->source.vertex_count; i++) {
        const helve_vec3 position =
            helve_transform_point(&s->matrix, vec3_of_floats(vertex_position(&s->source, i)));
        const screen_point screen = to_screen(camera, position);
        double distances[CLIP_PLANE_COUNT];
        s->vertices[i] =
            (surface_vertex){.position = position,
                             .screen = screen,
                             .at = divide_screen(camera, screen),
                             .outside = clip_distances(camera, screen, GUARD_PX, distances)};
        /* Once a mesh is cut open, its inside can show. */
        s->outside_sign = s->vertices[i].outside ? 0 : s->outside_sign;
    }
    triangle t;
    for (uint32_t corner = 0; corner < s->source.corner_count; corner += 3) {
        const bool has_fringe = take_triangle(s, corner, &t) && !is_cut(&t);
        for (uint32_t i = 0; has_fringe && i < 3; i++) {
            const helve_vec2 normal = outline_normal(s, &t, i);
            for (uint32_t end = i; is_direction(normal) && end <= i + 1; end++) {
                surface_vertex *vertex = t.vertices[end % 3];
                vertex->outward = helve_vec2_add(vertex->outward, normal);
                vertex->edge_count++;
            }
        }
    }
    for (uint32_t corner = 0; corner < s->source.corner_count; corner += 3) {
        if (take_triangle(s, corner, &t)) {
            add_triangle(s, &t);
        }
    }
}

static const flat_topology *mesh_topology(helve_flattener *flattener, uint32_t mesh,
                                          const triangle_source *source) {
    while (flattener->topologies.count <= mesh) {
        flat_topology *added =
            hv_append(&flattener->allocator, &flattener->topologies, 1, sizeof *added);
        if (!added) {
            flattener->result = HELVE_ERROR_OUT_OF_MEMORY;
            return NULL;
        }
        *added = (flat_topology){0};
    }
    flat_topology *topology = (flat_topology *)flattener->topologies.items + mesh;
    const uint64_t key = flattener->data->meshes[mesh].key;
    if (!topology->is_known || topology->key != key ||
        topology->welded.count != source->vertex_count ||
        topology->opposites.count != source->corner_count) {
        topology->key = key;
        topology->is_known = hv_find_topology(flattener, source, topology);
    }
    return topology->is_known ? topology : NULL;
}

void hv_flatten_mesh(helve_flattener *flattener, const helve_instance_record *instance) {
    const helve_mesh_record *mesh = &flattener->data->meshes[instance->mesh];
    surface s = {.flattener = flattener,
                 .source = {mesh->vertices, sizeof *mesh->vertices, mesh->indices,
                            mesh->vertex_count, mesh->index_count},
                 .instance = instance,
                 .matrix = instance_matrix(instance)};
    s.topology = mesh->index_count > 0 ? mesh_topology(flattener, instance->mesh, &s.source) : NULL;
    if (s.topology) {
        const double volume = s.topology->volume * helve_mat4_determinant(&s.matrix);
        const bool is_opaque = flattener->data->paints[instance->paint].color.a >= 1;
        s.outside_sign = is_opaque && volume != 0 ? copysign(1, volume) : 0;
        add_surface(&s);
    }
}

void hv_flatten_batch(helve_flattener *flattener, const helve_draw_list *list,
                      helve_batch_record batch) {
    if (batch.vertex_count == 0) {
        return;
    }
    surface s = {.flattener = flattener,
                 .source = {list->vertices + batch.first_vertex, sizeof *list->vertices, NULL,
                            batch.vertex_count, batch.vertex_count},
                 .topology = &flattener->loose,
                 .texture = batch.texture,
                 .matrix = helve_mat4_identity()};
    if (hv_find_topology(flattener, &s.source, &flattener->loose)) {
        add_surface(&s);
    }
}
