/* Memory that lasts while a control is open, so that a host need not allocate what may grow. */
#ifndef HELVE_SRC_CORE_CONTROL_MEMORY_H
#define HELVE_SRC_CORE_CONTROL_MEMORY_H

#include <helve/base.h>

#define HV_CONTROL_MEMORY 384

typedef union hv_control_block {
    char bytes[HV_CONTROL_MEMORY];
    double aligned;
    void *pointer;
} hv_control_block;

/* The block of the control that has just begun. If that did not open, or memory runs out, which is
 * reported, it is the context's `void_block`, which all such controls share. */
void *hv_control_memory(helve_context *ctx);

void hv_free_control_memory(helve_context *ctx);

#endif
