/* An opaque box shows one, two or three faces, within an outline of four or six corners. A corner's
 * number has a bit for each axis, which is set on the side of the eye. */
#include "flatten_solids.h"

/* For each set of faces that show, their outline. One with four corners ends with 0. */
static const uint8_t OUTLINES[8][6] = {
    {0},          {1, 3, 7, 5},       {2, 6, 7, 3},       {1, 3, 2, 6, 7, 5},
    {4, 5, 7, 6}, {4, 5, 1, 3, 7, 6}, {2, 6, 4, 5, 7, 3}, {1, 3, 2, 6, 4, 5}};

typedef struct box_view {
    helve_flattener *flattener;
    const helve_instance_record *instance;
    const helve_paint *paint;
    float sides[3];
    flat_node corners[8]; /* `across` is zero inside the outline */
    uint8_t following[8]; /* the next corner of the outline, or 0 */
    uint32_t *solid_out, *fringe_out;
} box_view;

static float coordinate_of(const box_view *box, unsigned corner, unsigned axis) {
    return corner >> axis & 1U ? box->sides[axis] : -box->sides[axis];
}

static bool trace_box(box_view *box, const flat_placement *placement, const uint8_t outline[6]) {
    const uint32_t count = outline[4] ? 6 : 4;
    flat_node nodes[6 + FLAT_SPARE_NODES];
    for (unsigned i = 1; i < 8; i++) {
        flat_project(placement, coordinate_of(box, i, 0), coordinate_of(box, i, 1),
                     coordinate_of(box, i, 2), &box->corners[i].at);
    }
    for (uint32_t i = 0; i < count; i++) {
        nodes[i].at = box->corners[outline[i]].at;
    }
    const bool has_area = hv_flat_find_mitres(box->flattener, nodes, count);
    for (uint32_t i = 0; i < count; i++) {
        box->corners[outline[i]] = nodes[i];
        box->following[outline[i]] = outline[(i + 1) % count];
    }
    return has_area;
}

static float light_at(const box_view *box, unsigned corner, helve_vec3 normal) {
    const helve_mat4 matrix = instance_matrix(box->instance);
    const helve_vec3 position = helve_transform_point(
        &matrix, helve_v3(coordinate_of(box, corner, 0), coordinate_of(box, corner, 1),
                          coordinate_of(box, corner, 2)));
    return flat_light(&box->flattener->camera, position, normal);
}

static void add_box_face(box_view *box, unsigned axis, helve_vec3 normal) {
    const uint8_t *face = OUTLINES[1U << axis];
    const flat_node *corners = box->corners;
    const helve_vec2 gradient = flat_gradient(box->flattener, corners[face[0]].at,
                                              corners[face[1]].at, corners[face[2]].at);
    flat_cursor cursor = flat_open_cursor(box->flattener);
    for (int i = 0; i < 4; i++) {
        flat_ink ink;
        flat_ink clear;
        shade_ink(box->paint,
                  box->paint->flags & HELVE_PAINT_LIT ? light_at(box, face[i], normal) : 1, &ink,
                  &clear);
        flat_put_twins(&cursor, &corners[face[i]], gradient, &ink, &clear);
    }
    const uint32_t first = flat_close_cursor(box->flattener, &cursor);
    box->solid_out = flat_quad(box->solid_out, first, first + 2, first + 4, first + 6);
    for (uint32_t i = 0; i < 4; i++) {
        const uint32_t next = (i + 1) % 4;
        if (box->following[face[i]] == face[next]) {
            box->fringe_out = flat_quad(box->fringe_out, first + 2 * i, first + 2 * next,
                                        first + 2 * next + 1, first + 2 * i + 1);
        }
    }
}

bool hv_flatten_box(helve_flattener *flattener, const helve_instance_record *instance,
                    const flat_placement *placement) {
    box_view box = {flattener, instance, .paint = &flattener->data->paints[instance->paint]};
    helve_vec3 eye;
    if (!flat_is_opaque(box.paint->color.a) || !find_eye(placement, &eye)) {
        return false;
    }
    const double nearness = nearness_of(placement, eye);
    const double heights[3] = {eye.x, eye.y, eye.z};
    /* A face has four times its height above `nearness` as its area. A sliver has no direction for
     * its ends, and is left out. */
    double sliver = 0;
    for (unsigned i = 0; i < 3; i++) {
        sliver = hv_max(sliver, fabsf(placement->axes[i].x) + fabsf(placement->axes[i].y));
    }
    sliver *= FLAT_TOLERANCE * flattener->fringe_px / 8;
    unsigned faces = 0;
    size_t face_count = 0;
    for (unsigned i = 0; i < 3; i++) {
        box.sides[i] = heights[i] < 0 ? -1 : 1;
        if (fabs(heights[i]) > nearness + sliver) {
            faces |= 1U << i;
            face_count++;
        }
    }
    if (faces == 0 || !trace_box(&box, placement, OUTLINES[faces])) {
        return false;
    }
    box.solid_out = flat_begin_patch(flattener, (size_t)6 * (3 + 6));
    if (!box.solid_out || !flat_reserve_vertices(flattener, 8 * face_count)) {
        return true;
    }
    box.fringe_out = box.solid_out + 6 * face_count;
    helve_vec3 normals[3];
    flat_normal_axes(instance, normals);
    flat_box bounds = {box.corners[7].at, box.corners[7].at};
    for (unsigned i = 1; i < 7; i++) {
        flat_include(&bounds, &box.corners[i & faces ? i : 7].at);
    }
    for (unsigned i = 0; i < 3; i++) {
        if (faces >> i & 1U) {
            add_box_face(&box, i, normals[i]);
        }
    }
    flat_end_patch(flattener, flat_add_piece(flattener, FLAT_OPAQUE, &bounds, 0), box.solid_out,
                   box.fringe_out);
    return true;
}
