// What the description cannot say about JavaScript. All else follows from it by rule.

/** Types that stay in the module, and the classes that stand for them. @type {Record<string, string>} */
export const CLASS_NAMES = {
  helve_context: "Context",
  helve_draw_data: "DrawData",
  helve_features: "Features",
  helve_flattener: "Flattener",
  helve_gizmo_pose: "GizmoPose",
  helve_handle: "CustomHandle",
  helve_history: "History",
  helve_neighbours: "Neighbours",
  helve_planner: "Planner",
  helve_proxy_type: "ProxyType",
  helve_region: "Region",
  helve_replay: "Replay",
  helve_visit: "Visit",
  helve_visualizers: "Visualizers",
};

/** Types with a written codec, and what TypeScript calls them going in and coming out. @type {Record<string, [string, string]>} */
export const WRITTEN_TYPES = {
  helve_axis_limits: ["AxisLimits", "Required<AxisLimits>"],
  helve_cap: ["Cap | null", "unknown"],
  helve_color: ["ColorLike", "Color"],
  helve_event: ["EditEvent<unknown>", "EditEvent<unknown>"],
  helve_id: ["Id | null", "Id | null"],
  helve_limit: ["Range", "Required<Range>"],
  helve_mat4: ["Mat4Like", "Mat4"],
  helve_payload: ["ArrayLike<number>", "number[]"],
  helve_quat: ["QuatLike", "Quat"],
  helve_range: ["Range", "Required<Range>"],
  helve_value: ["Value", "Value"],
  helve_vec2: ["Vec2Like", "Vec2"],
  helve_vec3: ["Vec3Like", "Vec3"],
  held_number: ["Ref<number>", "never"],
  variable: ["Variable", "never"],
  view_id: ["Id", "Id"],
};

/** Structs that only written code sees. */
export const PRIVATE_TYPES = new Set(
  `allocator array_type component_data const_items context_options flat_data flat_vertex history_options input items
   notice property visualizer visualizer_host`
    .split(/\s+/)
    .map((name) => `helve_${name}`),
);

/** @type {Record<string, string>} */
export const RENAMED = {
  helve_get_control: "controlId",
  helve_visit_get_camera: "localCamera",
  "helve_view.viewport_px": "viewport",
};

/** @type {Record<string, string>} */
export const RETYPED = {
  "helve_act.value": "variable",
  "helve_drag_options.value": "variable",
  "helve_flat_sprite_cap.user": "helve_texture",
  "helve_handle_drag_angle.angle_deg": "held_number",
  "helve_handle_drag_count.count": "held_number",
  "helve_handle_drag_distance.distance": "held_number",
  "helve_handle_drag_radius.radius": "held_number",
  "helve_handle_setup.value": "variable",
  "helve_hit.priority": "int32_t",
  "helve_mesh_cap.user": "helve_mesh",
  "helve_notice.after": "address",
  "helve_notice.before": "address",
  "helve_sprite_cap.user": "helve_texture",
  "helve_tool_fn.subject": "address",
  "helve_track.value": "variable",
  "helve_update_tracked.value": "variable",
  "helve_visualizer_host_read_fn.data": "address",
  "helve_visualizer_host_write_fn.data": "address",
};

/** Fields that JavaScript does not show. Any vector may be a Float32Array, and written code has the others. */
export const HIDDEN = new Set([
  ...["translation", "rotation", "scale", "matrix", "parent", "euler"].map((name) => `helve_target.${name}_f`),
  ...["ctx", "value", "items", "item_count", "arrays", "item_sizes", "visualizers"].map(
    (name) => `helve_visit.${name}`,
  ),
  ...["ctx", "start", "label", "options"].map((name) => `helve_handle.${name}`),
  "helve_draw_data.text",
  "helve_plan_target.measure",
]);

/** Functions that get no generated method: written code stands for them. */
export const WRITTEN_FUNCTIONS = new RegExp(
  `^helve_(${`
    (\\w+_)?(create|destroy) get_allocator (un)?wrap_\\w+ \\w+_visualizer
    begin end push push_id pop (begin|end)_(control|handle) remove_view feed next_event
    get_(style|settings|hovered|draw_data|swept_region|gesture_memory) make_region gizmo bounds_mode
    (add_tool|remove_tool|has_tools|run_tools) describe_edit confirm_tracked store store_keys curve keys_of_state
    draw_data_(copy|for_eye) flatten planner_(make|get_plan) history_record_change proxy_cast
    visit_(set_proxy|set_selected|insert|insert_items|remove|remove_items) spline_(edit|split)
    visualizers_(add|remove|set_parent_type|submit)
  `
    .trim()
    .replace(/\s+/g, "|")})$`,
);
