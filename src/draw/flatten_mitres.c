/* The mitres of paths and outlines, four at a time. */
#include "flatten.h"

/* At a sharper turn than this cosine, the corner of an outline counts as a spike. */
static const float SHARPEST_OUTLINE_CORNER = -0.5F;

/* The mitre between two unit directions is their sum, turned to the side, over 1 + cosine. */
bool hv_flat_join(flat_node *nodes, uint32_t joint_count, float sharpest, float scale) {
    for (uint32_t i = 2; i <= 4; i++) {
        nodes[joint_count + i].at = nodes[joint_count + 1].at;
    }
    float first[2];
    unsigned rough = flat_direction(&nodes->at, &nodes[1].at, first) < FLAT_JOINT_GAP_PX;
    unsigned latest = 0;
    const hv_wide zero = hv_wide_all(0);
    const hv_wide least = hv_wide_all(1 + sharpest);
    hv_wide x = hv_wide_all(first[0]);
    hv_wide y = hv_wide_all(first[1]);
    for (flat_node *node = nodes + 1; node <= nodes + joint_count; node += 4) {
        hv_wide steps[4];
        for (int i = 0; i < 4; i++) {
            steps[i] = hv_wide_sub(hv_wide_load(&node[i + 1].at), hv_wide_load(&node[i].at));
        }
        hv_wide_transpose(steps);
        const hv_wide length = hv_wide_sqrt(hv_wide_add(
            flat_dot_pairs(steps[0], steps[1], steps[0], steps[1]), hv_wide_all(FLAT_TINY_AREA)));
        const hv_wide next_x = hv_wide_div(steps[0], length);
        const hv_wide next_y = hv_wide_div(steps[1], length);
        const hv_wide sum_x = hv_wide_add(hv_wide_shift(x, next_x), next_x);
        const hv_wide sum_y = hv_wide_add(hv_wide_shift(y, next_y), next_y);
        const hv_wide bluntness =
            hv_wide_mul(flat_dot_pairs(sum_x, sum_y, sum_x, sum_y), hv_wide_all(0.5F));
        const hv_wide factor = hv_wide_div(hv_wide_all(scale), hv_wide_max(bluntness, least));
        hv_wide mitres[4] = {hv_wide_sub(zero, hv_wide_mul(sum_y, factor)),
                             hv_wide_mul(sum_x, factor), zero, zero};
        hv_wide_transpose(mitres);
        for (int i = 0; i < 4; i++) {
            hv_wide_store(node[i].across, 0, mitres[i]);
        }
        rough |= latest;
        latest =
            hv_wide_less(length, hv_wide_all(FLAT_JOINT_GAP_PX)) | hv_wide_less(bluntness, least);
        x = next_x;
        y = next_y;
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
