#include "bench.h"

#define GIZMO 1

/* After the first frame, one begins the drag and one more may pass before it moves. */
#define FRAMES_TO_GRAB 2

/* Puts the pointer on a handle of the gizmo at the origin. */
static bool point_at(bench *b, helve_gizmo_handle handle) {
    helve_hit hits[HELVE_GIZMO_HANDLE_COUNT];
    const size_t count = helve_list_parts(b->ctx, 0, hits, HELVE_GIZMO_HANDLE_COUNT);
    for (size_t i = 0; i < count; i++) {
        if (hits[i].part == handle) {
            b->pointer_px = hits[i].pointer_px;
            return true;
        }
    }
    return false;
}

static bool grab(bench *b, helve_gizmo_handle handle) {
    const bool grabbed =
        point_at(b, handle) &&
        helve_feed_press(b->ctx, b->pointer_px.x, b->pointer_px.y, HELVE_BUTTON_PRIMARY);
    b->pointer_px = helve_vec2_add(b->pointer_px, helve_v2(45, -10));
    return grabbed;
}

static helve_trs *poses(bench *b) {
    helve_trs *all = b->state;
    for (size_t i = 0; b->frame == 0 && i < b->count; i++) {
        all[i] = helve_trs_identity();
        all[i].translation = b->count > 1 ? b->points[i] : helve_v3(0, 0, 0);
    }
    return all;
}

static bool prepare_hover(bench *b) {
    return point_at(b, HELVE_TRANSLATE_X);
}

static void show_gizmos(bench *b, const helve_gizmo_options *options) {
    helve_trs *all = poses(b);
    for (size_t i = 0; i < b->count; i++) {
        helve_gizmo_trs(b->ctx, GIZMO + i, &all[i], options);
    }
}

static void submit_gizmos(bench *b) {
    show_gizmos(b, NULL);
}

static bool prepare_rotate(bench *b) {
    return grab(b, HELVE_ROTATE_Y);
}

static void submit_rotate(bench *b) {
    static const helve_gizmo_options options = {.struct_size = sizeof options,
                                                .modes = HELVE_MODE_ROTATE};
    show_gizmos(b, &options);
}

static bool prepare_drag(bench *b) {
    return grab(b, HELVE_TRANSLATE_X);
}

/* The state is the poses, and then their targets. */
static void submit_targets(bench *b) {
    helve_trs *all = poses(b);
    helve_target *targets = (helve_target *)(all + b->count);
    for (size_t i = 0; b->frame == 0 && i < b->count; i++) {
        targets[i] = (helve_target){.struct_size = sizeof *targets,
                                    .id = i + 1,
                                    .translation = &all[i].translation,
                                    .rotation = &all[i].rotation,
                                    .scale = &all[i].scale};
    }
    const helve_status status = helve_gizmo(b->ctx, GIZMO, targets, b->count, NULL);
    if (b->frame > FRAMES_TO_GRAB && !(status & HELVE_CHANGED)) {
        bench_fail(b->workload->name, "the drag moved nothing");
    }
}

static void offer_segments(void *user, const helve_feature_query *query, helve_features *features) {
    (void)query;
    const bench *b = user;
    for (size_t i = 0; i < b->count; i++) {
        helve_offer_segment(features, b->points[2 * i], b->points[2 * i + 1]);
    }
}

static bool prepare_infer(bench *b) {
    helve_snap_to_features(b->ctx, offer_segments, b);
    return grab(b, HELVE_TRANSLATE_VIEW);
}

/* A point that does not snap stays in the plane through the origin that faces the camera. */
static void submit_infer(bench *b) {
    helve_vec3 *position = b->state;
    helve_gizmo_position(b->ctx, GIZMO, helve_quat_identity(), position, NULL);
    const double height = helve_dot(*position, helve_get_camera(b->ctx)->forward);
    if (b->frame > FRAMES_TO_GRAB && fabs(height) < 1e-9) {
        bench_fail(b->workload->name, "the drag snapped to nothing");
    }
}

static void submit_lines(bench *b) {
    helve_context *ctx = b->ctx;
    for (const helve_vec3 *ends = b->points, *last = ends + 2 * b->count; ends < last; ends += 2) {
        helve_draw_line(ctx, ends[0], ends[1]);
    }
}

static void submit_spheres(bench *b) {
    for (size_t i = 0; i < b->count; i++) {
        helve_draw_sphere(b->ctx, b->points[i], 0.1, HELVE_WIRE);
    }
}

