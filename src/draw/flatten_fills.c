/* Surfaces as 2D triangles. Their outline moves in by half a physical pixel, and gets a fringe. */
#include "flatten.h"

/* Triangles are cut only this far outside the viewport, since a cut one gets no fringe. */
static const double GUARD_PX = 4096;

/* The squared length below which the mean normal at a corner of the outline counts as a spike. */
static const double SHARPEST_CORNER = 0.25;

enum {
    MOST_CORNERS = 3 + CLIP_PLANE_COUNT,
    PATCH_TRIANGLES = 16
};

typedef struct surface_vertex {
    helve_vec3 position;
    screen_point screen;
    helve_vec3 at;      /* {x_px, y_px, depth}, unless it is outside */
    helve_vec2 outward; /* the sum of the normals of the outline's edges that meet here */
    uint32_t edge_count;
    unsigned outside;
    uint32_t inner, outer; /* what it has become in the result, if its triangles share that */
} surface_vertex;

/* Triangles that have not yet been made a piece. */
typedef struct surface_patch {
    uint32_t solid[3 * (MOST_CORNERS - 2) * PATCH_TRIANGLES];
    uint32_t fringe[18 * PATCH_TRIANGLES];
    uint32_t solid_count, fringe_count, triangle_count;
    flat_box box;
    bool is_opaque;
} surface_patch;

typedef struct surface {
    helve_flattener *flattener;
    triangle_source source;
    const flat_topology *topology;
    const helve_instance_record *instance; /* NULL: the vertices are helve_vertex_record */
    helve_texture texture;
    helve_mat4 matrix;
    helve_vec3 normal_axes[3];
    bool is_flat;
    bool is_convex;      /* and opaque */
    bool hides_back;     /* it is closed and opaque, and is seen from outside */
    double outside_sign; /* makes a face's normal point out, unless it is convex */
    helve_vec3 middle;   /* if it is convex */
    surface_vertex *vertices;
    surface_patch *patch;
} surface;

typedef struct corner_look {
    screen_point screen;
    helve_color color;
    helve_vec2 uv;
    float hidden_opacity;
} corner_look;

typedef struct triangle {
    uint32_t first_corner;
    surface_vertex *vertices[3];
    helve_vec3 normal;
} triangle;

