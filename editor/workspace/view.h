/* Moving the view. */
#ifndef EDITOR_WORKSPACE_VIEW_H
#define EDITOR_WORKSPACE_VIEW_H

#include "workspace/workspace.h"

/* The view of a scene that has just opened. No bit of it depends on the view before. */
viewport_camera view_home(workspace *ws);
void view_reset(workspace *ws);

/* Makes the surface under a pixel what the view turns about, and pans and zooms at. */
void view_focus_under(workspace *ws, helve_vec2 position_px);

/* Orbits; with Shift it pans, and with Ctrl it zooms. In flight it turns where it stands. */
void view_steer(workspace *ws, helve_vec2 anchor_px, helve_vec2 travel_px);

/* Flies to the right, up and forward, each for so many seconds. */
void view_fly(workspace *ws, helve_vec3 seconds);

/* The rotation of a glTF camera that sees what the view does. */
helve_quat view_rotation(const viewport_camera *camera);

#endif
