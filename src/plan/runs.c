/* Uploads a layer's records as they are, and lists them by what one call can draw. */
#include "plan/planner.h"

#include <string.h>

/* More batches are grouped by texture, which gives up the order in which they blend. */
#define MOST_ORDERED_BATCHES 8

enum {
    HAS_SOLID = 1U << HV_PASS_SOLID,
    HAS_BLEND = 1U << HV_PASS_BLEND,
    HAS_EDGE = 1U << HV_PASS_EDGE
};

/* The instances of one mesh, or the triangles with one texture. */
typedef struct run_group {
    helve_texture texture;
    uint32_t count;
    uint32_t next; /* where its next index goes */
    unsigned passes;
} run_group;

static void add_to_runs(helve_planner *planner, const hv_run *run) {
    hv_run *added =
        run->vertex_count > 0 ? hv_plan_append(planner, &planner->runs, 1, sizeof *run) : NULL;
    if (added) {
        *added = *run;
    }
}

/* The shaders decide for each fragment; near their threshold, both passes run. */
static unsigned passes_of(float alpha) {
    return (alpha > 0.999F ? HAS_SOLID : 0U) | (alpha < 1 ? HAS_BLEND : 0U);
}

static run_group *empty_groups(helve_planner *planner, uint32_t count) {
    planner->groups.count = 0;
    run_group *groups = hv_plan_append(planner, &planner->groups, count, sizeof *groups);
    return groups ? memset(groups, 0, count * sizeof *groups) : NULL;
}

/* The middle step of a counting sort. Returns room for all the groups' indices, or NULL. */
static uint32_t *place_groups(helve_planner *planner, run_group *groups, uint32_t count) {
    uint32_t total = 0;
    for (run_group *group = groups; group < groups + count; group++) {
        group->next = total;
        total += group->count;
    }
    return hv_stream_reserve(planner, HELVE_BUFFER_FRAME, total, sizeof(uint32_t));
}

/* Instances */

/* A dash's phase depends on the view, so dashed copies of a line mesh are drawn as loose lines. */
static bool is_dashed(const helve_draw_data *data, const helve_instance_record *instance) {
    return data->paints[instance->paint].dash_px > 0 && data->meshes[instance->mesh].line_count > 0;
}

static void add_mesh_runs(helve_planner *planner, const helve_mesh_record *mesh,
                          const run_group *group, hv_run run) {
    const hv_resident resident = hv_resident_mesh(planner, mesh);
    const bool is_round = mesh->form == HELVE_MESH_ARC || mesh->form == HELVE_MESH_SECTOR;
    run.geometry = HELVE_BUFFER_LASTING;
    run.source = is_round ? HV_SOURCE_ROUND : HV_SOURCE_MESH;
    run.instance_count = group->count;
    run.chosen += group->next - group->count;

    run.shader = HELVE_SHADER_FILL;
    run.passes = group->passes & ~(unsigned)HAS_EDGE;
    run.vertices = resident.first;
    run.elements = resident.indices;
    run.element_count = mesh->index_count / 3;
    run.vertex_count = mesh->index_count;
    add_to_runs(planner, &run);

    run.shader = HELVE_SHADER_STROKE;
    run.passes = group->passes | HAS_BLEND;
    run.elements = resident.lines;
    run.element_count = mesh->line_count;
    run.vertex_count = 6 * mesh->line_count;
    run.notes = resident.notes;
    run.note_count = resident.note_count;
    add_to_runs(planner, &run);
}

