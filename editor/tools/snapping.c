#include "tools/snapping.h"

#include "tools/picking.h"

/* More would leave no room between their guides. */
#define NEIGHBOUR_COUNT 16

typedef struct offering {
    const editor *ed;
    helve_features *features;
    bool selection_only;
} offering;

static void offer_part(void *user, const viewport_part *part) {
    const offering *to = user;
    if (to->selection_only && !selection_covers(&to->ed->selection, to->ed->doc, part->node)) {
        return;
    }
    if (part->topology == DOCUMENT_TRIANGLES) {
        helve_offer_triangles(to->features, part->corners, part->count);
        return;
    }
    for (size_t i = 0; i < part->count; i += part->topology) {
        const helve_vec3 last = part->corners[i + part->topology - 1];
        if (helve_is_zero(helve_sub(last, part->corners[i]))) {
            helve_offer_point(to->features, last);
        } else {
            helve_offer_segment(to->features, part->corners[i], last);
        }
    }
}

static void offer(offering to, const helve_feature_query *query, document_ids excluded) {
    const editor *ed = to.ed;
    viewport_visit_parts(ed->scene, query->camera, query->pointer_px, query->radius_px, excluded,
                         offer_part, &to);
    viewport_hit vertex;
    if (ed->transform.snap_to_vertices &&
        viewport_pick_vertex(ed->scene, query->camera, query->pointer_px, query->radius_px,
                             excluded, &vertex)) {
        offer_part(&to, &(viewport_part){vertex.node, DOCUMENT_POINTS, &vertex.position_world, 1});
    }
}

void snapping_offer_scene(void *user, const helve_feature_query *query, helve_features *features) {
    offer((offering){user, features, false}, query, (document_ids){0});
}

void snapping_offer_selection(void *user, const helve_feature_query *query,
                              helve_features *features) {
    offer((offering){user, features, true}, query, (document_ids){0});
}

static void offer_to_ruler(void *user, const helve_feature_query *query, helve_features *features) {
    if (ruler_owns(query->control)) {
        snapping_offer_scene(user, query, features);
    }
}

static void offer_to_any(void *user, const helve_feature_query *query, helve_features *features) {
    const editor *ed = user;
    offer((offering){ed, features, false}, query,
          ruler_owns(query->control) ? (document_ids){0} : selection_nodes(&ed->selection));
}

static void offer_neighbours(void *user, const helve_neighbour_query *query,
                             helve_neighbours *neighbours) {
    const editor *ed = user;
    helve_bounds boxes[NEIGHBOUR_COUNT];
    const int count =
        viewport_nearest_boxes(ed->scene, query->camera, query->box_world,
                               selection_nodes(&ed->selection), boxes, NEIGHBOUR_COUNT);
    for (int i = 0; i < count; i++) {
        helve_offer_box(neighbours, boxes[i]);
    }
}

void snapping_run(editor *ed) {
    helve_snap_to_features(ed->helve,
                           ed->transform.snap_to_features ? offer_to_any : offer_to_ruler, ed);
    helve_snap_to_neighbours(ed->helve, ed->transform.snap_to_guides ? offer_neighbours : NULL, ed);
}
