/* What the library's upper layers need of a context, and the author of a handle does not. */
#ifndef HELVE_SRC_CORE_SERVICES_H
#define HELVE_SRC_CORE_SERVICES_H

#include "core/map.h"

#include <helve/math.h>

/* As HELVE_TOPIC_VIEW, but once the view's gesture has had its step or has been given up; and also
 * for a view that was refused. With no subject, it says that gestures were dropped between views.
 * "helveend". */
#define HV_TOPIC_AFTER_VIEW 0x68656C7665656E64U

void hv_tell_of_dropped_gestures(helve_context *ctx);

/* An empty map, which is the caller's until it next calls the context. */
hv_map *hv_borrow_map(helve_context *ctx);

/* A size of helve's own that is not in the style, at the open view's `style_scale`. */
double hv_sized(const helve_context *ctx, double size_px);

/* The gizmo's own, which starts zeroed and lasts as long as the context. `size` is always the same.
 * NULL if memory ran out, which is reported. */
void *hv_gizmo_memory(helve_context *ctx, size_t size);

/* Whether the scope's matrix is the identity. */
bool hv_scope_is_world(const helve_context *ctx);

/* Whether the host has ever wrapped floats. */
bool hv_has_wrappers(const helve_context *ctx);

/* Whether input means what it did in recordings of version 1, because one is being replayed. */
bool hv_replays_version_1(const helve_context *ctx);

/* Adds helve_id_child(control, part) for each part that a view has drawn outside the
 * world layer, where no scene hides it. Returns false on failure. */
bool hv_find_unhidden_parts(helve_context *ctx, helve_id view, hv_map *parts);

/* Inside a control: from the next change of part on, its shapes are not picked where the view's
 * opaque surfaces hide them. */
void hv_let_surfaces_cover(helve_context *ctx);

/* What a span with HV_SPAN_COVERABLE needs of the open view. */
void hv_prepare_cover(helve_context *ctx);

/* In a view: the id that a control `id` has inside helve_push_id(parent), if it would be in no
 * state; or else zero. One that only draws then need not be begun, but must be counted, so that a
 * second with its id is reported. */
helve_id hv_find_idle_control(const helve_context *ctx, helve_id parent, helve_id id);
void hv_count_control(helve_context *ctx, helve_id control);

/* Brackets the open view's one run of foreground shapes that hides nothing from picking. */
void hv_spare_from_covering(helve_context *ctx, bool begins);

/* The open view's marquee in this frame or the last, or zero. */
helve_id hv_find_marquee(const helve_context *ctx);

/* In a view: helve_set_matrix, for one that has been checked. */
void hv_set_finite_matrix(helve_context *ctx, const helve_mat4 *matrix);

#endif
