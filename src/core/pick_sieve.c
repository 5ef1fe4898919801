#include "core/pick_sieve.h"

#include "core/meshes.h"

/* Of a sum of products of floats, as a part of their magnitudes. */
#define ROUNDING 1e-6F

/* A box costs about as much to try as one triangle. */
#define BUNCH 8

/* What a position's x, y and z, and then 1, add to its x, to its y and to its reach, in all lanes.
 */
typedef struct rows {
    hv_wide x[4], y[4], reach[4];
} rows;

static inline rows rows_of(const hv_probe *probe, float reach_px) {
    float columns[4][4];
    memcpy(columns, probe->columns, sizeof columns);
    rows r;
    for (int i = 0; i < 4; i++) {
        r.x[i] = hv_wide_all(columns[i][0]);
        r.y[i] = hv_wide_all(columns[i][1]);
        r.reach[i] = hv_wide_all(columns[i][2] * reach_px);
    }
    return r;
}

/* `p` holds the x, the y and the z of four positions. */
static inline hv_wide apply(const hv_wide row[4], const hv_wide p[4]) {
    return hv_wide_add(hv_wide_mix(row, p[0], p[1], p[2]), row[3]);
}

/* Four at a time. The last few are let through. */
static HV_OFTEN uint32_t sift_fours(const rows *r, bool is_centred,
                                    const helve_point_record *points, uint32_t first,
                                    uint32_t end) {
    const helve_point_record *point = points + first;
    for (uint32_t fours = (end - first) / 4; fours > 0; fours--, point += 4) {
        hv_wide p[4] = {hv_wide_load(point), hv_wide_load(point + 1), hv_wide_load(point + 2),
                        hv_wide_load(point + 3)};
        hv_wide_transpose(p);
        const hv_wide x = is_centred ? hv_wide_mix(r->x, p[0], p[1], p[2]) : apply(r->x, p);
        const hv_wide y = is_centred ? hv_wide_mix(r->y, p[0], p[1], p[2]) : apply(r->y, p);
        const hv_wide reach =
            is_centred ? hv_wide_mix(r->reach, p[0], p[1], p[2]) : apply(r->reach, p);
        unsigned within = hv_wide_less(hv_wide_max(hv_wide_abs(x), hv_wide_abs(y)), reach);
        if (within != 0) {
            for (; !(within & 1U); within >>= 1U) {
                point++;
            }
            break;
        }
    }
    return (uint32_t)(point - points);
}

/* In perspective, the ray of a pointer on the screen starts at the origin of the positions. */
static uint32_t sift_points(const hv_sieve *sieve, float reach_px, uint32_t first, uint32_t end) {
    const rows r = rows_of(sieve->probe, reach_px);
    return !sieve->probe->orthographic && helve_is_zero(sieve->probe->shift)
               ? sift_fours(&r, true, sieve->records, first, end)
               : sift_fours(&r, false, sieve->records, first, end);
}

/* Whether three corners all lie beyond one side of the reach. They may be much farther away than
 * what lies between them, so their rounding is allowed for by their size. */
static inline bool lie_beyond(const rows *r, hv_wide rounding, const float *a, const float *b,
                              const float *c) {
    hv_wide p[4] = {hv_wide_load(a), hv_wide_load(b), hv_wide_load(c), hv_wide_load(c)};
    hv_wide_transpose(p);
    const hv_wide size =
        hv_wide_add(hv_wide_add(hv_wide_abs(p[0]), hv_wide_abs(p[1])), hv_wide_abs(p[2]));
    const hv_wide high = hv_wide_add(apply(r->reach, p), hv_wide_mul(size, rounding));
    const hv_wide low = hv_wide_sub(hv_wide_all(0), high);
    const hv_wide x = apply(r->x, p);
    if (hv_wide_less(high, x) == 15 || hv_wide_less(x, low) == 15) {
        return true;
    }
    const hv_wide y = apply(r->y, p);
    return hv_wide_less(high, y) == 15 || hv_wide_less(y, low) == 15;
}

static inline hv_wide see_vector(const hv_wide columns[3], const float v[3]) {
    return hv_wide_mix(columns, hv_wide_all(v[0]), hv_wide_all(v[1]), hv_wide_all(v[2]));
}

/* Whether what lies within `spread` of a centre, in each of x, y and w, may be within reach. */
static inline bool may_reach(const hv_probe *probe, const float centre[3], hv_wide spread,
                             float reach_px) {
    const hv_wide seen = hv_wide_add(see_vector(probe->columns, centre), probe->columns[3]);
    float farthest[4];
    hv_wide_store(farthest, 0, hv_wide_mul(hv_wide_add(seen, spread), hv_wide_all(reach_px)));
    return (hv_wide_less(hv_wide_all(farthest[2]), hv_wide_sub(hv_wide_abs(seen), spread)) & 3U) ==
           0;
}

static inline hv_wide spread_of_box(const hv_probe *probe, const float half_size[3]) {
    const hv_wide sizes[3] = {hv_wide_abs(probe->columns[0]), hv_wide_abs(probe->columns[1]),
                              hv_wide_abs(probe->columns[2])};
    return see_vector(sizes, half_size);
}

const hv_group *hv_sift_groups(const hv_probe *probe, const hv_group *group, const hv_group *end,
                               double extra_px) {
    const float margin_px = (float)extra_px + HV_SIEVE_SLACK_PX;
    while (group < end && !may_reach(probe, group->centre, spread_of_box(probe, group->half_size),
                                     group->reach_px + margin_px)) {
        group++;
    }
    return group;
}

