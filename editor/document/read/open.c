/* The order in which a file is read: each table after those that it needs. */
#include "document/read/reader.h"

#include <string.h>

/* Rough shares of the time that opening takes. */
#define FILE_READ_FRACTION 0.2
#define PARSED_FRACTION 0.4
/* Light elements are read by the thousand between two reports of progress. */
#define LIGHT_ELEMENTS_PER_REPORT 1024

static const struct {
    entry_reader *read;
    void (*measure)(reader *r, json *source);
    bool heavy;
} steps[MAX_TABLES] = {
    [TABLE_BUFFERS] = {read_buffer, measure_buffer, true},
    [TABLE_BUFFER_VIEWS] = {read_buffer_view, measure_buffer_view, true},
    [TABLE_ACCESSORS] = {read_accessor, NULL, false},
    [TABLE_IMAGES] = {read_image, NULL, true},
    [TABLE_TEXTURES] = {read_texture, NULL, false},
    [TABLE_MATERIALS] = {read_material, NULL, false},
    [TABLE_MESHES] = {read_mesh, measure_mesh, true},
    [TABLE_CAMERAS] = {read_camera, NULL, false},
    [TABLE_LIGHTS] = {read_light, NULL, false},
    [TABLE_SKINS] = {read_skin, measure_skin, false},
    [TABLE_NODES] = {read_node, measure_node, false},
    [TABLE_SCENES] = {read_scene, NULL, false},
    [TABLE_ANIMATIONS] = {read_animation, measure_animation, true},
};

