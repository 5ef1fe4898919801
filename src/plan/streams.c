/* Lays records out in a buffer. Large arrays are uploaded from where the core wrote them. */
#include "plan/planner.h"

#include <string.h>

/* Below this, an array is cheaper to copy beside its neighbours than to upload alone. */
#define LEAST_UPLOAD_BYTES 8192

static void add_upload(helve_planner *planner, hv_stream *stream, const void *bytes, size_t size) {
    helve_plan_upload *uploads = stream->uploads.items;
    if (!bytes && stream->uploads.count > 0 && !uploads[stream->uploads.count - 1].bytes) {
        uploads[stream->uploads.count - 1].size += (uint32_t)size;
    } else if ((uploads = hv_plan_append(planner, &stream->uploads, 1, sizeof *uploads))) {
        *uploads = (helve_plan_upload){bytes, (uint32_t)size, (uint32_t)(4 * stream->end)};
    }
    stream->end += size / 4;
}

/* What earlier plans left in the lasting buffer does not count, since it can make way. */
static bool has_room(helve_planner *planner, const hv_stream *stream, size_t count,
                     size_t item_size) {
    const helve_plan_upload *first = stream->uploads.items;
    const uint64_t used = stream->uploads.count > 0 ? 4 * stream->end - first->offset : 0;
    if (used + (uint64_t)count * item_size > planner->options.largest_buffer_bytes) {
        hv_plan_fail(
            planner, HELVE_ERROR_LIMIT,
            "A view's shapes, or its meshes, are more than a buffer of this device holds.");
    }
    return planner->result == HELVE_OK;
}

void *hv_stream_reserve(helve_planner *planner, helve_plan_buffer_name name, size_t count,
                        size_t item_size) {
    hv_stream *stream = &planner->streams[name];
    void *words = has_room(planner, stream, count, item_size)
                      ? hv_plan_append(planner, &stream->words, count * item_size / 4, 4)
                      : NULL;
    if (words && count > 0) {
        add_upload(planner, stream, NULL, count * item_size);
    }
    return words;
}

uint32_t hv_stream_copy(helve_planner *planner, helve_plan_buffer_name name, const void *records,
                        size_t count, size_t item_size) {
    const uint32_t place = hv_stream_place(planner, name);
    void *words = count > 0 ? hv_stream_reserve(planner, name, count, item_size) : NULL;
    if (words) {
        memcpy(words, records, count * item_size);
    }
    return place;
}

uint32_t hv_stream_add(helve_planner *planner, helve_plan_buffer_name name, const void *records,
                       size_t count, size_t item_size) {
    if (count < LEAST_UPLOAD_BYTES / item_size) {
        return hv_stream_copy(planner, name, records, count, item_size);
    }
    const uint32_t place = hv_stream_place(planner, name);
    if (has_room(planner, &planner->streams[name], count, item_size)) {
        add_upload(planner, &planner->streams[name], records, count * item_size);
    }
    return place;
}

void hv_stream_restart(hv_stream *stream, uint64_t end) {
    stream->uploads.count = stream->words.count = 0;
    stream->end = end;
}

void hv_stream_finish(helve_planner *planner, helve_plan_buffer_name name) {
    const hv_stream *stream = &planner->streams[name];
    helve_plan_upload *uploads = stream->uploads.items;
    const char *next = stream->words.items;
    for (uint32_t i = 0; i < stream->uploads.count; i++) {
        if (!uploads[i].bytes) {
            uploads[i].bytes = next;
            next += uploads[i].size;
        }
        planner->plan.stats.uploaded_bytes += uploads[i].size;
    }
    planner->plan.buffers[name].uploads = uploads;
    planner->plan.buffers[name].upload_count = stream->uploads.count;
}
