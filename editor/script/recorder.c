#include "script/recorder.h"

#include "script/words.h"

#include <errno.h>
#include <stdio.h>

struct script_recorder {
    editor *ed;
    char *path;
    FILE *file;
    int write_errno;
};

static void append_position(GString *line, helve_vec2 position_px) {
    script_append_word(line, document_format_number(position_px.x).text);
    script_append_word(line, document_format_number(position_px.y).text);
}

static void describe(const editor_input *input, GString *line) {
    static const char *const verbs[] = {
        [INPUT_PRESS] = "down",  [INPUT_MOVE] = "move", [INPUT_RELEASE] = "up",
        [INPUT_LEAVE] = "leave", [INPUT_HOLD] = "hold", [INPUT_KEY] = "key",
        [INPUT_BLUR] = "blur",   [INPUT_COMMAND] = ""};
    g_string_append(line, verbs[input->type]);
    if (input->type == INPUT_PRESS || input->type == INPUT_MOVE) {
        append_position(line, input->position_px);
    }
    if (input->type == INPUT_PRESS || input->type == INPUT_RELEASE) {
        script_append_word(line, script_button_name(input->button));
    }
    if (input->is_double) {
        script_append_word(line, "double");
    }
    for (unsigned i = 0; input->type == INPUT_HOLD && i < KEY_MODIFIER_COUNT; i++) {
        if (input->modifiers & (1U << i)) {
            script_append_word(line, key_modifier_names[i]);
        }
    }
    if (input->type == INPUT_KEY) {
        g_autofree char *chord = key_chord_to_text(&input->chord);
        script_append_word(line, chord);
    }
    for (size_t i = 0; input->type == INPUT_COMMAND && input->words[i]; i++) {
        script_append_word(line, input->words[i]);
    }
}

static void write_line(script_recorder *recorder, const char *line) {
    if (fprintf(recorder->file, "%s\n", line) < 0 || fflush(recorder->file) != 0) {
        recorder->write_errno = errno;
    }
}

static void record(void *user, const editor_input *input) {
    g_autoptr(GString) line = g_string_new(NULL);
    describe(input, line);
    write_line(user, line->str);
}

static bool fail(const char *path, int cause, GError **error) {
    return editor_fail(error, "cannot write the recording %s: %s", path, g_strerror(cause));
}

script_recorder *script_recorder_start(editor *ed, const char *path, GError **error) {
    if (!document_check_output(ed->ws->doc, path, OUTPUT_RECORDING, error)) {
        return NULL;
    }
    FILE *file = fopen(path, "w");
    if (!file) {
        fail(path, errno, error);
        return NULL;
    }
    script_recorder *recorder = g_new(script_recorder, 1);
    *recorder = (script_recorder){.ed = ed, .path = g_strdup(path), .file = file};
    write_line(recorder, "version " G_STRINGIFY(SCRIPT_VERSION) "\n" DOCUMENT_RECORDING_MARK);
    ed->journal = (editor_journal){recorder, record};
    return recorder;
}

bool script_recorder_finish(script_recorder *recorder, GError **error) {
    recorder->ed->journal = (editor_journal){0};
    const int cause = fclose(recorder->file) != 0 ? errno : recorder->write_errno;
    const bool written = cause == 0 || fail(recorder->path, cause, error);
    g_free(recorder->path);
    g_free(recorder);
    return written;
}
