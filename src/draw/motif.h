/* Motifs: small shapes of a fixed size on the screen. They are laid out, painted, and turned onto a
 * sheet only when those things change. Stamping the sheet is then a copy, scaled and shifted. */
#ifndef HELVE_SRC_DRAW_MOTIF_H
#define HELVE_SRC_DRAW_MOTIF_H

#include "math/wide.h"

#include <helve/batch.h>

/* A transform: relative to the camera, or for a motif in pixels from where it is stamped. */
typedef struct hv_placement {
    hv_wide axes[3];
    hv_wide origin;
} hv_placement;

#define HV_MOTIF_NUMBERS 32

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
    bool is_behind;  /* it is stamped at the second site, and is not picked */
    unsigned number; /* below HV_MOTIF_NUMBERS; those that share one fade together */
    double zoom;     /* how much turning will enlarge it, at most */

    uint32_t part; /* or HELVE_NO_PART */
    int16_t extra_priority;
    float pick_share, pick_px; /* its pick radius: a part of the scope's, and some more */
} hv_motif_options;

/* Its fields are motif.c's. */
typedef struct hv_motif {
    /* As it is turned: its body's axes as its instances have them, and a box that holds it. */
    hv_placement body;
    hv_wide shaft_ends[2];
    hv_wide low, high;

    uint64_t painted_in; /* the frame whose view has its paints from `first_paint` on, or zero */
    uint32_t first_paint;

    /* In the scope that its sheet was last admitted to */
    int32_t priority;
    float radius_px;
    bool is_picked;

    /* As it is laid out and painted */
    bool has_shaft, is_outlined, is_behind, is_upright, is_wire, is_lit;
    uint32_t number, part;
    uint32_t meshes[2];                                       /* slots */
    hv_wide share;                                            /* the third axis of an arc */
    hv_wide origin[3], radius, length, shaft[2], mesh_radius; /* each has one number in all lanes */
    helve_paint paints[3]; /* for its one instance or two, and then the shaft */
    int32_t extra_priority;
    float pick_share, pick_px, fill_opacity, widest_px;
} hv_motif;

/* Returns false if it is refused or memory ran out, which is reported. One of a host's mesh lasts
 * only until the host may remove that. */
bool hv_lay_out_motif(helve_context *ctx, hv_motif *motif, const hv_motif_options *options);

/* Call before it goes on a sheet. `edged` is for its lines. */
void hv_paint_motif(hv_motif *motif, helve_color color, bool edged);

#define HV_SHEET_CAPACITY 40

/* Motifs that are stamped together. They must stay as they are until it is cleared. */
typedef struct hv_sheet {
    size_t count;
    hv_motif *motifs[HV_SHEET_CAPACITY];

    /* The rest is motif.c's: the scope that it was admitted to, and its extent. */
    bool is_admitted, is_pickable;
    int32_t priority;
    float radius_px, widest_radius_px, widest_px;
    hv_wide low, high, extent_px;
    uint64_t painted_in; /* the frame in which all its motifs were, or zero */
} hv_sheet;

static inline void hv_clear_sheet(hv_sheet *sheet) {
    sheet->count = 0;
    sheet->is_admitted = false;
    sheet->painted_in = 0;
}

/* The frame gives the motif's axes along those of the world; the scope's matrix is not used. */
void hv_add_to_sheet(hv_sheet *sheet, hv_motif *motif, const hv_placement *frame);

typedef struct hv_site {
    hv_wide centre; /* relative to the camera */
    hv_wide pixel;  /* the size of one there, in all lanes */
} hv_site;

/* What differs from one stamp of a sheet to the next. */
typedef struct hv_stamp {
    hv_site sites[2];
    uint32_t faded;                    /* bits of the motifs' numbers */
    float opacities[HV_MOTIF_NUMBERS]; /* of those; at zero, one is left out */
} hv_stamp;

/* In a control, outside the world layer. Picking passes over all its motifs at once. If one is
 * refused, that is reported and all are left out. */
void hv_stamp_sheet(helve_context *ctx, hv_sheet *sheet, const hv_stamp *stamp);

#endif
