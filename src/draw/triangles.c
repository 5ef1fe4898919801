#include "draw/records.h"

/* Faces of three or four corners each. */
static void draw_faces(helve_context *ctx, const helve_vertex *vertices, size_t count,
                       size_t corners, helve_texture texture) {
    static const size_t quad_order[6] = {0, 1, 2, 0, 2, 3};
    if (!hv_can_draw(ctx) || !hv_check_array(ctx, vertices, count)) {
        return;
    }
    if (count % corners != 0) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "Triangles need three vertices each, and quads four.");
        return;
    }
    if (corners == 4 && count <= HV_MAX_ITEMS) {
        count = count / 4 * 6;
    }
    const uint32_t paint = hv_scope_paint(ctx);
    helve_vertex_record *records = hv_draft(ctx, HV_VERTICES, count, sizeof *records, paint);
    if (!records) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        const helve_vertex *vertex = &vertices[corners == 3 ? i : i / 6 * 4 + quad_order[i % 6]];
        const helve_color color = vertex->color;
        helve_vertex_record *record = &records[i];
        *record = (helve_vertex_record){
            .uv = {(float)vertex->uv.x, (float)vertex->uv.y}, .color = color, .paint = paint};
        if (!isfinite(record->uv[0] + record->uv[1] + color.r + color.g + color.b + color.a)) {
            hv_reject_shape(ctx);
            return;
        }
        if (!hv_place(ctx, vertex->position, record->position)) {
            return;
        }
    }
    hv_keep_triangles(ctx, count, texture);
}

void helve_draw_triangles(helve_context *ctx, const helve_vertex *vertices, size_t count,
                          helve_texture texture) {
    draw_faces(ctx, vertices, count, 3, texture);
}

void helve_draw_quads(helve_context *ctx, const helve_vertex *vertices, size_t count,
                      helve_texture texture) {
    draw_faces(ctx, vertices, count, 4, texture);
}
