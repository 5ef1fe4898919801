/* The pointer: it goes to the handles first, and otherwise selects or moves the view. */
#ifndef EDITOR_TOOLS_POINTER_H
#define EDITOR_TOOLS_POINTER_H

#include "tools/input.h"

#include <helve/events.h>

/* A button that is down, and that no handle took. */
typedef struct pointer_gesture {
    uint32_t button; /* zero: there is no such gesture */
    helve_vec2 start_px;
    bool moved; /* too far to be a click */
} pointer_gesture;

typedef struct pointer_state {
    helve_vec2 position_px;
    bool has_position;
    bool has_left;      /* so position_px is only where it was last seen */
    unsigned modifiers; /* KEY_* */
    pointer_gesture selecting, navigating;
} pointer_state;

void pointer_press(editor *ed, helve_vec2 position_px, uint32_t button);
void pointer_move(editor *ed, helve_vec2 position_px);
void pointer_release(editor *ed, uint32_t button);
void pointer_leave(editor *ed);
void pointer_hold(editor *ed, unsigned modifiers);
void pointer_blur(editor *ed);
void pointer_cancel_selecting(editor *ed);

/* Where the pointer was last, or the middle of the viewport if it has not been there. */
helve_vec2 pointer_anchor(const editor *ed);

/* Moves the view as a trackpad does: it orbits; with Shift it pans, and with Ctrl it zooms. */
void pointer_swipe(editor *ed, helve_vec2 travel_px);

/* Magnifies what is under the pointer. */
void pointer_zoom(editor *ed, double factor);

/* As an editor_tool. */
void pointer_draw_box(editor *ed);
void pointer_handle_event(editor *ed, const helve_event *event);

#endif
