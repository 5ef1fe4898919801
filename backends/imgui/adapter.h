/* The adapter hooks into the start and the end of Dear ImGui's frame. At the start it feeds input,
 * so that the host gets the same answers before its calls as after them. At the end it knows what
 * the later widgets took, and which calls have stopped. */
#ifndef HELVE_BACKENDS_IMGUI_ADAPTER_H
#define HELVE_BACKENDS_IMGUI_ADAPTER_H

#include <helve/imgui.h>

#include "../shared/adapter.h"

#include <imgui.h>
#include <imgui_internal.h>

#if IMGUI_VERSION_NUM < 18900
#error "helve needs Dear ImGui 1.89 or later."
#endif

/* A call that the host makes in each frame, for one view. */
struct hv_imgui_call {
    helve_id key; /* the view's id, unless an earlier call of its frame had the same */
    helve_id view;
    ImGuiID place;    /* its window's id, or the adapter's if it is behind the windows */
    ImRect rect;      /* the part of the viewport that can be seen */
    uint32_t frame;   /* in which it was last made */
    uint32_t gaps[2]; /* the frames that it missed before each of the last two times */
    uint32_t repeats; /* how many later calls of that frame had its id */
    bool is_one_call; /* so the view is the adapter's own */
    bool is_disabled;
    bool has_stopped;
};

struct hv_imgui_calls {
    hv_imgui_call *items;
    uint32_t *slots; /* a hash table by key, of twice the capacity: an item's index plus 1, or 0 */
    uint32_t count;
    uint32_t capacity;
    uint32_t frame;
    hv_imgui_call latest; /* a copy, which has no place at the start of a frame */
};

/* It is both in a window and behind it if the host has cleared io.WantCaptureMouse there. */
struct hv_imgui_spot {
    ImGuiID window; /* or zero */
    bool is_behind;
};

struct hv_imgui_pointer {
    hv_imgui_spot spot;
    hv_imgui_spot pressed; /* where the buttons that are down were pressed, if on nothing */
    ImGuiID backdrop;      /* the last widget that was pressed and allows overlap */
    bool was_down;         /* these two are as the last frame ended */
    bool was_on_widget;
    bool is_wanted; /* by a handle, in this frame */
    bool fed_presses;
};

struct helve_imgui {
    helve_context *ctx;
    helve_flattener *flattener;
    ImGuiID id;
    ImGuiContext *hooked;
    hv_imgui_calls calls;
    hv_imgui_pointer pointer;
};

inline bool hv_imgui_is_disabled() {
    return (GImGui->CurrentItemFlags & ImGuiItemFlags_Disabled) != 0;
}

/* frame.cpp */

/* Makes sure that the current context's frames reach the adapter, from this one on. */
void hv_imgui_hook(helve_imgui *imgui);
void hv_imgui_unhook(helve_imgui *imgui);

/* view.cpp */

/* As helve_imgui_new_frame. A one-call view gets an id that no other has in this frame. */
bool hv_imgui_add_view(helve_imgui *imgui, helve_imgui_place place, helve_view *view,
                       bool is_one_call);

/* calls.cpp. A pointer to a call lasts until the next is noted, or the frame ends. */

hv_imgui_call *hv_imgui_find_call(const hv_imgui_calls *calls, helve_id key);

/* Finds or adds the call that is being made. Returns NULL if memory ran out. */
hv_imgui_call *hv_imgui_note_call(helve_imgui *imgui, helve_id view);

/* At the end of a frame: makes the calls that have stopped let go. */
void hv_imgui_stop_calls(helve_imgui *imgui);
void hv_imgui_free_calls(helve_imgui *imgui);

/* pointer.cpp */

helve_pointer hv_imgui_get_pointer();
void hv_imgui_cover(helve_context *ctx, helve_id view, bool covered);

void hv_imgui_feed_position(helve_imgui *imgui);

/* Presses wait for the call of their view, unless helve has the capture. */
void hv_imgui_feed_buttons(helve_imgui *imgui);

/* Tells Dear ImGui and the host that a handle is hovered or held, if one is. */
void hv_imgui_claim_pointer(helve_imgui *imgui);

/* Gives the pointer to the call that is being made, if it is over that and no widget has it. */
void hv_imgui_offer_pointer(helve_imgui *imgui, const hv_imgui_call &call);

/* At the end of a frame: takes or gives up a press, now that every widget has had its turn. */
void hv_imgui_settle_pointer(helve_imgui *imgui);

/* keys.cpp */

void hv_imgui_feed_keys(helve_imgui *imgui);

/* At the end of a frame in which helve has the capture: keeps the next frame's keys from the
 * widgets, and asks the platform for text. `window` may be NULL. */
void hv_imgui_claim_keys(helve_imgui *imgui, const ImGuiWindow *window);

#endif
