#include "document/resource.h"

#include "document/disk.h"

#include <limits.h>
#include <string.h>

static bool fail(GError **error, const char *cause) {
    g_set_error_literal(error, DOCUMENT_ERROR, DOCUMENT_ERROR_IO, cause);
    return false;
}

static bool decode_data_uri(resource *found, arena *memory, const char *uri, GError **error) {
    static const char marker[] = ";base64";
    const char *comma = strchr(uri, ',');
    if (!comma) {
        return fail(error, "the data URI has no comma");
    }
    g_autoptr(GBytes) text = g_uri_unescape_bytes(comma + 1, -1, NULL, NULL);
    if (!text) {
        return fail(error, "the data URI has a broken percent escape");
    }
    const byte_span payload = span_of_bytes(text);
    /* With room for the padding below. */
    uint8_t *data = arena_alloc(memory, payload.size + 3, 1);
    size_t size = 0;
    const ptrdiff_t marker_length = sizeof marker - 1;
    if (comma - uri >= marker_length &&
        g_ascii_strncasecmp(comma - marker_length, marker, (size_t)marker_length) == 0) {
        int state = 0;
        unsigned saved = 0;
        size = g_base64_decode_step(comma[1] ? (const char *)payload.data : "", payload.size, data,
                                    &state, &saved);
        /* Some writers leave out the padding. */
        size += g_base64_decode_step("==", 2, data + size, &state, &saved);
    } else if (payload.size > 0) {
        size = payload.size;
        memcpy(data, payload.data, size);
    }
    found->bytes = (byte_span){data, size};
    found->is_data_uri = true;
    return true;
}

