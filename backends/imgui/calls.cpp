/* Remembers the host's calls from frame to frame, and notices those that stop. */
#include "adapter.h"

#include <helve/menu.h>
#include <helve/view.h>

#define LEAST_CAPACITY 8U /* a power of two */

/* The frames after which a call is forgotten, whatever its pace was. */
#define MAX_MISSED 90U

/* The key's slot, or else the empty one where it belongs. */
static uint32_t *slot_of(const hv_imgui_calls *calls, helve_id key) {
    const uint32_t mask = 2 * calls->capacity - 1;
    uint32_t at = static_cast<uint32_t>(helve_id_child(key, 0)) & mask;
    while (calls->slots[at] && calls->items[calls->slots[at] - 1].key != key) {
        at = (at + 1) & mask;
    }
    return &calls->slots[at];
}

static void fill_slots(hv_imgui_calls *calls) {
    memset(calls->slots, 0, 2 * sizeof *calls->slots * calls->capacity);
    for (uint32_t i = 0; i < calls->count; i++) {
        *slot_of(calls, calls->items[i].key) = i + 1;
    }
}

/* The slots follow the items in one block. */
static bool grow(helve_context *ctx, hv_imgui_calls *calls) {
    const uint32_t capacity = ImMax(LEAST_CAPACITY, 2 * calls->capacity);
    void *block =
        hv_reallocate(ctx, calls->items, capacity * (sizeof(hv_imgui_call) + 2 * sizeof(uint32_t)));
    if (!block) {
        return false;
    }
    calls->items = static_cast<hv_imgui_call *>(block);
    calls->slots = reinterpret_cast<uint32_t *>(calls->items + capacity);
    calls->capacity = capacity;
    fill_slots(calls);
    return true;
}

hv_imgui_call *hv_imgui_find_call(const hv_imgui_calls *calls, helve_id key) {
    const uint32_t slot = calls->items ? *slot_of(calls, key) : 0;
    return slot ? &calls->items[slot - 1] : nullptr;
}

hv_imgui_call *hv_imgui_note_call(helve_imgui *imgui, helve_id view) {
    hv_imgui_calls *calls = &imgui->calls;
    helve_id key = view;
    hv_imgui_call *call = hv_imgui_find_call(calls, key);
    while (call && call->frame == calls->frame) {
        key = helve_id_child(key, ++call->repeats);
        call = hv_imgui_find_call(calls, key);
    }
    if (call) {
        call->gaps[1] = call->gaps[0];
        call->gaps[0] = calls->frame - call->frame - 1;
    } else if ((calls->items && calls->count < calls->capacity) || grow(imgui->ctx, calls)) {
        uint32_t *slot = slot_of(calls, key);
        call = &calls->items[calls->count];
        *call = hv_imgui_call{};
        call->key = key;
        *slot = ++calls->count;
    } else {
        return nullptr;
    }
    call->frame = calls->frame;
    call->repeats = 0;
    call->has_stopped = false;
    return call;
}

static bool holds_input(helve_context *ctx, helve_id view) {
    const helve_gesture gesture = helve_get_gesture(ctx);
    const helve_menu *menu = helve_get_menu(ctx);
    return (gesture.phase != HELVE_PHASE_NONE && gesture.grab.view == view) ||
           (menu && menu->hit.view == view);
}

/* A view that the host wrote out keeps its shapes if it can, for the host may still draw them. */
static void stop(helve_context *ctx, hv_imgui_call *call) {
    call->has_stopped = true;
    if (call->is_one_call || holds_input(ctx, call->view)) {
        helve_remove_view(ctx, call->view);
    } else {
        hv_imgui_cover(ctx, call->view, true);
    }
}

void hv_imgui_stop_calls(helve_imgui *imgui) {
    hv_imgui_calls *calls = &imgui->calls;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < calls->count; i++) {
        hv_imgui_call *call = &calls->items[i];
        /* A view that is always slower than the frames may miss twice as many as it usually does.
         */
        const uint32_t allowed = ImMin(2 * ImMin(call->gaps[0], call->gaps[1]), MAX_MISSED);
        const uint32_t missed = calls->frame - call->frame;
        /* A repeated call of the host's own view leaves that view to the first. */
        const bool has_view = call->key == call->view;
        if (missed > allowed && has_view) {
            stop(imgui->ctx, call);
        }
        if (missed <= (call->is_one_call || !has_view ? 0 : MAX_MISSED)) {
            calls->items[kept++] = *call;
        }
    }
    if (kept < calls->count) {
        calls->count = kept;
        fill_slots(calls);
    }
    calls->latest.place = 0;
    calls->frame++;
}

void hv_imgui_free_calls(helve_imgui *imgui) {
    for (uint32_t i = 0; i < imgui->calls.count; i++) {
        hv_imgui_call *call = &imgui->calls.items[i];
        if (call->is_one_call) {
            helve_remove_view(imgui->ctx, call->view);
        } else {
            hv_imgui_cover(imgui->ctx, call->view, false);
        }
    }
    hv_reallocate(imgui->ctx, imgui->calls.items, 0);
}