static helve_vec2 xy_of(helve_vec3 v) {
    return helve_v2(v.x, v.y);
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

static bool faces_away(const surface *s, const triangle *t) {
    const surface_vertex *corner = t->vertices[0];
    const double outward =
        s->is_convex ? copysign(1, helve_dot(t->normal, helve_sub(corner->position, s->middle)))
                     : s->outside_sign;
    return outward * helve_dot(t->normal, sight_line(s, corner->screen)) > 0;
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
           !(s->hides_back && faces_away(s, t));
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
    /* An open solid, such as the end of a capsule, is taken to meet another at its rim. */
    if (side == 0 || (!beyond && s->is_convex) ||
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
    const helve_vec2 mean = helve_vec2_mul(vertex->outward, 1 / hv_max(vertex->edge_count, 1));
    return helve_vec2_mul(mean, 1 / hv_max(helve_vec2_dot(mean, mean), SHARPEST_CORNER));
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
            s->instance ? flat_mix(s->normal_axes, vec3_of_floats(vertices[index].normal))
                        : t->normal;
        light = flat_light(&s->flattener->camera, t->vertices[i]->position,
                           helve_is_zero(own) ? t->normal : own);
    }
    const helve_color c = paint->color;
    return (corner_look){
        t->vertices[i]->screen,
        {c.r * tint.r * light, c.g * tint.g * light, c.b * tint.b * light, c.a * tint.a},
        helve_v2(record.uv[0], record.uv[1]),
        paint->hidden_opacity};
}

static uint32_t add_corner(const surface *s, const corner_look *look, flat_spot spot) {
    const helve_color c = look->color;
    flat_ink ink;
    flat_mix_ink(hv_wide_of(c.r, c.g, c.b, c.a), look->hidden_opacity, &ink, NULL);
    flat_cursor cursor = flat_open_cursor(s->flattener);
    flat_put(&cursor, hv_wide_of(spot.x, spot.y, (float)look->uv.x, (float)look->uv.y), spot.z,
             &ink);
    return flat_close_cursor(s->flattener, &cursor);
}

static void add_solid(const surface *s, const uint32_t corners[3]) {
    surface_patch *patch = s->patch;
    for (int i = 0; i < 3; i++) {
        const flat_spot spot = flat_spot_at(s->flattener, corners[i]);
        if (patch->solid_count == 0) {
            patch->box = (flat_box){spot, spot};
        }
        flat_include(&patch->box, &spot);
        patch->is_opaque &= flat_is_opaque(flat_vertex_at(s->flattener, corners[i])->color.a);
        patch->solid[patch->solid_count++] = corners[i];
    }
}

/* A corner, moved out from the outline by so many physical pixels. It stays in the triangle's
 * plane, so that what else lies in that plane is not hidden. */
static flat_spot moved_corner(const surface *s, const triangle *t, uint32_t i, double outward) {
    const helve_flattener *flattener = s->flattener;
    flat_spot spot = flat_spot_of(flattener, t->vertices[i]->at);
    if (t->vertices[i]->edge_count > 0) {
        const helve_vec2 step =
            helve_vec2_mul(mitre_of(t->vertices[i]), outward * flattener->fringe_px);
        const helve_vec2 gradient =
            flat_gradient(flattener, spot, flat_spot_of(flattener, t->vertices[(i + 1) % 3]->at),
                          flat_spot_of(flattener, t->vertices[(i + 2) % 3]->at));
        spot.x += (float)step.x;
        spot.y += (float)step.y;
        spot.z += (float)helve_vec2_dot(gradient, step);
    }
    return spot;
}

/* The vertex of a corner, which keeps its place in the result unless each triangle shades it. */
static surface_vertex *corner_owner(const surface *s, const triangle *t, uint32_t i) {
    const uint32_t index = corner_vertex(&s->source, t->first_corner + i);
    surface_vertex *owner = &s->vertices[index];
    const helve_mesh_vertex *vertices = s->source.vertices;
    if (owner->inner == NO_VERTEX ||
        (s->instance && (s->flattener->data->paints[s->instance->paint].flags & HELVE_PAINT_LIT) &&
         helve_is_zero(vec3_of_floats(vertices[index].normal)))) {
        const corner_look look = look_of(s, t, i);
        owner->inner = add_corner(s, &look, moved_corner(s, t, i, -0.5));
        owner->outer = NO_VERTEX;
    }
    return owner;
}

static uint32_t outer_vertex(const surface *s, const triangle *t, uint32_t i,
                             surface_vertex *owner) {
    helve_flattener *flattener = s->flattener;
    if (owner->outer == NO_VERTEX) {
        const flat_spot spot = moved_corner(s, t, i, 0.5);
        owner->outer = flattener->arrays.vertices.count++;
        ((float *)flattener->arrays.depths.items)[owner->outer] = spot.z;
        helve_flat_vertex *vertex = flat_vertex_at(flattener, owner->outer);
        *vertex = *flat_vertex_at(flattener, owner->inner);
        vertex->position_px[0] = spot.x;
        vertex->position_px[1] = spot.y;
        vertex->buffer_depth = flattener->buffer_offset + flattener->buffer_scale * spot.z;
        vertex->srgb[3] = 0;
        vertex->color.a = 0;
    }
    return owner->outer;
}

static void add_whole(const surface *s, const triangle *t) {
    surface_vertex *owners[3];
    uint32_t inner[3];
    for (uint32_t i = 0; i < 3; i++) {
        owners[i] = corner_owner(s, t, i);
        inner[i] = owners[i]->inner;
    }
    add_solid(s, inner);
    for (uint32_t i = 0; i < 3; i++) {
        if (is_direction(outline_normal(s, t, i))) {
            const uint32_t next = (i + 1) % 3;
            const uint32_t from = outer_vertex(s, t, i, owners[i]);
            const uint32_t to = outer_vertex(s, t, next, owners[next]);
            flat_quad(s->patch->fringe + s->patch->fringe_count, inner[i], inner[next], to, from);
            s->patch->fringe_count += 6;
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
                         helve_vec2_add(a->uv, helve_vec2_mul(helve_vec2_sub(b->uv, a->uv), t)),
                         a->hidden_opacity};
}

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

static void add_cut(const surface *s, const triangle *t) {
    const helve_layer_camera *camera = &s->flattener->camera;
    corner_look polygons[2][MOST_CORNERS] = {
        {look_of(s, t, 0), look_of(s, t, 1), look_of(s, t, 2)}};
    int count = 3;
    for (int plane = 0; plane < CLIP_PLANE_COUNT; plane++) {
        count = clip_polygon(camera, plane, polygons[plane % 2], count, polygons[1 - plane % 2]);
    }
    const helve_rect view = camera->viewport_px;
    const uint32_t first = s->flattener->arrays.vertices.count;
    for (int i = 0; i < count; i++) {
        const corner_look *look = &polygons[CLIP_PLANE_COUNT % 2][i];
        /* Rounding can put a cut corner anywhere, if the triangle was large enough. */
        helve_vec3 at = divide_screen(camera, look->screen);
        at.x = helve_clamp(at.x, view.x - GUARD_PX, view.x + view.width + GUARD_PX);
        at.y = helve_clamp(at.y, view.y - GUARD_PX, view.y + view.height + GUARD_PX);
        const uint32_t last = add_corner(s, look, flat_spot_of(s->flattener, at));
        if (i >= 2) {
            add_solid(s, (const uint32_t[]){first, last - 1, last});
        }
    }
}

/* A texture may have holes, so it hides nothing. */
static void end_surface_patch(const surface *s) {
    surface_patch *patch = s->patch;
    uint32_t *out =
        flat_begin_patch(s->flattener, (size_t)patch->solid_count + patch->fringe_count);
    if (out && patch->solid_count > 0) {
        const flat_kind kind = patch->is_opaque && !s->texture ? FLAT_OPAQUE : FLAT_TRANSLUCENT;
        flat_piece *piece = flat_add_piece(s->flattener, kind, &patch->box, 0);
        uint32_t *fringe = out + patch->solid_count;
        memcpy(out, patch->solid, patch->solid_count * sizeof *out);
        memcpy(fringe, patch->fringe, patch->fringe_count * sizeof *out);
        flat_end_patch(s->flattener, piece, fringe, fringe + patch->fringe_count);
        if (piece) {
            piece->patch.texture = s->texture;
        }
    }
    patch->solid_count = patch->fringe_count = patch->triangle_count = 0;
    patch->is_opaque = true;
}

/* Those triangles of a convex mesh that face the same way cannot hide each other, nor can those of
 * a flat one. Any others are each a shape of their own. */
static void add_triangles(surface *s, bool is_back) {
    const bool is_one_shape = s->is_flat || s->is_convex;
    const bool has_two_sides = s->is_convex && !s->hides_back;
    s->flattener->shape++;
    surface_patch patch;
    patch.solid_count = patch.fringe_count = patch.triangle_count = 0;
    patch.is_opaque = true;
    s->patch = &patch;
    for (uint32_t corner = 0; corner < s->source.corner_count; corner += 3) {
        triangle t;
        if (!take_triangle(s, corner, &t) || (has_two_sides && faces_away(s, &t) != is_back) ||
            !flat_reserve_vertices(s->flattener, MOST_CORNERS)) {
            continue;
        }
        s->flattener->shape += !is_one_shape;
        if (is_cut(&t)) {
            add_cut(s, &t);
        } else {
            add_whole(s, &t);
        }
        if (!is_one_shape || ++patch.triangle_count == PATCH_TRIANGLES) {
            end_surface_patch(s);
        }
    }
    end_surface_patch(s);
    s->patch = NULL;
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
                             .outside = clip_distances(camera, screen, GUARD_PX, distances),
                             .inner = NO_VERTEX};
        /* Once a mesh is cut open, its inside can show. */
        s->hides_back &= !s->vertices[i].outside;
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
    if (s->is_convex && !s->hides_back) {
        add_triangles(s, true);
    }
    add_triangles(s, false);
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
        if (topology->is_known) {
            hv_find_convexity(source, topology);
        }
    }
    return topology->is_known ? topology : NULL;
}

