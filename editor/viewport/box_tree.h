/* A bounding volume hierarchy over boxes, which its user keeps in an array. */
#ifndef EDITOR_VIEWPORT_BOX_TREE_H
#define EDITOR_VIEWPORT_BOX_TREE_H

#include "viewport/beam.h"

#include <glib.h>

typedef struct box_tree box_tree;

box_tree *box_tree_new(const helve_bounds *boxes, uint32_t count);
void box_tree_free(box_tree *tree);

/* Follows the array, which now has `count` boxes, after some were appended and those at the indices
 * (uint32_t) in `changed` were altered. It takes time for those alone. */
void box_tree_update(box_tree *tree, const helve_bounds *boxes, uint32_t count,
                     const GArray *changed);

helve_bounds box_tree_bounds(const box_tree *tree);

/* Returns false to end the search. */
typedef bool box_visitor(void *user, uint32_t box);

/* Visits every box that the beam may touch, roughly the nearest first. The visitor may shrink the
 * beam. Returns false if it ended the search. */
bool box_tree_search(const box_tree *tree, const beam *region, const beam_space *space,
                     box_visitor *visit, void *user);

/* The smallest box around both. An empty box must be helve_bounds_empty(). */
static inline helve_bounds box_union(helve_bounds a, helve_bounds b) {
    return (helve_bounds){
        {a.min.x < b.min.x ? a.min.x : b.min.x, a.min.y < b.min.y ? a.min.y : b.min.y,
         a.min.z < b.min.z ? a.min.z : b.min.z},
        {a.max.x > b.max.x ? a.max.x : b.max.x, a.max.y > b.max.y ? a.max.y : b.max.y,
         a.max.z > b.max.z ? a.max.z : b.max.z}};
}

#endif
