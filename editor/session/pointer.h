/* The pointer goes to helve first, and otherwise moves the view. */
#ifndef EDITOR_SESSION_POINTER_H
#define EDITOR_SESSION_POINTER_H

#include "session/editor.h"

void pointer_press(workspace *ws, helve_vec2 position_px, uint32_t button, bool is_double);
void pointer_move(workspace *ws, helve_vec2 position_px);
void pointer_release(editor *ed, uint32_t button);
void pointer_leave(workspace *ws);
void pointer_hold(workspace *ws, unsigned modifiers);
void pointer_blur(workspace *ws);

#endif
