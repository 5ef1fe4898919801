/* What the adapters for windowing and UI libraries share. It compiles as C and as C++. */
#ifndef HELVE_BACKENDS_SHARED_ADAPTER_H
#define HELVE_BACKENDS_SHARED_ADAPTER_H

#include <helve/camera.h>
#include <helve/context.h>
#include <helve/control.h>
#include <helve/flatten.h>
#include <helve/input.h>

#include <string.h>

#define HV_CURSOR_COUNT (HELVE_CURSOR_ADD + 1)

/* A key of a windowing library and its usual command. */
typedef struct hv_key_binding {
    int key;
    helve_command command;
} hv_key_binding;

static inline helve_input hv_input_of_type(helve_input_type type) {
    helve_input input;
    memset(&input, 0, sizeof input);
    input.struct_size = sizeof input;
    input.type = type;
    return input;
}

static inline bool hv_feed_pointer(helve_context *ctx, helve_input_type type, helve_pointer pointer,
                                   uint32_t button, uint32_t click_count) {
    helve_input input = hv_input_of_type(type);
    input.pointer = pointer;
    input.buttons = button;
    input.click_count = click_count;
    return helve_feed(ctx, &input);
}

static inline bool hv_feed_character(helve_context *ctx, uint32_t code_point) {
    helve_input input = hv_input_of_type(HELVE_INPUT_CHARACTER);
    input.character = code_point;
    return helve_feed(ctx, &input);
}

/* Feeds a key's command, if it has one. A drag uses every key, so none is a shortcut. */
static inline bool hv_feed_key(helve_context *ctx, const hv_key_binding *bindings, size_t count,
                               int key, bool shift) {
    for (size_t i = 0; i < count; i++) {
        if (bindings[i].key == key) {
            const bool backward = shift && bindings[i].command == HELVE_COMMAND_NEXT;
            return helve_feed_command(ctx, backward ? HELVE_COMMAND_PREVIOUS : bindings[i].command);
        }
    }
    return helve_has_capture(ctx);
}

static inline helve_cursor hv_wanted_cursor(helve_context *ctx) {
    const helve_hit *hit = helve_get_hovered(ctx);
    return hit && (unsigned)hit->cursor < HV_CURSOR_COUNT ? hit->cursor : HELVE_CURSOR_DEFAULT;
}

static inline helve_result hv_report_no_memory(helve_context *ctx) {
    return helve_report(ctx, HELVE_ERROR_OUT_OF_MEMORY, "An adapter ran out of memory.");
}

/* Resizes a block with the context's allocator, and reports a failure. A size of zero frees it. */
static inline void *hv_reallocate(helve_context *ctx, void *block, size_t size) {
    const helve_allocator allocator = helve_get_allocator(ctx);
    void *resized = allocator.reallocate(allocator.user, block, size);
    if (!resized && size > 0) {
        hv_report_no_memory(ctx);
    }
    return resized;
}

static inline helve_result hv_flatten_or_report(helve_context *ctx, helve_flattener *flattener,
                                                const helve_draw_data *data,
                                                const helve_text_data *text,
                                                helve_flat_data *flat) {
    const helve_result result = helve_flatten(flattener, data, text, flat);
    if (result == HELVE_OK) {
        return result;
    }
    return result == HELVE_ERROR_OUT_OF_MEMORY
               ? hv_report_no_memory(ctx)
               : helve_report(ctx, result, "The draw data could not be flattened.");
}

/* Gives a view the whole of a window. Returns false if the window has no area. */
static inline bool hv_fit_view(helve_view *view, int width, int height, double display_scale) {
    const helve_rect viewport_px = {0, 0, width / display_scale, height / display_scale};
    view->viewport_px = viewport_px;
    view->display_scale = display_scale;
    return width > 0 && height > 0;
}

#endif