static void submit_points(bench *b) {
    helve_begin_control(b->ctx, 1, NULL);
    helve_draw_point_parts(b->ctx, b->points, b->count, 8);
    helve_end_control(b->ctx);
}

static void submit_points_singly(bench *b) {
    for (size_t i = 0; i < b->count; i++) {
        helve_begin_control(b->ctx, i + 1, NULL);
        helve_draw_point(b->ctx, b->points[i], 8);
        helve_end_control(b->ctx);
    }
}

static void submit_handles(bench *b) {
    for (size_t i = 0; i < b->count; i++) {
        helve_free_move(b->ctx, i + 1, &b->points[i], NULL);
    }
}

static bool read_light(void *user, helve_id component, helve_component_data *data) {
    static const helve_light_value light = {.range = 1};
    const helve_vec3 position = ((const bench *)user)->points[component - 1];
    data->value = &light;
    data->value_size = sizeof light;
    data->world = helve_mat4_from_columns(helve_axis(0), helve_axis(1), helve_axis(2), position);
    return true;
}

static bool prepare_visualizers(bench *b) {
    helve_visualizers **made = b->state;
    *made =
        helve_visualizers_create(b->ctx, &(helve_visualizer_host){.user = b, .read = read_light});
    return *made &&
           helve_visualizers_add(*made, "light", helve_point_light_visualizer()) == HELVE_OK;
}

static void submit_components(bench *b, bool selected) {
    helve_visualizers *visualizers = *(helve_visualizers **)b->state;
    for (size_t i = 0; visualizers && i < b->count; i++) {
        helve_visualizers_submit(visualizers, i + 1, "light", selected);
    }
}

static void submit_icons(bench *b) {
    submit_components(b, false);
}

static void submit_selected(bench *b) {
    submit_components(b, true);
}

static void release_visualizers(bench *b) {
    helve_visualizers_destroy(*(helve_visualizers **)b->state);
}

static void flatten(bench *b) {
    if (!b->flattener) {
        b->flattener = bench_must(helve_flattener_create(&b->allocator));
    }
    if (helve_flatten(b->flattener, helve_get_draw_data(b->ctx, 0), NULL, &b->flat) != HELVE_OK) {
        bench_fail(b->workload->name, "it could not be flattened");
    }
}

const workload workloads[] = {
    {"hover", "One translate gizmo, hovered", 1, 180, prepare_hover, submit_gizmos,
     .state_size = sizeof(helve_trs)},
    {"rotate", "One rotate gizmo, being dragged", 1, 280, prepare_rotate, submit_rotate,
     .state_size = sizeof(helve_trs)},
    {"gizmos", "1,000 translate gizmos", 1000, 70000, .submit = submit_gizmos,
     .state_size = sizeof(helve_trs)},
    {"flat_hover", "`hover`, flattened to 2D triangles", 1, 900, prepare_hover, submit_gizmos,
     flatten, .state_size = sizeof(helve_trs), .goal_vertices = 300},
    {"flat_rings", "One rotate gizmo, flattened", 1, 1200, .submit = submit_rotate,
     .finish = flatten, .state_size = sizeof(helve_trs), .goal_vertices = 900},
    {"lines", "100,000 lines, a call each", 100000, 110000, .submit = submit_lines},
    {"spheres", "10,000 wire spheres", 10000, 33000, .submit = submit_spheres},
    {"pick", "100,000 points, as parts of one control", 100000, 51000, .submit = submit_points},
    {"pick_singly", "100,000 points, each a control", 100000, 300000,
     .submit = submit_points_singly},
    {"handles", "10,000 calls of `helve_free_move`", 10000, 200000, .submit = submit_handles},
    {"selected", "1,000 selected lights, with range handles", 1000, 150000, prepare_visualizers,
     submit_selected, NULL, release_visualizers, .state_size = sizeof(void *)},
    {"icons", "10,000 lights that show their icons", 10000, 250000, prepare_visualizers,
     submit_icons, NULL, release_visualizers, .state_size = sizeof(void *)},
    {"drag", "One gizmo that moves 10,000 targets", 10000, 300000, prepare_drag, submit_targets,
     .state_size = sizeof(helve_trs) + sizeof(helve_target), .goal_bytes_per_item = 1000},
    {"infer", "A drag that snaps among 10,000 segments", 10000, 100000, prepare_infer, submit_infer,
     .state_size = sizeof(helve_vec3)},
    {.name = NULL},
};
