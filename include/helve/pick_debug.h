/* The pick debugger: what a press could grab, and why one part wins. */
#ifndef HELVE_PICK_DEBUG_H
#define HELVE_PICK_DEBUG_H

#include "control.h"

/* How a part fares against the winner. */
typedef enum helve_verdict {
    HELVE_VERDICT_WINS = 0,
    HELVE_VERDICT_LOWER_PRIORITY = 1,
    HELVE_VERDICT_FARTHER = 2, /* from the pointer */
    HELVE_VERDICT_LOWER_LAYER = 3,
    HELVE_VERDICT_DEEPER = 4,
    HELVE_VERDICT_DRAWN_LATER = 5, /* it is equal in all else */
    HELVE_VERDICT_HIDDEN = 6,      /* by the scene, says helve_settings.is_hidden */
    HELVE_VERDICT_OUT_OF_REACH = 7
} helve_verdict;

typedef struct helve_candidate {
    helve_hit hit; /* of the part's best shape, even if that is out of reach */
    helve_verdict verdict;
} helve_candidate;

/* Ranks the parts of a view that has ended for a mouse at a pixel: the winner, the others within
 * reach, and then the rest by distance. Writes the first `capacity` and returns how many it wrote.
 * Parts that are behind the camera are left out. */
HELVE_API size_t helve_explain_pick(const helve_context *ctx, helve_id view, helve_vec2 pointer_px,
                                    helve_candidate *candidates HELVE_OUT, size_t capacity);

/* "wins", "lower priority" and so on; NULL for any other number. */
HELVE_API const char *helve_verdict_name(helve_verdict verdict) HELVE_OPTIONAL HELVE_STATIC;

/* While this is on, every view ends by drawing its pick shapes, invisible ones too. The view under
 * the pointer adds each part's id and distance, and the reason why the winner wins. It changes no
 * pick, and its time grows with every shape, so it is not for shipping frames. */
HELVE_API void helve_show_pick_debug(helve_context *ctx, bool show);

#endif
