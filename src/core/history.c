#include "core/events.h"
#include "core/gesture.h"
#include "core/options.h"
#include "core/state.h"

#include <helve/history.h>

#define DEFAULT_BUDGET ((size_t)64 << 20U)
#define NEVER_SAVED SIZE_MAX

/* Its two states follow it. */
typedef struct change {
    helve_value before; /* without its bytes */
    size_t after_size;
    size_t previous; /* the offset of the change before it, or zero */
} change;

/* One block: the name, and then the changes. */
typedef struct step {
    char *bytes;
    size_t size;
    size_t last; /* the offset of its last change, or zero */
} step;

struct helve_history {
    helve_context *ctx;
    helve_history_options options;
    hv_array steps; /* step */
    size_t dropped; /* the places at its front whose steps are gone, and that no index counts */
    size_t done;    /* the steps that can be undone */
    size_t saved;   /* what `done` is in the saved state */
    size_t size;
    bool finishing; /* a gesture's finished events hold a transaction open */
    bool restoring;
    bool takes_events;

    /* The open transaction */
    int depth;
    hv_array draft; /* char: laid out as a step's block */
    size_t draft_last;
    helve_result failure;
};

static step *step_at(const helve_history *history, size_t index) {
    return (step *)history->steps.items + history->dropped + index;
}

static size_t step_count(const helve_history *history) {
    return history->steps.count - history->dropped;
}

static void *reallocate(const helve_history *history, void *block, size_t size) {
    const helve_allocator allocator = helve_get_allocator(history->ctx);
    return allocator.reallocate(allocator.user, block, size);
}

static helve_result report_memory(helve_context *ctx) {
    return helve_report(ctx, HELVE_ERROR_OUT_OF_MEMORY, "There is no memory for the history.");
}

helve_history *helve_history_create(helve_context *ctx, const helve_history_options *options) {
    options = HV_OPTIONS(ctx, helve_history_options, options);
    if (!options->restore == !options->store) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "A history needs either a store function or a restore function.");
        return NULL;
    }
    const helve_history empty = {.ctx = ctx, .options = *options};
    helve_history *history = reallocate(&empty, NULL, sizeof *history);
    if (!history) {
        report_memory(ctx);
        return NULL;
    }
    *history = empty;
    if (options->memory_budget == 0) {
        history->options.memory_budget = DEFAULT_BUDGET;
    }
    return history;
}

/* From the front or from the end. */
static void drop_steps(helve_history *history, size_t first, size_t count) {
    for (size_t i = first; i < first + count; i++) {
        history->size -= step_at(history, i)->size + sizeof(step);
        reallocate(history, step_at(history, i)->bytes, 0);
    }
    if (first > 0) {
        history->steps.count -= (uint32_t)count;
    } else if ((history->dropped += count) > history->steps.count / 2) {
        hv_remove(&history->steps, 0, history->dropped, sizeof(step));
        history->dropped = 0;
    }
}

void helve_history_destroy(helve_history *history) {
    if (history) {
        drop_steps(history, 0, step_count(history));
        hv_free_array(&history->ctx->allocator, &history->steps);
        hv_free_array(&history->ctx->allocator, &history->draft);
        reallocate(history, history, 0);
    }
}

static bool may_change(const helve_history *history) {
    if (history->restoring) {
        helve_report(history->ctx, HELVE_ERROR_OUT_OF_ORDER,
                     "The history cannot be changed from its own restore function.");
    }
    return !history->restoring;
}

static bool is_in_transaction(const helve_history *history) {
    if (history->depth == 0) {
        helve_report(history->ctx, HELVE_ERROR_UNBALANCED,
                     "This call belongs after helve_history_begin.");
    }
    return history->depth > 0 && may_change(history);
}

void helve_history_clear(helve_history *history) {
    if (may_change(history)) {
        drop_steps(history, 0, step_count(history));
        history->saved = helve_history_is_saved(history) ? 0 : NEVER_SAVED;
        history->done = 0;
    }
}

