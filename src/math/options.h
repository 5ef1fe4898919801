/* Reads structs that begin with their size, and that may come from an older or newer header. */
#ifndef HELVE_SRC_MATH_OPTIONS_H
#define HELVE_SRC_MATH_OPTIONS_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* The last field of each when it was first released, which is where a size of zero says that it
 * ends. These never change. Draw data and text data are read in place, so whatever reads a later
 * field of theirs asks HV_GIVEN_SIZE first. */
#define HV_LAST_helve_context_options error_user
#define HV_LAST_helve_control_options reserved
#define HV_LAST_helve_curve_options spacing
#define HV_LAST_helve_drag_options reading_gain
#define HV_LAST_helve_draw_data origin
#define HV_LAST_helve_fonts_options error_user
#define HV_LAST_helve_gizmo_limits scale
#define HV_LAST_helve_gizmo_options align_to_normal
#define HV_LAST_helve_gizmo_override pick_radius_px
#define HV_LAST_helve_gl_draw_options output
#define HV_LAST_helve_gl_options error_user
#define HV_LAST_helve_handle_options step_deg
#define HV_LAST_helve_handle_setup value_size
#define HV_LAST_helve_history_options memory_budget
#define HV_LAST_helve_imgui_options gizmo
#define HV_LAST_helve_input action
#define HV_LAST_helve_keyframe_options handle
#define HV_LAST_helve_label_options background
#define HV_LAST_helve_menu_item submenu_count
#define HV_LAST_helve_mesh_options index_count
#define HV_LAST_helve_orientation_options offset_px
#define HV_LAST_helve_output memory_budget
#define HV_LAST_helve_proxy_type parent
#define HV_LAST_helve_replay_options user
#define HV_LAST_helve_target bounds
#define HV_LAST_helve_text_data atlas_key
#define HV_LAST_helve_view projection
#define HV_LAST_helve_visualizer end_editing
#define HV_LAST_helve_visualizer_host on_click
#define HV_LAST_helve_vulkan_draw_options stencil_format
#define HV_LAST_helve_vulkan_options error_user

/* NOLINTNEXTLINE(bugprone-sizeof-expression): the field may well be a pointer */
#define HV_END_OF(type, field) (offsetof(type, field) + sizeof(((type *)0)->field))
#define HV_FIRST_SIZE(type) HV_END_OF(type, HV_LAST_##type)

/* The size that the caller's struct has. */
#define HV_GIVEN_SIZE(type, options) hv_given_size(options, HV_FIRST_SIZE(type))

/* `options` itself if it has all our fields; otherwise `spare`, with zero for those it lacks. */
#define HV_OPTIONS(type, options, spare)                                                           \
    ((const type *)hv_options(options, spare, sizeof(type), HV_FIRST_SIZE(type)))

/* The same for an element of an array whose stride is the first element's size. */
#define HV_OPTIONS_AT(type, array, index, spare)                                                   \
    ((const type *)hv_options_at(array, index, spare, sizeof(type), HV_FIRST_SIZE(type)))

static inline size_t hv_given_size(const void *options, size_t first_size) {
    uint32_t given;
    memcpy(&given, options, sizeof given);
    return given == 0 ? first_size : given;
}

static inline const void *hv_fill_spare(const void *options, size_t given, void *spare,
                                        size_t size) {
    const uint32_t struct_size = (uint32_t)size;
    memset(spare, 0, size);
    if (options) {
        memcpy(spare, options, given);
    }
    return memcpy(spare, &struct_size, sizeof struct_size);
}

static inline const void *hv_options(const void *options, void *spare, size_t size,
                                     size_t first_size) {
    const size_t given = options ? hv_given_size(options, first_size) : 0;
    return given >= size ? options : hv_fill_spare(options, given, spare, size);
}

static inline const void *hv_options_at(const void *array, size_t index, void *spare, size_t size,
                                        size_t first_size) {
    const size_t stride = hv_given_size(array, first_size);
    const char *element = (const char *)array + index * stride;
    return stride >= size ? element : hv_fill_spare(element, stride, spare, size);
}

#endif
