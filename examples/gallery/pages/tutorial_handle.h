/* The tutorial's own handle, which its last page uses too. */
#ifndef GALLERY_TUTORIAL_HANDLE_H
#define GALLERY_TUTORIAL_HANDLE_H

#include <helve/helve.h>

/* Edits how far a door of this width is open, from 0 to 135 degrees. The hinge is the scope's Y
 * axis, and the shut door lies along X. */
helve_status hinge_handle(helve_context *ctx, helve_id id, double width, double *angle_deg,
                          const helve_handle_options *options);

/* Puts a door of width 1 into the gallery's scene, and makes the middle of its hinge the scope. */
void enter_door(helve_context *ctx, helve_vec3 hinge, double angle_deg);

#endif
