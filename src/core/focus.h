/* The keyboard focus. Each function returns whether it had an effect. */
#ifndef HELVE_SRC_CORE_FOCUS_H
#define HELVE_SRC_CORE_FOCUS_H

#include "core/state.h"

/* Past the last part, the focus leaves helve, so that the host's own UI can have it. */
bool hv_move_focus(helve_context *ctx, bool backward);

/* Queues a whole gesture that nudges the focused part. */
bool hv_nudge_focus(helve_context *ctx, helve_vec2 direction);

#endif