void hv_flatten_mesh(helve_flattener *flattener, const helve_instance_record *instance) {
    const helve_mesh_record *mesh = &flattener->data->meshes[instance->mesh];
    surface s = {.flattener = flattener,
                 .source = {mesh->vertices, sizeof *mesh->vertices, mesh->indices,
                            mesh->vertex_count, mesh->index_count},
                 .instance = instance,
                 .matrix = instance_matrix(instance),
                 .is_flat = mesh->min[2] == mesh->max[2]};
    s.topology = mesh_topology(flattener, instance->mesh, &s.source);
    if (s.topology) {
        const double determinant = helve_mat4_determinant(&s.matrix);
        s.outside_sign = copysign(1, s.topology->volume) * copysign(1, determinant);
        const bool is_opaque =
            flat_is_opaque(flattener->data->paints[instance->paint].color.a) && determinant != 0;
        s.is_convex = is_opaque && s.topology->is_convex;
        s.hides_back = s.is_convex ? s.topology->is_closed : is_opaque && s.topology->volume != 0;
        s.middle = helve_transform_point(&s.matrix, s.topology->middle);
        flat_normal_axes(instance, s.normal_axes);
        add_surface(&s);
    }
}

void hv_flatten_sheet(helve_flattener *flattener, const helve_instance_record *instance,
                      const helve_mesh_vertex *vertices, uint32_t count) {
    surface s = {.flattener = flattener,
                 .source = {vertices, sizeof *vertices, NULL, count, count},
                 .topology = &flattener->loose,
                 .instance = instance,
                 .matrix = instance_matrix(instance),
                 .is_flat = true};
    if (hv_find_topology(flattener, &s.source, &flattener->loose)) {
        add_surface(&s);
    }
}

static bool is_valid_batch(const helve_draw_data *data, const helve_draw_list *list,
                           helve_batch_record batch) {
    bool is_valid = (uint64_t)batch.first_vertex + batch.vertex_count <= list->vertex_count;
    for (uint32_t i = 0; is_valid && i < batch.vertex_count; i++) {
        is_valid = list->vertices[batch.first_vertex + i].paint < data->paint_count;
    }
    return is_valid;
}

void hv_flatten_batch(helve_flattener *flattener, const helve_draw_list *list,
                      helve_batch_record batch) {
    if (!is_valid_batch(flattener->data, list, batch)) {
        flattener->result = HELVE_ERROR_INVALID_ARGUMENT;
    }
    if (batch.vertex_count == 0 || flattener->result) {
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
