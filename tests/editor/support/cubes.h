/* An editor on cubes.gltf, driven by script lines.
 *
 * The view is 800 x 600 and orthographic, down -Z at 50 px a unit, with the origin at (400, 300).
 * Each cube has a side of 2. */
#ifndef TESTS_EDITOR_SUPPORT_CUBES_H
#define TESTS_EDITOR_SUPPORT_CUBES_H

#include "script/player.h"
#include "support/check.h"

/* The scene's nodes, and where those with a cube are. */
enum {
    TARGET,     /* 0 0 0 */
    BEHIND,     /* 0 0 -5 */
    RIGHT_SIDE, /* 5 0 0 */
    MATRIX,     /* -5 0 0; a matrix node whose X axis is 0.8 0.6 0 */
    FLAT,       /* has an X scale of zero */
    CRUSHED,    /* its child */
    LAMP,
    EYE,
    PARENT, /* 0 -4 0, turned a quarter about Z; no cube */
    CHILD   /* 4 -4 0 */
};

editor *open_cubes(void);

/* The nodes of flight.gltf. Its paths have keys at 0, 2 and 3 seconds. */
enum {
    BIRD, /* a cubic path through -4 0, 0 3 and 4 0, in the animation "fly" */
    CAR,  /* a linear one through -4 -3, 0 -1 and 4 -3, in "drive" */
    TWIN, /* a step one that shares the car's data */
    SPOT, /* at -6 4, shining along +X to a range of 4 */
    LENS, /* at 3 -5, looking along +X, with clip planes at 1 and 4 */
    BULB  /* at 6 2, with no range */
};

/* An editor on that scene, with the same view. */
editor *open_flight(void);

/* The nodes of street.gltf, all under the first. */
enum {
    STREET,
    GROUND, /* its top is at a height of -3 */
    HOUSE,  /* at -5 0; holds the next two */
    WALLS,
    ROOF,   /* at -5 2 */
    CRATE,  /* at 0 1, with a side of 1 */
    CART,   /* at 5 0, turned a quarter about Z and twice the size */
    BARREL, /* its child, with a side of 2 in the world */
    SPAWN   /* an empty at 2 4 */
};

/* An editor on that scene, with the same view. */
editor *open_street(void);

/* Presses where `print handles` says that a handle is, moves by some pixels, and lets go. */
void drag_handle(editor *ed, const char *name, double x_px, double y_px);

/* Plays lines, and returns what they printed. It lasts until the next call. */
const char *play(editor *ed, const char *lines);

/* Plays lines of which the last must fail, with a message that holds `cause`. */
void play_failing(editor *ed, const char *lines, const char *cause);

helve_vec3 origin_of(const editor *ed, int node);
const helve_trs *local_of(const editor *ed, int node);

#define assert_at(ed, node, x, y, z) assert_vec3_near(origin_of(ed, node), helve_v3(x, y, z), 1e-9)
#define assert_selected(ed, json) assert_string_equal(play(ed, "print selection"), json "\n")
#define assert_steps(ed, count) assert_int_equal(document_undo_steps((ed)->ws->doc), count)

#endif
