#include "editor/document/support/fixture.h"

#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static char *folder;
static GPtrArray *kept_texts;

int enter_folder(void **state G_GNUC_UNUSED) {
    kept_texts = g_ptr_array_new_with_free_func(g_free);
    folder = g_dir_make_tmp("helve-document-XXXXXX", NULL);
    return folder ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *status G_GNUC_UNUSED,
                        int kind G_GNUC_UNUSED, struct FTW *walk G_GNUC_UNUSED) {
    return remove(path);
}

int leave_folder(void **state G_GNUC_UNUSED) {
    const int result = chdir("..") | nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    g_free(folder);
    g_ptr_array_unref(kept_texts);
    return result;
}

static const char *keep(char *text) {
    g_ptr_array_add(kept_texts, text);
    return text;
}

const char *format(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    char *text = g_strdup_vprintf(pattern, arguments);
    va_end(arguments);
    return keep(text);
}

const char *quoted(const char *text) {
    return keep(g_strdelimit(g_strdup(text), "'", '"'));
}

const char *replaced(const char *text, const char *old, const char *replacement) {
    assert_contains(quoted(text), old);
    GString *changed = g_string_new(quoted(text));
    g_string_replace(changed, quoted(old), quoted(replacement), 1);
    return keep(g_string_free(changed, false));
}

const char *data_uri(const void *data, size_t size) {
    return format("data:application/octet-stream;base64,%s", keep(g_base64_encode(data, size)));
}

void write_bytes(const char *path, const void *data, size_t size) {
    assert_int_equal(g_mkdir_with_parents(keep(g_path_get_dirname(path)), 0755), 0);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(data, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void write_json(const char *path, const char *text) {
    write_bytes(path, quoted(text), strlen(text));
}

GBytes *read_bytes(const char *path) {
    char *data = NULL;
    size_t size = 0;
    assert_true(g_file_get_contents(path, &data, &size, NULL));
    return g_bytes_new_take(data, size);
}

const char *read_text(const char *path) {
    char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return keep(text);
}

document *open_file(const char *path) {
    g_autoptr(GError) error = NULL;
    document *doc = document_open(path, NULL, &error);
    assert_string_equal(error ? error->message : "", "");
    return doc;
}

document *open_json(const char *text) {
    write_json("scene.gltf", text);
    return open_file("scene.gltf");
}

const char *workshop_text(void) {
    return read_text(WORKSHOP_PATH);
}

document *open_workshop(void) {
    return open_json(workshop_text());
}

void save_as(document *doc, const char *path) {
    g_autoptr(GError) error = NULL;
    const bool saved = document_save(doc, path, NULL, &error);
    assert_string_equal(error ? error->message : "", "");
    assert_true(saved);
}

const char *saved_text(document *doc) {
    save_as(doc, "saved.gltf");
    return read_text("saved.gltf");
}

document *saved_and_reopened(document *doc, const char *path) {
    save_as(doc, path);
    return open_file(path);
}

void move_to(document *doc, int node, helve_vec3 translation) {
    helve_trs trs = document_get_node(doc, node)->local.trs;
    trs.translation = translation;
    assert_true(document_set_trs(doc, node, &trs));
}

bool delete_node(document *doc, int node) {
    return document_delete(doc, (document_ids){&node, 1}, NULL);
}

int count_of(const char *text, const char *part) {
    part = quoted(part);
    int count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}

void assert_same_file(const char *path, const char *other) {
    g_autoptr(GBytes) one = read_bytes(path);
    g_autoptr(GBytes) two = read_bytes(other);
    if (!g_bytes_equal(one, two)) {
        fail_msg("%s differs from %s", path, other);
    }
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, quoted(part))) {
        fail_msg("%s\nis not in\n%.3000s", quoted(part), text);
    }
}

void assert_refused(const char *text, document_error code, const char *part) {
    write_json("scene.gltf", text);
    g_autoptr(GError) error = NULL;
    assert_null(document_open("scene.gltf", NULL, &error));
    assert_contains(error->message, part);
    assert_true(g_error_matches(error, DOCUMENT_ERROR, (int)code));
    assert_true(g_str_has_prefix(error->message, "scene.gltf: "));
    assert_true(g_str_has_suffix(error->message, "."));
    assert_null(strchr(error->message, '\n'));
}
