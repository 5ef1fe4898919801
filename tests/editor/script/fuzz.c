/* A libFuzzer target: plays any bytes as a script. */
#include "script/player.h"
#include "script/words.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Each "duplicate" can double the scene, which would only find the limit on memory. */
static const int MAX_NODES = 200;

static bool skip_screenshot(void *user G_GNUC_UNUSED, const char *path G_GNUC_UNUSED,
                            GError **error G_GNUC_UNUSED) {
    return true;
}

/* The fuzzer must not choose files to read or write. */
static bool names_a_file(const char *line, size_t length) {
    static const char *const names[] = {"save", "open", "import", "import-child", NULL};
    g_auto(GStrv) words = script_split(line, length, NULL);
    return words && words[0] && words[1] && g_strv_contains(names, words[0]);
}

/* From memory, so that it has no file to be saved to. */
static document *open_scene(void) {
    static GBytes *bytes;
    char *text = NULL;
    gsize size = 0;
    if (!bytes && g_file_get_contents(CUBES_PATH, &text, &size, NULL)) {
        bytes = g_bytes_new_take(text, size);
    }
    return document_open_bytes(bytes, "cubes.gltf", NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(editor) ed = editor_new(open_scene());
    script_player player = {
        .ed = ed, .output = fopen("/dev/null", "w"), .screenshot = skip_screenshot};
    const char *const text = (const char *)data;
    for (size_t start = 0; start < size && document_node_count(ed->ws->doc) < MAX_NODES;) {
        const char *newline = memchr(text + start, '\n', size - start);
        const size_t length = newline ? (size_t)(newline - text) - start : size - start;
        g_autoptr(GError) error = NULL;
        const bool played = names_a_file(text + start, length) ||
                            script_play_line(&player, text + start, length, &error);
        /* A failure has a message, and only a drag keeps a transaction open. */
        if (played == (error != NULL) ||
            (document_in_transaction(ed->ws->doc) && !helve_is_dragging(ed->ws->helve))) {
            abort();
        }
        start += length + 1;
    }
    workspace_cancel_gesture(ed->ws);
    while (document_undo(ed->ws->doc)) {
    }
    if (document_is_modified(ed->ws->doc)) {
        abort();
    }
    fclose(player.output);
    return 0;
}
