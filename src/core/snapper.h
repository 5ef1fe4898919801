/* Snapping to features and to neighbours is reached only through these pointers, so that a program
 * that never turns it on links none of it. */
#ifndef HELVE_SRC_CORE_SNAPPER_H
#define HELVE_SRC_CORE_SNAPPER_H

#include <helve/drag.h>

struct hv_solver;

typedef enum hv_snapper_kind {
    HV_FEATURES,
    HV_NEIGHBOURS,
    HV_SNAPPER_KINDS
} hv_snapper_kind;

/* The start of each one's state. */
typedef struct hv_snapper {
    /* For a drag's latest pointer: improves on the solver's placement, if it can. */
    void (*place)(helve_context *ctx, struct hv_solver *solver, const helve_drag_options *options);
    void (*draw)(helve_context *ctx, const struct hv_solver *solver);
    void (*destroy)(helve_context *ctx);

    /* Of the features alone: for helve_feed_time and HELVE_INPUT_REST. */
    void (*tick)(helve_context *ctx, double seconds);
    void (*rest)(helve_context *ctx);
} hv_snapper;

#endif
