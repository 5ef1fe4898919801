/* Finds the tiles of the rectangle that shapes touch. A wire box around a selection spans much of
 * the screen and covers little of it, and compositing is most of the cost on a weak device. */
#include "plan.h"

#include <string.h>

enum {
    TILES_PER_SIDE = 256,
    /* Marking a long line takes a step for each tile, so many shapes get larger tiles. */
    COARSE_TILES_PER_SIDE = 64,
    MOST_FINE_SEGMENTS = 1024,
    SMALLEST_TILE = 16,
    /* Below this area there is too little to save, and past this work too little is left empty. */
    SMALLEST_AREA = 256 * 256,
    MOST_SEGMENTS = 8192,
    SEGMENTS_PER_SOLID = 8, /* what a solid counts as */
    /* A device clears and copies a whole rectangle fastest, so bands must spare most of a large
     * one. */
    SMALLEST_BANDED_AREA = 512 * 512,
    LEAST_BANDED_SAVING = 4
};

typedef struct tile_grid {
    const frame_plan *plan;
    helve_layer layer;
    helve_layer_camera camera;
    int32_t tile;                                       /* its side in the target's pixels */
    uint64_t rows[TILES_PER_SIDE][TILES_PER_SIDE / 64]; /* a bit for each tile */
} tile_grid;

static unsigned tile_at(const tile_grid *grid, double sample) {
    return (unsigned)helve_clamp(sample / grid->plan->supersampling / grid->tile, 0,
                                 TILES_PER_SIDE - 1);
}

/* Marks the box between two points of the viewport's coordinates, and `reach_px` around it. */
static void mark(tile_grid *grid, helve_vec3 a, helve_vec3 b, double reach_px) {
    const double scale = grid->plan->data->display_scale;
    const double reach = reach_px * scale * grid->plan->supersampling;
    const helve_vec2 p = hv_plan_to_canvas(grid->plan, a.x * scale, a.y * scale);
    const helve_vec2 q = hv_plan_to_canvas(grid->plan, b.x * scale, b.y * scale);
    const unsigned left = tile_at(grid, fmin(p.x, q.x) - reach);
    const unsigned right = tile_at(grid, fmax(p.x, q.x) + reach);
    const unsigned top = tile_at(grid, fmin(p.y, q.y) - reach);
    const unsigned bottom = tile_at(grid, fmax(p.y, q.y) + reach);
    for (unsigned word = left / 64; word <= right / 64; word++) {
        const uint64_t columns = UINT64_MAX << (word == left / 64 ? left % 64 : 0) &
                                 UINT64_MAX >> (word == right / 64 ? 63 - right % 64 : 0);
        for (unsigned row = top; row <= bottom; row++) {
            grid->rows[row][word] |= columns;
        }
    }
}

static void mark_stroke(tile_grid *grid, helve_vec3 from, helve_vec3 to, uint32_t paint) {
    const helve_draw_data *data = grid->plan->data;
    const double reach_px = data->paints[paint].size_px / 2 + 2 / data->display_scale;
    helve_vec3 ends[2];
    if (!helve_layer_camera_project_segment(&grid->camera, from, to, reach_px, ends)) {
        return;
    }
    const double length = hypot(ends[1].x - ends[0].x, ends[1].y - ends[0].y) * data->display_scale;
    const int steps = (int)fmin(length / grid->tile + 1, 2 * TILES_PER_SIDE);
    for (int i = 0; i < steps; i++) {
        mark(grid, helve_lerp(ends[0], ends[1], (double)i / steps),
             helve_lerp(ends[0], ends[1], (i + 1.0) / steps), reach_px);
    }
}

/* Marks the extent that the layer would have with only these. Each may be NULL. */
static void mark_alone(tile_grid *grid, const helve_instance_record *instance,
                       const helve_batch_record *batch, const helve_text_quad *quad) {
    helve_draw_data data = *grid->plan->data;
    helve_draw_list *list = &data.layers[grid->layer];
    list->point_count = list->line_count = 0;
    list->instances = instance;
    list->instance_count = instance != NULL;
    list->batches = batch;
    list->batch_count = batch != NULL;
    helve_text_data text = quad ? *grid->plan->output.text : (helve_text_data){0};
    text.quads[grid->layer] = quad;
    text.quad_count[grid->layer] = quad != NULL;
    helve_extent extent;
    if (helve_draw_data_get_extent(&data, grid->layer, &text, &extent) == HELVE_OK &&
        extent.rect_px.width > 0) {
        const helve_rect r = extent.rect_px;
        mark(grid, helve_v3(r.x, r.y, 0), helve_v3(r.x + r.width, r.y + r.height, 0), 0);
    }
}

static void mark_instance(tile_grid *grid, const helve_instance_record *instance) {
    const helve_mesh_record *mesh = &grid->plan->data->meshes[instance->mesh];
    if (mesh->index_count > 0) {
        mark_alone(grid, instance, NULL, NULL);
    }
    const helve_mat4 matrix =
        helve_mat4_from_columns(vec3_of(instance->axes[0]), vec3_of(instance->axes[1]),
                                vec3_of(instance->axes[2]), vec3_of(instance->origin));
    for (uint32_t i = 0; i < mesh->line_count; i++) {
        mark_stroke(grid, helve_transform_point(&matrix, vec3_of(mesh->lines[i].from)),
                    helve_transform_point(&matrix, vec3_of(mesh->lines[i].to)), instance->paint);
    }
}

