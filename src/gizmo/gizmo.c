/* One frame of the gizmo: place it, drag it, draw it, and run its tools. */
#include "core/options.h"
#include "gizmo/pose.h"

#include <helve/context.h>
#include <helve/events.h>
#include <helve/input.h>
#include <helve/view.h>

typedef struct call {
    helve_context *ctx;
    const helve_camera *camera; /* NULL if the view was refused */
    helve_gizmo_pose pose;
    bool placed;
    helve_result result;
    const char *message;
} call;

static void place(call *g) {
    if (g->camera && g->pose.target_count > 0) {
        g->result = hv_place_gizmo(&g->pose, g->camera, &g->placed, &g->message);
    }
    if (g->placed) {
        hv_face_camera(&g->pose, g->camera, helve_get_style(g->ctx), false);
    }
}

static void drag(call *g) {
    helve_context *ctx = g->ctx;
    const uint32_t handle = helve_get_active_part(ctx);
    helve_drag_options options = {.struct_size = sizeof options};
    if (g->placed && hv_is_allowed(g->pose.options, handle)) {
        options = hv_drag_of_handle(&g->pose, g->camera, helve_get_style(ctx), handle);
    } else {
        helve_cancel_gesture(ctx);
    }
    const helve_vec3 pivot = helve_drag_targets(ctx, &g->pose, &options);
    const helve_status status = helve_get_status(ctx);
    if (status & HELVE_CANCELLED) {
        place(g);
    } else if (!(status & HELVE_COMMITTED) && hv_freeze_pose(ctx, &g->pose)) {
        g->pose.pivot_world = pivot;
        hv_face_camera(&g->pose, g->camera, helve_get_style(ctx), true);
    }
}

static void run_control(call *g, helve_id id) {
    helve_context *ctx = g->ctx;
    helve_status status = helve_begin_control(ctx, id, NULL);
    if (g->result != HELVE_OK) {
        status = helve_refuse(ctx, g->result, g->message);
    }
    if (status & HELVE_HOT) {
        drag(g);
    }
    if (g->placed) {
        hv_draw_gizmo(ctx, &g->pose);
    }
    g->pose.status = helve_end_control(ctx);
}

static helve_status run_tools(call *g) {
    if (!g->placed || !helve_has_tools(g->ctx, HELVE_TOPIC_GIZMO)) {
        return 0;
    }
    g->pose.opacities = hv_arrow_opacities(&g->pose);
    helve_push_id(g->ctx, g->pose.id);
    if (g->result != HELVE_OK) {
        helve_set_disabled(g->ctx, true);
    }
    helve_run_tools(g->ctx, HELVE_TOPIC_GIZMO, &g->pose);
    return helve_pop(g->ctx);
}

static helve_bounds open_unset(helve_bounds bounds) {
    for (int i = 0; i < 3; i++) {
        if (helve_component(bounds.min, i) == 0 && helve_component(bounds.max, i) == 0) {
            bounds.min = helve_with_component(bounds.min, i, -INFINITY);
            bounds.max = helve_with_component(bounds.max, i, INFINITY);
        }
    }
    return bounds;
}

/* The limits with infinities for the components that are free. */
static helve_gizmo_limits read_limits(helve_context *ctx, const helve_gizmo_limits *limits) {
    limits = HV_OPTIONS(ctx, helve_gizmo_limits, limits);
    return (helve_gizmo_limits){0, open_unset(limits->translation), open_unset(limits->angle_deg),
                                open_unset(limits->scale)};
}

/* Field by field, for clearing so large a struct takes a twentieth of a gizmo's time. The rest of
 * the pose is set, and is read, only once the gizmo is placed. */
static void start_call(call *g, helve_context *ctx, helve_id id,
                       const helve_gizmo_options *options) {
    g->ctx = ctx;
    g->placed = false;
    g->result = HELVE_OK;
    g->message = NULL;
    g->pose.id = helve_get_scoped_id(ctx, id);
    g->pose.status = 0;
    g->pose.modes = options->modes ? options->modes : HELVE_MODE_TRANSLATE;
    g->pose.pivot_world = helve_v3(0, 0, 0);
    g->pose.scope = helve_get_scope(ctx)->matrix;
    g->pose.options = options;
}

