/* A frame, worked out into what its passes need. */
#ifndef EDITOR_VIEWPORT_RENDER_SHOT_H
#define EDITOR_VIEWPORT_RENDER_SHOT_H

#include "viewport/render/materials.h"
#include "viewport/renderer.h"

typedef struct shot {
    const viewport_frame *frame;
    int width, height; /* in physical pixels */
    double display_scale;
    helve_vec3 right, up, forward;
    helve_mat4 projection;
    mesh_pass pass; /* the shaded one, whose origin is the eye */
    helve_bounds scene_bounds;
    bool software; /* the device draws with the processor */
    bool draft;    /* speed comes before quality */
} shot;

#endif
