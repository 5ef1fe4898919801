/* The keyboard focus. Each function returns whether it had an effect. */
#ifndef HELVE_SRC_CORE_FOCUS_H
#define HELVE_SRC_CORE_FOCUS_H

#include "core/state.h"

/* Gives the focus to the first part that takes it. */
bool hv_enter_focus(helve_context *ctx);

/* Only if a part has it. Past the last one it leaves helve, so that the host's own UI can have it.
 */
bool hv_move_focus(helve_context *ctx, bool backward);

/* Queues a whole gesture that nudges the focused part. */
bool hv_nudge_focus(helve_context *ctx, helve_vec2 direction);

#endif
