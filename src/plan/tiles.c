/* Finds the tiles of the area that shapes touch. A wire box around a selection spans much of the
 * screen and covers little of it, and compositing is most of the cost on a weak device. */
#include "math/wide.h"
#include "plan/planner.h"

#include <string.h>

enum {
    TILES_PER_SIDE = 64, /* a row of them is one word */
    SMALLEST_TILE = 16,
    /* Below this area there is too little to save, and past this work too little is left empty. */
    SMALLEST_AREA = 256 * 256,
    MOST_SEGMENTS = 4096,
    SEGMENTS_PER_SOLID = 8, /* what a solid counts as */
    /* A mesh of lines that spans no more tiles than this is marked by its box. */
    MOST_BOXED_TILES = 64,
    /* A device clears and copies a whole rectangle fastest, so bands must spare most of a large
     * one. */
    SMALLEST_BANDED_AREA = 512 * 512,
    LEAST_BANDED_SAVING = 4
};

typedef struct tile_grid {
    helve_planner *planner;
    const helve_layer_camera *camera;
    uint32_t tile;           /* its side in the target's pixels */
    helve_vec2 factor, zero; /* take the viewport's coordinates to tiles */
    uint64_t rows[TILES_PER_SIDE];
} tile_grid;

static helve_vec2 to_tiles(const tile_grid *grid, helve_vec3 at) {
    return helve_v2(at.x * grid->factor.x + grid->zero.x, at.y * grid->factor.y + grid->zero.y);
}

static unsigned tile_at(double tiles) {
    return (unsigned)helve_clamp(tiles, 0, TILES_PER_SIDE - 1);
}

static uint64_t columns_between(double left, double right) {
    return UINT64_MAX << tile_at(left) & UINT64_MAX >> (TILES_PER_SIDE - 1 - tile_at(right));
}

static void mark_box(tile_grid *grid, helve_bounds box) {
    const helve_vec2 a = to_tiles(grid, box.min);
    const helve_vec2 b = to_tiles(grid, box.max);
    const uint64_t columns = columns_between(a.x, b.x);
    for (unsigned row = tile_at(hv_min(a.y, b.y)); row <= tile_at(hv_max(a.y, b.y)); row++) {
        grid->rows[row] |= columns;
    }
}

static void mark_stroke(tile_grid *grid, helve_vec3 from, helve_vec3 to, uint32_t paint) {
    const helve_draw_data *data = &grid->planner->data;
    const double reach_px =
        hv_stroke_width(data, &data->paints[paint]) / 2 + 2 / data->display_scale;
    helve_vec3 ends[2];
    if (!helve_layer_camera_project_segment(grid->camera, from, to, reach_px, ends)) {
        return;
    }
    const bool descends = (ends[1].y - ends[0].y) * grid->factor.y > 0;
    const helve_vec2 top = to_tiles(grid, ends[descends ? 0 : 1]);
    const helve_vec2 bottom = to_tiles(grid, ends[descends ? 1 : 0]);
    const double reach = reach_px * grid->factor.x;
    const bool is_level = bottom.y - top.y < 1;
    const double slope = is_level ? 0 : (bottom.x - top.x) / (bottom.y - top.y);
    for (unsigned row = tile_at(top.y - reach); row <= tile_at(bottom.y + reach); row++) {
        const double a = top.x + slope * (helve_clamp(row - reach, top.y, bottom.y) - top.y);
        const double b =
            bottom.x + slope * (helve_clamp(row + 1 + reach, top.y, bottom.y) - bottom.y);
        grid->rows[row] |= columns_between(hv_min(a, b) - reach, hv_max(a, b) + reach);
    }
}

