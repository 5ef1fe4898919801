#ifndef HELVE_SRC_CORE_OPTIONS_H
#define HELVE_SRC_CORE_OPTIONS_H

#include "math/options.h"

#include <helve/context.h>

#include <string.h>

/* As HV_AGREES, and reports a struct that does not. */
#define HV_CHECK_SIZE(ctx, type, given)                                                            \
    (HV_AGREES(given) ||                                                                           \
     helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT, HV_WRONG_SIZE(type)) == HELVE_OK)

/* `given`; or the defaults, if it is NULL or cannot be read. They last to the end of the block. */
#define HV_OPTIONS(ctx, type, given)                                                               \
    ((given) && HV_CHECK_SIZE(ctx, type, given) ? (given) : &(const type){0})

#endif
