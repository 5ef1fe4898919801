/* Gives helve the scene's features and the selection's neighbours to snap to. */
#ifndef EDITOR_TOOLS_SNAPPING_H
#define EDITOR_TOOLS_SNAPPING_H

#include "tools/input.h"

#include <helve/snap.h>

/* Callbacks whose user is the editor: the whole scene, and the selection alone. */
helve_features_fn snapping_offer_scene, snapping_offer_selection;

/* As an editor_tool. */
void snapping_run(editor *ed);

#endif
