/* Lets the next click pick a point of the scene, for whichever tool asked, and offers helve the
 * scene's features for that and for snapping. */
#ifndef EDITOR_WORKSPACE_PICKER_H
#define EDITOR_WORKSPACE_PICKER_H

#include "workspace/workspace.h"

#include <helve/snap.h>

typedef struct point_request {
    const char *hint; /* for the status line */
    helve_features_fn *offer;
    void (*take)(workspace *ws, void *user, helve_vec3 position_world);
    void (*preview)(workspace *ws, void *user, helve_vec3 position_world); /* draws; may be NULL */
    bool once_took_vertices; /* and still does, under the first rules */
} point_request;

/* The request is a constant. NULL cancels it. */
void picker_ask(workspace *ws, const point_request *request, void *user);

/* Callbacks whose user is the workspace: the whole scene, the selection alone, and all but that. */
helve_features_fn offer_scene, offer_selection, offer_unselected;

#endif
