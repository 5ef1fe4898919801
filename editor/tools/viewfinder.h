/* Looking through one of the scene's cameras. */
#ifndef EDITOR_TOOLS_VIEWFINDER_H
#define EDITOR_TOOLS_VIEWFINDER_H

#include "tools/input.h"
#include "viewport/camera.h"

typedef struct viewfinder {
    int node; /* the view follows it until the user moves the view; or DOCUMENT_NONE */
    viewport_camera before; /* the view to go back to */
    viewport_camera placed; /* as we last set it */
} viewfinder;

/* Before each frame: keeps the view on the camera. */
void viewfinder_follow(editor *ed);

/* As an editor_tool: dims what lies outside the camera's picture. */
void viewfinder_run(editor *ed);

#endif
