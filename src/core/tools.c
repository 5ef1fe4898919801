#include "core/scope.h"
#include "core/services.h"

typedef struct hv_tool {
    helve_id id;
    helve_id topic;
    helve_tool_fn *run; /* NULL once removed; it keeps its place while tools are running */
    void *user;
} hv_tool;

static hv_tool *tool_at(const helve_context *ctx, size_t index) {
    return (hv_tool *)ctx->tools.items + index;
}

static hv_tool *find_tool(const helve_context *ctx, helve_id id) {
    for (size_t i = 0; i < ctx->tools.count; i++) {
        if (tool_at(ctx, i)->id == id) {
            return tool_at(ctx, i);
        }
    }
    return NULL;
}

static void sweep_removed(helve_context *ctx) {
    for (size_t i = ctx->tools.count; ctx->running_tools == 0 && i-- > 0;) {
        if (!tool_at(ctx, i)->run) {
            hv_remove(&ctx->tools, i, 1, sizeof(hv_tool));
        }
    }
}

helve_result helve_add_tool(helve_context *ctx, helve_id id, helve_id topic, helve_tool_fn *run,
                            void *user) {
    if (!run) {
        return helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT, "A tool needs a function.");
    }
    hv_tool *tool = find_tool(ctx, id);
    if (!tool && !(tool = hv_add(ctx, &ctx->tools, 1, sizeof *tool))) {
        return HELVE_ERROR_OUT_OF_MEMORY;
    }
    *tool = (hv_tool){id, topic, run, user};
    helve_request_redraw(ctx);
    return HELVE_OK;
}

void helve_remove_tool(helve_context *ctx, helve_id id) {
    hv_tool *tool = find_tool(ctx, id);
    if (tool) {
        tool->run = NULL;
        sweep_removed(ctx);
        helve_request_redraw(ctx);
    }
}

bool helve_has_tools(const helve_context *ctx, helve_id topic) {
    for (size_t i = 0; i < ctx->tools.count; i++) {
        if (tool_at(ctx, i)->run && tool_at(ctx, i)->topic == topic) {
            return true;
        }
    }
    return false;
}

void helve_run_tools(helve_context *ctx, helve_id topic, const void *subject) {
    if (!hv_require_view(ctx)) {
        return;
    }
    const int depth = hv_depth(ctx);
    const size_t count = ctx->tools.count; /* those added meanwhile wait for the next run */
    ctx->running_tools++;
    for (size_t i = 0; i < count && depth < HELVE_MAX_SCOPE_DEPTH; i++) {
        const hv_tool tool = *tool_at(ctx, i);
        if (tool.run && tool.topic == topic) {
            helve_push_id(ctx, tool.id);
            tool.run(ctx, tool.user, subject);
            hv_unwind(ctx, depth + 1);
            if (hv_depth(ctx) > depth) {
                helve_pop(ctx);
            }
        }
    }
    ctx->running_tools--;
    sweep_removed(ctx);
}

void hv_tell_of_dropped_gestures(helve_context *ctx) {
    ctx->running_tools++;
    for (size_t i = 0; i < ctx->tools.count && !ctx->view; i++) {
        const hv_tool tool = *tool_at(ctx, i);
        if (tool.run && tool.topic == HV_TOPIC_AFTER_VIEW) {
            tool.run(ctx, tool.user, NULL);
        }
    }
    ctx->running_tools--;
    sweep_removed(ctx);
}
