/* What a frame leaves behind: events, the hover, the motion and the drawing. */
#include "bridge.h"

_Static_assert(offsetof(helve_trs, rotation) == 3 * sizeof(double) &&
                   offsetof(helve_trs, scale) == 7 * sizeof(double),
               "JavaScript reads an event's helve_trs as ten doubles");

void hv_js_tell_events(hv_bridge *bridge) {
    for (const helve_event *e; (e = helve_next_event(bridge->ctx));) {
        hv_host_event(e->type, hv_id_to_js(e->grab.control), e->grab.part, hv_id_to_js(e->target),
                      e->cancelled, e->must_restore, e->last, e->before, e->after,
                      e->size / sizeof(double));
    }
}

void hv_js_tell_hovered(hv_bridge *bridge) {
    const helve_hit *hit = helve_get_hovered(bridge->ctx);
    if (hit) {
        hv_host_hovered(hv_id_to_js(hit->view), hv_id_to_js(hit->control), hit->part);
    }
}

void hv_js_tell_motion(hv_bridge *bridge) {
    const helve_motion *motion = helve_get_motion(bridge->ctx);
    if (motion) {
        hv_host_motion(motion->offset.x, motion->offset.y, motion->offset.z, motion->angle_deg,
                       motion->factor);
    }
}

/* A gizmo's one label, its readout, is on the screen layer for every pointer but a ray. */
static void tell_labels(const helve_draw_data *data) {
    const helve_draw_list *list = &data->layers[HELVE_LAYER_SCREEN];
    for (uint32_t i = 0; i < list->label_count; i++) {
        const helve_label_record *label = &list->labels[i];
        const helve_paint *paint = &data->paints[label->paint];
        hv_host_label(data->text + label->text,
                      data->viewport_px.x + label->position[0] + label->offset_px[0],
                      data->viewport_px.y + label->position[1] + label->offset_px[1],
                      label->alignment[0], label->alignment[1], paint->size_px, &paint->color.r,
                      &label->background.r);
    }
}

void hv_js_tell_drawing(hv_bridge *bridge, double view) {
    const helve_draw_data *data = helve_get_draw_data(bridge->ctx, hv_id_from_js(view));
    if (!data) {
        return;
    }
    helve_flat_data flat;
    const helve_text_data no_text = {0}; /* the page draws the labels */
    const helve_result result = helve_flatten(bridge->flattener, data, &no_text, &flat);
    if (result != HELVE_OK) {
        helve_report(bridge->ctx, result, "The view's shapes could not be flattened.");
    } else if (flat.vertex_count > 0) {
        hv_host_triangles(flat.vertices->position_px, &flat.vertices->color.r, flat.vertices->srgb,
                          sizeof *flat.vertices, flat.vertex_count, flat.indices, flat.index_count);
    }
    tell_labels(data);
}
