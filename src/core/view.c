/* The life of a view: begin, end, draw data, removal. */
#include "core/entry.h"
#include "core/events.h"
#include "core/gesture.h"
#include "core/ids.h"
#include "core/menu.h"
#include "core/options.h"
#include "core/pick.h"
#include "core/scope.h"
#include "math/camera.h"

#include <inttypes.h>
#include <stdio.h>

hv_view *hv_find_view(const helve_context *ctx, helve_id id) {
    for (size_t i = 0; i < ctx->views.count; i++) {
        if (hv_view_at(ctx, i)->given.id == id) {
            return hv_view_at(ctx, i);
        }
    }
    return NULL;
}

static hv_view *add_view(helve_context *ctx) {
    hv_view *view = ctx->allocator.reallocate(ctx->allocator.user, NULL, sizeof *view);
    hv_view **slot = view ? hv_append(&ctx->allocator, &ctx->views, 1, sizeof(hv_view *)) : NULL;
    if (!slot) {
        if (view) {
            ctx->allocator.reallocate(ctx->allocator.user, view, 0);
        }
        hv_out_of_memory(ctx);
        return NULL;
    }
    memset(view, 0, sizeof *view);
    *slot = view;
    return view;
}

/* Applies an action to each of a view's arrays. */
static inline void for_each_array(helve_context *ctx, hv_view *view,
                                  void (*action)(const helve_allocator *, hv_array *)) {
    for (int layer = 0; layer < HELVE_LAYER_COUNT; layer++) {
        for (int kind = 0; kind < HV_KINDS; kind++) {
            action(&ctx->allocator, &view->visible[layer].records[kind]);
            action(&ctx->allocator, &view->invisible[layer].records[kind]);
        }
    }
    action(&ctx->allocator, &view->paints);
    action(&ctx->allocator, &view->text);
    action(&ctx->allocator, &view->spans);
    action(&ctx->allocator, &view->groups);
    action(&ctx->allocator, &view->measured);
}

static void empty_array(const helve_allocator *allocator, hv_array *array) {
    (void)allocator;
    array->count = 0;
}

static void free_view(helve_context *ctx, hv_view *view) {
    for_each_array(ctx, view, hv_free_array);
    ctx->allocator.reallocate(ctx->allocator.user, view, 0);
}

void hv_free_views(helve_context *ctx) {
    for (size_t i = 0; i < ctx->views.count; i++) {
        free_view(ctx, hv_view_at(ctx, i));
    }
    hv_free_array(&ctx->allocator, &ctx->views);
}

static bool same_camera(const helve_view *a, const helve_view *b) {
    return a->depth_zero_to_one == b->depth_zero_to_one && a->reversed_depth == b->reversed_depth &&
           a->flip_y == b->flip_y && a->display_scale == b->display_scale &&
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

/* Also drops the requests of views that the host passed over in its last round, or a hidden view
 * would keep it drawing for ever. */
static void clear_redraw_requests(helve_context *ctx, const hv_view *beginning) {
    ctx->wants_redraw = false;
    for (size_t i = 0; i < ctx->views.count; i++) {
        hv_view *view = hv_view_at(ctx, i);
        if (view == beginning || view->ended_at < beginning->ended_at) {
            view->wants_redraw = false;
        }
    }
}

helve_result helve_begin(helve_context *ctx, const helve_view *view) {
    if (ctx->view) {
        helve_report(ctx, HELVE_ERROR_UNBALANCED,
                     "helve_begin was called before the last view's helve_end.");
        helve_end(ctx);
    }
    view = HV_OPTIONS(ctx, helve_view, view);
    HV_RECORD(ctx, HV_ENTRY_FRAME, .view = *view);
    hv_update_hover(ctx);
    ctx->first_failure = HELVE_OK;
    ctx->reported_memory = false;

    hv_view *opened = hv_find_view(ctx, view->id);
    if (!opened && !(opened = add_view(ctx))) {
        opened = &ctx->void_view;
        opened->given = *view;
    } else if (!opened->usable || !same_camera(&opened->given, view)) {
        set_camera(ctx, opened, view);
    }
    for_each_array(ctx, opened, empty_array);
    clear_redraw_requests(ctx, opened);
    hv_drop_old_events(ctx, view->id);
    ctx->view = opened;
    ctx->control_ids.count = 0;
    hv_begin_gesture_frame(ctx);
    hv_reset_scopes(ctx);
    return ctx->first_failure;
}

static void report_duplicate_ids(helve_context *ctx) {
    const size_t count = ctx->control_ids.count;
    const size_t size = hv_id_set_size(count);
    helve_id *slots = count > 1 ? hv_add(ctx, &ctx->control_ids, size, sizeof *slots) : NULL;
    if (!slots) {
        return;
    }
    memset(slots, 0, size * sizeof *slots);
    const helve_id *ids = ctx->control_ids.items;
    for (size_t i = 0; i < count; i++) {
        helve_id *slot = hv_id_set_slot(slots, size, ids[i]);
        if (*slot) {
            char message[128];
            snprintf(message, sizeof message,
                     "Two controls in one view have the id 0x%016" PRIx64
                     "; tell them apart with helve_push_id.",
                     ids[i]);
            helve_report(ctx, HELVE_ERROR_DUPLICATE_ID, message);
        }
        *slot = ids[i];
    }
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
    report_duplicate_ids(ctx);
    hv_end_gesture_frame(ctx);
    publish_shapes(ctx, view);
    hv_stamp_events(ctx, view->given.id);
    view->ended_at = ++ctx->ended_views;
    ctx->view = NULL;
    ctx->list = NULL;

    /* The pick waits until its result is needed, for the pointer has often moved by then. */
    ctx->hover.stale = true;
    return ctx->first_failure;
}

void helve_remove_view(helve_context *ctx, helve_id view) {
    if (ctx->view && ctx->view->given.id == view) {
        helve_report(ctx, HELVE_ERROR_OUT_OF_ORDER, "A view cannot be removed while it is open.");
        return;
    }
    for (size_t i = 0; i < ctx->views.count; i++) {
        if (hv_view_at(ctx, i)->given.id == view) {
            HV_RECORD(ctx, HV_ENTRY_REMOVE_VIEW, .removed_view = view);
            hv_unstamp_events(ctx, view);
            hv_drop_gestures(ctx, view);
            if (ctx->menu.offered.hit.view == view) {
                hv_close_menu(ctx);
            }
            free_view(ctx, hv_view_at(ctx, i));
            hv_remove(&ctx->views, i, 1, sizeof(hv_view *));
            ctx->hover.stale = true;
            return;
        }
    }
}

const helve_view *helve_get_view(const helve_context *ctx) {
    return ctx->view ? &ctx->view->given : NULL;
}

const helve_camera *helve_get_camera(const helve_context *ctx) {
    return ctx->view && ctx->view->usable ? hv_layer_camera(ctx->view, ctx->frame->scope.layer)
                                          : NULL;
}

const helve_draw_data *helve_get_draw_data(const helve_context *ctx, helve_id view) {
    const hv_view *found = hv_find_view(ctx, view);
    return found && found != ctx->view ? &found->data : NULL;
}
