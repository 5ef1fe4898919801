<abi-corpus version='2.1'>
<elf-variable-symbols>
<elf-symbol name='the_helve_act' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_add' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_add_mesh' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_add_pick_distance' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_add_scaled' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_add_snap_tool' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_add_tool' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_allocator' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_answer_menu' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_apply_matrix' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_arc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_arc_part' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_arc_value' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_arrow_cap' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_audio_value' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_audio_visualizer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_axis' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_batch_record' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_begin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_begin_control' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_begin_handle' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_bezier_point' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_bounds' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_bounds_add_box' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_bounds_add_point' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_bounds_empty' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_bounds_is_empty' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_box_bounds' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_box_collider_visualizer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_box_value' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_button' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_camera' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_camera_depth' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_camera_fov_rad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_camera_from_view' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_camera_pixel_size' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_camera_project' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_camera_project_direction' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_camera_ray' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_camera_sight' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_camera_value' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_camera_visualizer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_cancel_gesture' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_candidate' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_cap' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_cap_args' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_cap_fn' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_capsule_bounds' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_capsule_collider_visualizer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_capsule_value' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_check_target' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_circle_cap' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_clamp' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_click' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_closest_on_bezier' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_closest_on_polyline' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_color' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_color_from_srgb' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_command' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_component' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_component_data' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_cone' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_cone_cap' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_cone_part' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_cone_value' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_constraint' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_context' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_context_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_control_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_corner' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_cross' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_cube_cap' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_cursor' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_curve' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_curve_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_cylinder_cap' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_degrees' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_describe_mesh' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_directional_light_visualizer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_disc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_distance_slider' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_dot' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_dot_cap' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_drag' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_drag_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_drag_targets' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_arc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_arrow' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_axes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_bezier' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_box' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_cap' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_capsule' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_circle' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_cone' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_cylinder' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_data' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_data_copy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_data_for_eye' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_data_get_camera' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_data_get_extent' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_dotted_line' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_drag_feedback' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_flat_sprite' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_frustum' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_grid' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_label' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_line' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_lines' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_list' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_menu' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_mesh' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_point' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_point_parts' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_points' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_polygon' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_polyline' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_quads' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_rectangle' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_shapes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_sphere' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_sprite' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_square_point' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_stats' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_draw_triangles' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_encoding' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_end' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_end_control' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_end_handle' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_error_fn' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_evaluate_keys' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_event' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_event_type' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_explain_pick' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_extent' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_face' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_feed' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_feed_command' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_feed_focus_lost' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_feed_leave' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_feed_modifiers' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_feed_move' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_feed_poll' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_feed_press' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_feed_release' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_feed_text' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_feed_ui' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_fill' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_flat_batch' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_flat_data' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_flat_sprite_cap' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_flat_vertex' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_flatten' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_flattener' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_flattener_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_flattener_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_fonts' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_fonts_add_file' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_fonts_add_memory' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_fonts_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_fonts_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_fonts_layout_text' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_fonts_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_form' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_format_motion' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_free_move' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_free_rotate' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_get_action' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_get_active_part' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_get_allocator' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_get_camera' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_get_control' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_get_draw_data' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_get_gesture_memory' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_get_hovered' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_get_menu' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_get_modifiers' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_get_motion' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_get_pixel_size' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_get_pointer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_get_press' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_get_recording' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_get_scope' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_get_scoped_id' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_get_settings' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_get_state_color' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_get_status' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_get_style' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_get_view' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gizmo' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gizmo_change' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gizmo_drag' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gizmo_handle' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gizmo_handle_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gizmo_limits' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gizmo_matrix' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gizmo_matrix_f' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gizmo_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gizmo_override' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gizmo_placement' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gizmo_pose' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gizmo_position' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gizmo_rotation' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gizmo_scale' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gizmo_trs' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gizmo_trs_f' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gl' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gl_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gl_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gl_draw' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gl_draw_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gl_function' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gl_get_stats' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gl_load_fn' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_gl_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_glfw' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_glfw_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_glfw_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_glfw_new_frame' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_glfw_set_ui_has_keyboard' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_handle' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_handle_check_direction' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_handle_check_point' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_handle_drag' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_handle_drag_angle' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_handle_drag_distance' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_handle_draw_cap' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_handle_get_held_direction' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_handle_get_range' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_handle_is_dragged' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_handle_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_handle_push_area' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_handle_push_outline' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_handle_refuse' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_handle_setup' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_has_capture' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_has_tools' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_hidden_fn' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_hidden_query' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_history' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_history_begin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_history_cancel' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_history_clear' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_history_commit' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_history_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_history_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_history_get_redo_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_history_get_size' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_history_get_undo_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_history_is_saved' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_history_mark_saved' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_history_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_history_record_change' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_history_record_event' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_history_redo' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_history_undo' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_hit' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_icon_proxy_type' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_id' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_id_child' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_id_of' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_imgui' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_imgui_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_imgui_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_imgui_draw' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_imgui_manipulate' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_imgui_new_frame' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_imgui_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_imgui_place' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_input' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_input_type' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_instance_record' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_intersect_plane' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_is_dragging' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_is_finite' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_is_zero' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_joint_limits' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_joint_motion' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_joint_part' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_joint_value' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_key' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_keyframe' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_keyframe_action' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_keyframe_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_keyframe_part' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_keys_of_state' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_label_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_label_record' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_layer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_layer_camera' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_layer_camera_place_quad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_layer_camera_project_segment' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_length' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_lerp' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_light_value' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_line_record' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_list_parts' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_look_at' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_mat4' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_mat4_column' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_mat4_determinant' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_mat4_from_columns' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_mat4_from_floats' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_mat4_from_trs' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_mat4_identity' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_mat4_invert' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_mat4_is_finite' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_mat4_multiply' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_mat4_nearest_rotation' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_mat4_to_floats' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_mat4_to_trs' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_measure_arc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_measure_bezier' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_measure_box' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_measure_circle' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_measure_cone' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_measure_cylinder' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_measure_disc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_measure_point' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_measure_polyline' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_measure_rectangle' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_measure_segment' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_menu' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_menu_item' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_mesh' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_mesh_cap' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_mesh_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_mesh_record' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_mesh_vertex' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_modifiers_from_keys' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_motion' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_move_2d' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_mul' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_nearest' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_needs_redraw' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_next_event' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_normalize' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_note_fn' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_notice' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_notice_type' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_offer_menu' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_orbit' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_orbit_align' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_orbit_apply' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_orbit_default' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_orbit_focus' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_orbit_frame' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_orbit_height_at_target' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_orbit_look_at' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_orbit_pan' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_orbit_projection' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_orbit_set_orthographic' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_orbit_set_perspective' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_orbit_turn' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_orbit_use_2d' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_orbit_use_orthographic' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_orbit_zoom' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_orientation' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_orientation_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_orientation_part_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_orthographic' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_output' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_paint' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_parent_fn' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_perpendicular' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_perspective' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_pick' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_pick_behind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_pivot' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_plane_slider' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_point_light_visualizer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_point_record' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_pointer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_pointer_kind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_pop' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_press' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_property' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_proxy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_proxy_cast' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_proxy_type' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_push' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_push_id' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_quat' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_quat_between' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_quat_from_axis_angle' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_quat_from_floats' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_quat_identity' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_quat_inverse' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_quat_multiply' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_quat_normalize' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_radians' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_radius' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_range' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_ray' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_reallocate_fn' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_record_note' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_rect' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_rectangle' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_rectangle_cap' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_rectangle_part' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_rectangle_value' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_refuse' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_remove_mesh' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_remove_tool' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_remove_view' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_replay' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_replay_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_replay_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_replay_next_frame' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_replay_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_report' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_request_redraw' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_restore_fn' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_result' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_rotate' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_run_tools' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_scale_slider' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_scale_value' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_scope' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_sdl' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_sdl_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_sdl_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_sdl_feed' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_sdl_new_frame' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_sdl_renderer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_sdl_renderer_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_sdl_renderer_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_sdl_renderer_draw' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_set_color' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_set_cursor' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_set_dash' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_set_disabled' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_set_focus' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_set_hidden_opacity' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_set_layer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_set_line_width' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_set_lit' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_set_matrix' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_set_muted' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_set_part' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_set_pick_radius' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_set_priority' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_set_usage' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_settings' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_shape' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_show_pick_debug' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_slider' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_snap_fn' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_snap_query' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_snap_tool_control' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_snap_tool_part_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_snap_value' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_space' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_sphere_bounds' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_sphere_cap' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_sphere_collider_visualizer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_sphere_value' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_spline' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_spline_action' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_spline_edit' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_spline_mode' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_spline_part' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_spline_point' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_spline_proxy_type' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_spline_split' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_spline_visualizer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_spot_light_visualizer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_sprite_cap' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_square_cap' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_start_action' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_start_gizmo_drag' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_start_recording' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_status' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_stop_recording' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_style' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_sub' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_tangent_mode' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_target' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_text_data' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_text_quad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_texture' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_tool_fn' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_track' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_transform_point' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_transform_vector' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_trs' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_trs_identity' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_unwrap_floats' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_update_slopes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_update_tracked' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_usage' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_v2' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_v3' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_vec2' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_vec2_add' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_vec2_cross' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_vec2_dot' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_vec2_length' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_vec2_mul' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_vec2_sub' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_vec3' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_vec3_from_floats' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_verdict' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_verdict_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_version' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_vertex' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_vertex_record' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_view' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visit' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visit_clear_proxy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visit_insert_items' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visit_is_selected' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visit_remove_items' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visit_set_proxy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visit_set_selected' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visualizer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visualizer_host' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visualizers' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visualizers_add' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visualizers_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visualizers_deselect' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visualizers_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visualizers_feed_key' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visualizers_get_proxy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visualizers_get_selection' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visualizers_get_selection_bounds' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visualizers_gizmo' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visualizers_remove' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visualizers_select' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visualizers_set_parent_type' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visualizers_submit' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_visualizers_visit' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_vulkan' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_vulkan_begin_frame' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_vulkan_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_vulkan_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_vulkan_draw' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_vulkan_draw_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_vulkan_get_stats' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_vulkan_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_web' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_web_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_web_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_web_layout_text' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_web_new_frame' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_with_component' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_wrap_float' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_wrap_floats' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_wrap_quat' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_wrap_vec2' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='the_helve_wrap_vec3' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
</elf-variable-symbols>
<abi-instr address-size='64' path='helve.c' language='LANG_C11'>
<type-decl name='bool' size-in-bits='8' id='c894953d'/>
<type-decl name='char' size-in-bits='8' id='a84c031d'/>
<array-type-def dimensions='1' type-id='7112d6e6' size-in-bits='192' id='53e80593'>
<subrange length='3' type-id='f0981eeb' id='56f209d2'/>
</array-type-def>
<type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
<array-type-def dimensions='1' type-id='a0eb0f08' size-in-bits='1024' id='9ed8d905'>
<subrange length='16' type-id='f0981eeb' id='848d0938'/>
</array-type-def>
<enum-decl name='VkFormat' id='4a7bb114'>
<underlying-type type-id='9cac1fee'/>
</enum-decl>
<enum-decl name='VkImageLayout' id='3cb58596'>
<underlying-type type-id='9cac1fee'/>
</enum-decl>
<enum-decl name='VkSampleCountFlagBits' id='fc6d7a42'>
<underlying-type type-id='9cac1fee'/>
</enum-decl>
<enum-decl name='helve_arc_part' id='beaa8f21'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_ARC_ANGLE' value='0'/>
<enumerator name='HELVE_ARC_RADIUS' value='1'/>
</enum-decl>
<enum-decl name='helve_command' id='756fe18a'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_COMMAND_CANCEL' value='0'/>
<enumerator name='HELVE_COMMAND_CONFIRM' value='1'/>
<enumerator name='HELVE_COMMAND_ERASE' value='2'/>
<enumerator name='HELVE_COMMAND_NEXT' value='3'/>
<enumerator name='HELVE_COMMAND_PREVIOUS' value='4'/>
<enumerator name='HELVE_COMMAND_LEFT' value='5'/>
<enumerator name='HELVE_COMMAND_RIGHT' value='6'/>
<enumerator name='HELVE_COMMAND_UP' value='7'/>
<enumerator name='HELVE_COMMAND_DOWN' value='8'/>
</enum-decl>
<enum-decl name='helve_cone_part' id='6e44c30a'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_CONE_INNER' value='0'/>
<enumerator name='HELVE_CONE_OUTER' value='1'/>
<enumerator name='HELVE_CONE_RANGE' value='2'/>
</enum-decl>
<enum-decl name='helve_constraint' id='5396caa2'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_CONSTRAINT_LINE' value='0'/>
<enumerator name='HELVE_CONSTRAINT_PLANE' value='1'/>
<enumerator name='HELVE_CONSTRAINT_SCREEN' value='2'/>
<enumerator name='HELVE_CONSTRAINT_RING' value='3'/>
<enumerator name='HELVE_CONSTRAINT_TRACKBALL' value='4'/>
<enumerator name='HELVE_CONSTRAINT_SCALE' value='5'/>
<enumerator name='HELVE_CONSTRAINT_UNIFORM_SCALE' value='6'/>
</enum-decl>
<enum-decl name='helve_corner' id='c6286078'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_CORNER_TOP_RIGHT' value='0'/>
<enumerator name='HELVE_CORNER_TOP_LEFT' value='1'/>
<enumerator name='HELVE_CORNER_BOTTOM_LEFT' value='2'/>
<enumerator name='HELVE_CORNER_BOTTOM_RIGHT' value='3'/>
</enum-decl>
<enum-decl name='helve_cursor' id='513ea2a7'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_CURSOR_DEFAULT' value='0'/>
<enumerator name='HELVE_CURSOR_HAND' value='1'/>
<enumerator name='HELVE_CURSOR_MOVE' value='2'/>
<enumerator name='HELVE_CURSOR_CROSSHAIR' value='3'/>
<enumerator name='HELVE_CURSOR_ADD' value='4'/>
</enum-decl>
<enum-decl name='helve_encoding' id='4a541c38'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_ENCODING_SRGB' value='0'/>
<enumerator name='HELVE_ENCODING_SRGB_HARDWARE' value='1'/>
<enumerator name='HELVE_ENCODING_REC709' value='2'/>
<enumerator name='HELVE_ENCODING_GAMMA' value='3'/>
<enumerator name='HELVE_ENCODING_PQ' value='4'/>
<enumerator name='HELVE_ENCODING_SCRGB' value='5'/>
</enum-decl>
<enum-decl name='helve_event_type' id='0689caa0'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_EVENT_STARTED' value='0'/>
<enumerator name='HELVE_EVENT_CHANGED' value='1'/>
<enumerator name='HELVE_EVENT_FINISHED' value='2'/>
<enumerator name='HELVE_EVENT_CLICKED' value='3'/>
<enumerator name='HELVE_EVENT_CONTEXT_CLICKED' value='4'/>
</enum-decl>
<enum-decl name='helve_face' id='54a8c644'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_FACE_POSITIVE_X' value='0'/>
<enumerator name='HELVE_FACE_NEGATIVE_X' value='1'/>
<enumerator name='HELVE_FACE_POSITIVE_Y' value='2'/>
<enumerator name='HELVE_FACE_NEGATIVE_Y' value='3'/>
<enumerator name='HELVE_FACE_POSITIVE_Z' value='4'/>
<enumerator name='HELVE_FACE_NEGATIVE_Z' value='5'/>
</enum-decl>
<enum-decl name='helve_fill' id='b22e55e0'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_WIRE' value='0'/>
<enumerator name='HELVE_SOLID' value='1'/>
<enumerator name='HELVE_OUTLINED' value='2'/>
</enum-decl>
<enum-decl name='helve_form' id='61121b8f'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_FORM_SQUARE' value='0'/>
<enumerator name='HELVE_FORM_BOX' value='1'/>
<enumerator name='HELVE_FORM_CIRCLE' value='2'/>
<enumerator name='HELVE_FORM_HALF_CIRCLE' value='3'/>
<enumerator name='HELVE_FORM_SPHERE' value='4'/>
<enumerator name='HELVE_FORM_CYLINDER' value='5'/>
<enumerator name='HELVE_FORM_CONE' value='6'/>
<enumerator name='HELVE_FORM_TUBE' value='7'/>
<enumerator name='HELVE_FORM_DOME' value='8'/>
<enumerator name='HELVE_FORM_TRIANGLE' value='9'/>
<enumerator name='HELVE_FORM_LINE' value='10'/>
<enumerator name='HELVE_FORM_MESH' value='11'/>
</enum-decl>
<enum-decl name='helve_gizmo_handle' id='8a58b890'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_TRANSLATE_X' value='0'/>
<enumerator name='HELVE_TRANSLATE_Y' value='1'/>
<enumerator name='HELVE_TRANSLATE_Z' value='2'/>
<enumerator name='HELVE_TRANSLATE_YZ' value='3'/>
<enumerator name='HELVE_TRANSLATE_XZ' value='4'/>
<enumerator name='HELVE_TRANSLATE_XY' value='5'/>
<enumerator name='HELVE_TRANSLATE_VIEW' value='6'/>
<enumerator name='HELVE_ROTATE_X' value='7'/>
<enumerator name='HELVE_ROTATE_Y' value='8'/>
<enumerator name='HELVE_ROTATE_Z' value='9'/>
<enumerator name='HELVE_ROTATE_VIEW' value='10'/>
<enumerator name='HELVE_ROTATE_FREE' value='11'/>
<enumerator name='HELVE_SCALE_X' value='12'/>
<enumerator name='HELVE_SCALE_Y' value='13'/>
<enumerator name='HELVE_SCALE_Z' value='14'/>
<enumerator name='HELVE_SCALE_YZ' value='15'/>
<enumerator name='HELVE_SCALE_XZ' value='16'/>
<enumerator name='HELVE_SCALE_XY' value='17'/>
<enumerator name='HELVE_SCALE_UNIFORM' value='18'/>
</enum-decl>
<enum-decl name='helve_imgui_place' id='2c827172'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_IMGUI_BEHIND_WINDOWS' value='0'/>
<enumerator name='HELVE_IMGUI_IN_WINDOW' value='1'/>
</enum-decl>
<enum-decl name='helve_input_type' id='f7203acc'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_INPUT_MOVE' value='0'/>
<enumerator name='HELVE_INPUT_PRESS' value='1'/>
<enumerator name='HELVE_INPUT_RELEASE' value='2'/>
<enumerator name='HELVE_INPUT_POLL' value='3'/>
<enumerator name='HELVE_INPUT_LEAVE' value='4'/>
<enumerator name='HELVE_INPUT_POINTER_LOST' value='5'/>
<enumerator name='HELVE_INPUT_FOCUS_LOST' value='6'/>
<enumerator name='HELVE_INPUT_UI' value='7'/>
<enumerator name='HELVE_INPUT_MODIFIERS' value='8'/>
<enumerator name='HELVE_INPUT_COMMAND' value='9'/>
<enumerator name='HELVE_INPUT_CHARACTER' value='10'/>
<enumerator name='HELVE_INPUT_START' value='11'/>
<enumerator name='HELVE_INPUT_ACTION' value='12'/>
<enumerator name='HELVE_INPUT_CHOICE' value='13'/>
<enumerator name='HELVE_INPUT_WARP' value='14'/>
</enum-decl>
<enum-decl name='helve_joint_motion' id='44d396b2'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_JOINT_LIMITED' value='0'/>
<enumerator name='HELVE_JOINT_FREE' value='1'/>
<enumerator name='HELVE_JOINT_LOCKED' value='2'/>
</enum-decl>
<enum-decl name='helve_joint_part' id='0e43d565'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_JOINT_MAX_X' value='0'/>
<enumerator name='HELVE_JOINT_MIN_X' value='1'/>
<enumerator name='HELVE_JOINT_MAX_Y' value='2'/>
<enumerator name='HELVE_JOINT_MIN_Y' value='3'/>
<enumerator name='HELVE_JOINT_MAX_Z' value='4'/>
<enumerator name='HELVE_JOINT_MIN_Z' value='5'/>
</enum-decl>
<enum-decl name='helve_keyframe_action' id='d8da89b8'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_KEYFRAME_DELETE' value='1'/>
<enumerator name='HELVE_KEYFRAME_SET_IN' value='16'/>
<enumerator name='HELVE_KEYFRAME_SET_OUT' value='32'/>
<enumerator name='HELVE_KEYFRAME_SET_BOTH' value='48'/>
</enum-decl>
<enum-decl name='helve_keyframe_part' id='cf31071b'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_KEYFRAME_POINT' value='0'/>
<enumerator name='HELVE_KEYFRAME_IN' value='1'/>
<enumerator name='HELVE_KEYFRAME_OUT' value='2'/>
</enum-decl>
<enum-decl name='helve_layer' id='f79e142e'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_LAYER_WORLD' value='0'/>
<enumerator name='HELVE_LAYER_FOREGROUND' value='1'/>
<enumerator name='HELVE_LAYER_SCREEN' value='2'/>
</enum-decl>
<enum-decl name='helve_notice_type' id='5d052692'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_NOTICE_WILL_CHANGE' value='0'/>
<enumerator name='HELVE_NOTICE_CHANGED' value='1'/>
<enumerator name='HELVE_NOTICE_FINISHED' value='2'/>
</enum-decl>
<enum-decl name='helve_pivot' id='112c6c6f'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_PIVOT_MEDIAN' value='0'/>
<enumerator name='HELVE_PIVOT_BOUNDS' value='1'/>
<enumerator name='HELVE_PIVOT_ACTIVE' value='2'/>
<enumerator name='HELVE_PIVOT_INDIVIDUAL' value='3'/>
<enumerator name='HELVE_PIVOT_CUSTOM' value='4'/>
</enum-decl>
<enum-decl name='helve_pointer_kind' id='1ea3473d'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_POINTER_MOUSE' value='0'/>
<enumerator name='HELVE_POINTER_TOUCH' value='1'/>
<enumerator name='HELVE_POINTER_PEN' value='2'/>
<enumerator name='HELVE_POINTER_RAY' value='3'/>
</enum-decl>
<enum-decl name='helve_rectangle_part' id='2430fc16'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_RECTANGLE_RIGHT' value='0'/>
<enumerator name='HELVE_RECTANGLE_LEFT' value='1'/>
<enumerator name='HELVE_RECTANGLE_TOP' value='2'/>
<enumerator name='HELVE_RECTANGLE_BOTTOM' value='3'/>
<enumerator name='HELVE_RECTANGLE_TOP_RIGHT' value='4'/>
<enumerator name='HELVE_RECTANGLE_TOP_LEFT' value='5'/>
<enumerator name='HELVE_RECTANGLE_BOTTOM_RIGHT' value='6'/>
<enumerator name='HELVE_RECTANGLE_BOTTOM_LEFT' value='7'/>
<enumerator name='HELVE_RECTANGLE_INSIDE' value='8'/>
</enum-decl>
<enum-decl name='helve_result' id='6087509c'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_OK' value='0'/>
<enumerator name='HELVE_ERROR_INVALID_ARGUMENT' value='1'/>
<enumerator name='HELVE_ERROR_NOT_FINITE' value='2'/>
<enumerator name='HELVE_ERROR_SINGULAR' value='3'/>
<enumerator name='HELVE_ERROR_OUT_OF_MEMORY' value='4'/>
<enumerator name='HELVE_ERROR_OUT_OF_ORDER' value='5'/>
<enumerator name='HELVE_ERROR_UNBALANCED' value='6'/>
<enumerator name='HELVE_ERROR_DUPLICATE_ID' value='7'/>
<enumerator name='HELVE_ERROR_REFUSED' value='8'/>
<enumerator name='HELVE_ERROR_LIMIT' value='9'/>
<enumerator name='HELVE_ERROR_UNSUPPORTED' value='10'/>
<enumerator name='HELVE_ERROR_DEVICE' value='11'/>
</enum-decl>
<enum-decl name='helve_space' id='0a6b57dd'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_SPACE_WORLD' value='0'/>
<enumerator name='HELVE_SPACE_LOCAL' value='1'/>
<enumerator name='HELVE_SPACE_PARENT' value='2'/>
<enumerator name='HELVE_SPACE_VIEW' value='3'/>
<enumerator name='HELVE_SPACE_CUSTOM' value='4'/>
</enum-decl>
<enum-decl name='helve_spline_action' id='dceb0223'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_SPLINE_INSERT' value='1'/>
<enumerator name='HELVE_SPLINE_DELETE' value='2'/>
<enumerator name='HELVE_SPLINE_MAKE_LINEAR' value='3'/>
<enumerator name='HELVE_SPLINE_MAKE_SMOOTH' value='4'/>
<enumerator name='HELVE_SPLINE_MAKE_BROKEN' value='5'/>
<enumerator name='HELVE_SPLINE_TOGGLE_CLOSED' value='6'/>
</enum-decl>
<enum-decl name='helve_spline_mode' id='c7690e6e'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_SPLINE_LINEAR' value='0'/>
<enumerator name='HELVE_SPLINE_SMOOTH' value='1'/>
<enumerator name='HELVE_SPLINE_BROKEN' value='2'/>
</enum-decl>
<enum-decl name='helve_spline_part' id='a715f808'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_SPLINE_POINT' value='0'/>
<enumerator name='HELVE_SPLINE_SEGMENT' value='1'/>
<enumerator name='HELVE_SPLINE_IN' value='2'/>
<enumerator name='HELVE_SPLINE_OUT' value='3'/>
</enum-decl>
<enum-decl name='helve_tangent_mode' id='bfaf6b98'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_TANGENT_FREE' value='0'/>
<enumerator name='HELVE_TANGENT_AUTO' value='1'/>
<enumerator name='HELVE_TANGENT_CLAMPED' value='2'/>
<enumerator name='HELVE_TANGENT_LINEAR' value='3'/>
<enumerator name='HELVE_TANGENT_CONSTANT' value='4'/>
</enum-decl>
<enum-decl name='helve_usage' id='54beff80'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_DRAW_AND_PICK' value='0'/>
<enumerator name='HELVE_DRAW_ONLY' value='1'/>
<enumerator name='HELVE_PICK_ONLY' value='2'/>
</enum-decl>
<enum-decl name='helve_verdict' id='1e71883e'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='HELVE_VERDICT_WINS' value='0'/>
<enumerator name='HELVE_VERDICT_LOWER_PRIORITY' value='1'/>
<enumerator name='HELVE_VERDICT_FARTHER' value='2'/>
<enumerator name='HELVE_VERDICT_LOWER_LAYER' value='3'/>
<enumerator name='HELVE_VERDICT_DEEPER' value='4'/>
<enumerator name='HELVE_VERDICT_DRAWN_LATER' value='5'/>
<enumerator name='HELVE_VERDICT_HIDDEN' value='6'/>
<enumerator name='HELVE_VERDICT_OUT_OF_REACH' value='7'/>
</enum-decl>
<type-decl name='float' size-in-bits='32' id='a6c45d85'/>
<array-type-def dimensions='1' type-id='a6c45d85' size-in-bits='512' id='73273128'>
<subrange length='16' type-id='f0981eeb' id='848d0938'/>
</array-type-def>
<array-type-def dimensions='1' type-id='a6c45d85' size-in-bits='64' id='83214edf'>
<subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
</array-type-def>
<array-type-def dimensions='1' type-id='a6c45d85' size-in-bits='96' id='c723f882'>
<subrange length='3' type-id='f0981eeb' id='56f209d2'/>
</array-type-def>
<array-type-def dimensions='2' type-id='a6c45d85' size-in-bits='288' id='3a9f573f'>
<subrange length='3' type-id='f0981eeb' id='56f209d2'/>
<subrange length='3' type-id='f0981eeb' id='56f209d2'/>
</array-type-def>
<array-type-def dimensions='1' type-id='a6c45d85' size-in-bits='128' id='87305fb5'>
<subrange length='4' type-id='f0981eeb' id='16fe7105'/>
</array-type-def>
<array-type-def dimensions='1' type-id='fe22dca4' size-in-bits='384' id='57b278a0'>
<subrange length='3' type-id='f0981eeb' id='56f209d2'/>
</array-type-def>
<array-type-def dimensions='1' type-id='0d9c5178' size-in-bits='3648' id='23056f28'>
<subrange length='3' type-id='f0981eeb' id='56f209d2'/>
</array-type-def>
<array-type-def dimensions='1' type-id='bc24ee8e' size-in-bits='576' id='4221ed6c'>
<subrange length='3' type-id='f0981eeb' id='56f209d2'/>
</array-type-def>
<type-decl name='int' size-in-bits='32' id='95e97e5e'/>
<class-decl name='helve_allocator' size-in-bits='128' is-struct='yes' visibility='default' id='aeae5995'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='reallocate' type-id='fdcb9f63' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='user' type-id='eaa32e2f' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_arc_value' size-in-bits='128' is-struct='yes' visibility='default' id='520eb4f2'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='angle_deg' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='radius' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_audio_value' size-in-bits='128' is-struct='yes' visibility='default' id='9d437aa4'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='inner_radius' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='outer_radius' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_batch_record' size-in-bits='128' is-struct='yes' visibility='default' id='4a73bd3c'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='texture' type-id='910345d0' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='first_vertex' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='vertex_count' type-id='8f92235e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_bounds' size-in-bits='384' is-struct='yes' visibility='default' id='262cab31'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='min' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='max' type-id='bc24ee8e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_box_value' size-in-bits='384' is-struct='yes' visibility='default' id='447915bb'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='centre' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='size' type-id='bc24ee8e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_camera' size-in-bits='2112' is-struct='yes' visibility='default' id='3c111f5f'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='eye' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='right' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='up' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='forward' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='viewport_px' type-id='7a4f15c3' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1024'>
<var-decl name='centre_px' type-id='bd24f021' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1152'>
<var-decl name='to_x' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1344'>
<var-decl name='to_y' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1536'>
<var-decl name='per_x' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1728'>
<var-decl name='per_y' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1920'>
<var-decl name='pixel_size' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1984'>
<var-decl name='min_depth' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2048'>
<var-decl name='orthographic' type-id='c894953d' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_camera_value' size-in-bits='384' is-struct='yes' visibility='default' id='32a2c411'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='fov_deg' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='aspect' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='half_width' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='half_height' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='near_depth' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='far_depth' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_candidate' size-in-bits='768' is-struct='yes' visibility='default' id='51393bdd'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='hit' type-id='7e9a7e36' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='verdict' type-id='c1e0984a' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_cap' size-in-bits='128' is-struct='yes' visibility='default' id='d45297b8'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='draw' type-id='202fe5d5' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='user' type-id='eaa32e2f' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_cap_args' size-in-bits='1728' is-struct='yes' visibility='default' id='bb8c0e1c'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='control' type-id='eef52e94' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='part' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='status' type-id='8ea90f83' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='position' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='rotation' type-id='dbde4fca' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='size' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='size_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='matrix' type-id='49b2343f' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_capsule_value' size-in-bits='320' is-struct='yes' visibility='default' id='bf7711f1'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='centre' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='radius' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='height' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_click' size-in-bits='960' is-struct='yes' visibility='default' id='85fa1608'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='proxy' type-id='8ce2b8b7' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='button' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='480'>
<var-decl name='modifiers' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='click_count' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='view' type-id='eef52e94' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='pointer_px' type-id='bd24f021' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='position_world' type-id='bc24ee8e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_color' size-in-bits='128' is-struct='yes' visibility='default' id='f5bd5d07'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='r' type-id='a6c45d85' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='g' type-id='a6c45d85' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='b' type-id='a6c45d85' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='a' type-id='a6c45d85' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_component_data' size-in-bits='1280' is-struct='yes' visibility='default' id='f46c6a08'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='value' type-id='eaa32e2f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='value_size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='items' type-id='eaa32e2f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='item_count' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='world' type-id='49b2343f' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_cone_value' size-in-bits='192' is-struct='yes' visibility='default' id='53e5132d'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='inner_deg' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='outer_deg' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='range' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_context_options' size-in-bits='320' is-struct='yes' visibility='default' id='ae126f0a'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='validate' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='allocator' type-id='3ed347ae' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='on_error' type-id='d040d4fb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='error_user' type-id='eaa32e2f' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_control_options' size-in-bits='64' is-struct='yes' visibility='default' id='f7ae3f10'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='no_focus' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='40'>
<var-decl name='follows_pointer' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='48'>
<var-decl name='reserved' type-id='0f4b9e74' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_curve_options' size-in-bits='960' is-struct='yes' visibility='default' id='c5b35fe2'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='keys' type-id='f1dd8b1e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='min' type-id='bd24f021' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='max' type-id='bd24f021' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='min_count' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='time_label' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='value_label' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='no_labels' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='584'>
<var-decl name='has_fill' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='608'>
<var-decl name='fill_bottom' type-id='fe22dca4' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='736'>
<var-decl name='fill_top' type-id='fe22dca4' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='896'>
<var-decl name='spacing' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_drag_options' size-in-bits='2048' is-struct='yes' visibility='default' id='66d11b93'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='constraint' type-id='65c575de' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='origin' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='axes' type-id='4221ed6c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='radius_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='896'>
<var-decl name='value' type-id='eaa32e2f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='960'>
<var-decl name='value_size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1024'>
<var-decl name='locked_axes' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1056'>
<var-decl name='limited' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1064'>
<var-decl name='has_step' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1072'>
<var-decl name='no_precision' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1080'>
<var-decl name='no_typing' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1088'>
<var-decl name='min' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1280'>
<var-decl name='max' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1472'>
<var-decl name='step' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1536'>
<var-decl name='stops_at_horizon' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1600'>
<var-decl name='spoke' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1792'>
<var-decl name='reading_start' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1984'>
<var-decl name='reading_gain' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_draw_data' size-in-bits='4544' is-struct='yes' visibility='default' id='44cb015f'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='orthographic' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='40'>
<var-decl name='depth_zero_to_one' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='48'>
<var-decl name='reversed_depth' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='56'>
<var-decl name='flip_y' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='viewport_px' type-id='7a4f15c3' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='display_scale' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='layers' type-id='23056f28' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='4032'>
<var-decl name='paints' type-id='f72675a7' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='4096'>
<var-decl name='meshes' type-id='b8950ec2' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='4160'>
<var-decl name='text' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='4224'>
<var-decl name='paint_count' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='4256'>
<var-decl name='mesh_count' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='4288'>
<var-decl name='text_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='4352'>
<var-decl name='origin' type-id='bc24ee8e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_draw_list' size-in-bits='1216' is-struct='yes' visibility='default' id='528f015f'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='clip_from_position' type-id='73273128' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='depth_from_position' type-id='87305fb5' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='points' type-id='30c91fdb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='lines' type-id='90778189' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='instances' type-id='d6c86088' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='vertices' type-id='b30b2361' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='896'>
<var-decl name='batches' type-id='8dbe2185' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='960'>
<var-decl name='labels' type-id='5bcf0607' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1024'>
<var-decl name='point_count' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1056'>
<var-decl name='line_count' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1088'>
<var-decl name='instance_count' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1120'>
<var-decl name='vertex_count' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1152'>
<var-decl name='batch_count' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1184'>
<var-decl name='label_count' type-id='8f92235e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_draw_stats' size-in-bits='256' is-struct='yes' visibility='default' id='86a07c7a'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='draw_calls' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='uploaded_bytes' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='rendered_pixels' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='supersampling' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='224'>
<var-decl name='cached_meshes' type-id='8f92235e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_event' size-in-bits='3200' is-struct='yes' visibility='default' id='785bd458'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='type' type-id='d84be304' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='cancelled' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='40'>
<var-decl name='must_restore' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='48'>
<var-decl name='last' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='56'>
<var-decl name='changed' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='grab' type-id='7e9a7e36' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='modifiers' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='800'>
<var-decl name='click_count' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='target' type-id='eef52e94' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='896'>
<var-decl name='before' type-id='eaa32e2f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='960'>
<var-decl name='after' type-id='eaa32e2f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1024'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1088'>
<var-decl name='initial_world' type-id='49b2343f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2112'>
<var-decl name='world' type-id='49b2343f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='3136'>
<var-decl name='action' type-id='8f92235e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_extent' size-in-bits='448' is-struct='yes' visibility='default' id='7d641670'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='rect_px' type-id='7a4f15c3' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='min_depth' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='max_depth' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='widest_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_flat_batch' size-in-bits='192' is-struct='yes' visibility='default' id='fa8162d8'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='texture' type-id='910345d0' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='first_index' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='index_count' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='layer' type-id='5d373f5a' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='is_text' type-id='c894953d' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_flat_data' size-in-bits='320' is-struct='yes' visibility='default' id='66936bc8'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='vertices' type-id='b26cff8d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='indices' type-id='a6798dcc' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='batches' type-id='3b1f2f6d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='vertex_count' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='224'>
<var-decl name='index_count' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='batch_count' type-id='8f92235e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_flat_vertex' size-in-bits='352' is-struct='yes' visibility='default' id='44465c4e'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='position_px' type-id='83214edf' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='uv' type-id='83214edf' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='srgb' type-id='d351502e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='color' type-id='fe22dca4' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='288'>
<var-decl name='buffer_depth' type-id='a6c45d85' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='hidden_opacity' type-id='a6c45d85' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_fonts_options' size-in-bits='320' is-struct='yes' visibility='default' id='e7a3fc6b'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='no_system_fonts' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='allocator' type-id='3ed347ae' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='on_error' type-id='d040d4fb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='error_user' type-id='eaa32e2f' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_gizmo_change' size-in-bits='1664' is-struct='yes' visibility='default' id='8eca17b7'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='translation' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='rotation' type-id='dbde4fca' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='scale' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='matrix' type-id='49b2343f' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_gizmo_drag' size-in-bits='3840' is-struct='yes' visibility='default' id='c3832731'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='total' type-id='f8f8173e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1664'>
<var-decl name='delta' type-id='f8f8173e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='3328'>
<var-decl name='pivot_world' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='3520'>
<var-decl name='axes_world' type-id='dbde4fca' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='3776'>
<var-decl name='modifiers' type-id='8f92235e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_gizmo_limits' size-in-bits='1216' is-struct='yes' visibility='default' id='3d0a0e27'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='translation' type-id='dac1f204' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='angle_deg' type-id='dac1f204' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='scale' type-id='dac1f204' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_gizmo_options' size-in-bits='1216' is-struct='yes' visibility='default' id='7a2fd567'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='modes' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='space' type-id='569fd281' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='pivot' type-id='8d786373' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='basis' type-id='dbde4fca' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='pivot_world' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='active' type-id='eef52e94' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='disabled' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='648'>
<var-decl name='flip_axes' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='656'>
<var-decl name='no_feedback' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='664'>
<var-decl name='locked_translation' type-id='b96825af' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='672'>
<var-decl name='locked_rotation' type-id='b96825af' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='680'>
<var-decl name='locked_scale' type-id='b96825af' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='limits' type-id='884f174c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='overrides' type-id='6ba88d88' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='override_count' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='896'>
<var-decl name='parent_of' type-id='aeffae9d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='960'>
<var-decl name='parent_user' type-id='eaa32e2f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1024'>
<var-decl name='align_to_normal' type-id='bc24ee8e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_gizmo_override' size-in-bits='448' is-struct='yes' visibility='default' id='51888b7b'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='handle' type-id='8bb66834' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='disabled' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='72'>
<var-decl name='has_color' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='color' type-id='fe22dca4' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='mesh' type-id='c6dd3138' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='offset' type-id='c9d2d192' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='pick_radius_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_gizmo_placement' size-in-bits='512' is-struct='yes' visibility='default' id='9d3b351a'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='position' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='basis' type-id='dbde4fca' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='modes' type-id='8f92235e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_gizmo_pose' size-in-bits='2816' is-struct='yes' visibility='default' id='d9fb04f2'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='id' type-id='eef52e94' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='status' type-id='8ea90f83' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='modes' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='pivot_world' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='axes' type-id='4221ed6c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='896'>
<var-decl name='sight' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1088'>
<var-decl name='signs' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1280'>
<var-decl name='opacities' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1472'>
<var-decl name='pixel_size' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1536'>
<var-decl name='arrow_tip_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1600'>
<var-decl name='scope' type-id='49b2343f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2624'>
<var-decl name='targets' type-id='d590ad2a' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2688'>
<var-decl name='target_count' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2752'>
<var-decl name='options' type-id='e9d9cc9a' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_gl_draw_options' size-in-bits='192' is-struct='yes' visibility='default' id='3432c497'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='depth_texture' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='depth_layer' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='depth_is_array' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='output' type-id='d3944616' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_gl_options' size-in-bits='320' is-struct='yes' visibility='default' id='5c2f4e52'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='allocator' type-id='3ed347ae' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='on_error' type-id='d040d4fb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='error_user' type-id='eaa32e2f' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_handle' size-in-bits='1344' is-struct='yes' visibility='default' id='ec0f13f6'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='ctx' type-id='297a0e93' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='style' type-id='485a04c8' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='options' type-id='c762b787' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='start' type-id='a6370261' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='from_world' type-id='49b2343f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1280'>
<var-decl name='usable' type-id='c894953d' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_handle_options' size-in-bits='1216' is-struct='yes' visibility='default' id='e99bf32f'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='cap' type-id='8664ca4f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='size_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='length_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='rotation' type-id='dbde4fca' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='min' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='max' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='960'>
<var-decl name='locked_axes' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='992'>
<var-decl name='hidden_parts' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1024'>
<var-decl name='symmetric' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1032'>
<var-decl name='no_snap' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1040'>
<var-decl name='no_precision' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1048'>
<var-decl name='no_typing' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1056'>
<var-decl name='no_focus' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1064'>
<var-decl name='no_feedback' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1088'>
<var-decl name='step' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1152'>
<var-decl name='step_deg' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_handle_setup' size-in-bits='256' is-struct='yes' visibility='default' id='20e474bc'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='sizes' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='follows_pointer' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='value' type-id='eaa32e2f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='value_size' type-id='b59d7dce' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_hidden_query' size-in-bits='384' is-struct='yes' visibility='default' id='4f9ab827'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='view' type-id='eef52e94' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='control' type-id='eef52e94' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='camera' type-id='0d841f30' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='position_world' type-id='bc24ee8e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_history_options' size-in-bits='256' is-struct='yes' visibility='default' id='b4ed6e15'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='restore' type-id='4fefa51f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='user' type-id='eaa32e2f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='memory_budget' type-id='b59d7dce' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_hit' size-in-bits='704' is-struct='yes' visibility='default' id='ef62ac05'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='view' type-id='eef52e94' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='control' type-id='eef52e94' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='part' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='priority' type-id='3ff5601b' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='cursor' type-id='0453162b' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='224'>
<var-decl name='layer' type-id='5d373f5a' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='pointer_px' type-id='bd24f021' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='distance_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='depth' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='position_world' type-id='bc24ee8e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_imgui_options' size-in-bits='448' is-struct='yes' visibility='default' id='f7a0e250'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='place' type-id='982a76ce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='viewport_px' type-id='7a4f15c3' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='depth_zero_to_one' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='328'>
<var-decl name='reversed_depth' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='336'>
<var-decl name='flip_y' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='gizmo' type-id='e9d9cc9a' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_input' size-in-bits='1088' is-struct='yes' visibility='default' id='d9585a54'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='type' type-id='8434c9d0' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='pointer' type-id='dd84ef8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='buttons' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='736'>
<var-decl name='click_count' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='modifiers' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='800'>
<var-decl name='command' type-id='9e34926e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='character' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='864'>
<var-decl name='part' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='896'>
<var-decl name='view' type-id='eef52e94' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='960'>
<var-decl name='control' type-id='eef52e94' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1024'>
<var-decl name='ui_has_pointer' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1056'>
<var-decl name='action' type-id='8f92235e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_instance_record' size-in-bits='448' is-struct='yes' visibility='default' id='35b723b9'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='axes' type-id='3a9f573f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='288'>
<var-decl name='origin' type-id='c723f882' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='paint' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='416'>
<var-decl name='mesh' type-id='8f92235e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_joint_value' size-in-bits='384' is-struct='yes' visibility='default' id='0d7ca7e6'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='min_deg' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='max_deg' type-id='bc24ee8e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_key' size-in-bits='320' is-struct='yes' visibility='default' id='3e6ce38f'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='time' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='value' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='in_slope' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='out_slope' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='in_mode' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='288'>
<var-decl name='out_mode' type-id='8f92235e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_keyframe_options' size-in-bits='128' is-struct='yes' visibility='default' id='65007429'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='excluded_modes' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='handle' type-id='a1c075bc' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_label_options' size-in-bits='512' is-struct='yes' visibility='default' id='92dc8f57'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='font' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='size_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='offset_px' type-id='bd24f021' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='alignment' type-id='bd24f021' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='background' type-id='fe22dca4' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_label_record' size-in-bits='448' is-struct='yes' visibility='default' id='910c2012'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='position' type-id='c723f882' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='offset_px' type-id='83214edf' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='alignment' type-id='83214edf' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='224'>
<var-decl name='background' type-id='fe22dca4' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='352'>
<var-decl name='paint' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='font' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='416'>
<var-decl name='text' type-id='8f92235e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_layer_camera' size-in-bits='1984' is-struct='yes' visibility='default' id='defd328d'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='screen_from_position' type-id='49b2343f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1024'>
<var-decl name='viewport_px' type-id='7a4f15c3' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1280'>
<var-decl name='near_depth' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1344'>
<var-decl name='pixel_size' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1408'>
<var-decl name='buffer_offset' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1472'>
<var-decl name='buffer_scale' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1536'>
<var-decl name='backward' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1728'>
<var-decl name='light_side' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1920'>
<var-decl name='perspective' type-id='c894953d' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_light_value' size-in-bits='512' is-struct='yes' visibility='default' id='061a1aae'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='range' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='inner_deg' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='outer_deg' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='color' type-id='fe22dca4' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='direction' type-id='bc24ee8e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_line_record' size-in-bits='224' is-struct='yes' visibility='default' id='10c2fb46'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='from' type-id='c723f882' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='to' type-id='c723f882' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='paint' type-id='8f92235e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_mat4' size-in-bits='1024' is-struct='yes' visibility='default' id='7683fcf2'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='m' type-id='9ed8d905' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_menu' size-in-bits='832' is-struct='yes' visibility='default' id='0ecf7817'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='hit' type-id='7e9a7e36' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='items' type-id='d02ebda2' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='count' type-id='b59d7dce' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_menu_item' size-in-bits='320' is-struct='yes' visibility='default' id='b78161e7'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='action' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='label' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='checked' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='136'>
<var-decl name='disabled' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='submenu' type-id='d02ebda3' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='submenu_count' type-id='b59d7dce' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_mesh_options' size-in-bits='320' is-struct='yes' visibility='default' id='10143080'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='lines' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='40'>
<var-decl name='pick_exactly' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='positions' type-id='bc47ccdc' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='normals' type-id='bc47ccdc' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='indices' type-id='a6798dcc' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='vertex_count' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='288'>
<var-decl name='index_count' type-id='8f92235e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_mesh_record' size-in-bits='576' is-struct='yes' visibility='default' id='ab42b15b'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='key' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='vertices' type-id='7c7763e7' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='indices' type-id='a6798dcc' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='lines' type-id='90778189' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='vertex_count' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='288'>
<var-decl name='index_count' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='line_count' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='352'>
<var-decl name='min' type-id='c723f882' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='max' type-id='c723f882' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_mesh_vertex' size-in-bits='192' is-struct='yes' visibility='default' id='e74c3e8c'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='position' type-id='c723f882' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='normal' type-id='c723f882' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_motion' size-in-bits='2304' is-struct='yes' visibility='default' id='9770f032'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='constraint' type-id='65c575de' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='origin' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='axes' type-id='4221ed6c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='amount' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1024'>
<var-decl name='offset' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1216'>
<var-decl name='position' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1408'>
<var-decl name='angle_deg' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1472'>
<var-decl name='rotation' type-id='dbde4fca' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1728'>
<var-decl name='factor' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1792'>
<var-decl name='step' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1856'>
<var-decl name='normal' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2048'>
<var-decl name='at_start' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2056'>
<var-decl name='on_grid' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2064'>
<var-decl name='on_scene' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2072'>
<var-decl name='typed' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2112'>
<var-decl name='reading' type-id='bc24ee8e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_nearest' size-in-bits='320' is-struct='yes' visibility='default' id='038612e2'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='distance_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='position_world' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='parameter' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_notice' size-in-bits='384' is-struct='yes' visibility='default' id='8ac91b0c'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='type' type-id='fc81a0e6' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='component' type-id='eef52e94' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='property' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='interactive' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='200'>
<var-decl name='cancelled' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='208'>
<var-decl name='stale' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='before' type-id='030188e9' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='after' type-id='030188e9' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_orbit' size-in-bits='1024' is-struct='yes' visibility='default' id='a7f395f8'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='eye' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='target' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='up' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='fov_rad' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='height' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='orthographic' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='712'>
<var-decl name='is_2d' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='720'>
<var-decl name='left_handed' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='world_up' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='960'>
<var-decl name='near_depth' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_orientation_options' size-in-bits='256' is-struct='yes' visibility='default' id='f567c9bb'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='corner' type-id='d2efce84' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='radius_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='offset_px' type-id='bd24f021' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_output' size-in-bits='448' is-struct='yes' visibility='default' id='13a08d3d'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='encoding' type-id='236d455c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='text' type-id='76ea239f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='target_width' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='target_height' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='gamma' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='paper_white_nits' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='direct' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='memory_budget' type-id='9c313c2d' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_paint' size-in-bits='256' is-struct='yes' visibility='default' id='01f5335c'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='color' type-id='fe22dca4' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='size_px' type-id='a6c45d85' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='dash_px' type-id='a6c45d85' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='hidden_opacity' type-id='a6c45d85' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='224'>
<var-decl name='flags' type-id='8f92235e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_point_record' size-in-bits='128' is-struct='yes' visibility='default' id='0883d65a'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='position' type-id='c723f882' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='paint' type-id='8f92235e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_pointer' size-in-bits='640' is-struct='yes' visibility='default' id='18ab5ef1'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='kind' type-id='11204789' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='id' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='position_px' type-id='bd24f021' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='ray' type-id='bf738213' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='view' type-id='eef52e94' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_press' size-in-bits='768' is-struct='yes' visibility='default' id='c097eea7'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='hit' type-id='7e9a7e36' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='modifiers' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='736'>
<var-decl name='click_count' type-id='8f92235e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_property' size-in-bits='192' is-struct='yes' visibility='default' id='3dd91559'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='name' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='offset' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_proxy' size-in-bits='448' is-struct='yes' visibility='default' id='3c3a1120'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='type' type-id='23e6f65e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='component' type-id='eef52e94' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='index' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='payload' type-id='ac5ab595' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_proxy_type' size-in-bits='320' is-struct='yes' visibility='default' id='552152e5'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='payload_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='priority' type-id='3ff5601b' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='cursor' type-id='0453162b' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='selectable' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='136'>
<var-decl name='by_click_only' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='name' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='parent' type-id='23e6f65f' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_quat' size-in-bits='256' is-struct='yes' visibility='default' id='87494fc7'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='x' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='y' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='z' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='w' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_range' size-in-bits='128' is-struct='yes' visibility='default' id='0ecf1205'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='low' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='high' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_ray' size-in-bits='384' is-struct='yes' visibility='default' id='9b424cf4'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='origin' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='direction' type-id='bc24ee8e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_rect' size-in-bits='256' is-struct='yes' visibility='default' id='48eeb36e'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='x' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='y' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='width' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='height' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_rectangle_value' size-in-bits='256' is-struct='yes' visibility='default' id='dee1755f'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='centre' type-id='bd24f021' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='size' type-id='bd24f021' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_replay_options' size-in-bits='192' is-struct='yes' visibility='default' id='652ad00e'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='on_note' type-id='81c34f31' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='user' type-id='eaa32e2f' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_scope' size-in-bits='1536' is-struct='yes' visibility='default' id='83326434'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='matrix' type-id='49b2343f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1024'>
<var-decl name='paint' type-id='fbf0dbc7' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1280'>
<var-decl name='id' type-id='eef52e94' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1344'>
<var-decl name='layer' type-id='5d373f5a' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1376'>
<var-decl name='usage' type-id='d2d72c04' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1408'>
<var-decl name='cursor' type-id='0453162b' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1440'>
<var-decl name='priority' type-id='3ff5601b' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1472'>
<var-decl name='pick_radius_px' type-id='a6c45d85' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1504'>
<var-decl name='disabled' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1512'>
<var-decl name='muted' type-id='c894953d' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_settings' size-in-bits='1024' is-struct='yes' visibility='default' id='d96061dd'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='snapping' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='8'>
<var-decl name='snap_to_grid' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='snap_distance' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='snap_deg' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='snap_scale' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='snap_to_scene' type-id='5b39cb49' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='snap_user' type-id='eaa32e2f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='is_hidden' type-id='acfb11d9' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='hidden_user' type-id='eaa32e2f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='cancel_buttons' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='precision' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='min_scale' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='doubling_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='nudge_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='max_drag_rate' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='896'>
<var-decl name='end_on_ratio' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='960'>
<var-decl name='edge_on_ratio' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_shape' size-in-bits='1280' is-struct='yes' visibility='default' id='2070b725'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='origin' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='axes' type-id='4221ed6c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='paint' type-id='fbf0dbc7' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1024'>
<var-decl name='mesh' type-id='c6dd3138' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1088'>
<var-decl name='form' type-id='57c802eb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1120'>
<var-decl name='fill' type-id='4f8f109c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1152'>
<var-decl name='usage' type-id='d2d72c04' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1184'>
<var-decl name='part' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1216'>
<var-decl name='extra_priority' type-id='3ff5601b' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1248'>
<var-decl name='extra_pick_radius_px' type-id='a6c45d85' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_snap_query' size-in-bits='960' is-struct='yes' visibility='default' id='b98a7ab7'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='view' type-id='eef52e94' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='control' type-id='eef52e94' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='camera' type-id='0d841f30' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='pointer_px' type-id='bd24f021' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='pointer_ray' type-id='bf738213' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='position_world' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='896'>
<var-decl name='modifiers' type-id='8f92235e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_sphere_value' size-in-bits='256' is-struct='yes' visibility='default' id='1c976c3f'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='centre' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='radius' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_spline' size-in-bits='64' is-struct='yes' visibility='default' id='2fc1a261'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='closed' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='8'>
<var-decl name='fixed_closure' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='16'>
<var-decl name='straight' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='24'>
<var-decl name='dashed' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='min_points' type-id='8f92235e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_spline_point' size-in-bits='704' is-struct='yes' visibility='default' id='7e0ace0c'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='position' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='in' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='out' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='time' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='mode' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='672'>
<var-decl name='tag' type-id='8f92235e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_style' size-in-bits='3136' is-struct='yes' visibility='default' id='b6aaf415'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='axis_colors' type-id='57b278a0' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='neutral_color' type-id='fe22dca4' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='highlight_color' type-id='fe22dca4' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='disabled_color' type-id='fe22dca4' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='label_color' type-id='fe22dca4' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='896'>
<var-decl name='label_background' type-id='fe22dca4' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1024'>
<var-decl name='fill_opacity' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1088'>
<var-decl name='line_width_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1152'>
<var-decl name='label_size_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1216'>
<var-decl name='pick_radius_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1280'>
<var-decl name='touch_pick_radius_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1344'>
<var-decl name='axis_length_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1408'>
<var-decl name='axis_width_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1472'>
<var-decl name='arrow_head_length_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1536'>
<var-decl name='arrow_head_radius_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1600'>
<var-decl name='scale_tip_size_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1664'>
<var-decl name='centre_radius_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1728'>
<var-decl name='plane_start_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1792'>
<var-decl name='plane_size_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1856'>
<var-decl name='ring_radius_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1920'>
<var-decl name='ring_width_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1984'>
<var-decl name='view_ring_radius_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2048'>
<var-decl name='far_ring_opacity' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2112'>
<var-decl name='combined_scale_length_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2176'>
<var-decl name='combined_plane_scale' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2240'>
<var-decl name='combined_arrow_start_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2304'>
<var-decl name='combined_arrow_length_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2368'>
<var-decl name='tick_length_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2432'>
<var-decl name='guide_width_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2496'>
<var-decl name='cap_size_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2560'>
<var-decl name='dot_size_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2624'>
<var-decl name='dash_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2688'>
<var-decl name='back_opacity' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2752'>
<var-decl name='focus_color' type-id='fe22dca4' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2880'>
<var-decl name='focus_gap_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2944'>
<var-decl name='cap_edge_color' type-id='fe22dca4' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='3072'>
<var-decl name='cap_edge_px' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_target' size-in-bits='1216' is-struct='yes' visibility='default' id='fab95259'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='no_shear' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='id' type-id='eef52e94' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='translation' type-id='38989633' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='rotation' type-id='64b3c63f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='scale' type-id='38989633' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='matrix' type-id='6f4d6000' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='parent' type-id='748e11ff' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='translation_f' type-id='361f7a7d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='rotation_f' type-id='361f7a7d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='scale_f' type-id='361f7a7d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='matrix_f' type-id='361f7a7d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='parent_f' type-id='bc47ccdc' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='refusal' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='bounds' type-id='dac1f204' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_text_data' size-in-bits='576' is-struct='yes' visibility='default' id='69b873d0'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='quads' type-id='53e80593' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='quad_count' type-id='6f7eb9e8' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='352'>
<var-decl name='atlas_width' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='atlas_height' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='atlas' type-id='9f7200cf' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='atlas_key' type-id='9c313c2d' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_text_quad' size-in-bits='448' is-struct='yes' visibility='default' id='279bbfcf'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='position' type-id='c723f882' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='hidden_opacity' type-id='a6c45d85' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='color' type-id='fe22dca4' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='x' type-id='3ff5601b' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='288'>
<var-decl name='y' type-id='3ff5601b' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='width' type-id='3ff5601b' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='352'>
<var-decl name='height' type-id='3ff5601b' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='atlas_x' type-id='149c6638' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='400'>
<var-decl name='atlas_y' type-id='149c6638' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='416'>
<var-decl name='atlas_width' type-id='149c6638' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='432'>
<var-decl name='atlas_height' type-id='149c6638' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_trs' size-in-bits='640' is-struct='yes' visibility='default' id='769bc4cb'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='translation' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='rotation' type-id='dbde4fca' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='scale' type-id='bc24ee8e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_vec2' size-in-bits='128' is-struct='yes' visibility='default' id='50b940f0'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='x' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='y' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_vec3' size-in-bits='192' is-struct='yes' visibility='default' id='51b94283'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='x' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='y' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='z' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_vertex' size-in-bits='448' is-struct='yes' visibility='default' id='a0bfcbfe'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='position' type-id='bc24ee8e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='uv' type-id='bd24f021' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='color' type-id='fe22dca4' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_vertex_record' size-in-bits='320' is-struct='yes' visibility='default' id='a8c899c2'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='position' type-id='c723f882' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='uv' type-id='83214edf' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='color' type-id='fe22dca4' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='288'>
<var-decl name='paint' type-id='8f92235e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_view' size-in-bits='2496' is-struct='yes' visibility='default' id='d9f73a01'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='depth_zero_to_one' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='40'>
<var-decl name='reversed_depth' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='48'>
<var-decl name='flip_y' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='id' type-id='eef52e94' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='viewport_px' type-id='7a4f15c3' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='display_scale' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='view' type-id='49b2343f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1472'>
<var-decl name='projection' type-id='49b2343f' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_visit' size-in-bits='1728' is-struct='yes' visibility='default' id='99bf1fbb'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='ctx' type-id='297a0e93' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='visualizers' type-id='6814c315' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='user' type-id='eaa32e2f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='component' type-id='eef52e94' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='selected' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='world' type-id='49b2343f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1344'>
<var-decl name='camera' type-id='0d841f30' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1408'>
<var-decl name='value' type-id='eaa32e2f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1472'>
<var-decl name='items' type-id='eaa32e2f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1536'>
<var-decl name='item_count' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1600'>
<var-decl name='selection' type-id='2ad70c77' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1664'>
<var-decl name='selection_count' type-id='b59d7dce' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_visualizer' size-in-bits='1216' is-struct='yes' visibility='default' id='91784054'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='user' type-id='eaa32e2f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='always' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='136'>
<var-decl name='incremental' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='value_size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='item_size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='properties' type-id='6f55c832' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='property_count' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='items_name' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='draw' type-id='280e3dbe' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='draw_screen' type-id='280e3dbe' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='click' type-id='3c2caa62' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='menu' type-id='f40fbb54' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='act' type-id='d4fe0d0e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='key' type-id='ba156084' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='896'>
<var-decl name='locate' type-id='5aba4dcf' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='960'>
<var-decl name='place_gizmo' type-id='59274dee' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1024'>
<var-decl name='transform' type-id='338940a1' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1088'>
<var-decl name='takes_over' type-id='5dffa846' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1152'>
<var-decl name='end_editing' type-id='76794904' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_visualizer_host' size-in-bits='384' is-struct='yes' visibility='default' id='3019320b'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='user' type-id='eaa32e2f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='read' type-id='d9e46c21' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='write' type-id='9b67d0ea' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='on_notice' type-id='d24796ba' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='on_click' type-id='821ef1fc' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_vulkan_draw_options' size-in-bits='640' is-struct='yes' visibility='default' id='dcff0dcb'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='format' type-id='13aa8748' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='output' type-id='d3944616' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='image' type-id='c858cae4' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='view' type-id='4b33a25d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='layer' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='288'>
<var-decl name='layout' type-id='dad72c2a' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='depth_view' type-id='4b33a25d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='depth_layout' type-id='dad72c2a' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='render_pass' type-id='df345276' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='subpass' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='544'>
<var-decl name='samples' type-id='bdefcf36' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='depth_format' type-id='13aa8748' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='608'>
<var-decl name='stencil_format' type-id='13aa8748' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='helve_vulkan_options' size-in-bits='704' is-struct='yes' visibility='default' id='43a6e816'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='frames_in_flight' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='get_instance_proc_addr' type-id='40a6d456' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='instance' type-id='d604a43c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='physical_device' type-id='744ae60c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='device' type-id='e5b592d5' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='pipeline_cache' type-id='2af95a89' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='texture_sampler' type-id='0ccf74ad' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='allocator' type-id='3ed347ae' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='on_error' type-id='d040d4fb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='error_user' type-id='eaa32e2f' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='PFN_vkGetInstanceProcAddr' type-id='c8cd3a2b' id='40a6d456'/>
<typedef-decl name='PFN_vkVoidFunction' type-id='953b12f8' id='615753d0'/>
<typedef-decl name='VkCommandBuffer' type-id='88f95194' id='918bf5f6'/>
<typedef-decl name='VkDevice' type-id='23bb09eb' id='e5b592d5'/>
<typedef-decl name='VkFormat' type-id='4a7bb114' id='13aa8748'/>
<typedef-decl name='VkImage' type-id='1516bb36' id='c858cae4'/>
<typedef-decl name='VkImageLayout' type-id='3cb58596' id='dad72c2a'/>
<typedef-decl name='VkImageView' type-id='c0d7137d' id='4b33a25d'/>
<typedef-decl name='VkInstance' type-id='5c1a93e0' id='d604a43c'/>
<typedef-decl name='VkPhysicalDevice' type-id='636058d0' id='744ae60c'/>
<typedef-decl name='VkPipelineCache' type-id='ff81eb11' id='2af95a89'/>
<typedef-decl name='VkRenderPass' type-id='e1ac34c6' id='df345276'/>
<typedef-decl name='VkSampleCountFlagBits' type-id='fc6d7a42' id='bdefcf36'/>
<typedef-decl name='VkSampler' type-id='bf93c0e9' id='0ccf74ad'/>
<typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
<typedef-decl name='__uint16_t' type-id='f0981eec' id='253c2d2a'/>
<typedef-decl name='__uint32_t' type-id='f0981eed' id='62f1140c'/>
<typedef-decl name='__uint64_t' type-id='f0981eeb' id='8910171f'/>
<typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
<typedef-decl name='helve_allocator' type-id='aeae5995' id='3ed347ae'/>
<typedef-decl name='helve_arc_part' type-id='beaa8f21' id='7c03d605'/>
<typedef-decl name='helve_arc_value' type-id='520eb4f2' id='9ce6b041'/>
<typedef-decl name='helve_audio_value' type-id='9d437aa4' id='65dede6f'/>
<typedef-decl name='helve_batch_record' type-id='4a73bd3c' id='f0af929d'/>
<typedef-decl name='helve_bounds' type-id='262cab31' id='dac1f204'/>
<typedef-decl name='helve_box_value' type-id='447915bb' id='16e24340'/>
<typedef-decl name='helve_camera' type-id='3c111f5f' id='7d732f4a'/>
<typedef-decl name='helve_camera_value' type-id='32a2c411' id='9e0af7a4'/>
<typedef-decl name='helve_candidate' type-id='51393bdd' id='c88abe16'/>
<typedef-decl name='helve_cap' type-id='d45297b8' id='8664ca4f'/>
<typedef-decl name='helve_cap_args' type-id='bb8c0e1c' id='b82a042d'/>
<typedef-decl name='helve_cap_fn' type-id='e6d6f9ba' id='918e06e4'/>
<typedef-decl name='helve_capsule_value' type-id='bf7711f1' id='4f7b124a'/>
<typedef-decl name='helve_click' type-id='85fa1608' id='546ca98b'/>
<typedef-decl name='helve_color' type-id='f5bd5d07' id='fe22dca4'/>
<typedef-decl name='helve_command' type-id='756fe18a' id='9e34926e'/>
<typedef-decl name='helve_component_data' type-id='f46c6a08' id='1efceb69'/>
<typedef-decl name='helve_cone_part' type-id='6e44c30a' id='3df1b01e'/>
<typedef-decl name='helve_cone_value' type-id='53e5132d' id='bd00f760'/>
<typedef-decl name='helve_constraint' type-id='5396caa2' id='65c575de'/>
<typedef-decl name='helve_context' type-id='f87b3883' id='de84e8c8'/>
<typedef-decl name='helve_context_options' type-id='ae126f0a' id='856a7b55'/>
<typedef-decl name='helve_control_options' type-id='f7ae3f10' id='15fe598b'/>
<typedef-decl name='helve_corner' type-id='c6286078' id='d2efce84'/>
<typedef-decl name='helve_cursor' type-id='513ea2a7' id='0453162b'/>
<typedef-decl name='helve_curve_options' type-id='c5b35fe2' id='4fef220d'/>
<typedef-decl name='helve_drag_options' type-id='66d11b93' id='5496421e'/>
<typedef-decl name='helve_draw_data' type-id='44cb015f' id='159ae8d8'/>
<typedef-decl name='helve_draw_list' type-id='528f015f' id='0d9c5178'/>
<typedef-decl name='helve_draw_stats' type-id='86a07c7a' id='47e12203'/>
<typedef-decl name='helve_encoding' type-id='4a541c38' id='236d455c'/>
<typedef-decl name='helve_error_fn' type-id='a8a07c2c' id='901c2ca2'/>
<typedef-decl name='helve_event' type-id='785bd458' id='60cd65db'/>
<typedef-decl name='helve_event_type' type-id='0689caa0' id='d84be304'/>
<typedef-decl name='helve_extent' type-id='7d641670' id='93c879ad'/>
<typedef-decl name='helve_face' type-id='54a8c644' id='f1f46648'/>
<typedef-decl name='helve_fill' type-id='b22e55e0' id='4f8f109c'/>
<typedef-decl name='helve_flat_batch' type-id='fa8162d8' id='8399dae5'/>
<typedef-decl name='helve_flat_data' type-id='66936bc8' id='0deddf7b'/>
<typedef-decl name='helve_flat_vertex' type-id='44465c4e' id='2307d3c5'/>
<typedef-decl name='helve_flattener' type-id='1ab925e1' id='967ea00e'/>
<typedef-decl name='helve_fonts' type-id='da224cca' id='820ffb2d'/>
<typedef-decl name='helve_fonts_options' type-id='e7a3fc6b' id='435382d8'/>
<typedef-decl name='helve_form' type-id='61121b8f' id='57c802eb'/>
<typedef-decl name='helve_gizmo_change' type-id='8eca17b7' id='f8f8173e'/>
<typedef-decl name='helve_gizmo_drag' type-id='c3832731' id='18b06fa4'/>
<typedef-decl name='helve_gizmo_handle' type-id='8a58b890' id='8bb66834'/>
<typedef-decl name='helve_gizmo_limits' type-id='3d0a0e27' id='38f8371e'/>
<typedef-decl name='helve_gizmo_options' type-id='7a2fd567' id='6d077c84'/>
<typedef-decl name='helve_gizmo_override' type-id='51888b7b' id='1d170d02'/>
<typedef-decl name='helve_gizmo_placement' type-id='9d3b351a' id='9992ecfd'/>
<typedef-decl name='helve_gizmo_pose' type-id='d9fb04f2' id='9912481f'/>
<typedef-decl name='helve_gl' type-id='2779771b' id='eaf0ab1a'/>
<typedef-decl name='helve_gl_draw_options' type-id='3432c497' id='33af7568'/>
<typedef-decl name='helve_gl_function' type-id='953b12f8' id='71ca65bf'/>
<typedef-decl name='helve_gl_load_fn' type-id='573d0abc' id='048a8a9c'/>
<typedef-decl name='helve_gl_options' type-id='5c2f4e52' id='3c978cbb'/>
<typedef-decl name='helve_glfw' type-id='79bd7010' id='dc678579'/>
<typedef-decl name='helve_handle' type-id='ec0f13f6' id='96b09b6f'/>
<typedef-decl name='helve_handle_options' type-id='e99bf32f' id='2911906e'/>
<typedef-decl name='helve_handle_setup' type-id='20e474bc' id='a044608d'/>
<typedef-decl name='helve_hidden_fn' type-id='fda3fae5' id='4192fe92'/>
<typedef-decl name='helve_hidden_query' type-id='4f9ab827' id='eb630a02'/>
<typedef-decl name='helve_history' type-id='38ba0c88' id='89b7cc63'/>
<typedef-decl name='helve_history_options' type-id='b4ed6e15' id='94e8d6aa'/>
<typedef-decl name='helve_hit' type-id='ef62ac05' id='7e9a7e36'/>
<typedef-decl name='helve_id' type-id='9c313c2d' id='eef52e94'/>
<typedef-decl name='helve_imgui' type-id='c8e5e4f5' id='149104fa'/>
<typedef-decl name='helve_imgui_options' type-id='f7a0e250' id='5251c25b'/>
<typedef-decl name='helve_imgui_place' type-id='2c827172' id='982a76ce'/>
<typedef-decl name='helve_input' type-id='d9585a54' id='4f54d157'/>
<typedef-decl name='helve_input_type' type-id='f7203acc' id='8434c9d0'/>
<typedef-decl name='helve_instance_record' type-id='35b723b9' id='35b264a2'/>
<typedef-decl name='helve_joint_motion' type-id='44d396b2' id='b6b2ac9e'/>
<typedef-decl name='helve_joint_part' type-id='0e43d565' id='11a51791'/>
<typedef-decl name='helve_joint_value' type-id='0d7ca7e6' id='6d77cc2d'/>
<typedef-decl name='helve_key' type-id='3e6ce38f' id='ec908608'/>
<typedef-decl name='helve_keyframe_action' type-id='d8da89b8' id='7a440154'/>
<typedef-decl name='helve_keyframe_options' type-id='65007429' id='f04ee830'/>
<typedef-decl name='helve_keyframe_part' type-id='cf31071b' id='e24f6e37'/>
<typedef-decl name='helve_label_options' type-id='92dc8f57' id='a247056c'/>
<typedef-decl name='helve_label_record' type-id='910c2012' id='e1918aa7'/>
<typedef-decl name='helve_layer' type-id='f79e142e' id='5d373f5a'/>
<typedef-decl name='helve_layer_camera' type-id='defd328d' id='a93d99b0'/>
<typedef-decl name='helve_light_value' type-id='061a1aae' id='de4fa115'/>
<typedef-decl name='helve_line_record' type-id='10c2fb46' id='7bae0349'/>
<typedef-decl name='helve_mat4' type-id='7683fcf2' id='49b2343f'/>
<typedef-decl name='helve_menu' type-id='0ecf7817' id='d824af16'/>
<typedef-decl name='helve_menu_item' type-id='b78161e7' id='3695bdec'/>
<typedef-decl name='helve_mesh' type-id='9c313c2d' id='c6dd3138'/>
<typedef-decl name='helve_mesh_options' type-id='10143080' id='87e6bf85'/>
<typedef-decl name='helve_mesh_record' type-id='ab42b15b' id='42f0072c'/>
<typedef-decl name='helve_mesh_vertex' type-id='e74c3e8c' id='3ea78e07'/>
<typedef-decl name='helve_motion' type-id='9770f032' id='4cf5cdbb'/>
<typedef-decl name='helve_nearest' type-id='038612e2' id='67a054cd'/>
<typedef-decl name='helve_note_fn' type-id='65c9a2a8' id='86e824d6'/>
<typedef-decl name='helve_notice' type-id='8ac91b0c' id='47af09cd'/>
<typedef-decl name='helve_notice_type' type-id='5d052692' id='fc81a0e6'/>
<typedef-decl name='helve_orbit' type-id='a7f395f8' id='8fd78073'/>
<typedef-decl name='helve_orientation_options' type-id='f567c9bb' id='05e85068'/>
<typedef-decl name='helve_output' type-id='13a08d3d' id='bb118ac8'/>
<typedef-decl name='helve_paint' type-id='01f5335c' id='fbf0dbc7'/>
<typedef-decl name='helve_parent_fn' type-id='e6a10686' id='1e94228e'/>
<typedef-decl name='helve_pivot' type-id='112c6c6f' id='8d786373'/>
<typedef-decl name='helve_point_record' type-id='0883d65a' id='6f92c9c3'/>
<typedef-decl name='helve_pointer' type-id='18ab5ef1' id='dd84ef8e'/>
<typedef-decl name='helve_pointer_kind' type-id='1ea3473d' id='11204789'/>
<typedef-decl name='helve_press' type-id='c097eea7' id='f114d740'/>
<typedef-decl name='helve_property' type-id='3dd91559' id='474a3d1c'/>
<typedef-decl name='helve_proxy' type-id='3c3a1120' id='8ce2b8b7'/>
<typedef-decl name='helve_proxy_type' type-id='552152e5' id='c05ff370'/>
<typedef-decl name='helve_quat' type-id='87494fc7' id='dbde4fca'/>
<typedef-decl name='helve_range' type-id='0ecf1205' id='1ec7688e'/>
<typedef-decl name='helve_ray' type-id='9b424cf4' id='bf738213'/>
<typedef-decl name='helve_reallocate_fn' type-id='696fd3b0' id='d7fc2718'/>
<typedef-decl name='helve_rect' type-id='48eeb36e' id='7a4f15c3'/>
<typedef-decl name='helve_rectangle_part' type-id='2430fc16' id='8340393a'/>
<typedef-decl name='helve_rectangle_value' type-id='dee1755f' id='63a33ddc'/>
<typedef-decl name='helve_replay' type-id='daf2bdcf' id='fc90016e'/>
<typedef-decl name='helve_replay_options' type-id='652ad00e' id='50c6ab77'/>
<typedef-decl name='helve_restore_fn' type-id='97fe0e42' id='ffebacd2'/>
<typedef-decl name='helve_result' type-id='6087509c' id='c0cf76f0'/>
<typedef-decl name='helve_scope' type-id='83326434' id='22084acf'/>
<typedef-decl name='helve_sdl' type-id='f92fecd1' id='6a25528e'/>
<typedef-decl name='helve_sdl_renderer' type-id='9b972d29' id='cd1544fc'/>
<typedef-decl name='helve_settings' type-id='d96061dd' id='fc9a938c'/>
<typedef-decl name='helve_shape' type-id='2070b725' id='282fe672'/>
<typedef-decl name='helve_snap_fn' type-id='88156e45' id='f8e609ae'/>
<typedef-decl name='helve_snap_query' type-id='b98a7ab7' id='227edca6'/>
<typedef-decl name='helve_space' type-id='0a6b57dd' id='569fd281'/>
<typedef-decl name='helve_sphere_value' type-id='1c976c3f' id='2101203e'/>
<typedef-decl name='helve_spline' type-id='2fc1a261' id='66f2e0a0'/>
<typedef-decl name='helve_spline_action' type-id='dceb0223' id='a2f73997'/>
<typedef-decl name='helve_spline_mode' type-id='c7690e6e' id='f637fdda'/>
<typedef-decl name='helve_spline_part' type-id='a715f808' id='dfffbadc'/>
<typedef-decl name='helve_spline_point' type-id='7e0ace0c' id='26ae6cf9'/>
<typedef-decl name='helve_status' type-id='8f92235e' id='8ea90f83'/>
<typedef-decl name='helve_style' type-id='b6aaf415' id='1f7737a2'/>
<typedef-decl name='helve_tangent_mode' type-id='bfaf6b98' id='a4585564'/>
<typedef-decl name='helve_target' type-id='fab95259' id='b0f78494'/>
<typedef-decl name='helve_text_data' type-id='69b873d0' id='3930179f'/>
<typedef-decl name='helve_text_quad' type-id='279bbfcf' id='8f098238'/>
<typedef-decl name='helve_texture' type-id='9c313c2d' id='910345d0'/>
<typedef-decl name='helve_tool_fn' type-id='b80e8eec' id='a70b2b88'/>
<typedef-decl name='helve_trs' type-id='769bc4cb' id='9ac87cbc'/>
<typedef-decl name='helve_usage' type-id='54beff80' id='d2d72c04'/>
<typedef-decl name='helve_vec2' type-id='50b940f0' id='bd24f021'/>
<typedef-decl name='helve_vec3' type-id='51b94283' id='bc24ee8e'/>
<typedef-decl name='helve_verdict' type-id='1e71883e' id='c1e0984a'/>
<typedef-decl name='helve_vertex' type-id='a0bfcbfe' id='d736c543'/>
<typedef-decl name='helve_vertex_record' type-id='a8c899c2' id='4d300c01'/>
<typedef-decl name='helve_view' type-id='d9f73a01' id='8b85769c'/>
<typedef-decl name='helve_visit' type-id='99bf1fbb' id='38c09a90'/>
<typedef-decl name='helve_visualizer' type-id='91784054' id='0df32de5'/>
<typedef-decl name='helve_visualizer_host' type-id='3019320b' id='8d787138'/>
<typedef-decl name='helve_visualizers' type-id='274cfd65' id='8bd0c322'/>
<typedef-decl name='helve_vulkan' type-id='427bbf47' id='6e607aee'/>
<typedef-decl name='helve_vulkan_draw_options' type-id='dcff0dcb' id='3a7ffb04'/>
<typedef-decl name='helve_vulkan_options' type-id='43a6e816' id='e33cd4f7'/>
<typedef-decl name='helve_web' type-id='9d53cce6' id='fa749fc5'/>
<typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
<typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
<typedef-decl name='uint16_t' type-id='253c2d2a' id='149c6638'/>
<typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
<typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
<typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
<array-type-def dimensions='1' type-id='8f92235e' size-in-bits='96' id='6f7eb9e8'>
<subrange length='3' type-id='f0981eeb' id='56f209d2'/>
</array-type-def>
<array-type-def dimensions='1' type-id='b96825af' size-in-bits='16' id='0f4b9e74'>
<subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
</array-type-def>
<array-type-def dimensions='1' type-id='b96825af' size-in-bits='32' id='d351502e'>
<subrange length='4' type-id='f0981eeb' id='16fe7105'/>
</array-type-def>
<union-decl name='__anonymous_union__' size-in-bits='256' is-anonymous='yes' visibility='default' id='ac5ab595'>
<data-member access='public'>
<var-decl name='bytes' type-id='fc872715' visibility='default'/>
</data-member>
<data-member access='public'>
<var-decl name='aligned' type-id='a0eb0f08' visibility='default'/>
</data-member>
</union-decl>
<type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
<type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
<array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='256' id='fc872715'>
<subrange length='32' type-id='f0981eeb' id='ae5bde82'/>
</array-type-def>
<type-decl name='unsigned int' size-in-bits='32' id='f0981eed'/>
<type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
<type-decl name='unsigned short int' size-in-bits='16' id='f0981eec'/>
<pointer-type-def type-id='96b56f9d' size-in-bits='64' id='5960d2ed'/>
<pointer-type-def type-id='bb58152d' size-in-bits='64' id='e9eb9e5d'/>
<pointer-type-def type-id='31b086e8' size-in-bits='64' id='d672224e'/>
<pointer-type-def type-id='d11d2297' size-in-bits='64' id='c7c2d44f'/>
<pointer-type-def type-id='8249f1ee' size-in-bits='64' id='88f95194'/>
<pointer-type-def type-id='e8000afb' size-in-bits='64' id='23bb09eb'/>
<pointer-type-def type-id='f661cfcd' size-in-bits='64' id='c0d7137d'/>
<pointer-type-def type-id='c6adc8f0' size-in-bits='64' id='1516bb36'/>
<pointer-type-def type-id='585fcb02' size-in-bits='64' id='5c1a93e0'/>
<pointer-type-def type-id='ab086272' size-in-bits='64' id='636058d0'/>
<pointer-type-def type-id='1d294669' size-in-bits='64' id='ff81eb11'/>
<pointer-type-def type-id='bd4ff4c0' size-in-bits='64' id='e1ac34c6'/>
<pointer-type-def type-id='7a60f951' size-in-bits='64' id='bf93c0e9'/>
<pointer-type-def type-id='11bd3dea' size-in-bits='64' id='e41cf35c'/>
<pointer-type-def type-id='1126d781' size-in-bits='64' id='595a122d'/>
<pointer-type-def type-id='c51f6e43' size-in-bits='64' id='31b7aecf'/>
<pointer-type-def type-id='c6e22093' size-in-bits='64' id='abdc469f'/>
<pointer-type-def type-id='0917dc00' size-in-bits='64' id='741c7d22'/>
<pointer-type-def type-id='c9017e82' size-in-bits='64' id='0915524c'/>
<pointer-type-def type-id='89d0dd9f' size-in-bits='64' id='4f420483'/>
<pointer-type-def type-id='d7060bb4' size-in-bits='64' id='7d749c96'/>
<pointer-type-def type-id='3dbb5ffe' size-in-bits='64' id='ce8b4af0'/>
<pointer-type-def type-id='1e8a2249' size-in-bits='64' id='273c7b4d'/>
<pointer-type-def type-id='a53a602b' size-in-bits='64' id='5aba4dcf'/>
<pointer-type-def type-id='9b0ece58' size-in-bits='64' id='b11809c2'/>
<pointer-type-def type-id='33aa7054' size-in-bits='64' id='5dffa846'/>
<pointer-type-def type-id='b37fad4a' size-in-bits='64' id='9c200574'/>
<pointer-type-def type-id='bbfca9ff' size-in-bits='64' id='8c22979b'/>
<pointer-type-def type-id='9013a90d' size-in-bits='64' id='d6bb8081'/>
<pointer-type-def type-id='3a8b3204' size-in-bits='64' id='da6c45ae'/>
<pointer-type-def type-id='043b41e2' size-in-bits='64' id='048af05c'/>
<pointer-type-def type-id='3c1f9634' size-in-bits='64' id='4026c116'/>
<pointer-type-def type-id='5df70433' size-in-bits='64' id='36105077'/>
<pointer-type-def type-id='51329ae6' size-in-bits='64' id='a317f2f8'/>
<pointer-type-def type-id='35f3a33a' size-in-bits='64' id='bff46dc4'/>
<pointer-type-def type-id='e1a2dc0b' size-in-bits='64' id='cf23466f'/>
<pointer-type-def type-id='2486f2fc' size-in-bits='64' id='de4550ae'/>
<pointer-type-def type-id='7becc937' size-in-bits='64' id='a49e410b'/>
<pointer-type-def type-id='0c7bc6a9' size-in-bits='64' id='fad79885'/>
<pointer-type-def type-id='22970a87' size-in-bits='64' id='13d169bb'/>
<pointer-type-def type-id='c5b80567' size-in-bits='64' id='d0ef8d53'/>
<pointer-type-def type-id='5ba0468c' size-in-bits='64' id='1241e9de'/>
<pointer-type-def type-id='60d34e08' size-in-bits='64' id='3c2caa62'/>
<pointer-type-def type-id='d0ab8e49' size-in-bits='64' id='e8d60fcd'/>
<pointer-type-def type-id='f8e03e6c' size-in-bits='64' id='5fc693e6'/>
<pointer-type-def type-id='fc1f45e7' size-in-bits='64' id='a2af1ffb'/>
<pointer-type-def type-id='4332ba92' size-in-bits='64' id='ba156084'/>
<pointer-type-def type-id='a20a32d5' size-in-bits='64' id='cc4c40a9'/>
<pointer-type-def type-id='2b49fb50' size-in-bits='64' id='a286e65a'/>
<pointer-type-def type-id='90fce259' size-in-bits='64' id='f1ace175'/>
<pointer-type-def type-id='07ef9ec4' size-in-bits='64' id='055a8ede'/>
<pointer-type-def type-id='33d1ce0b' size-in-bits='64' id='9fae9787'/>
<pointer-type-def type-id='7769568a' size-in-bits='64' id='f2c0d1d4'/>
<pointer-type-def type-id='b39ae270' size-in-bits='64' id='9b67d0ea'/>
<pointer-type-def type-id='9887f4f5' size-in-bits='64' id='d9e46c21'/>
<pointer-type-def type-id='c894953d' size-in-bits='64' id='d8e6b335'/>
<pointer-type-def type-id='a84c031d' size-in-bits='64' id='26a90f95'/>
<qualified-type-def type-id='f1e67f4a' const='yes' id='494cf6ea'/>
<pointer-type-def type-id='494cf6ea' size-in-bits='64' id='24287040'/>
<qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
<pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
<pointer-type-def type-id='90c1885d' size-in-bits='64' id='0eb7df39'/>
<pointer-type-def type-id='f94d19d4' size-in-bits='64' id='c7d440de'/>
<pointer-type-def type-id='47e1f19f' size-in-bits='64' id='8f576f9b'/>
<pointer-type-def type-id='80f4b756' size-in-bits='64' id='7d3cd834'/>
<qualified-type-def type-id='a0eb0f08' const='yes' id='c80c3491'/>
<pointer-type-def type-id='c80c3491' size-in-bits='64' id='a6370261'/>
<qualified-type-def type-id='a6c45d85' const='yes' id='73f3791e'/>
<pointer-type-def type-id='73f3791e' size-in-bits='64' id='bc47ccdc'/>
<qualified-type-def type-id='3ed347ae' const='yes' id='2d04c91e'/>
<pointer-type-def type-id='2d04c91e' size-in-bits='64' id='1288bcdc'/>
<qualified-type-def type-id='f0af929d' const='yes' id='49119fad'/>
<pointer-type-def type-id='49119fad' size-in-bits='64' id='8dbe2185'/>
<qualified-type-def type-id='7d732f4a' const='yes' id='3887a23a'/>
<pointer-type-def type-id='3887a23a' size-in-bits='64' id='0d841f30'/>
<pointer-type-def type-id='6a2cceae' size-in-bits='64' id='a843f018'/>
<qualified-type-def type-id='b82a042d' const='yes' id='9e5cd8bd'/>
<pointer-type-def type-id='9e5cd8bd' size-in-bits='64' id='e328f5b5'/>
<qualified-type-def type-id='546ca98b' const='yes' id='a7acf5fb'/>
<pointer-type-def type-id='a7acf5fb' size-in-bits='64' id='c646f803'/>
<qualified-type-def type-id='1efceb69' const='yes' id='e547c939'/>
<pointer-type-def type-id='e547c939' size-in-bits='64' id='030188e9'/>
<qualified-type-def type-id='de84e8c8' const='yes' id='25859398'/>
<pointer-type-def type-id='25859398' size-in-bits='64' id='c3478136'/>
<qualified-type-def type-id='856a7b55' const='yes' id='5a73d625'/>
<pointer-type-def type-id='5a73d625' size-in-bits='64' id='7359f99d'/>
<qualified-type-def type-id='15fe598b' const='yes' id='ea9a437b'/>
<pointer-type-def type-id='ea9a437b' size-in-bits='64' id='a1d7f883'/>
<qualified-type-def type-id='4fef220d' const='yes' id='36c00f5d'/>
<pointer-type-def type-id='36c00f5d' size-in-bits='64' id='a7585855'/>
<qualified-type-def type-id='5496421e' const='yes' id='8a41a3ce'/>
<pointer-type-def type-id='8a41a3ce' size-in-bits='64' id='8954ffec'/>
<qualified-type-def type-id='159ae8d8' const='yes' id='8b7e9b08'/>
<pointer-type-def type-id='8b7e9b08' size-in-bits='64' id='ba4e3686'/>
<pointer-type-def type-id='fd790d5e' size-in-bits='64' id='dd97cde0'/>
<qualified-type-def type-id='47e12203' const='yes' id='e9a53473'/>
<pointer-type-def type-id='e9a53473' size-in-bits='64' id='2811681b'/>
<pointer-type-def type-id='32dc343d' size-in-bits='64' id='44a1af19'/>
<pointer-type-def type-id='6c809701' size-in-bits='64' id='fbc49fa5'/>
<qualified-type-def type-id='60cd65db' const='yes' id='78e944cb'/>
<pointer-type-def type-id='78e944cb' size-in-bits='64' id='38376e33'/>
<pointer-type-def type-id='4bacfad4' size-in-bits='64' id='9ab8e7fe'/>
<qualified-type-def type-id='8399dae5' const='yes' id='8be6aad5'/>
<pointer-type-def type-id='8be6aad5' size-in-bits='64' id='3b1f2f6d'/>
<qualified-type-def type-id='2307d3c5' const='yes' id='e6cc2e75'/>
<pointer-type-def type-id='e6cc2e75' size-in-bits='64' id='b26cff8d'/>
<qualified-type-def type-id='435382d8' const='yes' id='64141f48'/>
<pointer-type-def type-id='64141f48' size-in-bits='64' id='edad6746'/>
<qualified-type-def type-id='18b06fa4' const='yes' id='cae68d94'/>
<pointer-type-def type-id='cae68d94' size-in-bits='64' id='26f1221a'/>
<qualified-type-def type-id='38f8371e' const='yes' id='78634b2e'/>
<pointer-type-def type-id='78634b2e' size-in-bits='64' id='884f174c'/>
<qualified-type-def type-id='6d077c84' const='yes' id='010fc914'/>
<pointer-type-def type-id='010fc914' size-in-bits='64' id='e9d9cc9a'/>
<qualified-type-def type-id='1d170d02' const='yes' id='5b85d172'/>
<pointer-type-def type-id='5b85d172' size-in-bits='64' id='6ba88d88'/>
<qualified-type-def type-id='9912481f' const='yes' id='4cd4ddaf'/>
<pointer-type-def type-id='4cd4ddaf' size-in-bits='64' id='7818b85f'/>
<qualified-type-def type-id='eaf0ab1a' const='yes' id='325f9c6a'/>
<pointer-type-def type-id='325f9c6a' size-in-bits='64' id='8c82f8c0'/>
<qualified-type-def type-id='33af7568' const='yes' id='ec11dd38'/>
<pointer-type-def type-id='ec11dd38' size-in-bits='64' id='b21f0356'/>
<qualified-type-def type-id='3c978cbb' const='yes' id='585d68cb'/>
<pointer-type-def type-id='585d68cb' size-in-bits='64' id='fc0c1a33'/>
<qualified-type-def type-id='96b09b6f' const='yes' id='11d0b5ff'/>
<pointer-type-def type-id='11d0b5ff' size-in-bits='64' id='e08e3e4f'/>
<qualified-type-def type-id='2911906e' const='yes' id='b95d38fe'/>
<pointer-type-def type-id='b95d38fe' size-in-bits='64' id='a1c075bc'/>
<qualified-type-def type-id='a044608d' const='yes' id='eb7c3dbd'/>
<pointer-type-def type-id='eb7c3dbd' size-in-bits='64' id='4b94f4b5'/>
<qualified-type-def type-id='eb630a02' const='yes' id='5f82c1b2'/>
<pointer-type-def type-id='5f82c1b2' size-in-bits='64' id='f2d6c248'/>
<qualified-type-def type-id='89b7cc63' const='yes' id='dd9c3793'/>
<pointer-type-def type-id='dd9c3793' size-in-bits='64' id='95ebb83b'/>
<qualified-type-def type-id='94e8d6aa' const='yes' id='6fad2e5a'/>
<pointer-type-def type-id='6fad2e5a' size-in-bits='64' id='3da01a50'/>
<qualified-type-def type-id='7e9a7e36' const='yes' id='a0645e06'/>
<pointer-type-def type-id='a0645e06' size-in-bits='64' id='aa003f44'/>
<pointer-type-def type-id='122ae851' size-in-bits='64' id='5102c075'/>
<qualified-type-def type-id='5251c25b' const='yes' id='9684d32b'/>
<pointer-type-def type-id='9684d32b' size-in-bits='64' id='f4182a93'/>
<qualified-type-def type-id='4f54d157' const='yes' id='4cf1aee7'/>
<pointer-type-def type-id='4cf1aee7' size-in-bits='64' id='ed762cb7'/>
<qualified-type-def type-id='35b264a2' const='yes' id='3fd69272'/>
<pointer-type-def type-id='3fd69272' size-in-bits='64' id='d6c86088'/>
<qualified-type-def type-id='b6b2ac9e' const='yes' id='56fd748e'/>
<pointer-type-def type-id='56fd748e' size-in-bits='64' id='94fe9e2c'/>
<qualified-type-def type-id='ec908608' const='yes' id='10356b18'/>
<pointer-type-def type-id='10356b18' size-in-bits='64' id='b617bfb6'/>
<pointer-type-def type-id='2b9573e9' size-in-bits='64' id='be1e31f5'/>
<qualified-type-def type-id='f04ee830' const='yes' id='465f3300'/>
<pointer-type-def type-id='465f3300' size-in-bits='64' id='f1dd8b1e'/>
<qualified-type-def type-id='a247056c' const='yes' id='90a2c35c'/>
<pointer-type-def type-id='90a2c35c' size-in-bits='64' id='2639b2c2'/>
<qualified-type-def type-id='e1918aa7' const='yes' id='b3368217'/>
<pointer-type-def type-id='b3368217' size-in-bits='64' id='5bcf0607'/>
<qualified-type-def type-id='a93d99b0' const='yes' id='f38b9580'/>
<pointer-type-def type-id='f38b9580' size-in-bits='64' id='0ebc9a9e'/>
<qualified-type-def type-id='7bae0349' const='yes' id='833fd1d9'/>
<pointer-type-def type-id='833fd1d9' size-in-bits='64' id='90778189'/>
<qualified-type-def type-id='49b2343f' const='yes' id='1130a14f'/>
<pointer-type-def type-id='1130a14f' size-in-bits='64' id='748e11ff'/>
<qualified-type-def type-id='d824af16' const='yes' id='21ce9cc6'/>
<pointer-type-def type-id='21ce9cc6' size-in-bits='64' id='24410784'/>
<pointer-type-def type-id='c59445b2' size-in-bits='64' id='72d33ab4'/>
<qualified-type-def type-id='b78161e7' const='yes' id='8f63d93c'/>
<qualified-type-def type-id='3695bdec' const='yes' id='8f63d93d'/>
<pointer-type-def type-id='8f63d93c' size-in-bits='64' id='d02ebda3'/>
<pointer-type-def type-id='8f63d93d' size-in-bits='64' id='d02ebda2'/>
<qualified-type-def type-id='87e6bf85' const='yes' id='2d5d1e75'/>
<pointer-type-def type-id='2d5d1e75' size-in-bits='64' id='c896cf8d'/>
<qualified-type-def type-id='42f0072c' const='yes' id='8263775c'/>
<pointer-type-def type-id='8263775c' size-in-bits='64' id='b8950ec2'/>
<qualified-type-def type-id='3ea78e07' const='yes' id='c696d8f7'/>
<pointer-type-def type-id='c696d8f7' size-in-bits='64' id='7c7763e7'/>
<qualified-type-def type-id='4cf5cdbb' const='yes' id='091be4eb'/>
<pointer-type-def type-id='091be4eb' size-in-bits='64' id='17e91bd3'/>
<pointer-type-def type-id='aa0a15db' size-in-bits='64' id='2b8bdb97'/>
<pointer-type-def type-id='69fa72ab' size-in-bits='64' id='eee1ad57'/>
<pointer-type-def type-id='89dfc940' size-in-bits='64' id='fba20832'/>
<qualified-type-def type-id='47af09cd' const='yes' id='9c8b603d'/>
<pointer-type-def type-id='9c8b603d' size-in-bits='64' id='86684435'/>
<qualified-type-def type-id='8fd78073' const='yes' id='a7f35f63'/>
<pointer-type-def type-id='a7f35f63' size-in-bits='64' id='ad1effeb'/>
<qualified-type-def type-id='05e85068' const='yes' id='5dd4b9f8'/>
<pointer-type-def type-id='5dd4b9f8' size-in-bits='64' id='87e08596'/>
<qualified-type-def type-id='bb118ac8' const='yes' id='c0cc4778'/>
<pointer-type-def type-id='c0cc4778' size-in-bits='64' id='d3944616'/>
<qualified-type-def type-id='fbf0dbc7' const='yes' id='204d9837'/>
<pointer-type-def type-id='204d9837' size-in-bits='64' id='f72675a7'/>
<qualified-type-def type-id='6f92c9c3' const='yes' id='b6b075b3'/>
<pointer-type-def type-id='b6b075b3' size-in-bits='64' id='30c91fdb'/>
<qualified-type-def type-id='dd84ef8e' const='yes' id='f731eb9e'/>
<pointer-type-def type-id='f731eb9e' size-in-bits='64' id='d7960c5c'/>
<pointer-type-def type-id='311a01e2' size-in-bits='64' id='c5c206ac'/>
<qualified-type-def type-id='f114d740' const='yes' id='b1b4afb0'/>
<pointer-type-def type-id='b1b4afb0' size-in-bits='64' id='59706f6e'/>
<pointer-type-def type-id='ac6b5c28' size-in-bits='64' id='87cc0622'/>
<qualified-type-def type-id='474a3d1c' const='yes' id='8a957e6c'/>
<pointer-type-def type-id='8a957e6c' size-in-bits='64' id='6f55c832'/>
<qualified-type-def type-id='8ce2b8b7' const='yes' id='4b082827'/>
<pointer-type-def type-id='4b082827' size-in-bits='64' id='2ad70c77'/>
<pointer-type-def type-id='b551a9b2' size-in-bits='64' id='8994642c'/>
<pointer-type-def type-id='b153ae15' size-in-bits='64' id='39770d09'/>
<qualified-type-def type-id='552152e5' const='yes' id='ad9022c0'/>
<qualified-type-def type-id='c05ff370' const='yes' id='ad9022c1'/>
<pointer-type-def type-id='ad9022c0' size-in-bits='64' id='23e6f65f'/>
<pointer-type-def type-id='ad9022c1' size-in-bits='64' id='23e6f65e'/>
<pointer-type-def type-id='54f1c8e1' size-in-bits='64' id='8c0f58e5'/>
<pointer-type-def type-id='03288782' size-in-bits='64' id='bfc5fd6c'/>
<qualified-type-def type-id='7a4f15c3' const='yes' id='424a4a53'/>
<pointer-type-def type-id='424a4a53' size-in-bits='64' id='d3f33c7b'/>
<qualified-type-def type-id='50c6ab77' const='yes' id='1eaf0667'/>
<pointer-type-def type-id='1eaf0667' size-in-bits='64' id='9a86eb37'/>
<qualified-type-def type-id='22084acf' const='yes' id='29891aff'/>
<pointer-type-def type-id='29891aff' size-in-bits='64' id='37d53d4f'/>
<pointer-type-def type-id='f3129017' size-in-bits='64' id='7332f98b'/>
<qualified-type-def type-id='282fe672' const='yes' id='34c64aa2'/>
<pointer-type-def type-id='34c64aa2' size-in-bits='64' id='9c275418'/>
<qualified-type-def type-id='227edca6' const='yes' id='c6cb9856'/>
<pointer-type-def type-id='c6cb9856' size-in-bits='64' id='6e810b34'/>
<qualified-type-def type-id='1f7737a2' const='yes' id='09a60532'/>
<pointer-type-def type-id='09a60532' size-in-bits='64' id='485a04c8'/>
<qualified-type-def type-id='b0f78494' const='yes' id='f4300044'/>
<pointer-type-def type-id='f4300044' size-in-bits='64' id='d590ad2a'/>
<qualified-type-def type-id='3930179f' const='yes' id='d11dcd6f'/>
<pointer-type-def type-id='d11dcd6f' size-in-bits='64' id='76ea239f'/>
<pointer-type-def type-id='55320058' size-in-bits='64' id='43a1bf7a'/>
<pointer-type-def type-id='ff6a3acc' size-in-bits='64' id='e2fdccc6'/>
<qualified-type-def type-id='8f098238' const='yes' id='09a53568'/>
<pointer-type-def type-id='09a53568' size-in-bits='64' id='7112d6e6'/>
<qualified-type-def type-id='9ac87cbc' const='yes' id='2147ab4c'/>
<pointer-type-def type-id='2147ab4c' size-in-bits='64' id='c9d2d192'/>
<qualified-type-def type-id='bc24ee8e' const='yes' id='cb11211e'/>
<pointer-type-def type-id='cb11211e' size-in-bits='64' id='dff744dc'/>
<qualified-type-def type-id='d736c543' const='yes' id='f72bc8d3'/>
<pointer-type-def type-id='f72bc8d3' size-in-bits='64' id='12ed5ffb'/>
<qualified-type-def type-id='4d300c01' const='yes' id='01402f91'/>
<pointer-type-def type-id='01402f91' size-in-bits='64' id='b30b2361'/>
<qualified-type-def type-id='8b85769c' const='yes' id='1a70dfac'/>
<pointer-type-def type-id='1a70dfac' size-in-bits='64' id='25afdff2'/>
<pointer-type-def type-id='a81a8eb4' size-in-bits='64' id='093223ee'/>
<pointer-type-def type-id='204fda59' size-in-bits='64' id='fe1cf925'/>
<qualified-type-def type-id='38c09a90' const='yes' id='c31be6a0'/>
<pointer-type-def type-id='c31be6a0' size-in-bits='64' id='aeebeb3e'/>
<qualified-type-def type-id='0df32de5' const='yes' id='39f35c15'/>
<pointer-type-def type-id='39f35c15' size-in-bits='64' id='791a372d'/>
<pointer-type-def type-id='158c4ab0' size-in-bits='64' id='631dcf72'/>
<qualified-type-def type-id='8d787138' const='yes' id='6c253268'/>
<pointer-type-def type-id='6c253268' size-in-bits='64' id='808e1de6'/>
<qualified-type-def type-id='8bd0c322' const='yes' id='a01a7492'/>
<pointer-type-def type-id='a01a7492' size-in-bits='64' id='c1a5bda8'/>
<qualified-type-def type-id='6e607aee' const='yes' id='b727e9be'/>
<pointer-type-def type-id='b727e9be' size-in-bits='64' id='e7d4b3fc'/>
<qualified-type-def type-id='3a7ffb04' const='yes' id='dd491854'/>
<pointer-type-def type-id='dd491854' size-in-bits='64' id='d8118e5a'/>
<qualified-type-def type-id='e33cd4f7' const='yes' id='02927a87'/>
<pointer-type-def type-id='02927a87' size-in-bits='64' id='b9971e57'/>
<qualified-type-def type-id='8f92235e' const='yes' id='b9930aae'/>
<pointer-type-def type-id='b9930aae' size-in-bits='64' id='a6798dcc'/>
<qualified-type-def type-id='b96825af' const='yes' id='2b61797f'/>
<pointer-type-def type-id='2b61797f' size-in-bits='64' id='9f7200cf'/>
<pointer-type-def type-id='57d2dea2' size-in-bits='64' id='b7355324'/>
<pointer-type-def type-id='a6371d60' size-in-bits='64' id='e22a59a2'/>
<pointer-type-def type-id='1b2e296c' size-in-bits='64' id='672a21c6'/>
<pointer-type-def type-id='9f1cd51f' size-in-bits='64' id='d8641503'/>
<pointer-type-def type-id='97a277c3' size-in-bits='64' id='34835cff'/>
<pointer-type-def type-id='a669aa1d' size-in-bits='64' id='c643ce69'/>
<pointer-type-def type-id='2e5c5dd8' size-in-bits='64' id='22b3b5c2'/>
<pointer-type-def type-id='820eeb23' size-in-bits='64' id='0413a9d7'/>
<pointer-type-def type-id='44176aa0' size-in-bits='64' id='2fe12f8a'/>
<pointer-type-def type-id='61fc17c8' size-in-bits='64' id='7ef4d0ea'/>
<pointer-type-def type-id='b1e6e8db' size-in-bits='64' id='bbaa80df'/>
<pointer-type-def type-id='6df9ec15' size-in-bits='64' id='0b747831'/>
<pointer-type-def type-id='8f5bf476' size-in-bits='64' id='0c636638'/>
<pointer-type-def type-id='421f29af' size-in-bits='64' id='5ff9dc9b'/>
<pointer-type-def type-id='a0eb0f08' size-in-bits='64' id='7408d286'/>
<pointer-type-def type-id='ac180cdb' size-in-bits='64' id='0d4ae8f7'/>
<pointer-type-def type-id='a6c45d85' size-in-bits='64' id='361f7a7d'/>
<pointer-type-def type-id='49c0386d' size-in-bits='64' id='ba1b6031'/>
<pointer-type-def type-id='3ed347ae' size-in-bits='64' id='96840f05'/>
<pointer-type-def type-id='7c03d605' size-in-bits='64' id='4f1d0d1a'/>
<pointer-type-def type-id='9ce6b041' size-in-bits='64' id='085f5e20'/>
<pointer-type-def type-id='65dede6f' size-in-bits='64' id='b79c8d42'/>
<pointer-type-def type-id='f0af929d' size-in-bits='64' id='38f63aba'/>
<pointer-type-def type-id='dac1f204' size-in-bits='64' id='9a97ddc9'/>
<pointer-type-def type-id='16e24340' size-in-bits='64' id='8458a5db'/>
<pointer-type-def type-id='7d732f4a' size-in-bits='64' id='a9001147'/>
<pointer-type-def type-id='9e0af7a4' size-in-bits='64' id='d9c2e639'/>
<pointer-type-def type-id='c88abe16' size-in-bits='64' id='9688832d'/>
<pointer-type-def type-id='8664ca4f' size-in-bits='64' id='d058d38e'/>
<pointer-type-def type-id='b82a042d' size-in-bits='64' id='40943d7a'/>
<pointer-type-def type-id='918e06e4' size-in-bits='64' id='202fe5d5'/>
<pointer-type-def type-id='4f7b124a' size-in-bits='64' id='281a88c9'/>
<pointer-type-def type-id='546ca98b' size-in-bits='64' id='3d06c48e'/>
<pointer-type-def type-id='fe22dca4' size-in-bits='64' id='4074191f'/>
<pointer-type-def type-id='9e34926e' size-in-bits='64' id='e1cdef81'/>
<pointer-type-def type-id='1efceb69' size-in-bits='64' id='b9a04bee'/>
<pointer-type-def type-id='3df1b01e' size-in-bits='64' id='60f46ee9'/>
<pointer-type-def type-id='bd00f760' size-in-bits='64' id='72bb08ad'/>
<pointer-type-def type-id='65c575de' size-in-bits='64' id='9329835f'/>
<pointer-type-def type-id='de84e8c8' size-in-bits='64' id='297a0e93'/>
<pointer-type-def type-id='8e12a97e' size-in-bits='64' id='3e0eb4f8'/>
<pointer-type-def type-id='856a7b55' size-in-bits='64' id='38c36cd8'/>
<pointer-type-def type-id='15fe598b' size-in-bits='64' id='465f5e56'/>
<pointer-type-def type-id='d2efce84' size-in-bits='64' id='7ce3e93d'/>
<pointer-type-def type-id='0453162b' size-in-bits='64' id='1b37cee0'/>
<pointer-type-def type-id='4fef220d' size-in-bits='64' id='a73a2fe0'/>
<pointer-type-def type-id='5496421e' size-in-bits='64' id='4313bc93'/>
<pointer-type-def type-id='159ae8d8' size-in-bits='64' id='b8725eb7'/>
<pointer-type-def type-id='0d9c5178' size-in-bits='64' id='ee3b0f97'/>
<pointer-type-def type-id='47e12203' size-in-bits='64' id='5c5a0968'/>
<pointer-type-def type-id='236d455c' size-in-bits='64' id='a3a6faed'/>
<pointer-type-def type-id='901c2ca2' size-in-bits='64' id='d040d4fb'/>
<pointer-type-def type-id='60cd65db' size-in-bits='64' id='0fa2573e'/>
<pointer-type-def type-id='d84be304' size-in-bits='64' id='8384c95d'/>
<pointer-type-def type-id='93c879ad' size-in-bits='64' id='d48ee556'/>
<pointer-type-def type-id='f1f46648' size-in-bits='64' id='a0c3aee9'/>
<pointer-type-def type-id='4f8f109c' size-in-bits='64' id='4876baf9'/>
<pointer-type-def type-id='8399dae5' size-in-bits='64' id='fd99b1ce'/>
<pointer-type-def type-id='0deddf7b' size-in-bits='64' id='88f2825e'/>
<pointer-type-def type-id='2307d3c5' size-in-bits='64' id='d6141bd4'/>
<pointer-type-def type-id='967ea00e' size-in-bits='64' id='14efb8c9'/>
<pointer-type-def type-id='6159dff7' size-in-bits='64' id='5363cbdb'/>
<pointer-type-def type-id='820ffb2d' size-in-bits='64' id='f5b3b998'/>
<pointer-type-def type-id='add2c82e' size-in-bits='64' id='105df998'/>
<pointer-type-def type-id='435382d8' size-in-bits='64' id='5cec93bb'/>
<pointer-type-def type-id='57c802eb' size-in-bits='64' id='d180277c'/>
<pointer-type-def type-id='f8f8173e' size-in-bits='64' id='532d837f'/>
<pointer-type-def type-id='18b06fa4' size-in-bits='64' id='7d4c5099'/>
<pointer-type-def type-id='8bb66834' size-in-bits='64' id='fcf0da55'/>
<pointer-type-def type-id='38f8371e' size-in-bits='64' id='fd57266f'/>
<pointer-type-def type-id='6d077c84' size-in-bits='64' id='71fe497f'/>
<pointer-type-def type-id='1d170d02' size-in-bits='64' id='e8a1b6bb'/>
<pointer-type-def type-id='9992ecfd' size-in-bits='64' id='248a9188'/>
<pointer-type-def type-id='9912481f' size-in-bits='64' id='c3063810'/>
<pointer-type-def type-id='eaf0ab1a' size-in-bits='64' id='1f3e197b'/>
<pointer-type-def type-id='6e0c5870' size-in-bits='64' id='05e444ea'/>
<pointer-type-def type-id='33af7568' size-in-bits='64' id='dddc206f'/>
<pointer-type-def type-id='71ca65bf' size-in-bits='64' id='480eb532'/>
<pointer-type-def type-id='048a8a9c' size-in-bits='64' id='e3da4add'/>
<pointer-type-def type-id='3c978cbb' size-in-bits='64' id='e7076f90'/>
<pointer-type-def type-id='dc678579' size-in-bits='64' id='577400c6'/>
<pointer-type-def type-id='6266b3d1' size-in-bits='64' id='35bf5835'/>
<pointer-type-def type-id='96b09b6f' size-in-bits='64' id='7c9b1c6c'/>
<pointer-type-def type-id='092d6140' size-in-bits='64' id='b9a6d0fa'/>
<pointer-type-def type-id='2911906e' size-in-bits='64' id='c762b787'/>
<pointer-type-def type-id='a044608d' size-in-bits='64' id='6884a6aa'/>
<pointer-type-def type-id='4192fe92' size-in-bits='64' id='acfb11d9'/>
<pointer-type-def type-id='eb630a02' size-in-bits='64' id='8bdc6a4f'/>
<pointer-type-def type-id='89b7cc63' size-in-bits='64' id='fc7f1ade'/>
<pointer-type-def type-id='5e83c520' size-in-bits='64' id='574faac2'/>
<pointer-type-def type-id='94e8d6aa' size-in-bits='64' id='78ffd5d5'/>
<pointer-type-def type-id='7e9a7e36' size-in-bits='64' id='465a4b95'/>
<pointer-type-def type-id='eef52e94' size-in-bits='64' id='12c7f83d'/>
<pointer-type-def type-id='149104fa' size-in-bits='64' id='3d84b435'/>
<pointer-type-def type-id='5ba0e57a' size-in-bits='64' id='30c6a94c'/>
<pointer-type-def type-id='5251c25b' size-in-bits='64' id='40dd5926'/>
<pointer-type-def type-id='982a76ce' size-in-bits='64' id='91e8ecf9'/>
<pointer-type-def type-id='4f54d157' size-in-bits='64' id='cd46e132'/>
<pointer-type-def type-id='8434c9d0' size-in-bits='64' id='c10daad1'/>
<pointer-type-def type-id='35b264a2' size-in-bits='64' id='fc7a9b71'/>
<pointer-type-def type-id='b6b2ac9e' size-in-bits='64' id='ed7de6f3'/>
<pointer-type-def type-id='11a51791' size-in-bits='64' id='f71a5266'/>
<pointer-type-def type-id='6d77cc2d' size-in-bits='64' id='6da346fc'/>
<pointer-type-def type-id='ec908608' size-in-bits='64' id='55178dd7'/>
<pointer-type-def type-id='7a440154' size-in-bits='64' id='08c0d253'/>
<pointer-type-def type-id='f04ee830' size-in-bits='64' id='b6902721'/>
<pointer-type-def type-id='e24f6e37' size-in-bits='64' id='44bf60be'/>
<pointer-type-def type-id='a247056c' size-in-bits='64' id='260c452f'/>
<pointer-type-def type-id='e1918aa7' size-in-bits='64' id='c2c974f0'/>
<pointer-type-def type-id='5d373f5a' size-in-bits='64' id='98a6a165'/>
<pointer-type-def type-id='a93d99b0' size-in-bits='64' id='d8d7a34d'/>
<pointer-type-def type-id='de4fa115' size-in-bits='64' id='29d71154'/>
<pointer-type-def type-id='7bae0349' size-in-bits='64' id='993195cc'/>
<pointer-type-def type-id='49b2343f' size-in-bits='64' id='6f4d6000'/>
<pointer-type-def type-id='d824af16' size-in-bits='64' id='7f116baf'/>
<pointer-type-def type-id='3695bdec' size-in-bits='64' id='e3889f1f'/>
<pointer-type-def type-id='c6dd3138' size-in-bits='64' id='99c9a265'/>
<pointer-type-def type-id='87e6bf85' size-in-bits='64' id='38695d96'/>
<pointer-type-def type-id='42f0072c' size-in-bits='64' id='da1ffbfb'/>
<pointer-type-def type-id='3ea78e07' size-in-bits='64' id='a402a0ca'/>
<pointer-type-def type-id='4cf5cdbb' size-in-bits='64' id='beb444c0'/>
<pointer-type-def type-id='67a054cd' size-in-bits='64' id='bfc7eee0'/>
<pointer-type-def type-id='86e824d6' size-in-bits='64' id='81c34f31'/>
<pointer-type-def type-id='47af09cd' size-in-bits='64' id='ecab72ea'/>
<pointer-type-def type-id='fc81a0e6' size-in-bits='64' id='a628fa19'/>
<pointer-type-def type-id='8fd78073' size-in-bits='64' id='47ee4cce'/>
<pointer-type-def type-id='05e85068' size-in-bits='64' id='c773448b'/>
<pointer-type-def type-id='bb118ac8' size-in-bits='64' id='11ed706d'/>
<pointer-type-def type-id='fbf0dbc7' size-in-bits='64' id='98c1a2ba'/>
<pointer-type-def type-id='1e94228e' size-in-bits='64' id='aeffae9d'/>
<pointer-type-def type-id='8d786373' size-in-bits='64' id='6786c982'/>
<pointer-type-def type-id='6f92c9c3' size-in-bits='64' id='369bfde8'/>
<pointer-type-def type-id='dd84ef8e' size-in-bits='64' id='705e1829'/>
<pointer-type-def type-id='11204789' size-in-bits='64' id='f1125a4a'/>
<pointer-type-def type-id='f114d740' size-in-bits='64' id='83eb556f'/>
<pointer-type-def type-id='474a3d1c' size-in-bits='64' id='e6de8ed1'/>
<pointer-type-def type-id='8ce2b8b7' size-in-bits='64' id='823c9206'/>
<pointer-type-def type-id='c05ff370' size-in-bits='64' id='2b732d15'/>
<pointer-type-def type-id='dbde4fca' size-in-bits='64' id='64b3c63f'/>
<pointer-type-def type-id='9584f064' size-in-bits='64' id='2873525e'/>
<pointer-type-def type-id='1ec7688e' size-in-bits='64' id='645acc25'/>
<pointer-type-def type-id='bf738213' size-in-bits='64' id='0049e7e2'/>
<pointer-type-def type-id='d7fc2718' size-in-bits='64' id='fdcb9f63'/>
<pointer-type-def type-id='7a4f15c3' size-in-bits='64' id='6126bb34'/>
<pointer-type-def type-id='8340393a' size-in-bits='64' id='ef807d3f'/>
<pointer-type-def type-id='63a33ddc' size-in-bits='64' id='90eff7c7'/>
<pointer-type-def type-id='fc90016e' size-in-bits='64' id='64cec047'/>
<pointer-type-def type-id='f541477e' size-in-bits='64' id='1a042590'/>
<pointer-type-def type-id='50c6ab77' size-in-bits='64' id='5a329e64'/>
<pointer-type-def type-id='ffebacd2' size-in-bits='64' id='4fefa51f'/>
<pointer-type-def type-id='c0cf76f0' size-in-bits='64' id='d549fa31'/>
<pointer-type-def type-id='22084acf' size-in-bits='64' id='82a09ec2'/>
<pointer-type-def type-id='6a25528e' size-in-bits='64' id='41ed5749'/>
<pointer-type-def type-id='ff80a060' size-in-bits='64' id='4a258d12'/>
<pointer-type-def type-id='cd1544fc' size-in-bits='64' id='1d7e42f1'/>
<pointer-type-def type-id='127e054b' size-in-bits='64' id='f870965f'/>
<pointer-type-def type-id='fc9a938c' size-in-bits='64' id='a07d845d'/>
<pointer-type-def type-id='8a2886fa' size-in-bits='64' id='c6d93f54'/>
<pointer-type-def type-id='282fe672' size-in-bits='64' id='46640a85'/>
<pointer-type-def type-id='f8e609ae' size-in-bits='64' id='5b39cb49'/>
<pointer-type-def type-id='227edca6' size-in-bits='64' id='9a32d61f'/>
<pointer-type-def type-id='569fd281' size-in-bits='64' id='697ea35c'/>
<pointer-type-def type-id='2101203e' size-in-bits='64' id='12d0d3a7'/>
<pointer-type-def type-id='66f2e0a0' size-in-bits='64' id='5fc2e2c9'/>
<pointer-type-def type-id='a2f73997' size-in-bits='64' id='8c152b9e'/>
<pointer-type-def type-id='f637fdda' size-in-bits='64' id='ba66de09'/>
<pointer-type-def type-id='dfffbadc' size-in-bits='64' id='7a1ccb9b'/>
<pointer-type-def type-id='26ae6cf9' size-in-bits='64' id='11201a6a'/>
<pointer-type-def type-id='8ea90f83' size-in-bits='64' id='77c64590'/>
<pointer-type-def type-id='1f7737a2' size-in-bits='64' id='4191b885'/>
<pointer-type-def type-id='1698173a' size-in-bits='64' id='330685fc'/>
<pointer-type-def type-id='a4585564' size-in-bits='64' id='1ab10581'/>
<pointer-type-def type-id='b0f78494' size-in-bits='64' id='d0bfdd51'/>
<pointer-type-def type-id='3930179f' size-in-bits='64' id='590902a6'/>
<pointer-type-def type-id='8f098238' size-in-bits='64' id='53813697'/>
<pointer-type-def type-id='910345d0' size-in-bits='64' id='dfd05e3b'/>
<pointer-type-def type-id='a70b2b88' size-in-bits='64' id='bd086377'/>
<pointer-type-def type-id='9ac87cbc' size-in-bits='64' id='188a5d6b'/>
<pointer-type-def type-id='d2d72c04' size-in-bits='64' id='11dd07bf'/>
<pointer-type-def type-id='bd24f021' size-in-bits='64' id='d695bd56'/>
<pointer-type-def type-id='8b576bcb' size-in-bits='64' id='e753d907'/>
<pointer-type-def type-id='bc24ee8e' size-in-bits='64' id='38989633'/>
<pointer-type-def type-id='1aee42b8' size-in-bits='64' id='056f62fa'/>
<pointer-type-def type-id='c1e0984a' size-in-bits='64' id='d7de5cd1'/>
<pointer-type-def type-id='d736c543' size-in-bits='64' id='ad9cfe54'/>
<pointer-type-def type-id='4d300c01' size-in-bits='64' id='5f26dc20'/>
<pointer-type-def type-id='8b85769c' size-in-bits='64' id='be07a149'/>
<pointer-type-def type-id='38c09a90' size-in-bits='64' id='991a2efb'/>
<pointer-type-def type-id='0df32de5' size-in-bits='64' id='09302162'/>
<pointer-type-def type-id='8d787138' size-in-bits='64' id='b3ea7c7b'/>
<pointer-type-def type-id='8bd0c322' size-in-bits='64' id='6814c315'/>
<pointer-type-def type-id='70b82c97' size-in-bits='64' id='626ceb8b'/>
<pointer-type-def type-id='6e607aee' size-in-bits='64' id='82966d4f'/>
<pointer-type-def type-id='db823814' size-in-bits='64' id='b2f1d0f6'/>
<pointer-type-def type-id='3a7ffb04' size-in-bits='64' id='58af00fb'/>
<pointer-type-def type-id='e33cd4f7' size-in-bits='64' id='5d3f84bc'/>
<pointer-type-def type-id='fa749fc5' size-in-bits='64' id='e94b0bdc'/>
<pointer-type-def type-id='d400fc32' size-in-bits='64' id='72fbfc84'/>
<pointer-type-def type-id='b59d7dce' size-in-bits='64' id='78c01427'/>
<pointer-type-def type-id='a8b78ebf' size-in-bits='64' id='c8cd3a2b'/>
<pointer-type-def type-id='a526b3f1' size-in-bits='64' id='4b69b125'/>
<pointer-type-def type-id='b7e37374' size-in-bits='64' id='75cac386'/>
<pointer-type-def type-id='036fc324' size-in-bits='64' id='17562abe'/>
<pointer-type-def type-id='1f44df32' size-in-bits='64' id='9d44e184'/>
<pointer-type-def type-id='9a92f88e' size-in-bits='64' id='ef0a3480'/>
<pointer-type-def type-id='cdf6eaa9' size-in-bits='64' id='91c5e15d'/>
<pointer-type-def type-id='f9bca294' size-in-bits='64' id='e0761986'/>
<pointer-type-def type-id='fe28f463' size-in-bits='64' id='b7f0fa97'/>
<pointer-type-def type-id='22b6dd93' size-in-bits='64' id='7f1d40ef'/>
<pointer-type-def type-id='eec1f6d9' size-in-bits='64' id='9f0693a5'/>
<pointer-type-def type-id='8ada565e' size-in-bits='64' id='71beac30'/>
<pointer-type-def type-id='80426d14' size-in-bits='64' id='e91e7876'/>
<pointer-type-def type-id='0c5ef57d' size-in-bits='64' id='125d98d9'/>
<pointer-type-def type-id='f0c226d6' size-in-bits='64' id='74487910'/>
<pointer-type-def type-id='a3879d89' size-in-bits='64' id='6ff20415'/>
<pointer-type-def type-id='1469066b' size-in-bits='64' id='83b5db5f'/>
<pointer-type-def type-id='cf69ffa8' size-in-bits='64' id='67482672'/>
<pointer-type-def type-id='8abd0259' size-in-bits='64' id='e8c85dc5'/>
<pointer-type-def type-id='c0286eef' size-in-bits='64' id='864ceef3'/>
<pointer-type-def type-id='9730fce1' size-in-bits='64' id='0a31b10d'/>
<pointer-type-def type-id='c87cf530' size-in-bits='64' id='f17dcc22'/>
<pointer-type-def type-id='4ba072ce' size-in-bits='64' id='204a8250'/>
<pointer-type-def type-id='c55d9abc' size-in-bits='64' id='8fd4492e'/>
<pointer-type-def type-id='8089911d' size-in-bits='64' id='acb3a821'/>
<pointer-type-def type-id='50687d91' size-in-bits='64' id='0c39082d'/>
<pointer-type-def type-id='a6d017c7' size-in-bits='64' id='4f3d024b'/>
<pointer-type-def type-id='bcda2e64' size-in-bits='64' id='75e8ce5e'/>
<pointer-type-def type-id='b3305489' size-in-bits='64' id='0eb8e1b5'/>
<pointer-type-def type-id='4b129786' size-in-bits='64' id='796b5bc0'/>
<pointer-type-def type-id='c2b4276f' size-in-bits='64' id='ab94a8d3'/>
<pointer-type-def type-id='edb73146' size-in-bits='64' id='2c5d21f0'/>
<pointer-type-def type-id='fd5fec25' size-in-bits='64' id='75952d71'/>
<pointer-type-def type-id='72e28924' size-in-bits='64' id='e10875e6'/>
<pointer-type-def type-id='c5861080' size-in-bits='64' id='cba83eaa'/>
<pointer-type-def type-id='91eb82f2' size-in-bits='64' id='0f01be3c'/>
<pointer-type-def type-id='188855fb' size-in-bits='64' id='5a58787f'/>
<pointer-type-def type-id='ea7fef66' size-in-bits='64' id='0c80e5d8'/>
<pointer-type-def type-id='a8ef44d3' size-in-bits='64' id='3a4e943f'/>
<pointer-type-def type-id='8014ea01' size-in-bits='64' id='3d0116d5'/>
<pointer-type-def type-id='132a65b5' size-in-bits='64' id='f9743311'/>
<pointer-type-def type-id='057e49ca' size-in-bits='64' id='f4ad075c'/>
<pointer-type-def type-id='195bc9db' size-in-bits='64' id='15ab1fd7'/>
<pointer-type-def type-id='f60c06ad' size-in-bits='64' id='8d495939'/>
<pointer-type-def type-id='178d48e1' size-in-bits='64' id='a4e1ef6d'/>
<pointer-type-def type-id='6aa1af6a' size-in-bits='64' id='e57dd61c'/>
<pointer-type-def type-id='ec9660de' size-in-bits='64' id='c5f196d0'/>
<pointer-type-def type-id='8651854f' size-in-bits='64' id='24f415fb'/>
<pointer-type-def type-id='8ba2b8fd' size-in-bits='64' id='b1cacb31'/>
<pointer-type-def type-id='cff30f25' size-in-bits='64' id='ab73fb49'/>
<pointer-type-def type-id='65826b59' size-in-bits='64' id='fd5afd5d'/>
<pointer-type-def type-id='69061b61' size-in-bits='64' id='ef5d2de5'/>
<pointer-type-def type-id='24547256' size-in-bits='64' id='307acb60'/>
<pointer-type-def type-id='612314eb' size-in-bits='64' id='945fddf7'/>
<pointer-type-def type-id='3975b362' size-in-bits='64' id='57f8718c'/>
<pointer-type-def type-id='d2516939' size-in-bits='64' id='219e6c85'/>
<pointer-type-def type-id='73bcd7dc' size-in-bits='64' id='7dfcb37e'/>
<pointer-type-def type-id='b7610c86' size-in-bits='64' id='51302cc8'/>
<pointer-type-def type-id='86844800' size-in-bits='64' id='0c47fa1a'/>
<pointer-type-def type-id='3e253fb6' size-in-bits='64' id='9075c2f8'/>
<pointer-type-def type-id='937f2bcd' size-in-bits='64' id='d0e356d9'/>
<pointer-type-def type-id='a11c10ec' size-in-bits='64' id='30e68cae'/>
<pointer-type-def type-id='5a0e5264' size-in-bits='64' id='7f8e1756'/>
<pointer-type-def type-id='e1b91b34' size-in-bits='64' id='0adcc3b6'/>
<pointer-type-def type-id='62063b44' size-in-bits='64' id='5641ee16'/>
<pointer-type-def type-id='513221bc' size-in-bits='64' id='06625876'/>
<pointer-type-def type-id='1f3ad617' size-in-bits='64' id='56c8a91b'/>
<pointer-type-def type-id='127899d7' size-in-bits='64' id='bde33d8b'/>
<pointer-type-def type-id='626180fb' size-in-bits='64' id='0ea8f92f'/>
<pointer-type-def type-id='904a2f95' size-in-bits='64' id='542d3849'/>
<pointer-type-def type-id='a643969d' size-in-bits='64' id='0e7d9751'/>
<pointer-type-def type-id='f534cba0' size-in-bits='64' id='9ad02caa'/>
<pointer-type-def type-id='10c78c37' size-in-bits='64' id='3f9abf6b'/>
<pointer-type-def type-id='f17fc26b' size-in-bits='64' id='7097e6bf'/>
<pointer-type-def type-id='59a1a315' size-in-bits='64' id='98c41ab1'/>
<pointer-type-def type-id='2d41e3e3' size-in-bits='64' id='7f2b435f'/>
<pointer-type-def type-id='75212371' size-in-bits='64' id='4d9d7725'/>
<pointer-type-def type-id='cc79aff3' size-in-bits='64' id='0c44f197'/>
<pointer-type-def type-id='180d287f' size-in-bits='64' id='14128c13'/>
<pointer-type-def type-id='ed1fae5f' size-in-bits='64' id='ba10af9b'/>
<pointer-type-def type-id='dd9f593c' size-in-bits='64' id='592131ae'/>
<pointer-type-def type-id='4d86660f' size-in-bits='64' id='1c4a4ffb'/>
<pointer-type-def type-id='9044fa81' size-in-bits='64' id='9cfc032d'/>
<pointer-type-def type-id='ef754af5' size-in-bits='64' id='8ef35ad9'/>
<pointer-type-def type-id='d280483d' size-in-bits='64' id='e2f73c99'/>
<pointer-type-def type-id='8e204eaf' size-in-bits='64' id='97152623'/>
<pointer-type-def type-id='ffd4a3f2' size-in-bits='64' id='53a0f29c'/>
<pointer-type-def type-id='be0ac385' size-in-bits='64' id='18f41301'/>
<pointer-type-def type-id='5cacc287' size-in-bits='64' id='24beae9b'/>
<pointer-type-def type-id='f278e7e7' size-in-bits='64' id='7798caeb'/>
<pointer-type-def type-id='8150251e' size-in-bits='64' id='98abb9b8'/>
<pointer-type-def type-id='a1c929a8' size-in-bits='64' id='c8370b32'/>
<pointer-type-def type-id='f8f140c4' size-in-bits='64' id='ab930cb6'/>
<pointer-type-def type-id='7072590a' size-in-bits='64' id='68a2afb4'/>
<pointer-type-def type-id='05add081' size-in-bits='64' id='76934ced'/>
<pointer-type-def type-id='f5f91b2c' size-in-bits='64' id='947bf53e'/>
<pointer-type-def type-id='6b784c93' size-in-bits='64' id='addda99f'/>
<pointer-type-def type-id='707fcaee' size-in-bits='64' id='3b3a8698'/>
<pointer-type-def type-id='466ef522' size-in-bits='64' id='e8c9f014'/>
<pointer-type-def type-id='8d3838d0' size-in-bits='64' id='7f601c7a'/>
<pointer-type-def type-id='4881c3d6' size-in-bits='64' id='71e808a8'/>
<pointer-type-def type-id='acecbbf3' size-in-bits='64' id='705b26df'/>
<pointer-type-def type-id='a7d5b2e3' size-in-bits='64' id='1f967f17'/>
<pointer-type-def type-id='363dd0eb' size-in-bits='64' id='dacf36a7'/>
<pointer-type-def type-id='393a7b81' size-in-bits='64' id='b9141de5'/>
<pointer-type-def type-id='0605a30b' size-in-bits='64' id='46da206f'/>
<pointer-type-def type-id='8514fff5' size-in-bits='64' id='5b54a009'/>
<pointer-type-def type-id='d2e0cc7e' size-in-bits='64' id='1a200330'/>
<pointer-type-def type-id='4c95a96e' size-in-bits='64' id='83ba3bc0'/>
<pointer-type-def type-id='ca1c1740' size-in-bits='64' id='09289122'/>
<pointer-type-def type-id='fe8efee6' size-in-bits='64' id='cc6b3ae0'/>
<pointer-type-def type-id='f1eab711' size-in-bits='64' id='af9a8a65'/>
<pointer-type-def type-id='93f0eb71' size-in-bits='64' id='35604ea5'/>
<pointer-type-def type-id='e8da111b' size-in-bits='64' id='b4d0bc37'/>
<pointer-type-def type-id='31b3bf5f' size-in-bits='64' id='87e4b8f3'/>
<pointer-type-def type-id='b31fd2a3' size-in-bits='64' id='5f81b28f'/>
<pointer-type-def type-id='694dfdb2' size-in-bits='64' id='6431c38c'/>
<pointer-type-def type-id='70ca8474' size-in-bits='64' id='dbb698b6'/>
<pointer-type-def type-id='6354b30f' size-in-bits='64' id='9af87feb'/>
<pointer-type-def type-id='bcd53afe' size-in-bits='64' id='63a1af98'/>
<pointer-type-def type-id='04b06b22' size-in-bits='64' id='e8cd97cc'/>
<pointer-type-def type-id='57927e4d' size-in-bits='64' id='eb5b1e29'/>
<pointer-type-def type-id='d5a47f8f' size-in-bits='64' id='63a770bb'/>
<pointer-type-def type-id='f11bb748' size-in-bits='64' id='92bb672a'/>
<pointer-type-def type-id='a2524fc5' size-in-bits='64' id='b4e1ee31'/>
<pointer-type-def type-id='e659bacc' size-in-bits='64' id='f54e0d9e'/>
<pointer-type-def type-id='d86996c4' size-in-bits='64' id='9fe93ece'/>
<pointer-type-def type-id='f085617a' size-in-bits='64' id='e815f96c'/>
<pointer-type-def type-id='ae2eaa42' size-in-bits='64' id='0838a534'/>
<pointer-type-def type-id='ce40ae96' size-in-bits='64' id='ed7d10f8'/>
<pointer-type-def type-id='22b6dd94' size-in-bits='64' id='7f1d40f0'/>
<pointer-type-def type-id='9ea8c3f0' size-in-bits='64' id='c71dc95a'/>
<pointer-type-def type-id='8f92235e' size-in-bits='64' id='90421557'/>
<pointer-type-def type-id='ee076206' size-in-bits='64' id='953b12f8'/>
<pointer-type-def type-id='784edc89' size-in-bits='64' id='3ec6941d'/>
<pointer-type-def type-id='00873692' size-in-bits='64' id='d477a04c'/>
<pointer-type-def type-id='8d90b3b0' size-in-bits='64' id='8105564a'/>
<pointer-type-def type-id='6ae5fae8' size-in-bits='64' id='5b523bba'/>
<pointer-type-def type-id='d467d424' size-in-bits='64' id='59274dee'/>
<pointer-type-def type-id='1672a4a8' size-in-bits='64' id='7ea881fa'/>
<pointer-type-def type-id='4f7a419c' size-in-bits='64' id='4c3f9ab6'/>
<pointer-type-def type-id='3e6f0c42' size-in-bits='64' id='63292494'/>
<pointer-type-def type-id='7d7622a9' size-in-bits='64' id='7193f0b5'/>
<pointer-type-def type-id='80b0170f' size-in-bits='64' id='31a4cd23'/>
<pointer-type-def type-id='dbbc0c1d' size-in-bits='64' id='779f62d1'/>
<pointer-type-def type-id='6a21496d' size-in-bits='64' id='8772d7e1'/>
<pointer-type-def type-id='a6dba1ca' size-in-bits='64' id='5fa7878c'/>
<pointer-type-def type-id='4e1b5734' size-in-bits='64' id='46f652a6'/>
<pointer-type-def type-id='9075730e' size-in-bits='64' id='8167bf00'/>
<pointer-type-def type-id='56f4c493' size-in-bits='64' id='2512653f'/>
<pointer-type-def type-id='891b8fcd' size-in-bits='64' id='2cfc3cf1'/>
<pointer-type-def type-id='0657484a' size-in-bits='64' id='bb49a4ec'/>
<pointer-type-def type-id='8064b8ea' size-in-bits='64' id='f0e1d59c'/>
<pointer-type-def type-id='2446e206' size-in-bits='64' id='2d57c5a0'/>
<pointer-type-def type-id='fcdf161e' size-in-bits='64' id='b1429c68'/>
<pointer-type-def type-id='16550f68' size-in-bits='64' id='a0398eba'/>
<pointer-type-def type-id='09004ce5' size-in-bits='64' id='704c5e71'/>
<pointer-type-def type-id='311f8070' size-in-bits='64' id='ecac11c2'/>
<pointer-type-def type-id='1e8ab06b' size-in-bits='64' id='7212fdff'/>
<pointer-type-def type-id='1511270a' size-in-bits='64' id='fd4c1adc'/>
<pointer-type-def type-id='fd0316a9' size-in-bits='64' id='3105ae25'/>
<pointer-type-def type-id='929c55b0' size-in-bits='64' id='77e5910a'/>
<pointer-type-def type-id='9ead80af' size-in-bits='64' id='afc7afe3'/>
<pointer-type-def type-id='a6d65637' size-in-bits='64' id='b17967bb'/>
<pointer-type-def type-id='a0d4beb1' size-in-bits='64' id='28d7673d'/>
<pointer-type-def type-id='b520e547' size-in-bits='64' id='0d845ea3'/>
<pointer-type-def type-id='5ca93364' size-in-bits='64' id='8e0966fe'/>
<pointer-type-def type-id='68ef2fdf' size-in-bits='64' id='03fa0963'/>
<pointer-type-def type-id='b9a295ba' size-in-bits='64' id='e2ab0d64'/>
<pointer-type-def type-id='88c2f5b4' size-in-bits='64' id='f8cfaac6'/>
<pointer-type-def type-id='a34a5a41' size-in-bits='64' id='7dddcfbd'/>
<pointer-type-def type-id='554a0b42' size-in-bits='64' id='e318076c'/>
<pointer-type-def type-id='15501ec4' size-in-bits='64' id='9f7cdb5e'/>
<pointer-type-def type-id='a5cd5e75' size-in-bits='64' id='c9e8dca1'/>
<pointer-type-def type-id='94198582' size-in-bits='64' id='c89e29d4'/>
<pointer-type-def type-id='2446e207' size-in-bits='64' id='2d57c5a1'/>
<pointer-type-def type-id='ac3ea82a' size-in-bits='64' id='1794954c'/>
<pointer-type-def type-id='e6d6f9ba' size-in-bits='64' id='ad05437c'/>
<pointer-type-def type-id='4cc71004' size-in-bits='64' id='d0f0d7ee'/>
<pointer-type-def type-id='fa1f281a' size-in-bits='64' id='e24878b4'/>
<pointer-type-def type-id='fcd70101' size-in-bits='64' id='e63c415d'/>
<pointer-type-def type-id='73198214' size-in-bits='64' id='7dd57f9e'/>
<pointer-type-def type-id='93585f03' size-in-bits='64' id='ba0af66f'/>
<pointer-type-def type-id='429e87bf' size-in-bits='64' id='942a2a13'/>
<pointer-type-def type-id='5c139469' size-in-bits='64' id='288508bd'/>
<pointer-type-def type-id='a1de5c7f' size-in-bits='64' id='eced8c5b'/>
<pointer-type-def type-id='f6b97676' size-in-bits='64' id='5b57a2e8'/>
<pointer-type-def type-id='b9a43f9c' size-in-bits='64' id='86e230ce'/>
<pointer-type-def type-id='de156d0f' size-in-bits='64' id='9364f4bb'/>
<pointer-type-def type-id='e7de2228' size-in-bits='64' id='6e7ac62a'/>
<pointer-type-def type-id='b4e43a1e' size-in-bits='64' id='ca746a20'/>
<pointer-type-def type-id='22fb681a' size-in-bits='64' id='38799a1c'/>
<pointer-type-def type-id='5a7ab813' size-in-bits='64' id='fae01537'/>
<pointer-type-def type-id='7941954c' size-in-bits='64' id='c9bb4b06'/>
<pointer-type-def type-id='d89c0de4' size-in-bits='64' id='795d5bc6'/>
<pointer-type-def type-id='a0fe25a7' size-in-bits='64' id='f1cb4ba3'/>
<pointer-type-def type-id='92296744' size-in-bits='64' id='c82dcb26'/>
<pointer-type-def type-id='953f82c9' size-in-bits='64' id='0750996d'/>
<pointer-type-def type-id='e30a0188' size-in-bits='64' id='faa037aa'/>
<pointer-type-def type-id='d96f438a' size-in-bits='64' id='dd9f88bc'/>
<pointer-type-def type-id='c045c9e2' size-in-bits='64' id='01d7bc8c'/>
<pointer-type-def type-id='45cb785c' size-in-bits='64' id='280e3dbe'/>
<pointer-type-def type-id='86865c42' size-in-bits='64' id='f40fbb54'/>
<pointer-type-def type-id='a71b6c14' size-in-bits='64' id='d4fe0d0e'/>
<pointer-type-def type-id='a93d1e2d' size-in-bits='64' id='338940a1'/>
<pointer-type-def type-id='a65ef8a4' size-in-bits='64' id='f2a44ff6'/>
<pointer-type-def type-id='fffb7d6e' size-in-bits='64' id='19118310'/>
<pointer-type-def type-id='410c2106' size-in-bits='64' id='1cc09470'/>
<pointer-type-def type-id='c6490123' size-in-bits='64' id='e6714f1f'/>
<pointer-type-def type-id='c2a32935' size-in-bits='64' id='e4c570b9'/>
<pointer-type-def type-id='ad48a3a8' size-in-bits='64' id='025c79fa'/>
<pointer-type-def type-id='ad012db5' size-in-bits='64' id='ff3e0989'/>
<pointer-type-def type-id='528c0b82' size-in-bits='64' id='821ef1fc'/>
<pointer-type-def type-id='80419af8' size-in-bits='64' id='d24796ba'/>
<pointer-type-def type-id='609191f2' size-in-bits='64' id='76794904'/>
<pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
<pointer-type-def type-id='20503f93' size-in-bits='64' id='9a1d68e7'/>
<pointer-type-def type-id='68d40c6d' size-in-bits='64' id='2b8d1a99'/>
<pointer-type-def type-id='81835a5a' size-in-bits='64' id='e450436c'/>
<pointer-type-def type-id='ec531aae' size-in-bits='64' id='99c9f830'/>
<pointer-type-def type-id='e38bd65c' size-in-bits='64' id='39230826'/>
<class-decl name='GLFWwindow' is-struct='yes' visibility='default' is-declaration-only='yes' id='96b56f9d'/>
<class-decl name='ImDrawList' is-struct='yes' visibility='default' is-declaration-only='yes' id='bb58152d'/>
<class-decl name='SDL_Renderer' is-struct='yes' visibility='default' is-declaration-only='yes' id='31b086e8'/>
<class-decl name='SDL_Window' is-struct='yes' visibility='default' is-declaration-only='yes' id='d11d2297'/>
<class-decl name='VkCommandBuffer_T' is-struct='yes' visibility='default' is-declaration-only='yes' id='8249f1ee'/>
<class-decl name='VkDevice_T' is-struct='yes' visibility='default' is-declaration-only='yes' id='e8000afb'/>
<class-decl name='VkImageView_T' is-struct='yes' visibility='default' is-declaration-only='yes' id='f661cfcd'/>
<class-decl name='VkImage_T' is-struct='yes' visibility='default' is-declaration-only='yes' id='c6adc8f0'/>
<class-decl name='VkInstance_T' is-struct='yes' visibility='default' is-declaration-only='yes' id='585fcb02'/>
<class-decl name='VkPhysicalDevice_T' is-struct='yes' visibility='default' is-declaration-only='yes' id='ab086272'/>
<class-decl name='VkPipelineCache_T' is-struct='yes' visibility='default' is-declaration-only='yes' id='1d294669'/>
<class-decl name='VkRenderPass_T' is-struct='yes' visibility='default' is-declaration-only='yes' id='bd4ff4c0'/>
<class-decl name='VkSampler_T' is-struct='yes' visibility='default' is-declaration-only='yes' id='7a60f951'/>
<class-decl name='helve_context' is-struct='yes' visibility='default' is-declaration-only='yes' id='f87b3883'/>
<class-decl name='helve_flattener' is-struct='yes' visibility='default' is-declaration-only='yes' id='1ab925e1'/>
<class-decl name='helve_fonts' is-struct='yes' visibility='default' is-declaration-only='yes' id='da224cca'/>
<class-decl name='helve_gl' is-struct='yes' visibility='default' is-declaration-only='yes' id='2779771b'/>
<class-decl name='helve_glfw' is-struct='yes' visibility='default' is-declaration-only='yes' id='79bd7010'/>
<class-decl name='helve_history' is-struct='yes' visibility='default' is-declaration-only='yes' id='38ba0c88'/>
<class-decl name='helve_imgui' is-struct='yes' visibility='default' is-declaration-only='yes' id='c8e5e4f5'/>
<class-decl name='helve_replay' is-struct='yes' visibility='default' is-declaration-only='yes' id='daf2bdcf'/>
<class-decl name='helve_sdl' is-struct='yes' visibility='default' is-declaration-only='yes' id='f92fecd1'/>
<class-decl name='helve_sdl_renderer' is-struct='yes' visibility='default' is-declaration-only='yes' id='9b972d29'/>
<class-decl name='helve_visualizers' is-struct='yes' visibility='default' is-declaration-only='yes' id='274cfd65'/>
<class-decl name='helve_vulkan' is-struct='yes' visibility='default' is-declaration-only='yes' id='427bbf47'/>
<class-decl name='helve_web' is-struct='yes' visibility='default' is-declaration-only='yes' id='9d53cce6'/>
<union-decl name='SDL_Event' visibility='default' is-declaration-only='yes' id='f1e67f4a'/>
<type-decl name='void' id='48b5725f'/>
<var-decl name='the_helve_act' type-id='c71dc95a' mangled-name='the_helve_act' visibility='default' elf-symbol-id='the_helve_act'/>
<var-decl name='the_helve_add' type-id='e8cd97cc' mangled-name='the_helve_add' visibility='default' elf-symbol-id='the_helve_add'/>
<var-decl name='the_helve_add_mesh' type-id='f17dcc22' mangled-name='the_helve_add_mesh' visibility='default' elf-symbol-id='the_helve_add_mesh'/>
<var-decl name='the_helve_add_pick_distance' type-id='2cfc3cf1' mangled-name='the_helve_add_pick_distance' visibility='default' elf-symbol-id='the_helve_add_pick_distance'/>
<var-decl name='the_helve_add_scaled' type-id='eb5b1e29' mangled-name='the_helve_add_scaled' visibility='default' elf-symbol-id='the_helve_add_scaled'/>
<var-decl name='the_helve_add_snap_tool' type-id='a4e1ef6d' mangled-name='the_helve_add_snap_tool' visibility='default' elf-symbol-id='the_helve_add_snap_tool'/>
<var-decl name='the_helve_add_tool' type-id='24f415fb' mangled-name='the_helve_add_tool' visibility='default' elf-symbol-id='the_helve_add_tool'/>
<var-decl name='the_helve_allocator' type-id='96840f05' mangled-name='the_helve_allocator' visibility='default' elf-symbol-id='the_helve_allocator'/>
<var-decl name='the_helve_answer_menu' type-id='de4550ae' mangled-name='the_helve_answer_menu' visibility='default' elf-symbol-id='the_helve_answer_menu'/>
<var-decl name='the_helve_apply_matrix' type-id='63292494' mangled-name='the_helve_apply_matrix' visibility='default' elf-symbol-id='the_helve_apply_matrix'/>
<var-decl name='the_helve_arc' type-id='98abb9b8' mangled-name='the_helve_arc' visibility='default' elf-symbol-id='the_helve_arc'/>
<var-decl name='the_helve_arc_part' type-id='4f1d0d1a' mangled-name='the_helve_arc_part' visibility='default' elf-symbol-id='the_helve_arc_part'/>
<var-decl name='the_helve_arc_value' type-id='085f5e20' mangled-name='the_helve_arc_value' visibility='default' elf-symbol-id='the_helve_arc_value'/>
<var-decl name='the_helve_arrow_cap' type-id='ad05437c' mangled-name='the_helve_arrow_cap' visibility='default' elf-symbol-id='the_helve_arrow_cap'/>
<var-decl name='the_helve_audio_value' type-id='b79c8d42' mangled-name='the_helve_audio_value' visibility='default' elf-symbol-id='the_helve_audio_value'/>
<var-decl name='the_helve_audio_visualizer' type-id='631dcf72' mangled-name='the_helve_audio_visualizer' visibility='default' elf-symbol-id='the_helve_audio_visualizer'/>
<var-decl name='the_helve_axis' type-id='5f81b28f' mangled-name='the_helve_axis' visibility='default' elf-symbol-id='the_helve_axis'/>
<var-decl name='the_helve_batch_record' type-id='38f63aba' mangled-name='the_helve_batch_record' visibility='default' elf-symbol-id='the_helve_batch_record'/>
<var-decl name='the_helve_begin' type-id='c5f196d0' mangled-name='the_helve_begin' visibility='default' elf-symbol-id='the_helve_begin'/>
<var-decl name='the_helve_begin_control' type-id='5641ee16' mangled-name='the_helve_begin_control' visibility='default' elf-symbol-id='the_helve_begin_control'/>
<var-decl name='the_helve_begin_handle' type-id='b9a6d0fa' mangled-name='the_helve_begin_handle' visibility='default' elf-symbol-id='the_helve_begin_handle'/>
<var-decl name='the_helve_bezier_point' type-id='83ba3bc0' mangled-name='the_helve_bezier_point' visibility='default' elf-symbol-id='the_helve_bezier_point'/>
<var-decl name='the_helve_bounds' type-id='9a97ddc9' mangled-name='the_helve_bounds' visibility='default' elf-symbol-id='the_helve_bounds'/>
<var-decl name='the_helve_bounds_add_box' type-id='9d44e184' mangled-name='the_helve_bounds_add_box' visibility='default' elf-symbol-id='the_helve_bounds_add_box'/>
<var-decl name='the_helve_bounds_add_point' type-id='ef0a3480' mangled-name='the_helve_bounds_add_point' visibility='default' elf-symbol-id='the_helve_bounds_add_point'/>
<var-decl name='the_helve_bounds_empty' type-id='75cac386' mangled-name='the_helve_bounds_empty' visibility='default' elf-symbol-id='the_helve_bounds_empty'/>
<var-decl name='the_helve_bounds_is_empty' type-id='055a8ede' mangled-name='the_helve_bounds_is_empty' visibility='default' elf-symbol-id='the_helve_bounds_is_empty'/>
<var-decl name='the_helve_box_bounds' type-id='0ea8f92f' mangled-name='the_helve_box_bounds' visibility='default' elf-symbol-id='the_helve_box_bounds'/>
<var-decl name='the_helve_box_collider_visualizer' type-id='631dcf72' mangled-name='the_helve_box_collider_visualizer' visibility='default' elf-symbol-id='the_helve_box_collider_visualizer'/>
<var-decl name='the_helve_box_value' type-id='8458a5db' mangled-name='the_helve_box_value' visibility='default' elf-symbol-id='the_helve_box_value'/>
<var-decl name='the_helve_button' type-id='14128c13' mangled-name='the_helve_button' visibility='default' elf-symbol-id='the_helve_button'/>
<var-decl name='the_helve_camera' type-id='a9001147' mangled-name='the_helve_camera' visibility='default' elf-symbol-id='the_helve_camera'/>
<var-decl name='the_helve_camera_depth' type-id='e22a59a2' mangled-name='the_helve_camera_depth' visibility='default' elf-symbol-id='the_helve_camera_depth'/>
<var-decl name='the_helve_camera_fov_rad' type-id='b7355324' mangled-name='the_helve_camera_fov_rad' visibility='default' elf-symbol-id='the_helve_camera_fov_rad'/>
<var-decl name='the_helve_camera_from_view' type-id='8d495939' mangled-name='the_helve_camera_from_view' visibility='default' elf-symbol-id='the_helve_camera_from_view'/>
<var-decl name='the_helve_camera_pixel_size' type-id='e22a59a2' mangled-name='the_helve_camera_pixel_size' visibility='default' elf-symbol-id='the_helve_camera_pixel_size'/>
<var-decl name='the_helve_camera_project' type-id='e41cf35c' mangled-name='the_helve_camera_project' visibility='default' elf-symbol-id='the_helve_camera_project'/>
<var-decl name='the_helve_camera_project_direction' type-id='71e808a8' mangled-name='the_helve_camera_project_direction' visibility='default' elf-symbol-id='the_helve_camera_project_direction'/>
<var-decl name='the_helve_camera_ray' type-id='3d0116d5' mangled-name='the_helve_camera_ray' visibility='default' elf-symbol-id='the_helve_camera_ray'/>
<var-decl name='the_helve_camera_sight' type-id='46da206f' mangled-name='the_helve_camera_sight' visibility='default' elf-symbol-id='the_helve_camera_sight'/>
<var-decl name='the_helve_camera_value' type-id='d9c2e639' mangled-name='the_helve_camera_value' visibility='default' elf-symbol-id='the_helve_camera_value'/>
<var-decl name='the_helve_camera_visualizer' type-id='631dcf72' mangled-name='the_helve_camera_visualizer' visibility='default' elf-symbol-id='the_helve_camera_visualizer'/>
<var-decl name='the_helve_cancel_gesture' type-id='7ea881fa' mangled-name='the_helve_cancel_gesture' visibility='default' elf-symbol-id='the_helve_cancel_gesture'/>
<var-decl name='the_helve_candidate' type-id='9688832d' mangled-name='the_helve_candidate' visibility='default' elf-symbol-id='the_helve_candidate'/>
<var-decl name='the_helve_cap' type-id='d058d38e' mangled-name='the_helve_cap' visibility='default' elf-symbol-id='the_helve_cap'/>
<var-decl name='the_helve_cap_args' type-id='40943d7a' mangled-name='the_helve_cap_args' visibility='default' elf-symbol-id='the_helve_cap_args'/>
<var-decl name='the_helve_cap_fn' type-id='202fe5d5' mangled-name='the_helve_cap_fn' visibility='default' elf-symbol-id='the_helve_cap_fn'/>
<var-decl name='the_helve_capsule_bounds' type-id='542d3849' mangled-name='the_helve_capsule_bounds' visibility='default' elf-symbol-id='the_helve_capsule_bounds'/>
<var-decl name='the_helve_capsule_collider_visualizer' type-id='631dcf72' mangled-name='the_helve_capsule_collider_visualizer' visibility='default' elf-symbol-id='the_helve_capsule_collider_visualizer'/>
<var-decl name='the_helve_capsule_value' type-id='281a88c9' mangled-name='the_helve_capsule_value' visibility='default' elf-symbol-id='the_helve_capsule_value'/>
<var-decl name='the_helve_check_target' type-id='15ab1fd7' mangled-name='the_helve_check_target' visibility='default' elf-symbol-id='the_helve_check_target'/>
<var-decl name='the_helve_circle_cap' type-id='ad05437c' mangled-name='the_helve_circle_cap' visibility='default' elf-symbol-id='the_helve_circle_cap'/>
<var-decl name='the_helve_clamp' type-id='2fe12f8a' mangled-name='the_helve_clamp' visibility='default' elf-symbol-id='the_helve_clamp'/>
<var-decl name='the_helve_click' type-id='3d06c48e' mangled-name='the_helve_click' visibility='default' elf-symbol-id='the_helve_click'/>
<var-decl name='the_helve_closest_on_bezier' type-id='09289122' mangled-name='the_helve_closest_on_bezier' visibility='default' elf-symbol-id='the_helve_closest_on_bezier'/>
<var-decl name='the_helve_closest_on_polyline' type-id='cc6b3ae0' mangled-name='the_helve_closest_on_polyline' visibility='default' elf-symbol-id='the_helve_closest_on_polyline'/>
<var-decl name='the_helve_color' type-id='4074191f' mangled-name='the_helve_color' visibility='default' elf-symbol-id='the_helve_color'/>
<var-decl name='the_helve_color_from_srgb' type-id='e0761986' mangled-name='the_helve_color_from_srgb' visibility='default' elf-symbol-id='the_helve_color_from_srgb'/>
<var-decl name='the_helve_command' type-id='e1cdef81' mangled-name='the_helve_command' visibility='default' elf-symbol-id='the_helve_command'/>
<var-decl name='the_helve_component' type-id='0c636638' mangled-name='the_helve_component' visibility='default' elf-symbol-id='the_helve_component'/>
<var-decl name='the_helve_component_data' type-id='b9a04bee' mangled-name='the_helve_component_data' visibility='default' elf-symbol-id='the_helve_component_data'/>
<var-decl name='the_helve_cone' type-id='18f41301' mangled-name='the_helve_cone' visibility='default' elf-symbol-id='the_helve_cone'/>
<var-decl name='the_helve_cone_cap' type-id='ad05437c' mangled-name='the_helve_cone_cap' visibility='default' elf-symbol-id='the_helve_cone_cap'/>
<var-decl name='the_helve_cone_part' type-id='60f46ee9' mangled-name='the_helve_cone_part' visibility='default' elf-symbol-id='the_helve_cone_part'/>
<var-decl name='the_helve_cone_value' type-id='72bb08ad' mangled-name='the_helve_cone_value' visibility='default' elf-symbol-id='the_helve_cone_value'/>
<var-decl name='the_helve_constraint' type-id='9329835f' mangled-name='the_helve_constraint' visibility='default' elf-symbol-id='the_helve_constraint'/>
<var-decl name='the_helve_context' type-id='297a0e93' mangled-name='the_helve_context' visibility='default' elf-symbol-id='the_helve_context'/>
<var-decl name='the_helve_context_options' type-id='38c36cd8' mangled-name='the_helve_context_options' visibility='default' elf-symbol-id='the_helve_context_options'/>
<var-decl name='the_helve_control_options' type-id='465f5e56' mangled-name='the_helve_control_options' visibility='default' elf-symbol-id='the_helve_control_options'/>
<var-decl name='the_helve_corner' type-id='7ce3e93d' mangled-name='the_helve_corner' visibility='default' elf-symbol-id='the_helve_corner'/>
<var-decl name='the_helve_create' type-id='3e0eb4f8' mangled-name='the_helve_create' visibility='default' elf-symbol-id='the_helve_create'/>
<var-decl name='the_helve_cross' type-id='e8cd97cc' mangled-name='the_helve_cross' visibility='default' elf-symbol-id='the_helve_cross'/>
<var-decl name='the_helve_cube_cap' type-id='ad05437c' mangled-name='the_helve_cube_cap' visibility='default' elf-symbol-id='the_helve_cube_cap'/>
<var-decl name='the_helve_cursor' type-id='1b37cee0' mangled-name='the_helve_cursor' visibility='default' elf-symbol-id='the_helve_cursor'/>
<var-decl name='the_helve_curve' type-id='97152623' mangled-name='the_helve_curve' visibility='default' elf-symbol-id='the_helve_curve'/>
<var-decl name='the_helve_curve_options' type-id='a73a2fe0' mangled-name='the_helve_curve_options' visibility='default' elf-symbol-id='the_helve_curve_options'/>
<var-decl name='the_helve_cylinder_cap' type-id='ad05437c' mangled-name='the_helve_cylinder_cap' visibility='default' elf-symbol-id='the_helve_cylinder_cap'/>
<var-decl name='the_helve_degrees' type-id='22b3b5c2' mangled-name='the_helve_degrees' visibility='default' elf-symbol-id='the_helve_degrees'/>
<var-decl name='the_helve_describe_mesh' type-id='abdc469f' mangled-name='the_helve_describe_mesh' visibility='default' elf-symbol-id='the_helve_describe_mesh'/>
<var-decl name='the_helve_destroy' type-id='7ea881fa' mangled-name='the_helve_destroy' visibility='default' elf-symbol-id='the_helve_destroy'/>
<var-decl name='the_helve_directional_light_visualizer' type-id='631dcf72' mangled-name='the_helve_directional_light_visualizer' visibility='default' elf-symbol-id='the_helve_directional_light_visualizer'/>
<var-decl name='the_helve_disc' type-id='24beae9b' mangled-name='the_helve_disc' visibility='default' elf-symbol-id='the_helve_disc'/>
<var-decl name='the_helve_distance_slider' type-id='53a0f29c' mangled-name='the_helve_distance_slider' visibility='default' elf-symbol-id='the_helve_distance_slider'/>
<var-decl name='the_helve_dot' type-id='5ff9dc9b' mangled-name='the_helve_dot' visibility='default' elf-symbol-id='the_helve_dot'/>
<var-decl name='the_helve_dot_cap' type-id='ad05437c' mangled-name='the_helve_dot_cap' visibility='default' elf-symbol-id='the_helve_dot_cap'/>
<var-decl name='the_helve_drag' type-id='eee1ad57' mangled-name='the_helve_drag' visibility='default' elf-symbol-id='the_helve_drag'/>
<var-decl name='the_helve_drag_options' type-id='4313bc93' mangled-name='the_helve_drag_options' visibility='default' elf-symbol-id='the_helve_drag_options'/>
<var-decl name='the_helve_drag_targets' type-id='35604ea5' mangled-name='the_helve_drag_targets' visibility='default' elf-symbol-id='the_helve_drag_targets'/>
<var-decl name='the_helve_draw_arc' type-id='f8cfaac6' mangled-name='the_helve_draw_arc' visibility='default' elf-symbol-id='the_helve_draw_arc'/>
<var-decl name='the_helve_draw_arrow' type-id='8e0966fe' mangled-name='the_helve_draw_arrow' visibility='default' elf-symbol-id='the_helve_draw_arrow'/>
<var-decl name='the_helve_draw_axes' type-id='afc7afe3' mangled-name='the_helve_draw_axes' visibility='default' elf-symbol-id='the_helve_draw_axes'/>
<var-decl name='the_helve_draw_bezier' type-id='31a4cd23' mangled-name='the_helve_draw_bezier' visibility='default' elf-symbol-id='the_helve_draw_bezier'/>
<var-decl name='the_helve_draw_box' type-id='28d7673d' mangled-name='the_helve_draw_box' visibility='default' elf-symbol-id='the_helve_draw_box'/>
<var-decl name='the_helve_draw_cap' type-id='1794954c' mangled-name='the_helve_draw_cap' visibility='default' elf-symbol-id='the_helve_draw_cap'/>
<var-decl name='the_helve_draw_capsule' type-id='e2ab0d64' mangled-name='the_helve_draw_capsule' visibility='default' elf-symbol-id='the_helve_draw_capsule'/>
<var-decl name='the_helve_draw_circle' type-id='e2ab0d64' mangled-name='the_helve_draw_circle' visibility='default' elf-symbol-id='the_helve_draw_circle'/>
<var-decl name='the_helve_draw_cone' type-id='e2ab0d64' mangled-name='the_helve_draw_cone' visibility='default' elf-symbol-id='the_helve_draw_cone'/>
<var-decl name='the_helve_draw_cylinder' type-id='e2ab0d64' mangled-name='the_helve_draw_cylinder' visibility='default' elf-symbol-id='the_helve_draw_cylinder'/>
<var-decl name='the_helve_draw_data' type-id='b8725eb7' mangled-name='the_helve_draw_data' visibility='default' elf-symbol-id='the_helve_draw_data'/>
<var-decl name='the_helve_draw_data_copy' type-id='b4e1ee31' mangled-name='the_helve_draw_data_copy' visibility='default' elf-symbol-id='the_helve_draw_data_copy'/>
<var-decl name='the_helve_draw_data_for_eye' type-id='f9743311' mangled-name='the_helve_draw_data_for_eye' visibility='default' elf-symbol-id='the_helve_draw_data_for_eye'/>
<var-decl name='the_helve_draw_data_get_camera' type-id='e91e7876' mangled-name='the_helve_draw_data_get_camera' visibility='default' elf-symbol-id='the_helve_draw_data_get_camera'/>
<var-decl name='the_helve_draw_data_get_extent' type-id='f4ad075c' mangled-name='the_helve_draw_data_get_extent' visibility='default' elf-symbol-id='the_helve_draw_data_get_extent'/>
<var-decl name='the_helve_draw_dotted_line' type-id='03fa0963' mangled-name='the_helve_draw_dotted_line' visibility='default' elf-symbol-id='the_helve_draw_dotted_line'/>
<var-decl name='the_helve_draw_drag_feedback' type-id='7ea881fa' mangled-name='the_helve_draw_drag_feedback' visibility='default' elf-symbol-id='the_helve_draw_drag_feedback'/>
<var-decl name='the_helve_draw_flat_sprite' type-id='e318076c' mangled-name='the_helve_draw_flat_sprite' visibility='default' elf-symbol-id='the_helve_draw_flat_sprite'/>
<var-decl name='the_helve_draw_frustum' type-id='b17967bb' mangled-name='the_helve_draw_frustum' visibility='default' elf-symbol-id='the_helve_draw_frustum'/>
<var-decl name='the_helve_draw_grid' type-id='9f7cdb5e' mangled-name='the_helve_draw_grid' visibility='default' elf-symbol-id='the_helve_draw_grid'/>
<var-decl name='the_helve_draw_label' type-id='fd4c1adc' mangled-name='the_helve_draw_label' visibility='default' elf-symbol-id='the_helve_draw_label'/>
<var-decl name='the_helve_draw_line' type-id='8e0966fe' mangled-name='the_helve_draw_line' visibility='default' elf-symbol-id='the_helve_draw_line'/>
<var-decl name='the_helve_draw_lines' type-id='779f62d1' mangled-name='the_helve_draw_lines' visibility='default' elf-symbol-id='the_helve_draw_lines'/>
<var-decl name='the_helve_draw_list' type-id='ee3b0f97' mangled-name='the_helve_draw_list' visibility='default' elf-symbol-id='the_helve_draw_list'/>
<var-decl name='the_helve_draw_menu' type-id='7ea881fa' mangled-name='the_helve_draw_menu' visibility='default' elf-symbol-id='the_helve_draw_menu'/>
<var-decl name='the_helve_draw_mesh' type-id='ecac11c2' mangled-name='the_helve_draw_mesh' visibility='default' elf-symbol-id='the_helve_draw_mesh'/>
<var-decl name='the_helve_draw_point' type-id='3105ae25' mangled-name='the_helve_draw_point' visibility='default' elf-symbol-id='the_helve_draw_point'/>
<var-decl name='the_helve_draw_point_parts' type-id='5fa7878c' mangled-name='the_helve_draw_point_parts' visibility='default' elf-symbol-id='the_helve_draw_point_parts'/>
<var-decl name='the_helve_draw_points' type-id='5fa7878c' mangled-name='the_helve_draw_points' visibility='default' elf-symbol-id='the_helve_draw_points'/>
<var-decl name='the_helve_draw_polygon' type-id='46f652a6' mangled-name='the_helve_draw_polygon' visibility='default' elf-symbol-id='the_helve_draw_polygon'/>
<var-decl name='the_helve_draw_polyline' type-id='8772d7e1' mangled-name='the_helve_draw_polyline' visibility='default' elf-symbol-id='the_helve_draw_polyline'/>
<var-decl name='the_helve_draw_quads' type-id='8167bf00' mangled-name='the_helve_draw_quads' visibility='default' elf-symbol-id='the_helve_draw_quads'/>
<var-decl name='the_helve_draw_rectangle' type-id='7dddcfbd' mangled-name='the_helve_draw_rectangle' visibility='default' elf-symbol-id='the_helve_draw_rectangle'/>
<var-decl name='the_helve_draw_shapes' type-id='7193f0b5' mangled-name='the_helve_draw_shapes' visibility='default' elf-symbol-id='the_helve_draw_shapes'/>
<var-decl name='the_helve_draw_sphere' type-id='77e5910a' mangled-name='the_helve_draw_sphere' visibility='default' elf-symbol-id='the_helve_draw_sphere'/>
<var-decl name='the_helve_draw_sprite' type-id='0d845ea3' mangled-name='the_helve_draw_sprite' visibility='default' elf-symbol-id='the_helve_draw_sprite'/>
<var-decl name='the_helve_draw_square_point' type-id='3105ae25' mangled-name='the_helve_draw_square_point' visibility='default' elf-symbol-id='the_helve_draw_square_point'/>
<var-decl name='the_helve_draw_stats' type-id='5c5a0968' mangled-name='the_helve_draw_stats' visibility='default' elf-symbol-id='the_helve_draw_stats'/>
<var-decl name='the_helve_draw_triangles' type-id='8167bf00' mangled-name='the_helve_draw_triangles' visibility='default' elf-symbol-id='the_helve_draw_triangles'/>
<var-decl name='the_helve_encoding' type-id='a3a6faed' mangled-name='the_helve_encoding' visibility='default' elf-symbol-id='the_helve_encoding'/>
<var-decl name='the_helve_end' type-id='a4e1ef6d' mangled-name='the_helve_end' visibility='default' elf-symbol-id='the_helve_end'/>
<var-decl name='the_helve_end_control' type-id='0adcc3b6' mangled-name='the_helve_end_control' visibility='default' elf-symbol-id='the_helve_end_control'/>
<var-decl name='the_helve_end_handle' type-id='76934ced' mangled-name='the_helve_end_handle' visibility='default' elf-symbol-id='the_helve_end_handle'/>
<var-decl name='the_helve_error_fn' type-id='d040d4fb' mangled-name='the_helve_error_fn' visibility='default' elf-symbol-id='the_helve_error_fn'/>
<var-decl name='the_helve_evaluate_keys' type-id='d8641503' mangled-name='the_helve_evaluate_keys' visibility='default' elf-symbol-id='the_helve_evaluate_keys'/>
<var-decl name='the_helve_event' type-id='0fa2573e' mangled-name='the_helve_event' visibility='default' elf-symbol-id='the_helve_event'/>
<var-decl name='the_helve_event_type' type-id='8384c95d' mangled-name='the_helve_event_type' visibility='default' elf-symbol-id='the_helve_event_type'/>
<var-decl name='the_helve_explain_pick' type-id='92bb672a' mangled-name='the_helve_explain_pick' visibility='default' elf-symbol-id='the_helve_explain_pick'/>
<var-decl name='the_helve_extent' type-id='d48ee556' mangled-name='the_helve_extent' visibility='default' elf-symbol-id='the_helve_extent'/>
<var-decl name='the_helve_face' type-id='a0c3aee9' mangled-name='the_helve_face' visibility='default' elf-symbol-id='the_helve_face'/>
<var-decl name='the_helve_feed' type-id='da6c45ae' mangled-name='the_helve_feed' visibility='default' elf-symbol-id='the_helve_feed'/>
<var-decl name='the_helve_feed_command' type-id='36105077' mangled-name='the_helve_feed_command' visibility='default' elf-symbol-id='the_helve_feed_command'/>
<var-decl name='the_helve_feed_focus_lost' type-id='7ea881fa' mangled-name='the_helve_feed_focus_lost' visibility='default' elf-symbol-id='the_helve_feed_focus_lost'/>
<var-decl name='the_helve_feed_leave' type-id='7ea881fa' mangled-name='the_helve_feed_leave' visibility='default' elf-symbol-id='the_helve_feed_leave'/>
<var-decl name='the_helve_feed_modifiers' type-id='2d57c5a1' mangled-name='the_helve_feed_modifiers' visibility='default' elf-symbol-id='the_helve_feed_modifiers'/>
<var-decl name='the_helve_feed_move' type-id='048af05c' mangled-name='the_helve_feed_move' visibility='default' elf-symbol-id='the_helve_feed_move'/>
<var-decl name='the_helve_feed_poll' type-id='4026c116' mangled-name='the_helve_feed_poll' visibility='default' elf-symbol-id='the_helve_feed_poll'/>
<var-decl name='the_helve_feed_press' type-id='4026c116' mangled-name='the_helve_feed_press' visibility='default' elf-symbol-id='the_helve_feed_press'/>
<var-decl name='the_helve_feed_release' type-id='4026c116' mangled-name='the_helve_feed_release' visibility='default' elf-symbol-id='the_helve_feed_release'/>
<var-decl name='the_helve_feed_text' type-id='8c22979b' mangled-name='the_helve_feed_text' visibility='default' elf-symbol-id='the_helve_feed_text'/>
<var-decl name='the_helve_feed_ui' type-id='4c3f9ab6' mangled-name='the_helve_feed_ui' visibility='default' elf-symbol-id='the_helve_feed_ui'/>
<var-decl name='the_helve_fill' type-id='4876baf9' mangled-name='the_helve_fill' visibility='default' elf-symbol-id='the_helve_fill'/>
<var-decl name='the_helve_flat_batch' type-id='fd99b1ce' mangled-name='the_helve_flat_batch' visibility='default' elf-symbol-id='the_helve_flat_batch'/>
<var-decl name='the_helve_flat_data' type-id='88f2825e' mangled-name='the_helve_flat_data' visibility='default' elf-symbol-id='the_helve_flat_data'/>
<var-decl name='the_helve_flat_sprite_cap' type-id='ad05437c' mangled-name='the_helve_flat_sprite_cap' visibility='default' elf-symbol-id='the_helve_flat_sprite_cap'/>
<var-decl name='the_helve_flat_vertex' type-id='d6141bd4' mangled-name='the_helve_flat_vertex' visibility='default' elf-symbol-id='the_helve_flat_vertex'/>
<var-decl name='the_helve_flatten' type-id='fd5afd5d' mangled-name='the_helve_flatten' visibility='default' elf-symbol-id='the_helve_flatten'/>
<var-decl name='the_helve_flattener' type-id='14efb8c9' mangled-name='the_helve_flattener' visibility='default' elf-symbol-id='the_helve_flattener'/>
<var-decl name='the_helve_flattener_create' type-id='5363cbdb' mangled-name='the_helve_flattener_create' visibility='default' elf-symbol-id='the_helve_flattener_create'/>
<var-decl name='the_helve_flattener_destroy' type-id='e24878b4' mangled-name='the_helve_flattener_destroy' visibility='default' elf-symbol-id='the_helve_flattener_destroy'/>
<var-decl name='the_helve_fonts' type-id='f5b3b998' mangled-name='the_helve_fonts' visibility='default' elf-symbol-id='the_helve_fonts'/>
<var-decl name='the_helve_fonts_add_file' type-id='ef5d2de5' mangled-name='the_helve_fonts_add_file' visibility='default' elf-symbol-id='the_helve_fonts_add_file'/>
<var-decl name='the_helve_fonts_add_memory' type-id='307acb60' mangled-name='the_helve_fonts_add_memory' visibility='default' elf-symbol-id='the_helve_fonts_add_memory'/>
<var-decl name='the_helve_fonts_create' type-id='105df998' mangled-name='the_helve_fonts_create' visibility='default' elf-symbol-id='the_helve_fonts_create'/>
<var-decl name='the_helve_fonts_destroy' type-id='e63c415d' mangled-name='the_helve_fonts_destroy' visibility='default' elf-symbol-id='the_helve_fonts_destroy'/>
<var-decl name='the_helve_fonts_layout_text' type-id='43a1bf7a' mangled-name='the_helve_fonts_layout_text' visibility='default' elf-symbol-id='the_helve_fonts_layout_text'/>
<var-decl name='the_helve_fonts_options' type-id='5cec93bb' mangled-name='the_helve_fonts_options' visibility='default' elf-symbol-id='the_helve_fonts_options'/>
<var-decl name='the_helve_form' type-id='d180277c' mangled-name='the_helve_form' visibility='default' elf-symbol-id='the_helve_form'/>
<var-decl name='the_helve_format_motion' type-id='63a770bb' mangled-name='the_helve_format_motion' visibility='default' elf-symbol-id='the_helve_format_motion'/>
<var-decl name='the_helve_free_move' type-id='7f2b435f' mangled-name='the_helve_free_move' visibility='default' elf-symbol-id='the_helve_free_move'/>
<var-decl name='the_helve_free_rotate' type-id='9cfc032d' mangled-name='the_helve_free_rotate' visibility='default' elf-symbol-id='the_helve_free_rotate'/>
<var-decl name='the_helve_get_action' type-id='7f1d40f0' mangled-name='the_helve_get_action' visibility='default' elf-symbol-id='the_helve_get_action'/>
<var-decl name='the_helve_get_active_part' type-id='7f1d40f0' mangled-name='the_helve_get_active_part' visibility='default' elf-symbol-id='the_helve_get_active_part'/>
<var-decl name='the_helve_get_allocator' type-id='4b69b125' mangled-name='the_helve_get_allocator' visibility='default' elf-symbol-id='the_helve_get_allocator'/>
<var-decl name='the_helve_get_camera' type-id='a843f018' mangled-name='the_helve_get_camera' visibility='default' elf-symbol-id='the_helve_get_camera'/>
<var-decl name='the_helve_get_control' type-id='7f1d40ef' mangled-name='the_helve_get_control' visibility='default' elf-symbol-id='the_helve_get_control'/>
<var-decl name='the_helve_get_draw_data' type-id='dd97cde0' mangled-name='the_helve_get_draw_data' visibility='default' elf-symbol-id='the_helve_get_draw_data'/>
<var-decl name='the_helve_get_gesture_memory' type-id='99c9f830' mangled-name='the_helve_get_gesture_memory' visibility='default' elf-symbol-id='the_helve_get_gesture_memory'/>
<var-decl name='the_helve_get_hovered' type-id='5102c075' mangled-name='the_helve_get_hovered' visibility='default' elf-symbol-id='the_helve_get_hovered'/>
<var-decl name='the_helve_get_menu' type-id='72d33ab4' mangled-name='the_helve_get_menu' visibility='default' elf-symbol-id='the_helve_get_menu'/>
<var-decl name='the_helve_get_modifiers' type-id='7f1d40f0' mangled-name='the_helve_get_modifiers' visibility='default' elf-symbol-id='the_helve_get_modifiers'/>
<var-decl name='the_helve_get_motion' type-id='2b8bdb97' mangled-name='the_helve_get_motion' visibility='default' elf-symbol-id='the_helve_get_motion'/>
<var-decl name='the_helve_get_pixel_size' type-id='672a21c6' mangled-name='the_helve_get_pixel_size' visibility='default' elf-symbol-id='the_helve_get_pixel_size'/>
<var-decl name='the_helve_get_pointer' type-id='c5c206ac' mangled-name='the_helve_get_pointer' visibility='default' elf-symbol-id='the_helve_get_pointer'/>
<var-decl name='the_helve_get_press' type-id='87cc0622' mangled-name='the_helve_get_press' visibility='default' elf-symbol-id='the_helve_get_press'/>
<var-decl name='the_helve_get_recording' type-id='9a1d68e7' mangled-name='the_helve_get_recording' visibility='default' elf-symbol-id='the_helve_get_recording'/>
<var-decl name='the_helve_get_scope' type-id='7332f98b' mangled-name='the_helve_get_scope' visibility='default' elf-symbol-id='the_helve_get_scope'/>
<var-decl name='the_helve_get_scoped_id' type-id='9f0693a5' mangled-name='the_helve_get_scoped_id' visibility='default' elf-symbol-id='the_helve_get_scoped_id'/>
<var-decl name='the_helve_get_settings' type-id='c6d93f54' mangled-name='the_helve_get_settings' visibility='default' elf-symbol-id='the_helve_get_settings'/>
<var-decl name='the_helve_get_state_color' type-id='91c5e15d' mangled-name='the_helve_get_state_color' visibility='default' elf-symbol-id='the_helve_get_state_color'/>
<var-decl name='the_helve_get_status' type-id='7f1d40f0' mangled-name='the_helve_get_status' visibility='default' elf-symbol-id='the_helve_get_status'/>
<var-decl name='the_helve_get_style' type-id='330685fc' mangled-name='the_helve_get_style' visibility='default' elf-symbol-id='the_helve_get_style'/>
<var-decl name='the_helve_get_view' type-id='093223ee' mangled-name='the_helve_get_view' visibility='default' elf-symbol-id='the_helve_get_view'/>
<var-decl name='the_helve_gizmo' type-id='06625876' mangled-name='the_helve_gizmo' visibility='default' elf-symbol-id='the_helve_gizmo'/>
<var-decl name='the_helve_gizmo_change' type-id='532d837f' mangled-name='the_helve_gizmo_change' visibility='default' elf-symbol-id='the_helve_gizmo_change'/>
<var-decl name='the_helve_gizmo_drag' type-id='7d4c5099' mangled-name='the_helve_gizmo_drag' visibility='default' elf-symbol-id='the_helve_gizmo_drag'/>
<var-decl name='the_helve_gizmo_handle' type-id='fcf0da55' mangled-name='the_helve_gizmo_handle' visibility='default' elf-symbol-id='the_helve_gizmo_handle'/>
<var-decl name='the_helve_gizmo_handle_name' type-id='8f576f9b' mangled-name='the_helve_gizmo_handle_name' visibility='default' elf-symbol-id='the_helve_gizmo_handle_name'/>
<var-decl name='the_helve_gizmo_limits' type-id='fd57266f' mangled-name='the_helve_gizmo_limits' visibility='default' elf-symbol-id='the_helve_gizmo_limits'/>
<var-decl name='the_helve_gizmo_matrix' type-id='9ad02caa' mangled-name='the_helve_gizmo_matrix' visibility='default' elf-symbol-id='the_helve_gizmo_matrix'/>
<var-decl name='the_helve_gizmo_matrix_f' type-id='56c8a91b' mangled-name='the_helve_gizmo_matrix_f' visibility='default' elf-symbol-id='the_helve_gizmo_matrix_f'/>
<var-decl name='the_helve_gizmo_options' type-id='71fe497f' mangled-name='the_helve_gizmo_options' visibility='default' elf-symbol-id='the_helve_gizmo_options'/>
<var-decl name='the_helve_gizmo_override' type-id='e8a1b6bb' mangled-name='the_helve_gizmo_override' visibility='default' elf-symbol-id='the_helve_gizmo_override'/>
<var-decl name='the_helve_gizmo_placement' type-id='248a9188' mangled-name='the_helve_gizmo_placement' visibility='default' elf-symbol-id='the_helve_gizmo_placement'/>
<var-decl name='the_helve_gizmo_pose' type-id='c3063810' mangled-name='the_helve_gizmo_pose' visibility='default' elf-symbol-id='the_helve_gizmo_pose'/>
<var-decl name='the_helve_gizmo_position' type-id='0c44f197' mangled-name='the_helve_gizmo_position' visibility='default' elf-symbol-id='the_helve_gizmo_position'/>
<var-decl name='the_helve_gizmo_rotation' type-id='1c4a4ffb' mangled-name='the_helve_gizmo_rotation' visibility='default' elf-symbol-id='the_helve_gizmo_rotation'/>
<var-decl name='the_helve_gizmo_scale' type-id='e2f73c99' mangled-name='the_helve_gizmo_scale' visibility='default' elf-symbol-id='the_helve_gizmo_scale'/>
<var-decl name='the_helve_gizmo_trs' type-id='98c41ab1' mangled-name='the_helve_gizmo_trs' visibility='default' elf-symbol-id='the_helve_gizmo_trs'/>
<var-decl name='the_helve_gizmo_trs_f' type-id='bde33d8b' mangled-name='the_helve_gizmo_trs_f' visibility='default' elf-symbol-id='the_helve_gizmo_trs_f'/>
<var-decl name='the_helve_gl' type-id='1f3e197b' mangled-name='the_helve_gl' visibility='default' elf-symbol-id='the_helve_gl'/>
<var-decl name='the_helve_gl_create' type-id='05e444ea' mangled-name='the_helve_gl_create' visibility='default' elf-symbol-id='the_helve_gl_create'/>
<var-decl name='the_helve_gl_destroy' type-id='7dd57f9e' mangled-name='the_helve_gl_destroy' visibility='default' elf-symbol-id='the_helve_gl_destroy'/>
<var-decl name='the_helve_gl_draw' type-id='945fddf7' mangled-name='the_helve_gl_draw' visibility='default' elf-symbol-id='the_helve_gl_draw'/>
<var-decl name='the_helve_gl_draw_options' type-id='dddc206f' mangled-name='the_helve_gl_draw_options' visibility='default' elf-symbol-id='the_helve_gl_draw_options'/>
<var-decl name='the_helve_gl_function' type-id='480eb532' mangled-name='the_helve_gl_function' visibility='default' elf-symbol-id='the_helve_gl_function'/>
<var-decl name='the_helve_gl_get_stats' type-id='44a1af19' mangled-name='the_helve_gl_get_stats' visibility='default' elf-symbol-id='the_helve_gl_get_stats'/>
<var-decl name='the_helve_gl_load_fn' type-id='e3da4add' mangled-name='the_helve_gl_load_fn' visibility='default' elf-symbol-id='the_helve_gl_load_fn'/>
<var-decl name='the_helve_gl_options' type-id='e7076f90' mangled-name='the_helve_gl_options' visibility='default' elf-symbol-id='the_helve_gl_options'/>
<var-decl name='the_helve_glfw' type-id='577400c6' mangled-name='the_helve_glfw' visibility='default' elf-symbol-id='the_helve_glfw'/>
<var-decl name='the_helve_glfw_create' type-id='35bf5835' mangled-name='the_helve_glfw_create' visibility='default' elf-symbol-id='the_helve_glfw_create'/>
<var-decl name='the_helve_glfw_destroy' type-id='ba0af66f' mangled-name='the_helve_glfw_destroy' visibility='default' elf-symbol-id='the_helve_glfw_destroy'/>
<var-decl name='the_helve_glfw_new_frame' type-id='a49e410b' mangled-name='the_helve_glfw_new_frame' visibility='default' elf-symbol-id='the_helve_glfw_new_frame'/>
<var-decl name='the_helve_glfw_set_ui_has_keyboard' type-id='942a2a13' mangled-name='the_helve_glfw_set_ui_has_keyboard' visibility='default' elf-symbol-id='the_helve_glfw_set_ui_has_keyboard'/>
<var-decl name='the_helve_handle' type-id='7c9b1c6c' mangled-name='the_helve_handle' visibility='default' elf-symbol-id='the_helve_handle'/>
<var-decl name='the_helve_handle_check_direction' type-id='b4d0bc37' mangled-name='the_helve_handle_check_direction' visibility='default' elf-symbol-id='the_helve_handle_check_direction'/>
<var-decl name='the_helve_handle_check_point' type-id='eced8c5b' mangled-name='the_helve_handle_check_point' visibility='default' elf-symbol-id='the_helve_handle_check_point'/>
<var-decl name='the_helve_handle_drag' type-id='fba20832' mangled-name='the_helve_handle_drag' visibility='default' elf-symbol-id='the_helve_handle_drag'/>
<var-decl name='the_helve_handle_drag_angle' type-id='86e230ce' mangled-name='the_helve_handle_drag_angle' visibility='default' elf-symbol-id='the_helve_handle_drag_angle'/>
<var-decl name='the_helve_handle_drag_distance' type-id='5b57a2e8' mangled-name='the_helve_handle_drag_distance' visibility='default' elf-symbol-id='the_helve_handle_drag_distance'/>
<var-decl name='the_helve_handle_draw_cap' type-id='d477a04c' mangled-name='the_helve_handle_draw_cap' visibility='default' elf-symbol-id='the_helve_handle_draw_cap'/>
<var-decl name='the_helve_handle_get_held_direction' type-id='87e4b8f3' mangled-name='the_helve_handle_get_held_direction' visibility='default' elf-symbol-id='the_helve_handle_get_held_direction'/>
<var-decl name='the_helve_handle_get_range' type-id='3a4e943f' mangled-name='the_helve_handle_get_range' visibility='default' elf-symbol-id='the_helve_handle_get_range'/>
<var-decl name='the_helve_handle_is_dragged' type-id='741c7d22' mangled-name='the_helve_handle_is_dragged' visibility='default' elf-symbol-id='the_helve_handle_is_dragged'/>
<var-decl name='the_helve_handle_options' type-id='c762b787' mangled-name='the_helve_handle_options' visibility='default' elf-symbol-id='the_helve_handle_options'/>
<var-decl name='the_helve_handle_push_area' type-id='3ec6941d' mangled-name='the_helve_handle_push_area' visibility='default' elf-symbol-id='the_helve_handle_push_area'/>
<var-decl name='the_helve_handle_push_outline' type-id='3ec6941d' mangled-name='the_helve_handle_push_outline' visibility='default' elf-symbol-id='the_helve_handle_push_outline'/>
<var-decl name='the_helve_handle_refuse' type-id='288508bd' mangled-name='the_helve_handle_refuse' visibility='default' elf-symbol-id='the_helve_handle_refuse'/>
<var-decl name='the_helve_handle_setup' type-id='6884a6aa' mangled-name='the_helve_handle_setup' visibility='default' elf-symbol-id='the_helve_handle_setup'/>
<var-decl name='the_helve_has_capture' type-id='595a122d' mangled-name='the_helve_has_capture' visibility='default' elf-symbol-id='the_helve_has_capture'/>
<var-decl name='the_helve_has_tools' type-id='31b7aecf' mangled-name='the_helve_has_tools' visibility='default' elf-symbol-id='the_helve_has_tools'/>
<var-decl name='the_helve_hidden_fn' type-id='acfb11d9' mangled-name='the_helve_hidden_fn' visibility='default' elf-symbol-id='the_helve_hidden_fn'/>
<var-decl name='the_helve_hidden_query' type-id='8bdc6a4f' mangled-name='the_helve_hidden_query' visibility='default' elf-symbol-id='the_helve_hidden_query'/>
<var-decl name='the_helve_history' type-id='fc7f1ade' mangled-name='the_helve_history' visibility='default' elf-symbol-id='the_helve_history'/>
<var-decl name='the_helve_history_begin' type-id='6e7ac62a' mangled-name='the_helve_history_begin' visibility='default' elf-symbol-id='the_helve_history_begin'/>
<var-decl name='the_helve_history_cancel' type-id='9364f4bb' mangled-name='the_helve_history_cancel' visibility='default' elf-symbol-id='the_helve_history_cancel'/>
<var-decl name='the_helve_history_clear' type-id='9364f4bb' mangled-name='the_helve_history_clear' visibility='default' elf-symbol-id='the_helve_history_clear'/>
<var-decl name='the_helve_history_commit' type-id='57f8718c' mangled-name='the_helve_history_commit' visibility='default' elf-symbol-id='the_helve_history_commit'/>
<var-decl name='the_helve_history_create' type-id='574faac2' mangled-name='the_helve_history_create' visibility='default' elf-symbol-id='the_helve_history_create'/>
<var-decl name='the_helve_history_destroy' type-id='9364f4bb' mangled-name='the_helve_history_destroy' visibility='default' elf-symbol-id='the_helve_history_destroy'/>
<var-decl name='the_helve_history_get_redo_name' type-id='0eb7df39' mangled-name='the_helve_history_get_redo_name' visibility='default' elf-symbol-id='the_helve_history_get_redo_name'/>
<var-decl name='the_helve_history_get_size' type-id='f54e0d9e' mangled-name='the_helve_history_get_size' visibility='default' elf-symbol-id='the_helve_history_get_size'/>
<var-decl name='the_helve_history_get_undo_name' type-id='0eb7df39' mangled-name='the_helve_history_get_undo_name' visibility='default' elf-symbol-id='the_helve_history_get_undo_name'/>
<var-decl name='the_helve_history_is_saved' type-id='0915524c' mangled-name='the_helve_history_is_saved' visibility='default' elf-symbol-id='the_helve_history_is_saved'/>
<var-decl name='the_helve_history_mark_saved' type-id='9364f4bb' mangled-name='the_helve_history_mark_saved' visibility='default' elf-symbol-id='the_helve_history_mark_saved'/>
<var-decl name='the_helve_history_options' type-id='78ffd5d5' mangled-name='the_helve_history_options' visibility='default' elf-symbol-id='the_helve_history_options'/>
<var-decl name='the_helve_history_record_change' type-id='7dfcb37e' mangled-name='the_helve_history_record_change' visibility='default' elf-symbol-id='the_helve_history_record_change'/>
<var-decl name='the_helve_history_record_event' type-id='219e6c85' mangled-name='the_helve_history_record_event' visibility='default' elf-symbol-id='the_helve_history_record_event'/>
<var-decl name='the_helve_history_redo' type-id='fad79885' mangled-name='the_helve_history_redo' visibility='default' elf-symbol-id='the_helve_history_redo'/>
<var-decl name='the_helve_history_undo' type-id='fad79885' mangled-name='the_helve_history_undo' visibility='default' elf-symbol-id='the_helve_history_undo'/>
<var-decl name='the_helve_hit' type-id='465a4b95' mangled-name='the_helve_hit' visibility='default' elf-symbol-id='the_helve_hit'/>
<var-decl name='the_helve_icon_proxy_type' type-id='8c0f58e5' mangled-name='the_helve_icon_proxy_type' visibility='default' elf-symbol-id='the_helve_icon_proxy_type'/>
<var-decl name='the_helve_id' type-id='12c7f83d' mangled-name='the_helve_id' visibility='default' elf-symbol-id='the_helve_id'/>
<var-decl name='the_helve_id_child' type-id='71beac30' mangled-name='the_helve_id_child' visibility='default' elf-symbol-id='the_helve_id_child'/>
<var-decl name='the_helve_id_of' type-id='b7f0fa97' mangled-name='the_helve_id_of' visibility='default' elf-symbol-id='the_helve_id_of'/>
<var-decl name='the_helve_imgui' type-id='3d84b435' mangled-name='the_helve_imgui' visibility='default' elf-symbol-id='the_helve_imgui'/>
<var-decl name='the_helve_imgui_create' type-id='30c6a94c' mangled-name='the_helve_imgui_create' visibility='default' elf-symbol-id='the_helve_imgui_create'/>
<var-decl name='the_helve_imgui_destroy' type-id='ca746a20' mangled-name='the_helve_imgui_destroy' visibility='default' elf-symbol-id='the_helve_imgui_destroy'/>
<var-decl name='the_helve_imgui_draw' type-id='51302cc8' mangled-name='the_helve_imgui_draw' visibility='default' elf-symbol-id='the_helve_imgui_draw'/>
<var-decl name='the_helve_imgui_manipulate' type-id='947bf53e' mangled-name='the_helve_imgui_manipulate' visibility='default' elf-symbol-id='the_helve_imgui_manipulate'/>
<var-decl name='the_helve_imgui_new_frame' type-id='13d169bb' mangled-name='the_helve_imgui_new_frame' visibility='default' elf-symbol-id='the_helve_imgui_new_frame'/>
<var-decl name='the_helve_imgui_options' type-id='40dd5926' mangled-name='the_helve_imgui_options' visibility='default' elf-symbol-id='the_helve_imgui_options'/>
<var-decl name='the_helve_imgui_place' type-id='91e8ecf9' mangled-name='the_helve_imgui_place' visibility='default' elf-symbol-id='the_helve_imgui_place'/>
<var-decl name='the_helve_input' type-id='cd46e132' mangled-name='the_helve_input' visibility='default' elf-symbol-id='the_helve_input'/>
<var-decl name='the_helve_input_type' type-id='c10daad1' mangled-name='the_helve_input_type' visibility='default' elf-symbol-id='the_helve_input_type'/>
<var-decl name='the_helve_instance_record' type-id='fc7a9b71' mangled-name='the_helve_instance_record' visibility='default' elf-symbol-id='the_helve_instance_record'/>
<var-decl name='the_helve_intersect_plane' type-id='9fae9787' mangled-name='the_helve_intersect_plane' visibility='default' elf-symbol-id='the_helve_intersect_plane'/>
<var-decl name='the_helve_is_dragging' type-id='595a122d' mangled-name='the_helve_is_dragging' visibility='default' elf-symbol-id='the_helve_is_dragging'/>
<var-decl name='the_helve_is_finite' type-id='f2c0d1d4' mangled-name='the_helve_is_finite' visibility='default' elf-symbol-id='the_helve_is_finite'/>
<var-decl name='the_helve_is_zero' type-id='f2c0d1d4' mangled-name='the_helve_is_zero' visibility='default' elf-symbol-id='the_helve_is_zero'/>
<var-decl name='the_helve_joint_limits' type-id='ba10af9b' mangled-name='the_helve_joint_limits' visibility='default' elf-symbol-id='the_helve_joint_limits'/>
<var-decl name='the_helve_joint_motion' type-id='ed7de6f3' mangled-name='the_helve_joint_motion' visibility='default' elf-symbol-id='the_helve_joint_motion'/>
<var-decl name='the_helve_joint_part' type-id='f71a5266' mangled-name='the_helve_joint_part' visibility='default' elf-symbol-id='the_helve_joint_part'/>
<var-decl name='the_helve_joint_value' type-id='6da346fc' mangled-name='the_helve_joint_value' visibility='default' elf-symbol-id='the_helve_joint_value'/>
<var-decl name='the_helve_key' type-id='55178dd7' mangled-name='the_helve_key' visibility='default' elf-symbol-id='the_helve_key'/>
<var-decl name='the_helve_keyframe' type-id='0e7d9751' mangled-name='the_helve_keyframe' visibility='default' elf-symbol-id='the_helve_keyframe'/>
<var-decl name='the_helve_keyframe_action' type-id='08c0d253' mangled-name='the_helve_keyframe_action' visibility='default' elf-symbol-id='the_helve_keyframe_action'/>
<var-decl name='the_helve_keyframe_options' type-id='b6902721' mangled-name='the_helve_keyframe_options' visibility='default' elf-symbol-id='the_helve_keyframe_options'/>
<var-decl name='the_helve_keyframe_part' type-id='44bf60be' mangled-name='the_helve_keyframe_part' visibility='default' elf-symbol-id='the_helve_keyframe_part'/>
<var-decl name='the_helve_keys_of_state' type-id='be1e31f5' mangled-name='the_helve_keys_of_state' visibility='default' elf-symbol-id='the_helve_keys_of_state'/>
<var-decl name='the_helve_label_options' type-id='260c452f' mangled-name='the_helve_label_options' visibility='default' elf-symbol-id='the_helve_label_options'/>
<var-decl name='the_helve_label_record' type-id='c2c974f0' mangled-name='the_helve_label_record' visibility='default' elf-symbol-id='the_helve_label_record'/>
<var-decl name='the_helve_layer' type-id='98a6a165' mangled-name='the_helve_layer' visibility='default' elf-symbol-id='the_helve_layer'/>
<var-decl name='the_helve_layer_camera' type-id='d8d7a34d' mangled-name='the_helve_layer_camera' visibility='default' elf-symbol-id='the_helve_layer_camera'/>
<var-decl name='the_helve_layer_camera_place_quad' type-id='4f420483' mangled-name='the_helve_layer_camera_place_quad' visibility='default' elf-symbol-id='the_helve_layer_camera_place_quad'/>
<var-decl name='the_helve_layer_camera_project_segment' type-id='7d749c96' mangled-name='the_helve_layer_camera_project_segment' visibility='default' elf-symbol-id='the_helve_layer_camera_project_segment'/>
<var-decl name='the_helve_length' type-id='0b747831' mangled-name='the_helve_length' visibility='default' elf-symbol-id='the_helve_length'/>
<var-decl name='the_helve_lerp' type-id='eb5b1e29' mangled-name='the_helve_lerp' visibility='default' elf-symbol-id='the_helve_lerp'/>
<var-decl name='the_helve_light_value' type-id='29d71154' mangled-name='the_helve_light_value' visibility='default' elf-symbol-id='the_helve_light_value'/>
<var-decl name='the_helve_line_record' type-id='993195cc' mangled-name='the_helve_line_record' visibility='default' elf-symbol-id='the_helve_line_record'/>
<var-decl name='the_helve_list_parts' type-id='9fe93ece' mangled-name='the_helve_list_parts' visibility='default' elf-symbol-id='the_helve_list_parts'/>
<var-decl name='the_helve_look_at' type-id='864ceef3' mangled-name='the_helve_look_at' visibility='default' elf-symbol-id='the_helve_look_at'/>
<var-decl name='the_helve_mat4' type-id='6f4d6000' mangled-name='the_helve_mat4' visibility='default' elf-symbol-id='the_helve_mat4'/>
<var-decl name='the_helve_mat4_column' type-id='5b54a009' mangled-name='the_helve_mat4_column' visibility='default' elf-symbol-id='the_helve_mat4_column'/>
<var-decl name='the_helve_mat4_determinant' type-id='34835cff' mangled-name='the_helve_mat4_determinant' visibility='default' elf-symbol-id='the_helve_mat4_determinant'/>
<var-decl name='the_helve_mat4_from_columns' type-id='0a31b10d' mangled-name='the_helve_mat4_from_columns' visibility='default' elf-symbol-id='the_helve_mat4_from_columns'/>
<var-decl name='the_helve_mat4_from_floats' type-id='74487910' mangled-name='the_helve_mat4_from_floats' visibility='default' elf-symbol-id='the_helve_mat4_from_floats'/>
<var-decl name='the_helve_mat4_from_trs' type-id='67482672' mangled-name='the_helve_mat4_from_trs' visibility='default' elf-symbol-id='the_helve_mat4_from_trs'/>
<var-decl name='the_helve_mat4_identity' type-id='125d98d9' mangled-name='the_helve_mat4_identity' visibility='default' elf-symbol-id='the_helve_mat4_identity'/>
<var-decl name='the_helve_mat4_invert' type-id='273c7b4d' mangled-name='the_helve_mat4_invert' visibility='default' elf-symbol-id='the_helve_mat4_invert'/>
<var-decl name='the_helve_mat4_is_finite' type-id='ce8b4af0' mangled-name='the_helve_mat4_is_finite' visibility='default' elf-symbol-id='the_helve_mat4_is_finite'/>
<var-decl name='the_helve_mat4_multiply' type-id='6ff20415' mangled-name='the_helve_mat4_multiply' visibility='default' elf-symbol-id='the_helve_mat4_multiply'/>
<var-decl name='the_helve_mat4_nearest_rotation' type-id='e10875e6' mangled-name='the_helve_mat4_nearest_rotation' visibility='default' elf-symbol-id='the_helve_mat4_nearest_rotation'/>
<var-decl name='the_helve_mat4_to_floats' type-id='8105564a' mangled-name='the_helve_mat4_to_floats' visibility='default' elf-symbol-id='the_helve_mat4_to_floats'/>
<var-decl name='the_helve_mat4_to_trs' type-id='7f601c7a' mangled-name='the_helve_mat4_to_trs' visibility='default' elf-symbol-id='the_helve_mat4_to_trs'/>
<var-decl name='the_helve_measure_arc' type-id='796b5bc0' mangled-name='the_helve_measure_arc' visibility='default' elf-symbol-id='the_helve_measure_arc'/>
<var-decl name='the_helve_measure_bezier' type-id='204a8250' mangled-name='the_helve_measure_bezier' visibility='default' elf-symbol-id='the_helve_measure_bezier'/>
<var-decl name='the_helve_measure_box' type-id='0c39082d' mangled-name='the_helve_measure_box' visibility='default' elf-symbol-id='the_helve_measure_box'/>
<var-decl name='the_helve_measure_circle' type-id='75e8ce5e' mangled-name='the_helve_measure_circle' visibility='default' elf-symbol-id='the_helve_measure_circle'/>
<var-decl name='the_helve_measure_cone' type-id='75e8ce5e' mangled-name='the_helve_measure_cone' visibility='default' elf-symbol-id='the_helve_measure_cone'/>
<var-decl name='the_helve_measure_cylinder' type-id='75e8ce5e' mangled-name='the_helve_measure_cylinder' visibility='default' elf-symbol-id='the_helve_measure_cylinder'/>
<var-decl name='the_helve_measure_disc' type-id='75e8ce5e' mangled-name='the_helve_measure_disc' visibility='default' elf-symbol-id='the_helve_measure_disc'/>
<var-decl name='the_helve_measure_point' type-id='acb3a821' mangled-name='the_helve_measure_point' visibility='default' elf-symbol-id='the_helve_measure_point'/>
<var-decl name='the_helve_measure_polyline' type-id='8fd4492e' mangled-name='the_helve_measure_polyline' visibility='default' elf-symbol-id='the_helve_measure_polyline'/>
<var-decl name='the_helve_measure_rectangle' type-id='0eb8e1b5' mangled-name='the_helve_measure_rectangle' visibility='default' elf-symbol-id='the_helve_measure_rectangle'/>
<var-decl name='the_helve_measure_segment' type-id='4f3d024b' mangled-name='the_helve_measure_segment' visibility='default' elf-symbol-id='the_helve_measure_segment'/>
<var-decl name='the_helve_menu' type-id='7f116baf' mangled-name='the_helve_menu' visibility='default' elf-symbol-id='the_helve_menu'/>
<var-decl name='the_helve_menu_item' type-id='e3889f1f' mangled-name='the_helve_menu_item' visibility='default' elf-symbol-id='the_helve_menu_item'/>
<var-decl name='the_helve_mesh' type-id='99c9a265' mangled-name='the_helve_mesh' visibility='default' elf-symbol-id='the_helve_mesh'/>
<var-decl name='the_helve_mesh_cap' type-id='ad05437c' mangled-name='the_helve_mesh_cap' visibility='default' elf-symbol-id='the_helve_mesh_cap'/>
<var-decl name='the_helve_mesh_options' type-id='38695d96' mangled-name='the_helve_mesh_options' visibility='default' elf-symbol-id='the_helve_mesh_options'/>
<var-decl name='the_helve_mesh_record' type-id='da1ffbfb' mangled-name='the_helve_mesh_record' visibility='default' elf-symbol-id='the_helve_mesh_record'/>
<var-decl name='the_helve_mesh_vertex' type-id='a402a0ca' mangled-name='the_helve_mesh_vertex' visibility='default' elf-symbol-id='the_helve_mesh_vertex'/>
<var-decl name='the_helve_modifiers_from_keys' type-id='ed7d10f8' mangled-name='the_helve_modifiers_from_keys' visibility='default' elf-symbol-id='the_helve_modifiers_from_keys'/>
<var-decl name='the_helve_motion' type-id='beb444c0' mangled-name='the_helve_motion' visibility='default' elf-symbol-id='the_helve_motion'/>
<var-decl name='the_helve_move_2d' type-id='c8370b32' mangled-name='the_helve_move_2d' visibility='default' elf-symbol-id='the_helve_move_2d'/>
<var-decl name='the_helve_mul' type-id='9af87feb' mangled-name='the_helve_mul' visibility='default' elf-symbol-id='the_helve_mul'/>
<var-decl name='the_helve_nearest' type-id='bfc7eee0' mangled-name='the_helve_nearest' visibility='default' elf-symbol-id='the_helve_nearest'/>
<var-decl name='the_helve_needs_redraw' type-id='9c200574' mangled-name='the_helve_needs_redraw' visibility='default' elf-symbol-id='the_helve_needs_redraw'/>
<var-decl name='the_helve_next_event' type-id='9ab8e7fe' mangled-name='the_helve_next_event' visibility='default' elf-symbol-id='the_helve_next_event'/>
<var-decl name='the_helve_normalize' type-id='dbb698b6' mangled-name='the_helve_normalize' visibility='default' elf-symbol-id='the_helve_normalize'/>
<var-decl name='the_helve_note_fn' type-id='81c34f31' mangled-name='the_helve_note_fn' visibility='default' elf-symbol-id='the_helve_note_fn'/>
<var-decl name='the_helve_notice' type-id='ecab72ea' mangled-name='the_helve_notice' visibility='default' elf-symbol-id='the_helve_notice'/>
<var-decl name='the_helve_notice_type' type-id='a628fa19' mangled-name='the_helve_notice_type' visibility='default' elf-symbol-id='the_helve_notice_type'/>
<var-decl name='the_helve_offer_menu' type-id='e57dd61c' mangled-name='the_helve_offer_menu' visibility='default' elf-symbol-id='the_helve_offer_menu'/>
<var-decl name='the_helve_orbit' type-id='47ee4cce' mangled-name='the_helve_orbit' visibility='default' elf-symbol-id='the_helve_orbit'/>
<var-decl name='the_helve_orbit_align' type-id='0750996d' mangled-name='the_helve_orbit_align' visibility='default' elf-symbol-id='the_helve_orbit_align'/>
<var-decl name='the_helve_orbit_apply' type-id='5b523bba' mangled-name='the_helve_orbit_apply' visibility='default' elf-symbol-id='the_helve_orbit_apply'/>
<var-decl name='the_helve_orbit_default' type-id='ab94a8d3' mangled-name='the_helve_orbit_default' visibility='default' elf-symbol-id='the_helve_orbit_default'/>
<var-decl name='the_helve_orbit_focus' type-id='0750996d' mangled-name='the_helve_orbit_focus' visibility='default' elf-symbol-id='the_helve_orbit_focus'/>
<var-decl name='the_helve_orbit_frame' type-id='795d5bc6' mangled-name='the_helve_orbit_frame' visibility='default' elf-symbol-id='the_helve_orbit_frame'/>
<var-decl name='the_helve_orbit_height_at_target' type-id='c643ce69' mangled-name='the_helve_orbit_height_at_target' visibility='default' elf-symbol-id='the_helve_orbit_height_at_target'/>
<var-decl name='the_helve_orbit_look_at' type-id='0750996d' mangled-name='the_helve_orbit_look_at' visibility='default' elf-symbol-id='the_helve_orbit_look_at'/>
<var-decl name='the_helve_orbit_pan' type-id='f1cb4ba3' mangled-name='the_helve_orbit_pan' visibility='default' elf-symbol-id='the_helve_orbit_pan'/>
<var-decl name='the_helve_orbit_projection' type-id='83b5db5f' mangled-name='the_helve_orbit_projection' visibility='default' elf-symbol-id='the_helve_orbit_projection'/>
<var-decl name='the_helve_orbit_set_orthographic' type-id='0c47fa1a' mangled-name='the_helve_orbit_set_orthographic' visibility='default' elf-symbol-id='the_helve_orbit_set_orthographic'/>
<var-decl name='the_helve_orbit_set_perspective' type-id='0c47fa1a' mangled-name='the_helve_orbit_set_perspective' visibility='default' elf-symbol-id='the_helve_orbit_set_perspective'/>
<var-decl name='the_helve_orbit_turn' type-id='c9bb4b06' mangled-name='the_helve_orbit_turn' visibility='default' elf-symbol-id='the_helve_orbit_turn'/>
<var-decl name='the_helve_orbit_use_2d' type-id='fae01537' mangled-name='the_helve_orbit_use_2d' visibility='default' elf-symbol-id='the_helve_orbit_use_2d'/>
<var-decl name='the_helve_orbit_use_orthographic' type-id='fae01537' mangled-name='the_helve_orbit_use_orthographic' visibility='default' elf-symbol-id='the_helve_orbit_use_orthographic'/>
<var-decl name='the_helve_orbit_zoom' type-id='c82dcb26' mangled-name='the_helve_orbit_zoom' visibility='default' elf-symbol-id='the_helve_orbit_zoom'/>
<var-decl name='the_helve_orientation' type-id='4d9d7725' mangled-name='the_helve_orientation' visibility='default' elf-symbol-id='the_helve_orientation'/>
<var-decl name='the_helve_orientation_options' type-id='c773448b' mangled-name='the_helve_orientation_options' visibility='default' elf-symbol-id='the_helve_orientation_options'/>
<var-decl name='the_helve_orientation_part_name' type-id='8f576f9b' mangled-name='the_helve_orientation_part_name' visibility='default' elf-symbol-id='the_helve_orientation_part_name'/>
<var-decl name='the_helve_orthographic' type-id='e8c85dc5' mangled-name='the_helve_orthographic' visibility='default' elf-symbol-id='the_helve_orthographic'/>
<var-decl name='the_helve_output' type-id='11ed706d' mangled-name='the_helve_output' visibility='default' elf-symbol-id='the_helve_output'/>
<var-decl name='the_helve_paint' type-id='98c1a2ba' mangled-name='the_helve_paint' visibility='default' elf-symbol-id='the_helve_paint'/>
<var-decl name='the_helve_parent_fn' type-id='aeffae9d' mangled-name='the_helve_parent_fn' visibility='default' elf-symbol-id='the_helve_parent_fn'/>
<var-decl name='the_helve_perpendicular' type-id='dbb698b6' mangled-name='the_helve_perpendicular' visibility='default' elf-symbol-id='the_helve_perpendicular'/>
<var-decl name='the_helve_perspective' type-id='e8c85dc5' mangled-name='the_helve_perspective' visibility='default' elf-symbol-id='the_helve_perspective'/>
<var-decl name='the_helve_pick' type-id='cf23466f' mangled-name='the_helve_pick' visibility='default' elf-symbol-id='the_helve_pick'/>
<var-decl name='the_helve_pick_behind' type-id='d6bb8081' mangled-name='the_helve_pick_behind' visibility='default' elf-symbol-id='the_helve_pick_behind'/>
<var-decl name='the_helve_pivot' type-id='6786c982' mangled-name='the_helve_pivot' visibility='default' elf-symbol-id='the_helve_pivot'/>
<var-decl name='the_helve_plane_slider' type-id='7798caeb' mangled-name='the_helve_plane_slider' visibility='default' elf-symbol-id='the_helve_plane_slider'/>
<var-decl name='the_helve_point_light_visualizer' type-id='631dcf72' mangled-name='the_helve_point_light_visualizer' visibility='default' elf-symbol-id='the_helve_point_light_visualizer'/>
<var-decl name='the_helve_point_record' type-id='369bfde8' mangled-name='the_helve_point_record' visibility='default' elf-symbol-id='the_helve_point_record'/>
<var-decl name='the_helve_pointer' type-id='705e1829' mangled-name='the_helve_pointer' visibility='default' elf-symbol-id='the_helve_pointer'/>
<var-decl name='the_helve_pointer_kind' type-id='f1125a4a' mangled-name='the_helve_pointer_kind' visibility='default' elf-symbol-id='the_helve_pointer_kind'/>
<var-decl name='the_helve_pop' type-id='0adcc3b6' mangled-name='the_helve_pop' visibility='default' elf-symbol-id='the_helve_pop'/>
<var-decl name='the_helve_press' type-id='83eb556f' mangled-name='the_helve_press' visibility='default' elf-symbol-id='the_helve_press'/>
<var-decl name='the_helve_property' type-id='e6de8ed1' mangled-name='the_helve_property' visibility='default' elf-symbol-id='the_helve_property'/>
<var-decl name='the_helve_proxy' type-id='823c9206' mangled-name='the_helve_proxy' visibility='default' elf-symbol-id='the_helve_proxy'/>
<var-decl name='the_helve_proxy_cast' type-id='2b8d1a99' mangled-name='the_helve_proxy_cast' visibility='default' elf-symbol-id='the_helve_proxy_cast'/>
<var-decl name='the_helve_proxy_type' type-id='2b732d15' mangled-name='the_helve_proxy_type' visibility='default' elf-symbol-id='the_helve_proxy_type'/>
<var-decl name='the_helve_push' type-id='7ea881fa' mangled-name='the_helve_push' visibility='default' elf-symbol-id='the_helve_push'/>
<var-decl name='the_helve_push_id' type-id='2d57c5a0' mangled-name='the_helve_push_id' visibility='default' elf-symbol-id='the_helve_push_id'/>
<var-decl name='the_helve_quat' type-id='64b3c63f' mangled-name='the_helve_quat' visibility='default' elf-symbol-id='the_helve_quat'/>
<var-decl name='the_helve_quat_between' type-id='0c80e5d8' mangled-name='the_helve_quat_between' visibility='default' elf-symbol-id='the_helve_quat_between'/>
<var-decl name='the_helve_quat_from_axis_angle' type-id='5a58787f' mangled-name='the_helve_quat_from_axis_angle' visibility='default' elf-symbol-id='the_helve_quat_from_axis_angle'/>
<var-decl name='the_helve_quat_from_floats' type-id='75952d71' mangled-name='the_helve_quat_from_floats' visibility='default' elf-symbol-id='the_helve_quat_from_floats'/>
<var-decl name='the_helve_quat_identity' type-id='2c5d21f0' mangled-name='the_helve_quat_identity' visibility='default' elf-symbol-id='the_helve_quat_identity'/>
<var-decl name='the_helve_quat_inverse' type-id='cba83eaa' mangled-name='the_helve_quat_inverse' visibility='default' elf-symbol-id='the_helve_quat_inverse'/>
<var-decl name='the_helve_quat_multiply' type-id='0f01be3c' mangled-name='the_helve_quat_multiply' visibility='default' elf-symbol-id='the_helve_quat_multiply'/>
<var-decl name='the_helve_quat_normalize' type-id='cba83eaa' mangled-name='the_helve_quat_normalize' visibility='default' elf-symbol-id='the_helve_quat_normalize'/>
<var-decl name='the_helve_radians' type-id='22b3b5c2' mangled-name='the_helve_radians' visibility='default' elf-symbol-id='the_helve_radians'/>
<var-decl name='the_helve_radius' type-id='592131ae' mangled-name='the_helve_radius' visibility='default' elf-symbol-id='the_helve_radius'/>
<var-decl name='the_helve_range' type-id='645acc25' mangled-name='the_helve_range' visibility='default' elf-symbol-id='the_helve_range'/>
<var-decl name='the_helve_ray' type-id='0049e7e2' mangled-name='the_helve_ray' visibility='default' elf-symbol-id='the_helve_ray'/>
<var-decl name='the_helve_reallocate_fn' type-id='fdcb9f63' mangled-name='the_helve_reallocate_fn' visibility='default' elf-symbol-id='the_helve_reallocate_fn'/>
<var-decl name='the_helve_record_note' type-id='d0f0d7ee' mangled-name='the_helve_record_note' visibility='default' elf-symbol-id='the_helve_record_note'/>
<var-decl name='the_helve_rect' type-id='6126bb34' mangled-name='the_helve_rect' visibility='default' elf-symbol-id='the_helve_rect'/>
<var-decl name='the_helve_rectangle' type-id='3f9abf6b' mangled-name='the_helve_rectangle' visibility='default' elf-symbol-id='the_helve_rectangle'/>
<var-decl name='the_helve_rectangle_cap' type-id='ad05437c' mangled-name='the_helve_rectangle_cap' visibility='default' elf-symbol-id='the_helve_rectangle_cap'/>
<var-decl name='the_helve_rectangle_part' type-id='ef807d3f' mangled-name='the_helve_rectangle_part' visibility='default' elf-symbol-id='the_helve_rectangle_part'/>
<var-decl name='the_helve_rectangle_value' type-id='90eff7c7' mangled-name='the_helve_rectangle_value' visibility='default' elf-symbol-id='the_helve_rectangle_value'/>
<var-decl name='the_helve_refuse' type-id='ab930cb6' mangled-name='the_helve_refuse' visibility='default' elf-symbol-id='the_helve_refuse'/>
<var-decl name='the_helve_remove_mesh' type-id='2d57c5a0' mangled-name='the_helve_remove_mesh' visibility='default' elf-symbol-id='the_helve_remove_mesh'/>
<var-decl name='the_helve_remove_tool' type-id='2d57c5a0' mangled-name='the_helve_remove_tool' visibility='default' elf-symbol-id='the_helve_remove_tool'/>
<var-decl name='the_helve_remove_view' type-id='2d57c5a0' mangled-name='the_helve_remove_view' visibility='default' elf-symbol-id='the_helve_remove_view'/>
<var-decl name='the_helve_replay' type-id='64cec047' mangled-name='the_helve_replay' visibility='default' elf-symbol-id='the_helve_replay'/>
<var-decl name='the_helve_replay_create' type-id='1a042590' mangled-name='the_helve_replay_create' visibility='default' elf-symbol-id='the_helve_replay_create'/>
<var-decl name='the_helve_replay_destroy' type-id='faa037aa' mangled-name='the_helve_replay_destroy' visibility='default' elf-symbol-id='the_helve_replay_destroy'/>
<var-decl name='the_helve_replay_next_frame' type-id='fe1cf925' mangled-name='the_helve_replay_next_frame' visibility='default' elf-symbol-id='the_helve_replay_next_frame'/>
<var-decl name='the_helve_replay_options' type-id='5a329e64' mangled-name='the_helve_replay_options' visibility='default' elf-symbol-id='the_helve_replay_options'/>
<var-decl name='the_helve_report' type-id='ab73fb49' mangled-name='the_helve_report' visibility='default' elf-symbol-id='the_helve_report'/>
<var-decl name='the_helve_request_redraw' type-id='7ea881fa' mangled-name='the_helve_request_redraw' visibility='default' elf-symbol-id='the_helve_request_redraw'/>
<var-decl name='the_helve_restore_fn' type-id='4fefa51f' mangled-name='the_helve_restore_fn' visibility='default' elf-symbol-id='the_helve_restore_fn'/>
<var-decl name='the_helve_result' type-id='d549fa31' mangled-name='the_helve_result' visibility='default' elf-symbol-id='the_helve_result'/>
<var-decl name='the_helve_rotate' type-id='6431c38c' mangled-name='the_helve_rotate' visibility='default' elf-symbol-id='the_helve_rotate'/>
<var-decl name='the_helve_run_tools' type-id='a0398eba' mangled-name='the_helve_run_tools' visibility='default' elf-symbol-id='the_helve_run_tools'/>
<var-decl name='the_helve_scale_slider' type-id='53a0f29c' mangled-name='the_helve_scale_slider' visibility='default' elf-symbol-id='the_helve_scale_slider'/>
<var-decl name='the_helve_scale_value' type-id='592131ae' mangled-name='the_helve_scale_value' visibility='default' elf-symbol-id='the_helve_scale_value'/>
<var-decl name='the_helve_scope' type-id='82a09ec2' mangled-name='the_helve_scope' visibility='default' elf-symbol-id='the_helve_scope'/>
<var-decl name='the_helve_sdl' type-id='41ed5749' mangled-name='the_helve_sdl' visibility='default' elf-symbol-id='the_helve_sdl'/>
<var-decl name='the_helve_sdl_create' type-id='4a258d12' mangled-name='the_helve_sdl_create' visibility='default' elf-symbol-id='the_helve_sdl_create'/>
<var-decl name='the_helve_sdl_destroy' type-id='dd9f88bc' mangled-name='the_helve_sdl_destroy' visibility='default' elf-symbol-id='the_helve_sdl_destroy'/>
<var-decl name='the_helve_sdl_feed' type-id='d0ef8d53' mangled-name='the_helve_sdl_feed' visibility='default' elf-symbol-id='the_helve_sdl_feed'/>
<var-decl name='the_helve_sdl_new_frame' type-id='1241e9de' mangled-name='the_helve_sdl_new_frame' visibility='default' elf-symbol-id='the_helve_sdl_new_frame'/>
<var-decl name='the_helve_sdl_renderer' type-id='1d7e42f1' mangled-name='the_helve_sdl_renderer' visibility='default' elf-symbol-id='the_helve_sdl_renderer'/>
<var-decl name='the_helve_sdl_renderer_create' type-id='f870965f' mangled-name='the_helve_sdl_renderer_create' visibility='default' elf-symbol-id='the_helve_sdl_renderer_create'/>
<var-decl name='the_helve_sdl_renderer_destroy' type-id='01d7bc8c' mangled-name='the_helve_sdl_renderer_destroy' visibility='default' elf-symbol-id='the_helve_sdl_renderer_destroy'/>
<var-decl name='the_helve_sdl_renderer_draw' type-id='9075c2f8' mangled-name='the_helve_sdl_renderer_draw' visibility='default' elf-symbol-id='the_helve_sdl_renderer_draw'/>
<var-decl name='the_helve_set_color' type-id='bb49a4ec' mangled-name='the_helve_set_color' visibility='default' elf-symbol-id='the_helve_set_color'/>
<var-decl name='the_helve_set_cursor' type-id='f0e1d59c' mangled-name='the_helve_set_cursor' visibility='default' elf-symbol-id='the_helve_set_cursor'/>
<var-decl name='the_helve_set_dash' type-id='2512653f' mangled-name='the_helve_set_dash' visibility='default' elf-symbol-id='the_helve_set_dash'/>
<var-decl name='the_helve_set_disabled' type-id='4c3f9ab6' mangled-name='the_helve_set_disabled' visibility='default' elf-symbol-id='the_helve_set_disabled'/>
<var-decl name='the_helve_set_focus' type-id='b1429c68' mangled-name='the_helve_set_focus' visibility='default' elf-symbol-id='the_helve_set_focus'/>
<var-decl name='the_helve_set_hidden_opacity' type-id='2512653f' mangled-name='the_helve_set_hidden_opacity' visibility='default' elf-symbol-id='the_helve_set_hidden_opacity'/>
<var-decl name='the_helve_set_layer' type-id='704c5e71' mangled-name='the_helve_set_layer' visibility='default' elf-symbol-id='the_helve_set_layer'/>
<var-decl name='the_helve_set_line_width' type-id='2512653f' mangled-name='the_helve_set_line_width' visibility='default' elf-symbol-id='the_helve_set_line_width'/>
<var-decl name='the_helve_set_lit' type-id='4c3f9ab6' mangled-name='the_helve_set_lit' visibility='default' elf-symbol-id='the_helve_set_lit'/>
<var-decl name='the_helve_set_matrix' type-id='63292494' mangled-name='the_helve_set_matrix' visibility='default' elf-symbol-id='the_helve_set_matrix'/>
<var-decl name='the_helve_set_muted' type-id='4c3f9ab6' mangled-name='the_helve_set_muted' visibility='default' elf-symbol-id='the_helve_set_muted'/>
<var-decl name='the_helve_set_part' type-id='68a2afb4' mangled-name='the_helve_set_part' visibility='default' elf-symbol-id='the_helve_set_part'/>
<var-decl name='the_helve_set_pick_radius' type-id='2512653f' mangled-name='the_helve_set_pick_radius' visibility='default' elf-symbol-id='the_helve_set_pick_radius'/>
<var-decl name='the_helve_set_priority' type-id='c9e8dca1' mangled-name='the_helve_set_priority' visibility='default' elf-symbol-id='the_helve_set_priority'/>
<var-decl name='the_helve_set_usage' type-id='7212fdff' mangled-name='the_helve_set_usage' visibility='default' elf-symbol-id='the_helve_set_usage'/>
<var-decl name='the_helve_settings' type-id='a07d845d' mangled-name='the_helve_settings' visibility='default' elf-symbol-id='the_helve_settings'/>
<var-decl name='the_helve_shape' type-id='46640a85' mangled-name='the_helve_shape' visibility='default' elf-symbol-id='the_helve_shape'/>
<var-decl name='the_helve_show_pick_debug' type-id='4c3f9ab6' mangled-name='the_helve_show_pick_debug' visibility='default' elf-symbol-id='the_helve_show_pick_debug'/>
<var-decl name='the_helve_slider' type-id='8ef35ad9' mangled-name='the_helve_slider' visibility='default' elf-symbol-id='the_helve_slider'/>
<var-decl name='the_helve_snap_fn' type-id='5b39cb49' mangled-name='the_helve_snap_fn' visibility='default' elf-symbol-id='the_helve_snap_fn'/>
<var-decl name='the_helve_snap_query' type-id='9a32d61f' mangled-name='the_helve_snap_query' visibility='default' elf-symbol-id='the_helve_snap_query'/>
<var-decl name='the_helve_snap_tool_control' type-id='71beac30' mangled-name='the_helve_snap_tool_control' visibility='default' elf-symbol-id='the_helve_snap_tool_control'/>
<var-decl name='the_helve_snap_tool_part_name' type-id='8f576f9b' mangled-name='the_helve_snap_tool_part_name' visibility='default' elf-symbol-id='the_helve_snap_tool_part_name'/>
<var-decl name='the_helve_snap_value' type-id='0413a9d7' mangled-name='the_helve_snap_value' visibility='default' elf-symbol-id='the_helve_snap_value'/>
<var-decl name='the_helve_space' type-id='697ea35c' mangled-name='the_helve_space' visibility='default' elf-symbol-id='the_helve_space'/>
<var-decl name='the_helve_sphere_bounds' type-id='7097e6bf' mangled-name='the_helve_sphere_bounds' visibility='default' elf-symbol-id='the_helve_sphere_bounds'/>
<var-decl name='the_helve_sphere_cap' type-id='ad05437c' mangled-name='the_helve_sphere_cap' visibility='default' elf-symbol-id='the_helve_sphere_cap'/>
<var-decl name='the_helve_sphere_collider_visualizer' type-id='631dcf72' mangled-name='the_helve_sphere_collider_visualizer' visibility='default' elf-symbol-id='the_helve_sphere_collider_visualizer'/>
<var-decl name='the_helve_sphere_value' type-id='12d0d3a7' mangled-name='the_helve_sphere_value' visibility='default' elf-symbol-id='the_helve_sphere_value'/>
<var-decl name='the_helve_spline' type-id='5fc2e2c9' mangled-name='the_helve_spline' visibility='default' elf-symbol-id='the_helve_spline'/>
<var-decl name='the_helve_spline_action' type-id='8c152b9e' mangled-name='the_helve_spline_action' visibility='default' elf-symbol-id='the_helve_spline_action'/>
<var-decl name='the_helve_spline_edit' type-id='5fc693e6' mangled-name='the_helve_spline_edit' visibility='default' elf-symbol-id='the_helve_spline_edit'/>
<var-decl name='the_helve_spline_mode' type-id='ba66de09' mangled-name='the_helve_spline_mode' visibility='default' elf-symbol-id='the_helve_spline_mode'/>
<var-decl name='the_helve_spline_part' type-id='7a1ccb9b' mangled-name='the_helve_spline_part' visibility='default' elf-symbol-id='the_helve_spline_part'/>
<var-decl name='the_helve_spline_point' type-id='11201a6a' mangled-name='the_helve_spline_point' visibility='default' elf-symbol-id='the_helve_spline_point'/>
<var-decl name='the_helve_spline_proxy_type' type-id='bfc5fd6c' mangled-name='the_helve_spline_proxy_type' visibility='default' elf-symbol-id='the_helve_spline_proxy_type'/>
<var-decl name='the_helve_spline_split' type-id='a2af1ffb' mangled-name='the_helve_spline_split' visibility='default' elf-symbol-id='the_helve_spline_split'/>
<var-decl name='the_helve_spline_visualizer' type-id='631dcf72' mangled-name='the_helve_spline_visualizer' visibility='default' elf-symbol-id='the_helve_spline_visualizer'/>
<var-decl name='the_helve_spot_light_visualizer' type-id='631dcf72' mangled-name='the_helve_spot_light_visualizer' visibility='default' elf-symbol-id='the_helve_spot_light_visualizer'/>
<var-decl name='the_helve_sprite_cap' type-id='ad05437c' mangled-name='the_helve_sprite_cap' visibility='default' elf-symbol-id='the_helve_sprite_cap'/>
<var-decl name='the_helve_square_cap' type-id='ad05437c' mangled-name='the_helve_square_cap' visibility='default' elf-symbol-id='the_helve_square_cap'/>
<var-decl name='the_helve_start_action' type-id='bff46dc4' mangled-name='the_helve_start_action' visibility='default' elf-symbol-id='the_helve_start_action'/>
<var-decl name='the_helve_start_gizmo_drag' type-id='a317f2f8' mangled-name='the_helve_start_gizmo_drag' visibility='default' elf-symbol-id='the_helve_start_gizmo_drag'/>
<var-decl name='the_helve_start_recording' type-id='a4e1ef6d' mangled-name='the_helve_start_recording' visibility='default' elf-symbol-id='the_helve_start_recording'/>
<var-decl name='the_helve_status' type-id='77c64590' mangled-name='the_helve_status' visibility='default' elf-symbol-id='the_helve_status'/>
<var-decl name='the_helve_stop_recording' type-id='7ea881fa' mangled-name='the_helve_stop_recording' visibility='default' elf-symbol-id='the_helve_stop_recording'/>
<var-decl name='the_helve_style' type-id='4191b885' mangled-name='the_helve_style' visibility='default' elf-symbol-id='the_helve_style'/>
<var-decl name='the_helve_sub' type-id='e8cd97cc' mangled-name='the_helve_sub' visibility='default' elf-symbol-id='the_helve_sub'/>
<var-decl name='the_helve_tangent_mode' type-id='1ab10581' mangled-name='the_helve_tangent_mode' visibility='default' elf-symbol-id='the_helve_tangent_mode'/>
<var-decl name='the_helve_target' type-id='d0bfdd51' mangled-name='the_helve_target' visibility='default' elf-symbol-id='the_helve_target'/>
<var-decl name='the_helve_text_data' type-id='590902a6' mangled-name='the_helve_text_data' visibility='default' elf-symbol-id='the_helve_text_data'/>
<var-decl name='the_helve_text_quad' type-id='53813697' mangled-name='the_helve_text_quad' visibility='default' elf-symbol-id='the_helve_text_quad'/>
<var-decl name='the_helve_texture' type-id='dfd05e3b' mangled-name='the_helve_texture' visibility='default' elf-symbol-id='the_helve_texture'/>
<var-decl name='the_helve_tool_fn' type-id='bd086377' mangled-name='the_helve_tool_fn' visibility='default' elf-symbol-id='the_helve_tool_fn'/>
<var-decl name='the_helve_track' type-id='b1cacb31' mangled-name='the_helve_track' visibility='default' elf-symbol-id='the_helve_track'/>
<var-decl name='the_helve_transform_point' type-id='1a200330' mangled-name='the_helve_transform_point' visibility='default' elf-symbol-id='the_helve_transform_point'/>
<var-decl name='the_helve_transform_vector' type-id='1a200330' mangled-name='the_helve_transform_vector' visibility='default' elf-symbol-id='the_helve_transform_vector'/>
<var-decl name='the_helve_trs' type-id='188a5d6b' mangled-name='the_helve_trs' visibility='default' elf-symbol-id='the_helve_trs'/>
<var-decl name='the_helve_trs_identity' type-id='e8c9f014' mangled-name='the_helve_trs_identity' visibility='default' elf-symbol-id='the_helve_trs_identity'/>
<var-decl name='the_helve_unwrap_floats' type-id='ba1b6031' mangled-name='the_helve_unwrap_floats' visibility='default' elf-symbol-id='the_helve_unwrap_floats'/>
<var-decl name='the_helve_update_slopes' type-id='38799a1c' mangled-name='the_helve_update_slopes' visibility='default' elf-symbol-id='the_helve_update_slopes'/>
<var-decl name='the_helve_update_tracked' type-id='c89e29d4' mangled-name='the_helve_update_tracked' visibility='default' elf-symbol-id='the_helve_update_tracked'/>
<var-decl name='the_helve_usage' type-id='11dd07bf' mangled-name='the_helve_usage' visibility='default' elf-symbol-id='the_helve_usage'/>
<var-decl name='the_helve_v2' type-id='705b26df' mangled-name='the_helve_v2' visibility='default' elf-symbol-id='the_helve_v2'/>
<var-decl name='the_helve_v3' type-id='af9a8a65' mangled-name='the_helve_v3' visibility='default' elf-symbol-id='the_helve_v3'/>
<var-decl name='the_helve_vec2' type-id='d695bd56' mangled-name='the_helve_vec2' visibility='default' elf-symbol-id='the_helve_vec2'/>
<var-decl name='the_helve_vec2_add' type-id='dacf36a7' mangled-name='the_helve_vec2_add' visibility='default' elf-symbol-id='the_helve_vec2_add'/>
<var-decl name='the_helve_vec2_cross' type-id='bbaa80df' mangled-name='the_helve_vec2_cross' visibility='default' elf-symbol-id='the_helve_vec2_cross'/>
<var-decl name='the_helve_vec2_dot' type-id='bbaa80df' mangled-name='the_helve_vec2_dot' visibility='default' elf-symbol-id='the_helve_vec2_dot'/>
<var-decl name='the_helve_vec2_length' type-id='7ef4d0ea' mangled-name='the_helve_vec2_length' visibility='default' elf-symbol-id='the_helve_vec2_length'/>
<var-decl name='the_helve_vec2_mul' type-id='1f967f17' mangled-name='the_helve_vec2_mul' visibility='default' elf-symbol-id='the_helve_vec2_mul'/>
<var-decl name='the_helve_vec2_sub' type-id='dacf36a7' mangled-name='the_helve_vec2_sub' visibility='default' elf-symbol-id='the_helve_vec2_sub'/>
<var-decl name='the_helve_vec3' type-id='38989633' mangled-name='the_helve_vec3' visibility='default' elf-symbol-id='the_helve_vec3'/>
<var-decl name='the_helve_vec3_from_floats' type-id='b9141de5' mangled-name='the_helve_vec3_from_floats' visibility='default' elf-symbol-id='the_helve_vec3_from_floats'/>
<var-decl name='the_helve_verdict' type-id='d7de5cd1' mangled-name='the_helve_verdict' visibility='default' elf-symbol-id='the_helve_verdict'/>
<var-decl name='the_helve_verdict_name' type-id='c7d440de' mangled-name='the_helve_verdict_name' visibility='default' elf-symbol-id='the_helve_verdict_name'/>
<var-decl name='the_helve_version' type-id='0838a534' mangled-name='the_helve_version' visibility='default' elf-symbol-id='the_helve_version'/>
<var-decl name='the_helve_vertex' type-id='ad9cfe54' mangled-name='the_helve_vertex' visibility='default' elf-symbol-id='the_helve_vertex'/>
<var-decl name='the_helve_vertex_record' type-id='5f26dc20' mangled-name='the_helve_vertex_record' visibility='default' elf-symbol-id='the_helve_vertex_record'/>
<var-decl name='the_helve_view' type-id='be07a149' mangled-name='the_helve_view' visibility='default' elf-symbol-id='the_helve_view'/>
<var-decl name='the_helve_visit' type-id='991a2efb' mangled-name='the_helve_visit' visibility='default' elf-symbol-id='the_helve_visit'/>
<var-decl name='the_helve_visit_clear_proxy' type-id='280e3dbe' mangled-name='the_helve_visit_clear_proxy' visibility='default' elf-symbol-id='the_helve_visit_clear_proxy'/>
<var-decl name='the_helve_visit_insert_items' type-id='39230826' mangled-name='the_helve_visit_insert_items' visibility='default' elf-symbol-id='the_helve_visit_insert_items'/>
<var-decl name='the_helve_visit_is_selected' type-id='b11809c2' mangled-name='the_helve_visit_is_selected' visibility='default' elf-symbol-id='the_helve_visit_is_selected'/>
<var-decl name='the_helve_visit_remove_items' type-id='f2a44ff6' mangled-name='the_helve_visit_remove_items' visibility='default' elf-symbol-id='the_helve_visit_remove_items'/>
<var-decl name='the_helve_visit_set_proxy' type-id='addda99f' mangled-name='the_helve_visit_set_proxy' visibility='default' elf-symbol-id='the_helve_visit_set_proxy'/>
<var-decl name='the_helve_visit_set_selected' type-id='e8d60fcd' mangled-name='the_helve_visit_set_selected' visibility='default' elf-symbol-id='the_helve_visit_set_selected'/>
<var-decl name='the_helve_visualizer' type-id='09302162' mangled-name='the_helve_visualizer' visibility='default' elf-symbol-id='the_helve_visualizer'/>
<var-decl name='the_helve_visualizer_host' type-id='b3ea7c7b' mangled-name='the_helve_visualizer_host' visibility='default' elf-symbol-id='the_helve_visualizer_host'/>
<var-decl name='the_helve_visualizers' type-id='6814c315' mangled-name='the_helve_visualizers' visibility='default' elf-symbol-id='the_helve_visualizers'/>
<var-decl name='the_helve_visualizers_add' type-id='30e68cae' mangled-name='the_helve_visualizers_add' visibility='default' elf-symbol-id='the_helve_visualizers_add'/>
<var-decl name='the_helve_visualizers_create' type-id='626ceb8b' mangled-name='the_helve_visualizers_create' visibility='default' elf-symbol-id='the_helve_visualizers_create'/>
<var-decl name='the_helve_visualizers_deselect' type-id='1cc09470' mangled-name='the_helve_visualizers_deselect' visibility='default' elf-symbol-id='the_helve_visualizers_deselect'/>
<var-decl name='the_helve_visualizers_destroy' type-id='1cc09470' mangled-name='the_helve_visualizers_destroy' visibility='default' elf-symbol-id='the_helve_visualizers_destroy'/>
<var-decl name='the_helve_visualizers_feed_key' type-id='a286e65a' mangled-name='the_helve_visualizers_feed_key' visibility='default' elf-symbol-id='the_helve_visualizers_feed_key'/>
<var-decl name='the_helve_visualizers_get_proxy' type-id='8994642c' mangled-name='the_helve_visualizers_get_proxy' visibility='default' elf-symbol-id='the_helve_visualizers_get_proxy'/>
<var-decl name='the_helve_visualizers_get_selection' type-id='39770d09' mangled-name='the_helve_visualizers_get_selection' visibility='default' elf-symbol-id='the_helve_visualizers_get_selection'/>
<var-decl name='the_helve_visualizers_get_selection_bounds' type-id='17562abe' mangled-name='the_helve_visualizers_get_selection_bounds' visibility='default' elf-symbol-id='the_helve_visualizers_get_selection_bounds'/>
<var-decl name='the_helve_visualizers_gizmo' type-id='3b3a8698' mangled-name='the_helve_visualizers_gizmo' visibility='default' elf-symbol-id='the_helve_visualizers_gizmo'/>
<var-decl name='the_helve_visualizers_remove' type-id='e6714f1f' mangled-name='the_helve_visualizers_remove' visibility='default' elf-symbol-id='the_helve_visualizers_remove'/>
<var-decl name='the_helve_visualizers_select' type-id='e815f96c' mangled-name='the_helve_visualizers_select' visibility='default' elf-symbol-id='the_helve_visualizers_select'/>
<var-decl name='the_helve_visualizers_set_parent_type' type-id='d0e356d9' mangled-name='the_helve_visualizers_set_parent_type' visibility='default' elf-symbol-id='the_helve_visualizers_set_parent_type'/>
<var-decl name='the_helve_visualizers_submit' type-id='e4c570b9' mangled-name='the_helve_visualizers_submit' visibility='default' elf-symbol-id='the_helve_visualizers_submit'/>
<var-decl name='the_helve_visualizers_visit' type-id='cc4c40a9' mangled-name='the_helve_visualizers_visit' visibility='default' elf-symbol-id='the_helve_visualizers_visit'/>
<var-decl name='the_helve_vulkan' type-id='82966d4f' mangled-name='the_helve_vulkan' visibility='default' elf-symbol-id='the_helve_vulkan'/>
<var-decl name='the_helve_vulkan_begin_frame' type-id='025c79fa' mangled-name='the_helve_vulkan_begin_frame' visibility='default' elf-symbol-id='the_helve_vulkan_begin_frame'/>
<var-decl name='the_helve_vulkan_create' type-id='b2f1d0f6' mangled-name='the_helve_vulkan_create' visibility='default' elf-symbol-id='the_helve_vulkan_create'/>
<var-decl name='the_helve_vulkan_destroy' type-id='025c79fa' mangled-name='the_helve_vulkan_destroy' visibility='default' elf-symbol-id='the_helve_vulkan_destroy'/>
<var-decl name='the_helve_vulkan_draw' type-id='7f8e1756' mangled-name='the_helve_vulkan_draw' visibility='default' elf-symbol-id='the_helve_vulkan_draw'/>
<var-decl name='the_helve_vulkan_draw_options' type-id='58af00fb' mangled-name='the_helve_vulkan_draw_options' visibility='default' elf-symbol-id='the_helve_vulkan_draw_options'/>
<var-decl name='the_helve_vulkan_get_stats' type-id='fbc49fa5' mangled-name='the_helve_vulkan_get_stats' visibility='default' elf-symbol-id='the_helve_vulkan_get_stats'/>
<var-decl name='the_helve_vulkan_options' type-id='5d3f84bc' mangled-name='the_helve_vulkan_options' visibility='default' elf-symbol-id='the_helve_vulkan_options'/>
<var-decl name='the_helve_web' type-id='e94b0bdc' mangled-name='the_helve_web' visibility='default' elf-symbol-id='the_helve_web'/>
<var-decl name='the_helve_web_create' type-id='72fbfc84' mangled-name='the_helve_web_create' visibility='default' elf-symbol-id='the_helve_web_create'/>
<var-decl name='the_helve_web_destroy' type-id='ff3e0989' mangled-name='the_helve_web_destroy' visibility='default' elf-symbol-id='the_helve_web_destroy'/>
<var-decl name='the_helve_web_layout_text' type-id='e2fdccc6' mangled-name='the_helve_web_layout_text' visibility='default' elf-symbol-id='the_helve_web_layout_text'/>
<var-decl name='the_helve_web_new_frame' type-id='f1ace175' mangled-name='the_helve_web_new_frame' visibility='default' elf-symbol-id='the_helve_web_new_frame'/>
<var-decl name='the_helve_with_component' type-id='63a1af98' mangled-name='the_helve_with_component' visibility='default' elf-symbol-id='the_helve_with_component'/>
<var-decl name='the_helve_wrap_float' type-id='0d4ae8f7' mangled-name='the_helve_wrap_float' visibility='default' elf-symbol-id='the_helve_wrap_float'/>
<var-decl name='the_helve_wrap_floats' type-id='e450436c' mangled-name='the_helve_wrap_floats' visibility='default' elf-symbol-id='the_helve_wrap_floats'/>
<var-decl name='the_helve_wrap_quat' type-id='2873525e' mangled-name='the_helve_wrap_quat' visibility='default' elf-symbol-id='the_helve_wrap_quat'/>
<var-decl name='the_helve_wrap_vec2' type-id='e753d907' mangled-name='the_helve_wrap_vec2' visibility='default' elf-symbol-id='the_helve_wrap_vec2'/>
<var-decl name='the_helve_wrap_vec3' type-id='056f62fa' mangled-name='the_helve_wrap_vec3' visibility='default' elf-symbol-id='the_helve_wrap_vec3'/>
<function-type size-in-bits='64' id='07ef9ec4'>
<parameter type-id='dac1f204'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='33d1ce0b'>
<parameter type-id='bf738213'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='38989633'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='7769568a'>
<parameter type-id='bc24ee8e'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='11bd3dea'>
<parameter type-id='0d841f30'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='d695bd56'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='1126d781'>
<parameter type-id='c3478136'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='c51f6e43'>
<parameter type-id='c3478136'/>
<parameter type-id='eef52e94'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='c6e22093'>
<parameter type-id='c3478136'/>
<parameter type-id='c6dd3138'/>
<parameter type-id='9a97ddc9'/>
<parameter type-id='d8e6b335'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='0917dc00'>
<parameter type-id='e08e3e4f'/>
<parameter type-id='8f92235e'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='c9017e82'>
<parameter type-id='95ebb83b'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='d7060bb4'>
<parameter type-id='0ebc9a9e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='38989633'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='89d0dd9f'>
<parameter type-id='0ebc9a9e'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='7112d6e6'/>
<parameter type-id='38989633'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='3dbb5ffe'>
<parameter type-id='748e11ff'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='1e8a2249'>
<parameter type-id='748e11ff'/>
<parameter type-id='6f4d6000'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='a53a602b'>
<parameter type-id='aeebeb3e'/>
<parameter type-id='2ad70c77'/>
<parameter type-id='38989633'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='9b0ece58'>
<parameter type-id='aeebeb3e'/>
<parameter type-id='23e6f65e'/>
<parameter type-id='8f92235e'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='33aa7054'>
<parameter type-id='aeebeb3e'/>
<parameter type-id='8bb66834'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='b37fad4a'>
<parameter type-id='297a0e93'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='bbfca9ff'>
<parameter type-id='297a0e93'/>
<parameter type-id='80f4b756'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='9013a90d'>
<parameter type-id='297a0e93'/>
<parameter type-id='aa003f44'/>
<parameter type-id='465a4b95'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='3a8b3204'>
<parameter type-id='297a0e93'/>
<parameter type-id='ed762cb7'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='043b41e2'>
<parameter type-id='297a0e93'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='3c1f9634'>
<parameter type-id='297a0e93'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='8f92235e'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='5df70433'>
<parameter type-id='297a0e93'/>
<parameter type-id='9e34926e'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='2486f2fc'>
<parameter type-id='297a0e93'/>
<parameter type-id='8f92235e'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='e1a2dc0b'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='bd24f021'/>
<parameter type-id='465a4b95'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='51329ae6'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='eef52e94'/>
<parameter type-id='8bb66834'/>
<parameter type-id='bd24f021'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='35f3a33a'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='eef52e94'/>
<parameter type-id='8f92235e'/>
<parameter type-id='8f92235e'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='7becc937'>
<parameter type-id='577400c6'/>
<parameter type-id='be07a149'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='0c7bc6a9'>
<parameter type-id='fc7f1ade'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='22970a87'>
<parameter type-id='3d84b435'/>
<parameter type-id='982a76ce'/>
<parameter type-id='be07a149'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='c5b80567'>
<parameter type-id='41ed5749'/>
<parameter type-id='24287040'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='5ba0468c'>
<parameter type-id='41ed5749'/>
<parameter type-id='be07a149'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='60d34e08'>
<parameter type-id='991a2efb'/>
<parameter type-id='c646f803'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='d0ab8e49'>
<parameter type-id='991a2efb'/>
<parameter type-id='23e6f65e'/>
<parameter type-id='8f92235e'/>
<parameter type-id='c894953d'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='f8e03e6c'>
<parameter type-id='991a2efb'/>
<parameter type-id='a2f73997'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='fc1f45e7'>
<parameter type-id='991a2efb'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='a0eb0f08'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='4332ba92'>
<parameter type-id='991a2efb'/>
<parameter type-id='8f92235e'/>
<parameter type-id='8f92235e'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='2b49fb50'>
<parameter type-id='6814c315'/>
<parameter type-id='8f92235e'/>
<parameter type-id='8f92235e'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='a20a32d5'>
<parameter type-id='6814c315'/>
<parameter type-id='eef52e94'/>
<parameter type-id='19118310'/>
<parameter type-id='eaa32e2f'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='90fce259'>
<parameter type-id='e94b0bdc'/>
<parameter type-id='be07a149'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='fda3fae5'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='f2d6c248'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='88156e45'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='6e810b34'/>
<parameter type-id='38989633'/>
<parameter type-id='38989633'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='b39ae270'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='eef52e94'/>
<parameter type-id='030188e9'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='9887f4f5'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='eef52e94'/>
<parameter type-id='b9a04bee'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='a526b3f1'>
<parameter type-id='c3478136'/>
<return type-id='3ed347ae'/>
</function-type>
<function-type size-in-bits='64' id='b7e37374'>
<return type-id='dac1f204'/>
</function-type>
<function-type size-in-bits='64' id='1f44df32'>
<parameter type-id='dac1f204'/>
<parameter type-id='dac1f204'/>
<parameter type-id='748e11ff'/>
<return type-id='dac1f204'/>
</function-type>
<function-type size-in-bits='64' id='9a92f88e'>
<parameter type-id='dac1f204'/>
<parameter type-id='bc24ee8e'/>
<return type-id='dac1f204'/>
</function-type>
<function-type size-in-bits='64' id='036fc324'>
<parameter type-id='6814c315'/>
<return type-id='dac1f204'/>
</function-type>
<function-type size-in-bits='64' id='cdf6eaa9'>
<parameter type-id='c3478136'/>
<parameter type-id='8ea90f83'/>
<parameter type-id='fe22dca4'/>
<return type-id='fe22dca4'/>
</function-type>
<function-type size-in-bits='64' id='f9bca294'>
<parameter type-id='8f92235e'/>
<return type-id='fe22dca4'/>
</function-type>
<function-type size-in-bits='64' id='80426d14'>
<parameter type-id='ba4e3686'/>
<parameter type-id='5d373f5a'/>
<return type-id='a93d99b0'/>
</function-type>
<function-type size-in-bits='64' id='0c5ef57d'>
<return type-id='49b2343f'/>
</function-type>
<function-type size-in-bits='64' id='c0286eef'>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<return type-id='49b2343f'/>
</function-type>
<function-type size-in-bits='64' id='9730fce1'>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<return type-id='49b2343f'/>
</function-type>
<function-type size-in-bits='64' id='f0c226d6'>
<parameter type-id='bc47ccdc'/>
<return type-id='49b2343f'/>
</function-type>
<function-type size-in-bits='64' id='a3879d89'>
<parameter type-id='748e11ff'/>
<parameter type-id='748e11ff'/>
<return type-id='49b2343f'/>
</function-type>
<function-type size-in-bits='64' id='1469066b'>
<parameter type-id='ad1effeb'/>
<parameter type-id='bd24f021'/>
<parameter type-id='a0eb0f08'/>
<return type-id='49b2343f'/>
</function-type>
<function-type size-in-bits='64' id='cf69ffa8'>
<parameter type-id='c9d2d192'/>
<return type-id='49b2343f'/>
</function-type>
<function-type size-in-bits='64' id='8abd0259'>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<return type-id='49b2343f'/>
</function-type>
<function-type size-in-bits='64' id='8089911d'>
<parameter type-id='0d841f30'/>
<parameter type-id='bd24f021'/>
<parameter type-id='bc24ee8e'/>
<return type-id='67a054cd'/>
</function-type>
<function-type size-in-bits='64' id='50687d91'>
<parameter type-id='0d841f30'/>
<parameter type-id='bd24f021'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='dbde4fca'/>
<parameter type-id='bc24ee8e'/>
<return type-id='67a054cd'/>
</function-type>
<function-type size-in-bits='64' id='a6d017c7'>
<parameter type-id='0d841f30'/>
<parameter type-id='bd24f021'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<return type-id='67a054cd'/>
</function-type>
<function-type size-in-bits='64' id='b3305489'>
<parameter type-id='0d841f30'/>
<parameter type-id='bd24f021'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<return type-id='67a054cd'/>
</function-type>
<function-type size-in-bits='64' id='4b129786'>
<parameter type-id='0d841f30'/>
<parameter type-id='bd24f021'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='a0eb0f08'/>
<return type-id='67a054cd'/>
</function-type>
<function-type size-in-bits='64' id='bcda2e64'>
<parameter type-id='0d841f30'/>
<parameter type-id='bd24f021'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='a0eb0f08'/>
<return type-id='67a054cd'/>
</function-type>
<function-type size-in-bits='64' id='4ba072ce'>
<parameter type-id='0d841f30'/>
<parameter type-id='bd24f021'/>
<parameter type-id='dff744dc'/>
<return type-id='67a054cd'/>
</function-type>
<function-type size-in-bits='64' id='c55d9abc'>
<parameter type-id='0d841f30'/>
<parameter type-id='bd24f021'/>
<parameter type-id='dff744dc'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='c894953d'/>
<return type-id='67a054cd'/>
</function-type>
<function-type size-in-bits='64' id='c2b4276f'>
<return type-id='8fd78073'/>
</function-type>
<function-type size-in-bits='64' id='edb73146'>
<return type-id='dbde4fca'/>
</function-type>
<function-type size-in-bits='64' id='c5861080'>
<parameter type-id='dbde4fca'/>
<return type-id='dbde4fca'/>
</function-type>
<function-type size-in-bits='64' id='91eb82f2'>
<parameter type-id='dbde4fca'/>
<parameter type-id='dbde4fca'/>
<return type-id='dbde4fca'/>
</function-type>
<function-type size-in-bits='64' id='ea7fef66'>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<return type-id='dbde4fca'/>
</function-type>
<function-type size-in-bits='64' id='188855fb'>
<parameter type-id='bc24ee8e'/>
<parameter type-id='a0eb0f08'/>
<return type-id='dbde4fca'/>
</function-type>
<function-type size-in-bits='64' id='fd5fec25'>
<parameter type-id='bc47ccdc'/>
<return type-id='dbde4fca'/>
</function-type>
<function-type size-in-bits='64' id='72e28924'>
<parameter type-id='748e11ff'/>
<return type-id='dbde4fca'/>
</function-type>
<function-type size-in-bits='64' id='a8ef44d3'>
<parameter type-id='e08e3e4f'/>
<parameter type-id='95e97e5e'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<return type-id='1ec7688e'/>
</function-type>
<function-type size-in-bits='64' id='8014ea01'>
<parameter type-id='0d841f30'/>
<parameter type-id='bd24f021'/>
<return type-id='bf738213'/>
</function-type>
<function-type size-in-bits='64' id='466ef522'>
<return type-id='9ac87cbc'/>
</function-type>
<function-type size-in-bits='64' id='8d3838d0'>
<parameter type-id='748e11ff'/>
<return type-id='9ac87cbc'/>
</function-type>
<function-type size-in-bits='64' id='363dd0eb'>
<parameter type-id='bd24f021'/>
<parameter type-id='bd24f021'/>
<return type-id='bd24f021'/>
</function-type>
<function-type size-in-bits='64' id='a7d5b2e3'>
<parameter type-id='bd24f021'/>
<parameter type-id='a0eb0f08'/>
<return type-id='bd24f021'/>
</function-type>
<function-type size-in-bits='64' id='4881c3d6'>
<parameter type-id='0d841f30'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<return type-id='bd24f021'/>
</function-type>
<function-type size-in-bits='64' id='acecbbf3'>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<return type-id='bd24f021'/>
</function-type>
<function-type size-in-bits='64' id='694dfdb2'>
<parameter type-id='dbde4fca'/>
<parameter type-id='bc24ee8e'/>
<return type-id='bc24ee8e'/>
</function-type>
<function-type size-in-bits='64' id='70ca8474'>
<parameter type-id='bc24ee8e'/>
<return type-id='bc24ee8e'/>
</function-type>
<function-type size-in-bits='64' id='04b06b22'>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<return type-id='bc24ee8e'/>
</function-type>
<function-type size-in-bits='64' id='57927e4d'>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='a0eb0f08'/>
<return type-id='bc24ee8e'/>
</function-type>
<function-type size-in-bits='64' id='6354b30f'>
<parameter type-id='bc24ee8e'/>
<parameter type-id='a0eb0f08'/>
<return type-id='bc24ee8e'/>
</function-type>
<function-type size-in-bits='64' id='bcd53afe'>
<parameter type-id='bc24ee8e'/>
<parameter type-id='95e97e5e'/>
<parameter type-id='a0eb0f08'/>
<return type-id='bc24ee8e'/>
</function-type>
<function-type size-in-bits='64' id='393a7b81'>
<parameter type-id='bc47ccdc'/>
<return type-id='bc24ee8e'/>
</function-type>
<function-type size-in-bits='64' id='0605a30b'>
<parameter type-id='0d841f30'/>
<parameter type-id='bc24ee8e'/>
<return type-id='bc24ee8e'/>
</function-type>
<function-type size-in-bits='64' id='d2e0cc7e'>
<parameter type-id='748e11ff'/>
<parameter type-id='bc24ee8e'/>
<return type-id='bc24ee8e'/>
</function-type>
<function-type size-in-bits='64' id='8514fff5'>
<parameter type-id='748e11ff'/>
<parameter type-id='95e97e5e'/>
<return type-id='bc24ee8e'/>
</function-type>
<function-type size-in-bits='64' id='ca1c1740'>
<parameter type-id='dff744dc'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='7408d286'/>
<return type-id='bc24ee8e'/>
</function-type>
<function-type size-in-bits='64' id='4c95a96e'>
<parameter type-id='dff744dc'/>
<parameter type-id='a0eb0f08'/>
<return type-id='bc24ee8e'/>
</function-type>
<function-type size-in-bits='64' id='fe8efee6'>
<parameter type-id='dff744dc'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='c894953d'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='7408d286'/>
<return type-id='bc24ee8e'/>
</function-type>
<function-type size-in-bits='64' id='f1eab711'>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<return type-id='bc24ee8e'/>
</function-type>
<function-type size-in-bits='64' id='93f0eb71'>
<parameter type-id='297a0e93'/>
<parameter type-id='7818b85f'/>
<parameter type-id='8954ffec'/>
<return type-id='bc24ee8e'/>
</function-type>
<function-type size-in-bits='64' id='e8da111b'>
<parameter type-id='7c9b1c6c'/>
<parameter type-id='bc24ee8e'/>
<return type-id='bc24ee8e'/>
</function-type>
<function-type size-in-bits='64' id='31b3bf5f'>
<parameter type-id='7c9b1c6c'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<return type-id='bc24ee8e'/>
</function-type>
<function-type size-in-bits='64' id='b31fd2a3'>
<parameter type-id='95e97e5e'/>
<return type-id='bc24ee8e'/>
</function-type>
<function-type size-in-bits='64' id='90c1885d'>
<parameter type-id='95ebb83b'/>
<parameter type-id='b59d7dce'/>
<return type-id='80f4b756'/>
</function-type>
<function-type size-in-bits='64' id='f94d19d4'>
<parameter type-id='c1e0984a'/>
<return type-id='80f4b756'/>
</function-type>
<function-type size-in-bits='64' id='47e1f19f'>
<parameter type-id='8f92235e'/>
<return type-id='80f4b756'/>
</function-type>
<function-type size-in-bits='64' id='6a2cceae'>
<parameter type-id='c3478136'/>
<return type-id='0d841f30'/>
</function-type>
<function-type size-in-bits='64' id='fd790d5e'>
<parameter type-id='c3478136'/>
<parameter type-id='eef52e94'/>
<return type-id='ba4e3686'/>
</function-type>
<function-type size-in-bits='64' id='32dc343d'>
<parameter type-id='8c82f8c0'/>
<return type-id='2811681b'/>
</function-type>
<function-type size-in-bits='64' id='6c809701'>
<parameter type-id='e7d4b3fc'/>
<return type-id='2811681b'/>
</function-type>
<function-type size-in-bits='64' id='4bacfad4'>
<parameter type-id='297a0e93'/>
<return type-id='38376e33'/>
</function-type>
<function-type size-in-bits='64' id='122ae851'>
<parameter type-id='297a0e93'/>
<return type-id='aa003f44'/>
</function-type>
<function-type size-in-bits='64' id='2b9573e9'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='78c01427'/>
<return type-id='b617bfb6'/>
</function-type>
<function-type size-in-bits='64' id='c59445b2'>
<parameter type-id='c3478136'/>
<return type-id='24410784'/>
</function-type>
<function-type size-in-bits='64' id='aa0a15db'>
<parameter type-id='c3478136'/>
<return type-id='17e91bd3'/>
</function-type>
<function-type size-in-bits='64' id='69fa72ab'>
<parameter type-id='297a0e93'/>
<parameter type-id='8954ffec'/>
<return type-id='17e91bd3'/>
</function-type>
<function-type size-in-bits='64' id='89dfc940'>
<parameter type-id='7c9b1c6c'/>
<parameter type-id='8954ffec'/>
<return type-id='17e91bd3'/>
</function-type>
<function-type size-in-bits='64' id='311a01e2'>
<parameter type-id='c3478136'/>
<return type-id='d7960c5c'/>
</function-type>
<function-type size-in-bits='64' id='ac6b5c28'>
<parameter type-id='c3478136'/>
<return type-id='59706f6e'/>
</function-type>
<function-type size-in-bits='64' id='b551a9b2'>
<parameter type-id='c1a5bda8'/>
<parameter type-id='aa003f44'/>
<return type-id='2ad70c77'/>
</function-type>
<function-type size-in-bits='64' id='b153ae15'>
<parameter type-id='c1a5bda8'/>
<parameter type-id='78c01427'/>
<return type-id='2ad70c77'/>
</function-type>
<function-type size-in-bits='64' id='54f1c8e1'>
<return type-id='23e6f65e'/>
</function-type>
<function-type size-in-bits='64' id='03288782'>
<parameter type-id='dfffbadc'/>
<return type-id='23e6f65e'/>
</function-type>
<function-type size-in-bits='64' id='f3129017'>
<parameter type-id='c3478136'/>
<return type-id='37d53d4f'/>
</function-type>
<function-type size-in-bits='64' id='55320058'>
<parameter type-id='f5b3b998'/>
<parameter type-id='ba4e3686'/>
<return type-id='76ea239f'/>
</function-type>
<function-type size-in-bits='64' id='ff6a3acc'>
<parameter type-id='e94b0bdc'/>
<parameter type-id='ba4e3686'/>
<return type-id='76ea239f'/>
</function-type>
<function-type size-in-bits='64' id='a81a8eb4'>
<parameter type-id='c3478136'/>
<return type-id='25afdff2'/>
</function-type>
<function-type size-in-bits='64' id='204fda59'>
<parameter type-id='64cec047'/>
<return type-id='25afdff2'/>
</function-type>
<function-type size-in-bits='64' id='158c4ab0'>
<return type-id='791a372d'/>
</function-type>
<function-type size-in-bits='64' id='61fc17c8'>
<parameter type-id='bd24f021'/>
<return type-id='a0eb0f08'/>
</function-type>
<function-type size-in-bits='64' id='b1e6e8db'>
<parameter type-id='bd24f021'/>
<parameter type-id='bd24f021'/>
<return type-id='a0eb0f08'/>
</function-type>
<function-type size-in-bits='64' id='6df9ec15'>
<parameter type-id='bc24ee8e'/>
<return type-id='a0eb0f08'/>
</function-type>
<function-type size-in-bits='64' id='421f29af'>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<return type-id='a0eb0f08'/>
</function-type>
<function-type size-in-bits='64' id='8f5bf476'>
<parameter type-id='bc24ee8e'/>
<parameter type-id='95e97e5e'/>
<return type-id='a0eb0f08'/>
</function-type>
<function-type size-in-bits='64' id='57d2dea2'>
<parameter type-id='0d841f30'/>
<return type-id='a0eb0f08'/>
</function-type>
<function-type size-in-bits='64' id='a6371d60'>
<parameter type-id='0d841f30'/>
<parameter type-id='bc24ee8e'/>
<return type-id='a0eb0f08'/>
</function-type>
<function-type size-in-bits='64' id='1b2e296c'>
<parameter type-id='c3478136'/>
<parameter type-id='bc24ee8e'/>
<return type-id='a0eb0f08'/>
</function-type>
<function-type size-in-bits='64' id='9f1cd51f'>
<parameter type-id='b617bfb6'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='a0eb0f08'/>
<return type-id='a0eb0f08'/>
</function-type>
<function-type size-in-bits='64' id='97a277c3'>
<parameter type-id='748e11ff'/>
<return type-id='a0eb0f08'/>
</function-type>
<function-type size-in-bits='64' id='a669aa1d'>
<parameter type-id='ad1effeb'/>
<return type-id='a0eb0f08'/>
</function-type>
<function-type size-in-bits='64' id='2e5c5dd8'>
<parameter type-id='a0eb0f08'/>
<return type-id='a0eb0f08'/>
</function-type>
<function-type size-in-bits='64' id='820eeb23'>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<return type-id='a0eb0f08'/>
</function-type>
<function-type size-in-bits='64' id='44176aa0'>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<return type-id='a0eb0f08'/>
</function-type>
<function-type size-in-bits='64' id='ac180cdb'>
<parameter type-id='297a0e93'/>
<parameter type-id='361f7a7d'/>
<return type-id='7408d286'/>
</function-type>
<function-type size-in-bits='64' id='132a65b5'>
<parameter type-id='ba4e3686'/>
<parameter type-id='748e11ff'/>
<parameter type-id='748e11ff'/>
<parameter type-id='7a4f15c3'/>
<parameter type-id='b8725eb7'/>
<return type-id='c0cf76f0'/>
</function-type>
<function-type size-in-bits='64' id='057e49ca'>
<parameter type-id='ba4e3686'/>
<parameter type-id='5d373f5a'/>
<parameter type-id='76ea239f'/>
<parameter type-id='d48ee556'/>
<return type-id='c0cf76f0'/>
</function-type>
<function-type size-in-bits='64' id='195bc9db'>
<parameter type-id='d590ad2a'/>
<parameter type-id='7d3cd834'/>
<return type-id='c0cf76f0'/>
</function-type>
<function-type size-in-bits='64' id='f60c06ad'>
<parameter type-id='25afdff2'/>
<parameter type-id='a9001147'/>
<parameter type-id='7d3cd834'/>
<return type-id='c0cf76f0'/>
</function-type>
<function-type size-in-bits='64' id='178d48e1'>
<parameter type-id='297a0e93'/>
<return type-id='c0cf76f0'/>
</function-type>
<function-type size-in-bits='64' id='6aa1af6a'>
<parameter type-id='297a0e93'/>
<parameter type-id='d02ebda2'/>
<parameter type-id='b59d7dce'/>
<return type-id='c0cf76f0'/>
</function-type>
<function-type size-in-bits='64' id='ec9660de'>
<parameter type-id='297a0e93'/>
<parameter type-id='25afdff2'/>
<return type-id='c0cf76f0'/>
</function-type>
<function-type size-in-bits='64' id='cff30f25'>
<parameter type-id='297a0e93'/>
<parameter type-id='c0cf76f0'/>
<parameter type-id='80f4b756'/>
<return type-id='c0cf76f0'/>
</function-type>
<function-type size-in-bits='64' id='8651854f'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='eef52e94'/>
<parameter type-id='bd086377'/>
<parameter type-id='eaa32e2f'/>
<return type-id='c0cf76f0'/>
</function-type>
<function-type size-in-bits='64' id='8ba2b8fd'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='748e11ff'/>
<return type-id='c0cf76f0'/>
</function-type>
<function-type size-in-bits='64' id='65826b59'>
<parameter type-id='14efb8c9'/>
<parameter type-id='ba4e3686'/>
<parameter type-id='76ea239f'/>
<parameter type-id='88f2825e'/>
<return type-id='c0cf76f0'/>
</function-type>
<function-type size-in-bits='64' id='69061b61'>
<parameter type-id='f5b3b998'/>
<parameter type-id='80f4b756'/>
<parameter type-id='90421557'/>
<return type-id='c0cf76f0'/>
</function-type>
<function-type size-in-bits='64' id='24547256'>
<parameter type-id='f5b3b998'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='90421557'/>
<return type-id='c0cf76f0'/>
</function-type>
<function-type size-in-bits='64' id='612314eb'>
<parameter type-id='1f3e197b'/>
<parameter type-id='ba4e3686'/>
<parameter type-id='b21f0356'/>
<return type-id='c0cf76f0'/>
</function-type>
<function-type size-in-bits='64' id='3975b362'>
<parameter type-id='fc7f1ade'/>
<return type-id='c0cf76f0'/>
</function-type>
<function-type size-in-bits='64' id='d2516939'>
<parameter type-id='fc7f1ade'/>
<parameter type-id='38376e33'/>
<parameter type-id='80f4b756'/>
<return type-id='c0cf76f0'/>
</function-type>
<function-type size-in-bits='64' id='73bcd7dc'>
<parameter type-id='fc7f1ade'/>
<parameter type-id='eef52e94'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<return type-id='c0cf76f0'/>
</function-type>
<function-type size-in-bits='64' id='b7610c86'>
<parameter type-id='3d84b435'/>
<parameter type-id='ba4e3686'/>
<parameter type-id='e9eb9e5d'/>
<return type-id='c0cf76f0'/>
</function-type>
<function-type size-in-bits='64' id='86844800'>
<parameter type-id='47ee4cce'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='7d3cd834'/>
<return type-id='c0cf76f0'/>
</function-type>
<function-type size-in-bits='64' id='3e253fb6'>
<parameter type-id='1d7e42f1'/>
<parameter type-id='ba4e3686'/>
<parameter type-id='76ea239f'/>
<return type-id='c0cf76f0'/>
</function-type>
<function-type size-in-bits='64' id='937f2bcd'>
<parameter type-id='6814c315'/>
<parameter type-id='80f4b756'/>
<parameter type-id='80f4b756'/>
<return type-id='c0cf76f0'/>
</function-type>
<function-type size-in-bits='64' id='a11c10ec'>
<parameter type-id='6814c315'/>
<parameter type-id='80f4b756'/>
<parameter type-id='791a372d'/>
<return type-id='c0cf76f0'/>
</function-type>
<function-type size-in-bits='64' id='5a0e5264'>
<parameter type-id='82966d4f'/>
<parameter type-id='918bf5f6'/>
<parameter type-id='ba4e3686'/>
<parameter type-id='d8118e5a'/>
<return type-id='c0cf76f0'/>
</function-type>
<function-type size-in-bits='64' id='49c0386d'>
<parameter type-id='c3478136'/>
<parameter type-id='eaa32e2f'/>
<return type-id='361f7a7d'/>
</function-type>
<function-type size-in-bits='64' id='8e12a97e'>
<parameter type-id='7359f99d'/>
<return type-id='297a0e93'/>
</function-type>
<function-type size-in-bits='64' id='6159dff7'>
<parameter type-id='1288bcdc'/>
<return type-id='14efb8c9'/>
</function-type>
<function-type size-in-bits='64' id='add2c82e'>
<parameter type-id='edad6746'/>
<return type-id='f5b3b998'/>
</function-type>
<function-type size-in-bits='64' id='6e0c5870'>
<parameter type-id='e3da4add'/>
<parameter type-id='fc0c1a33'/>
<return type-id='1f3e197b'/>
</function-type>
<function-type size-in-bits='64' id='6266b3d1'>
<parameter type-id='297a0e93'/>
<parameter type-id='5960d2ed'/>
<return type-id='577400c6'/>
</function-type>
<function-type size-in-bits='64' id='092d6140'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='4b94f4b5'/>
<parameter type-id='a1c075bc'/>
<return type-id='7c9b1c6c'/>
</function-type>
<function-type size-in-bits='64' id='5e83c520'>
<parameter type-id='297a0e93'/>
<parameter type-id='3da01a50'/>
<return type-id='fc7f1ade'/>
</function-type>
<function-type size-in-bits='64' id='5ba0e57a'>
<parameter type-id='297a0e93'/>
<return type-id='3d84b435'/>
</function-type>
<function-type size-in-bits='64' id='9584f064'>
<parameter type-id='297a0e93'/>
<parameter type-id='361f7a7d'/>
<return type-id='64b3c63f'/>
</function-type>
<function-type size-in-bits='64' id='f541477e'>
<parameter type-id='297a0e93'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='9a86eb37'/>
<return type-id='64cec047'/>
</function-type>
<function-type size-in-bits='64' id='ff80a060'>
<parameter type-id='297a0e93'/>
<parameter type-id='c7c2d44f'/>
<return type-id='41ed5749'/>
</function-type>
<function-type size-in-bits='64' id='127e054b'>
<parameter type-id='297a0e93'/>
<parameter type-id='d672224e'/>
<return type-id='1d7e42f1'/>
</function-type>
<function-type size-in-bits='64' id='8a2886fa'>
<parameter type-id='297a0e93'/>
<return type-id='a07d845d'/>
</function-type>
<function-type size-in-bits='64' id='1698173a'>
<parameter type-id='297a0e93'/>
<return type-id='4191b885'/>
</function-type>
<function-type size-in-bits='64' id='8b576bcb'>
<parameter type-id='297a0e93'/>
<parameter type-id='361f7a7d'/>
<return type-id='d695bd56'/>
</function-type>
<function-type size-in-bits='64' id='1aee42b8'>
<parameter type-id='297a0e93'/>
<parameter type-id='361f7a7d'/>
<return type-id='38989633'/>
</function-type>
<function-type size-in-bits='64' id='70b82c97'>
<parameter type-id='297a0e93'/>
<parameter type-id='808e1de6'/>
<return type-id='6814c315'/>
</function-type>
<function-type size-in-bits='64' id='db823814'>
<parameter type-id='b9971e57'/>
<return type-id='82966d4f'/>
</function-type>
<function-type size-in-bits='64' id='d400fc32'>
<parameter type-id='297a0e93'/>
<parameter type-id='80f4b756'/>
<return type-id='e94b0bdc'/>
</function-type>
<function-type size-in-bits='64' id='ae2eaa42'>
<return type-id='8f92235e'/>
</function-type>
<function-type size-in-bits='64' id='ce40ae96'>
<parameter type-id='c894953d'/>
<parameter type-id='c894953d'/>
<parameter type-id='c894953d'/>
<return type-id='8f92235e'/>
</function-type>
<function-type size-in-bits='64' id='fe28f463'>
<parameter type-id='80f4b756'/>
<return type-id='eef52e94'/>
</function-type>
<function-type size-in-bits='64' id='22b6dd93'>
<parameter type-id='c3478136'/>
<return type-id='eef52e94'/>
</function-type>
<function-type size-in-bits='64' id='22b6dd94'>
<parameter type-id='c3478136'/>
<return type-id='8f92235e'/>
</function-type>
<function-type size-in-bits='64' id='d5a47f8f'>
<parameter type-id='c3478136'/>
<parameter type-id='26a90f95'/>
<parameter type-id='b59d7dce'/>
<return type-id='b59d7dce'/>
</function-type>
<function-type size-in-bits='64' id='eec1f6d9'>
<parameter type-id='c3478136'/>
<parameter type-id='eef52e94'/>
<return type-id='eef52e94'/>
</function-type>
<function-type size-in-bits='64' id='f11bb748'>
<parameter type-id='c3478136'/>
<parameter type-id='eef52e94'/>
<parameter type-id='bd24f021'/>
<parameter type-id='9688832d'/>
<parameter type-id='b59d7dce'/>
<return type-id='b59d7dce'/>
</function-type>
<function-type size-in-bits='64' id='a2524fc5'>
<parameter type-id='ba4e3686'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<return type-id='b59d7dce'/>
</function-type>
<function-type size-in-bits='64' id='e659bacc'>
<parameter type-id='95ebb83b'/>
<return type-id='b59d7dce'/>
</function-type>
<function-type size-in-bits='64' id='e1b91b34'>
<parameter type-id='297a0e93'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='c87cf530'>
<parameter type-id='297a0e93'/>
<parameter type-id='c896cf8d'/>
<return type-id='c6dd3138'/>
</function-type>
<function-type size-in-bits='64' id='f8f140c4'>
<parameter type-id='297a0e93'/>
<parameter type-id='c0cf76f0'/>
<parameter type-id='80f4b756'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='7072590a'>
<parameter type-id='297a0e93'/>
<parameter type-id='8f92235e'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='cc79aff3'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='dbde4fca'/>
<parameter type-id='38989633'/>
<parameter type-id='e9d9cc9a'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='d280483d'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='dbde4fca'/>
<parameter type-id='38989633'/>
<parameter type-id='e9d9cc9a'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='8e204eaf'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bd24f021'/>
<parameter type-id='55178dd7'/>
<parameter type-id='78c01427'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='a7585855'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='8150251e'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='085f5e20'/>
<parameter type-id='a1c075bc'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='a1c929a8'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='d695bd56'/>
<parameter type-id='a1c075bc'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='ffd4a3f2'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='7408d286'/>
<parameter type-id='a1c075bc'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='be0ac385'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='72bb08ad'/>
<parameter type-id='a1c075bc'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='5cacc287'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='64b3c63f'/>
<parameter type-id='a1c075bc'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='f278e7e7'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='38989633'/>
<parameter type-id='a1c075bc'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='180d287f'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='a1c075bc'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='ed1fae5f'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='94fe9e2c'/>
<parameter type-id='6da346fc'/>
<parameter type-id='a1c075bc'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='dd9f593c'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='7408d286'/>
<parameter type-id='a1c075bc'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='4d86660f'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='64b3c63f'/>
<parameter type-id='e9d9cc9a'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='9044fa81'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='64b3c63f'/>
<parameter type-id='a1c075bc'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='ef754af5'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='38989633'/>
<parameter type-id='a1c075bc'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='62063b44'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='a1d7f883'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='513221bc'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='d590ad2a'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='e9d9cc9a'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='1f3ad617'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='361f7a7d'/>
<parameter type-id='e9d9cc9a'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='127899d7'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='361f7a7d'/>
<parameter type-id='361f7a7d'/>
<parameter type-id='361f7a7d'/>
<parameter type-id='e9d9cc9a'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='626180fb'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='8458a5db'/>
<parameter type-id='a1c075bc'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='904a2f95'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='281a88c9'/>
<parameter type-id='a1c075bc'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='d86996c4'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='465a4b95'/>
<parameter type-id='b59d7dce'/>
<return type-id='b59d7dce'/>
</function-type>
<function-type size-in-bits='64' id='a643969d'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='55178dd7'/>
<parameter type-id='d8e6b335'/>
<parameter type-id='f1dd8b1e'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='f534cba0'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='6f4d6000'/>
<parameter type-id='e9d9cc9a'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='10c78c37'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='90eff7c7'/>
<parameter type-id='a1c075bc'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='f17fc26b'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='12d0d3a7'/>
<parameter type-id='a1c075bc'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='59a1a315'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='188a5d6b'/>
<parameter type-id='e9d9cc9a'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='2d41e3e3'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='38989633'/>
<parameter type-id='a1c075bc'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='75212371'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='38989633'/>
<parameter type-id='87e08596'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='9ea8c3f0'>
<parameter type-id='297a0e93'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<return type-id='8f92235e'/>
</function-type>
<function-type size-in-bits='64' id='05add081'>
<parameter type-id='7c9b1c6c'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='f5f91b2c'>
<parameter type-id='3d84b435'/>
<parameter type-id='bc47ccdc'/>
<parameter type-id='bc47ccdc'/>
<parameter type-id='361f7a7d'/>
<parameter type-id='f4182a93'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='6b784c93'>
<parameter type-id='991a2efb'/>
<parameter type-id='23e6f65e'/>
<parameter type-id='8f92235e'/>
<parameter type-id='eaa32e2f'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='f085617a'>
<parameter type-id='6814c315'/>
<parameter type-id='eef52e94'/>
<parameter type-id='d3f33c7b'/>
<parameter type-id='c894953d'/>
<return type-id='b59d7dce'/>
</function-type>
<function-type size-in-bits='64' id='707fcaee'>
<parameter type-id='6814c315'/>
<parameter type-id='eef52e94'/>
<parameter type-id='d590ad2a'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='e9d9cc9a'/>
<return type-id='8ea90f83'/>
</function-type>
<function-type size-in-bits='64' id='8ada565e'>
<parameter type-id='eef52e94'/>
<parameter type-id='9c313c2d'/>
<return type-id='eef52e94'/>
</function-type>
<function-type size-in-bits='64' id='e6a10686'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='eef52e94'/>
<return type-id='eef52e94'/>
</function-type>
<function-type size-in-bits='64' id='ee076206'>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='a8b78ebf'>
<parameter type-id='d604a43c'/>
<parameter type-id='80f4b756'/>
<return type-id='615753d0'/>
</function-type>
<function-type size-in-bits='64' id='573d0abc'>
<parameter type-id='80f4b756'/>
<return type-id='71ca65bf'/>
</function-type>
<function-type size-in-bits='64' id='00873692'>
<parameter type-id='e08e3e4f'/>
<parameter type-id='8f92235e'/>
<parameter type-id='8664ca4f'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='dbde4fca'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='784edc89'>
<parameter type-id='e08e3e4f'/>
<parameter type-id='8f92235e'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='8d90b3b0'>
<parameter type-id='748e11ff'/>
<parameter type-id='361f7a7d'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='6ae5fae8'>
<parameter type-id='ad1effeb'/>
<parameter type-id='be07a149'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='d467d424'>
<parameter type-id='aeebeb3e'/>
<parameter type-id='248a9188'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='1672a4a8'>
<parameter type-id='297a0e93'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='4f7a419c'>
<parameter type-id='297a0e93'/>
<parameter type-id='c894953d'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='0657484a'>
<parameter type-id='297a0e93'/>
<parameter type-id='fe22dca4'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='a0d4beb1'>
<parameter type-id='297a0e93'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='dbde4fca'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='4f8f109c'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='9ead80af'>
<parameter type-id='297a0e93'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='dbde4fca'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='a6d65637'>
<parameter type-id='297a0e93'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='dbde4fca'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='4f8f109c'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='b520e547'>
<parameter type-id='297a0e93'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bd24f021'/>
<parameter type-id='910345d0'/>
<parameter type-id='d3f33c7b'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='5ca93364'>
<parameter type-id='297a0e93'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='88c2f5b4'>
<parameter type-id='297a0e93'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='4f8f109c'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='a34a5a41'>
<parameter type-id='297a0e93'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='4f8f109c'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='15501ec4'>
<parameter type-id='297a0e93'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='8f92235e'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='554a0b42'>
<parameter type-id='297a0e93'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='910345d0'/>
<parameter type-id='d3f33c7b'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='68ef2fdf'>
<parameter type-id='297a0e93'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='b9a295ba'>
<parameter type-id='297a0e93'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='4f8f109c'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='1511270a'>
<parameter type-id='297a0e93'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='80f4b756'/>
<parameter type-id='2639b2c2'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='fd0316a9'>
<parameter type-id='297a0e93'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='929c55b0'>
<parameter type-id='297a0e93'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='4f8f109c'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='3e6f0c42'>
<parameter type-id='297a0e93'/>
<parameter type-id='748e11ff'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='7d7622a9'>
<parameter type-id='297a0e93'/>
<parameter type-id='9c275418'/>
<parameter type-id='b59d7dce'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='80b0170f'>
<parameter type-id='297a0e93'/>
<parameter type-id='dff744dc'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='dbbc0c1d'>
<parameter type-id='297a0e93'/>
<parameter type-id='dff744dc'/>
<parameter type-id='b59d7dce'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='6a21496d'>
<parameter type-id='297a0e93'/>
<parameter type-id='dff744dc'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='c894953d'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='a6dba1ca'>
<parameter type-id='297a0e93'/>
<parameter type-id='dff744dc'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='4e1b5734'>
<parameter type-id='297a0e93'/>
<parameter type-id='dff744dc'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='4f8f109c'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='9075730e'>
<parameter type-id='297a0e93'/>
<parameter type-id='12ed5ffb'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='910345d0'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='56f4c493'>
<parameter type-id='297a0e93'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='891b8fcd'>
<parameter type-id='297a0e93'/>
<parameter type-id='a0eb0f08'/>
<parameter type-id='bc24ee8e'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='8064b8ea'>
<parameter type-id='297a0e93'/>
<parameter type-id='0453162b'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='09004ce5'>
<parameter type-id='297a0e93'/>
<parameter type-id='5d373f5a'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='1e8ab06b'>
<parameter type-id='297a0e93'/>
<parameter type-id='d2d72c04'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='a5cd5e75'>
<parameter type-id='297a0e93'/>
<parameter type-id='3ff5601b'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='2446e206'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='2446e207'>
<parameter type-id='297a0e93'/>
<parameter type-id='8f92235e'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='ac3ea82a'>
<parameter type-id='297a0e93'/>
<parameter type-id='8f92235e'/>
<parameter type-id='8664ca4f'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='dbde4fca'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='311f8070'>
<parameter type-id='297a0e93'/>
<parameter type-id='c6dd3138'/>
<parameter type-id='748e11ff'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='fcdf161e'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='eef52e94'/>
<parameter type-id='8f92235e'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='16550f68'>
<parameter type-id='297a0e93'/>
<parameter type-id='eef52e94'/>
<parameter type-id='eaa32e2f'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='94198582'>
<parameter type-id='297a0e93'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='748e11ff'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='e6d6f9ba'>
<parameter type-id='297a0e93'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='e328f5b5'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='4cc71004'>
<parameter type-id='297a0e93'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='b80e8eec'>
<parameter type-id='297a0e93'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='eaa32e2f'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='fa1f281a'>
<parameter type-id='14efb8c9'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='fcd70101'>
<parameter type-id='f5b3b998'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='73198214'>
<parameter type-id='1f3e197b'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='93585f03'>
<parameter type-id='577400c6'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='429e87bf'>
<parameter type-id='577400c6'/>
<parameter type-id='c894953d'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='a1de5c7f'>
<parameter type-id='7c9b1c6c'/>
<parameter type-id='bc24ee8e'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='b9a43f9c'>
<parameter type-id='7c9b1c6c'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='7408d286'/>
<parameter type-id='1ec7688e'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='f6b97676'>
<parameter type-id='7c9b1c6c'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='bc24ee8e'/>
<parameter type-id='7408d286'/>
<parameter type-id='1ec7688e'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='5c139469'>
<parameter type-id='7c9b1c6c'/>
<parameter type-id='c0cf76f0'/>
<parameter type-id='80f4b756'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='de156d0f'>
<parameter type-id='fc7f1ade'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='e7de2228'>
<parameter type-id='fc7f1ade'/>
<parameter type-id='80f4b756'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='b4e43a1e'>
<parameter type-id='3d84b435'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='22fb681a'>
<parameter type-id='55178dd7'/>
<parameter type-id='b59d7dce'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='5a7ab813'>
<parameter type-id='47ee4cce'/>
<parameter type-id='c894953d'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='7941954c'>
<parameter type-id='47ee4cce'/>
<parameter type-id='bd24f021'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='d89c0de4'>
<parameter type-id='47ee4cce'/>
<parameter type-id='bd24f021'/>
<parameter type-id='dac1f204'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='a0fe25a7'>
<parameter type-id='47ee4cce'/>
<parameter type-id='bd24f021'/>
<parameter type-id='bd24f021'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='92296744'>
<parameter type-id='47ee4cce'/>
<parameter type-id='bd24f021'/>
<parameter type-id='bd24f021'/>
<parameter type-id='a0eb0f08'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='953f82c9'>
<parameter type-id='47ee4cce'/>
<parameter type-id='bc24ee8e'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='e30a0188'>
<parameter type-id='64cec047'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='d96f438a'>
<parameter type-id='41ed5749'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='c045c9e2'>
<parameter type-id='1d7e42f1'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='45cb785c'>
<parameter type-id='991a2efb'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='86865c42'>
<parameter type-id='991a2efb'/>
<parameter type-id='c646f803'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='a71b6c14'>
<parameter type-id='991a2efb'/>
<parameter type-id='c646f803'/>
<parameter type-id='8f92235e'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='a93d1e2d'>
<parameter type-id='991a2efb'/>
<parameter type-id='26f1221a'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='a65ef8a4'>
<parameter type-id='991a2efb'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='b59d7dce'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='fffb7d6e'>
<parameter type-id='991a2efb'/>
<parameter type-id='eaa32e2f'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='410c2106'>
<parameter type-id='6814c315'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='c6490123'>
<parameter type-id='6814c315'/>
<parameter type-id='80f4b756'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='c2a32935'>
<parameter type-id='6814c315'/>
<parameter type-id='eef52e94'/>
<parameter type-id='80f4b756'/>
<parameter type-id='c894953d'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='ad48a3a8'>
<parameter type-id='82966d4f'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='ad012db5'>
<parameter type-id='e94b0bdc'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='528c0b82'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='c646f803'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='80419af8'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='86684435'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='a8a07c2c'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='c0cf76f0'/>
<parameter type-id='80f4b756'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='609191f2'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='eef52e94'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='97fe0e42'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='eef52e94'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='65c9a2a8'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='20503f93'>
<parameter type-id='c3478136'/>
<parameter type-id='78c01427'/>
<return type-id='eaa32e2f'/>
</function-type>
<function-type size-in-bits='64' id='68d40c6d'>
<parameter type-id='2ad70c77'/>
<parameter type-id='23e6f65e'/>
<return type-id='eaa32e2f'/>
</function-type>
<function-type size-in-bits='64' id='81835a5a'>
<parameter type-id='297a0e93'/>
<parameter type-id='361f7a7d'/>
<parameter type-id='b59d7dce'/>
<return type-id='eaa32e2f'/>
</function-type>
<function-type size-in-bits='64' id='ec531aae'>
<parameter type-id='297a0e93'/>
<parameter type-id='b59d7dce'/>
<return type-id='eaa32e2f'/>
</function-type>
<function-type size-in-bits='64' id='e38bd65c'>
<parameter type-id='991a2efb'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='b59d7dce'/>
<return type-id='eaa32e2f'/>
</function-type>
<function-type size-in-bits='64' id='696fd3b0'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<return type-id='eaa32e2f'/>
</function-type>
</abi-instr>
</abi-corpus>
