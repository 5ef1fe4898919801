/* The life of a view: begin, end, draw data, removal. */
#include "core/entry.h"
#include "core/events.h"
#include "core/gesture.h"
#include "core/options.h"
#include "core/pick.h"
#include "core/scope.h"
#include "core/services.h"
#include "core/views.h"
#include "math/camera.h"

/* As for a line's width. */
#define MAX_EDGE_PX 1e6

static bool same_camera(const helve_view *a, const helve_view *b) {
    return a->depth_zero_to_one == b->depth_zero_to_one && a->reversed_depth == b->reversed_depth &&
           a->flip_y == b->flip_y && a->see_through == b->see_through &&
           a->display_scale == b->display_scale && a->style_scale == b->style_scale &&
           memcmp(&a->viewport_px, &b->viewport_px, sizeof a->viewport_px) == 0 &&
           memcmp(&a->view, &b->view, sizeof a->view) == 0 &&
           memcmp(&a->projection, &b->projection, sizeof a->projection) == 0;
}

static void describe_layer(helve_draw_list *list, const helve_camera *camera,
                           const helve_mat4 *clip) {
    for (int i = 0; i < 16; i++) {
        list->clip_from_position[i] = (float)clip->m[i];
    }
    for (int i = 0; i < 3; i++) {
        list->depth_from_position[i] = (float)helve_component(camera->forward, i);
    }
}

static void set_camera(helve_context *ctx, hv_view *view, const helve_view *given) {
    view->given = *given;
    view->given.struct_size = sizeof view->given;
    view->data = (helve_draw_data){.struct_size = sizeof view->data, .display_scale = 1};
    view->facing[0].is_known = view->facing[1].is_known = false;
    helve_mat4 clip;
    const char *message = NULL;
    const helve_result result = hv_analyse_view(given, &view->camera, &clip, &message);
    view->usable = result == HELVE_OK;
    if (!view->usable) {
        helve_report(ctx, result, message);
        return;
    }
    helve_draw_data *data = &view->data;
    data->orthographic = view->camera.orthographic;
    data->depth_zero_to_one = given->depth_zero_to_one;
    data->reversed_depth = given->reversed_depth;
    data->flip_y = given->flip_y;
    data->viewport_px = given->viewport_px;
    data->display_scale = given->display_scale > 0 ? given->display_scale : 1;
    data->origin = view->camera.eye;
    describe_layer(&data->layers[HELVE_LAYER_WORLD], &view->camera, &clip);
    data->layers[HELVE_LAYER_FOREGROUND] = data->layers[HELVE_LAYER_WORLD];
    view->screen_camera = hv_screen_camera(given->viewport_px, &clip);
    describe_layer(&data->layers[HELVE_LAYER_SCREEN], &view->screen_camera, &clip);
}

helve_result helve_begin(helve_context *ctx, const helve_view *view) {
    if (ctx->view) {
        helve_report(ctx, HELVE_ERROR_UNBALANCED,
                     "helve_begin was called before the last view's helve_end.");
        helve_end(ctx);
    }
    view = HV_OPTIONS(ctx, helve_view, view);
    HV_RECORD(ctx, HV_ENTRY_FRAME, .view = *view);
    ctx->first_failure = HELVE_OK;
    ctx->reported_memory = false;
    hv_drop_old_events(ctx, view->id);

    hv_view *opened = hv_find_view(ctx, view->id);
    /* Once a round, so that many views under one pointer do not each pick among all the others. */
    if (ctx->hover.stale || (opened && opened->round == ctx->views.round)) {
        hv_update_hover(ctx);
    }
    if (opened || (opened = hv_add_view(ctx, view->id))) {
        hv_note_new_shapes(ctx, opened);
        hv_count_frame(ctx, opened);
        if (!opened->usable || !same_camera(&opened->given, view)) {
            set_camera(ctx, opened, view);
        }
    } else {
        opened = &ctx->void_view;
        opened->given = *view;
    }
    hv_empty_view(opened);
    ctx->wants_redraw = false;
    ctx->view = opened;
    hv_scale_style(ctx);
    opened->touch_reach_px = ctx->style.touch_pick_radius_px - ctx->style.pick_radius_px;
    hv_map_clear(&ctx->control_ids);
    hv_begin_gesture_frame(ctx);
    hv_reset_scopes(ctx);
    return ctx->first_failure;
}

