/* The order in which a file is read: each table after those that it needs. */
#include "document/read/reader.h"

#include <string.h>

/* Rough shares of the time that opening takes. */
#define FILE_READ_FRACTION 0.2
#define PARSED_FRACTION 0.4
/* Light elements are read by the thousand between two reports of progress. */
#define LIGHT_ELEMENTS_PER_REPORT 1024

static const struct {
    void (*read)(reader *r, entry *item);
    bool heavy;
} steps[FILE_TABLE_COUNT] = {
    [TABLE_BUFFERS] = {read_buffer, true},       [TABLE_BUFFER_VIEWS] = {read_buffer_view, true},
    [TABLE_ACCESSORS] = {read_accessor, false},  [TABLE_IMAGES] = {read_image, true},
    [TABLE_TEXTURES] = {read_texture, false},    [TABLE_MATERIALS] = {read_material, false},
    [TABLE_MESHES] = {read_mesh, true},          [TABLE_CAMERAS] = {read_camera, false},
    [TABLE_LIGHTS] = {read_light, false},        [TABLE_SKINS] = {read_skin, false},
    [TABLE_NODES] = {read_node, false},          [TABLE_SCENES] = {read_scene, false},
    [TABLE_ANIMATIONS] = {read_animation, true},
};

static void check_version(reader *r) {
    const json *asset = read_member(r, r->doc->root, "asset", JSON_OBJECT);
    if (!require(r, r->doc->root, "asset") || !require(r, asset, "version")) {
        return;
    }
    const json *version = json_get(asset, "version");
    char *text = json_string(version);
    const double number = text ? g_ascii_strtod(text, NULL) : json_number(version, 0);
    g_free(text);
    if (!(number >= 2 && number < 3)) {
        reader_fail(r, version, "is not 2, the only version of glTF that can be opened");
    }
    const json *minimum = json_get(asset, "minVersion");
    if (minimum && !json_is_text(minimum, "2.0")) {
        reader_fail(r, minimum, "is not 2.0, the newest version of glTF that can be opened");
    }
}

static void read_table(reader *r, table_id table, double fraction_per_element) {
    const json *array = json_find(r->doc->root, table_path(table));
    for (int i = 0; i < r->counts[table] && !r->error; i++) {
        json *source = json_at(array, i);
        r->fraction_done = fmin(r->fraction_done + fraction_per_element, 1);
        if ((steps[table].heavy || i % LIGHT_ELEMENTS_PER_REPORT == 0) && !reader_proceed(r)) {
            return;
        }
        entry *item = table == TABLE_NODES ? &model_add_node(r->doc, source)->base
                                           : model_add(r->doc, table, source);
        item->alive = true;
        if (check_kind(r, source, JSON_OBJECT) && steps[table].read) {
            steps[table].read(r, item);
        }
    }
    r->doc->loaded_count[table] = r->counts[table];
}

static void read_tables(reader *r) {
    const json *root = r->doc->root;
    double elements = 1;
    for (table_id table = 0; table < FILE_TABLE_COUNT; table++) {
        r->counts[table] = json_count(read_member(r, root, table_path(table), JSON_ARRAY));
        elements += r->counts[table];
    }
    if (r->counts[TABLE_NODES] > DOCUMENT_MAX_NODES) {
        reader_exceed(r, json_get(root, "nodes"), "nodes", DOCUMENT_MAX_NODES);
    }
    r->views = arena_alloc(&r->scratch, (size_t)r->counts[TABLE_BUFFER_VIEWS], sizeof(buffer_view));
    r->accessors = arena_alloc(&r->scratch, (size_t)r->counts[TABLE_ACCESSORS], sizeof(accessor));
    r->textures =
        arena_alloc(&r->scratch, (size_t)r->counts[TABLE_TEXTURES], sizeof(document_texture));
    r->meshes = arena_alloc(&r->scratch, (size_t)r->counts[TABLE_MESHES], sizeof(loaded_mesh));
    for (table_id table = 0; table < FILE_TABLE_COUNT && !r->error; table++) {
        read_table(r, table, (1 - PARSED_FRACTION) / elements);
        if (table == TABLE_NODES && !r->error) {
            link_nodes(r);
        }
    }
}

static bool parse(document *doc, GError **error) {
    const byte_span file = span_of_bytes(doc->original);
    if (file.size > DOCUMENT_MAX_FILE_BYTES) {
        g_set_error(error, DOCUMENT_ERROR, DOCUMENT_ERROR_LIMIT,
                    "it is larger than the limit of %d bytes.", DOCUMENT_MAX_FILE_BYTES);
    } else if (glb_split(file, &doc->parts, error)) {
        doc->saves_as_glb = doc->parts.is_glb;
        doc->text.start = (const char *)doc->parts.text.data;
        doc->text.length = doc->parts.text.size;
        doc->root = json_parse(&doc->memory, &doc->text, error);
    }
    if (!doc->root) {
        g_prefix_error(error, "%s: ", doc->name);
    }
    return doc->root != NULL;
}

document *open_content(GBytes *content, const char *name, const char *path,
                       const document_progress *progress, int64_t max_decoded_bytes,
                       GError **error) {
    document *doc = model_new(name);
    if (path) {
        model_set_path(doc, path);
    }
    doc->original = g_bytes_ref(content);
    g_ptr_array_add(doc->held_bytes, content);
    reader r = {.doc = doc, .progress = progress, .bytes_left = max_decoded_bytes};
    r.fraction_done = PARSED_FRACTION;
    if (parse(doc, &r.error) && reader_proceed(&r)) {
        check_version(&r);
        survey_extensions(doc);
        read_tables(&r);
    }
    if (!r.error) {
        choose_scene(&r);
    }
    r.fraction_done = 1;
    reader_proceed(&r);
    arena_clear(&r.scratch);
    if (r.error) {
        g_propagate_error(error, r.error);
        document_free(doc);
        return NULL;
    }
    return doc;
}

static bool report_file_read(double fraction, void *user_data) {
    const document_progress *progress = user_data;
    return !progress->report ||
           progress->report(fraction * FILE_READ_FRACTION, progress->user_data);
}

document *document_open(const char *path, const document_progress *progress, GError **error) {
    document_progress whole = progress ? *progress : (document_progress){0};
    const document_progress part = {report_file_read, &whole};
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) content = disk_read(path, G_MAXSIZE, &part, &cause);
    if (!content) {
        char *shown = g_filename_display_name(path);
        g_set_error(error, DOCUMENT_ERROR, cause->code, "%s cannot be opened: %s.", shown,
                    cause->message);
        g_free(shown);
        return NULL;
    }
    document *doc = open_content(content, "", path, whole.report ? progress : NULL,
                                 DOCUMENT_MAX_DECODED_BYTES, error);
    if (doc) {
        doc->on_disk = fingerprint_of(content);
    }
    return doc;
}

document *document_open_bytes(GBytes *bytes, const char *name, GError **error) {
    return open_content(bytes, name, NULL, NULL, DOCUMENT_MAX_DECODED_BYTES, error);
}

document *document_new(void) {
    static const char text[] = "{\n"
                               "  \"asset\": {\n"
                               "    \"version\": \"2.0\",\n"
                               "    \"generator\": \"helve-edit\"\n"
                               "  },\n"
                               "  \"scene\": 0,\n"
                               "  \"scenes\": [\n"
                               "    {\n"
                               "      \"name\": \"Scene\"\n"
                               "    }\n"
                               "  ]\n"
                               "}\n";
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return document_open_bytes(bytes, "Untitled", NULL);
}