/* Returns whether it has left any out for their dashes. */
static bool add_instance_runs(helve_planner *planner, const helve_draw_list *list) {
    const helve_draw_data *data = &planner->data;
    const helve_instance_record *instances = list->instances;
    run_group *groups = list->instance_count > 0 ? empty_groups(planner, data->mesh_count) : NULL;
    if (!groups) {
        return false;
    }
    bool has_dashes = false;
    for (uint32_t i = 0; i < list->instance_count; i++) {
        const helve_paint *paint = &data->paints[instances[i].paint];
        run_group *group = &groups[instances[i].mesh];
        const bool dashed = is_dashed(data, &instances[i]);
        has_dashes |= dashed;
        group->count += !dashed;
        group->passes |=
            passes_of(paint->color.a) | (paint->flags & HELVE_PAINT_EDGED ? HAS_EDGE : 0U);
    }
    hv_run run = {.order_count = list->instance_count};
    run.instances = hv_stream_add(planner, HELVE_BUFFER_FRAME, instances, list->instance_count,
                                  sizeof *instances);
    run.chosen = hv_stream_place(planner, HELVE_BUFFER_FRAME);
    uint32_t *chosen = place_groups(planner, groups, data->mesh_count);
    for (uint32_t i = 0; chosen && i < list->instance_count; i++) {
        if (!has_dashes || !is_dashed(data, &instances[i])) {
            chosen[groups[instances[i].mesh].next++] = i;
        }
    }
    for (uint32_t i = 0; chosen && i < data->mesh_count; i++) {
        const helve_mesh_record *mesh = &data->meshes[i];
        if (groups[i].count > 0 && (mesh->index_count > 0 || mesh->line_count > 0)) {
            add_mesh_runs(planner, mesh, &groups[i], run);
        }
    }
    return has_dashes;
}

/* Loose triangles */

/* Gives each batch a group, which is that of an earlier batch or else the one of its own index. */
static run_group *group_of_batch(helve_planner *planner, const helve_draw_list *list,
                                 uint32_t index) {
    const uint32_t *first = list->batch_count > MOST_ORDERED_BATCHES
                                ? hv_map_add(&planner->options.allocator, &planner->textures,
                                             list->batches[index].texture, index)
                                : &index;
    if (!first) {
        hv_plan_out_of_memory(planner);
    }
    return (run_group *)planner->groups.items + (first ? *first : index);
}

static void add_triangle_runs(helve_planner *planner, const helve_draw_list *list) {
    run_group *groups = list->batch_count > 0 ? empty_groups(planner, list->batch_count) : NULL;
    if (!groups) {
        return;
    }
    hv_map_clear(&planner->textures);
    for (uint32_t i = 0; i < list->batch_count; i++) {
        const helve_batch_record batch = list->batches[i];
        run_group *group = group_of_batch(planner, list, i);
        group->texture = batch.texture;
        group->count += batch.vertex_count / 3;
        group->passes |= batch.texture ? HAS_BLEND : 0U;
        for (uint32_t k = 0; k < batch.vertex_count; k++) {
            const helve_vertex_record *vertex = &list->vertices[batch.first_vertex + k];
            group->passes |=
                passes_of(vertex->color.a * planner->data.paints[vertex->paint].color.a);
        }
    }
    const uint32_t vertices = hv_stream_add(planner, HELVE_BUFFER_FRAME, list->vertices,
                                            list->vertex_count, sizeof *list->vertices);
    const uint32_t elements = hv_stream_place(planner, HELVE_BUFFER_FRAME);
    uint32_t *firsts = place_groups(planner, groups, list->batch_count);
    for (uint32_t i = 0; firsts && i < list->batch_count; i++) {
        run_group *group = group_of_batch(planner, list, i);
        for (uint32_t k = 0; k < list->batches[i].vertex_count; k += 3) {
            firsts[group->next++] = list->batches[i].first_vertex + k;
        }
    }
    for (const run_group *group = groups; firsts && group < groups + list->batch_count; group++) {
        add_to_runs(planner, &(hv_run){.texture = group->texture,
                                       .shader = group->texture ? HELVE_SHADER_FILL_TEXTURED
                                                                : HELVE_SHADER_FILL,
                                       .passes = group->passes,
                                       .vertex_count = 3 * group->count,
                                       .instance_count = 1,
                                       .order_count = list->vertex_count,
                                       .elements = elements + group->next - group->count,
                                       .element_count = group->count,
                                       .vertices = vertices});
    }
}

/* Loose strokes */