static void mark_instance(tile_grid *grid, const helve_instance_record *instance) {
    const helve_mesh_record *mesh = &grid->planner->data.meshes[instance->mesh];
    helve_bounds box;
    if (!hv_bound_instance(&grid->planner->data, grid->camera, instance, &box)) {
        return;
    }
    const double tiles =
        (box.max.x - box.min.x) * (box.max.y - box.min.y) * grid->factor.x * grid->factor.x;
    if (mesh->index_count > 0 || tiles <= (double)MOST_BOXED_TILES) {
        mark_box(grid, box);
        return;
    }
    const helve_mat4 matrix = instance_matrix(instance);
    const double shown = (double)instance_share(instance, mesh) * mesh->line_count;
    for (uint32_t i = 0; i < shown; i++) {
        mark_stroke(grid, helve_transform_point(&matrix, vec3_of_floats(mesh->lines[i].from)),
                    helve_transform_point(&matrix, vec3_of_floats(mesh->lines[i].to)),
                    instance->paint);
    }
}

static void mark_quad(tile_grid *grid, const helve_text_quad *quad) {
    const double scale = grid->planner->data.display_scale;
    helve_vec3 at;
    if (quad->width > 0 && helve_layer_camera_place_quad(grid->camera, scale, quad, &at)) {
        const helve_vec3 end = helve_add(at, helve_v3(quad->width, quad->height, 0));
        mark_box(grid, (helve_bounds){helve_mul(at, 1 / scale), helve_mul(end, 1 / scale)});
    }
}

static void mark_layer(tile_grid *grid, helve_layer layer) {
    const helve_draw_data *data = &grid->planner->data;
    const helve_draw_list *list = &data->layers[layer];
    grid->camera = &grid->planner->surveys[layer].camera;
    for (uint32_t i = 0; i < list->point_count; i++) {
        const helve_vec3 position = vec3_of_floats(list->points[i].position);
        mark_stroke(grid, position, position, list->points[i].paint);
    }
    for (uint32_t i = 0; i < list->line_count; i++) {
        const helve_line_record *line = &list->lines[i];
        mark_stroke(grid, vec3_of_floats(line->from), vec3_of_floats(line->to),
                    line->paint & HELVE_LINE_PAINT_MASK);
    }
    for (uint32_t i = 0; i < list->instance_count; i++) {
        mark_instance(grid, &list->instances[i]);
    }
    for (uint32_t i = 0; i + 2 < list->vertex_count; i += 3) {
        helve_bounds box;
        if (hv_bound_triangle(data, grid->camera, &list->vertices[i], &box)) {
            mark_box(grid, box);
        }
    }
    const helve_text_data *text = grid->planner->output.text;
    for (uint32_t i = 0; text && i < text->quad_count[layer]; i++) {
        mark_quad(grid, &text->quads[layer][i]);
    }
    for (uint32_t i = 0; !text && i < list->label_count; i++) {
        hv_lettering lettering;
        hv_measure_label(data, &list->labels[i], &lettering);
        const helve_text_quad quad = hv_quad_of_label(data, &list->labels[i], &lettering);
        mark_quad(grid, &quad);
    }
}

/* In segments; the count may stop once it is past MOST_SEGMENTS. */
static uint64_t count_work(const helve_planner *planner) {
    const helve_text_data *text = planner->output.text;
    uint64_t work = 0;
    for (int layer = 0; layer < HELVE_LAYER_COUNT; layer++) {
        const helve_draw_list *list = &planner->data.layers[layer];
        const uint64_t quads = text ? text->quad_count[layer] : list->label_count;
        work += (uint64_t)list->point_count + list->line_count + quads +
                ((uint64_t)list->vertex_count / 3 + list->instance_count) * SEGMENTS_PER_SOLID;
        for (uint32_t i = 0; i < list->instance_count && work <= MOST_SEGMENTS; i++) {
            work += planner->data.meshes[list->instances[i].mesh].line_count;
        }
    }
    return work;
}

/* Its right and bottom may lie past the area. */
static helve_plan_rect add_span(helve_planner *planner, uint32_t left, uint32_t top, uint32_t right,
                                uint32_t bottom) {
    right = right < planner->plan.area.width ? right : planner->plan.area.width;
    bottom = bottom < planner->plan.area.height ? bottom : planner->plan.area.height;
    const uint32_t samples = planner->supersampling;
    const float corners[4] = {(float)(left * samples), (float)(top * samples),
                              (float)(right * samples), (float)(bottom * samples)};
    hv_stream_copy(planner, HELVE_BUFFER_FRAME, corners, 1, sizeof corners);
    planner->plan.stats.rendered_pixels += (uint64_t)(right - left) * (bottom - top);
    return (helve_plan_rect){left, top, right - left, bottom - top};
}