/* Adds bytes to the draft, padded so that what follows is aligned. */
static void append(helve_history *history, const void *bytes, size_t size) {
    if (history->failure != HELVE_OK || size == 0) {
        return;
    }
    if (size > HV_MAX_ITEMS || hv_aligned(size) > HV_MAX_ITEMS - history->draft.count) {
        history->failure =
            helve_report(history->ctx, HELVE_ERROR_LIMIT, "An undo step would take 1 GiB or more.");
        return;
    }
    char *added = hv_append(&history->ctx->allocator, &history->draft, hv_aligned(size), 1);
    if (added) {
        memcpy(added, bytes, size);
    } else {
        history->failure = report_memory(history->ctx);
    }
}

void helve_history_begin(helve_history *history, const char *name) {
    if (may_change(history) && history->depth++ == 0) {
        history->draft.count = 0;
        history->draft_last = 0;
        history->failure = HELVE_OK;
        append(history, name ? name : "", name ? strlen(name) + 1 : 1);
    }
}

static helve_result record(helve_history *history, helve_value before, const void *after,
                           size_t after_size) {
    if (!is_in_transaction(history)) {
        return HELVE_ERROR_UNBALANCED;
    }
    if ((!before.bytes && before.size > 0) || (!after && after_size > 0)) {
        return helve_report(history->ctx, HELVE_ERROR_INVALID_ARGUMENT,
                            "A recorded state has a size but no bytes.");
    }
    if (before.size == after_size &&
        (after_size == 0 || memcmp(before.bytes, after, after_size) == 0)) {
        return HELVE_OK;
    }
    const size_t offset = history->draft.count;
    append(history, &(change){before, after_size, history->draft_last}, sizeof(change));
    append(history, before.bytes, before.size);
    append(history, after, after_size);
    if (history->failure == HELVE_OK) {
        history->draft_last = offset;
    }
    return history->failure;
}

helve_result helve_history_record_change(helve_history *history, helve_id target,
                                         const void *before, size_t before_size, const void *after,
                                         size_t after_size) {
    const helve_value value = {
        .target = target, .type = HELVE_VALUE_BYTES, .bytes = before, .size = before_size};
    return record(history, value, after, after_size);
}

static void keep_budget(helve_history *history) {
    size_t count = 0;
    for (size_t size = history->size;
         size > history->options.memory_budget && count + 1 < history->done; count++) {
        size -= step_at(history, count)->size + sizeof(step);
    }
    drop_steps(history, 0, count);
    history->done -= count;
    if (history->saved != NEVER_SAVED) {
        history->saved = history->saved >= count ? history->saved - count : NEVER_SAVED;
    }
}

static helve_result push_draft(helve_history *history) {
    drop_steps(history, history->done, step_count(history) - history->done);
    if (history->saved > history->done) {
        history->saved = NEVER_SAVED;
    }
    const size_t size = history->draft.count;
    char *bytes = hv_reserve(&history->ctx->allocator, &history->steps, 1, sizeof(step))
                      ? reallocate(history, NULL, size)
                      : NULL;
    if (!bytes) {
        return report_memory(history->ctx);
    }
    memcpy(bytes, history->draft.items, size);
    history->steps.count++;
    *step_at(history, history->done++) = (step){bytes, size, history->draft_last};
    history->size += size + sizeof(step);
    keep_budget(history);
    return HELVE_OK;
}

helve_result helve_history_commit(helve_history *history) {
    if (!is_in_transaction(history)) {
        return HELVE_ERROR_UNBALANCED;
    }
    if (--history->depth > 0) {
        return history->failure;
    }
    if (history->failure == HELVE_OK && history->draft_last > 0) {
        history->failure = push_draft(history);
    }
    /* The budget does not count the draft, so its room is not kept. */
    hv_free_array(&history->ctx->allocator, &history->draft);
    if (history->failure != HELVE_OK) {
        history->saved = NEVER_SAVED;
        helve_history_clear(history);
    }
    return history->failure;
}

