/* The mitres of paths and outlines, four at a time. */
#include "flatten.h"

/* At a sharper turn than this cosine, the corner of an outline counts as a spike. */
static const float SHARPEST_OUTLINE_CORNER = -0.5F;

/* Four segments on the screen. */
typedef struct wide_segments {
    hv_wide x, y, length;
} wide_segments;

static inline wide_segments measure_segments(hv_wide x, hv_wide y) {
    const hv_wide squared = hv_wide_add(flat_dot_pairs(x, y, x, y), hv_wide_all(FLAT_TINY_AREA));
    return (wide_segments){x, y, hv_wide_sqrt(squared)};
}

static inline unsigned short_segments(wide_segments segments) {
    return hv_wide_less(segments.length, hv_wide_all(FLAT_JOINT_GAP_PX));
}

/* The mitre between two unit directions is their sum, turned to the side, over 1 + cosine. Here
 * both parts of that fraction are multiplied by the two lengths. */
bool hv_flat_join(flat_node *nodes, uint32_t joint_count, float sharpest, float scale) {
    for (uint32_t i = 2; i <= 4; i++) {
        nodes[joint_count + i].at = nodes[joint_count + 1].at;
    }
    wide_segments b = measure_segments(hv_wide_all(nodes[1].at.x - nodes->at.x),
                                       hv_wide_all(nodes[1].at.y - nodes->at.y));
    unsigned rough = short_segments(b);
    unsigned latest = 0;
    const hv_wide zero = hv_wide_all(0);
    for (flat_node *node = nodes + 1; node <= nodes + joint_count; node += 4) {
        hv_wide steps[4];
        for (int i = 0; i < 4; i++) {
            steps[i] = hv_wide_sub(hv_wide_load(&node[i + 1].at), hv_wide_load(&node[i].at));
        }
        hv_wide_transpose(steps);
        const wide_segments earlier = b;
        b = measure_segments(steps[0], steps[1]);
        const wide_segments a = {hv_wide_shift(earlier.x, b.x), hv_wide_shift(earlier.y, b.y),
                                 hv_wide_shift(earlier.length, b.length)};
        const hv_wide lengths = hv_wide_mul(a.length, b.length);
        const hv_wide bluntness = hv_wide_add(lengths, flat_dot_pairs(a.x, a.y, b.x, b.y));
        const hv_wide least = hv_wide_mul(lengths, hv_wide_all(1 + sharpest));
        const hv_wide factor = hv_wide_div(hv_wide_all(scale), hv_wide_max(bluntness, least));
        hv_wide mitres[4] = {
            hv_wide_mul(hv_wide_sub(zero, flat_dot_pairs(a.y, b.y, b.length, a.length)), factor),
            hv_wide_mul(flat_dot_pairs(a.x, b.x, b.length, a.length), factor), zero, zero};
        hv_wide_transpose(mitres);
        for (int i = 0; i < 4; i++) {
            hv_wide_store(node[i].across, 0, mitres[i]);
        }
        rough |= latest;
        latest = short_segments(b) | hv_wide_less(bluntness, least);
    }
    const unsigned spare_lanes = (0U - joint_count) % 4;
    return (rough | (latest & 15U >> spare_lanes)) == 0;
}

bool hv_flat_find_mitres(const helve_flattener *flattener, flat_node *outline, uint32_t count) {
    const flat_spot *second = &outline[count / 3].at;
    const flat_spot *third = &outline[2 * count / 3].at;
    const float area = (second->x - outline->at.x) * (third->y - outline->at.y) -
                       (second->y - outline->at.y) * (third->x - outline->at.x);
    outline[count].at = outline[0].at;
    outline[count + 1].at = outline[1].at;
    hv_flat_join(outline, count, SHARPEST_OUTLINE_CORNER,
                 -copysignf(flattener->fringe_px / 2, area));
    outline[0] = outline[count];
    return area != 0;
}
