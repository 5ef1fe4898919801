/* An optional undo history for the host's own data. It keeps values of any type and size, and hands
 * them back through one callback. To make each drag, each action and each edit by a visualizer one
 * step:
 *
 *     for (const helve_event *event; (event = helve_next_event(ctx));) {
 *         helve_history_record_event(history, event, NULL);
 *     } */
#ifndef HELVE_HISTORY_H
#define HELVE_HISTORY_H

#include "events.h"

typedef struct helve_history helve_history;

/* Puts a value back into the variable of `value->target`, with helve_store or one of its kin. The
 * bytes are aligned for any type, and are valid during the call only. A transaction's values are
 * HELVE_VALUE_BYTES, and a size of zero can stand for "does not exist". Must not change the
 * history.
 */
typedef void helve_store_fn(helve_context *ctx, void *user, const helve_value *value);

/* The same with the bytes alone, for a host that reads them itself and knows each target's type. */
typedef void helve_restore_fn(void *user, helve_id target, const void *state, size_t size);

typedef struct helve_history_options {
    uint32_t struct_size;
    helve_restore_fn *restore; /* either this or `store` is required */
    void *user;
    /* In bytes; default 64 MiB. The oldest steps go first, and the newest always stays. */
    size_t memory_budget;
    helve_store_fn *store;
} helve_history_options;

/* The history allocates and reports through the context, so destroy it first. It starts out saved.
 * Returns NULL on failure. */
HELVE_API helve_history *helve_history_create(helve_context *ctx,
                                              const helve_history_options *options);

/* Accepts NULL. */
HELVE_API void helve_history_destroy(helve_history *history);

/* Takes every event. A gesture that changed something becomes one step, with the `name` given for
 * the first value that it changed, or for NULL the event's own. One that was cancelled or changed
 * nothing leaves none and keeps the redo steps; where its event says `must_restore`, the callback
 * is called. */
HELVE_API helve_result helve_history_record_event(helve_history *history, const helve_event *event,
                                                  const char *name HELVE_OPTIONAL);

/* Transactions, for the host's own edits. They nest, and the outermost makes the step. */

/* `name` is copied, and is the step's if this is the outermost transaction. */
HELVE_API void helve_history_begin(helve_history *history, const char *name HELVE_OPTIONAL);

/* Copies both states of a target. Equal ones are left out. A step holds less than 1 GiB. */
HELVE_API helve_result helve_history_record_change(helve_history *history, helve_id target,
                                                   const void *before, size_t before_size,
                                                   const void *after, size_t after_size);

/* Makes a step of the changes, if there are any, and drops the redo steps. If a change could not be
 * kept, this returns that failure and empties the history, whose steps no longer lead to the data.
 */
HELVE_API helve_result helve_history_commit(helve_history *history);

/* Restores what was recorded since the outermost transaction began, and ends the innermost. */
HELVE_API void helve_history_cancel(helve_history *history);

/* Each returns false if there is no such step, or if an edit is in progress: a drag, a
 * transaction, or one whose finished event has not been read. */
HELVE_API bool helve_history_undo(helve_history *history);
HELVE_API bool helve_history_redo(helve_history *history);

/* The name of a step that can be undone or redone, where 0 is the next one; or NULL if there is no
 * such step. It is valid until the history changes. */
HELVE_API const char *helve_history_get_undo_name(const helve_history *history, size_t index)
    HELVE_OPTIONAL HELVE_LENT_BY(history);
HELVE_API const char *helve_history_get_redo_name(const helve_history *history, size_t index)
    HELVE_OPTIONAL HELVE_LENT_BY(history);

/* Marks the present state as the one on disk. Undo and redo can lead back to it, unless it
 * is marked during a drag or a transaction. */
HELVE_API void helve_history_mark_saved(helve_history *history);

/* Whether the data is in the state that was marked last. */
HELVE_API bool helve_history_is_saved(const helve_history *history);

/* Forgets every step. Whether the present state is saved stays as it is. */
HELVE_API void helve_history_clear(helve_history *history);

/* The bytes that the steps take, as the budget counts them. */
HELVE_API size_t helve_history_get_size(const helve_history *history);

#endif