static void publish_shapes(const helve_context *ctx, hv_view *view) {
    helve_draw_data *data = &view->data;
    for (int layer = 0; layer < HELVE_LAYER_COUNT; layer++) {
        const hv_array *records = view->visible[layer].records;
        helve_draw_list *list = &data->layers[layer];
        list->points = records[HV_POINTS].items;
        list->point_count = records[HV_POINTS].count;
        list->lines = records[HV_LINES].items;
        list->line_count = records[HV_LINES].count;
        list->instances = records[HV_INSTANCES].items;
        list->instance_count = records[HV_INSTANCES].count;
        list->vertices = records[HV_VERTICES].items;
        list->vertex_count = records[HV_VERTICES].count;
        list->batches = records[HV_BATCHES].items;
        list->batch_count = records[HV_BATCHES].count;
        list->labels = records[HV_LABELS].items;
        list->label_count = records[HV_LABELS].count;
    }
    const helve_color edge = ctx->style.cap_edge_color;
    const bool has_edges =
        ctx->style.cap_edge_px > 0 && isfinite(edge.r + edge.g + edge.b + edge.a);
    data->edge_color = has_edges ? edge : (helve_color){0};
    data->edge_px = has_edges ? (float)hv_min(ctx->style.cap_edge_px, MAX_EDGE_PX) : 0;
    data->paints = view->paints.items;
    data->paint_count = view->paints.count;
    data->text = view->text.items;
    data->text_size = view->text.count;
    data->meshes = ctx->meshes.records.items;
    data->mesh_count = ctx->meshes.records.count;
}

helve_result helve_end(helve_context *ctx) {
    hv_view *view = ctx->view;
    if (!view) {
        return helve_report(ctx, HELVE_ERROR_UNBALANCED, "helve_end has no open view to close.");
    }
    if (ctx->running_tools > 0) {
        return helve_report(ctx, HELVE_ERROR_OUT_OF_ORDER, "A tool called helve_end.");
    }
    hv_unwind(ctx, 0);
    if (ctx->tools.count > 0 && view->usable) {
        hv_reset_scopes(ctx);
        helve_run_tools(ctx, HELVE_TOPIC_VIEW, &view->given);
    }
    if (ctx->draw_debug_view && view->usable) {
        ctx->draw_debug_view(ctx);
    }
    hv_end_gesture_frame(ctx);
    helve_run_tools(ctx, HV_TOPIC_AFTER_VIEW, &view->given);
    publish_shapes(ctx, view);
    hv_unscale_style(ctx);
    hv_stamp_events(ctx, view->given.id);
    view->ended_at = ++ctx->views.ended;
    ctx->view = NULL;
    hv_close_scopes(ctx);

    /* The pick waits until its result is needed, for the pointer has often moved by then. */
    hv_note_new_shapes(ctx, view);
    return ctx->first_failure;
}

void helve_remove_view(helve_context *ctx, helve_id view) {
    if (ctx->view && ctx->view->given.id == view) {
        helve_report(ctx, HELVE_ERROR_OUT_OF_ORDER, "A view cannot be removed while it is open.");
        return;
    }
    hv_view *found = hv_find_view(ctx, view);
    if (found) {
        HV_RECORD(ctx, HV_ENTRY_REMOVE_VIEW, .removed_view = view);
        hv_unstamp_events(ctx, view);
        hv_delete_view(ctx, found);
        hv_tell_of_dropped_gestures(ctx);
    }
}

const helve_view *helve_get_view(const helve_context *ctx) {
    return ctx->view ? &ctx->view->given : NULL;
}

const helve_camera *helve_get_camera(const helve_context *ctx) {
    return ctx->view && ctx->view->usable ? hv_layer_camera(ctx->view, ctx->scope.layer) : NULL;
}

const helve_draw_data *helve_get_draw_data(const helve_context *ctx, helve_id view) {
    const hv_view *found = hv_find_view(ctx, view);
    return found && found != ctx->view ? &found->data : NULL;
}
