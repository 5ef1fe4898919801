/* Makes the sheets of a gizmo: gives each handle its motifs, and them their axes. */
#include "drag/feedback.h"
#include "gizmo/look.h"
#include "math/options.h"
#include "math/ratio.h"

#include <helve/view.h>

/* A ring that faces the camera more than the first of these has less and less of a far half. */
#define HALVED_FACING 0.93
#define WHOLE_FACING 0.995

#define CORNER_WIDTH 0.65 /* half that of a corner beyond the rings, as a part of its length */

/* No handle has more than a solid and its edge, or two halves. */
_Static_assert(2 * HELVE_GIZMO_HANDLE_COUNT <= HV_SHEET_CAPACITY, "one sheet takes them all");
_Static_assert(HELVE_GIZMO_HANDLE_COUNT <= HV_MOTIF_NUMBERS, "each fades by itself");

/* Most handles lie in one of four frames: three that have an axis of the gizmo as their X, and one
 * that faces the camera. */
#define FACING 3

/* Frames are in pixels from the pivot. */
typedef struct brush {
    helve_context *ctx;
    const helve_gizmo_pose *pose;
    const helve_camera *camera;
    const helve_style *style;
    hv_looks *looks;
    bool dragged;
    hv_placement frames[FACING + 1];
} brush;

static inline hv_wide scaled(helve_vec3 v, double factor) {
    const helve_vec3 product = helve_mul(v, factor);
    return hv_wide_from(&product);
}

static helve_vec3 widened(hv_wide wide) {
    float lanes[4];
    hv_wide_store(lanes, 0, wide);
    return helve_v3(lanes[0], lanes[1], lanes[2]);
}

static hv_wide vector_in(const hv_placement *frame, helve_vec3 v) {
    return hv_wide_mix(frame->axes, hv_wide_all((float)v.x), hv_wide_all((float)v.y),
                       hv_wide_all((float)v.z));
}

static void find_frames(brush *b) {
    const helve_gizmo_pose *pose = b->pose;
    const helve_camera *camera = b->camera;
    const hv_wide x = scaled(pose->axes[0], pose->signs.x);
    const hv_wide y = scaled(pose->axes[1], pose->signs.y);
    const hv_wide z = scaled(pose->axes[2], pose->signs.z);
    const hv_wide pivot = hv_wide_all(0);
    hv_placement *frames = b->frames;
    frames[0] = (hv_placement){{x, y, z}, pivot};
    frames[1] = (hv_placement){{y, z, x}, pivot};
    frames[2] = (hv_placement){{z, x, y}, pivot};
    frames[FACING] = (hv_placement){
        {scaled(camera->forward, -1), hv_wide_from(&camera->right), hv_wide_from(&camera->up)},
        pivot};
}

static bool is_gimbal_ring(const brush *b, const hv_handle *handle) {
    return handle->shape == HV_RING && b->pose->options->space == HELVE_SPACE_GIMBAL;
}

static hv_placement gimbal_frame(const brush *b, int axis) {
    const helve_vec3 normal = b->pose->gimbal_axes[axis];
    const helve_vec3 across = helve_perpendicular(normal);
    const helve_vec3 third = helve_cross(normal, across);
    return (hv_placement){{hv_wide_from(&normal), hv_wide_from(&across), hv_wide_from(&third)},
                          hv_wide_all(0)};
}

static hv_placement offset_by(hv_placement frame, const helve_trs *offset) {
    const helve_mat4 matrix = helve_mat4_from_trs(offset);
    return (hv_placement){
        {vector_in(&frame, helve_mat4_column(&matrix, 0)),
         vector_in(&frame, helve_mat4_column(&matrix, 1)),
         vector_in(&frame, helve_mat4_column(&matrix, 2))},
        hv_wide_add(frame.origin, vector_in(&frame, helve_mat4_column(&matrix, 3)))};
}

