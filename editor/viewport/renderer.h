/* Draws the viewport with OpenGL 3.3 or OpenGL ES 3.0. Every call needs the context to be current
 * in which the renderer was made. Calls change that context's state freely. */
#ifndef EDITOR_VIEWPORT_RENDERER_H
#define EDITOR_VIEWPORT_RENDERER_H

#include "viewport/camera.h"
#include "viewport/scene.h"

#include <helve/draw_data.h>

#define VIEWPORT_ERROR (viewport_error_quark())
GQuark viewport_error_quark(void);

typedef enum viewport_error {
    VIEWPORT_ERROR_NO_GRAPHICS, /* no usable OpenGL */
    VIEWPORT_ERROR_DRAWING,     /* this frame cannot be drawn, such as for its size */
} viewport_error;

/* Everything that decides a picture. Zero is the default of each option. */
typedef struct viewport_frame {
    viewport_scene *scene;
    viewport_camera camera;
    helve_vec2 size_px;
    double display_scale;   /* the picture's size is `size_px` times this, rounded; default 1 */
    document_ids selection; /* outlined with their descendants; the last is active */
    const helve_draw_data *overlay; /* of the same camera and size, or NULL */
    /* A lens's clip planes, of which a far one of 0 is infinite. By default they follow the scene.
     */
    double near_clip, far_clip;
    bool light_theme;
    bool hide_grid;
    bool hide_shadows;
    bool scene_lights_only; /* turns the built-in studio lighting off */
    /* Set this during navigation, drags and playback, and draw once more without it afterwards.
     * A software renderer then gives up antialiasing, and if need be resolution. */
    bool in_motion;
    /* Textures that are not on the device after this long wait for later frames, each of which
     * takes at least one. By default none waits. */
    int64_t upload_time_us;
} viewport_frame;

/* One renderer serves any succession of scenes, and keeps no pointer to them between calls. */
typedef struct viewport_renderer viewport_renderer;

viewport_renderer *viewport_renderer_new(GError **error);
void viewport_renderer_free(viewport_renderer *renderer);

/* Draws into an 8-bit framebuffer of the picture's size, which needs no depth, and leaves it bound.
 * If only the overlay or the selection changed, the scene is not drawn again. */
bool viewport_renderer_draw(viewport_renderer *renderer, const viewport_frame *frame,
                            uint32_t framebuffer, GError **error);

/* Rows from the top down, 3 bytes of sRGB a pixel. */
typedef struct viewport_picture {
    int width, height;
    uint8_t *rgb; /* the caller frees it with g_free */
} viewport_picture;

/* These draw the frame off screen, into memory or into a PNG file. */
bool viewport_renderer_capture(viewport_renderer *renderer, const viewport_frame *frame,
                               viewport_picture *picture, GError **error);
bool viewport_renderer_write_png(viewport_renderer *renderer, const viewport_frame *frame,
                                 const char *path, GError **error);

/* The next sentence that drawing has to tell the user, such as of an image that does not decode, or
 * NULL. Each comes once. Free it with g_free. Needs no current context. */
char *viewport_renderer_take_warning(viewport_renderer *renderer);

/* What the last frame cost. */
typedef struct viewport_stats {
    bool scene_drawn; /* false: its picture was reused */
    bool shadows_drawn;
    bool textures_waiting; /* so draw again */
    int draw_calls;        /* of the scene's meshes */
    int instances;         /* meshes in view */
} viewport_stats;
viewport_stats viewport_renderer_stats(const viewport_renderer *renderer);

#endif
