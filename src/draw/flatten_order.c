/* Outputs a layer's pieces in the painter's order, mended so that opaque fills hide what they must.
 *
 * Fills are sorted by their far end and strokes by their near one, which puts outlines on top. That
 * alone is wrong where pieces share a range of depths, and two rules mend it. A piece loses what
 * the opaque pieces before it hide, so an opaque piece is right at any place in the order. And one
 * that is not opaque waits for every opaque piece that it may be in front of. */
#include "flatten_cut.h"

/* Finding what is hidden may take this many steps, each about a test of a box or a triangle. */
enum {
    STEPS_AT_LEAST = 1 << 21,
    STEPS_PER_TRIANGLE = 64
};

/* Up to this many items, sorting by insertion is quicker than counting digits, and boxes alone
 * narrow a search well enough. */
enum {
    FEW_ITEMS = 48
};

/* Up to this many opaque pieces are tried one by one. */
enum {
    FEW_LEAVES = 12
};

/* A binary tree of boxes over the opaque pieces, in an array: the children of node n are 2n and
 * 2n + 1, and the leaves come last, in Morton order. Few leaves have no order and no branches. */
typedef struct piece_tree {
    flat_box *boxes;
    flat_occluder *leaves;
    bool *is_output; /* for each piece */
    uint32_t leaf_count;
} piece_tree;

static void sort_by_insertion(uint64_t *items, uint32_t count) {
    for (uint32_t i = 1; i < count; i++) {
        const uint64_t item = items[i];
        uint64_t *at = items + i;
        for (; at > items && at[-1] > item; at--) {
            *at = at[-1];
        }
        *at = item;
    }
}

void hv_flat_sort(helve_flattener *flattener, hv_array *items) {
    const uint32_t count = items->count;
    if (count <= FEW_ITEMS) {
        sort_by_insertion(items->items, count);
        return;
    }
    if (!flat_reserve(flattener, items, count, sizeof(uint64_t))) {
        return;
    }
    uint64_t *from = items->items;
    uint64_t *to = from + count;
    for (unsigned shift = 32; shift < 64; shift += 8) {
        uint32_t starts[257] = {0};
        for (uint32_t i = 0; i < count; i++) {
            starts[(from[i] >> shift & 0xFFU) + 1]++;
        }
        for (int digit = 0; digit < 256; digit++) {
            starts[digit + 1] += starts[digit];
        }
        for (uint32_t i = 0; i < count; i++) {
            to[starts[from[i] >> shift & 0xFFU]++] = from[i];
        }
        uint64_t *sorted = to;
        to = from;
        from = sorted;
    }
}

/* The bits of a float, changed so that they order as its negative does. */
static uint64_t sort_key_of(const flat_piece *piece) {
    const float z =
        (piece->kind == FLAT_STROKE ? piece->box.min.sort_z : piece->box.max.sort_z) + 0.0F;
    uint32_t bits = 0;
    memcpy(&bits, &z, sizeof bits);
    return bits >> 31U ? bits : bits ^ 0x7FFFFFFFU;
}

/* Spreads a share of the view over the even bits of a word. */
static uint64_t morton_bits(float twice_at, float low, float high) {
    const double share = (twice_at / 2.0 - low) / ((double)high - low + 1);
    uint32_t bits = (uint32_t)(helve_clamp(share, 0, 1) * 0xFFFF);
    bits = (bits | bits << 8U) & 0x00FF00FFU;
    bits = (bits | bits << 4U) & 0x0F0F0F0FU;
    bits = (bits | bits << 2U) & 0x33333333U;
    return (bits | bits << 1U) & 0x55555555U;
}

/* Sorts the leaves, and gives the branches their boxes. */
static void grow_branches(helve_flattener *flattener, const piece_tree *tree) {
    const flat_piece *pieces = flattener->arrays.pieces.items;
    const flat_box *view = &flattener->view;
    const uint32_t count = tree->leaf_count;
    uint64_t *keys = hv_flat_scratch(flattener, count, sizeof *keys);
    if (!keys) {
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        const flat_piece *piece = tree->leaves[i].piece;
        const uint64_t x =
            morton_bits(piece->box.min.x + piece->box.max.x, view->min.x, view->max.x);
        const uint64_t y =
            morton_bits(piece->box.min.y + piece->box.max.y, view->min.y, view->max.y);
        keys[i] = (x | y << 1U) << 32U | (uint64_t)(piece - pieces);
    }
    flattener->arrays.scratch.count = count;
    hv_flat_sort(flattener, &flattener->arrays.scratch);
    keys = flattener->arrays.scratch.items;
    for (uint32_t i = 0; i < count; i++) {
        tree->leaves[i].piece = &pieces[(uint32_t)keys[i]];
        tree->boxes[count + i] = tree->leaves[i].piece->box;
    }
    for (size_t node = count - 1; node > 0; node--) {
        tree->boxes[node] = tree->boxes[2 * node];
        flat_include(&tree->boxes[node], &tree->boxes[2 * node + 1].min);
        flat_include(&tree->boxes[node], &tree->boxes[2 * node + 1].max);
    }
}

