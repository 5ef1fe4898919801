/* One frame of the gizmo: place it, drag it, draw it, and run its tools. */
#include "core/gesture.h"
#include "core/options.h"
#include "core/services.h"
#include "drag/limits.h"
#include "gizmo/box.h"
#include "gizmo/pose.h"
#include "gizmo/target.h"

#include <helve/context.h>
#include <helve/events.h>
#include <helve/input.h>
#include <helve/view.h>

#define TAKEN_LIMITS                                                                               \
    (7U << HELVE_LIMIT_POSITION | 7U << HELVE_LIMIT_SCALE | 7U << HELVE_LIMIT_TURN |               \
     7U << HELVE_LIMIT_SIZE)

typedef struct call {
    helve_context *ctx;
    const helve_camera *camera; /* NULL if the view was refused */
    const helve_mat4 *scope;    /* the pose's, or NULL for the identity */
    helve_gizmo_pose pose;
    hv_placing placing;
    hv_bounds_mode bounds_mode; /* zeros unless it is needed */
} call;

static void place(call *g) {
    if (g->camera && g->pose.target_count > 0) {
        hv_place_gizmo(g->ctx, &g->pose, g->camera, g->scope, &g->placing);
    }
    if (g->placing.placed && g->bounds_mode.drag && !g->bounds_mode.has_sound_bounds(&g->pose)) {
        g->placing = (hv_placing){.result = HELVE_ERROR_NOT_FINITE,
                                  .message = "A target's bounds hold a number that is not finite."};
    }
    if (g->placing.placed) {
        hv_face_camera(&g->pose, g->camera, helve_get_style(g->ctx), false);
    }
}

/* Refuses the gizmo if the host has not called helve_bounds_mode. */
static void find_bounds_mode(call *g) {
    hv_bounds_mode *const mode = &g->bounds_mode;
    helve_run_tools(g->ctx, HV_TOPIC_BOUNDS_MODE, (const void *)&mode);
    if (!mode->drag) {
        g->placing.result = HELVE_ERROR_INVALID_ARGUMENT;
        g->placing.message = "The gizmo has no such mode; the bounds mode must come from "
                             "helve_bounds_mode, for this context.";
    }
}

static void drag(call *g) {
    helve_context *ctx = g->ctx;
    const uint32_t handle = helve_get_active_part(ctx);
    if (hv_is_grip(handle) && g->placing.placed && g->bounds_mode.drag) {
        g->bounds_mode.drag(ctx, &g->pose);
        place(g);
        return;
    }
    helve_drag_options options = {.struct_size = sizeof options};
    if (g->placing.placed && hv_is_allowed(g->pose.options, handle)) {
        hv_describe_drag(&g->pose, g->camera, helve_get_style(ctx), handle, &options);
    } else {
        helve_cancel_gesture(ctx);
    }
    const helve_vec3 pivot = hv_drag_targets(ctx, &g->pose, &options);
    const helve_status status = helve_get_status(ctx);
    if (status & HELVE_CANCELLED) {
        place(g);
    } else if (!(status & HELVE_COMMITTED) && hv_freeze_pose(ctx, &g->pose) &&
               !(g->placing.placed && helve_is_zero(helve_sub(pivot, g->pose.pivot_world)))) {
        g->pose.pivot_world = pivot;
        hv_face_camera(&g->pose, g->camera, helve_get_style(ctx), true);
    }
}

helve_control_options hv_gizmo_control(const helve_context *ctx,
                                       const helve_gizmo_options *options) {
    return (helve_control_options){.no_focus = !options->takes_focus && !hv_replays_version_1(ctx),
                                   .object = options->object};
}

/* By its pivot alone: a gizmo that stands where it was pressed is what the user aimed at, also if
 * the host has answered the press by selecting copies. */
static void note_targets(const call *g) {
    const helve_gizmo_pose *pose = &g->pose;
    hv_note_shown(g->ctx, g->placing.ids, hv_address_of(pose->targets, pose->channels),
                  &pose->pivot_world, sizeof pose->pivot_world);
}

static void run_control(call *g, helve_id id) {
    helve_context *ctx = g->ctx;
    const helve_control_options control = hv_gizmo_control(ctx, g->pose.options);
    helve_status status = helve_begin_control(ctx, id, &control);
    if (g->placing.result != HELVE_OK) {
        status = helve_refuse(ctx, g->placing.result, g->placing.message);
    }
    if (status & HELVE_BEGAN && control.no_focus && !helve_get_gesture(ctx).by_command) {
        helve_set_focus(ctx, 0, 0, 0); /* or the arrow keys would edit what was pressed before */
    }
    if (g->placing.placed) {
        note_targets(g);
    }
    if (status & HELVE_HOT) {
        drag(g);
    }
    if (g->placing.placed) {
        hv_draw_gizmo(ctx, &g->pose, g->camera);
    }
    if (g->placing.placed && g->bounds_mode.draw) {
        g->bounds_mode.draw(ctx, &g->pose);
    }
    g->pose.status = helve_end_control(ctx) | (g->placing.approximate ? HELVE_APPROXIMATE : 0);
}

