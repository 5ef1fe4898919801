#include "draw/casing.h"

#include "core/meshes.h"
#include "draw/records.h"

/* Clear of its line in the depth test. */
#define DEPTH_PX 2

#define OPACITY 0.8F

hv_line_counts hv_count_lines(const helve_context *ctx) {
    hv_line_counts counts;
    for (int layer = 0; layer <= HELVE_LAYER_FOREGROUND; layer++) {
        counts.lines[layer] = ctx->view->visible[layer].records[HV_LINES].count;
        counts.instances[layer] = ctx->view->visible[layer].records[HV_INSTANCES].count;
    }
    return counts;
}

/* HV_NO_PAINT for a line that is a casing itself. */
static uint32_t casing_paint(helve_context *ctx, uint32_t index) {
    helve_paint paint = ((const helve_paint *)ctx->view->paints.items)[index];
    const helve_color dark = ctx->style.cap_edge_color;
    if (paint.color.r == dark.r && paint.color.g == dark.g && paint.color.b == dark.b) {
        return HV_NO_PAINT;
    }
    /* The root keeps a faint line from fading twice over. */
    paint.color = (helve_color){dark.r, dark.g, dark.b, dark.a * OPACITY * sqrtf(paint.color.a)};
    paint.size_px += 2 * (float)ctx->style.cap_edge_px;
    return hv_find_paint(ctx, &paint);
}

/* Away from the camera, along the line of sight. */
static void push_back(const helve_camera *camera, float v[3], bool is_position) {
    const double step = DEPTH_PX * camera->pixel_size;
    for (int i = 0; i < 3; i++) {
        v[i] += (float)(step * (!camera->orthographic ? v[i]
                                : is_position         ? helve_component(camera->forward, i)
                                                      : 0));
    }
}

static void case_lines(helve_context *ctx, hv_array *records, uint32_t first) {
    for (uint32_t i = first, end = records->count; i < end; i++) {
        helve_line_record line = ((const helve_line_record *)records->items)[i];
        const uint32_t paint = casing_paint(ctx, line.paint & HELVE_LINE_PAINT_MASK);
        helve_line_record *added =
            paint != HV_NO_PAINT ? hv_add(ctx, records, 1, sizeof *added) : NULL;
        if (added) {
            push_back(&ctx->view->camera, line.from, true);
            push_back(&ctx->view->camera, line.to, true);
            line.paint = paint | (line.paint & ~HELVE_LINE_PAINT_MASK);
            *added = line;
        }
    }
}

static void case_wires(helve_context *ctx, hv_array *records, uint32_t first) {
    for (uint32_t i = first, end = records->count; i < end; i++) {
        helve_instance_record wire = ((const helve_instance_record *)records->items)[i];
        wire.paint = hv_mesh_at(ctx, wire.mesh)->line_count > 0 ? casing_paint(ctx, wire.paint)
                                                                : HV_NO_PAINT;
        helve_instance_record *added =
            wire.paint != HV_NO_PAINT ? hv_add(ctx, records, 1, sizeof *added) : NULL;
        if (added) {
            for (int axis = 0; axis < 3; axis++) {
                push_back(&ctx->view->camera, wire.axes[axis], false);
            }
            push_back(&ctx->view->camera, wire.origin, true);
            *added = wire;
        }
    }
}

void hv_case_lines(helve_context *ctx, const hv_line_counts *since) {
    helve_push(ctx);
    helve_set_usage(ctx, HELVE_DRAW_ONLY);
    for (int layer = 0; layer <= HELVE_LAYER_FOREGROUND && ctx->style.cap_edge_px > 0; layer++) {
        hv_array *records = ctx->view->visible[layer].records;
        case_lines(ctx, &records[HV_LINES], since->lines[layer]);
        case_wires(ctx, &records[HV_INSTANCES], since->instances[layer]);
    }
    helve_pop(ctx);
}
