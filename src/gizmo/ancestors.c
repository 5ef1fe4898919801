/* Walks up the host's hierarchy, and remembers each object on the way, so that no chain of parents
 * is walked twice. */
#include "core/services.h"
#include "gizmo/pose.h"
#include "gizmo/target.h"

#include <helve/context.h>

/* A chain of parents longer than this is taken to have no end. */
#define MAX_ANCESTORS 10000000

typedef enum kinship {
    UNKNOWN,
    WALKING, /* it is on the chain that is being walked */
    APART,
    MOVED /* it is a target, or descends from one */
} kinship;

static uint32_t *kinship_of(hv_ancestry *ancestry, helve_id id) {
    const helve_allocator allocator = helve_get_allocator(ancestry->ctx);
    uint32_t *known =
        ancestry->failed ? NULL : hv_map_add(&allocator, ancestry->known, id, UNKNOWN);
    if (!known && !ancestry->failed) {
        ancestry->failed = true;
        helve_report(ancestry->ctx, HELVE_ERROR_OUT_OF_MEMORY,
                     "There is no memory for the targets' hierarchy.");
    }
    return known;
}

static void note_targets(hv_ancestry *ancestry) {
    ancestry->known = hv_borrow_map(ancestry->ctx);
    for (size_t i = 0; i < ancestry->pose->target_count; i++) {
        uint32_t *known = kinship_of(ancestry, hv_target_at(ancestry->pose->targets, i)->id);
        if (known) {
            *known = MOVED;
        }
    }
}

bool hv_follows_a_target(hv_ancestry *ancestry, helve_id id) {
    const helve_gizmo_options *options = ancestry->pose->options;
    if (!options->parent_of || id == 0) {
        return false;
    }
    if (!ancestry->known) {
        note_targets(ancestry);
    }
    const helve_id parent = options->parent_of(options->parent_user, id);
    helve_id at = parent;
    uint32_t *known = NULL;
    for (int i = 0;
         at != 0 && i < MAX_ANCESTORS && (known = kinship_of(ancestry, at)) && *known == UNKNOWN;
         i++) {
        *known = WALKING;
        at = options->parent_of(options->parent_user, at);
    }
    /* In a loop, an object is its own ancestor, and that does not move it. */
    const bool moved = at != 0 && known && *known == MOVED;
    for (helve_id passed = parent;
         passed != 0 && (known = hv_map_find(ancestry->known, passed)) && *known == WALKING;
         passed = options->parent_of(options->parent_user, passed)) {
        *known = moved ? MOVED : APART;
    }
    return moved && at != id;
}