/* Spans come row by row. */
static void add_to_bands(helve_planner *planner, helve_plan_rect span) {
    const uint32_t band_height = planner->plan.area.height / HV_MOST_BANDS + 1;
    uint32_t *count = &planner->plan.band_count;
    if (*count == 0 || span.y >= planner->bands[*count - 1].y + band_height) {
        planner->bands[(*count)++] = span;
    }
    helve_plan_rect *band = &planner->bands[*count - 1];
    const uint32_t right = span.x + span.width;
    const uint32_t end = right > band->x + band->width ? right : band->x + band->width;
    band->x = span.x < band->x ? span.x : band->x;
    band->width = end - band->x;
    band->height = span.y + span.height - band->y;
}

static void add_marked_spans(const tile_grid *grid) {
    helve_planner *planner = grid->planner;
    const uint32_t tile = grid->tile;
    for (uint32_t row = 0; row * tile < planner->plan.area.height; row++) {
        uint64_t bits = grid->rows[row];
        for (uint32_t first = 0; bits != 0 && first * tile < planner->plan.area.width;) {
            const uint64_t is_marked = bits & 1U;
            uint32_t end = first;
            for (; bits != 0 && (bits & 1U) == is_marked; bits >>= 1U) {
                end++;
            }
            if (is_marked) {
                add_to_bands(planner, add_span(planner, first * tile, row * tile, end * tile,
                                               (row + 1) * tile));
            }
            first = end;
        }
    }
}

static void mark_and_add_spans(helve_planner *planner) {
    const helve_plan_rect area = planner->plan.area;
    const uint32_t side = area.width > area.height ? area.width : area.height;
    /* A multiple of 4, since devices shade pixels in small blocks. */
    const uint32_t fitting = (side / TILES_PER_SIDE + 4) / 4 * 4;
    tile_grid grid = {.planner = planner,
                      .tile = fitting > SMALLEST_TILE ? fitting : SMALLEST_TILE};
    const double scale = planner->data.display_scale;
    const double per_sample = 1.0 / (grid.tile * planner->supersampling);
    grid.zero = helve_vec2_mul(hv_to_canvas(planner, 0, 0), per_sample);
    grid.factor =
        helve_vec2_sub(helve_vec2_mul(hv_to_canvas(planner, scale, scale), per_sample), grid.zero);
    for (helve_layer layer = 0; layer < HELVE_LAYER_COUNT; layer++) {
        if (planner->surveys[layer].extent.rect_px.width > 0) {
            mark_layer(&grid, layer);
        }
    }
    add_marked_spans(&grid);
}

uint32_t hv_plan_tiles(helve_planner *planner) {
    helve_plan *plan = &planner->plan;
    const uint64_t area = (uint64_t)plan->area.width * plan->area.height;
    const uint32_t first = hv_stream_place(planner, HELVE_BUFFER_FRAME);
    plan->stats.rendered_pixels = plan->band_count = 0;
    if (area < SMALLEST_AREA || count_work(planner) > MOST_SEGMENTS) {
        add_span(planner, 0, 0, plan->area.width, plan->area.height);
    } else {
        mark_and_add_spans(planner);
    }
    uint64_t banded = 0;
    for (uint32_t i = 0; i < plan->band_count; i++) {
        banded += (uint64_t)planner->bands[i].width * planner->bands[i].height;
    }
    if (plan->band_count < 2 || area < SMALLEST_BANDED_AREA ||
        LEAST_BANDED_SAVING * banded >= area) {
        planner->bands[0] = (helve_plan_rect){0, 0, plan->area.width, plan->area.height};
        plan->band_count = 1;
    }
    plan->bands = planner->bands;
    return (hv_stream_place(planner, HELVE_BUFFER_FRAME) - first) / 4;
}
