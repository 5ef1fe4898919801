/* Input from Dear ImGui 1.89 or later, and drawing into its draw lists, with its font.
 *
 * Link helve::imgui. It adds the adapter's sources to the host's own target, so that they are
 * compiled against the host's copy and configuration of Dear ImGui.
 *
 * Handles behave as widgets do. Other widgets over them win, unless they allow overlap, and
 * ImGui::BeginDisabled disables them. A drag is the active item: it has the keys and the text, and
 * sets io.WantCaptureMouse, as a hovered handle does too. All positions are in Dear ImGui's
 * coordinates, and the style's sizes grow with the font's scale.
 *
 * Call these between ImGui::NewFrame and ImGui::Render. Failures are reported through the context,
 * which must outlive the adapter. */
#ifndef HELVE_IMGUI_H
#define HELVE_IMGUI_H

#include "camera.h"
#include "gizmo.h"
#include "orientation.h"

struct ImDrawList;

typedef struct helve_imgui helve_imgui;

/* An adapter serves all windows of one Dear ImGui context, and may be made and destroyed before or
 * after it. Returns NULL on failure. */
HELVE_API helve_imgui *helve_imgui_create(helve_context *ctx);

/* Accepts NULL. */
HELVE_API void helve_imgui_destroy(helve_imgui *imgui);

/* The current window's inside, or the main viewport. */
typedef enum helve_imgui_place {
    HELVE_IMGUI_BEHIND_WINDOWS = 0,
    HELVE_IMGUI_IN_WINDOW = 1
} helve_imgui_place;

/* Call before helve_begin, for each view, with its `id` set. Gives it the input of that place, with
 * the usual bindings, and shows the hovered control's cursor. Sets its `display_scale`, its
 * `style_scale` and, if that is empty, its `viewport_px` to the whole place. A view in the same
 * rectangle as the one before it becomes `see_through`.
 * Returns false if the viewport has no area, its window is collapsed, or memory ran out.
 *
 * When the calls stop, the view takes no more input. If it has a drag, it is removed, and the
 * finished events ask the host to restore the values. */
HELVE_API bool helve_imgui_new_frame(helve_imgui *imgui, helve_imgui_place place, helve_view *view);

/* Whether the host's camera or selection may use the pointer: it is in that place, and no widget or
 * handle has it. A hovered handle leaves the wheel and the other buttons free. While a button is
 * held, what counts is where it went down. Ask at any time in the frame, with or without a view. */
HELVE_API bool helve_imgui_is_pointer_free(helve_imgui *imgui, helve_imgui_place place);

/* Adds a view's shapes to a draw list, flattened as flatten.h describes. NULL `data` draws nothing.
 * A helve_texture is an ImTextureID. To draw with depth, use another backend in place of this. */
HELVE_API helve_result helve_imgui_draw(helve_imgui *imgui,
                                        const helve_draw_data *data HELVE_OPTIONAL,
                                        struct ImDrawList *list);

typedef struct helve_imgui_options {
    uint32_t struct_size;
    helve_imgui_place place;
    helve_rect viewport_px; /* default the whole place */
    bool depth_zero_to_one; /* these three describe the projection; see helve_view */
    bool reversed_depth;
    bool flip_y;
    const helve_gizmo_options *gizmo; /* its `object` names the matrix's owner in the events */
    float *delta_matrix HELVE_OUT HELVE_COUNT(16); /* receives the gizmo's `delta`; may be NULL */
    const helve_orientation_options *cube; /* these two are for helve_imgui_manipulate_view */
    helve_vec3 world_up;                   /* default +Y */
} helve_imgui_options;

/* A gizmo in one call: takes input, edits `matrix` and draws. The matrices are laid out as
 * helve_mat4 is. Any number of calls may share a place. They are told apart by Dear ImGui's id
 * stack and the gizmo's `object`, or else by their order. One that is left out lets go at the end
 * of that frame, and the finished event of its drag asks the host to restore the matrix. */
HELVE_API helve_status helve_imgui_manipulate(
    helve_imgui *imgui,
    const float *view HELVE_COUNT(16),
                                  const float *projection HELVE_COUNT(16),
                                      float *matrix HELVE_COUNT(16),
                                                                const helve_imgui_options *options);

/* The same for targets in any form, such as Euler angles, and for several at once. */
HELVE_API helve_status helve_imgui_manipulate_targets(
    helve_imgui *imgui, const float *view HELVE_COUNT(16), const float *projection HELVE_COUNT(16), const helve_target *targets,
                                                               size_t count,
                                                               const helve_imgui_options *options);

/* The orientation cube in one call. A click or a drag turns `view` about the point that lies
 * `distance` in front of the camera, and the status then has HELVE_CHANGED. */
HELVE_API helve_status helve_imgui_manipulate_view(
    helve_imgui *imgui,
    float *view HELVE_COUNT(16),
                            const float *projection HELVE_COUNT(16), double distance,
                                                                const helve_imgui_options *options);

#endif
