/* Chooses among the candidates: by kind, then by distance, then by depth, of those that are seen.
 */
#include "drag/snap/features.h"

/* Each try drops all that one face hides. This bounds the time on a dense mesh. */
#define MAX_TRIES_PER_KIND 48

static bool is_same_edge(const helve_features *f, const hv_edge *a, const hv_edge *b) {
    const bool is_reversed = a->type == HV_SEGMENT && hv_same_point(f, a->from, b->to) &&
                             hv_same_point(f, a->to, b->from);
    return a->type == b->type &&
           (is_reversed || (hv_same_point(f, a->from, b->from) &&
                            helve_is_zero(helve_sub(a->to, b->to)) && a->radius == b->radius));
}

static bool is_held_already(const helve_features *f, const hv_candidate *candidate) {
    const hv_candidate *held = &f->held;
    if (candidate->kind != held->kind || candidate->kind == HELVE_SNAP_ON_FACE) {
        return false;
    }
    return candidate->kind >= HELVE_SNAP_ON_EDGE
               ? is_same_edge(f, &candidate->edges[0], &held->edges[0])
               : hv_same_point(f, candidate->position, held->position);
}

static hv_candidate *nearest_of_kind(const helve_features *f, helve_snap_kind kind) {
    hv_candidate *candidates = f->candidates.items;
    hv_candidate *best = NULL;
    for (uint32_t i = 0; i < f->candidates.count; i++) {
        hv_candidate *next = &candidates[i];
        if (next->kind != kind || next->distance_px > f->radius_px) {
            continue;
        }
        const bool is_tied = best && fabs(next->distance_px - best->distance_px) < HV_SAME_POINT_PX;
        if (!best || (is_tied ? helve_camera_depth(&f->camera, next->position) <
                                    helve_camera_depth(&f->camera, best->position)
                              : next->distance_px < best->distance_px)) {
            best = next;
        }
    }
    return best;
}

static const hv_face *face_that_hides(const helve_features *f, helve_vec3 point) {
    const hv_face *faces = f->faces.items;
    for (uint32_t i = 0; i < f->faces.count; i++) {
        if (hv_face_hides(f, &faces[i], point)) {
            return &faces[i];
        }
    }
    return NULL;
}

static void drop_hidden(helve_features *f, const hv_face *face, helve_snap_kind kind) {
    hv_candidate *candidates = f->candidates.items;
    for (uint32_t i = 0; i < f->candidates.count; i++) {
        if (candidates[i].kind == kind && hv_face_hides(f, face, candidates[i].position)) {
            candidates[i].kind = HELVE_SNAP_NONE;
        }
    }
}

hv_candidate hv_choose_candidate(helve_features *f) {
    hv_candidate *candidates = f->candidates.items;
    for (uint32_t i = 0; i < f->candidates.count; i++) {
        if (is_held_already(f, &candidates[i])) {
            candidates[i].distance_px -= f->reach_px - f->radius_px;
        }
    }
    for (helve_snap_kind kind = HELVE_SNAP_END_POINT; kind <= HELVE_SNAP_ON_FACE; kind++) {
        const hv_candidate *best = nearest_of_kind(f, kind);
        for (int tries = 0; best && tries < MAX_TRIES_PER_KIND; tries++) {
            const hv_face *cover = face_that_hides(f, best->position);
            if (!cover) {
                return *best;
            }
            drop_hidden(f, cover, kind);
            best = nearest_of_kind(f, kind);
        }
    }
    return (hv_candidate){.kind = HELVE_SNAP_NONE};
}
