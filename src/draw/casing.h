/* A dark line behind each line that was drawn, which sets it off from a light background. */
#ifndef HELVE_SRC_DRAW_CASING_H
#define HELVE_SRC_DRAW_CASING_H

#include <helve/base.h>

/* What the open view has drawn so far, in the world and foreground layers. */
typedef struct hv_line_counts {
    uint32_t lines[2], instances[2];
} hv_line_counts;

hv_line_counts hv_count_lines(const helve_context *ctx);

/* Cases those that were drawn since. */
void hv_case_lines(helve_context *ctx, const hv_line_counts *since);

#endif
