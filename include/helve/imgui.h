/* Input from Dear ImGui 1.92 or later, and drawing into its draw lists, with its font.
 *
 * Link helve::imgui. It adds the adapter's sources to the host's own target, so that they are
 * compiled against the host's copy and configuration of Dear ImGui.
 *
 * Call these between ImGui::NewFrame and ImGui::Render. Failures are reported through the context,
 * which must outlive the adapter. */
#ifndef HELVE_IMGUI_H
#define HELVE_IMGUI_H

#include "camera.h"
#include "gizmo.h"

struct ImDrawList;

typedef struct helve_imgui helve_imgui;

/* Returns NULL on failure. */
HELVE_API helve_imgui *helve_imgui_create(helve_context *ctx);

/* Accepts NULL. */
HELVE_API void helve_imgui_destroy(helve_imgui *imgui);

/* The current window's inside, or the main viewport. */
typedef enum helve_imgui_place {
    HELVE_IMGUI_BEHIND_WINDOWS = 0,
    HELVE_IMGUI_IN_WINDOW = 1
} helve_imgui_place;

/* Call before helve_begin, for each view. Passes on the pointer, unless a window, widget or popup
 * has it; keys with the usual bindings, unless a widget has them; text and the loss of focus. Shows
 * the hovered control's cursor, and keeps a drag from moving the window. Sets the view's
 * `display_scale` and, if that is empty, its `viewport_px` to the whole place.
 * Returns false if the viewport has no area. */
HELVE_API bool helve_imgui_new_frame(helve_imgui *imgui, helve_imgui_place place, helve_view *view);

/* Adds a view's shapes to a draw list, flattened as flatten.h describes. NULL `data` draws nothing.
 * A helve_texture is an ImTextureID. To draw with depth, use another backend in place of this. */
HELVE_API helve_result helve_imgui_draw(helve_imgui *imgui, const helve_draw_data *data,
                                        struct ImDrawList *list);

typedef struct helve_imgui_options {
    uint32_t struct_size;
    helve_imgui_place place;
    helve_rect viewport_px; /* in Dear ImGui's coordinates; default the whole place */
    bool depth_zero_to_one; /* these three describe the projection; see helve_view */
    bool reversed_depth;
    bool flip_y;
    const helve_gizmo_options *gizmo;
} helve_imgui_options;

/* All in one call, for one gizmo in a place: takes input, edits `matrix` and draws. The matrices
 * are laid out as helve_mat4 is. The view's id and the gizmo's come from Dear ImGui's id stack. */
HELVE_API helve_status helve_imgui_manipulate(helve_imgui *imgui, const float view[16],
                                              const float projection[16], float matrix[16],
                                              const helve_imgui_options *options);

#endif
