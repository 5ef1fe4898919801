/* The gallery without a window or a renderer: its pages, the open one, and its frames. */
#ifndef GALLERY_GALLERY_H
#define GALLERY_GALLERY_H

#include "page.h"

typedef struct gallery_entry {
    const char *name;
    const gallery_page *page;
} gallery_entry;

/* In the list's order, once gallery_start has run. The build writes this array. */
extern gallery_entry gallery_entries[];
extern const int gallery_entry_count;

extern const char *const gallery_section_titles[GALLERY_SECTION_COUNT];

#define GALLERY_MAX_CUBES 256

/* What the renderer needs of the latest frame. */
typedef struct gallery_scene {
    helve_view view;
    helve_mat4 cubes[GALLERY_MAX_CUBES];
    int cube_count;
    bool has_ground;
} gallery_scene;

/* Sorts the pages. `texture` becomes gallery_texture. Reports go to standard error. */
void gallery_start(helve_texture texture);

/* The index of a page, or -1. */
int gallery_find(const char *name);

/* Closes the open page, if any, and opens another with a new context. Exits if memory runs out. */
void gallery_open(int index);
void gallery_close(void);

int gallery_open_index(void);
helve_context *gallery_context(void);
const gallery_scene *gallery_get_scene(void);

/* How many failures the pages' contexts have reported. */
int gallery_report_count(void);

/* Runs one frame of the open page. */
void gallery_frame(helve_rect viewport_px, double display_scale, bool with_caption);

/* Whether another frame would differ with no more input. */
bool gallery_needs_frame(void);

/* Input that helve did not use. */
void gallery_orbit(helve_vec2 travel_px);
void gallery_zoom(double steps);
void gallery_key(char letter, bool with_ctrl);

/* Plays the gestures of the open page's picture. Returns false, having said why on standard error,
 * if one finds nothing to point at. */
bool gallery_pose_for_picture(helve_rect viewport_px);

#endif
