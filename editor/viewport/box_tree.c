#include "viewport/box_tree.h"

#include <glib.h>

#define LEAF_SIZE 4

/* Splitting space in the middle can peel off one box at a time. From this depth on the list is
 * halved instead, which bounds the recursion. */
#define MAX_SPATIAL_DEPTH 64

/* A walk up from a leaf costs about as much as this many nodes of a pass over the whole tree. */
#define WALK_COST 16

typedef struct tree_node {
    helve_bounds bounds;
    uint32_t parent;
    uint32_t first; /* a leaf's place in `order`, or the first of two adjacent children */
    uint32_t count; /* of a leaf's boxes; 0 for other nodes */
} tree_node;

struct box_tree {
    GArray *nodes;     /* tree_node; children come after their parent */
    uint32_t *order;   /* the boxes, leaf by leaf */
    uint32_t *leaf_of; /* for each box */
};

typedef struct entry {
    helve_vec3 centre;
    uint32_t box;
} entry;

static tree_node *node_at(const box_tree *tree, uint32_t index) {
    return &g_array_index(tree->nodes, tree_node, index);
}

/* Moves the entries before the middle of their longest extent to the front, and counts them. */
static uint32_t partition(entry *entries, uint32_t count) {
    helve_bounds spread = helve_bounds_empty();
    for (uint32_t i = 0; i < count; i++) {
        spread = box_union(spread, (helve_bounds){entries[i].centre, entries[i].centre});
    }
    const helve_vec3 size = helve_sub(spread.max, spread.min);
    const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    const double middle = helve_component(helve_add_scaled(spread.min, size, 0.5), axis);
    uint32_t front = 0;
    for (uint32_t i = 0; i < count; i++) {
        const entry moved = entries[i];
        entries[i] = entries[front];
        entries[front] = moved;
        front += helve_component(moved.centre, axis) < middle;
    }
    return front;
}

static void split(box_tree *tree, entry *entries, uint32_t index, int depth) {
    const tree_node node = *node_at(tree, index);
    if (node.count <= LEAF_SIZE) {
        for (uint32_t i = node.first; i < node.first + node.count; i++) {
            tree->order[i] = entries[i].box;
            tree->leaf_of[entries[i].box] = index;
        }
        return;
    }
    uint32_t front = depth < MAX_SPATIAL_DEPTH ? partition(entries + node.first, node.count) : 0;
    if (front == 0 || front == node.count) {
        front = node.count / 2;
    }
    const uint32_t child = tree->nodes->len;
    const tree_node children[2] = {
        {.parent = index, .first = node.first, .count = front},
        {.parent = index, .first = node.first + front, .count = node.count - front}};
    g_array_append_vals(tree->nodes, children, 2);
    *node_at(tree, index) = (tree_node){.parent = node.parent, .first = child};
    split(tree, entries, child, depth + 1);
    split(tree, entries, child + 1, depth + 1);
}

box_tree *box_tree_new(const helve_bounds *boxes, uint32_t count) {
    box_tree *tree = g_new(box_tree, 1);
    tree->nodes = g_array_sized_new(false, false, sizeof(tree_node), count / 2);
    tree->order = g_new(uint32_t, count);
    tree->leaf_of = g_new0(uint32_t, count);
    if (count == 0) {
        return tree;
    }
    entry *entries = g_new(entry, count);
    for (uint32_t i = 0; i < count; i++) {
        const helve_vec3 centre = helve_lerp(boxes[i].min, boxes[i].max, 0.5);
        entries[i] = (entry){helve_is_finite(centre) ? centre : helve_v3(0, 0, 0), i};
    }
    const tree_node root = {.count = count};
    g_array_append_val(tree->nodes, root);
    split(tree, entries, 0, 0);
    g_free(entries);
    box_tree_refit(tree, boxes, 0, count);
    return tree;
}

void box_tree_free(box_tree *tree) {
    if (tree) {
        g_array_unref(tree->nodes);
        g_free(tree->order);
        g_free(tree->leaf_of);
        g_free(tree);
    }
}

static void fit(box_tree *tree, const helve_bounds *boxes, uint32_t index) {
    tree_node *node = node_at(tree, index);
    if (node->count == 0) {
        node->bounds =
            box_union(node_at(tree, node->first)->bounds, node_at(tree, node->first + 1)->bounds);
        return;
    }
    node->bounds = boxes[tree->order[node->first]];
    for (uint32_t i = 1; i < node->count; i++) {
        node->bounds = box_union(node->bounds, boxes[tree->order[node->first + i]]);
    }
}

void box_tree_refit(box_tree *tree, const helve_bounds *boxes, uint32_t first, uint32_t count) {
    if (count >= tree->nodes->len / WALK_COST) {
        for (uint32_t index = tree->nodes->len; index > 0; index--) {
            fit(tree, boxes, index - 1);
        }
        return;
    }
    for (uint32_t box = first; box < first + count; box++) {
        for (uint32_t index = tree->leaf_of[box]; index > 0; index = node_at(tree, index)->parent) {
            fit(tree, boxes, index);
        }
    }
    fit(tree, boxes, 0);
}

typedef struct search {
    const box_tree *tree;
    const beam *region;
    const beam_space *space;
    box_visitor *visit;
    void *user;
} search;

static bool search_below(const search *query, const tree_node *node) {
    for (uint32_t i = 0; i < node->count; i++) {
        if (!query->visit(query->user, query->tree->order[node->first + i])) {
            return false;
        }
    }
    if (node->count > 0) {
        return true;
    }
    const tree_node *children = node_at(query->tree, node->first);
    double depths[2];
    bool touched[2];
    for (int i = 0; i < 2; i++) {
        touched[i] = beam_may_touch(query->region, query->space, &children[i].bounds, &depths[i]);
    }
    const int nearer = depths[1] < depths[0];
    for (int i = 0; i < 2; i++) {
        const int child = i ^ nearer;
        if (touched[child] && depths[child] <= query->region->max_depth &&
            !search_below(query, &children[child])) {
            return false;
        }
    }
    return true;
}

bool box_tree_search(const box_tree *tree, const beam *region, const beam_space *space,
                     box_visitor *visit, void *user) {
    const search query = {tree, region, space, visit, user};
    return tree->nodes->len == 0 || search_below(&query, node_at(tree, 0));
}