static bool build_tree(helve_flattener *flattener, uint32_t leaf_count, piece_tree *tree) {
    flat_arrays *arrays = &flattener->arrays;
    const flat_piece *pieces = arrays->pieces.items;
    const uint32_t count = arrays->pieces.count;
    *tree = (piece_tree){
        flat_resize(flattener, &arrays->boxes, 2 * (size_t)leaf_count, sizeof *tree->boxes),
        flat_resize(flattener, &arrays->leaves, leaf_count, sizeof *tree->leaves),
        flat_resize(flattener, &arrays->is_output, count, sizeof(bool)), leaf_count};
    if (!tree->boxes || !tree->leaves || !tree->is_output) {
        return false;
    }
    memset(tree->is_output, 0, count * sizeof(bool));
    uint64_t triangles = arrays->piece_indices.count / 3;
    uint32_t leaf = 0;
    for (const flat_piece *piece = pieces; piece < pieces + count; piece++) {
        if (piece->kind == FLAT_OPAQUE) {
            tree->boxes[leaf_count + leaf] = piece->box;
            tree->leaves[leaf++] = (flat_occluder){piece, NO_VERTEX, 0};
        } else if (piece->kind == FLAT_STROKE) {
            triangles += 6 * (uint64_t)piece->strip.segment_count;
        }
    }
    flattener->steps_left = (int64_t)(STEPS_AT_LEAST + STEPS_PER_TRIANGLE * triangles);
    arrays->covers.count = 0;
    arrays->found.count = 0;
    if (leaf_count > FEW_LEAVES) {
        grow_branches(flattener, tree);
    }
    return flattener->result == HELVE_OK;
}

static void add_found(helve_flattener *flattener, const flat_piece *piece, flat_occluder *leaf) {
    if (piece->kind != FLAT_OPAQUE || leaf->piece->patch.shape != piece->patch.shape) {
        flat_occluder **found =
            flat_append(flattener, &flattener->arrays.found, 1, sizeof(flat_occluder *));
        if (found) {
            *found = leaf;
        }
    }
}

static void search_branches(helve_flattener *flattener, const piece_tree *tree,
                            const flat_piece *piece, const flat_box *box) {
    const bool follows_line = piece->kind == FLAT_STROKE && tree->leaf_count > FEW_ITEMS;
    const helve_vec3 line =
        follows_line ? hv_flat_line_of(flattener, &piece->strip) : helve_v3(0, 0, 0);
    int64_t steps = flattener->steps_left;
    for (uint32_t node = 1; node > 0 && steps > 0; steps--) {
        const bool meets =
            flat_boxes_meet(box, &tree->boxes[node]) &&
            (!follows_line || line_meets_box(line, &tree->boxes[node], piece->radius_px));
        if (meets && node < tree->leaf_count) {
            node *= 2;
            continue;
        }
        if (meets) {
            add_found(flattener, piece, &tree->leaves[node - tree->leaf_count]);
        }
        while (node % 2 == 1) {
            node /= 2;
        }
        node += node > 0;
    }
    flattener->steps_left = steps;
}

/* Adds to `found` the leaves whose boxes meet `box`, which is the piece's or reaches nearer. */
static inline void find_leaves(helve_flattener *flattener, const piece_tree *tree,
                               const flat_piece *piece, const flat_box *box) {
    if (tree->leaf_count > FEW_LEAVES) {
        search_branches(flattener, tree, piece, box);
        return;
    }
    const flat_box *boxes = tree->boxes + tree->leaf_count;
    for (uint32_t i = 0; i < tree->leaf_count; i++) {
        if (flat_boxes_meet(box, &boxes[i])) {
            add_found(flattener, piece, &tree->leaves[i]);
        }
    }
}

static void output_whole(helve_flattener *flattener, const flat_piece *piece) {
    if (piece->kind == FLAT_STROKE) {
        hv_flat_output_strip(flattener, &piece->strip);
        return;
    }
    uint32_t *out = flat_output(flattener, piece->patch.texture, piece->patch.count);
    if (out) {
        memcpy(out, indices_of(flattener, piece), piece->patch.count * sizeof *out);
    }
}

