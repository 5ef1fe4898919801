#include "core/gesture.h"
#include "core/meshes.h"
#include "core/pick.h"
#include "core/scope.h"
#include "core/services.h"
#include "core/views.h"
#include "math/options.h"

#include <stdlib.h>

helve_context *helve_create(const helve_context_options *options) {
    if (!HV_AGREES(options)) {
        return NULL; /* its callback cannot be trusted to be where we would look */
    }
    options = HV_OR_DEFAULTS(helve_context_options, options);
    const helve_allocator allocator = hv_choose_allocator(&options->allocator);
    const size_t own_size = hv_aligned(sizeof(helve_context));
    helve_context *ctx = allocator.reallocate(allocator.user, NULL, own_size + hv_gesture_size());
    if (!ctx) {
        if (options->on_error) {
            options->on_error(options->error_user, HELVE_ERROR_OUT_OF_MEMORY,
                              "There is no memory for a context.");
        }
        return NULL;
    }
    memset(ctx, 0, own_size + hv_gesture_size());
    ctx->gesture = (void *)((char *)ctx + own_size);
    ctx->itself = ctx;
    ctx->allocator = allocator;
    ctx->on_error = options->on_error;
    ctx->error_user = options->error_user;
    ctx->validate = options->validate;
    ctx->style = hv_default_style();
    ctx->settings = hv_default_settings();
    hv_reset_scopes(ctx);
    return ctx;
}

void helve_destroy(helve_context *ctx) {
    if (!ctx) {
        return;
    }
    for (int kind = 0; kind < HV_SNAPPER_KINDS; kind++) {
        if (ctx->snappers[kind]) {
            ctx->snappers[kind]->destroy(ctx);
        }
    }
    hv_free_views(ctx);
    hv_free_meshes(ctx);
    hv_free_control_memory(ctx);
    hv_free_gesture(ctx);
    hv_free_wrappers(ctx);
    hv_map_free(&ctx->allocator, &ctx->control_ids);
    hv_map_free(&ctx->allocator, &ctx->scratch);
    hv_array *const arrays[] = {&ctx->tools,
                                &ctx->events.queue,
                                &ctx->events.bytes,
                                &ctx->menu.items,
                                &ctx->menu.text,
                                &ctx->recording.bytes,
                                NULL};
    for (hv_array *const *array = arrays; *array; array++) {
        hv_free_array(&ctx->allocator, *array);
    }
    ctx->allocator.reallocate(ctx->allocator.user, ctx, 0);
}

helve_allocator helve_get_allocator(const helve_context *ctx) {
    return ctx->allocator;
}

helve_result helve_report(helve_context *ctx, helve_result code, const char *message) {
    if (ctx->first_failure == HELVE_OK) {
        ctx->first_failure = code;
    }
    if (ctx->on_error) {
        ctx->on_error(ctx->error_user, code, message ? message : "");
    }
    return code;
}

void hv_out_of_memory(helve_context *ctx) {
    if (!ctx->view || !ctx->reported_memory) {
        ctx->reported_memory = true;
        helve_report(ctx, HELVE_ERROR_OUT_OF_MEMORY,
                     "Memory ran out, so shapes, input or a drag were dropped.");
    }
}

void hv_report_no_view(helve_context *ctx) {
    helve_report(ctx, HELVE_ERROR_OUT_OF_ORDER,
                 "A scope, shape or handle was used outside helve_begin and helve_end.");
}

bool helve_needs_redraw(helve_context *ctx) {
    hv_update_hover(ctx);
    return ctx->wants_redraw || ctx->views.wanting_redraw > 0 || hv_has_steps(ctx);
}

void helve_request_redraw(helve_context *ctx) {
    if (ctx->view && ctx->view != &ctx->void_view) {
        hv_set_wants_redraw(ctx, ctx->view, true);
    } else {
        ctx->wants_redraw = true;
    }
}

hv_map *hv_borrow_map(helve_context *ctx) {
    hv_map_clear(&ctx->scratch);
    return &ctx->scratch;
}

bool hv_replays_version_1(const helve_context *ctx) {
    return ctx->replays_version_1;
}
