/* The functions that the table of commands names. */
#ifndef EDITOR_TOOLS_HANDLERS_H
#define EDITOR_TOOLS_HANDLERS_H

#include "tools/commands.h"

typedef bool command_fn(const command_call *call);
typedef bool is_on_fn(const editor *ed, int value);
typedef const char *obstacle_fn(const editor *ed);

/* file_commands.c */
command_fn run_new, run_open, run_import, run_save, run_purge, run_quit, run_undo, run_redo;
obstacle_fn needs_undo_step, needs_redo_step;

/* view_commands.c */
command_fn run_viewport, run_camera, run_frame, run_view_axis, run_orthographic, run_grid;
command_fn run_view_home, run_swipe, run_zoom, run_scene, run_icons;
is_on_fn is_orthographic, is_grid_shown, are_icons_shown;

/* viewfinder.c */
command_fn run_look_through;
is_on_fn is_looking_through;
obstacle_fn needs_camera;

/* timeline.c */
command_fn run_animation, run_time, run_play, run_stop;
is_on_fn is_playing;
obstacle_fn needs_animation, needs_preview;

/* path_commands.c */
command_fn run_path_select, run_path_insert, run_path_tangents, run_interpolation, run_curve;
command_fn run_choose, run_paths_follow;
is_on_fn is_interpolation, is_curve, do_paths_follow;
obstacle_fn needs_path, needs_cubic_keys;

/* gizmo_commands.c */
typedef enum gizmo_switch {
    SWITCH_SNAPPING,
    SWITCH_SNAP_TO_GRID,
    SWITCH_SNAP_TO_VERTICES,
    SWITCH_SNAP_TO_SURFACES,
    SWITCH_SNAP_TO_FEATURES,
    SWITCH_SNAP_TO_GUIDES,
    SWITCH_ALIGN_TO_NORMAL,
    SWITCH_FLIP_AXES
} gizmo_switch;

/* For run_mode, beside the HELVE_MODE_* bits. */
#define BOUNDS_MODE (-1)

command_fn run_mode, run_space, run_custom_space, run_pivot, run_place_pivot, run_snap, run_steps;
command_fn run_gizmo_switch, run_lock_axis, run_axis_drag, run_plane_drag;
command_fn run_snap_base, run_rest, run_pivot_vertices;
is_on_fn is_mode, is_space, is_pivot, is_gizmo_switch_on, is_axis_locked, has_snap_base;

/* ruler.c */
command_fn run_ruler;
is_on_fn is_ruler_on;

/* place.c */

command_fn run_place;
obstacle_fn needs_movable_nodes;

/* node_commands.c */
command_fn run_select, run_select_none, run_select_all, run_select_parent;
command_fn run_hide, run_lock, run_show_all, run_unlock_all;
command_fn run_rename, run_duplicate, run_delete, run_add, run_group, run_reparent;
command_fn run_parent_to_active;
obstacle_fn needs_selection, needs_unlocked_selection, needs_two_unlocked;

/* properties.c */
command_fn run_set;

#endif
