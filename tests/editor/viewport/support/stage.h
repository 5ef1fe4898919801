/* Small scenes for the viewport's tests. In their JSON, ' stands for ". */
#ifndef TESTS_EDITOR_VIEWPORT_SUPPORT_STAGE_H
#define TESTS_EDITOR_VIEWPORT_SUPPORT_STAGE_H

#include "document/document.h"
#include "support/check.h"
#include "viewport/camera.h"
#include "viewport/scene.h"

/* The start of a file whose mesh 0 is a cube from -1 to 1. */
#define CUBES "'meshes':[{'primitives':[{'attributes':{'POSITION':0},'indices':1}]}],"

/* Members of a primitive: a square from -1 to 1 that faces +Z, its corners, and its edges.
 * SQUARE_WITH takes more attributes as an argument. */
#define SQUARE "'attributes':{'POSITION':2},'indices':3"
#define SQUARE_WITH "'attributes':{'POSITION':2%s},'indices':3"
#define SQUARE_POINTS "'attributes':{'POSITION':2},'mode':0"
#define SQUARE_LOOP "'attributes':{'POSITION':2},'mode':2"

/* Attributes of the square. Both coordinate sets show an image upright. */
#define UVS_0 ",'TEXCOORD_0':4"
#define UVS_1 ",'TEXCOORD_1':4"
#define NORMALS ",'NORMAL':5"
#define TANGENTS ",'TANGENT':6"
#define HALF_RED ",'COLOR_0':7" /* (0.5, 0, 0) */
/* The bottom corners follow joint 0 and the top ones joint 1. */
#define SKINNED ",'JOINTS_0':8,'WEIGHTS_0':9"

/* A member of a node: copies at x = -3, 0 and 3. */
#define THREE_INSTANCES "'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'TRANSLATION':10}}}"

#define NODES(...)                                                                                 \
    ((document_ids){(const int[]){__VA_ARGS__}, sizeof((int[]){__VA_ARGS__}) / sizeof(int)})
#define NO_NODES ((document_ids){NULL, 0})

typedef struct stage {
    document *doc;
    viewport_scene *scene;
    viewport_camera camera; /* at first orthographic, from +Z, 100 px a unit */
    helve_vec2 size_px;     /* at first 800 x 600 */
} stage;

/* `members` has the file's nodes, meshes and so on. Every node is shown. */
stage stage_load(const char *members, ...) G_GNUC_PRINTF(1, 2);

/* Takes the document. */
stage stage_of(document *doc);

void stage_free(stage *set);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(stage, stage_free)

/* A perspective view with +Y up and a vertical angle of 50 degrees. */
void stage_look(stage *set, helve_vec3 eye, helve_vec3 target);

void stage_move(stage *set, int node, helve_vec3 translation);

helve_camera stage_camera(const stage *set);
helve_vec2 stage_project(const stage *set, helve_vec3 point_world);

#endif