static void restore(helve_history *history, helve_value value, const void *state, size_t size) {
    value.bytes = state;
    value.size = size;
    history->restoring = true;
    if (history->options.store) {
        history->options.store(history->ctx, history->options.user, &value);
    } else {
        history->options.restore(history->options.user, value.target, state, size);
    }
    history->restoring = false;
    helve_request_redraw(history->ctx);
}

static const change *change_at(const char *bytes, size_t offset) {
    return (const change *)(bytes + offset);
}

static void play_backward(helve_history *history, const char *bytes, size_t last) {
    for (size_t at = last; at > 0; at = change_at(bytes, at)->previous) {
        const change *c = change_at(bytes, at);
        restore(history, c->before, bytes + at + hv_aligned(sizeof *c), c->before.size);
    }
}

static void play_forward(helve_history *history, const step *played) {
    for (size_t at = hv_aligned(strlen(played->bytes) + 1); at < played->size;) {
        const change *c = change_at(played->bytes, at);
        at += hv_aligned(sizeof *c) + hv_aligned(c->before.size);
        restore(history, c->before, played->bytes + at, c->after_size);
        at += hv_aligned(c->after_size);
    }
}

void helve_history_cancel(helve_history *history) {
    if (!is_in_transaction(history)) {
        return;
    }
    if (history->draft_last > 0) {
        play_backward(history, history->draft.items, history->draft_last);
        history->draft.count = (uint32_t)hv_aligned(strlen(history->draft.items) + 1);
        history->draft_last = 0;
    }
    helve_history_commit(history);
}

helve_result helve_history_record_event(helve_history *history, const helve_event *event,
                                        const char *name) {
    if (!event) {
        return helve_report(history->ctx, HELVE_ERROR_INVALID_ARGUMENT,
                            "helve_history_record_event was given no event.");
    }
    history->takes_events = true;
    if (event->type != HELVE_EVENT_FINISHED || !may_change(history)) {
        return HELVE_OK;
    }
    if (event->must_restore) {
        restore(history, helve_event_before(event), event->before, event->size);
    }
    if (!history->finishing && event->changed) {
        history->finishing = true;
        helve_history_begin(history, name ? name : event->name);
    }
    if (!history->finishing) {
        return HELVE_OK;
    }
    const helve_result result =
        record(history, helve_event_before(event), event->after, event->size);
    history->finishing = !event->last;
    return event->last ? helve_history_commit(history) : result;
}

/* An edit whose event is still to be read has changed the data, and is not a step yet. */
static bool is_halfway(const helve_history *history) {
    return history->depth > 0 || hv_is_editing(history->ctx) ||
           (history->takes_events && hv_awaits_host(history->ctx, true));
}

static bool is_idle(const helve_history *history) {
    return may_change(history) && !is_halfway(history);
}

bool helve_history_undo(helve_history *history) {
    if (!is_idle(history) || history->done == 0) {
        return false;
    }
    const step *undone = step_at(history, --history->done);
    play_backward(history, undone->bytes, undone->last);
    return true;
}

bool helve_history_redo(helve_history *history) {
    if (!is_idle(history) || history->done == step_count(history)) {
        return false;
    }
    play_forward(history, step_at(history, history->done++));
    return true;
}

const char *helve_history_get_undo_name(const helve_history *history, size_t index) {
    return index < history->done ? step_at(history, history->done - 1 - index)->bytes : NULL;
}

const char *helve_history_get_redo_name(const helve_history *history, size_t index) {
    return index < step_count(history) - history->done
               ? step_at(history, history->done + index)->bytes
               : NULL;
}

void helve_history_mark_saved(helve_history *history) {
    /* Halfway through a step is no state that undo or redo can reach. */
    history->saved = is_halfway(history) ? NEVER_SAVED : history->done;
}

bool helve_history_is_saved(const helve_history *history) {
    return history->saved == history->done;
}

size_t helve_history_get_size(const helve_history *history) {
    return history->size;
}
