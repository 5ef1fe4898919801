/* The scope stack, and the spans that follow from it. */
#ifndef HELVE_SRC_CORE_SCOPE_H
#define HELVE_SRC_CORE_SCOPE_H

#include "core/state.h"

/* Empties the stack, and sets its base up for the open view, if there is one. */
void hv_reset_scopes(helve_context *ctx);

/* Returns false past the depth limit. The level must be popped all the same. */
bool hv_push_frame(helve_context *ctx);
helve_status hv_pop_frame(helve_context *ctx);

/* Ends the growing span and starts the one that the scope now asks for. Call after any change of
 * control, part, layer or picking. */
void hv_restart_span(helve_context *ctx);

/* Ends the growing span, and starts none. */
void hv_end_span(helve_context *ctx);

/* Closes and reports the scopes and controls that were left open above `depth`. */
void hv_unwind(helve_context *ctx, int depth);

#endif
