/* Turns pointer input into steps. Each returns what helve_feed does. */
#ifndef HELVE_SRC_CORE_POINTER_H
#define HELVE_SRC_CORE_POINTER_H

#include "core/state.h"

bool hv_move_pointer(helve_context *ctx, const helve_pointer *pointer);
bool hv_warp_pointer(helve_context *ctx, const helve_pointer *pointer);
bool hv_press_button(helve_context *ctx, const helve_pointer *pointer, uint32_t button,
                     uint32_t click_count);
bool hv_release_button(helve_context *ctx, const helve_pointer *pointer, uint32_t button);
bool hv_poll_pointer(helve_context *ctx, const helve_pointer *pointer, uint32_t buttons);
bool hv_lose_pointer(helve_context *ctx, const helve_pointer *pointer);

/* Whether the pointer's primary button is down for something of the host's, such as a box
 * selection. No press can come then, so nothing is hovered. */
bool hv_is_sweeping(const hv_input *input);

/* Makes the primary button, which is down, the host's until its release. */
void hv_give_button_back(helve_context *ctx, const helve_pointer *pointer);

static inline bool hv_same_pointer(const helve_pointer *a, const helve_pointer *b) {
    return a->kind == b->kind && a->id == b->id;
}

/* A finger or a pen is less exact than a mouse. */
static inline bool hv_is_blunt(const helve_pointer *pointer) {
    return pointer->kind == HELVE_POINTER_TOUCH || pointer->kind == HELVE_POINTER_PEN;
}

/* Whether two states of a pointer point at the same place. */
bool hv_same_aim(const helve_pointer *a, const helve_pointer *b);

#endif