/* What follows `folder` in `path`, or NULL if the path is not within it. */
static const char *within(const char *folder, const char *path) {
    const size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

static char *real_folder_of(const char *path) {
    char *folder = g_path_get_dirname(path);
    char *real = disk_real_path(folder);
    g_free(folder);
    return real;
}

static char *folded(const char *name) {
    char *valid = g_utf8_make_valid(name, -1);
    char *lower = g_utf8_casefold(valid, -1);
    char *normal = g_utf8_normalize(lower, -1, G_NORMALIZE_DEFAULT);
    g_free(lower);
    g_free(valid);
    return normal;
}

/* Windows and macOS ignore case, and macOS how accents are composed, so scenes made there get away
 * with other spellings. Returns the path as the disk spells it, or else as it was given. */
static char *respell(const char *path) {
    if (g_file_test(path, G_FILE_TEST_EXISTS) || strlen(path) > PATH_MAX) {
        return g_strdup(path);
    }
    char *given_folder = g_path_get_dirname(path);
    char *folder = strcmp(given_folder, path) == 0 ? g_strdup(path) : respell(given_folder);
    char *name = g_path_get_basename(path);
    char *wanted = folded(name);
    char *spelled = g_build_filename(folder, name, NULL);
    g_autoptr(GDir) listing =
        g_file_test(spelled, G_FILE_TEST_EXISTS) ? NULL : g_dir_open(folder, 0, NULL);
    for (const char *other; listing && (other = g_dir_read_name(listing));) {
        char *candidate = folded(other);
        if (strcmp(candidate, wanted) == 0) {
            g_free(spelled);
            spelled = g_build_filename(folder, other, NULL);
        }
        g_free(candidate);
    }
    g_free(wanted);
    g_free(name);
    g_free(folder);
    g_free(given_folder);
    return spelled;
}

static bool find_beside(resource *found, arena *memory, const char *name, const char *scene_path) {
    char *folder = scene_path ? real_folder_of(scene_path) : NULL;
    if (name && (folder || g_path_is_absolute(name))) {
        char *given = g_canonicalize_filename(name, folder ? folder : "/");
        char *spelled = folder ? respell(given) : g_strdup(given);
        g_free(given);
        found->path = arena_adopt(memory, disk_real_path(spelled));
        if (!found->path && !found->missing_path) {
            found->missing_path = arena_copy_text(memory, spelled);
        }
        /* A link counts as being where it leads. */
        if (found->path && folder && !g_path_is_absolute(name) && within(folder, found->path) &&
            within(folder, spelled)) {
            found->name_in_folder = arena_copy_text(memory, within(folder, spelled));
        }
        g_free(spelled);
    }
    g_free(folder);
    return found->path != NULL;
}

/* Many writers forget to escape, so a name is also tried as it stands. A scene that is opened
 * through a link may have its side files beside either end. */
static bool find_side_file(resource *found, arena *memory, const char *name,
                           const char *scene_path) {
    char *literal = g_strdelimit(g_strdup(name), "\\", '/');
    char *unescaped = g_uri_unescape_string(literal, NULL);
    if (unescaped) {
        g_strdelimit(unescaped, "\\", '/');
    }
    char *real_scene = scene_path ? disk_real_path(scene_path) : NULL;
    const bool exists = find_beside(found, memory, unescaped, scene_path) ||
                        find_beside(found, memory, literal, scene_path) ||
                        find_beside(found, memory, unescaped, real_scene) ||
                        find_beside(found, memory, literal, real_scene);
    g_free(real_scene);
    g_free(unescaped);
    g_free(literal);
    return exists;
}

bool resource_locate(resource *found, arena *memory, const char *uri, const char *scene_path,
                     GError **error) {
    static const char local_prefix[] = "file://";
    *found = (resource){0};
    const char *scheme = g_uri_peek_scheme(uri);
    if (g_strcmp0(scheme, "data") == 0) {
        return decode_data_uri(found, memory, uri, error);
    }
    found->uri = arena_copy_text(memory, uri);
    if (g_strcmp0(scheme, "file") == 0 && g_str_has_prefix(uri + strlen("file"), ":///")) {
        uri += sizeof local_prefix - 1;
    } else if (g_str_has_prefix(uri, "//") || (scheme && strstr(uri, "://"))) {
        return fail(error, "nothing is fetched from a network");
    }
    if (!find_side_file(found, memory, uri, scene_path)) {
        return fail(error, "there is no such file");
    }
    if (!g_file_test(found->path, G_FILE_TEST_IS_REGULAR)) {
        found->path = found->name_in_folder = NULL;
        return fail(error, "it is not a regular file");
    }
    return true;
}

GBytes *resource_read(const resource *source, size_t wanted, GError **error) {
    if (source->bytes.data) {
        return g_bytes_new_static(source->bytes.data, MIN(source->bytes.size, wanted));
    }
    if (!source->path) {
        fail(error, "it has no data");
        return NULL;
    }
    return disk_read(source->path, wanted, NULL, error);
}

char *uri_of_data(const char *media_type, byte_span bytes) {
    char *encoded = g_base64_encode(bytes.data, bytes.size);
    char *uri = g_strconcat("data:", media_type, ";base64,", encoded, NULL);
    g_free(encoded);
    return uri;
}

char *uri_of_file(const char *real_path, const char *scene_path) {
    char *folder = scene_path ? real_folder_of(scene_path) : NULL;
    GString *uri = g_string_new(NULL);
    while (folder && !within(folder, real_path)) {
        char *above = g_path_get_dirname(folder);
        g_free(folder);
        folder = above;
        g_string_append(uri, "../");
    }
    g_string_append_uri_escaped(uri, folder ? within(folder, real_path) : real_path, "/", false);
    g_free(folder);
    return g_string_free(uri, false);
}

const char *media_type_by_signature(byte_span bytes) {
    static const struct {
        size_t offset;
        const char *signature, *type;
    } formats[] = {{0, "\x89PNG", "image/png"},   {0, "\xff\xd8\xff", "image/jpeg"},
                   {8, "WEBP", "image/webp"},     {0, "\xabKTX 20", "image/ktx2"},
                   {4, "ftypavif", "image/avif"}, {0, "DDS ", "image/vnd-ms.dds"},
                   {0, "OggS", "audio/ogg"},      {8, "WAVE", "audio/wav"}};
    for (size_t i = 0; i < G_N_ELEMENTS(formats) && bytes.size >= IMAGE_SIGNATURE_BYTES; i++) {
        const char *signature = formats[i].signature;
        if (memcmp(bytes.data + formats[i].offset, signature, strlen(signature)) == 0) {
            return formats[i].type;
        }
    }
    return NULL;
}
