/* Chooses how each instance is flattened: from its form where it can be placed without clipping,
 * and otherwise from lines and triangles. Arcs and sectors always follow their true curve. */
#include "flatten.h"

/* An arc that is not placed is halved at most so often, from an eighth of a turn. */
enum {
    MOST_HALVINGS = 12
};

static double angle_of_share(const helve_instance_record *instance, const helve_mesh_record *mesh) {
    return 2 * HELVE_PI * hv_max(instance_share(instance, mesh), 0);
}

/* Whatever is linear in the spoke has second differences that are a multiple of itself, and adding
 * those up is exact enough in floats. */
static void trace_placed_circle(const flat_placement *placement, helve_vec2 spoke, helve_vec2 step,
                                flat_node *nodes, uint32_t count) {
    const helve_vec2 change = helve_vec2_sub(flat_turn(spoke, step), spoke);
    const float pull = (float)(2 * step.x - 2);
    const hv_wide centre = hv_wide_load(&placement->centre);
    const hv_wide x = hv_wide_load(&placement->axes[0]);
    const hv_wide y = hv_wide_load(&placement->axes[1]);
    hv_wide offset = hv_wide_add(hv_wide_mul(x, hv_wide_all((float)spoke.x)),
                                 hv_wide_mul(y, hv_wide_all((float)spoke.y)));
    hv_wide offset_change = hv_wide_add(hv_wide_mul(x, hv_wide_all((float)change.x)),
                                        hv_wide_mul(y, hv_wide_all((float)change.y)));
    const helve_vec2 slope = {placement->recession[0], placement->recession[1]};
    float recession = (float)helve_vec2_dot(slope, spoke);
    float recession_change = (float)helve_vec2_dot(slope, change);
    for (flat_node *node = nodes; node < nodes + count; node++) {
        hv_wide_store(&node->at, 0,
                      hv_wide_add(centre, hv_wide_mul(offset, hv_wide_all(1 / (1 + recession)))));
        offset = hv_wide_add(offset, offset_change);
        offset_change = hv_wide_add(offset_change, hv_wide_mul(offset, hv_wide_all(pull)));
        recession += recession_change;
        recession_change += recession * pull;
    }
}

/* Puts the arc in `nodes`, after `skipped` of them. Returns NULL if memory ran out. */
static flat_node *trace_placed_arc(helve_flattener *flattener, const flat_placement *placement,
                                   double angle, uint32_t skipped) {
    const uint32_t chords = flat_chords(flattener, placement->radius_px, angle);
    flat_node *nodes = flat_resize_nodes(flattener, (size_t)skipped + chords + 1);
    if (nodes) {
        trace_placed_circle(placement, helve_v2(flat_straddle(angle / chords), 0),
                            flat_step_of(angle / chords), nodes + skipped, chords + 1);
    }
    return nodes;
}

static helve_vec3 arc_position(const helve_instance_record *instance, helve_vec2 u) {
    return helve_add_scaled(
        helve_add_scaled(vec3_of_floats(instance->origin), vec3_of_floats(instance->axes[0]), u.x),
        vec3_of_floats(instance->axes[1]), u.y);
}

/* The arc lies in the triangle of its ends and the point where their tangents meet, which is
 * twice as far from the chord as the arc is. */
static bool is_chord_enough(const helve_flattener *flattener, const helve_instance_record *instance,
                            helve_vec2 from, helve_vec2 to) {
    const helve_layer_camera *camera = &flattener->camera;
    const helve_vec2 corners[3] = {
        from, to, helve_vec2_mul(helve_vec2_add(from, to), 1 / (1 + helve_vec2_dot(from, to)))};
    const double margin_px = flattener->data->paints[instance->paint].size_px + 2.0;
    unsigned all_outside = ~0U;
    unsigned any_outside = 0;
    helve_vec2 at[3];
    for (int i = 0; i < 3; i++) {
        const screen_point point = to_screen(camera, arc_position(instance, corners[i]));
        double distances[CLIP_PLANE_COUNT];
        const unsigned outside = clip_distances(camera, point, margin_px, distances);
        const helve_vec3 divided = divide_screen(camera, point);
        all_outside &= outside;
        any_outside |= outside;
        at[i] = helve_v2(divided.x, divided.y);
    }
    const helve_vec2 middle = helve_vec2_mul(helve_vec2_add(at[0], at[1]), 0.5);
    const bool is_cut_near = any_outside & 1U;
    return all_outside != 0 || (!is_cut_near && helve_vec2_length(helve_vec2_sub(at[2], middle)) <
                                                    2 * FLAT_TOLERANCE * flattener->fringe_px);
}