static void mark_layer(tile_grid *grid) {
    const helve_draw_list *list = &grid->plan->data->layers[grid->layer];
    grid->camera = helve_draw_data_get_camera(grid->plan->data, grid->layer);
    for (uint32_t i = 0; i < list->point_count; i++) {
        const helve_vec3 position = vec3_of(list->points[i].position);
        mark_stroke(grid, position, position, list->points[i].paint);
    }
    for (uint32_t i = 0; i < list->line_count; i++) {
        const helve_line_record *line = &list->lines[i];
        mark_stroke(grid, vec3_of(line->from), vec3_of(line->to),
                    line->paint & HELVE_LINE_PAINT_MASK);
    }
    for (uint32_t i = 0; i < list->instance_count; i++) {
        mark_instance(grid, &list->instances[i]);
    }
    for (uint32_t i = 0; i < list->batch_count; i++) {
        for (uint32_t first = 0; first < list->batches[i].vertex_count; first += 3) {
            const helve_batch_record triangle = {0, list->batches[i].first_vertex + first, 3};
            mark_alone(grid, NULL, &triangle, NULL);
        }
    }
    const helve_text_data *text = grid->plan->output.text;
    for (uint32_t i = 0; text && i < text->quad_count[grid->layer]; i++) {
        mark_alone(grid, NULL, NULL, &text->quads[grid->layer][i]);
    }
}

/* In segments; the count may stop once it is past MOST_SEGMENTS. */
static uint64_t count_work(const frame_plan *plan) {
    uint64_t work = 0;
    for (int layer = 0; layer < HELVE_LAYER_COUNT; layer++) {
        const helve_draw_list *list = &plan->data->layers[layer];
        const uint64_t quads = plan->output.text ? plan->output.text->quad_count[layer] : 0;
        work += (uint64_t)list->point_count + list->line_count +
                (quads + list->vertex_count / 3 + list->instance_count) * SEGMENTS_PER_SOLID;
        for (uint32_t i = 0; i < list->instance_count && work <= MOST_SEGMENTS; i++) {
            work += plan->data->meshes[list->instances[i].mesh].line_count;
        }
    }
    return work;
}

static bool add_span(frame_plan *plan, int32_t left, int32_t top, int32_t right, int32_t bottom) {
    right = right < plan->rect.width ? right : plan->rect.width;
    bottom = bottom < plan->rect.height ? bottom : plan->rect.height;
    texel *span = hv_host_append(&plan->host, &plan->texels, sizeof *span, 1);
    if (span) {
        const double samples = plan->supersampling;
        *span = texel_of(left * samples, top * samples, right * samples, bottom * samples);
        plan->composited_pixels += (uint64_t)(right - left) * (uint64_t)(bottom - top);
    }
    return span != NULL;
}

/* Gathers the spans, which are the texels from `first` on, into bands if that leaves out enough. */
static void find_bands(frame_plan *plan, size_t first) {
    pixel_rect bands[MOST_BANDS];
    uint32_t count = 0;
    const int32_t band_height = plan->rect.height / MOST_BANDS + 1;
    const int32_t samples = (int32_t)plan->supersampling;
    for (size_t i = first; i < plan->texels.count; i++) {
        const texel span = ((const texel *)plan->texels.items)[i];
        const int32_t left = (int32_t)span.x / samples;
        const int32_t top = (int32_t)span.y / samples;
        const int32_t right = (int32_t)span.z / samples;
        if (count == 0 || top >= bands[count - 1].y + band_height) {
            bands[count++] = (pixel_rect){left, top, 0, 0};
        }
        pixel_rect *band = &bands[count - 1];
        const int32_t end = right > band->x + band->width ? right : band->x + band->width;
        band->x = left < band->x ? left : band->x;
        band->width = end - band->x;
        band->height = (int32_t)span.w.number / samples - band->y;
    }
    int64_t covered = 0;
    for (uint32_t i = 0; i < count; i++) {
        covered += (int64_t)bands[i].width * bands[i].height;
    }
    const int64_t area = (int64_t)plan->rect.width * plan->rect.height;
    if (count > 1 && area >= SMALLEST_BANDED_AREA && LEAST_BANDED_SAVING * covered < area) {
        memcpy(plan->bands, bands, count * sizeof *bands);
        plan->band_count = count;
    }
}

bool hv_plan_tiles(frame_plan *plan) {
    const size_t first_span = plan->texels.count;
    plan->bands[0] = (pixel_rect){0, 0, plan->rect.width, plan->rect.height};
    plan->band_count = 1;
    const uint64_t work = count_work(plan);
    if (work > MOST_SEGMENTS || (int64_t)plan->rect.width * plan->rect.height < SMALLEST_AREA) {
        return add_span(plan, 0, 0, plan->rect.width, plan->rect.height);
    }
    const int32_t side =
        plan->rect.width > plan->rect.height ? plan->rect.width : plan->rect.height;
    const int32_t tiles = work <= MOST_FINE_SEGMENTS ? TILES_PER_SIDE : COARSE_TILES_PER_SIDE;
    /* A multiple of 4, since devices shade pixels in small blocks. */
    const int32_t fitting = (side / tiles + 4) / 4 * 4;
    tile_grid grid = {.plan = plan, .tile = fitting > SMALLEST_TILE ? fitting : SMALLEST_TILE};
    for (; grid.layer < HELVE_LAYER_COUNT; grid.layer++) {
        mark_layer(&grid);
    }
    bool ok = true;
    const int32_t columns = (plan->rect.width - 1) / grid.tile + 1;
    for (int32_t row = 0; row * grid.tile < plan->rect.height; row++) {
        for (int32_t first = 0, end = 0; ok && first < columns; first = ++end) {
            while (end < columns && (grid.rows[row][end / 64] >> end % 64 & 1U)) {
                end++;
            }
            ok = first == end || add_span(plan, first * grid.tile, row * grid.tile, end * grid.tile,
                                          (row + 1) * grid.tile);
        }
    }
    find_bands(plan, first_span);
    return ok;
}
