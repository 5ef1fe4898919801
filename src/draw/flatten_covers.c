/* Opaque triangles in the form in which they cut other pieces, and the vertices that cuts add. */
#include "flatten_cut.h"

double hv_flat_find_plane(const flat_spot corners[3], helve_vec3 *plane) {
    const flat_spot *p = corners;
    const helve_vec3 first = helve_v3(p[0].x, p[0].y, p[0].z);
    const helve_vec3 normal = helve_cross(helve_sub(helve_v3(p[1].x, p[1].y, p[1].z), first),
                                          helve_sub(helve_v3(p[2].x, p[2].y, p[2].z), first));
    if (fabs(normal.z) < SLIVER_AREA * SLIVER_AREA) {
        return 0;
    }
    const double x = -normal.x / normal.z;
    const double y = -normal.y / normal.z;
    *plane = helve_v3(x, y, first.z - x * first.x - y * first.y);
    return normal.z;
}

static void make_covers(helve_flattener *flattener, flat_occluder *occluder) {
    hv_array *covers = &flattener->arrays.covers;
    const uint32_t corner_count = occluder->piece->patch.solid_count;
    const uint32_t *indices = indices_of(flattener, occluder->piece);
    occluder->first_cover = covers->count;
    if (!flat_reserve(flattener, covers, corner_count / 3, sizeof(flat_cover))) {
        return;
    }
    for (uint32_t first = 0; first < corner_count; first += 3) {
        flat_cover *cover = (flat_cover *)covers->items + covers->count;
        flat_spot p[3];
        cover->box = take_corners(flattener, indices + first, p);
        const double area = hv_flat_find_plane(p, &cover->plane);
        if (area != 0) {
            for (int i = 0; i < 3; i++) {
                cover->sides[i] = side_through(p[i], p[(i + 1) % 3], copysign(1, area));
            }
            cover->pixel_z = flat_pixel_z(flattener, p[0].z);
            cover->slope = helve_vec2_length(helve_v2(cover->plane.x, cover->plane.y));
            cover->box.max.z = FLT_MAX; /* it hides all that is behind it */
            cover->shape = occluder->piece->patch.shape;
            covers->count++;
        }
    }
    occluder->cover_count = covers->count - occluder->first_cover;
}

const flat_cover *hv_flat_covers_of(helve_flattener *flattener, flat_occluder *occluder) {
    if (occluder->first_cover == NO_VERTEX) {
        make_covers(flattener, occluder);
    }
    flattener->steps_left -= occluder->cover_count;
    return occluder->cover_count > 0
               ? (const flat_cover *)flattener->arrays.covers.items + occluder->first_cover
               : NULL;
}

static float mix_floats(float a, float b, float c, float u, float v) {
    return a * (1 - u - v) + b * u + c * v;
}

uint32_t hv_flat_mix_vertices(helve_flattener *flattener, const uint32_t indices[3], float u,
                              float v) {
    const helve_flat_vertex *a = flat_vertex_at(flattener, indices[0]);
    const helve_flat_vertex *b = flat_vertex_at(flattener, indices[1]);
    const helve_flat_vertex *c = flat_vertex_at(flattener, indices[2]);
    const uint32_t index = flattener->arrays.vertices.count++;
    helve_flat_vertex *mixed = flat_vertex_at(flattener, index);
    float *depths = flattener->arrays.depths.items;
    depths[index] = mix_floats(depths[indices[0]], depths[indices[1]], depths[indices[2]], u, v);
    for (int i = 0; i < 2; i++) {
        mixed->position_px[i] =
            mix_floats(a->position_px[i], b->position_px[i], c->position_px[i], u, v);
        mixed->uv[i] = mix_floats(a->uv[i], b->uv[i], c->uv[i], u, v);
    }
    for (int i = 0; i < 4; i++) {
        const float code = mix_floats(a->srgb[i], b->srgb[i], c->srgb[i], u, v);
        mixed->srgb[i] = (uint8_t)helve_clamp(code + 0.5, 0, 255);
    }
    const hv_wide colors[3] = {hv_wide_load(&a->color), hv_wide_load(&b->color),
                               hv_wide_load(&c->color)};
    hv_wide_store(&mixed->color, 0,
                  hv_wide_mix(colors, hv_wide_all(1 - u - v), hv_wide_all(u), hv_wide_all(v)));
    mixed->buffer_depth = flattener->buffer_offset + flattener->buffer_scale * depths[index];
    mixed->hidden_opacity = a->hidden_opacity;
    return index;
}
