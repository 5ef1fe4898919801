/* A page of the gallery: one short file in pages/, which the build finds by itself.
 *
 * To write one, copy pages/gizmo_translate.c to pages/NAME.c and name its page NAME_page. Keep the
 * values that it edits in static variables, and use only helve's public headers and this one.
 *
 *     ./gallery NAME                 opens it in a window
 *     scripts/make-pictures NAME     writes docs/images/gallery/NAME.png, with no display
 *     ctest --test-dir build -R examples/gallery
 *                                    gives every page random input, and fails on any report
 *
 * Y is up and the ground is at Y = 0. The default camera shows about three units around the origin.
 * Each time a page opens it gets a new context, so its style, tools and meshes need no undoing. */
#ifndef GALLERY_PAGE_H
#define GALLERY_PAGE_H

#include <helve/helve.h>

/* The list shows pages by section, then by `order`, then by name. */
typedef enum gallery_section {
    GALLERY_GIZMO,
    GALLERY_TUTORIAL,
    GALLERY_DRAWING,
    GALLERY_CAPS,
    GALLERY_HANDLES,
    GALLERY_SHAPE_HANDLES, /* arcs, bounds, joints and curves */
    GALLERY_VISUALIZERS,
    GALLERY_TOOLS, /* tools, widgets, undo and debugging */
    GALLERY_SECTION_COUNT
} gallery_section;

typedef struct gallery_camera {
    helve_vec3 eye; /* left zero, it is the default distance and direction from the target */
    helve_vec3 target;
    bool orthographic;
} gallery_camera;

typedef enum gallery_action {
    GALLERY_NOTHING,
    GALLERY_HOVER,
    GALLERY_CLICK,
    GALLERY_CONTEXT_CLICK,
    GALLERY_DRAG /* the last gesture of a picture keeps the button down */
} gallery_action;

/* What the pointer does before the page's picture is taken. */
typedef struct gallery_gesture {
    gallery_action action;
    const char *control; /* where: a part of the control helve_id_of(control), outside any scope */
    uint32_t part;
    helve_vec3 at_world;  /* or, with no control, where this point appears */
    helve_vec2 offset_px; /* from either place */
    helve_vec2 drag_px;
    uint32_t modifiers;
} gallery_gesture;

#define GALLERY_MAX_GESTURES 6

/* Only the title, the caption and `frame` are needed. */
typedef struct gallery_page {
    const char *title;
    const char *caption; /* one line, of at most 100 characters */
    gallery_section section;
    int order;
    gallery_camera camera;
    bool no_ground;
    gallery_gesture picture[GALLERY_MAX_GESTURES];

    void (*open)(helve_context *ctx);                             /* before the first frame */
    void (*frame)(helve_context *ctx);                            /* inside the view */
    void (*event)(helve_context *ctx, const helve_event *event);  /* after the view has ended */
    void (*after_frame)(helve_context *ctx);                      /* after the events */
    void (*key)(helve_context *ctx, char letter, bool with_ctrl); /* unused by helve; Shift: 'Z' */
    void (*close)(helve_context *ctx);                            /* before ctx is destroyed */
} gallery_page;

/* The host's side, for `frame` to call. The solids are in the host's scene, not helve's shapes:
 * they are in the world whatever the scope, and they hide shapes of the world layer. */

/* A cube with sides of 1 about the origin, transformed. */
void gallery_place_cube(const helve_trs *pose);
void gallery_place_cube_matrix(const helve_mat4 *matrix);
void gallery_place_box(helve_vec3 centre, helve_vec3 half_size);

/* The next button of a row in the bottom left corner. Returns true when it is clicked. As a
 * gesture's `control`, its name is its text. */
bool gallery_button(helve_context *ctx, const char *text, bool selected);

/* A square picture with transparent corners, for sprites and textured triangles. */
helve_texture gallery_texture(void);

/* The camera that the user orbits. A change shows in the next frame. */
gallery_camera *gallery_get_camera(void);

#endif