/* Puts points of the unit circle in `turns`: close together only where the arc shows. */
static const helve_vec2 *trace_clipped_arc(helve_flattener *flattener,
                                           const helve_instance_record *instance, double angle) {
    hv_array *turns = &flattener->arrays.turns;
    const uint32_t largest = 1U << (unsigned)MOST_HALVINGS;
    const uint32_t end = largest * (uint32_t)ceil(angle / (HELVE_PI / 4));
    helve_vec2 at = helve_v2(1, 0);
    turns->count = 0;
    for (uint32_t done = 0;;) {
        helve_vec2 *added = flat_append(flattener, turns, 1, sizeof *added);
        if (!added) {
            return NULL;
        }
        *added = at;
        if (done == end) {
            return turns->items;
        }
        uint32_t step = 2 * ((done | largest) & (0U - (done | largest))); /* its lowest bit */
        do {
            step /= 2;
            const double reached = angle * (done + step) / end;
            at = reached < 2 * HELVE_PI ? flat_turn_of(reached) : helve_v2(1, 0);
        } while (step > 1 && !is_chord_enough(flattener, instance, *added, at));
        done += step;
    }
}

static void flatten_arc(helve_flattener *flattener, const helve_instance_record *instance,
                        double angle, const flat_placement *placement) {
    hv_flat_take_brush(flattener, instance->paint);
    if (placement) {
        trace_placed_arc(flattener, placement, angle, 0);
    } else {
        const helve_vec2 *turns = trace_clipped_arc(flattener, instance, angle);
        flattener->arrays.nodes.count = 0;
        for (uint32_t i = 1; turns && i < flattener->arrays.turns.count; i++) {
            hv_flat_clip_segment(flattener, arc_position(instance, turns[i - 1]),
                                 arc_position(instance, turns[i]));
        }
    }
    hv_flat_end_path(flattener);
}

static void flatten_clipped_sector(helve_flattener *flattener,
                                   const helve_instance_record *instance, double angle) {
    const helve_vec2 *turns = trace_clipped_arc(flattener, instance, angle);
    const uint32_t count = turns ? 3 * (flattener->arrays.turns.count - 1) : 0;
    helve_mesh_vertex *vertices =
        flat_resize(flattener, &flattener->arrays.sheet, count, sizeof *vertices);
    for (uint32_t i = 0; vertices && i < count; i++) {
        const helve_vec2 at = i % 3 == 0 ? helve_v2(0, 0) : turns[i / 3 + i % 3 - 1];
        vertices[i] = (helve_mesh_vertex){.position = {(float)at.x, (float)at.y, 0}};
    }
    if (vertices && count > 0) {
        hv_flatten_sheet(flattener, instance, vertices, count);
    }
}

/* Whether the mesh is a flat triangle, or a flat quadrilateral of two triangles. */
static bool is_simple_polygon(const helve_mesh_record *mesh) {
    static const uint32_t FAN[6] = {0, 1, 2, 0, 2, 3};
    const uint32_t count = mesh->vertex_count;
    if ((count != 3 && count != 4) || mesh->index_count != 3 * (count - 2) ||
        mesh->min[2] != mesh->max[2] ||
        memcmp(mesh->indices, FAN, mesh->index_count * sizeof *FAN) != 0) {
        return false;
    }
    const helve_vec3 first = vec3_of_floats(mesh->vertices[0].position);
    const helve_vec3 diagonal = helve_sub(vec3_of_floats(mesh->vertices[2].position), first);
    const helve_vec3 left = helve_sub(vec3_of_floats(mesh->vertices[1].position), first);
    const helve_vec3 right = helve_sub(vec3_of_floats(mesh->vertices[count - 1].position), first);
    return count == 3 || helve_cross(diagonal, left).z * helve_cross(diagonal, right).z < 0;
}

/* Whether `next` draws a solid line all around the polygon, which then needs no fringe. */
static bool is_outlined_by(const helve_flattener *flattener, const helve_instance_record *fill,
                           const helve_instance_record *next) {
    const helve_draw_data *data = flattener->data;
    if (!next || memcmp(fill, next, offsetof(helve_instance_record, paint)) != 0) {
        return false;
    }
    const helve_mesh_record *inside = &data->meshes[fill->mesh];
    const helve_mesh_record *wire = &data->meshes[next->mesh];
    const helve_paint *paint = &data->paints[next->paint];
    if (wire->index_count > 0 || paint->dash_px > 0 || paint->size_px < flattener->fringe_px ||
        paint->color.a < data->paints[fill->paint].color.a) {
        return false;
    }
    if (inside->form == HELVE_MESH_SECTOR) {
        return wire->form == HELVE_MESH_ARC && instance_share(fill, inside) == 1;
    }
    bool follows = wire->line_count == inside->vertex_count;
    for (uint32_t i = 0; follows && i < wire->line_count; i++) {
        const float *next_corner = inside->vertices[i + 1 < wire->line_count ? i + 1 : 0].position;
        follows =
            memcmp(wire->lines[i].from, inside->vertices[i].position, sizeof(float[3])) == 0 &&
            memcmp(wire->lines[i].to, next_corner, sizeof(float[3])) == 0;
    }
    return follows;
}

