/* Chooses the resolution of drafts from how long the last ones took. */
#ifndef EDITOR_VIEWPORT_RENDER_PACE_H
#define EDITOR_VIEWPORT_RENDER_PACE_H

/* Zeroed, it asks for the full resolution. */
typedef struct draft_pace {
    int halvings;    /* of the number of pixels */
    int slow_frames; /* in a row */
} draft_pace;

/* The part of the picture's width and height that the next draft should have. */
double pace_scale(const draft_pace *pace);

void pace_record(draft_pace *pace, double duration_s);

#endif
