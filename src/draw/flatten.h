/* What the parts of flattening share.
 *
 * Each shape of a layer adds its vertices to the result, and pieces of a few triangles to a list.
 * flatten_order.c then outputs the pieces from far to near, and flatten_cut.h takes from each what
 * the opaque pieces before it hide. Lengths are logical pixels. */
#ifndef HELVE_DRAW_FLATTEN_H
#define HELVE_DRAW_FLATTEN_H

#include "flatten_output.h"
#include "flatten_space.h"

/* ---- Pieces: flatten_order.c ---- */

/* Adds a piece, unless it is out of view. The box holds the middle of a stroke or of a point, or
 * the surface of a fill. */
static inline flat_piece *flat_add_piece(helve_flattener *flattener, flat_kind kind,
                                         const flat_box *box, float radius_px) {
    static const float PULLS[] = {0, FLAT_SHEET_PULL, FLAT_STROKE_PULL, FLAT_STROKE_PULL};
    const float reach_px = 1.5F * radius_px + flattener->fringe_px; /* at a mitre */
    const float pull_z = PULLS[kind] * flat_pixel_z(flattener, box->max.z);
    const hv_wide reach = hv_wide_mul(hv_wide_all(reach_px), hv_wide_of(1, 1, 0, 0));
    const hv_wide pull = hv_wide_mul(hv_wide_all(pull_z), hv_wide_of(0, 0, 1, 1));
    flat_box grown;
    hv_wide_store(&grown.min, 0, hv_wide_sub(hv_wide_load(&box->min), hv_wide_add(reach, pull)));
    hv_wide_store(&grown.max, 0, hv_wide_add(hv_wide_load(&box->max), hv_wide_sub(reach, pull)));
    flat_piece *piece = flat_boxes_meet(&grown, &flattener->view)
                            ? flat_append(flattener, &flattener->arrays.pieces, 1, sizeof *piece)
                            : NULL;
    if (piece) {
        piece->box = grown;
        piece->radius_px = radius_px;
        piece->kind = kind;
        piece->base_side = 0;
    }
    return piece;
}

/* Returns room for a patch's indices, or NULL. */
static inline uint32_t *flat_begin_patch(helve_flattener *flattener, size_t most) {
    hv_array *indices = &flattener->arrays.piece_indices;
    return flat_reserve(flattener, indices, most, sizeof(uint32_t))
               ? (uint32_t *)indices->items + indices->count
               : NULL;
}

/* Gives the indices to `piece`, which may be NULL. */
static inline void flat_end_patch(helve_flattener *flattener, flat_piece *piece,
                                  const uint32_t *fringe, const uint32_t *end) {
    hv_array *indices = &flattener->arrays.piece_indices;
    const uint32_t *start = (const uint32_t *)indices->items + indices->count;
    if (piece) {
        piece->patch = (flat_patch){0, indices->count, (uint32_t)(fringe - start),
                                    (uint32_t)(end - start), flattener->shape};
        indices->count += piece->patch.count;
    }
}

/* Sorts uint64_t by their upper halves. Equals keep their order if their lower halves grow. It may
 * move the array. */
void hv_flat_sort(helve_flattener *flattener, hv_array *items);

void hv_flat_output_pieces(helve_flattener *flattener);

/* ---- Shapes ---- */

/* flatten_brushes.c. Paints are given by number, and a brush lasts until the next is asked for.
 * Taking one makes it that of the paths and points that follow. */
void hv_flat_begin_brushes(helve_flattener *flattener);
const flat_brush *hv_flat_fill_brush(helve_flattener *flattener, uint32_t paint);
void hv_flat_take_brush(helve_flattener *flattener, uint32_t paint);
void hv_flat_make_pen(const helve_flattener *flattener, const helve_color *color,
                      float hidden_opacity, double width_px, flat_pen *pen);

/* flatten_strokes.c */
void hv_flatten_path(helve_flattener *flattener, flat_node *nodes, uint32_t count);
void hv_flat_output_line(helve_flattener *flattener, const flat_pen *pen, flat_spot from,
                         flat_spot to);
void hv_flat_output_strip(helve_flattener *flattener, const flat_strip *strip);

/* flatten_mitres.c. Joining sets `across` in so many nodes after the first, to `scale` times their
 * mitre. It returns false if a turn is sharper than that cosine, or a segment has no direction. */
bool hv_flat_join(flat_node *nodes, uint32_t joint_count, float sharpest, float scale);
/* An outline is a closed path. Finding its mitres sets each `across` to the step of half a physical
 * pixel outward, and returns false if the outline has no area. */
bool hv_flat_find_mitres(const helve_flattener *flattener, flat_node *outline, uint32_t count);

/* flatten_polygons.c */
/* All of the polygon must be visible from its first corner. */
void hv_flatten_polygon(helve_flattener *flattener, flat_node *outline, uint32_t count,
                        uint32_t paint, bool has_fringe);
void hv_flat_output_polygon(helve_flattener *flattener, flat_node *outline, uint32_t count,
                            const helve_color *color, float hidden_opacity);
void hv_flatten_dot(helve_flattener *flattener, flat_spot at, bool is_square);

/* flatten_lines.c. With `instance`, the lines are a mesh's, and are moved and painted by it; and
 * `placement` may be NULL. */
void hv_flatten_lines(helve_flattener *flattener, const helve_line_record *lines, uint32_t count,
                      const helve_instance_record *instance, const flat_placement *placement);
void hv_flatten_points(helve_flattener *flattener, const helve_point_record *points,
                       uint32_t count);
/* Adds a segment to the path in `nodes`, which is drawn where the view breaks it, and at the end.
 */
void hv_flat_clip_segment(helve_flattener *flattener, helve_vec3 from, helve_vec3 to);
void hv_flat_end_path(helve_flattener *flattener);

/* flatten_placement.c. The placement is valid only if the instance is placed. */
flat_sight hv_flat_place(const helve_flattener *flattener, const helve_instance_record *instance,
                         const helve_mesh_record *mesh, flat_placement *placement);

/* flatten_instances.c */
void hv_flatten_instances(helve_flattener *flattener, const helve_draw_list *list);

/* flatten_box.c, flatten_cone.c and flatten_sphere.c. These return false for a collapsed solid or a
 * translucent box, which they leave to its mesh. */
bool hv_flatten_box(helve_flattener *flattener, const helve_instance_record *instance,
                    const flat_placement *placement);
bool hv_flatten_cone(helve_flattener *flattener, const helve_instance_record *instance,
                     const flat_placement *placement);
bool hv_flatten_sphere(helve_flattener *flattener, const helve_instance_record *instance,
                       const flat_placement *placement);

/* flatten_fills.c and flatten_topology.c */
bool hv_find_topology(helve_flattener *flattener, const triangle_source *source,
                      flat_topology *topology);
void hv_find_convexity(const triangle_source *source, flat_topology *topology);
void hv_flatten_mesh(helve_flattener *flattener, const helve_instance_record *instance);
/* The vertices are helve_mesh_vertex, three to a triangle, all in one plane. */
void hv_flatten_sheet(helve_flattener *flattener, const helve_instance_record *instance,
                      const helve_mesh_vertex *vertices, uint32_t count);
void hv_flatten_batch(helve_flattener *flattener, const helve_draw_list *list,
                      helve_batch_record batch);

/* flatten_labels.c. With no `text`, the built-in font draws the labels. */
void hv_flatten_labels(helve_flattener *flattener, helve_layer layer, const helve_text_data *text);

#endif