/* Puts the polygon's corners in `nodes`. Returns NULL if memory ran out. */
static flat_node *trace_polygon(helve_flattener *flattener, const helve_instance_record *instance,
                                const helve_mesh_record *mesh, const flat_placement *placement) {
    if (mesh->form == HELVE_MESH_SECTOR) {
        const bool is_whole = instance_share(instance, mesh) == 1;
        flat_node *nodes =
            trace_placed_arc(flattener, placement, angle_of_share(instance, mesh), !is_whole);
        if (nodes && is_whole) {
            flattener->arrays.nodes.count--;
        } else if (nodes) {
            nodes->at = placement->centre;
        }
        return nodes;
    }
    flat_node *nodes = flat_resize_nodes(flattener, mesh->vertex_count);
    for (uint32_t i = 0; nodes && i < mesh->vertex_count; i++) {
        const float *u = mesh->vertices[i].position;
        flat_project(placement, u[0], u[1], u[2], &nodes[i].at);
    }
    return nodes;
}

/* An outline runs through the corners of its polygon. Returns whether `next` was one. */
static bool flatten_placed_polygon(helve_flattener *flattener,
                                   const helve_instance_record *instance,
                                   const helve_instance_record *next,
                                   const flat_placement *placement) {
    const helve_draw_data *data = flattener->data;
    const bool is_outlined = is_outlined_by(flattener, instance, next);
    flat_node *nodes = trace_polygon(flattener, instance, &data->meshes[instance->mesh], placement);
    hv_array *path = &flattener->arrays.nodes;
    if (nodes) {
        hv_flatten_polygon(flattener, nodes, path->count, instance->paint, !is_outlined);
    }
    if (nodes && is_outlined) {
        nodes[path->count++].at = nodes->at;
        hv_flat_take_brush(flattener, next->paint);
        hv_flat_end_path(flattener);
    }
    return is_outlined;
}

/* Returns false if the triangles must be taken one by one. */
static bool flatten_placed_solid(helve_flattener *flattener, const helve_instance_record *instance,
                                 helve_mesh_form form, const flat_placement *placement) {
    return (form == HELVE_MESH_CONE && hv_flatten_cone(flattener, instance, placement)) ||
           (form == HELVE_MESH_SPHERE && hv_flatten_sphere(flattener, instance, placement)) ||
           (form == HELVE_MESH_BOX && hv_flatten_box(flattener, instance, placement));
}

/* Returns whether it has flattened `next` as well. */
static bool flatten_instance(helve_flattener *flattener, const helve_instance_record *instance,
                             const helve_instance_record *next) {
    const helve_mesh_record *mesh = &flattener->data->meshes[instance->mesh];
    flat_placement placed;
    const flat_sight sight = hv_flat_place(flattener, instance, mesh, &placed);
    if (sight == FLAT_UNSEEN) {
        return false;
    }
    const flat_placement *placement = sight == FLAT_PLACED ? &placed : NULL;
    flattener->shape++;
    if (mesh->form == HELVE_MESH_ARC) {
        flatten_arc(flattener, instance, angle_of_share(instance, mesh), placement);
    } else if (mesh->line_count > 0) {
        hv_flatten_lines(flattener, mesh->lines, mesh->line_count, instance, placement);
    }
    if (mesh->index_count == 0 ||
        (placement && flatten_placed_solid(flattener, instance, mesh->form, placement))) {
        return false;
    }
    const bool is_sector = mesh->form == HELVE_MESH_SECTOR;
    const bool is_lit = flattener->data->paints[instance->paint].flags & HELVE_PAINT_LIT;
    if (placement && !is_lit && (is_sector || is_simple_polygon(mesh))) {
        return flatten_placed_polygon(flattener, instance, next, placement);
    }
    if (is_sector) {
        flatten_clipped_sector(flattener, instance, angle_of_share(instance, mesh));
    } else {
        hv_flatten_mesh(flattener, instance);
    }
    return false;
}

void hv_flatten_instances(helve_flattener *flattener, const helve_draw_list *list) {
    const helve_draw_data *data = flattener->data;
    const uint32_t count = list->instance_count;
    for (uint32_t i = 0; i < count; i++) {
        if (list->instances[i].paint >= data->paint_count ||
            list->instances[i].mesh >= data->mesh_count) {
            flattener->result = HELVE_ERROR_INVALID_ARGUMENT;
        }
    }
    for (uint32_t i = 0; i < count && !flattener->result; i++) {
        i += flatten_instance(flattener, &list->instances[i],
                              i + 1 < count ? &list->instances[i + 1] : NULL);
    }
}