/* How far a dragged scale handle has come with the pointer. */
static double scale_travel_px(const brush *b, double length_px) {
    const helve_motion *motion = b->dragged ? helve_get_motion(b->ctx) : NULL;
    return motion ? hv_scale_travel_px(b->ctx, motion, length_px) : 0;
}

/* At the tip of a corner that scales. Beyond the rings the stock one faces the camera, so that it
 * is never a sliver. Returns false if that is behind the camera. */
static bool move_to_corner(const brush *b, int axis, bool is_stock, hv_placement *frame) {
    const helve_camera *camera = b->camera;
    const double distance_px = hv_corner_distance_px(b->pose, camera, b->style, axis);
    const double far_px = (distance_px + scale_travel_px(b, distance_px)) / sqrt(2);
    frame->origin = hv_wide_add(frame->origin, vector_in(frame, helve_v3(0, far_px, far_px)));
    if (!is_stock || !(b->pose->modes & HELVE_MODE_TRANSLATE)) {
        return true;
    }
    const helve_vec3 tip =
        helve_add_scaled(b->pose->pivot_world, widened(frame->origin), b->pose->pixel_size);
    const helve_vec2 out = helve_camera_project_direction(
        camera, tip,
        helve_mul(widened(hv_wide_add(frame->axes[1], frame->axes[2])), b->pose->pixel_size));
    const double pixel = hv_ratio(helve_camera_pixel_size(camera, tip), b->pose->pixel_size, 0);
    const helve_vec2 back = helve_vec2_mul(out, -hv_ratio(1, helve_vec2_length(out), 0));
    const helve_vec3 along =
        helve_add_scaled(helve_mul(camera->right, back.x), camera->up, -back.y);
    const helve_vec3 across = helve_mul(helve_cross(along, camera->forward), CORNER_WIDTH);
    frame->axes[0] = scaled(camera->forward, pixel);
    frame->axes[1] = scaled(helve_add(along, across), pixel);
    frame->axes[2] = scaled(helve_sub(along, across), pixel);
    return pixel > 0;
}

static void add_ring(const brush *b, const hv_handle *handle, hv_handle_look *look,
                     hv_placement frame) {
    hv_sheet *sheet = look->has_body ? &b->looks->unseen : &b->looks->seen;
    if (look->has_body) {
        frame.origin = hv_wide_add(frame.origin, vector_in(&frame, look->ring_middle_px));
    }
    if (b->dragged || handle->shape == HV_VIEW_RING) {
        hv_add_to_sheet(sheet, &look->ring.whole, &frame);
        return;
    }
    /* The line of sight in the ring's own axes, whatever its offset has done to them. */
    const helve_vec3 seen = b->pose->sight;
    const helve_vec3 sight = helve_normalize(helve_v3(helve_dot(seen, widened(frame.axes[0])),
                                                      helve_dot(seen, widened(frame.axes[1])),
                                                      helve_dot(seen, widened(frame.axes[2]))));
    const double wholeness = (fabs(sight.x) - HALVED_FACING) / (WHOLE_FACING - HALVED_FACING);
    if (wholeness >= 1 || helve_is_zero(sight)) {
        hv_add_to_sheet(sheet, &look->ring.whole, &frame);
        return;
    }
    const helve_vec3 away = helve_normalize(helve_v3(0, sight.y, sight.z));
    const hv_wide aside = vector_in(&frame, helve_v3(0, -away.z, away.y));
    const hv_wide far = vector_in(&frame, away);
    hv_paint_far_half(b->style, hv_max(wholeness, 0), look);
    frame.axes[1] = aside;
    frame.axes[2] = hv_wide_sub(hv_wide_all(0), far);
    hv_add_to_sheet(sheet, &look->ring.near_half, &frame);
    frame.axes[2] = far;
    hv_add_to_sheet(sheet, &look->ring.far_half, &frame);
}

static inline void add_body(const brush *b, hv_handle_look *look, const hv_placement *frame) {
    hv_add_to_sheet(look->is_unseen ? &b->looks->unseen : &b->looks->seen, &look->body, frame);
    if (look->shows_edge) {
        hv_add_to_sheet(&b->looks->seen, &look->edge, frame);
    }
}