bool hv_may_reach_instance(const hv_probe *probe, const helve_instance_record *instance,
                           const hv_mesh_slot *slot, double reach_px) {
    const hv_wide axes[3] = {see_vector(probe->columns, instance->axes[0]),
                             see_vector(probe->columns, instance->axes[1]),
                             see_vector(probe->columns, instance->axes[2])};
    return may_reach(probe, instance->origin, hv_reach_of_mesh(axes, slot),
                     (float)reach_px + HV_SIEVE_SLACK_PX);
}

/* By the box about them all. */
static bool may_reach_corners(const hv_probe *probe, const helve_vertex_record *corners,
                              float reach_px) {
    hv_wide low = hv_wide_load(corners);
    hv_wide high = low;
    for (int i = 1; i < 3 * BUNCH; i++) {
        low = hv_wide_min(low, hv_wide_load(corners + i));
        high = hv_wide_max(high, hv_wide_load(corners + i));
    }
    const hv_wide size = hv_wide_add(hv_wide_abs(low), hv_wide_abs(high));
    float centre[4];
    float half_size[4];
    hv_wide_store(centre, 0, hv_wide_mul(hv_wide_add(low, high), hv_wide_all(0.5F)));
    hv_wide_store(half_size, 0,
                  hv_wide_add(hv_wide_mul(hv_wide_sub(high, low), hv_wide_all(0.5F)),
                              hv_wide_mul(size, hv_wide_all(ROUNDING))));
    return may_reach(probe, centre, spread_of_box(probe, half_size), reach_px);
}

static hv_wide rounding_of(const hv_probe *probe) {
    return hv_wide_all(ROUNDING * (float)sqrt(helve_dot(probe->to_x, probe->to_x) +
                                              helve_dot(probe->to_y, probe->to_y)));
}

static uint32_t sift_lines(const hv_sieve *sieve, float reach_px, uint32_t first, uint32_t end) {
    const rows r = rows_of(sieve->probe, reach_px);
    const hv_wide rounding = rounding_of(sieve->probe);
    const helve_line_record *lines = sieve->records;
    while (first < end &&
           lie_beyond(&r, rounding, lines[first].from, lines[first].to, lines[first].to)) {
        first++;
    }
    return first;
}

/* The triangles of a surface mostly lie beside each other. So after a bunch of them that was out of
 * reach one by one, the next bunches are tried whole. */
static uint32_t sift_triangles(const hv_sieve *sieve, float reach_px, uint32_t first,
                               uint32_t end) {
    const rows r = rows_of(sieve->probe, reach_px);
    const hv_wide rounding = rounding_of(sieve->probe);
    const helve_vertex_record *corners = sieve->records;
    while (first < end) {
        for (int i = 0; i < BUNCH && first < end; i++, first += 3) {
            if (!lie_beyond(&r, rounding, corners[first].position, corners[first + 1].position,
                            corners[first + 2].position)) {
                return first;
            }
        }
        while (end - first >= 3 * BUNCH &&
               !may_reach_corners(sieve->probe, corners + first, reach_px)) {
            first += 3 * BUNCH;
        }
    }
    return end;
}

/* By the box about each, in the axes of the world. Each lane is one side of the reach, and a box is
 * out of reach if its nearest corner lies beyond any. */
static uint32_t sift_instances(const hv_sieve *sieve, float reach_px, uint32_t first,
                               uint32_t end) {
    float columns[4][4];
    memcpy(columns, sieve->probe->columns, sizeof columns);
    hv_wide beyond[4];
    hv_wide sizes[3];
    for (int i = 0; i < 4; i++) {
        const float *c = columns[i];
        beyond[i] = hv_wide_sub(hv_wide_of(c[0], c[1], -c[0], -c[1]), hv_wide_all(c[2] * reach_px));
    }
    for (int i = 0; i < 3; i++) {
        sizes[i] = hv_wide_mul(hv_wide_abs(beyond[i]), hv_wide_all(1 + ROUNDING));
    }
    const helve_instance_record *instances = sieve->records;
    for (; first < end; first++) {
        const helve_instance_record *instance = &instances[first];
        const hv_wide axes[3] = {hv_wide_load((const char *)instance),
                                 hv_wide_load((const char *)instance + sizeof *instance->axes),
                                 hv_wide_load((const char *)instance + 2 * sizeof *instance->axes)};
        float half_size[4];
        hv_wide_store(half_size, 0,
                      hv_reach_of_mesh(axes, hv_mesh_slot_at(sieve->ctx, instance->mesh)));
        if (!hv_wide_less(see_vector(sizes, half_size),
                          hv_wide_add(see_vector(beyond, instance->origin), beyond[3]))) {
            break;
        }
    }
    return first;
}

uint32_t hv_sift(const hv_sieve *sieve, uint32_t first, uint32_t end) {
    if (first == end) {
        return end;
    }
    const float reach_px = (float)sieve->reach_px + HV_SIEVE_SLACK_PX +
                           (sieve->kind == HV_VERTICES ? 0 : sieve->view->widest_px / 2);
    return sieve->kind == HV_POINTS      ? sift_points(sieve, reach_px, first, end)
           : sieve->kind == HV_INSTANCES ? sift_instances(sieve, reach_px, first, end)
           : sieve->kind == HV_LINES     ? sift_lines(sieve, reach_px, first, end)
                                         : sift_triangles(sieve, reach_px, first, end);
}
