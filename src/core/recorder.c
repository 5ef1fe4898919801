/* Writes a recording. It is complete, header and all, after every entry. */
#include "core/entry.h"
#include "core/gesture.h"
#include "core/menu.h"
#include "core/sort.h"
#include "core/views.h"

#include <helve/recording.h>

#include <string.h>

/* Adds the bytes of an entry, and any that follow it, or else ends the recording. */
static void append(helve_context *ctx, const hv_codec *entry, const void *tail, size_t tail_size) {
    hv_recording *recording = &ctx->recording;
    uint8_t *added = recording->add && tail_size < HV_MAX_ITEMS
                         ? hv_append(&ctx->allocator, &recording->bytes, entry->at + tail_size, 1)
                         : NULL;
    if (!added) {
        if (recording->add) {
            helve_stop_recording(ctx);
            helve_report(ctx, HELVE_ERROR_OUT_OF_MEMORY,
                         "The recording has stopped: memory ran out, or it reached 1 GiB.");
        }
        return;
    }
    memcpy(added, entry->bytes, entry->at);
    if (tail_size > 0) {
        memcpy(added + entry->at, tail, tail_size);
    }
    recording->checksum = hv_checksum(recording->checksum, added, entry->at + tail_size);
    hv_codec codec = {recording->bytes.items, HV_HEADER_SIZE, HV_MAGIC_SIZE, .writing = true};
    hv_code_header(&codec,
                   &(hv_header){HELVE_RECORDING_VERSION, recording->bytes.count - HV_HEADER_SIZE,
                                recording->checksum});
}

/* Adds an entry, unless it equals the one at the offset `*last`, which it then replaces. `last` may
 * be NULL. Returns whether it differed. */
static bool add_if_new(helve_context *ctx, hv_entry entry, uint32_t *last, const void *note) {
    const hv_array *bytes = &ctx->recording.bytes;
    uint8_t coded[HV_MAX_ENTRY_SIZE];
    hv_codec codec = {coded, sizeof coded, .writing = true, .version = HELVE_RECORDING_VERSION};
    hv_code_entry(&codec, &entry);
    if (last && *last > 0 && memcmp((const uint8_t *)bytes->items + *last, coded, codec.at) == 0) {
        return false;
    }
    const uint32_t offset = bytes->count;
    append(ctx, &codec, note, note ? entry.note_size : 0);
    if (last && bytes->count > offset) {
        *last = offset;
    }
    return true;
}

static void add(helve_context *ctx, const hv_entry *entry) {
    hv_recording *recording = &ctx->recording;
    add_if_new(ctx, (hv_entry){HV_ENTRY_SETTINGS, .settings = ctx->settings},
               &recording->last_settings, NULL);
    if (!add_if_new(ctx, *entry, entry->type == HV_ENTRY_FRAME ? &recording->last_view : NULL,
                    NULL)) {
        add_if_new(ctx, (hv_entry){.type = HV_ENTRY_SAME_FRAME}, NULL, NULL);
    }
}

static void add_input(helve_context *ctx, helve_input input) {
    HV_RECORD(ctx, HV_ENTRY_INPUT, .input = input);
}

static bool ended_before(const void *a, const void *b) {
    return (*(hv_view *const *)a)->ended_at < (*(hv_view *const *)b)->ended_at;
}

/* A frame of each view, in the order in which they ended, gives the first press its shapes. */
static void add_views(helve_context *ctx) {
    const size_t count = ctx->views.all.count;
    hv_array copy = {0};
    hv_view **views = hv_add(ctx, &copy, count, sizeof(hv_view *));
    for (size_t i = 0; views && i < count; i++) {
        views[i] = hv_view_at(ctx, i);
    }
    if (!views || !hv_sort(ctx, views, count, sizeof(hv_view *), ended_before)) {
        helve_stop_recording(ctx);
    }
    for (size_t i = 0; views && i < count; i++) {
        if (!views[i]->dormant) {
            HV_RECORD(ctx, HV_ENTRY_FRAME, .view = views[i]->given);
        }
        if (views[i]->covered) {
            add_input(ctx, (helve_input){.type = HELVE_INPUT_COVER,
                                         .view = views[i]->given.id,
                                         .ui_has_pointer = true});
        }
    }
    hv_free_array(&ctx->allocator, &copy);
}

/* Entries that bring any context into the state of this one. */
static void add_present_state(helve_context *ctx) {
    const hv_input *input = &ctx->input;
    add_input(ctx, (helve_input){.type = HELVE_INPUT_FOCUS_LOST});
    /* Buttons that are already down must grab nothing. */
    add_input(ctx, (helve_input){.type = HELVE_INPUT_UI, .ui_has_pointer = true});
    for (const hv_buttons *slot = input->buttons; slot < input->buttons + HV_MAX_POINTERS; slot++) {
        if (slot->held) {
            add_input(ctx, (helve_input){.type = HELVE_INPUT_POLL,
                                         .pointer = {slot->kind, slot->id, .ray.direction.z = 1},
                                         .buttons = slot->held});
        }
    }
    add_input(ctx, (helve_input){.type = HELVE_INPUT_UI, .ui_has_pointer = input->ui_has_pointer});
    add_input(ctx, (helve_input){.type = input->has_pointer ? HELVE_INPUT_MOVE : HELVE_INPUT_LEAVE,
                                 .pointer = input->pointer});
    add_input(ctx, (helve_input){.type = HELVE_INPUT_MODIFIERS, .modifiers = input->modifiers});
    HV_RECORD(ctx, HV_ENTRY_FOCUS, .focus = ctx->focus);
    add_views(ctx);
}

helve_result helve_start_recording(helve_context *ctx) {
    if (ctx->view || helve_is_dragging(ctx) || hv_has_steps(ctx)) {
        return helve_report(ctx, HELVE_ERROR_OUT_OF_ORDER,
                            "A recording cannot start inside a view, or during a drag.");
    }
    hv_recording *recording = &ctx->recording;
    *recording = (hv_recording){.bytes = recording->bytes, .checksum = HV_EMPTY_CHECKSUM};
    recording->bytes.count = 0;
    void *header = hv_add(ctx, &recording->bytes, HV_HEADER_SIZE, 1);
    if (header) {
        memcpy(header, HV_RECORDING_MAGIC, HV_MAGIC_SIZE);
        recording->add = add;
        hv_close_menu(ctx);
        add_present_state(ctx);
    }
    if (!recording->add) {
        recording->bytes.count = 0;
        return HELVE_ERROR_OUT_OF_MEMORY;
    }
    return HELVE_OK;
}

void helve_stop_recording(helve_context *ctx) {
    ctx->recording.add = NULL;
}

void helve_record_note(helve_context *ctx, const void *note, size_t size) {
    if (ctx->view) {
        helve_report(ctx, HELVE_ERROR_OUT_OF_ORDER, "A note belongs between views.");
    } else if (!note || size >= HV_MAX_ITEMS) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "A note is missing, or takes 1 GiB or more.");
    } else if (ctx->recording.add) {
        add_if_new(ctx, (hv_entry){HV_ENTRY_NOTE, .note_size = (uint32_t)size}, NULL, note);
    }
}

const void *helve_get_recording(const helve_context *ctx, size_t *size) {
    const hv_array *bytes = &ctx->recording.bytes;
    if (size) {
        *size = bytes->count;
    }
    return bytes->count > 0 ? bytes->items : NULL;
}
