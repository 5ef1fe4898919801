/* The scene that the editor opens when it is given no file. */
#ifndef EDITOR_DEMO_DEMO_H
#define EDITOR_DEMO_DEMO_H

#include "viewport/camera.h"

#include <glib.h>

#define DEMO_FILE_NAME "demo.glb"

/* A whole .glb file, for document_open_bytes. Free it with g_bytes_unref. */
GBytes *demo_scene_bytes(void);

/* The view for which the scene was composed. */
viewport_camera demo_scene_camera(void);

#endif
