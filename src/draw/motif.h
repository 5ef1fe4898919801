/* Motifs: small shapes of a fixed size on the screen, which are laid out once and then stamped.
 * The result is that of helve_draw_shapes, but a motif has found its meshes and paints already. */
#ifndef HELVE_SRC_DRAW_MOTIF_H
#define HELVE_SRC_DRAW_MOTIF_H

#include "math/wide.h"

#include <helve/batch.h>

/* A transform, relative to the camera. */
typedef struct hv_placement {
    hv_wide axes[3];
    hv_wide origin;
} hv_placement;

/* A body, and perhaps a shaft along X that leads to it, in pixels. */
typedef struct hv_motif_options {
    helve_form form; /* any but a line. Its Z lies along the motif's X; a mesh's axes stay. */
    helve_mesh mesh;
    helve_fill fill;
    bool lit;
    helve_vec3 origin;
    double radius; /* the length of the form's X and Y */
    double length; /* and of its Z */
    double width;
    double shaft_from, shaft_to, shaft_width; /* there is none unless the first is less */
    double zoom; /* how much larger than this it will be stamped, at most */

    uint32_t part; /* or HELVE_NO_PART */
    int16_t extra_priority;
    float pick_share, pick_px; /* its pick radius: a part of the scope's, and some more */
} hv_motif_options;

/* Its fields are motif.c's. Each array of floats is a hv_wide. */
typedef struct hv_motif {
    float origin[3][4], size[2][4], shaft[2][4]; /* each has one number in all lanes */
    float share[4];                              /* the third axis of an arc */
    uint32_t instance_count;
    uint32_t meshes[2];  /* slots */
    uint32_t paints[3];  /* indices: for those two, and the shaft */
    uint64_t painted_in; /* the frame that they are of, or zero */
    uint32_t part;
    int32_t extra_priority;
    float pick_share, pick_px;
    float mesh_radius, widest_px;
    bool has_shaft, is_upright, is_wire, is_lit, is_edged;
    helve_color color;
    float width_px, shaft_width_px, fill_opacity;
} hv_motif;

/* Returns false if it is refused or memory ran out, which is reported. One of a host's mesh lasts
 * only until the host may remove that. */
bool hv_lay_out_motif(helve_context *ctx, hv_motif *motif, const hv_motif_options *options);

/* Call before its first stamp. `edged` is for its lines. */
static inline void hv_paint_motif(hv_motif *motif, helve_color color, bool edged) {
    motif->color = color;
    motif->is_edged = edged;
    motif->painted_in = 0;
}

typedef struct hv_stamp {
    hv_motif *motif;
    const hv_placement *placement; /* its axes are a pixel long; the scope's matrix is not used */
} hv_stamp;

#define HV_MAX_STAMPS 40 /* in one call */

/* In a control, outside the world layer. Picking passes over all of them at once. If one is
 * refused, that is reported and all are left out. */
void hv_draw_stamps(helve_context *ctx, const hv_stamp *stamps, size_t count);

#endif
