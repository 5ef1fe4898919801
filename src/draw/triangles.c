#include "draw/records.h"

void helve_draw_triangles(helve_context *ctx, const helve_vertex *vertices, size_t count,
                          helve_texture texture) {
    if (!hv_can_draw(ctx) || !hv_check_array(ctx, vertices, count)) {
        return;
    }
    if (count % 3 != 0) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT, "Triangles need three vertices each.");
        return;
    }
    const uint32_t paint = hv_scope_paint(ctx);
    helve_vertex_record *records = hv_draft(ctx, HV_VERTICES, count, sizeof *records, paint);
    if (!records) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        const helve_color color = vertices[i].color;
        helve_vertex_record *record = &records[i];
        *record = (helve_vertex_record){.uv = {(float)vertices[i].uv.x, (float)vertices[i].uv.y},
                                        .color = color,
                                        .paint = paint};
        if (!isfinite(record->uv[0] + record->uv[1] + color.r + color.g + color.b + color.a)) {
            hv_reject_shape(ctx);
            return;
        }
        if (!hv_place(ctx, vertices[i].position, record->position)) {
            return;
        }
    }
    hv_keep_triangles(ctx, count, texture);
}
