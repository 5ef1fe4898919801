/* Between the doubles of the world and the floats of vertices and shaders. */
#ifndef EDITOR_VIEWPORT_FLOATS_H
#define EDITOR_VIEWPORT_FLOATS_H

#include <helve/math.h>

static inline helve_vec3 load_vec3(const float *floats) {
    return helve_v3(floats[0], floats[1], floats[2]);
}

static inline void store_vec3(float *floats, helve_vec3 v) {
    floats[0] = (float)v.x;
    floats[1] = (float)v.y;
    floats[2] = (float)v.z;
}

static inline void store_vec4(float *floats, helve_vec3 v, double w) {
    store_vec3(floats, v);
    floats[3] = (float)w;
}

static inline void store_mat4(float *floats, const helve_mat4 *matrix) {
    for (int i = 0; i < 16; i++) {
        floats[i] = (float)matrix->m[i];
    }
}

/* A world matrix as seen from `origin`, so that large coordinates cancel before any rounding. */
static inline helve_mat4 relative_to(helve_mat4 world, helve_vec3 origin) {
    world.m[12] -= origin.x;
    world.m[13] -= origin.y;
    world.m[14] -= origin.z;
    return world;
}

#endif
