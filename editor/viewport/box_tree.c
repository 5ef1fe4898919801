#include "viewport/box_tree.h"

#define LEAF_SIZE 4

/* Splitting space in the middle can peel off one box at a time. From this depth on the list is
 * halved instead, which bounds the recursion. */
#define MAX_SPATIAL_DEPTH 64

/* A walk up from a leaf costs about as much as this many nodes of a pass over the whole tree. */
#define WALK_COST 16

/* Boxes that keep arriving in one place make a chain; at this length the tree is built anew. */
#define MAX_GRAFT_DEPTH 1024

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
    uint32_t count;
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

/* `entries` are those of the node at `index`. */
static void split(box_tree *tree, entry *entries, uint32_t index, int depth) {
    const tree_node node = *node_at(tree, index);
    if (node.count <= LEAF_SIZE) {
        for (uint32_t i = 0; i < node.count; i++) {
            tree->order[node.first + i] = entries[i].box;
            tree->leaf_of[entries[i].box] = index;
        }
        return;
    }
    uint32_t front = depth < MAX_SPATIAL_DEPTH ? partition(entries, node.count) : 0;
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
    split(tree, entries + front, child + 1, depth + 1);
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

static void fit_from(box_tree *tree, const helve_bounds *boxes, uint32_t first) {
    for (uint32_t index = tree->nodes->len; index > first; index--) {
        fit(tree, boxes, index - 1);
    }
}

static void fit_upward(box_tree *tree, const helve_bounds *boxes, uint32_t index) {
    for (; index > 0; index = node_at(tree, index)->parent) {
        fit(tree, boxes, index);
    }
    fit(tree, boxes, 0);
}

/* Appends a branch over the boxes that the tree lacks. */
static void grow_branch(box_tree *tree, const helve_bounds *boxes, uint32_t count,
                        uint32_t parent) {
    const tree_node top = {.parent = parent, .first = tree->count, .count = count - tree->count};
    entry *entries = g_new(entry, top.count);
    for (uint32_t i = 0; i < top.count; i++) {
        const helve_vec3 centre =
            helve_lerp(boxes[top.first + i].min, boxes[top.first + i].max, 0.5);
        entries[i] = (entry){helve_is_finite(centre) ? centre : helve_v3(0, 0, 0), top.first + i};
    }
    tree->order = g_renew(uint32_t, tree->order, count);
    tree->leaf_of = g_renew(uint32_t, tree->leaf_of, count);
    tree->count = count;
    const uint32_t index = tree->nodes->len;
    g_array_append_val(tree->nodes, top);
    split(tree, entries, index, 0);
    g_free(entries);
    fit_from(tree, boxes, index);
}

static double girth(helve_bounds box) {
    return helve_bounds_is_empty(box) ? 0
                                      : helve_dot(helve_sub(box.max, box.min), helve_v3(1, 1, 1));
}

/* The leaf that is reached by the children that `box` enlarges least. False if it is too deep. */
static bool find_leaf_near(const box_tree *tree, helve_bounds box, uint32_t *index) {
    *index = 0;
    for (int depth = 0; depth < MAX_GRAFT_DEPTH; depth++) {
        const tree_node *node = node_at(tree, *index);
        if (node->count > 0) {
            return true;
        }
        const helve_bounds a = node_at(tree, node->first)->bounds;
        const helve_bounds b = node_at(tree, node->first + 1)->bounds;
        *index = node->first +
                 (girth(box_union(b, box)) - girth(b) < girth(box_union(a, box)) - girth(a));
    }
    return false;
}

/* Makes a leaf the parent of its own copy and of a branch over the new boxes. */
static void graft(box_tree *tree, const helve_bounds *boxes, uint32_t count, uint32_t leaf) {
    const uint32_t child = tree->nodes->len;
    tree_node copy = *node_at(tree, leaf);
    *node_at(tree, leaf) = (tree_node){.parent = copy.parent, .first = child};
    copy.parent = leaf;
    g_array_append_val(tree->nodes, copy);
    for (uint32_t i = 0; i < copy.count; i++) {
        tree->leaf_of[tree->order[copy.first + i]] = child;
    }
    grow_branch(tree, boxes, count, leaf);
    fit_upward(tree, boxes, child);
}

static void take_new_boxes(box_tree *tree, const helve_bounds *boxes, uint32_t count) {
    uint32_t leaf = 0;
    if (count == tree->count) {
        return;
    }
    if (tree->count > 0 && find_leaf_near(tree, boxes[tree->count], &leaf)) {
        graft(tree, boxes, count, leaf);
        return;
    }
    tree->count = 0;
    g_array_set_size(tree->nodes, 0);
    grow_branch(tree, boxes, count, 0);
}

box_tree *box_tree_new(const helve_bounds *boxes, uint32_t count) {
    box_tree *tree = g_new0(box_tree, 1);
    tree->nodes = g_array_sized_new(false, false, sizeof(tree_node), count / 2);
    take_new_boxes(tree, boxes, count);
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

void box_tree_update(box_tree *tree, const helve_bounds *boxes, uint32_t count,
                     const GArray *changed) {
    if (changed->len > tree->nodes->len / WALK_COST) {
        fit_from(tree, boxes, 0);
    } else {
        for (guint i = 0; i < changed->len; i++) {
            const uint32_t box = g_array_index(changed, uint32_t, i);
            if (box < tree->count) {
                fit_upward(tree, boxes, tree->leaf_of[box]);
            }
        }
    }
    take_new_boxes(tree, boxes, count);
}

helve_bounds box_tree_bounds(const box_tree *tree) {
    return tree->count > 0 ? node_at(tree, 0)->bounds : helve_bounds_empty();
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
