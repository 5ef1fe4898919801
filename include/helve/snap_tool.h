/* The snap tool: a small cylinder beyond the tip of each arrow of every translate gizmo. Dragging
 * one slides the targets along that axis, unsnapped whatever the settings say. HELVE_MODIFIER_SNAP
 * snaps it by 0.25, and HELVE_MODIFIER_PRECISE as well by 0.1; that modifier does not slow it. */
#ifndef HELVE_SNAP_TOOL_H
#define HELVE_SNAP_TOOL_H

#include "gizmo.h"

/* Its id among the tools; pass it to helve_remove_tool. */
#define HELVE_SNAP_TOOL 0x68656C76736E6170U

/* Registers it, and fails, as helve_add_tool does. */
HELVE_API helve_result helve_add_snap_tool(helve_context *ctx);

/* The id that hits and events give for the snap tool of a gizmo. `scope` is helve_scope.id where
 * helve_gizmo is called, which is zero outside helve_push_id, and `gizmo` is the id it is given. */
HELVE_API helve_id helve_snap_tool_control(helve_id scope, helve_id gizmo);

/* "snap.x", "snap.y" and "snap.z" for its parts 0 to 2; NULL for any other number. */
HELVE_API const char *helve_snap_tool_part_name(uint32_t part) HELVE_OPTIONAL HELVE_STATIC;

#endif
