/* The gizmo's look. Each handle is laid out as motifs in axes of its own, in pixels: X is its axis
 * or normal. The context keeps them for as long as the style and the modes stay, and keeps their
 * sheets for as long as the setting does. */
#ifndef HELVE_SRC_GIZMO_LOOK_H
#define HELVE_SRC_GIZMO_LOOK_H

#include "draw/motif.h"
#include "gizmo/pose.h"

typedef enum hv_mood {
    HV_UNPAINTED = 0,
    HV_PLAIN = 1,
    HV_HIGHLIGHTED = 2,
    HV_DISABLED = 3
} hv_mood;

typedef struct hv_handle_look {
    /* These three are sheets.c's. */
    uint32_t modes; /* that it is laid out for; zero if it serves no later gizmo */
    int frame;
    bool has_own_frame;

    hv_mood mood;
    bool is_unseen; /* its body is only picked */
    bool has_body;  /* all but a ring without a mesh, and what was refused */
    bool has_edge;  /* a solid has one, which lies behind it and shows if it is pale */
    bool shows_edge;
    bool has_ring; /* a ring with a mesh that is picked exactly has none */
    helve_vec3 ring_middle_px;
    helve_color color;
    hv_motif body;
    union {
        hv_motif edge;
        struct {
            hv_motif whole, near_half, far_half;
        } ring;
    };
} hv_handle_look;

/* All that a gizmo's sheets depend on, beside the style. */
typedef struct hv_setting {
    uint32_t modes; /* zero if they serve no later gizmo */
    uint32_t handles, active;
    hv_mood mood;
    bool dragged;
    helve_vec3 axes[3], signs;
    helve_vec3 right, up, forward; /* the camera's */

    /* Only for the halves of rings and for corners, which depend on where the pivot is seen */
    helve_vec3 pivot_world;
    helve_camera camera;
} hv_setting;

typedef struct hv_looks {
    helve_style style;
    hv_setting setting;
    hv_sheet seen;
    hv_sheet unseen; /* it is only picked */
    hv_handle_look handles[HELVE_GIZMO_HANDLE_COUNT];
} hv_looks;

/* The context's looks, for its present style; NULL if memory ran out. */
hv_looks *hv_get_looks(helve_context *ctx);

/* `override` may be NULL. A scale axis is `travel_px` longer. */
void hv_lay_out_handle(helve_context *ctx, const helve_gizmo_pose *pose, uint32_t handle,
                       const helve_gizmo_override *override, double travel_px,
                       hv_handle_look *look);

void hv_paint_handle(const helve_style *style, uint32_t handle,
                     const helve_gizmo_override *override, hv_mood mood, hv_handle_look *look);

/* The far half of a ring is dimmed less and less, as `wholeness` rises to 1. */
void hv_paint_far_half(const helve_style *style, double wholeness, hv_handle_look *look);

/* Its colour when it is neither highlighted nor disabled. */
helve_color hv_handle_color(const helve_style *style, uint32_t handle,
                            const helve_gizmo_override *override);

/* Makes both sheets for the looks' setting, which is the pose's. Returns false if they hold a
 * handle that serves no later gizmo, or lack one that was refused. */
bool hv_make_sheets(helve_context *ctx, const helve_gizmo_pose *pose, const helve_camera *camera,
                    hv_looks *looks);

/* With translation, whose centre has that place, uniform scale is a frame around it. */
static inline bool hv_has_scale_frame(const helve_gizmo_pose *pose) {
    return pose->modes & HELVE_MODE_TRANSLATE;
}

#endif
