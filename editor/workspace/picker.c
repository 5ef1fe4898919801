#include "workspace/picker.h"

#include "workspace/components.h"
#include "workspace/picking.h"

void picker_ask(workspace *ws, const point_request *request, void *user) {
    ws->frame_wanted |= request != ws->point_request;
    ws->point_request = request;
    ws->point_user = user;
}

typedef struct offering {
    const workspace *ws;
    helve_features *features;
    bool selection_only;
} offering;

static void offer_part(void *user, const viewport_part *part) {
    const offering *to = user;
    if (to->selection_only && !selection_covers(&to->ws->selection, to->ws->doc, part->node)) {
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
    const workspace *ws = to.ws;
    viewport_visit_parts(ws->scene, query->camera, query->pointer_px, query->radius_px, excluded,
                         offer_part, &to);
    const document_ids marked = components_marked(ws);
    for (int i = 0; i < marked.count; i++) {
        const int node = marked.ids[i];
        if (document_get_node(ws->doc, node) &&
            !(excluded.count > 0 && selection_covers(&ws->selection, ws->doc, node))) {
            const helve_mat4 world = document_world(ws->doc, node);
            const helve_vec3 origin = helve_mat4_column(&world, 3);
            offer_part(&to, &(viewport_part){node, DOCUMENT_POINTS, &origin, 1});
        }
    }
    viewport_hit vertex;
    if (ws->transform.snap_to_vertices &&
        viewport_pick_vertex(ws->scene, query->camera, query->pointer_px, query->radius_px,
                             excluded, &vertex)) {
        offer_part(&to, &(viewport_part){vertex.node, DOCUMENT_POINTS, &vertex.position_world, 1});
    }
}

void offer_scene(void *user, const helve_feature_query *query, helve_features *features) {
    offer((offering){user, features, false}, query, (document_ids){0});
}

void offer_selection(void *user, const helve_feature_query *query, helve_features *features) {
    offer((offering){user, features, true}, query, (document_ids){0});
}

void offer_unselected(void *user, const helve_feature_query *query, helve_features *features) {
    const workspace *ws = user;
    offer((offering){ws, features, false}, query, selection_nodes(&ws->selection));
}
