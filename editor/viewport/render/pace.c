#include "viewport/render/pace.h"

#include <math.h>

/* These are more than a factor of two apart, so that one step never calls for the step back. */
#define SLOW_S 0.035
#define FAST_S 0.013

/* One slow frame may only have compiled a shader. */
#define PATIENCE 2

/* Below half the width, the picture is too blurred to aim by. */
#define MAX_HALVINGS 2

double pace_scale(const draft_pace *pace) {
    return exp2(-0.5 * pace->halvings);
}

void pace_record(draft_pace *pace, double duration_s) {
    pace->slow_frames = duration_s > SLOW_S ? pace->slow_frames + 1 : 0;
    if (pace->slow_frames >= PATIENCE) {
        pace->halvings += pace->halvings < MAX_HALVINGS;
        pace->slow_frames = 0;
    } else if (duration_s < FAST_S && pace->halvings > 0) {
        pace->halvings--;
    }
}