static helve_status run_tools(call *g) {
    if (!g->placing.placed || !helve_has_tools(g->ctx, HELVE_TOPIC_GIZMO)) {
        return 0;
    }
    g->pose.opacities = hv_arrow_opacities(&g->pose, helve_get_style(g->ctx));
    helve_push_id(g->ctx, g->pose.id);
    if (g->placing.result != HELVE_OK) {
        helve_set_disabled(g->ctx, true);
    }
    helve_run_tools(g->ctx, HELVE_TOPIC_GIZMO, &g->pose);
    return helve_pop(g->ctx);
}

/* The rest of the pose is set, and is read, only once the gizmo is placed. */
static void start_call(call *g, helve_context *ctx, helve_id id,
                       const helve_gizmo_options *options) {
    g->ctx = ctx;
    g->placing = (hv_placing){.result = HELVE_OK};
    g->pose.id = helve_get_scoped_id(ctx, id);
    g->pose.status = 0;
    g->pose.modes = options->modes ? options->modes : HELVE_MODE_TRANSLATE;
    g->pose.pivot_world = helve_v3(0, 0, 0);
    g->pose.scope = helve_get_scope(ctx)->matrix;
    g->scope = hv_scope_is_world(ctx) ? NULL : &g->pose.scope;
    g->pose.options = options;
    g->bounds_mode = (hv_bounds_mode){NULL, NULL, NULL};
    if (options->delta) {
        *options->delta = helve_mat4_identity();
    }
}

helve_status hv_run_gizmo(helve_context *ctx, helve_id id, const helve_target *targets,
                          size_t count, uint32_t channels, const helve_gizmo_options *options) {
    if (!helve_get_view(ctx)) {
        helve_report(ctx, HELVE_ERROR_OUT_OF_ORDER,
                     "helve_gizmo was called outside helve_begin and helve_end.");
        return HELVE_DISABLED;
    }
    static const helve_gizmo_options defaults = {0};
    options = options && HV_CHECK_SIZE(ctx, helve_gizmo_options, options) ? options : &defaults;
    call g;
    start_call(&g, ctx, id, options);
    g.pose.targets = targets;
    g.pose.target_count = count;
    g.pose.channels = channels;
    helve_push(ctx);
    helve_set_matrix(ctx, NULL);
    if (helve_get_scope(ctx)->layer == HELVE_LAYER_WORLD) {
        helve_set_layer(ctx, HELVE_LAYER_FOREGROUND);
    }
    if (options->disabled) {
        helve_set_disabled(ctx, true);
    }
    char sentence[HV_SENTENCE_SIZE];
    g.placing.message = sentence;
    g.placing.result =
        options->limits ? hv_check_limits(ctx, options->limits, TAKEN_LIMITS, sentence) : HELVE_OK;
    if (g.pose.modes & HV_MODE_BOUNDS) {
        find_bounds_mode(&g);
    }
    if (options != &defaults && count > 0 && g.placing.result == HELVE_OK) {
        g.placing.result = hv_check_gizmo_options(options, &g.placing.message);
    }
    g.camera = g.placing.result == HELVE_OK ? helve_get_camera(ctx) : NULL;
    place(&g);

    /* Whichever may move the targets goes first, so that the other is not drawn a frame late. */
    const helve_hit *held = hv_held_part(ctx);
    const bool tools_first = held && held->control != g.pose.id;
    if (tools_first && run_tools(&g) & HELVE_CHANGED) {
        place(&g);
    }
    run_control(&g, id);
    if (!tools_first) {
        run_tools(&g);
    }
    return helve_pop(ctx) | (g.pose.status & HELVE_APPROXIMATE);
}

helve_status helve_gizmo(helve_context *ctx, helve_id id, const helve_target *targets, size_t count,
                         const helve_gizmo_options *options) {
    return hv_run_gizmo(ctx, id, targets, count, HELVE_MODE_ALL, options);
}

bool helve_start_gizmo_drag(helve_context *ctx, helve_id view, helve_id gizmo,
                            helve_gizmo_handle handle, helve_vec2 pointer_px) {
    if ((uint32_t)handle >= HELVE_GIZMO_HANDLE_COUNT && !hv_is_grip(handle)) {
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
