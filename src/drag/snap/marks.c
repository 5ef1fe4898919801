/* The mark and the word of a feature, what it lies on, and the references. */
#include "core/services.h"
#include "drag/snap/features.h"
#include "drag/snap/pen.h"

/* Half the width of a mark, which frames the gizmo's centre. */
#define MARK_PX 10
#define MARK_WIDTH_PX 2
#define MARK_LIFT_PX 30
#define REFERENCE_PX 6
#define WORD_GAP_PX 14
#define LINE_DASH_PX 4
#define CIRCLE_SEGMENTS 96

/* Those of CAD programs, as strokes in a square from -10 to 10 with Y up. */
static const struct {
    char word[14];
    int8_t count;
    int8_t strokes[8][4];
} marks[] = {
    [HELVE_SNAP_END_POINT] = {"End point",
                              4,
                              {{-9, -9, 9, -9}, {9, -9, 9, 9}, {9, 9, -9, 9}, {-9, 9, -9, -9}}},
    [HELVE_SNAP_MIDPOINT] = {"Midpoint", 3, {{-12, -7, 12, -7}, {12, -7, 0, 14}, {0, 14, -12, -7}}},
    [HELVE_SNAP_CENTRE] = {"Centre",
                           8,
                           {{10, 4, 4, 10},
                            {4, 10, -4, 10},
                            {-4, 10, -10, 4},
                            {-10, 4, -10, -4},
                            {-10, -4, -4, -10},
                            {-4, -10, 4, -10},
                            {4, -10, 10, -4},
                            {10, -4, 10, 4}}},
    [HELVE_SNAP_INTERSECTION] = {"Intersection", 2, {{-10, -10, 10, 10}, {-10, 10, 10, -10}}},
    [HELVE_SNAP_PERPENDICULAR] = {"Perpendicular",
                                  4,
                                  {{-9, 9, -9, -9}, {-9, -9, 9, -9}, {-9, 0, 0, 0}, {0, 0, 0, -9}}},
    [HELVE_SNAP_ON_EDGE] = {"On edge",
                            4,
                            {{-8, 9, 8, 9}, {8, 9, -8, -9}, {-8, -9, 8, -9}, {8, -9, -8, 9}}},
    [HELVE_SNAP_ON_AXIS] = {"On axis", 2, {{-11, 0, 11, 0}, {0, -11, 0, 11}}},
    [HELVE_SNAP_ON_FACE] = {"On face",
                            4,
                            {{11, 0, 0, 11}, {0, 11, -11, 0}, {-11, 0, 0, -11}, {0, -11, 11, 0}}},
};

const char *helve_snap_kind_name(helve_snap_kind kind) {
    return kind > HELVE_SNAP_NONE && kind <= HELVE_SNAP_ON_FACE ? marks[kind].word : NULL;
}

static void draw_mark(helve_context *ctx, helve_snap_kind kind, helve_vec3 at, double size_px) {
    const helve_camera *camera = &ctx->view->camera;
    const hv_pen pen = {ctx->style.snap_color, hv_sized(ctx, MARK_WIDTH_PX), 0, MARK_LIFT_PX};
    const double unit = hv_sized(ctx, size_px) / 10 * helve_camera_pixel_size(camera, at);
    for (int i = 0; i < marks[kind].count; i++) {
        const int8_t *stroke = marks[kind].strokes[i];
        helve_vec3 ends[2];
        for (size_t k = 0; k < 2; k++) {
            ends[k] = helve_add_scaled(helve_add_scaled(at, camera->right, unit * stroke[2 * k]),
                                       camera->up, unit * stroke[2 * k + 1]);
        }
        hv_pen_line(ctx, &pen, ends[0], ends[1]);
    }
}

static void draw_edge(helve_context *ctx, const hv_edge *edge, helve_vec3 point) {
    hv_pen pen = {.color = ctx->style.snap_color, .width_px = ctx->style.line_width_px};
    if (edge->type == HV_SEGMENT) {
        hv_pen_line(ctx, &pen, edge->from, edge->to);
    } else if (edge->type == HV_AXIS_LINE) {
        pen.color = ctx->style.axis_colors[edge->to.x != 0 ? 0 : edge->to.y != 0 ? 1 : 2];
        pen.dash_px = LINE_DASH_PX;
        hv_pen_line(ctx, &pen, edge->from, point);
    } else if (edge->type == HV_CIRCLE) {
        const helve_quat step =
            helve_quat_from_axis_angle(edge->to, 2 * HELVE_PI / CIRCLE_SEGMENTS);
        helve_vec3 spoke = helve_mul(helve_perpendicular(edge->to), edge->radius);
        for (int i = 0; i < CIRCLE_SEGMENTS; i++) {
            const helve_vec3 next = helve_rotate(step, spoke);
            hv_pen_line(ctx, &pen, helve_add(edge->from, spoke), helve_add(edge->from, next));
            spoke = next;
        }
    }
}

void hv_draw_feature_marks(const helve_features *f, bool with_held, const helve_vec3 *from) {
    helve_context *ctx = f->ctx;
    const hv_candidate *held = &f->held;
    hv_begin_marks(ctx);
    for (uint32_t i = 0; i < hv_reference_count(f); i++) {
        draw_mark(ctx, HELVE_SNAP_ON_AXIS, f->references[i], REFERENCE_PX);
    }
    if (with_held && held->kind != HELVE_SNAP_NONE) {
        draw_edge(ctx, &held->edges[0], held->position);
        draw_edge(ctx, &held->edges[1], held->position);
        if (from && !hv_same_point(f, *from, held->position)) {
            const hv_pen pen = {ctx->style.snap_color, ctx->style.guide_width_px, LINE_DASH_PX, 0};
            hv_pen_line(ctx, &pen, *from, held->position);
        }
        draw_mark(ctx, held->kind, held->position, MARK_PX);
        hv_pen_word(ctx, held->position, marks[held->kind].word, helve_v2(1, 1), WORD_GAP_PX);
    }
    helve_pop(ctx);
}
