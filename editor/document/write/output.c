/* What the editor writes never replaces a file of another kind. */
#include "document/model.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* Enough to see how a file starts. */
#define START_BYTES 4096

static bool starts_with(byte_span content, const char *start) {
    return content.size >= strlen(start) && memcmp(content.data, start, strlen(start)) == 0;
}

bool document_has_scene_suffix(const char *path) {
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, ".gltf") || g_str_has_suffix(lower, ".glb");
}

/* JSON may be anything, so it needs a scene's name or a scene's "asset". */
static bool is_scene(const char *path, byte_span start) {
    g_autofree char *text = g_strndup((const char *)start.data, start.size);
    if (text[strspn(text, "\xef\xbb\xbf \t\r\n")] != '{') {
        return starts_with(start, "glTF");
    }
    g_autoptr(GBytes) content =
        document_has_scene_suffix(path) ? NULL : disk_read(path, G_MAXSIZE, NULL, NULL);
    if (!content) {
        return document_has_scene_suffix(path);
    }
    g_auto(arena) memory = {0};
    json_text whole = {.start = g_bytes_get_data(content, NULL),
                       .length = g_bytes_get_size(content)};
    return json_check(&whole, NULL) &&
           json_is_text(json_find(json_open(&memory, whole.root), "asset/version"), "2.0");
}

static bool is_of_kind(const char *path, output_kind kind) {
    g_autoptr(GBytes) content = disk_read(path, START_BYTES, NULL, NULL);
    const byte_span start = content ? span_of_bytes(content) : (byte_span){0};
    if (!content || start.size == 0) {
        return content != NULL;
    }
    if (kind == OUTPUT_RECORDING) {
        g_autofree char *text = g_strndup((const char *)start.data, start.size);
        return g_regex_match_simple("^version [0-9]+\\r?\\n" DOCUMENT_RECORDING_MARK, text,
                                    G_REGEX_RAW, 0);
    }
    return kind == OUTPUT_SCENE ? is_scene(path, start) : starts_with(start, "\x89PNG");
}

bool document_check_output(const document *doc, const char *path, output_kind kind,
                           GError **error) {
    static const char *const kinds[] = {"a glTF scene", "a PNG picture", "a recording"};
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return true;
    }
    for (resource_entry *item = NULL; doc && (item = next_resource(doc, item));) {
        if (item->data.path && disk_is_same_file(side_file_path(item), path)) {
            return refuse(error, "%s is not replaced, since the scene needs it as a side file.",
                          path);
        }
    }
    return is_of_kind(path, kind) ||
           refuse(error, "%s is not replaced, since it is not %s.", path, kinds[kind]);
}

static bool write_to_device(const char *path, byte_span content, GError **error) {
    FILE *file = fopen(path, "wb");
    const bool written = file && fwrite(content.data, 1, content.size, file) == content.size;
    return (file && fclose(file) == 0 && written) || refuse(error, "%s", g_strerror(errno));
}

bool document_write_picture(const document *doc, const char *path, GBytes *png, GError **error) {
    if (!document_check_output(doc, path, OUTPUT_PICTURE, error)) {
        return false;
    }
    const bool is_device =
        g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR);
    g_autoptr(GError) cause = NULL;
    return (is_device ? write_to_device(path, span_of_bytes(png), &cause)
                      : disk_replace(path, png, 0666, &cause)) ||
           refuse(error, "cannot write %s: %s", path, cause->message);
}
