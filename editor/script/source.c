#include "script/source.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

struct script_source {
    char *name;
    int descriptor;
    GString *text;
    size_t played;  /* how much of the text is done with */
    size_t scanned; /* how much of it is known to hold no further line's end */
    guint64 line_number;
    bool at_end;
    int read_errno;
};

script_source *script_source_open(const char *path, GError **error) {
    const int descriptor = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    if (descriptor < 0) {
        editor_fail(error, "cannot open the script %s: %s", path, g_strerror(errno));
        return NULL;
    }
    script_source *source = g_new(script_source, 1);
    *source = (script_source){
        .name = g_strdup(path), .descriptor = descriptor, .text = g_string_new(NULL)};
    return source;
}

void script_source_free(script_source *source) {
    close(source->descriptor);
    g_string_free(source->text, TRUE);
    g_free(source->name);
    g_free(source);
}

int script_source_descriptor(const script_source *source) {
    return source->descriptor;
}

void script_source_read(script_source *source) {
    char chunk[65536];
    const ssize_t size = read(source->descriptor, chunk, sizeof chunk);
    if (size < 0) {
        source->read_errno = errno == EINTR ? 0 : errno;
        return;
    }
    g_string_erase(source->text, 0, (gssize)source->played);
    source->scanned -= source->played;
    source->played = 0;
    g_string_append_len(source->text, chunk, size);
    source->at_end = size == 0;
}

static bool play(const script_source *source, script_player *player, size_t length,
                 GError **error) {
    const char *line = source->text->str + source->played;
    if (source->read_errno != 0) {
        return editor_fail(error, "cannot read the script: %s", g_strerror(source->read_errno));
    }
    if (length > SCRIPT_MAX_LINE_BYTES) {
        return editor_fail(error, "the line is longer than %d bytes", SCRIPT_MAX_LINE_BYTES);
    }
    const bool marked = source->line_number == 1 && g_str_has_prefix(line, BYTE_ORDER_MARK);
    const size_t skipped = marked ? strlen(BYTE_ORDER_MARK) : 0;
    return script_play_line(player, line + skipped, length - skipped, error);
}

script_step script_source_step(script_source *source, script_player *player, GError **error) {
    if (player->before_line) {
        player->before_line(player->user);
    }
    const GString *text = source->text;
    const char *newline = memchr(text->str + source->scanned, '\n', text->len - source->scanned);
    source->scanned = newline ? (size_t)(newline + 1 - text->str) : text->len;
    const size_t length = source->scanned - source->played;
    if (player->ed->ws->quitting || (source->at_end && length == 0)) {
        return SCRIPT_ENDED;
    }
    if (!newline && !source->at_end && source->read_errno == 0 && length <= SCRIPT_MAX_LINE_BYTES) {
        return SCRIPT_STARVED;
    }
    source->line_number++;
    const remark_state *remarks = &player->ed->ws->remarks;
    const uint64_t remarks_before = remarks->count;
    if (!play(source, player, length, error)) {
        g_prefix_error(error, "%s:%" G_GUINT64_FORMAT ": ", source->name, source->line_number);
        return SCRIPT_FAILED;
    }
    if (player->warnings && remarks->count != remarks_before && remarks->text) {
        fprintf(player->warnings, "%s:%" G_GUINT64_FORMAT ": warning: %s\n", source->name,
                source->line_number, remarks->text);
    }
    source->played = source->scanned;
    return SCRIPT_PLAYED;
}

bool script_source_play(script_source *source, script_player *player, GError **error) {
    for (;;) {
        const script_step step = script_source_step(source, player, error);
        if (step == SCRIPT_STARVED) {
            script_source_read(source);
        } else if (step != SCRIPT_PLAYED) {
            return step == SCRIPT_ENDED;
        }
    }
}
