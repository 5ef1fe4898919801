/* Cuts out of buffers the bytes of views that are left out of the file. */
#include "document/write/draft.h"

#include <string.h>

/* Data must stay aligned to this, and up to one byte less may pad it. */
#define ALIGNMENT 4

typedef struct range {
    size_t start, end;
    json *holder; /* of "byteOffset"; NULL if the view is dropped */
} range;

static void add_range(draft *d, GArray **ranges, json *holder, bool is_kept) {
    const int buffer = json_index(json_get(holder, "buffer"));
    const size_t start = (size_t)json_number(json_get(holder, "byteOffset"), 0);
    const size_t size = (size_t)json_number(json_get(holder, "byteLength"), 0);
    if (buffer != DOCUMENT_NONE && buffer < model_count(d->doc, TABLE_BUFFERS)) {
        ranges[buffer] = ranges[buffer] ? ranges[buffer] : g_array_new(false, false, sizeof(range));
        g_array_append_val(ranges[buffer], ((range){start, start + size, is_kept ? holder : NULL}));
    }
}

static int compare_starts(const void *a, const void *b) {
    const size_t one = ((const range *)a)->start;
    const size_t two = ((const range *)b)->start;
    return (one > two) - (one < two);
}

/* The dropped ranges with the padding around them, joined where they touch. */
static GArray *removable(const draft *d, const GArray *ranges, size_t size) {
    GArray *joined = g_array_new(false, false, sizeof(range));
    /* What lies before a view may be an unknown extension's. */
    const size_t before = model_keeps_indices(d->doc) ? 0 : ALIGNMENT - 1;
    for (guint i = 0; i < ranges->len; i++) {
        const range *view = &g_array_index(ranges, range, i);
        range *last = joined->len > 0 ? &g_array_index(joined, range, joined->len - 1) : NULL;
        const range padded = {view->start - MIN(view->start, before),
                              MIN(view->end + ALIGNMENT - 1, size), NULL};
        if (!view->holder && last && padded.start <= last->end) {
            last->end = MAX(last->end, padded.end);
        } else if (!view->holder) {
            g_array_append_val(joined, padded);
        }
    }
    return joined;
}

typedef struct trimmer {
    byte_span old;
    uint8_t *out;
    size_t read, removed; /* bytes of `old` */
    const GArray *removable;
    guint next; /* the first of those that is not behind */
} trimmer;

static void keep_until(trimmer *t, size_t end) {
    if (end > t->read) {
        memcpy(t->out + t->read - t->removed, t->old.data + t->read, end - t->read);
        t->read = end;
    }
}

/* Passes bytes that no view holds. */
static void cut_until(trimmer *t, size_t end) {
    for (; t->next < t->removable->len; t->next++) {
        const range *cut = &g_array_index(t->removable, range, t->next);
        keep_until(t, MIN(cut->start, end));
        const size_t stop = MAX(MIN(cut->end, end), t->read);
        const size_t size =
            stop == t->old.size ? stop - t->read : (stop - t->read) / ALIGNMENT * ALIGNMENT;
        t->read += size;
        t->removed += size;
        if (cut->end > end) {
            break;
        }
    }
    keep_until(t, end);
}

static void trim_buffer(draft *d, const resource_entry *buffer, GArray *ranges) {
    const byte_span old = buffer->data.bytes;
    g_array_sort(ranges, compare_starts);
    g_autoptr(GArray) cuts = removable(d, ranges, old.size);
    /* Of a buffer that was imported, the views that were not are unknown here. */
    if (buffer->base.id >= d->doc->loaded_count[TABLE_BUFFERS]) {
        g_array_append_val(g_array_set_size(cuts, 0), ((range){0, old.size, NULL}));
    }
    trimmer t = {old, cuts->len > 0 ? arena_try_alloc(&d->memory, old.size, 1) : NULL, 0, 0, cuts,
                 0};
    for (guint i = 0; t.out && i < ranges->len; i++) {
        const range *view = &g_array_index(ranges, range, i);
        if (view->holder) {
            cut_until(&t, view->start);
            keep_until(&t, view->end);
            json_update_number(&d->memory, view->holder, "byteOffset",
                               (double)(view->start - t.removed), 0);
        }
    }
    if (t.out) {
        cut_until(&t, old.size);
    }
    /* A buffer cannot be empty. */
    if (t.removed > 0 && t.removed < old.size) {
        d->trimmed[buffer->base.id] = (byte_span){t.out, old.size - t.removed};
        draft_set(d, draft_value(d, TABLE_BUFFERS, buffer->base.id), "byteLength",
                  (double)(old.size - t.removed));
    }
}

bool has_bytes_to_cut(const draft *d) {
    bool found = model_count(d->doc, TABLE_BUFFERS) > d->doc->loaded_count[TABLE_BUFFERS];
    for (int id = 0; !found && id < model_count(d->doc, TABLE_BUFFER_VIEWS); id++) {
        found = !draft_value(d, TABLE_BUFFER_VIEWS, id);
    }
    return found;
}

void trim_buffers(draft *d) {
    const int count = model_count(d->doc, TABLE_BUFFERS);
    d->trimmed = arena_alloc(&d->memory, (size_t)count, sizeof(byte_span));
    if (!has_bytes_to_cut(d)) {
        return;
    }
    GArray **ranges = arena_alloc(&d->memory, (size_t)count, sizeof(GArray *));
    for (int id = 0; id < model_count(d->doc, TABLE_BUFFER_VIEWS); id++) {
        json *kept = draft_value(d, TABLE_BUFFER_VIEWS, id);
        const entry *item = model_at(d->doc, TABLE_BUFFER_VIEWS, id);
        json *view = kept ? kept : json_open(&d->memory, item->source);
        add_range(d, ranges, view, kept != NULL);
        add_range(d, ranges, meshopt_of(view), kept != NULL);
    }
    for (int id = 0; id < count; id++) {
        const resource_entry *buffer = model_at(d->doc, TABLE_BUFFERS, id);
        if (ranges[id] && draft_value(d, TABLE_BUFFERS, id) && is_embedded(d, buffer)) {
            trim_buffer(d, buffer, ranges[id]);
        }
        unref_list(ranges[id]);
    }
}
