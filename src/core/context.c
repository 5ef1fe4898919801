#include "core/meshes.h"
#include "core/pick.h"
#include "core/queue.h"
#include "core/scope.h"
#include "math/options.h"

#include <stdlib.h>

helve_context *helve_create(const helve_context_options *options) {
    if (!HV_AGREES(options)) {
        return NULL; /* its callback cannot be trusted to be where we would look */
    }
    options = HV_OR_DEFAULTS(helve_context_options, options);
    const helve_allocator allocator = hv_choose_allocator(&options->allocator);
    helve_context *ctx = allocator.reallocate(allocator.user, NULL, sizeof *ctx);
    if (!ctx) {
        if (options->on_error) {
            options->on_error(options->error_user, HELVE_ERROR_OUT_OF_MEMORY,
                              "There is no memory for a context.");
        }
        return NULL;
    }
    memset(ctx, 0, sizeof *ctx);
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
    hv_free_views(ctx);
    hv_free_meshes(ctx);
    hv_free_control_memory(ctx);
    hv_array *const arrays[] = {&ctx->tools,
                                &ctx->control_ids,
                                &ctx->input.queue,
                                &ctx->gesture.tracked,
                                &ctx->gesture.tracked_bytes,
                                &ctx->gesture.memory,
                                &ctx->gesture.solver,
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
    bool wanted = ctx->wants_redraw || hv_front_step(ctx);
    for (size_t i = 0; i < ctx->views.count; i++) {
        wanted = wanted || hv_view_at(ctx, i)->wants_redraw;
    }
    return wanted;
}

void helve_request_redraw(helve_context *ctx) {
    if (ctx->view) {
        ctx->view->wants_redraw = true;
    } else {
        ctx->wants_redraw = true;
    }
}
