#include "raster.h"

#include "check.h"

static double side_of(helve_vec2 a, helve_vec2 b, helve_vec2 p) {
    return helve_vec2_cross(helve_vec2_sub(a, p), helve_vec2_sub(b, p));
}

static void blend_pixel(const helve_flat_vertex *const vertices[3], const helve_vec2 corners[3],
                        helve_vec2 at, helve_vec3 *pixel) {
    const double area = side_of(corners[0], corners[1], corners[2]);
    helve_vec3 color = {0};
    double alpha = 0;
    for (int i = 0; i < 3; i++) {
        const double side = side_of(corners[(i + 1) % 3], corners[(i + 2) % 3], at);
        if (!(side * area > 0)) {
            return;
        }
        const helve_color c = vertices[i]->color;
        color = helve_add_scaled(color, helve_v3(c.r, c.g, c.b), side / area);
        alpha += c.a * side / area;
    }
    *pixel = helve_lerp(*pixel, color, alpha);
}

void raster_draw(const helve_flat_data *flat, int width, int height, helve_vec3 *pixels) {
    for (int i = 0; i < width * height; i++) {
        pixels[i] = helve_v3(0, 0, 0);
    }
    for (uint32_t first = 0; first < flat->index_count; first += 3) {
        const helve_flat_vertex *vertices[3];
        helve_vec2 corners[3];
        helve_vec2 low = {width, height};
        helve_vec2 high = {0, 0};
        for (uint32_t i = 0; i < 3; i++) {
            assert_true(flat->indices[first + i] < flat->vertex_count);
            vertices[i] = &flat->vertices[flat->indices[first + i]];
            corners[i] = helve_v2(vertices[i]->position_px[0], vertices[i]->position_px[1]);
            low = helve_v2(fmin(low.x, corners[i].x), fmin(low.y, corners[i].y));
            high = helve_v2(fmax(high.x, corners[i].x), fmax(high.y, corners[i].y));
        }
        for (int y = (int)fmax(low.y, 0); y < height && y < high.y; y++) {
            for (int x = (int)fmax(low.x, 0); x < width && x < high.x; x++) {
                /* A little aside, so that it lies on no shared edge. */
                blend_pixel(vertices, corners, helve_v2(x + 0.50013, y + 0.50007),
                            &pixels[y * width + x]);
            }
        }
    }
}
