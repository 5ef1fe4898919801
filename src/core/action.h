#ifndef HELVE_SRC_CORE_ACTION_H
#define HELVE_SRC_CORE_ACTION_H

#include "core/state.h"

/* Queues a gesture that begins and commits with no step between. */
bool hv_queue_action(helve_context *ctx, const helve_hit *hit, uint32_t action);

#endif
