/* A host that shows one gizmo on a few objects. */
#ifndef TESTS_SUPPORT_RIG_H
#define TESTS_SUPPORT_RIG_H

#include "support/host.h"

#define RIG_MAX_OBJECTS 3
#define RIG_GIZMO 77

typedef struct rig_object {
    helve_trs trs;
    helve_mat4 matrix;
    helve_mat4 parent;
} rig_object;

/* Target i has the id i + 1, and edits the translation, rotation and scale of object i. */
typedef struct rig {
    host *host;
    eye eye;
    rig_object objects[RIG_MAX_OBJECTS];
    helve_target targets[RIG_MAX_OBJECTS];
    size_t count; /* starts as 1 */
    helve_gizmo_options options;
    bool hidden; /* the gizmo is not called */
} rig;

/* Every object starts at the identity. */
void rig_open(rig *r, eye e, uint32_t modes);
void rig_close(rig *r);
void rig_look(rig *r, eye e);

/* Makes a target edit its object's matrix, which is set from its translation, rotation and scale.
 */
void rig_use_matrix(rig *r, size_t index);

helve_mat4 rig_world(const rig *r, size_t index);
helve_vec3 rig_origin(const rig *r, size_t index);

/* Starts a drag by command, and settles. */
void rig_start(rig *r, helve_gizmo_handle handle, helve_vec2 pointer);

/* A whole drag by command, of a typed value. */
void rig_type(rig *r, helve_gizmo_handle handle, const char *value);

/* With the pointer at pivot + spoke, moves it round the axis in small steps. */
void rig_sweep(rig *r, helve_vec3 pivot, helve_vec3 axis, helve_vec3 spoke, double angle_rad);

/* A transform after a turn about a pivot. */
helve_mat4 turned_about(helve_mat4 world, helve_vec3 pivot, helve_vec3 axis, double angle_rad);

/* Scales from 0.5 to 2, of which one may be negative, within 5 of the origin. */
helve_trs random_pose(random_source *source);

#endif
