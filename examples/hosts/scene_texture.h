/* Stands in for your renderer: draws lit boxes into a colour texture and a depth texture. */
#ifndef EXAMPLES_HOSTS_SCENE_TEXTURE_H
#define EXAMPLES_HOSTS_SCENE_TEXTURE_H

#include <helve/camera.h>

struct SceneTexture {
    unsigned framebuffer, color, depth, program, vertex_array;
    int width, height;
};

/* Fits the textures to the view, clears them, and binds their framebuffer until the end. */
void scene_texture_begin(SceneTexture *scene, const helve_view &view);
void scene_texture_end();

/* A cube with sides of 1, in a colour given as 0xRRGGBB. */
void scene_texture_draw_box(const SceneTexture &scene, const helve_trs &trs, unsigned color);

#endif