/* Whether some of a piece may lie in front of some of an opaque one whose box it meets. */
static bool may_be_in_front(helve_flattener *flattener, const flat_piece *piece,
                            const flat_piece *opaque) {
    const flat_box *box = &opaque->box;
    const double z = box->max.z + FLAT_STROKE_PULL * flat_pixel_z(flattener, box->max.z);
    if (piece->kind != FLAT_STROKE) {
        return hv_flat_patch_is_nearer(flattener, piece, box, z);
    }
    return !hv_flat_is_beyond_base(flattener, piece, opaque, -1) &&
           hv_flat_stroke_is_nearer(flattener, piece, box, z);
}

static bool *output_flag(const helve_flattener *flattener, const piece_tree *tree,
                         const flat_piece *piece) {
    return &tree->is_output[piece - (const flat_piece *)flattener->arrays.pieces.items];
}

/* Outputs a piece under the leaves in `found` from `first` on, and takes those off the list. */
static void output_under_found(helve_flattener *flattener, const piece_tree *tree,
                               const flat_piece *piece, uint32_t first) {
    hv_array *list = &flattener->arrays.found;
    flat_occluder **found = list->items;
    uint32_t end = first;
    for (uint32_t i = first; i < list->count; i++) {
        if (*output_flag(flattener, tree, found[i]->piece) &&
            !hv_flat_is_beyond_base(flattener, piece, found[i]->piece, 1)) {
            found[end++] = found[i];
        }
    }
    if (end == first || flattener->steps_left <= 0) {
        output_whole(flattener, piece);
    } else if (piece->kind == FLAT_STROKE) {
        /* Later pieces cut it too. What it left for them to cover would jut out sideways. */
        list->count = first;
        flat_box box = piece->box;
        box.min.z = -FLT_MAX;
        find_leaves(flattener, tree, piece, &box);
        hv_flat_output_cut_stroke(flattener, piece, (flat_occluder **)list->items + first,
                                  list->count - first);
    } else {
        hv_flat_output_cut_patch(flattener, piece, found + first, end - first);
    }
    list->count = first;
    *output_flag(flattener, tree, piece) = true;
}

/* Out of its turn, it can hide pieces that lie wholly behind it, so its box reaches back to them.
 */
static void output_early(helve_flattener *flattener, const piece_tree *tree,
                         const flat_occluder *leaf) {
    const uint32_t first = flattener->arrays.found.count;
    find_leaves(flattener, tree, leaf->piece, &leaf->piece->box);
    output_under_found(flattener, tree, leaf->piece, first);
    for (size_t node = tree->leaf_count + (size_t)(leaf - tree->leaves); node > 0; node /= 2) {
        tree->boxes[node].max.z = FLT_MAX;
    }
}

static void output_hidden_or_not(helve_flattener *flattener, const piece_tree *tree,
                                 const flat_piece *piece) {
    const hv_array *found = &flattener->arrays.found;
    find_leaves(flattener, tree, piece, &piece->box);
    if (found->count == 0) {
        output_whole(flattener, piece);
        *output_flag(flattener, tree, piece) = true;
        return;
    }
    for (uint32_t i = 0; piece->kind != FLAT_OPAQUE && i < found->count; i++) {
        const flat_occluder *leaf = ((flat_occluder *const *)found->items)[i];
        if (flattener->steps_left > 0 && !*output_flag(flattener, tree, leaf->piece) &&
            may_be_in_front(flattener, piece, leaf->piece)) {
            output_early(flattener, tree, leaf);
        }
    }
    output_under_found(flattener, tree, piece, 0);
}

void hv_flat_output_pieces(helve_flattener *flattener) {
    flat_arrays *arrays = &flattener->arrays;
    const flat_piece *pieces = arrays->pieces.items;
    const uint32_t count = arrays->pieces.count;
    uint64_t *order = flat_resize(flattener, &arrays->order, count, sizeof *order);
    if (!order || flattener->result) {
        return;
    }
    uint32_t opaque_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        order[i] = sort_key_of(&pieces[i]) << 32U | i;
        opaque_count += pieces[i].kind == FLAT_OPAQUE;
    }
    hv_flat_sort(flattener, &arrays->order);
    order = arrays->order.items;
    piece_tree tree;
    const bool hides = opaque_count > 0 && build_tree(flattener, opaque_count, &tree);
    for (uint32_t i = 0; i < count && !flattener->result; i++) {
        const uint32_t index = (uint32_t)order[i];
        if (!hides) {
            output_whole(flattener, &pieces[index]);
        } else if (!tree.is_output[index]) {
            output_hidden_or_not(flattener, &tree, &pieces[index]);
        }
    }
}
