/* A key's context menu, and what its items do. */
#include "handles/key_editor.h"

#include <helve/menu.h>

#include <string.h>

#define SIDE_BITS ((uint32_t)HELVE_KEYFRAME_SET_BOTH)

static size_t list_modes(const hv_key_editor *e, const helve_key *key, uint32_t sides,
                         helve_menu_item items[HELVE_TANGENT_MODE_COUNT]) {
    static const struct {
        uint32_t mode;
        const char *label;
    } modes[HELVE_TANGENT_MODE_COUNT] = {{HELVE_TANGENT_AUTO, "Automatic"},
                                         {HELVE_TANGENT_CLAMPED, "Clamped automatic"},
                                         {HELVE_TANGENT_FREE, "Free"},
                                         {HELVE_TANGENT_LINEAR, "Linear"},
                                         {HELVE_TANGENT_CONSTANT, "Constant"}};
    size_t count = 0;
    for (int i = 0; i < HELVE_TANGENT_MODE_COUNT; i++) {
        const uint32_t mode = modes[i].mode;
        if (hv_allows_mode(e, mode)) {
            items[count++] = (helve_menu_item){
                sizeof *items, sides + mode, modes[i].label,
                .checked = (!(sides & HELVE_KEYFRAME_SET_IN) || key->in_mode == mode) &&
                           (!(sides & HELVE_KEYFRAME_SET_OUT) || key->out_mode == mode)};
        }
    }
    return count;
}

void hv_offer_key_menu(const hv_key_editor *e, size_t index) {
    static const char *const labels[3] = {"Left tangent", "Right tangent", "Both tangents"};
    helve_menu_item modes[3][HELVE_TANGENT_MODE_COUNT];
    helve_menu_item items[5] = {
        {sizeof *items, HELVE_KEYFRAME_DELETE, "Delete key", .disabled = e->count <= e->min_count},
        {.struct_size = sizeof *items}};
    size_t mode_count = 0;
    for (uint32_t i = 0; i < 3; i++) {
        mode_count = list_modes(e, &e->keys[index], HELVE_KEYFRAME_SET_IN * (i + 1), modes[i]);
        items[2 + i] = (helve_menu_item){sizeof *items, .label = labels[i], .submenu = modes[i],
                                         .submenu_count = mode_count};
    }
    helve_offer_menu(e->ctx, items, mode_count > 1 ? 5 : 1);
}

void hv_apply_key_action(hv_key_editor *e, size_t index, uint32_t action) {
    const uint32_t mode = action & ~SIDE_BITS;
    helve_key key = hv_shown_key(e, index); /* a side that becomes free keeps its slope */
    key.in_mode = action & HELVE_KEYFRAME_SET_IN ? mode : key.in_mode;
    key.out_mode = action & HELVE_KEYFRAME_SET_OUT ? mode : key.out_mode;
    if (action == HELVE_KEYFRAME_DELETE && e->count > e->min_count) {
        e->count--;
        memmove(e->keys + index, e->keys + index + 1, (e->count - index) * sizeof key);
    } else if (hv_allows_mode(e, mode) &&
               (key.in_mode != e->keys[index].in_mode || key.out_mode != e->keys[index].out_mode)) {
        e->keys[index] = key;
    } else {
        return;
    }
    helve_update_slopes(e->keys, e->alone ? 0 : e->count);
}