static hv_run stroke_run(uint32_t line_count, uint32_t point_count, bool has_edges) {
    return (hv_run){.shader = HELVE_SHADER_STROKE,
                    .passes = HAS_SOLID | HAS_BLEND | (has_edges ? HAS_EDGE : 0U),
                    .vertex_count = 6 * (line_count + point_count),
                    .instance_count = 1,
                    .order_count = line_count + point_count,
                    .element_count = line_count};
}

static void store_moved(const helve_mat4 *matrix, helve_vec3 point, float *out) {
    const helve_vec3 moved = helve_transform_point(matrix, point);
    out[0] = hv_to_float(moved.x);
    out[1] = hv_to_float(moved.y);
    out[2] = hv_to_float(moved.z);
}

static void expand_dashed(helve_planner *planner, const helve_instance_record *instance) {
    const helve_mesh_record *mesh = &planner->data.meshes[instance->mesh];
    const double shown = fmax(instance_share(instance, mesh), 0) * mesh->line_count;
    const uint32_t count = (uint32_t)ceil(shown);
    if ((uint64_t)planner->dashed.count + count >
        planner->options.largest_buffer_bytes / sizeof(helve_line_record)) {
        hv_plan_fail(planner, HELVE_ERROR_LIMIT,
                     "A view has more dashed lines than a buffer of this device holds.");
    }
    helve_line_record *lines = hv_plan_append(planner, &planner->dashed, count, sizeof *lines);
    const helve_mat4 matrix = instance_matrix(instance);
    for (uint32_t i = 0; lines && i < count; i++) {
        const helve_vec3 from = vec3_of_floats(mesh->lines[i].from);
        const helve_vec3 to = vec3_of_floats(mesh->lines[i].to);
        const uint32_t joins = i + 1 < count ? ~HELVE_LINE_PAINT_MASK : HELVE_LINE_JOINS_PREVIOUS;
        store_moved(&matrix, from, lines[i].from);
        store_moved(&matrix, shown - i < 1 ? helve_lerp(from, to, shown - i) : to, lines[i].to);
        lines[i].paint = instance->paint | (mesh->lines[i].paint & joins);
    }
}

static void add_dashed_run(helve_planner *planner, const helve_draw_list *list,
                           const hv_survey *survey) {
    bool has_edges = false;
    planner->dashed.count = 0;
    for (uint32_t i = 0; i < list->instance_count; i++) {
        if (is_dashed(&planner->data, &list->instances[i])) {
            has_edges |=
                (planner->data.paints[list->instances[i].paint].flags & HELVE_PAINT_EDGED) != 0;
            expand_dashed(planner, &list->instances[i]);
        }
    }
    const helve_line_record *lines = planner->dashed.items;
    const uint32_t count = planner->result == HELVE_OK ? planner->dashed.count : 0;
    hv_run run = stroke_run(count, 0, has_edges);
    run.elements = hv_stream_copy(planner, HELVE_BUFFER_FRAME, lines, count, sizeof *lines);
    run.notes = hv_stream_place(planner, HELVE_BUFFER_FRAME);
    run.note_count = hv_note_lines(planner, HELVE_BUFFER_FRAME, lines, count, survey);
    add_to_runs(planner, &run);
}

void hv_find_runs(helve_planner *planner, helve_layer layer) {
    const helve_draw_list *list = &planner->data.layers[layer];
    const hv_survey *survey = &planner->surveys[layer];
    const helve_plan_buffer_name frame = HELVE_BUFFER_FRAME;
    planner->runs.count = 0;
    if (add_instance_runs(planner, list)) {
        add_dashed_run(planner, list, survey);
    }
    add_triangle_runs(planner, list);

    hv_run run = stroke_run(list->line_count, list->point_count, survey->has_edges);
    run.elements =
        hv_stream_add(planner, frame, list->lines, list->line_count, sizeof *list->lines);
    run.points =
        hv_stream_add(planner, frame, list->points, list->point_count, sizeof *list->points);
    run.notes = hv_stream_place(planner, frame);
    if (survey->has_joins) {
        run.note_count = hv_note_lines(planner, frame, list->lines, list->line_count, survey);
    }
    add_to_runs(planner, &run);
}
