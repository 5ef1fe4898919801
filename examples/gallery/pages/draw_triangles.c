#include "page.h"

static void frame(helve_context *ctx) {
    const helve_vertex triangle[3] = {{{-1.9, 0.2, 0}, {0, 0}, {1, 0.1F, 0.05F, 1}},
                                      {{-0.2, 0.2, 0}, {0, 0}, {0.05F, 0.8F, 0.3F, 1}},
                                      {{-1.05, 1.7, 0}, {0, 0}, {0.05F, 0.2F, 1, 1}}};
    helve_draw_triangles(ctx, triangle, 3, 0);

    const helve_color white = {1, 1, 1, 1};
    const helve_color clear = {1, 1, 1, 0.1F};
    const helve_vertex quad[4] = {{{0.2, 1.7, 0}, {0, 0}, white},
                                  {{1.7, 1.7, 0}, {1, 0}, white},
                                  {{1.7, 0.2, 0}, {1, 1}, clear},
                                  {{0.2, 0.2, 0}, {0, 1}, clear}};
    helve_draw_quads(ctx, quad, 4, gallery_texture());
}

const gallery_page draw_triangles_page = {
    .title = "Triangles and quads",
    .caption = "Procedural geometry, with a colour and texture coordinates at each vertex.",
    .section = GALLERY_DRAWING,
    .order = 17,
    .camera = {.eye = {1.5, 2.6, 6}, .target = {0, 0.8, 0}},
    .frame = frame,
};
