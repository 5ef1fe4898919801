/* Records a context's input with its frames and cameras, and replays it to the same values, bit for
 * bit. The host starts from the same data and makes the same calls in each frame:
 *
 *     for (const helve_view *view; (view = helve_replay_next_frame(replay));) {
 *         helve_begin(ctx, view);
 *         show_handles(ctx);
 *         helve_end(ctx);
 *     }
 *
 * A recording holds what the host does between views: input, focus, removed views, and the numbers
 * in helve_settings. Its bytes are the same on every platform. */
#ifndef HELVE_RECORDING_H
#define HELVE_RECORDING_H

#include "camera.h"

/* Of the format that is written. A later release also reads the earlier ones. */
#define HELVE_RECORDING_VERSION 2

/* Discards the last recording, dismisses any menu and starts to record. Not inside a view, nor
 * while a drag or other input is being handled. */
HELVE_API helve_result helve_start_recording(helve_context *ctx);

/* The recording stays, for helve_get_recording. */
HELVE_API void helve_stop_recording(helve_context *ctx);

/* Between views, adds bytes of the host's own, such as a change of the gizmo's mode. The replay
 * hands them back at the same moment. It does nothing unless a recording is running. */
HELVE_API void helve_record_note(helve_context *ctx, const void *note, size_t size);

/* The recording so far, or NULL if there is none. The context owns it, and it is valid until more
 * is recorded. If memory ran out, or it reached 1 GiB, that was reported and it ends there. */
HELVE_API const void *helve_get_recording(const helve_context *ctx, size_t *size HELVE_OUT)
    HELVE_OPTIONAL HELVE_LENT_BY(ctx);

typedef struct helve_replay helve_replay;

/* `note` is not aligned, and is valid during the call only. */
typedef void helve_note_fn(void *user, const void *note, size_t size);

typedef struct helve_replay_options {
    uint32_t struct_size;
    helve_note_fn *on_note;
    void *user;
} helve_replay_options;

/* Checks all of a recording and copies it. Returns NULL, having reported why, if it is damaged, cut
 * short or of a later version. Destroy the replay before the context. */
HELVE_API helve_replay *helve_replay_create(helve_context *ctx, const void *recording, size_t size,
                                            const helve_replay_options *options);

/* Accepts NULL. */
HELVE_API void helve_replay_destroy(helve_replay *replay);

/* Between views: feeds the context all that came before the next frame, and returns that frame's
 * view, which is valid until the next call; or NULL when no frame is left. The recorded settings
 * replace the context's, except for its callbacks. */
HELVE_API const helve_view *helve_replay_next_frame(helve_replay *replay)
    HELVE_OPTIONAL HELVE_LENT_BY(replay);

#endif
