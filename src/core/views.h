/* The context's views, and which of them the host is still drawing.
 *
 * The core has no clock, so it counts rounds: one starts whenever a view begins for the second
 * time in the present one. A view that misses too many falls dormant until it begins again.
 * While no view is drawn no round passes, and only a clock that the host feeds can tell. */
#ifndef HELVE_SRC_CORE_VIEWS_H
#define HELVE_SRC_CORE_VIEWS_H

#include "core/state.h"

static inline hv_view *hv_view_at(const helve_context *ctx, size_t index) {
    return ((hv_view **)ctx->views.all.items)[index];
}

hv_view *hv_find_view(const helve_context *ctx, helve_id id);

/* Returns NULL if memory ran out, which is reported. */
hv_view *hv_add_view(helve_context *ctx, helve_id id);
void hv_delete_view(helve_context *ctx, hv_view *view);
void hv_free_views(helve_context *ctx);

/* Discards a view's shapes. */
void hv_empty_view(hv_view *view);

/* Counts a frame of a view that is about to begin. */
void hv_count_frame(helve_context *ctx, hv_view *view);

/* Whether a view has missed more rounds than its pace so far explains, or does not exist. */
bool hv_is_overdue(const helve_context *ctx, helve_id id);

/* Makes every view dormant but the open one. */
void hv_hide_views(helve_context *ctx);

void hv_set_wants_redraw(helve_context *ctx, hv_view *view, bool wanted);

#endif