/* For a handle whose frame is its own. */
static void place_handle(const brush *b, uint32_t index, hv_handle_look *look) {
    const hv_handle *handle = &hv_handles[index];
    const helve_gizmo_override *override = hv_override_of(b->pose->options, index);
    hv_placement frame =
        is_gimbal_ring(b, handle) ? gimbal_frame(b, handle->axis) : b->frames[look->frame];
    if (override && override->offset) {
        frame = offset_by(frame, override->offset);
    }
    if (handle->shape == HV_SCALE_SQUARE &&
        !move_to_corner(b, handle->axis, !override || !override->mesh, &frame)) {
        return;
    }
    if (look->has_body) {
        add_body(b, look, &frame);
    }
    if (look->has_ring) {
        add_ring(b, handle, look, frame);
    }
}

/* The handles whose look depends on more than the style and the modes, as bits. */
static uint32_t peculiar_handles(const brush *b) {
    const helve_gizmo_options *options = b->pose->options;
    uint32_t handles = (options->space == HELVE_SPACE_GIMBAL ? 7U << HELVE_ROTATE_X : 0) |
                       (b->dragged ? 7U << HELVE_SCALE_X : 0);
    for (size_t i = 0; i < options->override_count; i++) {
        const uint32_t handle = HV_ELEMENT(helve_gizmo_override, options->overrides, i)->handle;
        handles |= handle < HELVE_GIZMO_HANDLE_COUNT ? 1U << handle : 0;
    }
    return handles;
}

static void lay_out(const brush *b, uint32_t index, bool is_peculiar, hv_handle_look *look) {
    const hv_handle *handle = &hv_handles[index];
    const helve_gizmo_override *override = hv_override_of(b->pose->options, index);
    const double travel_px = handle->shape == HV_SCALE_AXIS
                                 ? scale_travel_px(b, hv_scale_length_px(b->pose, b->style))
                                 : 0;
    hv_lay_out_handle(b->ctx, b->pose, index, override, travel_px, look);
    look->modes = !is_peculiar && (look->has_body || look->has_ring) ? b->pose->modes : 0;
    look->frame = handle->axis >= 0                                                  ? handle->axis
                  : handle->shape == HV_SCALE_CENTRE && !hv_has_scale_frame(b->pose) ? 0
                                                                                     : FACING;
    look->has_own_frame = is_peculiar || !look->has_body || handle->shape == HV_SCALE_SQUARE;
}

bool hv_make_sheets(helve_context *ctx, const helve_gizmo_pose *pose, const helve_camera *camera,
                    hv_looks *looks) {
    const hv_setting *setting = &looks->setting;
    brush b;
    b.ctx = ctx;
    b.pose = pose;
    b.camera = camera;
    b.style = &looks->style;
    b.looks = looks;
    b.dragged = setting->dragged;
    find_frames(&b);
    hv_clear_sheet(&looks->seen);
    hv_clear_sheet(&looks->unseen);
    const uint32_t handles = setting->handles;
    const uint32_t peculiar = peculiar_handles(&b);
    bool is_lasting = true;
    hv_handle_look *look = looks->handles;
    for (uint32_t i = 0, bit = 1; bit <= handles; i++, bit <<= 1U, look++) {
        if (!(handles & bit)) {
            continue;
        }
        if (peculiar & bit || look->modes != pose->modes) {
            lay_out(&b, i, peculiar & bit, look);
            is_lasting &= look->modes != 0;
        }
        const hv_mood mood = i == setting->active ? HV_HIGHLIGHTED : setting->mood;
        if (look->mood != mood) {
            hv_paint_handle(b.style, i, hv_override_of(pose->options, i), mood, look);
        }
        if (look->has_own_frame) {
            place_handle(&b, i, look);
        } else {
            add_body(&b, look, &b.frames[look->frame]);
        }
    }
    return is_lasting;
}
