/* Checks a recording, and feeds it to a context.
 *
 * Input in a recording of version 1 meant something else, and while one plays the context's
 * `replays_version_1` says so: there was no click distance; a modifier ended at once; no release
 * confirmed a drag by command; typed text was one number, which stopped at the minimum scale; steps
 * counted from a number's start; the gizmo took the focus; and Tab gave it to the first handle. */
#include "core/entry.h"
#include "core/options.h"

#include <helve/recording.h>

#include <stdio.h>

struct helve_replay {
    helve_context *ctx;
    helve_replay_options options;
    hv_codec codec;
    helve_view view; /* the latest */
    uint8_t bytes[];
};

/* Reads the next entry, and passes over the bytes of a note. Returns false at the end. */
static bool next_entry(hv_codec *codec, hv_entry *entry) {
    if (codec->at == codec->size) {
        return false;
    }
    memset(entry, 0, sizeof *entry);
    hv_code_entry(codec, entry);
    if (entry->type == HV_ENTRY_NOTE) {
        codec->failed |= entry->note_size > codec->size - codec->at;
        codec->at += entry->note_size;
    }
    return !codec->failed;
}

static bool refuse(helve_context *ctx, const char *message) {
    helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT, message);
    return false;
}

static bool check_header(helve_context *ctx, const uint8_t *bytes, size_t size, uint32_t *version) {
    if (!bytes || size < HV_HEADER_SIZE || memcmp(bytes, HV_RECORDING_MAGIC, HV_MAGIC_SIZE) != 0) {
        return refuse(ctx, "This is not a recording: it does not start with a recording's header.");
    }
    uint8_t start[HV_HEADER_SIZE];
    hv_codec codec = {memcpy(start, bytes, sizeof start), sizeof start, .at = HV_MAGIC_SIZE};
    hv_header header = {0};
    hv_code_header(&codec, &header);
    *version = header.version;
    if (header.version == 0 || header.version > HELVE_RECORDING_VERSION) {
        char message[96];
        snprintf(message, sizeof message,
                 "The recording is of version %lu, and this release reads versions 1 to %d.",
                 (unsigned long)header.version, HELVE_RECORDING_VERSION);
        helve_report(ctx, HELVE_ERROR_UNSUPPORTED, message);
        return false;
    }
    if (header.size != size - HV_HEADER_SIZE) {
        return refuse(ctx, header.size > size - HV_HEADER_SIZE
                               ? "The recording is cut short."
                               : "The recording is damaged: it is longer than its header says.");
    }
    return hv_checksum(HV_EMPTY_CHECKSUM, bytes + HV_HEADER_SIZE, header.size) == header.checksum ||
           refuse(ctx, "The recording is damaged: its checksum does not match.");
}

static bool check_entries(helve_context *ctx, hv_codec codec) {
    bool has_view = false;
    for (hv_entry entry; next_entry(&codec, &entry);) {
        has_view |= entry.type == HV_ENTRY_FRAME;
        codec.failed |= entry.type == HV_ENTRY_SAME_FRAME && !has_view;
    }
    return !codec.failed ||
           refuse(ctx, "The recording is damaged: an entry is unknown or incomplete.");
}

helve_replay *helve_replay_create(helve_context *ctx, const void *recording, size_t size,
                                  const helve_replay_options *options) {
    uint32_t version = 0;
    if (!check_header(ctx, recording, size, &version)) {
        return NULL;
    }
    helve_replay *replay =
        ctx->allocator.reallocate(ctx->allocator.user, NULL, sizeof *replay + size);
    if (!replay) {
        helve_report(ctx, HELVE_ERROR_OUT_OF_MEMORY, "There is no memory for a replay.");
        return NULL;
    }
    options = HV_OPTIONS(ctx, helve_replay_options, options);
    *replay = (helve_replay){
        ctx, *options, .codec = {replay->bytes, size, .at = HV_HEADER_SIZE, .version = version}};
    memcpy(replay->bytes, recording, size);
    if (!check_entries(ctx, replay->codec)) {
        helve_replay_destroy(replay);
        return NULL;
    }
    return replay;
}

void helve_replay_destroy(helve_replay *replay) {
    if (replay) {
        replay->ctx->replays_version_1 = false;
        replay->ctx->allocator.reallocate(replay->ctx->allocator.user, replay, 0);
    }
}

static void apply_settings(helve_settings *settings, helve_settings recorded, uint32_t version) {
    if (version == 1) {
        recorded.click_distance_px = settings->click_distance_px;
        recorded.touch_click_distance_px = settings->touch_click_distance_px;
        recorded.unit_length_m = settings->unit_length_m;
    }
    recorded.snap_to_scene = settings->snap_to_scene;
    recorded.snap_user = settings->snap_user;
    recorded.is_hidden = settings->is_hidden;
    recorded.hidden_user = settings->hidden_user;
    recorded.reword_readout = settings->reword_readout;
    recorded.readout_user = settings->readout_user;
    *settings = recorded;
}

const helve_view *helve_replay_next_frame(helve_replay *replay) {
    helve_context *ctx = replay->ctx;
    if (ctx->view) {
        helve_report(ctx, HELVE_ERROR_OUT_OF_ORDER,
                     "helve_replay_next_frame belongs between views.");
        return NULL;
    }
    ctx->replays_version_1 = replay->codec.version == 1;
    for (hv_entry entry; next_entry(&replay->codec, &entry);) {
        switch (entry.type) {
        case HV_ENTRY_FRAME:
            replay->view = entry.view;
            return &replay->view;
        case HV_ENTRY_SAME_FRAME:
            return &replay->view;
        case HV_ENTRY_INPUT:
            helve_feed(ctx, &entry.input);
            break;
        case HV_ENTRY_REMOVE_VIEW:
            helve_remove_view(ctx, entry.removed_view);
            break;
        case HV_ENTRY_FOCUS:
            helve_set_focus(ctx, entry.focus.view, entry.focus.control, entry.focus.part);
            break;
        case HV_ENTRY_SETTINGS:
            apply_settings(&ctx->settings, entry.settings, replay->codec.version);
            break;
        case HV_ENTRY_NOTE:
            if (replay->options.on_note) {
                replay->options.on_note(replay->options.user,
                                        replay->bytes + replay->codec.at - entry.note_size,
                                        entry.note_size);
            }
            break;
        }
    }
    ctx->replays_version_1 = false;
    return NULL;
}