helve_status helve_gizmo(helve_context *ctx, helve_id id, const helve_target *targets, size_t count,
                         const helve_gizmo_options *options) {
    if (!helve_get_view(ctx)) {
        helve_report(ctx, HELVE_ERROR_OUT_OF_ORDER,
                     "helve_gizmo was called outside helve_begin and helve_end.");
        return HELVE_DISABLED;
    }
    helve_gizmo_options spare;
    static const helve_gizmo_options defaults = {0};
    options = options && HV_CHECK_SIZE(ctx, helve_gizmo_options, options) ? options : &defaults;
    helve_gizmo_limits limits;
    if (options->limits) {
        limits = read_limits(ctx, options->limits);
        spare = *options;
        spare.limits = &limits;
        options = &spare;
    }
    call g;
    start_call(&g, ctx, id, options);
    g.pose.targets = targets;
    g.pose.target_count = count;
    helve_push(ctx);
    helve_set_matrix(ctx, NULL);
    if (helve_get_scope(ctx)->layer == HELVE_LAYER_WORLD) {
        helve_set_layer(ctx, HELVE_LAYER_FOREGROUND);
    }
    if (options->disabled) {
        helve_set_disabled(ctx, true);
    }
    g.camera = helve_get_camera(ctx);
    place(&g);

    /* Whichever may move the targets goes first, so that the other is not drawn a frame late. */
    const helve_hit *held = helve_is_dragging(ctx) ? helve_get_hovered(ctx) : NULL;
    const bool tools_first = held && held->control != g.pose.id;
    if (tools_first && run_tools(&g) & HELVE_CHANGED) {
        place(&g);
    }
    run_control(&g, id);
    if (!tools_first) {
        run_tools(&g);
    }
    return helve_pop(ctx);
}

/* A copy of it is faster than an initialiser. */
static const helve_target blank_target = {.struct_size = sizeof blank_target};

helve_status helve_gizmo_trs(helve_context *ctx, helve_id id, helve_trs *trs,
                             const helve_gizmo_options *options) {
    helve_target target = blank_target;
    target.id = id;
    if (trs) {
        target.translation = &trs->translation;
        target.rotation = &trs->rotation;
        target.scale = &trs->scale;
    }
    return helve_gizmo(ctx, id, &target, 1, options);
}

helve_status helve_gizmo_matrix(helve_context *ctx, helve_id id, helve_mat4 *matrix,
                                const helve_gizmo_options *options) {
    helve_target target = blank_target;
    target.id = id;
    target.matrix = matrix;
    return helve_gizmo(ctx, id, &target, 1, options);
}

helve_status helve_gizmo_trs_f(helve_context *ctx, helve_id id, float translation[3],
                               float rotation[4], float scale[3],
                               const helve_gizmo_options *options) {
    helve_target target = blank_target;
    target.id = id;
    target.translation_f = translation;
    target.rotation_f = rotation;
    target.scale_f = scale;
    return helve_gizmo(ctx, id, &target, 1, options);
}

helve_status helve_gizmo_matrix_f(helve_context *ctx, helve_id id, float matrix[16],
                                  const helve_gizmo_options *options) {
    helve_target target = blank_target;
    target.id = id;
    target.matrix_f = matrix;
    return helve_gizmo(ctx, id, &target, 1, options);
}

bool helve_start_gizmo_drag(helve_context *ctx, helve_id view, helve_id gizmo,
                            helve_gizmo_handle handle, helve_vec2 pointer_px) {
    if (!helve_gizmo_handle_name(handle)) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT, "The gizmo has no such handle.");
        return false;
    }
    helve_input input = {.struct_size = sizeof input,
                         .type = HELVE_INPUT_START,
                         .pointer.position_px = pointer_px,
                         .view = view,
                         .control = gizmo,
                         .part = handle};
    const helve_pointer *latest = helve_get_pointer(ctx);
    if (latest && (latest->kind == HELVE_POINTER_MOUSE || latest->kind == HELVE_POINTER_PEN)) {
        input.pointer.kind = latest->kind;
        input.pointer.id = latest->id;
    }
    return helve_feed(ctx, &input);
}
