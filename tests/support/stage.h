/* One handle in one of several views and scopes. Tests speak in the scope's space. */
#ifndef TESTS_SUPPORT_STAGE_H
#define TESTS_SUPPORT_STAGE_H

#include "support/check.h"
#include "support/host.h"

#define STAGE_ID 42

/* Even stages are in perspective and odd ones orthographic. Their scopes, in pairs, are plain,
 * rotated, unevenly scaled, mirrored, and all of these and sheared. The last pair is seen from
 * behind, and lies in the world layer and in the screen layer. */
#define STAGE_COUNT 10
#define STAGE_MIRRORED 7
#define STAGE_SHEARED 8
#define STAGE_SCREEN 9
#define EACH_STAGE(index) for (int(index) = 0; (index) < STAGE_COUNT; (index)++)

/* Of a drag whose pixels were worked out in doubles. */
#define STAGE_EXACT 1e-9

/* Calls the handle with the id STAGE_ID. */
typedef helve_status stage_fn(helve_context *ctx, void *value, const helve_handle_options *options);

typedef struct stage {
    eye eye;
    helve_mat4 scope;
    helve_layer layer;
    stage_fn *handle;
    void *value;
    helve_handle_options options; /* a change shows from the next frame */
    helve_limits limits;          /* the options' */
    host *host;
} stage;

void stage_open(stage *s, int index, stage_fn *handle, void *value);

/* With no scope, from any eye. */
void stage_open_from(stage *s, eye e, stage_fn *handle, void *value);

void stage_close(stage *s);

/* Where a point of the scope appears. */
helve_vec2 stage_px(const stage *s, helve_vec3 point);

/* A vector of the world, in the scope. */
helve_vec3 stage_from_world(const stage *s, helve_vec3 vector_world);

/* Runs a frame, presses, and fails the test unless that grabs this part. */
void stage_press(stage *s, uint32_t part, helve_vec2 at_px);

/* The same at a point, followed by a move to another and the release. */
void stage_drag(stage *s, uint32_t part, helve_vec3 from, helve_vec3 to);

/* Presses at centre + spoke, follows the circle about the unit vector `axis`, and releases. */
void stage_swing(stage *s, uint32_t part, helve_vec3 centre, helve_vec3 axis, helve_vec3 spoke,
                 double angle_deg);

/* Presses a part wherever it can be grabbed, types a value and confirms it. */
void stage_type(stage *s, uint32_t part, const char *text);

/* The parts that can be grabbed, as bits. */
uint32_t stage_parts(stage *s);

/* By Rodrigues' formula, about a unit vector. */
helve_vec3 spun(helve_vec3 v, helve_vec3 axis, double angle_deg);

#endif