static void check_version(reader *r) {
    const json *asset = read_member(r, r->root, "asset", JSON_OBJECT);
    if (!require(r, r->root, "asset") || !require(r, asset, "version")) {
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

/* The lists that the editor shows nothing of are kept whatever they hold. */
static bool is_shown(table_id table) {
    return table < TABLE_USED;
}

static const json *array_of(reader *r, table_id table) {
    const json *array = is_shown(table) ? read_member(r, r->root, table_path(table), JSON_ARRAY)
                                        : json_find(r->root, table_path(table));
    return json_is(array, JSON_ARRAY) ? array : NULL;
}

static double bytes_to_read(table_id table) {
    const size_t scratch = table == TABLE_ACCESSORS  ? sizeof(accessor)
                           : table == TABLE_TEXTURES ? sizeof(document_texture)
                           : table == TABLE_MESHES   ? sizeof(built_mesh)
                                                     : 0;
    /* The table's own pointer doubles as it grows, and the allocator keeps a header. */
    return (double)(model_entry_size(table) + scratch + 4 * sizeof(void *));
}

static void count_entries(reader *r) {
    double bytes = 0;
    for (table_id table = FIRST_FILE_TABLE; table < table_count(); table++) {
        r->counts[table] = json_count_quietly(array_of(r, table));
        bytes += r->counts[table] * bytes_to_read(table);
    }
    if (r->counts[TABLE_NODES] > DOCUMENT_MAX_NODES) {
        reader_exceed(r, json_get(r->root, "nodes"), "nodes", DOCUMENT_MAX_NODES);
    }
    reader_has_memory(r, bytes);
}

static void add_entries(reader *r) {
    for (table_id table = FIRST_FILE_TABLE; table < table_count() && !r->error; table++) {
        json_cursor cursor = json_begin(array_of(r, table));
        for (json element; !r->error && json_next(&cursor, &element);) {
            if (!is_shown(table) || check_kind(r, &element, JSON_OBJECT)) {
                entry *item = model_add(r->doc, table, json_span_of(&element));
                item->value_count = cursor.value_count;
            }
        }
        r->doc->loaded_count[table] = r->counts[table];
    }
    r->accessors =
        arena_try_alloc(&r->scratch, (size_t)r->counts[TABLE_ACCESSORS], sizeof(accessor));
    r->textures =
        arena_try_alloc(&r->scratch, (size_t)r->counts[TABLE_TEXTURES], sizeof(document_texture));
    r->meshes = arena_try_alloc(&r->scratch, (size_t)r->counts[TABLE_MESHES], sizeof(json *));
    reader_has_memory(r, 0);
}

static void measure_tables(reader *r, table_id first, table_id end) {
    const int64_t before = r->bytes_left;
    const arena empty = r->unfolded;
    for (table_id table = first; table < end; table++) {
        for (int id = 0; steps[table].measure && id < r->counts[table] && !r->error; id++) {
            r->current = model_at(r->doc, table, id);
            steps[table].measure(r, open_entry(&r->unfolded, r->current));
            arena_rewind(&r->unfolded, &empty);
        }
    }
    reader_has_memory(r, (double)(before - r->bytes_left) +
                             bytes_to_show(r->counts[TABLE_NODES], r->instance_count));
}

static void read_other(reader *r, entry *item, json *source) {
    if (table_holds_data(item->table)) {
        read_data(r, (resource_entry *)item, source, NULL);
    } else if (table_has_names(item->table)) {
        g_autofree char *name =
            json_string(source->kind == JSON_STRING ? source : json_get(source, "name"));
        ((named_entry *)item)->name = arena_copy_text(&r->doc->memory, name ? name : "");
        if (name && item->table == TABLE_USED) {
            warn_unless_shown(r->doc, name);
        }
    }
}

static void read_tables(reader *r, table_id first, table_id end) {
    double elements = 1;
    for (table_id table = 0; table < table_count(); table++) {
        elements += r->counts[table];
    }
    const arena empty = r->unfolded;
    for (table_id table = first; table < end; table++) {
        for (int id = 0; id < r->counts[table] && !r->error; id++) {
            r->fraction_done = fmin(r->fraction_done + (1 - PARSED_FRACTION) / elements, 1);
            if ((steps[table].heavy || id % LIGHT_ELEMENTS_PER_REPORT == 0) && !reader_proceed(r)) {
                return;
            }
            r->current = model_at(r->doc, table, id);
            (steps[table].read ? steps[table].read
                               : read_other)(r, r->current, open_entry(&r->unfolded, r->current));
            survey_entry(r, r->current);
            arena_rewind(&r->unfolded, &empty);
        }
        if (table == TABLE_NODES && !r->error) {
            link_nodes(r);
        }
    }
}

static bool declares(const reader *r, const char *extension) {
    return model_find_named(r->doc, TABLE_USED, extension) != DOCUMENT_NONE;
}

/* Everything is measured before it is decoded, so that a file beyond a limit is refused at once. */
static void read_file(reader *r) {
    /* A data URI is unescaped twice, and then decoded. */
    if (!reader_has_memory(r, 4.0 * (double)r->doc->text.longest_string)) {
        return;
    }
    r->root = json_open(&r->scratch, r->doc->text.root);
    check_version(r);
    count_entries(r);
    check_hierarchy(r, array_of(r, TABLE_NODES));
    add_entries(r);
    if (r->error) {
        return;
    }
    survey_begin(r);
    measure_tables(r, TABLE_BUFFERS, TABLE_IMAGES);
    read_tables(r, TABLE_USED, FIRST_OTHER_TABLE);
    r->allows_restart = !r->error && (declares(r, "EXT_mesh_primitive_restart") ||
                                      declares(r, "KHR_mesh_primitive_restart"));
    read_tables(r, TABLE_BUFFERS, TABLE_IMAGES);
    measure_tables(r, TABLE_IMAGES, TABLE_USED);
    read_tables(r, TABLE_IMAGES, TABLE_USED);
    read_tables(r, FIRST_OTHER_TABLE, table_count());
    survey_end(r);
    if (!r->error && reader_has_memory(r, 0)) {
        choose_scene(r);
        ledger_read(r->doc, r->root);
        r->doc->loaded_count[TABLE_CHANNELS] = model_count(r->doc, TABLE_CHANNELS);
        r->doc->loaded_count[TABLE_LOOSE_FILES] = model_count(r->doc, TABLE_LOOSE_FILES);
        r->doc->had_one_root = has_one_plain_root(r->doc);
    }
}

static bool check_text(document *doc, GError **error) {
    const byte_span file = span_of_bytes(doc->original);
    bool is_json = false;
    if (file.size > DOCUMENT_MAX_FILE_BYTES) {
        g_set_error(error, DOCUMENT_ERROR, DOCUMENT_ERROR_LIMIT,
                    "it is larger than the limit of %d bytes.", DOCUMENT_MAX_FILE_BYTES);
    } else if (glb_split(file, &doc->parts, error)) {
        doc->saves_as_glb = doc->parts.is_glb;
        doc->text.start = (const char *)doc->parts.text.data;
        doc->text.length = doc->parts.text.size;
        is_json = json_check(&doc->text, error);
    }
    if (!is_json) {
        g_prefix_error(error, "%s: ", doc->name);
    }
    return is_json;
}

document *open_content(GBytes *content, const char *name, const char *path,
                       const document_progress *progress, int64_t max_decoded_bytes,
                       GError **error) {
    document *doc = model_new(name);
    if (path) {
        model_set_path(doc, path);
    }
    doc->original = g_bytes_ref(content);
    arena_hold(&doc->memory, content);
    reader r = {.doc = doc, .progress = progress, .bytes_left = max_decoded_bytes};
    r.fraction_done = PARSED_FRACTION;
    if (check_text(doc, &r.error) && reader_proceed(&r)) {
        read_file(&r);
    }
    r.fraction_done = 1;
    reader_proceed(&r);
    unref_list(r.children);
    arena_clear(&r.scratch);
    arena_clear(&r.unfolded);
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
        model_set_on_disk(doc, fingerprint_of(content));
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
