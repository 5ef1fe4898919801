/* What the keyframe and curve handles share: an array of keys on a plane, and its gestures. */
#ifndef HELVE_SRC_HANDLES_KEY_EDITOR_H
#define HELVE_SRC_HANDLES_KEY_EDITOR_H

#include "handles/keys.h"
#include "handles/parts.h"

#define HV_TANGENT_PX 44

typedef struct hv_key_editor {
    helve_context *ctx;
    helve_key *keys;
    size_t count;
    size_t capacity;
    size_t min_count;
    bool alone; /* a keyframe: its slopes count as they are stored, and both are shown */
    uint32_t excluded_modes;
    helve_handle *handle;      /* it has no variable, since the keys vary in number */
    helve_range times, values; /* to which keys can be dragged */
    double spacing;

    helve_vec3 corner;   /* where `min` lies in the scope */
    helve_vec2 min, max; /* keys at other times are not shown */
    helve_vec2 scale;    /* the scope's units per time and per value */

    /* The dragged key's index at the press and now; equal if there is none. */
    size_t grabbed, moved_to;
    bool
        holds_new_key; /* the key at `moved_to` is dragged by the curve's line, which inserted it */
} hv_key_editor;

static inline helve_vec3 hv_plot_point(const hv_key_editor *e, double time, double value) {
    return helve_add(e->corner,
                     helve_v3((time - e->min.x) * e->scale.x, (value - e->min.y) * e->scale.y, 0));
}

static inline helve_key hv_shown_key(const hv_key_editor *e, size_t index) {
    return e->alone ? e->keys[index] : hv_resolve_key(e->keys, e->count, index);
}

/* A slope's angle in the scope. */
static inline double hv_slope_angle_rad(const hv_key_editor *e, double slope) {
    return atan2(slope * e->scale.y, e->scale.x);
}

static inline bool hv_allows_mode(const hv_key_editor *e, uint32_t mode) {
    return mode < HELVE_TANGENT_MODE_COUNT && !(e->excluded_modes >> mode & 1U);
}

/* Whether a side in this mode has a tangent to drag. */
static inline bool hv_has_tangent(const hv_key_editor *e, uint32_t mode) {
    return mode <= HELVE_TANGENT_CLAMPED && hv_allows_mode(e, HELVE_TANGENT_FREE);
}

/* key_editor.c */

/* Opens the handle, which the caller closes, and checks the keys. Where the options have no limit,
 * `min` and `max` serve. */
void hv_open_keys(hv_key_editor *e, helve_id id, const helve_keyframe_options *options);

/* Offers the menu, and takes this frame's step of a gesture. It may change `count`. If the handle
 * was refused, it only puts back the keys of the drag which that cancelled. */
void hv_edit_keys(hv_key_editor *e);

/* Whether a click at this hit on the curve's line would insert a key, and at which time. */
bool hv_find_insertion(const hv_key_editor *e, const helve_hit *hit, double *time);

/* key_menu.c */

void hv_offer_key_menu(const hv_key_editor *e, size_t index);

/* Does nothing if the action is not allowed. */
void hv_apply_key_action(hv_key_editor *e, size_t index, uint32_t action);

/* keyframe.c */

void hv_draw_keys(const hv_key_editor *e);

#endif
